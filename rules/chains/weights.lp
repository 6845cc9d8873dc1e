% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 27,457 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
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
    same_voice(name,i), 111;
    same_voice(name,name), 69;
    same_voice(i,name), 65;
    same_voice(i,you), 48;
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
    asked_of(you,i,other), -8;
    asked_of(you,we,other), -11;
    asked_of(you,we,same), -29;
    asked_of(we,you,same), -35;
    asked_of(you,i,same), -41;
    asked_of(you,you,other), -79).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(i,i,together), 159;
    across_quotes(we,we,together), 158;
    across_quotes(you,you,together), 147;
    across_quotes(you,you,apart), 78;
    across_quotes(we,we,apart), 62;
    across_quotes(we,we,mention_only), 55;
    across_quotes(you,i,answering), 41;
    across_quotes(we,we,resumed), 36;
    across_quotes(you,you,answering), 34;
    across_quotes(i,i,apart), 29;
    across_quotes(i,i,pronoun_only), 25;
    across_quotes(you,you,pronoun_only), 22;
    across_quotes(you,i,pronoun_only), 11;
    across_quotes(i,i,resumed), 8;
    across_quotes(i,i,mention_only), 6;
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
    attributed(i,before), 45;
    attributed(you,actor), -95).

% How far off that is.
learned_weight(
    attributed_ago(you), 14;
    attributed_ago(i), -87).

% A paragraph has begun since.
learned_weight(
    attributed_earlier(i), 23;
    attributed_earlier(you), -12).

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
    voice_with(you,"can"), 56;
    voice_with(i,"go"), 43;
    voice_with(you,"follow"), 41;
    voice_with(you,"do"), 39;
    voice_with(i,"be"), 36;
    voice_with(you,"imagine"), 35;
    voice_with(we,"want"), 31;
    voice_with(you,"get"), 30;
    voice_with(you,"thank"), 30;
    voice_with(we,"lose"), 29;
    voice_with(you,"think"), 28;
    voice_with(i,"guess"), 26;
    voice_with(you,"enjoy"), 26;
    voice_with(you,"make"), 25;
    voice_with(you,"say"), 25;
    voice_with(we,"be"), 24;
    voice_with(you,"wan"), 24;
    voice_with(i,"ask"), 23;
    voice_with(we,"tell"), 23;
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
    voice_with(we,"talk"), 10;
    voice_with(you,"talk"), 10;
    voice_with(i,"start"), 9;
    voice_with(you,"look"), 9;
    voice_with(i,"like"), 6;
    voice_with(we,"make"), 6;
    voice_with(i,"call"), -6;
    voice_with(i,"remember"), -6;
    voice_with(we,"know"), -6;
    voice_with(we,"see"), -6;
    voice_with(you,"give"), -6;
    voice_with(you,"take"), -6;
    voice_with(i,"think"), -7;
    voice_with(we,"put"), -7;
    voice_with(i,"hear"), -9;
    voice_with(i,"say"), -9;
    voice_with(i,"get"), -11;
    voice_with(i,"help"), -11;
    voice_with(i,"talk"), -11;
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
    voice_after(you,"did"), 30;
    voice_after(we,"let"), 29;
    voice_after(we,"are"), 28;
    voice_after(you,"let"), 28;
    voice_after(you,"where"), 28;
    voice_after(i,"with"), 26;
    voice_after(you,"in"), 23;
    voice_after(i,"then"), 22;
    voice_after(you,"so"), 21;
    voice_after(you,"'s"), 20;
    voice_after(we,"?"), 19;
    voice_after(you,"but"), 19;
    voice_after(i,"where"), 18;
    voice_after(you,"take"), 18;
    voice_after(you,"would"), 18;
    voice_after(i,"tell"), 17;
    voice_after(we,"."), 17;
    voice_after(we,"like"), 17;
    voice_after(you,"?"), 17;
    voice_after(i,"."), 15;
    voice_after(i,"what"), 15;
    voice_after(we,"then"), 15;
    voice_after(we,"—"), 15;
    voice_after(you,"sure"), 15;
    voice_after(i,"can"), 14;
    voice_after(i,"was"), 14;
    voice_after(you,"for"), 14;
    voice_after(you,"tell"), 14;
    voice_after(we,","), 13;
    voice_after(we,"that"), 12;
    voice_after(you,"that"), 12;
    voice_after(we,"on"), 11;
    voice_after(i,"and"), 10;
    voice_after(you,"thank"), 7;
    voice_after(i,"on"), 6;
    voice_after(i,"think"), -7;
    voice_after(we,"but"), -7;
    voice_after(you,"what"), -7;
    voice_after(i,"all"), -8;
    voice_after(i,"--"), -9;
    voice_after(i,"if"), -9;
    voice_after(we,"if"), -9;
    voice_after(you,"then"), -9;
    voice_after(you,"to"), -9;
    voice_after(i,"\""), -10;
    voice_after(i,"about"), -10;
    voice_after(i,"as"), -10;
    voice_after(i,"do"), -10;
    voice_after(i,"is"), -10;
    voice_after(i,"—"), -11;
    voice_after(we,"what"), -11;
    voice_after(i,"though"), -12;
    voice_after(we,"when"), -12;
    voice_after(you,"get"), -12;
    voice_after(you,"like"), -12;
    voice_after(you,"show"), -12;
    voice_after(i,"–"), -13;
    voice_after(you,"once"), -13;
    voice_after(i,"in"), -14;
    voice_after(i,"“"), -14;
    voice_after(we,"from"), -14;
    voice_after(we,"so"), -14;
    voice_after(you,"before"), -14;
    voice_after(you,"–"), -14;
    voice_after(i,"because"), -15;
    voice_after(we,":"), -15;
    voice_after(we,"can"), -15;
    voice_after(you,"from"), -15;
    voice_after(you,"about"), -16;
    voice_after(you,"and"), -16;
    voice_after(you,"do"), -16;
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
    voice_after(i,"like"), -21;
    voice_after(you,"“"), -21;
    voice_after(we,"before"), -22;
    voice_after(you,"give"), -22;
    voice_after(i,"!"), -23;
    voice_after(i,"that"), -23;
    voice_after(you,","), -23;
    voice_after(i,"to"), -24;
    voice_after(you,"as"), -24;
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
    voice_form("yourself"), -12;
    voice_form("my"), -14;
    voice_form("we"), -17;
    voice_form("your"), -23;
    voice_form("i"), -86).

% What the mention is.
learned_weight(
    pointed_at(this,this), 77;
    pointed_at(these,demonstrative), 56;
    pointed_at(this,it), 45;
    pointed_at(this,demonstrative), 44;
    pointed_at(these,these), 22;
    pointed_at(this,name), 21;
    pointed_at(these,definite), 14;
    pointed_at(this,definite), -2;
    pointed_at(these,bare_plural), -6;
    pointed_at(these,possessive), -8;
    pointed_at(this,bare_plural), -11;
    pointed_at(these,coordination), -13;
    pointed_at(this,quantifier), -18;
    pointed_at(this,coordination), -22;
    pointed_at(these,they), -23;
    pointed_at(this,clause), -23;
    pointed_at(this,indefinite), -29;
    pointed_at(this,possessive), -34;
    pointed_at(this,numeral), -46;
    pointed_at(this,they), -47;
    pointed_at(this,other), -82;
    pointed_at(this,bare), -85).

% Its role.
learned_weight(
    pointed_role(other), 59;
    pointed_role(object), 26;
    pointed_role(predicate), 26;
    pointed_role(subject), 13;
    pointed_role(vocative), -23;
    pointed_role(oblique), -39;
    pointed_role(appositive), -43;
    pointed_role(conjunct), -46;
    pointed_role(adverbial), -48;
    pointed_role(possessor), -53).

% Its category.
learned_weight(
    pointed_sort(relation), 67;
    pointed_sort(phenomenon), 58;
    pointed_sort(act), 34;
    pointed_sort(cognition), 31;
    pointed_sort(communication), 31;
    pointed_sort(attribute), 23;
    pointed_sort(possession), 23;
    pointed_sort(plant), 9;
    pointed_sort(shape), 8;
    pointed_sort(event), 7;
    pointed_sort(feeling), 7;
    pointed_sort(artifact), 6;
    pointed_sort(animal), 5;
    pointed_sort(unknown), 2;
    pointed_sort(state), -3;
    pointed_sort(time), -7;
    pointed_sort(process), -8;
    pointed_sort(substance), -14;
    pointed_sort(food), -20;
    pointed_sort(quantity), -27;
    pointed_sort(object), -28;
    pointed_sort(body), -32;
    pointed_sort(group), -57;
    pointed_sort(location), -57;
    pointed_sort(person), -96).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -63).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(modifier), -38;
    pointed_inside(appositive), -43;
    pointed_inside(complement), -45;
    pointed_inside(conjunct), -46;
    pointed_inside(possessor), -53;
    pointed_inside(of_phrase), -73).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 90;
    pointed_clause(2), 17).

