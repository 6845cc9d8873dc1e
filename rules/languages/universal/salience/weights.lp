% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 3,068 pronouns in 97 documents. They are Democrat's dev split (Landragin 2016, as prepared by Bruno
% Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated by the people
% whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), 16;
    utterances_back(it), -25;
    utterances_back(they), -26;
    utterances_back(any), -35).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 39;
    sentences_back(1), -8;
    sentences_back(2), -32).

% How many mentions away it is.
learned_weight(mentions_away, -35).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(any,subject), 51;
    role(subject,possessor), 43;
    role(possessor,subject), 39;
    role(possessor,appositive), 29;
    role(any,possessor), 26;
    role(object,object), 26;
    role(subject,subject), 25;
    role(possessor,indirect_object), 19;
    role(subject,object), 15;
    role(any,vocative), 12;
    role(possessor,possessor), 12;
    role(subject,indirect_object), 12;
    role(object,predicate), 7;
    role(object,subject), 2;
    role(possessor,oblique), -2;
    role(possessor,adverbial), -6;
    role(any,object), -8;
    role(reflexive,object), -8;
    role(any,indirect_object), -9;
    role(subject,predicate), -11;
    role(subject,appositive), -13;
    role(reflexive,subject), -16;
    role(object,other), -20;
    role(object,adverbial), -21;
    role(possessor,other), -21;
    role(subject,conjunct), -22;
    role(any,appositive), -25;
    role(subject,other), -26;
    role(object,conjunct), -28;
    role(object,possessor), -29;
    role(possessor,predicate), -31;
    role(any,predicate), -35;
    role(object,indirect_object), -37;
    role(subject,adverbial), -37;
    role(object,appositive), -41;
    role(possessor,object), -41;
    role(subject,oblique), -48;
    role(any,adverbial), -50;
    role(any,conjunct), -50;
    role(any,oblique), -51;
    role(any,other), -67).

% It is inside another noun phrase.
learned_weight(
    embedded(possessor), 26;
    embedded(modifier), 7;
    embedded(appositive), -8;
    embedded(complement), -18;
    embedded(conjunct), -50).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 29;
    early(1), 25;
    early(3), 22).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(any,pronoun), 122;
    phrase_type(it,pronoun), 54;
    phrase_type(person,pronoun), 34;
    phrase_type(they,pronoun), 34;
    phrase_type(it,demonstrative), 18;
    phrase_type(it,other), 18;
    phrase_type(person,name), 17;
    phrase_type(they,numeral), 14;
    phrase_type(they,other), 12;
    phrase_type(they,demonstrative), 11;
    phrase_type(any,numeral), 5;
    phrase_type(it,numeral), 1;
    phrase_type(any,other), -2;
    phrase_type(it,quantifier), -11;
    phrase_type(person,numeral), -11;
    phrase_type(they,quantifier), -11;
    phrase_type(it,name), -14;
    phrase_type(person,coordination), -20;
    phrase_type(they,coordination), -30;
    phrase_type(person,other), -33;
    phrase_type(any,name), -34;
    phrase_type(they,name), -37;
    phrase_type(person,quantifier), -39;
    phrase_type(any,coordination), -50;
    phrase_type(any,quantifier), -60;
    phrase_type(any,demonstrative), -106;
    phrase_type(person,demonstrative), -136).

% Its determiner.
learned_weight(
    determined(it,indefinite), 56;
    determined(it,demonstrative), 46;
    determined(it,definite), 34;
    determined(any,demonstrative), 26;
    determined(they,definite), 21;
    determined(any,definite), 4;
    determined(any,indefinite), 4;
    determined(person,possessive), 1;
    determined(person,quantifier), -8;
    determined(they,quantifier), -8;
    determined(person,demonstrative), -10;
    determined(they,demonstrative), -10;
    determined(they,indefinite), -12;
    determined(it,quantifier), -14;
    determined(any,possessive), -21;
    determined(they,possessive), -22;
    determined(any,quantifier), -31;
    determined(person,indefinite), -40;
    determined(person,definite), -51).

% A clause describes it.
learned_weight(described, 12).

% How long it is.
learned_weight(length, 14).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, 2).

% That place, for each use of the pronoun.
learned_weight(
    placed(object,in_its_clause), 51;
    placed(any,above), 33;
    placed(possessor,above), 33;
    placed(possessor,around), 30;
    placed(any,in_its_clause), 27;
    placed(object,aside), 25;
    placed(possessor,after), 22;
    placed(reflexive,above), 22;
    placed(any,aside), 15;
    placed(possessor,in_its_clause), 11;
    placed(subject,aside), 5;
    placed(subject,around), -4;
    placed(subject,above), -5;
    placed(possessor,aside), -15;
    placed(subject,in_its_clause), -16;
    placed(object,above), -17;
    placed(reflexive,around), -17;
    placed(reflexive,in_its_clause), -19;
    placed(any,around), -50;
    placed(object,around), -60;
    placed(subject,after), -61;
    placed(object,after), -74;
    placed(any,after), -113).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 56;
    subject_placed(after), -12;
    subject_placed(around), -26;
    subject_placed(aside), -27;
    subject_placed(above), -40).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 42;
    one_verb(object), -25;
    one_verb(subject), -34;
    one_verb(reflexive), -52;
    one_verb(any), -68).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 54).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 30;
    awaited_subject(any), 25).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -4).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -6).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 26).

