% How a quantifier, a numeral or an amount X agrees. Its part is the phrase after "of".
%
% Out: partitive_takes(X, Feature), with the part's values   amount_word(Word)

% An amount is whatever it is an amount of, though "the number of" is only a number.
%   "a lot of people"  is they
amount_word("all"; "some"; "any"; "most"; "more"; "none"; "half"; "rest"; "lot"; "lots"; "couple"; "bunch"; "plenty";
            "majority"; "percent"; "%"; "number").
mere_number(X) :- phrase_word(X, "number"), phrase_determiner(X, definite).
amount_phrase(X) :- phrase_word(X, Word), amount_word(Word), not mere_number(X).
partitive_takes(X, (gender; number; animacy; person)) :- amount_phrase(X).

% Any other quantifier or numeral stays in the third person, and keeps its number if it singles one out.
%   "two of the sailors"  is they;   "one of the sailors"  is he or she
counting_phrase(X) :- phrase_type(X, (quantifier; numeral)).
partitive_takes(X, (gender; animacy)) :- counting_phrase(X).
partitive_takes(X, number) :- counting_phrase(X), phrase_word(X, Word), not singles_out(Word).
singles_out("one"; "each"; "either"; "neither"; "another").
