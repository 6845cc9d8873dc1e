% Entities: what the text has already done with the thing that a mention stands for.

#include "salience/terms.lp".

% How often its name or noun has headed a phrase before.
%> '{M}' has been mentioned {Times} time(s) before
feature(P, M, repeated(Kind), Steps) :- viable(P, M), kind(P, Kind), earlier_mentions(M, Times), steps(Times, Steps).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
%> '{M}' is the {Role} of "{Verb}"
feature(P, M, copular(Role)) :-
    viable(P, M), verb_lemma(M, Verb), copula(Verb), role(M, Role), Role = (subject; predicate).

% The earlier pronouns that differ from P in kind, as "it" does from "they", or in gender, as "he" does from "she".
unlike(P, Q, kind) :- candidate(P, Q), pronoun(Q), Q < P, kind(P, Kind), not kind(Q, Kind).
unlike(P, Q, gender) :- candidate(P, Q), kind(P, person), kind(Q, person), Q < P, only_gender(P, Gender), not gender(Q, Gender).

% Such a pronoun stood for it, or for another mention of its name.
%   "The doctor said he was tired. She left."  counts against the doctor
%> an earlier pronoun of another {Way} stood for '{M}'
feature(P, M, chain_disagrees(Way)) :- unlike(P, Q, Way), antecedent(Q, M), viable(P, M).
%> an earlier pronoun of another {Way} stood for the name '{M}'
feature(P, M, chain_disagrees(Way)) :-
    viable(P, M), name(M, Name), name(Other, Name), Other != M, candidate(P, Other),
    antecedent(Q, Other), unlike(P, Q, Way).

% It is a pronoun whose links lead to no noun phrase.
%> the links of '{M}' lead to no noun phrase
feature(P, M, dangling(Kind)) :- viable(P, M), pronoun(M), kind(P, Kind), nameless(M).
nameless(M) :- entity(M, nameless(_)).
