% Terms that the features share.

% Pronouns are of three kinds. "He" and "she" are one, so that no weight can favour either.
kind(P, person) :- form(P, (he; him; his; himself; she; her; hers; herself)).
kind(P, it)     :- form(P, (it; its; itself)).
kind(P, they)   :- form(P, (they; them; their; theirs; themselves; themself)).

% And they have four uses.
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