% How many sentences back it is.
learned_weight(
    pointed_back(0), 33;
    pointed_back(1), -14;
    pointed_back(3), -64;
    pointed_back(2), -117).

% How many mentions back it is.
learned_weight(pointed_away, -22).

% It is the same word.
learned_weight(pointed_again, 69).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 57).

% They belong to one clause.
learned_weight(pointed_beside, -14).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 70;
    points_nowhere("that",oblique), 48;
    points_nowhere("this",object), 45;
    points_nowhere("this",oblique), 39;
    points_nowhere("this",subject), 39;
    points_nowhere("this",predicate), 37;
    points_nowhere("that",other), 26;
    points_nowhere("those",subject), -12;
    points_nowhere("that",object), -34;
    points_nowhere("that",subject), -34;
    points_nowhere("those",object), -36;
    points_nowhere("these",oblique), -57;
    points_nowhere("these",subject), -62).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 146).

% Its verb.
learned_weight(
    points_with("put"), 65;
    points_with("be"), 53;
    points_with("get"), 37;
    points_with("need"), 24;
    points_with("feel"), 13;
    points_with("make"), 12;
    points_with("do"), 6;
    points_with("happen"), -11;
    points_with("have"), -11;
    points_with("take"), -14;
    points_with("call"), -18;
    points_with("see"), -22;
    points_with("look"), -33;
    points_with("mean"), -54).

% The word before it: "like that".
learned_weight(
    points_after("like"), 53;
    points_after("so"), 44;
    points_after(","), 29;
    points_after("if"), 25;
    points_after("for"), 24;
    points_after("("), 18;
    points_after("oh"), 18;
    points_after("and"), 17;
    points_after("because"), 13;
    points_after("about"), 12;
    points_after("as"), 12;
    points_after("but"), 12;
    points_after("on"), 12;
    points_after("do"), 11;
    points_after("to"), 11;
    points_after("of"), 6;
    points_after("was"), -10;
    points_after("think"), -11;
    points_after("."), -12;
    points_after("what"), -16;
    points_after("after"), -19;
    points_after("doing"), -19;
    points_after("is"), -28;
    points_after("—"), -29;
    points_after("get"), -35;
    points_after("that"), -36;
    points_after("while"), -37;
    points_after("at"), -40).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(definite,demonstrative), 105;
    same_noun(name,name), 101;
    same_noun(quantifier,quantifier), 78;
    same_noun(definite,indefinite), 77;
    same_noun(demonstrative,demonstrative), 68;
    same_noun(name,indefinite), 60;
    same_noun(demonstrative,possessive), 58;
    same_noun(demonstrative,indefinite), 55;
    same_noun(demonstrative,definite), 53;
    same_noun(definite,possessive), 49;
    same_noun(demonstrative,name), 44;
    same_noun(compound,compound), 40;
    same_noun(definite,compound), 39;
    same_noun(bare,compound), 34;
    same_noun(possessive,demonstrative), 31;
    same_noun(bare_plural,compound), 30;
    same_noun(possessive,possessive), 27;
    same_noun(compound,name), 24;
    same_noun(indefinite,demonstrative), 23;
    same_noun(numeral,numeral), 22;
    same_noun(quantifier,bare_plural), 22;
    same_noun(name,possessive), 18;
    same_noun(possessive,definite), 17;
    same_noun(definite,definite), 16;
    same_noun(bare_plural,possessive), 14;
    same_noun(indefinite,indefinite), 13;
    same_noun(bare,bare), 12;
    same_noun(demonstrative,bare), 12;
    same_noun(possessive,indefinite), 10;
    same_noun(bare,possessive), 8;
    same_noun(name,demonstrative), 8;
    same_noun(bare,name), 5;
    same_noun(definite,bare), 3;
    same_noun(bare_plural,bare_plural), -1;
    same_noun(indefinite,definite), -1;
    same_noun(bare,definite), -3;
    same_noun(definite,name), -3;
    same_noun(indefinite,bare), -5;
    same_noun(indefinite,compound), -5;
    same_noun(demonstrative,quantifier), -7;
    same_noun(compound,bare), -8;
    same_noun(bare,demonstrative), -9;
    same_noun(compound,definite), -9;
    same_noun(definite,bare_plural), -9;
    same_noun(indefinite,possessive), -9;
    same_noun(bare_plural,definite), -10;
    same_noun(indefinite,quantifier), -10;
    same_noun(compound,demonstrative), -11;
    same_noun(definite,quantifier), -11;
    same_noun(name,quantifier), -12;
    same_noun(quantifier,compound), -12;
    same_noun(possessive,name), -14;
    same_noun(compound,possessive), -15;
    same_noun(compound,quantifier), -16;
    same_noun(demonstrative,bare_plural), -16;
    same_noun(demonstrative,compound), -16;
    same_noun(name,compound), -17;
    same_noun(bare_plural,name), -18;
    same_noun(name,bare), -19;
    same_noun(possessive,quantifier), -20;
    same_noun(quantifier,name), -22;
    same_noun(bare_plural,bare), -23;
    same_noun(quantifier,definite), -24;
    same_noun(bare_plural,quantifier), -27;
    same_noun(possessive,compound), -28;
    same_noun(quantifier,possessive), -29;
    same_noun(quantifier,indefinite), -31;
    same_noun(possessive,bare_plural), -34;
    same_noun(name,definite), -35;
    same_noun(possessive,bare), -36;
    same_noun(bare,indefinite), -39;
    same_noun(bare_plural,demonstrative), -39;
    same_noun(quantifier,bare), -39;
    same_noun(bare,quantifier), -40;
    same_noun(compound,indefinite), -43;
    same_noun(bare,bare_plural), -56;
    same_noun(bare_plural,indefinite), -78;
    same_noun(indefinite,bare_plural), -78;
    same_noun(name,bare_plural), -78).

% It has the same words, but for an article.
learned_weight(
    same_words(definite), 82;
    same_words(possessive), 77;
    same_words(demonstrative), 73;
    same_words(bare_plural), 60;
    same_words(numeral), 50;
    same_words(name), 41;
    same_words(indefinite), 31;
    same_words(bare), 3;
    same_words(coordination), -11;
    same_words(compound), -22;
    same_words(quantifier), -50).

% Those words are several.
learned_weight(
    same_wording(name), 91;
    same_wording(bare_plural), 69;
    same_wording(definite), 52;
    same_wording(bare), 48;
    same_wording(numeral), 38;
    same_wording(indefinite), 28;
    same_wording(demonstrative), 25;
    same_wording(quantifier), 15;
    same_wording(coordination), -11).

% How many later phrases with that noun lie between.
learned_weight(
    nearer_noun(numeral), 51;
    nearer_noun(compound), 19;
    nearer_noun(bare), -8;
    nearer_noun(quantifier), -26;
    nearer_noun(bare_plural), -27;
    nearer_noun(definite), -27;
    nearer_noun(indefinite), -33;
    nearer_noun(possessive), -34;
    nearer_noun(name), -36;
    nearer_noun(demonstrative), -75).

% How many sentences back it is.
learned_weight(
    noun_back(name), -5;
    noun_back(bare), -13;
    noun_back(numeral), -15;
    noun_back(quantifier), -16;
    noun_back(compound), -18;
    noun_back(possessive), -18;
    noun_back(definite), -20;
    noun_back(bare_plural), -22;
    noun_back(indefinite), -24;
    noun_back(demonstrative), -25).

% It is in the same sentence.
learned_weight(
    noun_here(demonstrative), 51;
    noun_here(indefinite), 16;
    noun_here(definite), 2;
    noun_here(quantifier), -13;
    noun_here(bare_plural), -27;
    noun_here(possessive), -31;
    noun_here(numeral), -34;
    noun_here(name), -44;
    noun_here(bare), -52;
    noun_here(compound), -76).

% One is singular and the other plural.
learned_weight(
    other_number(quantifier), -16;
    other_number(coordination), -60;
    other_number(numeral), -70;
    other_number(name), -93;
    other_number(compound), -95;
    other_number(bare_plural), -119;
    other_number(bare), -124;
    other_number(indefinite), -165;
    other_number(definite), -173;
    other_number(demonstrative), -184;
    other_number(possessive), -195).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 94;
    modified(definite,dropped), 48;
    modified(numeral,dropped), 14;
    modified(demonstrative,changed), -6;
    modified(possessive,dropped), -16;
    modified(indefinite,dropped), -18;
    modified(indefinite,changed), -40;
    modified(quantifier,dropped), -40;
    modified(demonstrative,added), -41;
    modified(name,dropped), -43;
    modified(quantifier,added), -45;
    modified(bare_plural,dropped), -47;
    modified(quantifier,changed), -47;
    modified(bare,dropped), -58;
    modified(compound,dropped), -58;
    modified(definite,added), -58;
    modified(name,added), -63;
    modified(possessive,added), -70;
    modified(bare_plural,added), -71;
    modified(indefinite,added), -80;
    modified(bare,added), -84;
    modified(name,changed), -94;
    modified(possessive,changed), -101;
    modified(bare_plural,changed), -118;
    modified(bare,changed), -129;
    modified(definite,changed), -145).

