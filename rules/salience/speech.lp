% Speakers and quotation.

#include "salience/terms.lp".

% A quotation mark, or a pair of them, lies between the two.
%> only '{M}' is in quoted speech
feature(P, M, quoting(mention)) :- viable(P, M), quoted(M), not quoted(P).
%> only '{P}' is in quoted speech
feature(P, M, quoting(pronoun)) :- viable(P, M), quoted(P), not quoted(M).
%> '{M}' and '{P}' are both in quoted speech
feature(P, M, quoting(both)) :- viable(P, M), quoted(P), quoted(M).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
%> '{M}' seems to be the one who says '{P}'
feature(P, M, quoted_speaker) :- viable(P, M), quoted(P), neighbour(P, M), not quoted(M), role(M, subject).

% Someone else said it.
%> '{M}' was said by another speaker
feature(P, M, other_speaker) :-
    viable(P, M), utterance(P, Here), speaker(Here, Speaker), utterance(M, There), not speaker(There, Speaker).

% It is what a question was about.
%> '{M}' is in a question
feature(P, M, in_question(Kind)) :- viable(P, M), kind(P, Kind), utterance(M, U), question(U).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
%> the subject of the clause of '{M}' is the speaker or the hearer
feature(P, M, beside_speaker) :-
    viable(P, M), clause_of(M, Clause), parent(Subject, Clause), role(Subject, subject), not person(Subject, third).
