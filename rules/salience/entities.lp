% Entities: what the text has already done with the thing that a mention stands for.

#include "salience/terms.lp".

% How often its name or noun has headed a phrase before.
%> '{M}' has been mentioned {Times} time(s) before
feature(P, M, repeated(Kind), Steps) :- viable(P, M), kind(P, Kind), earlier_mentions(M, Times), steps(Times, Steps).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
%> '{M}' is the {Role} of "be"
feature(P, M, copular(Role)) :- viable(P, M), verb_lemma(M, "be"), role(M, Role), Role = (subject; predicate).

% The pronouns before P that are linked to M, or to another mention of its name.
taken_up(P, M, Q) :- viable(P, M), antecedent(Q, M), Q < P.
taken_up(P, M, Q) :- viable(P, M), name(M, Name), name(Other, Name), candidate(P, Other), antecedent(Q, Other), Q < P.
like(P, Q) :- taken_up(P, _, Q), kind(P, Kind), kind(Q, Kind), gender(P, Gender), gender(Q, Gender).

% An earlier pronoun of another gender or number stood for it.
%   "Kim said he was tired. She left."  counts against Kim
%> an earlier pronoun unlike '{P}' stood for '{M}'
feature(P, M, chain_disagrees) :- taken_up(P, M, Q), not like(P, Q).

% It is a pronoun whose links lead to no noun phrase.
%> the links of '{M}' lead to no noun phrase
feature(P, M, dangling(Kind)) :- viable(P, M), pronoun(M), kind(P, Kind), nameless(M).
nameless(M) :- entity(M, nameless(_)).
