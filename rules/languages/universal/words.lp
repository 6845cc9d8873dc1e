% What kind of phrase a word W heads. Each word is decided by itself.
%
% Out: word_type(W, Type)   word_determiner(W, Kind)   word_category(W, Category)

% The facts of a word. Forms and lemmas are in lower case, and the rest is as the treebank writes it.
#defined word_form/2.          % (W, "elle")
#defined word_lemma/2.
#defined word_upos/2.          % (W, "PRON")
#defined word_feat/3.          % (W, "Gender", "Fem"), once for each value
#defined word_relation/2.      % (W, "nsubj"), without its subtype; a conjunct has that of the first
#defined word_subtype/2.       % (W, "pass")
#defined word_is_conjunct/1.
#defined word_is_zero/1.       % it is an empty node
#defined governor_upos/2.      % of the word that it depends on
#defined governor_lemma/2.
#defined governor_feat/3.
#defined auxiliary_feat/3.     % for an empty node, of the auxiliaries and copula of the word that it depends on
#defined has_dependent/3.      % (W, "flat", "PROPN"): a dependent's relation and tag
#defined adposition_lemma/2.   % (W, "de")
#defined adposition_feat/3.
#defined determiner_form/2.
#defined determiner_feat/3.
#defined given_name_gender/2.  % (W, f), if its first proper noun is in the table of given names

% Yours, in place of what it would be: set_type(W, quantifier) :- word_lemma(W, "chacun").
% With the type `none`, a phrase is no mention.
#defined set_type/2.

% Of several clues to the type, the one with the lowest rank decides.
word_type(W, Type) :- type_clue(W, Rank, Type), Type != none, Rank <= Other : type_clue(W, Other, _).
type_clue(W, 0, Type) :- set_type(W, Type).

% Part of another word or name is no mention.
type_clue(W, 10, none) :- word_relation(W, ("fixed"; "flat"; "goeswith"; "reparandum")).

% Nor is a relative pronoun: its noun is the mention.
type_clue(W, 20, none) :- word_upos(W, ("PRON"; "DET")), word_feat(W, "PronType", "Rel"), not personal(W).

% Nor is a reflexive that only marks its verb.
%   "Se venden casas."
type_clue(W, 20, none) :- reflexive_form(W), word_relation(W, ("expl"; "compound")).

type_clue(W, 30, pronoun) :- personal(W).
type_clue(W, 40, expletive) :- word_relation(W, "expl").
type_clue(W, 50, demonstrative) :- word_feat(W, "PronType", "Dem").
type_clue(W, 55, quantifier) :- word_feat(W, "PronType", ("Ind"; "Tot"; "Neg")).

% A noun before a name is its title.
%   "le docteur Berg"
type_clue(W, 60, name) :- word_upos(W, "PROPN").
type_clue(W, 60, name) :- word_upos(W, "NOUN"), has_dependent(W, "flat", "PROPN").
type_clue(W, 70, common) :- word_upos(W, "NOUN").
type_clue(W, 70, numeral) :- word_upos(W, "NUM").
type_clue(W, 90, other) :- word_upos(W, _).

% The same for its determiner, which may be a word, an ending, or part of an adposition such as "du".
word_determiner(W, Kind) :- determiner_clue(W, Rank, Kind), Rank <= Other : determiner_clue(W, Other, _).
determiner_clue(W, 10, possessive) :- determiner_feat(W, "Poss", "Yes").
determiner_clue(W, 20, demonstrative) :- determiner_feat(W, "PronType", "Dem").
determiner_clue(W, 30, definite) :- determiner_feat(W, "Definite", "Def").
determiner_clue(W, 40, indefinite) :- determiner_feat(W, "Definite", "Ind").
determiner_clue(W, 50, quantifier) :- has_dependent(W, "det", _).
determiner_clue(W, 60, definite) :- adposition_feat(W, "Definite", "Def").
determiner_clue(W, 60, definite) :- word_upos(W, "NOUN"), word_feat(W, "Definite", "Def").

% A language may say what sort of thing a noun means: word_category(W, person) :- word_lemma(W, "femme").
#defined word_category/2.
