% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 3,068 pronouns in 97 documents. They are Democrat's dev split (Landragin 2016, as prepared by Bruno
% Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated by the people
% whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), 15;
    utterances_back(it), -25;
    utterances_back(they), -26;
    utterances_back(any), -36).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 42;
    sentences_back(1), -7;
    sentences_back(2), -30).

% How many mentions away it is.
learned_weight(mentions_away, -34).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(any,subject), 51;
    role(subject,possessor), 38;
    role(possessor,subject), 36;
    role(object,object), 29;
    role(possessor,appositive), 28;
    role(any,possessor), 25;
    role(subject,subject), 24;
    role(subject,indirect_object), 23;
    role(possessor,indirect_object), 18;
    role(possessor,possessor), 15;
    role(any,vocative), 13;
    role(subject,object), 13;
    role(object,predicate), 7;
    role(object,subject), 1;
    role(possessor,oblique), 1;
    role(any,indirect_object), -5;
    role(possessor,adverbial), -6;
    role(any,object), -8;
    role(reflexive,object), -8;
    role(reflexive,subject), -11;
    role(subject,predicate), -11;
    role(subject,appositive), -13;
    role(object,other), -18;
    role(possessor,other), -20;
    role(object,adverbial), -21;
    role(subject,conjunct), -22;
    role(any,appositive), -25;
    role(object,possessor), -26;
    role(object,conjunct), -27;
    role(possessor,predicate), -31;
    role(subject,other), -31;
    role(any,predicate), -35;
    role(subject,adverbial), -36;
    role(object,appositive), -40;
    role(object,indirect_object), -42;
    role(possessor,object), -42;
    role(subject,oblique), -46;
    role(any,adverbial), -49;
    role(any,conjunct), -50;
    role(any,oblique), -53;
    role(any,other), -68).

% It is inside another noun phrase.
learned_weight(
    embedded(possessor), 25;
    embedded(modifier), 8;
    embedded(appositive), -9;
    embedded(complement), -16;
    embedded(conjunct), -50).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 33;
    early(1), 26;
    early(3), 25).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(any,pronoun), 122;
    phrase_type(it,pronoun), 49;
    phrase_type(person,pronoun), 44;
    phrase_type(they,pronoun), 29;
    phrase_type(it,other), 20;
    phrase_type(it,demonstrative), 18;
    phrase_type(person,name), 17;
    phrase_type(they,numeral), 15;
    phrase_type(they,other), 14;
    phrase_type(they,demonstrative), 10;
    phrase_type(any,numeral), 7;
    phrase_type(it,numeral), 2;
    phrase_type(any,other), -4;
    phrase_type(they,quantifier), -9;
    phrase_type(it,quantifier), -11;
    phrase_type(person,numeral), -11;
    phrase_type(it,name), -13;
    phrase_type(person,coordination), -20;
    phrase_type(they,coordination), -31;
    phrase_type(any,name), -33;
    phrase_type(they,name), -37;
    phrase_type(person,other), -38;
    phrase_type(person,quantifier), -39;
    phrase_type(any,coordination), -51;
    phrase_type(any,quantifier), -59;
    phrase_type(any,demonstrative), -107;
    phrase_type(person,demonstrative), -135).

% Its determiner.
learned_weight(
    determined(it,indefinite), 57;
    determined(it,demonstrative), 47;
    determined(it,definite), 34;
    determined(any,demonstrative), 25;
    determined(they,definite), 21;
    determined(any,definite), 4;
    determined(any,indefinite), 4;
    determined(person,possessive), 1;
    determined(person,quantifier), -7;
    determined(they,quantifier), -7;
    determined(they,demonstrative), -10;
    determined(person,demonstrative), -12;
    determined(they,indefinite), -12;
    determined(it,quantifier), -14;
    determined(any,possessive), -20;
    determined(they,possessive), -22;
    determined(any,quantifier), -28;
    determined(person,indefinite), -41;
    determined(person,definite), -51).

% A clause describes it.
learned_weight(described, 14).

% How long it is.
learned_weight(length, 14).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, -15).

% That place, for each use of the pronoun.
learned_weight(
    placed(object,in_its_clause), 54;
    placed(possessor,above), 33;
    placed(any,above), 32;
    placed(possessor,around), 30;
    placed(any,in_its_clause), 26;
    placed(object,aside), 25;
    placed(possessor,after), 21;
    placed(reflexive,above), 18;
    placed(any,aside), 15;
    placed(possessor,in_its_clause), 9;
    placed(subject,aside), 2;
    placed(subject,above), -1;
    placed(subject,around), -2;
    placed(possessor,aside), -12;
    placed(reflexive,around), -17;
    placed(subject,in_its_clause), -17;
    placed(object,above), -18;
    placed(reflexive,in_its_clause), -21;
    placed(any,around), -49;
    placed(object,around), -60;
    placed(subject,after), -60;
    placed(object,after), -75;
    placed(any,after), -113).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 56;
    subject_placed(after), -12;
    subject_placed(around), -23;
    subject_placed(aside), -26;
    subject_placed(above), -41).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 41;
    one_verb(object), -25;
    one_verb(subject), -27;
    one_verb(reflexive), -56;
    one_verb(any), -66).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 50).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 31;
    awaited_subject(any), 25).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -6).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -6).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 24).

% Two clauses have the same verb.
learned_weight(same_verb, 58).

% The same word comes before both.
learned_weight(same_word_before, 74).

