% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 2,225 pronouns in 76 documents, with a penalty of 30. The corpora are Democrat's dev split (Landragin
% 2016, as prepared by Wilkens et al. 2020, CC BY-SA 4.0) and GUM's, annotated by the people whom its licence
% file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), 13;
    utterances_back(any), 11;
    utterances_back(it), 2;
    utterances_back(person), -4).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(2), 4;
    sentences_back(1), 1;
    sentences_back(0), -13).

% How many mentions away it is.
learned_weight(mentions_away, 1).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(possessor,subject), 19;
    role(any,subject), 12;
    role(possessor,appositive), 6;
    role(possessor,indirect_object), 6;
    role(subject,subject), 6;
    role(any,possessor), 5;
    role(object,conjunct), 4;
    role(possessor,possessor), 4;
    role(subject,possessor), 4;
    role(object,oblique), 3;
    role(subject,indirect_object), 3;
    role(subject,object), 3;
    role(any,indirect_object), 2;
    role(subject,oblique), 2;
    role(any,object), -1;
    role(any,vocative), -1;
    role(object,adverbial), -1;
    role(object,object), -1;
    role(subject,adverbial), -1;
    role(subject,vocative), -1;
    role(any,adverbial), -3;
    role(object,possessor), -3;
    role(possessor,object), -3;
    role(possessor,predicate), -4;
    role(any,oblique), -5;
    role(possessor,other), -5;
    role(reflexive,subject), -5;
    role(any,appositive), -6;
    role(object,appositive), -6;
    role(object,indirect_object), -6;
    role(subject,appositive), -6;
    role(subject,conjunct), -6;
    role(object,other), -7;
    role(object,subject), -7;
    role(subject,predicate), -7;
    role(object,predicate), -8;
    role(possessor,conjunct), -8;
    role(subject,other), -10;
    role(any,conjunct), -11;
    role(possessor,oblique), -13;
    role(any,predicate), -16;
    role(any,other), -21).

% It is inside another noun phrase.
learned_weight(
    embedded(modifier), 11;
    embedded(possessor), 5;
    embedded(complement), -3;
    embedded(appositive), -5;
    embedded(conjunct), -11).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 7;
    early(2), -3;
    early(3), -17).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(they,pronoun), 16;
    phrase_type(any,coordination), 8;
    phrase_type(person,name), 5;
    phrase_type(person,coordination), 4;
    phrase_type(they,coordination), 4;
    phrase_type(any,numeral), 3;
    phrase_type(it,other), 3;
    phrase_type(it,demonstrative), 2;
    phrase_type(it,name), 2;
    phrase_type(they,numeral), 2;
    phrase_type(person,numeral), 1;
    phrase_type(any,other), -1;
    phrase_type(it,quantifier), -1;
    phrase_type(person,other), -1;
    phrase_type(they,demonstrative), -1;
    phrase_type(it,pronoun), -2;
    phrase_type(person,quantifier), -2;
    phrase_type(they,quantifier), -2;
    phrase_type(they,other), -3;
    phrase_type(any,quantifier), -5;
    phrase_type(they,name), -6;
    phrase_type(any,pronoun), -7;
    phrase_type(any,demonstrative), -8;
    phrase_type(person,demonstrative), -10;
    phrase_type(person,pronoun), -21).

% Its determiner.
learned_weight(
    determined(it,definite), 9;
    determined(any,demonstrative), 7;
    determined(person,demonstrative), 7;
    determined(they,definite), 2;
    determined(they,indefinite), 1;
    determined(they,quantifier), -2;
    determined(any,definite), -4;
    determined(they,possessive), -4;
    determined(person,quantifier), -6;
    determined(any,quantifier), -7;
    determined(person,indefinite), -11;
    determined(person,possessive), -11;
    determined(it,indefinite), -12;
    determined(any,possessive), -15;
    determined(person,definite), -16;
    determined(any,indefinite), -21).

% A clause describes it.
learned_weight(described, 3).

% How long it is.
learned_weight(length, 2).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, 1).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,in_its_clause), 17;
    placed(possessor,around), 12;
    placed(any,around), 6;
    placed(any,in_its_clause), 6;
    placed(subject,aside), 4;
    placed(possessor,above), 3;
    placed(reflexive,above), 2;
    placed(reflexive,around), 2;
    placed(subject,after), -1;
    placed(object,in_its_clause), -2;
    placed(subject,around), -3;
    placed(any,above), -4;
    placed(reflexive,in_its_clause), -5;
    placed(subject,in_its_clause), -5;
    placed(any,aside), -6;
    placed(object,around), -6;
    placed(object,above), -8;
    placed(possessor,after), -9;
    placed(possessor,aside), -10;
    placed(object,after), -16;
    placed(any,after), -25).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 9;
    subject_placed(above), 2;
    subject_placed(aside), -2;
    subject_placed(around), -3;
    subject_placed(after), -5).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 7;
    one_verb(object), -7;
    one_verb(reflexive), -8;
    one_verb(subject), -10;
    one_verb(any), -17).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 7).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(any), 2;
    awaited_subject(person), 2).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -2).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -6).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 2).

