% Weights that the language sets, where its corpus has too few examples to learn them from.

#include "language/salience/presets.lp".
