% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 2,225 pronouns in 76 documents, with a penalty of 30. The corpora are Democrat's dev split (Landragin
% 2016, as prepared by Wilkens et al. 2020, CC BY-SA 4.0) and GUM's, annotated by the people whom its licence
% file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), 19;
    utterances_back(it), 7;
    utterances_back(person), 6).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(2), 4;
    sentences_back(1), -2;
    sentences_back(0), -15).

% How many mentions away it is.
learned_weight(mentions_away, 0).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(possessor,subject), 26;
    role(subject,subject), 10;
    role(possessor,indirect_object), 6;
    role(possessor,possessor), 6;
    role(possessor,appositive), 5;
    role(subject,indirect_object), 3;
    role(object,conjunct), 2;
    role(subject,object), 1;
    role(object,oblique), -1;
    role(possessor,adverbial), -1;
    role(subject,adverbial), -1;
    role(subject,oblique), -1;
    role(subject,possessor), -1;
    role(subject,vocative), -1;
    role(object,adverbial), -2;
    role(object,possessor), -2;
    role(object,subject), -4;
    role(possessor,object), -4;
    role(object,indirect_object), -5;
    role(possessor,predicate), -5;
    role(reflexive,subject), -5;
    role(possessor,other), -6;
    role(subject,appositive), -6;
    role(object,appositive), -7;
    role(object,object), -7;
    role(object,other), -9;
    role(subject,conjunct), -9;
    role(subject,predicate), -9;
    role(object,predicate), -10;
    role(possessor,conjunct), -11;
    role(subject,other), -12;
    role(possessor,oblique), -16).

% It is inside another noun phrase.
learned_weight(
    embedded(modifier), 7;
    embedded(possessor), 3;
    embedded(complement), -4;
    embedded(appositive), -7;
    embedded(conjunct), -17).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 9;
    early(2), -4;
    early(3), -17).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(they,pronoun), 13;
    phrase_type(person,name), 9;
    phrase_type(person,coordination), 8;
    phrase_type(they,coordination), 7;
    phrase_type(it,demonstrative), 4;
    phrase_type(it,name), 4;
    phrase_type(it,other), 2;
    phrase_type(they,numeral), 2;
    phrase_type(person,numeral), 1;
    phrase_type(it,numeral), -1;
    phrase_type(it,quantifier), -1;
    phrase_type(person,quantifier), -2;
    phrase_type(they,quantifier), -2;
    phrase_type(it,pronoun), -3;
    phrase_type(they,other), -4;
    phrase_type(they,name), -5;
    phrase_type(person,demonstrative), -8;
    phrase_type(person,pronoun), -24).

% Its determiner.
learned_weight(
    determined(person,demonstrative), 8;
    determined(it,definite), 7;
    determined(it,demonstrative), 1;
    determined(they,definite), 1;
    determined(they,quantifier), -2;
    determined(they,possessive), -5;
    determined(person,quantifier), -7;
    determined(it,indefinite), -17;
    determined(person,possessive), -18;
    determined(person,indefinite), -19;
    determined(person,definite), -21).

% A clause describes it.
learned_weight(described, 8).

% How long it is.
learned_weight(length, -1).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, 0).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,in_its_clause), 17;
    placed(possessor,around), 14;
    placed(possessor,above), 3;
    placed(reflexive,around), 2;
    placed(reflexive,above), 1;
    placed(subject,above), -1;
    placed(subject,around), -2;
    placed(object,in_its_clause), -3;
    placed(subject,after), -3;
    placed(object,around), -5;
    placed(object,aside), -5;
    placed(reflexive,in_its_clause), -5;
    placed(subject,in_its_clause), -5;
    placed(object,above), -11;
    placed(possessor,aside), -12;
    placed(possessor,after), -14;
    placed(object,after), -22).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 11;
    subject_placed(above), 4;
    subject_placed(around), -1;
    subject_placed(aside), -3;
    subject_placed(after), -7).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), -1;
    one_verb(reflexive), -7;
    one_verb(object), -11;
    one_verb(subject), -11).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 8).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(awaited_subject(person), 2).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -1).

% It is set before the clause with no part in it, for the pronoun to take up.
learned_weight(dislocated, -7).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 1).

% Two clauses have the same verb.
learned_weight(same_verb, 3).

% The same word comes before both.
learned_weight(same_word_before, 5).

