% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 3,068 pronouns in 97 documents, with a penalty of 10. They are Democrat's dev split (Landragin 2016, as
% prepared by Bruno Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated
% by the people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), 13;
    utterances_back(person), 10;
    utterances_back(any), 5;
    utterances_back(it), -18).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(2), -3;
    sentences_back(0), -12;
    sentences_back(1), -15).

% How many mentions away it is.
learned_weight(mentions_away, 3).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(subject,possessor), 22;
    role(possessor,subject), 21;
    role(object,oblique), 15;
    role(possessor,appositive), 12;
    role(any,subject), 9;
    role(object,object), 9;
    role(possessor,indirect_object), 9;
    role(any,possessor), 5;
    role(subject,indirect_object), 4;
    role(any,vocative), 2;
    role(reflexive,object), 2;
    role(any,object), -1;
    role(subject,subject), -1;
    role(object,adverbial), -2;
    role(possessor,adverbial), -2;
    role(object,subject), -3;
    role(subject,adverbial), -3;
    role(possessor,predicate), -4;
    role(any,adverbial), -5;
    role(object,conjunct), -5;
    role(possessor,conjunct), -5;
    role(possessor,object), -5;
    role(object,possessor), -6;
    role(any,indirect_object), -7;
    role(possessor,oblique), -7;
    role(reflexive,subject), -7;
    role(subject,object), -7;
    role(subject,conjunct), -8;
    role(subject,predicate), -10;
    role(possessor,possessor), -11;
    role(any,appositive), -12;
    role(any,oblique), -12;
    role(object,appositive), -12;
    role(object,other), -12;
    role(subject,appositive), -12;
    role(any,predicate), -14;
    role(possessor,other), -17;
    role(any,conjunct), -18;
    role(subject,oblique), -19;
    role(object,indirect_object), -20;
    role(any,other), -29).

% It is inside another noun phrase.
learned_weight(
    embedded(modifier), 18;
    embedded(possessor), 5;
    embedded(complement), 1;
    embedded(appositive), -7;
    embedded(conjunct), -18).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 22;
    early(2), 6;
    early(3), -2).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(they,pronoun), 33;
    phrase_type(they,numeral), 15;
    phrase_type(it,other), 14;
    phrase_type(they,coordination), 12;
    phrase_type(any,other), 11;
    phrase_type(it,quantifier), 11;
    phrase_type(any,coordination), 10;
    phrase_type(any,numeral), 9;
    phrase_type(person,name), 5;
    phrase_type(they,other), 3;
    phrase_type(it,numeral), -1;
    phrase_type(person,coordination), -2;
    phrase_type(any,pronoun), -3;
    phrase_type(it,demonstrative), -4;
    phrase_type(person,numeral), -4;
    phrase_type(they,quantifier), -5;
    phrase_type(person,other), -6;
    phrase_type(any,quantifier), -7;
    phrase_type(they,demonstrative), -7;
    phrase_type(it,name), -10;
    phrase_type(it,pronoun), -13;
    phrase_type(person,quantifier), -14;
    phrase_type(they,name), -14;
    phrase_type(any,name), -19;
    phrase_type(person,pronoun), -23;
    phrase_type(person,demonstrative), -25;
    phrase_type(any,demonstrative), -36).

% Its determiner.
learned_weight(
    determined(it,indefinite), 34;
    determined(any,demonstrative), 25;
    determined(it,definite), 21;
    determined(it,demonstrative), 19;
    determined(person,demonstrative), 12;
    determined(any,indefinite), 10;
    determined(it,quantifier), 5;
    determined(any,definite), -2;
    determined(they,quantifier), -2;
    determined(person,quantifier), -4;
    determined(they,definite), -5;
    determined(they,demonstrative), -6;
    determined(they,indefinite), -6;
    determined(they,possessive), -11;
    determined(person,possessive), -12;
    determined(person,definite), -17;
    determined(person,indefinite), -17;
    determined(any,possessive), -23).

% A clause describes it.
learned_weight(described, 5).

% How long it is.
learned_weight(length, 2).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, 3).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,around), 28;
    placed(possessor,in_its_clause), 21;
    placed(object,aside), 11;
    placed(any,in_its_clause), 10;
    placed(subject,above), 9;
    placed(reflexive,above), 6;
    placed(object,in_its_clause), 4;
    placed(any,aside), -3;
    placed(possessor,after), -3;
    placed(reflexive,around), -3;
    placed(any,above), -4;
    placed(subject,after), -4;
    placed(any,around), -5;
    placed(possessor,above), -5;
    placed(reflexive,in_its_clause), -7;
    placed(subject,in_its_clause), -9;
    placed(object,around), -14;
    placed(possessor,aside), -14;
    placed(object,above), -15;
    placed(subject,around), -16;
    placed(object,after), -28;
    placed(any,after), -35).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 34;
    subject_placed(above), -4;
    subject_placed(around), -8;
    subject_placed(after), -14;
    subject_placed(aside), -24).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 6;
    one_verb(object), -9;
    one_verb(reflexive), -17;
    one_verb(subject), -17;
    one_verb(any), -37).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 21).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 4;
    awaited_subject(any), 2).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -4).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -13).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 5).

