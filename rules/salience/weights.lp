% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 5,068 pronouns in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), -3;
    utterances_back(it), -30;
    utterances_back(they), -61).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 105;
    sentences_back(1), 13;
    sentences_back(2), -44).

% How many mentions away it is.
learned_weight(mentions_away, -42).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(subject,subject), 132;
    role(possessor,subject), 126;
    role(object,object), 100;
    role(object,subject), 88;
    role(possessor,possessor), 87;
    role(subject,object), 61;
    role(reflexive,subject), 48;
    role(subject,indirect_object), 30;
    role(object,vocative), 25;
    role(subject,other), 17;
    role(object,appositive), 14;
    role(object,predicate), 9;
    role(object,indirect_object), 4;
    role(possessor,conjunct), 4;
    role(subject,possessor), 4;
    role(object,other), 2;
    role(subject,conjunct), -3;
    role(possessor,oblique), -4;
    role(possessor,vocative), -6;
    role(subject,predicate), -7;
    role(object,possessor), -8;
    role(object,oblique), -12;
    role(possessor,appositive), -14;
    role(possessor,object), -17;
    role(reflexive,oblique), -20;
    role(reflexive,object), -23;
    role(subject,adverbial), -33;
    role(subject,oblique), -35;
    role(possessor,other), -36;
    role(possessor,adverbial), -43;
    role(possessor,predicate), -44;
    role(subject,appositive), -44;
    role(subject,vocative), -45;
    role(object,conjunct), -51;
    role(object,adverbial), -56).

% It is inside another noun phrase.
learned_weight(
    embedded(possessor), 83;
    embedded(complement), -22;
    embedded(modifier), -32;
    embedded(relative), -37;
    embedded(appositive), -46;
    embedded(conjunct), -60).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 65;
    early(2), 44;
    early(3), 36).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 236;
    phrase_type(they,pronoun), 179;
    phrase_type(it,pronoun), 135;
    phrase_type(they,demonstrative), 44;
    phrase_type(it,demonstrative), 29;
    phrase_type(person,name), 29;
    phrase_type(it,coordination), 22;
    phrase_type(they,quantifier), 20;
    phrase_type(it,name), 17;
    phrase_type(they,coordination), 14;
    phrase_type(person,other), -8;
    phrase_type(they,name), -14;
    phrase_type(person,coordination), -16;
    phrase_type(it,other), -23;
    phrase_type(they,other), -25;
    phrase_type(it,quantifier), -26;
    phrase_type(person,quantifier), -36;
    phrase_type(they,numeral), -45;
    phrase_type(it,numeral), -66).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 87;
    determined(they,demonstrative), 64;
    determined(person,possessive), 53;
    determined(person,indefinite), 44;
    determined(it,indefinite), 34;
    determined(they,definite), 30;
    determined(it,definite), 21;
    determined(it,possessive), 20;
    determined(person,definite), 17;
    determined(they,indefinite), 7;
    determined(they,possessive), 6;
    determined(person,demonstrative), -4;
    determined(they,quantifier), -4;
    determined(person,quantifier), -9;
    determined(it,quantifier), -72).

% It is a word such as "which" or "what".
learned_weight(wh_word, -68).

% A clause describes it.
learned_weight(described, 60).

% How long it is.
learned_weight(length, 4).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 126;
    placed(possessor,around), 110;
    placed(object,in_its_clause), 99;
    placed(subject,above), 94;
    placed(object,aside), 82;
    placed(possessor,in_its_clause), 72;
    placed(subject,aside), 59;
    placed(possessor,aside), 56;
    placed(object,above), 52;
    placed(reflexive,in_its_clause), 24;
    placed(subject,around), -1;
    placed(reflexive,above), -5;
    placed(object,around), -14;
    placed(subject,in_its_clause), -21;
    placed(reflexive,around), -32;
    placed(subject,after), -93;
    placed(possessor,after), -118;
    placed(object,after), -149).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 77;
    subject_placed(aside), 53;
    subject_placed(above), -22;
    subject_placed(after), -48;
    subject_placed(around), -65).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 28;
    one_verb(subject), -14;
    one_verb(reflexive), -63;
    one_verb(object), -104).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 47).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 67).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 2;
    awaited_subject(it), -8).

