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
    sentences_back(0), 14;
    sentences_back(1), -3;
    sentences_back(2), -49).

% How many mentions away it is.
learned_weight(mentions_away, -11).

% Its grammatical role, for each use of the pronoun.
learned_weight(
    role(object,possessor), 32;
    role(subject,conjunct), 29;
    role(possessor,appositive), 28;
    role(reflexive,subject), 26;
    role(subject,subject), 26;
    role(subject,adverbial), 22;
    role(object,vocative), 20;
    role(possessor,indirect_object), 20;
    role(possessor,possessor), 20;
    role(possessor,subject), 20;
    role(subject,other), 15;
    role(object,appositive), 14;
    role(subject,object), 10;
    role(possessor,object), 7;
    role(object,subject), 5;
    role(object,indirect_object), 4;
    role(object,object), 4;
    role(possessor,predicate), 2;
    role(subject,vocative), -3;
    role(possessor,conjunct), -5;
    role(possessor,vocative), -5;
    role(object,adverbial), -7;
    role(possessor,adverbial), -8;
    role(reflexive,conjunct), -8;
    role(subject,predicate), -10;
    role(reflexive,oblique), -15;
    role(subject,oblique), -21;
    role(object,other), -23;
    role(object,predicate), -23;
    role(subject,indirect_object), -24;
    role(subject,appositive), -26;
    role(object,oblique), -27;
    role(possessor,other), -30;
    role(subject,possessor), -45;
    role(object,conjunct), -69).

% It is inside another noun phrase.
learned_weight(
    embedded(appositive), 14;
    embedded(possessor), 7;
    embedded(modifier), 2;
    embedded(complement), -8;
    embedded(relative), -26;
    embedded(of_phrase), -33;
    embedded(conjunct), -54).

% It is among the first three mentions of its utterance.
learned_weight(
    early(2), 15;
    early(3), 1).

% Its form, where it is not a common noun: a pronoun, a name and so on.
learned_weight(
    phrase_type(person,pronoun), 177;
    phrase_type(they,pronoun), 114;
    phrase_type(person,name), 81;
    phrase_type(they,quantifier), 39;
    phrase_type(it,coordination), 31;
    phrase_type(it,pronoun), 31;
    phrase_type(it,demonstrative), 22;
    phrase_type(they,demonstrative), 8;
    phrase_type(it,other), -2;
    phrase_type(they,other), -4;
    phrase_type(person,coordination), -8;
    phrase_type(person,other), -9;
    phrase_type(it,clause), -16;
    phrase_type(they,numeral), -16;
    phrase_type(it,quantifier), -17;
    phrase_type(they,coordination), -20;
    phrase_type(it,numeral), -24;
    phrase_type(person,quantifier), -28;
    phrase_type(they,name), -35).

% Its determiner.
learned_weight(
    determined(it,demonstrative), 44;
    determined(they,indefinite), 20;
    determined(it,indefinite), 19;
    determined(they,quantifier), 16;
    determined(it,definite), 14;
    determined(it,quantifier), 5;
    determined(it,possessive), -6;
    determined(they,definite), -7;
    determined(person,demonstrative), -13;
    determined(person,quantifier), -21;
    determined(person,possessive), -36;
    determined(they,demonstrative), -43;
    determined(they,possessive), -52;
    determined(person,indefinite), -55;
    determined(person,definite), -118).

% It is a word such as "which" or "what".
learned_weight(wh_word, -55).

% A clause describes it.
learned_weight(described, 7).

% How long it is.
learned_weight(length, 3).

% That place, for each use of the pronoun.
learned_weight(
    placed(possessor,above), 66;
    placed(possessor,in_its_clause), 52;
    placed(possessor,around), 43;
    placed(possessor,aside), 38;
    placed(object,in_its_clause), 23;
    placed(subject,above), 21;
    placed(subject,aside), 17;
    placed(object,above), 15;
    placed(reflexive,in_its_clause), 15;
    placed(subject,after), 11;
    placed(object,aside), 7;
    placed(reflexive,above), -7;
    placed(subject,around), -11;
    placed(possessor,after), -14;
    placed(reflexive,around), -14;
    placed(object,around), -43;
    placed(object,after), -87).

% A subject in that place.
learned_weight(
    subject_placed(in_its_clause), 90;
    subject_placed(aside), 27;
    subject_placed(above), 15;
    subject_placed(around), -18;
    subject_placed(after), -52).

% It depends on the pronoun's own verb.
learned_weight(
    one_verb(subject), -13;
    one_verb(possessor), -17;
    one_verb(reflexive), -33;
    one_verb(object), -38).

% It is the understood subject of a clause that holds the pronoun.
learned_weight(understood_subject, 45).

% It is conjoined with what the pronoun possesses.
learned_weight(conjoined_owner, 29).

% The pronoun is in a phrase that is fronted before the main subject, and this is that subject.
learned_weight(
    awaited_subject(they), 12;
    awaited_subject(it), -17).

% Two clauses have the same verb.
learned_weight(same_verb, 28).

% Their clauses have the same tense.
learned_weight(same_tense, 14).

% The same word comes before both.
learned_weight(same_word_before, 3).

% Both possess the same noun.
learned_weight(same_possession, 33).

% The pronoun is said to be something of the mention's category.
learned_weight(same_category, 69).

% Its category, such as a person, a place, a time or an artifact.
learned_weight(
    sort(they,object), 40;
    sort(it,relation), 32;
    sort(they,plant), 23;
    sort(it,possession), 21;
    sort(they,time), 21;
    sort(they,location), 19;
    sort(person,animal), 18;
    sort(they,attribute), 16;
    sort(it,state), 15;
    sort(it,group), 14;
    sort(person,unknown), 14;
    sort(it,motive), 13;
    sort(it,process), 12;
    sort(person,motive), 11;
    sort(person,object), 11;
    sort(it,animal), 9;
    sort(they,quantity), 8;
    sort(it,event), 6;
    sort(person,substance), 5;
    sort(it,shape), 4;
    sort(they,person), 3;
    sort(it,act), 2;
    sort(it,feeling), 2;
    sort(it,food), 1;
    sort(person,phenomenon), -1;
    sort(person,plant), -1;
    sort(person,process), -1;
    sort(person,quantity), -1;
    sort(they,feeling), -1;
    sort(they,food), -1;
    sort(they,group), -2;
    sort(they,motive), -2;
    sort(it,communication), -3;
    sort(person,event), -3;
    sort(person,food), -3;
    sort(person,location), -4;
    sort(person,possession), -4;
    sort(person,relation), -4;
    sort(they,body), -4;
    sort(it,location), -5;
    sort(it,substance), -5;
    sort(they,event), -5;
    sort(person,group), -7;
    sort(it,quantity), -8;
    sort(person,time), -8;
    sort(they,communication), -8;
    sort(it,unknown), -9;
    sort(person,state), -9;
    sort(they,relation), -9;
    sort(person,feeling), -12;
    sort(they,substance), -12;
    sort(it,plant), -13;
    sort(they,possession), -13;
    sort(it,cognition), -16;
    sort(it,artifact), -17;
    sort(they,phenomenon), -17;
    sort(they,unknown), -17;
    sort(person,person), -18;
    sort(person,communication), -19;
    sort(they,state), -19;
    sort(it,body), -21;
    sort(it,phenomenon), -22;
    sort(it,time), -23;
    sort(person,artifact), -24;
    sort(person,act), -30;
    sort(they,animal), -30;
    sort(person,attribute), -31;
    sort(they,artifact), -31;
    sort(person,cognition), -33;
    sort(it,person), -34;
    sort(they,act), -45;
    sort(it,object), -56;
    sort(they,cognition), -57).

