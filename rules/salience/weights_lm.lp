% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 6,813 pronouns in 2,177 documents, with a penalty of 4. The corpora are GUM's train split, annotated by
% the people whom its licence file credits (CC BY 4.0), and GAP's development set (Webster et al. 2018, Apache
% 2.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).

% How many utterances back it is. People stay in mind longer than things do.
learned_weight(
    utterances_back(they), -11;
    utterances_back(it), -15).

% How many sentences back it is, up to three. A conjoined clause is nearer than a sentence.
learned_weight(
    sentences_back(0), 13;
    sentences_back(1), -4;
    sentences_back(2), -50).

% How many mentions away it is.
learned_weight(mentions_away, -11).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(object,possessor), 33;
    role(possessor,appositive), 28;
    role(reflexive,subject), 26;
    role(subject,conjunct), 26;
    role(subject,subject), 26;
    role(possessor,possessor), 22;
    role(subject,adverbial), 22;
    role(possessor,indirect_object), 21;
    role(object,vocative), 20;
    role(possessor,subject), 20;
    role(subject,other), 15;
    role(object,appositive), 13;
    role(subject,object), 10;
    role(possessor,object), 6;
    role(object,indirect_object), 4;
    role(object,object), 4;
    role(object,subject), 4;
    role(reflexive,object), -1;
    role(possessor,oblique), -2;
    role(possessor,conjunct), -4;
    role(subject,vocative), -4;
    role(possessor,vocative), -5;
    role(object,adverbial), -7;
    role(possessor,adverbial), -8;
    role(reflexive,conjunct), -8;
    role(subject,predicate), -10;
    role(reflexive,oblique), -15;
    role(object,predicate), -21;
    role(subject,oblique), -21;
    role(subject,appositive), -23;
    role(object,other), -24;
    role(subject,indirect_object), -24;
    role(object,oblique), -30;
    role(possessor,other), -31;
    role(subject,possessor), -45;
    role(object,conjunct), -65).

% It is inside another noun phrase.
learned_weight(
    embedded(appositive), 15;
    embedded(possessor), 10;
    embedded(modifier), 3;
    embedded(complement), -9;
    embedded(relative), -27;
    embedded(of_phrase), -34;
    embedded(conjunct), -51).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 16;
    early(3), 1;
    early(1), -1).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 185;
    phrase_type(they,pronoun), 113;
    phrase_type(person,name), 87;
    phrase_type(they,quantifier), 39;
    phrase_type(it,coordination), 33;
    phrase_type(it,pronoun), 29;
    phrase_type(it,demonstrative), 23;
    phrase_type(they,demonstrative), 7;
    phrase_type(it,name), 3;
    phrase_type(they,other), -4;
    phrase_type(person,other), -8;
    phrase_type(person,coordination), -9;
    phrase_type(it,clause), -13;
    phrase_type(it,quantifier), -13;
    phrase_type(they,numeral), -16;
    phrase_type(they,coordination), -18;
    phrase_type(it,numeral), -24;
    phrase_type(person,quantifier), -28;
    phrase_type(they,name), -37).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 46;
    determined(it,indefinite), 21;
    determined(they,indefinite), 20;
    determined(they,quantifier), 17;
    determined(it,definite), 14;
    determined(it,quantifier), 6;
    determined(it,possessive), -4;
    determined(they,definite), -5;
    determined(person,quantifier), -22;
    determined(person,demonstrative), -24;
    determined(person,possessive), -36;
    determined(they,demonstrative), -42;
    determined(they,possessive), -53;
    determined(person,indefinite), -58;
    determined(person,definite), -123).

% It is a word such as "which" or "what".
learned_weight(wh_word, -55).

% A clause describes it.
learned_weight(described, 7).

% How long it is.
learned_weight(length, 3).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 63;
    placed(possessor,in_its_clause), 54;
    placed(possessor,around), 43;
    placed(possessor,aside), 39;
    placed(object,in_its_clause), 22;
    placed(subject,aside), 20;
    placed(subject,above), 18;
    placed(object,above), 14;
    placed(reflexive,in_its_clause), 14;
    placed(subject,after), 11;
    placed(object,aside), 3;
    placed(subject,in_its_clause), 1;
    placed(reflexive,above), -6;
    placed(subject,around), -12;
    placed(reflexive,around), -13;
    placed(possessor,after), -16;
    placed(object,around), -44;
    placed(object,after), -81).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 88;
    subject_placed(aside), 26;
    subject_placed(above), 16;
    subject_placed(around), -18;
    subject_placed(after), -57).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(subject), -14;
    one_verb(possessor), -20;
    one_verb(object), -33;
    one_verb(reflexive), -33).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 43).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 29).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 12;
    awaited_subject(it), -15).

% Two clauses have the same verb.
learned_weight(same_verb, 27).

% Their clauses have the same tense.
learned_weight(same_tense, 15).

% The same word comes before both.
learned_weight(same_word_before, 3).

