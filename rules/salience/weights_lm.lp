% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 6,813 pronouns in 2,177 documents, with a penalty of 4. The corpora are GUM's train split, annotated by
% the people whom its licence file credits (CC BY 4.0), and GAP's development set (Webster et al. 2018, Apache
% 2.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), -10;
    utterances_back(it), -14).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 14;
    sentences_back(1), -3;
    sentences_back(2), -51).

% How many mentions away it is.
learned_weight(mentions_away, -11).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(object,possessor), 34;
    role(subject,subject), 29;
    role(possessor,appositive), 28;
    role(reflexive,subject), 26;
    role(subject,conjunct), 25;
    role(possessor,subject), 24;
    role(possessor,possessor), 23;
    role(object,vocative), 20;
    role(possessor,indirect_object), 20;
    role(subject,adverbial), 20;
    role(subject,other), 18;
    role(object,appositive), 15;
    role(subject,object), 11;
    role(object,object), 5;
    role(object,subject), 5;
    role(object,indirect_object), 4;
    role(possessor,object), 3;
    role(reflexive,object), -1;
    role(possessor,oblique), -2;
    role(possessor,conjunct), -4;
    role(possessor,vocative), -4;
    role(subject,vocative), -4;
    role(possessor,adverbial), -6;
    role(object,adverbial), -7;
    role(subject,predicate), -8;
    role(reflexive,conjunct), -9;
    role(reflexive,oblique), -14;
    role(subject,oblique), -20;
    role(object,other), -21;
    role(object,predicate), -23;
    role(subject,appositive), -24;
    role(subject,indirect_object), -25;
    role(object,oblique), -29;
    role(possessor,other), -31;
    role(subject,possessor), -46;
    role(object,conjunct), -66).

% It is inside another noun phrase.
learned_weight(
    embedded(appositive), 16;
    embedded(possessor), 11;
    embedded(modifier), 2;
    embedded(complement), -7;
    embedded(relative), -29;
    embedded(of_phrase), -30;
    embedded(conjunct), -54).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 14;
    early(3), 2).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 176;
    phrase_type(they,pronoun), 114;
    phrase_type(person,name), 78;
    phrase_type(it,pronoun), 42;
    phrase_type(they,quantifier), 37;
    phrase_type(it,coordination), 30;
    phrase_type(it,demonstrative), 23;
    phrase_type(they,demonstrative), 11;
    phrase_type(it,name), 1;
    phrase_type(it,other), -5;
    phrase_type(they,other), -5;
    phrase_type(person,coordination), -9;
    phrase_type(person,other), -9;
    phrase_type(it,quantifier), -17;
    phrase_type(they,coordination), -17;
    phrase_type(they,numeral), -17;
    phrase_type(it,clause), -23;
    phrase_type(it,numeral), -26;
    phrase_type(person,quantifier), -30;
    phrase_type(they,name), -33).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 45;
    determined(it,indefinite), 18;
    determined(they,indefinite), 18;
    determined(it,definite), 14;
    determined(they,quantifier), 14;
    determined(it,quantifier), 1;
    determined(they,definite), -4;
    determined(it,possessive), -8;
    determined(person,quantifier), -20;
    determined(person,demonstrative), -23;
    determined(person,possessive), -34;
    determined(they,demonstrative), -38;
    determined(they,possessive), -50;
    determined(person,indefinite), -57;
    determined(person,definite), -115).

% It is a word such as "which" or "what".
learned_weight(wh_word, -57).

% A clause describes it.
learned_weight(described, 8).

% How long it is.
learned_weight(length, 3).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 64;
    placed(possessor,in_its_clause), 54;
    placed(possessor,around), 44;
    placed(possessor,aside), 41;
    placed(object,in_its_clause), 25;
    placed(subject,aside), 23;
    placed(subject,above), 21;
    placed(object,above), 18;
    placed(reflexive,in_its_clause), 17;
    placed(object,aside), 8;
    placed(subject,after), 6;
    placed(reflexive,above), -8;
    placed(subject,around), -8;
    placed(reflexive,around), -14;
    placed(possessor,after), -21;
    placed(object,around), -47;
    placed(object,after), -85).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 84;
    subject_placed(aside), 23;
    subject_placed(above), 16;
    subject_placed(around), -19;
    subject_placed(after), -55).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(subject), -14;
    one_verb(possessor), -19;
    one_verb(reflexive), -33;
    one_verb(object), -38).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 45).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 34).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 9;
    awaited_subject(it), -16).

% Two clauses have the same verb.
learned_weight(same_verb, 28).

% Their clauses have the same tense.
learned_weight(same_tense, 15).

% The same word comes before both.
learned_weight(same_word_before, 6).

