% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 6,806 pronouns in 2,177 documents, with a penalty of 4. The corpora are GUM's train split, annotated by
% the people whom its licence file credits (CC BY 4.0), and GAP's development set (Webster et al. 2018, Apache
% 2.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(person), 1;
    utterances_back(they), -9;
    utterances_back(it), -13).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 17;
    sentences_back(1), -1;
    sentences_back(2), -61).

% How many mentions away it is.
learned_weight(mentions_away, -11).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(object,possessor), 44;
    role(possessor,appositive), 31;
    role(subject,conjunct), 29;
    role(subject,subject), 26;
    role(subject,adverbial), 25;
    role(reflexive,subject), 24;
    role(object,vocative), 20;
    role(possessor,indirect_object), 18;
    role(possessor,subject), 18;
    role(possessor,possessor), 17;
    role(subject,other), 16;
    role(subject,object), 15;
    role(object,appositive), 12;
    role(object,indirect_object), 5;
    role(subject,predicate), 5;
    role(object,object), 4;
    role(object,subject), 4;
    role(possessor,adverbial), -1;
    role(possessor,object), -1;
    role(possessor,vocative), -1;
    role(reflexive,object), -1;
    role(possessor,predicate), -3;
    role(possessor,conjunct), -4;
    role(reflexive,conjunct), -8;
    role(reflexive,oblique), -9;
    role(object,adverbial), -10;
    role(possessor,oblique), -12;
    role(subject,vocative), -18;
    role(subject,oblique), -20;
    role(object,other), -21;
    role(object,oblique), -23;
    role(possessor,other), -23;
    role(subject,appositive), -23;
    role(object,predicate), -25;
    role(subject,indirect_object), -29;
    role(subject,possessor), -54;
    role(object,conjunct), -72).

% It is inside another noun phrase.
learned_weight(
    embedded(appositive), 17;
    embedded(complement), 8;
    embedded(modifier), 6;
    embedded(possessor), 6;
    embedded(of_phrase), -30;
    embedded(relative), -33;
    embedded(conjunct), -55).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 17;
    early(3), 7;
    early(1), -3).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 178;
    phrase_type(they,pronoun), 113;
    phrase_type(person,name), 91;
    phrase_type(it,pronoun), 42;
    phrase_type(it,coordination), 34;
    phrase_type(they,quantifier), 34;
    phrase_type(it,demonstrative), 20;
    phrase_type(they,demonstrative), 11;
    phrase_type(it,name), 5;
    phrase_type(they,other), -6;
    phrase_type(person,coordination), -8;
    phrase_type(person,other), -9;
    phrase_type(it,other), -10;
    phrase_type(it,quantifier), -12;
    phrase_type(they,coordination), -14;
    phrase_type(it,clause), -17;
    phrase_type(they,numeral), -19;
    phrase_type(it,numeral), -20;
    phrase_type(person,quantifier), -32;
    phrase_type(they,name), -40).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 47;
    determined(it,indefinite), 23;
    determined(it,definite), 17;
    determined(it,quantifier), 6;
    determined(they,definite), 6;
    determined(they,indefinite), 1;
    determined(it,possessive), -1;
    determined(they,quantifier), -4;
    determined(person,quantifier), -15;
    determined(person,possessive), -19;
    determined(person,demonstrative), -25;
    determined(person,indefinite), -38;
    determined(they,possessive), -40;
    determined(they,demonstrative), -41;
    determined(person,definite), -108).

% It is a word such as "which" or "what".
learned_weight(wh_word, -55).

% A clause describes it.
learned_weight(described, 6).

% How long it is.
learned_weight(length, 2).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 55;
    placed(possessor,in_its_clause), 51;
    placed(possessor,around), 47;
    placed(possessor,aside), 44;
    placed(subject,aside), 27;
    placed(object,in_its_clause), 23;
    placed(object,above), 20;
    placed(reflexive,in_its_clause), 20;
    placed(subject,above), 11;
    placed(subject,after), 8;
    placed(object,aside), 7;
    placed(subject,around), -10;
    placed(subject,in_its_clause), -10;
    placed(reflexive,above), -11;
    placed(reflexive,around), -11;
    placed(possessor,after), -17;
    placed(object,around), -40;
    placed(object,after), -89).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 84;
    subject_placed(aside), 27;
    subject_placed(above), 21;
    subject_placed(around), -9;
    subject_placed(after), -54).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), -17;
    one_verb(subject), -24;
    one_verb(reflexive), -29;
    one_verb(object), -61).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 44).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 33).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(awaited_subject(it), -21).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, -8).

% Two clauses have the same verb.
learned_weight(same_verb, 26).

% Their clauses have the same tense.
learned_weight(same_tense, 14).

% The same word comes before both.
learned_weight(same_word_before, 13).

