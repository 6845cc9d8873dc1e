% A long document is solved a block at a time, with some earlier utterances as context.
% If a search could run past them, the block is solved again with more.

#defined first_in_view/1.

needs_more_context :- reach(_, U), first_in_view(First), U <= First.

% What the next block is told, besides the links.
pronoun_entity(P, Entity) :- pronoun(P), not settled(P), entity(P, Entity).
