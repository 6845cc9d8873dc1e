% French. Its rules add to those of languages/universal, whose words.lp lists the facts that they read.

#include "languages/fr/pronouns.lp".
#include "languages/fr/nouns.lp".
