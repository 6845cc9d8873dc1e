% Which words are pronouns to resolve.
%
% Out: personal(W)   word_is_resolved(W)   word_is_reflexive(W)

% A language may list its pronouns, with what each says of its antecedent, where FEATS do not tell:
%   pronoun_form("elle", third, f, singular).   possessive_form(("son"; "sa"; "ses"), third, any, singular).
% A form with several rows has all their values.
#defined pronoun_form/4.
#defined possessive_form/4.

% Yours: leave_unresolved(W) :- word_form(W, "man").
#defined leave_unresolved/1.

% A possessive stands with a noun, and the same form may be another pronoun elsewhere.
%   "leur maison", "il leur parle"
possessive_word(W) :- word_feat(W, "Poss", "Yes").
possessive_word(W) :- word_form(W, Form), possessive_form(Form, _, _, _), word_upos(W, "DET").
listed_as(W, Person, Gender, Number) :-
    possessive_word(W), word_form(W, Form), possessive_form(Form, Person, Gender, Number).
listed_as(W, Person, Gender, Number) :-
    word_upos(W, "PRON"), not possessive_word(W), word_form(W, Form), pronoun_form(Form, Person, Gender, Number).

personal(W) :- listed_as(W, _, _, _).
personal(W) :- word_upos(W, ("PRON"; "DET"; "ADJ")), word_feat(W, "PronType", "Prs"), not word_relation(W, "det").
personal(W) :- possessive_word(W), word_feat(W, "PronType", "Prs").

% So is a zero pronoun, unless it stands for people in general, as Czech's #Gen does.
personal(W) :- word_is_zero(W), not word_feat(W, "PronType", "Ind"), not word_feat(W, "PronType", "Rel").

% With no PronType, a pronoun or a possessive is taken to be personal if it shows person or case, or is reflexive.
untyped(W) :- word_upos(W, "PRON"), not word_feat(W, "PronType", _).
personal(W) :- untyped(W), word_feat(W, ("Person"; "Case"; "Reflex"), _).
personal(W) :- possessive_word(W), not word_feat(W, "PronType", _).

reflexive_form(W) :- word_feat(W, "Reflex", "Yes").
word_is_reflexive(W) :- word_type(W, pronoun), reflexive_form(W).

% "I" and "you" are the speaker and the hearer.
word_is_resolved(W) :-
    word_type(W, pronoun), not word_has(W, person, first), not word_has(W, person, second), not leave_unresolved(W).
