% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 991 pronouns in 46 documents, with a penalty of 30.
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), 18;
    utterances_back(person), 12).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(2), 9;
    sentences_back(0), -8;
    sentences_back(1), -11).

% How many mentions away it is.
learned_weight(mentions_away, 2).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(object,subject), 14;
    role(possessor,subject), 14;
    role(subject,subject), 12;
    role(object,object), 9;
    role(subject,object), 8;
    role(object,oblique), 3;
    role(possessor,appositive), 2;
    role(possessor,object), 2;
    role(subject,possessor), 2;
    role(subject,indirect_object), 1;
    role(object,conjunct), -1;
    role(possessor,indirect_object), -1;
    role(subject,adverbial), -1;
    role(subject,oblique), -1;
    role(subject,appositive), -3;
    role(subject,conjunct), -3;
    role(object,other), -4;
    role(object,appositive), -5;
    role(possessor,possessor), -5;
    role(object,possessor), -6;
    role(possessor,conjunct), -6;
    role(possessor,predicate), -6;
    role(subject,predicate), -6;
    role(object,predicate), -7;
    role(possessor,other), -7;
    role(possessor,oblique), -11).

% It is inside another noun phrase.
learned_weight(
    embedded(modifier), 3;
    embedded(of_phrase), -2;
    embedded(appositive), -5;
    embedded(possessor), -9;
    embedded(conjunct), -10).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 26;
    early(2), 13;
    early(3), -4).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(they,coordination), 16;
    phrase_type(person,name), 9;
    phrase_type(they,pronoun), 9;
    phrase_type(they,other), 7;
    phrase_type(person,other), -1;
    phrase_type(person,pronoun), -1;
    phrase_type(they,name), -2).

% Its determiner.
learned_weight(
    determined(person,demonstrative), 5;
    determined(they,definite), 4;
    determined(person,definite), 2;
    determined(they,demonstrative), 1;
    determined(person,quantifier), -1;
    determined(they,indefinite), -4;
    determined(person,indefinite), -5;
    determined(they,quantifier), -6;
    determined(they,possessive), -7;
    determined(person,possessive), -13).

% A clause describes it.
learned_weight(described, 1).

% How long it is.
learned_weight(length, 4).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, -2).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,in_its_clause), 16;
    placed(possessor,around), 12;
    placed(object,in_its_clause), 10;
    placed(subject,aside), 5;
    placed(subject,above), 4;
    placed(object,above), 2;
    placed(object,aside), -2;
    placed(subject,around), -2;
    placed(subject,in_its_clause), -2;
    placed(object,around), -5;
    placed(possessor,above), -7;
    placed(possessor,after), -8;
    placed(object,after), -9;
    placed(possessor,aside), -9).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 20;
    subject_placed(above), 4;
    subject_placed(after), -1;
    subject_placed(aside), -8).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 4;
    one_verb(subject), 2;
    one_verb(object), -8).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 5).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 3;
    awaited_subject(they), -2).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, 0).

% Two clauses have the same verb.
learned_weight(same_verb, 5).

% The same word comes before both.
learned_weight(same_word_before, 1).

% Both possess the same noun.
learned_weight(same_possession, 4).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(person,person), 13;
    sort(they,time), 2;
    sort(person,group), 1;
    sort(person,time), -4;
    sort(they,person), -17).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(person,person), 12;
    name_of(person,unknown), -1;
    name_of(they,location), -1;
    name_of(person,location), -2;
    name_of(they,unknown), -4).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(thing), 2;
    open_gender(person), -7).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(person), -2;
    either_number(they), -6).

% "They" would stand for a singular.
learned_weight(singular_they(name), -1).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 6).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 4).

% How often its name or noun has headed a phrase before.
learned_weight(repeated(person), 9).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(copular(predicate), -4).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(dangling(person), -2).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), -3;
    quoting(pronoun), -6;
    quoting(both), -8).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -1).

% It is what a question was about.
learned_weight(in_question(person), -8).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -3).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,possessor), 25;
    unlinked(person,object), 9;
    unlinked(person,oblique), 6;
    unlinked(they,subject), 3;
    unlinked(they,oblique), 2;
    unlinked(they,indirect_object), -4;
    unlinked(they,object), -4;
    unlinked(they,possessor), -7;
    unlinked(person,subject), -13;
    unlinked(person,indirect_object), -16).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(subject,person), 9;
    known_as(indirect_object,person), 6;
    known_as(indirect_object,group), 3;
    known_as(object,person), 3;
    known_as(indirect_object,time), 2;
    known_as(subject,group), 2;
    known_as(possessor,group), -1;
    known_as(possessor,location), -1;
    known_as(subject,location), -1;
    known_as(subject,time), -1;
    known_as(object,group), -2;
    known_as(possessor,time), -2;
    known_as(possessor,person), -7).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 2;
    mere_thing(object), -3;
    mere_thing(oblique), -4;
    mere_thing(subject), -8;
    mere_thing(possessor), -19).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -8).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 24;
    nearest_subject(subject), 5;
    nearest_subject(object), -5).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 12;
    described_around(indirect_object), 1;
    described_around(subject), -2).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(indirect_object), 12;
    main_subject(subject), 6;
    main_subject(oblique), 3).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(indirect_object,subject), 11;
    pronoun_as(subject,object), 10;
    pronoun_as(possessor,object), 3;
    pronoun_as(indirect_object,possessor), 2;
    pronoun_as(subject,possessor), 2;
    pronoun_as(object,object), 1;
    pronoun_as(subject,indirect_object), 1;
    pronoun_as(possessor,indirect_object), -1;
    pronoun_as(possessor,subject), -2;
    pronoun_as(subject,oblique), -2;
    pronoun_as(subject,subject), -4;
    pronoun_as(possessor,possessor), -5;
    pronoun_as(object,possessor), -6).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(indirect_object), 14;
    same_utterance(possessor), 11;
    same_utterance(subject), 6;
    same_utterance(object), -1;
    same_utterance(oblique), -8).

% It has the pronoun's own role.
learned_weight(same_role, 14).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, 0).

% It is a pronoun that shows no gender, and stands for a phrase of the other one.
learned_weight(stands_for_other_gender, 1).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, -3).
