% The pronouns of French, with what each says of its antecedent.

pronoun_form(("il"; "-il"; "-t-il"), third, m, singular).
pronoun_form(("elle"; "-elle"; "-t-elle"), third, f, singular).
pronoun_form(("ils"; "-ils"; "eux"), third, m, plural).
pronoun_form(("elles"; "-elles"), third, f, plural).

% Clitics. "Lui" is masculine wherever it is no clitic.
pronoun_form(("le"; "-le"), third, m, singular).
pronoun_form(("la"; "-la"), third, f, singular).
pronoun_form(("l'"; "lui"; "-lui"), third, (m; f), singular).
pronoun_form(("les"; "-les"; "leur"; "-leur"), third, (m; f), plural).
set_feature(W, gender, m) :- word_form(W, "lui"), adposition_lemma(W, _).
set_feature(W, gender, m) :- word_form(W, "lui"), word_relation(W, Relation), not of_clitics(Relation).
of_clitics("expl"; "iobj"; "obj"; "obl").

pronoun_form(("je"; "j'"; "-je"; "me"; "m'"; "moi"; "-moi"), first, (m; f), singular).
pronoun_form(("tu"; "-tu"; "te"; "t'"; "toi"; "-toi"), second, (m; f), singular).
pronoun_form(("nous"; "-nous"), first, (m; f), plural).
pronoun_form(("vous"; "-vous"), second, (m; f), any).

% A possessive shows its possessor's number, and never their gender.
%   "Paul a vendu sa voiture."
possessive_form(("son"; "sa"; "ses"), third, (m; f), singular).
possessive_form(("leur"; "leurs"), third, (m; f), plural).
possessive_form(("mon"; "ma"; "mes"), first, (m; f), singular).
possessive_form(("ton"; "ta"; "tes"), second, (m; f), singular).
possessive_form(("notre"; "nos"), first, (m; f), plural).
possessive_form(("votre"; "vos"), second, (m; f), any).

% "Se" only marks its verb, the "-t" of "a-t-il" is a sound, and "y" and "en" stand for a phrase with its preposition.
set_type(W, none) :- word_upos(W, "PRON"), word_form(W, Form), verb_marker(Form).
verb_marker("-t"; "se"; "s'"; "y"; "-y"; "en"; "-en").

% "On" is anyone, or the speaker, and never "il".
set_type(W, quantifier) :- anyone(W).
set_feature(W, person, first) :- anyone(W).
anyone(W) :- word_form(W, ("on"; "-on"; "-t-on"; "l'on"; "soi")).

% "Ce" and "ça" are of no gender, and so are never "il" or "elle".
set_feature(W, gender, n) :-
    word_upos(W, "PRON"), word_form(W, ("ce"; "c'"; "-ce"; "ça"; "cela"; "ceci"; "rien"; "quoi"; "tout")).

% Whatever a parser says of other words, only those of the tables are resolved.
set_type(W, other) :-
    word_upos(W, "PRON"), personal(W), not listed_as(W, _, _, _), not anyone(W),
    not word_form(W, Form) : verb_marker(Form).
