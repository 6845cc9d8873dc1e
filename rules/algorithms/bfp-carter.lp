% BFP with Carter's rule (Walker 1989): a pronoun looks in its own utterance first when
% no center is established, or when the center is rejected for it.

#include "search/bfp_readings.lp".
#include "search/hobbs_order.lp".

center_fits(P) :- viable(P, M), utterance(P, U), cb(U - 1, M).
center_fits(P) :- viable(P, M), resumed_from(P, V), cb(V, M).
own_utterance_first(P) :- seeking(P), not center_fits(P).

% It then searches in Hobbs's order, and comes last to what his walk passes over.
walked(P, M) :- back(P, M, 0), own_utterance_first(P).
%> Hobbs's walk passes over '{M}'
cost(P, M, climb, 1000) :- walked(P, M), not proposed(P, M, _, _).
