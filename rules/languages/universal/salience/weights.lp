% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 3,068 pronouns in 97 documents, with a penalty of 4. They are Democrat's dev split (Landragin 2016, as
% prepared by Bruno Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated
% by the people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), 16;
    utterances_back(they), -25;
    utterances_back(it), -26;
    utterances_back(any), -35).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 39;
    sentences_back(1), -7;
    sentences_back(2), -31).

% How many mentions away it is.
learned_weight(mentions_away, -35).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(possessor,subject), 54;
    role(subject,possessor), 43;
    role(subject,subject), 42;
    role(object,object), 38;
    role(any,subject), 35;
    role(possessor,appositive), 27;
    role(any,possessor), 26;
    role(object,subject), 26;
    role(possessor,indirect_object), 20;
    role(subject,object), 19;
    role(subject,indirect_object), 13;
    role(any,vocative), 12;
    role(possessor,possessor), 11;
    role(object,predicate), 9;
    role(object,oblique), 7;
    role(possessor,conjunct), -2;
    role(possessor,oblique), -5;
    role(possessor,adverbial), -7;
    role(subject,predicate), -11;
    role(any,indirect_object), -12;
    role(any,object), -12;
    role(subject,appositive), -13;
    role(object,adverbial), -17;
    role(object,other), -17;
    role(possessor,other), -23;
    role(subject,conjunct), -23;
    role(object,possessor), -24;
    role(any,appositive), -25;
    role(object,conjunct), -25;
    role(subject,other), -27;
    role(reflexive,object), -28;
    role(object,indirect_object), -30;
    role(possessor,predicate), -32;
    role(any,predicate), -33;
    role(subject,adverbial), -35;
    role(object,appositive), -39;
    role(possessor,object), -40;
    role(subject,oblique), -49;
    role(any,conjunct), -50;
    role(any,oblique), -50;
    role(any,adverbial), -52;
    role(any,other), -66;
    role(reflexive,subject), -88).

% It is inside another noun phrase.
learned_weight(
    embedded(possessor), 26;
    embedded(modifier), 7;
    embedded(appositive), -7;
    embedded(complement), -18;
    embedded(conjunct), -50).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 29;
    early(1), 25;
    early(3), 23).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(any,pronoun), 118;
    phrase_type(it,pronoun), 52;
    phrase_type(person,pronoun), 33;
    phrase_type(they,pronoun), 33;
    phrase_type(it,other), 18;
    phrase_type(it,demonstrative), 17;
    phrase_type(person,name), 17;
    phrase_type(they,numeral), 14;
    phrase_type(they,demonstrative), 12;
    phrase_type(they,other), 12;
    phrase_type(any,numeral), 4;
    phrase_type(it,numeral), 1;
    phrase_type(any,other), -4;
    phrase_type(it,quantifier), -11;
    phrase_type(person,numeral), -11;
    phrase_type(they,quantifier), -11;
    phrase_type(it,name), -13;
    phrase_type(person,coordination), -21;
    phrase_type(they,coordination), -31;
    phrase_type(person,other), -34;
    phrase_type(any,name), -36;
    phrase_type(person,quantifier), -39;
    phrase_type(they,name), -39;
    phrase_type(any,coordination), -51;
    phrase_type(any,quantifier), -61;
    phrase_type(any,demonstrative), -106;
    phrase_type(person,demonstrative), -136).

% Its determiner.
learned_weight(
    determined(it,indefinite), 56;
    determined(it,demonstrative), 46;
    determined(it,definite), 35;
    determined(any,demonstrative), 26;
    determined(they,definite), 20;
    determined(any,indefinite), 4;
    determined(any,definite), 3;
    determined(person,possessive), 3;
    determined(person,quantifier), -8;
    determined(they,quantifier), -9;
    determined(person,demonstrative), -10;
    determined(they,demonstrative), -10;
    determined(they,indefinite), -12;
    determined(it,quantifier), -14;
    determined(any,possessive), -24;
    determined(they,possessive), -27;
    determined(any,quantifier), -31;
    determined(person,indefinite), -40;
    determined(person,definite), -52).

% A clause describes it.
learned_weight(described, 12).

% How long it is.
learned_weight(length, 13).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, 2).

% That place, for each use of the pronoun.
learned_weight(
    placed(object,in_its_clause), 67;
    placed(possessor,around), 40;
    placed(possessor,above), 35;
    placed(object,aside), 30;
    placed(any,above), 29;
    placed(possessor,in_its_clause), 27;
    placed(possessor,after), 21;
    placed(any,aside), 18;
    placed(any,in_its_clause), 13;
    placed(subject,aside), 7;
    placed(subject,above), 2;
    placed(subject,around), 2;
    placed(reflexive,above), -2;
    placed(object,above), -6;
    placed(subject,in_its_clause), -10;
    placed(possessor,aside), -18;
    placed(object,around), -45;
    placed(reflexive,around), -59;
    placed(subject,after), -60;
    placed(any,around), -62;
    placed(reflexive,in_its_clause), -70;
    placed(object,after), -73;
    placed(any,after), -112).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 44;
    subject_placed(after), -13;
    subject_placed(aside), -28;
    subject_placed(around), -32;
    subject_placed(above), -42).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 60;
    one_verb(object), -10;
    one_verb(subject), -25;
    one_verb(any), -86;
    one_verb(reflexive), -112).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 51).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 30;
    awaited_subject(any), 25).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -4).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -6).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 29).

% Two clauses have the same verb.
learned_weight(same_verb, 56).

