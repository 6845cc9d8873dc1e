% What each feature of the first pass is worth, as learned on a corpus of the language.

#include "language/chains/weights.lp".
