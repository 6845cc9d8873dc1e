% Which salience factors cover a mention, and which its entity has gathered by then.
%
% Out: gathered(M, Factor, U)   the factor covers M, or an earlier mention of its entity, in sentence U

#include "filters/left_out.lp".

% How many earlier sentences keep any salience.
% One of: a number.
#const salience_window = 4.
min_reach(salience_window).

covers(sentence_recency, M) :- person(M, third).
covers(subject_emphasis, M) :- role(M, subject), person(M, third).
covers(accusative_emphasis, M) :- role(M, object), person(M, third).

%   "There is a boat in the bay."
covers(existential_emphasis, M) :- type(There, expletive), parent(There, Clause), parent(M, Clause), role(M, predicate).

% Trees do not tell a verb's complements from its adjuncts, so any of its prepositional phrases counts unless fronted.
covers(indirect_emphasis, M) :- role(M, indirect_object).
covers(indirect_emphasis, M) :- role(M, oblique), parent(M, Clause), clause(Clause), not prepended(M).

%   "the keeper of the light"  covers the keeper, but not the light
covers(head_noun_emphasis, M) :- person(M, third), not in_noun_phrase(M).
in_noun_phrase(Node) :- parent(Node, Above), not clause(Above).
in_noun_phrase(Node) :- parent(Node, Above), in_noun_phrase(Above).

%   "In the bay, a boat sank."  covers a boat, but not the bay
covers(non_adverbial_emphasis, M) :- person(M, third), not in_adverbial(M).
in_adverbial(M) :- role(M, oblique), prepended(M), parent(M, Clause), clause(Clause).
in_adverbial(Node) :- parent(Node, Above), in_adverbial(Above).

% A pronoun continues its antecedent's chain, and a full noun phrase that of its entity within the segment.
continues(P, M) :- antecedent(P, M), M < P.
continues(Later, M) :-
    entity(Later, Entity), not pronoun(Later), person(Later, third), not role(Later, appositive), not left_out(Later),
    entity(M, Entity), M < Later, utterance(Later, Here), utterance(M, There), Here - There <= salience_window,
    segment_start(Here, First), There >= First.

% A factor counts once a sentence, however many of the chain's mentions it covers there.
gathered(M, Factor, U) :- covers(Factor, M), utterance(M, U).
gathered(Later, Factor, U) :-
    continues(Later, M), gathered(M, Factor, U), utterance(Later, Here), Here - U <= salience_window.

% An entity is represented by its latest mention. A reflexive takes the one that binds it.
%> '{M}' is mentioned again, as '{Later}'
reject(P, M, mentioned_again) :- candidate(P, M), continues(Later, M), Later < P, not reflexive(P).
