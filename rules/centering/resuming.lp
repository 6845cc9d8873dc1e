% Where the text resumes after embedded speech.
%
% Out: narrated(U)   all_speech(U)   after_speech(U)   resumes(U, V)

#include "filters/left_out.lp".

% An utterance is all speech if none of its mentions is the narrator's. One with no mention goes with the speech before it.
narrated(U) :- quoted_speech = embedded, utterance(M, U), not in_speech(M).
all_speech(U) :- in_speech(M), utterance(M, U), not narrated(U).
all_speech(U) :- all_speech(U - 1), utterance_span(U, _, _), not narrated(U).

% After speech, the text resumes from the last utterance before it.
after_speech(U) :- narrated(U), all_speech(U - 1), not opens_segment(U).
back_over_speech(U, U - 1) :- after_speech(U).
back_over_speech(U, V - 1) :- back_over_speech(U, V), all_speech(V), not opens_segment(V).
resumes(U, V) :- back_over_speech(U, V), not all_speech(V).