% Both possess the same noun.
learned_weight(same_possession, 34).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 69).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,object), 39;
    sort(it,relation), 32;
    sort(they,plant), 23;
    sort(person,animal), 22;
    sort(they,time), 22;
    sort(it,possession), 19;
    sort(they,location), 19;
    sort(they,attribute), 17;
    sort(it,group), 14;
    sort(it,motive), 14;
    sort(it,state), 14;
    sort(it,animal), 12;
    sort(it,process), 12;
    sort(person,motive), 11;
    sort(person,unknown), 10;
    sort(person,object), 8;
    sort(they,quantity), 8;
    sort(it,event), 6;
    sort(person,substance), 5;
    sort(it,shape), 4;
    sort(they,person), 3;
    sort(it,act), 2;
    sort(it,feeling), 2;
    sort(it,food), 2;
    sort(it,attribute), 1;
    sort(person,event), 1;
    sort(person,plant), -1;
    sort(person,process), -1;
    sort(person,quantity), -1;
    sort(they,feeling), -1;
    sort(they,group), -1;
    sort(they,motive), -2;
    sort(person,food), -3;
    sort(person,location), -3;
    sort(person,possession), -3;
    sort(it,communication), -4;
    sort(they,body), -4;
    sort(it,substance), -5;
    sort(person,body), -5;
    sort(they,event), -5;
    sort(person,group), -6;
    sort(person,relation), -6;
    sort(it,location), -7;
    sort(person,time), -7;
    sort(they,communication), -7;
    sort(person,feeling), -8;
    sort(person,state), -8;
    sort(it,quantity), -9;
    sort(it,unknown), -9;
    sort(they,relation), -9;
    sort(they,possession), -12;
    sort(they,substance), -12;
    sort(it,plant), -13;
    sort(person,person), -15;
    sort(it,cognition), -16;
    sort(they,phenomenon), -17;
    sort(they,unknown), -17;
    sort(they,state), -18;
    sort(it,artifact), -19;
    sort(person,communication), -21;
    sort(it,body), -22;
    sort(it,phenomenon), -22;
    sort(it,time), -24;
    sort(they,animal), -30;
    sort(they,artifact), -30;
    sort(person,cognition), -32;
    sort(person,artifact), -33;
    sort(person,act), -34;
    sort(it,person), -40;
    sort(person,attribute), -40;
    sort(they,act), -44;
    sort(they,cognition), -56;
    sort(it,object), -58).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("research"), 40;
    it_for("system"), 37;
    it_for("taking"), 34;
    it_for("'re"), 33;
    it_for("or"), 33;
    it_for("science"), 33;
    it_for("test"), 33;
    it_for("bottom"), 31;
    it_for("movie"), 30;
    it_for("word"), 30;
    it_for("time"), 28;
    it_for("location"), 27;
    it_for("talking"), 25;
    it_for("theory"), 25;
    it_for("made"), 24;
    it_for("that"), 24;
    it_for("trouble"), 24;
    it_for("capital"), 23;
    it_for("reaction"), 23;
    it_for("something"), 23;
    it_for("term"), 22;
    it_for("today"), 22;
    it_for("data"), 21;
    it_for("say"), 21;
    it_for("experience"), 20;
    it_for("takes"), 20;
    it_for("relationship"), 19;
    it_for("drink"), 18;
    it_for("knowledge"), 18;
    it_for("live"), 18;
    it_for("number"), 18;
    it_for("one"), 18;
    it_for("play"), 18;
    it_for("been"), 17;
    it_for("came"), 17;
    it_for("fun"), 17;
    it_for("collection"), 16;
    it_for("cycle"), 16;
    it_for("lack"), 16;
    it_for("list"), 16;
    it_for("process"), 16;
    it_for("same"), 16;
    it_for("sea"), 15;
    it_for("smell"), 15;
    it_for("novel"), 14;
    it_for("called"), 13;
    it_for("channel"), 13;
    it_for("room"), 13;
    it_for("situation"), 13;
    it_for("talk"), 13;
    it_for("bowl"), 12;
    it_for("product"), 12;
    it_for("way"), 12;
    it_for("weather"), 12;
    it_for("find"), 11;
    it_for("floor"), 11;
    it_for("method"), 11;
    it_for("technology"), 11;
    it_for("whole"), 11;
    it_for("access"), 10;
    it_for("fact"), 10;
    it_for("felt"), 10;
    it_for("little"), 10;
    it_for("move"), 10;
    it_for("place"), 10;
    it_for("reason"), 10;
    it_for("season"), 10;
    it_for("video"), 9;
    it_for("best"), 8;
    it_for("book"), 8;
    it_for("half"), 8;
    it_for("media"), 8;
    it_for("percent"), 8;
    it_for("region"), 8;
    it_for("speed"), 8;
    it_for("article"), 7;
    it_for("class"), 7;
    it_for("house"), 7;
    it_for("page"), 7;
    it_for("work"), 7;
    it_for("be"), 6;
    it_for("having"), 6;
    it_for("peace"), 6;
    it_for("quality"), 6;
    it_for("site"), 6;
    it_for("bit"), 5;
    it_for("city"), 5;
    it_for("future"), 5;
    it_for("going"), 5;
    it_for("line"), 5;
    it_for("long"), 5;
    it_for("cause"), 4;
    it_for("coffee"), 4;
    it_for("day"), 4;
    it_for("feel"), 4;
    it_for("hair"), 4;
    it_for("letter"), 4;
    it_for("other"), 4;
    it_for("past"), 4;
    it_for("question"), 4;
    it_for("shirt"), 4;
    it_for("support"), 4;
    it_for("version"), 4;
    it_for("do"), 3;
    it_for("fire"), 3;
    it_for("goal"), 3;
    it_for("role"), 3;
    it_for("says"), 3;
    it_for("spirit"), 3;
    it_for("tell"), 3;
    it_for("times"), 3;
    it_for("attention"), 2;
    it_for("box"), 2;
    it_for("concept"), 2;
    it_for("minutes"), 2;
    it_for("piece"), 2;
    it_for("range"), 2;
    it_for("years"), 2;
    it_for("$"), 1;
    it_for("%"), 1;
    it_for("community"), 1;
    it_for("door"), 1;
    it_for("friend"), 1;
    it_for("more"), 1;
    it_for("party"), 1;
    it_for("service"), 1;
    it_for("show"), 1;
    it_for("top"), 1;
    it_for("account"), -1;
    it_for("asked"), -1;
    it_for("author"), -1;
    it_for("bed"), -1;
    it_for("beginning"), -1;
    it_for("believe"), -1;
    it_for("body"), -1;
    it_for("call"), -1;
    it_for("care"), -1;
    it_for("chance"), -1;
    it_for("choice"), -1;
    it_for("claim"), -1;
    it_for("company"), -1;
    it_for("context"), -1;
    it_for("contrast"), -1;
    it_for("contribution"), -1;
    it_for("course"), -1;
    it_for("death"), -1;
    it_for("development"), -1;
    it_for("difference"), -1;
    it_for("diversity"), -1;
    it_for("dollars"), -1;
    it_for("each"), -1;
    it_for("failure"), -1;
    it_for("field"), -1;
    it_for("gon"), -1;
    it_for("heart"), -1;
    it_for("help"), -1;
    it_for("hope"), -1;
    it_for("interview"), -1;
    it_for("keep"), -1;
    it_for("law"), -1;
    it_for("living"), -1;
    it_for("love"), -1;
    it_for("makes"), -1;
    it_for("man"), -1;
    it_for("minute"), -1;
    it_for("mom"), -1;
    it_for("money"), -1;
    it_for("night"), -1;
    it_for("opening"), -1;
    it_for("opportunity"), -1;
    it_for("order"), -1;
    it_for("pick"), -1;
    it_for("population"), -1;
    it_for("power"), -1;
    it_for("present"), -1;
    it_for("problems"), -1;
    it_for("processing"), -1;
    it_for("questions"), -1;
    it_for("regard"), -1;
    it_for("response"), -1;
    it_for("section"), -1;
    it_for("security"), -1;
    it_for("source"), -1;
    it_for("stay"), -1;
    it_for("stick"), -1;
    it_for("temperature"), -1;
    it_for("thoughts"), -1;
    it_for("town"), -1;
    it_for("type"), -1;
    it_for("used"), -1;
    it_for("wake"), -1;
    it_for("wall"), -1;
    it_for("war"), -1;
    it_for("while"), -1;
    it_for("window"), -1;
    it_for("writing"), -1;
    it_for("yesterday"), -1;
    it_for("add"), -2;
    it_for("arm"), -2;
    it_for("break"), -2;
    it_for("cost"), -2;
    it_for("days"), -2;
    it_for("deal"), -2;
    it_for("decision"), -2;
    it_for("earth"), -2;
    it_for("economy"), -2;
    it_for("effort"), -2;
    it_for("environment"), -2;
    it_for("exam"), -2;
    it_for("feet"), -2;
    it_for("focus"), -2;
    it_for("front"), -2;
    it_for("government"), -2;
    it_for("groups"), -2;
    it_for("heard"), -2;
    it_for("hour"), -2;
    it_for("looks"), -2;
    it_for("meaning"), -2;
    it_for("model"), -2;
    it_for("moment"), -2;
    it_for("mouth"), -2;
    it_for("nature"), -2;
    it_for("note"), -2;
    it_for("person"), -2;
    it_for("put"), -2;
    it_for("respect"), -2;
    it_for("rules"), -2;
    it_for("seems"), -2;
    it_for("sense"), -2;
    it_for("size"), -2;
    it_for("sort"), -2;
    it_for("stuff"), -2;
    it_for("terms"), -2;
    it_for("thinking"), -2;
    it_for("tips"), -2;
    it_for("tomorrow"), -2;
    it_for("try"), -2;
    it_for("turn"), -2;
    it_for("view"), -2;
    it_for("views"), -2;
    it_for("want"), -2;
    it_for("ways"), -2;
    it_for("weeks"), -2;
    it_for("weight"), -2;
    it_for("will"), -2;
    it_for("write"), -2;
    it_for("2006"), -3;
    it_for("analysis"), -3;
    it_for("area"), -3;
    it_for("beauty"), -3;
    it_for("books"), -3;
    it_for("conflict"), -3;
    it_for("control"), -3;
    it_for("ended"), -3;
    it_for("energy"), -3;
    it_for("family"), -3;
    it_for("fields"), -3;
    it_for("first"), -3;
    it_for("get"), -3;
    it_for("getting"), -3;
    it_for("impact"), -3;
    it_for("language"), -3;
    it_for("making"), -3;
    it_for("matter"), -3;
    it_for("most"), -3;
    it_for("music"), -3;
    it_for("requires"), -3;
    it_for("supposed"), -3;
    it_for("table"), -3;
    it_for("team"), -3;
    it_for("think"), -3;
    it_for("threat"), -3;
    it_for("understand"), -3;
    it_for("wait"), -3;
    it_for("world"), -3;
    it_for("action"), -4;
    it_for("anything"), -4;
    it_for("are"), -4;
    it_for("back"), -4;
    it_for("color"), -4;
    it_for("dinner"), -4;
    it_for("example"), -4;
    it_for("experiment"), -4;
    it_for("games"), -4;
    it_for("give"), -4;
    it_for("go"), -4;
    it_for("goes"), -4;
    it_for("hand"), -4;
    it_for("hands"), -4;
    it_for("ideas"), -4;
    it_for("island"), -4;
    it_for("mass"), -4;
    it_for("months"), -4;
    it_for("need"), -4;
    it_for("nose"), -4;
    it_for("part"), -4;
    it_for("performance"), -4;
    it_for("products"), -4;
    it_for("rest"), -4;
    it_for("rise"), -4;
    it_for("started"), -4;
    it_for("took"), -4;
    it_for("water"), -4;
    it_for("winter"), -4;
    it_for("year"), -4;
    it_for("car"), -5;
    it_for("done"), -5;
    it_for("glass"), -5;
    it_for("here"), -5;
    it_for("home"), -5;
    it_for("importance"), -5;
    it_for("joke"), -5;
    it_for("light"), -5;
    it_for("like"), -5;
    it_for("morning"), -5;
    it_for("nothing"), -5;
    it_for("oil"), -5;
    it_for("read"), -5;
    it_for("road"), -5;
    it_for("summer"), -5;
    it_for("systems"), -5;
    it_for("take"), -5;
    it_for("thought"), -5;
    it_for("value"), -5;
    it_for("voice"), -5;
    it_for("website"), -5;
    it_for("were"), -5;
    it_for("am"), -6;
    it_for("comes"), -6;
    it_for("content"), -6;
    it_for("enemy"), -6;
    it_for("factor"), -6;
    it_for("group"), -6;
    it_for("look"), -6;
    it_for("movement"), -6;
    it_for("much"), -6;
    it_for("presence"), -6;
    it_for("rate"), -6;
    it_for("some"), -6;
    it_for("space"), -6;
    it_for("start"), -6;
    it_for("trying"), -6;
    it_for("who"), -6;
    it_for("working"), -6;
    it_for("amount"), -7;
    it_for("approach"), -7;
    it_for("building"), -7;
    it_for("camera"), -7;
    it_for("confusion"), -7;
    it_for("country"), -7;
    it_for("degree"), -7;
    it_for("did"), -7;
    it_for("end"), -7;
    it_for("make"), -7;
    it_for("mind"), -7;
    it_for("office"), -7;
    it_for("project"), -7;
    it_for("putting"), -7;
    it_for("age"), -8;
    it_for("all"), -8;
    it_for("art"), -8;
    it_for("base"), -8;
    it_for("case"), -8;
    it_for("industry"), -8;
    it_for("memory"), -8;
    it_for("point"), -8;
    it_for("practice"), -8;
    it_for("shoes"), -8;
    it_for("side"), -8;
    it_for("what"), -8;
    it_for("words"), -8;
    it_for("business"), -9;
    it_for("let"), -9;
    it_for("paper"), -9;
    it_for("said"), -9;
    it_for("school"), -9;
    it_for("set"), -9;
    it_for("step"), -9;
    it_for("climate"), -10;
    it_for("come"), -10;
    it_for("game"), -10;
    it_for("kind"), -10;
    it_for("life"), -10;
    it_for("picture"), -10;
    it_for("right"), -10;
    it_for("there"), -10;
    it_for("'m"), -11;
    it_for("air"), -11;
    it_for("cities"), -11;
    it_for("definition"), -11;
    it_for("has"), -11;
    it_for("lot"), -11;
    it_for("mean"), -11;
    it_for("society"), -11;
    it_for("structure"), -11;
    it_for("use"), -11;
    it_for("using"), -11;
    it_for("found"), -12;
    it_for("message"), -12;
    it_for("scene"), -12;
    it_for("state"), -12;
    it_for("thing"), -12;
    it_for("understanding"), -12;
    it_for("week"), -12;
    it_for("1"), -13;
    it_for("spot"), -13;
    it_for("study"), -13;
    it_for("’s"), -13;
    it_for("face"), -14;
    it_for("become"), -15;
    it_for("interest"), -15;
    it_for("know"), -15;
    it_for("event"), -16;
    it_for("had"), -16;
    it_for("got"), -17;
    it_for("idea"), -17;
    it_for("information"), -17;
    it_for("material"), -17;
    it_for("story"), -17;
    it_for("dog"), -18;
    it_for("happened"), -18;
    it_for("have"), -18;
    it_for("head"), -18;
    it_for("which"), -18;
    it_for("conversation"), -19;
    it_for("hit"), -19;
    it_for("issue"), -19;
    it_for("land"), -19;
    it_for("means"), -19;
    it_for("see"), -19;
    it_for("name"), -20;
    it_for("property"), -20;
    it_for("things"), -20;
    it_for("food"), -21;
    it_for("a"), -22;
    it_for("creation"), -23;
    it_for("culture"), -23;
    it_for("organization"), -23;
    it_for("the"), -23;
    it_for("image"), -24;
    it_for("'s"), -25;
    it_for("problem"), -26;
    it_for("doing"), -27;
    it_for("history"), -28;
    it_for("was"), -29;
    it_for("everything"), -31;
    it_for("is"), -47).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 46;
    name_of(they,unknown), 40;
    name_of(person,person), 35;
    name_of(person,group), 32;
    name_of(person,location), 32;
    name_of(person,time), 27;
    name_of(it,artifact), 22;
    name_of(they,artifact), 18;
    name_of(it,time), 10;
    name_of(they,group), -1;
    name_of(person,artifact), -12;
    name_of(it,location), -22;
    name_of(person,unknown), -25;
    name_of(they,person), -40;
    name_of(it,unknown), -42;
    name_of(they,location), -52).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 9;
    open_gender(person), -12;
    open_gender(thing), -87).

