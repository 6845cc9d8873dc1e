% LRC-F with pronouns then moved to the front of Cf, in the order they had.

#include "algorithms/lrc-f.lp".

#const pronouns_first = yes. [override]
