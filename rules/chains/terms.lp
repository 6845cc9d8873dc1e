% Terms that the first pass's rules share. P is the phrase to resolve, and M a candidate.

#include "search/steps.lp".
#include "language/chains/words.lp".

% The language's words.
#defined of_saying/1.  #defined clause_pronoun/1.  #defined said_of_events/2.  #defined of_contrast/1.
#defined stands_for_name/2.  #defined form_of_be/1.  #defined of_glossing/1.  #defined of_calling/1.
#defined of_capacity/1.  #defined filler_verb/1.  #defined negation/1.  #defined word_for_name/1.  #defined other_titles/2.
#defined listed_word/4.  #defined never_resolve/1.

#defined echo/3.  #defined noun_uses/3.  #defined quotation/2.  #defined previous_speaker/2.  #defined next_speaker/2.

% Each mention has one shape.
shape(M, i)    :- type(M, pronoun), person(M, first), number(M, singular).
shape(M, we)   :- type(M, pronoun), person(M, first), not number(M, singular).
shape(M, you)  :- type(M, pronoun), person(M, second).
shape(M, it)   :- type(M, pronoun), person(M, third), not animacy(M, human).
shape(M, he)   :- type(M, pronoun), person(M, third), animacy(M, human), not number(M, plural).
shape(M, they) :- type(M, pronoun), person(M, third), animacy(M, human), number(M, plural).
shape(M, this) :- type(M, demonstrative), number(M, singular).
shape(M, these) :- type(M, demonstrative), not number(M, singular).
shape(M, Type) :- type(M, Type), Type = (name; coordination; numeral; quantifier; clause; expletive; other).
shape(M, compound) :- type(M, common), role(M, compound).
shape(M, Determiner) :- type(M, common), determiner(M, Determiner), not role(M, compound).
shape(M, bare) :- bare_noun(M), number(M, singular).
shape(M, bare_plural) :- bare_noun(M), not number(M, singular).
bare_noun(M) :- type(M, common), not determiner(M, _), not role(M, compound).

participant(M) :- type(M, pronoun), not person(M, third).
full_phrase(M) :- type(M, (name; common; coordination; numeral; quantifier)).

% Whether the wording or the syntax says that one is the other, whatever their nouns.
#defined is_glossed/2.

% How many sentences lie between a phrase and its candidate, in steps.
apart(P, M, Steps) :-
    viable(P, M), utterance(P, Here), utterance(M, There), Back = |Here - There|, steps(Back, Steps).
apart(P, M, 12) :- viable(P, M), utterance(P, Here), utterance(M, There), Here - There > 63.
