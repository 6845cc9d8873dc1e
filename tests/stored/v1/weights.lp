% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 8 pronouns in 1 documents, with a penalty of 0.5.
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(it), 13;
    utterances_back(they), -6;
    utterances_back(person), -23).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(1), 40;
    sentences_back(2), -3).

% How many mentions away it is.
learned_weight(mentions_away, 38).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(reflexive,subject), 17;
    role(possessor,object), 13;
    role(subject,object), 11;
    role(subject,subject), 8;
    role(possessor,subject), 6;
    role(subject,oblique), 5;
    role(object,subject), 4;
    role(object,object), -4;
    role(possessor,adverbial), -11;
    role(subject,conjunct), -13).

% It is inside another noun phrase.
learned_weight(embedded(conjunct), -13).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 37;
    early(1), 26;
    early(3), -8).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 17;
    phrase_type(they,coordination), 9;
    phrase_type(person,name), -4).

% Its determiner.
learned_weight(
    determined(person,indefinite), 15;
    determined(it,definite), 13;
    determined(person,possessive), 5;
    determined(it,quantifier), -11).

% How long it is.
learned_weight(length, 88).

% That place, for each use of the pronoun.
learned_weight(
    placed(reflexive,in_its_clause), 17;
    placed(possessor,in_its_clause), 6;
    placed(possessor,after), -11).

% A subject in that place.
learned_weight(subject_placed(in_its_clause), 23).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(reflexive), 17;
    one_verb(possessor), -6).

% Their clauses have the same tense.
learned_weight(same_tense, 44).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(person,person), 20;
    sort(it,artifact), 13;
    sort(they,artifact), -8;
    sort(it,time), -11).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("lighthouse"), 13;
    it_for("morning"), -11).

% The category of a name: a person, a place or a group.
learned_weight(name_of(person,person), -4).

% Its gender is open, so that it fits only by default.
learned_weight(open_gender(person), 15).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(it,possessor), -1;
    unlinked(they,indirect_object), -1;
    unlinked(they,subject), -1;
    unlinked(person,possessor), -6;
    unlinked(person,subject), -10;
    unlinked(person,object), -17;
    unlinked(reflexive), -17).
