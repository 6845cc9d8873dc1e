% Binding: where an ordinary pronoun cannot find its antecedent.
%
% Out: disjoint(P, M, Principle)   reject(P, M, Reason)

#include "filters/control.lp".
#include "filters/reflexives.lp".
#include "language/filters/binding.lp".

% The language's words.
#defined of_place/1.  #defined of_company/1.  #defined object_form/1.  #defined absolute_form/1.

% "Hers" and "theirs" hide a possessor, which may be bound.
ordinary(P) :- seeking(P), not reflexive(P), form(P, Form), not absolute_form(Form).

% An argument is a subject or an object, or follows a preposition. Phrases of place
% and company are left out, since they allow "Tom took the key with him".
argument(P) :- ordinary(P), role(P, subject).
argument(P) :- ordinary(P), role(P, Role), object_role(Role).
argument(P) :- ordinary(P), role(P, oblique), not loosely_held(P).
loosely_held(P) :- ordinary(P), preposition(P, Word), of_place(Word).
loosely_held(P) :- preposition(P, Word), of_company(Word), same_verb(P, M), role(M, object).

% Its fellow arguments are the subject, spoken or understood, and any earlier object.
% Within a noun phrase the possessor counts as the subject.
fellow(P, M) :- argument(P), parent(P, Node), subject_of(Node, M), M != P.
fellow(P, M) :- argument(P), parent(P, Clause), understood(Clause, M).
fellow(P, M) :- argument(P), same_verb(P, M), role(M, Role), object_role(Role), M < P.

% A relative clause has its head noun as an argument: "the man who saw him".
fellow(P, Head) :- argument(P), path(P, Head, 1, Clause), clause(Clause), attachment(Clause, relative).

% The subject of an infinitive behaves as an object of the clause above: "Tom wants him to go".
% So does a conjunct of an object: "Tom saw him and Ida".
raised(P, Higher) :-
    form(P, Form), object_form(Form), role(P, subject),
    path(P, Higher, 1, Clause), clause(Higher), not role(Clause, adverbial), not preposition(Clause, _).
raised(P, Higher) :- ordinary(P), role(P, conjunct), path(P, Higher, 1, Whole), object_of(Higher, Whole).
fellow(P, M) :- raised(P, Higher), subject_of(Higher, M).
fellow(P, M) :- raised(P, Higher), understood(Higher, M).

% Conjuncts differ from one another, and from what their whole differs from.
fellow(P, M) :- ordinary(P), role(P, conjunct), parent(P, Whole), parent(M, Whole), role(M, conjunct), M != P.
fellow(P, M) :- fellow(P, Whole), parent(M, Whole), role(M, conjunct), M != P.

disjoint(P, M, principle_b) :- fellow(P, M).

% Principle B: a pronoun is not bound within its own clause or noun phrase.
%   "Tom saw him."  rejects Tom
%> '{M}' is a fellow argument of '{P}', which would have to be a reflexive to mean it
reject(P, M, principle_b) :- disjoint(P, M, principle_b).

% A subject commands all else in its clause, and an object the later arguments of its verb.
commands(P, Node) :- ordinary(P), subject_of(Above, P), parent(Node, Above), Node != P.
commands(P, Node) :- commands(P, Above), parent(Node, Above).
disjoint(P, M, principle_c) :- commands(P, M), neighbour(P, M), M > P, not pronoun(M).
disjoint(P, M, principle_c) :-
    argument(P), object_of(_, P), same_verb(P, M), role(M, (object; oblique)), M > P, not pronoun(M).

% Principle C: a pronoun does not stand for a full noun phrase that it commands.
%   "He said that Tom left."  rejects Tom
%> '{P}' commands '{M}', and a full noun phrase cannot be bound
reject(P, M, principle_c) :- disjoint(P, M, principle_c).

% A pronoun does not stand for a phrase of whose core it is a part (i-within-i).
%   "Tom's picture of it"  rejects the picture;  "a man with his dog"  allows the man
%> '{P}' is part of '{M}'
reject(P, M, i_within_i) :- path(P, M, _, Below), neighbour(P, M), not outside_n_bar(Below).
%> '{P}' is part of the clause '{M}'
reject(P, M, i_within_i) :- clause_mentions = yes, path(P, Clause, _, _), parent(M, Clause), type(M, clause).

% What binding keeps apart cannot meet by way of another mention.
%   "Tom met Ben. He thanked him."  once He is Tom, rejects Tom for him
%> '{M}' stands for the same entity as '{Other}', which '{P}' must differ from
reject(P, M, contra_index) :-
    kept_apart(P, Other), entity(Other, Entity), entity(M, Entity), candidate(P, M), M != Other.

#defined loosely_chained/1.

% A predicate says who its subject is: "He is Tom". Of two pronouns, the later gives way.
kept_apart(P, M) :-
    disjoint(P, M, Principle), not off(Principle), not pronoun(M), not role(M, predicate), not loosely_chained(M).
kept_apart(P, Q) :- disjoint(P, Q, Principle), not off(Principle), pronoun(Q), behind(P, Q).
kept_apart(Q, P) :- disjoint(P, Q, Principle), not off(Principle), behind(Q, P).

% Where readings are judged whole, how many earlier pronouns one may have to differ from and still be weighed with them.
% One of: a number.
#const most_apart = 4.

% There are too many ways to share a few people among many pronouns that must all differ. The rest take their turns.
waits_its_turn(P) :- judged_whole(_), seeking(P), #count { Q : kept_apart(P, Q), pronoun(Q) } > most_apart.
