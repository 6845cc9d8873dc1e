% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 5,056 pronouns in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), -2;
    utterances_back(it), -29;
    utterances_back(they), -60).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 106;
    sentences_back(1), 16;
    sentences_back(2), -41).

% How many mentions away it is.
learned_weight(mentions_away, -42).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(subject,subject), 125;
    role(possessor,subject), 119;
    role(object,object), 97;
    role(possessor,possessor), 92;
    role(object,subject), 87;
    role(subject,object), 57;
    role(reflexive,subject), 44;
    role(subject,indirect_object), 30;
    role(object,vocative), 25;
    role(subject,possessor), 11;
    role(object,appositive), 9;
    role(object,predicate), 8;
    role(object,indirect_object), 5;
    role(possessor,conjunct), 2;
    role(subject,other), 1;
    role(subject,conjunct), -1;
    role(object,other), -4;
    role(subject,predicate), -5;
    role(possessor,vocative), -6;
    role(object,oblique), -9;
    role(possessor,appositive), -9;
    role(possessor,oblique), -10;
    role(reflexive,oblique), -16;
    role(object,possessor), -20;
    role(possessor,object), -20;
    role(reflexive,object), -23;
    role(subject,adverbial), -33;
    role(subject,vocative), -36;
    role(possessor,other), -37;
    role(subject,oblique), -37;
    role(possessor,predicate), -39;
    role(subject,appositive), -41;
    role(possessor,adverbial), -42;
    role(object,conjunct), -50;
    role(object,adverbial), -55).

% It is inside another noun phrase.
learned_weight(
    embedded(possessor), 82;
    embedded(of_phrase), 3;
    embedded(complement), -20;
    embedded(modifier), -25;
    embedded(relative), -38;
    embedded(appositive), -42;
    embedded(conjunct), -59).

% It is among the first three mentions of its utterance.
learned_weight(
    early(1), 65;
    early(2), 44;
    early(3), 38).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 244;
    phrase_type(they,pronoun), 183;
    phrase_type(it,pronoun), 141;
    phrase_type(they,demonstrative), 44;
    phrase_type(it,demonstrative), 34;
    phrase_type(it,coordination), 24;
    phrase_type(they,quantifier), 22;
    phrase_type(it,name), 20;
    phrase_type(they,coordination), 9;
    phrase_type(person,name), -4;
    phrase_type(person,other), -7;
    phrase_type(they,name), -12;
    phrase_type(person,coordination), -15;
    phrase_type(it,quantifier), -23;
    phrase_type(it,other), -24;
    phrase_type(they,other), -25;
    phrase_type(person,quantifier), -36;
    phrase_type(they,numeral), -46;
    phrase_type(it,numeral), -61).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 89;
    determined(they,demonstrative), 66;
    determined(person,possessive), 50;
    determined(person,indefinite), 42;
    determined(it,indefinite), 35;
    determined(person,definite), 30;
    determined(they,definite), 28;
    determined(it,possessive), 25;
    determined(it,definite), 21;
    determined(they,possessive), 4;
    determined(person,demonstrative), -4;
    determined(they,quantifier), -4;
    determined(person,quantifier), -10;
    determined(it,quantifier), -71).

% It is a word such as "which" or "what".
learned_weight(wh_word, -69).

% A clause describes it.
learned_weight(described, 57).

% How long it is.
learned_weight(length, 6).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 126;
    placed(possessor,around), 117;
    placed(subject,above), 96;
    placed(object,aside), 83;
    placed(object,in_its_clause), 78;
    placed(possessor,in_its_clause), 68;
    placed(subject,aside), 62;
    placed(possessor,aside), 57;
    placed(object,above), 53;
    placed(reflexive,in_its_clause), 23;
    placed(reflexive,above), -4;
    placed(subject,around), -5;
    placed(object,around), -17;
    placed(subject,in_its_clause), -29;
    placed(reflexive,around), -33;
    placed(subject,after), -91;
    placed(possessor,after), -126;
    placed(object,after), -146).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 78;
    subject_placed(aside), 54;
    subject_placed(above), -20;
    subject_placed(around), -44;
    subject_placed(after), -49).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), 34;
    one_verb(subject), -21;
    one_verb(reflexive), -63;
    one_verb(object), -104).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 45).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 67).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 5;
    awaited_subject(it), -7).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, 88).

