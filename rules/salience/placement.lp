% Placement: where a mention stands in the pronoun's own utterance.

#include "salience/terms.lp".

% It follows the pronoun, contains it, is a member of its clause or of one above it, or is off to one side.
stands(P, M, after) :- viable(P, M), ahead(P, M), not path(P, M, _, _).
stands(P, M, around) :- viable(P, M), path(P, M, _, _).
before(P, M) :- viable(P, M), behind(P, M), not path(P, M, _, _).
stands(P, M, in_its_clause) :- before(P, M), clause_of(P, Clause), parent(M, Clause).
stands(P, M, above) :- before(P, M), parent(M, Node), path(P, Node, _, _), not clause_of(P, Node).
stands(P, M, aside) :- before(P, M), parent(M, Node), not path(P, Node, _, _).
place_in_words(
    after, "comes after";  around, "contains";  in_its_clause, "is in the same clause as";
    above, "is in a clause or phrase that holds";  aside, "is in a clause or phrase that does not hold"
).

% That place, for each use of the pronoun.
%> '{M}' {place_in_words Where} '{P}'
feature(P, M, placed(Use, Where)) :- stands(P, M, Where), use(P, Use).

% A subject in that place.
%> '{M}' is a subject that {place_in_words Where} '{P}'
feature(P, M, subject_placed(Where)) :- stands(P, M, Where), role(M, subject).

% It depends on the pronoun's own verb.
%> '{M}' and '{P}' depend on one verb
feature(P, M, one_verb(Use)) :-
    stands(P, M, _), use(P, Use), clause_of(P, Clause), clause_of(M, Clause), verb_lemma(P, Verb), verb_lemma(M, Verb).

% It is the understood subject of a clause that holds the pronoun.
%   "Ida asked Eva to bring her oars."  favours Eva
%> '{M}' is the understood subject of a clause around '{P}'
feature(P, M, understood_subject) :- viable(P, M), path(P, Clause, _, _), understood(Clause, M).

% It is conjoined with what the pronoun possesses.
%   "the keeper and his dog"
%> '{M}' is conjoined with what '{P}' possesses
feature(P, M, conjoined_owner) :-
    viable(P, M), role(P, possessor), word_before(P, Word), conjunction_word(Word),
    span(P, Start, _), span(M, _, Start - 1).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
%   "Before she left, Ida ate."   "In his letter, Tom thanked us."
%> '{M}' is the main subject, and '{P}' is in a phrase fronted before it
feature(P, M, awaited_subject(Kind)) :-
    stands(P, M, after), kind(P, Kind), role(M, subject), parent(M, Root), not parent(Root, _), not use(P, reflexive).

% It only serves to describe a subject, which might itself be meant.
%   "Acme, a unit of Zorbex, shut its plant."  counts against Zorbex
%> '{M}' is only part of what describes '{Subject}'
feature(P, M, inside_appositive) :-
    path(P, Clause, _, Below), parent(Subject, Clause), in_appositive_of(M, Subject), Subject != Below,
    viable(P, Subject), viable(P, M).
in_appositive_of(M, Subject) :- appositive_to(M, Subject), role(Subject, subject).
in_appositive_of(Node, Subject) :- in_appositive_of(Above, Subject), parent(Node, Above).

% It is set before the clause with no part in it, for the pronoun to take up.
%   "That boat of yours, it leaks."
%> '{M}' is set before the clause, for '{P}' to take up
feature(P, M, dislocated) :- viable(P, M), clause_of(P, Clause), set_before(M, Clause).
set_before(M, Clause) :-
    role(M, (adverbial; other)), determiner(M, (definite; demonstrative; possessive)), not category(M, time),
    word(M, Noun), not adverbial_noun(Noun), parent(M, Clause), parent(Subject, Clause), role(Subject, subject), M < Subject.

% It and the pronoun are the objects of two conjoined verbs.
%   "Take the rope and coil it."
%> '{M}' and '{P}' are the objects of conjoined verbs
feature(P, M, conjoined_objects) :-
    stands(P, M, in_its_clause), role(P, object), role(M, object), not same_verb(P, M).
