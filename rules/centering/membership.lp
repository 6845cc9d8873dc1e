% Which mentions are forward-looking centers at all.
%
% Out: outside_cf(M)   barred(M, Kind)   aside(M)

#include "filters/left_out.lp".
#include "centering/resuming.lp".

% Whether "I", "we" and "you" are in Cf.
% One of: in, out.
#const speech_participants = in.

% Whether predicative phrases are in Cf, as "a baker" in "Tom is a baker".
% One of: in, out.
#const predicatives = in.

barred(M, speech_participant) :- speech_participants = out, type(M, pronoun), person(M, (first; second)).
barred(M, predicative) :- predicatives = out, role(M, predicate), not clause(M).

outside_cf(M) :- barred(M, _), not off(not_a_center).
outside_cf(M) :- left_out(M).

% Embedded speech in a narrated utterance ranks last, and has no part in that utterance's Cb.
%   "“Ben is late,” said Tom."
aside(M) :- in_speech(M), utterance(M, U), narrated(U).
demoted(M) :- aside(M).

% What does not refer is no center.
outside_cf(M) :- type(M, expletive), not off(non_referring).
outside_cf(M) :- skipped(M), not otherwise_resolved(M).

% Nor is a clause, where clauses are mentions.
outside_cf(M) :- clause_mentions = yes, type(M, clause).
