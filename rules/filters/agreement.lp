% Agreement. A mention has one fact for each value that it may have: "the doctor" is
% both m and f. It is rejected when it lacks the one value that the pronoun has.

#include "language/filters/agreement.lp".

% "They" may be of any gender, and so asks for none.
any_gender(P) :- seeking(P), gender(P, One), gender(P, Other), One < Other.
only_gender(P, Gender) :- seeking(P), gender(P, Gender), not any_gender(P).
any_number(P) :- seeking(P), number(P, singular), number(P, plural).
only_number(P, Number) :- seeking(P), number(P, Number), not any_number(P).

% An algorithm may stretch a mention's agreement, as for singular "they", or waive it for one pronoun.
% Neither may depend on the candidates, which depend on what is rejected.
#defined may_pass_for/2.  #defined agreement_waived/3.

% A pronoun and its antecedent agree in gender.
%   "Ida met Tom. She waved."  rejects Tom
%> '{M}' is {gender M}, but '{P}' is {gender P}
reject(P, M, gender) :-
    candidate(P, M), only_gender(P, Gender), not gender(M, Gender),
    not may_pass_for(M, Gender), not agreement_waived(P, M, gender).

% A pronoun and its antecedent agree in number.
%   "The gulls circled the boat. It rocked."  rejects the gulls
%> '{M}' is {number M}, but '{P}' is {number P}
reject(P, M, number) :-
    candidate(P, M), only_number(P, Number), not number(M, Number),
    not may_pass_for(M, Number), not agreement_waived(P, M, number).

% A third-person pronoun does not stand for the speaker or the hearer.
%   "I met Ida. She waved."  rejects I
%> '{M}' is {person M} person, but '{P}' is third person
reject(P, M, person) :- candidate(P, M), not person(M, third).
