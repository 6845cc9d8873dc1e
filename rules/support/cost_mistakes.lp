% Loaded beside a user's costs and criteria, to catch the mistakes that would otherwise do nothing.

charged(Name, N) :- cost(_, _, Name, N).
charged(Name, N) :- reading_cost(_, Name, N).

mistake(no_criterion, Name, none) :- charged(Name, _), not priority(Name, _), not off(Name).
mistake(bad_cost, Name, N) :- charged(Name, N), not -1000000 <= N <= 1000000.
mistake(bad_priority, Name, Priority) :- criterion(Name, Priority), not 0 <= Priority <= 99.
mistake(two_priorities, Name, Higher) :- criterion(Name, Lower), criterion(Name, Higher), Lower < Higher.