% Its noun. Some, such as "fact" and "way", are seldom taken up by "it".
learned_weight(
    it_for("research"), 39;
    it_for("system"), 36;
    it_for("taking"), 35;
    it_for("science"), 33;
    it_for("'re"), 32;
    it_for("test"), 32;
    it_for("bottom"), 31;
    it_for("or"), 31;
    it_for("movie"), 30;
    it_for("word"), 30;
    it_for("location"), 27;
    it_for("time"), 27;
    it_for("talking"), 25;
    it_for("theory"), 25;
    it_for("made"), 24;
    it_for("that"), 24;
    it_for("trouble"), 24;
    it_for("capital"), 23;
    it_for("reaction"), 23;
    it_for("say"), 22;
    it_for("something"), 22;
    it_for("term"), 22;
    it_for("today"), 21;
    it_for("data"), 20;
    it_for("experience"), 20;
    it_for("takes"), 20;
    it_for("relationship"), 19;
    it_for("drink"), 18;
    it_for("knowledge"), 18;
    it_for("number"), 18;
    it_for("play"), 18;
    it_for("been"), 17;
    it_for("came"), 17;
    it_for("fun"), 17;
    it_for("live"), 17;
    it_for("process"), 17;
    it_for("collection"), 16;
    it_for("cycle"), 16;
    it_for("list"), 16;
    it_for("one"), 16;
    it_for("same"), 16;
    it_for("lack"), 15;
    it_for("smell"), 15;
    it_for("novel"), 14;
    it_for("sea"), 14;
    it_for("called"), 13;
    it_for("channel"), 13;
    it_for("room"), 13;
    it_for("situation"), 13;
    it_for("talk"), 13;
    it_for("bowl"), 11;
    it_for("find"), 11;
    it_for("floor"), 11;
    it_for("media"), 11;
    it_for("method"), 11;
    it_for("move"), 11;
    it_for("product"), 11;
    it_for("way"), 11;
    it_for("weather"), 11;
    it_for("whole"), 11;
    it_for("access"), 10;
    it_for("fact"), 10;
    it_for("felt"), 10;
    it_for("little"), 10;
    it_for("place"), 10;
    it_for("reason"), 10;
    it_for("season"), 10;
    it_for("technology"), 10;
    it_for("best"), 8;
    it_for("book"), 8;
    it_for("percent"), 8;
    it_for("region"), 8;
    it_for("speed"), 8;
    it_for("video"), 8;
    it_for("article"), 7;
    it_for("class"), 7;
    it_for("half"), 7;
    it_for("house"), 7;
    it_for("work"), 7;
    it_for("be"), 6;
    it_for("having"), 6;
    it_for("page"), 6;
    it_for("peace"), 6;
    it_for("quality"), 6;
    it_for("site"), 6;
    it_for("do"), 5;
    it_for("line"), 5;
    it_for("long"), 5;
    it_for("bit"), 4;
    it_for("cause"), 4;
    it_for("city"), 4;
    it_for("coffee"), 4;
    it_for("feel"), 4;
    it_for("future"), 4;
    it_for("going"), 4;
    it_for("hair"), 4;
    it_for("letter"), 4;
    it_for("other"), 4;
    it_for("past"), 4;
    it_for("question"), 4;
    it_for("shirt"), 4;
    it_for("support"), 4;
    it_for("times"), 4;
    it_for("version"), 4;
    it_for("day"), 3;
    it_for("fire"), 3;
    it_for("goal"), 3;
    it_for("minutes"), 3;
    it_for("role"), 3;
    it_for("says"), 3;
    it_for("spirit"), 3;
    it_for("tell"), 3;
    it_for("attention"), 2;
    it_for("box"), 2;
    it_for("concept"), 2;
    it_for("door"), 2;
    it_for("piece"), 2;
    it_for("range"), 2;
    it_for("$"), 1;
    it_for("%"), 1;
    it_for("community"), 1;
    it_for("friend"), 1;
    it_for("more"), 1;
    it_for("party"), 1;
    it_for("show"), 1;
    it_for("years"), 1;
    it_for("account"), -1;
    it_for("answer"), -1;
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
    it_for("groups"), -1;
    it_for("heard"), -1;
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
    it_for("mom"), -1;
    it_for("money"), -1;
    it_for("nature"), -1;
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
    it_for("rules"), -1;
    it_for("section"), -1;
    it_for("security"), -1;
    it_for("seems"), -1;
    it_for("source"), -1;
    it_for("stay"), -1;
    it_for("stick"), -1;
    it_for("temperature"), -1;
    it_for("terms"), -1;
    it_for("thoughts"), -1;
    it_for("town"), -1;
    it_for("type"), -1;
    it_for("used"), -1;
    it_for("views"), -1;
    it_for("wake"), -1;
    it_for("wall"), -1;
    it_for("war"), -1;
    it_for("ways"), -1;
    it_for("while"), -1;
    it_for("window"), -1;
    it_for("woman"), -1;
    it_for("writing"), -1;
    it_for("yesterday"), -1;
    it_for("add"), -2;
    it_for("arm"), -2;
    it_for("books"), -2;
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
    it_for("fields"), -2;
    it_for("focus"), -2;
    it_for("front"), -2;
    it_for("government"), -2;
    it_for("hour"), -2;
    it_for("looks"), -2;
    it_for("meaning"), -2;
    it_for("minute"), -2;
    it_for("model"), -2;
    it_for("moment"), -2;
    it_for("mouth"), -2;
    it_for("note"), -2;
    it_for("person"), -2;
    it_for("put"), -2;
    it_for("respect"), -2;
    it_for("sense"), -2;
    it_for("size"), -2;
    it_for("this"), -2;
    it_for("tips"), -2;
    it_for("tomorrow"), -2;
    it_for("try"), -2;
    it_for("turn"), -2;
    it_for("view"), -2;
    it_for("want"), -2;
    it_for("weeks"), -2;
    it_for("weight"), -2;
    it_for("will"), -2;
    it_for("write"), -2;
    it_for("2006"), -3;
    it_for("analysis"), -3;
    it_for("area"), -3;
    it_for("beauty"), -3;
    it_for("conflict"), -3;
    it_for("control"), -3;
    it_for("ended"), -3;
    it_for("energy"), -3;
    it_for("family"), -3;
    it_for("first"), -3;
    it_for("games"), -3;
    it_for("get"), -3;
    it_for("getting"), -3;
    it_for("goes"), -3;
    it_for("hands"), -3;
    it_for("ideas"), -3;
    it_for("impact"), -3;
    it_for("language"), -3;
    it_for("making"), -3;
    it_for("matter"), -3;
    it_for("months"), -3;
    it_for("most"), -3;
    it_for("requires"), -3;
    it_for("sort"), -3;
    it_for("stuff"), -3;
    it_for("supposed"), -3;
    it_for("table"), -3;
    it_for("think"), -3;
    it_for("thinking"), -3;
    it_for("threat"), -3;
    it_for("understand"), -3;
    it_for("wait"), -3;
    it_for("action"), -4;
    it_for("anything"), -4;
    it_for("color"), -4;
    it_for("dinner"), -4;
    it_for("example"), -4;
    it_for("experiment"), -4;
    it_for("give"), -4;
    it_for("go"), -4;
    it_for("hand"), -4;
    it_for("island"), -4;
    it_for("mass"), -4;
    it_for("music"), -4;
    it_for("need"), -4;
    it_for("performance"), -4;
    it_for("products"), -4;
    it_for("rest"), -4;
    it_for("rise"), -4;
    it_for("started"), -4;
    it_for("systems"), -4;
    it_for("team"), -4;
    it_for("took"), -4;
    it_for("water"), -4;
    it_for("winter"), -4;
    it_for("world"), -4;
    it_for("are"), -5;
    it_for("back"), -5;
    it_for("car"), -5;
    it_for("done"), -5;
    it_for("glass"), -5;
    it_for("here"), -5;
    it_for("home"), -5;
    it_for("importance"), -5;
    it_for("light"), -5;
    it_for("like"), -5;
    it_for("nose"), -5;
    it_for("nothing"), -5;
    it_for("oil"), -5;
    it_for("part"), -5;
    it_for("read"), -5;
    it_for("summer"), -5;
    it_for("take"), -5;
    it_for("thought"), -5;
    it_for("website"), -5;
    it_for("were"), -5;
    it_for("year"), -5;
    it_for("am"), -6;
    it_for("comes"), -6;
    it_for("country"), -6;
    it_for("enemy"), -6;
    it_for("factor"), -6;
    it_for("group"), -6;
    it_for("joke"), -6;
    it_for("look"), -6;
    it_for("morning"), -6;
    it_for("movement"), -6;
    it_for("much"), -6;
    it_for("presence"), -6;
    it_for("rate"), -6;
    it_for("road"), -6;
    it_for("shoes"), -6;
    it_for("some"), -6;
    it_for("trying"), -6;
    it_for("value"), -6;
    it_for("voice"), -6;
    it_for("who"), -6;
    it_for("words"), -6;
    it_for("working"), -6;
    it_for("approach"), -7;
    it_for("building"), -7;
    it_for("camera"), -7;
    it_for("confusion"), -7;
    it_for("content"), -7;
    it_for("degree"), -7;
    it_for("did"), -7;
    it_for("end"), -7;
    it_for("make"), -7;
    it_for("mind"), -7;
    it_for("office"), -7;
    it_for("project"), -7;
    it_for("putting"), -7;
    it_for("space"), -7;
    it_for("start"), -7;
    it_for("age"), -8;
    it_for("all"), -8;
    it_for("amount"), -8;
    it_for("base"), -8;
    it_for("case"), -8;
    it_for("point"), -8;
    it_for("practice"), -8;
    it_for("what"), -8;
    it_for("art"), -9;
    it_for("business"), -9;
    it_for("industry"), -9;
    it_for("let"), -9;
    it_for("memory"), -9;
    it_for("paper"), -9;
    it_for("school"), -9;
    it_for("set"), -9;
    it_for("side"), -9;
    it_for("step"), -9;
    it_for("air"), -10;
    it_for("climate"), -10;
    it_for("come"), -10;
    it_for("game"), -10;
    it_for("kind"), -10;
    it_for("life"), -10;
    it_for("picture"), -10;
    it_for("right"), -10;
    it_for("there"), -10;
    it_for("'m"), -11;
    it_for("cities"), -11;
    it_for("definition"), -11;
    it_for("has"), -11;
    it_for("lot"), -11;
    it_for("mean"), -11;
    it_for("said"), -11;
    it_for("society"), -11;
    it_for("use"), -11;
    it_for("using"), -11;
    it_for("found"), -12;
    it_for("message"), -12;
    it_for("structure"), -12;
    it_for("understanding"), -12;
    it_for("1"), -13;
    it_for("face"), -13;
    it_for("scene"), -13;
    it_for("spot"), -13;
    it_for("state"), -13;
    it_for("week"), -13;
    it_for("study"), -14;
    it_for("thing"), -14;
    it_for("’s"), -14;
    it_for("become"), -15;
    it_for("interest"), -15;
    it_for("know"), -15;
    it_for("things"), -15;
    it_for("had"), -16;
    it_for("event"), -17;
    it_for("got"), -17;
    it_for("happened"), -17;
    it_for("have"), -17;
    it_for("idea"), -17;
    it_for("material"), -17;
    it_for("which"), -17;
    it_for("dog"), -18;
    it_for("information"), -18;
    it_for("issue"), -18;
    it_for("means"), -18;
    it_for("conversation"), -19;
    it_for("head"), -19;
    it_for("hit"), -19;
    it_for("see"), -19;
    it_for("story"), -19;
    it_for("land"), -20;
    it_for("name"), -20;
    it_for("property"), -20;
    it_for("food"), -21;
    it_for("a"), -22;
    it_for("creation"), -23;
    it_for("culture"), -23;
    it_for("organization"), -23;
    it_for("the"), -23;
    it_for("'s"), -24;
    it_for("image"), -24;
    it_for("doing"), -26;
    it_for("problem"), -27;
    it_for("was"), -27;
    it_for("history"), -29;
    it_for("everything"), -32;
    it_for("is"), -45).

