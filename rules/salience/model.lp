% The language model's testimony.
%
% Out: favoured(P, M)

% How well the language model finds it to fit.
%> the language model, which gives no reasons, has weighed '{M}'
%>> the language model, which gives no reasons, prefers '{M}' to ... '{M}'
feature(P, M, lm_fit, Points) :- viable(P, M), lm_fit(P, M, Points).

% How likely the language model finds it that there is no antecedent.
%> the language model, which gives no reasons, has weighed having no antecedent
%>> the language model, which gives no reasons, prefers having no antecedent to ... having no antecedent
feature(P, none, lm_none, Points) :- option(P, none), lm_none(P, Points).

% It speaks in points already.
preset_weight(lm_fit, 1;  lm_none, 1).

% How many points short of the model's best a mention may be, and still be heard though it is far off or disagrees.
% One of: a number.
#const favour_margin = 300.

best_fit(P, Best) :- seeking(P), Best = #max { Points : lm_fit(P, _, Points) }, Best > #inf.
favoured(P, M) :- best_fit(P, Best), lm_fit(P, M, Points), Points >= Best - favour_margin.

% What the model favours is a candidate even where the search would have stopped short of it.
also_reached(P, M) :-
    favoured(P, M), utterance(P, Here), utterance(M, There), There < Here, There >= Last : last_stop(P, Last).
