% The order in which Hobbs proposes, as criteria.
%
% In:  walked(P, M)   the candidates that this order applies to

#include "search/hobbs_walk.lp".

% The lower the X that proposes it, the sooner (steps 2, 5 and 9).
criterion(climb, 70).
%> '{M}' is proposed after going up {Round} more node(s)
%>> the walk proposes '{M}' from a lower X than ... '{M}'
cost(P, M, climb, Round) :- walked(P, M), proposed(P, M, Round, Step).

% At one X, the steps go in order: X itself, then left of the path, then right of it.
criterion(step, 65).
%> '{M}' is proposed by step {Step}
%>> step {Step} proposes '{M}' before ... step {Step} proposes '{M}'
cost(P, M, step, Step) :- walked(P, M), proposed(P, M, Round, Step).

% Each traversal is breadth-first: higher in the tree comes sooner.
criterion(depth, 60).
%> '{M}' is {Depth} level(s) down its tree
%>> the search is breadth-first, and '{M}' is higher in its tree than ... '{M}'
cost(P, M, depth, Depth) :- walked(P, M), depth(M, Depth).

% At one depth, each traversal goes from left to right.
criterion(left_to_right, 55).
%> '{M}' is the {Place}(th) phrase of its utterance
%>> '{M}' stands further left in its utterance than ... '{M}'
cost(P, M, left_to_right, Place) :- walked(P, M), place(M, Place).
