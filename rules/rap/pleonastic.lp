% RAP's patterns for a pronoun that refers to nothing. Lappin and Leass's are wholly about English, so each language has its own.

#include "filters/non_referring.lp".
#include "language/rap/pleonastic.lp".