% Both possess the same noun.
learned_weight(same_possession, 34).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 69).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,object), 40;
    sort(it,relation), 31;
    sort(they,plant), 25;
    sort(it,possession), 23;
    sort(they,location), 18;
    sort(they,time), 18;
    sort(person,animal), 16;
    sort(they,attribute), 15;
    sort(it,motive), 14;
    sort(person,motive), 14;
    sort(it,state), 13;
    sort(it,group), 12;
    sort(person,unknown), 12;
    sort(it,process), 11;
    sort(person,object), 10;
    sort(person,substance), 9;
    sort(they,quantity), 9;
    sort(it,animal), 6;
    sort(they,person), 6;
    sort(it,shape), 4;
    sort(it,event), 3;
    sort(it,feeling), 3;
    sort(it,food), 2;
    sort(it,act), -1;
    sort(person,body), -1;
    sort(person,process), -1;
    sort(person,quantity), -1;
    sort(they,feeling), -1;
    sort(they,food), -1;
    sort(it,attribute), -2;
    sort(person,food), -2;
    sort(person,location), -2;
    sort(they,motive), -2;
    sort(it,communication), -3;
    sort(person,possession), -3;
    sort(they,group), -4;
    sort(it,location), -5;
    sort(it,substance), -5;
    sort(person,group), -5;
    sort(person,relation), -5;
    sort(person,time), -5;
    sort(they,body), -5;
    sort(person,feeling), -6;
    sort(they,event), -6;
    sort(person,state), -7;
    sort(it,quantity), -8;
    sort(it,unknown), -9;
    sort(they,communication), -10;
    sort(they,relation), -10;
    sort(they,substance), -11;
    sort(it,plant), -12;
    sort(person,communication), -15;
    sort(they,possession), -15;
    sort(it,cognition), -16;
    sort(it,artifact), -17;
    sort(person,person), -17;
    sort(they,unknown), -17;
    sort(they,phenomenon), -18;
    sort(they,state), -19;
    sort(it,body), -25;
    sort(it,phenomenon), -25;
    sort(person,artifact), -27;
    sort(they,artifact), -27;
    sort(it,time), -28;
    sort(person,act), -28;
    sort(person,cognition), -28;
    sort(it,person), -29;
    sort(they,animal), -30;
    sort(person,attribute), -33;
    sort(they,act), -45;
    sort(it,object), -55;
    sort(they,cognition), -55).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("research"), 38;
    it_for("system"), 38;
    it_for("taking"), 35;
    it_for("'re"), 34;
    it_for("science"), 32;
    it_for("test"), 32;
    it_for("movie"), 30;
    it_for("or"), 30;
    it_for("word"), 30;
    it_for("bottom"), 29;
    it_for("talking"), 27;
    it_for("something"), 25;
    it_for("capital"), 24;
    it_for("location"), 24;
    it_for("time"), 24;
    it_for("trouble"), 24;
    it_for("reaction"), 23;
    it_for("term"), 23;
    it_for("theory"), 23;
    it_for("made"), 22;
    it_for("say"), 22;
    it_for("data"), 21;
    it_for("that"), 21;
    it_for("today"), 21;
    it_for("experience"), 20;
    it_for("takes"), 20;
    it_for("drink"), 18;
    it_for("fun"), 18;
    it_for("knowledge"), 18;
    it_for("number"), 18;
    it_for("relationship"), 18;
    it_for("been"), 17;
    it_for("list"), 17;
    it_for("live"), 17;
    it_for("novel"), 17;
    it_for("play"), 17;
    it_for("process"), 17;
    it_for("same"), 17;
    it_for("came"), 16;
    it_for("cycle"), 16;
    it_for("lack"), 16;
    it_for("one"), 16;
    it_for("collection"), 15;
    it_for("smell"), 15;
    it_for("called"), 14;
    it_for("sea"), 14;
    it_for("talk"), 13;
    it_for("channel"), 12;
    it_for("media"), 12;
    it_for("method"), 12;
    it_for("weather"), 12;
    it_for("bowl"), 11;
    it_for("find"), 11;
    it_for("move"), 11;
    it_for("product"), 11;
    it_for("room"), 11;
    it_for("situation"), 11;
    it_for("way"), 11;
    it_for("access"), 10;
    it_for("book"), 10;
    it_for("fact"), 10;
    it_for("felt"), 10;
    it_for("floor"), 10;
    it_for("reason"), 10;
    it_for("technology"), 10;
    it_for("whole"), 10;
    it_for("little"), 9;
    it_for("season"), 9;
    it_for("video"), 9;
    it_for("place"), 8;
    it_for("region"), 8;
    it_for("site"), 8;
    it_for("article"), 7;
    it_for("be"), 7;
    it_for("best"), 7;
    it_for("half"), 7;
    it_for("having"), 7;
    it_for("house"), 7;
    it_for("page"), 7;
    it_for("percent"), 7;
    it_for("speed"), 7;
    it_for("going"), 6;
    it_for("peace"), 6;
    it_for("quality"), 6;
    it_for("class"), 5;
    it_for("hair"), 5;
    it_for("other"), 5;
    it_for("past"), 5;
    it_for("support"), 5;
    it_for("work"), 5;
    it_for("bit"), 4;
    it_for("city"), 4;
    it_for("coffee"), 4;
    it_for("fire"), 4;
    it_for("future"), 4;
    it_for("line"), 4;
    it_for("long"), 4;
    it_for("minutes"), 4;
    it_for("question"), 4;
    it_for("says"), 4;
    it_for("shirt"), 4;
    it_for("version"), 4;
    it_for("attention"), 3;
    it_for("box"), 3;
    it_for("cause"), 3;
    it_for("day"), 3;
    it_for("do"), 3;
    it_for("feel"), 3;
    it_for("goal"), 3;
    it_for("letter"), 3;
    it_for("role"), 3;
    it_for("spirit"), 3;
    it_for("tell"), 3;
    it_for("this"), 3;
    it_for("$"), 2;
    it_for("concept"), 2;
    it_for("party"), 2;
    it_for("piece"), 2;
    it_for("range"), 2;
    it_for("years"), 2;
    it_for("%"), 1;
    it_for("appearance"), 1;
    it_for("community"), 1;
    it_for("door"), 1;
    it_for("friend"), 1;
    it_for("more"), 1;
    it_for("times"), 1;
    it_for("top"), 1;
    it_for("account"), -1;
    it_for("answer"), -1;
    it_for("architecture"), -1;
    it_for("argument"), -1;
    it_for("arm"), -1;
    it_for("asked"), -1;
    it_for("background"), -1;
    it_for("bed"), -1;
    it_for("beginning"), -1;
    it_for("believe"), -1;
    it_for("call"), -1;
    it_for("care"), -1;
    it_for("chance"), -1;
    it_for("choice"), -1;
    it_for("claim"), -1;
    it_for("company"), -1;
    it_for("context"), -1;
    it_for("contrast"), -1;
    it_for("contribution"), -1;
    it_for("days"), -1;
    it_for("death"), -1;
    it_for("development"), -1;
    it_for("difference"), -1;
    it_for("diversity"), -1;
    it_for("each"), -1;
    it_for("extent"), -1;
    it_for("feet"), -1;
    it_for("field"), -1;
    it_for("form"), -1;
    it_for("getting"), -1;
    it_for("gon"), -1;
    it_for("groups"), -1;
    it_for("heart"), -1;
    it_for("help"), -1;
    it_for("hope"), -1;
    it_for("instance"), -1;
    it_for("interview"), -1;
    it_for("introduction"), -1;
    it_for("keep"), -1;
    it_for("living"), -1;
    it_for("love"), -1;
    it_for("makes"), -1;
    it_for("man"), -1;
    it_for("mom"), -1;
    it_for("money"), -1;
    it_for("night"), -1;
    it_for("opening"), -1;
    it_for("opportunity"), -1;
    it_for("order"), -1;
    it_for("own"), -1;
    it_for("pick"), -1;
    it_for("population"), -1;
    it_for("power"), -1;
    it_for("present"), -1;
    it_for("problems"), -1;
    it_for("processing"), -1;
    it_for("regard"), -1;
    it_for("remember"), -1;
    it_for("response"), -1;
    it_for("river"), -1;
    it_for("rules"), -1;
    it_for("section"), -1;
    it_for("security"), -1;
    it_for("source"), -1;
    it_for("stay"), -1;
    it_for("stick"), -1;
    it_for("temperature"), -1;
    it_for("terms"), -1;
    it_for("thoughts"), -1;
    it_for("tips"), -1;
    it_for("town"), -1;
    it_for("type"), -1;
    it_for("used"), -1;
    it_for("views"), -1;
    it_for("wake"), -1;
    it_for("wall"), -1;
    it_for("war"), -1;
    it_for("ways"), -1;
    it_for("weeks"), -1;
    it_for("while"), -1;
    it_for("window"), -1;
    it_for("woman"), -1;
    it_for("writing"), -1;
    it_for("yesterday"), -1;
    it_for("add"), -2;
    it_for("author"), -2;
    it_for("books"), -2;
    it_for("break"), -2;
    it_for("cost"), -2;
    it_for("course"), -2;
    it_for("deal"), -2;
    it_for("decision"), -2;
    it_for("earth"), -2;
    it_for("economy"), -2;
    it_for("effort"), -2;
    it_for("environment"), -2;
    it_for("failure"), -2;
    it_for("fields"), -2;
    it_for("focus"), -2;
    it_for("heard"), -2;
    it_for("hour"), -2;
    it_for("job"), -2;
    it_for("law"), -2;
    it_for("looks"), -2;
    it_for("meaning"), -2;
    it_for("minute"), -2;
    it_for("model"), -2;
    it_for("moment"), -2;
    it_for("months"), -2;
    it_for("most"), -2;
    it_for("mouth"), -2;
    it_for("person"), -2;
    it_for("put"), -2;
    it_for("respect"), -2;
    it_for("seems"), -2;
    it_for("sense"), -2;
    it_for("size"), -2;
    it_for("supposed"), -2;
    it_for("tomorrow"), -2;
    it_for("try"), -2;
    it_for("turn"), -2;
    it_for("view"), -2;
    it_for("want"), -2;
    it_for("weight"), -2;
    it_for("will"), -2;
    it_for("write"), -2;
    it_for("2006"), -3;
    it_for("analysis"), -3;
    it_for("area"), -3;
    it_for("conflict"), -3;
    it_for("control"), -3;
    it_for("ended"), -3;
    it_for("exam"), -3;
    it_for("first"), -3;
    it_for("front"), -3;
    it_for("games"), -3;
    it_for("go"), -3;
    it_for("government"), -3;
    it_for("hands"), -3;
    it_for("ideas"), -3;
    it_for("impact"), -3;
    it_for("making"), -3;
    it_for("music"), -3;
    it_for("nature"), -3;
    it_for("note"), -3;
    it_for("sort"), -3;
    it_for("table"), -3;
    it_for("thinking"), -3;
    it_for("threat"), -3;
    it_for("understand"), -3;
    it_for("wait"), -3;
    it_for("world"), -3;
    it_for("action"), -4;
    it_for("beauty"), -4;
    it_for("color"), -4;
    it_for("dinner"), -4;
    it_for("energy"), -4;
    it_for("experiment"), -4;
    it_for("family"), -4;
    it_for("get"), -4;
    it_for("give"), -4;
    it_for("goes"), -4;
    it_for("island"), -4;
    it_for("like"), -4;
    it_for("mass"), -4;
    it_for("matter"), -4;
    it_for("performance"), -4;
    it_for("products"), -4;
    it_for("requires"), -4;
    it_for("rise"), -4;
    it_for("started"), -4;
    it_for("stuff"), -4;
    it_for("systems"), -4;
    it_for("team"), -4;
    it_for("think"), -4;
    it_for("took"), -4;
    it_for("water"), -4;
    it_for("winter"), -4;
    it_for("anything"), -5;
    it_for("back"), -5;
    it_for("car"), -5;
    it_for("comes"), -5;
    it_for("done"), -5;
    it_for("example"), -5;
    it_for("factor"), -5;
    it_for("glass"), -5;
    it_for("hand"), -5;
    it_for("here"), -5;
    it_for("joke"), -5;
    it_for("language"), -5;
    it_for("light"), -5;
    it_for("need"), -5;
    it_for("oil"), -5;
    it_for("part"), -5;
    it_for("rest"), -5;
    it_for("summer"), -5;
    it_for("thought"), -5;
    it_for("trying"), -5;
    it_for("website"), -5;
    it_for("words"), -5;
    it_for("year"), -5;
    it_for("am"), -6;
    it_for("are"), -6;
    it_for("group"), -6;
    it_for("home"), -6;
    it_for("look"), -6;
    it_for("morning"), -6;
    it_for("movement"), -6;
    it_for("nose"), -6;
    it_for("nothing"), -6;
    it_for("presence"), -6;
    it_for("rate"), -6;
    it_for("read"), -6;
    it_for("road"), -6;
    it_for("shoes"), -6;
    it_for("some"), -6;
    it_for("take"), -6;
    it_for("value"), -6;
    it_for("voice"), -6;
    it_for("were"), -6;
    it_for("approach"), -7;
    it_for("building"), -7;
    it_for("camera"), -7;
    it_for("confusion"), -7;
    it_for("content"), -7;
    it_for("country"), -7;
    it_for("did"), -7;
    it_for("end"), -7;
    it_for("enemy"), -7;
    it_for("importance"), -7;
    it_for("memory"), -7;
    it_for("much"), -7;
    it_for("office"), -7;
    it_for("putting"), -7;
    it_for("space"), -7;
    it_for("start"), -7;
    it_for("who"), -7;
    it_for("working"), -7;
    it_for("age"), -8;
    it_for("amount"), -8;
    it_for("case"), -8;
    it_for("degree"), -8;
    it_for("kind"), -8;
    it_for("let"), -8;
    it_for("make"), -8;
    it_for("mind"), -8;
    it_for("practice"), -8;
    it_for("project"), -8;
    it_for("what"), -8;
    it_for("all"), -9;
    it_for("art"), -9;
    it_for("base"), -9;
    it_for("cities"), -9;
    it_for("industry"), -9;
    it_for("point"), -9;
    it_for("school"), -9;
    it_for("set"), -9;
    it_for("side"), -9;
    it_for("step"), -9;
    it_for("there"), -9;
    it_for("climate"), -10;
    it_for("come"), -10;
    it_for("found"), -10;
    it_for("game"), -10;
    it_for("lot"), -10;
    it_for("paper"), -10;
    it_for("right"), -10;
    it_for("using"), -10;
    it_for("'m"), -11;
    it_for("business"), -11;
    it_for("has"), -11;
    it_for("mean"), -11;
    it_for("picture"), -11;
    it_for("said"), -11;
    it_for("society"), -11;
    it_for("thing"), -11;
    it_for("things"), -11;
    it_for("air"), -12;
    it_for("definition"), -12;
    it_for("understanding"), -12;
    it_for("use"), -12;
    it_for("1"), -13;
    it_for("life"), -13;
    it_for("message"), -13;
    it_for("scene"), -13;
    it_for("spot"), -13;
    it_for("state"), -13;
    it_for("structure"), -13;
    it_for("week"), -14;
    it_for("become"), -15;
    it_for("face"), -15;
    it_for("know"), -15;
    it_for("study"), -15;
    it_for("’s"), -15;
    it_for("happened"), -16;
    it_for("event"), -17;
    it_for("got"), -17;
    it_for("information"), -17;
    it_for("interest"), -17;
    it_for("story"), -17;
    it_for("dog"), -18;
    it_for("had"), -18;
    it_for("have"), -18;
    it_for("hit"), -18;
    it_for("means"), -18;
    it_for("idea"), -19;
    it_for("issue"), -19;
    it_for("material"), -19;
    it_for("property"), -19;
    it_for("see"), -19;
    it_for("which"), -19;
    it_for("land"), -20;
    it_for("conversation"), -21;
    it_for("creation"), -22;
    it_for("culture"), -22;
    it_for("food"), -22;
    it_for("head"), -22;
    it_for("name"), -22;
    it_for("a"), -23;
    it_for("image"), -23;
    it_for("organization"), -23;
    it_for("the"), -24;
    it_for("doing"), -26;
    it_for("'s"), -27;
    it_for("problem"), -27;
    it_for("history"), -28;
    it_for("everything"), -31;
    it_for("was"), -31;
    it_for("is"), -49).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 44;
    name_of(person,person), 34;
    name_of(they,unknown), 32;
    name_of(person,location), 30;
    name_of(person,group), 27;
    name_of(person,time), 27;
    name_of(it,artifact), 26;
    name_of(they,artifact), 24;
    name_of(it,time), 11;
    name_of(they,group), -7;
    name_of(person,artifact), -11;
    name_of(it,location), -21;
    name_of(they,person), -23;
    name_of(person,unknown), -29;
    name_of(it,unknown), -46;
    name_of(they,location), -60).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 13;
    open_gender(person), -33;
    open_gender(thing), -58).