% Both possess the same noun.
learned_weight(same_possession, 8).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("that"), 4;
    it_for("thing"), 3;
    it_for("one"), -1;
    it_for("this"), -1;
    it_for("today"), -1;
    it_for("place"), -2;
    it_for("time"), -2).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,unknown), 12;
    name_of(it,location), 3;
    name_of(it,unknown), 1;
    name_of(person,person), -1;
    name_of(they,location), -2;
    name_of(person,location), -3;
    name_of(they,unknown), -6).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 21;
    open_gender(person), -18;
    open_gender(thing), -21).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 1;
    either_number(they), -14;
    either_number(person), -27).

% "They" would stand for a singular.
learned_weight(singular_they(name), -8).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 11).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, -3).

% Someone who was just "he" or "she" is not now "it".
learned_weight(changes_nature, 3).

% A name with "a" or "an" is that of a kind of thing.
learned_weight(brand, 0).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(person), 6;
    repeated(it), 4;
    repeated(they), 1).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(
    chain_disagrees(gender), -1;
    chain_disagrees(kind), -4).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(it), 3;
    dangling(they), -1;
    dangling(person), -26).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(pronoun), 23;
    quoting(mention), 13;
    quoting(both), -26).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -2).

% Someone else said it.
learned_weight(other_speaker, -4).

% It is what a question was about.
learned_weight(
    in_question(it), 7;
    in_question(they), -1;
    in_question(person), -4).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 12).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,object), 61;
    unlinked(person,subject), 44;
    unlinked(person,other), 12;
    unlinked(they,oblique), 5;
    unlinked(it,object), 4;
    unlinked(they,possessor), 3;
    unlinked(reflexive), 2;
    unlinked(person,oblique), -1;
    unlinked(person,possessor), -1;
    unlinked(they,subject), -1;
    unlinked(it,oblique), -3;
    unlinked(it,possessor), -3;
    unlinked(they,indirect_object), -5;
    unlinked(it,subject), -17;
    unlinked(they,object), -18;
    unlinked(person,indirect_object), -20).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(indirect_object,person), 4;
    known_as(oblique,person), 4;
    known_as(object,person), 3;
    known_as(subject,location), 1;
    known_as(object,location), -1;
    known_as(possessor,location), -1;
    known_as(subject,person), -2;
    known_as(possessor,person), -7).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 12;
    mere_thing(reflexive), -2;
    mere_thing(oblique), -9;
    mere_thing(possessor), -16;
    mere_thing(object), -29;
    mere_thing(subject), -31).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, 12).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 22;
    nearest_subject(subject), 1;
    nearest_subject(reflexive), -2;
    nearest_subject(object), -10).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 19;
    described_around(indirect_object), 3;
    described_around(object), -1;
    described_around(subject), -1;
    described_around(oblique), -4).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(indirect_object), 13;
    main_subject(possessor), 10;
    main_subject(oblique), 6;
    main_subject(subject), -5;
    main_subject(object), -10).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(indirect_object,subject), 13;
    pronoun_as(subject,oblique), 4;
    pronoun_as(indirect_object,possessor), 3;
    pronoun_as(possessor,indirect_object), 3;
    pronoun_as(possessor,possessor), 3;
    pronoun_as(subject,indirect_object), 3;
    pronoun_as(oblique,subject), 2;
    pronoun_as(oblique,oblique), 1;
    pronoun_as(oblique,possessor), 1;
    pronoun_as(possessor,oblique), 1;
    pronoun_as(reflexive,subject), 1;
    pronoun_as(oblique,object), -1;
    pronoun_as(possessor,object), -1;
    pronoun_as(indirect_object,object), -2;
    pronoun_as(object,indirect_object), -2;
    pronoun_as(subject,subject), -2;
    pronoun_as(indirect_object,indirect_object), -4;
    pronoun_as(object,oblique), -4;
    pronoun_as(object,possessor), -4;
    pronoun_as(possessor,subject), -5;
    pronoun_as(subject,object), -5;
    pronoun_as(object,object), -6;
    pronoun_as(object,subject), -11).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(possessor), 21;
    same_utterance(indirect_object), 6;
    same_utterance(reflexive), -2;
    same_utterance(oblique), -6;
    same_utterance(subject), -8;
    same_utterance(object), -25).

% It has the pronoun's own role.
learned_weight(same_role, 17).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 50).

% It is a pronoun that shows no gender, and stands for a phrase of the other one.
learned_weight(stands_for_other_gender, -7).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -12).
