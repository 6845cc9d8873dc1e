% Nouns and names.

#include "languages/fr/lexicon.lp".

% What sort of thing a noun means. Of a title, that is what its name means too.
word_category(W, person) :- listed_noun(W, Noun), person_noun(Noun).
word_category(W, group) :- listed_noun(W, Noun), group_noun(Noun).
word_category(W, animal) :- listed_noun(W, Noun), animal_noun(Noun).
word_category(W, time) :- listed_noun(W, Noun), time_noun(Noun).
listed_noun(W, Noun) :- word_upos(W, "NOUN"), word_lemma(W, Noun).

% A title tells the gender of its name, whatever a parser makes of it.
set_feature(W, gender, Gender) :- word_form(W, Title), title_gender(Title, Gender).
title_gender(("m."; "monsieur"), m;  ("mme"; "mlle"; "madame"; "mademoiselle"), f).

% A phrase with "de" completes its noun, as one with "of" does.
%   "le père de son ami"  rejects the father
set_attachment(W, of_phrase) :- word_relation(W, "nmod"), adposition_lemma(W, "de"), not possessor_word(W).

% A coordination with a masculine conjunct is masculine. One of unknown gender may also be neuter.
%   "les filles et les garçons"  is "ils"
set_agreement(X, gender, m) :- construction_of(X, coordination), part_gender(X, m), not part_gender(X, n).
