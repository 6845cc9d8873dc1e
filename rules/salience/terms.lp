% Terms that the features share.

#include "language/salience/terms.lp".
#include "search/steps.lp".

% The language sorts its pronouns into the kinds `person`, `it` (a thing) and `they` (a plural).
#defined kind/2.  #defined adverbial_noun/1.

% Pronouns have four uses.
use(P, reflexive) :- pronoun(P), reflexive(P).
use(P, Role)      :- pronoun(P), not reflexive(P), role(P, Role), Role = (subject; possessor).
use(P, object)    :- pronoun(P), not reflexive(P), not role(P, subject), not role(P, possessor).

% The nearest clause above each mention.
under(M, Node) :- parent(M, Node), not clause(M).
under(M, Node) :- under(M, Phrase), not clause(Phrase), parent(Phrase, Node).
clause_of(M, Clause) :- under(M, Clause), clause(Clause).
