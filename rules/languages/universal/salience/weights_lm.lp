% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 3,068 pronouns in 97 documents, with a penalty of 10. They are Democrat's dev split (Landragin 2016, as
% prepared by Bruno Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated
% by the people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), 14;
    utterances_back(person), 10;
    utterances_back(any), 5;
    utterances_back(it), -18).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(2), -2;
    sentences_back(0), -11;
    sentences_back(1), -14).

% How many mentions away it is.
learned_weight(mentions_away, 3).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(possessor,subject), 32;
    role(subject,possessor), 23;
    role(object,oblique), 18;
    role(object,object), 13;
    role(possessor,appositive), 12;
    role(object,subject), 11;
    role(possessor,indirect_object), 9;
    role(subject,subject), 9;
    role(any,possessor), 5;
    role(subject,indirect_object), 4;
    role(any,vocative), 2;
    role(object,predicate), 1;
    role(subject,other), 1;
    role(object,adverbial), -2;
    role(possessor,adverbial), -2;
    role(subject,adverbial), -3;
    role(any,subject), -4;
    role(object,conjunct), -4;
    role(object,possessor), -4;
    role(possessor,predicate), -4;
    role(any,adverbial), -5;
    role(possessor,conjunct), -5;
    role(any,indirect_object), -6;
    role(possessor,object), -6;
    role(subject,object), -7;
    role(subject,conjunct), -8;
    role(possessor,oblique), -9;
    role(subject,predicate), -10;
    role(object,appositive), -11;
    role(object,other), -11;
    role(any,appositive), -12;
    role(any,oblique), -12;
    role(subject,appositive), -12;
    role(any,predicate), -13;
    role(possessor,possessor), -13;
    role(any,conjunct), -18;
    role(possessor,other), -18;
    role(object,indirect_object), -19;
    role(subject,oblique), -19;
    role(any,other), -28;
    role(reflexive,subject), -57).

% It is inside another noun phrase.
learned_weight(
    embedded(modifier), 18;
    embedded(possessor), 5;
    embedded(complement), 1;
    embedded(appositive), -7;
    embedded(conjunct), -18).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 21;
    early(2), 4;
    early(3), -2).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(they,pronoun), 32;
    phrase_type(they,numeral), 15;
    phrase_type(it,other), 14;
    phrase_type(they,coordination), 12;
    phrase_type(any,other), 11;
    phrase_type(it,quantifier), 11;
    phrase_type(any,coordination), 10;
    phrase_type(any,numeral), 9;
    phrase_type(person,name), 6;
    phrase_type(they,other), 3;
    phrase_type(it,numeral), -1;
    phrase_type(person,coordination), -2;
    phrase_type(it,demonstrative), -4;
    phrase_type(any,pronoun), -5;
    phrase_type(person,numeral), -5;
    phrase_type(they,quantifier), -5;
    phrase_type(person,other), -6;
    phrase_type(any,quantifier), -7;
    phrase_type(they,demonstrative), -7;
    phrase_type(it,name), -10;
    phrase_type(it,pronoun), -14;
    phrase_type(person,quantifier), -14;
    phrase_type(they,name), -16;
    phrase_type(any,name), -20;
    phrase_type(person,pronoun), -23;
    phrase_type(person,demonstrative), -25;
    phrase_type(any,demonstrative), -35).

% Its determiner.
learned_weight(
    determined(it,indefinite), 34;
    determined(any,demonstrative), 25;
    determined(it,definite), 21;
    determined(it,demonstrative), 19;
    determined(person,demonstrative), 12;
    determined(any,indefinite), 11;
    determined(it,quantifier), 5;
    determined(any,definite), -2;
    determined(they,quantifier), -2;
    determined(person,quantifier), -4;
    determined(they,definite), -6;
    determined(they,demonstrative), -6;
    determined(they,indefinite), -6;
    determined(person,possessive), -11;
    determined(they,possessive), -15;
    determined(person,indefinite), -17;
    determined(person,definite), -18;
    determined(any,possessive), -26).

% A clause describes it.
learned_weight(described, 6).

% How long it is.
learned_weight(length, 2).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, 2).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,around), 31;
    placed(possessor,in_its_clause), 31;
    placed(subject,above), 15;
    placed(object,aside), 14;
    placed(object,in_its_clause), 10;
    placed(any,in_its_clause), 3;
    placed(subject,aside), 2;
    placed(possessor,above), -3;
    placed(possessor,after), -3;
    placed(subject,after), -4;
    placed(any,above), -7;
    placed(subject,in_its_clause), -7;
    placed(object,above), -9;
    placed(object,around), -9;
    placed(reflexive,above), -9;
    placed(any,around), -11;
    placed(subject,around), -15;
    placed(possessor,aside), -16;
    placed(reflexive,around), -18;
    placed(object,after), -27;
    placed(reflexive,in_its_clause), -31;
    placed(any,after), -34).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 24;
    subject_placed(above), -6;
    subject_placed(after), -13;
    subject_placed(around), -15;
    subject_placed(aside), -24).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 17;
    one_verb(object), -2;
    one_verb(subject), -14;
    one_verb(any), -49;
    one_verb(reflexive), -50).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 18).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 4;
    awaited_subject(any), 3).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -4).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -13).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 7).

