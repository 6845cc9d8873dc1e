% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 2,626 pronouns in 97 documents, with a penalty of 4. They are Democrat's dev split (Landragin 2016, as
% prepared by Bruno Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated
% by the people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), 11;
    utterances_back(they), -17;
    utterances_back(it), -19;
    utterances_back(any), -26).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 81;
    sentences_back(1), 19;
    sentences_back(2), -17).

% How many mentions away it is.
learned_weight(mentions_away, -38).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(any,subject), 72;
    role(object,object), 45;
    role(subject,possessor), 42;
    role(possessor,subject), 29;
    role(subject,subject), 26;
    role(any,indirect_object), 25;
    role(any,possessor), 24;
    role(any,object), 17;
    role(possessor,possessor), 17;
    role(subject,indirect_object), 15;
    role(possessor,conjunct), 13;
    role(possessor,appositive), 12;
    role(possessor,oblique), 10;
    role(reflexive,subject), 10;
    role(any,vocative), 9;
    role(subject,object), 9;
    role(object,indirect_object), 7;
    role(object,subject), 7;
    role(object,predicate), 6;
    role(possessor,indirect_object), 3;
    role(possessor,adverbial), -1;
    role(object,other), -2;
    role(object,oblique), -3;
    role(subject,appositive), -5;
    role(subject,predicate), -5;
    role(object,adverbial), -13;
    role(any,predicate), -15;
    role(possessor,object), -16;
    role(possessor,predicate), -16;
    role(reflexive,object), -21;
    role(subject,other), -21;
    role(subject,conjunct), -22;
    role(object,conjunct), -23;
    role(subject,adverbial), -25;
    role(any,adverbial), -27;
    role(any,appositive), -30;
    role(any,conjunct), -32;
    role(any,oblique), -35;
    role(object,possessor), -35;
    role(object,appositive), -37;
    role(subject,oblique), -42;
    role(possessor,other), -47;
    role(any,other), -70).

% It is inside another noun phrase.
learned_weight(
    embedded(modifier), 26;
    embedded(possessor), 24;
    embedded(complement), -12;
    embedded(of_phrase), -14;
    embedded(appositive), -16;
    embedded(conjunct), -32).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 45;
    early(1), 34;
    early(3), 20).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(any,pronoun), 142;
    phrase_type(person,pronoun), 114;
    phrase_type(they,pronoun), 38;
    phrase_type(person,name), 29;
    phrase_type(any,other), 18;
    phrase_type(person,other), 10;
    phrase_type(it,other), 7;
    phrase_type(it,demonstrative), 6;
    phrase_type(they,numeral), 4;
    phrase_type(it,numeral), 1;
    phrase_type(they,demonstrative), -4;
    phrase_type(any,coordination), -5;
    phrase_type(they,coordination), -5;
    phrase_type(it,quantifier), -6;
    phrase_type(it,name), -8;
    phrase_type(any,name), -10;
    phrase_type(it,pronoun), -10;
    phrase_type(they,quantifier), -19;
    phrase_type(any,numeral), -20;
    phrase_type(any,demonstrative), -26;
    phrase_type(person,numeral), -26;
    phrase_type(person,demonstrative), -28;
    phrase_type(they,name), -32;
    phrase_type(person,quantifier), -34;
    phrase_type(any,quantifier), -58).

% Its determiner.
learned_weight(
    determined(it,indefinite), 60;
    determined(any,demonstrative), 46;
    determined(it,demonstrative), 43;
    determined(it,definite), 39;
    determined(person,demonstrative), 15;
    determined(they,definite), 9;
    determined(any,definite), 8;
    determined(person,quantifier), 8;
    determined(any,indefinite), 7;
    determined(person,possessive), 6;
    determined(person,indefinite), -8;
    determined(they,demonstrative), -12;
    determined(they,quantifier), -14;
    determined(it,quantifier), -15;
    determined(any,quantifier), -20;
    determined(any,possessive), -34;
    determined(person,definite), -41;
    determined(they,possessive), -41;
    determined(they,indefinite), -45).

% A clause describes it.
learned_weight(described, 30).

% How long it is.
learned_weight(length, 12).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, -9).

% That place, for each use of the pronoun.
learned_weight(
    placed(object,in_its_clause), 71;
    placed(any,in_its_clause), 51;
    placed(possessor,around), 31;
    placed(any,above), 30;
    placed(possessor,after), 29;
    placed(any,aside), 22;
    placed(possessor,above), 19;
    placed(object,aside), 18;
    placed(subject,aside), 18;
    placed(reflexive,above), 11;
    placed(possessor,in_its_clause), 8;
    placed(object,above), 2;
    placed(subject,above), -2;
    placed(subject,around), -2;
    placed(reflexive,around), -10;
    placed(possessor,aside), -15;
    placed(subject,in_its_clause), -27;
    placed(any,around), -39;
    placed(subject,after), -46;
    placed(object,around), -57;
    placed(object,after), -68;
    placed(any,after), -85).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 67;
    subject_placed(after), -3;
    subject_placed(aside), -20;
    subject_placed(above), -34;
    subject_placed(around), -51).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 11;
    one_verb(reflexive), -2;
    one_verb(any), -50;
    one_verb(object), -60).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 28).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 20;
    awaited_subject(any), 15).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, 13).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -11).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 38).

% Two clauses have the same verb.
learned_weight(same_verb, 40).

% The same word comes before both.
learned_weight(same_word_before, 70).

