% Which mentions stand for the same entity.
%
% In:  name(M, Name)   antecedent(P, M)   chained_as(M, E), from the first pass of a wider scope
% Out: entity(M, E)

% Repeated names are one entity.
evident_entity(M, Name) :- name(M, Name).

% So is each speaker's "I", each speaker's "we", and the "you" that each addresses.
evident_entity(M, (Speaker, Person, Number)) :-
    type(M, pronoun), person(M, Person), Person != third, utterance(M, U), speaker(U, Speaker),
    number(M, Number), (Person, Number) != (second, plural).

% An appositive and its host are one entity, which goes by the name if either has one.
apposed(Host, M) :- appositive_to(M, Host), number(M, Number), number(Host, Number), not pronoun(Host).
evident_entity(M, Name) :- apposed(Host, M), type(M, common), name(Host, Name).
evident_entity(Host, Name) :- apposed(Host, M), type(Host, common), name(M, Name), not second_name(Host, M).
evident_entity(M, Host) :- apposed(Host, M), type(M, common), not name(Host, _), not named_by_appositive(Host).
named_by_appositive(Host) :- apposed(Host, M), name(M, _).
second_name(Host, M) :- apposed(Host, M), apposed(Host, First), name(First, _), First < M.

% A wider scope has weighed all that for itself.
#defined chained_as/2.  #defined otherwise_resolved/1.
own_entity(M, E) :- chained_as(M, E).
own_entity(M, E) :- evident_entity(M, E), candidates_from = utterances, not chained_as(M, _).
own_entity(M, E) :- evident_entity(M, E), candidates_from = offers, not to_be_resolved(M).

% Any other full noun phrase brings an entity of its own.
entity(M, E) :- own_entity(M, E).
shares_entity(M) :- own_entity(M, E).
entity(M, M) :- utterance(M, U), not to_be_resolved(M), not shares_entity(M).

% A pronoun stands for whatever its antecedent does. With none, it starts an entity that has no name yet.
entity(P, E) :- seeking(P), antecedent(P, M), entity(M, E).
entity(P, nameless(P)) :- seeking(P), stranded(P).
entity(P, nameless(P)) :- seeking(P), declined(P).
entity(P, nameless(P)) :- skipped(P).