% It is a person's name that does not tell their gender, such as a surname.
learned_weight(bare_name(they), -3).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 31;
    either_number(they), -22;
    either_number(person), -48).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -14;
    singular_they(name), -36;
    singular_they(common), -93).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(they), 5;
    repeated(it), -1;
    repeated(person), -2).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(subject), -4;
    copular(predicate), -36).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -19).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -9;
    dangling(it), -38).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), 27;
    quoting(both), 3;
    quoting(pronoun), -10).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -3).

% Someone else said it.
learned_weight(other_speaker, -38).

% It is what a question was about.
learned_weight(
    in_question(it), 38;
    in_question(person), -10;
    in_question(they), -23).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -3).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,conjunct), 102;
    unlinked(they,subject), 54;
    unlinked(it,other), 47;
    unlinked(person,other), 36;
    unlinked(it,object), 24;
    unlinked(it,predicate), 16;
    unlinked(they,oblique), 11;
    unlinked(it,oblique), 10;
    unlinked(person,appositive), 10;
    unlinked(reflexive), 7;
    unlinked(they,object), 6;
    unlinked(it,indirect_object), 5;
    unlinked(it,possessor), 3;
    unlinked(they,indirect_object), 2;
    unlinked(it,subject), -4;
    unlinked(they,other), -6;
    unlinked(person,indirect_object), -7;
    unlinked(they,possessor), -7;
    unlinked(they,conjunct), -23;
    unlinked(person,oblique), -29;
    unlinked(person,possessor), -43;
    unlinked(person,object), -53;
    unlinked(person,subject), -54).