% Both possess the same noun.
learned_weight(same_possession, 36).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, -22).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(person,person), 29;
    sort(they,time), 11;
    sort(any,group), -5;
    sort(they,person), -29;
    sort(any,time), -49;
    sort(person,time), -59).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("way"), 31;
    it_for("this"), 22;
    it_for("one"), 18;
    it_for("today"), 16;
    it_for("time"), 12;
    it_for("death"), -2;
    it_for("face"), -2;
    it_for("place"), -2;
    it_for("all"), -3;
    it_for("image"), -4;
    it_for("work"), -7;
    it_for("year"), -9;
    it_for("day"), -10;
    it_for("night"), -11;
    it_for("idea"), -13;
    it_for("life"), -14;
    it_for("that"), -16;
    it_for("head"), -28).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 46;
    name_of(any,person), 39;
    name_of(person,person), 21;
    name_of(it,location), 7;
    name_of(it,unknown), -15;
    name_of(any,unknown), -18;
    name_of(any,location), -31;
    name_of(person,location), -38;
    name_of(they,unknown), -49).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(thing), 30;
    open_gender(any), 27;
    open_gender(it), 4;
    open_gender(person), -82).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 5;
    either_number(person), -13;
    either_number(they), -56;
    either_number(any), -64).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), 14;
    singular_they(name), -72).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 43).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 38).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, -31).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, -6).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(any), 14;
    repeated(person), 8;
    repeated(they), 6).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(predicate), -19;
    copular(subject), -35).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -50).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(dangling(any), 31).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), -7;
    quoting(mention), -89;
    quoting(pronoun), -159).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -63).

% Someone else said it.
learned_weight(other_speaker, -28).

% It is what a question was about.
learned_weight(
    in_question(it), 15;
    in_question(they), -16;
    in_question(person), -43;
    in_question(any), -45).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 22).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 62;
    unlinked(any,other), 48;
    unlinked(person,possessor), 48;
    unlinked(it,subject), 43;
    unlinked(any,subject), 27;
    unlinked(any,oblique), 23;
    unlinked(it,object), 20;
    unlinked(they,oblique), 16;
    unlinked(person,subject), 7;
    unlinked(person,oblique), 6;
    unlinked(it,oblique), 1;
    unlinked(person,indirect_object), -2;
    unlinked(they,possessor), -4;
    unlinked(any,object), -6;
    unlinked(any,conjunct), -13;
    unlinked(they,indirect_object), -22;
    unlinked(they,subject), -23;
    unlinked(any,indirect_object), -29;
    unlinked(it,possessor), -44;
    unlinked(they,object), -88).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(any,person), 39;
    known_as(indirect_object,person), 33;
    known_as(subject,person), 27;
    known_as(indirect_object,group), 23;
    known_as(object,person), 18;
    known_as(indirect_object,time), 9;
    known_as(subject,location), 8;
    known_as(oblique,location), -2;
    known_as(oblique,time), -2;
    known_as(indirect_object,location), -3;
    known_as(possessor,group), -4;
    known_as(any,group), -5;
    known_as(object,location), -6;
    known_as(possessor,time), -9;
    known_as(object,time), -11;
    known_as(oblique,person), -19;
    known_as(object,group), -21;
    known_as(possessor,person), -21;
    known_as(possessor,location), -28;
    known_as(any,location), -31;
    known_as(subject,time), -36;
    known_as(any,time), -49).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(object), 23;
    mere_thing(oblique), 5;
    mere_thing(reflexive), -1;
    mere_thing(subject), -16;
    mere_thing(indirect_object), -22;
    mere_thing(possessor), -45;
    mere_thing(any), -55).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -11).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 46;
    nearest_subject(subject), 31;
    nearest_subject(any), 27;
    nearest_subject(reflexive), 10;
    nearest_subject(oblique), 3;
    nearest_subject(object), -55).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 81;
    described_around(any), 59;
    described_around(indirect_object), 17;
    described_around(subject), 3;
    described_around(object), -8;
    described_around(oblique), -25).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(any), 41;
    main_subject(indirect_object), 37;
    main_subject(subject), 16;
    main_subject(possessor), 12;
    main_subject(oblique), -1;
    main_subject(object), -22).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(subject,possessor), 59;
    pronoun_as(any,oblique), 45;
    pronoun_as(any,indirect_object), 36;
    pronoun_as(subject,indirect_object), 31;
    pronoun_as(any,possessor), 29;
    pronoun_as(any,object), 28;
    pronoun_as(object,object), 27;
    pronoun_as(indirect_object,subject), 24;
    pronoun_as(subject,object), 24;
    pronoun_as(subject,oblique), 22;
    pronoun_as(possessor,possessor), 17;
    pronoun_as(possessor,oblique), 15;
    pronoun_as(object,oblique), 9;
    pronoun_as(object,subject), 6;
    pronoun_as(possessor,indirect_object), 3;
    pronoun_as(oblique,object), 2;
    pronoun_as(indirect_object,indirect_object), -3;
    pronoun_as(oblique,oblique), -4;
    pronoun_as(possessor,object), -4;
    pronoun_as(indirect_object,possessor), -15;
    pronoun_as(object,possessor), -15;
    pronoun_as(oblique,possessor), -19;
    pronoun_as(any,subject), -23;
    pronoun_as(indirect_object,object), -23;
    pronoun_as(subject,subject), -23;
    pronoun_as(possessor,subject), -30).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(any), 69;
    same_utterance(indirect_object), 51;
    same_utterance(possessor), 40;
    same_utterance(object), 9;
    same_utterance(subject), -8;
    same_utterance(oblique), -23).

% It has the pronoun's own role.
learned_weight(same_role, 37).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 107).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -47).
