% Hobbs's naive algorithm (1978): walk the tree outward from the pronoun, and take the
% first noun phrase that agrees.

#include "filters/standard.lp".
#include "search/hobbs_order.lp".

% Step 4: once the tree is used up, go through the earlier ones, the latest first.
#include "search/distance.lp".
walked(P, M) :- costed(P, M).

% Step 8 proposes phrases that follow the pronoun.
looks_ahead.

% A phrase in the pronoun's own tree that no step proposes is out.
%   "Tom saw him."  step 3 passes over Tom
%> no step of the walk proposes '{M}'
reject(P, M, not_proposed) :- neighbour(P, M), not proposed(P, M, _, _).

% For explanations: the step that proposes each candidate, shown on the tree.
walks_tree.
%> step {Step}
found_in(P, M) :- proposed(P, M, _, Step).
%> step 4
found_in(P, M) :- candidate(P, M), not neighbour(P, M).

% And each X that the walk climbs to, by step 2 and then by step 5, until it has an antecedent.
climbs(P, X, 2) :- path(P, X, 0, _).
climbs(P, X, 5) :- path(P, X, Round, _), Round > 0, not ends_below(P, Round).
ends_below(P, Round) :- antecedent(P, M), proposed(P, M, Last, _), path(P, _, Round, _), Last < Round.
