% An antecedent comes before its pronoun.
reject(P, M, looks_forward) :- candidate(P, M), M > P, not prepended(P).