% It is a person's name that does not tell their gender, such as a surname.
learned_weight(bare_name(they), -2).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 26;
    either_number(they), -24;
    either_number(person), -48).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -17;
    singular_they(name), -30;
    singular_they(common), -81).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(they), 5;
    repeated(person), 1).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(subject), -4;
    copular(predicate), -39).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -21).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -7;
    dangling(it), -48).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), 29;
    quoting(both), 2;
    quoting(pronoun), -7).

% Someone else said it.
learned_weight(other_speaker, -38).

% It is what a question was about.
learned_weight(
    in_question(it), 38;
    in_question(person), -6;
    in_question(they), -21).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -3).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,conjunct), 99;
    unlinked(they,subject), 56;
    unlinked(it,other), 48;
    unlinked(person,other), 33;
    unlinked(it,object), 27;
    unlinked(it,predicate), 16;
    unlinked(it,oblique), 12;
    unlinked(person,appositive), 10;
    unlinked(they,oblique), 9;
    unlinked(reflexive), 7;
    unlinked(it,indirect_object), 6;
    unlinked(they,object), 6;
    unlinked(it,possessor), 5;
    unlinked(they,indirect_object), 2;
    unlinked(it,subject), 1;
    unlinked(they,other), -4;
    unlinked(they,possessor), -5;
    unlinked(person,indirect_object), -7;
    unlinked(they,conjunct), -20;
    unlinked(person,oblique), -31;
    unlinked(person,possessor), -50;
    unlinked(person,object), -54;
    unlinked(person,subject), -56).

