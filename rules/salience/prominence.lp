% Prominence: how much a mention stands out in its own utterance.

#include "salience/terms.lp".

% Its grammatical role, for each use of the pronoun.
%> '{M}' is {role_in_words Role}
feature(P, M, role(Use, Role)) :- viable(P, M), use(P, Use), role(M, Role).

% It is inside another noun phrase.
%> '{M}' is inside another noun phrase
feature(P, M, embedded(How)) :- viable(P, M), attachment(M, How).

% It is among the first three mentions of its utterance.
%> '{M}' is the {Place}(th) phrase of its utterance
feature(P, M, early(Place)) :- viable(P, M), place(M, Place), Place <= 3.

% Its form, where it is not a common noun: a pronoun, a name and so on.
%> '{M}' is {type_in_words Type}
feature(P, M, phrase_type(Kind, Type)) :- viable(P, M), kind(P, Kind), type(M, Type), Type != common.

% Its determiner.
%> '{M}' has a {Determiner} determiner
feature(P, M, determined(Kind, Determiner)) :- viable(P, M), kind(P, Kind), determiner(M, Determiner).

% It is a word such as "which" or "what".
%> '{M}' is a question word or a relative pronoun
feature(P, M, wh_word) :- viable(P, M), wh_pronoun(M).

% A clause describes it.
%> a clause describes '{M}'
feature(P, M, described) :- viable(P, M), parent(Clause, M), clause(Clause).

% How long it is.
%> '{M}' has {Words} word(s)
feature(P, M, length, Steps) :- viable(P, M), span(M, Start, End), Words = End - Start, Words > 1, steps(Words, Steps).

% A number or a letter after its noun makes it as definite as a name.
%   "gate 7"   "plan B"
%> '{M}' has a label
feature(P, M, labelled) :- viable(P, M), has_label(M).
has_label(M) :- type(M, common), head(M, Token), span(M, Token, Token + 2), not parent(_, M).
