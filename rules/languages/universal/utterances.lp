% Which clauses are adverbial, for rules that make utterances of them.

#include "languages/common/utterances.lp".

% Those whose relation is advcl have this tag.
seems_adverbial(C) :- clause_tag(C, "ADV").
