% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 991 pronouns in 46 documents, with a penalty of 4.
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), -11;
    utterances_back(person), -32).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 57;
    sentences_back(1), 33;
    sentences_back(2), 5).

% How many mentions away it is.
learned_weight(mentions_away, -42).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(object,subject), 86;
    role(possessor,subject), 86;
    role(subject,subject), 55;
    role(subject,object), 38;
    role(object,object), 35;
    role(possessor,possessor), 27;
    role(subject,indirect_object), 27;
    role(subject,possessor), 18;
    role(possessor,appositive), 15;
    role(subject,conjunct), 1;
    role(possessor,adverbial), -3;
    role(possessor,object), -3;
    role(possessor,predicate), -5;
    role(object,conjunct), -7;
    role(subject,predicate), -7;
    role(object,other), -13;
    role(subject,other), -16;
    role(object,adverbial), -17;
    role(subject,adverbial), -19;
    role(object,possessor), -20;
    role(subject,appositive), -24;
    role(possessor,conjunct), -26;
    role(object,oblique), -27;
    role(object,appositive), -28;
    role(possessor,oblique), -32;
    role(object,predicate), -35;
    role(possessor,other), -46;
    role(subject,oblique), -55).

% It is inside another noun phrase.
learned_weight(
    embedded(possessor), 24;
    embedded(complement), -5;
    embedded(of_phrase), -20;
    embedded(modifier), -21;
    embedded(conjunct), -32;
    embedded(appositive), -34).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 47;
    early(2), 36;
    early(3), 17).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 170;
    phrase_type(they,pronoun), 113;
    phrase_type(person,name), 39;
    phrase_type(they,coordination), 29;
    phrase_type(they,other), 23;
    phrase_type(person,other), 17;
    phrase_type(they,numeral), -7;
    phrase_type(person,demonstrative), -10;
    phrase_type(person,numeral), -19;
    phrase_type(they,name), -33).

% Its determiner.
learned_weight(
    determined(person,demonstrative), 47;
    determined(they,definite), 25;
    determined(they,demonstrative), 9;
    determined(person,possessive), -15;
    determined(person,quantifier), -20;
    determined(person,indefinite), -33;
    determined(person,definite), -34;
    determined(they,quantifier), -38;
    determined(they,possessive), -42;
    determined(they,indefinite), -44).

% A clause describes it.
learned_weight(described, 18).

% How long it is.
learned_weight(length, 10).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, 1).

% That place, for each use of the pronoun.
learned_weight(
    placed(object,in_its_clause), 80;
    placed(possessor,around), 49;
    placed(subject,aside), 27;
    placed(possessor,above), 23;
    placed(subject,around), 23;
    placed(object,aside), 22;
    placed(possessor,in_its_clause), 15;
    placed(object,above), 12;
    placed(subject,above), 6;
    placed(possessor,aside), -3;
    placed(subject,in_its_clause), -18;
    placed(object,around), -30;
    placed(possessor,after), -38;
    placed(subject,after), -52;
    placed(object,after), -94).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 56;
    subject_placed(after), -4;
    subject_placed(above), -11;
    subject_placed(aside), -17;
    subject_placed(around), -21).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 14;
    one_verb(subject), -2;
    one_verb(object), -49).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 30).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 2;
    awaited_subject(they), -6).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -9).

% Two clauses have the same verb.
learned_weight(same_verb, 50).

% The same word comes before both.
learned_weight(same_word_before, 47).

% Both possess the same noun.
learned_weight(same_possession, 23).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(person,person), 57;
    sort(they,person), 7;
    sort(they,time), 4;
    sort(person,time), -87).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,person), 64;
    name_of(person,unknown), 10;
    name_of(they,location), -17;
    name_of(person,location), -34;
    name_of(they,unknown), -38).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(person), -22;
    open_gender(thing), -40).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(person), -20;
    either_number(they), -57).

% "They" would stand for a singular.
learned_weight(singular_they(name), -34).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 16).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 0).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(person), 21;
    repeated(they), 17).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(predicate), -20;
    copular(subject), -34).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), 8;
    quoting(mention), -76;
    quoting(pronoun), -134).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -46).

% It is what a question was about.
learned_weight(in_question(person), -32).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -16).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,possessor), 25;
    unlinked(person,oblique), 21;
    unlinked(person,object), 13;
    unlinked(they,oblique), 9;
    unlinked(person,subject), 2;
    unlinked(they,indirect_object), -15;
    unlinked(they,subject), -18;
    unlinked(they,possessor), -38;
    unlinked(person,indirect_object), -41;
    unlinked(they,object), -48).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(subject,person), 59;
    known_as(indirect_object,person), 46;
    known_as(object,person), 30;
    known_as(indirect_object,group), 23;
    known_as(oblique,person), 18;
    known_as(subject,group), 4;
    known_as(indirect_object,time), 1;
    known_as(oblique,time), -4;
    known_as(possessor,person), -4;
    known_as(object,location), -6;
    known_as(possessor,group), -7;
    known_as(possessor,location), -9;
    known_as(object,time), -19;
    known_as(object,group), -21;
    known_as(possessor,time), -21;
    known_as(subject,location), -30;
    known_as(subject,time), -40).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(object), -30;
    mere_thing(oblique), -41;
    mere_thing(subject), -47;
    mere_thing(indirect_object), -54;
    mere_thing(possessor), -79).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -77).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 55;
    nearest_subject(subject), 17;
    nearest_subject(object), -40).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 48;
    described_around(subject), 24;
    described_around(indirect_object), 19;
    described_around(object), 8).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(subject), 58;
    main_subject(indirect_object), 46;
    main_subject(possessor), 36;
    main_subject(oblique), 24;
    main_subject(object), 1).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(subject,subject), 47;
    pronoun_as(subject,object), 46;
    pronoun_as(indirect_object,subject), 36;
    pronoun_as(subject,indirect_object), 29;
    pronoun_as(possessor,possessor), 27;
    pronoun_as(possessor,object), 20;
    pronoun_as(subject,possessor), 18;
    pronoun_as(object,subject), 13;
    pronoun_as(indirect_object,possessor), -1;
    pronoun_as(object,possessor), -24;
    pronoun_as(possessor,subject), -36).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 77;
    same_utterance(indirect_object), 73;
    same_utterance(object), 45;
    same_utterance(subject), 36;
    same_utterance(oblique), -35).

% It has the pronoun's own role.
learned_weight(same_role, 90).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 12).

% It is a pronoun that shows no gender, and stands for a phrase of the other one.
learned_weight(stands_for_other_gender, -33).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, 0).
