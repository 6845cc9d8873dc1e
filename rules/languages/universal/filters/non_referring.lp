% Pronouns that the treebank takes for expletives.

%> the treebank marks '{P}' as an expletive
skip(P, non_referring) :- pronoun(P), deprel(P, Relation), expletive_relation(Relation), not doubles_subject(P).
expletive_relation("expl"; "expl:subj"; "expl:impers"; "expl:comp").

% A language may say that such a pronoun only repeats a subject, which it then stands for.
#defined doubles_subject/1.