% Two clauses have the same verb.
learned_weight(same_verb, 54).

% Their clauses have the same tense.
learned_weight(same_tense, 25).

% The same word comes before both.
learned_weight(same_word_before, 78).

% Both possess the same noun.
learned_weight(same_possession, 59).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 116).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,person), 94;
    sort(person,person), 57;
    sort(it,food), 45;
    sort(they,plant), 43;
    sort(it,possession), 36;
    sort(it,location), 27;
    sort(it,substance), 27;
    sort(they,group), 26;
    sort(they,artifact), 22;
    sort(it,shape), 21;
    sort(they,animal), 21;
    sort(person,animal), 17;
    sort(they,object), 16;
    sort(they,location), 15;
    sort(it,artifact), 11;
    sort(it,group), 10;
    sort(person,cognition), 5;
    sort(they,unknown), 4;
    sort(person,unknown), 1;
    sort(they,attribute), 1;
    sort(they,event), -1;
    sort(they,quantity), -1;
    sort(it,communication), -2;
    sort(they,food), -2;
    sort(it,motive), -3;
    sort(they,motive), -3;
    sort(they,shape), -3;
    sort(it,feeling), -4;
    sort(they,substance), -6;
    sort(they,phenomenon), -11;
    sort(it,event), -13;
    sort(it,process), -13;
    sort(they,relation), -13;
    sort(it,state), -17;
    sort(it,animal), -18;
    sort(it,unknown), -22;
    sort(they,body), -22;
    sort(it,cognition), -23;
    sort(it,quantity), -23;
    sort(they,communication), -24;
    sort(it,relation), -25;
    sort(it,object), -32;
    sort(they,state), -32;
    sort(they,cognition), -33;
    sort(it,plant), -34;
    sort(they,time), -34;
    sort(it,act), -35;
    sort(it,body), -36;
    sort(they,possession), -36;
    sort(it,phenomenon), -47;
    sort(it,attribute), -49;
    sort(they,act), -54;
    sort(it,time), -84).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("one"), 73;
    it_for("something"), 67;
    it_for("test"), 67;
    it_for("this"), 55;
    it_for("cycle"), 41;
    it_for("process"), 41;
    it_for("data"), 40;
    it_for("experience"), 40;
    it_for("science"), 39;
    it_for("box"), 37;
    it_for("system"), 36;
    it_for("theory"), 34;
    it_for("research"), 33;
    it_for("book"), 31;
    it_for("same"), 31;
    it_for("past"), 30;
    it_for("capital"), 29;
    it_for("bottom"), 28;
    it_for("site"), 28;
    it_for("movie"), 27;
    it_for("method"), 23;
    it_for("nature"), 23;
    it_for("fun"), 22;
    it_for("or"), 22;
    it_for("top"), 21;
    it_for("word"), 21;
    it_for("collection"), 20;
    it_for("hair"), 20;
    it_for("temperature"), 20;
    it_for("city"), 19;
    it_for("today"), 19;
    it_for("body"), 18;
    it_for("list"), 18;
    it_for("season"), 18;
    it_for("situation"), 18;
    it_for("whole"), 18;
    it_for("relationship"), 15;
    it_for("use"), 15;
    it_for("number"), 14;
    it_for("technology"), 14;
    it_for("concept"), 13;
    it_for("knowledge"), 13;
    it_for("location"), 13;
    it_for("story"), 13;
    it_for("memory"), 12;
    it_for("project"), 12;
    it_for("trouble"), 12;
    it_for("version"), 12;
    it_for("attention"), 11;
    it_for("culture"), 11;
    it_for("quality"), 11;
    it_for("study"), 11;
    it_for("economy"), 10;
    it_for("support"), 9;
    it_for("country"), 8;
    it_for("effect"), 8;
    it_for("house"), 8;
    it_for("page"), 8;
    it_for("show"), 8;
    it_for("%"), 7;
    it_for("property"), 7;
    it_for("source"), 7;
    it_for("threat"), 7;
    it_for("term"), 6;
    it_for("form"), 5;
    it_for("goal"), 5;
    it_for("home"), 5;
    it_for("set"), 5;
    it_for("value"), 4;
    it_for("government"), 3;
    it_for("little"), 3;
    it_for("spirit"), 3;
    it_for("work"), 3;
    it_for("class"), 2;
    it_for("floor"), 2;
    it_for("job"), 2;
    it_for("letter"), 2;
    it_for("land"), 1;
    it_for("more"), 1;
    it_for("space"), 1;
    it_for("2010"), -1;
    it_for("2011"), -1;
    it_for("access"), -1;
    it_for("community"), -1;
    it_for("contribution"), -1;
    it_for("level"), -1;
    it_for("most"), -1;
    it_for("opinion"), -1;
    it_for("position"), -1;
    it_for("size"), -1;
    it_for("town"), -1;
    it_for("center"), -2;
    it_for("earth"), -2;
    it_for("food"), -2;
    it_for("half"), -2;
    it_for("humanity"), -2;
    it_for("role"), -2;
    it_for("which"), -2;
    it_for("yesterday"), -2;
    it_for("action"), -3;
    it_for("bed"), -3;
    it_for("cause"), -3;
    it_for("ground"), -3;
    it_for("hour"), -3;
    it_for("oil"), -3;
    it_for("possibility"), -3;
    it_for("respect"), -3;
    it_for("response"), -3;
    it_for("start"), -3;
    it_for("thought"), -3;
    it_for("tomorrow"), -3;
    it_for("winter"), -3;
    it_for("beginning"), -4;
    it_for("each"), -4;
    it_for("impact"), -4;
    it_for("instance"), -4;
    it_for("money"), -4;
    it_for("mouth"), -4;
    it_for("music"), -4;
    it_for("nation"), -4;
    it_for("video"), -4;
    it_for("2016"), -5;
    it_for("analysis"), -5;
    it_for("care"), -5;
    it_for("change"), -5;
    it_for("death"), -5;
    it_for("development"), -5;
    it_for("dinner"), -5;
    it_for("performance"), -5;
    it_for("region"), -5;
    it_for("weight"), -5;
    it_for("background"), -6;
    it_for("bit"), -6;
    it_for("decision"), -6;
    it_for("environment"), -6;
    it_for("failure"), -6;
    it_for("here"), -6;
    it_for("period"), -6;
    it_for("population"), -6;
    it_for("power"), -6;
    it_for("there"), -6;
    it_for("type"), -6;
    it_for("while"), -6;
    it_for("account"), -7;
    it_for("century"), -7;
    it_for("context"), -7;
    it_for("glass"), -7;
    it_for("meaning"), -7;
    it_for("moment"), -7;
    it_for("order"), -7;
    it_for("thinking"), -7;
    it_for("turn"), -7;
    it_for("year"), -7;
    it_for("addition"), -8;
    it_for("area"), -8;
    it_for("argument"), -8;
    it_for("creation"), -8;
    it_for("degree"), -8;
    it_for("field"), -8;
    it_for("interview"), -8;
    it_for("language"), -8;
    it_for("matter"), -8;
    it_for("own"), -8;
    it_for("place"), -8;
    it_for("school"), -8;
    it_for("sort"), -8;
    it_for("view"), -8;
    it_for("war"), -8;
    it_for("age"), -9;
    it_for("game"), -9;
    it_for("line"), -9;
    it_for("night"), -9;
    it_for("society"), -9;
    it_for("website"), -9;
    it_for("effort"), -10;
    it_for("first"), -10;
    it_for("group"), -10;
    it_for("deal"), -11;
    it_for("part"), -11;
    it_for("piece"), -11;
    it_for("rest"), -11;
    it_for("a"), -12;
    it_for("definition"), -12;
    it_for("family"), -12;
    it_for("industry"), -12;
    it_for("law"), -12;
    it_for("material"), -12;
    it_for("team"), -12;
    it_for("back"), -13;
    it_for("energy"), -13;
    it_for("message"), -13;
    it_for("paper"), -13;
    it_for("practice"), -13;
    it_for("state"), -13;
    it_for("air"), -14;
    it_for("approach"), -14;
    it_for("course"), -14;
    it_for("fire"), -14;
    it_for("model"), -14;
    it_for("thing"), -14;
    it_for("water"), -14;
    it_for("beauty"), -15;
    it_for("end"), -15;
    it_for("understanding"), -15;
    it_for("week"), -15;
    it_for("world"), -15;
    it_for("face"), -16;
    it_for("front"), -16;
    it_for("need"), -16;
    it_for("the"), -16;
    it_for("time"), -16;
    it_for("future"), -17;
    it_for("history"), -18;
    it_for("life"), -18;
    it_for("question"), -18;
    it_for("right"), -18;
    it_for("way"), -18;
    it_for("everything"), -19;
    it_for("information"), -19;
    it_for("point"), -19;
    it_for("step"), -19;
    it_for("image"), -20;
    it_for("issue"), -20;
    it_for("lot"), -20;
    it_for("mind"), -20;
    it_for("nothing"), -21;
    it_for("sense"), -21;
    it_for("some"), -21;
    it_for("business"), -22;
    it_for("morning"), -22;
    it_for("that"), -22;
    it_for("example"), -23;
    it_for("fact"), -23;
    it_for("idea"), -23;
    it_for("stuff"), -23;
    it_for("voice"), -23;
    it_for("much"), -24;
    it_for("amount"), -25;
    it_for("hand"), -25;
    it_for("reason"), -25;
    it_for("structure"), -26;
    it_for("anything"), -29;
    it_for("day"), -29;
    it_for("name"), -29;
    it_for("side"), -29;
    it_for("base"), -32;
    it_for("what"), -33;
    it_for("room"), -35;
    it_for("case"), -37;
    it_for("all"), -40;
    it_for("who"), -40;
    it_for("problem"), -41;
    it_for("head"), -53;
    it_for("interest"), -55).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 45;
    name_of(they,artifact), 31;
    name_of(it,artifact), 30;
    name_of(they,unknown), 23;
    name_of(person,person), 19;
    name_of(person,unknown), 4;
    name_of(it,location), -7;
    name_of(it,time), -10;
    name_of(person,location), -10;
    name_of(person,group), -16;
    name_of(they,group), -25;
    name_of(it,unknown), -33;
    name_of(they,location), -55).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 13;
    open_gender(thing), -28;
    open_gender(person), -106).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), -23;
    either_number(person), -47;
    either_number(they), -54).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -56;
    singular_they(name), -71;
    singular_they(common), -126).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(it), 19;
    repeated(they), 14;
    repeated(person), 13).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(predicate), -6;
    copular(subject), -40).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -54).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), 29;
    dangling(it), -16).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(both), 5;
    quoting(mention), -33;
    quoting(pronoun), -108).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -79).

