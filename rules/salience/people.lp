% People and their names: what a reader knows of them, though the tables leave it open.

#include "salience/terms.lp".
#include "language/salience/people.lp".

% The language's words.
#defined done_by_people/1.  #defined business_noun/1.

% A subject that is called by name is whom the text is about.
%> '{M}' is a subject, and is called by name
feature(P, M, named_subject) :- viable(P, M), kind(P, person), type(M, name), role(M, subject).

% One name alone is enough only for someone who is already in mind.
%> '{M}' is called by one name alone
feature(P, M, one_name) :- viable(P, M), kind(P, person), one_name(M).
one_name(M) :- type(M, name), head(M, Token), span(M, Token, Token + 1).

% A given name may also be a thing's, but seldom is. If it is a place's, it takes a verb that only a person has.
%   "Maria knew that it was late."   "Georgia smiled, and it helped."
%> '{M}' is a given name, and so hardly a thing
feature(P, M, given_name_as_thing) :- viable(P, M), kind(P, it), gendered_person_name(M), not place_name(M).
%> '{M}' goes with "{Verb}", as only a person does
feature(P, M, given_name_as_thing) :-
    viable(P, M), kind(P, it), gendered_person_name(M), role(M, subject), verb_lemma(M, Verb), done_by_people(Verb).
gendered_person_name(M) :-
    type(M, name), category(M, person), not surname(M), not listed_surname(M),
    not determiner(M, _), not apposed_company(M).

% Someone who was just "he" or "she" is not now "it".
%> an earlier pronoun showed what '{M}' is
feature(P, M, changes_nature) :- unlike(P, Q, kind), kind(P, it), kind(Q, person), antecedent(Q, M), viable(P, M).

% A man's name that stands alone, and is often a surname, may be a woman's.
%   "Robinson won her third medal."
%> '{M}' may be a woman's surname
feature(P, M, womans_surname) :- as_womans(P, M).
as_womans(P, M) :- lone_surname(M), viable(P, M), only_gender(P, f), not gender(M, f).
lone_surname(M) :- listed_surname(M), agreement_guessed(M), head(M, Token), span(M, Token, _).
may_pass_for(M, f) :- lone_surname(M).

% That is a last resort.
%> '{M}' may be a woman's surname, but '{Other}' is surely a woman
feature(P, M, surer_woman) :- as_womans(P, M), viable(P, Other), surely(Other, f), not pronoun(Other).

% A name with "a" or "an" is that of a kind of thing.
%   "Berg drives an Alfa Romeo. She drives fast."
%> '{M}' names a kind of thing
feature(P, M, brand) :-
    viable(P, M), kind(P, person), type(M, name), determiner(M, indefinite), gender(M, n).

% An appositive may show that what looked like a surname, or a plural, is one company.
%   "Cotton Mills, a unit of Acme, shut its plant."
apposed_company(Host) :-
    appositive_to(M, Host), type(Host, name), agreement_guessed(Host), type(M, common), singular_noun(M),
    of_business(M).
of_business(M) :- collective(M), not animacy(M, human).
of_business(M) :- word(M, Noun), business_noun(Noun).
may_pass_for(M, singular) :- apposed_company(M).
may_pass_for(M, n) :- apposed_company(M).

% Nobody is their own brother.
%   "Ida spoke, and Tom, her brother, listened."
%> '{P}' is part of what '{M}' is said to be
reject(P, M, i_within_i) :-
    neighbour(P, M), possessor_in(P, Said), appositive_to(Said, M), type(Said, common), not appositive_to(_, Said).

% Nobody is "he" or "she" to themselves.
%> '{M}' is the one who says '{P}'
reject(P, M, own_speaker) :-
    candidate(P, M), speaker_named(M, Speaker), utterance(P, U), speaker(U, Speaker), not quoted(P).

% Nor is someone who is being spoken to.
%   "Hi Ida, the pilot rang. She is late."
%> '{M}' is being spoken to
feature(P, M, addressed) :-
    viable(P, M), spoken_to_by_name(M),
    utterance(M, There), speaker(There, Speaker), utterance(P, Here), speaker(Here, Speaker).
spoken_to_by_name(M) :- type(M, name), word_before(M, Word), greeting_word(Word).
spoken_to_by_name(M) :- speaker_named(M, _), role(M, (vocative; adverbial; appositive; other)).

% An "it" that is said to be someone only asks or tells who that is.
%   "Who rang? Was it the postman?"
%> '{P}' only introduces '{Said}'
skip(P, identifying) :- is_said_to_be(P, Said), human_predicate(Said), not determiner(Said, indefinite).
%> '{P}' only introduces '{Said}'
skip(P, identifying) :- is_said_to_be(P, Said), human_predicate(Said), utterance(P, U), question(U).
is_said_to_be(P, Said) :-
    it_subject(P, Clause), verb_lemma(P, Verb), copula(Verb), parent(Said, Clause), role(Said, predicate).
human_predicate(M) :- role(M, predicate), animacy(M, human), not gender(M, n).
human_predicate(M) :- role(M, predicate), gendered_person_name(M), not place_name(M).
