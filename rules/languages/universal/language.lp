% Any language, from the tags, features and relations of Universal Dependencies alone.
%
% These rules run in a stage of their own, over facts of their own, and what they decide becomes the facts
% that the algorithms read: pronoun/1, type/2, role/2, gender/2 and so on. A language's folder adds to them.

#include "languages/universal/words.lp".
#include "languages/universal/pronouns.lp".
#include "languages/universal/agreement.lp".
#include "languages/universal/roles.lp".
#include "languages/universal/phrases.lp".
#include "languages/universal/utterances.lp".
