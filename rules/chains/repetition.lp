% A phrase that repeats an earlier one's noun or words.
%   "A dog chased a cat. The cat hid."

#include "chains/terms.lp".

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
%> '{M}' has the same words as '{P}'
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
%> '{M}' is {number M}; '{P}' is {number P}
feature(P, M, other_number(Own)) :- viable(P, M), full_phrase(P), shape(P, Own), not one_number(P, M).
one_number(P, M) :- viable(P, M), number(P, Number), not not number(M, Number).

%%%% Modifiers

adds(P, M) :- viable(P, M), modifier_word(P, Word), not modifier_word(M, Word), not word(M, Word).
drops(P, M) :- repeats(P, M, _), modifier_word(M, Word), not modifier_word(P, Word).
modifiers(P, M, added) :- repeats(P, M, _), adds(P, M), not drops(P, M).
modifiers(P, M, dropped) :- drops(P, M), not adds(P, M).
modifiers(P, M, changed) :- drops(P, M), adds(P, M).

% A noun whose modifiers are all new is another thing, unless it has "this" or "that".
%   "the red boat", "the blue boat"
%> '{P}' and '{M}' have different modifiers
reject(P, M, other_modifier) :-
    candidate(P, M), type(P, common), type(M, common), head_lemma(P, Noun), not not head_lemma(M, Noun),
    modifier_word(P, _), modifier_word(M, _), not modifier_word(M, Word) : modifier_word(P, Word);
    not determiner(P, demonstrative), not set_beside(P, M).

% A later mention may leave modifiers out, but seldom adds or changes one.
%   "the old boat", "the boat"   "the old boat", "the red boat"
%> modifiers are {How} between '{M}' and '{P}'
feature(P, M, modified(Own, How)) :- modifiers(P, M, How), shape(P, Own).

% The two share a modifier.
%> '{M}' and '{P}' share "{Word}"
feature(P, M, shared_modifier(Own)) :-
    viable(P, M), shape(P, Own), modifier_word(P, Word), not not modifier_word(M, Word).

% What follows the noun: the head of each phrase that hangs there.
complement(M, Word) :- parent(Part, M), attachment(Part, (of_phrase; modifier)), word(Part, Word).
tail(P, M, shared) :- repeats(P, M, _), complement(P, Word), not not complement(M, Word).
tail(P, M, changed) :- repeats(P, M, _), completed(P), completed(M), not tail(P, M, shared), not echo(P, M, words).
tail(P, M, added) :- repeats(P, M, _), completed(P), not completed(M).
tail(P, M, dropped) :- repeats(P, M, _), completed(M), not completed(P).

% A noun with another phrase after "of" is another thing.
%   "the mouth of the river", "the mouth of the cave"
%> '{P}' is of "{Word}", and '{M}' of "{Other}"
reject(P, M, other_complement) :-
    candidate(P, M), head_lemma(P, Noun), not not head_lemma(M, Noun), is_of(P, Word), is_of(M, Other),
    not is_of(M, Word), not is_of(P, Other), not is_glossed(P, M).
is_of(M, Word) :- parent(Part, M), attachment(Part, of_phrase), head_lemma(Part, Word).

% So is one whose owner cannot be the same: in person, in gender, by name, or by who says "my".
%   "my boat", "your boat"   "his boat", "her boat"
%> '{P}' and '{M}' have different owners
reject(P, M, other_owner) :- owners(P, M, Own, Other), unlike_owners(Own, Other).
owners(P, M, Own, Other) :- candidate(P, M), possessor_in(Own, P), possessor_in(Other, M), not is_glossed(P, M).
unlike_owners(Own, Other) :- owners(_, _, Own, Other), voice(Own, Speaker), voice(Other, Else), Speaker != Else.
unlike_owners(Own, Other) :- owners(_, _, Own, Other), name(Own, Name), name(Other, Else), Name != Else.
unlike_owners(Own, Other) :- owners(_, _, Own, Other), not gender(Other, Gender) : gender(Own, Gender).
unlike_owners(Own, Other) :-
    owners(_, _, Own, Other), shape(Own, One), shape(Other, Else), (One, Else) = ((i, you); (you, i)),
    utterance(Own, Here), utterance(Other, There), speaker(Here, Speaker), not not speaker(There, Speaker),
    not quoted(Own), not quoted(Other).

% A later mention may also leave out what follows the noun.
%> what follows the noun is {How} between '{M}' and '{P}'
feature(P, M, complemented(Own, How)) :- tail(P, M, How), shape(P, Own).

% Both have an owner, and it is written alike or not.
%> '{M}' and '{P}' have owners that are written alike
feature(P, M, owned(alike)) :- repeats(P, M, possessive), owner(P, Word), not not owner(M, Word).
%> '{M}' and '{P}' have owners that are written differently
feature(P, M, owned(unlike)) :-
    repeats(P, M, possessive), owner(P, Word), determiner(M, possessive), not owner(M, Word).
owner(M, Word) :- possessor_in(Owner, M), word(Owner, Word).

% They open with the same word.
%> '{M}' and '{P}' both open with "{Word}"
feature(P, M, same_opening(Own)) :- repeats(P, M, Own), first_word(P, Word), not not first_word(M, Word).

%%%% Setting

% Some nouns are more often repeated of one thing than others.
%> the noun of '{M}' and '{P}' is of the category {Category}
feature(P, M, repeated_sort(Category)) :- repeats(P, M, _), category(P, Category), not type(P, name).

% The role of the earlier phrase.
%> '{M}' is {Role}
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
