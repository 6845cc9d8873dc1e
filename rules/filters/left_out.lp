% Mentions that a study may leave out altogether. By default none is.
%
% Out: left_out(M)

% Whether quoted speech is resolved and offers antecedents. Tetreault left it out.
% One of: in, out.
#const quoted_speech = in.

% With quoted speech out, a phrase inside quotation marks is neither resolved nor an antecedent.
%> '{M}' is in quoted speech, which is left out
reject(P, M, quotation) :- quoted_speech = out, candidate(P, M), quoted(M).
%> '{P}' is in quoted speech, which is left out
skip(P, quotation) :- quoted_speech = out, pronoun(P), quoted(P).
left_out(M) :- quoted_speech = out, quoted(M), not off(quotation).

% With annotated mentions, any other phrase of the tree is no antecedent.
%> '{M}' is not among the annotated mentions
reject(P, M, unannotated) :- mentions = annotated, candidate(P, M), not annotated(M).
left_out(M) :- mentions = annotated, utterance(M, _), not annotated(M), not off(unannotated).
