% Principle A: a reflexive is bound close by.

#include "filters/domains.lp".

% Its domain is its own clause or noun phrase. That grows upward through any with no
% subject or possessor ("Ida tried to help herself", "a picture of herself"), and when
% the reflexive is itself the subject ("Ida thinks herself lucky").
domain(P, Node) :- reflexive(P), path(P, Node, 0, _).
domain(P, Node) :- domain(P, Below), path(P, Node, _, Below), not subject_of(Below, _).
domain(P, Node) :- reflexive(P), role(P, subject), path(P, Node, 1, _).

% A binder is an earlier member of the domain, or the noun that the domain modifies
% ("the man who hurt himself", "Ida herself").
binder(P, M) :- domain(P, Node), parent(M, Node), M < P, not role(M, (adverbial; vocative)).
binder(P, M) :- domain(P, M), path(P, M, _, Below), outside_n_bar(Below).

% A reflexive stands for an earlier member of its own clause or noun phrase.
%   "Ida said that Eva hurt herself."  rejects Ida
%> '{P}' is a reflexive, and '{M}' is not placed to bind it
reject(P, M, reflexive) :- reflexive(P), candidate(P, M), not binder(P, M).

% So there is no point in searching earlier utterances.
max_reach(P, 0) :- reflexive(P), seeking(P), not off(reflexive).
