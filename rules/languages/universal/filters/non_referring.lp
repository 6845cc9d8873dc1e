% Pronouns that the treebank takes for expletives.

%> the treebank marks '{P}' as an expletive
skip(P, non_referring) :- pronoun(P), deprel(P, Relation), expletive_relation(Relation).
expletive_relation("expl"; "expl:subj"; "expl:impers"; "expl:comp").
