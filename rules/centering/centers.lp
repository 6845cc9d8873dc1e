% The backward-looking center, Cb, and the transition from one utterance to the next.
%
% Out: cb(U, M)   transition(U, T)   listed(U, M, Rank)

#include "centering/ranking.lp".

% Whether an entity is realized only by being mentioned, or also by a phrase that the corpus
% marks as bridging to it, as "the door" does to a house.
% One of: direct, indirect.
#const realization = direct.

% Whether to name only BFP's four transitions, or also establish, zero and null.
% One of: bfp, extended.
#const transition_set = bfp.

#defined bridge/2.

% Each utterance looks back at the one before it in its segment, passing over any that is all quotation left out.
passed_over(U) :- quoted_speech = out, quoted(M), left_out(M), utterance(M, U), not cf(U, _, _).
behind_it(U, U - 1) :- utterance_span(U, _, _), not opens_segment(U).
behind_it(U, V - 1) :- behind_it(U, V), passed_over(V), not opens_segment(V).
previous(U, V) :- behind_it(U, V), not passed_over(V), not passed_over(U), not after_speech(U).

% After embedded speech, it looks back at the one before that speech.
previous(U, V) :- resumes(U, V).

% An entity that is only evoked ranks just below the phrase that evokes it.
realizes(U, Entity, (Rank, 0)) :- cf(U, M, Rank), entity(M, Entity), not aside(M).
realizes(U, Entity, (Rank, Anchor + 1)) :-
    realization = indirect, cf(U, M, Rank), bridge(M, Anchor), entity(Anchor, Entity), not aside(M).

% An entity is carried over when it is in the previous Cf and is realized again.
carried(U, Entity, Rank) :- previous(U, V), realizes(V, Entity, Rank), realizes(U, Entity, _).

% Speech that goes on from a narrated utterance also carries over what was quoted there.
carried(U, Entity, (Rank, 0)) :-
    all_speech(U), previous(U, V), cf(V, M, Rank), aside(M), entity(M, Entity), realizes(U, Entity, _).

% Constraint 3: the Cb is the highest-ranked entity carried over.
% Constraint 1 follows: no two ranks are equal, so there is never more than one Cb.
outdone(U, Rank) :- carried(U, _, Rank), carried(U, _, Better), Better < Rank.
center(U, Entity) :- carried(U, Entity, Rank), not outdone(U, Rank).

% An entity that is mentioned twice is listed once, by its best-ranked mention.
repeated(M) :- cf(U, M, Rank), entity(M, Entity), entity(Other, Entity), cf(U, Other, Better), Better < Rank.
listed(U, M, Rank) :- cf(U, M, Rank), not repeated(M).
cb(U, M) :- center(U, Entity), entity(M, Entity), listed(U, M, _).

% A Cb that is only evoked goes by the best-ranked phrase that evokes it.
cb(U, M) :-
    realization = indirect, center(U, Entity), realizes(U, Entity, (Rank, _)), cf(U, M, Rank),
    not realizes(U, Entity, (_, 0)), Other >= Rank : realizes(U, Entity, (Other, _)).

% Two questions sort the transitions. Is the Cb what it was, or was there none before?
center_kept(U) :- center(U, Entity), previous(U, V), center(V, Entity).
had_center(U) :- previous(U, V), center(V, _).
same_center(U) :- center_kept(U).
same_center(U) :- center(U, _), not had_center(U).
% And is the Cb also the Cp?
center_preferred(U) :- center(U, Entity), cp(U, M), entity(M, Entity).

move(U, continue)     :- same_center(U), center_preferred(U).
move(U, retain)       :- same_center(U), not center_preferred(U).
move(U, smooth_shift) :- center_preferred(U), not same_center(U).
move(U, rough_shift)  :- center(U, _), not same_center(U), not center_preferred(U).
transition(U, Move) :- transition_set = bfp, move(U, Move).

% The extended set tells apart the cases in which a Cb is missing, now or before.
gap_move(U, establish) :- center(U, _), not had_center(U).
gap_move(U, zero)      :- had_center(U), not center(U, _).
gap_move(U, null)      :- previous(U, _), not had_center(U), not center(U, _).
transition(U, Move) :- transition_set = extended, move(U, Move), had_center(U).
transition(U, Move) :- transition_set = extended, gap_move(U, Move).

% A transition is cheap when the Cb is the one that the previous Cp foretold (Strube and Hahn).
cheap(U) :- carried(U, _, (1, 0)).
