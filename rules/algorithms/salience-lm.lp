% `salience`, with a language model as one more witness. The model's points are added to those of the
% other features, so every filter, pin and higher criterion still has the last word.

#include "algorithms/salience.lp".

#include "salience/model.lp".
#include "salience/doubts.lp".
#include "salience/clauses.lp".
#include "salience/weights_lm.lp".

% The model is a better judge of whom a text is about.
#const name_points = 0. [override]

% With these, confidence matches how often links are right in GUM's train split.
#const confidence_slope = 93. [override]
#const confidence_shift = 54. [override]
#const chain_doubt = 41. [override]
