% Loaded beside a user's features and weights, to catch the mistakes that would otherwise do nothing.

#defined weight/2.  #defined worth/2.
mistake(bad_weight, Feature, W) :- weight(Feature, W), worth(Feature, W), not -100000 <= W <= 100000.
mistake(two_weights, Feature, Higher) :- worth(Feature, Lower), worth(Feature, Higher), Lower < Higher.

% clingo's integers would wrap round.
#defined feature/4.  #defined link_feature/4.
weighed_degree(Feature, N) :- feature(_, _, Feature, N).
weighed_degree(Feature, N) :- link_feature(_, _, Feature, N).
mistake(too_much_weight, Feature, N) :-
    weighed_degree(Feature, N), worth(Feature, W), W != 0, not -100000000 / |W| <= N <= 100000000 / |W|.