% The two share a modifier.
learned_weight(
    shared_modifier(possessive), 119;
    shared_modifier(bare), 115;
    shared_modifier(definite), 105;
    shared_modifier(indefinite), 99;
    shared_modifier(bare_plural), 73;
    shared_modifier(demonstrative), 61;
    shared_modifier(name), 30;
    shared_modifier(quantifier), 17).

% The same goes for what follows the noun.
learned_weight(
    complemented(demonstrative,dropped), 63;
    complemented(definite,dropped), 48;
    complemented(definite,shared), 43;
    complemented(indefinite,shared), 37;
    complemented(bare,shared), 34;
    complemented(possessive,dropped), 24;
    complemented(demonstrative,shared), 22;
    complemented(quantifier,dropped), 21;
    complemented(name,dropped), 19;
    complemented(name,shared), 19;
    complemented(possessive,added), 11;
    complemented(numeral,added), -8;
    complemented(bare,dropped), -9;
    complemented(bare_plural,added), -10;
    complemented(compound,changed), -11;
    complemented(bare_plural,shared), -12;
    complemented(possessive,shared), -12;
    complemented(indefinite,dropped), -13;
    complemented(bare,added), -17;
    complemented(numeral,dropped), -26;
    complemented(quantifier,added), -29;
    complemented(bare_plural,dropped), -31;
    complemented(indefinite,added), -32;
    complemented(quantifier,changed), -33;
    complemented(name,added), -37;
    complemented(indefinite,changed), -41;
    complemented(bare,changed), -43;
    complemented(demonstrative,changed), -49;
    complemented(bare_plural,changed), -50;
    complemented(demonstrative,added), -54;
    complemented(numeral,changed), -74;
    complemented(definite,added), -82;
    complemented(compound,dropped), -83;
    complemented(definite,changed), -84;
    complemented(name,changed), -95).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 61;
    owned(unlike), -32).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 119;
    same_opening(quantifier), 76;
    same_opening(bare_plural), 68;
    same_opening(definite), 59;
    same_opening(possessive), 56;
    same_opening(name), 44;
    same_opening(bare), 37;
    same_opening(numeral), 17;
    same_opening(indefinite), 4).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 63;
    repeated_sort(substance), 39;
    repeated_sort(artifact), 29;
    repeated_sort(communication), 29;
    repeated_sort(shape), 27;
    repeated_sort(food), 25;
    repeated_sort(animal), 23;
    repeated_sort(possession), 17;
    repeated_sort(event), 11;
    repeated_sort(body), 10;
    repeated_sort(unknown), 10;
    repeated_sort(act), 8;
    repeated_sort(motive), 6;
    repeated_sort(group), -5;
    repeated_sort(process), -5;
    repeated_sort(location), -11;
    repeated_sort(phenomenon), -12;
    repeated_sort(plant), -13;
    repeated_sort(state), -21;
    repeated_sort(cognition), -27;
    repeated_sort(attribute), -28;
    repeated_sort(time), -30;
    repeated_sort(person), -38;
    repeated_sort(relation), -38;
    repeated_sort(quantity), -45).

% The role of the earlier phrase.
learned_weight(
    earlier_role(possessor), 46;
    earlier_role(vocative), 37;
    earlier_role(subject), 33;
    earlier_role(object), 18;
    earlier_role(other), 7;
    earlier_role(indirect_object), 5;
    earlier_role(adverbial), 4;
    earlier_role(conjunct), -3;
    earlier_role(oblique), -3;
    earlier_role(predicate), -12;
    earlier_role(appositive), -26;
    earlier_role(compound), -40).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("like"), 12;
    earlier_opening("both"), 10;
    earlier_opening("each"), 9;
    earlier_opening("any"), 3;
    earlier_opening("a"), -10;
    earlier_opening("an"), -23;
    earlier_opening("every"), -24;
    earlier_opening("such"), -29;
    earlier_opening("another"), -34;
    earlier_opening("just"), -34;
    earlier_opening("some"), -38;
    earlier_opening("no"), -51).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -101).

% The same word comes before both.
learned_weight(same_lead_in, -5).

% They go with the same verb.
learned_weight(same_predicate, -7).

% It was said by another speaker, or only one of the two is quoted.
learned_weight(
    other_mouth(indefinite), 59;
    other_mouth(possessive), 50;
    other_mouth(quantifier), 44;
    other_mouth(name), 38;
    other_mouth(bare), 15;
    other_mouth(definite), 14;
    other_mouth(demonstrative), 10;
    other_mouth(bare_plural), 7;
    other_mouth(compound), -9;
    other_mouth(numeral), -23).

% The earlier phrase stands in a heading, or is the only one of its sentence.
learned_weight(
    from_heading(demonstrative), 100;
    from_heading(definite), 31;
    from_heading(indefinite), 30;
    from_heading(numeral), 21;
    from_heading(bare), 17;
    from_heading(bare_plural), 12;
    from_heading(quantifier), 12;
    from_heading(possessive), 11;
    from_heading(name), 2;
    from_heading(compound), -9).

% The earlier phrase is the latest of many with that noun.
learned_weight(
    much_repeated(quantifier), 31;
    much_repeated(bare), 14;
    much_repeated(compound), 11;
    much_repeated(name), 1;
    much_repeated(bare_plural), -6;
    much_repeated(demonstrative), -6).

% Both are the noun alone, with at most a determiner.
learned_weight(
    both_plain(bare,bare), 134;
    both_plain(definite,definite), 121;
    both_plain(numeral,numeral), 113;
    both_plain(bare_plural,bare_plural), 85;
    both_plain(demonstrative,definite), 75;
    both_plain(quantifier,quantifier), 73;
    both_plain(compound,bare), 65;
    both_plain(possessive,definite), 56;
    both_plain(quantifier,definite), 48;
    both_plain(indefinite,indefinite), 43;
    both_plain(name,name), 43;
    both_plain(bare,definite), 40;
    both_plain(definite,bare_plural), 36;
    both_plain(bare,name), 34;
    both_plain(compound,compound), 30;
    both_plain(demonstrative,demonstrative), 30;
    both_plain(bare,compound), 26;
    both_plain(possessive,demonstrative), 26;
    both_plain(compound,name), 24;
    both_plain(name,bare), 24;
    both_plain(name,definite), 21;
    both_plain(definite,possessive), 20;
    both_plain(demonstrative,indefinite), 20;
    both_plain(name,indefinite), 20;
    both_plain(possessive,possessive), 19;
    both_plain(bare_plural,compound), 17;
    both_plain(bare,demonstrative), 16;
    both_plain(bare_plural,name), 16;
    both_plain(definite,name), 16;
    both_plain(possessive,bare_plural), 16;
    both_plain(definite,demonstrative), 15;
    both_plain(demonstrative,possessive), 14;
    both_plain(indefinite,bare_plural), 14;
    both_plain(bare_plural,definite), 12;
    both_plain(indefinite,possessive), 12;
    both_plain(quantifier,demonstrative), 10;
    both_plain(bare,possessive), 8;
    both_plain(compound,bare_plural), 6;
    both_plain(name,compound), 5;
    both_plain(bare_plural,bare), -5;
    both_plain(bare_plural,demonstrative), -6;
    both_plain(bare,quantifier), -7;
    both_plain(compound,indefinite), -11;
    both_plain(indefinite,demonstrative), -11;
    both_plain(bare,bare_plural), -12;
    both_plain(definite,bare), -12;
    both_plain(indefinite,definite), -12;
    both_plain(quantifier,bare_plural), -15;
    both_plain(indefinite,bare), -17;
    both_plain(demonstrative,bare), -18;
    both_plain(possessive,quantifier), -18;
    both_plain(bare_plural,indefinite), -20;
    both_plain(definite,quantifier), -20;
    both_plain(compound,definite), -23;
    both_plain(demonstrative,bare_plural), -26;
    both_plain(demonstrative,compound), -27;
    both_plain(possessive,indefinite), -27;
    both_plain(indefinite,compound), -28;
    both_plain(definite,compound), -31;
    both_plain(bare_plural,possessive), -34;
    both_plain(compound,demonstrative), -35;
    both_plain(bare,indefinite), -36).

