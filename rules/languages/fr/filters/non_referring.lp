% Impersonal "il".

impersonal_form(P) :- pronoun(P), word(P, ("il"; "-il"; "-t-il")).

%   "Il faut attendre."   "Il pleut."
%> '{P}' is the empty subject of "{Verb}"
skip(P, non_referring) :- impersonal_form(P), verb_lemma(P, Verb), impersonal_verb(Verb).
impersonal_verb("falloir"; "pleuvoir"; "neiger"; "grêler"; "bruiner").
