% The parameters of `salience` that were chosen on English.

% With these, confidence matches how often links are right in GUM's train split.
#const confidence_slope = 91. [override]
#const confidence_shift = 48. [override]
#const chain_doubt = 55. [override]
