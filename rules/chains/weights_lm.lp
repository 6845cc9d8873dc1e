% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 27,460 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).
weights_for(chains).

% Which pronouns they are, and whether one speaker says both.
learned_weight(
    turn_taking(you,you,same), 303;
    turn_taking(we,we,same), 292;
    turn_taking(i,i,same), 198;
    turn_taking(you,i,other), 106;
    turn_taking(we,we,other), 88;
    turn_taking(you,you,other), 79;
    turn_taking(we,you,other), 52;
    turn_taking(i,you,other), 41;
    turn_taking(you,we,other), 29;
    turn_taking(i,you,same), -81;
    turn_taking(you,we,same), -120;
    turn_taking(we,you,same), -126;
    turn_taking(you,i,same), -206).

% By the speakers' labels, they are the same person.
learned_weight(
    same_voice(i,i), 198;
    same_voice(name,i), 108;
    same_voice(name,name), 74;
    same_voice(i,name), 64;
    same_voice(i,you), 47;
    same_voice(you,i), 38;
    same_voice(you,you), -48;
    same_voice(you,name), -52).

% How long ago it was said.
learned_weight(
    said_ago(i,i), -7;
    said_ago(you,i), -12;
    said_ago(we,we), -17;
    said_ago(you,you), -21;
    said_ago(i,you), -38;
    said_ago(we,you), -48;
    said_ago(you,we), -51).

% The two go with the same verb.
learned_weight(
    echoed_verb(you,same), 91;
    echoed_verb(we,same), 56;
    echoed_verb(i,same), 45;
    echoed_verb(you,other), 38;
    echoed_verb(we,other), 4;
    echoed_verb(i,other), -7).

% It is in a question, which the pronoun's turn may answer.
learned_weight(
    asked_of(i,you,other), 71;
    asked_of(we,you,other), 65;
    asked_of(you,you,same), 20;
    asked_of(we,we,same), 12;
    asked_of(i,i,same), 8;
    asked_of(i,you,same), 1;
    asked_of(we,we,other), -3;
    asked_of(you,i,other), -8;
    asked_of(you,we,other), -11;
    asked_of(you,we,same), -29;
    asked_of(we,you,same), -35;
    asked_of(you,i,same), -41;
    asked_of(you,you,other), -79).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(we,we,together), 159;
    across_quotes(i,i,together), 158;
    across_quotes(you,you,together), 147;
    across_quotes(you,you,apart), 78;
    across_quotes(we,we,apart), 62;
    across_quotes(we,we,mention_only), 54;
    across_quotes(you,i,answering), 41;
    across_quotes(we,we,resumed), 36;
    across_quotes(you,you,answering), 34;
    across_quotes(i,i,apart), 29;
    across_quotes(i,i,pronoun_only), 25;
    across_quotes(you,you,pronoun_only), 22;
    across_quotes(you,i,pronoun_only), 11;
    across_quotes(i,i,resumed), 8;
    across_quotes(we,we,answering), 7;
    across_quotes(i,i,mention_only), 6;
    across_quotes(you,we,answering), 4;
    across_quotes(we,we,pronoun_only), -14;
    across_quotes(you,we,apart), -14;
    across_quotes(i,you,apart), -15;
    across_quotes(i,i,answering), -16;
    across_quotes(we,you,apart), -24;
    across_quotes(we,you,together), -28;
    across_quotes(i,you,pronoun_only), -29;
    across_quotes(you,you,mention_only), -42;
    across_quotes(you,we,together), -52;
    across_quotes(i,you,together), -99;
    across_quotes(you,i,together), -110).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who has just
% acted.
learned_weight(
    attributed(i,here), 117;
    attributed(i,actor), 53;
    attributed(i,before), 46;
    attributed(you,actor), -95).

% How far off that is.
learned_weight(
    attributed_ago(you), 14;
    attributed_ago(i), -87).

% A paragraph has begun since.
learned_weight(
    attributed_earlier(i), 23;
    attributed_earlier(you), -11).

% It is a vocative in the pronoun's own sentence.
learned_weight(spoken_to, 187).

% Or in one just before it.
learned_weight(
    spoken_to_before(same), -38;
    spoken_to_before(other), -51).

% It includes the speaker.
learned_weight(with_speaker, 20).

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
learned_weight(
    new_voice(i,unquoted), 69;
    new_voice(we,unquoted), 60;
    new_voice(you,unquoted), 45;
    new_voice(we,quoted), -8;
    new_voice(you,quoted), -41;
    new_voice(i,quoted), -105).

% The pronoun's verb, since some make a mere phrase of it: "you know".
learned_weight(
    voice_with(you,"know"), 83;
    voice_with(you,"see"), 65;
    voice_with(you,"can"), 57;
    voice_with(i,"go"), 43;
    voice_with(you,"follow"), 41;
    voice_with(you,"do"), 39;
    voice_with(i,"be"), 36;
    voice_with(you,"imagine"), 35;
    voice_with(we,"want"), 31;
    voice_with(we,"lose"), 30;
    voice_with(you,"get"), 30;
    voice_with(you,"thank"), 30;
    voice_with(you,"think"), 28;
    voice_with(i,"guess"), 26;
    voice_with(you,"enjoy"), 26;
    voice_with(you,"make"), 25;
    voice_with(you,"say"), 25;
    voice_with(we,"be"), 24;
    voice_with(you,"wan"), 24;
    voice_with(i,"ask"), 23;
    voice_with(we,"tell"), 22;
    voice_with(you,"ask"), 22;
    voice_with(i,"let"), 21;
    voice_with(i,"use"), 17;
    voice_with(we,"look"), 17;
    voice_with(i,"buy"), 16;
    voice_with(i,"find"), 16;
    voice_with(i,"send"), 16;
    voice_with(we,"ask"), 15;
    voice_with(we,"say"), 15;
    voice_with(i,"hope"), 14;
    voice_with(we,"use"), 14;
    voice_with(i,"feel"), 13;
    voice_with(you,"be"), 12;
    voice_with(you,"tell"), 12;
    voice_with(i,"mean"), 11;
    voice_with(we,"do"), 11;
    voice_with(we,"have"), 11;
    voice_with(i,"come"), 10;
    voice_with(i,"tell"), 10;
    voice_with(we,"develop"), 10;
    voice_with(we,"talk"), 10;
    voice_with(i,"start"), 9;
    voice_with(you,"look"), 9;
    voice_with(you,"talk"), 9;
    voice_with(i,"wish"), 8;
    voice_with(we,"end"), 7;
    voice_with(i,"like"), 6;
    voice_with(i,"understand"), 6;
    voice_with(we,"make"), 6;
    voice_with(you,"help"), 6;
    voice_with(i,"believe"), 4;
    voice_with(we,"spend"), 4;
    voice_with(you,"hear"), 4;
    voice_with(i,"thank"), 3;
    voice_with(we,"come"), 3;
    voice_with(we,"give"), 3;
    voice_with(you,"come"), 3;
    voice_with(we,"gon"), 1;
    voice_with(we,"call"), -2;
    voice_with(i,"can"), -3;
    voice_with(you,"offer"), -3;
    voice_with(i,"decide"), -4;
    voice_with(i,"forget"), -4;
    voice_with(i,"mention"), -4;
    voice_with(i,"bring"), -5;
    voice_with(i,"catch"), -5;
    voice_with(i,"meet"), -5;
    voice_with(we,"start"), -5;
    voice_with(you,"try"), -5;
    voice_with(i,"call"), -6;
    voice_with(i,"follow"), -6;
    voice_with(i,"remember"), -6;
    voice_with(i,"show"), -6;
    voice_with(i,"wait"), -6;
    voice_with(i,"watch"), -6;
    voice_with(we,"know"), -6;
    voice_with(we,"see"), -6;
    voice_with(you,"give"), -6;
    voice_with(i,"eat"), -7;
    voice_with(i,"think"), -7;
    voice_with(i,"work"), -7;
    voice_with(i,"write"), -7;
    voice_with(we,"put"), -7;
    voice_with(you,"take"), -7;
    voice_with(i,"read"), -8;
    voice_with(you,"move"), -8;
    voice_with(i,"hear"), -9;
    voice_with(i,"say"), -9;
    voice_with(you,"buy"), -10;
    voice_with(you,"leave"), -10;
    voice_with(i,"get"), -11;
    voice_with(i,"help"), -11;
    voice_with(i,"talk"), -11;
    voice_with(we,"expect"), -11;
    voice_with(i,"put"), -12;
    voice_with(we,"find"), -12;
    voice_with(we,"keep"), -12;
    voice_with(i,"make"), -13;
    voice_with(we,"take"), -13;
    voice_with(you,"call"), -13;
    voice_with(i,"gon"), -15;
    voice_with(you,"run"), -15;
    voice_with(you,"start"), -15;
    voice_with(we,"send"), -16;
    voice_with(you,"write"), -16;
    voice_with(i,"need"), -18;
    voice_with(we,"leave"), -18;
    voice_with(i,"try"), -19;
    voice_with(you,"keep"), -19;
    voice_with(you,"read"), -19;
    voice_with(we,"go"), -20;
    voice_with(you,"work"), -20;
    voice_with(i,"give"), -21;
    voice_with(we,"get"), -21;
    voice_with(we,"work"), -21;
    voice_with(you,"show"), -21;
    voice_with(you,"want"), -21;
    voice_with(i,"look"), -22;
    voice_with(i,"take"), -22;
    voice_with(i,"do"), -24;
    voice_with(you,"go"), -25;
    voice_with(i,"know"), -28;
    voice_with(i,"love"), -29;
    voice_with(you,"like"), -29;
    voice_with(we,"begin"), -30;
    voice_with(you,"use"), -30;
    voice_with(we,"think"), -33;
    voice_with(we,"try"), -34;
    voice_with(i,"have"), -36;
    voice_with(you,"need"), -36).