% The same word comes before both.
learned_weight(same_word_before, 74).

% Both possess the same noun.
learned_weight(same_possession, 78).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, -4).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("way"), 31;
    it_for("this"), 26;
    it_for("one"), 17;
    it_for("today"), 15;
    it_for("time"), 14;
    it_for("all"), -2;
    it_for("death"), -2;
    it_for("place"), -2;
    it_for("face"), -3;
    it_for("image"), -4;
    it_for("work"), -4;
    it_for("that"), -8;
    it_for("year"), -9;
    it_for("day"), -10;
    it_for("night"), -10;
    it_for("life"), -11;
    it_for("idea"), -14;
    it_for("head"), -26).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 47;
    name_of(any,person), 24;
    name_of(person,person), 7;
    name_of(it,location), 4;
    name_of(they,location), 1;
    name_of(it,unknown), -18;
    name_of(any,unknown), -28;
    name_of(any,location), -31;
    name_of(person,location), -36;
    name_of(they,unknown), -58).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(any), 97;
    open_gender(it), 23;
    open_gender(thing), -7;
    open_gender(person), -13).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 17;
    either_number(they), -79;
    either_number(person), -80;
    either_number(any), -143).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), 8;
    singular_they(name), -77).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 38).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 53).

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
learned_weight(chain_disagrees(kind), -32).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -1;
    dangling(any), -30;
    dangling(person), -53).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), -30;
    quoting(mention), -71;
    quoting(pronoun), -157).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -87).

% Someone else said it.
learned_weight(other_speaker, 23).

% It is what a question was about.
learned_weight(
    in_question(it), 11;
    in_question(they), -4;
    in_question(any), -22;
    in_question(person), -30).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 25).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 162;
    unlinked(person,subject), 144;
    unlinked(any,other), 134;
    unlinked(person,other), 78;
    unlinked(any,subject), 59;
    unlinked(person,indirect_object), 58;
    unlinked(person,possessor), 23;
    unlinked(they,oblique), 23;
    unlinked(they,possessor), 13;
    unlinked(any,object), 9;
    unlinked(any,oblique), 7;
    unlinked(it,oblique), 3;
    unlinked(any,indirect_object), -4;
    unlinked(it,object), -6;
    unlinked(it,subject), -10;
    unlinked(person,oblique), -19;
    unlinked(any,conjunct), -20;
    unlinked(it,possessor), -37;
    unlinked(they,indirect_object), -53;
    unlinked(they,subject), -74;
    unlinked(they,object), -148).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(object,person), 36;
    known_as(any,person), 24;
    known_as(subject,person), 19;
    known_as(indirect_object,person), 16;
    known_as(subject,location), 12;
    known_as(indirect_object,location), -4;
    known_as(oblique,location), -4;
    known_as(object,location), -7;
    known_as(oblique,person), -8;
    known_as(possessor,location), -29;
    known_as(any,location), -31;
    known_as(possessor,person), -39).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 25;
    mere_thing(object), 13;
    mere_thing(oblique), -3;
    mere_thing(possessor), -17;
    mere_thing(subject), -21;
    mere_thing(reflexive), -89;
    mere_thing(any), -91).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -19).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 56;
    nearest_subject(subject), 39;
    nearest_subject(any), 23;
    nearest_subject(oblique), -15;
    nearest_subject(object), -27;
    nearest_subject(reflexive), -29).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 95;
    described_around(any), 81;
    described_around(indirect_object), 17;
    described_around(subject), 11;
    described_around(object), 1;
    described_around(oblique), -23).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(any), 46;
    main_subject(possessor), 34;
    main_subject(indirect_object), 22;
    main_subject(subject), 7;
    main_subject(oblique), 4;
    main_subject(object), -21).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(subject,possessor), 77;
    pronoun_as(any,possessor), 75;
    pronoun_as(any,oblique), 74;
    pronoun_as(subject,oblique), 52;
    pronoun_as(possessor,possessor), 33;
    pronoun_as(subject,object), 30;
    pronoun_as(subject,indirect_object), 29;
    pronoun_as(possessor,oblique), 25;
    pronoun_as(possessor,indirect_object), 20;
    pronoun_as(object,subject), 16;
    pronoun_as(oblique,subject), 11;
    pronoun_as(oblique,object), 7;
    pronoun_as(object,oblique), 5;
    pronoun_as(indirect_object,subject), 4;
    pronoun_as(possessor,object), 4;
    pronoun_as(oblique,oblique), 3;
    pronoun_as(any,object), 2;
    pronoun_as(object,possessor), 1;
    pronoun_as(reflexive,subject), 1;
    pronoun_as(any,indirect_object), -1;
    pronoun_as(object,object), -1;
    pronoun_as(indirect_object,indirect_object), -3;
    pronoun_as(indirect_object,oblique), -8;
    pronoun_as(oblique,possessor), -16;
    pronoun_as(indirect_object,possessor), -17;
    pronoun_as(object,indirect_object), -29;
    pronoun_as(subject,subject), -35;
    pronoun_as(indirect_object,object), -39;
    pronoun_as(possessor,subject), -48;
    pronoun_as(any,subject), -53).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 81;
    same_utterance(indirect_object), 32;
    same_utterance(object), 11;
    same_utterance(subject), 8;
    same_utterance(any), 6;
    same_utterance(oblique), 6;
    same_utterance(reflexive), -131).

% It has the pronoun's own role.
learned_weight(same_role, 36).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 250).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -57).
