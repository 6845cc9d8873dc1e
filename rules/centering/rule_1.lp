% Rule 1 of centering.

#include "centering/centers.lp".

pronominal(U, Entity) :- opening(U, _), cf(U, M, _), type(M, pronoun), entity(M, Entity).
pronoun_carried(U) :- carried(U, Entity, _), pronominal(U, Entity).
center_is_pronoun(U) :- center(U, Entity), pronominal(U, Entity).

% If anything from the previous Cf is a pronoun, then the Cb is one too.
% It outranks every preference, and gives way only when no reading obeys it.
criterion(rule_1, 89).
within_reach(rule_1).
filters_readings(rule_1).
%> a pronoun stands for something from the previous utterance, yet the Cb is not a pronoun
reading_cost(U, rule_1, 1) :- pronoun_carried(U), not center_is_pronoun(U).