% Both possess the same noun.
learned_weight(same_possession, 32).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 65).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,attribute), 35;
    sort(it,relation), 33;
    sort(they,time), 24;
    sort(it,possession), 22;
    sort(they,object), 20;
    sort(they,quantity), 16;
    sort(it,motive), 15;
    sort(it,group), 14;
    sort(person,animal), 13;
    sort(person,motive), 13;
    sort(it,process), 11;
    sort(person,object), 11;
    sort(they,location), 11;
    sort(it,state), 10;
    sort(person,substance), 10;
    sort(it,animal), 5;
    sort(they,group), 3;
    sort(they,plant), 3;
    sort(it,feeling), 2;
    sort(it,food), 2;
    sort(it,shape), 2;
    sort(they,food), 2;
    sort(person,process), -1;
    sort(person,quantity), -1;
    sort(they,body), -1;
    sort(they,motive), -1;
    sort(they,person), -1;
    sort(person,food), -2;
    sort(person,location), -2;
    sort(it,attribute), -3;
    sort(it,event), -3;
    sort(person,event), -3;
    sort(person,possession), -3;
    sort(person,relation), -3;
    sort(they,event), -3;
    sort(it,act), -4;
    sort(it,communication), -5;
    sort(it,location), -5;
    sort(person,group), -5;
    sort(person,time), -5;
    sort(they,relation), -5;
    sort(it,substance), -6;
    sort(person,state), -6;
    sort(they,substance), -6;
    sort(it,person), -7;
    sort(person,feeling), -7;
    sort(it,plant), -9;
    sort(it,quantity), -10;
    sort(they,state), -10;
    sort(it,unknown), -12;
    sort(person,person), -13;
    sort(person,communication), -14;
    sort(it,cognition), -17;
    sort(they,unknown), -17;
    sort(they,possession), -18;
    sort(it,artifact), -21;
    sort(they,phenomenon), -21;
    sort(they,communication), -22;
    sort(person,act), -26;
    sort(it,body), -27;
    sort(they,artifact), -27;
    sort(it,phenomenon), -28;
    sort(person,cognition), -28;
    sort(it,time), -29;
    sort(person,artifact), -29;
    sort(person,attribute), -32;
    sort(they,animal), -34;
    sort(they,act), -50;
    sort(they,cognition), -51;
    sort(it,object), -53).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("research"), 44;
    it_for("'re"), 39;
    it_for("system"), 36;
    it_for("taking"), 36;
    it_for("word"), 36;
    it_for("or"), 34;
    it_for("science"), 33;
    it_for("movie"), 31;
    it_for("bottom"), 30;
    it_for("test"), 28;
    it_for("talking"), 26;
    it_for("something"), 24;
    it_for("theory"), 24;
    it_for("time"), 24;
    it_for("trouble"), 24;
    it_for("reaction"), 23;
    it_for("term"), 23;
    it_for("that"), 23;
    it_for("capital"), 22;
    it_for("experience"), 22;
    it_for("location"), 22;
    it_for("been"), 21;
    it_for("data"), 20;
    it_for("made"), 20;
    it_for("takes"), 20;
    it_for("drink"), 19;
    it_for("one"), 19;
    it_for("say"), 19;
    it_for("fun"), 18;
    it_for("knowledge"), 18;
    it_for("number"), 18;
    it_for("relationship"), 18;
    it_for("collection"), 17;
    it_for("live"), 17;
    it_for("process"), 17;
    it_for("same"), 17;
    it_for("cycle"), 16;
    it_for("bowl"), 15;
    it_for("called"), 15;
    it_for("came"), 15;
    it_for("channel"), 15;
    it_for("play"), 15;
    it_for("sea"), 15;
    it_for("list"), 14;
    it_for("novel"), 14;
    it_for("talk"), 14;
    it_for("technology"), 14;
    it_for("lack"), 13;
    it_for("move"), 13;
    it_for("today"), 13;
    it_for("way"), 13;
    it_for("whole"), 13;
    it_for("book"), 12;
    it_for("media"), 12;
    it_for("be"), 11;
    it_for("fact"), 11;
    it_for("felt"), 11;
    it_for("method"), 11;
    it_for("product"), 11;
    it_for("reason"), 11;
    it_for("situation"), 11;
    it_for("find"), 10;
    it_for("floor"), 10;
    it_for("little"), 10;
    it_for("room"), 10;
    it_for("access"), 9;
    it_for("half"), 9;
    it_for("smell"), 9;
    it_for("city"), 8;
    it_for("having"), 8;
    it_for("past"), 8;
    it_for("season"), 8;
    it_for("site"), 8;
    it_for("best"), 7;
    it_for("region"), 7;
    it_for("article"), 6;
    it_for("class"), 6;
    it_for("future"), 6;
    it_for("page"), 6;
    it_for("percent"), 6;
    it_for("speed"), 6;
    it_for("version"), 6;
    it_for("work"), 6;
    it_for("concept"), 5;
    it_for("house"), 5;
    it_for("letter"), 5;
    it_for("line"), 5;
    it_for("other"), 5;
    it_for("peace"), 5;
    it_for("quality"), 5;
    it_for("video"), 5;
    it_for("attention"), 4;
    it_for("box"), 4;
    it_for("cause"), 4;
    it_for("coffee"), 4;
    it_for("day"), 4;
    it_for("hair"), 4;
    it_for("appearance"), 3;
    it_for("door"), 3;
    it_for("fire"), 3;
    it_for("goal"), 3;
    it_for("long"), 3;
    it_for("minutes"), 3;
    it_for("role"), 3;
    it_for("says"), 3;
    it_for("shirt"), 3;
    it_for("support"), 3;
    it_for("tell"), 3;
    it_for("$"), 2;
    it_for("feel"), 2;
    it_for("more"), 2;
    it_for("piece"), 2;
    it_for("place"), 2;
    it_for("question"), 2;
    it_for("spirit"), 2;
    it_for("%"), 1;
    it_for("body"), 1;
    it_for("community"), 1;
    it_for("friend"), 1;
    it_for("party"), 1;
    it_for("range"), 1;
    it_for("service"), 1;
    it_for("times"), 1;
    it_for("top"), 1;
    it_for("years"), 1;
    it_for("account"), -1;
    it_for("addition"), -1;
    it_for("answer"), -1;
    it_for("bed"), -1;
    it_for("beginning"), -1;
    it_for("believe"), -1;
    it_for("bit"), -1;
    it_for("call"), -1;
    it_for("care"), -1;
    it_for("chance"), -1;
    it_for("claim"), -1;
    it_for("context"), -1;
    it_for("contribution"), -1;
    it_for("course"), -1;
    it_for("days"), -1;
    it_for("death"), -1;
    it_for("development"), -1;
    it_for("difference"), -1;
    it_for("diversity"), -1;
    it_for("each"), -1;
    it_for("feet"), -1;
    it_for("field"), -1;
    it_for("getting"), -1;
    it_for("gon"), -1;
    it_for("groups"), -1;
    it_for("growth"), -1;
    it_for("heart"), -1;
    it_for("help"), -1;
    it_for("hope"), -1;
    it_for("interview"), -1;
    it_for("introduction"), -1;
    it_for("living"), -1;
    it_for("love"), -1;
    it_for("makes"), -1;
    it_for("minute"), -1;
    it_for("money"), -1;
    it_for("mouth"), -1;
    it_for("night"), -1;
    it_for("oil"), -1;
    it_for("opening"), -1;
    it_for("order"), -1;
    it_for("pain"), -1;
    it_for("pick"), -1;
    it_for("population"), -1;
    it_for("possibility"), -1;
    it_for("power"), -1;
    it_for("present"), -1;
    it_for("processing"), -1;
    it_for("questions"), -1;
    it_for("regard"), -1;
    it_for("remember"), -1;
    it_for("response"), -1;
    it_for("river"), -1;
    it_for("section"), -1;
    it_for("size"), -1;
    it_for("stay"), -1;
    it_for("stick"), -1;
    it_for("terms"), -1;
    it_for("thoughts"), -1;
    it_for("tips"), -1;
    it_for("town"), -1;
    it_for("trying"), -1;
    it_for("type"), -1;
    it_for("used"), -1;
    it_for("views"), -1;
    it_for("wake"), -1;
    it_for("wall"), -1;
    it_for("war"), -1;
    it_for("ways"), -1;
    it_for("while"), -1;
    it_for("window"), -1;
    it_for("writing"), -1;
    it_for("yesterday"), -1;
    it_for("add"), -2;
    it_for("are"), -2;
    it_for("argument"), -2;
    it_for("author"), -2;
    it_for("books"), -2;
    it_for("break"), -2;
    it_for("choice"), -2;
    it_for("company"), -2;
    it_for("contrast"), -2;
    it_for("control"), -2;
    it_for("cost"), -2;
    it_for("deal"), -2;
    it_for("decision"), -2;
    it_for("earth"), -2;
    it_for("effort"), -2;
    it_for("ended"), -2;
    it_for("environment"), -2;
    it_for("exam"), -2;
    it_for("failure"), -2;
    it_for("focus"), -2;
    it_for("form"), -2;
    it_for("games"), -2;
    it_for("go"), -2;
    it_for("heard"), -2;
    it_for("hour"), -2;
    it_for("ideas"), -2;
    it_for("keep"), -2;
    it_for("law"), -2;
    it_for("looks"), -2;
    it_for("meaning"), -2;
    it_for("model"), -2;
    it_for("moment"), -2;
    it_for("most"), -2;
    it_for("note"), -2;
    it_for("part"), -2;
    it_for("put"), -2;
    it_for("road"), -2;
    it_for("rules"), -2;
    it_for("security"), -2;
    it_for("seems"), -2;
    it_for("supposed"), -2;
    it_for("tomorrow"), -2;
    it_for("view"), -2;
    it_for("weeks"), -2;
    it_for("weight"), -2;
    it_for("will"), -2;
    it_for("world"), -2;
    it_for("write"), -2;
    it_for("2006"), -3;
    it_for("action"), -3;
    it_for("analysis"), -3;
    it_for("anything"), -3;
    it_for("area"), -3;
    it_for("color"), -3;
    it_for("conflict"), -3;
    it_for("dinner"), -3;
    it_for("economy"), -3;
    it_for("fields"), -3;
    it_for("first"), -3;
    it_for("front"), -3;
    it_for("give"), -3;
    it_for("group"), -3;
    it_for("hands"), -3;
    it_for("job"), -3;
    it_for("language"), -3;
    it_for("making"), -3;
    it_for("mass"), -3;
    it_for("months"), -3;
    it_for("music"), -3;
    it_for("performance"), -3;
    it_for("person"), -3;
    it_for("products"), -3;
    it_for("respect"), -3;
    it_for("sense"), -3;
    it_for("sort"), -3;
    it_for("table"), -3;
    it_for("thinking"), -3;
    it_for("this"), -3;
    it_for("threat"), -3;
    it_for("try"), -3;
    it_for("turn"), -3;
    it_for("understand"), -3;
    it_for("want"), -3;
    it_for("water"), -3;
    it_for("arm"), -4;
    it_for("energy"), -4;
    it_for("experiment"), -4;
    it_for("factor"), -4;
    it_for("goes"), -4;
    it_for("government"), -4;
    it_for("hand"), -4;
    it_for("impact"), -4;
    it_for("like"), -4;
    it_for("matter"), -4;
    it_for("need"), -4;
    it_for("office"), -4;
    it_for("rise"), -4;
    it_for("started"), -4;
    it_for("systems"), -4;
    it_for("team"), -4;
    it_for("think"), -4;
    it_for("thought"), -4;
    it_for("took"), -4;
    it_for("value"), -4;
    it_for("winter"), -4;
    it_for("am"), -5;
    it_for("back"), -5;
    it_for("camera"), -5;
    it_for("car"), -5;
    it_for("comes"), -5;
    it_for("content"), -5;
    it_for("done"), -5;
    it_for("example"), -5;
    it_for("family"), -5;
    it_for("glass"), -5;
    it_for("here"), -5;
    it_for("importance"), -5;
    it_for("island"), -5;
    it_for("joke"), -5;
    it_for("movement"), -5;
    it_for("putting"), -5;
    it_for("rate"), -5;
    it_for("rest"), -5;
    it_for("shoes"), -5;
    it_for("start"), -5;
    it_for("thing"), -5;
    it_for("wait"), -5;
    it_for("website"), -5;
    it_for("what"), -5;
    it_for("words"), -5;
    it_for("year"), -5;
    it_for("beauty"), -6;
    it_for("confusion"), -6;
    it_for("degree"), -6;
    it_for("light"), -6;
    it_for("make"), -6;
    it_for("much"), -6;
    it_for("nose"), -6;
    it_for("read"), -6;
    it_for("requires"), -6;
    it_for("said"), -6;
    it_for("summer"), -6;
    it_for("were"), -6;
    it_for("amount"), -7;
    it_for("country"), -7;
    it_for("did"), -7;
    it_for("end"), -7;
    it_for("home"), -7;
    it_for("industry"), -7;
    it_for("look"), -7;
    it_for("morning"), -7;
    it_for("nature"), -7;
    it_for("nothing"), -7;
    it_for("presence"), -7;
    it_for("school"), -7;
    it_for("some"), -7;
    it_for("working"), -7;
    it_for("age"), -8;
    it_for("base"), -8;
    it_for("cities"), -8;
    it_for("enemy"), -8;
    it_for("going"), -8;
    it_for("step"), -8;
    it_for("voice"), -8;
    it_for("who"), -8;
    it_for("all"), -9;
    it_for("art"), -9;
    it_for("building"), -9;
    it_for("case"), -9;
    it_for("climate"), -9;
    it_for("definition"), -9;
    it_for("face"), -9;
    it_for("game"), -9;
    it_for("get"), -9;
    it_for("has"), -9;
    it_for("kind"), -9;
    it_for("lot"), -9;
    it_for("mean"), -9;
    it_for("mind"), -9;
    it_for("paper"), -9;
    it_for("point"), -9;
    it_for("practice"), -9;
    it_for("set"), -9;
    it_for("take"), -9;
    it_for("'m"), -10;
    it_for("1"), -10;
    it_for("approach"), -10;
    it_for("come"), -10;
    it_for("found"), -10;
    it_for("let"), -10;
    it_for("side"), -10;
    it_for("stuff"), -10;
    it_for("there"), -10;
    it_for("using"), -10;
    it_for("business"), -11;
    it_for("right"), -11;
    it_for("society"), -11;
    it_for("space"), -11;
    it_for("things"), -11;
    it_for("use"), -11;
    it_for("message"), -12;
    it_for("picture"), -12;
    it_for("project"), -13;
    it_for("spot"), -13;
    it_for("story"), -13;
    it_for("week"), -13;
    it_for("air"), -14;
    it_for("become"), -14;
    it_for("structure"), -14;
    it_for("study"), -14;
    it_for("understanding"), -14;
    it_for("interest"), -15;
    it_for("know"), -15;
    it_for("life"), -15;
    it_for("memory"), -15;
    it_for("state"), -15;
    it_for("event"), -16;
    it_for("got"), -16;
    it_for("scene"), -16;
    it_for("information"), -17;
    it_for("means"), -17;
    it_for("see"), -17;
    it_for("’s"), -17;
    it_for("culture"), -18;
    it_for("had"), -19;
    it_for("idea"), -19;
    it_for("material"), -19;
    it_for("name"), -19;
    it_for("property"), -19;
    it_for("dog"), -20;
    it_for("food"), -20;
    it_for("head"), -20;
    it_for("issue"), -20;
    it_for("have"), -21;
    it_for("hit"), -21;
    it_for("land"), -21;
    it_for("the"), -21;
    it_for("creation"), -22;
    it_for("conversation"), -23;
    it_for("organization"), -23;
    it_for("a"), -24;
    it_for("image"), -24;
    it_for("which"), -24;
    it_for("problem"), -26;
    it_for("'s"), -27;
    it_for("history"), -27;
    it_for("doing"), -28;
    it_for("was"), -29;
    it_for("everything"), -31;
    it_for("is"), -48).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 46;
    name_of(person,location), 34;
    name_of(they,unknown), 34;
    name_of(person,group), 31;
    name_of(it,artifact), 27;
    name_of(person,time), 26;
    name_of(person,person), 24;
    name_of(they,artifact), 15;
    name_of(it,time), 12;
    name_of(they,time), -1;
    name_of(person,artifact), -6;
    name_of(they,group), -6;
    name_of(they,person), -16;
    name_of(person,unknown), -20;
    name_of(it,location), -24;
    name_of(it,unknown), -40;
    name_of(they,location), -66).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 1;
    open_gender(person), -37;
    open_gender(thing), -67).

