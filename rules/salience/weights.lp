% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 4,682 pronouns in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), 5;
    utterances_back(it), -32;
    utterances_back(they), -56).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 111;
    sentences_back(1), 20;
    sentences_back(2), -36).

% How many mentions away it is.
learned_weight(mentions_away, -41).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(subject,subject), 145;
    role(possessor,subject), 127;
    role(object,object), 116;
    role(object,subject), 93;
    role(possessor,possessor), 91;
    role(subject,object), 75;
    role(reflexive,subject), 41;
    role(subject,indirect_object), 25;
    role(object,predicate), 20;
    role(object,vocative), 20;
    role(subject,other), 18;
    role(object,appositive), 15;
    role(subject,possessor), 11;
    role(possessor,conjunct), 9;
    role(possessor,oblique), 5;
    role(object,indirect_object), 3;
    role(subject,conjunct), 2;
    role(object,oblique), -5;
    role(object,other), -5;
    role(possessor,vocative), -6;
    role(subject,predicate), -8;
    role(possessor,object), -9;
    role(object,possessor), -10;
    role(possessor,appositive), -12;
    role(possessor,other), -19;
    role(reflexive,object), -19;
    role(subject,adverbial), -19;
    role(reflexive,oblique), -20;
    role(subject,oblique), -22;
    role(subject,vocative), -30;
    role(possessor,adverbial), -44;
    role(possessor,predicate), -44;
    role(object,adverbial), -46;
    role(subject,appositive), -47;
    role(object,conjunct), -54).

% It is inside another noun phrase.
learned_weight(
    embedded(possessor), 92;
    embedded(of_phrase), 2;
    embedded(complement), -21;
    embedded(modifier), -32;
    embedded(relative), -42;
    embedded(appositive), -45;
    embedded(conjunct), -53).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 69;
    early(2), 45;
    early(3), 39).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 232;
    phrase_type(they,pronoun), 185;
    phrase_type(it,pronoun), 148;
    phrase_type(they,demonstrative), 48;
    phrase_type(it,demonstrative), 35;
    phrase_type(person,name), 32;
    phrase_type(they,quantifier), 27;
    phrase_type(it,coordination), 25;
    phrase_type(they,coordination), 24;
    phrase_type(it,name), 18;
    phrase_type(they,name), -6;
    phrase_type(person,other), -9;
    phrase_type(it,other), -12;
    phrase_type(person,coordination), -13;
    phrase_type(it,quantifier), -15;
    phrase_type(they,other), -16;
    phrase_type(person,quantifier), -34;
    phrase_type(they,numeral), -48;
    phrase_type(it,numeral), -63).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 79;
    determined(they,demonstrative), 70;
    determined(person,indefinite), 50;
    determined(person,possessive), 43;
    determined(it,indefinite), 36;
    determined(they,definite), 25;
    determined(it,definite), 21;
    determined(it,possessive), 21;
    determined(person,definite), 12;
    determined(they,possessive), 3;
    determined(they,quantifier), -7;
    determined(person,demonstrative), -10;
    determined(they,indefinite), -11;
    determined(person,quantifier), -13;
    determined(it,quantifier), -70).

% It is a word such as "which" or "what".
learned_weight(wh_word, -63).

% A clause describes it.
learned_weight(described, 60).

% How long it is.
learned_weight(length, 5).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 129;
    placed(possessor,around), 114;
    placed(object,in_its_clause), 105;
    placed(object,aside), 101;
    placed(subject,above), 98;
    placed(subject,aside), 73;
    placed(possessor,in_its_clause), 72;
    placed(possessor,aside), 71;
    placed(object,above), 59;
    placed(reflexive,in_its_clause), 17;
    placed(object,around), -3;
    placed(reflexive,above), -4;
    placed(subject,around), -4;
    placed(subject,in_its_clause), -20;
    placed(reflexive,around), -32;
    placed(subject,after), -82;
    placed(possessor,after), -104;
    placed(object,after), -141).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 85;
    subject_placed(aside), 54;
    subject_placed(above), -14;
    subject_placed(after), -40;
    subject_placed(around), -61).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 23;
    one_verb(subject), -15;
    one_verb(reflexive), -68;
    one_verb(object), -94).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 54).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 66).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 2;
    awaited_subject(it), -3).