% The verb that "it" goes with.
learned_weight(
    it_with_verb(object,"make"), 49;
    it_with_verb(subject,"come"), 49;
    it_with_verb(subject,"be"), 42;
    it_with_verb(subject,"feel"), 32;
    it_with_verb(subject,"seem"), 32;
    it_with_verb(object,"get"), 26;
    it_with_verb(subject,"become"), 25;
    it_with_verb(object,"pick"), 17;
    it_with_verb(object,"say"), 17;
    it_with_verb(object,"have"), 12;
    it_with_verb(object,"like"), 12;
    it_with_verb(subject,"get"), 5;
    it_with_verb(object,"put"), 2;
    it_with_verb(subject,"do"), 2;
    it_with_verb(object,"love"), 1;
    it_with_verb(object,"use"), 1;
    it_with_verb(subject,"gon"), 1;
    it_with_verb(object,"do"), -3;
    it_with_verb(object,"read"), -3;
    it_with_verb(subject,"go"), -4;
    it_with_verb(subject,"look"), -6;
    it_with_verb(subject,"make"), -6;
    it_with_verb(subject,"start"), -6;
    it_with_verb(object,"give"), -8;
    it_with_verb(object,"look"), -10;
    it_with_verb(subject,"say"), -10;
    it_with_verb(subject,"call"), -13;
    it_with_verb(subject,"take"), -16;
    it_with_verb(subject,"keep"), -17;
    it_with_verb(subject,"mean"), -21;
    it_with_verb(subject,"have"), -25;
    it_with_verb(object,"be"), -27).

% Its verb is passive.
learned_weight(it_with_participle, -41).

% The word before it.
learned_weight(
    it_after("but"), 52;
    it_after("of"), 47;
    it_after("got"), 35;
    it_after("on"), 32;
    it_after("."), 28;
    it_after("into"), 27;
    it_after("when"), 27;
    it_after("and"), 23;
    it_after("think"), 21;
    it_after("make"), 18;
    it_after("though"), 16;
    it_after("what"), 15;
    it_after("say"), 14;
    it_after("that"), 14;
    it_after("take"), 12;
    it_after("how"), 10;
    it_after("as"), 9;
    it_after("said"), 9;
    it_after("did"), 3;
    it_after("had"), 3;
    it_after("making"), 3;
    it_after("—"), 3;
    it_after(";"), -1;
    it_after(":"), -2;
    it_after("about"), -3;
    it_after("do"), -5;
    it_after("in"), -5;
    it_after("with"), -5;
    it_after("than"), -6;
    it_after(","), -7;
    it_after("is"), -7;
    it_after("so"), -7;
    it_after("put"), -8;
    it_after("?"), -9;
    it_after("for"), -9;
    it_after("know"), -10;
    it_after("call"), -11;
    it_after("to"), -11;
    it_after("get"), -13;
    it_after("\""), -15;
    it_after("give"), -15;
    it_after("makes"), -16;
    it_after("where"), -18;
    it_after("at"), -19;
    it_after("if"), -20;
    it_after("like"), -34;
    it_after("'s"), -38;
    it_after("because"), -38;
    it_after("now"), -41).

% The adjective that is said of it.
learned_weight(
    it_is("impossible"), 20;
    it_is("amazing"), 13;
    it_is("difficult"), 13;
    it_is("nice"), 4;
    it_is("easier"), -1;
    it_is("hard"), -3;
    it_is("okay"), -3;
    it_is("good"), -20).

