% RAP's patterns for an "it" that refers to nothing, with their negated, modal and question forms.

% "It is easy for us to row."  with their negations, comparatives and superlatives
modal_adjective("advisable"; "certain"; "convenient"; "desirable"; "difficult"; "easy"; "economical"; "good";
                "important"; "legal"; "likely"; "necessary"; "possible"; "sufficient"; "useful").
modal_adjective("inadvisable"; "uncertain"; "inconvenient"; "undesirable"; "uneconomical"; "unimportant";
                "illegal"; "unlikely"; "unnecessary"; "impossible"; "insufficient"; "useless").
modal_adjective("easier"; "easiest"; "better"; "best"; "likelier"; "likeliest").

% "It is believed that we are lost."   "It seems that we are lost."
takes_that("anticipated"; "assumed"; "believed"; "expected"; "known"; "recommended"; "thought").
takes_that("seem"; "seems"; "seemed"; "appear"; "appears"; "appeared";
           "mean"; "means"; "meant"; "follow"; "follows"; "followed").

% "We find it useful to row."
makes_or_finds("make"; "makes"; "made"; "making"; "find"; "finds"; "found"; "finding").

% An "it" in one of Lappin and Leass's pleonastic patterns needs no antecedent and is none.
%   "It is certain that we are lost."   "It is easy for us to row."   "The fog makes it difficult to row."
%> '{P}' is in the pattern "it is {Adjective}" before a clause
skip(P, pleonastic) :-
    it_subject(P, Clause), predicate(Clause, Adjective), modal_adjective(Adjective), ends_in(Clause, _).
%   "It is believed that we are lost."   "It means we are lost."
%> '{P}' is in the pattern "it ... {Verb} that"
skip(P, pleonastic) :- it_subject(P, Clause), main_verb(Clause, Verb), takes_that(Verb), ends_in(Clause, that_clause).

%   "We find it useful to row."  where the tree has "it" as an object, or the infinitive outside its small clause
%> '{P}' is in the pattern "{Verb} it {Adjective}" before an infinitive
skip(P, pleonastic) :-
    form(P, it), role(P, object), parent(P, Clause), main_verb(Clause, Verb), makes_or_finds(Verb),
    predicate(Clause, Adjective), modal_adjective(Adjective), ends_in(Clause, infinitive).
%> '{P}' is in the pattern "{Verb} it {Adjective}" before an infinitive
skip(P, pleonastic) :-
    it_subject(P, Small), non_finite(Small), predicate(Small, Adjective), modal_adjective(Adjective),
    parent(Small, Clause), main_verb(Clause, Verb), makes_or_finds(Verb),
    parent(Infinitive, Clause), non_finite(Infinitive), Infinitive > Small.

% The clause that follows "time" or "thanks" may hang from the verb or from the noun.
bare_predicate(P, M, (Clause; M)) :-
    it_subject(P, Clause), parent(M, Clause), role(M, (predicate; object)), not determiner(M, _).
%   "It is time to row."
%> '{P}' is in the pattern "it is time to"
skip(P, pleonastic) :- bare_predicate(P, M, Above), word(M, "time"), parent(Clause, Above), non_finite(Clause).
%   "It is thanks to Ida that we are here."
%> '{P}' is in the pattern "it is thanks to ... that"
skip(P, pleonastic) :- bare_predicate(P, M, Above), word(M, "thanks"), parent(Clause, Above), clause(Clause).
