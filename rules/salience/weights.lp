% What each feature is worth, as learned on a corpus of the language.

#include "language/salience/weights.lp".