% The word before the earlier phrase, since some make an idiom of it.
learned_weight(
    earlier_after(";"), 88;
    earlier_after("about"), 87;
    earlier_after("between"), 67;
    earlier_after("before"), 60;
    earlier_after("into"), 57;
    earlier_after("called"), 50;
    earlier_after("do"), 48;
    earlier_after("see"), 43;
    earlier_after("having"), 42;
    earlier_after("this"), 41;
    earlier_after("across"), 39;
    earlier_after("after"), 39;
    earlier_after("is"), 34;
    earlier_after("think"), 33;
    earlier_after("buy"), 32;
    earlier_after("makes"), 32;
    earlier_after("call"), 31;
    earlier_after("have"), 28;
    earlier_after("the"), 27;
    earlier_after("us"), 27;
    earlier_after("—"), 27;
    earlier_after("caused"), 25;
    earlier_after("consider"), 24;
    earlier_after("place"), 24;
    earlier_after("lost"), 23;
    earlier_after(")"), 22;
    earlier_after("at"), 22;
    earlier_after("play"), 22;
    earlier_after("with"), 21;
    earlier_after(","), 20;
    earlier_after("use"), 20;
    earlier_after("against"), 19;
    earlier_after("like"), 19;
    earlier_after("of"), 19;
    earlier_after("studying"), 19;
    earlier_after("become"), 18;
    earlier_after("been"), 17;
    earlier_after("'s"), 16;
    earlier_after("by"), 16;
    earlier_after("saw"), 16;
    earlier_after("says"), 16;
    earlier_after("pay"), 15;
    earlier_after("start"), 15;
    earlier_after("using"), 15;
    earlier_after("?"), 14;
    earlier_after("create"), 13;
    earlier_after("fill"), 13;
    earlier_after("high"), 13;
    earlier_after("how"), 13;
    earlier_after("to"), 13;
    earlier_after("upon"), 13;
    earlier_after("down"), 12;
    earlier_after("means"), 12;
    earlier_after("why"), 12;
    earlier_after(":"), 11;
    earlier_after("him"), 11;
    earlier_after("its"), 11;
    earlier_after("are"), 10;
    earlier_after("give"), 9;
    earlier_after("it"), 9;
    earlier_after("up"), 9;
    earlier_after("."), 8;
    earlier_after("from"), 8;
    earlier_after("in"), 8;
    earlier_after("for"), 7;
    earlier_after("making"), 7;
    earlier_after("on"), 7;
    earlier_after("was"), 7;
    earlier_after("take"), 6;
    earlier_after("over"), 4;
    earlier_after("put"), 4;
    earlier_after("and"), 3;
    earlier_after("-"), -4;
    earlier_after("but"), -4;
    earlier_after("through"), -4;
    earlier_after("what"), -4;
    earlier_after("onto"), -7;
    earlier_after("long"), -8;
    earlier_after("per"), -8;
    earlier_after("throughout"), -8;
    earlier_after("when"), -8;
    earlier_after("getting"), -9;
    earlier_after("there"), -9;
    earlier_after("your"), -9;
    earlier_after("meet"), -10;
    earlier_after("also"), -11;
    earlier_after("an"), -11;
    earlier_after("be"), -12;
    earlier_after("although"), -14;
    earlier_after("include"), -14;
    earlier_after("around"), -15;
    earlier_after("our"), -15;
    earlier_after("since"), -15;
    earlier_after("until"), -15;
    earlier_after("way"), -15;
    earlier_after("write"), -15;
    earlier_after("off"), -16;
    earlier_after("offers"), -16;
    earlier_after("some"), -16;
    earlier_after("both"), -17;
    earlier_after("new"), -17;
    earlier_after("while"), -17;
    earlier_after("’s"), -17;
    earlier_after("local"), -19;
    earlier_after("them"), -20;
    earlier_after("try"), -20;
    earlier_after("leave"), -21;
    earlier_after("so"), -22;
    earlier_after("my"), -23;
    earlier_after("spend"), -23;
    earlier_after("'"), -24;
    earlier_after("received"), -24;
    earlier_after("know"), -25;
    earlier_after("\""), -28;
    earlier_after("as"), -29;
    earlier_after("develop"), -29;
    earlier_after("get"), -29;
    earlier_after("including"), -29;
    earlier_after("offer"), -30;
    earlier_after("under"), -30;
    earlier_after("understand"), -30;
    earlier_after("a"), -31;
    earlier_after("made"), -31;
    earlier_after("collecting"), -33;
    earlier_after("their"), -33;
    earlier_after("own"), -34;
    earlier_after("where"), -34;
    earlier_after("along"), -35;
    earlier_after("show"), -35;
    earlier_after("/"), -36;
    earlier_after("not"), -36;
    earlier_after("me"), -37;
    earlier_after("make"), -39;
    earlier_after("“"), -39;
    earlier_after("taking"), -40;
    earlier_after("had"), -44;
    earlier_after("takes"), -44;
    earlier_after("because"), -45;
    earlier_after("among"), -52;
    earlier_after("then"), -52;
    earlier_after("within"), -54;
    earlier_after("out"), -61;
    earlier_after("if"), -63;
    earlier_after("or"), -66;
    earlier_after("–"), -73).

% Their numbers differ: "chapter 2", "chapter 3".
learned_weight(other_count, -93).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(location), 107;
    same_name(person), 106;
    same_name(group), 82;
    same_name(artifact), 54;
    same_name(unknown), 40;
    same_name(time), -56).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(person), 39;
    namesake(unknown), 29;
    namesake(group), -3;
    namesake(artifact), -12;
    namesake(location), -34).

% One name's words are some of the other's.
learned_weight(
    name_overlap(shorter,person), 45;
    name_overlap(shorter,artifact), 44;
    name_overlap(longer,person), 9;
    name_overlap(shorter,unknown), 9;
    name_overlap(longer,group), 6;
    name_overlap(shorter,group), -18;
    name_overlap(longer,artifact), -51;
    name_overlap(partly,group), -51;
    name_overlap(shorter,location), -53;
    name_overlap(partly,person), -54;
    name_overlap(partly,location), -71;
    name_overlap(partly,artifact), -80;
    name_overlap(partly,unknown), -91;
    name_overlap(longer,location), -101).

% The two are names of one category.
learned_weight(names_alike, 8).

% How many sentences back such a name is.
learned_weight(name_back, -10).

% It is written in capitals, which are the initials of the earlier phrase.
learned_weight(acronym, 136).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 175;
    apposition(name,possessive), 162;
    apposition(indefinite,name), 80;
    apposition(name,indefinite), 78;
    apposition(bare,definite), 57;
    apposition(definite,name), 51;
    apposition(possessive,name), 44;
    apposition(coordination,bare_plural), 29;
    apposition(bare,indefinite), 28;
    apposition(indefinite,bare), 28;
    apposition(numeral,definite), 20;
    apposition(definite,indefinite), 13;
    apposition(indefinite,definite), 12;
    apposition(indefinite,indefinite), 10;
    apposition(possessive,possessive), 10;
    apposition(coordination,definite), -8;
    apposition(bare,bare_plural), -9;
    apposition(bare_plural,definite), -11;
    apposition(definite,bare), -19;
    apposition(bare,possessive), -20;
    apposition(quantifier,bare), -20;
    apposition(bare_plural,bare), -24;
    apposition(numeral,bare), -32;
    apposition(name,bare_plural), -33;
    apposition(coordination,bare), -35;
    apposition(definite,definite), -45;
    apposition(bare_plural,bare_plural), -53;
    apposition(name,name), -64;
    apposition(numeral,name), -71;
    apposition(name,bare), -86;
    apposition(bare,bare), -116;
    apposition(numeral,numeral), -150).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 149;
    apposed_sorts(person,person), 86;
    apposed_sorts(unknown,communication), 59;
    apposed_sorts(unknown,person), 45;
    apposed_sorts(cognition,cognition), 44;
    apposed_sorts(act,act), 40;
    apposed_sorts(person,communication), 39;
    apposed_sorts(location,communication), 33;
    apposed_sorts(person,unknown), 32;
    apposed_sorts(artifact,communication), 27;
    apposed_sorts(artifact,unknown), 27;
    apposed_sorts(artifact,person), 24;
    apposed_sorts(unknown,group), 22;
    apposed_sorts(communication,unknown), 21;
    apposed_sorts(group,unknown), 21;
    apposed_sorts(artifact,artifact), 18;
    apposed_sorts(group,group), 15;
    apposed_sorts(unknown,cognition), 15;
    apposed_sorts(person,artifact), 13;
    apposed_sorts(group,communication), 11;
    apposed_sorts(unknown,unknown), -9;
    apposed_sorts(location,unknown), -14;
    apposed_sorts(communication,communication), -16;
    apposed_sorts(unknown,location), -17;
    apposed_sorts(location,artifact), -21;
    apposed_sorts(group,artifact), -25;
    apposed_sorts(location,location), -28;
    apposed_sorts(state,state), -28;
    apposed_sorts(person,cognition), -38).

