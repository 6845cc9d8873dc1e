% What each feature is worth, as learned on a corpus of the language.

#include "languages/en/salience/weights.lp".
