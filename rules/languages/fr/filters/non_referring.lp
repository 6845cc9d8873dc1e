% Impersonal "il".

impersonal_form(P) :- pronoun(P), word(P, ("il"; "-il"; "-t-il")).

%   "Il faut attendre."   "Il pleut."   "Il va falloir partir."
%> '{P}' is the empty subject of "{Verb}"
skip(P, non_referring) :- impersonal_form(P), said_with(P, Verb), impersonal_verb(Verb).
impersonal_verb("falloir"; "pleuvoir"; "neiger"; "grêler"; "bruiner").
said_with(P, Verb) :- impersonal_form(P), verb_lemma(P, Verb).
said_with(P, Verb) :- impersonal_form(P), verb(P, Form), misread_as_noun(Form, Verb).
misread_as_noun("reste", "rester";  "manque", "manquer").
said_with(P, "falloir") :- impersonal_form(P), parent(P, Clause), parent(Below, Clause), main_verb(Below, "falloir").

%   "Il y a du vent."   "Il n'y en a plus."
%> '{P}' is part of "il y a"
skip(P, non_referring) :- impersonal_form(P), verb_lemma(P, "avoir"), parent(P, Clause), function_word(Clause, "y").

%   "Il manque deux pages."   "Il reste du pain."
%> '{P}' only stands in for '{Said}'
skip(P, non_referring) :- said_with(P, Verb), presents(Verb), parent(P, Clause), parent(Said, Clause), Said > P, brought_in(Said).
presents("exister"; "manquer"; "rester"; "suffire").
brought_in(M) :- role(M, object), not determiner(M, definite), not determiner(M, possessive), not type(M, name).
brought_in(M) :- first_word(M, ("du"; "des")).
brought_in(M) :- word_before(M, ("du"; "des")).

%   "Il fait froid."   "Il est tard."   "Il est midi."   "Il vaut mieux partir."
%> '{P}' is part of a set phrase with "{Word}"
skip(P, non_referring) :- impersonal_form(P), verb_lemma(P, Verb), completed_by(P, Word), of_setting(Verb, Word).
of_setting("faire", ("beau"; "bon"; "chaud"; "doux"; "frais"; "froid"; "jour"; "mauvais"; "noir"; "nuit"; "sombre")).
of_setting("valoir", "mieux").
of_setting("être", ("fois"; "heure"; "midi"; "minuit"; "tard"; "temps"; "tôt")).
completed_by(P, Word) :- impersonal_form(P), parent(P, Clause), predicate(Clause, Word).
completed_by(P, Word) :- impersonal_form(P), parent(P, Clause), parent(Said, Clause), head_lemma(Said, Word), not determiner(Said, definite).

%   "Il a été décidé de partir."
%> '{P}' only stands in for what is "{Verb}"
skip(P, non_referring) :-
    impersonal_form(P), verb_lemma(P, Verb), of_ruling(Verb), parent(P, Clause), function_word(Clause, "être"),
    not function_word(Clause, "se"), clause_after(P, _).
of_ruling("admettre"; "conseiller"; "convenir"; "demander"; "décider"; "interdire"; "permettre"; "prévoir"; "recommander"; "établir").

%   "Il s'agit d'un vol."
%> '{P}' is part of "il s'agit"
skip(P, non_referring) :- impersonal_form(P), verb_lemma(P, "agir"), parent(P, Clause), function_word(Clause, "se").

%   "Il semble que tout dort."   "Il suffit de demander."
%> '{P}' only stands in for the clause after "{Verb}"
skip(P, non_referring) :- impersonal_form(P), verb_lemma(P, Verb), defers(Verb, Word), clause_after(P, Word).
defers(("apparaître"; "arriver"; "paraître"; "ressortir"; "résulter"; "sembler"; "suffire"; "importer"), "que").
defers(("arriver"; "convenir"; "importer"; "suffire"; "appartenir"), "de").

%   "Il est clair que tout dort."   "Il est difficile de dormir."
%> '{P}' only stands in for the clause after "{Adjective}"
skip(P, non_referring) :-
    impersonal_form(P), parent(P, Clause), predicate(Clause, Adjective), judgement(Adjective), clause_after(P, _),
    verb_lemma(P, ("être"; "devenir"; "paraître"; "sembler")).
judgement("bon"; "clair"; "dangereux"; "difficile"; "essentiel"; "facile"; "faux"; "fréquent"; "important"; "impossible";
          "indispensable"; "inutile"; "naturel"; "normal"; "nécessaire"; "possible"; "probable"; "préférable"; "rare";
          "souhaitable"; "urgent"; "utile"; "vrai"; "évident").
clause_after(P, Word) :- impersonal_form(P), parent(P, Clause), parent(Later, Clause), function_word(Later, Word), Word = ("que"; "de").

% After its verb, a pronoun is no expletive just for repeating the subject.
%   "Paul viendra-t-il ?"
doubles_subject(P) :- pronoun(P), word(P, Word), inverted(Word).
inverted("-il"; "-elle"; "-ils"; "-elles"; "-t-il"; "-t-elle").

% A bare noun is part of a set phrase, and a time is only a setting. Where features are weighed, these are two of them.
%   "Paul a pris soin du cheval."   "Un jour, Paul le vendit."
%> '{M}' has no article, as in a set phrase
reject(P, M, non_referring) :-
    not priority(salience, _), candidate(P, M), type(M, common), not determiner(M, _), role(M, (object; oblique)),
    not number(M, plural).
%> '{M}' only says when
reject(P, M, non_referring) :- not priority(salience, _), candidate(P, M), category(M, time), role(M, (adverbial; oblique)).
