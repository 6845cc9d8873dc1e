% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 6,813 pronouns in 2,177 documents, with a penalty of 4. The corpora are GUM's train split, annotated by
% the people whom its licence file credits (CC BY 4.0), and GAP's development set (Webster et al. 2018, Apache
% 2.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), -11;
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
    role(subject,subject), 30;
    role(possessor,appositive), 27;
    role(reflexive,subject), 26;
    role(subject,conjunct), 25;
    role(possessor,subject), 24;
    role(possessor,possessor), 23;
    role(object,vocative), 21;
    role(possessor,indirect_object), 20;
    role(subject,adverbial), 20;
    role(subject,other), 18;
    role(object,appositive), 15;
    role(subject,object), 10;
    role(object,subject), 6;
    role(object,object), 5;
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
    role(object,predicate), -24;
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
    embedded(modifier), 3;
    embedded(complement), -8;
    embedded(relative), -29;
    embedded(of_phrase), -30;
    embedded(conjunct), -54).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 15;
    early(3), 2).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 175;
    phrase_type(they,pronoun), 115;
    phrase_type(person,name), 77;
    phrase_type(it,pronoun), 41;
    phrase_type(they,quantifier), 36;
    phrase_type(it,coordination), 31;
    phrase_type(it,demonstrative), 22;
    phrase_type(they,demonstrative), 11;
    phrase_type(it,name), 1;
    phrase_type(it,other), -5;
    phrase_type(they,other), -5;
    phrase_type(person,coordination), -9;
    phrase_type(person,other), -9;
    phrase_type(it,quantifier), -16;
    phrase_type(they,coordination), -17;
    phrase_type(they,numeral), -17;
    phrase_type(it,clause), -23;
    phrase_type(it,numeral), -26;
    phrase_type(person,quantifier), -30;
    phrase_type(they,name), -33).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 46;
    determined(it,indefinite), 19;
    determined(they,indefinite), 18;
    determined(it,definite), 14;
    determined(they,quantifier), 14;
    determined(it,quantifier), 2;
    determined(they,definite), -4;
    determined(it,possessive), -7;
    determined(person,quantifier), -20;
    determined(person,demonstrative), -23;
    determined(person,possessive), -34;
    determined(they,demonstrative), -39;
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
    placed(possessor,above), 63;
    placed(possessor,in_its_clause), 54;
    placed(possessor,around), 44;
    placed(possessor,aside), 41;
    placed(object,in_its_clause), 25;
    placed(subject,aside), 23;
    placed(subject,above), 21;
    placed(object,above), 19;
    placed(reflexive,in_its_clause), 16;
    placed(object,aside), 7;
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
    subject_placed(aside), 22;
    subject_placed(above), 16;
    subject_placed(around), -19;
    subject_placed(after), -54).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(subject), -14;
    one_verb(possessor), -20;
    one_verb(reflexive), -33;
    one_verb(object), -38).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 44).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 34).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 9;
    awaited_subject(it), -16).

% Two clauses have the same verb.
learned_weight(same_verb, 27).

% Their clauses have the same tense.
learned_weight(same_tense, 15).

% The same word comes before both.
learned_weight(same_word_before, 6).