% Two clauses have the same verb.
learned_weight(same_verb, 42).

% Their clauses have the same tense.
learned_weight(same_tense, 33).

% The same word comes before both.
learned_weight(same_word_before, 71).

% Both possess the same noun.
learned_weight(same_possession, 58).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 105).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,person), 102;
    sort(they,plant), 52;
    sort(person,person), 50;
    sort(it,possession), 37;
    sort(it,substance), 34;
    sort(it,food), 33;
    sort(it,location), 29;
    sort(they,group), 29;
    sort(they,artifact), 27;
    sort(they,object), 27;
    sort(it,artifact), 26;
    sort(they,location), 24;
    sort(person,animal), 20;
    sort(it,shape), 16;
    sort(it,group), 11;
    sort(they,animal), 8;
    sort(they,unknown), 7;
    sort(it,communication), 6;
    sort(it,feeling), 6;
    sort(person,cognition), 1;
    sort(person,unknown), -3;
    sort(they,feeling), -3;
    sort(they,motive), -4;
    sort(they,attribute), -5;
    sort(it,motive), -7;
    sort(they,quantity), -7;
    sort(it,person), -8;
    sort(they,relation), -8;
    sort(they,shape), -8;
    sort(it,event), -10;
    sort(they,food), -10;
    sort(they,substance), -11;
    sort(it,process), -12;
    sort(it,relation), -13;
    sort(it,state), -13;
    sort(they,phenomenon), -13;
    sort(they,communication), -18;
    sort(it,cognition), -20;
    sort(it,quantity), -20;
    sort(it,animal), -22;
    sort(it,act), -23;
    sort(they,time), -23;
    sort(they,body), -24;
    sort(it,body), -26;
    sort(they,state), -28;
    sort(they,cognition), -30;
    sort(it,object), -32;
    sort(it,unknown), -32;
    sort(it,attribute), -34;
    sort(they,possession), -35;
    sort(it,plant), -44;
    sort(they,act), -45;
    sort(it,phenomenon), -49;
    sort(it,time), -83).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("something"), 85;
    it_for("test"), 61;
    it_for("one"), 60;
    it_for("this"), 55;
    it_for("process"), 44;
    it_for("data"), 42;
    it_for("cycle"), 41;
    it_for("experience"), 41;
    it_for("science"), 36;
    it_for("book"), 32;
    it_for("past"), 32;
    it_for("system"), 32;
    it_for("same"), 30;
    it_for("research"), 29;
    it_for("capital"), 28;
    it_for("box"), 25;
    it_for("site"), 25;
    it_for("today"), 25;
    it_for("theory"), 24;
    it_for("or"), 23;
    it_for("movie"), 21;
    it_for("collection"), 20;
    it_for("method"), 20;
    it_for("body"), 19;
    it_for("little"), 19;
    it_for("nature"), 19;
    it_for("top"), 19;
    it_for("trouble"), 19;
    it_for("memory"), 18;
    it_for("season"), 18;
    it_for("situation"), 18;
    it_for("concept"), 17;
    it_for("fun"), 17;
    it_for("whole"), 17;
    it_for("city"), 16;
    it_for("use"), 16;
    it_for("relationship"), 15;
    it_for("temperature"), 15;
    it_for("attention"), 14;
    it_for("technology"), 14;
    it_for("list"), 13;
    it_for("word"), 13;
    it_for("number"), 12;
    it_for("knowledge"), 11;
    it_for("location"), 11;
    it_for("story"), 11;
    it_for("house"), 9;
    it_for("support"), 9;
    it_for("%"), 7;
    it_for("source"), 7;
    it_for("threat"), 7;
    it_for("country"), 6;
    it_for("culture"), 6;
    it_for("economy"), 6;
    it_for("effect"), 6;
    it_for("quality"), 6;
    it_for("form"), 4;
    it_for("goal"), 4;
    it_for("line"), 4;
    it_for("page"), 4;
    it_for("bit"), 3;
    it_for("government"), 3;
    it_for("project"), 3;
    it_for("access"), 2;
    it_for("set"), 2;
    it_for("spirit"), 2;
    it_for("study"), 2;
    it_for("floor"), 1;
    it_for("home"), 1;
    it_for("land"), 1;
    it_for("oil"), 1;
    it_for("paper"), 1;
    it_for("2010"), -1;
    it_for("2011"), -1;
    it_for("community"), -1;
    it_for("letter"), -1;
    it_for("opinion"), -1;
    it_for("other"), -1;
    it_for("place"), -1;
    it_for("position"), -1;
    it_for("possibility"), -1;
    it_for("response"), -1;
    it_for("size"), -1;
    it_for("contribution"), -2;
    it_for("earth"), -2;
    it_for("environment"), -2;
    it_for("food"), -2;
    it_for("humanity"), -2;
    it_for("level"), -2;
    it_for("percent"), -2;
    it_for("space"), -2;
    it_for("town"), -2;
    it_for("work"), -2;
    it_for("action"), -3;
    it_for("kind"), -3;
    it_for("more"), -3;
    it_for("most"), -3;
    it_for("own"), -3;
    it_for("society"), -3;
    it_for("start"), -3;
    it_for("there"), -3;
    it_for("winter"), -3;
    it_for("age"), -4;
    it_for("argument"), -4;
    it_for("change"), -4;
    it_for("each"), -4;
    it_for("nation"), -4;
    it_for("power"), -4;
    it_for("respect"), -4;
    it_for("year"), -4;
    it_for("2016"), -5;
    it_for("analysis"), -5;
    it_for("background"), -5;
    it_for("class"), -5;
    it_for("course"), -5;
    it_for("death"), -5;
    it_for("hour"), -5;
    it_for("instance"), -5;
    it_for("need"), -5;
    it_for("region"), -5;
    it_for("role"), -5;
    it_for("type"), -5;
    it_for("failure"), -6;
    it_for("here"), -6;
    it_for("interview"), -6;
    it_for("matter"), -6;
    it_for("part"), -6;
    it_for("performance"), -6;
    it_for("population"), -6;
    it_for("video"), -6;
    it_for("weight"), -6;
    it_for("cause"), -7;
    it_for("context"), -7;
    it_for("decision"), -7;
    it_for("period"), -7;
    it_for("step"), -7;
    it_for("turn"), -7;
    it_for("water"), -7;
    it_for("while"), -7;
    it_for("century"), -8;
    it_for("development"), -8;
    it_for("field"), -8;
    it_for("glass"), -8;
    it_for("group"), -8;
    it_for("image"), -8;
    it_for("meaning"), -8;
    it_for("moment"), -8;
    it_for("night"), -8;
    it_for("view"), -8;
    it_for("account"), -9;
    it_for("addition"), -9;
    it_for("degree"), -9;
    it_for("end"), -9;
    it_for("half"), -9;
    it_for("material"), -9;
    it_for("sort"), -9;
    it_for("thinking"), -9;
    it_for("voice"), -9;
    it_for("war"), -9;
    it_for("website"), -9;
    it_for("air"), -10;
    it_for("area"), -10;
    it_for("message"), -10;
    it_for("order"), -10;
    it_for("definition"), -11;
    it_for("effort"), -11;
    it_for("state"), -11;
    it_for("team"), -11;
    it_for("world"), -11;
    it_for("a"), -12;
    it_for("first"), -12;
    it_for("game"), -12;
    it_for("practice"), -12;
    it_for("fact"), -13;
    it_for("family"), -13;
    it_for("law"), -13;
    it_for("model"), -13;
    it_for("week"), -13;
    it_for("energy"), -14;
    it_for("school"), -14;
    it_for("front"), -15;
    it_for("industry"), -15;
    it_for("piece"), -15;
    it_for("time"), -15;
    it_for("question"), -16;
    it_for("right"), -16;
    it_for("some"), -16;
    it_for("face"), -18;
    it_for("lot"), -18;
    it_for("understanding"), -18;
    it_for("approach"), -19;
    it_for("everything"), -19;
    it_for("future"), -19;
    it_for("issue"), -19;
    it_for("information"), -20;
    it_for("that"), -20;
    it_for("the"), -20;
    it_for("fire"), -21;
    it_for("life"), -21;
    it_for("example"), -22;
    it_for("morning"), -22;
    it_for("sense"), -22;
    it_for("history"), -24;
    it_for("mind"), -24;
    it_for("amount"), -25;
    it_for("idea"), -25;
    it_for("name"), -25;
    it_for("nothing"), -25;
    it_for("point"), -25;
    it_for("room"), -25;
    it_for("thing"), -25;
    it_for("day"), -26;
    it_for("side"), -26;
    it_for("way"), -27;
    it_for("anything"), -28;
    it_for("reason"), -28;
    it_for("hand"), -29;
    it_for("much"), -29;
    it_for("stuff"), -31;
    it_for("problem"), -32;
    it_for("what"), -35;
    it_for("case"), -37;
    it_for("who"), -38;
    it_for("base"), -39;
    it_for("all"), -40;
    it_for("interest"), -46;
    it_for("head"), -59).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 53;
    name_of(person,person), 47;
    name_of(it,artifact), 39;
    name_of(they,artifact), 37;
    name_of(they,unknown), 15;
    name_of(person,unknown), 12;
    name_of(it,location), -8;
    name_of(person,location), -10;
    name_of(it,time), -11;
    name_of(they,group), -14;
    name_of(person,group), -16;
    name_of(it,unknown), -47;
    name_of(they,location), -54).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 30;
    open_gender(thing), -7;
    open_gender(person), -111).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), -25;
    either_number(they), -38;
    either_number(person), -44).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -62;
    singular_they(name), -76;
    singular_they(common), -92).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(it), 20;
    repeated(person), 17;
    repeated(they), 15).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(predicate), -6;
    copular(subject), -41).

