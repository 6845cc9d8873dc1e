% Binding: where an ordinary pronoun cannot find its antecedent.
%
% Out: disjoint(P, M, Principle)   reject(P, M, Reason)

#include "filters/domains.lp".
#include "filters/reflexives.lp".

% An argument is a subject or an object, or follows a preposition. Phrases of place
% and company are left out, since they allow "Tom took the key with him".
argument(P) :- plain(P), role(P, subject).
argument(P) :- plain(P), role(P, Role), object_role(Role).
argument(P) :- plain(P), role(P, oblique), not loose(P).
loose(P) :- plain(P), preposition(P, Word), of_place(Word).
loose(P) :- plain(P), preposition(P, "with"), same_verb(P, M), role(M, object).
plain(P) :- seeking(P), not reflexive(P).
object_role(object; indirect_object).
of_place("above"; "around"; "before"; "behind"; "below"; "beneath"; "beside"; "within").

% The subject is above the other arguments of its clause, and an object is above what
% follows it. Within a noun phrase the possessor is above the rest.
above(P, M) :- argument(P), parent(P, Node), subject_of(Node, M), M != P.
above(P, M) :- argument(P), same_verb(P, M), role(M, Role), object_role(Role), M < P.
same_verb(P, M) :- plain(P), parent(P, Node), parent(M, Node), verb_token(P, Verb), verb_token(M, Verb).

% An understood subject counts too: in "Tom hoped to see him", Tom is the one who sees.
% Where the higher clause has an object, only an adverbial clause is sure to be the subject's.
above(P, M) :- argument(P), parent(P, Clause), understood(P, Clause, M).
understood(P, Clause, M) :- controlled(P, Clause, Higher), subject_of(Higher, M).
understood(P, Clause, M) :- controlled(P, Clause, Higher), understood(P, Higher, M).
controlled(P, Clause, Higher) :-
    path(P, Higher, _, Clause), clause(Clause), clause(Higher),
    not subject_of(Clause, _), not role(Clause, subject), not object_competes(Clause).
object_competes(Clause) :-
    path(_, Higher, _, Clause), parent(M, Higher), role(M, Role), object_role(Role), not role(Clause, adverbial).

% The subject of an infinitive behaves as an object of the clause above: "Tom wants him to go".
above(P, M) :- raised(P, Higher), subject_of(Higher, M).
above(P, M) :- raised(P, Higher), understood(P, Higher, M).
raised(P, Higher) :-
    plain(P), word(P, Word), object_form(Word), role(P, subject),
    path(P, Higher, 1, Clause), clause(Higher), not role(Clause, adverbial), not preposition(Clause, _).
object_form("him"; "her"; "them").

% A relative clause has its head noun as an argument: "the man who saw him".
above(P, Head) :- argument(P), path(P, Head, 1, Clause), clause(Clause), attachment(Clause, relative).

% Principle B: a pronoun is not bound within its own clause or noun phrase.
%   "Tom saw him."  rejects Tom
disjoint(P, M, principle_b) :- above(P, M).
%> '{M}' is a fellow argument of '{P}', which would have to be a reflexive to mean it
reject(P, M, principle_b) :- disjoint(P, M, principle_b).

% Principle C: a pronoun does not stand for a full noun phrase that it commands.
%   "He said that Tom left."  rejects Tom
commands(P, Node) :- plain(P), subject_of(Above, P), parent(Node, Above), Node != P.
commands(P, Node) :- commands(P, Above), parent(Node, Above).
disjoint(P, M, principle_c) :- commands(P, M), neighbour(P, M), M > P, not pronoun(M), not role(M, predicate).
disjoint(P, M, principle_c) :-
    same_verb(P, M), role(P, Role), object_role(Role), role(M, (object; oblique)), M > P, not pronoun(M).
%> '{P}' commands '{M}', and a full noun phrase cannot be bound
reject(P, M, principle_c) :- disjoint(P, M, principle_c).

% A pronoun does not stand for a phrase of whose core it is a part (i-within-i).
%   "Tom's picture of it"  rejects the picture;  "a man with his dog"  allows the man
%> '{P}' is part of '{M}'
reject(P, M, i_within_i) :- path(P, M, _, Below), neighbour(P, M), not outside_n_bar(Below).

% What binding keeps apart cannot meet by way of another mention.
%   "Tom met Ben. He thanked him."  once He is Tom, rejects Tom for him
%> '{M}' stands for the same entity as '{Other}', which '{P}' must differ from
reject(P, M, contra_index) :-
    apart(P, Other), entity(Other, Entity), entity(M, Entity), candidate(P, M), M != Other.

% Of two pronouns, it is the later that gives way.
apart(P, M) :- disjoint(P, M, Principle), not off(Principle), name(M, _).
apart(P, Q) :- disjoint(P, Q, Principle), not off(Principle), pronoun(Q), behind(P, Q), alike(P, Q).
apart(Q, P) :- disjoint(P, Q, Principle), not off(Principle), pronoun(Q), behind(Q, P), alike(P, Q).
alike(P, Q) :- disjoint(P, Q, _), pronoun(Q), number(P, Number), number(Q, Number), gender(P, Gender), gender(Q, Gender).
