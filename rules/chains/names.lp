% Names: their shorter forms, their initials, and the speakers who bear them.
%   "Ida Berg", "Berg"   "the Harbour Rescue Service", "the HRS"

#include "chains/terms.lp".

offered(P, M) :- seeking(P), full_phrase(P), echo(P, M, (name; name_word; initials; voice)).

% Two names that are surely of different genders, or are "Miss" and "Mrs.", are two people.
%   "Mr. Berg", "Mrs. Berg"
%> '{M}' is {gender M}, but '{P}' is {gender P}
reject(P, M, other_bearer) :- candidate(P, M), named_as(P, Own), named_as(M, Other), Own != Other, not echo(P, M, name).
%> '{M}' is "{Other}", but '{P}' is "{Own}"
reject(P, M, other_bearer) :- candidate(P, M), title(P, Own), title(M, Other), other_titles(Own, Other).
named_as(M, m) :- type(M, name), gender(M, m), not gender(M, f), not gender(M, n).
named_as(M, f) :- type(M, name), gender(M, f), not gender(M, m), not gender(M, n).

% A name that has been used before keeps its bearer, or one slip would join two people for the rest of a book.
%> '{P}' has been used before, and '{M}' is not written as it is
reject(P, M, known_name) :- candidate(P, M), written_alike(P, _), not written_alike(P, M).
%> '{P}' repeats another name than '{M}'
reject(P, M, known_name) :- candidate(P, M), one_name(P, _), not one_name(P, M), not written_alike(P, _).
one_name(P, M) :- echo(P, M, _), type(P, name), name(P, Name), not not name(M, Name), candidate(P, M).
written_alike(P, M) :-
    candidate(P, M), title(P, Title), not not title(M, Title), word(P, Word), not not word(M, Word),
    modifier_word(M, Part) : modifier_word(P, Part).
written_alike(P, M) :-
    one_name(P, M), word(P, Word), not not word(M, Word), title(M, Title) : title(P, Title);
    title(P, Other) : title(M, Other).

two_names(P, M) :- viable(P, M), type(P, name), type(M, name).

% The language's rules take the two for one name, in full or in a shorter form.
%> '{P}' repeats the name '{M}'
feature(P, M, same_name(Category)) :- two_names(P, M), name(P, Name), not not name(M, Name), category(P, Category).

% They take them for different names, though the last words are the same.
%   "Ida Berg", "Tom Berg"
%> '{P}' is another name than '{M}'
feature(P, M, namesake(Category)) :-
    two_names(P, M), word(P, Word), not not word(M, Word), name(P, Name), not name(M, Name), category(P, Category).

name_has(M, Word) :- type(M, name), word(M, Word).
name_has(M, Word) :- type(M, name), modifier_word(M, Word).
lengthens(P, M) :- two_names(P, M), name_has(P, Word), not name_has(M, Word).
shortens(P, M) :- two_names(P, M), name_has(M, Word), not name_has(P, Word).
overlap(P, M, shorter) :- shortens(P, M), not lengthens(P, M).
overlap(P, M, longer) :- lengthens(P, M), not shortens(P, M).
overlap(P, M, partly) :- lengthens(P, M), shortens(P, M), echo(P, M, name_word).

% Two names that each have a word that the other lacks have different bearers.
%   "Mr. Berg", "Mr. Holm"   "Ida Berg", "Ida Holm"
%> '{P}' and '{M}' are different names
reject(P, M, other_name) :-
    candidate(P, M), name_has(P, Own), not name_has(M, Own), name_has(M, Other), not name_has(P, Other),
    name(P, Name), not name(M, Name), not is_glossed(P, M).

% One name's words are some of the other's.
%> the words of '{P}' are those of '{M}', but {How}
feature(P, M, name_overlap(How, Category)) :- overlap(P, M, How), category(M, Category).

% The two are names of one category.
%> '{M}' and '{P}' are both names of a {Category}
feature(P, M, names_alike) :- overlap(P, M, _), category(P, Category), not not category(M, Category).

% How many sentences back such a name is.
%> '{M}' is some sentences back
feature(P, M, name_back, Steps) :- overlap(P, M, _), apart(P, M, Steps).

% It is written in capitals, which are the initials of the earlier phrase.
%> '{P}' has the initials of '{M}'
feature(P, M, acronym) :- echo(P, M, initials), viable(P, M).
