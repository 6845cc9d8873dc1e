% Weighing: each option's features are worth points, and the highest score wins. An option is a
% viable candidate, or `none` for having no antecedent.
%
% In:  feature(P, M, Feature)       it holds, and is worth its weight
%      feature(P, M, Feature, N)    it holds to the degree N, and is worth N times its weight
%      learned_weight(Feature, W)   as `anaphora learn` writes them
%      weight(Feature, W)           set by hand, in place of the learned one
%
% A sum is quick only over what no choice can change. So a feature or filter that reads the links of
% other pronouns is renamed, as link_feature or reject_by_links, before the rules are solved.

#defined feature/3.  #defined feature/4.  #defined weight/2.  #defined learned_weight/2.  #defined preset_weight/2.
#defined link_feature/3.  #defined link_feature/4.  #defined reject_by_links/3.
filters_read_no_links.

% Points taken from having no antecedent. Raise it to resolve more pronouns, and lower it to link only the sure ones.
#const reluctance = 150.
#defined more_reluctance/2.  % for one pronoun

% How much of the odds that the points give a link goes into its confidence, in percent of their logarithm.
#const confidence_slope = 100.
% Points that are then added to every link's confidence.
#const confidence_shift = 0.
% Points that are taken from it, as far as the antecedent is a pronoun whose own referent is in doubt.
#const chain_doubt = 0.

% A weight of the user's comes before a preset one, and both before a learned one.
fixed_weight(Feature, W) :- weight(Feature, W).
fixed_weight(Feature, W) :- preset_weight(Feature, W), not weight(Feature, _).
worth(Feature, W) :- fixed_weight(Feature, W).
worth(Feature, W) :- learned_weight(Feature, W), not fixed_weight(Feature, _).

option(P, M) :- viable(P, M).
option(P, none) :- viable(P, _).
score(P, M, Score) :-
    option(P, M),
    Score = #sum { W, Feature : feature(P, M, Feature), worth(Feature, W);
                   N * W, Feature, N : feature(P, M, Feature, N), worth(Feature, W);
                   -reluctance : M = none;
                   -More, more : more_reluctance(P, More), M = none }.

#defined chance/2.  % for wordings: how likely the pronoun is to mean this option's entity

% The option with the most points. It is charged for how far it falls short of the best, which clingo solves soonest.
criterion(salience, 50).
top_score(P, Top) :- option(P, none), Top = #max { Score : score(P, _, Score) }.
%> '{M}' has a chance of {chance M}
%>> '{M}' has a chance of {chance M}, against ... {chance M} for '{M}'
cost(P, M, salience, Top - Score) :- score(P, M, Score), top_score(P, Top).

% A feature that reads links is charged apart, at the same priority.
priority(salience(Feature), Priority) :- priority(salience, Priority), worth(Feature, _).
%> {Feature} holds of '{M}'
cost(P, M, salience(Feature), -Points) :- link_weighed(P, M, Feature, Points).
link_weighed(P, M, Feature, W) :- link_feature(P, M, Feature), worth(Feature, W).
link_weighed(P, M, Feature, N * W) :- link_feature(P, M, Feature, N), worth(Feature, W).

shut_out(P, M) :- reject_by_links(P, M, Reason), not off(Reason), not excused(Reason), not pinned(P, M).

% Another criterion says which antecedent is best, never that there is none. So where one outranks
% the points, they alone still settle whether the pronoun has an antecedent.
may_decline(P) :- viable(P, _).
overruled :- priority(salience, Own), criterion(Other, _), priority(Other, Higher), Higher > Own.
must_try(P) :-
    overruled, score(P, none, ForNone), score(P, M, Score), M != none, not shut_out(P, M),
    #sum {  Points, Feature, mention : link_weighed(P, M, Feature, Points);
           -Points, Feature, none : link_weighed(P, none, Feature, Points) } > ForNone - Score.
must_try(P) :- viable(P, _), off(salience).
must_try(P) :- viable(P, M), pinned(P, M).
