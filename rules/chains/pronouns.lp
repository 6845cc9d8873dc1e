% The first pass of `--scope pronouns`. It runs before the algorithm, whichever that is, and weighs
% features as `salience` does: for "I", "you" and "we", and for "this" and "that".

#include "search/weighing.lp".
#include "chains/reach.lp".
#include "chains/participants.lp".
#include "chains/demonstratives.lp".
#include "language/chains/presets.lp".
#include "chains/weights.lp".

#const utterance_unit = sentence. [override]
#const clause_mentions = yes. [override]
#const reluctance = 80. [override]