% Both possess the same noun.
learned_weight(same_possession, 34).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 68).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,object), 40;
    sort(it,relation), 30;
    sort(they,plant), 25;
    sort(it,possession), 22;
    sort(they,location), 18;
    sort(they,time), 17;
    sort(person,animal), 16;
    sort(they,attribute), 15;
    sort(it,motive), 14;
    sort(person,motive), 14;
    sort(person,unknown), 12;
    sort(it,group), 11;
    sort(it,process), 11;
    sort(it,state), 10;
    sort(person,object), 10;
    sort(it,animal), 9;
    sort(person,substance), 9;
    sort(they,quantity), 9;
    sort(they,person), 6;
    sort(it,shape), 4;
    sort(it,event), 3;
    sort(it,feeling), 3;
    sort(it,food), 2;
    sort(person,event), 1;
    sort(person,body), -1;
    sort(person,process), -1;
    sort(person,quantity), -1;
    sort(they,feeling), -1;
    sort(they,food), -1;
    sort(it,act), -2;
    sort(person,food), -2;
    sort(person,location), -2;
    sort(they,motive), -2;
    sort(it,attribute), -3;
    sort(person,possession), -3;
    sort(it,communication), -4;
    sort(they,group), -4;
    sort(it,substance), -5;
    sort(person,group), -5;
    sort(person,relation), -5;
    sort(person,time), -5;
    sort(they,body), -5;
    sort(it,location), -6;
    sort(person,feeling), -6;
    sort(person,state), -6;
    sort(they,event), -6;
    sort(it,quantity), -8;
    sort(it,unknown), -10;
    sort(they,communication), -10;
    sort(they,relation), -10;
    sort(they,substance), -11;
    sort(it,plant), -12;
    sort(person,communication), -15;
    sort(they,possession), -15;
    sort(it,cognition), -16;
    sort(it,person), -16;
    sort(person,person), -17;
    sort(they,unknown), -17;
    sort(they,phenomenon), -18;
    sort(they,state), -18;
    sort(it,artifact), -19;
    sort(it,phenomenon), -25;
    sort(it,body), -26;
    sort(person,artifact), -27;
    sort(they,artifact), -27;
    sort(it,time), -28;
    sort(person,act), -28;
    sort(person,cognition), -28;
    sort(they,animal), -30;
    sort(person,attribute), -33;
    sort(they,act), -45;
    sort(they,cognition), -55;
    sort(it,object), -56).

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
    it_for("location"), 25;
    it_for("something"), 25;
    it_for("capital"), 24;
    it_for("time"), 24;
    it_for("trouble"), 24;
    it_for("reaction"), 23;
    it_for("term"), 23;
    it_for("theory"), 23;
    it_for("made"), 22;
    it_for("say"), 22;
    it_for("data"), 21;
    it_for("today"), 21;
    it_for("experience"), 20;
    it_for("takes"), 20;
    it_for("that"), 20;
    it_for("been"), 18;
    it_for("drink"), 18;
    it_for("fun"), 18;
    it_for("knowledge"), 18;
    it_for("number"), 18;
    it_for("one"), 18;
    it_for("relationship"), 18;
    it_for("list"), 17;
    it_for("live"), 17;
    it_for("novel"), 17;
    it_for("play"), 17;
    it_for("process"), 17;
    it_for("same"), 17;
    it_for("came"), 16;
    it_for("cycle"), 16;
    it_for("lack"), 16;
    it_for("collection"), 15;
    it_for("smell"), 15;
    it_for("called"), 14;
    it_for("sea"), 14;
    it_for("channel"), 13;
    it_for("talk"), 13;
    it_for("method"), 12;
    it_for("weather"), 12;
    it_for("bowl"), 11;
    it_for("find"), 11;
    it_for("media"), 11;
    it_for("move"), 11;
    it_for("product"), 11;
    it_for("room"), 11;
    it_for("situation"), 11;
    it_for("way"), 11;
    it_for("whole"), 11;
    it_for("access"), 10;
    it_for("book"), 10;
    it_for("fact"), 10;
    it_for("felt"), 10;
    it_for("floor"), 10;
    it_for("reason"), 10;
    it_for("technology"), 10;
    it_for("little"), 9;
    it_for("season"), 9;
    it_for("video"), 9;
    it_for("article"), 8;
    it_for("place"), 8;
    it_for("region"), 8;
    it_for("site"), 8;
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
    it_for("role"), 4;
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
    it_for("spirit"), 3;
    it_for("tell"), 3;
    it_for("$"), 2;
    it_for("concept"), 2;
    it_for("party"), 2;
    it_for("piece"), 2;
    it_for("range"), 2;
    it_for("this"), 2;
    it_for("years"), 2;
    it_for("%"), 1;
    it_for("appearance"), 1;
    it_for("community"), 1;
    it_for("door"), 1;
    it_for("friend"), 1;
    it_for("more"), 1;
    it_for("service"), 1;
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
    it_for("change"), -1;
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
    it_for("government"), -3;
    it_for("hands"), -3;
    it_for("ideas"), -3;
    it_for("impact"), -3;
    it_for("making"), -3;
    it_for("music"), -3;
    it_for("nature"), -3;
    it_for("note"), -3;
    it_for("person"), -3;
    it_for("sort"), -3;
    it_for("table"), -3;
    it_for("thinking"), -3;
    it_for("threat"), -3;
    it_for("understand"), -3;
    it_for("wait"), -3;
    it_for("world"), -3;
    it_for("write"), -3;
    it_for("action"), -4;
    it_for("beauty"), -4;
    it_for("color"), -4;
    it_for("energy"), -4;
    it_for("experiment"), -4;
    it_for("family"), -4;
    it_for("get"), -4;
    it_for("give"), -4;
    it_for("go"), -4;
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
    it_for("dinner"), -5;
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
    it_for("content"), -6;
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
    it_for("take"), -6;
    it_for("value"), -6;
    it_for("voice"), -6;
    it_for("were"), -6;
    it_for("approach"), -7;
    it_for("building"), -7;
    it_for("camera"), -7;
    it_for("confusion"), -7;
    it_for("country"), -7;
    it_for("did"), -7;
    it_for("end"), -7;
    it_for("enemy"), -7;
    it_for("importance"), -7;
    it_for("memory"), -7;
    it_for("much"), -7;
    it_for("office"), -7;
    it_for("putting"), -7;
    it_for("some"), -7;
    it_for("space"), -7;
    it_for("start"), -7;
    it_for("who"), -7;
    it_for("working"), -7;
    it_for("age"), -8;
    it_for("amount"), -8;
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
    it_for("case"), -9;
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
    it_for("mean"), -10;
    it_for("paper"), -10;
    it_for("picture"), -10;
    it_for("right"), -10;
    it_for("things"), -10;
    it_for("using"), -10;
    it_for("'m"), -11;
    it_for("business"), -11;
    it_for("has"), -11;
    it_for("lot"), -11;
    it_for("said"), -11;
    it_for("society"), -11;
    it_for("thing"), -11;
    it_for("air"), -12;
    it_for("definition"), -12;
    it_for("message"), -12;
    it_for("understanding"), -12;
    it_for("use"), -12;
    it_for("1"), -13;
    it_for("life"), -13;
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
    it_for("hit"), -18;
    it_for("means"), -18;
    it_for("have"), -19;
    it_for("idea"), -19;
    it_for("issue"), -19;
    it_for("material"), -19;
    it_for("see"), -19;
    it_for("which"), -19;
    it_for("land"), -20;
    it_for("property"), -20;
    it_for("conversation"), -21;
    it_for("head"), -21;
    it_for("creation"), -22;
    it_for("culture"), -22;
    it_for("food"), -22;
    it_for("name"), -22;
    it_for("a"), -23;
    it_for("image"), -23;
    it_for("organization"), -23;
    it_for("the"), -25;
    it_for("'s"), -27;
    it_for("doing"), -27;
    it_for("problem"), -27;
    it_for("history"), -28;
    it_for("was"), -31;
    it_for("everything"), -32;
    it_for("is"), -49).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 43;
    name_of(person,person), 34;
    name_of(they,unknown), 32;
    name_of(person,location), 30;
    name_of(person,group), 27;
    name_of(person,time), 27;
    name_of(it,artifact), 25;
    name_of(they,artifact), 24;
    name_of(it,time), 11;
    name_of(they,group), -7;
    name_of(person,artifact), -11;
    name_of(it,location), -22;
    name_of(they,person), -23;
    name_of(person,unknown), -29;
    name_of(it,unknown), -44;
    name_of(they,location), -60).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 7;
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
    copular(predicate), -40).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -21).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -12;
    dangling(it), -49).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), 28;
    quoting(both), 2;
    quoting(pronoun), -7).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, 0).