% Someone else said it.
learned_weight(other_speaker, -30).

% It is what a question was about.
learned_weight(
    in_question(it), 50;
    in_question(person), -13).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, 18).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(it,other), 110;
    unlinked(person,conjunct), 95;
    unlinked(it,subject), 47;
    unlinked(person,other), 46;
    unlinked(it,predicate), 28;
    unlinked(reflexive), 20;
    unlinked(it,object), 19;
    unlinked(it,indirect_object), 13;
    unlinked(they,other), 6;
    unlinked(they,indirect_object), 1;
    unlinked(it,possessor), -1;
    unlinked(they,possessor), -3;
    unlinked(it,oblique), -9;
    unlinked(they,oblique), -15;
    unlinked(they,conjunct), -18;
    unlinked(they,subject), -22;
    unlinked(person,indirect_object), -28;
    unlinked(person,possessor), -46;
    unlinked(person,oblique), -76;
    unlinked(they,object), -99;
    unlinked(person,subject), -106;
    unlinked(person,object), -127).

% The verb that "it" goes with.
learned_weight(
    it_with_verb(subject,"be"), 99;
    it_with_verb(subject,"seem"), 95;
    it_with_verb(object,"do"), 75;
    it_with_verb(object,"get"), 74;
    it_with_verb(subject,"feel"), 73;
    it_with_verb(subject,"come"), 69;
    it_with_verb(object,"make"), 45;
    it_with_verb(subject,"take"), 42;
    it_with_verb(subject,"get"), 37;
    it_with_verb(subject,"say"), 29;
    it_with_verb(object,"put"), 18;
    it_with_verb(object,"say"), 17;
    it_with_verb(subject,"mean"), 10;
    it_with_verb(subject,"become"), 5;
    it_with_verb(object,"love"), 4;
    it_with_verb(subject,"gon"), 4;
    it_with_verb(subject,"look"), -1;
    it_with_verb(subject,"make"), -2;
    it_with_verb(object,"have"), -4;
    it_with_verb(object,"take"), -5;
    it_with_verb(object,"pick"), -7;
    it_with_verb(object,"be"), -10;
    it_with_verb(object,"like"), -13;
    it_with_verb(object,"look"), -13;
    it_with_verb(subject,"keep"), -13;
    it_with_verb(subject,"go"), -14;
    it_with_verb(subject,"start"), -17;
    it_with_verb(object,"use"), -18;
    it_with_verb(subject,"do"), -22;
    it_with_verb(object,"read"), -24;
    it_with_verb(subject,"call"), -26;
    it_with_verb(object,"give"), -32;
    it_with_verb(subject,"have"), -55).

