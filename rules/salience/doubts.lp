% Gender and number that were only guessed. Where the language model favours a mention in spite
% of them, they count against it and do not rule it out. A pronoun, a title and your lexicon are no guesses.

#include "salience/model.lp".
#include "salience/terms.lp".
#include "language/salience/doubts.lp".

% The language's words.
#defined premises/1.

% How many points the language model must give such a mention, beyond those for having no antecedent.
#const doubt_margin = 100.

doubtful(P, M) :-
    favoured(P, M), agreement_guessed(M), utterance(P, Here), utterance(M, There), Here - There <= 2,
    lm_fit(P, M, Points), lm_none(P, None), Points >= None + doubt_margin.
other_number(P, M) :- doubtful(P, M), only_number(P, Number), not number(M, Number), not may_pass_for(M, Number).
other_gender(P, M) :- doubtful(P, M), only_gender(P, Gender), not gender(M, Gender), not may_pass_for(M, Gender).

% A collective may be "they", and so may one of a kind, unless it is a thing.
%   "The orchestra tuned up. They were late."
agreement_waived(P, M, number) :- other_number(P, M), not other_gender(P, M), not kind(P, person), not one_thing(M).
one_thing(M) :- type(M, common), animacy(M, inanimate), not number(M, plural), not collective(M), not staffed(M).
staffed(M) :- word(M, Noun), premises(Noun).

% A word for a thing may be used of a person, and the other way round unless it is a word for a man or a woman.
%   "The Hawk lost his title."   "The printer jammed, so we opened it."
mistaken(P, M) :- other_gender(P, M), kind(P, person), not animacy(M, human).
mistaken(P, M) :- other_gender(P, M), kind(P, it), type(M, common), gender(M, m), gender(M, f).

agreement_waived(P, M, gender) :- mistaken(P, M), not other_number(P, M).

% Its number was guessed, and is not the pronoun's.
%> '{M}' seems {number M}, but '{P}' is {number P}
feature(P, M, against_number(Kind, Animacy)) :-
    viable(P, M), only_number(P, Number), not number(M, Number), not may_pass_for(M, Number),
    kind(P, Kind), animacy(M, Animacy).

% Its gender was guessed, and is not the pronoun's.
%> '{M}' seems {gender M}, but '{P}' is {gender P}
feature(P, M, against_gender(Kind, Type)) :-
    viable(P, M), only_gender(P, Gender), not gender(M, Gender), not may_pass_for(M, Gender), kind(P, Kind), type(M, Type).