% The verb that "it" goes with.
learned_weight(
    it_with_verb(subject,"come"), 49;
    it_with_verb(object,"make"), 48;
    it_with_verb(subject,"be"), 41;
    it_with_verb(subject,"seem"), 31;
    it_with_verb(subject,"feel"), 30;
    it_with_verb(subject,"become"), 26;
    it_with_verb(object,"get"), 24;
    it_with_verb(object,"pick"), 17;
    it_with_verb(object,"say"), 16;
    it_with_verb(object,"have"), 12;
    it_with_verb(object,"like"), 11;
    it_with_verb(subject,"get"), 6;
    it_with_verb(object,"put"), 2;
    it_with_verb(object,"love"), 1;
    it_with_verb(object,"use"), 1;
    it_with_verb(subject,"do"), 1;
    it_with_verb(subject,"gon"), 1;
    it_with_verb(object,"read"), -3;
    it_with_verb(subject,"look"), -4;
    it_with_verb(object,"do"), -5;
    it_with_verb(subject,"go"), -5;
    it_with_verb(subject,"make"), -5;
    it_with_verb(subject,"start"), -5;
    it_with_verb(object,"give"), -9;
    it_with_verb(object,"look"), -10;
    it_with_verb(subject,"say"), -10;
    it_with_verb(subject,"call"), -14;
    it_with_verb(subject,"take"), -14;
    it_with_verb(subject,"keep"), -17;
    it_with_verb(subject,"mean"), -20;
    it_with_verb(subject,"have"), -25;
    it_with_verb(object,"be"), -29).

% Its verb is passive.
learned_weight(it_with_participle, -41).

% The word before it.
learned_weight(
    it_after("but"), 52;
    it_after("of"), 46;
    it_after("got"), 35;
    it_after("on"), 31;
    it_after("."), 28;
    it_after("into"), 28;
    it_after("when"), 27;
    it_after("and"), 22;
    it_after("think"), 20;
    it_after("make"), 17;
    it_after("though"), 15;
    it_after("say"), 14;
    it_after("that"), 14;
    it_after("what"), 14;
    it_after("take"), 12;
    it_after("as"), 9;
    it_after("how"), 9;
    it_after("said"), 9;
    it_after("had"), 4;
    it_after("did"), 3;
    it_after("making"), 3;
    it_after("—"), 2;
    it_after(":"), -2;
    it_after("about"), -3;
    it_after("in"), -4;
    it_after("with"), -4;
    it_after("do"), -6;
    it_after("is"), -6;
    it_after("than"), -6;
    it_after(","), -7;
    it_after("so"), -7;
    it_after("?"), -8;
    it_after("put"), -8;
    it_after("for"), -9;
    it_after("know"), -11;
    it_after("to"), -11;
    it_after("call"), -12;
    it_after("\""), -15;
    it_after("get"), -15;
    it_after("give"), -16;
    it_after("makes"), -16;
    it_after("at"), -19;
    it_after("if"), -20;
    it_after("where"), -20;
    it_after("like"), -33;
    it_after("because"), -37;
    it_after("'s"), -38;
    it_after("now"), -40).

% The adjective that is said of it.
learned_weight(
    it_is("impossible"), 19;
    it_is("amazing"), 13;
    it_is("difficult"), 12;
    it_is("nice"), 3;
    it_is("hard"), -2;
    it_is("okay"), -3;
    it_is("good"), -21).

