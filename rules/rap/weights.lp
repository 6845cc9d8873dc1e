% RAP's salience. Its criteria have one priority, so they add up; a weight is a negative cost.
% A factor is a criterion once for each sentence of the window, as in subject_emphasis(Back).
%
% Out: earns(P, M, Factor, Back, Weight)   for the sentence that is Back before the pronoun's

#include "rap/factors.lp".

% A weight is halved with each new sentence.
earns(P, M, Factor, Back, Weight / 2 ** Back) :-
    costed(P, M), M < P, gathered(M, Factor, There), utterance(P, Here),
    Back = Here - There, Back <= salience_window, Back < 20, factor_weight(Factor, Weight).

% A phrase that is still to come has gathered nothing from its chain.
earns(P, M, Factor, 0, Weight) :- costed(P, M), M > P, covers(Factor, M), factor_weight(Factor, Weight).

% The weight of sentence_recency.
#const recency_weight = 100.
factor_weight(sentence_recency, recency_weight).
% Being mentioned at all.
criterion(sentence_recency, 50).
criterion(sentence_recency(0..salience_window), 50).
%> '{M}' earns {Weight} for a mention {Back} sentence(s) back
cost(P, M, sentence_recency(Back), -Weight) :- earns(P, M, sentence_recency, Back, Weight).

% The weight of subject_emphasis.
#const subject_weight = 80.
factor_weight(subject_emphasis, subject_weight).
% Being a subject.
criterion(subject_emphasis, 50).
criterion(subject_emphasis(0..salience_window), 50).
%> '{M}' earns {Weight} as a subject {Back} sentence(s) back
cost(P, M, subject_emphasis(Back), -Weight) :- earns(P, M, subject_emphasis, Back, Weight).

% The weight of existential_emphasis.
#const existential_weight = 70.
factor_weight(existential_emphasis, existential_weight).
% Being what "there is".
criterion(existential_emphasis, 50).
criterion(existential_emphasis(0..salience_window), 50).
%> '{M}' earns {Weight} for following "there is" {Back} sentence(s) back
cost(P, M, existential_emphasis(Back), -Weight) :- earns(P, M, existential_emphasis, Back, Weight).

% The weight of accusative_emphasis.
#const accusative_weight = 50.
factor_weight(accusative_emphasis, accusative_weight).
% Being a direct object.
criterion(accusative_emphasis, 50).
criterion(accusative_emphasis(0..salience_window), 50).
%> '{M}' earns {Weight} as a direct object {Back} sentence(s) back
cost(P, M, accusative_emphasis(Back), -Weight) :- earns(P, M, accusative_emphasis, Back, Weight).

% The weight of indirect_emphasis.
#const indirect_weight = 40.
factor_weight(indirect_emphasis, indirect_weight).
% Being an indirect object, or an oblique complement of a verb.
criterion(indirect_emphasis, 50).
criterion(indirect_emphasis(0..salience_window), 50).
%> '{M}' earns {Weight} as an indirect or oblique object {Back} sentence(s) back
cost(P, M, indirect_emphasis(Back), -Weight) :- earns(P, M, indirect_emphasis, Back, Weight).

% The weight of head_noun_emphasis.
#const head_noun_weight = 80.
factor_weight(head_noun_emphasis, head_noun_weight).
% Being inside no other noun phrase.
criterion(head_noun_emphasis, 50).
criterion(head_noun_emphasis(0..salience_window), 50).
%> '{M}' earns {Weight} for being inside no other noun phrase {Back} sentence(s) back
cost(P, M, head_noun_emphasis(Back), -Weight) :- earns(P, M, head_noun_emphasis, Back, Weight).

% The weight of non_adverbial_emphasis.
#const non_adverbial_weight = 50.
factor_weight(non_adverbial_emphasis, non_adverbial_weight).
% Being outside any fronted prepositional phrase.
criterion(non_adverbial_emphasis, 50).
criterion(non_adverbial_emphasis(0..salience_window), 50).
%> '{M}' earns {Weight} for being in no fronted phrase {Back} sentence(s) back
cost(P, M, non_adverbial_emphasis(Back), -Weight) :- earns(P, M, non_adverbial_emphasis, Back, Weight).

% The last two weights hold for one pronoun only, and do not stay with the entity.

% The weight of parallelism.
#const parallelism_weight = 35.
earns(P, M, parallelism, 0, parallelism_weight) :- costed(P, M), role(P, Role), not not role(M, Role).
% Having the same role as the pronoun.
criterion(parallelism, 50).
%> '{M}' earns {Weight} for having the same role as '{P}'
cost(P, M, parallelism, -Weight) :- earns(P, M, parallelism, _, Weight).

% The weight of cataphora_penalty.
#const cataphora_weight = -175.
earns(P, M, cataphora_penalty, 0, cataphora_weight) :- costed(P, M), M > P.
% Coming after the pronoun.
criterion(cataphora_penalty, 50).
%> '{M}' loses {Penalty} since it comes after '{P}'
cost(P, M, cataphora_penalty, Penalty) :- earns(P, M, cataphora_penalty, _, Weight), Penalty = -Weight.
