% Kinds of referent: how well a mention suits the pronoun, where agreement leaves it open.

#include "salience/terms.lp".

% Its category, such as a person, a place, a time or an artifact.
%> the noun of '{M}' is classed under {Category}
feature(P, M, sort(Kind, Category)) :-
    viable(P, M), kind(P, Kind), category(M, Category), not type(M, name), not machine_for(Kind, M).

% A noun for a person or a machine, such as "printer", is the machine when it is "it".
%> '{M}' may be a machine
feature(P, M, sort(it, artifact)) :- viable(P, M), kind(P, it), machine_for(it, M).
machine_for(it, M) :- category(M, person), type(M, common), animacy(M, inanimate).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
%> the noun of '{M}' is "{Noun}"
feature(P, M, it_for(Noun)) :- viable(P, M), kind(P, it), word(M, Noun), not type(M, name), not type(M, pronoun).

% The category of a name: a person, a place or a group.
%> the name '{M}' is classed under {Category}
feature(P, M, name_of(Kind, Category)) :- viable(P, M), kind(P, Kind), category(M, Category), type(M, name).

% Its gender is open, so that it fits only by default.
%> '{M}' may be {gender M}
feature(P, M, open_gender(Kind)) :-
    viable(P, M), kind(P, Kind), Kind != they, gender(M, m), gender(M, f), not surname(M).
%> '{M}' may be a thing
feature(P, M, open_gender(thing)) :- viable(P, M), kind(P, person), gender(M, n), not category(M, person).

% It is a person's name that does not tell their gender, such as a surname.
%> '{M}' names a person, and does not tell their gender
feature(P, M, bare_name(Kind)) :- viable(P, M), kind(P, Kind), surname(M).
surname(M) :- type(M, name), category(M, person), gender(M, m), gender(M, f).

% It may be singular or plural, as a collective noun or "someone" may.
%> '{M}' may be singular or plural
feature(P, M, either_number(Kind)) :- viable(P, M), kind(P, Kind), number(M, singular), number(M, plural).

% "They" may also be a person who is not named, an organization, or a place that is named.
% It is never one thing, be that a printer or a parcel.
may_pass_for(M, plural) :- category(M, person), not type(M, name), gender(M, m), gender(M, f), not animacy(M, inanimate).
may_pass_for(M, plural) :- type(M, quantifier), gender(M, m), gender(M, f).
may_pass_for(M, plural) :- collective(M).
may_pass_for(M, plural) :- type(M, name), category(M, (group; location; unknown)).

% "They" would stand for a singular.
%   "Ask a pilot, and they will tell you."
%> '{M}' is singular
feature(P, M, singular_they(Type)) :- viable(P, M), kind(P, they), not number(M, plural), type(M, Type).
