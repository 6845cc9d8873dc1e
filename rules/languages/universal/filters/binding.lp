% A reflexive possessive is bound from outside the noun phrase that it stands in.
%   "Иван взял свою книгу."
binding_domain(P, Node) :- reflexive(P), role(P, possessor), path(P, Node, 1, _).
