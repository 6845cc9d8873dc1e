% Left-Right Centering (Tetreault 2001). Search, and take the first that fits:
%   1. Cf-partial, the mentions heard so far in this utterance
%   2. each earlier Cf, the latest first
%   3. the rest of this utterance

#include "filters/standard.lp".
#include "centering/centers.lp".
#include "centering/describing.lp".
#include "centering/only_centers.lp".
#include "search/distance.lp".

% Whether Cf-partial is searched as it was spoken, or ranked like a finished Cf.
% One of: as_spoken, ranked.
#const cf_partial = as_spoken.

looks_ahead.

% The rest of the utterance is the last resort.
criterion(heard_already, 85).
within_reach(heard_already).
%> '{M}' has not been heard yet
cost(P, M, heard_already, 1) :- costed(P, M), ahead(P, M).

% In Cf-partial, postponed phrases follow those of the main clause.
criterion(main_clause_first, 65).
%> '{M}' is in a prepended phrase
cost(P, M, main_clause_first, 1) :- costed(P, M), neighbour(P, M), postponed(M).

% The pronoun's own utterance is read from left to right, but from right to left for a reflexive.
criterion(left_to_right, 60).
%> '{M}' is the {Place}(th) phrase of the utterance
%>> the search from left to right meets '{M}' before ... '{M}'
cost(P, M, left_to_right, Place) :-
    cf_partial = as_spoken, costed(P, M), neighbour(P, M), not reflexive(P), position(M, Place).
%> '{M}' is {Back} mention(s) before the reflexive
%>> '{M}' is nearer to the reflexive than ... '{M}'
cost(P, M, left_to_right, Back) :- costed(P, M), neighbour(P, M), reflexive(P), Back = |P - M|.

% An earlier Cf is read from the top.
criterion(cf_rank, 50).
%> '{M}' ranks {Rank}(th) among the mentions of its utterance
%>> the {ranked_as M} outranks ... the {ranked_as M}
cost(P, M, cf_rank, Rank) :- costed(P, M), not neighbour(P, M), cf(U, M, Rank).
%> '{M}' ranks {Rank}(th) among the mentions of this utterance
%>> the {ranked_as M} outranks ... the {ranked_as M}
cost(P, M, cf_rank, Rank) :- cf_partial = ranked, costed(P, M), neighbour(P, M), not reflexive(P), cf(U, M, Rank).

% For explanations: the list that holds each candidate.
%> Cf-partial
found_in(P, M) :- behind(P, M).
%> Cf of sentence {U}
found_in(P, M) :- candidate(P, M), not neighbour(P, M), cf(U, M, _).
%> rest of the utterance
found_in(P, M) :- ahead(P, M).