% Two clauses have the same verb.
learned_weight(same_verb, 55).

% Their clauses have the same tense.
learned_weight(same_tense, 26).

% The same word comes before both.
learned_weight(same_word_before, 74).

% Both possess the same noun.
learned_weight(same_possession, 60).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 113).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,person), 97;
    sort(person,person), 49;
    sort(it,food), 43;
    sort(it,possession), 42;
    sort(they,plant), 42;
    sort(they,object), 31;
    sort(it,location), 30;
    sort(it,substance), 30;
    sort(they,location), 26;
    sort(it,artifact), 23;
    sort(they,artifact), 23;
    sort(it,shape), 21;
    sort(they,animal), 19;
    sort(person,animal), 18;
    sort(they,group), 15;
    sort(it,group), 11;
    sort(it,communication), 4;
    sort(they,unknown), 4;
    sort(person,cognition), 2;
    sort(they,quantity), -1;
    sort(they,attribute), -2;
    sort(they,shape), -2;
    sort(they,food), -3;
    sort(it,motive), -4;
    sort(they,motive), -4;
    sort(it,feeling), -5;
    sort(they,substance), -5;
    sort(they,phenomenon), -11;
    sort(they,relation), -12;
    sort(it,event), -13;
    sort(it,process), -13;
    sort(it,state), -13;
    sort(it,person), -18;
    sort(it,relation), -21;
    sort(it,cognition), -22;
    sort(it,quantity), -22;
    sort(they,body), -22;
    sort(they,communication), -22;
    sort(it,animal), -24;
    sort(it,unknown), -25;
    sort(they,cognition), -30;
    sort(it,object), -31;
    sort(they,time), -32;
    sort(it,act), -33;
    sort(it,plant), -33;
    sort(they,state), -33;
    sort(they,possession), -36;
    sort(it,body), -38;
    sort(it,attribute), -46;
    sort(it,phenomenon), -46;
    sort(they,act), -53;
    sort(it,time), -77).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("one"), 69;
    it_for("something"), 68;
    it_for("test"), 66;
    it_for("this"), 57;
    it_for("experience"), 43;
    it_for("data"), 42;
    it_for("cycle"), 41;
    it_for("process"), 41;
    it_for("box"), 37;
    it_for("science"), 37;
    it_for("system"), 34;
    it_for("book"), 32;
    it_for("research"), 32;
    it_for("theory"), 32;
    it_for("same"), 30;
    it_for("capital"), 29;
    it_for("past"), 29;
    it_for("bottom"), 28;
    it_for("site"), 28;
    it_for("today"), 28;
    it_for("movie"), 26;
    it_for("top"), 24;
    it_for("city"), 22;
    it_for("nature"), 22;
    it_for("collection"), 21;
    it_for("fun"), 21;
    it_for("hair"), 21;
    it_for("memory"), 21;
    it_for("or"), 21;
    it_for("method"), 20;
    it_for("word"), 20;
    it_for("season"), 19;
    it_for("temperature"), 19;
    it_for("body"), 18;
    it_for("situation"), 18;
    it_for("list"), 17;
    it_for("whole"), 17;
    it_for("relationship"), 16;
    it_for("location"), 14;
    it_for("number"), 14;
    it_for("technology"), 14;
    it_for("use"), 14;
    it_for("concept"), 13;
    it_for("knowledge"), 13;
    it_for("project"), 12;
    it_for("trouble"), 12;
    it_for("attention"), 11;
    it_for("property"), 11;
    it_for("quality"), 11;
    it_for("story"), 11;
    it_for("study"), 11;
    it_for("version"), 11;
    it_for("economy"), 10;
    it_for("support"), 10;
    it_for("country"), 8;
    it_for("house"), 8;
    it_for("show"), 8;
    it_for("source"), 8;
    it_for("%"), 7;
    it_for("culture"), 7;
    it_for("effect"), 7;
    it_for("threat"), 7;
    it_for("goal"), 6;
    it_for("term"), 6;
    it_for("access"), 5;
    it_for("form"), 5;
    it_for("home"), 5;
    it_for("page"), 5;
    it_for("set"), 5;
    it_for("spirit"), 5;
    it_for("little"), 4;
    it_for("value"), 4;
    it_for("letter"), 3;
    it_for("work"), 3;
    it_for("class"), 2;
    it_for("government"), 2;
    it_for("land"), 2;
    it_for("floor"), 1;
    it_for("more"), 1;
    it_for("space"), 1;
    it_for("2010"), -1;
    it_for("2011"), -1;
    it_for("community"), -1;
    it_for("contribution"), -1;
    it_for("most"), -1;
    it_for("opinion"), -1;
    it_for("percent"), -1;
    it_for("position"), -1;
    it_for("size"), -1;
    it_for("town"), -1;
    it_for("center"), -2;
    it_for("earth"), -2;
    it_for("food"), -2;
    it_for("humanity"), -2;
    it_for("level"), -2;
    it_for("which"), -2;
    it_for("yesterday"), -2;
    it_for("action"), -3;
    it_for("bed"), -3;
    it_for("each"), -3;
    it_for("ground"), -3;
    it_for("half"), -3;
    it_for("hour"), -3;
    it_for("oil"), -3;
    it_for("possibility"), -3;
    it_for("respect"), -3;
    it_for("role"), -3;
    it_for("start"), -3;
    it_for("thought"), -3;
    it_for("tomorrow"), -3;
    it_for("winter"), -3;
    it_for("change"), -4;
    it_for("dinner"), -4;
    it_for("impact"), -4;
    it_for("money"), -4;
    it_for("music"), -4;
    it_for("nation"), -4;
    it_for("region"), -4;
    it_for("response"), -4;
    it_for("weight"), -4;
    it_for("2016"), -5;
    it_for("analysis"), -5;
    it_for("beginning"), -5;
    it_for("bit"), -5;
    it_for("care"), -5;
    it_for("cause"), -5;
    it_for("death"), -5;
    it_for("decision"), -5;
    it_for("development"), -5;
    it_for("instance"), -5;
    it_for("performance"), -5;
    it_for("society"), -5;
    it_for("video"), -5;
    it_for("background"), -6;
    it_for("environment"), -6;
    it_for("failure"), -6;
    it_for("here"), -6;
    it_for("period"), -6;
    it_for("population"), -6;
    it_for("power"), -6;
    it_for("there"), -6;
    it_for("type"), -6;
    it_for("while"), -6;
    it_for("century"), -7;
    it_for("context"), -7;
    it_for("creation"), -7;
    it_for("degree"), -7;
    it_for("glass"), -7;
    it_for("matter"), -7;
    it_for("moment"), -7;
    it_for("mouth"), -7;
    it_for("order"), -7;
    it_for("turn"), -7;
    it_for("account"), -8;
    it_for("area"), -8;
    it_for("argument"), -8;
    it_for("line"), -8;
    it_for("meaning"), -8;
    it_for("own"), -8;
    it_for("place"), -8;
    it_for("school"), -8;
    it_for("sort"), -8;
    it_for("view"), -8;
    it_for("war"), -8;
    it_for("year"), -8;
    it_for("addition"), -9;
    it_for("age"), -9;
    it_for("field"), -9;
    it_for("group"), -9;
    it_for("interview"), -9;
    it_for("language"), -9;
    it_for("night"), -9;
    it_for("thinking"), -9;
    it_for("website"), -9;
    it_for("game"), -10;
    it_for("part"), -10;
    it_for("deal"), -11;
    it_for("effort"), -11;
    it_for("first"), -11;
    it_for("a"), -12;
    it_for("back"), -12;
    it_for("definition"), -12;
    it_for("piece"), -12;
    it_for("rest"), -12;
    it_for("team"), -12;
    it_for("energy"), -13;
    it_for("family"), -13;
    it_for("industry"), -13;
    it_for("material"), -13;
    it_for("message"), -13;
    it_for("model"), -13;
    it_for("paper"), -13;
    it_for("practice"), -13;
    it_for("state"), -13;
    it_for("air"), -14;
    it_for("approach"), -14;
    it_for("course"), -14;
    it_for("fire"), -14;
    it_for("law"), -14;
    it_for("water"), -14;
    it_for("understanding"), -15;
    it_for("week"), -15;
    it_for("beauty"), -16;
    it_for("end"), -16;
    it_for("front"), -16;
    it_for("thing"), -16;
    it_for("future"), -17;
    it_for("need"), -17;
    it_for("right"), -17;
    it_for("the"), -17;
    it_for("world"), -17;
    it_for("life"), -19;
    it_for("question"), -19;
    it_for("way"), -19;
    it_for("everything"), -20;
    it_for("image"), -20;
    it_for("information"), -20;
    it_for("issue"), -20;
    it_for("mind"), -20;
    it_for("point"), -20;
    it_for("step"), -20;
    it_for("time"), -20;
    it_for("face"), -21;
    it_for("history"), -21;
    it_for("lot"), -21;
    it_for("nothing"), -21;
    it_for("sense"), -21;
    it_for("some"), -21;
    it_for("business"), -22;
    it_for("example"), -22;
    it_for("morning"), -22;
    it_for("day"), -23;
    it_for("idea"), -23;
    it_for("fact"), -24;
    it_for("much"), -24;
    it_for("reason"), -24;
    it_for("stuff"), -24;
    it_for("amount"), -25;
    it_for("hand"), -25;
    it_for("voice"), -25;
    it_for("structure"), -28;
    it_for("that"), -28;
    it_for("anything"), -29;
    it_for("side"), -30;
    it_for("name"), -31;
    it_for("case"), -36;
    it_for("room"), -36;
    it_for("what"), -36;
    it_for("base"), -37;
    it_for("all"), -41;
    it_for("problem"), -41;
    it_for("who"), -41;
    it_for("head"), -52;
    it_for("interest"), -56).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 46;
    name_of(person,person), 43;
    name_of(it,artifact), 35;
    name_of(they,artifact), 33;
    name_of(they,unknown), 21;
    name_of(person,unknown), 11;
    name_of(it,location), -7;
    name_of(it,time), -9;
    name_of(person,location), -9;
    name_of(person,group), -15;
    name_of(they,group), -25;
    name_of(it,unknown), -42;
    name_of(they,location), -56).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 21;
    open_gender(thing), -12;
    open_gender(person), -111).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), -19;
    either_number(person), -49;
    either_number(they), -49).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -59;
    singular_they(name), -71;
    singular_they(common), -124).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(person), 20;
    repeated(it), 19;
    repeated(they), 15).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(predicate), -12;
    copular(subject), -41).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -66).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), 30;
    dangling(it), -27).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), 1;
    quoting(mention), -23;
    quoting(pronoun), -103).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -72).

