% The baseline: take the latest earlier mention that the filters allow.

#include "filters/standard.lp".
#include "search/distance.lp".

% The fewer mentions back, the better.
criterion(recency, 50).
%> '{M}' is {Back} mention(s) back
%>> '{M}' is more recent than ... '{M}'
cost(P, M, recency, Back) :- costed(P, M), Back = |P - M|.