% An earlier pronoun of another gender or number stood for it.
learned_weight(chain_disagrees, -82).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), 33;
    dangling(it), -32).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), 22;
    quoting(mention), -22;
    quoting(pronoun), -92).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -58).

% Someone else said it.
learned_weight(other_speaker, -7).

% It is what a question was about.
learned_weight(
    in_question(it), 68;
    in_question(they), 7).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 22).

% How many times more often than chance the corpus has its noun there.
learned_weight(
    attested(verb_object), 16;
    attested(subject_verb), 13;
    attested(adjective_noun), 7).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(it,other), 110;
    unlinked(person,conjunct), 100;
    unlinked(person,other), 51;
    unlinked(it,predicate), 35;
    unlinked(reflexive), 26;
    unlinked(it,subject), 22;
    unlinked(it,indirect_object), 19;
    unlinked(they,indirect_object), -7;
    unlinked(it,possessor), -12;
    unlinked(they,other), -12;
    unlinked(person,indirect_object), -19;
    unlinked(it,object), -22;
    unlinked(they,oblique), -25;
    unlinked(they,possessor), -28;
    unlinked(it,oblique), -31;
    unlinked(they,subject), -31;
    unlinked(person,possessor), -59;
    unlinked(person,oblique), -63;
    unlinked(they,object), -103;
    unlinked(person,object), -122;
    unlinked(person,subject), -152).