% Someone else said it.
learned_weight(other_speaker, -34).

% It is what a question was about.
learned_weight(
    in_question(it), 50;
    in_question(they), 1).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 20).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(it,other), 109;
    unlinked(person,conjunct), 91;
    unlinked(it,subject), 49;
    unlinked(person,other), 45;
    unlinked(it,predicate), 29;
    unlinked(it,object), 19;
    unlinked(reflexive), 19;
    unlinked(it,indirect_object), 13;
    unlinked(they,other), 4;
    unlinked(it,possessor), -2;
    unlinked(they,possessor), -6;
    unlinked(it,oblique), -11;
    unlinked(they,indirect_object), -15;
    unlinked(they,oblique), -16;
    unlinked(they,conjunct), -17;
    unlinked(they,subject), -22;
    unlinked(person,indirect_object), -29;
    unlinked(person,possessor), -44;
    unlinked(person,oblique), -73;
    unlinked(they,object), -100;
    unlinked(person,subject), -115;
    unlinked(person,object), -128).

% The verb that "it" goes with.
learned_weight(
    it_with_verb(subject,"seem"), 94;
    it_with_verb(subject,"be"), 90;
    it_with_verb(object,"do"), 73;
    it_with_verb(object,"get"), 72;
    it_with_verb(subject,"feel"), 72;
    it_with_verb(subject,"come"), 69;
    it_with_verb(subject,"take"), 51;
    it_with_verb(object,"make"), 43;
    it_with_verb(subject,"get"), 35;
    it_with_verb(subject,"say"), 28;
    it_with_verb(object,"put"), 16;
    it_with_verb(object,"say"), 16;
    it_with_verb(subject,"mean"), 8;
    it_with_verb(object,"love"), 4;
    it_with_verb(subject,"become"), 4;
    it_with_verb(subject,"gon"), 3;
    it_with_verb(subject,"look"), -3;
    it_with_verb(subject,"make"), -3;
    it_with_verb(object,"have"), -6;
    it_with_verb(object,"take"), -6;
    it_with_verb(object,"pick"), -8;
    it_with_verb(object,"be"), -10;
    it_with_verb(object,"look"), -13;
    it_with_verb(subject,"go"), -14;
    it_with_verb(subject,"keep"), -14;
    it_with_verb(object,"like"), -15;
    it_with_verb(subject,"start"), -17;
    it_with_verb(object,"use"), -18;
    it_with_verb(object,"read"), -25;
    it_with_verb(subject,"do"), -25;
    it_with_verb(subject,"call"), -26;
    it_with_verb(object,"give"), -32;
    it_with_verb(subject,"have"), -57).

