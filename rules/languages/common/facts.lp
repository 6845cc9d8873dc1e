% The facts of names and phrases, which the rules of every language read.

% Each value that a name or phrase may have by its own words: lexical_gender(N, f).
#defined lexical_gender/2.
#defined lexical_number/2.
#defined lexical_animacy/2.

% The facts of a phrase X that has parts. Each is decided by itself, the innermost first.
#defined construction_of/2.     % (X, coordination), (X, apposition) or (X, partitive)
#defined phrase_word/2.         % (X, "or"): its head word
#defined phrase_type/2.
#defined phrase_determiner/2.
#defined part_gender/2.         % each value that one of its parts may have
#defined part_number/2.
#defined part_animacy/2.
#defined part_person/2.
#defined last_part_gender/2.
#defined last_part_number/2.
#defined part_is_pronoun/1.
#defined parts_share_number/1.  % each may have just the numbers that X may have

% Yours, in place of what the phrase would have: set_agreement(X, number, singular) :- phrase_word(X, "or").
#defined set_agreement/3.

% The facts of a name N. A Part is first_word, last_word, head_word, whole_name or without_suffix.
#defined name_written/2.        % (N, "ida berg")
#defined name_part/3.           % (N, Part, "berg")
#defined name_title/2.          % (N, "dr"), without its full stop
#defined name_label/2.          % (N, "PERSON"), by spaCy
#defined has_title/1.           % a noun counts too: "actor Ida Berg"
#defined has_several_words/1.   % a suffix such as "Jr." counts
#defined has_company_suffix/1.
#defined has_article/1.         % "the Volga", but not "the late Ida Berg"
#defined has_capital_head/1.    % "NASA"
#defined in_user_lexicon/1.

% What the tables say of it.
#defined opens_with_given_name/1.
#defined opens_with_common_noun/1.
#defined listed_proper_noun/2.  % (N, first_word) or (N, last_word)
#defined listed_thing/1.        % the whole name is a thing's, and no person's
#defined listed_place/1.        % the name that it repeats, or else its own, is a place's
#defined listed_time/1.         % its head word names a time
#defined listed_group/1.        % as a common noun, its head word only ever means a group
#defined listed_site/1.         % or means, above all, a location or a natural object

% It can only be a person.
personal_name(N) :-
    lexical_animacy(N, human), not lexical_animacy(N, animal), not lexical_animacy(N, inanimate).
