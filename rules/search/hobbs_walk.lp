% Hobbs's walk through the pronoun's own tree: which step proposes which noun phrase.
% X is a noun phrase or clause on the path from the pronoun to the root. Steps 1, 2, 5
% and 9 are that path: round 0 is the first X, and each later round the next one up.
%
% Out: proposed(P, M, Round, Step)

#include "filters/domains.lp".

% What hangs from the X of a round, off the path. It is direct when no noun phrase or
% clause lies between it and X.
direct(P, Node, Round) :- path(P, X, Round, Below), parent(Node, X), Node != Below.
indirect(P, Node, Round) :- direct(P, Above, Round), parent(Node, Above).
indirect(P, Node, Round) :- indirect(P, Above, Round), parent(Node, Above).

% Step 3: below the first X and left of the path, with a noun phrase or clause in between.
proposed(P, M, 0, 3) :- indirect(P, M, 0), behind(P, M).

% Hobbs leaves reflexives aside. They want just what the first X passes over.
proposed(P, M, 0, 3) :- reflexive(P), direct(P, M, 0), behind(P, M).
proposed(P, M, 0, 8) :- reflexive(P), direct(P, M, 0), ahead(P, M), role(M, subject).
proposed(P, X, 0, 6) :- reflexive(P), path(P, X, 0, P), outside_n_bar(P).

% Step 6: X itself, if it is a noun phrase and the path did not come through its N-bar.
proposed(P, X, Round, 6) :- path(P, X, Round, Below), Round > 0, outside_n_bar(Below).

% Step 7: anything below X and left of the path.
proposed(P, M, Round, 7) :- direct(P, M, Round), Round > 0, behind(P, M).
proposed(P, M, Round, 7) :- indirect(P, M, Round), Round > 0, behind(P, M).

% Step 8: if X is a clause, right of the path, but not below any noun phrase or clause.
proposed(P, M, Round, 8) :- direct(P, M, Round), Round > 0, ahead(P, M), path(P, X, Round, Below), clause(X).