% It is a person's name that does not tell their gender, such as a surname.
learned_weight(bare_name(they), -3).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 27;
    either_number(they), -30;
    either_number(person), -54).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -19;
    singular_they(name), -38;
    singular_they(common), -52).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(they), 6;
    repeated(person), -6).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(subject), -2;
    copular(predicate), -27).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -49).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -16;
    dangling(it), -38).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), 16;
    quoting(pronoun), 12;
    quoting(both), -12).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -14).

% Someone else said it.
learned_weight(other_speaker, -36).

% It is what a question was about.
learned_weight(
    in_question(it), 41;
    in_question(person), -15;
    in_question(they), -16).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -11).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,conjunct), 97;
    unlinked(they,subject), 52;
    unlinked(it,other), 45;
    unlinked(person,other), 32;
    unlinked(it,object), 20;
    unlinked(they,oblique), 16;
    unlinked(it,predicate), 15;
    unlinked(it,oblique), 12;
    unlinked(they,indirect_object), 11;
    unlinked(they,possessor), 10;
    unlinked(it,indirect_object), 7;
    unlinked(person,appositive), 6;
    unlinked(it,possessor), 5;
    unlinked(reflexive), 3;
    unlinked(they,object), 2;
    unlinked(person,indirect_object), -5;
    unlinked(they,other), -8;
    unlinked(they,conjunct), -20;
    unlinked(person,oblique), -33;
    unlinked(person,subject), -54;
    unlinked(person,possessor), -55;
    unlinked(person,object), -57).

