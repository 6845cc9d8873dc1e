% Selection: whether a corpus has seen the mention's noun in the pronoun's place (Dagan and Itai 1990).
% It gains too little for what it costs, and so is not part of the default. To use it, add it and learn again.

#include "salience/terms.lp".

% How many times more often than chance the corpus has its noun there.
%> as {Relation}, "{Noun}" goes with "{Head}" {N} time(s), {Times} times as often as chance
feature(P, M, attested(Relation), Steps) :- attested(P, M, Relation, Head, Noun, N, Times), steps(Times, Steps).
%> as {Relation}, "{Noun}" goes with "{Head}" {N} time(s), far more often than chance
feature(P, M, attested(Relation), 11) :- attested(P, M, Relation, Head, Noun, N, Times), Times > 63.
attested(P, M, Relation, Head, Noun, N, (N * (All / Slot)) / Own) :-
    viable(P, M), slot(P, Relation, Head), lemma(M, Noun), pattern_count(Relation, Head, Noun, N),
    slot_total(Relation, Head, Slot), noun_total(Relation, Noun, Own), relation_total(Relation, All).