% It is said to be a time of day, or a state of the weather.
learned_weight(it_ambient, 46).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(cognition), 29;
    it_is_a(group), 23;
    it_is_a(person), 17;
    it_is_a(state), 15;
    it_is_a(artifact), 13;
    it_is_a(time), 11;
    it_is_a(unknown), 10;
    it_is_a(attribute), 6;
    it_is_a(communication), -4;
    it_is_a(event), -7;
    it_is_a(location), -19;
    it_is_a(act), -25).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(infinitive), 50;
    it_before(that_clause), 41).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 49;
    it_judges(that_clause), 3).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("that"), 44;
    it_then("to"), 39;
    it_then("what"), 35;
    it_then("when"), 35;
    it_then("for"), 18;
    it_then("like"), 10;
    it_then("if"), 8;
    it_then("as"), 6;
    it_then("na"), 1;
    it_then("because"), -16).

% Something is in apposition to it, as in "it all".
learned_weight(glossed, 72).

% Its number was guessed, and is not the pronoun's.
learned_weight(
    against_number(it,human), -11;
    against_number(they,animal), -13;
    against_number(it,animal), -20;
    against_number(they,inanimate), -36;
    against_number(it,inanimate), -66;
    against_number(they,human), -67).

% Its gender was guessed, and is not the pronoun's.
learned_weight(
    against_gender(it,common), -18;
    against_gender(person,name), -62;
    against_gender(person,common), -105).

% What kind of clause it is.
learned_weight(
    clause_kind(non_finite), 16;
    clause_kind(main), -81).

% The pronoun's verb, since some are said of events: "It happened", "She did it".
learned_weight(
    clause_with(object,"get"), 54;
    clause_with(object,"do"), 49;
    clause_with(subject,"take"), 36;
    clause_with(subject,"make"), 27;
    clause_with(subject,"mean"), 26;
    clause_with(subject,"feel"), 22;
    clause_with(subject,"seem"), 15;
    clause_with(subject,"get"), 12;
    clause_with(object,"put"), 11;
    clause_with(subject,"gon"), 4;
    clause_with(subject,"go"), 1;
    clause_with(object,"love"), -1;
    clause_with(object,"pick"), -1;
    clause_with(subject,"be"), -1;
    clause_with(object,"like"), -2;
    clause_with(object,"make"), -5;
    clause_with(object,"use"), -6;
    clause_with(object,"give"), -7;
    clause_with(object,"take"), -8;
    clause_with(subject,"become"), -9;
    clause_with(object,"be"), -10;
    clause_with(subject,"look"), -10;
    clause_with(object,"say"), -15;
    clause_with(subject,"have"), -15;
    clause_with(subject,"say"), -15;
    clause_with(subject,"come"), -17;
    clause_with(subject,"call"), -18;
    clause_with(subject,"do"), -22;
    clause_with(object,"read"), -25).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "0.77099 1.2662 5.5937 -0.96345 -0.29835 -0.98741 0.31316 2.938 2.145 -0.20909 -0.15341 -0.699").
