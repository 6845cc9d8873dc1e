% The parameters of `salience-lm` that were chosen on English.

% The model is a better judge of whom a text is about.
#const name_points = 0. [override]

% With these, confidence matches how often links are right in GUM's train split.
#const confidence_slope = 93. [override]
#const confidence_shift = 54. [override]
#const chain_doubt = 41. [override]
