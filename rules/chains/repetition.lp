% A phrase that repeats an earlier one's noun or words.
%   "A dog chased a cat. The cat hid."

#include "chains/terms.lp".
#include "chains/modifiers.lp".

offered(P, M) :- seeking(P), full_phrase(P), echo(P, M, (noun; words)).

repeats(P, M, Own) :- viable(P, M), full_phrase(P), head_lemma(P, Noun), not not head_lemma(M, Noun), shape(P, Own).

% "Another" and its like say that it is not the same.
%   "A dog barked. A second dog howled."
%> '{P}' is said to be another
reject(P, M, another) :- candidate(P, M), contrasts(P, Word), not contrasts(M, Word), not set_beside(P, M).
contrasts(P, Word) :- first_word(P, Word), of_contrast(Word).
contrasts(P, Word) :-
    modifier_word(P, Word), of_contrast(Word), not determiner(P, definite), not determiner(P, demonstrative),
    not determiner(P, possessive), not type(P, name).

% In a story, "a" brings something new.
%   "Ida bought a lamp. Tom bought a lamp too."
%> '{P}' brings something new into a story
reject(P, M, newly_brought) :-
    candidate(P, M), shape(P, indefinite), shape(M, indefinite), role(P, (subject; object)), parent(P, Clause),
    tense(Clause, past), not is_glossed(P, M).

% It has the same noun. What that is worth depends on the shape of each phrase.
%> '{M}' has the same noun as '{P}'
feature(P, M, same_noun(Own, Other)) :- repeats(P, M, Own), shape(M, Other).

% It has the same words, but for an article.
%> '{M}' has the same words as '{P}', but for any article
feature(P, M, same_words(Own)) :- echo(P, M, words), viable(P, M), shape(P, Own).

% Those words are several.
%> '{M}' and '{P}' share several words
feature(P, M, same_wording(Own)) :- echo(P, M, words), viable(P, M), shape(P, Own), elaborate(P).
elaborate(M) :- modifier_word(M, _).
elaborate(M) :- completed(M).
completed(M) :- full_phrase(M), head(M, Token), span(M, _, End), End > Token + 1, not role(M, possessor).

% A later phrase with that noun lies between.
%> '{Later}' has that noun too, and is nearer
feature(P, M, nearer_noun(Own)) :- repeats(P, M, Own), echo(P, Later, noun), M < Later.

% How many sentences back it is.
%> '{M}' is some sentences back
feature(P, M, noun_back(Own), Steps) :- repeats(P, M, Own), apart(P, M, Steps).

% It is in the same sentence.
%> '{M}' is in the same sentence
feature(P, M, noun_here(Own)) :- repeats(P, M, Own), apart(P, M, 0).

% One is singular and the other plural.
%> '{M}' is {number M}, but '{P}' is {number P}
feature(P, M, other_number(Own)) :- viable(P, M), full_phrase(P), shape(P, Own), not one_number(P, M).
one_number(P, M) :- viable(P, M), number(P, Number), not not number(M, Number).

%%%% Setting

% Some nouns are more often repeated of one thing than others.
%> the noun of '{M}' and '{P}' is of the category {Category}
feature(P, M, repeated_sort(Category)) :- repeats(P, M, _), category(P, Category), not type(P, name).

% The role of the earlier phrase.
%> '{M}' is {role_in_words Role}
feature(P, M, earlier_role(Role)) :- repeats(P, M, _), role(M, Role).

% It opens with a word such as "no" or "any", and so brings no entity.
%> '{M}' opens with "{Word}"
feature(P, M, earlier_opening(Word)) :- repeats(P, M, _), first_word(M, Word), determiner(M, (quantifier; indefinite)).

% The two depend on one clause or phrase.
%> '{M}' and '{P}' are side by side
feature(P, M, side_by_side) :-
    viable(P, M), full_phrase(P), parent(P, Node), not not parent(M, Node), not role(P, predicate).

% The same word comes before both.
%> '{M}' and '{P}' both follow "{Word}"
feature(P, M, same_lead_in) :- repeats(P, M, _), word_before(P, Word), not not word_before(M, Word).

% They go with the same verb.
%> '{M}' and '{P}' both go with "{Verb}"
feature(P, M, same_predicate) :- repeats(P, M, _), verb_lemma(P, Verb), not not verb_lemma(M, Verb).

% It was said by another speaker, or only one of the two is quoted.
%> '{M}' was said by another speaker
feature(P, M, other_mouth(Own)) :-
    repeats(P, M, Own), utterance(P, Here), speaker(Here, Speaker), utterance(M, There), not speaker(There, Speaker).

% The earlier phrase stands in a heading, or is the only one of its sentence.
%> '{M}' is in a sentence with no verb
feature(P, M, from_heading(Own)) :- repeats(P, M, Own), not verb_lemma(M, _).

% The same words, of a noun that is much used.
%> the noun of '{M}' has been used {Times} time(s) before
feature(P, M, much_repeated(Own), Steps) :-
    echo(P, M, words), viable(P, M), shape(P, Own), noun_uses(P, Times, _), steps(Times, Steps).

% The same words, so many sentences back.
%> '{M}' is some sentences back
feature(P, M, words_back(Own), Steps) :- echo(P, M, words), apart(P, M, Steps), shape(P, Own).

% The earlier phrase is in the same paragraph.
%> '{M}' is in the same paragraph
feature(P, M, same_paragraph(Own)) :-
    repeats(P, M, Own), utterance(P, Here), utterance(M, There), paragraph_start(Here, First), First <= There.

% A clause describes the later phrase, and so tells it from others.
%> a clause describes '{P}'
feature(P, M, with_clause) :- repeats(P, M, _), parent(Clause, P), clause(Clause).

% Both modify or hang from the same noun.
%   "the harbour wall", "the harbour wall"
%> '{M}' and '{P}' both belong to a "{Word}"
feature(P, M, same_host(Own)) :-
    repeats(P, M, Own), parent(P, Host), word(Host, Word), parent(M, Other), not not word(Other, Word).

% Both are the noun alone, with at most a determiner.
%> neither '{M}' nor '{P}' has a modifier
feature(P, M, both_plain(Own, Other)) :- repeats(P, M, Own), not elaborate(P), not elaborate(M), shape(M, Other).

% The word before the earlier phrase, since some make an idiom of it.
%> '{M}' follows "{Word}"
feature(P, M, earlier_after(Word)) :- repeats(P, M, _), word_before(M, Word), not type(M, name).

% Their numbers differ: "chapter 2", "chapter 3".
%> '{P}' has a number that '{M}' lacks
feature(P, M, other_count) :- repeats(P, M, _), count_in(P, Word), not count_in(M, Word).