% The mark between them.
learned_weight(
    apposed_after("\""), 142;
    apposed_after("—"), 51;
    apposed_after(","), 45;
    apposed_after("--"), 32;
    apposed_after("-"), 29;
    apposed_after("–"), 16;
    apposed_after("/"), 13;
    apposed_after(":"), -8;
    apposed_after(";"), -26;
    apposed_after("("), -36).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(name), 72;
    predication(bare_plural), 61;
    predication(possessive), 51;
    predication(definite), 39;
    predication(indefinite), 37;
    predication(demonstrative), 28;
    predication(quantifier), -12;
    predication(coordination), -26;
    predication(bare), -38;
    predication(numeral), -46).

% What that subject is.
learned_weight(
    predicated(bare_plural), 70;
    predicated(indefinite), 43;
    predicated(this), 42;
    predicated(possessive), 36;
    predicated(these), 36;
    predicated(demonstrative), 31;
    predicated(other), 26;
    predicated(name), 14;
    predicated(he), 13;
    predicated(they), 9;
    predicated(definite), 6;
    predicated(bare), -6;
    predicated(it), -16;
    predicated(quantifier), -28;
    predicated(you), -32;
    predicated(coordination), -33;
    predicated(i), -35;
    predicated(we), -51).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("is"), 116;
    predicate_after("'s"), 88;
    predicate_after("was"), 82;
    predicate_after("are"), 76;
    predicate_after(":"), 52;
    predicate_after("were"), 48;
    predicate_after("'re"), 40;
    predicate_after("like"), 35;
    predicate_after("became"), 26;
    predicate_after("am"), 20;
    predicate_after("’s"), 19;
    predicate_after("'m"), 13;
    predicate_after("been"), 6;
    predicate_after("called"), -7;
    predicate_after("be"), -18;
    predicate_after("become"), -24;
    predicate_after("it"), -36;
    predicate_after("that"), -36;
    predicate_after("not"), -121).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, -8).

% The predicate's category.
learned_weight(
    predicate_sort(state), 56;
    predicate_sort(unknown), 51;
    predicate_sort(food), 48;
    predicate_sort(object), 33;
    predicate_sort(time), 32;
    predicate_sort(animal), 31;
    predicate_sort(act), 19;
    predicate_sort(artifact), 18;
    predicate_sort(substance), 18;
    predicate_sort(phenomenon), 8;
    predicate_sort(attribute), -4;
    predicate_sort(communication), -14;
    predicate_sort(possession), -16;
    predicate_sort(cognition), -17;
    predicate_sort(quantity), -19;
    predicate_sort(event), -28;
    predicate_sort(relation), -30).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 79;
    other_noun(demonstrative,numeral), 38;
    other_noun(demonstrative,these), 20;
    other_noun(demonstrative,they), 10;
    other_noun(demonstrative,it), 6;
    other_noun(demonstrative,coordination), -4;
    other_noun(demonstrative,other), -4;
    other_noun(demonstrative,this), -5;
    other_noun(demonstrative,bare_plural), -9;
    other_noun(demonstrative,name), -16;
    other_noun(definite,quantifier), -21;
    other_noun(definite,demonstrative), -22;
    other_noun(demonstrative,quantifier), -22;
    other_noun(demonstrative,expletive), -27;
    other_noun(demonstrative,definite), -29;
    other_noun(definite,indefinite), -34;
    other_noun(definite,definite), -37;
    other_noun(definite,possessive), -41;
    other_noun(demonstrative,bare), -50;
    other_noun(demonstrative,he), -56;
    other_noun(definite,bare_plural), -66;
    other_noun(demonstrative,possessive), -77;
    other_noun(definite,bare), -87;
    other_noun(definite,name), -95;
    other_noun(demonstrative,clause), -119).

% The two are of one category.
learned_weight(
    same_sort(time), 48;
    same_sort(possession), 47;
    same_sort(event), 35;
    same_sort(person), 35;
    same_sort(cognition), 27;
    same_sort(phenomenon), 18;
    same_sort(food), 14;
    same_sort(act), -3;
    same_sort(group), -3;
    same_sort(body), -9;
    same_sort(substance), -10;
    same_sort(state), -17;
    same_sort(unknown), -28;
    same_sort(object), -36;
    same_sort(location), -42;
    same_sort(communication), -52;
    same_sort(artifact), -61).

% It is a name, and the noun is one that stands for names of its category.
learned_weight(noun_for_name(person), 30).

% The noun, where it would stand for a name.
learned_weight(
    name_as("park"), 44;
    name_as("kid"), 39;
    name_as("time"), 32;
    name_as("movie"), 24;
    name_as("man"), 23;
    name_as("building"), 22;
    name_as("people"), 22;
    name_as("place"), 22;
    name_as("nation"), 21;
    name_as("book"), 19;
    name_as("day"), 19;
    name_as("state"), 18;
    name_as("community"), 17;
    name_as("country"), 16;
    name_as("camera"), 14;
    name_as("side"), 13;
    name_as("room"), -3;
    name_as("law"), -4;
    name_as("video"), -4;
    name_as("site"), -6;
    name_as("system"), -6;
    name_as("industry"), -7;
    name_as("government"), -11;
    name_as("area"), -12;
    name_as("year"), -12;
    name_as("child"), -15;
    name_as("world"), -19;
    name_as("company"), -34;
    name_as("city"), -45;
    name_as("region"), -54;
    name_as("team"), -65).

% One's noun is a word of the other.
learned_weight(noun_within, 83).

% The noun is one that sums up what was said: "this approach", "that idea".
learned_weight(
    sums_up(feeling), 39;
    sums_up(act), 28;
    sums_up(cognition), 21;
    sums_up(attribute), 13;
    sums_up(state), 10;
    sums_up(communication), 4;
    sums_up(object), -7;
    sums_up(relation), -8;
    sums_up(phenomenon), -11;
    sums_up(event), -12;
    sums_up(group), -15;
    sums_up(possession), -15;
    sums_up(substance), -15;
    sums_up(person), -29;
    sums_up(unknown), -36;
    sums_up(artifact), -48;
    sums_up(time), -53).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -55).

% The mention's role.
learned_weight(
    described_role(vocative), 5;
    described_role(possessor), -6;
    described_role(appositive), -8;
    described_role(predicate), -34;
    described_role(oblique), -51;
    described_role(object), -55;
    described_role(subject), -60;
    described_role(other), -69;
    described_role(compound), -80;
    described_role(adverbial), -85;
    described_role(conjunct), -109).

% It is inside another noun phrase.
learned_weight(described_inside, -123).

% How often its name or noun has been mentioned.
learned_weight(described_often, -9).

% How many sentences back it is.
learned_weight(
    described_back(definite), -71;
    described_back(demonstrative), -75).

% It is in the same sentence.
learned_weight(described_here, -89).

