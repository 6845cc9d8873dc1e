% The backward-looking center, Cb, and the transition from one utterance to the next.
%
% Out: cb(U, M)   transition(U, T)   listed(U, M, Rank)

#include "centering/ranking.lp".

% An entity is carried over when it is in the previous Cf and is realized again.
realizes(U, Entity) :- cf(U, M, _), entity(M, Entity).
carried(U, Entity, Rank) :- cf(U - 1, M, Rank), entity(M, Entity), realizes(U, Entity), not part_start(U, U).

% Constraint 3: the Cb is the highest-ranked entity carried over.
% Constraint 1 follows: no two ranks are equal, so there is never more than one Cb.
outdone(U, Rank) :- carried(U, _, Rank), carried(U, _, Better), Better < Rank.
center(U, Entity) :- carried(U, Entity, Rank), not outdone(U, Rank).

% An entity that is mentioned twice is listed once, by its best-ranked mention.
repeated(M) :- cf(U, M, Rank), entity(M, Entity), entity(Other, Entity), cf(U, Other, Better), Better < Rank.
listed(U, M, Rank) :- cf(U, M, Rank), not repeated(M).
cb(U, M) :- center(U, Entity), entity(M, Entity), listed(U, M, _).

% Two questions sort the transitions. Is the Cb what it was, or was there none before?
same_center(U) :- center(U, Entity), center(U - 1, Entity).
same_center(U) :- center(U, _), not center(U - 1, _).
% And is the Cb also the Cp?
center_preferred(U) :- center(U, Entity), cp(U, M), entity(M, Entity).

transition(U, continue)     :- same_center(U), center_preferred(U).
transition(U, retain)       :- same_center(U), not center_preferred(U).
transition(U, smooth_shift) :- center_preferred(U), not same_center(U).
transition(U, rough_shift)  :- center(U, _), not same_center(U), not center_preferred(U).
