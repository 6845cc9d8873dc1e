% Where the first pass looks. It searches no utterance whole: the other files say what is `offered`.
%
% Given:  echo(P, M, How)   M is among the latest earlier mentions that are like P in this way, however far back

#include "chains/terms.lp".

#const candidates_from = offers. [override]

#defined offered/2.  #defined looks_around/3.

% Nothing is offered from an earlier segment.
also_reached(P, M) :-
    offered(P, M), M != P, utterance(P, Here), utterance(M, There), segment_start(Here, First), There >= First.

% Its neighbours are only those that it is offered.
neighbour(P, M) :- also_reached(P, M), utterance(P, U), utterance(M, U).

% A phrase that looks around has so many of the mentions before it, within so many sentences.
nearby(P, M) :-
    looks_around(P, Mentions, Sentences), Back = 1..Mentions, M = P - Back,
    utterance(P, Here), utterance(M, There), There <= Here, Here - There <= 3, Here - There <= Sentences.

% A phrase does not stand for one that it is part of, unless it is set beside it or in brackets after it.
%   "the roof of the roof"
%> '{P}' is part of '{M}'
reject(P, M, part_of_it) :-
    candidate(P, M), span(P, Start, End), span(M, From, To), From <= Start, End <= To,
    not is_glossed(P, M), not participant(P).

% Nor for one of its own parts.
%> '{M}' is part of '{P}'
reject(P, M, part_of_it) :-
    candidate(P, M), M < P, span(P, Start, _), span(M, From, _), Start <= From, not appositive_to(P, M).
