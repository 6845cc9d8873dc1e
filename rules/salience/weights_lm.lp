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
    sentences_back(1), -2;
    sentences_back(2), -61).

% How many mentions away it is.
learned_weight(mentions_away, -11).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(object,possessor), 44;
    role(possessor,appositive), 31;
    role(subject,conjunct), 29;
    role(subject,adverbial), 26;
    role(subject,subject), 26;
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
    role(possessor,predicate), -2;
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
    role(object,conjunct), -73).

% It is inside another noun phrase.
learned_weight(
    embedded(appositive), 17;
    embedded(complement), 7;
    embedded(modifier), 6;
    embedded(possessor), 6;
    embedded(of_phrase), -30;
    embedded(relative), -33;
    embedded(conjunct), -55).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 17;
    early(3), 6;
    early(1), -3).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 177;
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
    phrase_type(it,other), -9;
    phrase_type(person,other), -9;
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
    determined(they,definite), 6;
    determined(it,quantifier), 5;
    determined(they,indefinite), 1;
    determined(it,possessive), -1;
    determined(they,quantifier), -4;
    determined(person,quantifier), -15;
    determined(person,possessive), -19;
    determined(person,demonstrative), -26;
    determined(person,indefinite), -38;
    determined(they,possessive), -40;
    determined(they,demonstrative), -41;
    determined(person,definite), -107).

% It is a word such as "which" or "what".
learned_weight(wh_word, -55).

% A clause describes it.
learned_weight(described, 6).

% How long it is.
learned_weight(length, 2).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 54;
    placed(possessor,in_its_clause), 51;
    placed(possessor,around), 47;
    placed(possessor,aside), 44;
    placed(subject,aside), 27;
    placed(object,in_its_clause), 23;
    placed(object,above), 21;
    placed(reflexive,in_its_clause), 20;
    placed(subject,above), 10;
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
    subject_placed(aside), 28;
    subject_placed(above), 21;
    subject_placed(around), -9;
    subject_placed(after), -54).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(possessor), -18;
    one_verb(subject), -24;
    one_verb(reflexive), -30;
    one_verb(object), -61).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 44).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 33).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 1;
    awaited_subject(it), -21).

% It and the pronoun are the objects of two conjoined verbs.
learned_weight(conjoined_objects, -8).

% Two clauses have the same verb.
learned_weight(same_verb, 26).

% Their clauses have the same tense.
learned_weight(same_tense, 14).

% The same word comes before both.
learned_weight(same_word_before, 13).

