% Lappin and Leass's Resolution of Anaphora Procedure (1994): of the entities that the
% filters allow, take the most salient, and of equally salient ones the nearest.

#include "filters/standard.lp".
#include "rap/domains.lp".
#include "rap/pleonastic.lp".
#include "rap/weights.lp".
#include "rap/rapstat.lp".

% RAP goes by whole sentences.
#const utterance_unit = sentence.

% Salience depends on earlier links, which are cheapest to reckon with once they are settled.
#const block_divisor = 12.

% An antecedent may follow its pronoun, at a price.
looks_ahead.

% Salience decides within the window. Only if nothing there fits are older sentences tried, the latest first.
criterion(distance, 80).
%> '{M}' is {Back} sentence(s) back, where no salience is left
cost(P, M, distance, Back) :-
    costed(P, M), utterance(P, Here), utterance(M, There), Back = Here - There, Back > salience_window.
