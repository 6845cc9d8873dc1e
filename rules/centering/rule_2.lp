% Rule 2 of centering, over single transitions.

#include "centering/centers.lp".

transition_rank(continue, 0;  retain, 1;  smooth_shift, 2;  rough_shift, 3).

% Continue is better than retain, retain than a smooth shift, and that than a rough one.
criterion(transition, 40).
%> the transition is {Transition}
reading_cost(U, transition, Rank) :- opening(U, _), transition(U, Transition), transition_rank(Transition, Rank).
%> the utterance has no Cb
reading_cost(U, transition, 4) :- opening(U, _), not center(U, _).