% The category of a name: a person, a place or a group.
learned_weight(
    name_of(it,group), 45;
    name_of(they,unknown), 36;
    name_of(person,location), 32;
    name_of(person,person), 30;
    name_of(person,group), 28;
    name_of(person,time), 27;
    name_of(it,artifact), 23;
    name_of(they,artifact), 15;
    name_of(it,time), 11;
    name_of(they,group), -5;
    name_of(person,artifact), -7;
    name_of(it,location), -23;
    name_of(they,person), -23;
    name_of(person,unknown), -27;
    name_of(it,unknown), -44;
    name_of(they,location), -58).

% Its gender is open, so that it fits only by default.
learned_weight(
    open_gender(it), 11;
    open_gender(person), -27;
    open_gender(thing), -72).

% It is a person's name that does not tell their gender, such as a surname.
learned_weight(bare_name(they), -3).

% It may be singular or plural, as a collective noun or "someone" may.
learned_weight(
    either_number(it), 30;
    either_number(they), -23;
    either_number(person), -48).

% "They" would stand for a singular.
learned_weight(
    singular_they(quantifier), -14;
    singular_they(name), -31;
    singular_they(common), -91).

% How often its name or noun has headed a phrase before.
learned_weight(
    repeated(they), 5;
    repeated(it), -1).