% Two clauses have the same verb.
learned_weight(same_verb, 1).

% The same word comes before both.
learned_weight(same_word_before, 12).

% Both possess the same noun.
learned_weight(same_possession, 16).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 0).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("time"), 21;
    it_for("way"), 10;
    it_for("today"), 7;
    it_for("this"), 5;
    it_for("one"), 2;
    it_for("image"), -1;
    it_for("life"), -1;
    it_for("year"), -1;
    it_for("day"), -2;
    it_for("head"), -3;
    it_for("idea"), -3;
    it_for("that"), -9).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 24;
    name_of(it,location), 1;
    name_of(any,person), -3;
    name_of(they,location), -5;
    name_of(any,unknown), -7;
    name_of(person,location), -7;
    name_of(any,location), -10;
    name_of(it,unknown), -11;
    name_of(person,person), -11;
    name_of(they,unknown), -20).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 45;
    open_gender(any), 29;
    open_gender(thing), -2;
    open_gender(person), -4).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 13;
    either_number(they), -7;
    either_number(any), -41;
    either_number(person), -47).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -2;
    singular_they(name), -23).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 27).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 16).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, 7).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, 0).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(any), 8;
    repeated(it), 6;
    repeated(they), 2).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -19).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), 19;
    dangling(it), 7;
    dangling(any), -18;
    dangling(person), -44).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(pronoun), 40;
    quoting(mention), 34;
    quoting(both), -24).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -6).

% Someone else said it.
learned_weight(other_speaker, -31).

% It is what a question was about.
learned_weight(
    in_question(it), -2;
    in_question(person), -7;
    in_question(they), -10;
    in_question(any), -20).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 3).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 86;
    unlinked(any,other), 56;
    unlinked(person,subject), 48;
    unlinked(any,object), 34;
    unlinked(person,other), 31;
    unlinked(any,subject), 27;
    unlinked(they,oblique), 21;
    unlinked(any,oblique), 19;
    unlinked(they,possessor), 14;
    unlinked(any,possessor), 7;
    unlinked(it,oblique), -2;
    unlinked(it,possessor), -6;
    unlinked(it,subject), -8;
    unlinked(it,object), -10;
    unlinked(person,indirect_object), -13;
    unlinked(they,subject), -14;
    unlinked(they,indirect_object), -16;
    unlinked(any,conjunct), -19;
    unlinked(any,indirect_object), -29;
    unlinked(they,object), -42).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(object,person), 16;
    known_as(indirect_object,person), 10;
    known_as(subject,location), 9;
    known_as(oblique,person), 1;
    known_as(any,person), -3;
    known_as(object,location), -3;
    known_as(any,location), -10;
    known_as(possessor,person), -15;
    known_as(subject,person), -15;
    known_as(possessor,location), -16).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 28;
    mere_thing(object), -1;
    mere_thing(oblique), -9;
    mere_thing(possessor), -11;
    mere_thing(subject), -17;
    mere_thing(reflexive), -45;
    mere_thing(any), -54).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -5).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 49;
    nearest_subject(subject), 18;
    nearest_subject(any), 4;
    nearest_subject(oblique), -12;
    nearest_subject(object), -21;
    nearest_subject(reflexive), -30).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 42;
    described_around(any), 31;
    described_around(indirect_object), 6;
    described_around(object), 4;
    described_around(oblique), -9;
    described_around(subject), -14).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(indirect_object), 21;
    main_subject(any), -1;
    main_subject(possessor), -1;
    main_subject(subject), -1;
    main_subject(oblique), -5;
    main_subject(object), -15).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(indirect_object,subject), 29;
    pronoun_as(subject,possessor), 20;
    pronoun_as(subject,oblique), 11;
    pronoun_as(possessor,indirect_object), 10;
    pronoun_as(subject,indirect_object), 7;
    pronoun_as(any,possessor), 2;
    pronoun_as(oblique,object), 2;
    pronoun_as(any,oblique), 1;
    pronoun_as(object,object), 1;
    pronoun_as(possessor,oblique), 1;
    pronoun_as(subject,object), 1;
    pronoun_as(oblique,oblique), -1;
    pronoun_as(possessor,subject), -1;
    pronoun_as(object,subject), -2;
    pronoun_as(any,indirect_object), -3;
    pronoun_as(any,subject), -4;
    pronoun_as(indirect_object,oblique), -4;
    pronoun_as(object,oblique), -4;
    pronoun_as(oblique,possessor), -4;
    pronoun_as(possessor,object), -5;
    pronoun_as(object,possessor), -7;
    pronoun_as(possessor,possessor), -7;
    pronoun_as(indirect_object,object), -8;
    pronoun_as(any,object), -9;
    pronoun_as(object,indirect_object), -10;
    pronoun_as(oblique,subject), -12;
    pronoun_as(indirect_object,indirect_object), -14;
    pronoun_as(subject,subject), -17).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 41;
    same_utterance(indirect_object), 12;
    same_utterance(object), 3;
    same_utterance(subject), -6;
    same_utterance(oblique), -7;
    same_utterance(any), -15;
    same_utterance(reflexive), -58).

% It has the pronoun's own role.
learned_weight(same_role, 1).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 101).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -30).
