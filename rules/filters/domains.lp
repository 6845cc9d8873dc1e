% The tree geometry that binding and Hobbs's search share.
%
% In:  parent(Node, Above)     the nearest noun phrase or clause above a node
%      attachment(Node, How)   how a node hangs from the noun phrase above it

% The path from a pronoun to the root. Round 0 is the first node above it, and Below
% is where the path comes from.
path(P, Node, 0, P) :- seeking(P), parent(P, Node).
path(P, Node, Round + 1, Below) :- path(P, Below, Round, Lower), parent(Below, Node).

% Treebanks have no N-bar. We take it to hold the head noun, its possessor, its "of"
% phrase and its complement clause, and leave the rest of the noun phrase outside.
outside_n_bar(Node) :- path(_, _, _, Node), attachment(Node, (modifier; relative; appositive)).

% The subject of a clause on the path. A noun phrase's possessor counts as its subject.
subject_of(Node, M) :- path(_, Node, _, _), parent(M, Node), role(M, (subject; possessor)).
object_of(Node, M) :- path(_, Node, _, _), parent(M, Node), role(M, Role), object_role(Role).
object_role(object; indirect_object).

% Phrases that depend on the pronoun's own verb, and not on one conjoined with it.
same_verb(P, M) :- path(P, Node, 0, Below), parent(M, Node), verb_token(P, Verb), verb_token(M, Verb).
