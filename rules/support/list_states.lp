% Loaded only to explain an algorithm that says "keeps_list.": the list as it stands from moment to moment.
%
% In:  list_order(U, M, Name, N)   what criterion Name holds against M's entry during utterance U
%      next_mention(M, Later)      status(M, Status)
% Out: after_mention(K, M)   after_utterance(U, M)   list_key(U, M, Priority, N)   passed_over(P, M, Reason)

#defined list_order/4.  #defined next_mention/2.  #defined status/2.
#defined left_out/1.  #defined in_speech/1.  #defined resumes/2.

% What refers to nothing, or is left out of the study, never enters.
enters(M) :- utterance(M, _), not skipped(M), not type(M, expletive), not left_out(M).

% The list holds this utterance so far, and the last one. After embedded speech, that is the one before the speech.
heard(K, M) :- utterance(K, U), utterance(M, U), M <= K.
heard(K, M) :- utterance(K, U), utterance(M, U - 1), not opens_segment(U).
heard(K, M) :- utterance(K, U), resumes(U, V), utterance(M, V).

% An entity stands there by its latest mention. Embedded speech cannot be seen from outside.
in_sight(K, M) :- heard(K, M), enters(M), not in_speech(M).
in_sight(K, M) :- heard(K, M), enters(M), in_speech(K).
after_mention(K, M) :- in_sight(K, M), not in_sight(K, Later) : next_mention(M, Later).

% When an utterance ends, the entities that it did not mention are dropped.
has_next(K) :- utterance(K, U), utterance(K + 1, U).
after_utterance(U, M) :- after_mention(K, M), utterance(K, U), not has_next(K), utterance(M, U).

% Entries are in the order of the criteria that are in force.
list_key(U, M, Priority, N) :- list_order(U, M, Name, N), priority(Name, Priority).

% Why a pronoun does not take an entry.
passed_over(P, M, Reason) :- seeking(P), reject(P, M, Reason), not off(Reason), M < P.