% It is in a clause that says what something is. Its subject and its predicate are then one entity.
learned_weight(
    copular(subject), -6;
    copular(predicate), -36).

% Such a pronoun stood for it, or for another mention of its name.
learned_weight(chain_disagrees(kind), -10).

% It is a pronoun whose links lead to no noun phrase.
learned_weight(
    dangling(they), -7;
    dangling(it), -38).

% A quotation mark, or a pair of them, lies between the two.
learned_weight(
    quoting(mention), 28;
    quoting(both), 4;
    quoting(pronoun), -9).

% The pronoun is quoted, and this is who speaks. People do not call themselves "he" or "she".
learned_weight(quoted_speaker, -1).

% Someone else said it.
learned_weight(other_speaker, -38).

% It is what a question was about.
learned_weight(
    in_question(it), 38;
    in_question(person), -7;
    in_question(they), -24).

% The speaker or the hearer is the subject of its clause, which leaves it the chief other thing.
learned_weight(beside_speaker, -3).

% What having none is worth to begin with, for each kind and role of pronoun.
learned_weight(
    unlinked(person,conjunct), 101;
    unlinked(they,subject), 56;
    unlinked(it,other), 47;
    unlinked(person,other), 35;
    unlinked(it,object), 24;
    unlinked(it,predicate), 16;
    unlinked(person,appositive), 11;
    unlinked(they,oblique), 11;
    unlinked(it,oblique), 10;
    unlinked(they,object), 8;
    unlinked(reflexive), 7;
    unlinked(it,indirect_object), 6;
    unlinked(it,possessor), 3;
    unlinked(they,indirect_object), 2;
    unlinked(it,subject), -4;
    unlinked(they,other), -5;
    unlinked(person,indirect_object), -7;
    unlinked(they,possessor), -8;
    unlinked(they,conjunct), -22;
    unlinked(person,oblique), -28;
    unlinked(person,possessor), -45;
    unlinked(person,subject), -54;
    unlinked(person,object), -56).

% The verb that "it" goes with.
learned_weight(
    it_with_verb(subject,"come"), 49;
    it_with_verb(object,"make"), 48;
    it_with_verb(subject,"be"), 42;
    it_with_verb(subject,"seem"), 31;
    it_with_verb(subject,"feel"), 30;
    it_with_verb(subject,"become"), 26;
    it_with_verb(object,"get"), 25;
    it_with_verb(object,"pick"), 17;
    it_with_verb(object,"say"), 16;
    it_with_verb(object,"have"), 12;
    it_with_verb(object,"like"), 11;
    it_with_verb(subject,"get"), 5;
    it_with_verb(object,"put"), 2;
    it_with_verb(object,"use"), 2;
    it_with_verb(subject,"do"), 2;
    it_with_verb(object,"love"), 1;
    it_with_verb(subject,"gon"), 1;
    it_with_verb(object,"read"), -3;
    it_with_verb(object,"do"), -5;
    it_with_verb(subject,"go"), -5;
    it_with_verb(subject,"look"), -5;
    it_with_verb(subject,"start"), -5;
    it_with_verb(subject,"make"), -6;
    it_with_verb(object,"give"), -8;
    it_with_verb(object,"look"), -10;
    it_with_verb(subject,"say"), -11;
    it_with_verb(subject,"call"), -14;
    it_with_verb(subject,"take"), -15;
    it_with_verb(subject,"keep"), -17;
    it_with_verb(subject,"mean"), -21;
    it_with_verb(subject,"have"), -25;
    it_with_verb(object,"be"), -29).

% Its verb is passive.
learned_weight(it_with_participle, -41).

% The word before it.
learned_weight(
    it_after("but"), 52;
    it_after("of"), 47;
    it_after("got"), 35;
    it_after("on"), 30;
    it_after("."), 28;
    it_after("into"), 27;
    it_after("when"), 27;
    it_after("and"), 22;
    it_after("think"), 21;
    it_after("make"), 18;
    it_after("though"), 16;
    it_after("say"), 14;
    it_after("that"), 14;
    it_after("what"), 13;
    it_after("take"), 12;
    it_after("as"), 10;
    it_after("said"), 10;
    it_after("how"), 9;
    it_after("had"), 4;
    it_after("did"), 3;
    it_after("making"), 3;
    it_after("—"), 3;
    it_after(":"), -2;
    it_after("about"), -3;
    it_after("in"), -4;
    it_after("with"), -5;
    it_after("do"), -6;
    it_after("than"), -6;
    it_after(","), -7;
    it_after("is"), -7;
    it_after("put"), -7;
    it_after("so"), -7;
    it_after("?"), -9;
    it_after("for"), -9;
    it_after("know"), -11;
    it_after("to"), -11;
    it_after("call"), -12;
    it_after("get"), -15;
    it_after("give"), -15;
    it_after("\""), -16;
    it_after("makes"), -16;
    it_after("at"), -19;
    it_after("where"), -19;
    it_after("if"), -20;
    it_after("like"), -33;
    it_after("because"), -36;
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
    it_is("good"), -20).

% It is said to be a time of day, or a state of the weather.
learned_weight(it_ambient, 44).

