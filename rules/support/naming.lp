% Loaded only to say who the centers are. An entity goes by the first of its mentions that have most merit.

names_entity(M, Entity, 2) :- entity(M, Entity), type(M, name).
names_entity(M, Entity, 1) :- entity(M, Entity), not type(M, name), not type(M, pronoun).
names_entity(M, Entity, 0) :- entity(M, Entity), type(M, pronoun).

% A Cb that is only evoked goes by a phrase for the entity itself.
#defined center/2.  #defined bridge/2.
evoked_center(U, Anchor) :- cb(U, M), center(U, Entity), not entity(M, Entity), bridge(M, Anchor), entity(Anchor, Entity).
