% Entities: what the text has already done with the thing that a mention stands for.

#include "salience/terms.lp".

% How often its name or noun has headed a phrase before.
%> '{M}' has been mentioned {Times} time(s) before
feature(P, M, repeated(Kind), Steps) :- viable(P, M), kind(P, Kind), earlier_mentions(M, Times), steps(Times, Steps).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
%> '{M}' is the {Role} of "be"
feature(P, M, copular(Role)) :- viable(P, M), verb_lemma(M, "be"), role(M, Role), Role = (subject; predicate).

% The earlier pronouns that cannot stand for what P does, since they differ in kind or gender.
unlike(P, Q) :- candidate(P, Q), pronoun(Q), Q < P, kind(P, Kind), not kind(Q, Kind).
unlike(P, Q) :- candidate(P, Q), pronoun(Q), Q < P, kind(P, person), gender(P, Gender), not gender(Q, Gender).

% Such a pronoun stood for it, or for another mention of its name.
%   "Kim said he was tired. She left."  counts against Kim
%> an earlier pronoun unlike '{P}' stood for '{M}'
feature(P, M, chain_disagrees) :- unlike(P, Q), antecedent(Q, M), viable(P, M).
%> an earlier pronoun unlike '{P}' stood for the name '{M}'
feature(P, M, chain_disagrees) :-
    viable(P, M), name(M, Name), name(Other, Name), Other != M, candidate(P, Other), antecedent(Q, Other), unlike(P, Q).

% It is a pronoun whose links lead to no noun phrase.
%> the links of '{M}' lead to no noun phrase
feature(P, M, dangling(Kind)) :- viable(P, M), pronoun(M), kind(P, Kind), nameless(M).
nameless(M) :- entity(M, nameless(_)).
