% The default. Each candidate that the filters allow, and "no antecedent", earns points for its
% features, and the most points win. The language's salience/weights.lp says what each is worth.

#include "filters/standard.lp".
#include "search/weighing.lp".
#include "salience/reach.lp".

#include "salience/recency.lp".
#include "salience/prominence.lp".
#include "salience/placement.lp".
#include "salience/parallelism.lp".
#include "salience/kinds.lp".
#include "salience/people.lp".
#include "salience/entities.lp".
#include "salience/speech.lp".
#include "salience/no_antecedent.lp".
#include "salience/presets.lp".
#include "salience/weights.lp".
#include "language/algorithms/salience.lp".

% A full noun phrase later in the utterance is a candidate too.
looks_ahead.
