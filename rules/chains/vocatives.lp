% Vocatives, which say who "you" is.

#include "chains/terms.lp".

% A person's name that is set off from its clause, with no part in it, says who is spoken to.
%   "Ida, can you row?"   "Thank you, Tom."
vocative(M) :- role(M, vocative).
vocative(M) :- personal(M), word_before(M, Word), greeting_word(Word).
vocative(M) :- personal(M), set_off(M), role(M, (adverbial; other)).
vocative(M) :- personal(M), set_off(M), appositive_to(M, Host), not animacy(Host, human).
vocative(M) :- personal(M), appositive_to(M, Host), shape(Host, you).
vocative(M) :- personal(M), word_after(M, ","), place(M, 1), utterance(M, U), utterance(M + 1, U), shape(M + 1, you).
personal(M) :- type(M, name), animacy(M, human), not role(M, compound).
set_off(M) :- personal(M), word_after(M, ","), place(M, 1).
set_off(M) :- personal(M), word_before(M, ","), word_after(M, (","; "?"; "!"; ".")).

addresses(P, M) :- seeking(P), shape(P, you), utterance(P, U), utterance(M, U), vocative(M).
offered(P, M) :- addresses(P, M).
offered(P, M) :- seeking(P), shape(P, you), utterance(P, U), Back = 1..2, utterance(M, U - Back), vocative(M).

% It is a vocative in the pronoun's own sentence.
%> '{M}' is who is spoken to
feature(P, M, spoken_to) :- addresses(P, M), viable(P, M).

% It is a vocative in a sentence just before.
%> '{M}' was spoken to by the {Who} speaker
feature(P, M, spoken_to_before(Who)) :- said_by(P, M, Who), shape(P, you), vocative(M), not addresses(P, M).
