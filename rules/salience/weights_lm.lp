% What each feature is worth beside a language model, and what that model's heads are worth, as learned for the language.

#include "language/salience/weights_lm.lp".
