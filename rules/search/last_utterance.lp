% For algorithms that always consider the last utterance.
%
% Out: back(P, M, N)   M is N utterances before P

#include "centering/resuming.lp".

% Every pronoun looks that far.
min_reach(1).
back(P, M, Here - There) :- costed(P, M), utterance(P, Here), utterance(M, There), not resumed_from(P, There).

% For a pronoun outside embedded speech, the last utterance is the one before that speech.
resumed_from(P, V) :- seeking(P), utterance(P, U), resumes(U, V), not in_speech(P), V >= Last : last_stop(P, Last).
reach(P, V) :- resumed_from(P, V).
back(P, M, 1) :- costed(P, M), resumed_from(P, V), utterance(M, V).