% Two clauses have the same verb.
learned_weight(same_verb, 3).

% The same word comes before both.
learned_weight(same_word_before, 6).

% Both possess the same noun.
learned_weight(same_possession, 7).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("that"), 4;
    it_for("thing"), 3;
    it_for("one"), -1;
    it_for("place"), -2;
    it_for("this"), -2;
    it_for("time"), -2).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 10;
    name_of(it,location), 3;
    name_of(any,unknown), 1;
    name_of(any,location), -1;
    name_of(it,unknown), -1;
    name_of(they,location), -1;
    name_of(person,person), -2;
    name_of(person,location), -3;
    name_of(they,unknown), -8).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 24;
    open_gender(any), 7;
    open_gender(person), -15;
    open_gender(thing), -17).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 2;
    either_number(they), -10;
    either_number(person), -20;
    either_number(any), -28).

% "They" would stand for a singular.
learned_weight(singular_they(name), -9).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 7).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, -2).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, 2).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, 0).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(any), 4;
    repeated(person), 3;
    repeated(it), 1).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -4).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(it), 5;
    dangling(they), 3;
    dangling(any), -18;
    dangling(person), -26).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(pronoun), 23;
    quoting(mention), 13;
    quoting(both), -22).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -2).

% Someone else said it.
learned_weight(other_speaker, -5).

% It is what a question was about.
learned_weight(
    in_question(it), 8;
    in_question(any), 3;
    in_question(they), -1;
    in_question(person), -4).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 14).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 49;
    unlinked(person,subject), 35;
    unlinked(any,object), 30;
    unlinked(any,other), 15;
    unlinked(any,subject), 14;
    unlinked(person,other), 11;
    unlinked(they,oblique), 5;
    unlinked(they,possessor), 4;
    unlinked(any,oblique), 2;
    unlinked(it,object), 2;
    unlinked(any,possessor), -1;
    unlinked(person,oblique), -1;
    unlinked(person,possessor), -1;
    unlinked(they,subject), -2;
    unlinked(it,oblique), -3;
    unlinked(it,possessor), -3;
    unlinked(they,indirect_object), -4;
    unlinked(person,indirect_object), -15;
    unlinked(it,subject), -19;
    unlinked(any,indirect_object), -20;
    unlinked(they,object), -21).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(indirect_object,person), 3;
    known_as(object,person), 3;
    known_as(oblique,person), 3;
    known_as(subject,location), 1;
    known_as(any,location), -1;
    known_as(possessor,location), -1;
    known_as(subject,person), -2;
    known_as(possessor,person), -8).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 13;
    mere_thing(reflexive), -1;
    mere_thing(possessor), -4;
    mere_thing(oblique), -7;
    mere_thing(object), -15;
    mere_thing(subject), -20;
    mere_thing(any), -35).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, 16).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 19;
    nearest_subject(any), 5;
    nearest_subject(subject), 1;
    nearest_subject(reflexive), -2;
    nearest_subject(object), -11).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(any), 16;
    described_around(possessor), 16;
    described_around(indirect_object), 2;
    described_around(object), -1;
    described_around(subject), -1;
    described_around(oblique), -4).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(indirect_object), 11;
    main_subject(possessor), 6;
    main_subject(oblique), 5;
    main_subject(any), 3;
    main_subject(subject), -9;
    main_subject(object), -10).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(indirect_object,subject), 12;
    pronoun_as(any,possessor), 5;
    pronoun_as(subject,possessor), 5;
    pronoun_as(subject,oblique), 4;
    pronoun_as(possessor,indirect_object), 3;
    pronoun_as(subject,indirect_object), 3;
    pronoun_as(indirect_object,possessor), 2;
    pronoun_as(any,other), 1;
    pronoun_as(oblique,possessor), 1;
    pronoun_as(oblique,subject), 1;
    pronoun_as(possessor,oblique), 1;
    pronoun_as(possessor,possessor), 1;
    pronoun_as(reflexive,subject), 1;
    pronoun_as(oblique,object), -1;
    pronoun_as(possessor,object), -1;
    pronoun_as(subject,object), -1;
    pronoun_as(object,indirect_object), -2;
    pronoun_as(subject,subject), -2;
    pronoun_as(any,subject), -3;
    pronoun_as(indirect_object,object), -3;
    pronoun_as(object,possessor), -3;
    pronoun_as(object,object), -4;
    pronoun_as(object,oblique), -4;
    pronoun_as(indirect_object,indirect_object), -5;
    pronoun_as(possessor,subject), -6;
    pronoun_as(object,subject), -9;
    pronoun_as(any,object), -10).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 22;
    same_utterance(indirect_object), 6;
    same_utterance(any), 1;
    same_utterance(subject), -4;
    same_utterance(oblique), -5;
    same_utterance(object), -18).

% It has the pronoun's own role.
learned_weight(same_role, 16).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 51).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -9).
