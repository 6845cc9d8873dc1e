% Loaded only for centers from gold coreference, in place of core/entities.lp. No pronoun is resolved.
%
% In:  gold(M, Entity)

#defined gold/2.

settled(P) :- pronoun(P).
entity(M, Entity) :- gold(M, Entity).
entity(M, M) :- utterance(M, _), not gold(M, _).

% A pronoun that the annotators passed over does not refer.
skip(P, non_referring) :- pronoun(P), not gold(P, _).
