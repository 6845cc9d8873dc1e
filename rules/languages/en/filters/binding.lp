% The words that binding asks about.

% Prepositions of place: "Tom looked behind him".
of_place("above"; "around"; "before"; "behind"; "below"; "beneath"; "beside"; "within").

% Of company: "Tom took the key with him".
of_company("with").

% Pronouns in the form of an object. "It" is left out, since it has the same form as a subject.
object_form(him; her; them).

% Possessives that stand alone: "Ida lost hers".
absolute_form(hers; theirs).
