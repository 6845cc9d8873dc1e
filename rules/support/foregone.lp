% Loaded where points are the only criterion, and nothing that is chosen for one phrase bears on another. None of
% this changes a link.
%
% An option with more points than any other is then sure to win, and is stated instead of chosen.
% So clingo need not list every entity that each phrase might have stood for.

_leading(P, M) :- top_score(P, Top), score(P, M, Top).
_level(P) :- _leading(P, M), _leading(P, Other), M < Other.
foregone_option(P, M) :- _leading(P, M), not _level(P), not pinned(P, _).
antecedent(P, M) :- foregone_option(P, M), viable(P, M).
