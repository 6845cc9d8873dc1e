% Mentions that a study may leave out altogether. By default none is.
%
% Out: left_out(M)   in_speech(M)

% Whether quoted speech is resolved and offers antecedents. Tetreault left it out.
% Kameyama embeds it: it is a segment of its own, which the text around it cannot see into.
% One of: in, out, embedded.
#const quoted_speech = in.

% With quoted speech out, a phrase inside quotation marks is neither resolved nor an antecedent.
%> '{M}' is in quoted speech, which is left out
reject(P, M, quotation) :- quoted_speech = out, candidate(P, M), quoted(M).
%> '{P}' is in quoted speech, which is left out
skip(P, quotation) :- quoted_speech = out, pronoun(P), quoted(P).
left_out(M) :- quoted_speech = out, quoted(M), not off(quotation).

% A quoted phrase is embedded speech, unless it is only a word or a title in the narrator's own clause.
%   "Tom boarded the “Gull”."
in_speech(M) :- quoted_speech = embedded, quoted(M), not only_cited(M), not off(embedded_speech).
only_cited(M) :- quoted_speech = embedded, quoted(M), parent(M, Host), parent(Other, Host), utterance(Other, _), not quoted(Other), clause(Host).
only_cited(M) :- quoted_speech = embedded, quoted(M), parent(M, Host), utterance(Host, _), not quoted(Host).
only_cited(M) :- quoted(M), parent(M, Host), only_cited(Host).

% A pronoun in speech may look out of it, but none may look in.
%   "Tom waited. “Ben is late.” He left."
%> '{M}' is in quoted speech, which '{P}' cannot see into from outside
reject(P, M, embedded_speech) :- quoted_speech = embedded, candidate(P, M), in_speech(M), not in_speech(P).

% With annotated mentions, any other phrase of the tree is no antecedent.
%> '{M}' is not among the annotated mentions
reject(P, M, unannotated) :- mentions = annotated, candidate(P, M), not annotated(M).
left_out(M) :- mentions = annotated, utterance(M, _), not annotated(M), not off(unannotated).