% The word before it: "if you", "thank you".
learned_weight(
    voice_after(we,"of"), 88;
    voice_after(i,"let"), 55;
    voice_after(i,","), 47;
    voice_after(you,"all"), 42;
    voice_after(we,"\""), 40;
    voice_after(we,"to"), 39;
    voice_after(i,"oh"), 38;
    voice_after(we,"for"), 38;
    voice_after(you,"because"), 37;
    voice_after(you,"see"), 35;
    voice_after(i,"know"), 34;
    voice_after(you,"when"), 34;
    voice_after(we,"than"), 33;
    voice_after(we,"let"), 29;
    voice_after(you,"did"), 29;
    voice_after(we,"are"), 28;
    voice_after(you,"let"), 28;
    voice_after(you,"where"), 28;
    voice_after(i,"with"), 26;
    voice_after(you,"in"), 23;
    voice_after(i,"then"), 22;
    voice_after(you,"'s"), 20;
    voice_after(you,"so"), 20;
    voice_after(we,"?"), 19;
    voice_after(you,"but"), 19;
    voice_after(i,"where"), 18;
    voice_after(you,"take"), 18;
    voice_after(you,"would"), 18;
    voice_after(i,"tell"), 17;
    voice_after(we,"."), 17;
    voice_after(we,"like"), 17;
    voice_after(you,"?"), 17;
    voice_after(i,"what"), 15;
    voice_after(we,"then"), 15;
    voice_after(we,"—"), 15;
    voice_after(you,"sure"), 15;
    voice_after(i,"."), 14;
    voice_after(i,"can"), 14;
    voice_after(i,"was"), 14;
    voice_after(you,"for"), 14;
    voice_after(you,"tell"), 14;
    voice_after(we,","), 13;
    voice_after(we,"that"), 12;
    voice_after(you,"that"), 12;
    voice_after(we,"on"), 11;
    voice_after(we,"tell"), 10;
    voice_after(i,"and"), 9;
    voice_after(you,"thank"), 7;
    voice_after(i,"on"), 6;
    voice_after(we,"as"), 3;
    voice_after(we,"which"), 3;
    voice_after(you,"how"), 3;
    voice_after(you,"know"), 3;
    voice_after(you,"can"), 2;
    voice_after(you,"than"), 2;
    voice_after(i,"?"), -2;
    voice_after(i,"so"), -2;
    voice_after(i,"before"), -3;
    voice_after(i,"than"), -3;
    voice_after(i,"have"), -4;
    voice_after(i,"which"), -4;
    voice_after(i,"while"), -4;
    voice_after(we,"give"), -4;
    voice_after(we,"is"), -4;
    voice_after(i,"cause"), -5;
    voice_after(i,"help"), -5;
    voice_after(i,"how"), -5;
    voice_after(i,"now"), -5;
    voice_after(i,"time"), -5;
    voice_after(you,"find"), -5;
    voice_after(i,"why"), -6;
    voice_after(you,"at"), -6;
    voice_after(you,"have"), -6;
    voice_after(i,"think"), -7;
    voice_after(we,"but"), -7;
    voice_after(you,"over"), -7;
    voice_after(you,"what"), -7;
    voice_after(i,"all"), -8;
    voice_after(i,"--"), -9;
    voice_after(i,"if"), -9;
    voice_after(i,"well"), -9;
    voice_after(we,"if"), -9;
    voice_after(you,"help"), -9;
    voice_after(you,"then"), -9;
    voice_after(you,"time"), -9;
    voice_after(you,"to"), -9;
    voice_after(i,"about"), -10;
    voice_after(i,"as"), -10;
    voice_after(i,"do"), -10;
    voice_after(i,"is"), -10;
    voice_after(i,"\""), -11;
    voice_after(i,"—"), -11;
    voice_after(we,"what"), -11;
    voice_after(i,"though"), -12;
    voice_after(we,"when"), -12;
    voice_after(you,"get"), -12;
    voice_after(you,"like"), -12;
    voice_after(you,"show"), -12;
    voice_after(you,"once"), -13;
    voice_after(i,"in"), -14;
    voice_after(i,"–"), -14;
    voice_after(i,"“"), -14;
    voice_after(we,"from"), -14;
    voice_after(we,"so"), -14;
    voice_after(you,"before"), -14;
    voice_after(you,"–"), -14;
    voice_after(i,"because"), -15;
    voice_after(we,":"), -15;
    voice_after(we,"can"), -15;
    voice_after(you,"about"), -16;
    voice_after(you,"and"), -16;
    voice_after(you,"do"), -16;
    voice_after(you,"from"), -16;
    voice_after(you,"with"), -16;
    voice_after(i,"for"), -17;
    voice_after(we,"think"), -17;
    voice_after(i,"at"), -18;
    voice_after(we,"by"), -18;
    voice_after(you,"make"), -18;
    voice_after(i,"when"), -19;
    voice_after(you,"if"), -19;
    voice_after(you,"or"), -19;
    voice_after(you,"which"), -20;
    voice_after(you,"“"), -20;
    voice_after(i,"like"), -21;
    voice_after(we,"before"), -22;
    voice_after(you,"give"), -22;
    voice_after(i,"!"), -23;
    voice_after(i,"that"), -23;
    voice_after(you,","), -23;
    voice_after(you,"as"), -23;
    voice_after(i,"to"), -24;
    voice_after(we,"do"), -25;
    voice_after(we,"with"), -25;
    voice_after(we,"because"), -26;
    voice_after(you,"are"), -26;
    voice_after(i,"but"), -32;
    voice_after(you,"\""), -32;
    voice_after(we,"now"), -35;
    voice_after(you,"of"), -37;
    voice_after(you,"—"), -40;
    voice_after(you,"."), -42).

% Its form: "your" and "ourselves" seldom come first.
learned_weight(
    voice_form("myself"), 25;
    voice_form("me"), 22;
    voice_form("us"), 20;
    voice_form("’s"), 19;
    voice_form("mine"), 16;
    voice_form("'s"), 13;
    voice_form("our"), 3;
    voice_form("you"), -5;
    voice_form("yourself"), -11;
    voice_form("my"), -14;
    voice_form("we"), -17;
    voice_form("your"), -23;
    voice_form("i"), -85).

% What the mention is.
learned_weight(
    pointed_at(this,this), 89;
    pointed_at(these,demonstrative), 58;
    pointed_at(this,demonstrative), 49;
    pointed_at(this,it), 46;
    pointed_at(these,these), 20;
    pointed_at(this,name), 20;
    pointed_at(these,definite), 16;
    pointed_at(this,these), 2;
    pointed_at(these,bare_plural), -2;
    pointed_at(this,definite), -2;
    pointed_at(these,quantifier), -3;
    pointed_at(these,possessive), -7;
    pointed_at(these,coordination), -11;
    pointed_at(this,bare_plural), -11;
    pointed_at(this,quantifier), -17;
    pointed_at(this,clause), -19;
    pointed_at(these,they), -22;
    pointed_at(this,coordination), -23;
    pointed_at(this,indefinite), -29;
    pointed_at(this,possessive), -34;
    pointed_at(this,numeral), -46;
    pointed_at(this,they), -46;
    pointed_at(this,other), -81;
    pointed_at(this,bare), -84).

% Its role.
learned_weight(
    pointed_role(other), 63;
    pointed_role(object), 33;
    pointed_role(predicate), 31;
    pointed_role(subject), 17;
    pointed_role(vocative), -22;
    pointed_role(oblique), -37;
    pointed_role(appositive), -41;
    pointed_role(conjunct), -44;
    pointed_role(adverbial), -45;
    pointed_role(possessor), -52).

% Its category.
learned_weight(
    pointed_sort(relation), 65;
    pointed_sort(phenomenon), 58;
    pointed_sort(act), 34;
    pointed_sort(cognition), 32;
    pointed_sort(communication), 29;
    pointed_sort(attribute), 23;
    pointed_sort(possession), 23;
    pointed_sort(artifact), 9;
    pointed_sort(plant), 8;
    pointed_sort(event), 7;
    pointed_sort(feeling), 7;
    pointed_sort(shape), 7;
    pointed_sort(animal), 4;
    pointed_sort(unknown), 4;
    pointed_sort(state), -3;
    pointed_sort(time), -5;
    pointed_sort(process), -8;
    pointed_sort(motive), -9;
    pointed_sort(substance), -12;
    pointed_sort(food), -21;
    pointed_sort(quantity), -27;
    pointed_sort(object), -28;
    pointed_sort(body), -29;
    pointed_sort(group), -49;
    pointed_sort(location), -55;
    pointed_sort(person), -94).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -64).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(modifier), -32;
    pointed_inside(appositive), -41;
    pointed_inside(conjunct), -44;
    pointed_inside(complement), -45;
    pointed_inside(possessor), -52;
    pointed_inside(of_phrase), -70).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 89;
    pointed_clause(2), 24).

% How many sentences back it is.
learned_weight(
    pointed_back(0), 5;
    pointed_back(1), -39;
    pointed_back(2), -135).

% How many mentions back it is.
learned_weight(pointed_away, -19).

% It is the same word.
learned_weight(pointed_again, 85).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 55).

