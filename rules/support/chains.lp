% Loaded only to write or score chains, once the links are known.
%
% Out: chained(M, Entity)

% A chain is all the mentions of an entity that some pronoun is linked to, in either pass.
chained(M, Entity) :- linked_entity(Entity), entity(M, Entity), not known_by_links(Entity).
linked_entity(Entity) :- antecedent(P, _), entity(P, Entity).
linked_entity(Entity) :- chained_as(M, Entity), name(M, Entity).

% The first pass's own links tell of these.
known_by_links(Entity) :- chained_as(_, Entity), not name(_, Entity).
