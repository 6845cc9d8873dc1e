% After these verbs, an infinitive's subject is their object.
%   "Paul la pria de partir."   "Paul les voit partir."
directs(Verb) :- main_verb(Clause, Verb), parent(M, Clause), verb(M, Verb), verb_lemma(M, Lemma), of_directing(Lemma).
of_directing("aider"; "autoriser"; "conseiller"; "contraindre"; "demander"; "dire"; "empêcher"; "encourager"; "entendre";
             "forcer"; "inciter"; "interdire"; "inviter"; "laisser"; "obliger"; "ordonner"; "permettre"; "pousser";
             "prier"; "regarder"; "supplier"; "voir").