% They belong to one clause.
learned_weight(pointed_beside, -10).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 67;
    points_nowhere("this",object), 46;
    points_nowhere("that",other), 38;
    points_nowhere("that",oblique), 37;
    points_nowhere("this",oblique), 37;
    points_nowhere("this",predicate), 36;
    points_nowhere("this",subject), 33;
    points_nowhere("those",subject), -14;
    points_nowhere("that",object), -36;
    points_nowhere("those",object), -37;
    points_nowhere("that",subject), -41;
    points_nowhere("these",oblique), -57;
    points_nowhere("these",subject), -65).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 142).

% Its verb.
learned_weight(
    points_with("put"), 62;
    points_with("be"), 52;
    points_with("happen"), 36;
    points_with("get"), 35;
    points_with("need"), 22;
    points_with("feel"), 11;
    points_with("have"), 9;
    points_with("make"), 9;
    points_with("do"), 7;
    points_with("leave"), 4;
    points_with("show"), 3;
    points_with("think"), -3;
    points_with("say"), -4;
    points_with("take"), -16;
    points_with("look"), -19;
    points_with("call"), -20;
    points_with("see"), -25;
    points_with("mean"), -55).

% The word before it: "like that".
learned_weight(
    points_after("like"), 49;
    points_after("so"), 43;
    points_after("but"), 24;
    points_after(","), 23;
    points_after("for"), 22;
    points_after("if"), 21;
    points_after("to"), 21;
    points_after("("), 18;
    points_after("do"), 17;
    points_after("because"), 13;
    points_after("oh"), 13;
    points_after("about"), 11;
    points_after("and"), 11;
    points_after("as"), 10;
    points_after("on"), 10;
    points_after("than"), 7;
    points_after("with"), 4;
    points_after("of"), 3;
    points_after("?"), -2;
    points_after("was"), -10;
    points_after("."), -13;
    points_after("think"), -14;
    points_after("what"), -15;
    points_after("after"), -20;
    points_after("doing"), -21;
    points_after("is"), -29;
    points_after("—"), -31;
    points_after("get"), -34;
    points_after("while"), -38;
    points_after("that"), -39;
    points_after("at"), -49).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(definite,demonstrative), 107;
    same_noun(name,name), 102;
    same_noun(quantifier,quantifier), 99;
    same_noun(definite,indefinite), 84;
    same_noun(demonstrative,demonstrative), 71;
    same_noun(numeral,numeral), 69;
    same_noun(name,indefinite), 63;
    same_noun(definite,possessive), 61;
    same_noun(demonstrative,definite), 60;
    same_noun(demonstrative,possessive), 60;
    same_noun(bare,bare), 58;
    same_noun(demonstrative,indefinite), 57;
    same_noun(compound,compound), 54;
    same_noun(demonstrative,name), 53;
    same_noun(definite,definite), 49;
    same_noun(possessive,demonstrative), 37;
    same_noun(bare_plural,compound), 34;
    same_noun(possessive,possessive), 29;
    same_noun(possessive,definite), 27;
    same_noun(compound,name), 25;
    same_noun(indefinite,indefinite), 23;
    same_noun(compound,bare), 20;
    same_noun(name,possessive), 20;
    same_noun(bare_plural,bare_plural), 19;
    same_noun(indefinite,demonstrative), 19;
    same_noun(bare,compound), 16;
    same_noun(bare,possessive), 16;
    same_noun(name,demonstrative), 13;
    same_noun(quantifier,bare_plural), 13;
    same_noun(possessive,indefinite), 12;
    same_noun(demonstrative,bare), 10;
    same_noun(bare_plural,possessive), 8;
    same_noun(bare,definite), 4;
    same_noun(bare,name), 4;
    same_noun(definite,bare), 3;
    same_noun(definite,bare_plural), 3;
    same_noun(compound,bare_plural), 2;
    same_noun(indefinite,definite), 1;
    same_noun(definite,compound), -1;
    same_noun(indefinite,name), -1;
    same_noun(definite,name), -2;
    same_noun(quantifier,demonstrative), -3;
    same_noun(indefinite,possessive), -5;
    same_noun(indefinite,bare), -6;
    same_noun(indefinite,quantifier), -7;
    same_noun(quantifier,compound), -7;
    same_noun(demonstrative,quantifier), -8;
    same_noun(bare_plural,definite), -10;
    same_noun(name,quantifier), -13;
    same_noun(compound,quantifier), -16;
    same_noun(possessive,name), -16;
    same_noun(indefinite,compound), -17;
    same_noun(demonstrative,bare_plural), -19;
    same_noun(name,bare), -19;
    same_noun(possessive,quantifier), -20;
    same_noun(definite,quantifier), -21;
    same_noun(name,compound), -22;
    same_noun(bare_plural,bare), -23;
    same_noun(bare_plural,name), -23;
    same_noun(compound,possessive), -23;
    same_noun(demonstrative,compound), -23;
    same_noun(quantifier,definite), -23;
    same_noun(quantifier,name), -26;
    same_noun(compound,definite), -29;
    same_noun(compound,demonstrative), -29;
    same_noun(quantifier,possessive), -30;
    same_noun(bare,demonstrative), -31;
    same_noun(possessive,compound), -31;
    same_noun(possessive,bare_plural), -32;
    same_noun(quantifier,indefinite), -32;
    same_noun(name,definite), -33;
    same_noun(possessive,bare), -36;
    same_noun(bare_plural,quantifier), -37;
    same_noun(bare,indefinite), -40;
    same_noun(quantifier,bare), -42;
    same_noun(bare,quantifier), -46;
    same_noun(compound,indefinite), -46;
    same_noun(bare,bare_plural), -53;
    same_noun(bare_plural,demonstrative), -55;
    same_noun(indefinite,bare_plural), -73;
    same_noun(bare_plural,indefinite), -76;
    same_noun(name,bare_plural), -78).

% It has the same words, but for an article.
learned_weight(
    same_words(definite), 119;
    same_words(bare_plural), 102;
    same_words(numeral), 93;
    same_words(possessive), 80;
    same_words(demonstrative), 79;
    same_words(bare), 78;
    same_words(name), 70;
    same_words(indefinite), 42;
    same_words(coordination), -11;
    same_words(quantifier), -34).

% Those words are several.
learned_weight(
    same_wording(name), 62;
    same_wording(demonstrative), 22;
    same_wording(indefinite), 22;
    same_wording(bare_plural), 21;
    same_wording(numeral), 18;
    same_wording(quantifier), 17;
    same_wording(definite), -3;
    same_wording(possessive), -4;
    same_wording(compound), -6;
    same_wording(coordination), -11;
    same_wording(bare), -18).

% How many later phrases with that noun lie between.
learned_weight(
    nearer_noun(numeral), 62;
    nearer_noun(compound), 14;
    nearer_noun(bare), -4;
    nearer_noun(bare_plural), -24;
    nearer_noun(quantifier), -25;
    nearer_noun(definite), -27;
    nearer_noun(indefinite), -35;
    nearer_noun(name), -35;
    nearer_noun(possessive), -37;
    nearer_noun(demonstrative), -70).

% How many sentences back it is.
learned_weight(
    noun_back(name), -4;
    noun_back(bare), -13;
    noun_back(numeral), -13;
    noun_back(quantifier), -14;
    noun_back(possessive), -17;
    noun_back(compound), -19;
    noun_back(definite), -19;
    noun_back(bare_plural), -21;
    noun_back(indefinite), -23;
    noun_back(demonstrative), -24).

% It is in the same sentence.
learned_weight(
    noun_here(demonstrative), 49;
    noun_here(indefinite), 9;
    noun_here(definite), 2;
    noun_here(quantifier), -18;
    noun_here(bare_plural), -26;
    noun_here(possessive), -31;
    noun_here(numeral), -32;
    noun_here(name), -45;
    noun_here(bare), -55;
    noun_here(compound), -75).

% One is singular and the other plural.
learned_weight(
    other_number(quantifier), -23;
    other_number(coordination), -59;
    other_number(numeral), -70;
    other_number(name), -91;
    other_number(compound), -97;
    other_number(bare_plural), -113;
    other_number(bare), -116;
    other_number(indefinite), -164;
    other_number(definite), -172;
    other_number(demonstrative), -182;
    other_number(possessive), -196).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 95;
    modified(definite,dropped), 33;
    modified(numeral,dropped), 5;
    modified(demonstrative,changed), -17;
    modified(indefinite,dropped), -20;
    modified(possessive,dropped), -25;
    modified(indefinite,changed), -49;
    modified(name,dropped), -49;
    modified(demonstrative,added), -51;
    modified(quantifier,changed), -53;
    modified(bare_plural,dropped), -54;
    modified(quantifier,added), -55;
    modified(quantifier,dropped), -55;
    modified(name,added), -71;
    modified(definite,added), -74;
    modified(compound,dropped), -77;
    modified(possessive,added), -81;
    modified(indefinite,added), -84;
    modified(bare_plural,added), -87;
    modified(bare,dropped), -99;
    modified(name,changed), -105;
    modified(possessive,changed), -110;
    modified(bare,added), -123;
    modified(bare_plural,changed), -146;
    modified(definite,changed), -165;
    modified(bare,changed), -176).

% The two share a modifier.
learned_weight(
    shared_modifier(possessive), 116;
    shared_modifier(bare), 100;
    shared_modifier(definite), 94;
    shared_modifier(indefinite), 93;
    shared_modifier(bare_plural), 65;
    shared_modifier(demonstrative), 56;
    shared_modifier(name), 23;
    shared_modifier(quantifier), 13).

