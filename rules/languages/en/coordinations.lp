% How a coordination X agrees. Its parts are its conjuncts.
%
% Out: coordination_takes(X, Feature), with every value that a conjunct may have
%      coordination_has(X, Feature, Value)

% It may have any gender and animacy that a conjunct may have.
coordination_takes(X, (gender; animacy)) :- construction_of(X, coordination).

% It is plural, but may be singular too if it offers a choice.
%   "Ida or Nora"  is she or they
coordination_has(X, number, plural) :- construction_of(X, coordination).
coordination_has(X, number, singular) :- phrase_word(X, ("or"; "nor")).

% First person comes before second, and second before third, as their names do in the alphabet.
%   "you and I"  is we
coordination_has(X, person, Person) :- part_person(X, Person), Person <= Other : part_person(X, Other).
