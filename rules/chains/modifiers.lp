% Whether the modifiers, complements and owners of two phrases with one noun let them be the same thing.

#include "chains/terms.lp".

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
    not determiner(P, demonstrative), not predicated_of(P, M).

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
