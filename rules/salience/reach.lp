% How far a pronoun looks. It always weighs the last few utterances, and goes on while nothing is a sure match.

#include "salience/terms.lp".

% How many utterances back every pronoun looks.
#const wide_reach = 3. [override]

% How many utterances back "he", "she" and "they" go in search of a sure match.
% One of: a number.
#const far_reach = 15.

% "The doctor" may be "she", but only "Ida" or "her" surely is. "Someone" may be "they", but "the gulls" surely are.
surely(M, m) :- gender(M, m), not gender(M, f).
surely(M, f) :- gender(M, f), not gender(M, m).
surely(M, plural) :- number(M, plural), not number(M, singular), person(M, third).
offers(U, Value) :- surely(M, Value), utterance(M, U).
asks_for(P, Value) :- seeking(P), surely(P, Value).

wanting(P, U) :- asks_for(P, Value), utterance(P, U), not surely(M, Value) : behind(P, M).
wanting(P, U) :- still_wanting(P, U + 1), reach(P, U), asks_for(P, Value), not offers(U, Value).
gives_up(P, Here - far_reach) :- asks_for(P, _), utterance(P, Here).
still_wanting(P, U) :- wanting(P, U), not gives_up(P, U), not last_stop(P, U).
reach(P, U - 1) :- still_wanting(P, U).

% How many mentions of any one utterance a pronoun weighs on each side of it, besides the subjects.
% One of: a number.
#const crowd_reach = 80.

% In an utterance of hundreds of phrases, such as a long list, only the nearest are weighed.
%> '{M}' is behind a crowd of nearer mentions in its utterance
reject(P, M, crowded_out) :-
    candidate(P, M), M + crowd_reach < P, utterance(M, U), utterance(M + crowd_reach, U), not role(M, subject).
%> '{M}' is behind a crowd of nearer mentions in its utterance
reject(P, M, crowded_out) :- ahead(P, M), M > P + crowd_reach, not role(M, subject).