% The same goes for what follows the noun.
learned_weight(
    complemented(demonstrative,dropped), 60;
    complemented(definite,dropped), 33;
    complemented(indefinite,shared), 32;
    complemented(definite,shared), 31;
    complemented(demonstrative,shared), 22;
    complemented(possessive,dropped), 18;
    complemented(bare,shared), 16;
    complemented(quantifier,dropped), 13;
    complemented(name,shared), 10;
    complemented(name,dropped), 9;
    complemented(possessive,added), 9;
    complemented(possessive,changed), -3;
    complemented(numeral,shared), -7;
    complemented(quantifier,shared), -8;
    complemented(indefinite,dropped), -11;
    complemented(bare_plural,shared), -12;
    complemented(possessive,shared), -12;
    complemented(bare_plural,added), -13;
    complemented(compound,changed), -13;
    complemented(numeral,added), -27;
    complemented(indefinite,added), -30;
    complemented(bare,dropped), -31;
    complemented(bare,added), -33;
    complemented(bare_plural,dropped), -33;
    complemented(quantifier,added), -37;
    complemented(indefinite,changed), -39;
    complemented(quantifier,changed), -41;
    complemented(name,added), -48;
    complemented(demonstrative,changed), -49;
    complemented(bare_plural,changed), -53;
    complemented(numeral,dropped), -53;
    complemented(demonstrative,added), -55;
    complemented(bare,changed), -68;
    complemented(definite,added), -82;
    complemented(numeral,changed), -89;
    complemented(compound,dropped), -92;
    complemented(definite,changed), -97;
    complemented(name,changed), -131).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 59;
    owned(unlike), -28).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 120;
    same_opening(quantifier), 94;
    same_opening(definite), 64;
    same_opening(bare_plural), 58;
    same_opening(possessive), 56;
    same_opening(name), 42;
    same_opening(numeral), 13;
    same_opening(bare), 10;
    same_opening(indefinite), 7).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 64;
    repeated_sort(substance), 42;
    repeated_sort(artifact), 37;
    repeated_sort(communication), 33;
    repeated_sort(food), 30;
    repeated_sort(animal), 28;
    repeated_sort(shape), 26;
    repeated_sort(event), 16;
    repeated_sort(possession), 15;
    repeated_sort(body), 13;
    repeated_sort(unknown), 11;
    repeated_sort(act), 7;
    repeated_sort(motive), 4;
    repeated_sort(group), -7;
    repeated_sort(phenomenon), -9;
    repeated_sort(plant), -11;
    repeated_sort(state), -16;
    repeated_sort(location), -18;
    repeated_sort(attribute), -25;
    repeated_sort(time), -28;
    repeated_sort(cognition), -29;
    repeated_sort(person), -34;
    repeated_sort(relation), -37;
    repeated_sort(quantity), -50).

% The role of the earlier phrase.
learned_weight(
    earlier_role(possessor), 54;
    earlier_role(vocative), 45;
    earlier_role(subject), 37;
    earlier_role(other), 21;
    earlier_role(object), 19;
    earlier_role(oblique), 11;
    earlier_role(indirect_object), 10;
    earlier_role(adverbial), 5;
    earlier_role(conjunct), 5;
    earlier_role(predicate), -2;
    earlier_role(appositive), -13;
    earlier_role(compound), -37).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("like"), 16;
    earlier_opening("both"), 10;
    earlier_opening("any"), 3;
    earlier_opening("each"), 3;
    earlier_opening("all"), -4;
    earlier_opening("a"), -11;
    earlier_opening("an"), -22;
    earlier_opening("every"), -28;
    earlier_opening("another"), -30;
    earlier_opening("just"), -32;
    earlier_opening("such"), -35;
    earlier_opening("some"), -38;
    earlier_opening("no"), -55).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -99).

% The same word comes before both.
learned_weight(same_lead_in, -2).

% They go with the same verb.
learned_weight(same_predicate, -8).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(person), 108;
    same_name(location), 106;
    same_name(group), 83;
    same_name(artifact), 53;
    same_name(unknown), 40;
    same_name(time), -72).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(person), 41;
    namesake(unknown), 28;
    namesake(artifact), -9;
    namesake(location), -35).

% One name's words are some of the other's.
learned_weight(
    name_overlap(shorter,artifact), 42;
    name_overlap(shorter,person), 42;
    name_overlap(longer,person), 10;
    name_overlap(shorter,unknown), 7;
    name_overlap(longer,unknown), -2;
    name_overlap(shorter,group), -19;
    name_overlap(partly,group), -52;
    name_overlap(partly,person), -52;
    name_overlap(shorter,location), -55;
    name_overlap(longer,artifact), -60;
    name_overlap(partly,location), -72;
    name_overlap(partly,artifact), -78;
    name_overlap(partly,unknown), -92;
    name_overlap(longer,location), -105).

% The two are names of one category.
learned_weight(names_alike, 5).

% How many sentences back such a name is.
learned_weight(name_back, -10).

% It is written in capitals, which are the initials of the earlier phrase.
learned_weight(acronym, 133).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 176;
    apposition(name,possessive), 162;
    apposition(indefinite,name), 80;
    apposition(name,indefinite), 78;
    apposition(bare,definite), 54;
    apposition(definite,name), 49;
    apposition(possessive,name), 43;
    apposition(coordination,bare_plural), 29;
    apposition(bare,indefinite), 28;
    apposition(indefinite,bare), 28;
    apposition(numeral,definite), 21;
    apposition(definite,indefinite), 15;
    apposition(indefinite,definite), 12;
    apposition(possessive,possessive), 12;
    apposition(indefinite,indefinite), 9;
    apposition(bare,name), 8;
    apposition(i,i), 3;
    apposition(coordination,name), -2;
    apposition(quantifier,quantifier), -5;
    apposition(coordination,definite), -9;
    apposition(bare,bare_plural), -10;
    apposition(bare_plural,definite), -10;
    apposition(bare,possessive), -18;
    apposition(definite,bare), -18;
    apposition(quantifier,bare), -20;
    apposition(bare_plural,bare), -25;
    apposition(name,bare_plural), -33;
    apposition(coordination,bare), -35;
    apposition(numeral,bare), -36;
    apposition(definite,definite), -47;
    apposition(bare_plural,bare_plural), -51;
    apposition(name,name), -62;
    apposition(numeral,name), -75;
    apposition(name,bare), -86;
    apposition(bare,bare), -116;
    apposition(numeral,numeral), -161).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 155;
    apposed_sorts(person,person), 87;
    apposed_sorts(unknown,communication), 58;
    apposed_sorts(cognition,cognition), 46;
    apposed_sorts(unknown,person), 45;
    apposed_sorts(act,act), 39;
    apposed_sorts(person,communication), 39;
    apposed_sorts(location,communication), 33;
    apposed_sorts(person,unknown), 33;
    apposed_sorts(artifact,communication), 27;
    apposed_sorts(artifact,unknown), 26;
    apposed_sorts(artifact,person), 22;
    apposed_sorts(communication,unknown), 22;
    apposed_sorts(unknown,group), 22;
    apposed_sorts(artifact,artifact), 18;
    apposed_sorts(group,unknown), 17;
    apposed_sorts(unknown,cognition), 17;
    apposed_sorts(group,group), 15;
    apposed_sorts(person,artifact), 13;
    apposed_sorts(group,communication), 11;
    apposed_sorts(artifact,location), -5;
    apposed_sorts(unknown,artifact), -5;
    apposed_sorts(unknown,unknown), -10;
    apposed_sorts(communication,communication), -15;
    apposed_sorts(location,unknown), -15;
    apposed_sorts(unknown,location), -18;
    apposed_sorts(location,artifact), -21;
    apposed_sorts(group,artifact), -25;
    apposed_sorts(location,location), -30;
    apposed_sorts(state,state), -30;
    apposed_sorts(person,cognition), -38).

% The mark between them.
learned_weight(
    apposed_after("\""), 142;
    apposed_after("—"), 50;
    apposed_after(","), 44;
    apposed_after("--"), 33;
    apposed_after("-"), 30;
    apposed_after("–"), 19;
    apposed_after("/"), 13;
    apposed_after(":"), -7;
    apposed_after(";"), -27;
    apposed_after("("), -31).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(name), 70;
    predication(bare_plural), 67;
    predication(possessive), 51;
    predication(definite), 42;
    predication(indefinite), 31;
    predication(demonstrative), 29;
    predication(quantifier), -10;
    predication(coordination), -27;
    predication(numeral), -39;
    predication(bare), -42).

% What that subject is.
learned_weight(
    predicated(bare_plural), 69;
    predicated(indefinite), 43;
    predicated(this), 43;
    predicated(these), 37;
    predicated(possessive), 36;
    predicated(demonstrative), 31;
    predicated(other), 26;
    predicated(name), 16;
    predicated(he), 15;
    predicated(they), 11;
    predicated(definite), 5;
    predicated(bare), -6;
    predicated(it), -16;
    predicated(quantifier), -28;
    predicated(coordination), -33;
    predicated(you), -33;
    predicated(i), -34;
    predicated(we), -52).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("is"), 115;
    predicate_after("'s"), 88;
    predicate_after("was"), 83;
    predicate_after("are"), 78;
    predicate_after(":"), 58;
    predicate_after("were"), 50;
    predicate_after("'re"), 39;
    predicate_after("like"), 37;
    predicate_after("became"), 27;
    predicate_after("am"), 21;
    predicate_after("’s"), 19;
    predicate_after("'m"), 13;
    predicate_after("been"), 6;
    predicate_after(","), -1;
    predicate_after("becomes"), -3;
    predicate_after("called"), -8;
    predicate_after("be"), -17;
    predicate_after("become"), -24;
    predicate_after("that"), -36;
    predicate_after("it"), -37;
    predicate_after("not"), -123).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, -9).