% It is said to be a time of day, or a state of the weather.
learned_weight(it_ambient, 46).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(cognition), 28;
    it_is_a(group), 22;
    it_is_a(person), 17;
    it_is_a(state), 15;
    it_is_a(artifact), 13;
    it_is_a(time), 12;
    it_is_a(unknown), 10;
    it_is_a(attribute), 5;
    it_is_a(communication), -6;
    it_is_a(event), -8;
    it_is_a(location), -20;
    it_is_a(act), -25).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(infinitive), 49;
    it_before(that_clause), 40).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 49;
    it_judges(that_clause), 3).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("that"), 44;
    it_then("to"), 37;
    it_then("what"), 36;
    it_then("when"), 36;
    it_then("for"), 19;
    it_then("like"), 10;
    it_then("if"), 8;
    it_then("as"), 5;
    it_then("na"), 1;
    it_then("though"), 1;
    it_then("because"), -16).

% Something is in apposition to it, as in "it all".
learned_weight(glossed, 71).

% Its number was guessed, and is not the pronoun's.
learned_weight(
    against_number(they,inanimate), 4;
    against_number(it,inanimate), -41;
    against_number(they,human), -45).

% Its gender was guessed, and is not the pronoun's.
learned_weight(
    against_gender(person,common), 33;
    against_gender(thing,name), -26;
    against_gender(thing,common), -30).

% What kind of clause it is.
learned_weight(
    clause_kind(non_finite), 15;
    clause_kind(main), -79).

% The pronoun's verb, since some are said of events: "It happened", "She did it".
learned_weight(
    clause_with(object,"get"), 54;
    clause_with(object,"do"), 45;
    clause_with(subject,"take"), 37;
    clause_with(subject,"make"), 27;
    clause_with(subject,"mean"), 26;
    clause_with(subject,"feel"), 21;
    clause_with(subject,"seem"), 15;
    clause_with(object,"put"), 11;
    clause_with(subject,"get"), 11;
    clause_with(subject,"gon"), 4;
    clause_with(object,"have"), 1;
    clause_with(subject,"go"), 1;
    clause_with(object,"like"), -1;
    clause_with(object,"love"), -1;
    clause_with(object,"pick"), -1;
    clause_with(subject,"be"), -1;
    clause_with(object,"make"), -5;
    clause_with(object,"use"), -6;
    clause_with(object,"give"), -7;
    clause_with(object,"take"), -8;
    clause_with(subject,"become"), -8;
    clause_with(object,"be"), -10;
    clause_with(subject,"look"), -10;
    clause_with(subject,"have"), -14;
    clause_with(subject,"say"), -14;
    clause_with(object,"say"), -16;
    clause_with(subject,"call"), -18;
    clause_with(subject,"come"), -18;
    clause_with(subject,"do"), -22;
    clause_with(object,"read"), -24).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "1.5115 2.0951 6.9449 -2.0163 0.015539 -1.2371 0.18789 3.924 3.1296 -1.1487 -1.1287 -0.60574").
