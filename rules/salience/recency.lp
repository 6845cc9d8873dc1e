% Recency: the further back a mention is, the less likely.

#include "salience/terms.lp".

% How many utterances back it is. People stay in mind longer than things do.
%> '{M}' is {Back} utterance(s) back
feature(P, M, utterances_back(Kind), Steps) :-
    viable(P, M), kind(P, Kind), utterance(P, Here), utterance(M, There),
    Back = Here - There, Back > 0, steps(Back, Steps).
%> '{M}' is very far back
feature(P, M, utterances_back(Kind), 11) :-
    viable(P, M), kind(P, Kind), utterance(P, Here), utterance(M, There), Here - There > 63.

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
%> '{M}' is {Back} sentence(s) back
feature(P, M, sentences_back(Back)) :-
    viable(P, M), utterance(P, Here), utterance(M, There), There < Here,
    sentence(Here, Own), sentence(There, Other), Back = Own - Other, Back < 3.

% How many mentions away it is.
%> '{M}' is {Away} mention(s) away
feature(P, M, mentions_away, Steps) :- viable(P, M), Away = |P - M|, steps(Away, Steps).
%> '{M}' is many mentions away
feature(P, M, mentions_away, 11) :- viable(P, M), P - M > 63.