% The predicate's category.
learned_weight(
    predicate_sort(state), 53;
    predicate_sort(unknown), 51;
    predicate_sort(food), 49;
    predicate_sort(object), 33;
    predicate_sort(time), 32;
    predicate_sort(animal), 31;
    predicate_sort(artifact), 22;
    predicate_sort(act), 16;
    predicate_sort(substance), 16;
    predicate_sort(phenomenon), 7;
    predicate_sort(person), 2;
    predicate_sort(attribute), -2;
    predicate_sort(feeling), -4;
    predicate_sort(communication), -11;
    predicate_sort(possession), -14;
    predicate_sort(cognition), -16;
    predicate_sort(quantity), -18;
    predicate_sort(relation), -26;
    predicate_sort(event), -28).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 77;
    other_noun(demonstrative,numeral), 37;
    other_noun(demonstrative,these), 20;
    other_noun(demonstrative,they), 10;
    other_noun(demonstrative,it), 3;
    other_noun(demonstrative,demonstrative), -3;
    other_noun(demonstrative,this), -4;
    other_noun(demonstrative,coordination), -5;
    other_noun(demonstrative,other), -5;
    other_noun(demonstrative,name), -6;
    other_noun(demonstrative,bare_plural), -11;
    other_noun(demonstrative,quantifier), -22;
    other_noun(definite,demonstrative), -25;
    other_noun(definite,quantifier), -25;
    other_noun(demonstrative,expletive), -26;
    other_noun(demonstrative,definite), -30;
    other_noun(definite,indefinite), -40;
    other_noun(definite,possessive), -42;
    other_noun(definite,definite), -48;
    other_noun(demonstrative,bare), -53;
    other_noun(demonstrative,he), -57;
    other_noun(definite,bare_plural), -71;
    other_noun(definite,name), -71;
    other_noun(demonstrative,possessive), -79;
    other_noun(definite,bare), -92;
    other_noun(demonstrative,clause), -123).

% The two are of one category.
learned_weight(
    same_sort(group), 51;
    same_sort(time), 50;
    same_sort(possession), 49;
    same_sort(location), 43;
    same_sort(event), 35;
    same_sort(cognition), 32;
    same_sort(person), 31;
    same_sort(phenomenon), 18;
    same_sort(food), 14;
    same_sort(attribute), 4;
    same_sort(animal), -3;
    same_sort(act), -4;
    same_sort(relation), -4;
    same_sort(body), -9;
    same_sort(substance), -10;
    same_sort(state), -16;
    same_sort(unknown), -29;
    same_sort(object), -33;
    same_sort(communication), -50;
    same_sort(artifact), -58).

% It is a name, and the noun is one that stands for names of its category.
learned_weight(
    noun_for_name(location), 78;
    noun_for_name(group), 38;
    noun_for_name(person), 24).

% The noun, where it would stand for a name.
learned_weight(
    name_as("park"), 41;
    name_as("state"), 38;
    name_as("kid"), 37;
    name_as("city"), 35;
    name_as("time"), 31;
    name_as("nation"), 28;
    name_as("man"), 24;
    name_as("movie"), 23;
    name_as("building"), 21;
    name_as("people"), 21;
    name_as("book"), 18;
    name_as("day"), 18;
    name_as("place"), 18;
    name_as("camera"), 14;
    name_as("community"), 13;
    name_as("side"), 7;
    name_as("author"), 2;
    name_as("company"), 2;
    name_as("country"), 1;
    name_as("door"), -1;
    name_as("street"), -1;
    name_as("car"), -2;
    name_as("context"), -2;
    name_as("floor"), -2;
    name_as("guy"), -2;
    name_as("road"), -2;
    name_as("section"), -2;
    name_as("data"), -3;
    name_as("house"), -3;
    name_as("question"), -3;
    name_as("story"), -3;
    name_as("field"), -4;
    name_as("person"), -4;
    name_as("population"), -4;
    name_as("region"), -4;
    name_as("room"), -4;
    name_as("team"), -4;
    name_as("family"), -5;
    name_as("video"), -5;
    name_as("wall"), -5;
    name_as("end"), -6;
    name_as("line"), -6;
    name_as("scene"), -6;
    name_as("law"), -7;
    name_as("system"), -7;
    name_as("interview"), -8;
    name_as("site"), -9;
    name_as("industry"), -10;
    name_as("year"), -12;
    name_as("child"), -16;
    name_as("government"), -18;
    name_as("area"), -21;
    name_as("world"), -24).

% One's noun is a word of the other.
learned_weight(noun_within, 79).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -55).

% The mention's role.
learned_weight(
    described_role(vocative), 4;
    described_role(possessor), -5;
    described_role(appositive), -15;
    described_role(predicate), -35;
    described_role(oblique), -51;
    described_role(object), -57;
    described_role(subject), -61;
    described_role(other), -71;
    described_role(compound), -76;
    described_role(adverbial), -86;
    described_role(conjunct), -115).

% It is inside another noun phrase.
learned_weight(described_inside, -112).

% How often its name or noun has been mentioned.
learned_weight(described_often, -9).

% How many sentences back it is.
learned_weight(
    described_back(definite), -68;
    described_back(demonstrative), -75).

% It is in the same sentence.
learned_weight(described_here, -91).