% The noun phrase that it is said to be.
learned_weight(
    it_is_a(cognition), 28;
    it_is_a(group), 22;
    it_is_a(person), 17;
    it_is_a(state), 16;
    it_is_a(artifact), 12;
    it_is_a(time), 12;
    it_is_a(unknown), 10;
    it_is_a(attribute), 5;
    it_is_a(communication), -5;
    it_is_a(event), -8;
    it_is_a(location), -19;
    it_is_a(act), -25).

% Its verb phrase ends in a clause that it may stand in for.
learned_weight(
    it_before(infinitive), 49;
    it_before(that_clause), 40).

% The same, after an adjective.
learned_weight(
    it_judges(infinitive), 49;
    it_judges(that_clause), 4).

% The word that opens a later clause inside its own.
learned_weight(
    it_then("that"), 43;
    it_then("to"), 37;
    it_then("when"), 37;
    it_then("what"), 36;
    it_then("for"), 18;
    it_then("like"), 10;
    it_then("if"), 9;
    it_then("as"), 4;
    it_then("na"), 1;
    it_then("because"), -16).

% Something is in apposition to it, as in "it all".
learned_weight(glossed, 71).

% Its number was guessed, and is not the pronoun's.
learned_weight(
    against_number(they,inanimate), 1;
    against_number(it,human), -8;
    against_number(they,animal), -11;
    against_number(it,animal), -16;
    against_number(it,inanimate), -54;
    against_number(they,human), -76).

% Its gender was guessed, and is not the pronoun's.
learned_weight(
    against_gender(person,common), -8;
    against_gender(thing,name), -9;
    against_gender(surname,name), -41;
    against_gender(thing,common), -46).

% And yet there is a name or noun that surely has the pronoun's gender.
learned_weight(needless_doubt, -79).

% What kind of clause it is.
learned_weight(
    clause_kind(non_finite), 15;
    clause_kind(main), -79).

% The pronoun's verb, since some are said of events: "It happened", "She did it".
learned_weight(
    clause_with(object,"get"), 55;
    clause_with(object,"do"), 44;
    clause_with(subject,"take"), 37;
    clause_with(subject,"make"), 26;
    clause_with(subject,"mean"), 26;
    clause_with(subject,"feel"), 22;
    clause_with(subject,"seem"), 15;
    clause_with(object,"put"), 11;
    clause_with(subject,"get"), 10;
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
    clause_with(subject,"look"), -10;
    clause_with(object,"be"), -11;
    clause_with(subject,"have"), -14;
    clause_with(subject,"say"), -15;
    clause_with(object,"say"), -16;
    clause_with(subject,"call"), -18;
    clause_with(subject,"come"), -18;
    clause_with(subject,"do"), -22;
    clause_with(object,"read"), -25).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "1.5035 2.2371 7.6133 -1.7764 -0.2955 -1.4246 0.20993 3.94 2.9497 -2.0401 -1.5983 -0.14808").
