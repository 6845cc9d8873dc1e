% Principle A: a reflexive is bound close by.

#include "filters/control.lp".

% Its domain is its own clause or noun phrase. That grows upward through any with no
% subject at all ("a picture of herself"), and when the reflexive is the subject or is
% inside it ("Ida thinks herself lucky").
binding_domain(P, Node) :- reflexive(P), path(P, Node, 0, Below).
binding_domain(P, Node) :- binding_domain(P, Below), path(P, Node, Round, Below), not closed_off(Below).
binding_domain(P, Node) :-
    binding_domain(P, Below), path(P, Node, Round, Below), path(P, Below, Earlier, Subject), role(Subject, subject).
closed_off(Node) :- subject_of(Node, _).
closed_off(Node) :- understood(Node, _).
closed_off(Node) :- path(_, Node, _, Below), attachment(Below, relative).

% A binder is a subject of the domain, spoken or understood.
binder(P, M) :- binding_domain(P, Node), subject_of(Node, M), M != P.
binder(P, M) :- binding_domain(P, Node), understood(Node, M).

% Or it is an earlier argument of the verb ("told Ida about herself"), unless the reflexive only adds stress.
binder(P, M) :-
    binding_domain(P, Node), parent(M, Node), M < P, role(M, (object; indirect_object; oblique; predicate)),
    not role(P, adverbial), not other_verb(P, M).
other_verb(P, M) :- reflexive(P), path(P, Clause, 0, Below), clause(Clause), parent(M, Clause), not same_verb(P, M).

% Or it is the noun that the domain modifies ("the man who hurt himself", "Ida herself").
binder(P, M) :- binding_domain(P, M), path(P, M, Round, Below), outside_n_bar(Below).

% A reflexive stands for a member of its own clause or noun phrase.
%   "Ida said that Eva hurt herself."  rejects Ida
%> '{P}' is a reflexive, and '{M}' is not placed to bind it
reject(P, M, reflexive) :- reflexive(P), candidate(P, M), not binder(P, M).

% So there is no point in searching earlier utterances.
max_reach(P, 0) :- reflexive(P), seeking(P), not off(reflexive).
