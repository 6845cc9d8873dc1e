% Agreement. A mention has one fact for each value that it may have: "the doctor" is
% both m and f. It is rejected only when it shares no value with the pronoun.

% A pronoun and its antecedent agree in gender.
%   "Ida met Tom. She waved."  rejects Tom
%> '{M}' is {gender M}; '{P}' is {gender P}
reject(P, M, gender) :- candidate(P, M), not gender(M, Gender) : gender(P, Gender).

% A pronoun and its antecedent agree in number.
%   "The gulls circled the boat. It rocked."  rejects the gulls
%> '{M}' is {number M}; '{P}' is {number P}
reject(P, M, number) :- candidate(P, M), not number(M, Number) : number(P, Number).

% A third-person pronoun does not stand for the speaker or the hearer.
%   "I met Ida. She waved."  rejects I
%> '{M}' is {person M} person; '{P}' is third person
reject(P, M, person) :- candidate(P, M), not person(M, third).
