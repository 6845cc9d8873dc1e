% Selection as in Dagan and Itai (1990), with a language model in the place of the corpus. It approves the
% candidates that fit the pronoun's place about as well as any, and leaves the choice among them to the algorithm.
%
% In:  lm_fit(P, M, N)

% Which pronouns are selected for. Dagan and Itai took only "it".
% One of: it, all.
#const lm_selection_for = all.

% How many points short of the best a candidate may be, and still be approved.
% One of: a number.
#const lm_selection_margin = 100.

% How many utterances back an approved candidate may be, and still displace nearer ones.
% One of: a number.
#const lm_selection_reach = 2.

min_reach(lm_selection_reach) :- priority(lm_selection, _).

put_to_model(P) :- neuter_pronoun(P), lm_selection_for = it.
put_to_model(P) :- pronoun(P), lm_selection_for = all.

% Only a candidate that is near, already heard, and let through by the other filters can be approved.
heard_by_model(P, M, Points) :-
    put_to_model(P), viable(P, M), not ahead(P, M), lm_fit(P, M, Points),
    utterance(P, Here), utterance(M, There), Here - There <= lm_selection_reach.
fits_less(P, M) :- heard_by_model(P, M, Points), heard_by_model(P, Other, More), (More, Other) > (Points, M).
fits_best(P, M, Points) :- heard_by_model(P, M, Points), not fits_less(P, M).

% A candidate that falls further short of the best is out. The filter has to know what the others
% left, so it is written as the highest criterion.
%   "The cook put the soup on the table. A gull ate it."  rejects the cook and the table
criterion(lm_selection, 88).
within_reach(lm_selection).
filters_readings(lm_selection).
%> the language model, which gives no reasons, finds '{Best}' far likelier than '{M}'
cost(P, M, lm_selection, 1) :-
    costed(P, M), lm_fit(P, M, Points), fits_best(P, Best, Most), Points < Most - lm_selection_margin.
%> '{M}' is too far off for the language model, which approves '{Best}'
cost(P, M, lm_selection, 1) :- costed(P, M), not lm_fit(P, M, _), fits_best(P, Best, _).
