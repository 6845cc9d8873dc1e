% For algorithms that search Cf lists.

#include "centering/membership.lp".

% A phrase that the parameters keep out of Cf is no antecedent. A reflexive needs its binder all the same.
%> '{M}' is a {Kind}, and those are kept out of Cf
reject(P, M, not_a_center) :- candidate(P, M), barred(M, Kind), not reflexive(P).