% The verb that "it" goes with.
learned_weight(
    it_with_verb(subject,"come"), 51;
    it_with_verb(object,"make"), 49;
    it_with_verb(subject,"be"), 47;
    it_with_verb(subject,"feel"), 37;
    it_with_verb(subject,"seem"), 32;
    it_with_verb(object,"get"), 28;
    it_with_verb(subject,"become"), 28;
    it_with_verb(object,"pick"), 16;
    it_with_verb(object,"like"), 15;
    it_with_verb(object,"have"), 13;
    it_with_verb(object,"say"), 13;
    it_with_verb(subject,"get"), 9;
    it_with_verb(object,"take"), 4;
    it_with_verb(object,"use"), 3;
    it_with_verb(subject,"gon"), 3;
    it_with_verb(object,"love"), 1;
    it_with_verb(subject,"do"), 1;
    it_with_verb(subject,"go"), 1;
    it_with_verb(subject,"make"), 1;
    it_with_verb(object,"do"), -1;
    it_with_verb(subject,"look"), -1;
    it_with_verb(subject,"start"), -6;
    it_with_verb(object,"give"), -9;
    it_with_verb(object,"look"), -10;
    it_with_verb(subject,"say"), -12;
    it_with_verb(subject,"call"), -14;
    it_with_verb(subject,"keep"), -17;
    it_with_verb(subject,"have"), -21;
    it_with_verb(subject,"mean"), -22;
    it_with_verb(object,"be"), -25;
    it_with_verb(subject,"take"), -30).

% Its verb is passive.
learned_weight(it_with_participle, -38).

% The word before it.
learned_weight(
    it_after("of"), 52;
    it_after("but"), 51;
    it_after("got"), 39;
    it_after("on"), 29;
    it_after("into"), 28;
    it_after("when"), 26;
    it_after("."), 24;
    it_after("think"), 19;
    it_after("what"), 19;
    it_after("and"), 17;
    it_after("that"), 15;
    it_after("though"), 15;
    it_after("take"), 14;
    it_after("make"), 13;
    it_after("as"), 11;
    it_after("say"), 10;
    it_after("said"), 9;
    it_after("did"), 5;
    it_after("had"), 4;
    it_after("making"), 3;
    it_after("—"), 3;
    it_after("about"), 2;
    it_after(";"), -1;
    it_after("\""), -1;
    it_after("is"), -1;
    it_after(":"), -2;
    it_after(","), -3;
    it_after("do"), -4;
    it_after("in"), -5;
    it_after("so"), -5;
    it_after("with"), -6;
    it_after("than"), -7;
    it_after("?"), -9;
    it_after("get"), -9;
    it_after("put"), -9;
    it_after("call"), -10;
    it_after("for"), -10;
    it_after("know"), -10;
    it_after("to"), -14;
    it_after("give"), -16;
    it_after("makes"), -16;
    it_after("at"), -19;
    it_after("where"), -19;
    it_after("if"), -23;
    it_after("now"), -29;
    it_after("like"), -32;
    it_after("'s"), -37;
    it_after("because"), -39).

% The adjective that is said of it.
learned_weight(
    it_is("impossible"), 22;
    it_is("difficult"), 14;
    it_is("amazing"), 12;
    it_is("okay"), -3;
    it_is("hard"), -6;
    it_is("good"), -20).