% Both possess the same noun.
learned_weight(same_possession, 79).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, -4).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("way"), 31;
    it_for("this"), 27;
    it_for("one"), 18;
    it_for("today"), 16;
    it_for("time"), 14;
    it_for("all"), -2;
    it_for("death"), -2;
    it_for("place"), -2;
    it_for("face"), -3;
    it_for("image"), -4;
    it_for("work"), -4;
    it_for("that"), -9;
    it_for("year"), -9;
    it_for("day"), -10;
    it_for("night"), -10;
    it_for("life"), -11;
    it_for("idea"), -14;
    it_for("head"), -30).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 44;
    name_of(any,person), 26;
    name_of(person,person), 8;
    name_of(it,location), 5;
    name_of(they,location), 1;
    name_of(it,unknown), -18;
    name_of(any,unknown), -28;
    name_of(any,location), -31;
    name_of(person,location), -36;
    name_of(they,unknown), -55).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(any), 98;
    open_gender(it), 19;
    open_gender(thing), -4;
    open_gender(person), -9).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 14;
    either_number(person), -79;
    either_number(they), -86;
    either_number(any), -151).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), 9;
    singular_they(name), -80).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 34).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 53).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, -29).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, -4).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(any), 15;
    repeated(person), 9;
    repeated(they), 7;
    repeated(it), -1).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(
    chain_disagrees(gender), -12;
    chain_disagrees(kind), -41).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), 23;
    dangling(it), -1;
    dangling(any), -25;
    dangling(person), -48).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), -31;
    quoting(mention), -70;
    quoting(pronoun), -158).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -82).

% Someone else said it.
learned_weight(other_speaker, 20).

% It is what a question was about.
learned_weight(
    in_question(it), 14;
    in_question(they), -4;
    in_question(any), -22;
    in_question(person), -31).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 22).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 158;
    unlinked(person,subject), 147;
    unlinked(any,other), 115;
    unlinked(person,other), 73;
    unlinked(any,subject), 62;
    unlinked(person,indirect_object), 62;
    unlinked(person,possessor), 27;
    unlinked(they,oblique), 26;
    unlinked(reflexive), 19;
    unlinked(they,possessor), 14;
    unlinked(any,oblique), 13;
    unlinked(any,possessor), 4;
    unlinked(it,oblique), 3;
    unlinked(any,object), -3;
    unlinked(it,object), -9;
    unlinked(it,subject), -13;
    unlinked(person,oblique), -17;
    unlinked(any,conjunct), -24;
    unlinked(it,possessor), -37;
    unlinked(they,indirect_object), -54;
    unlinked(they,subject), -72;
    unlinked(they,object), -151).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(object,person), 30;
    known_as(any,person), 26;
    known_as(indirect_object,person), 17;
    known_as(subject,person), 16;
    known_as(subject,location), 13;
    known_as(reflexive,person), 7;
    known_as(indirect_object,location), -4;
    known_as(oblique,location), -4;
    known_as(oblique,person), -5;
    known_as(object,location), -7;
    known_as(possessor,location), -29;
    known_as(any,location), -31;
    known_as(possessor,person), -39).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 18;
    mere_thing(object), -5;
    mere_thing(oblique), -5;
    mere_thing(possessor), -27;
    mere_thing(reflexive), -27;
    mere_thing(subject), -32;
    mere_thing(any), -79).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -19).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 43;
    nearest_subject(any), 35;
    nearest_subject(subject), 28;
    nearest_subject(reflexive), 15;
    nearest_subject(oblique), -19;
    nearest_subject(object), -31).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 87;
    described_around(any), 86;
    described_around(indirect_object), 16;
    described_around(subject), 8;
    described_around(object), -3;
    described_around(oblique), -25).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(any), 47;
    main_subject(possessor), 37;
    main_subject(indirect_object), 25;
    main_subject(subject), 11;
    main_subject(oblique), 3;
    main_subject(object), -28).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(any,possessor), 69;
    pronoun_as(subject,possessor), 66;
    pronoun_as(any,oblique), 61;
    pronoun_as(subject,oblique), 47;
    pronoun_as(subject,indirect_object), 39;
    pronoun_as(possessor,possessor), 37;
    pronoun_as(possessor,oblique), 31;
    pronoun_as(subject,object), 28;
    pronoun_as(possessor,indirect_object), 18;
    pronoun_as(oblique,subject), 13;
    pronoun_as(indirect_object,subject), 12;
    pronoun_as(object,oblique), 11;
    pronoun_as(reflexive,subject), 10;
    pronoun_as(any,object), 8;
    pronoun_as(oblique,object), 8;
    pronoun_as(any,indirect_object), 7;
    pronoun_as(object,subject), 4;
    pronoun_as(possessor,object), 4;
    pronoun_as(oblique,oblique), 2;
    pronoun_as(object,possessor), -5;
    pronoun_as(indirect_object,possessor), -11;
    pronoun_as(oblique,possessor), -14;
    pronoun_as(indirect_object,indirect_object), -15;
    pronoun_as(indirect_object,oblique), -22;
    pronoun_as(object,indirect_object), -27;
    pronoun_as(indirect_object,object), -35;
    pronoun_as(subject,subject), -36;
    pronoun_as(any,subject), -47;
    pronoun_as(possessor,subject), -49).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 57;
    same_utterance(any), 29;
    same_utterance(indirect_object), 19;
    same_utterance(oblique), -4;
    same_utterance(object), -11;
    same_utterance(subject), -14;
    same_utterance(reflexive), -19).

% It has the pronoun's own role.
learned_weight(same_role, 32).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 254).

% It is a pronoun that shows no gender, and stands for a phrase of the other one.
learned_weight(stands_for_other_gender, -22).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -56).
