% What an entity is called: its mention with most merit, and of those the first.
%
% Out: name_merit(M, Merit)

#include "chains/names.lp".

% A name is best, and a person's full name best of all. One in a compound, or with "my" or "'s", is a last resort.
name_merit(M, 7) :- seeking(M), type(M, name), plain_name(M), in_full(M).
name_merit(M, 6) :- seeking(M), type(M, name), plain_name(M), not in_full(M).
name_merit(M, 5) :- seeking(M), type(M, name), not plain_name(M).
plain_name(M) :- type(M, name), standing_alone(M), not determiner(M, possessive).
in_full(M) :- named_as(M, _), modifier_word(M, _), not title(M, _), not determiner(M, _).
standing_alone(M) :- full_phrase(M), not role(M, compound), not role(M, possessor).

% Then comes a speaker's label.
name_merit(P, 4) :- speaks_for(P, _).

% Then a description that is no predicate, above all one with an article.
name_merit(M, 3) :- describes(M), has_article_or_parts(M).
name_merit(M, 2) :- describes(M), not has_article_or_parts(M).
describes(M) :- seeking(M), type(M, (common; coordination)), standing_alone(M), not role(M, predicate).
has_article_or_parts(M) :- shape(M, (definite; indefinite; coordination)).