% The verb that "it" goes with.
learned_weight(
    it_with_verb(subject,"be"), 103;
    it_with_verb(subject,"seem"), 87;
    it_with_verb(subject,"feel"), 62;
    it_with_verb(subject,"come"), 61;
    it_with_verb(subject,"take"), 61;
    it_with_verb(object,"make"), 51;
    it_with_verb(object,"get"), 32;
    it_with_verb(subject,"get"), 30;
    it_with_verb(object,"put"), 21;
    it_with_verb(object,"say"), 20;
    it_with_verb(object,"have"), 13;
    it_with_verb(object,"love"), 13;
    it_with_verb(subject,"become"), 13;
    it_with_verb(subject,"say"), 8;
    it_with_verb(object,"pick"), 7;
    it_with_verb(subject,"mean"), 6;
    it_with_verb(object,"do"), 4;
    it_with_verb(object,"like"), 2;
    it_with_verb(object,"take"), -1;
    it_with_verb(subject,"do"), -4;
    it_with_verb(subject,"start"), -4;
    it_with_verb(subject,"look"), -10;
    it_with_verb(subject,"make"), -13;
    it_with_verb(object,"use"), -14;
    it_with_verb(object,"read"), -18;
    it_with_verb(subject,"call"), -19;
    it_with_verb(object,"give"), -36;
    it_with_verb(subject,"go"), -37;
    it_with_verb(subject,"have"), -42).