% How many mentions back it is.
learned_weight(described_away, -11).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(numeral,appositive), 93;
    new_entity(name,compound), 85;
    new_entity(numeral,adverbial), 83;
    new_entity(bare,other), 82;
    new_entity(quantifier,oblique), 71;
    new_entity(definite,conjunct), 63;
    new_entity(definite,adverbial), 60;
    new_entity(bare,oblique), 59;
    new_entity(indefinite,conjunct), 57;
    new_entity(bare,object), 51;
    new_entity(bare_plural,appositive), 49;
    new_entity(bare,appositive), 48;
    new_entity(quantifier,object), 48;
    new_entity(bare_plural,conjunct), 47;
    new_entity(quantifier,predicate), 47;
    new_entity(name,predicate), 43;
    new_entity(definite,other), 41;
    new_entity(demonstrative,adverbial), 41;
    new_entity(bare_plural,oblique), 40;
    new_entity(compound,compound), 39;
    new_entity(numeral,predicate), 38;
    new_entity(name,conjunct), 37;
    new_entity(quantifier,subject), 36;
    new_entity(bare_plural,object), 35;
    new_entity(quantifier,appositive), 35;
    new_entity(definite,oblique), 33;
    new_entity(name,oblique), 33;
    new_entity(name,other), 33;
    new_entity(quantifier,conjunct), 33;
    new_entity(coordination,predicate), 30;
    new_entity(name,appositive), 28;
    new_entity(bare,conjunct), 27;
    new_entity(quantifier,other), 27;
    new_entity(demonstrative,conjunct), 26;
    new_entity(indefinite,possessor), 26;
    new_entity(possessive,other), 26;
    new_entity(definite,object), 25;
    new_entity(name,adverbial), 24;
    new_entity(numeral,conjunct), 22;
    new_entity(numeral,object), 22;
    new_entity(bare_plural,adverbial), 21;
    new_entity(possessive,conjunct), 21;
    new_entity(indefinite,adverbial), 19;
    new_entity(bare_plural,other), 17;
    new_entity(definite,subject), 16;
    new_entity(name,object), 14;
    new_entity(indefinite,object), 12;
    new_entity(coordination,oblique), 10;
    new_entity(indefinite,oblique), 10;
    new_entity(possessive,object), 10;
    new_entity(bare,subject), 8;
    new_entity(numeral,subject), 8;
    new_entity(bare,predicate), 7;
    new_entity(bare_plural,possessor), 7;
    new_entity(name,possessor), 6;
    new_entity(demonstrative,possessor), 5;
    new_entity(bare_plural,predicate), 4;
    new_entity(coordination,appositive), 3;
    new_entity(quantifier,adverbial), 2;
    new_entity(demonstrative,oblique), 1;
    new_entity(bare_plural,subject), -3;
    new_entity(indefinite,subject), -3;
    new_entity(definite,possessor), -5;
    new_entity(numeral,oblique), -5;
    new_entity(bare,adverbial), -7;
    new_entity(demonstrative,appositive), -7;
    new_entity(possessive,oblique), -10;
    new_entity(possessive,possessor), -13;
    new_entity(indefinite,predicate), -16;
    new_entity(demonstrative,object), -17;
    new_entity(possessive,subject), -18;
    new_entity(demonstrative,subject), -19;
    new_entity(name,vocative), -19;
    new_entity(definite,predicate), -21;
    new_entity(demonstrative,other), -23;
    new_entity(definite,appositive), -24;
    new_entity(demonstrative,predicate), -26;
    new_entity(bare,possessor), -28;
    new_entity(indefinite,other), -34;
    new_entity(possessive,predicate), -35;
    new_entity(bare_plural,vocative), -37;
    new_entity(coordination,subject), -41;
    new_entity(numeral,other), -41;
    new_entity(indefinite,appositive), -46;
    new_entity(possessive,appositive), -46;
    new_entity(name,subject), -51).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("time"), 124;
    new_noun("example"), 107;
    new_noun("hand"), 97;
    new_noun("way"), 97;
    new_noun("image"), 90;
    new_noun("kind"), 89;
    new_noun("question"), 87;
    new_noun("water"), 85;
    new_noun("information"), 84;
    new_noun("%"), 80;
    new_noun("stuff"), 79;
    new_noun("research"), 77;
    new_noun("people"), 75;
    new_noun("property"), 75;
    new_noun("season"), 74;
    new_noun("life"), 72;
    new_noun("lives"), 67;
    new_noun("interest"), 66;
    new_noun("fact"), 64;
    new_noun("part"), 64;
    new_noun("bit"), 63;
    new_noun("1"), 61;
    new_noun("points"), 61;
    new_noun("streets"), 61;
    new_noun("teams"), 58;
    new_noun("others"), 57;
    new_noun("pan"), 57;
    new_noun("use"), 57;
    new_noun("half"), 56;
    new_noun("amount"), 55;
    new_noun("data"), 55;
    new_noun("women"), 53;
    new_noun("word"), 52;
    new_noun("someone"), 51;
    new_noun("writer"), 51;
    new_noun("men"), 50;
    new_noun("video"), 50;
    new_noun("relationship"), 47;
    new_noun("result"), 47;
    new_noun("rules"), 46;
    new_noun("thing"), 46;
    new_noun("case"), 45;
    new_noun("sense"), 44;
    new_noun("month"), 43;
    new_noun("place"), 43;
    new_noun("street"), 43;
    new_noun("computer"), 42;
    new_noun("everything"), 42;
    new_noun("market"), 42;
    new_noun("belief"), 41;
    new_noun("countries"), 41;
    new_noun("story"), 41;
    new_noun("knowledge"), 40;
    new_noun("things"), 40;
    new_noun("days"), 39;
    new_noun("or"), 39;
    new_noun("population"), 39;
    new_noun("size"), 39;
    new_noun("south"), 39;
    new_noun("light"), 37;
    new_noun("resources"), 37;
    new_noun("value"), 37;
    new_noun("efforts"), 36;
    new_noun("art"), 35;
    new_noun("group"), 35;
    new_noun("glass"), 34;
    new_noun("two"), 34;
    new_noun("visitors"), 34;
    new_noun("world"), 34;
    new_noun("economy"), 33;
    new_noun("films"), 33;
    new_noun("floor"), 33;
    new_noun("purpose"), 33;
    new_noun("addition"), 32;
    new_noun("matter"), 32;
    new_noun("website"), 32;
    new_noun("business"), 31;
    new_noun("respect"), 31;
    new_noun("children"), 30;
    new_noun("effect"), 30;
    new_noun("end"), 30;
    new_noun("hours"), 30;
    new_noun("law"), 30;
    new_noun("walk"), 30;
    new_noun("19"), 29;
    new_noun("flavor"), 29;
    new_noun("body"), 28;
    new_noun("cities"), 28;
    new_noun("name"), 28;
    new_noun("sort"), 28;
    new_noun("society"), 27;
    new_noun("weeks"), 27;
    new_noun("media"), 26;
    new_noun("money"), 26;
    new_noun("school"), 26;
    new_noun("source"), 26;
    new_noun("action"), 25;
    new_noun("beach"), 25;
    new_noun("something"), 25;
    new_noun("food"), 24;
    new_noun("millions"), 24;
    new_noun("nothing"), 24;
    new_noun("right"), 24;
    new_noun("top"), 24;
    new_noun("training"), 24;
    new_noun("year"), 24;
    new_noun("point"), 23;
    new_noun("friends"), 22;
    new_noun("role"), 22;
    new_noun("type"), 22;
    new_noun("5"), 21;
    new_noun("effort"), 21;
    new_noun("issue"), 21;
    new_noun("mind"), 21;
    new_noun("sides"), 21;
    new_noun("approach"), 20;
    new_noun("industry"), 20;
    new_noun("system"), 20;
    new_noun("times"), 20;
    new_noun("years"), 20;
    new_noun("lot"), 19;
    new_noun("power"), 19;
    new_noun("goal"), 18;
    new_noun("paper"), 18;
    new_noun("processes"), 18;
    new_noun("store"), 18;
    new_noun("winter"), 18;
    new_noun("door"), 17;
    new_noun("position"), 17;
    new_noun("screen"), 17;
    new_noun("terms"), 17;
    new_noun("activity"), 16;
    new_noun("development"), 16;
    new_noun("section"), 16;
    new_noun("article"), 15;
    new_noun("reason"), 15;
    new_noun("room"), 15;
    new_noun("situation"), 15;
    new_noun("spot"), 15;
    new_noun("moment"), 14;
    new_noun("support"), 14;
    new_noun("ways"), 14;
    new_noun("2"), 13;
    new_noun("anything"), 13;
    new_noun("images"), 13;
    new_noun("step"), 13;
    new_noun("walls"), 13;
    new_noun("all"), 12;
    new_noun("hands"), 12;
    new_noun("product"), 12;
    new_noun("questions"), 12;
    new_noun("security"), 12;
    new_noun("film"), 11;
    new_noun("joke"), 11;
    new_noun("line"), 11;
    new_noun("steps"), 11;
    new_noun("summer"), 11;
    new_noun("week"), 11;
    new_noun("answer"), 10;
    new_noun("material"), 10;
    new_noun("shoes"), 10;
    new_noun("team"), 10;
    new_noun("back"), 9;
    new_noun("context"), 9;
    new_noun("culture"), 9;
    new_noun("location"), 9;
    new_noun("problem"), 9;
    new_noun("scene"), 9;
    new_noun("term"), 9;
    new_noun("afternoon"), 8;
    new_noun("books"), 8;
    new_noun("claim"), 8;
    new_noun("fields"), 8;
    new_noun("groups"), 8;
    new_noun("past"), 8;
    new_noun("studies"), 8;
    new_noun("3"), 7;
    new_noun("bed"), 7;
    new_noun("but"), 7;
    new_noun("day"), 7;
    new_noun("idea"), 7;
    new_noun("morning"), 7;
    new_noun("side"), 7;
    new_noun("18"), 6;
    new_noun("base"), 6;
    new_noun("couple"), 6;
    new_noun("news"), 6;
    new_noun("works"), 6;
    new_noun("form"), 5;
    new_noun("home"), 5;
    new_noun("land"), 5;
    new_noun("places"), 5;
    new_noun("theory"), 5;
    new_noun("area"), 4;
    new_noun("family"), 4;
    new_noun("experience"), 3;
    new_noun("hour"), 2;
    new_noun("message"), 2;
    new_noun("months"), 2;
    new_noun("words"), 2;
    new_noun("energy"), -2;
    new_noun("friend"), -2;
    new_noun("dog"), -3;
    new_noun("ground"), -3;
    new_noun("percent"), -3;
    new_noun("details"), -4;
    new_noun("leader"), -4;
    new_noun("show"), -4;
    new_noun("head"), -5;
    new_noun("man"), -5;
    new_noun("subject"), -5;
    new_noun("war"), -5;
    new_noun("woman"), -5;
    new_noun("novel"), -6;
    new_noun("service"), -6;
    new_noun("six"), -6;
    new_noun("age"), -7;
    new_noun("feet"), -7;
    new_noun("language"), -7;
    new_noun("analysis"), -8;
    new_noun("car"), -8;
    new_noun("peace"), -8;
    new_noun("students"), -8;
    new_noun("three"), -8;
    new_noun("page"), -9;
    new_noun("parts"), -9;
    new_noun("method"), -10;
    new_noun("number"), -10;
    new_noun("reasons"), -10;
    new_noun("study"), -10;
    new_noun("background"), -11;
    new_noun("collection"), -11;
    new_noun("history"), -11;
    new_noun("science"), -11;
    new_noun("2011"), -12;
    new_noun("century"), -12;
    new_noun("results"), -12;
    new_noun("areas"), -13;
    new_noun("station"), -13;
    new_noun("universities"), -13;
    new_noun("2010"), -14;
    new_noun("content"), -14;
    new_noun("government"), -14;
    new_noun("member"), -14;
    new_noun("organization"), -14;
    new_noun("region"), -14;
    new_noun("sites"), -14;
    new_noun("period"), -15;
    new_noun("center"), -16;
    new_noun("girl"), -16;
    new_noun("house"), -16;
    new_noun("cases"), -17;
    new_noun("company"), -17;
    new_noun("focus"), -17;
    new_noun("oil"), -17;
    new_noun("access"), -18;
    new_noun("rate"), -19;
    new_noun("child"), -20;
    new_noun("choice"), -21;
    new_noun("event"), -22;
    new_noun("nature"), -22;
    new_noun("shirt"), -22;
    new_noun("2015"), -23;
    new_noun("difference"), -23;
    new_noun("goals"), -23;
    new_noun("letter"), -23;
    new_noun("members"), -23;
    new_noun("methods"), -23;
    new_noun("town"), -23;
    new_noun("minutes"), -24;
    new_noun("items"), -25;
    new_noun("student"), -25;
    new_noun("technology"), -25;
    new_noun("cycle"), -27;
    new_noun("park"), -27;
    new_noun("rights"), -27;
    new_noun("sky"), -27;
    new_noun("air"), -28;
    new_noun("face"), -28;
    new_noun("book"), -29;
    new_noun("death"), -29;
    new_noun("work"), -29;
    new_noun("2014"), -30;
    new_noun("community"), -31;
    new_noun("father"), -31;
    new_noun("field"), -31;
    new_noun("health"), -31;
    new_noun("project"), -31;
    new_noun("quality"), -31;
    new_noun("church"), -32;
    new_noun("concept"), -32;
    new_noun("internet"), -33;
    new_noun("site"), -33;
    new_noun("languages"), -34;
    new_noun("model"), -34;
    new_noun("game"), -35;
    new_noun("one"), -35;
    new_noun("state"), -35;
    new_noun("country"), -36;
    new_noun("mother"), -36;
    new_noun("ones"), -36;
    new_noun("interview"), -37;
    new_noun("attention"), -38;
    new_noun("dad"), -39;
    new_noun("movie"), -39;
    new_noun("night"), -39;
    new_noun("sea"), -39;
    new_noun("and"), -40;
    new_noun("memory"), -41;
    new_noun("capital"), -44;
    new_noun("class"), -44;
    new_noun("nation"), -47;
    new_noun("systems"), -48;
    new_noun("brother"), -49;
    new_noun("test"), -54;
    new_noun("city"), -61;
    new_noun("space"), -61;
    new_noun("channel"), -67;
    new_noun("process"), -67;
    new_noun("findings"), -70;
    new_noun("mom"), -71;
    new_noun("today"), -108).

