% Loaded beside a user's rules, to catch the mistakes that would otherwise do nothing.

charged(Name, N) :- cost(_, _, Name, N).
charged(Name, N) :- reading_cost(_, Name, N).

mistake(no_criterion, Name, none) :- charged(Name, _), not priority(Name, _), not off(Name).
mistake(bad_cost, Name, N) :- charged(Name, N), not -1000000 <= N <= 1000000.
mistake(bad_priority, Name, Priority) :- criterion(Name, Priority), not 0 <= Priority <= 99.
mistake(two_priorities, Name, Higher) :- criterion(Name, Lower), criterion(Name, Higher), Lower < Higher.

#defined weight/2.  #defined worth/2.
mistake(bad_weight, Feature, W) :- weight(Feature, W), worth(Feature, W), not -100000 <= W <= 100000.
mistake(two_weights, Feature, Higher) :- worth(Feature, Lower), worth(Feature, Higher), Lower < Higher.

% clingo's integers would wrap round.
#defined feature/4.  #defined link_feature/4.
weighed_degree(Feature, N) :- feature(_, _, Feature, N).
weighed_degree(Feature, N) :- link_feature(_, _, Feature, N).
mistake(too_much_weight, Feature, N) :-
    weighed_degree(Feature, N), worth(Feature, W), W != 0, not -100000000 / |W| <= N <= 100000000 / |W|.

paired(P, M, Name) :- reject(P, M, Name).
paired(P, M, Name) :- cost(P, M, Name, _).
mistake(swapped, Name, none) :- paired(M, P, Name), candidate(P, M), not pronoun(M), not paired(P, M, Name).
mistake(word_for_mention, Name, none) :- paired(_, Word, Name), word(_, Word).
