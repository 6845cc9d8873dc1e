% Terms that the features share.

#include "languages/en/salience/terms.lp".

% Pronouns have four uses.
use(P, reflexive) :- pronoun(P), reflexive(P).
use(P, Role)      :- pronoun(P), not reflexive(P), role(P, Role), Role = (subject; possessor).
use(P, object)    :- pronoun(P), not reflexive(P), not role(P, subject), not role(P, possessor).

% The nearest clause above each mention.
under(M, Node) :- parent(M, Node), not clause(M).
under(M, Node) :- under(M, Phrase), not clause(Phrase), parent(Phrase, Node).
clause_of(M, Clause) :- under(M, Clause), clause(Clause).

% Large numbers count for less and less: each step of the scale is about half as much again.
steps(N, N) :- N = 0..3.
steps(4..5, 4;  6..8, 5;  9..12, 6;  13..18, 7;  19..27, 8;  28..41, 9;  42..62, 10;  63, 11).
