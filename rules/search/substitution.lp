% Putting a candidate's noun in the pronoun's place. A candidate that is itself a pronoun has no noun to put.
%
% Out: substituted(P, M, Relation, Head, N)   the pattern so made was seen N times

substituted(P, M, Relation, Head, N) :-
    costed(P, M), slot(P, Relation, Head), lemma(M, Noun), pattern_count(Relation, Head, Noun, N).
substituted(P, M, Relation, Head, 0) :-
    costed(P, M), slot(P, Relation, Head), lemma(M, Noun), not pattern_count(Relation, Head, Noun, _).
