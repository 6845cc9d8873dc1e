% Coordinations, and names.

#include "languages/common/facts.lp".
#include "languages/common/short_names.lp".
#include "languages/common/namesakes.lp".

% A coordination is plural. It may have any gender and animacy that a conjunct may have, and has the first of their persons.
coordination_takes(X, (gender; animacy)) :- construction_of(X, coordination).
coordination_has(X, number, plural) :- construction_of(X, coordination).
coordination_has(X, person, Person) :- part_person(X, Person), Person <= Other : part_person(X, Other).

% What sort of thing a name stands for. The clue with the lowest rank decides, and what you set comes first.
#defined set_category/2.
name_category(N, Category) :- category_clue(N, Rank, Category), Rank <= Other : category_clue(N, Other, _).
category_clue(N, 0, Category) :- set_category(N, Category).
category_clue(N, 10, person) :- personal_name(N).
category_clue(N, 40, location) :- listed_place(N).
