% Parallelism: a pronoun tends to echo the setting of its antecedent.

#include "salience/terms.lp".

% Two clauses have the same verb.
%> '{M}' and '{P}' both go with "{Verb}"
feature(P, M, same_verb) :-
    viable(P, M), verb_lemma(P, Verb), not not verb_lemma(M, Verb), clause_of(P, Clause), not clause_of(M, Clause).

% Their clauses have the same tense.
%> the clauses of '{M}' and '{P}' are both {Tense}
feature(P, M, same_tense) :- viable(P, M), tense_of(P, Tense), not not tense_of(M, Tense).
tense_of(M, Tense) :- clause_of(M, Clause), tense(Clause, Tense).

% The same word comes before both.
%> '{M}' and '{P}' both follow "{Word}"
feature(P, M, same_word_before) :- viable(P, M), word_before(P, Word), Word != ".", not not word_before(M, Word).
%> '{M}' and '{P}' both open a sentence
feature(P, M, same_word_before) :- viable(P, M), word_before(P, "."), not not word_before(M, ".").

% Both possess the same noun.
%> '{M}' and '{P}' both possess "{Noun}"
feature(P, M, same_possession) :- viable(P, M), possesses(P, Noun), possesses(M, Noun).
possesses(M, Noun) :- possessor_in(M, Possessed), word(Possessed, Noun).

% The pronoun is said to be something of the mention's category.
%   "We reached Bergen by boat. It is a small town."  favours Bergen
%> '{P}' is said to be a {Category}, as '{M}' is
feature(P, M, same_category) :-
    viable(P, M), role(P, subject), parent(P, Clause), parent(Said, Clause), role(Said, predicate),
    category(Said, Category), not not category(M, Category).
