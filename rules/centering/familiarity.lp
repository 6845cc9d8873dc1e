% Information status, read from a phrase's form alone, as in Tetreault's shallow S-list.
% Under a wider scope, the first pass's entities are used too.
%
% Out: status(M, Status)   familiarity(Status, Rank)

#defined chained_as/2.

status(M, evoked)    :- type(M, pronoun).
status(M, brand_new) :- determiner(M, indefinite), not taken_up(M).
status(M, anchored)  :- determiner(M, Kind), Kind != indefinite, not taken_up(M).
status(M, unused)    :- type(M, Type), Type != pronoun, not determiner(M, _), not taken_up(M).

% A name or description is evoked, whatever its form, once its entity has been mentioned.
%   "A ferry came. The ferry was late."
status(M, evoked) :- taken_up(M).
taken_up(M) :- chained_as(M, Entity), brought_in_by(Entity, First), First < M.
brought_in_by(Entity, First) :- chained_entity(Entity), First = #min { M : chained_as(M, Entity) }.
chained_entity(Entity) :- chained_as(_, Entity).

% Evoked and unused entities are both old.
familiarity(evoked, 0;  unused, 0;  anchored, 1;  brand_new, 2).
