% Glosses: a phrase that is given as another word for an earlier one.

#include "chains/terms.lp".

% It follows "as", "called" or a bracket, and so may be another word for a phrase just before it.
%   "Ida served as pilot."   "the keel ( the backbone )"
%> '{P}' follows "{Word}", and '{M}' is {role_in_words Role}
feature(P, M, glossing(Word, Role)) :- glosses(P, M, Word), viable(P, M), role(M, Role).
glosses(P, M, Word) :-
    seeking(P), full_phrase(P), word_before(P, Word), of_glossing(Word), not appositive_to(P, _), not merely_called(P),
    Back = 1..6, M = P - Back, utterance(P, U), utterance(M, U), not type(M, clause), not role(M, compound).
merely_called(P) :- word_before(P, Word), of_calling(Word), not participle(P).
merely_called(P) :- word_before(P, Word), of_calling(Word), determiner(P, possessive).
offered(P, M) :- glosses(P, M, _).

% How many mentions back that phrase is.
%> '{M}' is {Away} mention(s) back
feature(P, M, glossing_away(Word), Away) :- glosses(P, M, Word), viable(P, M), Away = P - M.

% The verb that comes with "as".
%> '{P}' goes with "{Verb}"
feature(P, M, glossing_with(Verb)) :-
    glosses(P, M, Word), of_capacity(Word), viable(P, M), verb_lemma(P, Verb), subject_beside(P, M).

% The two are of one category.
%> '{M}' and '{P}' are both of the category {Category}
feature(P, M, glossing_alike) :- glosses(P, M, _), viable(P, M), category(P, Category), not not category(M, Category).
