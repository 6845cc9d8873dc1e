% `salience`, with a language model as one more witness. The model's points are added to those of the
% other features, so every filter, pin and higher criterion still has the last word.

#include "algorithms/salience.lp".

#include "salience/model.lp".
#include "salience/doubts.lp".
#include "language/salience/clauses.lp".
#include "salience/weights_lm.lp".
#include "language/algorithms/salience-lm.lp".
