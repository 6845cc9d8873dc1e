% The three published forms of Rule 1, which says when the Cb must be a pronoun.
%
% In:  held_to(U, Form)          the utterances to check, and against which forms
%      the predicates of centering/centers.lp
% Out: breaks_rule_1(U, Form)

#defined held_to/2.

pronominal(U, Entity) :- held_to(U, _), cf(U, M, _), type(M, pronoun), entity(M, Entity), not aside(M).
center_is_pronoun(U) :- center(U, Entity), pronominal(U, Entity).

% Grosz, Joshi and Weinstein 1995: if anything from the previous Cf is a pronoun, the Cb is one too.
calls_for_pronoun(U, gjw95) :- held_to(U, gjw95), carried(U, Entity, _), pronominal(U, Entity).
% The same authors in 1983: a Cb that has not changed is a pronoun.
calls_for_pronoun(U, gjw83) :- held_to(U, gjw83), center_kept(U).
% Gordon, Grosz and Gilliom 1993: the Cb is always a pronoun.
calls_for_pronoun(U, gordon) :- held_to(U, gordon), center(U, _).

breaks_rule_1(U, Form) :- calls_for_pronoun(U, Form), not center_is_pronoun(U).
