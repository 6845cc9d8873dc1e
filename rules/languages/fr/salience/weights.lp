% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 2,633 pronouns in 97 documents. They are Democrat's dev split (Landragin 2016, as prepared by Bruno
% Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated by the people
% whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), 11;
    utterances_back(they), -18;
    utterances_back(it), -19;
    utterances_back(any), -26).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 79;
    sentences_back(1), 20;
    sentences_back(2), -17).

% How many mentions away it is.
learned_weight(mentions_away, -38).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(any,subject), 70;
    role(object,object), 39;
    role(subject,possessor), 34;
    role(possessor,subject), 25;
    role(any,possessor), 23;
    role(subject,subject), 23;
    role(any,indirect_object), 22;
    role(reflexive,subject), 19;
    role(possessor,possessor), 18;
    role(any,object), 16;
    role(object,predicate), 12;
    role(possessor,appositive), 12;
    role(possessor,conjunct), 12;
    role(subject,object), 11;
    role(any,vocative), 10;
    role(subject,indirect_object), 10;
    role(possessor,oblique), 9;
    role(possessor,indirect_object), 7;
    role(object,indirect_object), 5;
    role(object,subject), 3;
    role(possessor,adverbial), -2;
    role(object,other), -5;
    role(object,oblique), -6;
    role(subject,appositive), -7;
    role(subject,predicate), -8;
    role(any,predicate), -13;
    role(object,adverbial), -15;
    role(possessor,object), -17;
    role(possessor,predicate), -17;
    role(reflexive,object), -17;
    role(subject,conjunct), -20;
    role(subject,other), -20;
    role(object,conjunct), -24;
    role(subject,adverbial), -24;
    role(any,adverbial), -26;
    role(any,appositive), -30;
    role(object,possessor), -30;
    role(any,conjunct), -32;
    role(any,oblique), -36;
    role(object,appositive), -36;
    role(subject,oblique), -39;
    role(possessor,other), -46;
    role(any,other), -71).

% It is inside another noun phrase.
learned_weight(
    embedded(modifier), 29;
    embedded(possessor), 23;
    embedded(complement), -12;
    embedded(of_phrase), -13;
    embedded(appositive), -17;
    embedded(conjunct), -32).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 44;
    early(1), 36;
    early(3), 20).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(any,pronoun), 136;
    phrase_type(person,pronoun), 109;
    phrase_type(they,pronoun), 35;
    phrase_type(person,name), 28;
    phrase_type(any,other), 20;
    phrase_type(person,other), 10;
    phrase_type(it,other), 8;
    phrase_type(it,demonstrative), 6;
    phrase_type(they,numeral), 5;
    phrase_type(it,numeral), 2;
    phrase_type(they,other), 2;
    phrase_type(they,demonstrative), -3;
    phrase_type(any,coordination), -4;
    phrase_type(they,coordination), -4;
    phrase_type(it,quantifier), -7;
    phrase_type(it,name), -8;
    phrase_type(it,pronoun), -8;
    phrase_type(any,name), -10;
    phrase_type(they,quantifier), -17;
    phrase_type(any,numeral), -20;
    phrase_type(person,numeral), -27;
    phrase_type(any,demonstrative), -28;
    phrase_type(they,name), -30;
    phrase_type(person,demonstrative), -31;
    phrase_type(person,quantifier), -35;
    phrase_type(any,quantifier), -58).

% Its determiner.
learned_weight(
    determined(it,indefinite), 61;
    determined(any,demonstrative), 47;
    determined(it,demonstrative), 43;
    determined(it,definite), 41;
    determined(person,demonstrative), 15;
    determined(any,definite), 9;
    determined(any,indefinite), 9;
    determined(person,possessive), 8;
    determined(person,quantifier), 8;
    determined(they,definite), 8;
    determined(person,indefinite), -8;
    determined(they,demonstrative), -11;
    determined(they,quantifier), -13;
    determined(it,quantifier), -14;
    determined(any,quantifier), -19;
    determined(any,possessive), -32;
    determined(they,possessive), -39;
    determined(person,definite), -40;
    determined(they,indefinite), -44).

