% What a language model's heads are worth, and what each feature is worth beside it, as learned for the language.

#include "language/salience/lm_table.lp".
#include "language/salience/weights_lm.lp".