% Someone else said it.
learned_weight(other_speaker, -37).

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
    unlinked(it,other), 47;
    unlinked(person,other), 33;
    unlinked(it,object), 27;
    unlinked(it,predicate), 16;
    unlinked(it,oblique), 13;
    unlinked(person,appositive), 10;
    unlinked(they,oblique), 9;
    unlinked(reflexive), 7;
    unlinked(it,indirect_object), 6;
    unlinked(they,object), 6;
    unlinked(it,possessor), 5;
    unlinked(they,indirect_object), 2;
    unlinked(it,subject), 1;
    unlinked(they,other), -4;
    unlinked(they,possessor), -6;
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
    it_with_verb(subject,"get"), 4;
    it_with_verb(object,"put"), 2;
    it_with_verb(subject,"do"), 2;
    it_with_verb(object,"love"), 1;
    it_with_verb(object,"use"), 1;
    it_with_verb(subject,"gon"), 1;
    it_with_verb(object,"do"), -3;
    it_with_verb(object,"read"), -3;
    it_with_verb(subject,"go"), -4;
    it_with_verb(subject,"look"), -5;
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
    it_after("but"), 53;
    it_after("of"), 47;
    it_after("got"), 35;
    it_after("on"), 33;
    it_after("."), 27;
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
    it_after("so"), -7;
    it_after(","), -8;
    it_after("is"), -8;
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
learned_weight(it_ambient, 47).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(cognition), 29;
    it_is_a(group), 23;
    it_is_a(person), 17;
    it_is_a(state), 15;
    it_is_a(artifact), 13;
    it_is_a(unknown), 11;
    it_is_a(time), 9;
    it_is_a(attribute), 7;
    it_is_a(communication), -4;
    it_is_a(event), -7;
    it_is_a(location), -19;
    it_is_a(act), -25).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(infinitive), 50;
    it_before(that_clause), 42).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 50;
    it_judges(that_clause), 3).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("that"), 44;
    it_then("to"), 39;
    it_then("what"), 36;
    it_then("when"), 35;
    it_then("for"), 18;
    it_then("like"), 11;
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
    against_number(they,inanimate), -37;
    against_number(it,inanimate), -66;
    against_number(they,human), -68).

% Its gender was guessed, and is not the pronoun's.
learned_weight(
    against_gender(it,common), -3;
    against_gender(person,name), -62;
    against_gender(person,common), -105).

