% Agreement, where a pronoun may show some genders and not others, and sex may differ from gender.

% A pronoun with two genders needs an antecedent with one of them.
%   "sein"  is of a masculine or a neuter
%> '{M}' is {gender M}, but '{P}' is {gender P}
reject(P, M, gender) :-
    candidate(P, M), some_genders(P), not gender(M, Gender) : gender(P, Gender);
    not may_pass_for(M, Gender) : gender(P, Gender).
some_genders(P) :- any_gender(P), Gender = (m; f; n), not gender(P, Gender).

% A pronoun may go by whom a phrase means.
%   "Das Mädchen lachte. Sie war froh."
may_pass_for(M, Gender) :- natural_gender(M, Gender).

% A possessive's gender and number are its possessor's. These are those of the thing possessed.
possessed_gender(M, Gender) :- possessor_in(M, Possessed), type(M, pronoun), gender(Possessed, Gender).
possessed_number(M, Number) :- possessor_in(M, Possessed), type(M, pronoun), number(Possessed, Number).

% A pronoun that shows no gender has that of what it stands for. Where features are weighed, that is one of them.
%   "Paul a vendu sa voiture. Elle était vieille."  rejects "sa"
%> '{M}' stands for '{Meant}', which is {gender Meant}, but '{P}' is {gender P}
reject(P, M, gender) :-
    not priority(salience, _), candidate(P, M), only_gender(P, Gender), gender(M, Gender), leads_to(M, Meant),
    not gender(Meant, Gender), not may_pass_for(Meant, Gender).
leads_to(M, Meant) :- not priority(salience, _), antecedent(M, Meant).
leads_to(M, Meant) :- not priority(salience, _), antecedent(M, Between), antecedent(Between, Meant).