% Its verb is passive.
learned_weight(it_with_participle, -67).

% The word before it.
learned_weight(
    it_after("and"), 57;
    it_after("of"), 56;
    it_after("got"), 55;
    it_after("do"), 51;
    it_after("into"), 51;
    it_after("when"), 44;
    it_after("but"), 31;
    it_after("that"), 31;
    it_after("so"), 30;
    it_after("making"), 24;
    it_after("on"), 23;
    it_after("what"), 23;
    it_after("makes"), 18;
    it_after("\""), 17;
    it_after("is"), 15;
    it_after("think"), 15;
    it_after("did"), 13;
    it_after("make"), 13;
    it_after("take"), 13;
    it_after("as"), 12;
    it_after("how"), 9;
    it_after(","), 8;
    it_after(";"), 8;
    it_after("about"), 8;
    it_after("said"), 8;
    it_after("than"), 6;
    it_after("—"), 4;
    it_after("say"), 1;
    it_after("where"), -1;
    it_after("though"), -2;
    it_after("put"), -8;
    it_after("for"), -9;
    it_after("like"), -13;
    it_after("had"), -15;
    it_after("know"), -16;
    it_after("now"), -16;
    it_after("to"), -16;
    it_after("."), -23;
    it_after("if"), -24;
    it_after("at"), -26;
    it_after("in"), -26;
    it_after("'s"), -27;
    it_after(":"), -27;
    it_after("give"), -32;
    it_after("because"), -34;
    it_after("call"), -34;
    it_after("with"), -34).

