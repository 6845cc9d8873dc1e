% Signs that a name or description brings a new entity, or stands for none.

#include "chains/terms.lp".

maybe_new(P, Own) :- option(P, none), full_phrase(P), shape(P, Own).

% What being new is worth to begin with, for each shape and role.
%> '{P}' is {Own}, and {Role}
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

% How often its noun or name has been mentioned.
%> the noun of '{P}' has been mentioned {Times} time(s) before
feature(P, none, new_again(Own), Steps) :- maybe_new(P, Own), earlier_mentions(P, Times), steps(Times, Steps).
