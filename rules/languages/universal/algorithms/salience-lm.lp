% With these, confidence matches how often cross-validated links are right in Democrat's dev split, which is French.
#const confidence_slope = 70. [override]
#const confidence_shift = 71. [override]

% The model can tell when there is no antecedent, so that needs less discouraging than it does under `salience`.
#const reluctance = 150. [override]
