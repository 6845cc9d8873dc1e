% Which words are pronouns to resolve.
%
% Out: word_to_resolve(Word, Type), for each mention with that head word and type
%      type_to_resolve(Type), for every mention of that type

#defined listed_word/4.    % (Word, Type, Person, Usage): a form in paradigms.tsv
#defined left_to_algorithm/1.
#defined never_resolve/1.  % yours: never_resolve("it").

% The standard third-person pronouns. "I" and "you" are the speaker and the hearer, and "one" is anyone.
word_to_resolve(Word, pronoun) :- listed_word(Word, pronoun, third, standard), not never_resolve(Word), not left_to_algorithm(Word).
