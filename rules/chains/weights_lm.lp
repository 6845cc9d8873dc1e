% The first pass's weights beside a language model, and those of the model's heads, as learned for the language.

#include "language/chains/weights_lm.lp".
