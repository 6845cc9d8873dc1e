% "This" and "that", which may stand for a phrase or for what a clause says.
%   "The pump failed. This cost us a day."

#include "chains/terms.lp".

word_to_resolve(Word, demonstrative) :- listed_word(Word, demonstrative, _, _), not never_resolve(Word).

% Third-person pronouns are left to the algorithm. Here "it" is only asked whether it stands for a clause.
left_to_algorithm(Word) :- listed_word(Word, pronoun, third, _), not clause_pronoun(Word).

% The algorithm has any "it" but that of a verb that is said of events, and not of things.
%   "The pump failed. It happened at night."
%> '{P}' is left to the algorithm
skip(P, no_event) :- pronoun(P), shape(P, it), not of_event(P).
of_event(P) :-
    shape(P, it), role(P, Role), verb_lemma(P, Verb), said_of_events(Role, Verb), parent(P, Clause),
    not ends_in(Clause, _), not after_it(P).
after_it(P) :- shape(P, it), utterance(P, U), Back = 0..1, utterance(M, U - Back), shape(M, it), M < P.

% The "that" of a relative clause points at nothing, though some trees make a noun phrase of it.
%   "the boat that sank"
%> '{P}' only opens a relative clause
skip(P, relative_pronoun) :- pronoun(P), relative_pronoun(P).
%> '{M}' only opens a relative clause
reject(P, M, relative_pronoun) :- candidate(P, M), type(M, demonstrative), relative_pronoun(M).

pointing(P) :- seeking(P), shape(P, (this; these; it)).
looks_around(P, 14, 2) :- pointing(P).
offered(P, M) :-
    pointing(P), nearby(P, M), not participant(M), not role(M, compound), not type(M, expletive), not shape(M, he).

% Any "this" or "that" of the last few sentences is offered too.
offered(P, M) :- pointing(P), utterance(P, U), Back = 0..3, utterance(M, U - Back), shape(M, this), M < P.

% The main clause of the sentence before is offered however long that is.
main_clause(M) :- type(M, clause), parent(M, Clause), not parent(Clause, _).
offered(P, M) :- pointing(P), utterance(P, U), utterance(M, U - 1), main_clause(M).

% "It" is taken here for a clause or not at all.
%> '{M}' is no clause, so it is left to the algorithm
reject(P, M, no_event) :- candidate(P, M), shape(P, it), not type(M, clause).

% "These" stands for several things.
%> '{M}' is singular
reject(P, M, one_of_these) :- candidate(P, M), shape(P, these), not number(M, plural).

% A "this" or "that" that is a subject nearly always stands for something, so it is linked more boldly.
more_reluctance(P, 70) :- pointing(P), shape(P, this), role(P, subject).

% What the mention is.
%> '{M}' has the shape {Other}
feature(P, M, pointed_at(Own, Other)) :- pointing(P), viable(P, M), shape(P, Own), shape(M, Other).

% Its role.
%> '{M}' is {role_in_words Role}
feature(P, M, pointed_role(Role)) :- pointing(P), viable(P, M), role(M, Role).

% Its category.
%> '{M}' is of the category {Category}
feature(P, M, pointed_sort(Category)) :- pointing(P), viable(P, M), category(M, Category).

% It is plural, and "this" or "that" is not.
%> '{M}' is plural
feature(P, M, pointed_plural) :- pointing(P), viable(P, M), shape(P, this), not number(M, singular).

% It is inside another noun phrase.
%> '{M}' is inside another noun phrase
feature(P, M, pointed_inside(How)) :- pointing(P), viable(P, M), attachment(M, How).

% It is the main clause of a sentence so many back.
%> '{M}' is a main clause
feature(P, M, pointed_clause(Steps)) :- pointing(P), main_clause(M), apart(P, M, Steps).

% How many sentences back it is.
%> '{M}' is {Steps} sentence(s) back
feature(P, M, pointed_back(Steps)) :- pointing(P), apart(P, M, Steps).

% How many mentions back it is.
%> '{M}' is {Away} mention(s) back
feature(P, M, pointed_away, Steps) :- pointing(P), viable(P, M), Away = P - M, steps(Away, Steps).

% How a clause is opened, as by "to", "that" or "if".
%> '{M}' opens with "{Word}"
feature(P, M, pointed_opener(Word)) :-
    pointing(P), viable(P, M), type(M, clause), parent(M, Clause), opener(Clause, Word, _).

% The verb of a clause. What follows "think" is meant more often than the thinking.
%> the verb of '{M}' is "{Verb}"
feature(P, M, pointed_verb(Verb)) :- pointing(P), viable(P, M), type(M, clause), word(M, Verb).

% How long it is.
%> '{M}' has {Words} word(s)
feature(P, M, pointed_length, Steps) :-
    pointing(P), viable(P, M), span(M, Start, End), Words = End - Start, steps(Words, Steps).

% It ends just before the demonstrative's clause, with at most a word or a mark between.
%> '{M}' ends just before '{P}'
feature(P, M, pointed_last) :- pointing(P), viable(P, M), span(P, Start, _), span(M, _, End), Start - End <= 2.

% It is the same word.
%> '{M}' is the same word as '{P}'
feature(P, M, pointed_again) :- pointing(P), viable(P, M), word(P, Word), not not word(M, Word).

% The two go with the same verb, in different clauses.
%> '{M}' and '{P}' both go with "{Verb}"
feature(P, M, pointed_alike) :-
    pointing(P), viable(P, M), verb_lemma(P, Verb), not not verb_lemma(M, Verb), parent(P, Clause),
    not parent(M, Clause).

% They belong to one clause.
%> '{M}' and '{P}' are in one clause
feature(P, M, pointed_beside) :- pointing(P), viable(P, M), parent(P, Clause), not not parent(M, Clause).

% What having no antecedent is worth, for each word and role.
%> '{P}' is {role_in_words Role}
feature(P, none, points_nowhere(Word, Role)) :- pointing(P), option(P, none), word(P, Word), role(P, Role).

% Something after it says what it is: "those who row".
%> '{P}' is described
feature(P, none, points_ahead) :- pointing(P), option(P, none), parent(_, P).

% Its verb.
%> '{P}' goes with "{Verb}"
feature(P, none, points_with(Verb)) :- pointing(P), option(P, none), verb_lemma(P, Verb).

% The word before it: "like that".
%> '{P}' follows "{Word}"
feature(P, none, points_after(Word)) :- pointing(P), option(P, none), word_before(P, Word).
