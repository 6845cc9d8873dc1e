% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 2,626 pronouns in 97 documents, with a penalty of 10. They are Democrat's dev split (Landragin 2016, as
% prepared by Bruno Oberle; CC BY-SA 4.0), and the biographies, fiction and news of GUM's train split, annotated
% by the people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), 17;
    utterances_back(person), 6;
    utterances_back(any), 3;
    utterances_back(it), -20).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(2), 16;
    sentences_back(0), -6;
    sentences_back(1), -8).

% How many mentions away it is.
learned_weight(mentions_away, 3).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(subject,possessor), 28;
    role(any,object), 22;
    role(object,object), 20;
    role(any,subject), 19;
    role(possessor,subject), 11;
    role(object,subject), 10;
    role(possessor,object), 10;
    role(possessor,appositive), 7;
    role(object,oblique), 5;
    role(subject,other), 5;
    role(any,possessor), 4;
    role(any,adverbial), 3;
    role(object,indirect_object), 3;
    role(object,predicate), 3;
    role(subject,adverbial), 3;
    role(any,vocative), 2;
    role(possessor,conjunct), 2;
    role(possessor,adverbial), 1;
    role(possessor,indirect_object), -1;
    role(object,other), -2;
    role(reflexive,subject), -2;
    role(subject,indirect_object), -2;
    role(object,adverbial), -3;
    role(subject,oblique), -4;
    role(any,oblique), -5;
    role(possessor,predicate), -5;
    role(object,conjunct), -6;
    role(possessor,oblique), -6;
    role(possessor,possessor), -7;
    role(subject,conjunct), -7;
    role(subject,predicate), -7;
    role(any,predicate), -8;
    role(subject,object), -8;
    role(any,conjunct), -11;
    role(object,appositive), -12;
    role(subject,appositive), -13;
    role(object,possessor), -17;
    role(any,appositive), -18;
    role(any,other), -26;
    role(possessor,other), -29).

% It is inside another noun phrase.
learned_weight(
    embedded(of_phrase), 12;
    embedded(complement), 4;
    embedded(modifier), 4;
    embedded(possessor), 4;
    embedded(conjunct), -11;
    embedded(appositive), -16).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 17;
    early(2), 17;
    early(3), 3).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(any,coordination), 31;
    phrase_type(they,coordination), 31;
    phrase_type(they,pronoun), 18;
    phrase_type(any,other), 17;
    phrase_type(person,name), 16;
    phrase_type(person,pronoun), 16;
    phrase_type(it,other), 15;
    phrase_type(they,numeral), 13;
    phrase_type(it,quantifier), 10;
    phrase_type(any,numeral), 7;
    phrase_type(they,other), 5;
    phrase_type(any,pronoun), 1;
    phrase_type(any,quantifier), -1;
    phrase_type(it,numeral), -1;
    phrase_type(person,demonstrative), -1;
    phrase_type(person,other), -3;
    phrase_type(any,name), -4;
    phrase_type(person,quantifier), -4;
    phrase_type(they,demonstrative), -4;
    phrase_type(person,numeral), -5;
    phrase_type(it,demonstrative), -6;
    phrase_type(it,name), -7;
    phrase_type(they,quantifier), -7;
    phrase_type(any,demonstrative), -11;
    phrase_type(they,name), -13;
    phrase_type(it,pronoun), -33).

% Its determiner.
learned_weight(
    determined(it,indefinite), 29;
    determined(any,demonstrative), 26;
    determined(it,demonstrative), 19;
    determined(any,indefinite), 18;
    determined(it,definite), 18;
    determined(person,demonstrative), 13;
    determined(it,quantifier), 5;
    determined(person,indefinite), 4;
    determined(any,quantifier), 3;
    determined(person,quantifier), 3;
    determined(any,definite), 2;
    determined(person,definite), -5;
    determined(they,quantifier), -5;
    determined(they,demonstrative), -6;
    determined(they,definite), -11;
    determined(person,possessive), -14;
    determined(they,indefinite), -14;
    determined(they,possessive), -19;
    determined(any,possessive), -33).

% A clause describes it.
learned_weight(described, 12).

% How long it is.
learned_weight(length, -1).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, -6).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,around), 28;
    placed(any,in_its_clause), 26;
    placed(object,in_its_clause), 19;
    placed(possessor,in_its_clause), 16;
    placed(subject,aside), 12;
    placed(subject,above), 9;
    placed(object,above), 2;
    placed(reflexive,around), 2;
    placed(any,aside), -2;
    placed(reflexive,above), -2;
    placed(subject,after), -3;
    placed(possessor,after), -4;
    placed(any,above), -7;
    placed(object,around), -10;
    placed(subject,in_its_clause), -10;
    placed(possessor,aside), -14;
    placed(possessor,above), -16;
    placed(object,after), -17;
    placed(subject,around), -19;
    placed(any,after), -24).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 37;
    subject_placed(above), -4;
    subject_placed(around), -5;
    subject_placed(after), -15;
    subject_placed(aside), -24).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(subject), 3;
    one_verb(possessor), -3;
    one_verb(any), -21;
    one_verb(object), -21).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 8).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 3;
    awaited_subject(any), -5;
    awaited_subject(they), -7).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -2).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -9).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 2).

% Two clauses have the same verb.
learned_weight(same_verb, 1).

% The same word comes before both.
learned_weight(same_word_before, 10).