% It is said to be a time of day, or a state of the weather.
learned_weight(it_ambient, 48).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(cognition), 30;
    it_is_a(group), 21;
    it_is_a(state), 15;
    it_is_a(artifact), 9;
    it_is_a(unknown), 8;
    it_is_a(attribute), 7;
    it_is_a(time), 7;
    it_is_a(communication), -2;
    it_is_a(event), -11;
    it_is_a(location), -16;
    it_is_a(act), -28).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(infinitive), 51;
    it_before(that_clause), 43).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 51;
    it_judges(that_clause), 5).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("to"), 48;
    it_then("that"), 42;
    it_then("what"), 32;
    it_then("when"), 30;
    it_then("for"), 16;
    it_then("like"), 14;
    it_then("as"), 12;
    it_then("na"), 3;
    it_then("because"), -13).

% Something is in apposition to it, as in "it all".
learned_weight(glossed, 66).

% Its number was guessed, and is not the pronoun's.
learned_weight(
    against_number(they,inanimate), 16;
    against_number(it,human), -9;
    against_number(they,animal), -15;
    against_number(it,animal), -19;
    against_number(it,inanimate), -62;
    against_number(they,human), -83).

% Its gender was guessed, and is not the pronoun's.
learned_weight(
    against_gender(it,common), -7;
    against_gender(person,name), -71;
    against_gender(person,common), -116).

% What kind of clause it is.
learned_weight(
    clause_kind(non_finite), 17;
    clause_kind(main), -82).

% The pronoun's verb, since some are said of events: "It happened", "She did it".
learned_weight(
    clause_with(object,"get"), 53;
    clause_with(object,"do"), 52;
    clause_with(subject,"take"), 38;
    clause_with(subject,"mean"), 29;
    clause_with(subject,"feel"), 22;
    clause_with(subject,"make"), 22;
    clause_with(subject,"seem"), 14;
    clause_with(subject,"get"), 11;
    clause_with(object,"put"), 9;
    clause_with(subject,"go"), 4;
    clause_with(subject,"gon"), 3;
    clause_with(object,"have"), -1;
    clause_with(object,"like"), -1;
    clause_with(object,"love"), -1;
    clause_with(object,"pick"), -2;
    clause_with(subject,"be"), -3;
    clause_with(object,"give"), -5;
    clause_with(object,"make"), -6;
    clause_with(object,"use"), -7;
    clause_with(object,"take"), -9;
    clause_with(subject,"look"), -10;
    clause_with(subject,"become"), -11;
    clause_with(subject,"have"), -14;
    clause_with(subject,"say"), -15;
    clause_with(object,"say"), -17;
    clause_with(subject,"call"), -17;
    clause_with(subject,"come"), -17;
    clause_with(object,"be"), -18;
    clause_with(subject,"do"), -22;
    clause_with(object,"read"), -24).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "0.7184 0.49013 4.1579 -0.54756 -0.48195 -1.0478 0.34483 3.2644 2.0154 0.37994 -0.047874 1.1006").
