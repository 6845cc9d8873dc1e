% LRC with each Cf in the order spoken, so that it needs no syntax to rank by.

#include "algorithms/lrc.lp".

#const cf_order = surface. [override]
