% What any algorithm gains under a wider scope, where a first pass has already chained the other phrases.
%
% Given:  chained_as(M, E)         its entity, by the first pass
%         chain_confidence(M, N)   how sure its link is, in percent
%         claimed(P)               the first pass found a clause for this "it"
% Out:    stands_for_both(P, One, Other)

#include "language/chains/couples.lp".

#defined claimed/1.  #defined chain_confidence/2.  #defined done_together/1.

% How sure a link must be, in percent, for binding to keep a pronoun from the whole of that entity.
% One of: a number.
#const sure_chain = 80.
loosely_chained(M) :- chain_confidence(M, Percent), Percent < sure_chain.

% Nor is it kept apart by an appositive, a quoted "I", or a phrase whose "of" may tell it from its antecedent.
loosely_chained(M) :- chain_confidence(M, _), role(M, appositive).
loosely_chained(M) :- chain_confidence(M, _), parent(Part, M), attachment(Part, of_phrase).
loosely_chained(M) :- chain_confidence(M, _), quoted(M), type(M, pronoun).

% A pronoun that stands for a clause needs no noun phrase.
%> '{P}' stands for a clause
skip(P, for_a_clause) :- claimed(P).
otherwise_resolved(P) :- claimed(P).

% How sure a split antecedent is said to be, in percent, where links have a confidence. It is set, and not measured.
% One of: a number.
#const split_confidence = 60.

% Two people who have just been mentioned with one verb.
couple(One, Other, U) :-
    one_person(One), role(One, subject), parent(One, Clause), parent(Other, Clause), one_person(Other),
    role(Other, (object; indirect_object; oblique)), utterance(One, U).
couple(One, Other, U) :-
    one_person(One), role(One, subject), parent(One, Clause), parent(Below, Clause), clause(Below), non_finite(Below),
    parent(Other, Below), one_person(Other), role(Other, subject), utterance(One, U).
one_person(M) :- category(M, person), not number(M, plural), person(M, third).
one_person(M) :- type(M, name), animacy(M, human), not number(M, plural), not role(M, oblique).
one_person(M) :- type(M, name), category(M, person).
one_person(M) :- type(M, pronoun), person(M, third), animacy(M, human), not number(M, plural), not reflexive(M).

% What "they" might stand for instead: a plural of the last few utterances, or just before it a word such as "crew".
% Things are no rivals where "they" do what people do together.
plural_pronoun(P) :- pronoun(P), number(P, plural), not number(P, singular).
plural_near(P, M) :-
    plural_pronoun(P), utterance(P, U), Back = 0..3, utterance(M, U - Back), number(M, plural),
    not number(M, singular).
plural_near(P, M) :- plural_pronoun(P), utterance(P, U), Back = 0..1, utterance(M, U - Back), number(M, plural).
plural_before(P) :- plural_near(P, M), M < P, person(M, third), not one_person(M), animacy(M, human).
plural_before(P) :- plural_near(P, M), M < P, person(M, third), not one_person(M), not act_together(P).
act_together(P) :- plural_pronoun(P), role(P, subject), verb_lemma(P, Verb), done_together(Verb).

couple_before(P, One, Other) :-
    plural_pronoun(P), utterance(P, U), Back = 0..1, couple(One, Other, U - Back), Other < P, segment_start(U, First),
    U - Back >= First.
later_couple(P, Other) :- couple_before(P, _, Other), couple_before(P, _, Later), Other < Later.

% With nothing plural in the last few utterances, "they" stands for the latest such couple.
%   "Ida met Tom. They rowed out."
%> '{P}' stands for both '{One}' and '{Other}'
skip(P, split_antecedent) :- stands_for_both(P, One, Other).
stands_for_both(P, One, Other) :-
    couple_before(P, One, Other), not later_couple(P, Other), not plural_before(P), not off(split_antecedent),
    not pinned(P, _).
otherwise_resolved(P) :- stands_for_both(P, _, _).
