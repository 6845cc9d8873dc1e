% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 987 pronouns in 46 documents, with a penalty of 30. The corpus is Democrat's dev split (Landragin 2016,
% as prepared by Bruno Oberle; CC BY-SA 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), 19;
    utterances_back(any), 17;
    utterances_back(person), -2).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(2), 8;
    sentences_back(1), -4;
    sentences_back(0), -6).

% How many mentions away it is.
learned_weight(mentions_away, 1).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(any,subject), 22;
    role(any,object), 17;
    role(object,object), 10;
    role(subject,possessor), 9;
    role(object,subject), 7;
    role(possessor,subject), 7;
    role(subject,subject), 7;
    role(object,oblique), 4;
    role(possessor,object), 4;
    role(possessor,appositive), 3;
    role(subject,object), 3;
    role(any,indirect_object), 2;
    role(subject,oblique), 2;
    role(possessor,adverbial), 1;
    role(any,adverbial), -1;
    role(object,conjunct), -1;
    role(possessor,indirect_object), -1;
    role(subject,adverbial), -1;
    role(subject,conjunct), -1;
    role(any,oblique), -3;
    role(object,other), -3;
    role(possessor,possessor), -4;
    role(possessor,predicate), -4;
    role(subject,appositive), -4;
    role(any,possessor), -5;
    role(object,appositive), -5;
    role(subject,predicate), -5;
    role(any,appositive), -6;
    role(object,predicate), -6;
    role(possessor,conjunct), -6;
    role(possessor,other), -6;
    role(any,conjunct), -8;
    role(possessor,oblique), -9;
    role(any,other), -10;
    role(object,possessor), -10;
    role(any,predicate), -16).

% It is inside another noun phrase.
learned_weight(
    embedded(of_phrase), 2;
    embedded(modifier), 1;
    embedded(possessor), -5;
    embedded(appositive), -6;
    embedded(conjunct), -8).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 16;
    early(2), 14;
    early(3), -4).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(any,coordination), 14;
    phrase_type(they,coordination), 14;
    phrase_type(person,name), 7;
    phrase_type(they,other), 6;
    phrase_type(they,pronoun), 6;
    phrase_type(any,name), 5;
    phrase_type(any,other), 4;
    phrase_type(they,numeral), 2;
    phrase_type(any,numeral), 1;
    phrase_type(any,pronoun), 1;
    phrase_type(any,demonstrative), -1;
    phrase_type(person,numeral), -1;
    phrase_type(person,other), -1;
    phrase_type(they,name), -2;
    phrase_type(person,pronoun), -6).

% Its determiner.
learned_weight(
    determined(any,demonstrative), 7;
    determined(person,demonstrative), 6;
    determined(they,definite), 4;
    determined(person,indefinite), 1;
    determined(they,demonstrative), 1;
    determined(any,definite), -1;
    determined(person,quantifier), -1;
    determined(they,quantifier), -3;
    determined(any,indefinite), -4;
    determined(any,quantifier), -4;
    determined(they,indefinite), -4;
    determined(person,definite), -5;
    determined(they,possessive), -8;
    determined(person,possessive), -11;
    determined(any,possessive), -19).

% A clause describes it.
learned_weight(described, 0).

% How long it is.
learned_weight(length, 3).

% A number or a letter after its noun makes it as definite as a name.
learned_weight(labelled, -2).

% That place, for each use of the pronoun.
learned_weight(
    placed(any,in_its_clause), 15;
    placed(possessor,around), 12;
    placed(possessor,in_its_clause), 11;
    placed(object,in_its_clause), 7;
    placed(any,around), 6;
    placed(subject,aside), 5;
    placed(subject,above), 3;
    placed(object,above), 1;
    placed(subject,after), -1;
    placed(subject,around), -1;
    placed(subject,in_its_clause), -3;
    placed(any,above), -4;
    placed(object,around), -4;
    placed(object,aside), -4;
    placed(any,aside), -6;
    placed(possessor,after), -6;
    placed(object,after), -7;
    placed(possessor,aside), -7;
    placed(possessor,above), -8;
    placed(any,after), -14).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 15;
    subject_placed(above), 3;
    subject_placed(around), -1;
    subject_placed(after), -3;
    subject_placed(aside), -7).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 4;
    one_verb(subject), 1;
    one_verb(any), -3;
    one_verb(object), -9).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 4).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(person), 2;
    awaited_subject(they), -2).

% It only serves to describe a subject, which might itself be meant.
learned_weight(inside_appositive, -1).

% Two clauses have the same verb.
learned_weight(same_verb, 4).

% The same word comes before both.
learned_weight(same_word_before, 3).

