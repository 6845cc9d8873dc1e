% Links fixed in advance. No filter counts against one, and it needs no search.
%
% In:  pinned(P, M)

candidate(P, M) :- pinned(P, M), seeking(P).
max_reach(P, 0) :- pinned(P, _).

% A pinned pronoun takes the mention that it is pinned to, and no other.
%> '{P}' is pinned to '{Pinned}'
reject(P, M, pinned) :- pinned(P, Pinned), candidate(P, M), M != Pinned.
