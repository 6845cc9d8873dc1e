% An "it" may stand for what a clause says.
%   "The pump failed twice. It cost us a day."

#include "salience/model.lp".
#include "salience/terms.lp".

#const clause_mentions = yes. [override]

may_stand_for(P, M) :-
    favoured(P, M), may_mean_clause(P), type(M, clause), not ahead(P, M),
    utterance(P, Here), utterance(M, There), Here - There <= 1.

% Only a bare "it" stands for a clause, and only for one just before it that the language model favours.
%> '{M}' is a clause, and not one that '{P}' is likely to stand for
reject(P, M, clause) :- candidate(P, M), type(M, clause), not may_stand_for(P, M).

% What kind of clause it is.
%> '{M}' is a main clause
feature(P, M, clause_kind(main)) :- viable(P, M), type(M, clause), parent(M, Clause), not parent(Clause, _).
%> '{M}' is a clause with no tense
feature(P, M, clause_kind(non_finite)) :- viable(P, M), type(M, clause), parent(M, Clause), non_finite(Clause).

% The pronoun's verb, since some are said of events: "It happened", "She did it".
%> '{M}' is a clause, and '{P}' goes with "{Verb}"
feature(P, M, clause_with(Use, Verb)) :- viable(P, M), type(M, clause), use(P, Use), verb_lemma(P, Verb).