lm_weights(to_head, 2, "3.5607 3.0481 -25.882 0.83014 2.0057 4.0278 -3.9549 -0.19056 0.4371 3.1728 2.7547 -5.9072").
lm_weights(to_head, 3, "-2.5892 -3.3421 1.7345 1.1148 -0.5558 -1.0626 0.082197 -4.1309 -1.6451 -3.3778 1.3216 -4.161").
lm_weights(to_head, 4, "-4.9287 0.71555 3.0811 -2.5358 -0.12669 4.3552 -4.8694 0.16392 -0.83995 3.3819 4.0816 -0.98295").
lm_weights(to_head, 5, "1.0113 -3.8623 1.6749 -1.1481 0.47185 -2.7002 7.1063 0.28542 -4.7226 1.3832 1.1034 3.0719").
lm_weights(to_head, 6, "-2.0255 4.9571 -1.4136 3.1256 5.4364 -0.2013 1.3293 0.6554 -4.6407 1.0842 -7.2383 3.1214").
lm_weights(to_head, 7, "-2.4272 -1.0094 3.9494 1.3713 -1.4235 -0.41915 1.9588 -1.4241 1.1284 11.52 3.962 -1.8471").
lm_weights(to_head, 8, "1.274 -0.31023 -2.0435 -1.67 1.2004 0.70165 -0.95141 -4.1132 -10.864 7.9064 -0.86768 6.3268").
lm_weights(from_head, 1, "0.93785 -1.6364 -0.51792 5.0311 -2.1194 4.0135 -0.66008 0.33782 -2.2588 -3.1581 -2.3733 10.745").
lm_weights(from_head, 2, "1.9088 -1.1153 -4.3215 -0.32441 3.2098 1.592 7.1122 -3.2793 -2.5687 2.4524 -2.9042 0.93217").
lm_weights(from_head, 3, "-0.033217 -5.215 -0.55462 0.1177 12.597 -1.3275 -1.0504 -0.030994 1.2984 0.28384 5.4898 0.71777").
lm_weights(from_head, 4, "1.5159 1.9763 2.5458 -6.3232 -0.79128 1.3512 -2.1662 0.71572 3.6669 2.3452 -0.038846 -3.5348").
lm_weights(from_head, 5, "1.8229 4.1089 -1.8414 2.9121 0.79865 1.7101 4.5657 1.0132 4.4095 -3.6699 -0.57503 -6.2232").
lm_weights(from_head, 6, "3.0408 0.24376 -4.0667 -0.49409 -1.7754 1.8573 -4.0967 0.69478 2.2397 -1.1661 -3.7813 -2.9243").
lm_weights(from_head, 7, "1.4944 2.7488 -1.6235 -0.04021 -2.1238 -2.6476 3.4419 0.79074 11.058 2.9944 0.26525 -1.1504").
lm_weights(from_head, 8, "4.6358 6.7496 -4.5284 1.4803 10.999 2.3554 5.6091 1.4182 -2.1017 2.9307 2.6802 -0.026733").
lm_weights(to_phrase, 1, "0.57109 3.0233 4.2612 0.33891 -1.7262 -2.1584 -1.1575 4.5185 -1.8783 2.4304 1.3342 2.2275").
lm_weights(to_phrase, 2, "3.3762 0.68844 -17.785 -1.7106 5.4086 -0.41647 -1.3386 -0.64393 4.4007 1.9095 2.2958 0.30362").
lm_weights(to_phrase, 3, "-1.5358 1.7232 -5.2995 -1.0413 -0.83184 -1.0378 -1.776 -2.0139 -3.0922 -0.08971 0.98183 -4.1882").
lm_weights(to_phrase, 4, "-0.58445 -2.5885 0.32361 -3.0211 -1.3505 1.5923 -4.5188 0.28527 4.16 0.74663 2.6254 4.6176").
lm_weights(to_phrase, 5, "2.395 1.5439 1.2924 -3.2975 -1.8028 -0.34535 -0.30339 -0.94379 -3.3505 4.4501 0.44516 2.249").
lm_weights(to_phrase, 6, "-1.6117 3.6583 -4.8494 3.0669 6.4669 0.99183 6.7537 0.030277 -5.5063 1.1412 -5.1993 6.0641").
lm_weights(to_phrase, 7, "-0.39074 1.1526 2.0988 -2.4731 -4.544 -1.1865 -0.40907 1.1384 0.6446 10.248 2.613 -0.14048").
lm_weights(to_phrase, 8, "3.5748 -0.03203 -0.94942 0.2725 2.0487 2.2438 5.7685 -1.7651 6.1592 9.4113 -1.2061 3.5649").
lm_weights(pair_base, 1, "537.95").
lm_weights(to_start, 1, "0.44935 0.89219 -0.55643 0.29423 -0.42389 -0.14955 0.5153 0.18482 -0.25805 -11.364 -0.6 -2.2744e-12").
lm_weights(to_start, 2, "0.1023 0.14981 1.002e-12 0.069058 -0.58468 0.27592 1.1482 0.83178 0.68418 0.29938 -0.06042 1.3895").
lm_weights(to_start, 3, "-0.41804 0.78485 -3.8056 -0.82927 0.57524 0.81093 1.2085 -0.24128 0.35885 -1.1456 1.486 -3.1861").
lm_weights(to_start, 4, "1.9486 -0.96628 1.3147 -0.34627 1.1634 0.042073 0.43229 0.36112 -0.19186 0.10062 -0.036692 0.28211").
lm_weights(to_start, 5, "-0.24645 1.1699 -0.047317 -0.024433 -0.48035 0.70625 1.1796 -0.10476 -1.9023 0.73446 0.90175 0.54875").
lm_weights(to_start, 6, "-0.098863 0.28206 0.32913 -0.69858 1.3677 -0.42621 1.3149 0.12473 -1.9289 -0.43565 -0.41077 -0.52799").
lm_weights(to_start, 7, "0.078461 0.41841 -0.33502 0.19128 0.23818 -0.32096 0.4775 -1.1131 0.71139 0.15889 0.70531 -0.57108").
lm_weights(to_start, 8, "-0.50573 -0.66129 -0.20933 -1.517 0.20933 -0.44835 -1.0782 0.317 0.16099 1.0342 -1.0424 -1.1974").
lm_weights(to_earlier, 1, "12.336 -2.8125 0.8028 1.2935 0.89538 -2.0371 0.84411 0.91244 0.40571 0.95775 1.0307 -7.0942").
lm_weights(to_earlier, 2, "-1.342 -0.094734 -15.394 -0.50899 0.73526 0.77867 -1.8687 -4.2514 -1.6729 -0.32736 -2.7416 1.4346").
lm_weights(to_earlier, 3, "-0.37305 -0.30133 -1.7229 -0.88498 -0.5547 -2.6899 -0.92879 0.36896 -1.0008 0.58035 0.18541 -1.1821").
lm_weights(to_earlier, 4, "-0.4555 0.53577 1.4956 -1.0023 -0.56832 -0.30796 -0.45404 -0.64201 -1.0442 -1.9485 0.61763 -0.73859").
lm_weights(to_earlier, 5, "0.19019 -0.21756 1.2662 0.20481 0.76599 0.77116 0.59162 -3.2972 -4.2006 -0.60505 -0.065877 -1.7965").
lm_weights(to_earlier, 6, "-0.48018 -0.9571 0.18087 -0.56979 -4.3706 0.53593 -0.3082 0.14822 -0.18958 0.22454 0.04303 0.67681").
lm_weights(to_earlier, 7, "0.074754 0.06566 0.65132 0.075287 0.88187 -0.84593 -0.029671 3.2305 -1.3971 -0.43714 -0.28381 1.909").
lm_weights(to_earlier, 8, "0.1752 -2.1025 1.6123 1.4023 0.15553 1.5026 -0.31774 -0.1636 0.4788 -1.8424 -1.7351 -0.24873").
lm_weights(to_itself, 1, "-1.2891 0.63164 -0.050948 -0.70971 0.45872 -0.83502 -0.99137 -0.11698 -0.15482 0.17035 -1.6195 -0.0153").
lm_weights(to_itself, 2, "-2.8567 -0.49701 0.30749 -0.88338 0.14612 -1.296 0.73153 -0.46349 0.38431 0.8099 -1.7842 -0.32987").
lm_weights(to_itself, 3, "0.63825 0.37739 -0.80798 -0.80394 0.042349 -1.1449 2.4861 0.63101 0.3128 0.069976 -0.41422 -1.2205").
lm_weights(to_itself, 4, "-0.74099 0.34738 -0.713 -0.69502 0.71922 -0.10182 -0.22389 0.30455 0.13327 -0.19316 -0.005221 0.57058").
lm_weights(to_itself, 5, "-1.5696 -0.68239 -0.04817 -0.15004 0.56621 -0.81217 -0.89808 0.31751 1.4114 1.2912 0.51532 -0.27871").
lm_weights(to_itself, 6, "-0.29501 -0.11331 -2.0989 -0.12056 0.24138 -2.196 -0.57778 -1.3706 -0.6353 -0.049531 0.1257 -1.0702").
lm_weights(to_itself, 7, "0.35544 -1.0019 1.4999 -0.51499 -0.56396 -0.94477 -2.5422 -1.6133 0.035757 0.55407 -1.1363 -0.75551").
lm_weights(to_itself, 8, "0.35013 -0.35095 -0.48992 -0.31142 0.14874 -0.98341 -0.16372 0.94589 -0.12578 0.038751 -0.38319 -0.55264").
lm_weights(to_later, 1, "-0.28566 0.85388 0.067033 -0.17007 0.11611 0.95328 0.67869 0.21379 0.55357 -1.0754 -0.14908 4.0793").
lm_weights(to_later, 2, "-0.74896 0.80896 -190.37 -0.33661 -0.2145 -0.10815 0.30513 -0.085142 0.59533 0.13269 -0.64875 0.26556").
lm_weights(to_later, 3, "-0.27574 0.86746 -0.027554 1.3519 -0.14161 -0.0018089 0.25894 0.11395 0.43877 -0.36016 0.014155 0.75414").
lm_weights(to_later, 4, "0.26673 -0.11992 -0.37899 0.93063 0.38943 0.54836 1.0666 1.0765 0.55252 0.57652 0.27241 0.44001").
lm_weights(to_later, 5, "-0.4256 0.45888 -0.37979 0.017068 1.0181 -0.41206 -0.0098881 0.06852 0.79089 0.37073 -0.10802 0.1437").
lm_weights(to_later, 6, "0.39463 -0.40869 -0.26851 0.11827 1.3494 -0.56761 0.1819 -0.060061 -0.14857 0.50008 0.54377 0.072381").
lm_weights(to_later, 7, "-0.059889 0.11505 -0.038802 0.28759 -2.5822 -0.38047 -0.84423 0.23296 0.43609 0.99246 -0.60929 -0.12688").
lm_weights(to_later, 8, "0.0036745 0.92219 -0.10232 0.44203 0.19804 -0.6371 -0.38655 -0.67664 -0.090491 0.36486 0.39371 -0.34073").
lm_weights(state, 1, "4.5933 0.90688 -0.55198 1.1666 0.6308 -0.059521 1.851 -2.1499 2.0916 -2.9659 1.4629 -1.6229").
lm_weights(state, 2, "-1.3055 -0.57634 2.3253 0.48949 -2.1176 0.1815 2.7303 -0.87083 1.1198 -2.0816 1.0018 -1.9303").
lm_weights(state, 3, "-0.26678 -2.7256 -6.7557 1.5206 4.2275 2.4267 2.6096 -1.8113 3.1648 -5.3867 -0.18152 -2.8203").
lm_weights(state, 4, "0.32159 0.075125 -0.94317 3.8393 3.5306 -0.48188 -0.90813 -0.93403 -6.8147 -1.4617 1.1965 0.58796").
lm_weights(state, 5, "1.1943 0.3225 0.85323 -5.2136 -3.0596 1.454 1.6022 1.0294 4.7382 0.52294 -1.8371 -0.53903").
lm_weights(state, 6, "-1.9074 -0.47458 -2.3723 -0.59446 2.9033 0.28583 1.1388 0.64315 1.2315 -2.2571 -0.38579 -1.9819").
lm_weights(state, 7, "0.79122 2.497 -4.8991 1.0551 3.0531 0.18643 6.1176 -3.4793 0.88326 -2.4449 0.86831 -0.4808").
lm_weights(state, 8, "6.0077 -2.8823 3.7301 -0.4242 -0.16763 1.7906 0.1429 -1.6494 -4.6078 -1.2645 -1.4403 1.1363").
lm_weights(state, 9, "0.23165 0.030929 1.9849 1.6876 -0.70025 -4.5444 -2.5866 -0.32851 -4.8624 0.33009 -0.38294 2.6354").
lm_weights(state, 10, "1.5675 -0.10581 1.9575 1.0532 -0.032525 -3.1266 0.047496 -2.6673 1.9963 0.15645 2.0641 -2.7008").
lm_weights(state, 11, "3.0977 -6.3849 0.39118 -1.9477 -2.0778 0.72499 -0.59107 0.5956 -2.5761 -0.88824 -3.4642 1.1434").
lm_weights(state, 12, "1.1593 3.8939 -0.31107 4.3455 -2.7653 -2.1343 -3.2722 -0.49882 -1.5406 3.984 -2.7714 7.8318").
lm_weights(state, 13, "-0.16546 -2.0212 0.25859 -0.2938 1.3075 -3.6363 0.93875 0.44067 -0.32265 -4.2302 -2.6435 -0.9886").
lm_weights(state, 14, "1.3695 -0.55405 -1.0153 -0.55224 -5.5524 -0.59583 2.121 0.43495 -0.13616 3.2761 -4.8748 0.46853").
lm_weights(state, 15, "-2.7362 -3.4516 -0.70565 1.8348 3.2222 -1.4761 -3.5455 2.0563 -0.19178 -1.2564 1.1723 -2.2").
lm_weights(state, 16, "-1.4137 1.3367 -3.1301 -0.87868 3.1487 -0.54461 4.3277 0.92738 -2.1339 -1.6646 -1.0985 3.7307").
lm_weights(state, 17, "4.1285 -0.62667 -1.5275 1.2078 3.653 -2.6014 0.45623 3.3199 3.4567 -2.9282 1.2715 -2.9831").
lm_weights(state, 18, "4.2021 -3.0291 0.57182 3.4461 -0.69868 1.3181 1.7755 0.54879 1.1056 1.5704 0.63126 -1.4261").
lm_weights(state, 19, "0.49879 0.412 -0.93891 -0.18694 3.1404 -4.8812 -3.3794 -0.27264 1.251 1.9927 -4.3309 -1.5649").
lm_weights(state, 20, "-2.9666 -0.091631 -8.0216 0.40917 0.055099 -0.92095 2.1659 0.1308 -3.6119 -1.446 -3.2612 7.2499").
lm_weights(state, 21, "0.57574 -1.2572 4.1615 -0.37455 -5.1255 -1.5788 0.38757 0.63703 -1.5751 4.0223 -2.0945 0.80998").
lm_weights(state, 22, "-3.2261 -0.10801 -0.91754 -2.2702 -1.7709 0.70114 -2.0505 1.243 4.4304 4.0434 -1.3819 2.169").
lm_weights(state, 23, "1.4569 -0.035524 3.9748 0.65943 -1.0652 -0.77198 1.6765 4.0011 -3.269 -0.62406 -2.3134 -2.6326").
lm_weights(state, 24, "-0.58208 -5.3034 -0.34479 -1.3024 2.3006 -1.0133 0.37025 -0.57863 -1.1769 -0.64075 -0.33451 -2.0512").
lm_weights(state, 25, "1.4483 6.186 1.168 0.48481 1.3219 0.6346 -2.9208 2.3838 -3.4013 1.5413 -4.3184 1.636").
lm_weights(state, 26, "-1.1948 -0.96516 0.43337 -2.0333 3.7293 -2.4967 -0.80125 -1.6763 0.81563 2.7897 0.80847 0.99089").
lm_weights(state, 27, "-1.6044 1.6868 3.7256 2.9614 -0.40177 2.6276 0.55172 -3.524 3.1583 1.662 -4.8389 -4.3573").
lm_weights(state, 28, "-0.027676 4.4761 -2.2289 0.66006 1.0104 -1.1978 0.019938 0.66844 -2.346 2.0254 -2.7614 1.5101").
lm_weights(state, 29, "-1.9265 1.9326 -1.0033 0.43911 -3.8113 -5.4895 6.514 2.6465 -1.4098 1.1031 -3.0399 -4.1625").
lm_weights(state, 30, "0.06669 -1.8369 -4.3056 0.11345 -4.5844 -0.35555 -0.71824 1.4412 -1.1731 -6.0373 3.3051 -2.0047").
lm_weights(state, 31, "1.5529 -0.098395 -3.1635 3.3814 1.7956 -0.76373 0.82797 0.0083507 0.65315 1.6933 -0.23826 5.0172").
lm_weights(state, 32, "-1.3963 -1.1789 -4.1564 -0.028065 2.0674 1.2403 -1.371 -1.4688 3.3248 0.14709 3.4706 -4.5246").
lm_weights(state, 33, "1.4991 1.5596 0.57611 -0.38465 0.075042 -1.7264 4.1112 3.3395 5.3573 -0.54343 -4.4647 6.7301").
lm_weights(state, 34, "1.3426 0.38592 -0.42091 3.0174 -5.1913 -1.0353 -0.37744 1.6543 -4.8423 1.6783 1.3422 0.62255").
lm_weights(state, 35, "-0.68056 -1.3538 1.148 1.5762 -3.5767 -3.6703 3.0451 -1.4137 -0.94068 -0.48133 -0.54558 -2.5023").
lm_weights(state, 36, "2.1146 0.21432 -1.5624 2.0536 1.6084 2.7596 2.0171 1.0139 -0.69096 -5.7971 3.1327 4.9274").
lm_weights(state, 37, "-3.0909 2.3225 -8.2924 -2.6031 -0.53348 -6.9126 0.85507 -1.8814 -0.27339 1.7304 2.9156 3.644").
lm_weights(state, 38, "2.1923 -5.9616 5.6146 1.3287 4.783 1.0061 -3.4497 0.42504 1.0899 0.034219 4.3 5.9252").
lm_weights(state, 39, "-7.8335 1.2609 6.9734 -2.6084 3.3432 2.9509 -3.4652 2.2646 -1.0728 -1.7898 -2.6934 0.8968").
lm_weights(state, 40, "0.62068 -2.5636 -3.2649 -3.7221 2.8894 1.1588 0.324 -3.1945 -1.6224 -1.952 -2.4291 0.425").
lm_weights(state, 41, "-0.76118 3.8996 -2.8568 5.1885 1.6499 0.34562 -2.1153 1.4112 1.4814 2.8256 2.9678 1.4789").
lm_weights(state, 42, "0.31414 -0.40131 2.2934 1.2463 -0.011007 -2.6104 -0.88754 -2.5344 3.9432 -1.6845 -2.648 -2.1346").
lm_weights(state, 43, "1.6817 -2.0254 2.0345 5.2791 -5.0927 -1.5265 -1.9088 -2.3232 1.0465 -4.4198 6.4964 4.3522").
lm_weights(state, 44, "-0.69099 -3.0598 0.99832 -0.94433 -3.3139 -0.061795 1.6194 1.9649 -0.32657 3.1669 1.7439 -0.80311").
lm_weights(state, 45, "2.4854 1.3162 0.1881 -0.76486 -1.5086 4.1897 -2.0614 0.4933 -2.5323 0.93128 -0.032464 1.0733").
lm_weights(state, 46, "0.30507 5.2537 -0.38726 -2.5784 5.6921 0.66202 0.83125 -2.6718 0.035017 4.407 -0.088934 0.18457").
lm_weights(state, 47, "1.1374 0.084024 -1.2299 -0.42681 0.73153 1.2436 -6.873 -0.30496 2.1915 1.9888 -0.68447 3.9176").
lm_weights(state, 48, "2.9469 -0.050295 2.4548 2.0017 -3.2448 3.4653 -2.1022 0.45322 -4.5026 2.3186 4.2364 -4.0383").
lm_weights(state, 49, "3.3366 -2.3537 -1.0489 -0.96154 -2.5754 3.8233 3.3231 1.0859 4.0014 1.4164 2.8435 -2.3787").
lm_weights(state, 50, "0.091582 -1.5456 3.3014 1.1254 0.70176 -3.8914 -1.4727 -3.8419 3.9124 -3.8059 -0.50868 -2.1178").
lm_weights(state, 51, "-0.34698 -2.8541 -2.754 -0.71075 1.7066 -0.95228 -3.9509 0.38145 5.0542 1.3908 -2.2638 1.8091").
lm_weights(state, 52, "-3.0572 3.9166 -0.6091 -1.2886 -4.245 -0.98262 -1.066 2.2929 -1.9828 3.6176 -2.1988 -1.9529").
lm_weights(state, 53, "0.34905 2.1012 -2.316 -4.2905 2.5514 -2.5223 -2.3826 -1.424 -5.4981 4.2279 -2.6461 4.5667").
lm_weights(state, 54, "-1.6273 1.7868 -3.2408 6.0163 -1.0376 2.5799 -5.6828 -4.2983 0.37125 -1.1529 -4.4891 -0.78925").
lm_weights(state, 55, "4.6765 0.85213 1.7662 -1.192 -0.34981 -1.4554 0.11637 0.57436 -0.39751 -3.3014 -0.01202 -1.2857").
lm_weights(state, 56, "2.1882 -2.3264 1.3797 0.52481 -0.90573 -3.8103 -0.48668 3.5936 0.621 -3.1146 -1.335 -2.7638").
lm_weights(state, 57, "4.0252 -1.6943 -2.4519 1.3675 -0.45398 -4.3658 -0.2344 -1.1849 0.19294 -3.9911 0.89042 -0.84612").
lm_weights(state, 58, "-2.9066 -5.462 -1.8509 0.79959 -1.4977 -1.4287 0.11107 -2.3119 -0.090976 0.58595 -2.4617 0.85898").
lm_weights(state, 59, "1.9419 1.0728 -0.69306 -4.4862 -3.8422 0.34798 0.8196 -1.6033 3.1535 -0.99497 2.8004 0.50804").
lm_weights(state, 60, "-4.2074 -0.37322 -1.4755 -0.97455 -1.2194 2.8033 -0.14265 -1.0163 -2.2685 1.107 1.998 -2.4735").
lm_weights(state, 61, "0.19445 3.3815 -1.1891 5.1347 -2.7011 1.0479 0.042003 5.2464 -1.793 0.82488 2.7822 0.33722").
lm_weights(state, 62, "0.89222 -1.217 6.5834 0.19812 3.4321 2.053 -0.88132 3.141 0.85411 1.2759 -0.74895 2.7317").
lm_weights(state, 63, "-7.1798 -1.9347 4.0929 1.4029 -0.52132 0.10485 -1.3343 -2.0657 -1.7657 1.1688 2.8031 1.2077").
lm_weights(state, 64, "-2.8608 1.6942 4.683 0.69754 2.3701 0.70811 -1.8663 -0.88384 0.92294 1.1967 -3.8277 -2.5865").
lm_weights(pronoun_base, 1, "-141.5").
