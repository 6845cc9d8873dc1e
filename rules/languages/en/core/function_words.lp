% The function words of English.

% "It rained."   "It cost us a day."   "A gull ate it."
may_be_expletive(P) :- form(P, it).
may_mean_clause(P) :- form(P, it).
neuter_pronoun(P) :- form(P, it).

% By their Penn tags: "which" and the "that" of a relative clause are WDT, and "who" and "what" WP.
wh_pronoun(M) :- tag(M, ("WDT"; "WP")).
relative_pronoun(M) :- tag(M, "WDT").
singular_noun(M) :- tag(M, "NN").

copula("be").
conjunction_word("and"; "or").
infinitive_marker("to").
complementizer("that").
greeting_word("hi"; "hello"; "hey"; "dear"; "thanks"; "sorry"; "bye"; "cheers"; "congratulations").
