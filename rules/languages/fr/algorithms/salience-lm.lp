% With these, confidence matches how often cross-validated links are right in Democrat's dev split.
#const confidence_slope = 71. [override]
#const confidence_shift = 39. [override]