% Its first word.
learned_weight(
    new_opening("some"), 87;
    new_opening("more"), 80;
    new_opening("no"), 79;
    new_opening("one"), 57;
    new_opening("their"), 57;
    new_opening("other"), 55;
    new_opening("human"), 47;
    new_opening("any"), 46;
    new_opening("most"), 43;
    new_opening("2"), 42;
    new_opening("its"), 40;
    new_opening("first"), 38;
    new_opening("three"), 38;
    new_opening("almost"), 35;
    new_opening("not"), 34;
    new_opening("at"), 33;
    new_opening("1"), 31;
    new_opening("well"), 29;
    new_opening("two"), 28;
    new_opening("better"), 26;
    new_opening("his"), 25;
    new_opening("next"), 23;
    new_opening("future"), 21;
    new_opening("then"), 19;
    new_opening("these"), 18;
    new_opening("early"), 17;
    new_opening("greater"), 17;
    new_opening("10"), 16;
    new_opening("five"), 15;
    new_opening("so"), 15;
    new_opening("four"), 12;
    new_opening("many"), 12;
    new_opening("old"), 11;
    new_opening("six"), 10;
    new_opening("30"), 9;
    new_opening("about"), 9;
    new_opening("good"), 9;
    new_opening("even"), 8;
    new_opening("high"), 8;
    new_opening("every"), 7;
    new_opening("your"), 7;
    new_opening("this"), 6;
    new_opening("various"), 6;
    new_opening("only"), 5;
    new_opening("computer"), 4;
    new_opening("great"), 4;
    new_opening("3"), 3;
    new_opening("really"), 3;
    new_opening("all"), 2;
    new_opening("another"), -2;
    new_opening("kind"), -2;
    new_opening("("), -4;
    new_opening("quite"), -4;
    new_opening("later"), -5;
    new_opening("like"), -5;
    new_opening("both"), -6;
    new_opening("a"), -7;
    new_opening("my"), -8;
    new_opening("new"), -8;
    new_opening("our"), -8;
    new_opening("approximately"), -10;
    new_opening("15"), -12;
    new_opening("5"), -12;
    new_opening("enough"), -12;
    new_opening("last"), -12;
    new_opening("modern"), -12;
    new_opening("that"), -14;
    new_opening("either"), -15;
    new_opening("an"), -18;
    new_opening("several"), -20;
    new_opening("the"), -20;
    new_opening("over"), -23;
    new_opening("usually"), -23;
    new_opening("\""), -25;
    new_opening("free"), -25;
    new_opening("large"), -26;
    new_opening("also"), -27;
    new_opening("those"), -27;
    new_opening("public"), -29;
    new_opening("just"), -30;
    new_opening("each"), -31;
    new_opening("too"), -31;
    new_opening("20"), -38;
    new_opening("her"), -40;
    new_opening("american"), -51;
    new_opening("such"), -61).

% The word before it.
learned_weight(
    new_after("-"), 81;
    new_after("not"), 80;
    new_after("take"), 66;
    new_after("him"), 65;
    new_after("become"), 55;
    new_after("or"), 51;
    new_after("/"), 50;
    new_after("had"), 48;
    new_after("("), 45;
    new_after("means"), 45;
    new_after("under"), 45;
    new_after("them"), 44;
    new_after("["), 42;
    new_after("make"), 42;
    new_after("over"), 42;
    new_after("you"), 40;
    new_after("it"), 39;
    new_after("leave"), 37;
    new_after("lost"), 37;
    new_after("“"), 35;
    new_after("be"), 34;
    new_after("because"), 34;
    new_after("know"), 34;
    new_after("one"), 34;
    new_after("–"), 34;
    new_after("including"), 33;
    new_after("turn"), 33;
    new_after("new"), 32;
    new_after("won"), 32;
    new_after("creating"), 29;
    new_after("consider"), 28;
    new_after("1"), 27;
    new_after("feel"), 27;
    new_after("require"), 26;
    new_after("whether"), 26;
    new_after("can"), 25;
    new_after("first"), 25;
    new_after("getting"), 24;
    new_after("keep"), 24;
    new_after("other"), 24;
    new_after("an"), 23;
    new_after("most"), 23;
    new_after("takes"), 23;
    new_after("way"), 23;
    new_after("have"), 22;
    new_after("n't"), 22;
    new_after("doing"), 21;
    new_after("bought"), 20;
    new_after("get"), 20;
    new_after("include"), 20;
    new_after("once"), 20;
    new_after("per"), 20;
    new_after("leaving"), 19;
    new_after("made"), 19;
    new_after("time"), 19;
    new_after("being"), 18;
    new_after("call"), 18;
    new_after("like"), 18;
    new_after("our"), 18;
    new_after("where"), 17;
    new_after("!"), 16;
    new_after("becomes"), 16;
    new_after("called"), 16;
    new_after("just"), 16;
    new_after("offers"), 16;
    new_after("say"), 16;
    new_after("what"), 16;
    new_after("a"), 15;
    new_after("and"), 15;
    new_after("ask"), 15;
    new_after("left"), 15;
    new_after("despite"), 14;
    new_after("study"), 14;
    new_after("took"), 14;
    new_after("try"), 14;
    new_after("until"), 14;
    new_after("collecting"), 13;
    new_after("complete"), 13;
    new_after("give"), 13;
    new_after("its"), 12;
    new_after("2"), 11;
    new_after("large"), 11;
    new_after("gave"), 10;
    new_after("hold"), 10;
    new_after("includes"), 10;
    new_after("me"), 10;
    new_after("mean"), 10;
    new_after("write"), 10;
    new_after("\""), 9;
    new_after("develop"), 9;
    new_after("toward"), 9;
    new_after("attended"), 8;
    new_after("up"), 8;
    new_after("unlike"), 7;
    new_after("among"), 6;
    new_after("back"), 6;
    new_after("behind"), 6;
    new_after("joined"), 6;
    new_after("onto"), 6;
    new_after("said"), 6;
    new_after("says"), 6;
    new_after("the"), 6;
    new_after("while"), 6;
    new_after("received"), 5;
    new_after("taking"), 5;
    new_after("then"), 5;
    new_after("out"), 4;
    new_after("told"), 4;
    new_after("at"), 3;
    new_after("us"), 3;
    new_after(","), 2;
    new_after("of"), -1;
    new_after("to"), -1;
    new_after("which"), -1;
    new_after("build"), -2;
    new_after("than"), -2;
    new_after("along"), -3;
    new_after("by"), -3;
    new_after("in"), -3;
    new_after("provide"), -3;
    new_after("want"), -3;
    new_after("'re"), -5;
    new_after("with"), -5;
    new_after("down"), -6;
    new_after("for"), -6;
    new_after("put"), -6;
    new_after("so"), -6;
    new_after("writing"), -6;
    new_after("allow"), -7;
    new_after("around"), -7;
    new_after("has"), -7;
    new_after("on"), -7;
    new_after("'"), -8;
    new_after("after"), -8;
    new_after("buy"), -8;
    new_after("got"), -8;
    new_after("life"), -8;
    new_after(":"), -9;
    new_after("describe"), -9;
    new_after("if"), -9;
    new_after("add"), -10;
    new_after("love"), -10;
    new_after("named"), -10;
    new_after("off"), -10;
    new_after("throughout"), -10;
    new_after("as"), -11;
    new_after("both"), -11;
    new_after("is"), -13;
    new_after("their"), -13;
    new_after("watching"), -13;
    new_after("were"), -13;
    new_after("why"), -13;
    new_after("from"), -14;
    new_after("help"), -14;
    new_after("her"), -15;
    new_after("show"), -15;
    new_after("are"), -16;
    new_after("but"), -16;
    new_after("explore"), -16;
    new_after("high"), -16;
    new_after("since"), -16;
    new_after("there"), -16;
    new_after("via"), -16;
    new_after("would"), -16;
    new_after("create"), -17;
    new_after("main"), -17;
    new_after("together"), -17;
    new_after("against"), -18;
    new_after("was"), -18;
    new_after("although"), -19;
    new_after("did"), -19;
    new_after("understand"), -19;
    new_after("your"), -19;
    new_after("?"), -20;
    new_after("need"), -20;
    new_after(";"), -21;
    new_after("across"), -21;
    new_after("am"), -21;
    new_after("achieve"), -22;
    new_after("having"), -22;
    new_after("near"), -22;
    new_after("when"), -22;
    new_after("caused"), -23;
    new_after("hit"), -23;
    new_after("that"), -23;
    new_after("this"), -23;
    new_after("his"), -24;
    new_after("studying"), -24;
    new_after("before"), -25;
    new_after("during"), -25;
    new_after("into"), -25;
    new_after("see"), -25;
    new_after("used"), -25;
    new_after("follow"), -26;
    new_after("."), -27;
    new_after("became"), -27;
    new_after("makes"), -27;
    new_after("though"), -27;
    new_after("—"), -27;
    new_after("through"), -28;
    new_after("’s"), -28;
    new_after("play"), -29;
    new_after("inside"), -31;
    new_after("making"), -31;
    new_after("use"), -33;
    new_after("think"), -34;
    new_after("without"), -34;
    new_after("”"), -35;
    new_after("]"), -39;
    new_after("sea"), -39;
    new_after(")"), -40;
    new_after("do"), -40;
    new_after("find"), -40;
    new_after("--"), -41;
    new_after("about"), -42;
    new_after("place"), -42;
    new_after("upon"), -42;
    new_after("been"), -43;
    new_after("improve"), -48;
    new_after("provides"), -56;
    new_after("using"), -62;
    new_after("pay"), -66;
    new_after("my"), -70).

