% Centering in Optimality Theory (Beaver 2004): six ranked constraints judge an utterance's readings.
% The topic is the Cb. What they leave open is settled as in BFP.

#include "filters/standard.lp".
#include "centering/judging.lp".
#include "centering/pronominal.lp".
#include "search/fallbacks.lp".

% Subject, object, second object, other complements, the rest.
#const cf_order = grammatical_role. [override]

% How many utterances back a pronoun always finds familiar referents. It looks further only if the filters leave none.
#const familiar_reach = 1.
min_reach(familiar_reach).

% A pronoun can always take a new referent, so no winner breaks AGREE or DISJOINT and they may as well filter.
% Make them violable to rank them lower.
% One of: no, yes.
#const violable = no.
weighed_instead(Filter) :- violable = yes, enforces(Filter, _).
excused(Filter) :- weighed_instead(Filter).
enforces((gender; number; person), agree).
enforces((principle_b; contra_index), disjoint).

% AGREE: a pronoun and its antecedent match in number and gender.
criterion(agree, 89).
%> '{M}' and '{P}' differ in {Feature}
cost(P, M, agree, 1) :- violable = yes, costed(P, M), reject(P, M, Feature), enforces(Feature, agree), not off(Feature).

% DISJOINT: the arguments of one predicate differ in reference.
criterion(disjoint, 88).
%> '{M}' is, or stands for, a fellow argument of '{P}'
cost(P, M, disjoint, 1) :- violable = yes, costed(P, M), reject(P, M, Rule), enforces(Rule, disjoint), not off(Rule).

% PRO-TOP: the topic is a pronoun.
criterion(pro_top, 87).
held_to(U, gordon) :- opening(U, _).
%> the utterance has no topic that is a pronoun
reading_cost(U, pro_top, 1) :- opening(U, _), not center_is_pronoun(U).

% FAM-DEF: a definite phrase, such as a pronoun, has a familiar referent.
criterion(fam_def, 86).
may_decline(P) :- seeking(P), priority(fam_def, _).
%> '{P}' would bring in a new referent
cost(P, none, fam_def, 1) :- may_decline(P).

% COHERE: the topic is the same as in the previous utterance.
criterion(cohere, 85).
%> the topic is not that of the previous utterance
reading_cost(U, cohere, 1) :- opening(U, _), not center_kept(U).

% ALIGN: the topic is the subject.
criterion(align, 84).
topic_is_subject(U) :- opening(U, _), center(U, Entity), main_subject(U, M), entity(M, Entity).
%> the topic is not the subject
reading_cost(U, align, 1) :- opening(U, _), not topic_is_subject(U).

within_reach(agree; disjoint; pro_top; fam_def; cohere; align).

% For explanations: what the table of readings filters by.
filters_readings(contra_index).

% For figures: the readings belong in a tableau.
ranks_constraints.
