% Loaded beside a user's ranking of Cf or costs of transitions, to catch what would otherwise pass in silence.

#defined rank_by/2.  #defined transition_cost/2.

% Words lie between the numbers and the pairs, in alphabetical order.
mistake(bad_key, rank_by, Key) :- rank_by(_, Key), 2147483647 < Key < (#inf, #inf).

mistake(bad_transition_cost, Transition, N) :- transition_cost(Transition, N), not -1000000 <= N <= 1000000.
mistake(two_transition_costs, Transition, Higher) :-
    transition_cost(Transition, Lower), transition_cost(Transition, Higher), Lower < Higher.