% Its category.
learned_weight(
    new_sort(name,artifact), 84;
    new_sort(bare,artifact), 70;
    new_sort(possessive,act), 70;
    new_sort(bare_plural,artifact), 69;
    new_sort(bare,plant), 67;
    new_sort(compound,time), 67;
    new_sort(bare,possession), 61;
    new_sort(bare_plural,time), 61;
    new_sort(name,group), 61;
    new_sort(indefinite,attribute), 59;
    new_sort(bare,relation), 58;
    new_sort(definite,attribute), 57;
    new_sort(compound,cognition), 54;
    new_sort(quantifier,communication), 53;
    new_sort(compound,possession), 50;
    new_sort(name,unknown), 49;
    new_sort(bare,event), 48;
    new_sort(definite,state), 48;
    new_sort(demonstrative,time), 46;
    new_sort(bare_plural,event), 45;
    new_sort(bare_plural,object), 45;
    new_sort(definite,act), 44;
    new_sort(compound,relation), 43;
    new_sort(indefinite,body), 43;
    new_sort(quantifier,cognition), 43;
    new_sort(definite,communication), 42;
    new_sort(definite,quantity), 42;
    new_sort(definite,time), 41;
    new_sort(bare,body), 40;
    new_sort(bare_plural,communication), 40;
    new_sort(compound,group), 40;
    new_sort(possessive,phenomenon), 40;
    new_sort(bare,unknown), 39;
    new_sort(quantifier,act), 39;
    new_sort(bare_plural,act), 38;
    new_sort(compound,quantity), 38;
    new_sort(quantifier,group), 38;
    new_sort(bare,feeling), 37;
    new_sort(indefinite,phenomenon), 37;
    new_sort(bare,substance), 35;
    new_sort(name,location), 35;
    new_sort(bare_plural,shape), 33;
    new_sort(bare_plural,state), 33;
    new_sort(name,person), 33;
    new_sort(bare,food), 30;
    new_sort(demonstrative,communication), 28;
    new_sort(indefinite,object), 28;
    new_sort(bare_plural,location), 27;
    new_sort(compound,artifact), 27;
    new_sort(definite,body), 27;
    new_sort(indefinite,quantity), 26;
    new_sort(quantifier,location), 24;
    new_sort(compound,communication), 23;
    new_sort(indefinite,animal), 21;
    new_sort(bare,location), 20;
    new_sort(bare_plural,relation), 19;
    new_sort(possessive,cognition), 19;
    new_sort(quantifier,state), 19;
    new_sort(demonstrative,artifact), 18;
    new_sort(demonstrative,phenomenon), 18;
    new_sort(definite,event), 17;
    new_sort(demonstrative,attribute), 17;
    new_sort(bare,communication), 16;
    new_sort(definite,group), 16;
    new_sort(demonstrative,act), 16;
    new_sort(bare_plural,motive), 13;
    new_sort(indefinite,possession), 12;
    new_sort(demonstrative,substance), 11;
    new_sort(possessive,state), 11;
    new_sort(quantifier,person), 11;
    new_sort(definite,substance), 10;
    new_sort(quantifier,unknown), 10;
    new_sort(indefinite,location), 9;
    new_sort(possessive,body), 9;
    new_sort(possessive,feeling), 9;
    new_sort(bare,cognition), 8;
    new_sort(bare_plural,substance), 7;
    new_sort(definite,artifact), 7;
    new_sort(definite,relation), 7;
    new_sort(possessive,possession), 7;
    new_sort(quantifier,event), 7;
    new_sort(compound,location), 6;
    new_sort(compound,person), 6;
    new_sort(bare_plural,food), 5;
    new_sort(compound,phenomenon), 5;
    new_sort(compound,substance), 4;
    new_sort(definite,plant), 4;
    new_sort(demonstrative,cognition), 4;
    new_sort(bare,act), 3;
    new_sort(bare,quantity), 3;
    new_sort(indefinite,group), 3;
    new_sort(quantifier,attribute), 2;
    new_sort(bare_plural,quantity), -1;
    new_sort(definite,unknown), -1;
    new_sort(indefinite,act), -1;
    new_sort(possessive,communication), -1;
    new_sort(quantifier,time), -1;
    new_sort(definite,object), -2;
    new_sort(indefinite,cognition), -2;
    new_sort(indefinite,unknown), -2;
    new_sort(definite,cognition), -3;
    new_sort(indefinite,artifact), -3;
    new_sort(bare_plural,animal), -4;
    new_sort(definite,shape), -4;
    new_sort(demonstrative,unknown), -4;
    new_sort(possessive,food), -4;
    new_sort(bare,attribute), -5;
    new_sort(bare_plural,phenomenon), -5;
    new_sort(definite,animal), -6;
    new_sort(indefinite,event), -6;
    new_sort(indefinite,feeling), -6;
    new_sort(compound,object), -7;
    new_sort(definite,motive), -7;
    new_sort(definite,phenomenon), -7;
    new_sort(bare_plural,plant), -8;
    new_sort(definite,location), -8;
    new_sort(demonstrative,state), -8;
    new_sort(possessive,group), -8;
    new_sort(indefinite,substance), -9;
    new_sort(bare_plural,person), -10;
    new_sort(demonstrative,group), -10;
    new_sort(demonstrative,relation), -10;
    new_sort(bare,time), -11;
    new_sort(compound,unknown), -11;
    new_sort(definite,food), -11;
    new_sort(bare_plural,group), -12;
    new_sort(indefinite,person), -12;
    new_sort(indefinite,state), -12;
    new_sort(bare_plural,attribute), -13;
    new_sort(definite,feeling), -13;
    new_sort(possessive,attribute), -13;
    new_sort(bare,group), -14;
    new_sort(demonstrative,location), -15;
    new_sort(indefinite,communication), -15;
    new_sort(compound,attribute), -16;
    new_sort(bare_plural,body), -17;
    new_sort(compound,food), -18;
    new_sort(possessive,object), -18;
    new_sort(demonstrative,feeling), -19;
    new_sort(demonstrative,person), -20;
    new_sort(quantifier,possession), -21;
    new_sort(bare_plural,feeling), -22;
    new_sort(indefinite,time), -23;
    new_sort(possessive,location), -23;
    new_sort(compound,plant), -24;
    new_sort(bare_plural,unknown), -25;
    new_sort(demonstrative,object), -25;
    new_sort(quantifier,artifact), -25;
    new_sort(compound,state), -26;
    new_sort(compound,event), -28;
    new_sort(possessive,time), -28;
    new_sort(compound,act), -31;
    new_sort(indefinite,relation), -31;
    new_sort(possessive,person), -31;
    new_sort(demonstrative,event), -33;
    new_sort(possessive,unknown), -36;
    new_sort(bare,animal), -37;
    new_sort(bare,phenomenon), -37;
    new_sort(name,time), -38;
    new_sort(bare,process), -40;
    new_sort(bare,object), -41;
    new_sort(possessive,event), -42;
    new_sort(demonstrative,possession), -44;
    new_sort(bare,state), -46;
    new_sort(indefinite,food), -46;
    new_sort(bare,person), -51;
    new_sort(definite,possession), -52;
    new_sort(bare_plural,cognition), -57;
    new_sort(compound,animal), -61;
    new_sort(bare_plural,possession), -63;
    new_sort(definite,person), -64;
    new_sort(compound,body), -95).

% Something follows its noun.
learned_weight(
    new_completed(numeral), 46;
    new_completed(demonstrative), 41;
    new_completed(coordination), 31;
    new_completed(bare), 24;
    new_completed(compound), 19;
    new_completed(definite), 19;
    new_completed(possessive), 15;
    new_completed(name), 13;
    new_completed(bare_plural), 11;
    new_completed(indefinite), -2;
    new_completed(quantifier), -18).

% How often its noun or name has been mentioned.
learned_weight(
    new_again(indefinite), 13;
    new_again(bare_plural), 10;
    new_again(possessive), 10;
    new_again(quantifier), 9;
    new_again(definite), 4;
    new_again(name), 2;
    new_again(compound), -1;
    new_again(bare), -3;
    new_again(demonstrative), -17).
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