% How many mentions back it is.
learned_weight(described_away, -12).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(numeral,appositive), 112;
    new_entity(name,compound), 91;
    new_entity(numeral,adverbial), 80;
    new_entity(bare,other), 73;
    new_entity(definite,adverbial), 65;
    new_entity(definite,conjunct), 64;
    new_entity(quantifier,oblique), 61;
    new_entity(bare,oblique), 58;
    new_entity(bare_plural,conjunct), 53;
    new_entity(indefinite,conjunct), 52;
    new_entity(quantifier,predicate), 50;
    new_entity(bare,appositive), 49;
    new_entity(bare,object), 49;
    new_entity(bare_plural,appositive), 49;
    new_entity(name,predicate), 42;
    new_entity(bare_plural,oblique), 40;
    new_entity(definite,other), 40;
    new_entity(numeral,predicate), 40;
    new_entity(quantifier,object), 40;
    new_entity(name,conjunct), 39;
    new_entity(quantifier,appositive), 39;
    new_entity(bare_plural,object), 38;
    new_entity(demonstrative,adverbial), 37;
    new_entity(name,other), 33;
    new_entity(name,oblique), 32;
    new_entity(compound,compound), 31;
    new_entity(coordination,predicate), 30;
    new_entity(definite,oblique), 29;
    new_entity(possessive,other), 29;
    new_entity(indefinite,possessor), 27;
    new_entity(quantifier,subject), 27;
    new_entity(demonstrative,conjunct), 26;
    new_entity(name,appositive), 26;
    new_entity(numeral,conjunct), 25;
    new_entity(bare,conjunct), 24;
    new_entity(quantifier,conjunct), 24;
    new_entity(quantifier,other), 24;
    new_entity(definite,object), 23;
    new_entity(numeral,object), 23;
    new_entity(possessive,conjunct), 21;
    new_entity(name,adverbial), 19;
    new_entity(indefinite,adverbial), 18;
    new_entity(name,object), 16;
    new_entity(possessive,object), 16;
    new_entity(bare_plural,adverbial), 15;
    new_entity(definite,subject), 14;
    new_entity(bare,predicate), 13;
    new_entity(indefinite,object), 13;
    new_entity(bare_plural,other), 12;
    new_entity(coordination,oblique), 10;
    new_entity(bare_plural,possessor), 8;
    new_entity(indefinite,oblique), 8;
    new_entity(name,possessor), 8;
    new_entity(bare,subject), 4;
    new_entity(coordination,appositive), 4;
    new_entity(numeral,oblique), -3;
    new_entity(bare,adverbial), -4;
    new_entity(possessive,oblique), -7;
    new_entity(indefinite,predicate), -10;
    new_entity(possessive,possessor), -11;
    new_entity(possessive,subject), -14;
    new_entity(demonstrative,object), -15;
    new_entity(demonstrative,subject), -16;
    new_entity(name,vocative), -16;
    new_entity(definite,appositive), -18;
    new_entity(definite,predicate), -18;
    new_entity(demonstrative,other), -24;
    new_entity(demonstrative,predicate), -27;
    new_entity(indefinite,other), -28;
    new_entity(bare,possessor), -30;
    new_entity(bare_plural,vocative), -34;
    new_entity(possessive,predicate), -35;
    new_entity(numeral,other), -37;
    new_entity(coordination,subject), -41;
    new_entity(indefinite,appositive), -44;
    new_entity(possessive,appositive), -46;
    new_entity(name,subject), -47).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("time"), 122;
    new_noun("example"), 112;
    new_noun("hand"), 98;
    new_noun("way"), 98;
    new_noun("information"), 89;
    new_noun("image"), 88;
    new_noun("question"), 85;
    new_noun("water"), 85;
    new_noun("kind"), 81;
    new_noun("stuff"), 77;
    new_noun("%"), 76;
    new_noun("property"), 75;
    new_noun("research"), 73;
    new_noun("life"), 72;
    new_noun("people"), 71;
    new_noun("interest"), 67;
    new_noun("bit"), 65;
    new_noun("lives"), 65;
    new_noun("season"), 65;
    new_noun("part"), 64;
    new_noun("fact"), 63;
    new_noun("streets"), 61;
    new_noun("pan"), 59;
    new_noun("teams"), 58;
    new_noun("data"), 57;
    new_noun("points"), 57;
    new_noun("women"), 56;
    new_noun("1"), 55;
    new_noun("half"), 54;
    new_noun("others"), 54;
    new_noun("use"), 54;
    new_noun("amount"), 53;
    new_noun("video"), 53;
    new_noun("writer"), 51;
    new_noun("someone"), 50;
    new_noun("thing"), 49;
    new_noun("rules"), 47;
    new_noun("men"), 46;
    new_noun("relationship"), 46;
    new_noun("story"), 46;
    new_noun("computer"), 45;
    new_noun("light"), 44;
    new_noun("month"), 44;
    new_noun("sense"), 44;
    new_noun("result"), 43;
    new_noun("word"), 43;
    new_noun("belief"), 42;
    new_noun("countries"), 42;
    new_noun("place"), 42;
    new_noun("case"), 41;
    new_noun("market"), 41;
    new_noun("everything"), 40;
    new_noun("things"), 40;
    new_noun("purpose"), 39;
    new_noun("resources"), 39;
    new_noun("street"), 39;
    new_noun("days"), 38;
    new_noun("or"), 38;
    new_noun("south"), 38;
    new_noun("knowledge"), 37;
    new_noun("size"), 37;
    new_noun("value"), 37;
    new_noun("efforts"), 35;
    new_noun("population"), 35;
    new_noun("world"), 35;
    new_noun("art"), 34;
    new_noun("floor"), 34;
    new_noun("films"), 33;
    new_noun("glass"), 33;
    new_noun("law"), 33;
    new_noun("addition"), 32;
    new_noun("economy"), 32;
    new_noun("website"), 32;
    new_noun("cities"), 31;
    new_noun("matter"), 31;
    new_noun("two"), 31;
    new_noun("children"), 30;
    new_noun("end"), 30;
    new_noun("business"), 29;
    new_noun("group"), 29;
    new_noun("team"), 29;
    new_noun("visitors"), 29;
    new_noun("walk"), 29;
    new_noun("weeks"), 29;
    new_noun("19"), 28;
    new_noun("respect"), 28;
    new_noun("sort"), 28;
    new_noun("body"), 27;
    new_noun("flavor"), 27;
    new_noun("name"), 26;
    new_noun("right"), 26;
    new_noun("school"), 26;
    new_noun("society"), 26;
    new_noun("hours"), 25;
    new_noun("media"), 25;
    new_noun("point"), 25;
    new_noun("source"), 25;
    new_noun("action"), 24;
    new_noun("beach"), 24;
    new_noun("food"), 24;
    new_noun("money"), 24;
    new_noun("something"), 24;
    new_noun("type"), 24;
    new_noun("year"), 24;
    new_noun("friends"), 23;
    new_noun("lot"), 23;
    new_noun("millions"), 23;
    new_noun("mind"), 23;
    new_noun("nothing"), 23;
    new_noun("store"), 23;
    new_noun("top"), 23;
    new_noun("5"), 22;
    new_noun("paper"), 22;
    new_noun("sides"), 21;
    new_noun("training"), 21;
    new_noun("effect"), 20;
    new_noun("issue"), 20;
    new_noun("role"), 20;
    new_noun("years"), 20;
    new_noun("2"), 19;
    new_noun("approach"), 19;
    new_noun("effort"), 19;
    new_noun("processes"), 19;
    new_noun("system"), 19;
    new_noun("times"), 19;
    new_noun("activity"), 18;
    new_noun("goal"), 16;
    new_noun("position"), 16;
    new_noun("region"), 16;
    new_noun("screen"), 16;
    new_noun("section"), 16;
    new_noun("winter"), 16;
    new_noun("article"), 15;
    new_noun("development"), 15;
    new_noun("power"), 15;
    new_noun("questions"), 15;
    new_noun("reason"), 15;
    new_noun("step"), 15;
    new_noun("moment"), 14;
    new_noun("situation"), 14;
    new_noun("studies"), 14;
    new_noun("support"), 14;
    new_noun("terms"), 14;
    new_noun("door"), 13;
    new_noun("walls"), 13;
    new_noun("anything"), 12;
    new_noun("film"), 12;
    new_noun("hands"), 12;
    new_noun("images"), 12;
    new_noun("ways"), 12;
    new_noun("material"), 11;
    new_noun("security"), 11;
    new_noun("spot"), 11;
    new_noun("summer"), 11;
    new_noun("3"), 10;
    new_noun("answer"), 10;
    new_noun("past"), 10;
    new_noun("theory"), 10;
    new_noun("all"), 9;
    new_noun("books"), 9;
    new_noun("groups"), 9;
    new_noun("industry"), 9;
    new_noun("product"), 9;
    new_noun("room"), 9;
    new_noun("term"), 9;
    new_noun("week"), 9;
    new_noun("culture"), 8;
    new_noun("home"), 8;
    new_noun("land"), 8;
    new_noun("shoes"), 8;
    new_noun("idea"), 7;
    new_noun("morning"), 7;
    new_noun("day"), 6;
    new_noun("experience"), 6;
    new_noun("problem"), 6;
    new_noun("language"), -6;
    new_noun("three"), -6;
    new_noun("percent"), -8;
    new_noun("2010"), -10;
    new_noun("content"), -10;
    new_noun("students"), -10;
    new_noun("study"), -10;
    new_noun("collection"), -11;
    new_noun("number"), -11;
    new_noun("history"), -12;
    new_noun("reasons"), -12;
    new_noun("science"), -12;
    new_noun("areas"), -13;
    new_noun("page"), -13;
    new_noun("station"), -13;
    new_noun("universities"), -13;
    new_noun("century"), -14;
    new_noun("member"), -14;
    new_noun("results"), -14;
    new_noun("sites"), -14;
    new_noun("girl"), -15;
    new_noun("focus"), -16;
    new_noun("house"), -16;
    new_noun("town"), -16;
    new_noun("government"), -17;
    new_noun("period"), -17;
    new_noun("cases"), -18;
    new_noun("center"), -18;
    new_noun("letter"), -19;
    new_noun("event"), -21;
    new_noun("2015"), -22;
    new_noun("child"), -22;
    new_noun("members"), -22;
    new_noun("rate"), -22;
    new_noun("choice"), -23;
    new_noun("death"), -23;
    new_noun("methods"), -23;
    new_noun("nature"), -23;
    new_noun("oil"), -24;
    new_noun("quality"), -24;
    new_noun("student"), -24;
    new_noun("technology"), -24;
    new_noun("2014"), -25;
    new_noun("access"), -25;
    new_noun("air"), -25;
    new_noun("difference"), -25;
    new_noun("park"), -25;
    new_noun("work"), -25;
    new_noun("cycle"), -26;
    new_noun("rights"), -26;
    new_noun("shirt"), -26;
    new_noun("state"), -26;
    new_noun("face"), -27;
    new_noun("items"), -27;
    new_noun("site"), -27;
    new_noun("sky"), -27;
    new_noun("goals"), -28;
    new_noun("church"), -29;
    new_noun("community"), -29;
    new_noun("project"), -29;
    new_noun("game"), -30;
    new_noun("minutes"), -30;
    new_noun("father"), -32;
    new_noun("field"), -32;
    new_noun("languages"), -32;
    new_noun("mother"), -32;
    new_noun("concept"), -33;
    new_noun("book"), -34;
    new_noun("dad"), -34;
    new_noun("health"), -34;
    new_noun("internet"), -34;
    new_noun("attention"), -35;
    new_noun("model"), -35;
    new_noun("ones"), -35;
    new_noun("method"), -36;
    new_noun("country"), -37;
    new_noun("interview"), -38;
    new_noun("movie"), -39;
    new_noun("one"), -39;
    new_noun("memory"), -40;
    new_noun("sea"), -40;
    new_noun("and"), -41;
    new_noun("capital"), -41;
    new_noun("night"), -41;
    new_noun("class"), -43;
    new_noun("systems"), -43;
    new_noun("brother"), -48;
    new_noun("city"), -49;
    new_noun("nation"), -50;
    new_noun("space"), -52;
    new_noun("test"), -55;
    new_noun("mom"), -60;
    new_noun("channel"), -65;
    new_noun("process"), -68;
    new_noun("findings"), -70;
    new_noun("today"), -99).

