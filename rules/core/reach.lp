% How far back a pronoun looks.
%
% How to read a rule: "A :- B, C." says that A holds whenever B and C do. Capitals
% are variables: P is a pronoun, M a mention, U an utterance. Mentions are numbered
% in order of mention, so M < P says that M comes first. "A : B" reads "A, for every B".
% "not not A" is just A, checked last: it keeps clingo from pairing all that share a value.
%
% In:  pronoun(P)   utterance(M, U)   skip(P, Reason)   rejected(P, M)
% Out: candidate(P, M)

% How many utterances back a pronoun may look.
% One of: unlimited, a number.
#const look_back = unlimited.

% How many utterances back every pronoun looks when distance is not the top criterion.
#const wide_reach = 4.

% Where candidates come from: a search back through the utterances, or only what also_reached/2 offers.
% One of: utterances, offers.
#const candidates_from = utterances.

#defined phrase_to_resolve/1.
#defined skip/2.  #defined off/1.  #defined settled/1.  #defined pinned/2.
#defined min_reach/1.  #defined max_reach/2.  #defined postponed/1.

% What is said of pronouns holds of names and descriptions too, where the scope takes them in.
to_be_resolved(P) :- pronoun(P).
to_be_resolved(P) :- phrase_to_resolve(P).

% A pronoun seeks an antecedent unless it needs none, or has one from an earlier
% block of a long document.
skipped(P) :- skip(P, Reason), not off(Reason), not pinned(P, _).
seeking(P) :- to_be_resolved(P), not skipped(P), not settled(P).

% The other mentions of its utterance are either behind it or still ahead.
% An algorithm may postpone some, which are then heard after all the rest.
neighbour(P, M) :- candidates_from = utterances, seeking(P), utterance(P, U), utterance(M, U), M != P.
behind(P, M) :- neighbour(P, M), M < P, not postponed(M).
behind(P, M) :- neighbour(P, M), M < P, postponed(P).
behind(P, M) :- neighbour(P, M), postponed(P), not postponed(M).
ahead(P, M) :- neighbour(P, M), not behind(P, M).

% An utterance is exhausted when it, and every nearer one, offers only rejected mentions.
exhausted(P, U) :- candidates_from = utterances, seeking(P), utterance(P, U), rejected(P, M) : behind(P, M).
exhausted(P, U) :- exhausted(P, U + 1), reach(P, U), part_start(U, _), rejected(P, M) : utterance(M, U).

% The search goes one utterance further only then. So it can go back to the start of
% the document, yet seldom has to.
reach(P, U - 1) :- exhausted(P, U), not last_stop(P, U).

% Some algorithms compare across utterances, and always look a little way back.
reach(P, U - Back) :-
    candidates_from = utterances, seeking(P), utterance(P, U), min_reach(Least), Back = 1..Least,
    U - Back >= Last : last_stop(P, Last).

% So must any whose first concern is not distance, or it would have nothing to compare.
min_reach(wide_reach) :- not priority(distance, _).
min_reach(wide_reach) :-
    priority(distance, Distance), priority(Other, Priority),
    Other != distance, Priority >= Distance, not within_reach(Other).
#defined within_reach/1.  % criteria that only choose among what the search found

% The search stops at the first utterance of the segment, or at a limit set for the pronoun.
last_stop(P, First) :- seeking(P), utterance(P, U), segment_start(U, First).
max_reach(P, look_back) :- look_back != unlimited, seeking(P).
last_stop(P, U - Most) :- max_reach(P, Most), utterance(P, U).

candidate(P, M) :- candidates_from = utterances, neighbour(P, M).
candidate(P, M) :- reach(P, U), utterance(M, U).

% An algorithm may offer others besides.
#defined also_reached/2.
candidate(P, M) :- also_reached(P, M).
