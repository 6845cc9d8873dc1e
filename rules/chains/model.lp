% The language model's testimony in the first pass. This is added where the algorithm weighs that of the pronouns.

#include "chains/terms.lp".
#include "chains/weights_lm.lp".

% How well the language model finds it to fit.
%> the language model, which gives no reasons, has weighed '{M}'
%>> the language model, which gives no reasons, prefers '{M}' to ... '{M}'
feature(P, M, lm_fit, Points) :- viable(P, M), lm_fit(P, M, Points).

% How likely the language model finds it that the phrase brings a new entity.
%> the language model, which gives no reasons, has weighed having no antecedent
%>> the language model, which gives no reasons, prefers having no antecedent to ... having no antecedent
feature(P, none, lm_none, Points) :- option(P, none), lm_none(P, Points).

% It speaks in points already.
preset_weight(lm_fit, 1;  lm_none, 1).

% It is too far off for the model to read the two together.
%> '{M}' is too far off for the language model
feature(P, M, out_of_sight(Own)) :- viable(P, M), shape(P, Own), not lm_fit(P, M, _).

% With the model to judge, a description may stand for any full phrase just before it.
#defined describing/1.
offered(P, M) :- describing(P), nearby(P, M), full_phrase(M), not role(M, compound).