% Both possess the same noun.
learned_weight(same_possession, 33).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 65).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,attribute), 35;
    sort(it,relation), 33;
    sort(they,time), 24;
    sort(it,possession), 21;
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
    sort(it,event), -3;
    sort(person,event), -3;
    sort(person,possession), -3;
    sort(person,relation), -3;
    sort(they,event), -3;
    sort(it,act), -4;
    sort(it,attribute), -4;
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
    it_for("bowl"), 15;
    it_for("called"), 15;
    it_for("came"), 15;
    it_for("channel"), 15;
    it_for("cycle"), 15;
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
    it_for("day"), 5;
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
    it_for("years"), 2;
    it_for("%"), 1;
    it_for("body"), 1;
    it_for("community"), 1;
    it_for("friend"), 1;
    it_for("party"), 1;
    it_for("range"), 1;
    it_for("service"), 1;
    it_for("times"), 1;
    it_for("top"), 1;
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
    it_for("camera"), -4;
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
    it_for("things"), -10;
    it_for("using"), -10;
    it_for("business"), -11;
    it_for("right"), -11;
    it_for("society"), -11;
    it_for("space"), -11;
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
    it_for("which"), -23;
    it_for("a"), -24;
    it_for("image"), -24;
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
    name_of(person,person), 25;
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
    repeated(person), -5).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(subject), -2;
    copular(predicate), -27).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -49).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -15;
    dangling(it), -38).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), 16;
    quoting(pronoun), 12;
    quoting(both), -13).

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
    unlinked(person,conjunct), 96;
    unlinked(they,subject), 51;
    unlinked(it,other), 45;
    unlinked(person,other), 33;
    unlinked(it,object), 20;
    unlinked(they,oblique), 16;
    unlinked(it,predicate), 15;
    unlinked(it,oblique), 12;
    unlinked(they,indirect_object), 11;
    unlinked(they,possessor), 10;
    unlinked(it,indirect_object), 7;
    unlinked(person,appositive), 7;
    unlinked(it,possessor), 5;
    unlinked(reflexive), 3;
    unlinked(they,object), 2;
    unlinked(person,indirect_object), -5;
    unlinked(they,other), -8;
    unlinked(they,conjunct), -20;
    unlinked(person,oblique), -32;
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
    it_with_verb(object,"do"), -1;
    it_with_verb(subject,"look"), -1;
    it_with_verb(subject,"start"), -6;
    it_with_verb(object,"give"), -10;
    it_with_verb(object,"look"), -10;
    it_with_verb(subject,"say"), -12;
    it_with_verb(subject,"call"), -15;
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
learned_weight(it_ambient, 47).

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
    it_before(infinitive), 52;
    it_before(that_clause), 43).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 51;
    it_judges(that_clause), 5).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("to"), 48;
    it_then("that"), 41;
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
    clause_with(subject,"seem"), 15;
    clause_with(subject,"get"), 11;
    clause_with(object,"put"), 8;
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
lm_weights(to_head, 1, "0.7031 0.49804 4.0982 -0.55374 -0.49201 -1.0536 0.3322 3.3001 2.028 0.38957 -0.087885 1.091").
lm_weights(to_head, 2, "2.4991 1.7343 -14.615 1.1786 1.2837 1.1196 -2.7407 0.48571 -0.086598 2.8474 1.8879 -3.6911").
lm_weights(to_head, 3, "-2.1224 -2.1805 0.82879 1.2687 0.032141 -0.15675 -0.88537 -2.4794 -2.0942 -2.0876 0.098889 -2.7722").
lm_weights(to_head, 4, "-3.1193 -1.1549 3.1786 -2.6558 0.41725 0.84761 -4.9444 -0.97333 0.79632 1.2281 2.909 -0.55189").
lm_weights(to_head, 5, "1.0428 -1.6131 0.76422 -1.1915 0.59068 -0.99236 4.9255 -0.042283 -3.9231 1.4806 1.1658 3.4224").
lm_weights(to_head, 6, "-1.0046 4.0762 -0.98479 3.066 4.2493 0.2445 2.5128 0.66222 -1.5101 1.0575 -5.3267 2.0896").
lm_weights(to_head, 7, "-0.67193 -0.44359 2.721 -0.61556 -1.0257 -1.4248 0.57904 -0.65865 2.2262 8.9272 2.5784 -1.0706").
lm_weights(to_head, 8, "2.6807 -0.55855 -1.7109 -0.40366 1.2693 1.966 -0.65048 -3.4769 -7.9747 7.1803 -0.81543 5.13").
lm_weights(from_head, 1, "1.1381 -1.1842 -0.013674 4.2245 -2.202 3.3407 -0.31518 -1.5113 -1.8925 -1.2495 -3.3813 2.6583").
lm_weights(from_head, 2, "0.52805 -0.62069 -8.6842 0.010209 2.3385 2.2027 3.6261 -2.0733 -2.1466 1.4328 -2.1079 -0.50826").
lm_weights(from_head, 3, "1.0368 -3.5435 -0.4934 -0.086463 8.6465 0.27955 -0.70422 0.1909 1.6494 -0.87091 3.4184 -0.39876").
lm_weights(from_head, 4, "1.3283 2.1884 1.7288 -5.1533 0.2911 1.8846 -2.7974 1.2201 2.6912 1.37 -0.1334 -2.0539").
lm_weights(from_head, 5, "1.7406 2.3991 -0.13383 2.7182 0.98019 3.0978 3.4152 0.61031 3.3512 -1.4908 -0.14599 -4.7927").
lm_weights(from_head, 6, "3.0275 -0.20361 -2.0228 -1.2467 -0.96888 0.14232 -2.0406 0.93632 2.3397 -1.4987 -4.0574 -0.61051").
lm_weights(from_head, 7, "2.4593 2.8042 -0.88371 -0.5624 -1.741 -1.5646 2.263 1.5909 9.2996 2.4473 1.5561 -1.3592").
lm_weights(from_head, 8, "4.6017 5.7999 -3.6272 0.91346 8.8301 2.6829 3.5425 0.92245 -1.8561 2.6703 1.7658 0.87921").
lm_weights(to_phrase, 1, "0.26909 1.0796 2.4066 0.013 -1.1394 -1.2878 -0.75585 3.1785 -0.40046 1.766 1.1255 2.221").
lm_weights(to_phrase, 2, "1.8669 0.2143 -10.497 -1.0026 3.8499 -0.88637 -1.8827 0.1412 2.0879 1.7085 1.0086 -0.57568").
lm_weights(to_phrase, 3, "-1.6615 1.1431 -3.2885 -0.22943 -0.20881 -0.30604 -1.5528 -1.1462 -2.7661 0.1475 0.044011 -2.6836").
lm_weights(to_phrase, 4, "-0.39093 -2.6109 0.80213 -2.4164 -0.53332 -0.47025 -3.2753 -0.57378 3.0776 -0.38568 1.9094 2.28").
lm_weights(to_phrase, 5, "1.6199 0.8357 0.12435 -2.3324 -0.66955 -0.47645 1.4448 -0.35659 -2.6309 3.4947 0.74526 3.0893").
lm_weights(to_phrase, 6, "-1.1928 2.9171 -2.5381 3.018 4.902 -0.11358 5.1089 0.50308 -2.3974 1.4276 -4.4428 5.063").
lm_weights(to_phrase, 7, "0.79729 1.6549 2.2871 -0.77027 -2.4921 -1.1686 -0.39643 1.4675 2.5009 8.4573 2.2748 0.12422").
lm_weights(to_phrase, 8, "4.1847 -0.14253 -1.0616 0.71178 1.7555 2.38 4.5518 -1.9481 5.4894 7.9911 -0.99655 3.5225").
lm_weights(pair_base, 1, "598.88").
lm_weights(to_start, 1, "0.54246 1.1998 -0.63978 0.48348 -0.53271 -0.47399 0.52552 0.089879 -0.28647 -17.471 -0.65655 -8.2601e-13").
lm_weights(to_start, 2, "-0.089917 0.53419 -1.2514e-12 0.062191 -0.56074 -0.29867 1.2562 0.64684 0.44263 0.43695 -0.068862 1.2853").
lm_weights(to_start, 3, "-0.13624 -0.50491 -4.6346 -0.83063 -0.18644 0.63148 1.0545 -0.24312 -0.11356 -1.7337 1.3287 -3.2166").
lm_weights(to_start, 4, "1.1286 -0.67092 0.89983 -1.0413 1.0919 -0.12435 0.48386 0.48817 -0.29527 0.36223 -0.48847 -0.28036").
lm_weights(to_start, 5, "-0.38743 1.3553 -0.19612 -0.48961 -0.55592 1.3523 0.52576 -0.028781 -3.2741 0.39328 0.72659 0.42738").
lm_weights(to_start, 6, "-0.061165 0.20099 0.30762 -1.2417 1.1556 -0.82098 0.9952 0.0719 -1.7117 -0.35172 -0.36376 -0.24819").
lm_weights(to_start, 7, "0.46666 0.82374 0.14552 0.092618 0.075813 -0.33837 0.33888 0.2096 0.86584 0.45058 0.85432 -0.15245").
lm_weights(to_start, 8, "-0.093461 -1.0137 -0.27134 -1.5558 0.096673 -0.66809 -1.0534 0.30102 -0.0556 1.0093 -1.4352 -1.3771").
lm_weights(to_earlier, 1, "13.215 -2.6692 0.7214 1.1409 0.86468 -1.1204 0.99638 0.8465 0.46596 0.97881 0.8518 -5.5337").
lm_weights(to_earlier, 2, "-1.5783 0.042719 -9.6183 -0.46627 0.9292 1.2419 -1.8557 -4.4605 -1.5273 -0.32618 -2.9452 0.61533").
lm_weights(to_earlier, 3, "-0.22293 1.047 -1.3668 -0.32929 0.91271 -2.1172 -0.83426 0.27251 -0.79731 0.80629 0.44233 -0.92683").
lm_weights(to_earlier, 4, "-0.091281 1.1694 1.6213 0.095694 -0.49899 -0.018819 -0.99376 -0.97293 -0.6849 -1.6158 0.30415 -0.35015").
lm_weights(to_earlier, 5, "-1.1623 -0.35952 0.77817 -0.28205 0.47038 0.20069 0.78268 -2.6479 -4.3049 -1.3328 0.36351 -2.6832").
lm_weights(to_earlier, 6, "-0.79198 -0.37574 0.38977 -0.83801 -4.1061 0.61069 0.12145 -1.0853 -0.45826 0.085544 0.17985 1.0615").
lm_weights(to_earlier, 7, "-0.83143 0.067873 0.33077 0.053532 0.72495 -0.83059 0.44593 3.6271 -2.344 -1.7066 -0.73043 1.1753").
lm_weights(to_earlier, 8, "-0.32262 -2.1936 1.9826 0.61904 0.1859 1.2276 -0.59854 -0.20632 0.038135 -1.8023 -1.8919 -0.80513").
lm_weights(to_itself, 1, "-1.3924 0.99803 -0.20749 -0.76176 0.31749 -0.96879 -0.97496 -0.14837 -0.22126 0.20935 -1.4155 -0.081012").
lm_weights(to_itself, 2, "-4.2137 -0.53945 -0.59038 -0.82443 0.23749 -1.3539 0.76478 -0.34342 0.27613 0.66441 -2.2903 -0.31462").
lm_weights(to_itself, 3, "0.94362 0.12618 -0.31599 -0.72432 0.067706 -0.69678 3.3891 0.11203 0.16361 0.55217 -0.49299 -0.78535").
lm_weights(to_itself, 4, "-0.70422 0.3513 -1.0236 -0.48965 1.0779 0.037379 -0.052798 0.59833 0.41226 -0.018907 -0.061421 0.52872").
lm_weights(to_itself, 5, "-1.8532 -0.89713 -0.36826 -0.29437 -0.14043 -0.90266 -0.99715 0.13642 1.7768 1.5322 0.1333 0.20673").
lm_weights(to_itself, 6, "-0.45897 -0.33128 -2.0019 -0.29622 0.1947 -1.779 -0.32163 -1.7721 -1.1143 0.49989 -0.25636 -1.2396").
lm_weights(to_itself, 7, "0.59179 -0.6841 1.2663 -0.74546 -0.668 -1.2485 -2.4914 -2.6519 -0.0062622 0.97507 -0.89925 -0.63741").
lm_weights(to_itself, 8, "1.1386 0.6452 0.14795 0.062355 0.26985 0.1067 -0.3004 1.2778 -0.023509 -0.01682 0.52668 -0.28167").
lm_weights(to_later, 1, "-0.42034 0.37027 -0.068286 -0.34611 -0.00085887 0.84002 -0.92426 0.10037 0.26798 -1.2424 -0.23937 7.4232").
lm_weights(to_later, 2, "-0.69803 0.93643 -38.371 -0.34655 -0.27308 -0.16798 -0.034452 -0.40279 0.38238 0.08689 -1.0372 0.25607").
lm_weights(to_later, 3, "-0.395 0.48806 0.31171 1.0799 -0.18252 0.094049 0.11853 -0.27723 0.23386 -0.37155 -0.23554 0.67689").
lm_weights(to_later, 4, "0.45003 -0.67649 -0.43402 0.79955 0.27161 0.20211 0.43143 0.65294 0.49491 -0.28577 0.20923 0.47445").
lm_weights(to_later, 5, "0.018802 0.33317 -0.35614 0.44652 0.84322 -0.42334 0.13697 0.079592 0.67806 0.29261 0.1207 0.093764").
lm_weights(to_later, 6, "0.27754 -0.64295 -0.30782 0.25229 1.2071 -0.30132 0.06718 0.076888 0.22506 0.52568 0.39487 -0.21159").
lm_weights(to_later, 7, "0.22224 0.17405 0.078334 0.39336 -2.5753 -0.56526 -1.1666 -0.32377 0.53178 1.2537 -0.38818 0.23723").
lm_weights(to_later, 8, "0.10293 0.67099 -0.060808 0.43197 0.45455 -0.94099 -0.089533 -0.74036 -0.0027386 0.1869 0.83516 -0.057188").
lm_weights(state, 1, "3.734 0.63368 1.0273 1.0817 0.80894 -0.33817 -1.4016 -2.6984 1.2755 -3.4319 1.4847 -1.5302").
lm_weights(state, 2, "-0.74279 -1.3714 2.798 0.89341 -1.2798 -0.035075 2.0785 -1.0953 1.71 -1.0759 0.56535 -1.3635").
lm_weights(state, 3, "-1.1809 -3.9907 -6.1899 1.4951 4.0579 1.9231 2.5422 -2.0742 0.89308 -7.1269 -0.36029 -2.7737").
lm_weights(state, 4, "-0.53706 0.78367 -0.88627 5.8202 3.4519 -0.62607 -2.4338 0.4299 -6.0203 -2.1617 1.0437 0.81475").
lm_weights(state, 5, "-0.83521 -0.23315 1.2912 -5.1062 -5.0136 1.9499 1.6212 1.2121 5.6509 0.17519 -3.3234 -1.7506").
lm_weights(state, 6, "-1.3414 -0.40165 -1.2159 0.29494 3.806 1.674 3.8992 1.2419 -0.66027 -3.2498 0.13593 -1.5229").
lm_weights(state, 7, "-0.068254 1.3806 -4.1618 1.3083 2.4855 0.14112 6.3861 -3.6785 -0.1763 -2.9289 1.3313 -0.0046729").
lm_weights(state, 8, "6.1197 -3.3063 3.9222 -0.58966 -0.55104 0.1273 0.51192 -1.9753 -5.8944 -0.89464 -1.3426 1.3375").
lm_weights(state, 9, "0.44372 0.032386 1.6093 2.5761 -0.64624 -4.5824 -2.3057 0.012693 -5.0119 0.73003 -0.86232 2.8256").
lm_weights(state, 10, "0.23216 -1.2849 2.7664 0.50828 -0.035146 -1.7488 -0.48694 -2.0795 0.95925 0.60345 0.96949 -2.3251").
lm_weights(state, 11, "3.0567 -5.9791 0.84031 -2.0411 -2.4127 0.87425 0.14228 0.81561 -1.7549 0.3019 -5.2374 0.93739").
lm_weights(state, 12, "0.66776 3.8909 -0.047193 3.9029 -2.8441 -2.8845 -2.6273 -1.1679 -0.94412 4.9653 -2.2295 5.2172").
lm_weights(state, 13, "-0.35242 -1.3732 -0.25116 0.62289 1.2276 -3.9609 1.4206 0.71648 -0.098998 -5.4072 -2.0281 -1.0377").
lm_weights(state, 14, "1.9158 -0.53974 -0.78021 -0.33408 -6.0716 -0.87094 2.518 0.9995 -0.060018 3.0068 -4.7006 0.1583").
lm_weights(state, 15, "-3.1042 -3.7289 -1.1676 1.7949 2.5594 -2.948 -2.7041 1.8035 -0.47871 0.37494 -0.52889 -3.2218").
lm_weights(state, 16, "-1.1527 1.4197 -4.079 -1.2544 3.5049 -0.94685 4.0858 0.25832 -2.2569 -2.6175 -1.769 1.9124").
lm_weights(state, 17, "4.9954 -0.45455 -2.5492 1.0301 2.1508 -2.9917 -0.11532 1.0837 2.2027 -2.4884 1.3956 -1.9137").
lm_weights(state, 18, "4.1038 -2.0139 0.79002 3.7979 -0.027976 1.2893 3.0655 0.70999 1.8898 0.91681 0.29723 -0.77239").
lm_weights(state, 19, "0.67532 0.39986 -1.3913 -0.19804 2.6618 -2.5204 -2.3475 -0.77257 0.94881 1.7501 -4.8026 -1.4921").
lm_weights(state, 20, "-3.3009 -0.3826 -7.4444 0.35787 0.099805 -0.86058 2.3509 -0.29467 -4.9891 -1.4777 -3.1325 8.527").
lm_weights(state, 21, "0.51884 -1.0324 3.1666 0.16014 -4.68 -1.6687 1.1369 0.40094 -1.082 4.4836 -1.3836 -0.088315").
lm_weights(state, 22, "-0.61453 0.56039 -0.63028 -0.76308 -2.0872 2.6007 -1.6736 1.3314 2.0123 3.3218 -2.3988 2.1467").
lm_weights(state, 23, "1.8611 1.365 4.3513 -0.60366 -1.3511 -0.76154 1.3458 4.1502 -3.0764 -0.5627 -3.2514 -2.9687").
lm_weights(state, 24, "-1.9175 -5.1849 -0.29952 0.53617 2.6596 -0.41695 -0.84539 -1.1478 -1.3553 -0.59474 -0.87192 -1.3735").
lm_weights(state, 25, "2.2483 5.7204 2.867 -0.059952 1.0789 1.0629 -0.54914 1.975 -2.6226 0.74473 -6.6593 1.9667").
lm_weights(state, 26, "-1.0996 -1.9483 0.33035 -1.4664 5.1542 -1.5695 -1.3002 -3.6441 1.6264 2.9389 1.5506 2.4584").
lm_weights(state, 27, "-2.1504 2.0155 2.7215 2.3586 -0.98717 3.0294 0.52856 -3.4869 2.1182 1.0113 -4.0909 -2.2422").
lm_weights(state, 28, "-0.13596 5.6259 -2.5121 0.65008 1.2746 -0.73305 0.048665 0.25859 -3.4719 2.4874 -2.3947 1.2304").
lm_weights(state, 29, "-2.3469 2.3915 -1.1633 0.37206 -3.2868 -4.4874 6.6833 1.8177 -1.0563 0.64357 -1.3933 -3.082").
lm_weights(state, 30, "0.84843 -1.1336 -5.0514 1.1543 -6.637 -1.1934 -1.6911 0.3967 -1.9309 -5.8064 2.9276 -1.873").
lm_weights(state, 31, "1.1116 -0.032581 -2.9911 3.5781 1.7493 -1.1094 0.23245 -0.24034 -0.25909 1.5634 -0.658 5.0981").
lm_weights(state, 32, "-1.2022 -1.5862 -4.0754 -0.1724 1.3442 1.5861 -1.6352 -1.2956 3.0229 0.22027 2.8047 -5.6347").
lm_weights(state, 33, "1.0006 1.605 0.80744 -0.4229 -0.9294 -4.2587 5.0221 3.2404 3.888 0.17847 -6.244 5.6901").
lm_weights(state, 34, "1.3506 0.61053 -0.67143 1.7758 -5.6345 0.2354 -1.2884 1.833 -4.7213 1.3797 0.43999 1.3114").
lm_weights(state, 35, "-0.99888 -1.1801 0.70404 0.2286 -2.6642 -4.0677 3.7344 -1.0251 -1.0505 0.0078877 -0.34803 -2.4281").
lm_weights(state, 36, "1.6633 1.0226 -2.546 1.1153 1.5442 1.2598 2.8604 0.88674 -0.25127 -7.0078 2.4666 5.4989").
lm_weights(state, 37, "-2.4759 1.8084 -8.3167 -2.7065 -0.42136 -6.8374 0.1274 -0.68944 -0.27854 1.2501 2.6647 3.4555").
lm_weights(state, 38, "0.8285 -6.5989 5.0942 2.6497 3.6819 1.3901 -3.3143 0.616 1.0364 -0.11736 5.3755 6.7367").
lm_weights(state, 39, "-7.6261 0.24445 6.3883 -2.4117 3.1187 4.1396 -4.0082 1.4973 -2.5394 -0.58884 -1.3998 1.9664").
lm_weights(state, 40, "1.0213 -2.1287 -2.4824 -4.0327 3.569 0.62361 0.20719 -3.1881 -0.20104 -1.9294 -1.2594 -1.2781").
lm_weights(state, 41, "-1.0911 4.4668 -2.2056 5.1468 1.8911 1.0174 -2.1745 1.3385 1.8433 1.99 2.6808 1.0269").
lm_weights(state, 42, "0.31586 -1.091 0.59325 -0.41647 0.018452 -2.1528 -0.48531 -2.6417 5.1579 -0.21959 -1.4233 -2.5707").
lm_weights(state, 43, "0.46453 -1.4125 1.0872 5.224 -5.1593 0.42331 -1.4346 -2.3112 2.408 -3.7209 4.84 3.5894").
lm_weights(state, 44, "-1.1016 -3.0941 1.1448 -0.57189 -3.4273 0.3318 0.4548 1.8551 -1.0956 4.1174 1.9898 -0.77464").
lm_weights(state, 45, "1.0867 2.1717 -0.020317 -0.14917 -1.1328 5.5497 -1.4206 1.9115 -3.4644 -1.1439 -0.22273 2.3898").
lm_weights(state, 46, "0.2667 5.5029 -1.6544 -1.6282 6.4549 1.1483 0.88672 -3.5644 0.17635 4.4588 0.094027 0.16926").
lm_weights(state, 47, "1.4393 0.43943 -0.12974 -0.79584 1.6224 1.8756 -5.6863 -0.036146 5.0957 1.8287 0.066969 2.714").
lm_weights(state, 48, "2.6458 -0.50645 4.0831 2.1019 -2.372 3.2491 -1.6961 1.0126 -3.5645 2.6311 4.6523 -4.4693").
lm_weights(state, 49, "4.6061 -2.2454 -1.3076 -0.16425 -3.3093 5.371 2.2915 0.86551 2.5703 1.9508 2.0917 -1.937").
lm_weights(state, 50, "-0.082788 -1.7712 2.3623 0.93104 0.72463 -2.4993 -0.23028 -2.8241 3.1224 -4.6614 -1.2298 -2.3998").
lm_weights(state, 51, "0.49959 -2.8326 -4.4418 -0.4642 0.76436 -0.29317 -2.6028 0.36003 5.1404 0.1888 -1.614 2.2081").
lm_weights(state, 52, "-1.9409 2.8498 0.11309 -1.9888 -3.4733 -0.14728 -1.3804 1.7109 -1.3992 0.8615 -0.52444 0.040682").
lm_weights(state, 53, "0.37345 3.4888 -2.8886 -4.3397 0.25911 -2.7802 -2.4335 -0.84745 -4.1209 4.9604 -3.3506 4.6639").
lm_weights(state, 54, "-0.85082 1.5679 -2.1243 6.3322 -1.7642 3.3736 -4.9552 -4.9061 0.57113 0.20786 -2.7206 -0.77564").
lm_weights(state, 55, "6.4071 1.304 1.8563 -0.48527 -0.13564 -1.8015 0.87581 1.0484 -0.043145 -1.7281 0.13257 -1.1319").
lm_weights(state, 56, "3.4045 -1.7825 1.63 0.41783 -1.7096 -2.928 0.078832 1.7187 1.0356 -2.3415 0.13393 -2.5283").
lm_weights(state, 57, "2.7448 -1.469 -2.1857 1.6021 -0.70854 -5.049 0.445 -0.81071 -1.4116 -4.5551 1.3413 -1.119").
lm_weights(state, 58, "-2.3941 -5.6332 -1.466 1.4452 -1.2385 -1.8446 0.74002 -1.7972 0.28524 1.009 -1.5993 0.36438").
lm_weights(state, 59, "1.0054 0.92634 -0.18313 -3.9 -3.3384 -0.98246 1.2779 -0.4321 3.408 0.002866 3.3692 0.43681").
lm_weights(state, 60, "-2.8269 0.67359 -1.1644 -1.4345 0.25214 4.073 -1.7541 -0.59261 -1.747 0.96127 1.7144 -2.5549").
lm_weights(state, 61, "0.14236 3.914 -2.3207 6.5336 -3.2555 2.454 -0.47235 5.2575 -1.9992 1.4264 2.4732 0.35059").
lm_weights(state, 62, "0.22909 -1.0636 4.6989 0.27791 3.0947 1.562 -1.7489 3.7885 1.0584 1.8781 -1.7439 -0.54566").
lm_weights(state, 63, "-6.4761 -2.8014 3.2898 1.5045 -0.20825 -0.044459 -0.51482 -1.6982 -2.4371 -0.035659 1.5083 1.8265").
lm_weights(state, 64, "-2.2671 2.0773 4.2145 0.26031 0.7616 -0.25836 -2.2712 0.64344 -0.090226 1.3239 -4.3956 -2.3368").
lm_weights(pronoun_base, 1, "-139.14").