% Its verb is passive.
learned_weight(it_with_participle, -60).

% The word before it.
learned_weight(
    it_after("of"), 67;
    it_after("when"), 60;
    it_after("and"), 56;
    it_after("but"), 37;
    it_after("is"), 25;
    it_after("making"), 21;
    it_after("on"), 20;
    it_after("that"), 17;
    it_after("—"), 17;
    it_after("where"), 15;
    it_after("as"), 10;
    it_after("get"), 10;
    it_after("put"), 10;
    it_after("take"), 10;
    it_after("so"), 9;
    it_after("say"), 8;
    it_after(","), 7;
    it_after("make"), 7;
    it_after("think"), 7;
    it_after("what"), 7;
    it_after("though"), 5;
    it_after("\""), 1;
    it_after("do"), 1;
    it_after("about"), -1;
    it_after(";"), -2;
    it_after("how"), -2;
    it_after("now"), -3;
    it_after("had"), -4;
    it_after("?"), -9;
    it_after("than"), -9;
    it_after("with"), -16;
    it_after("."), -17;
    it_after("for"), -17;
    it_after(":"), -19;
    it_after("at"), -19;
    it_after("'s"), -20;
    it_after("to"), -23;
    it_after("like"), -26;
    it_after("give"), -28;
    it_after("in"), -33;
    it_after("call"), -38;
    it_after("because"), -45;
    it_after("if"), -50).

% The adjective that is said of it.
learned_weight(
    it_is("difficult"), 41;
    it_is("nice"), 18;
    it_is("easier"), 1;
    it_is("hard"), -3;
    it_is("good"), -17).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(time), 92;
    it_is_a(unknown), 46;
    it_is_a(cognition), 29;
    it_is_a(person), 17;
    it_is_a(state), 16;
    it_is_a(artifact), 5;
    it_is_a(event), 1;
    it_is_a(group), 1;
    it_is_a(attribute), -13;
    it_is_a(communication), -15;
    it_is_a(location), -29;
    it_is_a(act), -48).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(that_clause), 133;
    it_before(infinitive), 122).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 99;
    it_judges(that_clause), 20).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("that"), 130;
    it_then("to"), 88;
    it_then("like"), 67;
    it_then("for"), 47;
    it_then("when"), 44;
    it_then("if"), 36;
    it_then("what"), 33;
    it_then("because"), 10;
    it_then("as"), 5).

% Something is in apposition to it, as in "it all".
learned_weight(glossed, 119).
