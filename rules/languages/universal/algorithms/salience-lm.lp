% With these, confidence matches how often cross-validated links are right in Democrat's dev split, which is French.
#const confidence_slope = 71. [override]
#const confidence_shift = 71. [override]
