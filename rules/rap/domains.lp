% RAP's syntactic filter, where it goes beyond the shared binding rules. Those already
% cover its argument domain, its NP domain, and what a subject or possessor contains.

#include "filters/binding.lp".

disjoint(P, M, adjunct_domain) :- loosely_held(P), ordinary(P), parent(P, Node), subject_of(Node, M).
disjoint(P, M, adjunct_domain) :- loosely_held(P), ordinary(P), same_verb(P, M), role(M, Role), object_role(Role).

% A pronoun after any preposition differs from the arguments of its verb, even in a phrase of place.
%   "Ida sat beside her."  rejects Ida
%> '{P}' is in an adjunct of the verb that '{M}' is an argument of
reject(P, M, adjunct_domain) :- disjoint(P, M, adjunct_domain).

% What follows an object in its own verb phrase, however deep.
after_object(P, M) :- ordinary(P), object_of(_, P), same_verb(P, M), M > P.
after_object(P, Clause) :-
    ordinary(P), object_of(Higher, P), parent(Clause, Higher), clause(Clause), not role(Clause, adverbial).
after_object(P, Node) :- after_object(P, Above), parent(Node, Above).
disjoint(P, M, containment) :- after_object(P, M), neighbour(P, M), M > P, not pronoun(M).

% An object does not stand for a later full noun phrase that its verb contains.
%   "We told him that Tom had won."  rejects Tom
%> '{M}' is contained in the verb phrase whose object is '{P}'
reject(P, M, containment) :- disjoint(P, M, containment).
