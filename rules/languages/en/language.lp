% English: what is decided of a text's phrases before any pronoun is resolved.
%
% These rules run in a stage of their own, over facts of their own, and what they decide
% becomes the facts that the algorithms read: pronoun/1, name/2, gender/2, category/2 and so on.

#include "languages/common/facts.lp".
#include "languages/en/utterances.lp".
#include "languages/en/pronouns.lp".
#include "languages/common/short_names.lp".
#include "languages/common/namesakes.lp".
#include "languages/en/coordinations.lp".
#include "languages/en/appositives.lp".
#include "languages/en/partitives.lp".
#include "languages/en/name_categories.lp".
