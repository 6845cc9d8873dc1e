% RAPSTAT: going down the salience list, the next candidate displaces the current one if it
% is not far behind and fits the pronoun's place much better. The first failure ends the walk.

#include "rap/weights.lp".
#include "search/substitution.lp".

% Whether co-occurrence counts may overrule salience.
% One of: off, on.
#const rapstat = off.

% How far behind in salience a candidate may be, and still displace the one before it.
% One of: a number.
#const rapstat_margin = 100.

% How many times likelier its pattern must be.
% One of: a number.
#const rapstat_ratio = 4.

% How often its pattern must have been seen.
% One of: a number.
#const rapstat_threshold = 5.

% What is added to a noun's total, so that one sighting of a rare noun is no certainty.
% One of: a number.
#const rapstat_smoothing = 100.

% RAPSTAT is its own use of the counts, in place of the selection filter.
off(selection) :- rapstat = on.

% The score is the chance of the pattern given the noun: once in so many of its uses.
once_in(P, M, Relation, Head, N, (Total + rapstat_smoothing + 1) / (N + 1)) :-
    rapstat = on, substituted(P, M, Relation, Head, N), lemma(M, Noun), noun_total(Relation, Noun, Total).
fits_better(P, M, Other, Relation, Head) :-
    once_in(P, M, Relation, Head, N, Few), N >= rapstat_threshold,
    once_in(P, Other, Relation, Head, _, Many), Many > Few, Many / Few >= rapstat_ratio.

% The salience list: the viable candidates of the window, by the weights that are switched on, then by nearness.
listed(P, M) :-
    fits_better(P, _, _, _, _), viable(P, M), utterance(P, Here), utterance(M, There), Here - There <= salience_window.
lead_wanted(P, M, Other, 0) :- listed(P, M), listed(P, Other), (|P - M|, M) < (|P - Other|, Other).
lead_wanted(P, M, Other, 1) :- listed(P, M), listed(P, Other), (|P - M|, M) > (|P - Other|, Other).
lead_wanted(P, M, Other, rapstat_margin + 1) :- fits_better(P, Other, M, _, _).
leads_by(P, M, Other, Lead) :-
    lead_wanted(P, M, Other, Lead),
    #sum {  Weight, Factor, Back, own : earns(P, M, Factor, Back, Weight), priority(Factor, _);
           -Weight, Factor, Back, other : earns(P, Other, Factor, Back, Weight), priority(Factor, _) } >= Lead.
listed_before(P, M, Other) :- leads_by(P, M, Other, 0..1), listed(P, M), listed(P, Other).

% The walk starts at the top of the list.
walk_reaches(P, M) :- listed(P, M), not listed_before(P, _, M).
walk_reaches(P, M) :- displaces(P, M, _).
displaces(P, M, Current) :-
    walk_reaches(P, Current), fits_better(P, M, Current, _, _), listed_before(P, Current, M),
    not leads_by(P, Current, M, rapstat_margin + 1),
    not listed_before(P, Between, M) : listed_before(P, Current, Between).

% Under RAPSTAT, the candidate at which the walk stops goes before the most salient.
criterion(cooccurrence, 60).
%> as {Relation}, '{M}' goes with "{Head}" {N} time(s), once in {Few} of its uses, and so displaces '{Current}'
%> ({Less} time(s), once in {Many})
cost(P, M, cooccurrence, -1) :-
    displaces(P, M, Current), not displaces(P, _, M), fits_better(P, M, Current, Relation, Head),
    once_in(P, M, Relation, Head, N, Few), once_in(P, Current, Relation, Head, Less, Many).