% Its verb is passive.
learned_weight(it_with_participle, -66).

% The word before it.
learned_weight(
    it_after("got"), 58;
    it_after("and"), 55;
    it_after("of"), 55;
    it_after("do"), 53;
    it_after("into"), 51;
    it_after("when"), 44;
    it_after("that"), 32;
    it_after("\""), 30;
    it_after("but"), 27;
    it_after("so"), 27;
    it_after("making"), 25;
    it_after("on"), 23;
    it_after("what"), 23;
    it_after("makes"), 19;
    it_after("as"), 15;
    it_after("did"), 14;
    it_after("take"), 14;
    it_after("think"), 12;
    it_after(","), 11;
    it_after("?"), 11;
    it_after("about"), 9;
    it_after("make"), 9;
    it_after(";"), 8;
    it_after("said"), 8;
    it_after("how"), 5;
    it_after("is"), 4;
    it_after("than"), 4;
    it_after("—"), 3;
    it_after("say"), 2;
    it_after("get"), 1;
    it_after("though"), -2;
    it_after("where"), -3;
    it_after("put"), -5;
    it_after("for"), -8;
    it_after("now"), -10;
    it_after("like"), -12;
    it_after("to"), -15;
    it_after("know"), -17;
    it_after("had"), -19;
    it_after("."), -23;
    it_after("in"), -24;
    it_after("if"), -25;
    it_after("at"), -26;
    it_after("'s"), -27;
    it_after(":"), -27;
    it_after("give"), -31;
    it_after("call"), -33;
    it_after("with"), -34;
    it_after("because"), -35).

% The adjective that is said of it.
learned_weight(
    it_is("difficult"), 35;
    it_is("okay"), 24;
    it_is("hard"), 23;
    it_is("easier"), 20;
    it_is("impossible"), 14;
    it_is("nice"), 11;
    it_is("amazing"), 4;
    it_is("good"), -3).

% It is said to be a time of day, or a state of the weather.
learned_weight(it_ambient, 102).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(time), 66;
    it_is_a(unknown), 31;
    it_is_a(state), 20;
    it_is_a(event), 17;
    it_is_a(cognition), 16;
    it_is_a(group), 11;
    it_is_a(artifact), -10;
    it_is_a(communication), -20;
    it_is_a(act), -29;
    it_is_a(attribute), -32;
    it_is_a(location), -35).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(that_clause), 131;
    it_before(infinitive), 87).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 109;
    it_judges(that_clause), 11).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("that"), 108;
    it_then("to"), 82;
    it_then("like"), 45;
    it_then("for"), 34;
    it_then("when"), 33;
    it_then("though"), 28;
    it_then("if"), 20;
    it_then("what"), 20;
    it_then("because"), 12;
    it_then("na"), 4;
    it_then("as"), -4).

% Something is in apposition to it, as in "it all".
learned_weight(glossed, 91).