% Two clauses have the same verb.
learned_weight(same_verb, 57).

% The same word comes before both.
learned_weight(same_word_before, 73).

% Both possess the same noun.
learned_weight(same_possession, 78).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, -4).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("way"), 31;
    it_for("this"), 27;
    it_for("one"), 17;
    it_for("today"), 15;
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
    name_of(person,unknown), 47;
    name_of(any,person), 24;
    name_of(person,person), 7;
    name_of(it,location), 5;
    name_of(they,location), 1;
    name_of(it,unknown), -18;
    name_of(any,unknown), -27;
    name_of(any,location), -31;
    name_of(person,location), -37;
    name_of(they,unknown), -55).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(any), 101;
    open_gender(it), 21;
    open_gender(thing), -5;
    open_gender(person), -12).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 17;
    either_number(they), -77;
    either_number(person), -84;
    either_number(any), -144).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), 9;
    singular_they(name), -80).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 39).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 57).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, -31).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, -4).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(any), 15;
    repeated(person), 9;
    repeated(they), 8;
    repeated(it), -2).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -34).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -3;
    dangling(any), -26;
    dangling(person), -47).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), -30;
    quoting(mention), -71;
    quoting(pronoun), -156).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -79).

% Someone else said it.
learned_weight(other_speaker, 22).

% It is what a question was about.
learned_weight(
    in_question(it), 11;
    in_question(they), -4;
    in_question(any), -23;
    in_question(person), -30).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 24).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 159;
    unlinked(person,subject), 146;
    unlinked(any,other), 113;
    unlinked(person,other), 75;
    unlinked(any,subject), 63;
    unlinked(person,indirect_object), 58;
    unlinked(person,possessor), 26;
    unlinked(they,oblique), 25;
    unlinked(they,possessor), 16;
    unlinked(reflexive), 14;
    unlinked(any,oblique), 7;
    unlinked(any,possessor), 6;
    unlinked(it,oblique), 3;
    unlinked(any,object), 1;
    unlinked(any,indirect_object), -2;
    unlinked(it,object), -7;
    unlinked(it,subject), -11;
    unlinked(person,oblique), -21;
    unlinked(any,conjunct), -24;
    unlinked(it,possessor), -36;
    unlinked(they,indirect_object), -52;
    unlinked(they,subject), -72;
    unlinked(they,object), -151).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(object,person), 32;
    known_as(any,person), 24;
    known_as(subject,person), 17;
    known_as(indirect_object,person), 16;
    known_as(subject,location), 13;
    known_as(reflexive,person), 7;
    known_as(indirect_object,location), -4;
    known_as(oblique,location), -4;
    known_as(object,location), -7;
    known_as(oblique,person), -9;
    known_as(possessor,location), -29;
    known_as(any,location), -31;
    known_as(possessor,person), -39).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 20;
    mere_thing(object), -1;
    mere_thing(oblique), -10;
    mere_thing(possessor), -25;
    mere_thing(subject), -30;
    mere_thing(reflexive), -33;
    mere_thing(any), -80).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -18).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 42;
    nearest_subject(any), 31;
    nearest_subject(subject), 30;
    nearest_subject(reflexive), 10;
    nearest_subject(oblique), -18;
    nearest_subject(object), -32).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 89;
    described_around(any), 86;
    described_around(indirect_object), 16;
    described_around(subject), 6;
    described_around(object), -3;
    described_around(oblique), -25).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(any), 46;
    main_subject(possessor), 36;
    main_subject(indirect_object), 23;
    main_subject(subject), 6;
    main_subject(oblique), 5;
    main_subject(object), -24).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(subject,possessor), 77;
    pronoun_as(any,oblique), 75;
    pronoun_as(any,possessor), 75;
    pronoun_as(subject,oblique), 50;
    pronoun_as(possessor,possessor), 35;
    pronoun_as(subject,object), 30;
    pronoun_as(subject,indirect_object), 28;
    pronoun_as(possessor,oblique), 26;
    pronoun_as(possessor,indirect_object), 19;
    pronoun_as(reflexive,subject), 11;
    pronoun_as(object,subject), 10;
    pronoun_as(oblique,subject), 10;
    pronoun_as(oblique,object), 8;
    pronoun_as(indirect_object,subject), 4;
    pronoun_as(oblique,oblique), 4;
    pronoun_as(possessor,object), 4;
    pronoun_as(object,oblique), 3;
    pronoun_as(any,indirect_object), 2;
    pronoun_as(any,object), 1;
    pronoun_as(indirect_object,indirect_object), -5;
    pronoun_as(object,possessor), -5;
    pronoun_as(object,object), -7;
    pronoun_as(indirect_object,oblique), -8;
    pronoun_as(indirect_object,possessor), -15;
    pronoun_as(oblique,possessor), -17;
    pronoun_as(object,indirect_object), -34;
    pronoun_as(subject,subject), -37;
    pronoun_as(indirect_object,object), -38;
    pronoun_as(possessor,subject), -49;
    pronoun_as(any,subject), -51).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 57;
    same_utterance(any), 31;
    same_utterance(indirect_object), 20;
    same_utterance(oblique), -9;
    same_utterance(object), -10;
    same_utterance(subject), -13;
    same_utterance(reflexive), -14).

% It has the pronoun's own role.
learned_weight(same_role, 36).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 254).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -59).
