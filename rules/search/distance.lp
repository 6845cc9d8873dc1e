% Nearer utterances first.

% The pronoun's own utterance is searched first, then each earlier one in turn.
criterion(distance, 80).
%> '{M}' is {Back} utterance(s) back
%>> '{M}' is in a nearer utterance than ... '{M}'
cost(P, M, distance, Back) :- costed(P, M), utterance(P, Here), utterance(M, There), Back = Here - There.
