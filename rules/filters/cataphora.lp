% Antecedents that follow their pronoun. An algorithm that has them says "looks_ahead."

#defined looks_ahead/0.

% The antecedent must already be known: an earlier mention or, where the algorithm
% looks ahead, a later full noun phrase.
%> '{M}' comes after '{P}'
reject(P, M, cataphora) :- ahead(P, M), not looks_ahead.
%> '{M}' is a pronoun that is resolved only after '{P}'
reject(P, M, cataphora) :- ahead(P, M), pronoun(M), looks_ahead.
