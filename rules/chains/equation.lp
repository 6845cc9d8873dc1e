% Appositives and predicates, which say what something is.
%   "Ida, the pilot, waved."   "Ida is the pilot."

#include "chains/terms.lp".
#include "chains/glosses.lp".

set_beside(P, M) :- apposed_to(P, M).
set_beside(P, M) :- predicated_of(P, M).
apposed_to(P, M) :- seeking(P), full_phrase(P), appositive_to(P, M).
predicated_of(P, M) :- seeking(P), full_phrase(P), role(P, predicate), subject_beside(P, M).
subject_beside(P, M) :-
    role(P, (predicate; oblique; object)), parent(P, Clause), parent(M, Clause), role(M, subject), M < P,
    not type(M, expletive).

% Each conjunct of a predicate is one too.
%   "Ida is a pilot and a poet."
predicated_of(P, M) :-
    seeking(P), full_phrase(P), conjunct_in(P, Whole), role(Whole, predicate), subject_beside(Whole, M).
offered(P, M) :- set_beside(P, M).

% These may be one thing though their words differ, so the filters on wording let them be.
is_glossed(P, M) :- set_beside(P, M).
is_glossed(P, M) :- glosses(P, M, _), type(P, name).
is_glossed(P, M) :- glosses(P, M, "(").
is_glossed(P, M) :- echo(P, M, initials).

% What something is said not to be, it is not.
%   "Tom is not the pilot."
%> '{M}' is said not to be '{P}'
reject(P, M, denied) :- predicated_of(P, M), word_before(P, Word), negation(Word).
%> '{M}' is said not to be '{P}'
reject(P, M, denied) :- predicated_of(P, M), first_word(P, Word), negation(Word).

% Two things may each be said to be "a pilot".
%> '{P}' only says what its own subject is
reject(P, M, said_of_another) :-
    candidate(P, M), predicated_of(P, _), not predicated_of(P, M), determiner(P, indefinite).
%> '{P}' and '{M}' are said of different subjects
reject(P, M, said_of_another) :- candidate(P, M), predicated_of(P, _), role(M, predicate), type(P, common).

% A place after a place only says where it lies.
%   "Bergen, Norway"
%> '{P}' is where '{M}' lies
reject(P, M, where_it_lies) :-
    candidate(P, M), appositive_to(P, M), word_before(P, ","), place_name(P), type(M, name), category(M, location).

% A verb's subject and its object are two things.
%   "The boat towed the boat."
%> '{M}' and '{P}' are the subject and the object of one verb
reject(P, M, subject_and_object) :-
    candidate(P, M), full_phrase(P), role(P, (object; indirect_object)), role(M, subject), parent(P, Clause),
    not not parent(M, Clause), not is_glossed(P, M), not glosses(P, M, _).

% It is the phrase that an appositive hangs from.
%> '{P}' is in apposition to '{M}'
feature(P, M, apposition(Own, Other)) :- appositive_to(P, M), viable(P, M), shape(P, Own), shape(M, Other).

% The categories of the two.
%> '{P}' is a {Own}, in apposition to a {Other}
feature(P, M, apposed_sorts(Own, Other)) :- appositive_to(P, M), viable(P, M), category(P, Own), category(M, Other).

% The mark between them.
%> '{P}' follows "{Mark}"
feature(P, M, apposed_after(Mark)) :- appositive_to(P, M), viable(P, M), word_before(P, Mark).

% It is the subject of which the phrase is predicated.
%> '{M}' is said to be '{P}'
feature(P, M, predication(Own)) :- predicated_of(P, M), viable(P, M), shape(P, Own).

% What that subject is.
%> '{M}' has the shape {Other}, and is said to be '{P}'
feature(P, M, predicated(Other)) :- predicated_of(P, M), viable(P, M), shape(M, Other).

% The word before the predicate, such as "as" or "also".
%> '{P}' follows "{Word}"
feature(P, M, predicate_after(Word)) :- predicated_of(P, M), viable(P, M), word_before(P, Word).

% The clause is not asserted: it has "would" or its like, or no tense.
%> it is only supposed that '{M}' is '{P}'
feature(P, M, supposed) :-
    predicated_of(P, M), viable(P, M), parent(P, Clause), not tense(Clause, past), not tense(Clause, present).

% The predicate's category.
%> '{P}' is a {Category}
feature(P, M, predicate_sort(Category)) :- predicated_of(P, M), viable(P, M), category(P, Category).

% The predicate is a conjunct.
%> '{P}' is a conjunct
feature(P, M, predicate_conjunct) :- predicated_of(P, M), viable(P, M), conjunct_in(P, _).

% The predicate's noun.
%> the noun of '{P}' is "{Noun}"
feature(P, M, predicate_noun(Noun)) :- predicated_of(P, M), viable(P, M), word(P, Noun).

% The subject's first word, since "no" and "some" pick out no one thing.
%> '{M}' opens with "{Word}"
feature(P, M, subject_opening(Word)) :- predicated_of(P, M), viable(P, M), first_word(M, Word).

%%%% Equations that hold besides any antecedent

% An "it" may stand in for a clause that follows. This gives way if the algorithm finds it an antecedent.
%   "It is hard to row all night."
equated(P, M) :-
    pronoun(P), not settled(P), shape(P, it), role(P, subject), parent(P, Clause), ends_in(Clause, _),
    parent(Below, Clause), not role(Below, adverbial), parent(M, Below), type(M, clause), M > P,
    judging(Clause), not off(predication).
judging(Clause) :- predicate(Clause, _).
judging(Clause) :- role(Said, predicate), parent(Said, Clause).

% A name that goes back to an earlier use still says who its host or subject is.
%   "Ida Berg came aboard. Our pilot was Ida Berg."
equated(P, M) :-
    set_beside(P, M), reject(P, M, known_name), resolved(P), not ruled_out(P, M), not off(apposition),
    not off(predication).
ruled_out(P, M) :- set_beside(P, M), reject(P, M, Reason), Reason != known_name, not off(Reason).

% Whoever gives their name bears it.
%   "My name is Ida."
equated(P, Owner) :-
    predicated_of(P, M), type(P, name), resolved(P), not ruled_out(P, M), word(M, Noun), word_for_name(Noun),
    possessor_in(Owner, M).

% A subject may be said to be what a clause says.
%   "The plan was to row all night."
equated(P, M) :-
    seeking(P), type(P, common), role(P, subject), verb_lemma(P, Lemma), copula(Lemma), parent(P, Clause),
    not predicate(Clause, _), main_verb(Clause, Verb), form_of_be(Verb), parent(Below, Clause),
    not role(Below, adverbial), opener(Below, Word, _), opens_complement(Word),
    parent(M, Below), type(M, clause), M > P, not role(Said, predicate) : parent(Said, Clause), not clause(Said);
    not off(predication).
opens_complement(Word) :- infinitive_marker(Word).
opens_complement(Word) :- complementizer(Word).
