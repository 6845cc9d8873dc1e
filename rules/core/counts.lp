% Co-occurrence counts, which any rule may read. They are looked up only if one does.
% Relation is subject_verb, verb_object or adjective_noun; Head and Noun are lemmas in quotes.
%
% Given:  slot(P, Relation, Head)                   the pronoun is the noun of this pattern
%         lemma(M, Noun)                            for a mention headed by a noun or a name
%         pattern_count(Relation, Head, Noun, N)    no atom means never seen
%         slot_total(Relation, Head, N)             the same, over all nouns
%         noun_total(Relation, Noun, N)             over all heads
%         relation_total(Relation, N)               over both

#defined slot/3.  #defined lemma/2.  #defined pattern_count/4.
#defined slot_total/3.  #defined noun_total/3.  #defined relation_total/2.
