% A description that has another noun than its antecedent.
%   "Zorbex reported a loss. The company will cut jobs."

#include "chains/terms.lp".

describing(P) :-
    seeking(P), type(P, common), determiner(P, (definite; demonstrative)), not completed(P), not role(P, predicate).

% It may be one of the latest names of its category, or of none that is known.
offered(P, M) :-
    describing(P), echo(P, M, category), category(P, (person; group; location; artifact; communication; object)).

% With "this" or "that" it may be any phrase or clause just before it, and with "the" one of its category.
looks_around(P, 12, 2) :- describing(P).
offered(P, M) :- describing(P), determiner(P, demonstrative), nearby(P, M), not role(M, compound), not participant(M).
offered(P, M) :-
    describing(P), nearby(P, M), category(P, Category), not not category(M, Category), not role(M, compound).

% A name that may be anything may be a company.
offered(P, M) :- describing(P), nearby(P, M), may_be_group(M), head_lemma(P, Noun), stands_for_name(Noun, group).
may_be_group(M) :- type(M, name), agreement_guessed(M), gender(M, m), gender(M, f), gender(M, n), not role(M, compound).

% A plural description does not stand for one name.
%> '{M}' is one, and '{P}' several
reject(P, M, one_for_many) :-
    candidate(P, M), describing(P), not number(P, singular), type(M, name), number(M, singular), not echo(P, M, noun),
    not is_glossed(P, M).

% A man is not "the woman".
%> '{M}' is {gender M}, but '{P}' is {gender P}
reject(P, M, other_sex) :-
    candidate(P, M), describing(P), gender(P, Gender), Gender != n, not gender(M, Gender), gender(M, Other),
    Other != n, not gender(P, Other).

redescribes(P, M, Own) :-
    viable(P, M), describing(P), shape(P, Own), head_lemma(P, Noun), not head_lemma(M, Noun), not set_beside(P, M).

% The shapes of the two.
%> '{M}' has the shape {Other}, and has another noun than '{P}'
feature(P, M, other_noun(Own, Other)) :- redescribes(P, M, Own), shape(M, Other).

% The two are of one category.
%> '{M}' and '{P}' are both of the category {Category}
feature(P, M, same_sort(Category)) :- redescribes(P, M, _), category(P, Category), not not category(M, Category).

% It is a name, and the noun is one that stands for names of its category.
%> "{Noun}" is said of the name of a {Category}
feature(P, M, noun_for_name(Category)) :-
    redescribes(P, M, _), type(M, name), head_lemma(P, Noun), stands_for_name(Noun, Category),
    not not category(M, Category).
%> "{Noun}" is said of the name of a group, which '{M}' may be
feature(P, M, noun_for_name(group)) :-
    redescribes(P, M, _), may_be_group(M), head_lemma(P, Noun), stands_for_name(Noun, group).

% Such a name is a subject.
%> '{M}' is a subject, of which "{Noun}" may be said
feature(P, M, noun_for_subject) :-
    redescribes(P, M, _), type(M, name), role(M, subject), head_lemma(P, Noun), stands_for_name(Noun, group).

% The noun, where it would stand for a name.
%> '{M}' is a name, and the noun of '{P}' is "{Noun}"
feature(P, M, name_as(Noun)) :- redescribes(P, M, _), type(M, name), head_lemma(P, Noun).

% One's noun is a word of the other.
%> '{M}' has the word "{Word}"
feature(P, M, noun_within) :- redescribes(P, M, _), word(P, Word), not not modifier_word(M, Word).

% The noun is one that sums up what was said: "this approach", "that idea".
%> '{M}' is a clause, and '{P}' is of the category {Category}
feature(P, M, sums_up(Category)) :- redescribes(P, M, _), type(M, clause), category(P, Category).

% The description has a modifier that the mention lacks.
%> '{P}' says more than '{M}'
feature(P, M, says_more) :- redescribes(P, M, _), adds(P, M).

% The mention's role.
%> '{M}' is {role_in_words Role}
feature(P, M, described_role(Role)) :- redescribes(P, M, _), role(M, Role).

% It is inside another noun phrase.
%> '{M}' is inside another noun phrase
feature(P, M, described_inside) :- redescribes(P, M, _), attachment(M, _).

% How often its noun has been used of late.
%> '{M}' has been used {Times} time(s) before
feature(P, M, described_often, Steps) :- redescribes(P, M, _), noun_uses(M, Times, _), steps(Times, Steps).

% How many sentences back it is.
%> '{M}' is some sentences back
feature(P, M, described_back(Own), Steps) :- redescribes(P, M, Own), apart(P, M, Steps).

% It is in the same sentence.
%> '{M}' is in the same sentence
feature(P, M, described_here) :- redescribes(P, M, _), apart(P, M, 0).

% How many mentions back it is.
%> '{M}' is {Away} mention(s) back
feature(P, M, described_away, Steps) :- redescribes(P, M, demonstrative), Away = P - M, steps(Away, Steps).