% Its first word.
learned_weight(
    new_opening("some"), 86;
    new_opening("no"), 76;
    new_opening("more"), 73;
    new_opening("other"), 59;
    new_opening("their"), 57;
    new_opening("human"), 47;
    new_opening("most"), 46;
    new_opening("any"), 45;
    new_opening("one"), 44;
    new_opening("first"), 43;
    new_opening("its"), 40;
    new_opening("2"), 37;
    new_opening("almost"), 35;
    new_opening("three"), 33;
    new_opening("at"), 32;
    new_opening("not"), 30;
    new_opening("well"), 27;
    new_opening("next"), 26;
    new_opening("better"), 25;
    new_opening("future"), 25;
    new_opening("his"), 23;
    new_opening("then"), 19;
    new_opening("greater"), 18;
    new_opening("early"), 17;
    new_opening("many"), 17;
    new_opening("so"), 15;
    new_opening("these"), 14;
    new_opening("two"), 13;
    new_opening("1"), 10;
    new_opening("every"), 10;
    new_opening("high"), 10;
    new_opening("your"), 10;
    new_opening("five"), 9;
    new_opening("good"), 9;
    new_opening("this"), 7;
    new_opening("all"), 6;
    new_opening("my"), -4;
    new_opening("a"), -6;
    new_opening("our"), -6;
    new_opening("new"), -8;
    new_opening("approximately"), -11;
    new_opening("that"), -12;
    new_opening("last"), -13;
    new_opening("either"), -16;
    new_opening("an"), -17;
    new_opening("5"), -18;
    new_opening("several"), -18;
    new_opening("15"), -20;
    new_opening("the"), -20;
    new_opening("those"), -23;
    new_opening("usually"), -23;
    new_opening("free"), -25;
    new_opening("public"), -25;
    new_opening("large"), -27;
    new_opening("over"), -27;
    new_opening("\""), -28;
    new_opening("also"), -29;
    new_opening("just"), -31;
    new_opening("too"), -31;
    new_opening("each"), -38;
    new_opening("20"), -41;
    new_opening("her"), -42;
    new_opening("american"), -54;
    new_opening("such"), -59).

% The word before it.
learned_weight(
    new_after("not"), 83;
    new_after("-"), 78;
    new_after("take"), 66;
    new_after("him"), 64;
    new_after("become"), 54;
    new_after("/"), 49;
    new_after("them"), 47;
    new_after("["), 46;
    new_after("over"), 46;
    new_after("it"), 45;
    new_after("make"), 43;
    new_after("had"), 42;
    new_after("or"), 41;
    new_after("means"), 38;
    new_after("“"), 37;
    new_after("know"), 36;
    new_after("you"), 36;
    new_after("("), 35;
    new_after("leave"), 35;
    new_after("under"), 35;
    new_after("including"), 34;
    new_after("one"), 34;
    new_after("be"), 33;
    new_after("because"), 33;
    new_after("turn"), 32;
    new_after("lost"), 31;
    new_after("new"), 31;
    new_after("consider"), 29;
    new_after("creating"), 28;
    new_after("have"), 28;
    new_after("whether"), 28;
    new_after("won"), 28;
    new_after("1"), 26;
    new_after("feel"), 26;
    new_after("can"), 25;
    new_after("other"), 25;
    new_after("require"), 25;
    new_after("an"), 24;
    new_after("first"), 23;
    new_after("made"), 23;
    new_after("–"), 23;
    new_after("doing"), 22;
    new_after("get"), 22;
    new_after("keep"), 22;
    new_after("n't"), 22;
    new_after("way"), 22;
    new_after("getting"), 21;
    new_after("include"), 21;
    new_after("most"), 21;
    new_after("our"), 21;
    new_after("takes"), 20;
    new_after("time"), 20;
    new_after("bought"), 19;
    new_after("call"), 19;
    new_after("called"), 19;
    new_after("leaving"), 19;
    new_after("left"), 19;
    new_after("say"), 19;
    new_after("being"), 18;
    new_after("like"), 18;
    new_after("!"), 17;
    new_after("give"), 17;
    new_after("what"), 17;
    new_after("a"), 16;
    new_after("and"), 16;
    new_after("becomes"), 16;
    new_after("offers"), 16;
    new_after("once"), 16;
    new_after("until"), 16;
    new_after("study"), 15;
    new_after("ask"), 14;
    new_after("despite"), 14;
    new_after("its"), 14;
    new_after("took"), 14;
    new_after("try"), 14;
    new_after("where"), 14;
    new_after("just"), 13;
    new_after("2"), 12;
    new_after("me"), 12;
    new_after("while"), 12;
    new_after("collecting"), 11;
    new_after("gave"), 11;
    new_after("mean"), 11;
    new_after("per"), 11;
    new_after("includes"), 10;
    new_after("large"), 10;
    new_after("toward"), 10;
    new_after("said"), 9;
    new_after("the"), 8;
    new_after("\""), 5;
    new_after("out"), 5;
    new_after(","), 3;
    new_after("of"), 3;
    new_after("'s"), 2;
    new_after("at"), 2;
    new_after("for"), -3;
    new_after("in"), -3;
    new_after("by"), -4;
    new_after("with"), -4;
    new_after("between"), -5;
    new_after("got"), -5;
    new_after("along"), -6;
    new_after("after"), -7;
    new_after("around"), -7;
    new_after("has"), -7;
    new_after("'"), -8;
    new_after("off"), -8;
    new_after("on"), -8;
    new_after("although"), -9;
    new_after("buy"), -9;
    new_after(":"), -10;
    new_after("allow"), -10;
    new_after("as"), -10;
    new_after("is"), -11;
    new_after("why"), -11;
    new_after("both"), -13;
    new_after("create"), -13;
    new_after("from"), -13;
    new_after("if"), -13;
    new_after("throughout"), -13;
    new_after("were"), -13;
    new_after("would"), -13;
    new_after("?"), -14;
    new_after("but"), -14;
    new_after("there"), -14;
    new_after("watching"), -14;
    new_after("did"), -15;
    new_after("help"), -15;
    new_after("their"), -15;
    new_after("together"), -15;
    new_after("your"), -15;
    new_after("her"), -16;
    new_after("high"), -16;
    new_after("show"), -16;
    new_after("since"), -16;
    new_after("against"), -17;
    new_after("are"), -17;
    new_after("explore"), -17;
    new_after("main"), -17;
    new_after("was"), -17;
    new_after("add"), -18;
    new_after("understand"), -18;
    new_after("having"), -19;
    new_after("need"), -19;
    new_after("am"), -20;
    new_after("before"), -20;
    new_after("makes"), -20;
    new_after("via"), -20;
    new_after(";"), -21;
    new_after("studying"), -21;
    new_after("achieve"), -22;
    new_after("near"), -22;
    new_after("this"), -22;
    new_after("—"), -22;
    new_after("hit"), -23;
    new_after("into"), -23;
    new_after("that"), -23;
    new_after("see"), -24;
    new_after("his"), -25;
    new_after("”"), -25;
    new_after("."), -26;
    new_after("across"), -26;
    new_after("caused"), -26;
    new_after("follow"), -26;
    new_after("used"), -26;
    new_after("play"), -27;
    new_after("think"), -27;
    new_after("though"), -27;
    new_after("when"), -27;
    new_after("became"), -28;
    new_after("through"), -28;
    new_after("during"), -29;
    new_after("use"), -29;
    new_after("’s"), -29;
    new_after("inside"), -30;
    new_after("without"), -33;
    new_after("about"), -34;
    new_after("do"), -34;
    new_after("making"), -35;
    new_after("]"), -38;
    new_after("been"), -40;
    new_after("sea"), -41;
    new_after("--"), -43;
    new_after("place"), -43;
    new_after("upon"), -43;
    new_after("find"), -44;
    new_after(")"), -47;
    new_after("improve"), -50;
    new_after("provides"), -58;
    new_after("using"), -61;
    new_after("pay"), -68;
    new_after("my"), -71).