% A clause describes it.
learned_weight(described, 29).

% How long it is.
learned_weight(length, 11).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, -10).

% That place, for each use of the pronoun.
learned_weight(
    placed(object,in_its_clause), 69;
    placed(any,in_its_clause), 52;
    placed(any,above), 31;
    placed(possessor,around), 30;
    placed(possessor,after), 28;
    placed(any,aside), 18;
    placed(possessor,above), 18;
    placed(subject,aside), 17;
    placed(reflexive,above), 15;
    placed(object,aside), 13;
    placed(possessor,in_its_clause), 6;
    placed(reflexive,in_its_clause), 5;
    placed(subject,above), -2;
    placed(subject,around), -2;
    placed(reflexive,around), -5;
    placed(possessor,aside), -12;
    placed(subject,in_its_clause), -28;
    placed(any,around), -35;
    placed(subject,after), -46;
    placed(object,around), -58;
    placed(object,after), -69;
    placed(any,after), -86).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 72;
    subject_placed(after), -1;
    subject_placed(aside), -18;
    subject_placed(above), -35;
    subject_placed(around), -51).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 9;
    one_verb(reflexive), 2;
    one_verb(subject), -1;
    one_verb(any), -46;
    one_verb(object), -57).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 29).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 21;
    awaited_subject(any), 16).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, 14).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -11).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 37).

% Two clauses have the same verb.
learned_weight(same_verb, 37).

% The same word comes before both.
learned_weight(same_word_before, 78).

% Both possess the same noun.
learned_weight(same_possession, 37).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, -17).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(person,person), 28;
    sort(they,time), 10;
    sort(any,person), -1;
    sort(any,group), -6;
    sort(they,person), -29;
    sort(any,time), -50;
    sort(person,time), -60).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("way"), 31;
    it_for("this"), 23;
    it_for("one"), 18;
    it_for("today"), 16;
    it_for("time"), 12;
    it_for("death"), -2;
    it_for("face"), -2;
    it_for("place"), -2;
    it_for("all"), -3;
    it_for("image"), -4;
    it_for("work"), -6;
    it_for("year"), -8;
    it_for("day"), -10;
    it_for("night"), -11;
    it_for("idea"), -13;
    it_for("life"), -14;
    it_for("that"), -18;
    it_for("head"), -29).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 44;
    name_of(any,person), 39;
    name_of(person,person), 21;
    name_of(it,location), 7;
    name_of(they,location), -1;
    name_of(it,unknown), -15;
    name_of(any,unknown), -18;
    name_of(any,location), -31;
    name_of(person,location), -38;
    name_of(they,unknown), -48).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(thing), 45;
    open_gender(any), 26;
    open_gender(it), 3;
    open_gender(person), -91).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 1;
    either_number(person), -8;
    either_number(they), -56;
    either_number(any), -64).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), 15;
    singular_they(name), -72).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 37).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 34).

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
    copular(predicate), -11;
    copular(subject), -43).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(
    chain_disagrees(gender), -13;
    chain_disagrees(kind), -54).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), 17;
    dangling(person), 1;
    dangling(any), -2;
    dangling(it), -19).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), -4;
    quoting(mention), -88;
    quoting(pronoun), -164).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -63).

% Someone else said it.
learned_weight(other_speaker, -23).

