% Loaded to solve a long document a block at a time. None of this changes a link.
%
% In:  _horizon(P, U)   the earliest utterance that P's block lets it search

% If a search goes further, the block is solved again with more context.
_ran_out(P) :- reach(P, U), _horizon(P, First), U < First.

% If any reading of an utterance would, let that come to light.
#minimize { -1@101 - 110 * Opening, context, P : together(P, _, Opening), _ran_out(P) }.

% What the next block is told, besides the links.
_pronoun_entity(P, Entity) :- seeking(P), entity(P, Entity).
