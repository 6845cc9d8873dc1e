% Gender and number that were only guessed. Where the language model favours a mention in spite
% of them, they count against it and do not rule it out. A pronoun, a title and your lexicon are no guesses.

#include "salience/model.lp".
#include "salience/terms.lp".

doubtful(P, M) :- favoured(P, M), agreement_guessed(M), utterance(P, Here), utterance(M, There), Here - There <= 2.
other_number(P, M) :- doubtful(P, M), only_number(P, Number), not number(M, Number), not may_pass_for(M, Number).
other_gender(P, M) :- doubtful(P, M), only_gender(P, Gender), not gender(M, Gender).

% A collective may be "they", and so may one of a kind.
%   "The orchestra tuned up. They were late."
agreement_waived(P, M, number) :- other_number(P, M), not other_gender(P, M), not kind(P, person).

% A word for a thing may be used of a person, and the other way round.
%   "The Hawk lost his title."   "The printer jammed, so we opened it."
mistaken(P, M, thing) :- other_gender(P, M), kind(P, person), not animacy(M, human).
mistaken(P, M, person) :- other_gender(P, M), kind(P, it), type(M, common).

% A name by itself may be a surname, which tells no gender.
%   "Clark won her third medal."
mistaken(P, M, surname) :-
    other_gender(P, M), kind(P, person), animacy(M, human), listed_surname(M), span(M, Start, End),
    End - Start <= 2, head(M, Start).

agreement_waived(P, M, gender) :- mistaken(P, M, _), not other_number(P, M).

% Its number was guessed, and is not the pronoun's.
%> '{M}' seems {number M}; '{P}' is {number P}
feature(P, M, against_number(Kind, Animacy)) :- viable(P, M), other_number(P, M), kind(P, Kind), animacy(M, Animacy).

% Its gender was guessed, and is not the pronoun's.
%> '{M}' seems {gender M}; '{P}' is {gender P}
feature(P, M, against_gender(Guess, Type)) :- viable(P, M), mistaken(P, M, Guess), type(M, Type).

% And yet there is a name or noun that surely has the pronoun's gender.
%> '{M}' seems {gender M}, and another phrase is surely {gender P}
feature(P, M, needless_doubt) :- viable(P, M), mistaken(P, M, _), has_sure_match(P).
has_sure_match(P) :-
    viable(P, M), only_gender(P, Gender), surely(M, Gender), not pronoun(M).