lm_weights(to_head, 2, "3.2442 2.8465 -25.642 1.1281 1.7825 4.406 -3.7982 -0.37723 0.66765 3.2834 2.7881 -6.4365").
lm_weights(to_head, 3, "-2.4861 -3.5876 1.727 1.069 -0.39283 -1.1101 0.085032 -4.1202 -1.7479 -3.4445 1.4513 -4.3495").
lm_weights(to_head, 4, "-4.8699 0.95419 3.3436 -2.3865 -0.18848 4.391 -4.9233 0.15919 -1.2712 3.4228 3.8031 -1.1524").
lm_weights(to_head, 5, "0.86116 -3.7248 1.4054 -0.93955 0.61164 -2.8953 6.9447 0.45069 -4.5448 1.4261 1.1902 3.5843").
lm_weights(to_head, 6, "-2.0424 4.8584 -1.282 3.2741 5.2761 -0.42687 1.1279 0.6102 -4.5951 1.1563 -7.2507 3.2097").
lm_weights(to_head, 7, "-2.4126 -1.0303 4.0656 1.162 -1.2256 -0.47129 1.7976 -1.4739 1.2966 11.506 3.8342 -1.9355").
lm_weights(to_head, 8, "1.1696 -0.26317 -1.9515 -1.6468 0.89645 0.62374 -1.3027 -3.9787 -9.9004 7.9186 -0.69171 6.488").
lm_weights(from_head, 1, "1.2226 -1.3613 -0.74884 4.6269 -2.2834 4.1815 -0.56069 0.73248 -1.7426 -2.4913 -1.1125 9.0878").
lm_weights(from_head, 2, "1.6249 -1.2184 -4.4507 -0.17054 2.4095 1.9364 7.1928 -2.9487 -2.4153 2.5885 -2.9778 0.65147").
lm_weights(from_head, 3, "0.2878 -5.9138 -0.42418 -0.37187 12.662 -0.84104 -0.92819 -0.048732 1.2785 0.31651 5.6057 0.82915").
lm_weights(from_head, 4, "1.2267 2.557 2.4423 -6.3165 -0.63334 1.1142 -1.6952 0.93697 3.5761 2.2254 0.059281 -3.6187").
lm_weights(from_head, 5, "1.578 3.8163 -1.7811 3.0908 0.89579 2.2217 4.5075 1.1876 4.351 -4.0934 -0.40756 -6.0528").
lm_weights(from_head, 6, "2.9974 0.12399 -3.7579 -0.36572 -1.9936 1.6414 -4.2577 0.69707 1.9074 -1.5164 -3.603 -2.8811").
lm_weights(from_head, 7, "1.5663 2.5519 -1.3755 -0.41004 -2.0761 -2.3748 3.4327 0.51078 10.74 3.0055 0.19199 -1.3348").
lm_weights(from_head, 8, "4.8191 6.8455 -4.4474 1.3412 11.238 2.058 5.3215 1.9879 -1.462 3.0625 2.4652 -0.50262").
lm_weights(to_phrase, 1, "0.58294 3.0262 3.773 -0.030156 -1.8584 -2.0681 -1.1865 4.284 -1.72 3.0595 1.1497 1.8815").
lm_weights(to_phrase, 2, "3.112 0.67957 -18.632 -1.2643 5.1851 -0.17089 -1.1461 -0.69401 4.6477 2.0256 2.1813 -0.062257").
lm_weights(to_phrase, 3, "-1.5412 1.5128 -5.3116 -1.0449 -0.84562 -1.1238 -1.8412 -1.9233 -3.3192 0.049038 1.1871 -4.2007").
lm_weights(to_phrase, 4, "-0.35077 -2.6578 0.055371 -2.9493 -1.2209 1.7382 -4.4203 0.33428 4.1095 0.79177 2.3721 4.6048").
lm_weights(to_phrase, 5, "2.2573 1.4728 1.1544 -3.1948 -1.7364 -0.3682 -0.21888 -0.84749 -3.1502 4.488 0.54191 2.5559").
lm_weights(to_phrase, 6, "-1.7558 3.631 -4.8859 3.0339 6.244 0.85994 6.6338 -0.058063 -5.5576 1.3008 -5.1947 6.0167").
lm_weights(to_phrase, 7, "-0.4992 0.85643 1.9923 -2.6058 -4.4816 -1.1298 -0.65435 1.1639 0.90542 10.103 2.5072 -0.33902").
lm_weights(to_phrase, 8, "3.6667 -0.15956 -0.90407 0.28088 1.7641 2.2015 5.6235 -1.6563 6.0017 9.3403 -1.1668 3.5451").
lm_weights(pair_base, 1, "525.82").
lm_weights(to_start, 1, "0.46732 0.94401 -0.5077 0.31696 -0.42068 -0.13513 0.48565 0.22498 -0.24267 -15.387 -0.55617 -2.2333e-12").
lm_weights(to_start, 2, "0.1058 0.10213 8.9912e-13 0.08779 -0.54176 0.22147 1.1976 0.84973 0.69727 0.29698 -0.0098784 1.3858").
lm_weights(to_start, 3, "-0.42631 0.73688 -4.0109 -0.71738 0.5746 0.8385 1.1697 -0.31393 0.38715 -1.2217 1.572 -3.2081").
lm_weights(to_start, 4, "2.0313 -0.77556 1.3502 -0.32613 1.1422 0.065879 0.4489 0.39147 -0.16083 0.12592 0.036923 0.25747").
lm_weights(to_start, 5, "-0.19339 1.2535 -0.025855 0.022347 -0.47879 0.79787 1.1988 -0.099206 -1.7988 0.75457 0.85829 0.59544").
lm_weights(to_start, 6, "-0.090822 0.32175 0.37427 -0.66652 1.4066 -0.40654 1.3558 0.16283 -1.9187 -0.38243 -0.33605 -0.46319").
lm_weights(to_start, 7, "0.11543 0.44901 -0.38376 0.20525 0.22245 -0.28309 0.52298 -1.2592 0.74104 0.18101 0.68537 -0.58537").
lm_weights(to_start, 8, "-0.4767 -0.62369 -0.16149 -1.4995 0.18807 -0.4149 -1.0752 0.34341 0.20559 1.0453 -0.99985 -1.1911").
lm_weights(to_earlier, 1, "11.957 -2.6995 0.86764 1.3463 0.96129 -2.1027 0.85511 0.95938 0.44708 0.92357 1.0857 -7.0077").
lm_weights(to_earlier, 2, "-1.298 -0.080152 -11.617 -0.49144 0.72525 0.79781 -1.8659 -4.4718 -1.8264 -0.29359 -2.7274 1.5442").
lm_weights(to_earlier, 3, "-0.40203 -0.26816 -1.7446 -0.84569 -0.54982 -2.7312 -0.9066 0.4726 -0.81403 0.56897 0.26158 -1.3053").
lm_weights(to_earlier, 4, "-0.4184 0.5335 1.5339 -0.88488 -0.56622 -0.31403 -0.49992 -0.66883 -1.0822 -1.8767 0.56421 -0.60629").
lm_weights(to_earlier, 5, "0.16299 -0.24146 1.2213 0.27629 0.76293 0.7248 0.59794 -3.3433 -4.265 -0.6062 0.15115 -1.8212").
lm_weights(to_earlier, 6, "-0.4158 -1.0152 0.1494 -0.68355 -4.5038 0.50903 -0.32638 0.13956 -0.16566 0.15261 -0.029558 0.56432").
lm_weights(to_earlier, 7, "0.015236 0.089622 0.65382 0.080888 0.91156 -0.98071 -0.0046238 3.3031 -1.4713 -0.51606 -0.18119 1.8644").
lm_weights(to_earlier, 8, "0.065424 -2.0836 1.7517 1.3647 0.13899 1.5024 -0.34708 -0.15915 0.40854 -1.9185 -1.6913 -0.28012").
lm_weights(to_itself, 1, "-1.2667 0.67198 -0.04053 -0.71582 0.4988 -0.86048 -1.0686 -0.10061 -0.11244 0.16992 -1.6169 -0.013446").
lm_weights(to_itself, 2, "-3.0468 -0.52491 0.36763 -0.84934 0.1934 -1.2679 0.72918 -0.46117 0.39871 0.84932 -1.8286 -0.34274").
lm_weights(to_itself, 3, "0.61048 0.48089 -0.86298 -0.85174 0.058304 -1.1756 2.5074 0.65946 0.29491 0.066484 -0.45217 -1.2868").
lm_weights(to_itself, 4, "-0.75734 0.31515 -0.74213 -0.74186 0.74869 -0.12187 -0.20677 0.34157 0.17188 -0.15481 0.0067729 0.57277").
lm_weights(to_itself, 5, "-1.5993 -0.71906 -0.026902 -0.13299 0.65257 -0.81917 -0.92728 0.30644 1.4416 1.2824 0.51033 -0.23428").
lm_weights(to_itself, 6, "-0.27859 -0.093458 -2.1005 -0.11203 0.2406 -2.2131 -0.50818 -1.3893 -0.62338 -0.11212 0.15277 -1.0739").
lm_weights(to_itself, 7, "0.33546 -0.98253 1.5307 -0.54645 -0.61234 -1.0162 -2.5191 -1.7345 -0.0021829 0.52755 -1.2223 -0.78877").
lm_weights(to_itself, 8, "0.45341 -0.34756 -0.46872 -0.3286 0.14897 -0.99917 -0.19035 0.96258 -0.13251 0.078443 -0.39823 -0.54407").
lm_weights(to_later, 1, "-0.24165 0.86069 0.054303 -0.17156 0.11074 0.99869 0.91915 0.21349 0.54676 -1.5152 -0.14894 4.1292").
lm_weights(to_later, 2, "-0.70383 0.82001 -190.24 -0.29749 -0.17758 -0.097701 0.30304 -0.024221 0.64281 0.12513 -0.64548 0.24288").
lm_weights(to_later, 3, "-0.27373 0.86653 0.035001 1.2969 -0.13975 0.069043 0.25497 0.17238 0.3983 -0.2815 0.0087164 0.7054").
lm_weights(to_later, 4, "0.25035 -0.20794 -0.37738 0.89705 0.39028 0.56469 1.0781 1.1987 0.56169 0.62648 0.27457 0.44205").
lm_weights(to_later, 5, "-0.40904 0.47751 -0.35121 -0.0052231 1.0343 -0.4234 -0.0068222 0.10755 0.82067 0.37411 -0.14317 0.18996").
lm_weights(to_later, 6, "0.3669 -0.3423 -0.22335 0.1388 1.382 -0.53716 0.19828 -0.023654 -0.12048 0.52554 0.57152 0.086979").
lm_weights(to_later, 7, "-0.024535 0.11061 -0.016647 0.27252 -2.5673 -0.35288 -0.87578 0.27927 0.46111 1.0447 -0.59693 -0.10235").
lm_weights(to_later, 8, "0.010145 0.92755 -0.17092 0.47 0.22489 -0.67118 -0.32291 -0.71359 -0.085597 0.40929 0.36497 -0.31966").
lm_weights(state, 1, "4.6046 0.89452 -0.56421 1.1138 0.64229 0.10079 1.6137 -2.0667 2.043 -2.9961 1.3981 -1.6582").
lm_weights(state, 2, "-1.2867 -0.65041 2.487 0.49663 -1.9937 0.23118 2.5934 -0.88422 1.1418 -1.7467 1.0708 -1.8416").
lm_weights(state, 3, "-0.28188 -2.9092 -6.6909 1.6929 4.2053 2.4771 2.6268 -1.9088 3.1917 -5.403 -0.26838 -3.0009").
lm_weights(state, 4, "0.32933 0.26028 -0.94215 3.8745 3.5458 -0.4593 -0.87695 -0.85155 -6.9135 -1.5008 1.2152 0.65274").
lm_weights(state, 5, "1.1558 0.23621 0.84923 -5.0633 -3.2203 1.6647 1.6058 1.1263 4.5358 0.45519 -1.8899 -0.47574").
lm_weights(state, 6, "-1.871 -0.4396 -2.4534 -0.70838 2.792 0.30535 1.0673 0.66419 1.2449 -2.1623 -0.34449 -1.9439").
lm_weights(state, 7, "0.68954 2.6489 -4.8827 1.0877 3.1082 0.19215 6.2021 -3.5253 0.80785 -2.4628 0.91806 -0.39543").
lm_weights(state, 8, "6.0455 -2.8486 3.5595 -0.41567 -0.12453 1.8004 0.065558 -1.734 -4.5388 -1.1792 -1.5604 1.1513").
lm_weights(state, 9, "0.23006 0.0086585 1.9189 1.6002 -0.69144 -4.5966 -2.6522 -0.35196 -4.8459 0.38068 -0.43398 2.6931").
lm_weights(state, 10, "1.397 -0.14721 1.8335 1.181 -0.06967 -3.0282 0.037686 -2.6069 1.9627 0.15327 2.1509 -2.6852").
lm_weights(state, 11, "3.1814 -6.537 0.36008 -1.9797 -2.0994 0.65348 -0.66027 0.60399 -2.6811 -0.73961 -3.6756 1.1826").
lm_weights(state, 12, "1.028 3.8303 -0.32965 4.236 -2.9034 -2.1207 -3.1278 -0.51342 -1.5425 3.9794 -2.7036 7.7823").
lm_weights(state, 13, "-0.20817 -2.2213 0.30649 -0.35372 1.2308 -3.5879 0.98205 0.35932 -0.22994 -4.2217 -2.7097 -1.0233").
lm_weights(state, 14, "1.3986 -0.67093 -0.93565 -0.5623 -5.6664 -0.66704 2.1621 0.35708 -0.17895 3.3871 -4.9965 0.49106").
lm_weights(state, 15, "-2.5741 -3.5071 -0.76765 1.7402 3.2938 -1.5852 -3.6342 2.0907 -0.23099 -1.3961 1.1532 -2.2867").
lm_weights(state, 16, "-1.522 1.3466 -2.9855 -0.96927 3.1538 -0.49225 4.4303 0.92616 -2.3185 -1.5865 -1.1157 3.6551").
lm_weights(state, 17, "3.9506 -0.72305 -1.6975 1.3286 3.6792 -2.6214 0.5243 3.3173 3.3719 -2.9388 1.3559 -2.9932").
lm_weights(state, 18, "4.1987 -3.1904 0.47543 3.3987 -0.66973 1.3993 1.8652 0.54549 1.1968 1.5509 0.6411 -1.4647").
lm_weights(state, 19, "0.48192 0.4159 -0.87388 -0.20942 3.117 -4.7171 -3.4134 -0.27151 1.2331 2.0076 -4.2987 -1.6844").
lm_weights(state, 20, "-3.004 0.070953 -8.0137 0.40493 0.028801 -1.0064 2.1964 0.21101 -3.4579 -1.3473 -3.4229 7.2563").
lm_weights(state, 21, "0.62202 -1.2261 4.0167 -0.27157 -5.2069 -1.5896 0.39117 0.64872 -1.6187 3.9655 -2.3189 0.79941").
lm_weights(state, 22, "-3.384 0.0023122 -0.90178 -2.1473 -1.8647 0.82447 -2.0897 1.3484 4.2551 3.9994 -1.3573 2.2032").
lm_weights(state, 23, "1.4182 -0.13697 3.9824 0.59063 -1.1028 -0.93105 1.6631 3.9725 -3.2287 -0.65391 -2.26 -2.6351").
lm_weights(state, 24, "-0.64488 -5.315 -0.26913 -1.3362 2.2692 -1.0504 0.52428 -0.53031 -1.0907 -0.65469 -0.35035 -2.1435").
lm_weights(state, 25, "1.3145 6.4526 1.0169 0.38542 1.3093 0.80893 -2.9477 2.3278 -3.308 1.5618 -4.4773 1.6792").
lm_weights(state, 26, "-1.1979 -1.065 0.3559 -2.003 3.7614 -2.4754 -0.81308 -1.7048 0.77071 2.8336 0.81503 1.0892").
lm_weights(state, 27, "-1.7472 1.9134 3.6817 3.0203 -0.51172 2.7315 0.81491 -3.4799 3.1335 1.598 -4.8429 -4.4487").
lm_weights(state, 28, "-0.068059 4.6652 -2.2133 0.71074 1.1393 -1.1484 0.012734 0.61322 -2.3938 2.0145 -2.7871 1.5555").
lm_weights(state, 29, "-1.8867 2.0089 -1.0064 0.6925 -3.7478 -5.4202 6.5974 2.5929 -1.4864 1.1814 -3.1227 -4.0653").
lm_weights(state, 30, "0.075969 -1.8565 -4.1571 0.44631 -4.5369 -0.29073 -0.75767 1.391 -1.1763 -5.9294 3.2158 -2.1008").
lm_weights(state, 31, "1.4559 -0.10092 -3.1714 3.4083 1.7767 -0.70081 0.67469 0.1031 0.64635 1.8676 -0.1299 5.1209").
lm_weights(state, 32, "-1.381 -1.2609 -4.0027 -0.18088 1.9746 1.3342 -1.4453 -1.5019 3.3103 0.12399 3.4134 -4.5752").
lm_weights(state, 33, "1.5242 1.7054 0.70307 -0.36294 0.080675 -1.7331 4.0883 3.4491 5.4223 -0.49411 -4.5412 6.5664").
lm_weights(state, 34, "1.4719 0.35622 -0.43554 3.0212 -5.0277 -0.92979 -0.48669 1.5657 -4.6744 1.672 1.2799 0.66044").
lm_weights(state, 35, "-0.76094 -1.2974 1.349 1.563 -3.4584 -3.5973 3.0396 -1.3927 -0.87558 -0.50607 -0.4832 -2.5142").
lm_weights(state, 36, "2.1285 0.14617 -1.7299 1.982 1.5768 2.8266 1.8866 1.0344 -0.64808 -5.7247 3.1075 4.9061").
lm_weights(state, 37, "-3.2411 2.2786 -8.3088 -2.5473 -0.70318 -7.1437 0.86632 -1.9372 -0.22881 1.6878 2.8515 3.5478").
lm_weights(state, 38, "2.2713 -6.0263 5.5761 1.4078 4.9077 0.98501 -3.326 0.56586 1.1587 -0.020106 4.3537 6.0711").
lm_weights(state, 39, "-7.9253 1.5099 7.105 -2.6625 3.4977 2.8231 -3.502 2.3273 -1.1364 -1.7225 -2.8449 0.79971").
lm_weights(state, 40, "0.69072 -2.6882 -3.2307 -3.8781 2.9586 1.2468 0.29722 -3.2239 -1.5609 -2.0286 -2.4489 0.49042").
lm_weights(state, 41, "-1.0235 4.0184 -2.8807 5.185 1.5155 0.20651 -2.163 1.3893 1.4808 2.9838 2.9885 1.4104").
lm_weights(state, 42, "0.27185 -0.15951 2.1609 1.3008 -0.013997 -2.4776 -0.88352 -2.5318 3.738 -1.7447 -2.8025 -2.029").
lm_weights(state, 43, "1.529 -2.042 1.94 5.4432 -5.1945 -1.6039 -1.917 -2.3024 0.92945 -4.5704 6.4915 4.3713").
lm_weights(state, 44, "-0.71512 -3.2449 0.98467 -0.90222 -3.1238 0.060569 1.7847 2.027 -0.23023 3.3239 1.8007 -0.74626").
lm_weights(state, 45, "2.4022 1.3996 0.15382 -0.67328 -1.4141 4.1621 -2.0442 0.42262 -2.5088 0.7954 0.0032273 1.2325").
lm_weights(state, 46, "0.29575 5.1902 -0.42492 -2.5392 5.6616 0.77075 0.6622 -2.738 0.03598 4.5076 -0.11779 0.18356").
lm_weights(state, 47, "1.1016 0.10764 -1.1822 -0.52954 0.75763 1.2833 -6.8433 -0.28957 2.1377 1.9955 -0.70487 3.6919").
lm_weights(state, 48, "2.9383 -0.081241 2.5554 1.8864 -3.2895 3.3081 -2.1238 0.27999 -4.595 2.3574 4.2302 -4.0725").
lm_weights(state, 49, "3.2787 -2.3486 -1.0449 -0.91326 -2.7901 3.7857 3.3308 1.0725 4.1634 1.4048 2.7224 -2.3009").
lm_weights(state, 50, "0.079442 -1.4475 3.4202 1.2025 0.80024 -3.7098 -1.4094 -3.7949 3.8664 -3.6437 -0.42758 -2.2004").
lm_weights(state, 51, "-0.52841 -2.8547 -2.9061 -0.76183 1.7977 -0.98032 -3.9224 0.6205 5.0503 1.5007 -2.1637 1.7658").
lm_weights(state, 52, "-3.1202 4.1617 -0.39654 -1.166 -4.3753 -0.82788 -1.0607 2.4944 -1.9179 3.5567 -2.2069 -1.8965").
lm_weights(state, 53, "0.29063 1.988 -2.3466 -4.2719 2.557 -2.5713 -2.6549 -1.5492 -5.5736 4.5677 -2.6697 4.4584").
lm_weights(state, 54, "-1.5331 1.7431 -3.1633 5.8483 -1.0112 2.5606 -5.6997 -4.3471 0.46495 -1.0437 -4.6235 -0.80978").
lm_weights(state, 55, "4.6924 0.76797 1.7813 -1.2971 -0.38441 -1.4202 0.29598 0.55977 -0.3887 -3.1683 -0.035677 -1.3258").
lm_weights(state, 56, "2.3401 -2.4177 1.2528 0.55673 -1.0475 -3.7636 -0.5797 3.5024 0.63654 -3.1048 -1.4606 -2.726").
lm_weights(state, 57, "3.9612 -1.623 -2.7638 1.4448 -0.46114 -4.3729 -0.32343 -1.0361 0.22064 -4.0279 1.0691 -0.77014").
lm_weights(state, 58, "-2.9211 -5.5062 -1.8225 0.91838 -1.4174 -1.5994 0.21139 -2.0908 -0.16735 0.70616 -2.4366 0.82928").
lm_weights(state, 59, "1.7923 1.0449 -0.64133 -4.3574 -3.7322 0.2135 0.78252 -1.408 3.0982 -1.072 2.7977 0.59729").
lm_weights(state, 60, "-4.1651 -0.25865 -1.442 -0.96805 -1.0865 2.8277 -0.10498 -1.0608 -2.4297 1.0451 1.9897 -2.3679").
lm_weights(state, 61, "0.21178 3.3221 -1.2417 5.0299 -2.7872 1.0632 0.033847 5.4298 -1.9946 0.88734 2.6741 0.33665").
lm_weights(state, 62, "0.9342 -1.2407 6.7151 0.20347 3.4168 2.091 -0.90995 3.3526 0.7995 1.3502 -0.69345 2.5784").
lm_weights(state, 63, "-7.3946 -1.9663 4.2694 1.3752 -0.44023 0.10579 -1.3179 -1.9302 -1.7389 1.1957 2.7386 1.3573").
lm_weights(state, 64, "-2.9187 1.7399 4.5384 0.65337 2.5008 0.7134 -1.9131 -0.86019 0.78614 1.2493 -3.8889 -2.5881").
lm_weights(pronoun_base, 1, "-134.02").
