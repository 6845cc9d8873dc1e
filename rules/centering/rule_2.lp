% Rule 2 of centering. It judges one transition at a time, or with reading_scope = segment, their whole sequence.

#include "centering/judging.lp".

% Whether transitions are ranked by their kind, or cheap ones are put before expensive ones.
% One of: kinds, cheapness.
#const rule_2_form = kinds.

transition_rank(continue, 0;  retain, 1;  smooth_shift, 2;  rough_shift, 3).

% Yours, in place of that rank: transition_cost(retain, 3). A cost for establish, zero or null goes first where it fits.
#defined transition_cost/2.
own_gap_move(U, Move) :- rule_2_form = kinds, opening(U, _), gap_move(U, Move), transition_cost(Move, _).
own_move(U, Move) :- own_gap_move(U, Move).
own_move(U, Move) :-
    rule_2_form = kinds, opening(U, _), move(U, Move), transition_cost(Move, _), not own_gap_move(U, establish).
has_own_cost(U) :- own_move(U, _).

% Continue is better than retain, retain than a smooth shift, and that than a rough one; or cheap than expensive.
criterion(transition, 40).
%> the transition is a {Transition}
%>> a {Transition} is preferred to ... a {Transition}
reading_cost(U, transition, Rank) :-
    rule_2_form = kinds, opening(U, _), move(U, Transition), transition_rank(Transition, Rank), not has_own_cost(U).
%> the transition is a {Transition}
%>> a {Transition} is preferred to ... a {Transition}
reading_cost(U, transition, Rank) :- own_move(U, Transition), transition_cost(Transition, Rank).
%> the transition is expensive, since the Cb is not the previous Cp
reading_cost(U, transition, 1) :- rule_2_form = cheapness, opening(U, _), center(U, _), not cheap(U).
%> the utterance has no Cb
reading_cost(U, transition, 4) :- opening(U, _), not center(U, _), not has_own_cost(U).
