% Nouns and names.

% A phrase with "de" completes its noun, as one with "of" does.
%   "le père de son ami"  rejects the father
set_attachment(W, of_phrase) :- word_relation(W, "nmod"), adposition_lemma(W, "de"), not possessor_word(W).
