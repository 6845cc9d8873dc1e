% Signs that a name or description brings a new entity, or stands for none.

#include "chains/terms.lp".

maybe_new(P, Own) :- option(P, none), full_phrase(P), shape(P, Own).

% What being new is worth to begin with, for each shape and role.
%> '{P}' has the shape {Own}, and is {role_in_words Role}
feature(P, none, new_entity(Own, Role)) :- maybe_new(P, Own), role(P, Role).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
%> the noun of '{P}' is "{Noun}"
feature(P, none, new_noun(Noun)) :- maybe_new(P, Own), Own != name, word(P, Noun).

% Its first word.
%> '{P}' opens with "{Word}"
feature(P, none, new_opening(Word)) :- maybe_new(P, Own), Own != name, first_word(P, Word).

% The word before it.
%> '{P}' follows "{Word}"
feature(P, none, new_after(Word)) :- maybe_new(P, _), word_before(P, Word).

% Its category.
%> '{P}' is of the category {Category}
feature(P, none, new_sort(Own, Category)) :- maybe_new(P, Own), category(P, Category).

% Something follows its noun.
%> '{P}' goes on after its noun
feature(P, none, new_completed(Own)) :- maybe_new(P, Own), completed(P).

% How often its noun has been used of late.
%> the noun of '{P}' has been used {Times} time(s) before
feature(P, none, used_before(Own), Steps) :- maybe_new(P, Own), noun_uses(P, Times, _), Times > 0, steps(Times, Steps).

% How often it is used again soon, as the noun of a topic is.
%> the noun of '{P}' is used {Times} time(s) later
feature(P, none, used_later(Own), Steps) :- maybe_new(P, Own), noun_uses(P, _, Times), Times > 0, steps(Times, Steps).

% The word after it.
%> '{P}' comes before "{Word}"
feature(P, none, new_before(Word)) :- maybe_new(P, _), word_after(P, Word).

% Each of its modifiers: "the same boat", "the next day".
%> '{P}' has "{Word}"
feature(P, none, new_modifier(Word)) :- maybe_new(P, Own), Own != name, modifier_word(P, Word).

% Its verb, as in "have" and "there is".
%> '{P}' is the {Role} of "{Verb}"
feature(P, none, new_with(Role, Verb)) :- maybe_new(P, _), role(P, Role), Role = (subject; object), verb_lemma(P, Verb).

% How it hangs from another noun phrase.
%> '{P}' is inside another noun phrase
feature(P, none, new_inside(Own, How)) :- maybe_new(P, Own), attachment(P, How).
