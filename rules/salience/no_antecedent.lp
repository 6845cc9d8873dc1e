% No antecedent: signs that a pronoun is empty, generic, or stands for a clause.

#include "salience/terms.lp".
#include "language/salience/no_antecedent.lp".

% The language's words.
#defined ambient/1.  #defined of_ease/1.  #defined of_opinion/1.  #defined of_events/2.  #defined of_duration/1.  #defined locating/1.

% What having none is worth to begin with, for each kind and role of pronoun.
%> '{P}' is {role_in_words Role}
feature(P, none, unlinked(Kind, Role)) :- option(P, none), kind(P, Kind), role(P, Role).
%> '{P}' is a reflexive
feature(P, none, unlinked(reflexive)) :- option(P, none), reflexive(P).

bare_it(P, Use) :- option(P, none), may_be_expletive(P), use(P, Use).

% The verb that "it" goes with.
%   "It takes an hour."   "We made it."
%> '{P}' is the {Use} of "{Verb}"
feature(P, none, it_with_verb(Use, Verb)) :- bare_it(P, Use), verb_lemma(P, Verb).

% Its verb is passive.
%   "It is said that the light never fails."
%> the verb of '{P}' is a participle
feature(P, none, it_with_participle) :- bare_it(P, subject), participle(P).

% The word before it.
%> '{P}' follows "{Word}"
feature(P, none, it_after(Word)) :- bare_it(P, _), word_before(P, Word).

% The adjective that is said of it.
%> '{P}' is said to be "{Adjective}"
feature(P, none, it_is(Adjective)) :- bare_it(P, subject), parent(P, Clause), predicate(Clause, Adjective).

% It is said to be a time of day, or a state of the weather.
%   "It was dark."   "It is 5 a.m."
%> "{Word}" is said of the time or the weather
feature(P, none, it_ambient) :- bare_it(P, subject), parent(P, Clause), predicate(Clause, Word), ambient(Word).
%> "{Word}" is said of the time or the weather
feature(P, none, it_ambient) :- said_of(P, Said), word(Said, Word), ambient(Word).

% The noun phrase that it is said to be.
%   "It was midnight."
%> '{P}' is said to be '{Said}'
feature(P, none, it_is_a(Category)) :- said_of(P, Said), category(Said, Category).
said_of(P, Said) :- bare_it(P, subject), parent(P, Clause), parent(Said, Clause), role(Said, predicate).

% Its verb phrase ends in a clause that it may stand in for.
%   "It is hard to row."
%> the verb phrase of '{P}' holds a {Ending}
feature(P, none, it_before(Ending)) :- bare_it(P, _), clause_of(P, Clause), ends_in(Clause, Ending).

% The same, after an adjective.
%> '{P}' has an adjective, and then a {Ending}
feature(P, none, it_judges(Ending)) :-
    bare_it(P, _), clause_of(P, Clause), ends_in(Clause, Ending), predicate(Clause, _).

% An infinitive after "easy" or its like has no object, so "it" may be that object after all.
%   "I bought a lamp. It is easy to use."
%> the infinitive after '{P}' has no object of its own
feature(P, none, it_fills_gap) :-
    bare_it(P, subject), parent(P, Clause), predicate(Clause, Adjective), of_ease(Adjective),
    parent(Later, Clause), opener(Later, Word, _), infinitive_marker(Word), not parent(_, Later),
    main_verb(Later, Verb), not of_opinion(Verb).

% The word that opens a later clause inside its own.
%> a clause that opens with "{Word}" follows '{P}'
feature(P, none, it_then(Word)) :-
    bare_it(P, _), clause_of(P, Clause), parent(Later, Clause), opener(Later, Word, Token),
    span(P, Own, _), Own < Token.

% Something is in apposition to it, as in "it all".
%> an appositive describes '{P}'
feature(P, none, glossed) :- option(P, none), parent(Other, P), role(Other, appositive).

% Its verb takes an event or what was said, more often than a thing.
%   "It happens."   "I appreciate it."
%> "{Verb}" is seldom said of a thing
feature(P, none, it_for_event) :- bare_it(P, Use), verb_lemma(P, Verb), of_events(Use, Verb), not preposition(P, _).

% It takes time.
%> '{P}' takes '{Time}'
feature(P, none, it_for_event) :-
    bare_it(P, subject), verb_lemma(P, Verb), of_duration(Verb), parent(P, Clause), parent(Time, Clause),
    role(Time, object), category(Time, time).

% It answers, or guesses the answer to, a question about a subject.
%   "What broke the mast? Was it the storm?"
%> '{P}' introduces the answer to a question
feature(P, none, it_for_event) :-
    said_of(P, Said), determiner(Said, definite), utterance(P, U), question(U - 1),
    not role(M, subject) : utterance(M, U - 1).

% It is said to be somewhere, as only a thing can be.
%   "It is behind the shed."
%> '{P}' is said to be {Word} '{Place}'
feature(P, none, it_is_placed) :-
    bare_it(P, subject), verb_lemma(P, Verb), copula(Verb), parent(P, Clause), parent(Place, Clause), P < Place,
    preposition(Place, Word), locating(Word), not category(Place, time), not ends_in(Clause, _), not said_of(P, _).