% Two clauses have the same verb.
learned_weight(same_verb, 1).

% The same word comes before both.
learned_weight(same_word_before, 11).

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
    it_for("idea"), -3;
    it_for("head"), -4;
    it_for("that"), -9).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 23;
    name_of(it,location), 1;
    name_of(any,person), -3;
    name_of(they,location), -5;
    name_of(any,unknown), -6;
    name_of(person,location), -7;
    name_of(any,location), -10;
    name_of(it,unknown), -11;
    name_of(person,person), -11;
    name_of(they,unknown), -18).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 43;
    open_gender(any), 33;
    open_gender(thing), -2;
    open_gender(person), -4).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 13;
    either_number(they), -7;
    either_number(any), -42;
    either_number(person), -48).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -2;
    singular_they(name), -25).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 27).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 18).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, 7).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, 0).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(any), 9;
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
learned_weight(quoted_speaker, -5).

% Someone else said it.
learned_weight(other_speaker, -31).

% It is what a question was about.
learned_weight(
    in_question(it), -2;
    in_question(person), -8;
    in_question(they), -10;
    in_question(any), -20).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 2).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 86;
    unlinked(person,subject), 51;
    unlinked(any,other), 38;
    unlinked(any,subject), 31;
    unlinked(any,object), 30;
    unlinked(person,other), 25;
    unlinked(they,oblique), 22;
    unlinked(any,oblique), 20;
    unlinked(they,possessor), 16;
    unlinked(any,possessor), 12;
    unlinked(reflexive), 4;
    unlinked(person,possessor), 3;
    unlinked(person,oblique), -1;
    unlinked(it,oblique), -2;
    unlinked(it,possessor), -6;
    unlinked(it,subject), -8;
    unlinked(it,object), -10;
    unlinked(person,indirect_object), -11;
    unlinked(they,subject), -12;
    unlinked(they,indirect_object), -15;
    unlinked(any,conjunct), -20;
    unlinked(any,indirect_object), -26;
    unlinked(they,object), -46).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(object,person), 15;
    known_as(indirect_object,person), 11;
    known_as(subject,location), 9;
    known_as(reflexive,person), 2;
    known_as(oblique,person), 1;
    known_as(any,person), -3;
    known_as(object,location), -3;
    known_as(any,location), -10;
    known_as(possessor,person), -15;
    known_as(possessor,location), -16;
    known_as(subject,person), -16).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 25;
    mere_thing(object), -10;
    mere_thing(reflexive), -11;
    mere_thing(oblique), -12;
    mere_thing(possessor), -16;
    mere_thing(subject), -24;
    mere_thing(any), -47).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -4).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 37;
    nearest_subject(any), 12;
    nearest_subject(subject), 12;
    nearest_subject(oblique), -13;
    nearest_subject(object), -24).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 41;
    described_around(any), 29;
    described_around(indirect_object), 5;
    described_around(object), 4;
    described_around(oblique), -9;
    described_around(subject), -15).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(indirect_object), 22;
    main_subject(possessor), 1;
    main_subject(any), -2;
    main_subject(subject), -2;
    main_subject(oblique), -5;
    main_subject(object), -17).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(indirect_object,subject), 30;
    pronoun_as(subject,possessor), 20;
    pronoun_as(possessor,indirect_object), 10;
    pronoun_as(subject,oblique), 10;
    pronoun_as(subject,indirect_object), 7;
    pronoun_as(reflexive,subject), 5;
    pronoun_as(any,oblique), 2;
    pronoun_as(any,possessor), 2;
    pronoun_as(oblique,object), 2;
    pronoun_as(possessor,oblique), 1;
    pronoun_as(subject,object), 1;
    pronoun_as(object,object), -1;
    pronoun_as(oblique,oblique), -1;
    pronoun_as(possessor,subject), -1;
    pronoun_as(any,subject), -3;
    pronoun_as(any,indirect_object), -4;
    pronoun_as(indirect_object,oblique), -4;
    pronoun_as(object,oblique), -4;
    pronoun_as(oblique,possessor), -4;
    pronoun_as(possessor,object), -4;
    pronoun_as(object,subject), -5;
    pronoun_as(possessor,possessor), -5;
    pronoun_as(any,object), -8;
    pronoun_as(indirect_object,object), -8;
    pronoun_as(object,possessor), -8;
    pronoun_as(object,indirect_object), -11;
    pronoun_as(oblique,subject), -13;
    pronoun_as(indirect_object,indirect_object), -14;
    pronoun_as(subject,subject), -19).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 28;
    same_utterance(indirect_object), 8;
    same_utterance(any), -3;
    same_utterance(reflexive), -4;
    same_utterance(object), -8;
    same_utterance(oblique), -11;
    same_utterance(subject), -16).

% It has the pronoun's own role.
learned_weight(same_role, 0).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 109).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -30).