% Both possess the same noun.
learned_weight(same_possession, 2).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(person,person), 11;
    sort(they,time), 1;
    sort(any,group), -1;
    sort(any,time), -2;
    sort(person,time), -4;
    sort(any,person), -6;
    sort(they,person), -17).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(any,person), 11;
    name_of(person,person), 8;
    name_of(person,unknown), 1;
    name_of(they,location), -1;
    name_of(person,location), -2;
    name_of(any,location), -3;
    name_of(any,unknown), -3;
    name_of(they,unknown), -4).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(any), 2;
    open_gender(thing), 1;
    open_gender(person), -2).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(person), -1;
    either_number(they), -5;
    either_number(any), -6).

% "They" would stand for a singular.
learned_weight(singular_they(name), -1).

% A subject that is called by name is whom the text is about.
learned_weight(named_subject, 5).

% One name alone is enough only for someone who is already in mind.
learned_weight(one_name, 2).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(person), 5;
    repeated(any), 4;
    repeated(they), -1).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(subject), 1;
    copular(predicate), -3).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(person), 5;
    dangling(any), 4).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(pronoun), -7;
    quoting(both), -8).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -1).

% It is what a question was about.
learned_weight(
    in_question(any), -7;
    in_question(person), -8).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -5).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,possessor), 22;
    unlinked(any,possessor), 15;
    unlinked(any,oblique), 8;
    unlinked(person,object), 7;
    unlinked(person,oblique), 5;
    unlinked(any,object), 4;
    unlinked(they,subject), 4;
    unlinked(they,oblique), 3;
    unlinked(they,indirect_object), -3;
    unlinked(they,object), -3;
    unlinked(they,possessor), -7;
    unlinked(any,subject), -9;
    unlinked(person,indirect_object), -11;
    unlinked(person,subject), -13;
    unlinked(any,indirect_object), -14).

% It is known to be a person, a group, an animal or a time.
learned_weight(
    known_as(any,person), 5;
    known_as(object,person), 5;
    known_as(subject,person), 5;
    known_as(indirect_object,person), 3;
    known_as(indirect_object,group), 2;
    known_as(indirect_object,time), 2;
    known_as(subject,group), 2;
    known_as(oblique,person), 1;
    known_as(any,group), -1;
    known_as(subject,location), -1;
    known_as(any,time), -2;
    known_as(possessor,location), -2;
    known_as(possessor,time), -2;
    known_as(subject,time), -2;
    known_as(any,location), -3;
    known_as(object,group), -3;
    known_as(possessor,person), -9).

% It is a common noun that is not known to be any of those.
learned_weight(
    mere_thing(indirect_object), 3;
    mere_thing(oblique), -3;
    mere_thing(subject), -6;
    mere_thing(possessor), -11;
    mere_thing(any), -17).

% It is a common noun with no determiner, as in a set phrase.
learned_weight(bare_noun, -3).

% It is the subject of the pronoun's own clause, or of the nearest one above that has a subject.
learned_weight(
    nearest_subject(possessor), 19;
    nearest_subject(any), 18;
    nearest_subject(subject), 5;
    nearest_subject(object), -4).

% It is the noun that a relative clause around the pronoun describes.
learned_weight(
    described_around(possessor), 12;
    described_around(any), 10;
    described_around(indirect_object), 1;
    described_around(object), 1;
    described_around(subject), -1).

% It is the subject of an earlier main clause.
learned_weight(
    main_subject(any), 9;
    main_subject(indirect_object), 8;
    main_subject(oblique), 3;
    main_subject(subject), 1;
    main_subject(object), -1;
    main_subject(possessor), -1).

% It is a pronoun, in each of its own uses.
learned_weight(
    pronoun_as(indirect_object,subject), 9;
    pronoun_as(subject,possessor), 9;
    pronoun_as(any,object), 8;
    pronoun_as(subject,object), 8;
    pronoun_as(any,indirect_object), 2;
    pronoun_as(possessor,object), 1;
    pronoun_as(any,subject), -1;
    pronoun_as(possessor,indirect_object), -1;
    pronoun_as(subject,oblique), -1;
    pronoun_as(any,oblique), -2;
    pronoun_as(possessor,possessor), -4;
    pronoun_as(any,possessor), -5;
    pronoun_as(possessor,subject), -5;
    pronoun_as(subject,subject), -5;
    pronoun_as(object,possessor), -9).

% It is in the pronoun's own utterance.
learned_weight(
    same_utterance(any), 12;
    same_utterance(indirect_object), 12;
    same_utterance(possessor), 7;
    same_utterance(subject), 4;
    same_utterance(object), -3;
    same_utterance(oblique), -8).

% It has the pronoun's own role.
learned_weight(same_role, 11).

% The pronoun shows a gender, and it is sure to have that one.
learned_weight(sure_gender, -4).

% It is a pronoun that stands for what seems to be a thing.
learned_weight(stands_for_thing, 1).
