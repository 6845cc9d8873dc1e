% Strube's S-list (1998), in Tetreault's shallow form: one list, ordered by how familiar
% each entity is, and a pronoun takes the first entry that fits.

#include "filters/standard.lp".
#include "centering/familiarity.lp".

% The list holds this utterance and the last.
#include "search/last_utterance.lp".

% If the list offers nothing, its earlier states are tried in turn.
criterion(distance, 80).
%> '{M}' left the list {Lists} utterance(s) ago
cost(P, M, distance, Lists) :- back(P, M, Back), Back > 1, Lists = Back - 1.

% Old entities come before anchored ones, and those before brand-new ones.
criterion(familiarity, 60).
%> '{M}' is {Status}
%>> the list has the {Status} '{M}' before ... the {Status} '{M}'
cost(P, M, familiarity, Rank) :- costed(P, M), status(M, Status), familiarity(Status, Rank).

% Within a class, the later utterance comes first.
criterion(later_utterance, 50).
%> '{M}' is {Back} utterance(s) back
%>> '{M}' is from a later utterance than ... '{M}'
cost(P, M, later_utterance, Back) :- back(P, M, Back).

% Within an utterance, the earlier position comes first.
criterion(left_to_right, 40).
%> '{M}' is the {Place}(th) phrase of its utterance
%>> '{M}' stands further left in its utterance than ... '{M}'
cost(P, M, left_to_right, Place) :- costed(P, M), place(M, Place).

% An entity is put back on the list each time it is mentioned, so only its latest mention counts.
% A reflexive needs its binder all the same.
%> '{M}' gave up its place on the list to '{Later}'
reject(P, M, mentioned_again) :-
    candidate(P, M), not reflexive(P), next_mention(M, Later), Later < P, not out_of_sight(P, Later).
next_mention(M, Later) :- mentioned_in(U, Entity, M), mentioned_in((U; U + 1), Entity, Later), M < Later.
mentioned_in(U, Entity, M) :- entity(M, Entity), utterance(M, U).

% A mention in embedded speech changes nothing on the list outside it.
out_of_sight(P, Later) :- in_speech(Later), next_mention(M, Later), candidate(P, M), not in_speech(P).

% For explanations: the state of the list that holds each candidate.
%> S-list
found_in(P, M) :- back(P, M, Back), Back <= 1, M < P.
%> S-list after sentence {U}
found_in(P, M) :- back(P, M, Back), Back > 1, utterance(M, U).

% For figures: the order of the entries during utterance U, by the three criteria above.
keeps_list.
on_list_during(U, M, Back) :- utterance_span(U, _, _), Back = 0..1, utterance(M, U - Back).
on_list_during(U, M, 1) :- resumes(U, V), utterance(M, V).
list_order(U, M, familiarity, Rank) :- on_list_during(U, M, _), status(M, Status), familiarity(Status, Rank).
list_order(U, M, later_utterance, Back) :- on_list_during(U, M, Back).
list_order(U, M, left_to_right, Place) :- on_list_during(U, M, _), place(M, Place).
