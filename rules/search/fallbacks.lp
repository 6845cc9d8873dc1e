% Where the pronouns of a reading look: the previous Cf, with Tetreault's fallbacks.
%
% In:  own_utterance_first(P)   for a variant that starts inside the utterance

#include "centering/centers.lp".
#include "centering/describing.lp".
#include "centering/only_centers.lp".
#include "search/last_utterance.lp".

#defined own_utterance_first/1.

% The previous Cf is tried first, then the pronoun's own utterance, then older lists.
criterion(distance, 80).
%> '{M}' is in the pronoun's own utterance, which is only a fallback
cost(P, M, distance, 1) :- back(P, M, 0), not own_utterance_first(P).
%> '{M}' is in the previous Cf, and the pronoun's own utterance goes first
cost(P, M, distance, 1) :- back(P, M, 1), own_utterance_first(P).
%> '{M}' is {Back} utterances back
cost(P, M, distance, Back) :- back(P, M, Back), Back > 1.

% A fallback takes the first that fits: left to right in the utterance, by rank in an older Cf.
criterion(fallback_order, 50).
%> '{M}' is the {Place}(th) phrase of the utterance
%>> the search from left to right meets '{M}' before ... '{M}'
cost(P, M, fallback_order, Place) :- back(P, M, 0), position(M, Place).
%> '{M}' ranks {Rank}(th) among the mentions of an older utterance
%>> the {ranked_as M} outranks ... the {ranked_as M}
cost(P, M, fallback_order, Rank) :- back(P, M, Back), Back > 1, cf(U, M, Rank).

% The papers leave ties open. Here the earlier pronoun takes the higher-ranked center.
criterion(cf_rank, 20).
tie_break(cf_rank).
%> '{M}' ranks {Rank}(th) among the mentions of the previous utterance
%>> the {ranked_as M} outranks ... the {ranked_as M}
cost(P, M, cf_rank, Rank) :- back(P, M, 1), cf(U, M, Rank).

% For explanations: where each candidate comes from.
%> Cf of sentence {U}
found_in(P, M) :- back(P, M, Back), Back > 0, cf(U, M, _).
%> own utterance
found_in(P, M) :- behind(P, M).