lm_weights(to_head, 2, "2.687 1.8388 -20.562 0.40338 1.3138 2.5114 -2.7199 -0.27102 0.56739 2.6987 1.8634 -4.1542").
lm_weights(to_head, 3, "-1.9166 -2.6196 0.93447 0.60969 -0.31038 -0.62609 -0.30949 -2.669 -2.0358 -2.0475 0.92872 -3.4913").
lm_weights(to_head, 4, "-3.082 -0.10776 2.4891 -2.2095 -0.1427 2.3311 -3.7083 0.18033 -0.63411 2.1654 2.8221 -0.72669").
lm_weights(to_head, 5, "0.78672 -2.0441 1.3278 -1.5699 0.40223 -1.4989 4.7321 0.32328 -3.7781 1.8636 1.0129 3.0662").
lm_weights(to_head, 6, "-1.8129 3.265 -1.3904 3.1566 4.8255 -0.15315 1.233 0.20252 -3.2275 1.0756 -6.0736 2.4709").
lm_weights(to_head, 7, "-0.58147 -0.78101 3.3706 0.29965 -1.0242 -1.1321 1.1357 0.10689 1.5289 9.2362 3.3878 -0.972").
lm_weights(to_head, 8, "2.0373 -0.58055 -1.3642 -0.3588 1.2822 0.86518 -0.55307 -2.9053 -7.4404 7.3151 -0.25078 5.3344").
lm_weights(from_head, 1, "1.1084 -1.1975 -0.097823 3.5867 -2.0721 2.8315 -0.4144 -0.36177 -1.5273 -1.5386 -1.1467 6.7175").
lm_weights(from_head, 2, "0.97299 -0.87793 -3.3969 -0.28501 2.0463 1.5937 4.5409 -1.7668 -2.0633 1.9134 -1.8568 0.096605").
lm_weights(from_head, 3, "-0.075993 -4.2803 -0.78867 -0.14733 9.724 -0.18273 -0.63696 0.023084 0.92098 -0.21633 3.5175 0.75478").
lm_weights(from_head, 4, "0.8226 1.4691 1.8447 -3.9634 -0.3552 1.6276 -1.3769 0.92868 2.6795 1.4366 0.22078 -2.2902").
lm_weights(from_head, 5, "1.1047 2.0566 -1.2743 2.5461 0.78408 1.9064 3.6239 0.59097 3.43 -1.8869 -0.0017266 -4.4585").
lm_weights(from_head, 6, "2.8917 -0.53622 -2.4614 -0.42745 -1.6509 1.2408 -2.022 0.71246 1.9502 -0.9823 -3.3745 -1.6841").
lm_weights(from_head, 7, "2.0643 2.4971 -0.3178 -0.60566 -1.6729 -1.359 2.5966 1.0119 8.7234 2.4619 0.67743 -0.8011").
lm_weights(from_head, 8, "4.7958 5.4661 -3.3258 1.0111 9.1538 1.3053 4.4996 1.9455 -0.58928 2.8311 1.53 0.49944").
lm_weights(to_phrase, 1, "0.36531 1.6676 3.0626 0.010286 -1.3013 -1.2409 -0.58977 2.9367 -0.85641 2.2192 0.96159 0.46035").
lm_weights(to_phrase, 2, "2.1387 0.64103 -14.45 -0.99616 3.5923 0.19554 -1.295 -0.40559 2.9618 1.8962 1.3563 -0.44086").
lm_weights(to_phrase, 3, "-1.4739 0.90535 -3.5991 -0.50654 -0.43616 -0.58088 -1.2372 -1.2682 -2.3674 -0.094231 0.50379 -3.3718").
lm_weights(to_phrase, 4, "-0.32681 -1.8792 0.64699 -2.0468 -0.65016 0.71453 -2.976 0.30205 2.494 0.5286 1.948 2.7037").
lm_weights(to_phrase, 5, "1.4582 1.0624 0.8103 -2.6047 -0.84978 0.11618 0.74315 -0.3139 -2.7977 3.8515 0.70363 2.5603").
lm_weights(to_phrase, 6, "-1.4673 2.5291 -2.9714 3.0314 5.3989 0.70482 4.6551 0.017445 -3.664 1.2484 -4.3549 4.3861").
lm_weights(to_phrase, 7, "0.65139 0.83421 2.3821 -1.5159 -2.7741 -1.1773 -0.3652 1.5169 1.6395 8.4708 2.5667 0.16486").
lm_weights(to_phrase, 8, "3.4263 -0.3058 -0.58895 0.65877 1.7689 1.6822 4.0277 -1.3909 3.9242 7.8903 -0.47603 3.4699").
lm_weights(pair_base, 1, "571.31").
lm_weights(to_start, 1, "0.4697 0.89198 -0.57328 0.36803 -0.43842 -0.23752 0.4843 0.19013 -0.29012 -9.0924 -0.61223 -2.202e-12").
lm_weights(to_start, 2, "0.095302 0.12704 8.5567e-13 0.022948 -0.55403 0.42319 1.2348 0.88894 0.7228 0.28085 -0.025317 1.4284").
lm_weights(to_start, 3, "-0.37757 0.73765 -3.6147 -0.74396 0.47662 0.85363 1.145 -0.30057 0.33933 -1.056 1.5213 -3.161").
lm_weights(to_start, 4, "2.0393 -0.85278 1.2755 -0.46034 1.1512 -0.00044862 0.46201 0.40203 -0.21927 0.095112 0.039564 0.26187").
lm_weights(to_start, 5, "-0.13174 1.1368 -0.0172 0.01557 -0.48325 0.80253 1.2356 -0.13957 -1.9102 0.74887 0.90057 0.65081").
lm_weights(to_start, 6, "-0.12389 0.31223 0.30407 -0.66623 1.3122 -0.37534 1.3008 0.11177 -1.9675 -0.52153 -0.38596 -0.49111").
lm_weights(to_start, 7, "0.046479 0.33775 -0.43596 0.22129 0.25027 -0.3017 0.50024 -1.1742 0.7063 0.17712 0.70586 -0.60904").
lm_weights(to_start, 8, "-0.42729 -0.63571 -0.24959 -1.6515 0.16087 -0.38557 -1.0514 0.36359 0.21579 1.0647 -1.018 -1.1699").
lm_weights(to_earlier, 1, "12.658 -2.7636 0.85301 1.3561 0.97282 -1.8778 0.86011 0.89497 0.46373 0.90038 1.0447 -5.9589").
lm_weights(to_earlier, 2, "-1.2851 -0.11291 -11.429 -0.546 0.71111 0.75825 -1.7952 -4.4799 -1.7919 -0.32753 -2.7781 1.4703").
lm_weights(to_earlier, 3, "-0.32845 -0.24458 -1.6902 -0.87831 -0.46562 -2.7936 -0.86549 0.4551 -0.82823 0.69387 0.30484 -1.2514").
lm_weights(to_earlier, 4, "-0.38815 0.54926 1.6073 -0.72805 -0.5381 -0.34953 -0.53828 -0.69506 -0.98241 -1.9492 0.58014 -0.62227").
lm_weights(to_earlier, 5, "0.18788 -0.13062 1.2417 0.28122 0.75071 0.72101 0.59419 -3.2447 -4.0414 -0.60995 0.11385 -1.8923").
lm_weights(to_earlier, 6, "-0.33791 -1.0392 0.22055 -0.65953 -4.5563 0.45914 -0.31357 0.21243 -0.14283 0.27854 0.17358 0.6743").
lm_weights(to_earlier, 7, "0.077119 0.13504 0.63936 0.028503 0.92679 -0.97352 -0.033009 3.2909 -1.4945 -0.63755 -0.40988 1.9215").
lm_weights(to_earlier, 8, "0.048876 -2.1695 1.7748 1.5131 0.17429 1.3899 -0.30163 -0.16599 0.23092 -2.1923 -1.7253 -0.25512").
lm_weights(to_itself, 1, "-1.4463 0.80258 -0.087589 -0.64273 0.50352 -0.91103 -1.243 -0.14641 -0.18174 0.097139 -1.6104 -0.048206").
lm_weights(to_itself, 2, "-3.0471 -0.55801 0.42639 -0.9409 0.22851 -1.2984 0.6778 -0.51614 0.34496 0.81581 -1.814 -0.3765").
lm_weights(to_itself, 3, "0.56361 0.42976 -0.8574 -0.80012 0.027224 -1.1862 2.488 0.63104 0.25086 0.065811 -0.48142 -1.2255").
lm_weights(to_itself, 4, "-0.77577 0.3696 -0.7381 -0.67471 0.71963 -0.13188 -0.18755 0.36473 0.1338 -0.19431 -0.016799 0.55973").
lm_weights(to_itself, 5, "-1.4802 -0.6912 -0.098895 -0.13185 0.63451 -0.8528 -0.88588 0.25957 1.3362 1.2875 0.51817 -0.22047").
lm_weights(to_itself, 6, "-0.31188 -0.15577 -2.0443 -0.17781 0.27219 -2.2436 -0.48288 -1.3484 -0.66462 -0.078577 0.2056 -1.0681").
lm_weights(to_itself, 7, "0.33111 -1.0267 1.5788 -0.53777 -0.57229 -0.91758 -2.405 -1.7062 0.022646 0.54558 -1.0882 -0.71403").
lm_weights(to_itself, 8, "0.43659 -0.43281 -0.35868 -0.27908 0.16075 -0.93241 -0.22517 0.95275 -0.15773 0.086236 -0.36058 -0.54868").
lm_weights(to_later, 1, "-0.19584 0.85739 0.051808 -0.17654 0.11267 1.0008 1.0354 0.2108 0.55189 -0.86682 -0.14399 4.249").
lm_weights(to_later, 2, "-0.72718 0.77454 -193.48 -0.27844 -0.20477 -0.12967 0.26622 -0.049159 0.64183 0.12752 -0.70117 0.24462").
lm_weights(to_later, 3, "-0.30376 0.85423 0.001413 1.2872 -0.1411 0.059936 0.24726 0.238 0.40094 -0.3718 0.0051485 0.72832").
lm_weights(to_later, 4, "0.2545 -0.16591 -0.38111 0.93148 0.37845 0.5753 1.1429 1.1526 0.56028 0.7104 0.28674 0.4411").
lm_weights(to_later, 5, "-0.41955 0.45275 -0.35839 0.012203 1.0531 -0.42927 -0.020886 0.081239 0.74984 0.37216 -0.16875 0.20563").
lm_weights(to_later, 6, "0.36802 -0.35175 -0.26097 0.15067 1.4035 -0.57954 0.19089 -0.048076 -0.12856 0.52516 0.50056 0.073147").
lm_weights(to_later, 7, "-0.055058 0.098847 -0.038266 0.31186 -2.537 -0.35862 -0.83042 0.23123 0.47941 1.0671 -0.54327 -0.11447").
lm_weights(to_later, 8, "0.072161 1.0093 -0.18377 0.51032 0.24731 -0.58197 -0.34759 -0.68562 -0.047937 0.4597 0.39118 -0.30062").
lm_weights(state, 1, "4.5221 0.66472 -0.6475 1.2227 0.52018 0.071568 1.6904 -2.259 2.1277 -3.0442 1.2976 -1.7159").
lm_weights(state, 2, "-1.0801 -0.67682 2.6315 0.57408 -1.9255 0.29393 2.6052 -0.77925 1.1348 -1.9431 1.1339 -1.9754").
lm_weights(state, 3, "-0.41814 -2.9117 -6.8078 1.6531 4.1276 2.2334 2.7069 -1.9829 3.3267 -5.4062 -0.17178 -2.9581").
lm_weights(state, 4, "0.20736 0.064038 -0.99123 3.8459 3.3875 -0.57798 -1.2204 -0.97625 -6.8001 -1.2815 1.2991 0.44502").
lm_weights(state, 5, "0.94795 0.20076 0.81414 -5.3934 -3.2191 1.6509 1.6732 1.2345 4.7533 0.49741 -1.787 -0.4887").
lm_weights(state, 6, "-1.8535 -0.51194 -2.2858 -0.50005 2.8641 0.48613 1.1121 0.61893 1.1774 -2.2029 -0.33066 -1.8783").
lm_weights(state, 7, "0.56893 2.2991 -5.0086 1.12 3.071 0.18511 6.1435 -3.3922 0.96746 -2.6509 0.95992 -0.41565").
lm_weights(state, 8, "6.0637 -2.8548 3.792 -0.35681 -0.21247 1.7787 0.028749 -1.7919 -4.6138 -1.1798 -1.6176 1.1332").
lm_weights(state, 9, "0.17219 0.08867 1.7434 1.7095 -0.57385 -4.4524 -2.7682 -0.35316 -4.805 0.45274 -0.43602 2.7109").
lm_weights(state, 10, "1.3833 -0.12549 1.7591 1.2418 -0.2567 -3.0067 0.18894 -2.6088 1.7634 0.11159 2.1323 -2.7857").
lm_weights(state, 11, "3.0784 -6.2765 0.28971 -1.865 -2.2737 0.63811 -0.7218 0.50379 -2.7595 -0.83111 -3.8034 1.0598").
lm_weights(state, 12, "1.2501 3.9421 -0.17864 4.2629 -2.7783 -1.9006 -3.106 -0.49139 -1.4765 3.7518 -2.8401 7.6976").
lm_weights(state, 13, "-0.15118 -2.2668 0.56508 -0.39456 1.1822 -3.7444 0.84867 0.42342 -0.11983 -4.3751 -2.7238 -1.1237").
lm_weights(state, 14, "1.6404 -0.67888 -1.0588 -0.44527 -5.5041 -0.6236 2.047 0.52032 -0.056844 3.3222 -5.0099 0.49047").
lm_weights(state, 15, "-2.6456 -3.6861 -0.66906 1.6846 3.0412 -1.642 -3.7575 2.2591 -0.22972 -1.1761 1.2203 -2.2836").
lm_weights(state, 16, "-1.5011 1.3291 -3.131 -1.0247 3.2694 -0.49298 4.4705 1.0127 -2.1973 -1.7524 -1.1677 3.5856").
lm_weights(state, 17, "4.2443 -0.67933 -1.5978 1.2596 3.6746 -2.5872 0.44057 3.2096 3.366 -2.8956 1.2719 -3.262").
lm_weights(state, 18, "4.1689 -2.9575 0.42232 3.3417 -0.5298 1.3876 1.8401 0.60317 1.4053 1.4381 0.50996 -1.5718").
lm_weights(state, 19, "0.47297 0.44937 -1.1548 -0.21655 2.8465 -4.8238 -3.4329 -0.46828 1.1473 2.1953 -4.2017 -1.5054").
lm_weights(state, 20, "-3.0995 -0.053453 -7.9826 0.40908 -0.075091 -1.029 2.1745 0.12481 -3.426 -1.4254 -3.2143 7.1517").
lm_weights(state, 21, "0.61226 -1.2225 4.1583 -0.26306 -5.0779 -1.4418 0.39255 0.50072 -1.6357 3.9386 -2.106 0.67015").
lm_weights(state, 22, "-3.2227 -0.0085097 -0.78126 -2.1617 -1.9881 0.78597 -2.05 1.2971 4.5676 4.1622 -1.4491 1.9762").
lm_weights(state, 23, "1.3856 -0.022716 4.0519 0.60848 -1.0245 -0.762 1.7514 3.8926 -3.3568 -0.55531 -2.277 -2.5403").
lm_weights(state, 24, "-0.45882 -5.3451 -0.33815 -1.2451 2.4013 -1.0983 0.37315 -0.68087 -0.95429 -0.7416 -0.35344 -2.0821").
lm_weights(state, 25, "1.437 6.3168 1.0661 0.54164 1.471 0.79737 -2.9661 2.4189 -3.4183 1.48 -4.546 1.6746").
lm_weights(state, 26, "-1.0996 -1.1587 0.40324 -2.0535 3.8185 -2.3861 -0.83628 -1.5746 0.87615 2.638 0.87299 1.2207").
lm_weights(state, 27, "-1.7057 1.8317 3.6814 3.0447 -0.56684 2.6606 0.85924 -3.4276 3.3193 1.6992 -5.0462 -4.3384").
lm_weights(state, 28, "-0.15956 4.658 -2.2095 0.73037 1.2116 -1.0698 0.055836 0.62856 -2.3698 2.1076 -2.9652 1.5331").
lm_weights(state, 29, "-1.9509 1.9864 -1.1581 0.85674 -3.9692 -5.4364 6.5571 2.7878 -1.6402 1.2229 -3.1682 -4.3805").
lm_weights(state, 30, "-0.014519 -1.9276 -4.2971 0.51284 -4.5149 -0.33655 -0.58751 1.4598 -1.144 -6.0269 3.3669 -2.1012").
lm_weights(state, 31, "1.4029 -0.075741 -3.1916 3.3389 2.032 -0.71546 0.79455 -0.17931 0.61954 1.7518 -0.19107 5.2052").
lm_weights(state, 32, "-1.5741 -1.3111 -3.934 -0.2888 2.1068 1.4678 -1.4208 -1.527 3.4015 -0.026899 3.5364 -4.7811").
lm_weights(state, 33, "1.6189 1.6933 0.60196 -0.21973 -0.052853 -1.7133 4.315 3.2225 5.5202 -0.61361 -4.2347 6.6975").
lm_weights(state, 34, "1.5257 0.36502 -0.30607 2.8737 -4.9327 -1.1006 -0.42847 1.6328 -4.8082 1.6571 1.2259 0.54949").
lm_weights(state, 35, "-0.78373 -1.3485 1.2603 1.5609 -3.605 -3.7195 3.3315 -1.3407 -0.79343 -0.50037 -0.64281 -2.5972").
lm_weights(state, 36, "2.3351 0.08765 -1.4297 2.0633 1.6648 2.8832 1.8157 1.0266 -0.6731 -5.5882 3.0921 5.1008").
lm_weights(state, 37, "-3.2607 2.3166 -8.2614 -2.4601 -0.69628 -7.1201 0.79522 -1.8247 -0.32737 1.6802 2.7675 3.4847").
lm_weights(state, 38, "2.2813 -5.9499 5.5881 1.6285 4.9332 1.1038 -3.5766 0.38312 1.1785 -0.0090435 4.3393 5.9517").
lm_weights(state, 39, "-7.9626 1.506 7.0908 -2.7203 3.4191 2.9327 -3.3785 2.2031 -1.2661 -1.598 -2.6549 0.69116").
lm_weights(state, 40, "0.73852 -2.7059 -3.1273 -3.8621 3.0268 1.2503 0.12046 -3.1346 -1.5184 -1.9845 -2.4626 0.53818").
lm_weights(state, 41, "-0.96647 3.9241 -2.8903 5.2302 1.725 0.13757 -2.1299 1.2163 1.5401 2.964 2.9599 1.5289").
lm_weights(state, 42, "0.31905 -0.29904 2.0658 1.2616 -0.002208 -2.5613 -0.85496 -2.5832 3.9396 -1.7325 -2.8299 -1.9442").
lm_weights(state, 43, "1.8903 -2.0739 1.8369 5.2234 -5.021 -1.3596 -1.7966 -2.1674 0.96178 -4.5693 6.4765 4.3271").
lm_weights(state, 44, "-0.49242 -3.1873 0.94055 -0.86998 -3.1766 0.3111 1.7104 1.848 -0.39312 3.2743 1.8681 -0.85484").
lm_weights(state, 45, "2.5789 1.2909 0.083728 -0.59992 -1.4355 3.8852 -1.8179 0.48082 -2.4685 0.75106 -0.022589 1.0961").
lm_weights(state, 46, "0.22477 5.3654 -0.50503 -2.514 5.6299 0.78586 0.69018 -2.5504 -0.12036 4.5221 -0.16848 0.18405").
lm_weights(state, 47, "1.2216 0.040413 -1.1952 -0.65109 0.82012 1.163 -6.9019 -0.42132 2.0778 1.8751 -0.78407 3.703").
lm_weights(state, 48, "2.942 0.1816 2.6672 1.9113 -3.2289 3.3374 -1.9182 0.3892 -4.7115 2.4102 4.2655 -4.0851").
lm_weights(state, 49, "3.288 -2.2987 -1.2441 -0.78466 -2.7154 3.7167 3.2343 1.0124 4.0564 1.2899 2.8269 -2.3313").
lm_weights(state, 50, "0.12551 -1.4188 3.4454 1.125 0.71707 -3.6347 -1.298 -3.8601 3.6413 -3.7441 -0.27382 -2.1945").
lm_weights(state, 51, "-0.37264 -2.7989 -2.8786 -0.74868 1.616 -1.081 -3.8227 0.96599 5.0102 1.3454 -2.1075 1.8006").
lm_weights(state, 52, "-3.1233 3.8626 -0.55174 -1.1914 -4.5457 -0.89288 -1.1942 2.2033 -1.884 3.5036 -2.2642 -1.7681").
lm_weights(state, 53, "0.39399 2.0255 -2.0768 -4.3097 2.6276 -2.6375 -2.2962 -1.5834 -5.3087 4.5375 -2.9015 4.5617").
lm_weights(state, 54, "-1.7752 1.8512 -3.2533 5.8575 -1.0953 2.4982 -5.8816 -4.3763 0.43971 -1.0789 -4.5282 -0.86163").
lm_weights(state, 55, "4.755 0.8842 1.9581 -1.3241 -0.3296 -1.4013 0.19797 0.61974 -0.36119 -3.31 -0.3227 -1.4102").
lm_weights(state, 56, "2.53 -2.3723 1.3845 0.78056 -0.81639 -3.9066 -0.47672 3.3978 0.62718 -3.2317 -1.2381 -2.47").
lm_weights(state, 57, "3.9026 -1.6395 -2.6417 1.5556 -0.33206 -4.3632 -0.19256 -1.1754 0.10726 -4.0124 0.87206 -0.85415").
lm_weights(state, 58, "-2.9569 -5.5414 -1.8445 0.82326 -1.5175 -1.5567 0.35671 -2.0069 0.020756 0.51215 -2.4088 0.88752").
lm_weights(state, 59, "1.8361 0.9993 -0.81456 -4.3642 -3.8286 0.19907 0.77815 -1.34 3.3265 -1.0351 2.7692 0.60168").
lm_weights(state, 60, "-4.2906 -0.11877 -1.1757 -1.0772 -0.88211 2.6413 -0.12059 -0.88179 -2.3353 0.95354 1.9677 -2.4612").
lm_weights(state, 61, "0.054466 3.3325 -1.4378 4.8716 -2.8599 1.0089 -0.096079 5.3018 -1.983 0.65884 2.7026 0.34814").
lm_weights(state, 62, "0.84769 -1.1921 6.4478 0.23892 3.4889 2.1397 -1.0438 3.4751 0.97788 1.3094 -0.67494 2.5367").
lm_weights(state, 63, "-7.3177 -2.0957 4.0219 1.6201 -0.52176 0.093205 -1.2345 -2.1234 -1.6166 1.1411 2.6825 1.4662").
lm_weights(state, 64, "-2.743 1.5387 4.5705 0.76095 2.3899 0.73074 -1.9502 -0.8007 0.76897 1.3258 -3.8497 -2.5459").
lm_weights(pronoun_base, 1, "-80.517").
