% Which mentions stand for the same entity.
%
% In:  name(M, Name)   antecedent(P, M)
% Out: entity(M, E)

% Repeated names are one entity.
own_entity(M, Name) :- name(M, Name).

% So is each speaker's "I", each speaker's "we", and the "you" that each addresses.
own_entity(M, (Speaker, Person, Number)) :-
    type(M, pronoun), person(M, Person), Person != third, utterance(M, U), speaker(U, Speaker),
    number(M, Number), (Person, Number) != (second, plural).

% Any other full noun phrase brings an entity of its own.
entity(M, E) :- own_entity(M, E).
entity(M, M) :- utterance(M, _), not pronoun(M), not own_entity(M, _).

% A pronoun stands for whatever its antecedent does. With none, it starts an entity.
entity(P, E) :- seeking(P), antecedent(P, M), entity(M, E).
entity(P, P) :- stranded(P).
entity(P, P) :- skipped(P).