% Its category.
learned_weight(
    new_sort(name,artifact), 89;
    new_sort(possessive,act), 70;
    new_sort(bare,plant), 66;
    new_sort(compound,time), 65;
    new_sort(bare,artifact), 64;
    new_sort(name,group), 64;
    new_sort(bare_plural,artifact), 63;
    new_sort(bare,possession), 59;
    new_sort(indefinite,attribute), 59;
    new_sort(compound,cognition), 58;
    new_sort(definite,attribute), 57;
    new_sort(bare,relation), 56;
    new_sort(bare_plural,time), 56;
    new_sort(compound,possession), 53;
    new_sort(name,unknown), 51;
    new_sort(quantifier,communication), 51;
    new_sort(bare,event), 50;
    new_sort(definite,act), 47;
    new_sort(definite,state), 47;
    new_sort(bare,unknown), 46;
    new_sort(bare_plural,event), 46;
    new_sort(bare_plural,object), 45;
    new_sort(compound,relation), 44;
    new_sort(demonstrative,time), 44;
    new_sort(indefinite,body), 43;
    new_sort(quantifier,cognition), 43;
    new_sort(quantifier,act), 41;
    new_sort(bare,body), 40;
    new_sort(compound,group), 40;
    new_sort(definite,time), 40;
    new_sort(definite,communication), 39;
    new_sort(possessive,phenomenon), 39;
    new_sort(bare_plural,communication), 38;
    new_sort(bare_plural,state), 38;
    new_sort(definite,quantity), 38;
    new_sort(indefinite,phenomenon), 38;
    new_sort(name,location), 38;
    new_sort(bare_plural,act), 37;
    new_sort(compound,quantity), 37;
    new_sort(quantifier,group), 37;
    new_sort(name,person), 36;
    new_sort(bare,feeling), 35;
    new_sort(bare,substance), 34;
    new_sort(bare_plural,location), 33;
    new_sort(bare_plural,shape), 33;
    new_sort(definite,body), 30;
    new_sort(demonstrative,communication), 29;
    new_sort(indefinite,object), 29;
    new_sort(indefinite,quantity), 27;
    new_sort(bare,food), 26;
    new_sort(quantifier,location), 24;
    new_sort(compound,artifact), 22;
    new_sort(indefinite,animal), 22;
    new_sort(bare,location), 20;
    new_sort(bare_plural,relation), 20;
    new_sort(possessive,cognition), 20;
    new_sort(definite,event), 19;
    new_sort(definite,group), 19;
    new_sort(demonstrative,act), 19;
    new_sort(demonstrative,attribute), 18;
    new_sort(quantifier,state), 18;
    new_sort(compound,communication), 17;
    new_sort(demonstrative,phenomenon), 16;
    new_sort(bare,communication), 14;
    new_sort(demonstrative,artifact), 13;
    new_sort(possessive,body), 13;
    new_sort(bare_plural,motive), 12;
    new_sort(indefinite,possession), 11;
    new_sort(definite,substance), 10;
    new_sort(demonstrative,substance), 10;
    new_sort(possessive,possession), 10;
    new_sort(bare,cognition), 9;
    new_sort(possessive,state), 9;
    new_sort(quantifier,person), 9;
    new_sort(quantifier,unknown), 9;
    new_sort(bare_plural,substance), 7;
    new_sort(compound,location), 7;
    new_sort(compound,phenomenon), 7;
    new_sort(indefinite,location), 7;
    new_sort(bare,act), 6;
    new_sort(definite,plant), 6;
    new_sort(definite,relation), 6;
    new_sort(demonstrative,cognition), 6;
    new_sort(indefinite,group), 6;
    new_sort(compound,person), 5;
    new_sort(definite,artifact), 3;
    new_sort(definite,object), -2;
    new_sort(definite,location), -3;
    new_sort(bare_plural,animal), -4;
    new_sort(possessive,communication), -4;
    new_sort(definite,cognition), -5;
    new_sort(indefinite,unknown), -5;
    new_sort(bare,attribute), -6;
    new_sort(definite,animal), -6;
    new_sort(definite,phenomenon), -6;
    new_sort(bare_plural,plant), -7;
    new_sort(demonstrative,relation), -7;
    new_sort(demonstrative,unknown), -7;
    new_sort(definite,food), -8;
    new_sort(demonstrative,state), -8;
    new_sort(indefinite,artifact), -8;
    new_sort(indefinite,event), -8;
    new_sort(possessive,group), -8;
    new_sort(bare_plural,group), -9;
    new_sort(bare,time), -10;
    new_sort(compound,object), -10;
    new_sort(demonstrative,group), -10;
    new_sort(bare_plural,person), -11;
    new_sort(indefinite,state), -11;
    new_sort(compound,unknown), -12;
    new_sort(possessive,attribute), -12;
    new_sort(bare,group), -13;
    new_sort(compound,attribute), -13;
    new_sort(demonstrative,location), -13;
    new_sort(bare_plural,attribute), -14;
    new_sort(definite,feeling), -14;
    new_sort(indefinite,communication), -14;
    new_sort(possessive,location), -14;
    new_sort(bare_plural,feeling), -17;
    new_sort(indefinite,person), -17;
    new_sort(possessive,object), -17;
    new_sort(demonstrative,feeling), -18;
    new_sort(quantifier,artifact), -20;
    new_sort(bare_plural,body), -21;
    new_sort(indefinite,time), -21;
    new_sort(quantifier,possession), -21;
    new_sort(demonstrative,person), -22;
    new_sort(compound,food), -23;
    new_sort(compound,plant), -23;
    new_sort(compound,state), -23;
    new_sort(compound,act), -28;
    new_sort(demonstrative,object), -28;
    new_sort(compound,event), -29;
    new_sort(bare,animal), -31;
    new_sort(possessive,person), -31;
    new_sort(possessive,time), -31;
    new_sort(bare_plural,unknown), -32;
    new_sort(indefinite,relation), -32;
    new_sort(demonstrative,event), -33;
    new_sort(bare,phenomenon), -37;
    new_sort(bare,process), -38;
    new_sort(possessive,unknown), -40;
    new_sort(bare,object), -41;
    new_sort(possessive,event), -41;
    new_sort(name,time), -42;
    new_sort(indefinite,food), -43;
    new_sort(demonstrative,possession), -44;
    new_sort(bare,state), -46;
    new_sort(bare_plural,cognition), -49;
    new_sort(bare,person), -51;
    new_sort(definite,possession), -51;
    new_sort(compound,animal), -62;
    new_sort(bare_plural,possession), -64;
    new_sort(definite,person), -67;
    new_sort(compound,body), -95).

% Something follows its noun.
learned_weight(
    new_completed(demonstrative), 40;
    new_completed(coordination), 31;
    new_completed(compound), 17;
    new_completed(numeral), 17;
    new_completed(possessive), 11;
    new_completed(bare_plural), 8;
    new_completed(definite), 8;
    new_completed(name), 8;
    new_completed(bare), 6;
    new_completed(indefinite), -4;
    new_completed(quantifier), -24).

% How often its noun or name has been mentioned.
learned_weight(
    new_again(quantifier), 21;
    new_again(indefinite), 13;
    new_again(possessive), 10;
    new_again(bare_plural), 7;
    new_again(compound), 7;
    new_again(bare), 5;
    new_again(definite), 5;
    new_again(name), 2;
    new_again(demonstrative), -18).