% What kind of clause it is.
learned_weight(
    clause_kind(non_finite), 17;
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
    clause_with(object,"put"), 11;
    clause_with(subject,"get"), 11;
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
    clause_with(subject,"do"), -21;
    clause_with(object,"read"), -25).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "0.78394 1.252 5.5086 -0.98212 -0.36762 -1.0064 0.31718 2.8974 2.224 -0.26578 -0.029862 -0.69").
lm_weights(to_head, 2, "2.6946 1.8531 -21.251 0.41894 1.3701 2.5014 -2.7011 -0.19466 0.57381 2.7333 1.8293 -4.1002").
lm_weights(to_head, 3, "-2.0487 -2.6187 0.91216 0.6091 -0.31864 -0.62792 -0.27023 -2.6312 -2.0108 -2.0204 0.84585 -3.5132").
lm_weights(to_head, 4, "-3.031 -0.15602 2.4458 -2.255 -0.1282 2.2794 -3.6594 0.18044 -0.65253 2.2118 2.8243 -0.77856").
lm_weights(to_head, 5, "0.81767 -2.0729 1.3312 -1.579 0.39422 -1.4579 4.7254 0.30172 -3.8237 1.8159 1.0248 3.0493").
lm_weights(to_head, 6, "-1.8154 3.2435 -1.3952 3.1372 4.8274 -0.10747 1.1956 0.19873 -3.2317 1.0261 -6.0613 2.4932").
lm_weights(to_head, 7, "-0.57237 -0.74575 3.4039 0.25361 -1.0194 -1.137 1.1284 0.12905 1.4956 9.2385 3.3911 -0.96009").
lm_weights(to_head, 8, "2.0615 -0.58568 -1.3448 -0.34027 1.2799 0.88629 -0.55722 -2.9307 -7.3459 7.3168 -0.24441 5.3266").
lm_weights(from_head, 1, "1.0555 -1.1558 -0.092427 3.7118 -2.0477 2.8756 -0.38128 -0.38866 -1.469 -1.483 -1.2666 6.9637").
lm_weights(from_head, 2, "0.92841 -0.90464 -3.4211 -0.28557 1.9951 1.5988 4.4909 -1.7522 -2.1285 1.9368 -1.8798 0.19127").
lm_weights(from_head, 3, "-0.11763 -4.3153 -0.75959 -0.14373 9.7517 -0.19785 -0.66644 0.020993 0.9053 -0.23316 3.3683 0.85479").
lm_weights(from_head, 4, "0.81953 1.4738 1.7971 -3.9292 -0.34734 1.626 -1.4103 0.98864 2.7117 1.4118 0.19627 -2.2928").
lm_weights(from_head, 5, "1.153 2.068 -1.278 2.5352 0.81954 1.8555 3.6086 0.63506 3.426 -1.924 -0.0063737 -4.4441").
lm_weights(from_head, 6, "2.875 -0.52993 -2.4119 -0.38824 -1.6647 1.2009 -2.0516 0.73073 1.9715 -1.0092 -3.3346 -1.7146").
lm_weights(from_head, 7, "2.1174 2.4961 -0.33761 -0.59496 -1.7048 -1.3563 2.6058 1.0121 8.7417 2.4634 0.67806 -0.79897").
lm_weights(from_head, 8, "4.8339 5.4533 -3.3235 1.005 9.13 1.3635 4.5001 1.8418 -0.60536 2.8091 1.5193 0.53219").
lm_weights(to_phrase, 1, "0.37287 1.6852 3.0329 0.0080168 -1.3551 -1.226 -0.59122 2.9425 -0.87013 2.1309 1.0057 0.45385").
lm_weights(to_phrase, 2, "2.1601 0.65149 -14.349 -0.98734 3.5985 0.15642 -1.3021 -0.35068 2.9548 1.8875 1.3754 -0.44931").
lm_weights(to_phrase, 3, "-1.4532 0.86827 -3.5143 -0.49657 -0.44421 -0.575 -1.246 -1.243 -2.3801 -0.072622 0.54191 -3.3971").
lm_weights(to_phrase, 4, "-0.29901 -1.8952 0.60233 -2.0491 -0.65934 0.65779 -2.9647 0.29633 2.4965 0.57728 1.9626 2.6743").
lm_weights(to_phrase, 5, "1.4763 1.0948 0.86034 -2.5975 -0.81766 0.14159 0.77525 -0.29333 -2.7859 3.8567 0.72218 2.5531").
lm_weights(to_phrase, 6, "-1.4711 2.5172 -2.9354 3.0475 5.415 0.71787 4.6551 0.011307 -3.6582 1.2352 -4.3339 4.3943").
lm_weights(to_phrase, 7, "0.6436 0.79784 2.4011 -1.5534 -2.7419 -1.1851 -0.36873 1.5456 1.6155 8.4545 2.5547 0.15101").
lm_weights(to_phrase, 8, "3.4257 -0.30413 -0.58137 0.65015 1.77 1.6873 3.9829 -1.4177 3.8726 7.8987 -0.48922 3.4569").
lm_weights(pair_base, 1, "567.96").
lm_weights(to_start, 1, "0.46899 0.87273 -0.56522 0.36751 -0.43635 -0.24007 0.48671 0.19833 -0.28918 -8.492 -0.60761 -2.1982e-12").
lm_weights(to_start, 2, "0.10439 0.13976 8.5157e-13 0.017631 -0.55891 0.40507 1.2256 0.88563 0.71585 0.28291 -0.022657 1.4249").
lm_weights(to_start, 3, "-0.37723 0.73804 -3.6261 -0.74137 0.47222 0.83915 1.155 -0.30088 0.3286 -1.0157 1.5232 -3.1491").
lm_weights(to_start, 4, "2.0389 -0.83412 1.2588 -0.45285 1.1559 -0.0026173 0.4669 0.40279 -0.21865 0.10082 0.037934 0.26497").
lm_weights(to_start, 5, "-0.143 1.1427 -0.010558 0.020583 -0.48317 0.80829 1.2441 -0.14427 -1.9272 0.74421 0.89149 0.64239").
lm_weights(to_start, 6, "-0.12427 0.31122 0.30187 -0.66479 1.3071 -0.37854 1.2999 0.1155 -1.9645 -0.52629 -0.39276 -0.48364").
lm_weights(to_start, 7, "0.047909 0.34446 -0.42434 0.22063 0.24522 -0.3018 0.49649 -1.1816 0.7034 0.17559 0.69819 -0.60831").
lm_weights(to_start, 8, "-0.42753 -0.64332 -0.25197 -1.6551 0.15876 -0.37622 -1.0533 0.36336 0.21742 1.0658 -1.0219 -1.1675").
lm_weights(to_earlier, 1, "12.594 -2.7681 0.85613 1.3684 0.9768 -1.9031 0.8493 0.89835 0.46482 0.90635 1.05 -5.9818").
lm_weights(to_earlier, 2, "-1.3152 -0.13934 -11.437 -0.56877 0.70288 0.77474 -1.7863 -4.4599 -1.7845 -0.31892 -2.7791 1.4713").
lm_weights(to_earlier, 3, "-0.32857 -0.24516 -1.6942 -0.85717 -0.46349 -2.7661 -0.86435 0.45047 -0.80513 0.71482 0.29896 -1.2572").
lm_weights(to_earlier, 4, "-0.38999 0.55986 1.6274 -0.71355 -0.53791 -0.35813 -0.54001 -0.69807 -0.98223 -1.9359 0.56916 -0.60674").
lm_weights(to_earlier, 5, "0.1907 -0.13084 1.2319 0.28889 0.74619 0.73531 0.59804 -3.2499 -4.034 -0.61132 0.11518 -1.8728").
lm_weights(to_earlier, 6, "-0.34594 -1.044 0.23083 -0.65708 -4.5544 0.46878 -0.30205 0.22834 -0.12108 0.28665 0.21057 0.67558").
lm_weights(to_earlier, 7, "0.077579 0.14108 0.65568 0.025114 0.93197 -0.9619 -0.036834 3.2724 -1.5073 -0.65329 -0.41792 1.9208").
lm_weights(to_earlier, 8, "0.040236 -2.1566 1.7804 1.5299 0.17531 1.385 -0.30222 -0.15508 0.19281 -2.2019 -1.7204 -0.25945").
lm_weights(to_itself, 1, "-1.4503 0.79124 -0.086961 -0.64208 0.49971 -0.91355 -1.24 -0.14524 -0.18149 0.097071 -1.607 -0.048604").
lm_weights(to_itself, 2, "-3.0636 -0.54976 0.42201 -0.95024 0.21285 -1.2947 0.68709 -0.51676 0.34142 0.8196 -1.8265 -0.37416").
lm_weights(to_itself, 3, "0.56171 0.42798 -0.85831 -0.78978 0.037885 -1.1826 2.5197 0.62824 0.25632 0.071294 -0.46494 -1.2332").
lm_weights(to_itself, 4, "-0.77448 0.35958 -0.74253 -0.67968 0.73468 -0.1429 -0.1908 0.37744 0.12592 -0.17219 -0.015282 0.54922").
lm_weights(to_itself, 5, "-1.4764 -0.69071 -0.089198 -0.12894 0.64185 -0.84739 -0.89005 0.26158 1.3333 1.2882 0.52043 -0.21962").
lm_weights(to_itself, 6, "-0.30963 -0.15472 -2.0334 -0.18075 0.26517 -2.2303 -0.47384 -1.3469 -0.6509 -0.081157 0.20129 -1.069").
lm_weights(to_itself, 7, "0.32749 -1.0347 1.5775 -0.53785 -0.57332 -0.91678 -2.3959 -1.6991 0.010226 0.5414 -1.0791 -0.71194").
lm_weights(to_itself, 8, "0.45056 -0.4304 -0.36261 -0.27638 0.15896 -0.93159 -0.22347 0.95593 -0.16224 0.087156 -0.35486 -0.54395").
lm_weights(to_later, 1, "-0.18058 0.85219 0.055671 -0.17675 0.11193 1.0097 1.0092 0.21289 0.55206 -0.86349 -0.1413 4.2106").
lm_weights(to_later, 2, "-0.73138 0.78363 -193.65 -0.27449 -0.21811 -0.12582 0.27137 -0.057029 0.63795 0.12757 -0.70288 0.24903").
lm_weights(to_later, 3, "-0.30099 0.85423 -0.00066556 1.2794 -0.13856 0.069761 0.24796 0.23745 0.39772 -0.37775 0.0042362 0.72496").
lm_weights(to_later, 4, "0.25573 -0.17237 -0.3793 0.9252 0.37954 0.57534 1.1483 1.1635 0.56212 0.7027 0.28527 0.43841").
lm_weights(to_later, 5, "-0.42881 0.46058 -0.36376 0.0040503 1.0645 -0.42199 -0.020505 0.082764 0.74162 0.37706 -0.1724 0.20604").
lm_weights(to_later, 6, "0.36489 -0.35104 -0.25528 0.1412 1.4045 -0.56883 0.19698 -0.062189 -0.13866 0.5314 0.49535 0.075914").
lm_weights(to_later, 7, "-0.051964 0.10086 -0.034291 0.31729 -2.5435 -0.36354 -0.83266 0.23589 0.48357 1.0676 -0.53608 -0.11487").
lm_weights(to_later, 8, "0.072497 0.99003 -0.18766 0.50121 0.24985 -0.58363 -0.35853 -0.68189 -0.046512 0.4626 0.38085 -0.31613").
lm_weights(state, 1, "4.4951 0.66766 -0.63474 1.2286 0.5106 0.069326 1.724 -2.2852 2.1209 -3.0625 1.2847 -1.7261").
lm_weights(state, 2, "-1.0717 -0.69053 2.6292 0.56504 -1.9459 0.30297 2.6005 -0.79145 1.134 -1.9399 1.1166 -1.9841").
lm_weights(state, 3, "-0.42188 -2.8856 -6.805 1.6536 4.1549 2.2319 2.7112 -1.9714 3.3617 -5.3855 -0.19321 -2.9426").
lm_weights(state, 4, "0.20174 0.068899 -0.98528 3.8423 3.3979 -0.57095 -1.1967 -1.0064 -6.8198 -1.2988 1.2949 0.44701").
lm_weights(state, 5, "0.9521 0.21482 0.79658 -5.4438 -3.2617 1.6293 1.6638 1.2502 4.7529 0.50145 -1.8024 -0.51026").
lm_weights(state, 6, "-1.8505 -0.51413 -2.301 -0.50871 2.8487 0.47709 1.1267 0.64167 1.1974 -2.1849 -0.35012 -1.9122").
lm_weights(state, 7, "0.55581 2.285 -5.0052 1.1178 3.0588 0.183 6.1294 -3.4126 0.96015 -2.67 0.95819 -0.41004").
lm_weights(state, 8, "6.0485 -2.8409 3.7531 -0.34304 -0.18044 1.7737 0.058428 -1.7595 -4.6121 -1.1862 -1.6 1.1443").
lm_weights(state, 9, "0.17199 0.093805 1.721 1.7047 -0.57994 -4.4424 -2.7448 -0.35576 -4.7746 0.45959 -0.45239 2.7057").
lm_weights(state, 10, "1.4079 -0.14034 1.774 1.198 -0.23158 -2.9898 0.16689 -2.5961 1.7518 0.10076 2.1031 -2.7734").
lm_weights(state, 11, "3.0696 -6.2563 0.26918 -1.8612 -2.2983 0.63528 -0.76111 0.53151 -2.7336 -0.8325 -3.7743 1.0666").
lm_weights(state, 12, "1.314 3.956 -0.16096 4.2735 -2.7861 -1.9175 -3.121 -0.49479 -1.4489 3.7306 -2.8406 7.738").
lm_weights(state, 13, "-0.16404 -2.2526 0.5729 -0.38611 1.1788 -3.7725 0.82297 0.44986 -0.12967 -4.3966 -2.7249 -1.1389").
lm_weights(state, 14, "1.6454 -0.67637 -1.0332 -0.45989 -5.4859 -0.61665 2.0578 0.52489 -0.050673 3.327 -5.0262 0.49341").
lm_weights(state, 15, "-2.6705 -3.6918 -0.65993 1.701 3.0213 -1.62 -3.7796 2.2328 -0.2586 -1.1425 1.2066 -2.2779").
lm_weights(state, 16, "-1.4994 1.3055 -3.1149 -1.0109 3.2378 -0.50672 4.4518 1.0457 -2.2116 -1.7498 -1.1874 3.5777").
lm_weights(state, 17, "4.2136 -0.67552 -1.5867 1.2859 3.6789 -2.5987 0.45493 3.2099 3.3788 -2.9236 1.2778 -3.2625").
lm_weights(state, 18, "4.1805 -2.976 0.42272 3.3712 -0.53079 1.4015 1.8057 0.60074 1.384 1.4312 0.50444 -1.5646").
lm_weights(state, 19, "0.46277 0.45543 -1.1496 -0.22068 2.8387 -4.8279 -3.4439 -0.44777 1.1708 2.1713 -4.1644 -1.483").
lm_weights(state, 20, "-3.1131 -0.061548 -7.9927 0.38348 -0.082848 -1.048 2.1933 0.14449 -3.4009 -1.4054 -3.1632 7.0987").
lm_weights(state, 21, "0.6175 -1.2246 4.1721 -0.26531 -5.057 -1.4355 0.35787 0.50493 -1.6694 3.9369 -2.123 0.66889").
lm_weights(state, 22, "-3.227 -0.0020925 -0.79349 -2.1914 -2.0025 0.79654 -2.0416 1.3051 4.5557 4.1578 -1.4336 1.9803").
lm_weights(state, 23, "1.4045 0.011047 4.0528 0.5952 -1.0098 -0.71223 1.7519 3.8955 -3.3834 -0.53046 -2.2736 -2.5818").
lm_weights(state, 24, "-0.43856 -5.3617 -0.33805 -1.2497 2.4336 -1.0819 0.36055 -0.68446 -0.91958 -0.73024 -0.34528 -2.0891").
lm_weights(state, 25, "1.444 6.3356 1.0543 0.53054 1.4573 0.8253 -2.9937 2.4024 -3.4062 1.4712 -4.5268 1.6817").
lm_weights(state, 26, "-1.1195 -1.1658 0.39216 -2.075 3.8391 -2.4289 -0.8348 -1.5568 0.88832 2.6382 0.89498 1.227").
lm_weights(state, 27, "-1.7289 1.8228 3.6495 3.0571 -0.57067 2.6749 0.79841 -3.4726 3.3466 1.685 -5.0436 -4.3038").
lm_weights(state, 28, "-0.13943 4.649 -2.2085 0.71169 1.2034 -1.0741 0.068055 0.61435 -2.3951 2.0977 -2.9683 1.5324").
lm_weights(state, 29, "-1.9276 1.9887 -1.1677 0.83654 -3.9595 -5.4214 6.5536 2.765 -1.6673 1.1961 -3.1541 -4.3799").
lm_weights(state, 30, "-0.023005 -1.8975 -4.2921 0.53481 -4.5069 -0.3503 -0.59489 1.4372 -1.1621 -6.0101 3.3442 -2.0961").
lm_weights(state, 31, "1.4132 -0.068604 -3.2082 3.3466 2.0359 -0.72768 0.78923 -0.16478 0.61588 1.7255 -0.19006 5.1856").
lm_weights(state, 32, "-1.5678 -1.3341 -3.9239 -0.27596 2.0942 1.4673 -1.4253 -1.502 3.4087 -0.025411 3.5486 -4.7604").
lm_weights(state, 33, "1.6217 1.6988 0.65037 -0.20511 -0.053001 -1.7176 4.3262 3.194 5.5615 -0.57924 -4.2737 6.6996").
lm_weights(state, 34, "1.5203 0.36456 -0.33291 2.9067 -4.977 -1.0995 -0.43865 1.6273 -4.8292 1.679 1.2352 0.54431").
lm_weights(state, 35, "-0.79648 -1.3494 1.2508 1.527 -3.6319 -3.7324 3.3605 -1.3528 -0.81325 -0.49775 -0.62427 -2.56").
lm_weights(state, 36, "2.3358 0.083418 -1.4054 2.0398 1.6772 2.8869 1.803 1.0316 -0.67225 -5.5788 3.1182 5.1069").
lm_weights(state, 37, "-3.2429 2.302 -8.2883 -2.4602 -0.72222 -7.118 0.80717 -1.8543 -0.34128 1.674 2.7558 3.5197").
lm_weights(state, 38, "2.2568 -5.9304 5.5722 1.5944 4.9214 1.0958 -3.5754 0.4054 1.1781 -0.001144 4.3318 5.973").
lm_weights(state, 39, "-7.9506 1.5075 7.1038 -2.7075 3.4363 2.9078 -3.3757 2.198 -1.2778 -1.623 -2.65 0.69216").
lm_weights(state, 40, "0.73497 -2.7037 -3.1375 -3.8493 3.017 1.2597 0.12039 -3.1197 -1.5611 -1.9646 -2.4598 0.47944").
lm_weights(state, 41, "-0.98065 3.958 -2.9108 5.2277 1.7066 0.1266 -2.1331 1.2499 1.562 2.9695 2.9725 1.5263").
lm_weights(state, 42, "0.29992 -0.30213 2.07 1.2484 0.0047469 -2.5043 -0.86323 -2.5713 3.9588 -1.7183 -2.8732 -1.9667").
lm_weights(state, 43, "1.8835 -2.0677 1.8292 5.1819 -5.0039 -1.389 -1.8118 -2.1872 0.97981 -4.5849 6.4207 4.3463").
lm_weights(state, 44, "-0.49433 -3.1754 0.92548 -0.87624 -3.1873 0.28507 1.7026 1.863 -0.43568 3.3086 1.8755 -0.8792").
lm_weights(state, 45, "2.5869 1.3079 0.066233 -0.60146 -1.4145 3.9075 -1.8083 0.51904 -2.4593 0.78036 -0.0052547 1.0931").
lm_weights(state, 46, "0.22342 5.3739 -0.49348 -2.4898 5.6554 0.74116 0.69647 -2.5408 -0.10331 4.5237 -0.1756 0.18545").
lm_weights(state, 47, "1.2015 0.040105 -1.2292 -0.64705 0.81936 1.1515 -6.8952 -0.43157 2.0661 1.8782 -0.76631 3.7471").
lm_weights(state, 48, "2.9367 0.2185 2.6931 1.9045 -3.2523 3.3288 -1.9111 0.34115 -4.6737 2.4006 4.2136 -4.0791").
lm_weights(state, 49, "3.3191 -2.2931 -1.2392 -0.76426 -2.7033 3.7428 3.2267 1.0456 4.0411 1.282 2.8391 -2.3397").
lm_weights(state, 50, "0.12471 -1.4328 3.4466 1.1232 0.69098 -3.6559 -1.2937 -3.8831 3.6481 -3.7747 -0.30136 -2.1894").
lm_weights(state, 51, "-0.39235 -2.7909 -2.8653 -0.74276 1.6268 -1.0787 -3.887 0.97613 5.0257 1.357 -2.0918 1.807").
lm_weights(state, 52, "-3.1145 3.9034 -0.57169 -1.1806 -4.5519 -0.9103 -1.2101 2.1966 -1.8941 3.5125 -2.2438 -1.7827").
lm_weights(state, 53, "0.39565 2.0441 -2.1133 -4.332 2.6661 -2.6438 -2.2954 -1.6101 -5.3086 4.5326 -2.9059 4.5657").
lm_weights(state, 54, "-1.7701 1.842 -3.2456 5.8966 -1.1012 2.5203 -5.9052 -4.3478 0.41714 -1.0919 -4.5376 -0.85889").
lm_weights(state, 55, "4.7674 0.87446 1.9543 -1.3256 -0.32631 -1.4253 0.18443 0.61747 -0.36066 -3.3073 -0.29923 -1.4203").
lm_weights(state, 56, "2.5529 -2.3645 1.3865 0.77448 -0.81342 -3.911 -0.49481 3.4055 0.62801 -3.2395 -1.2391 -2.473").
lm_weights(state, 57, "3.9154 -1.6539 -2.6118 1.5439 -0.34333 -4.3463 -0.2123 -1.1681 0.15548 -4.0187 0.87603 -0.84684").
lm_weights(state, 58, "-2.9359 -5.5306 -1.8649 0.80703 -1.5113 -1.5651 0.37643 -2.0211 0.060636 0.5178 -2.4009 0.88473").
lm_weights(state, 59, "1.8276 1.0566 -0.78972 -4.356 -3.8283 0.25044 0.79478 -1.38 3.3224 -1.0375 2.7965 0.58953").
lm_weights(state, 60, "-4.3091 -0.12005 -1.2003 -1.0431 -0.87759 2.6536 -0.13076 -0.89747 -2.3462 0.95763 1.9454 -2.4672").
lm_weights(state, 61, "0.054824 3.3317 -1.4859 4.884 -2.8457 1.0097 -0.072565 5.3097 -1.9639 0.68051 2.6955 0.34226").
lm_weights(state, 62, "0.82945 -1.1994 6.4191 0.23322 3.4868 2.1438 -1.0337 3.4388 0.95039 1.2965 -0.70887 2.5487").
lm_weights(state, 63, "-7.3186 -2.078 3.9914 1.6389 -0.51503 0.088992 -1.2369 -2.1426 -1.6055 1.1648 2.663 1.4414").
lm_weights(state, 64, "-2.7237 1.5529 4.5564 0.77835 2.375 0.72187 -1.936 -0.81398 0.76558 1.3226 -3.8298 -2.5107").
lm_weights(pronoun_base, 1, "-74.579").
