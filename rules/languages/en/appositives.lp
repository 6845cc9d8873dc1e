% What a phrase X learns from an appositive, which is its part.
%
% Out: host_has(X, Feature, Value)

% A name or a noun is narrowed to the genders that it shares with an appositive of just its number.
%   "Xqzt, a widow,"  is she
apposed_gender(X, Gender) :-
    phrase_type(X, (name; common)), parts_share_number(X), not part_is_pronoun(X),
    lexical_gender(X, Gender), part_gender(X, Gender).

% That does not make a thing of it.
%   "Xqzt, a delight,"  may still be a person
host_has(X, gender, Gender) :- apposed_gender(X, Gender), apposed_gender(X, Shared), Shared != n.