% It is what a question was about.
learned_weight(
    in_question(it), 15;
    in_question(they), -16;
    in_question(person), -41;
    in_question(any), -43).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 22).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 64;
    unlinked(person,possessor), 50;
    unlinked(any,other), 47;
    unlinked(any,subject), 36;
    unlinked(it,subject), 36;
    unlinked(any,oblique), 25;
    unlinked(person,subject), 25;
    unlinked(it,object), 18;
    unlinked(they,oblique), 15;
    unlinked(person,oblique), 9;
    unlinked(any,possessor), 2;
    unlinked(person,indirect_object), -4;
    unlinked(they,possessor), -4;
    unlinked(any,object), -8;
    unlinked(any,conjunct), -14;
    unlinked(reflexive), -15;
    unlinked(they,indirect_object), -24;
    unlinked(they,subject), -25;
    unlinked(any,indirect_object), -33;
    unlinked(it,possessor), -44;
    unlinked(they,object), -90).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(indirect_object,person), 43;
    known_as(any,person), 38;
    known_as(indirect_object,group), 23;
    known_as(subject,person), 20;
    known_as(object,person), 15;
    known_as(indirect_object,time), 9;
    known_as(subject,location), 8;
    known_as(reflexive,person), 1;
    known_as(oblique,location), -2;
    known_as(oblique,time), -2;
    known_as(indirect_object,location), -3;
    known_as(possessor,group), -5;
    known_as(any,group), -6;
    known_as(object,location), -6;
    known_as(possessor,time), -10;
    known_as(object,time), -12;
    known_as(oblique,person), -19;
    known_as(object,group), -21;
    known_as(possessor,person), -21;
    known_as(possessor,location), -28;
    known_as(any,location), -31;
    known_as(subject,time), -35;
    known_as(any,time), -50).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(object), 19;
    mere_thing(reflexive), 9;
    mere_thing(oblique), 6;
    mere_thing(subject), -19;
    mere_thing(indirect_object), -24;
    mere_thing(possessor), -46;
    mere_thing(any), -54).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -9).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 42;
    nearest_subject(any), 30;
    nearest_subject(subject), 28;
    nearest_subject(reflexive), 19;
    nearest_subject(oblique), 2;
    nearest_subject(object), -53).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 78;
    described_around(any), 61;
    described_around(indirect_object), 18;
    described_around(subject), 4;
    described_around(object), -9;
    described_around(oblique), -26).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(any), 45;
    main_subject(indirect_object), 38;
    main_subject(subject), 18;
    main_subject(possessor), 13;
    main_subject(oblique), -1;
    main_subject(object), -23).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(any,oblique), 47;
    pronoun_as(subject,possessor), 43;
    pronoun_as(any,indirect_object), 31;
    pronoun_as(any,object), 30;
    pronoun_as(object,object), 30;
    pronoun_as(any,possessor), 26;
    pronoun_as(possessor,possessor), 24;
    pronoun_as(subject,indirect_object), 24;
    pronoun_as(subject,object), 24;
    pronoun_as(subject,oblique), 23;
    pronoun_as(indirect_object,subject), 19;
    pronoun_as(possessor,oblique), 16;
    pronoun_as(object,oblique), 8;
    pronoun_as(possessor,indirect_object), 7;
    pronoun_as(object,subject), 4;
    pronoun_as(oblique,subject), 4;
    pronoun_as(reflexive,subject), 1;
    pronoun_as(indirect_object,indirect_object), -2;
    pronoun_as(oblique,object), -2;
    pronoun_as(possessor,object), -3;
    pronoun_as(oblique,oblique), -5;
    pronoun_as(object,possessor), -7;
    pronoun_as(indirect_object,possessor), -17;
    pronoun_as(oblique,possessor), -17;
    pronoun_as(indirect_object,object), -22;
    pronoun_as(subject,subject), -22;
    pronoun_as(any,subject), -25;
    pronoun_as(possessor,subject), -31).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(any), 70;
    same_utterance(possessor), 40;
    same_utterance(indirect_object), 37;
    same_utterance(reflexive), 15;
    same_utterance(object), 13;
    same_utterance(subject), -11;
    same_utterance(oblique), -24).

% It has the pronoun's own role.
learned_weight(same_role, 39).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 122).

% It is a pronoun that shows no gender, and stands for a phrase of the other one.
learned_weight(stands_for_other_gender, -56).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -39).