% Both possess the same noun.
learned_weight(same_possession, 5).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, -2).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(person,person), 27;
    sort(they,time), 3;
    sort(any,group), -3;
    sort(any,person), -7;
    sort(any,time), -7;
    sort(person,time), -10;
    sort(they,person), -34).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("time"), 21;
    it_for("way"), 10;
    it_for("today"), 7;
    it_for("this"), 4;
    it_for("one"), 2;
    it_for("image"), -1;
    it_for("life"), -1;
    it_for("year"), -1;
    it_for("day"), -2;
    it_for("head"), -4;
    it_for("idea"), -4;
    it_for("that"), -10).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 23;
    name_of(any,person), 7;
    name_of(it,location), 3;
    name_of(any,unknown), -2;
    name_of(they,location), -4;
    name_of(person,location), -7;
    name_of(any,location), -9;
    name_of(it,unknown), -9;
    name_of(they,unknown), -16).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 34;
    open_gender(thing), 2;
    open_gender(any), -2;
    open_gender(person), -15).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 14;
    either_number(any), -11;
    either_number(they), -12;
    either_number(person), -13).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -3;
    singular_they(name), -22).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 27).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 11).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, 7).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, -1).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(any), 8;
    repeated(it), 6;
    repeated(person), 1;
    repeated(they), 1).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(subject), 2;
    copular(predicate), -8).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -4).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(any), 23;
    dangling(person), 19;
    dangling(they), 7;
    dangling(it), -3).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), 12;
    quoting(pronoun), -16;
    quoting(both), -27).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -4).

% Someone else said it.
learned_weight(other_speaker, -43).

% It is what a question was about.
learned_weight(
    in_question(it), -3;
    in_question(they), -12;
    in_question(person), -22;
    in_question(any), -37).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -3).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,possessor), 38;
    unlinked(any,oblique), 26;
    unlinked(any,possessor), 22;
    unlinked(they,oblique), 16;
    unlinked(any,other), 11;
    unlinked(person,object), 11;
    unlinked(person,oblique), 11;
    unlinked(it,subject), 10;
    unlinked(they,subject), 8;
    unlinked(it,object), 4;
    unlinked(any,object), 2;
    unlinked(it,oblique), -1;
    unlinked(they,possessor), -7;
    unlinked(any,conjunct), -10;
    unlinked(it,possessor), -10;
    unlinked(they,object), -12;
    unlinked(they,indirect_object), -14;
    unlinked(person,indirect_object), -17;
    unlinked(person,subject), -19;
    unlinked(any,indirect_object), -31).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(object,person), 16;
    known_as(subject,location), 10;
    known_as(indirect_object,person), 7;
    known_as(indirect_object,group), 6;
    known_as(indirect_object,time), 4;
    known_as(subject,group), 4;
    known_as(object,time), -1;
    known_as(oblique,time), -1;
    known_as(possessor,group), -1;
    known_as(subject,person), -1;
    known_as(object,location), -2;
    known_as(any,group), -3;
    known_as(oblique,person), -3;
    known_as(possessor,time), -4;
    known_as(subject,time), -5;
    known_as(any,time), -7;
    known_as(object,group), -8;
    known_as(any,location), -9;
    known_as(possessor,location), -17;
    known_as(possessor,person), -20).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 9;
    mere_thing(object), 9;
    mere_thing(oblique), 3;
    mere_thing(subject), -20;
    mere_thing(any), -24;
    mere_thing(possessor), -24).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -11).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 40;
    nearest_subject(any), 32;
    nearest_subject(subject), 19;
    nearest_subject(reflexive), -2;
    nearest_subject(oblique), -8;
    nearest_subject(object), -17).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 41;
    described_around(any), 23;
    described_around(object), 6;
    described_around(indirect_object), 2;
    described_around(oblique), -8;
    described_around(subject), -19).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(indirect_object), 24;
    main_subject(any), 16;
    main_subject(object), 2;
    main_subject(subject), 1;
    main_subject(oblique), -4;
    main_subject(possessor), -8).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(indirect_object,subject), 29;
    pronoun_as(subject,possessor), 25;
    pronoun_as(any,object), 13;
    pronoun_as(subject,object), 13;
    pronoun_as(object,object), 7;
    pronoun_as(any,indirect_object), 3;
    pronoun_as(subject,oblique), 3;
    pronoun_as(oblique,object), 2;
    pronoun_as(object,subject), 1;
    pronoun_as(possessor,subject), 1;
    pronoun_as(subject,indirect_object), 1;
    pronoun_as(indirect_object,indirect_object), -1;
    pronoun_as(possessor,oblique), -1;
    pronoun_as(object,oblique), -2;
    pronoun_as(oblique,oblique), -2;
    pronoun_as(possessor,object), -2;
    pronoun_as(indirect_object,possessor), -3;
    pronoun_as(oblique,possessor), -5;
    pronoun_as(any,oblique), -6;
    pronoun_as(indirect_object,object), -6;
    pronoun_as(possessor,possessor), -7;
    pronoun_as(any,possessor), -8;
    pronoun_as(any,subject), -11;
    pronoun_as(oblique,subject), -15;
    pronoun_as(object,possessor), -17;
    pronoun_as(subject,subject), -27).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(indirect_object), 27;
    same_utterance(any), 18;
    same_utterance(possessor), 14;
    same_utterance(object), 3;
    same_utterance(subject), -8;
    same_utterance(oblique), -18).

% It has the pronoun's own role.
learned_weight(same_role, 0).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 30).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -26).