lm_weights(to_head, 2, "2.4851 1.7235 -14.647 1.2103 1.2615 1.0832 -2.746 0.47229 -0.076953 2.8523 1.8942 -3.6865").
lm_weights(to_head, 3, "-2.1346 -2.1824 0.80683 1.2876 0.046619 -0.14854 -0.88459 -2.4543 -2.0856 -2.0899 0.10212 -2.788").
lm_weights(to_head, 4, "-3.1249 -1.1619 3.209 -2.648 0.41357 0.84972 -4.9327 -0.98748 0.81125 1.2423 2.9222 -0.56331").
lm_weights(to_head, 5, "1.0429 -1.6073 0.75971 -1.1932 0.58937 -0.97097 4.9445 -0.055123 -3.9322 1.4667 1.1614 3.4157").
lm_weights(to_head, 6, "-1.0129 4.0806 -0.98484 3.0597 4.233 0.25707 2.4945 0.66377 -1.4992 1.0607 -5.2993 2.1313").
lm_weights(to_head, 7, "-0.65598 -0.44389 2.717 -0.628 -1.0235 -1.4252 0.60882 -0.6579 2.2107 8.9242 2.5667 -1.0697").
lm_weights(to_head, 8, "2.7094 -0.54332 -1.7136 -0.40315 1.253 1.9628 -0.65484 -3.5026 -7.9733 7.1869 -0.79571 5.1251").
lm_weights(from_head, 1, "1.1073 -1.1948 -0.022205 4.1697 -2.1896 3.3172 -0.31648 -1.562 -1.8937 -1.2363 -3.4707 2.6609").
lm_weights(from_head, 2, "0.53898 -0.62539 -8.7284 0.0065484 2.3672 2.2251 3.6484 -2.0779 -2.1333 1.4317 -2.103 -0.5063").
lm_weights(from_head, 3, "1.0397 -3.5416 -0.50479 -0.092012 8.6461 0.28982 -0.68627 0.15182 1.6528 -0.9024 3.4358 -0.36527").
lm_weights(from_head, 4, "1.2967 2.2178 1.6894 -5.126 0.28038 1.8714 -2.7799 1.2331 2.729 1.3714 -0.12957 -2.0347").
lm_weights(from_head, 5, "1.7699 2.4322 -0.16528 2.7271 0.96009 3.0751 3.4051 0.63343 3.3575 -1.4858 -0.12031 -4.7956").
lm_weights(from_head, 6, "3.0223 -0.18525 -2.0657 -1.2924 -0.9795 0.11454 -2.0406 0.9448 2.3158 -1.4902 -4.0268 -0.64225").
lm_weights(from_head, 7, "2.5086 2.7948 -0.89118 -0.5419 -1.7354 -1.5579 2.2561 1.6184 9.3221 2.47 1.5676 -1.3589").
lm_weights(from_head, 8, "4.59 5.8097 -3.6294 0.92563 8.8338 2.6639 3.5705 0.87245 -1.8165 2.6635 1.7551 0.8787").
lm_weights(to_phrase, 1, "0.28178 1.0693 2.4361 0.012997 -1.1278 -1.279 -0.74407 3.1432 -0.40228 1.7626 1.1562 2.238").
lm_weights(to_phrase, 2, "1.8595 0.20378 -10.517 -0.97431 3.8274 -0.94053 -1.8884 0.12491 2.0788 1.7067 1.0121 -0.5746").
lm_weights(to_phrase, 3, "-1.6684 1.1341 -3.2978 -0.21521 -0.19924 -0.29942 -1.5453 -1.125 -2.7649 0.15525 0.052094 -2.6988").
lm_weights(to_phrase, 4, "-0.38617 -2.6233 0.81466 -2.415 -0.53425 -0.4805 -3.27 -0.5918 3.0914 -0.3701 1.9108 2.2629").
lm_weights(to_phrase, 5, "1.617 0.83059 0.11745 -2.3284 -0.68487 -0.47631 1.4827 -0.3689 -2.6312 3.4777 0.74232 3.0803").
lm_weights(to_phrase, 6, "-1.2012 2.9166 -2.5289 3.0099 4.8946 -0.10825 5.0902 0.50452 -2.388 1.4319 -4.4163 5.0794").
lm_weights(to_phrase, 7, "0.81518 1.6435 2.2923 -0.78464 -2.4879 -1.1708 -0.38361 1.4628 2.4954 8.4551 2.2661 0.12003").
lm_weights(to_phrase, 8, "4.2056 -0.13058 -1.0691 0.71051 1.7405 2.374 4.5619 -1.9667 5.5056 7.9983 -0.98552 3.5108").
lm_weights(pair_base, 1, "599.02").
lm_weights(to_start, 1, "0.54151 1.2064 -0.63726 0.48443 -0.53411 -0.47116 0.5274 0.088348 -0.28713 -17.267 -0.65388 8.0704e-13").
lm_weights(to_start, 2, "-0.08473 0.53141 2.1595e-12 0.062809 -0.54656 -0.28028 1.2578 0.65064 0.44275 0.4417 -0.069174 1.2892").
lm_weights(to_start, 3, "-0.13446 -0.49998 -4.5384 -0.82843 -0.18752 0.63861 1.0506 -0.21909 -0.11209 -1.7255 1.3411 -3.2487").
lm_weights(to_start, 4, "1.1353 -0.6664 0.9016 -1.0419 1.0875 -0.11897 0.48171 0.48579 -0.29328 0.36288 -0.4882 -0.28122").
lm_weights(to_start, 5, "-0.38767 1.3601 -0.19355 -0.48978 -0.56419 1.3631 0.52651 -0.027271 -3.2693 0.39406 0.72922 0.43234").
lm_weights(to_start, 6, "-0.059529 0.19669 0.30453 -1.239 1.1563 -0.81825 1.0032 0.071027 -1.7089 -0.36075 -0.35801 -0.23498").
lm_weights(to_start, 7, "0.47253 0.82929 0.15291 0.088493 0.083852 -0.33754 0.34135 0.23869 0.86346 0.45543 0.85651 -0.14319").
lm_weights(to_start, 8, "-0.093038 -1.0134 -0.27291 -1.558 0.094912 -0.67054 -1.0496 0.29607 -0.053531 1.0075 -1.4369 -1.3753").
lm_weights(to_earlier, 1, "13.237 -2.6739 0.72044 1.139 0.85446 -1.0892 1.0103 0.84962 0.47597 0.97694 0.85316 -5.4209").
lm_weights(to_earlier, 2, "-1.5876 0.045524 -9.653 -0.46707 0.92377 1.2311 -1.8425 -4.4344 -1.5383 -0.32653 -3.0193 0.63677").
lm_weights(to_earlier, 3, "-0.24907 1.0576 -1.3744 -0.37864 0.92441 -2.1405 -0.83095 0.25494 -0.8003 0.81225 0.43643 -0.90483").
lm_weights(to_earlier, 4, "-0.085595 1.1554 1.6148 0.065776 -0.49878 -0.019655 -0.98835 -0.96532 -0.69834 -1.6061 0.29477 -0.32137").
lm_weights(to_earlier, 5, "-1.1595 -0.36593 0.79586 -0.29249 0.47236 0.19415 0.78412 -2.6551 -4.2916 -1.3265 0.37408 -2.6873").
lm_weights(to_earlier, 6, "-0.79961 -0.37223 0.39086 -0.83338 -4.121 0.61469 0.1232 -1.0839 -0.45441 0.10102 0.16666 1.043").
lm_weights(to_earlier, 7, "-0.83032 0.066747 0.33476 0.054569 0.72878 -0.83065 0.44852 3.6307 -2.3472 -1.7136 -0.74413 1.1685").
lm_weights(to_earlier, 8, "-0.31837 -2.203 1.9863 0.63576 0.18604 1.2307 -0.59587 -0.20355 0.035132 -1.8037 -1.8949 -0.7982").
lm_weights(to_itself, 1, "-1.3937 1.0101 -0.21139 -0.75142 0.31881 -0.96705 -0.95622 -0.14909 -0.21884 0.20919 -1.4125 -0.081213").
lm_weights(to_itself, 2, "-4.2097 -0.5338 -0.56655 -0.80085 0.23869 -1.355 0.75532 -0.34669 0.27978 0.65937 -2.3315 -0.31649").
lm_weights(to_itself, 3, "0.93983 0.12223 -0.28809 -0.73067 0.063472 -0.70362 3.3792 0.098383 0.17182 0.5317 -0.49846 -0.80252").
lm_weights(to_itself, 4, "-0.70551 0.34971 -1.0235 -0.49003 1.0679 0.033507 -0.046101 0.60156 0.40979 -0.029275 -0.073613 0.52336").
lm_weights(to_itself, 5, "-1.8636 -0.89416 -0.35037 -0.29786 -0.15068 -0.91138 -0.98961 0.13782 1.7746 1.5261 0.12935 0.20721").
lm_weights(to_itself, 6, "-0.45954 -0.31917 -2.0049 -0.29643 0.19629 -1.7881 -0.32483 -1.7733 -1.0966 0.50312 -0.2532 -1.2408").
lm_weights(to_itself, 7, "0.58393 -0.69111 1.2631 -0.72657 -0.65929 -1.2572 -2.485 -2.6659 -0.010429 0.97554 -0.89937 -0.63701").
lm_weights(to_itself, 8, "1.1406 0.63366 0.15252 0.066368 0.26769 0.11231 -0.30548 1.2875 -0.031406 -0.022079 0.53411 -0.27577").
lm_weights(to_later, 1, "-0.41767 0.37693 -0.066021 -0.34297 0.0048372 0.82966 -0.93418 0.10183 0.26929 -1.2247 -0.23742 7.4052").
lm_weights(to_later, 2, "-0.72751 0.93098 -38.511 -0.34763 -0.27568 -0.16572 -0.03449 -0.40632 0.38769 0.088029 -1.058 0.2517").
lm_weights(to_later, 3, "-0.41469 0.47226 0.29344 1.0432 -0.18205 0.096734 0.12077 -0.24826 0.23974 -0.39064 -0.23537 0.63651").
lm_weights(to_later, 4, "0.44931 -0.67811 -0.43202 0.80071 0.27618 0.19913 0.42561 0.64598 0.49608 -0.31122 0.20025 0.47446").
lm_weights(to_later, 5, "0.012041 0.3357 -0.37424 0.44331 0.82902 -0.42685 0.13822 0.084946 0.66773 0.29442 0.11747 0.099072").
lm_weights(to_later, 6, "0.28204 -0.65318 -0.30704 0.2468 1.2135 -0.30163 0.069218 0.071415 0.22727 0.52581 0.40218 -0.21313").
lm_weights(to_later, 7, "0.22674 0.17535 0.080967 0.38158 -2.5726 -0.56608 -1.1789 -0.32533 0.53711 1.2541 -0.38201 0.23653").
lm_weights(to_later, 8, "0.10138 0.68985 -0.056549 0.42021 0.45968 -0.94 -0.10225 -0.73767 -0.0081004 0.19083 0.84763 -0.074814").
lm_weights(state, 1, "3.6878 0.64693 1.059 1.0761 0.80321 -0.33465 -1.3795 -2.6885 1.2395 -3.4062 1.4731 -1.5342").
lm_weights(state, 2, "-0.73899 -1.3905 2.7922 0.89287 -1.285 -0.034009 2.1055 -1.0969 1.6922 -1.1169 0.53783 -1.3768").
lm_weights(state, 3, "-1.1852 -3.9885 -6.1754 1.4914 4.0362 1.8929 2.544 -2.0924 0.91842 -7.134 -0.37771 -2.7348").
lm_weights(state, 4, "-0.55685 0.77036 -0.88009 5.7906 3.4512 -0.63442 -2.4341 0.42701 -6.0292 -2.1518 1.0524 0.79371").
lm_weights(state, 5, "-0.79458 -0.23364 1.3307 -5.0966 -4.9948 1.9533 1.6459 1.2076 5.6188 0.1867 -3.3138 -1.7886").
lm_weights(state, 6, "-1.3307 -0.40239 -1.21 0.28822 3.801 1.691 3.8832 1.2476 -0.67336 -3.2739 0.16057 -1.5451").
lm_weights(state, 7, "-0.059448 1.3899 -4.1742 1.3179 2.4992 0.14049 6.3754 -3.6588 -0.18765 -2.9034 1.3267 -0.015281").
lm_weights(state, 8, "6.1291 -3.3038 3.9084 -0.57133 -0.56667 0.1198 0.51564 -1.9593 -5.9222 -0.90254 -1.3318 1.3573").
lm_weights(state, 9, "0.40394 0.037737 1.6078 2.5855 -0.63993 -4.5522 -2.2824 -0.026899 -5.0161 0.73359 -0.8604 2.8327").
lm_weights(state, 10, "0.21425 -1.3046 2.7139 0.50344 -0.040197 -1.7615 -0.47567 -2.0812 0.95962 0.59082 0.97624 -2.3187").
lm_weights(state, 11, "3.0626 -6 0.84371 -2.0442 -2.4368 0.8588 0.12517 0.82098 -1.7455 0.31333 -5.2186 0.92961").
lm_weights(state, 12, "0.68035 3.889 -0.03394 3.8924 -2.8415 -2.8706 -2.5819 -1.1631 -0.89685 4.9794 -2.2311 5.2101").
lm_weights(state, 13, "-0.35038 -1.3809 -0.23178 0.63024 1.2103 -3.9604 1.4009 0.71895 -0.10673 -5.3944 -2.026 -1.0386").
lm_weights(state, 14, "1.914 -0.55403 -0.78102 -0.33572 -6.0832 -0.86136 2.5147 0.97171 -0.056124 3.0265 -4.681 0.12626").
lm_weights(state, 15, "-3.0844 -3.7628 -1.1476 1.7558 2.5641 -2.9511 -2.7392 1.8049 -0.47991 0.37387 -0.52396 -3.1866").
lm_weights(state, 16, "-1.1528 1.4026 -4.109 -1.2275 3.5056 -0.93516 4.0875 0.25444 -2.2484 -2.6039 -1.7727 1.94").
lm_weights(state, 17, "4.964 -0.44756 -2.5399 1.0458 2.1158 -2.9915 -0.12168 1.0996 2.2077 -2.4668 1.4018 -1.9034").
lm_weights(state, 18, "4.0901 -2.0138 0.7911 3.7538 -0.031483 1.2592 3.085 0.71075 1.8846 0.91001 0.29846 -0.76766").
lm_weights(state, 19, "0.62444 0.39694 -1.4164 -0.19462 2.6741 -2.5402 -2.357 -0.76383 0.94735 1.7324 -4.7714 -1.5039").
lm_weights(state, 20, "-3.2928 -0.38534 -7.4357 0.36912 0.088292 -0.85308 2.3703 -0.29978 -4.9788 -1.4627 -3.1446 8.503").
lm_weights(state, 21, "0.51686 -1.0219 3.1481 0.13891 -4.7094 -1.6644 1.1247 0.38977 -1.0783 4.4832 -1.3785 -0.071713").
lm_weights(state, 22, "-0.62119 0.5683 -0.62458 -0.75435 -2.0844 2.6123 -1.6486 1.3341 2.0291 3.3176 -2.3929 2.1321").
lm_weights(state, 23, "1.8602 1.3353 4.3087 -0.60881 -1.3357 -0.7541 1.3999 4.115 -3.0619 -0.54999 -3.2388 -2.9607").
lm_weights(state, 24, "-1.915 -5.1735 -0.30562 0.55535 2.6592 -0.44666 -0.84528 -1.1605 -1.3462 -0.59588 -0.87064 -1.348").
lm_weights(state, 25, "2.2507 5.7058 2.8491 -0.062126 1.0636 1.0411 -0.54586 1.982 -2.6131 0.73735 -6.62 1.9854").
lm_weights(state, 26, "-1.1102 -1.9646 0.32776 -1.4771 5.1735 -1.558 -1.2849 -3.7007 1.6385 2.9366 1.546 2.458").
lm_weights(state, 27, "-2.1405 2.0282 2.7259 2.3605 -0.96078 3.0254 0.5365 -3.51 2.1343 1.0247 -4.0787 -2.2217").
lm_weights(state, 28, "-0.12855 5.6393 -2.5167 0.6461 1.2665 -0.72308 0.050773 0.25187 -3.4688 2.5005 -2.3721 1.2169").
lm_weights(state, 29, "-2.363 2.352 -1.1636 0.3947 -3.2729 -4.4691 6.6981 1.8278 -1.0495 0.63469 -1.3928 -3.0789").
lm_weights(state, 30, "0.86144 -1.1225 -5.0362 1.1696 -6.6479 -1.1976 -1.6853 0.38638 -1.9506 -5.831 2.9141 -1.8805").
lm_weights(state, 31, "1.1031 -0.028318 -3.0071 3.5439 1.7496 -1.1343 0.24153 -0.21733 -0.25596 1.5811 -0.67318 5.1037").
lm_weights(state, 32, "-1.2087 -1.5873 -4.0641 -0.1701 1.3164 1.573 -1.6366 -1.2775 2.988 0.19509 2.8023 -5.643").
lm_weights(state, 33, "1.0001 1.6172 0.80449 -0.43047 -0.90871 -4.2565 5.0319 3.191 3.8505 0.18169 -6.2704 5.704").
lm_weights(state, 34, "1.3754 0.60851 -0.69302 1.76 -5.6597 0.2332 -1.2997 1.8342 -4.7199 1.369 0.46672 1.3121").
lm_weights(state, 35, "-0.98723 -1.178 0.71253 0.21024 -2.6513 -4.0543 3.7291 -1.0406 -1.0543 -0.0049631 -0.32605 -2.4346").
lm_weights(state, 36, "1.654 1.0201 -2.5737 1.1097 1.5786 1.2637 2.8715 0.85117 -0.23545 -7.0032 2.4618 5.5006").
lm_weights(state, 37, "-2.4763 1.8125 -8.294 -2.7314 -0.45018 -6.8418 0.13463 -0.67748 -0.24762 1.2407 2.675 3.4387").
lm_weights(state, 38, "0.84005 -6.5671 5.1037 2.653 3.6928 1.419 -3.2989 0.62118 1.0386 -0.11074 5.3769 6.7209").
lm_weights(state, 39, "-7.6345 0.24385 6.3893 -2.4438 3.115 4.125 -3.9907 1.5043 -2.5299 -0.5981 -1.3781 1.9752").
lm_weights(state, 40, "1.019 -2.1235 -2.5043 -4.0246 3.5864 0.63263 0.18214 -3.1741 -0.17763 -1.9118 -1.2408 -1.2775").
lm_weights(state, 41, "-1.0782 4.4595 -2.2147 5.1653 1.906 0.99549 -2.1808 1.3485 1.8298 1.9875 2.6738 1.0247").
lm_weights(state, 42, "0.30945 -1.1063 0.57583 -0.4461 0.018599 -2.1576 -0.47693 -2.5985 5.1519 -0.24968 -1.4484 -2.5553").
lm_weights(state, 43, "0.47082 -1.4228 1.0776 5.2785 -5.1344 0.38844 -1.4096 -2.3098 2.3881 -3.7455 4.8785 3.5996").
lm_weights(state, 44, "-1.0945 -3.0871 1.1417 -0.56779 -3.4173 0.32724 0.45265 1.8564 -1.0587 4.1527 2.0079 -0.79792").
lm_weights(state, 45, "1.0776 2.1839 -0.014683 -0.12411 -1.1595 5.5624 -1.4241 1.9375 -3.4737 -1.1591 -0.2128 2.424").
lm_weights(state, 46, "0.27464 5.4983 -1.6421 -1.6304 6.4439 1.1418 0.86105 -3.5706 0.1828 4.4795 0.082733 0.1682").
lm_weights(state, 47, "1.4402 0.42848 -0.15385 -0.81235 1.6625 1.8998 -5.7008 -0.052193 5.0622 1.8235 0.070884 2.763").
lm_weights(state, 48, "2.6446 -0.53304 4.0681 2.0987 -2.3753 3.2508 -1.6881 1.0259 -3.5951 2.6467 4.6606 -4.4622").
lm_weights(state, 49, "4.6059 -2.2226 -1.2874 -0.16236 -3.3217 5.3978 2.2947 0.8718 2.5584 1.941 2.1109 -1.9485").
lm_weights(state, 50, "-0.082484 -1.7997 2.362 0.93361 0.73394 -2.4983 -0.22426 -2.8514 3.1039 -4.6676 -1.1994 -2.381").
lm_weights(state, 51, "0.52463 -2.826 -4.459 -0.46102 0.73684 -0.26826 -2.6085 0.3528 5.1428 0.19761 -1.5895 2.2161").
lm_weights(state, 52, "-1.9284 2.856 0.097549 -1.9643 -3.4599 -0.16685 -1.3698 1.7459 -1.4165 0.86761 -0.53348 0.045779").
lm_weights(state, 53, "0.36918 3.488 -2.8871 -4.342 0.27173 -2.7806 -2.4533 -0.83601 -4.1154 4.9433 -3.3589 4.6836").
lm_weights(state, 54, "-0.86522 1.5463 -2.114 6.3468 -1.7346 3.372 -4.926 -4.9166 0.56164 0.22306 -2.7307 -0.7718").
lm_weights(state, 55, "6.4143 1.2816 1.8607 -0.47582 -0.13787 -1.8116 0.88971 1.0508 -0.033273 -1.7063 0.12685 -1.1149").
lm_weights(state, 56, "3.3827 -1.7796 1.6111 0.42576 -1.6829 -2.9456 0.092693 1.708 1.0246 -2.3493 0.14654 -2.5303").
lm_weights(state, 57, "2.7393 -1.4692 -2.1701 1.5945 -0.71712 -5.0588 0.45121 -0.81089 -1.4136 -4.5496 1.3558 -1.126").
lm_weights(state, 58, "-2.3966 -5.6244 -1.4746 1.4708 -1.2787 -1.8558 0.74269 -1.8035 0.2917 1.0111 -1.5924 0.36323").
lm_weights(state, 59, "1.0037 0.89725 -0.19522 -3.8883 -3.3215 -0.96719 1.2789 -0.43161 3.3964 -0.020285 3.377 0.44971").
lm_weights(state, 60, "-2.8411 0.68326 -1.1597 -1.4164 0.22432 4.0555 -1.7574 -0.60124 -1.7405 0.96895 1.6964 -2.5518").
lm_weights(state, 61, "0.13289 3.9193 -2.2978 6.4963 -3.2213 2.4474 -0.4862 5.2488 -1.9938 1.4185 2.4966 0.35081").
lm_weights(state, 62, "0.22845 -1.0634 4.6987 0.26382 3.1137 1.5582 -1.7347 3.7705 1.036 1.9003 -1.7593 -0.50874").
lm_weights(state, 63, "-6.4658 -2.8243 3.3286 1.5272 -0.20546 -0.047962 -0.50675 -1.6937 -2.4343 -0.050804 1.5004 1.8259").
lm_weights(state, 64, "-2.2638 2.1044 4.2305 0.27877 0.75042 -0.26696 -2.2544 0.65715 -0.079642 1.3436 -4.3968 -2.313").
lm_weights(pronoun_base, 1, "-137.93").
