% Loaded only to list one utterance's readings, including those that a filter rules out.

% A filter on readings lets every candidate through, and is reported instead.
excused(Name) :- filters_readings(Name).
reported(Name) :- filters_readings(Name), not off(Name), not weighed_instead(Name).
reading_fails(Name) :- reported(Name), seeking(P), antecedent(P, M), reject(P, M, Name).
reading_fails(Name) :- reported(Name), opening(U, _), reading_cost(U, Name, N), N > 0.
#defined weighed_instead/1.

% A pronoun that those filters left with no candidate may go without one here too.
#defined left_unlinked/1.
may_decline(P) :- left_unlinked(P).

reading(antecedent(P, M)) :- seeking(P), antecedent(P, M).
reading(listed(U, M, Rank)) :- opening(U, _), listed(U, M, Rank).
reading(cb(U, M)) :- opening(U, _), cb(U, M).
reading(transition(U, T)) :- opening(U, _), transition(U, T).

% What a tableau shows: the criteria on which readings are weighed whole, and what they charge.
in_tableau(Name) :- priority(Name, Priority), judged_whole(Lowest), Priority >= Lowest.
reading(priority(Name, Priority)) :- in_tableau(Name), priority(Name, Priority).
reading(charge(Name, utterance, N)) :- in_tableau(Name), opening(U, _), reading_cost(U, Name, N).
reading(charge(Name, P, N)) :- in_tableau(Name), seeking(P), antecedent(P, M), cost(P, M, Name, N).
reading(charge(Name, P, N)) :- in_tableau(Name), goes_without(P, M), cost(P, M, Name, N).
