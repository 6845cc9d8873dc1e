% A phrase's grammatical role, and how it hangs from a noun phrase, by its relation.
%
% Out: word_role(W, Role)   word_attachment(W, How)

% Yours, in place of what they would be: set_role(W, indirect_object) :- word_feat(W, "Case", "Dat").
#defined set_role/2.
#defined set_attachment/2.

% Of several clues, the one with the lowest rank decides.
word_role(W, Role) :- role_clue(W, Rank, Role), Rank <= Other : role_clue(W, Other, _).
role_clue(W, 0, Role) :- set_role(W, Role).

% A possessor is a possessive, or a genitive under a noun.
possessor_word(W) :- possessive_word(W), word_relation(W, ("det"; "nmod"; "amod")).
possessor_word(W) :- word_subtype(W, "poss").
possessor_word(W) :- word_relation(W, "nmod"), word_feat(W, "Case", "Gen"), not adposition_lemma(W, _).
possessor_word(W) :- word_is_zero(W), word_relation(W, ("nmod"; "det")).
role_clue(W, 10, possessor) :- possessor_word(W).

% An oblique with no adposition is an adverbial, unless it is an argument of its verb.
%   "Sie hilft ihm."   "Il pleut ce matin."
role_clue(W, 20, indirect_object) :- word_relation(W, "obl"), word_subtype(W, "arg"), not adposition_lemma(W, _).
role_clue(W, 25, oblique) :- word_relation(W, ("obl"; "nmod"; "iobj")), adposition_lemma(W, _).
role_clue(W, 25, oblique) :- word_relation(W, "obl"), word_upos(W, "PRON").
role_clue(W, 30, Role) :- word_relation(W, Relation), relation_role(Relation, Role).
relation_role(
    ("nsubj"; "csubj"; "expl"), subject;  "obj", object;  "iobj", indirect_object;  ("obl"; "advcl"), adverbial;
    "appos", appositive;  "vocative", vocative
).
role_clue(W, 30, predicate) :- word_relation(W, "xcomp"), word_upos(W, ("NOUN"; "PROPN"; "PRON")).

word_attachment(W, How) :- attachment_clue(W, Rank, How), Rank <= Other : attachment_clue(W, Other, _).
attachment_clue(W, 0, How) :- set_attachment(W, How).
attachment_clue(W, 10, possessor) :- possessor_word(W).
attachment_clue(W, 20, relative) :- word_subtype(W, "relcl").
attachment_clue(W, 20, appositive) :- word_relation(W, "appos").
attachment_clue(W, 30, complement) :- word_relation(W, ("compound"; "ccomp"; "xcomp")).
