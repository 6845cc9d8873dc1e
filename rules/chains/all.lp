% The first pass of `--scope all`: that of `--scope pronouns`, and names and descriptions too.
% Each takes an earlier mention of its entity as its antecedent, or has none and brings a new entity.

#include "chains/pronouns.lp".
#include "chains/repetition.lp".
#include "chains/names.lp".
#include "chains/equation.lp".
#include "chains/descriptions.lp".
#include "chains/novelty.lp".
#include "chains/naming.lp".

#const compound_mentions = yes. [override]

type_to_resolve(name; common; coordination; numeral; quantifier).