% The adjective that is said of it.
learned_weight(
    it_is("difficult"), 35;
    it_is("okay"), 25;
    it_is("hard"), 24;
    it_is("easier"), 19;
    it_is("impossible"), 15;
    it_is("nice"), 12;
    it_is("amazing"), 6;
    it_is("good"), -2).

% It is said to be a time of day, or a state of the weather.
learned_weight(it_ambient, 100).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(time), 68;
    it_is_a(unknown), 34;
    it_is_a(state), 20;
    it_is_a(event), 19;
    it_is_a(cognition), 15;
    it_is_a(group), 13;
    it_is_a(person), 8;
    it_is_a(artifact), -6;
    it_is_a(communication), -18;
    it_is_a(act), -26;
    it_is_a(attribute), -30;
    it_is_a(location), -34).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(that_clause), 132;
    it_before(infinitive), 91).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 111;
    it_judges(that_clause), 13).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("that"), 108;
    it_then("to"), 78;
    it_then("like"), 45;
    it_then("for"), 40;
    it_then("when"), 34;
    it_then("though"), 29;
    it_then("if"), 28;
    it_then("what"), 27;
    it_then("because"), 10;
    it_then("na"), 3;
    it_then("as"), -3).

% Something is in apposition to it, as in "it all".
learned_weight(glossed, 97).
