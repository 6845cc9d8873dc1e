% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 28,156 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).
weights_for(chains).

% Which pronouns they are, and whether one speaker says both.
learned_weight(
    turn_taking(you,you,same), 196;
    turn_taking(we,we,same), 179;
    turn_taking(you,i,other), 150;
    turn_taking(i,i,same), 143;
    turn_taking(we,you,other), 79;
    turn_taking(i,you,other), 53;
    turn_taking(you,we,other), 49;
    turn_taking(we,we,other), -5;
    turn_taking(you,you,other), -16;
    turn_taking(i,you,same), -41;
    turn_taking(we,you,same), -73;
    turn_taking(you,we,same), -94;
    turn_taking(you,i,same), -145).

% By the speakers' labels, they are the same person.
learned_weight(
    same_voice(i,i), 143;
    same_voice(name,i), 123;
    same_voice(you,i), 83;
    same_voice(i,name), 67;
    same_voice(name,name), 56;
    same_voice(i,you), 26;
    same_voice(you,name), -6;
    same_voice(you,you), -47).

% How long ago it was said.
learned_weight(
    said_ago(i,i), 12;
    said_ago(we,we), 6;
    said_ago(you,you), 6;
    said_ago(you,i), -6;
    said_ago(i,you), -25;
    said_ago(we,you), -31;
    said_ago(you,we), -33).

% The two go with the same verb.
learned_weight(
    echoed_verb(you,same), 73;
    echoed_verb(i,same), 25;
    echoed_verb(we,other), 13;
    echoed_verb(we,same), 5;
    echoed_verb(i,other), -3).

% It is in a question, which the pronoun's turn may answer.
learned_weight(
    asked_of(we,you,other), 79;
    asked_of(i,you,other), 50;
    asked_of(we,we,same), 21;
    asked_of(you,you,same), 17;
    asked_of(i,i,same), 3;
    asked_of(i,you,same), -3;
    asked_of(we,we,other), -4;
    asked_of(you,we,other), -6;
    asked_of(we,you,same), -20;
    asked_of(you,we,same), -22;
    asked_of(you,i,same), -28;
    asked_of(you,you,other), -82).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(we,we,together), 99;
    across_quotes(i,i,together), 69;
    across_quotes(you,i,apart), 57;
    across_quotes(we,we,apart), 34;
    across_quotes(you,i,answering), 32;
    across_quotes(we,we,resumed), 29;
    across_quotes(you,you,apart), 26;
    across_quotes(you,you,together), 24;
    across_quotes(we,we,mention_only), 21;
    across_quotes(i,i,apart), 20;
    across_quotes(you,i,pronoun_only), 20;
    across_quotes(i,you,answering), 14;
    across_quotes(you,we,answering), 13;
    across_quotes(i,i,pronoun_only), 11;
    across_quotes(we,you,together), 11;
    across_quotes(i,you,apart), -4;
    across_quotes(you,you,answering), -9;
    across_quotes(you,we,apart), -11;
    across_quotes(we,you,apart), -14;
    across_quotes(you,you,pronoun_only), -15;
    across_quotes(you,we,together), -18;
    across_quotes(i,i,mention_only), -27;
    across_quotes(we,we,pronoun_only), -29;
    across_quotes(i,i,answering), -39;
    across_quotes(you,i,together), -43;
    across_quotes(i,you,together), -58;
    across_quotes(you,you,mention_only), -61).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who has just
% acted.
learned_weight(
    attributed(i,here), 123;
    attributed(i,actor), 44;
    attributed(i,before), 37;
    attributed(you,actor), -58).

% How far off that is.
learned_weight(
    attributed_ago(you), 22;
    attributed_ago(i), -53).

% A paragraph has begun since.
learned_weight(
    attributed_earlier(i), 20;
    attributed_earlier(you), -15).

% It is a vocative in the pronoun's own sentence.
learned_weight(spoken_to, 148).

% Or in one just before it.
learned_weight(
    spoken_to_before(same), -20;
    spoken_to_before(other), -41).

% It includes the speaker.
learned_weight(with_speaker, 13).

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
learned_weight(
    new_voice(we,unquoted), -16;
    new_voice(you,unquoted), -33;
    new_voice(we,quoted), -52;
    new_voice(you,quoted), -100;
    new_voice(i,quoted), -144).

% The pronoun's verb, since some make a mere phrase of it: "you know".
learned_weight(
    voice_with(you,"do"), 52;
    voice_with(i,"go"), 51;
    voice_with(you,"can"), 47;
    voice_with(you,"follow"), 42;
    voice_with(you,"see"), 39;
    voice_with(we,"do"), 37;
    voice_with(we,"lose"), 37;
    voice_with(you,"thank"), 31;
    voice_with(you,"enjoy"), 30;
    voice_with(i,"be"), 28;
    voice_with(we,"use"), 28;
    voice_with(you,"wan"), 28;
    voice_with(you,"say"), 27;
    voice_with(you,"make"), 24;
    voice_with(you,"get"), 22;
    voice_with(i,"let"), 19;
    voice_with(you,"know"), 19;
    voice_with(i,"ask"), 18;
    voice_with(i,"find"), 18;
    voice_with(i,"send"), 18;
    voice_with(we,"be"), 18;
    voice_with(i,"use"), 17;
    voice_with(you,"imagine"), 17;
    voice_with(we,"develop"), 16;
    voice_with(we,"talk"), 15;
    voice_with(i,"like"), 14;
    voice_with(you,"ask"), 14;
    voice_with(you,"think"), 14;
    voice_with(i,"feel"), 13;
    voice_with(i,"guess"), 13;
    voice_with(i,"come"), 11;
    voice_with(i,"understand"), 11;
    voice_with(we,"ask"), 11;
    voice_with(we,"tell"), 11;
    voice_with(you,"be"), 11;
    voice_with(you,"hear"), 11;
    voice_with(i,"buy"), 10;
    voice_with(we,"make"), 10;
    voice_with(we,"want"), 10;
    voice_with(you,"look"), 10;
    voice_with(we,"gon"), 9;
    voice_with(we,"look"), 9;
    voice_with(you,"give"), 8;
    voice_with(you,"talk"), 7;
    voice_with(we,"have"), 5;
    voice_with(you,"find"), 4;
    voice_with(i,"say"), -3;
    voice_with(you,"take"), -6;
    voice_with(i,"talk"), -7;
    voice_with(i,"want"), -7;
    voice_with(we,"call"), -7;
    voice_with(we,"put"), -7;
    voice_with(i,"put"), -8;
    voice_with(we,"come"), -8;
    voice_with(you,"tell"), -8;
    voice_with(i,"hear"), -9;
    voice_with(i,"read"), -9;
    voice_with(we,"know"), -9;
    voice_with(i,"forget"), -10;
    voice_with(i,"show"), -10;
    voice_with(you,"keep"), -10;
    voice_with(you,"put"), -10;
    voice_with(i,"try"), -11;
    voice_with(you,"have"), -11;
    voice_with(you,"read"), -12;
    voice_with(i,"get"), -13;
    voice_with(i,"make"), -14;
    voice_with(i,"mention"), -14;
    voice_with(i,"gon"), -15;
    voice_with(i,"mean"), -15;
    voice_with(i,"need"), -15;
    voice_with(you,"run"), -15;
    voice_with(i,"give"), -17;
    voice_with(i,"take"), -18;
    voice_with(we,"leave"), -18;
    voice_with(we,"say"), -18;
    voice_with(you,"start"), -18;
    voice_with(i,"look"), -19;
    voice_with(we,"go"), -20;
    voice_with(you,"write"), -20;
    voice_with(you,"want"), -22;
    voice_with(i,"do"), -24;
    voice_with(we,"begin"), -25;
    voice_with(you,"go"), -25;
    voice_with(you,"show"), -25;
    voice_with(i,"love"), -26;
    voice_with(we,"get"), -26;
    voice_with(you,"work"), -27;
    voice_with(you,"call"), -28;
    voice_with(we,"work"), -29;
    voice_with(we,"try"), -30;
    voice_with(you,"like"), -30;
    voice_with(i,"think"), -31;
    voice_with(we,"see"), -31;
    voice_with(i,"have"), -32;
    voice_with(we,"think"), -38;
    voice_with(you,"use"), -39;
    voice_with(you,"need"), -40;
    voice_with(i,"know"), -45).

% The word before it: "if you", "thank you".
learned_weight(
    voice_after(we,"of"), 63;
    voice_after(you,"did"), 52;
    voice_after(we,"for"), 51;
    voice_after(we,"."), 44;
    voice_after(we,"to"), 44;
    voice_after(i,"with"), 34;
    voice_after(you,"see"), 32;
    voice_after(you,"so"), 31;
    voice_after(i,"know"), 29;
    voice_after(you,"because"), 28;
    voice_after(you,"but"), 28;
    voice_after(we,","), 27;
    voice_after(you,"all"), 27;
    voice_after(you,"?"), 25;
    voice_after(you,"that"), 25;
    voice_after(we,"\""), 23;
    voice_after(we,"are"), 23;
    voice_after(we,"—"), 23;
    voice_after(i,","), 22;
    voice_after(you,"'s"), 20;
    voice_after(you,"in"), 20;
    voice_after(you,"let"), 20;
    voice_after(i,"then"), 19;
    voice_after(i,"was"), 19;
    voice_after(i,"."), 18;
    voice_after(i,"where"), 18;
    voice_after(i,"tell"), 17;
    voice_after(we,"?"), 17;
    voice_after(we,"like"), 17;
    voice_after(we,"tell"), 17;
    voice_after(i,"and"), 16;
    voice_after(we,"than"), 16;
    voice_after(you,"would"), 13;
    voice_after(i,"let"), 12;
    voice_after(you,"sure"), 12;
    voice_after(we,"in"), 11;
    voice_after(we,"that"), 10;
    voice_after(you,"where"), 10;
    voice_after(we,"on"), 8;
    voice_after(you,"for"), 8;
    voice_after(you,"thank"), 8;
    voice_after(i,"on"), 7;
    voice_after(you,"tell"), 7;
    voice_after(i,"so"), 6;
    voice_after(we,"and"), 6;
    voice_after(we,"but"), 6;
    voice_after(you,"do"), 6;
    voice_after(you,"!"), -6;
    voice_after(i,"--"), -7;
    voice_after(i,"all"), -7;
    voice_after(i,"for"), -7;
    voice_after(we,"think"), -7;
    voice_after(i,"time"), -8;
    voice_after(we,"as"), -8;
    voice_after(we,"from"), -8;
    voice_after(you,"and"), -8;
    voice_after(you,"to"), -8;
    voice_after(i,"at"), -10;
    voice_after(we,"by"), -10;
    voice_after(you,"at"), -10;
    voice_after(you,"have"), -10;
    voice_after(we,"give"), -11;
    voice_after(we,"if"), -11;
    voice_after(i,"\""), -12;
    voice_after(i,"as"), -12;
    voice_after(i,"if"), -12;
    voice_after(you,"get"), -12;
    voice_after(you,"“"), -12;
    voice_after(i,"because"), -13;
    voice_after(i,"in"), -13;
    voice_after(i,"like"), -13;
    voice_after(you,"are"), -13;
    voice_after(you,"before"), -13;
    voice_after(you,"what"), -13;
    voice_after(i,"well"), -14;
    voice_after(i,"when"), -14;
    voice_after(i,"is"), -15;
    voice_after(i,"—"), -15;
    voice_after(i,"“"), -15;
    voice_after(we,"so"), -15;
    voice_after(we,"what"), -15;
    voice_after(you,"then"), -15;
    voice_after(we,"before"), -16;
    voice_after(you,"about"), -16;
    voice_after(i,"to"), -17;
    voice_after(i,"that"), -18;
    voice_after(we,"with"), -18;
    voice_after(you,"from"), -18;
    voice_after(we,"because"), -19;
    voice_after(we,"can"), -19;
    voice_after(you,"give"), -19;
    voice_after(you,"–"), -19;
    voice_after(you,"make"), -20;
    voice_after(you,"or"), -20;
    voice_after(we,"do"), -21;
    voice_after(you,"show"), -21;
    voice_after(you,"which"), -21;
    voice_after(we,":"), -22;
    voice_after(you,"with"), -22;
    voice_after(i,"!"), -23;
    voice_after(you,"time"), -23;
    voice_after(you,"like"), -25;
    voice_after(you,"."), -26;
    voice_after(you,"—"), -26;
    voice_after(we,"when"), -29;
    voice_after(i,"but"), -31;
    voice_after(you,","), -31;
    voice_after(you,"\""), -32;
    voice_after(we,"now"), -34;
    voice_after(you,"as"), -35;
    voice_after(you,"if"), -44;
    voice_after(we,"let"), -45;
    voice_after(you,"of"), -51).

% Its form: "your" and "ourselves" seldom come first.
learned_weight(
    voice_form("myself"), 6;
    voice_form("us"), 4;
    voice_form("me"), -4;
    voice_form("our"), -7;
    voice_form("yourself"), -24;
    voice_form("my"), -27;
    voice_form("’s"), -34;
    voice_form("we"), -40;
    voice_form("your"), -40;
    voice_form("you"), -52;
    voice_form("i"), -107).

% What the mention is.
learned_weight(
    pointed_at(this,this), 79;
    pointed_at(this,name), 42;
    pointed_at(this,it), 41;
    pointed_at(these,demonstrative), 29;
    pointed_at(this,clause), 16;
    pointed_at(this,demonstrative), 15;
    pointed_at(this,quantifier), 10;
    pointed_at(these,these), 9;
    pointed_at(this,definite), 8;
    pointed_at(these,possessive), -7;
    pointed_at(these,quantifier), -8;
    pointed_at(this,bare_plural), -8;
    pointed_at(these,they), -9;
    pointed_at(this,possessive), -12;
    pointed_at(this,they), -16;
    pointed_at(this,coordination), -25;
    pointed_at(these,coordination), -27;
    pointed_at(this,indefinite), -44;
    pointed_at(this,numeral), -46;
    pointed_at(this,bare), -47;
    pointed_at(this,other), -75).

% Its role.
learned_weight(
    pointed_role(other), 53;
    pointed_role(object), 18;
    pointed_role(predicate), 11;
    pointed_role(subject), 11;
    pointed_role(vocative), -8;
    pointed_role(appositive), -25;
    pointed_role(oblique), -25;
    pointed_role(conjunct), -31;
    pointed_role(possessor), -32;
    pointed_role(adverbial), -37).

% Its category.
learned_weight(
    pointed_sort(phenomenon), 48;
    pointed_sort(relation), 35;
    pointed_sort(act), 30;
    pointed_sort(attribute), 21;
    pointed_sort(animal), 20;
    pointed_sort(cognition), 20;
    pointed_sort(possession), 19;
    pointed_sort(communication), 17;
    pointed_sort(feeling), 9;
    pointed_sort(shape), 7;
    pointed_sort(plant), 4;
    pointed_sort(artifact), -5;
    pointed_sort(unknown), -5;
    pointed_sort(quantity), -7;
    pointed_sort(object), -8;
    pointed_sort(body), -22;
    pointed_sort(substance), -22;
    pointed_sort(state), -27;
    pointed_sort(food), -32;
    pointed_sort(location), -32;
    pointed_sort(group), -42;
    pointed_sort(person), -73).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -39).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(modifier), 1;
    pointed_inside(appositive), -25;
    pointed_inside(complement), -27;
    pointed_inside(conjunct), -31;
    pointed_inside(possessor), -32;
    pointed_inside(of_phrase), -57).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 65;
    pointed_clause(2), 26).

% How many sentences back it is.
learned_weight(
    pointed_back(3), 4;
    pointed_back(0), 2;
    pointed_back(1), 2;
    pointed_back(2), -75).

% How many mentions back it is.
learned_weight(pointed_away, -14).

% It is the same word.
learned_weight(pointed_again, -6).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 43).

% They belong to one clause.
learned_weight(pointed_beside, 14).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 51;
    points_nowhere("this",object), 38;
    points_nowhere("this",subject), 37;
    points_nowhere("that",oblique), 28;
    points_nowhere("this",oblique), 20;
    points_nowhere("this",predicate), 20;
    points_nowhere("these",object), 15;
    points_nowhere("those",object), -20;
    points_nowhere("that",object), -27;
    points_nowhere("these",subject), -36;
    points_nowhere("that",subject), -39;
    points_nowhere("these",oblique), -45).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 90).

% Its verb.
learned_weight(
    points_with("put"), 56;
    points_with("be"), 23;
    points_with("get"), 23;
    points_with("make"), 12;
    points_with("feel"), 11;
    points_with("go"), 10;
    points_with("have"), -11;
    points_with("call"), -14;
    points_with("do"), -14;
    points_with("take"), -19;
    points_with("think"), -21;
    points_with("look"), -30;
    points_with("see"), -36;
    points_with("say"), -41;
    points_with("mean"), -46).

% The word before it: "like that".
learned_weight(
    points_after("so"), 28;
    points_after("for"), 25;
    points_after("about"), 24;
    points_after("do"), 22;
    points_after("but"), 21;
    points_after("."), 20;
    points_after(","), 16;
    points_after("to"), 14;
    points_after("of"), 13;
    points_after("on"), 10;
    points_after("with"), 10;
    points_after("and"), 8;
    points_after("like"), 6;
    points_after("think"), -10;
    points_after("what"), -10;
    points_after("was"), -12;
    points_after("get"), -15;
    points_after("while"), -17;
    points_after("after"), -21;
    points_after("—"), -26;
    points_after("doing"), -29;
    points_after("is"), -32;
    points_after("that"), -46;
    points_after("at"), -51).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(definite,demonstrative), 94;
    same_noun(quantifier,quantifier), 60;
    same_noun(demonstrative,demonstrative), 59;
    same_noun(definite,indefinite), 50;
    same_noun(name,indefinite), 49;
    same_noun(demonstrative,possessive), 46;
    same_noun(compound,compound), 39;
    same_noun(definite,possessive), 39;
    same_noun(demonstrative,definite), 35;
    same_noun(bare,compound), 34;
    same_noun(demonstrative,indefinite), 34;
    same_noun(name,name), 33;
    same_noun(indefinite,demonstrative), 32;
    same_noun(possessive,demonstrative), 32;
    same_noun(definite,compound), 30;
    same_noun(possessive,definite), 29;
    same_noun(quantifier,bare_plural), 28;
    same_noun(compound,name), 27;
    same_noun(bare_plural,possessive), 26;
    same_noun(numeral,numeral), 25;
    same_noun(demonstrative,name), 23;
    same_noun(indefinite,indefinite), 23;
    same_noun(possessive,possessive), 21;
    same_noun(bare_plural,compound), 19;
    same_noun(bare,bare), 18;
    same_noun(name,possessive), 17;
    same_noun(definite,definite), 13;
    same_noun(bare,possessive), 12;
    same_noun(possessive,indefinite), 10;
    same_noun(indefinite,name), 7;
    same_noun(compound,bare_plural), 6;
    same_noun(definite,bare), 6;
    same_noun(bare_plural,bare_plural), 2;
    same_noun(bare,name), -2;
    same_noun(compound,bare), -2;
    same_noun(bare_plural,definite), -4;
    same_noun(indefinite,quantifier), -5;
    same_noun(indefinite,bare), -6;
    same_noun(definite,quantifier), -7;
    same_noun(indefinite,compound), -7;
    same_noun(compound,demonstrative), -8;
    same_noun(compound,quantifier), -8;
    same_noun(name,quantifier), -8;
    same_noun(compound,possessive), -10;
    same_noun(demonstrative,quantifier), -10;
    same_noun(indefinite,possessive), -13;
    same_noun(quantifier,name), -13;
    same_noun(definite,bare_plural), -14;
    same_noun(compound,definite), -16;
    same_noun(demonstrative,compound), -17;
    same_noun(quantifier,compound), -17;
    same_noun(definite,name), -18;
    same_noun(name,compound), -21;
    same_noun(bare_plural,name), -22;
    same_noun(possessive,bare_plural), -22;
    same_noun(quantifier,definite), -23;
    same_noun(bare_plural,quantifier), -24;
    same_noun(bare_plural,bare), -25;
    same_noun(possessive,quantifier), -25;
    same_noun(possessive,bare), -27;
    same_noun(quantifier,indefinite), -30;
    same_noun(demonstrative,bare_plural), -31;
    same_noun(quantifier,possessive), -31;
    same_noun(name,bare), -35;
    same_noun(quantifier,bare), -35;
    same_noun(bare_plural,demonstrative), -36;
    same_noun(bare,indefinite), -40;
    same_noun(possessive,compound), -42;
    same_noun(compound,indefinite), -44;
    same_noun(bare,quantifier), -46;
    same_noun(bare,bare_plural), -59;
    same_noun(name,definite), -72;
    same_noun(indefinite,bare_plural), -73;
    same_noun(name,bare_plural), -73;
    same_noun(bare_plural,indefinite), -77).

% It has the same words, but for an article.
learned_weight(
    same_words(definite), 84;
    same_words(possessive), 82;
    same_words(bare_plural), 65;
    same_words(demonstrative), 58;
    same_words(numeral), 48;
    same_words(name), 44;
    same_words(bare), 24;
    same_words(quantifier), 24;
    same_words(indefinite), 19;
    same_words(compound), -12).

% Those words are several.
learned_weight(
    same_wording(name), 89;
    same_wording(bare_plural), 71;
    same_wording(definite), 69;
    same_wording(bare), 57;
    same_wording(numeral), 32;
    same_wording(indefinite), 30;
    same_wording(demonstrative), 16;
    same_wording(possessive), 5;
    same_wording(quantifier), 5).

% How many later phrases with that noun lie between.
learned_weight(
    nearer_noun(numeral), 76;
    nearer_noun(compound), 26;
    nearer_noun(bare), 4;
    nearer_noun(quantifier), -15;
    nearer_noun(bare_plural), -18;
    nearer_noun(indefinite), -19;
    nearer_noun(name), -20;
    nearer_noun(definite), -22;
    nearer_noun(possessive), -28;
    nearer_noun(demonstrative), -58).

% How many sentences back it is.
learned_weight(
    noun_back(name), 11;
    noun_back(quantifier), 3;
    noun_back(bare), -1;
    noun_back(possessive), -1;
    noun_back(definite), -2;
    noun_back(indefinite), -3;
    noun_back(bare_plural), -4;
    noun_back(numeral), -6;
    noun_back(demonstrative), -9;
    noun_back(compound), -11).

% It is in the same sentence.
learned_weight(
    noun_here(demonstrative), 31;
    noun_here(indefinite), 12;
    noun_here(definite), -5;
    noun_here(possessive), -19;
    noun_here(quantifier), -22;
    noun_here(name), -30;
    noun_here(numeral), -34;
    noun_here(bare_plural), -41;
    noun_here(bare), -46;
    noun_here(compound), -72).

% One is singular and the other plural.
learned_weight(
    other_number(quantifier), 3;
    other_number(coordination), -35;
    other_number(numeral), -60;
    other_number(compound), -65;
    other_number(name), -90;
    other_number(bare_plural), -92;
    other_number(bare), -94;
    other_number(indefinite), -140;
    other_number(demonstrative), -148;
    other_number(definite), -150;
    other_number(possessive), -170).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 71;
    modified(definite,dropped), 40;
    modified(numeral,dropped), 11;
    modified(demonstrative,changed), -14;
    modified(possessive,dropped), -20;
    modified(quantifier,dropped), -22;
    modified(indefinite,dropped), -24;
    modified(definite,added), -28;
    modified(quantifier,added), -34;
    modified(quantifier,changed), -38;
    modified(indefinite,changed), -42;
    modified(bare_plural,dropped), -44;
    modified(demonstrative,added), -45;
    modified(name,dropped), -52;
    modified(possessive,added), -53;
    modified(bare_plural,added), -56;
    modified(bare,dropped), -58;
    modified(bare,added), -66;
    modified(name,added), -70;
    modified(compound,dropped), -71;
    modified(indefinite,added), -73;
    modified(name,changed), -73;
    modified(possessive,changed), -80;
    modified(bare_plural,changed), -93;
    modified(bare,changed), -99;
    modified(definite,changed), -121).

% The two share a modifier.
learned_weight(
    shared_modifier(bare), 113;
    shared_modifier(definite), 107;
    shared_modifier(possessive), 104;
    shared_modifier(indefinite), 82;
    shared_modifier(demonstrative), 61;
    shared_modifier(bare_plural), 49;
    shared_modifier(name), 48;
    shared_modifier(quantifier), 6).

% The same goes for what follows the noun.
learned_weight(
    complemented(demonstrative,dropped), 48;
    complemented(indefinite,shared), 44;
    complemented(definite,dropped), 43;
    complemented(definite,shared), 35;
    complemented(quantifier,dropped), 30;
    complemented(possessive,dropped), 27;
    complemented(bare,shared), 22;
    complemented(name,dropped), 18;
    complemented(possessive,added), 18;
    complemented(demonstrative,shared), 15;
    complemented(name,shared), 9;
    complemented(possessive,changed), 6;
    complemented(indefinite,dropped), -9;
    complemented(bare,added), -11;
    complemented(numeral,added), -11;
    complemented(quantifier,changed), -11;
    complemented(numeral,shared), -13;
    complemented(quantifier,added), -17;
    complemented(bare_plural,added), -19;
    complemented(numeral,dropped), -19;
    complemented(bare_plural,shared), -22;
    complemented(indefinite,changed), -23;
    complemented(bare,changed), -27;
    complemented(indefinite,added), -31;
    complemented(bare_plural,dropped), -37;
    complemented(demonstrative,changed), -37;
    complemented(bare_plural,changed), -43;
    complemented(demonstrative,added), -56;
    complemented(compound,dropped), -65;
    complemented(name,added), -71;
    complemented(numeral,changed), -71;
    complemented(definite,changed), -73;
    complemented(name,changed), -90;
    complemented(definite,added), -91).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 58;
    owned(unlike), -33).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 104;
    same_opening(bare_plural), 77;
    same_opening(quantifier), 68;
    same_opening(possessive), 50;
    same_opening(name), 48;
    same_opening(definite), 45;
    same_opening(bare), 30;
    same_opening(indefinite), 6).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 54;
    repeated_sort(feeling), 32;
    repeated_sort(substance), 29;
    repeated_sort(shape), 27;
    repeated_sort(artifact), 15;
    repeated_sort(event), 15;
    repeated_sort(possession), 15;
    repeated_sort(communication), 14;
    repeated_sort(food), 13;
    repeated_sort(act), 1;
    repeated_sort(body), -2;
    repeated_sort(phenomenon), -6;
    repeated_sort(motive), -8;
    repeated_sort(quantity), -8;
    repeated_sort(unknown), -9;
    repeated_sort(location), -10;
    repeated_sort(group), -12;
    repeated_sort(state), -12;
    repeated_sort(time), -13;
    repeated_sort(animal), -14;
    repeated_sort(cognition), -15;
    repeated_sort(process), -15;
    repeated_sort(attribute), -19;
    repeated_sort(plant), -30;
    repeated_sort(person), -41;
    repeated_sort(relation), -47).

% The role of the earlier phrase.
learned_weight(
    earlier_role(vocative), 26;
    earlier_role(possessor), 25;
    earlier_role(subject), 3;
    earlier_role(adverbial), -1;
    earlier_role(indirect_object), -7;
    earlier_role(object), -9;
    earlier_role(conjunct), -18;
    earlier_role(oblique), -18;
    earlier_role(predicate), -31;
    earlier_role(appositive), -44;
    earlier_role(compound), -51).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("like"), 13;
    earlier_opening("each"), 11;
    earlier_opening("all"), 5;
    earlier_opening("a"), -17;
    earlier_opening("such"), -18;
    earlier_opening("an"), -25;
    earlier_opening("every"), -25;
    earlier_opening("just"), -26;
    earlier_opening("another"), -36;
    earlier_opening("some"), -41;
    earlier_opening("no"), -52).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -112).

% The same word comes before both.
learned_weight(same_lead_in, 5).

% They go with the same verb.
learned_weight(same_predicate, -7).

% It was said by another speaker, or only one of the two is quoted.
learned_weight(
    other_mouth(indefinite), 42;
    other_mouth(possessive), 39;
    other_mouth(name), 24;
    other_mouth(quantifier), 24;
    other_mouth(bare), -3;
    other_mouth(bare_plural), -10;
    other_mouth(compound), -20;
    other_mouth(numeral), -34).

% The earlier phrase stands in a heading, or is the only one of its sentence.
learned_weight(
    from_heading(demonstrative), 84;
    from_heading(definite), 20;
    from_heading(numeral), 12;
    from_heading(bare), 10;
    from_heading(indefinite), 10;
    from_heading(possessive), 8;
    from_heading(quantifier), 5;
    from_heading(compound), -12;
    from_heading(name), -15).

% The earlier phrase is the latest of many with that noun.
learned_weight(
    much_repeated(quantifier), 23;
    much_repeated(bare), 10;
    much_repeated(compound), 9;
    much_repeated(indefinite), 6;
    much_repeated(name), -1;
    much_repeated(definite), -3;
    much_repeated(possessive), -5;
    much_repeated(bare_plural), -7;
    much_repeated(demonstrative), -9).

% Both are the noun alone, with at most a determiner.
learned_weight(
    both_plain(numeral,numeral), 127;
    both_plain(bare,bare), 126;
    both_plain(definite,definite), 103;
    both_plain(bare_plural,bare_plural), 74;
    both_plain(compound,bare), 68;
    both_plain(demonstrative,definite), 56;
    both_plain(quantifier,quantifier), 47;
    both_plain(name,name), 41;
    both_plain(quantifier,definite), 41;
    both_plain(possessive,definite), 37;
    both_plain(definite,name), 31;
    both_plain(definite,bare_plural), 30;
    both_plain(name,definite), 29;
    both_plain(possessive,possessive), 29;
    both_plain(compound,name), 28;
    both_plain(possessive,demonstrative), 28;
    both_plain(bare,definite), 27;
    both_plain(bare,name), 27;
    both_plain(demonstrative,demonstrative), 26;
    both_plain(name,bare), 23;
    both_plain(bare_plural,name), 22;
    both_plain(indefinite,indefinite), 22;
    both_plain(compound,compound), 21;
    both_plain(bare,compound), 19;
    both_plain(possessive,bare_plural), 19;
    both_plain(demonstrative,indefinite), 18;
    both_plain(bare,possessive), 14;
    both_plain(bare,demonstrative), 13;
    both_plain(compound,bare_plural), 13;
    both_plain(definite,demonstrative), 11;
    both_plain(name,indefinite), 11;
    both_plain(indefinite,possessive), 10;
    both_plain(bare_plural,compound), 6;
    both_plain(demonstrative,possessive), 6;
    both_plain(possessive,bare), 5;
    both_plain(definite,indefinite), 3;
    both_plain(definite,possessive), -4;
    both_plain(bare,bare_plural), -7;
    both_plain(quantifier,compound), -7;
    both_plain(bare,quantifier), -8;
    both_plain(quantifier,indefinite), -9;
    both_plain(compound,possessive), -10;
    both_plain(name,compound), -10;
    both_plain(bare_plural,bare), -11;
    both_plain(compound,indefinite), -11;
    both_plain(indefinite,bare), -13;
    both_plain(quantifier,bare), -13;
    both_plain(demonstrative,bare), -14;
    both_plain(possessive,quantifier), -18;
    both_plain(possessive,compound), -19;
    both_plain(compound,demonstrative), -24;
    both_plain(definite,bare), -24;
    both_plain(quantifier,bare_plural), -25;
    both_plain(demonstrative,compound), -26;
    both_plain(bare_plural,indefinite), -27;
    both_plain(indefinite,compound), -27;
    both_plain(definite,quantifier), -28;
    both_plain(indefinite,definite), -28;
    both_plain(bare_plural,possessive), -29;
    both_plain(demonstrative,bare_plural), -30;
    both_plain(definite,compound), -32;
    both_plain(possessive,indefinite), -32;
    both_plain(compound,definite), -34;
    both_plain(bare,indefinite), -45).

% The word before the earlier phrase, since some make an idiom of it.
learned_weight(
    earlier_after(";"), 92;
    earlier_after("about"), 64;
    earlier_after("before"), 60;
    earlier_after("between"), 60;
    earlier_after("into"), 51;
    earlier_after("having"), 48;
    earlier_after("this"), 48;
    earlier_after("do"), 46;
    earlier_after("see"), 45;
    earlier_after("across"), 33;
    earlier_after("makes"), 33;
    earlier_after("buy"), 32;
    earlier_after("lost"), 32;
    earlier_after("at"), 31;
    earlier_after("after"), 30;
    earlier_after("called"), 28;
    earlier_after(")"), 27;
    earlier_after("think"), 27;
    earlier_after("use"), 27;
    earlier_after("high"), 21;
    earlier_after("caused"), 20;
    earlier_after("have"), 19;
    earlier_after("place"), 19;
    earlier_after("studying"), 19;
    earlier_after("are"), 18;
    earlier_after("consider"), 18;
    earlier_after("over"), 18;
    earlier_after("play"), 18;
    earlier_after("the"), 18;
    earlier_after(","), 17;
    earlier_after("'s"), 16;
    earlier_after("us"), 16;
    earlier_after("—"), 16;
    earlier_after("become"), 15;
    earlier_after("has"), 15;
    earlier_after("for"), 14;
    earlier_after("start"), 14;
    earlier_after("to"), 14;
    earlier_after("upon"), 14;
    earlier_after("against"), 13;
    earlier_after("been"), 13;
    earlier_after("call"), 13;
    earlier_after("was"), 13;
    earlier_after("him"), 12;
    earlier_after("pay"), 12;
    earlier_after("its"), 11;
    earlier_after("up"), 11;
    earlier_after("find"), 10;
    earlier_after("in"), 10;
    earlier_after("why"), 10;
    earlier_after("with"), 10;
    earlier_after("create"), 9;
    earlier_after("fill"), 9;
    earlier_after("is"), 9;
    earlier_after("says"), 9;
    earlier_after("take"), 8;
    earlier_after("]"), 7;
    earlier_after("by"), 7;
    earlier_after("on"), 7;
    earlier_after("you"), 7;
    earlier_after("which"), 6;
    earlier_after("but"), 5;
    earlier_after("of"), 5;
    earlier_after("it"), 4;
    earlier_after("per"), 4;
    earlier_after("."), 3;
    earlier_after("and"), 2;
    earlier_after("-"), -2;
    earlier_after("that"), -3;
    earlier_after("through"), -4;
    earlier_after("received"), -5;
    earlier_after("other"), -6;
    earlier_after("while"), -6;
    earlier_after("around"), -7;
    earlier_after("there"), -7;
    earlier_after("although"), -8;
    earlier_after("describe"), -8;
    earlier_after("offers"), -8;
    earlier_after("until"), -8;
    earlier_after("be"), -9;
    earlier_after("both"), -10;
    earlier_after("local"), -10;
    earlier_after("provides"), -10;
    earlier_after("since"), -10;
    earlier_after("study"), -10;
    earlier_after("!"), -11;
    earlier_after("also"), -11;
    earlier_after("onto"), -11;
    earlier_after("some"), -11;
    earlier_after("add"), -12;
    earlier_after("during"), -12;
    earlier_after("write"), -12;
    earlier_after("’s"), -12;
    earlier_after("include"), -13;
    earlier_after("get"), -14;
    earlier_after("way"), -14;
    earlier_after("put"), -15;
    earlier_after("spend"), -16;
    earlier_after("”"), -16;
    earlier_after("getting"), -17;
    earlier_after("offer"), -17;
    earlier_after("try"), -17;
    earlier_after("when"), -17;
    earlier_after("a"), -18;
    earlier_after("so"), -18;
    earlier_after("new"), -21;
    earlier_after("our"), -21;
    earlier_after("own"), -21;
    earlier_after("taking"), -21;
    earlier_after("including"), -23;
    earlier_after("leave"), -23;
    earlier_after("them"), -23;
    earlier_after("know"), -24;
    earlier_after("made"), -24;
    earlier_after("where"), -24;
    earlier_after("my"), -25;
    earlier_after("develop"), -27;
    earlier_after("under"), -27;
    earlier_after("–"), -28;
    earlier_after("their"), -30;
    earlier_after("along"), -31;
    earlier_after("as"), -31;
    earlier_after("collecting"), -32;
    earlier_after("me"), -32;
    earlier_after("takes"), -32;
    earlier_after("'"), -33;
    earlier_after("understand"), -33;
    earlier_after("make"), -34;
    earlier_after("not"), -35;
    earlier_after("then"), -35;
    earlier_after("because"), -37;
    earlier_after("“"), -37;
    earlier_after("among"), -39;
    earlier_after("had"), -39;
    earlier_after("show"), -41;
    earlier_after("/"), -43;
    earlier_after("\""), -44;
    earlier_after("within"), -45;
    earlier_after("or"), -58;
    earlier_after("if"), -59;
    earlier_after("out"), -64).

% Their numbers differ: "chapter 2", "chapter 3".
learned_weight(other_count, -84).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(location), 78;
    same_name(person), 72;
    same_name(group), 68;
    same_name(artifact), 29;
    same_name(unknown), 21;
    same_name(time), -52).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(unknown), 25;
    namesake(person), 24;
    namesake(artifact), -10;
    namesake(location), -19).

% One name's words are some of the other's.
learned_weight(
    name_overlap(longer,person), 52;
    name_overlap(longer,group), 28;
    name_overlap(longer,unknown), 28;
    name_overlap(shorter,artifact), 17;
    name_overlap(shorter,person), 8;
    name_overlap(shorter,unknown), -9;
    name_overlap(partly,group), -16;
    name_overlap(shorter,group), -22;
    name_overlap(partly,person), -29;
    name_overlap(longer,artifact), -32;
    name_overlap(partly,artifact), -58;
    name_overlap(partly,location), -58;
    name_overlap(shorter,location), -65;
    name_overlap(partly,unknown), -66;
    name_overlap(longer,location), -84).

% The two are names of one category.
learned_weight(names_alike, -3).

% How many sentences back such a name is.
learned_weight(name_back, -3).

% It is written in capitals, which are the initials of the earlier phrase.
learned_weight(acronym, 123).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 161;
    apposition(name,possessive), 141;
    apposition(name,indefinite), 68;
    apposition(indefinite,name), 62;
    apposition(bare,definite), 57;
    apposition(indefinite,bare), 37;
    apposition(possessive,name), 34;
    apposition(coordination,bare_plural), 27;
    apposition(definite,name), 26;
    apposition(numeral,definite), 26;
    apposition(bare,indefinite), 23;
    apposition(definite,indefinite), 21;
    apposition(indefinite,indefinite), 20;
    apposition(indefinite,definite), 18;
    apposition(possessive,possessive), 16;
    apposition(coordination,name), 10;
    apposition(bare,name), 8;
    apposition(definite,bare), -11;
    apposition(numeral,bare), -11;
    apposition(bare_plural,bare_plural), -29;
    apposition(coordination,bare), -34;
    apposition(definite,definite), -35;
    apposition(name,name), -40;
    apposition(name,bare_plural), -47;
    apposition(numeral,name), -56;
    apposition(name,bare), -87;
    apposition(bare,bare), -92;
    apposition(numeral,numeral), -100).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 124;
    apposed_sorts(person,person), 74;
    apposed_sorts(unknown,communication), 69;
    apposed_sorts(location,communication), 62;
    apposed_sorts(person,communication), 40;
    apposed_sorts(artifact,communication), 38;
    apposed_sorts(act,act), 34;
    apposed_sorts(artifact,unknown), 34;
    apposed_sorts(unknown,person), 34;
    apposed_sorts(artifact,person), 33;
    apposed_sorts(person,unknown), 32;
    apposed_sorts(artifact,artifact), 31;
    apposed_sorts(communication,unknown), 30;
    apposed_sorts(cognition,cognition), 29;
    apposed_sorts(unknown,unknown), 9;
    apposed_sorts(communication,communication), -22;
    apposed_sorts(location,artifact), -22;
    apposed_sorts(location,unknown), -22;
    apposed_sorts(location,location), -27;
    apposed_sorts(group,artifact), -32;
    apposed_sorts(person,cognition), -37;
    apposed_sorts(state,state), -39).

% The mark between them.
learned_weight(
    apposed_after("\""), 155;
    apposed_after("—"), 53;
    apposed_after(","), 47;
    apposed_after("-"), 33;
    apposed_after(":"), 25;
    apposed_after("--"), 23;
    apposed_after("/"), 7;
    apposed_after("–"), 6;
    apposed_after(";"), -20;
    apposed_after("("), -25).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(bare_plural), 91;
    predication(possessive), 77;
    predication(definite), 74;
    predication(name), 67;
    predication(indefinite), 33;
    predication(demonstrative), 28;
    predication(bare), -5;
    predication(coordination), -6;
    predication(numeral), -18).

% What that subject is.
learned_weight(
    predicated(indefinite), 68;
    predicated(this), 62;
    predicated(bare_plural), 60;
    predicated(other), 48;
    predicated(possessive), 46;
    predicated(these), 37;
    predicated(demonstrative), 32;
    predicated(definite), 28;
    predicated(he), 22;
    predicated(quantifier), 14;
    predicated(they), 9;
    predicated(name), 5;
    predicated(coordination), -10;
    predicated(bare), -12;
    predicated(i), -21;
    predicated(you), -22;
    predicated(it), -23;
    predicated(we), -42).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("is"), 114;
    predicate_after("'s"), 107;
    predicate_after("was"), 92;
    predicate_after("are"), 59;
    predicate_after(":"), 54;
    predicate_after("like"), 53;
    predicate_after("were"), 45;
    predicate_after("'re"), 39;
    predicate_after("became"), 30;
    predicate_after("am"), 27;
    predicate_after("’s"), 12;
    predicate_after(","), -8;
    predicate_after("be"), -13;
    predicate_after("it"), -14;
    predicate_after("that"), -15;
    predicate_after("called"), -20;
    predicate_after("become"), -21;
    predicate_after("not"), -137).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, 19).

% The predicate's category.
learned_weight(
    predicate_sort(unknown), 80;
    predicate_sort(state), 64;
    predicate_sort(act), 35;
    predicate_sort(food), 29;
    predicate_sort(person), 22;
    predicate_sort(time), 19;
    predicate_sort(object), 17;
    predicate_sort(phenomenon), 15;
    predicate_sort(animal), 13;
    predicate_sort(artifact), 13;
    predicate_sort(communication), 12;
    predicate_sort(feeling), 9;
    predicate_sort(cognition), -4;
    predicate_sort(location), -8;
    predicate_sort(event), -24).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 86;
    other_noun(demonstrative,these), 21;
    other_noun(demonstrative,bare_plural), 17;
    other_noun(demonstrative,numeral), 17;
    other_noun(demonstrative,this), 14;
    other_noun(demonstrative,demonstrative), 13;
    other_noun(demonstrative,it), 7;
    other_noun(demonstrative,other), 6;
    other_noun(demonstrative,quantifier), 5;
    other_noun(demonstrative,they), -5;
    other_noun(definite,numeral), -14;
    other_noun(definite,quantifier), -19;
    other_noun(demonstrative,bare), -21;
    other_noun(demonstrative,expletive), -21;
    other_noun(demonstrative,name), -21;
    other_noun(definite,name), -26;
    other_noun(definite,indefinite), -27;
    other_noun(demonstrative,coordination), -29;
    other_noun(definite,demonstrative), -30;
    other_noun(demonstrative,he), -34;
    other_noun(definite,definite), -52;
    other_noun(demonstrative,possessive), -54;
    other_noun(definite,bare_plural), -61;
    other_noun(definite,possessive), -68;
    other_noun(definite,coordination), -70;
    other_noun(demonstrative,clause), -73;
    other_noun(definite,bare), -116).

% The two are of one category.
learned_weight(
    same_sort(group), 79;
    same_sort(time), 76;
    same_sort(cognition), 73;
    same_sort(person), 70;
    same_sort(possession), 63;
    same_sort(event), 42;
    same_sort(act), 29;
    same_sort(phenomenon), 18;
    same_sort(attribute), 14;
    same_sort(artifact), 6;
    same_sort(food), 6;
    same_sort(location), 3;
    same_sort(state), -5;
    same_sort(object), -13;
    same_sort(unknown), -13;
    same_sort(communication), -24).

% It is a name, and the noun is one that stands for names of its category.
learned_weight(noun_for_name(person), -4).

% The noun, where it would stand for a name.
learned_weight(
    name_as("kid"), 38;
    name_as("park"), 34;
    name_as("time"), 29;
    name_as("state"), 24;
    name_as("building"), 23;
    name_as("movie"), 19;
    name_as("place"), 18;
    name_as("community"), 17;
    name_as("book"), 16;
    name_as("day"), 16;
    name_as("region"), 16;
    name_as("field"), 14;
    name_as("people"), 13;
    name_as("team"), 12;
    name_as("man"), 11;
    name_as("side"), 11;
    name_as("camera"), 10;
    name_as("industry"), -4;
    name_as("child"), -5;
    name_as("house"), -5;
    name_as("law"), -5;
    name_as("room"), -5;
    name_as("family"), -6;
    name_as("year"), -6;
    name_as("game"), -7;
    name_as("interview"), -7;
    name_as("night"), -12;
    name_as("country"), -13;
    name_as("government"), -17;
    name_as("area"), -18;
    name_as("world"), -18;
    name_as("nation"), -23;
    name_as("company"), -24;
    name_as("city"), -81).

% One's noun is a word of the other.
learned_weight(noun_within, 60).

% The noun is one that sums up what was said: "this approach", "that idea".
learned_weight(
    sums_up(feeling), 31;
    sums_up(state), 10;
    sums_up(act), 9;
    sums_up(cognition), 9;
    sums_up(location), 9;
    sums_up(attribute), 8;
    sums_up(communication), -3;
    sums_up(event), -4;
    sums_up(object), -6;
    sums_up(relation), -6;
    sums_up(group), -7;
    sums_up(phenomenon), -8;
    sums_up(possession), -10;
    sums_up(substance), -11;
    sums_up(person), -22;
    sums_up(unknown), -24;
    sums_up(artifact), -34;
    sums_up(time), -40).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -23).

% The mention's role.
learned_weight(
    described_role(vocative), 14;
    described_role(possessor), -10;
    described_role(indirect_object), -11;
    described_role(appositive), -23;
    described_role(oblique), -40;
    described_role(predicate), -46;
    described_role(object), -47;
    described_role(subject), -49;
    described_role(compound), -52;
    described_role(conjunct), -71;
    described_role(adverbial), -75;
    described_role(other), -77).

% It is inside another noun phrase.
learned_weight(described_inside, -68).

% How often its name or noun has been mentioned.
learned_weight(described_often, -7).

% How many sentences back it is.
learned_weight(
    described_back(definite), -51;
    described_back(demonstrative), -54).

% It is in the same sentence.
learned_weight(described_here, -84).

% How many mentions back it is.
learned_weight(described_away, 3).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(definite,conjunct), 60;
    new_entity(name,compound), 59;
    new_entity(numeral,appositive), 59;
    new_entity(bare,other), 53;
    new_entity(numeral,adverbial), 53;
    new_entity(definite,adverbial), 51;
    new_entity(definite,other), 46;
    new_entity(definite,oblique), 44;
    new_entity(quantifier,predicate), 43;
    new_entity(bare,object), 42;
    new_entity(bare,oblique), 38;
    new_entity(bare_plural,object), 36;
    new_entity(quantifier,oblique), 36;
    new_entity(indefinite,conjunct), 33;
    new_entity(definite,subject), 30;
    new_entity(definite,object), 29;
    new_entity(numeral,predicate), 27;
    new_entity(possessive,other), 26;
    new_entity(indefinite,possessor), 25;
    new_entity(numeral,object), 24;
    new_entity(bare_plural,oblique), 23;
    new_entity(name,predicate), 20;
    new_entity(definite,possessor), 19;
    new_entity(quantifier,subject), 19;
    new_entity(name,possessor), 18;
    new_entity(bare_plural,adverbial), 17;
    new_entity(bare_plural,conjunct), 16;
    new_entity(possessive,object), 16;
    new_entity(compound,compound), 15;
    new_entity(coordination,oblique), 15;
    new_entity(numeral,conjunct), 15;
    new_entity(bare,subject), 13;
    new_entity(bare_plural,other), 13;
    new_entity(indefinite,subject), 13;
    new_entity(quantifier,object), 13;
    new_entity(demonstrative,adverbial), 12;
    new_entity(name,object), 12;
    new_entity(name,oblique), 12;
    new_entity(coordination,predicate), 11;
    new_entity(name,adverbial), 11;
    new_entity(numeral,subject), 11;
    new_entity(indefinite,object), 8;
    new_entity(possessive,conjunct), 8;
    new_entity(bare_plural,appositive), 6;
    new_entity(demonstrative,conjunct), 5;
    new_entity(quantifier,appositive), 5;
    new_entity(quantifier,conjunct), 5;
    new_entity(bare_plural,subject), 4;
    new_entity(name,other), 3;
    new_entity(possessive,subject), -3;
    new_entity(bare,appositive), -7;
    new_entity(name,appositive), -7;
    new_entity(bare,possessor), -9;
    new_entity(demonstrative,appositive), -11;
    new_entity(demonstrative,subject), -11;
    new_entity(coordination,appositive), -12;
    new_entity(indefinite,oblique), -13;
    new_entity(name,conjunct), -13;
    new_entity(bare,predicate), -14;
    new_entity(name,vocative), -14;
    new_entity(bare,adverbial), -16;
    new_entity(bare_plural,predicate), -17;
    new_entity(demonstrative,oblique), -18;
    new_entity(bare_plural,vocative), -19;
    new_entity(possessive,oblique), -19;
    new_entity(definite,predicate), -21;
    new_entity(numeral,oblique), -22;
    new_entity(quantifier,adverbial), -22;
    new_entity(demonstrative,other), -27;
    new_entity(indefinite,predicate), -27;
    new_entity(indefinite,other), -28;
    new_entity(demonstrative,object), -29;
    new_entity(demonstrative,predicate), -34;
    new_entity(name,subject), -37;
    new_entity(numeral,other), -45;
    new_entity(coordination,subject), -48;
    new_entity(definite,appositive), -48;
    new_entity(possessive,appositive), -64;
    new_entity(indefinite,appositive), -70;
    new_entity(possessive,predicate), -70).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("image"), 87;
    new_noun("hand"), 83;
    new_noun("video"), 71;
    new_noun("water"), 67;
    new_noun("property"), 66;
    new_noun("question"), 61;
    new_noun("writer"), 60;
    new_noun("information"), 55;
    new_noun("half"), 52;
    new_noun("computer"), 51;
    new_noun("time"), 51;
    new_noun("data"), 50;
    new_noun("research"), 49;
    new_noun("organization"), 47;
    new_noun("pan"), 47;
    new_noun("bit"), 46;
    new_noun("interest"), 46;
    new_noun("points"), 43;
    new_noun("way"), 42;
    new_noun("fact"), 40;
    new_noun("part"), 40;
    new_noun("streets"), 40;
    new_noun("women"), 40;
    new_noun("stuff"), 39;
    new_noun("season"), 38;
    new_noun("story"), 38;
    new_noun("%"), 37;
    new_noun("market"), 37;
    new_noun("resources"), 36;
    new_noun("website"), 36;
    new_noun("life"), 35;
    new_noun("right"), 35;
    new_noun("kind"), 34;
    new_noun("children"), 33;
    new_noun("example"), 33;
    new_noun("someone"), 33;
    new_noun("beach"), 32;
    new_noun("economy"), 32;
    new_noun("rules"), 31;
    new_noun("source"), 31;
    new_noun("belief"), 30;
    new_noun("lives"), 30;
    new_noun("relationship"), 30;
    new_noun("sense"), 30;
    new_noun("people"), 29;
    new_noun("result"), 29;
    new_noun("structure"), 29;
    new_noun("countries"), 28;
    new_noun("days"), 28;
    new_noun("films"), 28;
    new_noun("others"), 28;
    new_noun("purpose"), 28;
    new_noun("theories"), 28;
    new_noun("19"), 27;
    new_noun("action"), 27;
    new_noun("everything"), 27;
    new_noun("school"), 27;
    new_noun("something"), 27;
    new_noun("theory"), 27;
    new_noun("top"), 27;
    new_noun("company"), 26;
    new_noun("matter"), 26;
    new_noun("cities"), 25;
    new_noun("efforts"), 25;
    new_noun("material"), 25;
    new_noun("millions"), 25;
    new_noun("threat"), 25;
    new_noun("amount"), 24;
    new_noun("size"), 24;
    new_noun("differences"), 23;
    new_noun("population"), 23;
    new_noun("store"), 23;
    new_noun("use"), 23;
    new_noun("visitors"), 23;
    new_noun("hair"), 22;
    new_noun("two"), 22;
    new_noun("place"), 21;
    new_noun("shoes"), 21;
    new_noun("performance"), 20;
    new_noun("word"), 20;
    new_noun("body"), 19;
    new_noun("glass"), 19;
    new_noun("knowledge"), 19;
    new_noun("media"), 19;
    new_noun("moment"), 19;
    new_noun("situation"), 19;
    new_noun("street"), 19;
    new_noun("approach"), 18;
    new_noun("end"), 18;
    new_noun("hours"), 18;
    new_noun("light"), 18;
    new_noun("screen"), 18;
    new_noun("wall"), 18;
    new_noun("language"), 17;
    new_noun("system"), 17;
    new_noun("teams"), 17;
    new_noun("walk"), 17;
    new_noun("weeks"), 17;
    new_noun("claim"), 16;
    new_noun("flavor"), 16;
    new_noun("floor"), 16;
    new_noun("future"), 16;
    new_noun("groups"), 16;
    new_noun("joke"), 16;
    new_noun("law"), 16;
    new_noun("month"), 16;
    new_noun("society"), 16;
    new_noun("south"), 16;
    new_noun("summer"), 16;
    new_noun("years"), 16;
    new_noun("activity"), 15;
    new_noun("group"), 15;
    new_noun("issue"), 15;
    new_noun("training"), 15;
    new_noun("value"), 15;
    new_noun("winter"), 15;
    new_noun("books"), 14;
    new_noun("men"), 14;
    new_noun("paper"), 14;
    new_noun("author"), 13;
    new_noun("business"), 13;
    new_noun("but"), 13;
    new_noun("industry"), 13;
    new_noun("processes"), 13;
    new_noun("answer"), 12;
    new_noun("bird"), 12;
    new_noun("effort"), 12;
    new_noun("food"), 12;
    new_noun("images"), 12;
    new_noun("location"), 12;
    new_noun("bed"), 11;
    new_noun("kids"), 11;
    new_noun("land"), 11;
    new_noun("past"), 11;
    new_noun("power"), 11;
    new_noun("scientists"), 11;
    new_noun("section"), 11;
    new_noun("spot"), 11;
    new_noun("works"), 11;
    new_noun("1"), 10;
    new_noun("addition"), 10;
    new_noun("base"), 10;
    new_noun("couple"), 10;
    new_noun("room"), 10;
    new_noun("type"), 10;
    new_noun("walls"), 10;
    new_noun("camera"), 9;
    new_noun("door"), 9;
    new_noun("security"), 9;
    new_noun("times"), 9;
    new_noun("day"), 8;
    new_noun("mind"), 8;
    new_noun("problem"), 8;
    new_noun("war"), 8;
    new_noun("2"), 7;
    new_noun("effect"), 7;
    new_noun("games"), 7;
    new_noun("art"), 6;
    new_noun("case"), 6;
    new_noun("experience"), 6;
    new_noun("lot"), 6;
    new_noun("town"), 6;
    new_noun("area"), 5;
    new_noun("words"), 5;
    new_noun("world"), 3;
    new_noun("city"), -3;
    new_noun("point"), -5;
    new_noun("cases"), -6;
    new_noun("surface"), -6;
    new_noun("child"), -7;
    new_noun("region"), -7;
    new_noun("letter"), -8;
    new_noun("reasons"), -8;
    new_noun("feet"), -9;
    new_noun("goal"), -9;
    new_noun("peace"), -9;
    new_noun("person"), -9;
    new_noun("context"), -10;
    new_noun("dog"), -10;
    new_noun("friends"), -10;
    new_noun("house"), -10;
    new_noun("opportunity"), -10;
    new_noun("parts"), -10;
    new_noun("role"), -10;
    new_noun("rate"), -11;
    new_noun("station"), -11;
    new_noun("car"), -12;
    new_noun("languages"), -12;
    new_noun("service"), -13;
    new_noun("student"), -13;
    new_noun("term"), -13;
    new_noun("century"), -14;
    new_noun("hour"), -14;
    new_noun("method"), -14;
    new_noun("period"), -14;
    new_noun("scene"), -14;
    new_noun("students"), -14;
    new_noun("father"), -15;
    new_noun("page"), -15;
    new_noun("team"), -15;
    new_noun("woman"), -15;
    new_noun("background"), -16;
    new_noun("energy"), -16;
    new_noun("friend"), -16;
    new_noun("home"), -16;
    new_noun("number"), -16;
    new_noun("sites"), -16;
    new_noun("and"), -17;
    new_noun("anything"), -17;
    new_noun("interview"), -17;
    new_noun("methods"), -17;
    new_noun("mother"), -17;
    new_noun("technology"), -17;
    new_noun("wind"), -17;
    new_noun("age"), -18;
    new_noun("side"), -18;
    new_noun("2014"), -19;
    new_noun("game"), -19;
    new_noun("model"), -19;
    new_noun("study"), -19;
    new_noun("2015"), -20;
    new_noun("choice"), -20;
    new_noun("community"), -20;
    new_noun("focus"), -20;
    new_noun("minutes"), -20;
    new_noun("police"), -20;
    new_noun("church"), -21;
    new_noun("difference"), -21;
    new_noun("quality"), -21;
    new_noun("center"), -22;
    new_noun("environment"), -22;
    new_noun("head"), -22;
    new_noun("night"), -22;
    new_noun("subject"), -22;
    new_noun("health"), -23;
    new_noun("nation"), -23;
    new_noun("project"), -23;
    new_noun("reason"), -23;
    new_noun("work"), -23;
    new_noun("year"), -23;
    new_noun("concept"), -24;
    new_noun("line"), -24;
    new_noun("all"), -25;
    new_noun("attention"), -25;
    new_noun("member"), -25;
    new_noun("rights"), -25;
    new_noun("ones"), -28;
    new_noun("crop"), -30;
    new_noun("oil"), -30;
    new_noun("park"), -30;
    new_noun("class"), -31;
    new_noun("death"), -31;
    new_noun("internet"), -31;
    new_noun("items"), -31;
    new_noun("memory"), -31;
    new_noun("mom"), -31;
    new_noun("state"), -31;
    new_noun("country"), -32;
    new_noun("government"), -32;
    new_noun("morning"), -32;
    new_noun("shirt"), -32;
    new_noun("brother"), -33;
    new_noun("face"), -33;
    new_noun("movie"), -33;
    new_noun("capital"), -34;
    new_noun("air"), -35;
    new_noun("percent"), -35;
    new_noun("one"), -37;
    new_noun("goals"), -38;
    new_noun("systems"), -38;
    new_noun("test"), -38;
    new_noun("access"), -39;
    new_noun("space"), -39;
    new_noun("members"), -41;
    new_noun("site"), -42;
    new_noun("event"), -43;
    new_noun("field"), -43;
    new_noun("sea"), -43;
    new_noun("channel"), -44;
    new_noun("sky"), -44;
    new_noun("movement"), -53;
    new_noun("process"), -62;
    new_noun("findings"), -69;
    new_noun("today"), -86).

% Its first word.
learned_weight(
    new_opening("more"), 80;
    new_opening("some"), 76;
    new_opening("no"), 57;
    new_opening("human"), 55;
    new_opening("any"), 50;
    new_opening("other"), 42;
    new_opening("2"), 37;
    new_opening("most"), 37;
    new_opening("not"), 36;
    new_opening("first"), 34;
    new_opening("their"), 33;
    new_opening("one"), 31;
    new_opening("almost"), 29;
    new_opening("next"), 28;
    new_opening("three"), 22;
    new_opening("well"), 22;
    new_opening("his"), 21;
    new_opening("then"), 20;
    new_opening("at"), 19;
    new_opening("early"), 18;
    new_opening("greater"), 17;
    new_opening("future"), 16;
    new_opening("good"), 15;
    new_opening("two"), 15;
    new_opening("better"), 14;
    new_opening("old"), 13;
    new_opening("so"), 13;
    new_opening("its"), 9;
    new_opening("computer"), 8;
    new_opening("many"), 5;
    new_opening("your"), 5;
    new_opening("these"), 4;
    new_opening("my"), -3;
    new_opening("only"), -6;
    new_opening("last"), -7;
    new_opening("new"), -7;
    new_opening("about"), -13;
    new_opening("every"), -13;
    new_opening("usually"), -13;
    new_opening("approximately"), -14;
    new_opening("our"), -14;
    new_opening("both"), -15;
    new_opening("free"), -15;
    new_opening("5"), -16;
    new_opening("like"), -17;
    new_opening("large"), -19;
    new_opening("\""), -20;
    new_opening("another"), -20;
    new_opening("over"), -20;
    new_opening("15"), -21;
    new_opening("each"), -22;
    new_opening("either"), -23;
    new_opening("that"), -23;
    new_opening("an"), -25;
    new_opening("several"), -26;
    new_opening("all"), -29;
    new_opening("a"), -30;
    new_opening("public"), -30;
    new_opening("20"), -31;
    new_opening("the"), -35;
    new_opening("too"), -35;
    new_opening("those"), -37;
    new_opening("such"), -38;
    new_opening("also"), -39;
    new_opening("just"), -39;
    new_opening("her"), -49;
    new_opening("american"), -53).

% The word before it.
learned_weight(
    new_after("not"), 95;
    new_after("him"), 55;
    new_after("means"), 43;
    new_after("take"), 43;
    new_after("over"), 42;
    new_after("them"), 42;
    new_after("had"), 39;
    new_after("make"), 38;
    new_after("study"), 37;
    new_after("including"), 36;
    new_after("know"), 35;
    new_after("turn"), 33;
    new_after("become"), 32;
    new_after("leaving"), 32;
    new_after("be"), 31;
    new_after("consider"), 31;
    new_after("!"), 30;
    new_after("called"), 29;
    new_after("-"), 28;
    new_after("can"), 28;
    new_after("it"), 28;
    new_after("our"), 28;
    new_after("creating"), 27;
    new_after("won"), 27;
    new_after("an"), 25;
    new_after("n't"), 25;
    new_after("("), 24;
    new_after("call"), 24;
    new_after("complete"), 24;
    new_after("leave"), 24;
    new_after("own"), 24;
    new_after("better"), 23;
    new_after("lost"), 23;
    new_after("the"), 23;
    new_after("whether"), 22;
    new_after("["), 21;
    new_after("getting"), 21;
    new_after("most"), 21;
    new_after("under"), 21;
    new_after("you"), 21;
    new_after("despite"), 20;
    new_after("because"), 19;
    new_after("bought"), 19;
    new_after("keep"), 19;
    new_after("require"), 19;
    new_after("doing"), 18;
    new_after("new"), 18;
    new_after("toward"), 18;
    new_after("behind"), 17;
    new_after("takes"), 17;
    new_after("try"), 17;
    new_after("after"), 16;
    new_after("feel"), 16;
    new_after("left"), 16;
    new_after("get"), 15;
    new_after("its"), 15;
    new_after("of"), 15;
    new_after("or"), 15;
    new_after("where"), 15;
    new_after("2"), 14;
    new_after("being"), 14;
    new_after("collecting"), 14;
    new_after("like"), 14;
    new_after("ask"), 13;
    new_after("becomes"), 13;
    new_after("/"), 12;
    new_after("between"), 12;
    new_after("says"), 12;
    new_after("unlike"), 12;
    new_after("first"), 11;
    new_after("have"), 11;
    new_after("include"), 11;
    new_after("once"), 11;
    new_after("other"), 11;
    new_after("towards"), 11;
    new_after("give"), 10;
    new_after("me"), 9;
    new_after("what"), 9;
    new_after("made"), 7;
    new_after("out"), 7;
    new_after("“"), 7;
    new_after("up"), 6;
    new_after("by"), 2;
    new_after("and"), -1;
    new_after("to"), -1;
    new_after("a"), -2;
    new_after("?"), -4;
    new_after("in"), -4;
    new_after("around"), -5;
    new_after("for"), -5;
    new_after("from"), -5;
    new_after("got"), -5;
    new_after("since"), -5;
    new_after("but"), -6;
    new_after("that"), -6;
    new_after("your"), -6;
    new_after("about"), -7;
    new_after("against"), -8;
    new_after("at"), -8;
    new_after("provide"), -8;
    new_after("want"), -8;
    new_after("before"), -9;
    new_after("her"), -9;
    new_after("on"), -9;
    new_after("see"), -9;
    new_after(":"), -10;
    new_after("while"), -10;
    new_after("'s"), -11;
    new_after("high"), -11;
    new_after("into"), -11;
    new_after("did"), -12;
    new_after("taking"), -12;
    new_after("though"), -12;
    new_after("when"), -12;
    new_after(","), -13;
    new_after("so"), -13;
    new_after("across"), -14;
    new_after("add"), -14;
    new_after("which"), -14;
    new_after("."), -15;
    new_after("allow"), -15;
    new_after("his"), -15;
    new_after("near"), -15;
    new_after("their"), -15;
    new_after("use"), -15;
    new_after("via"), -15;
    new_after("would"), -15;
    new_after("both"), -16;
    new_after("if"), -16;
    new_after("”"), -16;
    new_after("named"), -17;
    new_after("watching"), -17;
    new_after("without"), -18;
    new_after("]"), -19;
    new_after("explore"), -19;
    new_after("together"), -19;
    new_after("’s"), -19;
    new_after("along"), -20;
    new_after("as"), -21;
    new_after("create"), -21;
    new_after("play"), -21;
    new_after("achieve"), -22;
    new_after("is"), -22;
    new_after("main"), -22;
    new_after("making"), -22;
    new_after("started"), -23;
    new_after("through"), -23;
    new_after("caused"), -24;
    new_after("has"), -24;
    new_after("place"), -24;
    new_after("think"), -24;
    new_after("used"), -25;
    new_after("were"), -25;
    new_after("given"), -26;
    new_after("sea"), -26;
    new_after("am"), -27;
    new_after("inside"), -27;
    new_after("need"), -27;
    new_after("off"), -27;
    new_after("having"), -28;
    new_after("makes"), -29;
    new_after("'"), -30;
    new_after("became"), -30;
    new_after("been"), -30;
    new_after("during"), -30;
    new_after("help"), -30;
    new_after("—"), -30;
    new_after("are"), -31;
    new_after("do"), -32;
    new_after("hit"), -32;
    new_after("was"), -33;
    new_after("--"), -35;
    new_after("upon"), -35;
    new_after("find"), -38;
    new_after(";"), -41;
    new_after("improve"), -41;
    new_after(")"), -43;
    new_after("my"), -43;
    new_after("follow"), -44;
    new_after("provides"), -59;
    new_after("using"), -60;
    new_after("pay"), -63).

% Its category.
learned_weight(
    new_sort(indefinite,body), 69;
    new_sort(compound,cognition), 66;
    new_sort(indefinite,attribute), 65;
    new_sort(bare,unknown), 57;
    new_sort(bare,plant), 55;
    new_sort(definite,quantity), 51;
    new_sort(bare_plural,time), 50;
    new_sort(bare,artifact), 48;
    new_sort(bare_plural,artifact), 47;
    new_sort(bare,relation), 46;
    new_sort(bare_plural,event), 46;
    new_sort(quantifier,communication), 46;
    new_sort(compound,time), 45;
    new_sort(compound,possession), 44;
    new_sort(bare,possession), 43;
    new_sort(name,artifact), 43;
    new_sort(possessive,act), 43;
    new_sort(definite,act), 42;
    new_sort(definite,attribute), 41;
    new_sort(definite,communication), 39;
    new_sort(definite,state), 39;
    new_sort(possessive,phenomenon), 38;
    new_sort(compound,group), 37;
    new_sort(bare_plural,object), 35;
    new_sort(bare_plural,relation), 35;
    new_sort(quantifier,group), 35;
    new_sort(indefinite,phenomenon), 34;
    new_sort(quantifier,cognition), 34;
    new_sort(bare,substance), 32;
    new_sort(compound,relation), 31;
    new_sort(indefinite,object), 31;
    new_sort(bare,body), 28;
    new_sort(possessive,possession), 28;
    new_sort(bare_plural,shape), 27;
    new_sort(bare_plural,state), 27;
    new_sort(definite,body), 27;
    new_sort(indefinite,animal), 27;
    new_sort(name,group), 27;
    new_sort(compound,artifact), 26;
    new_sort(bare_plural,communication), 25;
    new_sort(definite,time), 25;
    new_sort(name,unknown), 25;
    new_sort(bare,event), 24;
    new_sort(bare,cognition), 23;
    new_sort(quantifier,state), 23;
    new_sort(bare_plural,act), 21;
    new_sort(definite,group), 21;
    new_sort(demonstrative,artifact), 21;
    new_sort(bare,food), 20;
    new_sort(compound,person), 19;
    new_sort(demonstrative,time), 19;
    new_sort(quantifier,act), 19;
    new_sort(demonstrative,communication), 18;
    new_sort(definite,food), 17;
    new_sort(definite,object), 17;
    new_sort(indefinite,group), 17;
    new_sort(definite,artifact), 16;
    new_sort(name,person), 15;
    new_sort(bare,feeling), 14;
    new_sort(compound,communication), 14;
    new_sort(compound,quantity), 14;
    new_sort(indefinite,location), 14;
    new_sort(possessive,cognition), 14;
    new_sort(quantifier,location), 14;
    new_sort(definite,relation), 12;
    new_sort(bare_plural,location), 11;
    new_sort(bare_plural,motive), 11;
    new_sort(compound,substance), 11;
    new_sort(possessive,body), 10;
    new_sort(bare_plural,phenomenon), 9;
    new_sort(definite,event), 9;
    new_sort(demonstrative,act), 9;
    new_sort(demonstrative,attribute), 9;
    new_sort(demonstrative,phenomenon), 9;
    new_sort(definite,animal), 8;
    new_sort(quantifier,person), 8;
    new_sort(quantifier,unknown), 8;
    new_sort(demonstrative,unknown), 7;
    new_sort(bare_plural,animal), 6;
    new_sort(bare_plural,substance), 6;
    new_sort(definite,substance), 6;
    new_sort(definite,unknown), 5;
    new_sort(bare,attribute), 3;
    new_sort(name,location), 3;
    new_sort(bare,act), -3;
    new_sort(definite,cognition), -3;
    new_sort(definite,phenomenon), -4;
    new_sort(definite,plant), -4;
    new_sort(bare,time), -5;
    new_sort(quantifier,artifact), -5;
    new_sort(compound,location), -6;
    new_sort(bare_plural,plant), -8;
    new_sort(indefinite,unknown), -8;
    new_sort(possessive,location), -8;
    new_sort(compound,object), -9;
    new_sort(demonstrative,location), -9;
    new_sort(bare_plural,group), -10;
    new_sort(compound,plant), -10;
    new_sort(indefinite,feeling), -10;
    new_sort(possessive,object), -10;
    new_sort(bare_plural,feeling), -11;
    new_sort(indefinite,act), -11;
    new_sort(indefinite,artifact), -11;
    new_sort(demonstrative,state), -12;
    new_sort(indefinite,state), -12;
    new_sort(quantifier,possession), -12;
    new_sort(bare_plural,person), -13;
    new_sort(bare_plural,quantity), -14;
    new_sort(demonstrative,person), -14;
    new_sort(indefinite,quantity), -15;
    new_sort(bare_plural,body), -16;
    new_sort(indefinite,cognition), -16;
    new_sort(compound,attribute), -17;
    new_sort(possessive,time), -17;
    new_sort(demonstrative,feeling), -18;
    new_sort(indefinite,event), -18;
    new_sort(possessive,group), -18;
    new_sort(demonstrative,object), -19;
    new_sort(possessive,communication), -20;
    new_sort(quantifier,time), -21;
    new_sort(compound,act), -22;
    new_sort(definite,feeling), -22;
    new_sort(definite,location), -22;
    new_sort(demonstrative,cognition), -22;
    new_sort(compound,unknown), -23;
    new_sort(definite,motive), -23;
    new_sort(indefinite,time), -24;
    new_sort(compound,state), -26;
    new_sort(bare,process), -28;
    new_sort(bare_plural,attribute), -28;
    new_sort(indefinite,person), -28;
    new_sort(possessive,event), -28;
    new_sort(bare,animal), -29;
    new_sort(compound,event), -29;
    new_sort(bare,group), -30;
    new_sort(definite,possession), -33;
    new_sort(indefinite,communication), -33;
    new_sort(possessive,attribute), -35;
    new_sort(compound,food), -37;
    new_sort(bare,phenomenon), -38;
    new_sort(indefinite,food), -40;
    new_sort(possessive,person), -40;
    new_sort(possessive,unknown), -40;
    new_sort(bare_plural,unknown), -42;
    new_sort(bare,person), -43;
    new_sort(demonstrative,possession), -45;
    new_sort(demonstrative,event), -46;
    new_sort(indefinite,relation), -49;
    new_sort(bare,state), -50;
    new_sort(compound,animal), -50;
    new_sort(definite,person), -52;
    new_sort(name,time), -54;
    new_sort(bare,object), -57;
    new_sort(bare_plural,cognition), -58;
    new_sort(bare_plural,possession), -64;
    new_sort(compound,body), -71).

% Something follows its noun.
learned_weight(
    new_completed(demonstrative), 36;
    new_completed(possessive), -7;
    new_completed(coordination), -11;
    new_completed(bare_plural), -16;
    new_completed(numeral), -16;
    new_completed(bare), -17;
    new_completed(indefinite), -27;
    new_completed(name), -40;
    new_completed(quantifier), -40;
    new_completed(definite), -46).

% How often its noun or name has been mentioned.
learned_weight(
    new_again(quantifier), 20;
    new_again(indefinite), 18;
    new_again(possessive), 9;
    new_again(compound), 5;
    new_again(bare), 4;
    new_again(bare_plural), 4;
    new_again(name), 3;
    new_again(definite), 1;
    new_again(demonstrative), -19).

% It is too far off for the model to read the two together.
learned_weight(
    out_of_sight(compound), 79;
    out_of_sight(numeral), 57;
    out_of_sight(bare), 31;
    out_of_sight(definite), 18;
    out_of_sight(coordination), 17;
    out_of_sight(bare_plural), 14;
    out_of_sight(name), 11;
    out_of_sight(quantifier), 9;
    out_of_sight(demonstrative), 4;
    out_of_sight(indefinite), -3;
    out_of_sight(possessive), -3;
    out_of_sight(i), -65;
    out_of_sight(we), -68;
    out_of_sight(this), -77;
    out_of_sight(you), -98).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "-0.23825 -1.9455 1.6543 -1.1218 1.5285 1.4092 -2.6584 -1.2789 -1.3495 1.2376 1.5559 3.6797").
lm_weights(to_head, 2, "-2.1695 -0.17683 -51.139 -3.1892 -0.41912 -2.4462 0.32101 -2.7196 -0.17158 0.037135 2.7319 -2.5927").
lm_weights(to_head, 3, "1.2068 3.298 -1.0186 -1.1962 1.9175 0.51412 -0.47179 0.27976 3.2982 1.2912 -3.3827 -2.5178").
lm_weights(to_head, 4, "-1.6814 -3.9659 -0.57372 1.0457 0.94015 4.7234 1.486 0.95252 -0.48759 3.5559 0.73344 -2.8841").
lm_weights(to_head, 5, "0.70152 -1.8074 -0.47201 3.1564 4.9659 -3.2974 0.81402 -3.2669 -4.1219 2.5467 0.45332 1.1857").
lm_weights(to_head, 6, "0.074055 -0.089159 1.0655 0.76018 1.4363 -2.9978 1.0035 1.8006 -3.8345 3.7153 -1.6598 0.74124").
lm_weights(to_head, 7, "-2.6544 -1.9208 0.32163 2.661 1.8506 -0.39736 -1.326 0.44044 3.3004 8.0323 1.2933 0.65586").
lm_weights(to_head, 8, "3.8687 -3.5259 -2.9133 1.0934 1.7689 0.54742 0.37305 -3.6223 -3.2923 4.9908 1.6265 -2.0007").
lm_weights(from_head, 1, "0.39218 -2.1054 4.488 -3.894 -2.4382 -1.2608 -1.2288 -2.1275 3.1993 -2.9762 -3.0977 -67.983").
lm_weights(from_head, 2, "-0.78024 -4.5449 -5.3419 -3.9679 5.0625 -3.5235 -0.36876 -1.753 -3.1111 0.013951 2.3397 2.4021").
lm_weights(from_head, 3, "1.0095 1.0136 -3.1747 0.61893 3.3244 1.0361 -0.90732 3.3232 -0.57638 1.51 -3.0486 -4.0415").
lm_weights(from_head, 4, "0.82957 -2.8211 -0.86412 -0.36585 -0.75413 1.6295 -2.8463 1.7356 -1.0863 2.8377 1.3482 1.876").
lm_weights(from_head, 5, "1.7733 -1.8228 1.5517 4.695 0.8468 1.7121 1.9102 -2.8668 0.1565 4.3591 2.0581 2.1381").
lm_weights(from_head, 6, "2.3432 -1.1674 -5.0034 2.2299 -1.4798 -0.69416 1.346 -1.0188 -0.56647 -1.959 -4.8269 -0.58995").
lm_weights(from_head, 7, "-3.3502 -1.5353 0.36389 2.0651 -1.394 -1.0543 -0.92652 0.0031696 6.0142 6.6948 -2.8246 1.393").
lm_weights(from_head, 8, "4.244 -0.028441 -3.6069 -1.5864 6.3339 2.2221 1.3694 0.7556 -2.568 0.20387 -0.44226 0.023278").
lm_weights(to_phrase, 1, "-1.0622 -2.8401 3.1287 2.0797 -1.0384 0.7305 -0.80203 -0.30807 -0.41466 0.41464 0.55205 4.6097").
lm_weights(to_phrase, 2, "-0.64116 0.32079 2.6428 0.046907 -1.5595 1.1754 2.2166 -1.5203 -1.3486 -0.13512 1.0068 -2.6707").
lm_weights(to_phrase, 3, "-0.62984 -0.23388 -1.0205 -1.5765 1.0266 0.80707 0.90297 -0.51379 -0.9548 1.1222 0.45217 -0.15366").
lm_weights(to_phrase, 4, "0.087993 -4.269 -5.1527 -1.4576 1.4266 0.79155 -1.2541 -0.080055 -0.56971 -0.11002 1.7413 -2.8126").
lm_weights(to_phrase, 5, "0.075246 -0.091353 1.0633 4.2401 1.568 5.7475 0.69638 -3.3413 -4.2863 3.2674 1.278 1.745").
lm_weights(to_phrase, 6, "-0.1613 -0.020581 -2.3241 3.2214 4.0579 -1.8465 1.204 0.80998 -2.3184 4.9483 -4.096 -0.98365").
lm_weights(to_phrase, 7, "-2.3513 -0.7302 1.1465 -0.64416 2.7552 -0.87284 1.4397 7.9388 5.123 8.3191 1.129 -0.3187").
lm_weights(to_phrase, 8, "4.8343 -1.7157 -2.0532 1.796 1.9878 0.37389 1.6787 0.16979 -2.775 6.4591 4.2686 1.5918").
lm_weights(pair_base, 1, "-803.59").
lm_weights(to_start, 1, "-1.972 -1.0778 3.2455 1.4046 0.60246 -0.72216 -0.029973 -2.7276 -0.030985 -302.51 2.6776 -24.183").
lm_weights(to_start, 2, "0.43224 -0.31573 3.9241 -1.2805 -1.5985 -4.8819 -0.21792 -1.4351 0.37782 1.2883 -0.38298 1.9402").
lm_weights(to_start, 3, "0.77356 1.0598 -4.1725 0.5686 -0.40872 -1.2958 1.7434 -0.77323 1.7605 -1.5833 0.37185 -0.57052").
lm_weights(to_start, 4, "-5.169 0.82547 1.4062 1.8917 1.3677 0.78763 -0.64393 0.15092 1.8319 0.53824 0.93216 1.09").
lm_weights(to_start, 5, "-0.96364 1.7277 -0.27899 0.77888 1.459 3.7399 3.3887 -0.30297 0.66096 0.79346 0.1202 -2.3147").
lm_weights(to_start, 6, "0.40425 0.95912 1.0969 -0.81469 0.63982 -1.674 -1.5724 -0.2128 -1.2031 2.568 1.5076 -4.3716").
lm_weights(to_start, 7, "-0.90833 0.21655 -0.12578 -0.31221 2.1645 -0.50373 0.9519 -3.3687 0.90019 1.2239 8.8171e-05 0.33614").
lm_weights(to_start, 8, "-0.7919 -1.4446 -1.0275 -0.19835 1.7022 -1.0986 0.050851 -0.58875 -1.166 1.9786 0.21005 -0.77667").
lm_weights(to_earlier, 1, "7.4484 1.9761 0.056677 -2.4438 4.3203 3.116 6.6432 0.25678 -1.3705 -1.9303 0.012701 71.93").
lm_weights(to_earlier, 2, "2.6059 2.548 4.6765 0.87834 0.3939 1.0092 -1.2168 -2.6099 2.3694 -1.0169 3.5653 -0.71221").
lm_weights(to_earlier, 3, "2.517 -3.8186 -0.019842 -2.0017 0.6395 -0.94574 -1.5564 -0.83304 -1.4901 2.9552 -0.081925 0.053248").
lm_weights(to_earlier, 4, "0.073911 1.9536 -0.7115 -0.80472 -1.3929 1.0184 1.7161 -0.65135 -1.0381 0.7659 -5.061 3.3407").
lm_weights(to_earlier, 5, "2.1558 -0.96929 0.35113 3.6179 -1.0419 -1.2028 0.035278 0.6837 1.4677 2.3363 -0.29414 4.547").
lm_weights(to_earlier, 6, "-0.68316 -0.48681 -0.095401 0.13599 2.4651 -0.57488 -1.1386 6.8094 -0.24248 1.1765 -0.54878 3.2504").
lm_weights(to_earlier, 7, "-1.5663 -1.361 -2.3402 -5.8468 -1.1651 -1.6605 -1.5484 0.54596 0.1593 -0.35653 1.238 -0.10018").
lm_weights(to_earlier, 8, "3.2805 2.9478 0.26772 2.1374 -0.90443 2.1004 -0.49437 -1.4184 4.857 -1.1753 0.043468 0.7197").
lm_weights(to_itself, 1, "-4.2216 -3.8822 -1.2053 1.0103 -0.42606 0.90229 0.25822 0.52455 1.3692 0.11792 2.4695 0.038748").
lm_weights(to_itself, 2, "-0.69856 1.5151 -1.0399 -1.6474 2.6195 -3.4105 -0.064253 -0.94338 -1.1168 0.27934 1.2122 -2.0602").
lm_weights(to_itself, 3, "1.5494 -1.1727 -0.75428 -1.813 0.47965 -0.94097 3.8904 -2.7188 -2.0616 0.010512 -0.89316 0.063378").
lm_weights(to_itself, 4, "-0.96955 -1.0885 -2.3864 -0.60373 2.4549 -0.16312 0.13243 -2.0978 1.0529 0.85833 0.059223 -1.2003").
lm_weights(to_itself, 5, "-0.36527 -1.4035 0.54104 1.5484 1.5494 0.19271 0.12228 2.6473 -2.3291 0.47872 -1.8887 0.45107").
lm_weights(to_itself, 6, "-0.6603 -1.2118 0.79634 -0.2192 -1.4403 0.040377 2.2161 -3.4974 -2.3247 -2.8271 -0.94857 -2.1321").
lm_weights(to_itself, 7, "2.03 -2.6718 1.0891 4.4903 0.9732 0.029858 -1.384 -0.3724 0.80129 1.4388 2.4398 -1.5878").
lm_weights(to_itself, 8, "-1.2182 0.1194 0.34284 -1.7681 2.4954 -2.1777 0.47454 1.1 0.44309 3.9355 0.14535 -0.12953").
lm_weights(to_later, 1, "-3.3934 1.4279 -0.71099 0.68417 -1.4087 4.7075 6.1588 -0.62811 0.296 -2.9932 0.25921 0.60743").
lm_weights(to_later, 2, "-1.7263 -0.44576 -6.0114 -0.94029 -0.076877 0.28293 0.52167 2.1938 -0.44754 0.16663 1.1016 -0.2062").
lm_weights(to_later, 3, "0.23928 -0.77608 -0.78284 0.12026 -0.37989 0.68307 -0.96902 -2.4145 0.20354 1.0409 0.33643 0.22467").
lm_weights(to_later, 4, "0.46098 1.161 -0.12504 0.43917 0.75493 -0.016302 1.5601 4.7641 -0.45123 -3.4481 -1.3952 1.62").
lm_weights(to_later, 5, "-1.2424 1.1676 -1.8109 -0.83217 1.5926 -0.47031 -0.52848 1.7284 -1.2614 -1.064 1.492 2.9338").
lm_weights(to_later, 6, "-1.7764 1.5775 -1.1242 1.24 -0.84912 0.14191 -0.3299 -2.5378 2.969 0.28252 2.0432 -0.92111").
lm_weights(to_later, 7, "-1.1611 -0.16963 -0.97347 0.5416 -0.38136 -0.74565 -0.9223 0.74601 -1.0757 -1.6939 0.59629 -1.0014").
lm_weights(to_later, 8, "-0.94231 -1.3746 -0.022784 0.65991 -0.18852 1.4955 0.94963 -0.58693 -0.2312 2.9046 0.90848 -0.30148").
lm_weights(state, 1, "-7.3163 1.4043 -5.2355 -5.5001 3.3333 -1.2651 -7.1841 -3.2622 2.0795 -3.4991 0.11008 -1.1926").
lm_weights(state, 2, "4.8107 -0.48232 0.36098 -2.2452 -1.6288 -0.2269 8.2633 -1.79 -1.8718 1.7029 0.22154 -1.6766").
lm_weights(state, 3, "1.3749 4.6775 3.2583 3.848 -0.28371 -0.26263 9.2231 -0.46536 6.928 -8.6496 1.7129 -4.5371").
lm_weights(state, 4, "5.8773 -2.8429 1.634 -1.9995 -2.9948 0.66042 -2.435 -0.36768 -0.34538 -0.16759 1.5101 3.0451").
lm_weights(state, 5, "12.409 5.2827 0.79341 6.7749 0.52323 2.5691 -0.97904 -0.60598 -6.6645 -1.4782 -1.5298 0.65705").
lm_weights(state, 6, "-2.9378 -1.6097 4.0141 -3.7222 -10.863 -4.3288 12.241 -0.99196 3.2053 -5.9578 3.1262 -3.1329").
lm_weights(state, 7, "10.327 -0.32219 -1.3377 3.1292 7.4698 -0.041023 5.8041 -3.5506 7.2364 0.23861 0.12656 -0.86939").
lm_weights(state, 8, "1.0104 -1.1571 1.4591 0.7622 -8.7144 -4.6211 2.0001 -8.4205 -4.1204 -0.27692 -2.5611 3.621").
lm_weights(state, 9, "-0.3633 0.62928 -1.0034 -0.66124 -3.7062 -7.4992 1.5648 -0.76924 0.73601 -3.3078 -3.1531 2.3674").
lm_weights(state, 10, "1.4047 -8.9833 -5.4537 -0.91808 1.0138 4.4569 -1.8936 -0.57427 -0.56752 3.9176 -0.063745 -2.3808").
lm_weights(state, 11, "-0.12258 -9.4601 0.61612 -1.1027 -2.0566 3.2473 -0.086535 2.1528 -0.054433 -10.585 2.8354 2.8163").
lm_weights(state, 12, "-7.7804 3.3437 -1.3373 -6.79 0.95578 -1.5813 -2.7391 -5.192 2.4999 4.4682 -2.8195 5.4176").
lm_weights(state, 13, "-0.43923 0.87601 5.2864 -5.6642 -0.86157 -2.4283 -9.0009 -4.8305 0.095468 -2.5821 -2.547 -4.3985").
lm_weights(state, 14, "3.7948 -3.6703 1.0593 2.1203 -4.2026 -2.8534 -2.8402 -2.3331 1.9507 6.0829 1.403 2.9312").
lm_weights(state, 15, "-2.1281 -1.3916 3.577 5.3976 -1.9407 -2.7042 -7.9454 1.4617 1.2569 -1.4987 0.66771 0.28143").
lm_weights(state, 16, "-3.668 1.8387 -6.3232 -1.2138 0.34337 -5.0682 7.2436 -1.1612 1.3864 0.96636 3.0865 11.243").
lm_weights(state, 17, "2.2506 -0.35335 -0.35499 -1.8197 5.3404 -3.3388 -2.0328 0.9302 5.6777 -5.6919 -2.9671 7.2285").
lm_weights(state, 18, "3.188 -0.49076 0.60594 0.33255 -5.274 0.56927 8.2767 0.15073 -1.6738 -0.43521 1.4432 0.65129").
lm_weights(state, 19, "-2.2654 0.10047 1.3968 0.22761 4.4818 -5.8166 -7.1448 11.026 -0.2974 3.2054 -0.80072 0.19668").
lm_weights(state, 20, "-2.7058 1.3546 -3.5274 1.4614 1.2553 -1.7084 1.7612 -1.6219 0.30116 5.4004 -6.808 -7.4388").
lm_weights(state, 21, "0.45712 1.0738 -6.0477 -2.4177 -2.4336 3.887 -2.6592 1.8693 -1.5374 3.2787 3.5571 5.2924").
lm_weights(state, 22, "-3.7649 7.5476 -0.21831 -4.7774 -3.6294 7.3859 -3.2579 -0.97404 -0.87883 1.8174 -1.1007 2.9066").
lm_weights(state, 23, "-2.9962 -3.3984 3.5724 -5.2271 2.6011 -3.7048 0.60179 -0.017945 -4.7081 2.3228 -3.8107 0.28546").
lm_weights(state, 24, "-1.0924 1.9042 2.7001 -3.0081 2.2459 -10.828 3.0316 -2.2704 -9.2364 10.2 -3.2814 -2.5399").
lm_weights(state, 25, "-2.093 -4.9753 9.5534 -2.5708 -0.72138 4.1555 -4.9574 -5.1923 2.8255 0.34905 -7.8035 4.9684").
lm_weights(state, 26, "-0.65625 0.65162 -4.8643 -2.805 -1.3351 7.9142 0.89643 -1.2219 0.60659 -0.98547 3.5263 2.4334").
lm_weights(state, 27, "-2.9562 -1.9286 -3.3421 7.3625 8.6741 4.9736 0.46957 1.2695 -5.4541 5.7738 -3.8705 2.2405").
lm_weights(state, 28, "-1.3964 -7.4937 -3.7146 -0.12603 -1.7603 7.597 -0.81953 -2.8149 -1.7183 -4.0589 -2.0695 3.7171").
lm_weights(state, 29, "4.1006 10.899 5.483 -5.7723 -3.1771 -3.2612 -7.0014 -3.6471 4.9991 -2.4202 1.7316 15.58").
lm_weights(state, 30, "6.3415 4.939 8.4315 10.012 2.8718 -2.07 -4.8668 1.7906 -4.467 -7.3663 -1.7938 0.38712").
lm_weights(state, 31, "0.64992 -0.055421 1.4149 3.3075 5.6392 -2.1588 -1.4368 -1.2372 -2.3514 2.9633 -3.3483 -2.2155").
lm_weights(state, 32, "-4.9727 -1.5219 -4.1891 -8.2689 -0.98403 0.31302 5.6423 2.3402 -1.2577 -0.33122 -10.676 0.97213").
lm_weights(state, 33, "-1.4175 2.5236 8.9826 2.6005 -0.39395 -1.7144 4.9487 -3.2295 4.8667 1.4386 -1.0296 3.8553").
lm_weights(state, 34, "5.6661 1.7068 2.9059 6.6118 6.2855 1.2288 2.7827 1.2227 -2.6642 2.8585 -1.6942 -1.783").
lm_weights(state, 35, "-2.4982 -1.373 2.4479 -1.9791 3.7333 -0.835 3.3498 -0.85166 -1.2865 -1.4469 -6.1908 -6.0441").
lm_weights(state, 36, "-0.42952 1.3969 0.28685 4.5948 0.21933 -0.27093 3.7896 1.0444 -0.77591 -5.955 2.2035 7.5908").
lm_weights(state, 37, "-1.0305 1.4194 0.60435 2.2172 -2.2566 -7.456 -3.2273 1.0957 1.1496 -2.2091 -2.6028 1.5796").
lm_weights(state, 38, "3.3193 4.7467 0.11734 -8.05 9.0457 -0.48784 1.9102 -0.90782 2.1704 0.89336 1.8561 13.306").
lm_weights(state, 39, "2.3437 -1.9273 3.4378 3.956 0.66538 -2.2895 6.2206 -0.5937 1.2802 -4.5425 -0.95861 -1.3377").
lm_weights(state, 40, "-2.2629 8.9454 -2.6959 9.4066 9.7215 -4.0607 2.5962 2.4417 -2.2774 -1.6731 2.5832 10.247").
lm_weights(state, 41, "0.50917 2.4708 -1.9469 -0.45872 2.1194 1.881 5.0826 3.6001 -2.4464 3.3772 6.6037 2.8482").
lm_weights(state, 42, "-0.56334 -6.2813 3.3502 8.4863 -0.071976 -1.7728 1.5104 -2.4075 -8.9021 -1.2427 -3.532 4.2921").
lm_weights(state, 43, "8.2645 -1.1899 -0.85164 1.4373 0.17452 6.1889 -1.7817 1.4203 3.8185 -1.5887 0.64767 5.8788").
lm_weights(state, 44, "5.0237 5.1594 1.3318 2.6168 -3.6524 2.9907 7.6661 15.555 -3.8147 1.3283 5.0098 -0.69718").
lm_weights(state, 45, "2.3753 -2.087 -5.3148 2.6194 1.4619 -2.2827 -2.4302 2.4977 -5.7642 -2.1704 -0.65778 1.1559").
lm_weights(state, 46, "2.1912 0.2359 -3.3377 1.605 1.5281 -3.5173 4.1392 4.4264 -7.2891 -4.0754 -4.0832 0.37025").
lm_weights(state, 47, "-7.5501 3.9708 -8.8435 1.241 6.0513 3.3265 -1.9451 -1.133 -0.56985 3.0001 -1.5981 5.4104").
lm_weights(state, 48, "-2.99 -1.8305 -0.9407 -3.2059 -1.5983 -8.3032 -0.9736 -3.0434 -2.923 -0.5578 -5.8775 -2.0859").
lm_weights(state, 49, "-0.80821 -1.1561 -2.1042 -3.143 0.11784 1.9233 0.90946 0.84397 -2.2618 1.0867 -0.27358 -4.8641").
lm_weights(state, 50, "-0.013176 0.17176 -0.85866 5.6328 -0.87336 -0.21304 2.2614 2.8069 5.0669 3.9971 -9.8339 1.7407").
lm_weights(state, 51, "1.6147 2.2224 -7.3103 -2.8055 2.665 0.58313 -4.4468 -1.0824 7.203 2.5396 -13.846 2.1627").
lm_weights(state, 52, "0.48904 -1.3644 6.0961 -10.418 -8.4671 0.72206 -2.4169 2.4714 3.7896 -2.8092 9.1709 4.9624").
lm_weights(state, 53, "-2.341 -3.8134 -1.5757 -3.946 -6.2409 -13.982 8.4291 6.4129 1.2871 -0.75272 -5.6361 1.0141").
lm_weights(state, 54, "1.1417 0.042368 3.9312 5.0339 4.3949 -1.9128 6.831 -1.4706 1.0263 -0.72817 -0.30712 2.0549").
lm_weights(state, 55, "8.4679 5.3438 9.4838 -2.8625 4.8184 -3.1071 6.7348 -0.16271 -0.73486 10.013 7.4947 -1.2152").
lm_weights(state, 56, "-3.5992 -4.0942 -5.2237 -0.68744 1.0329 -6.2848 -8.0861 -0.65279 2.4515 -2.923 1.2396 4.1164").
lm_weights(state, 57, "-0.96371 -3.3974 0.50481 -4.7221 0.27067 -0.1149 -7.3033 1.3079 -0.13928 4.3465 3.1468 2.0168").
lm_weights(state, 58, "3.5424 -5.5534 -3.7748 6.6892 4.703 -6.0116 2.0136 8.6132 -4.386 3.3939 -5.7216 2.6545").
lm_weights(state, 59, "3.6152 9.8096 -7.7032 -3.595 0.13749 5.3406 -3.6326 -3.9715 -2.8911 -1.2973 4.7054 3.29").
lm_weights(state, 60, "3.7816 2.304 7.3865 -5.0677 4.8075 2.2873 -3.0167 -0.90214 2.2743 2.1992 1.8692 4.7185").
lm_weights(state, 61, "0.53796 -11.078 -4.0687 3.9603 -3.0137 5.5475 0.60444 -3.6797 -0.68764 1.8519 12.82 0.56392").
lm_weights(state, 62, "-0.72361 -2.4295 0.94043 -2.0741 0.61628 1.7764 -0.19432 -1.2982 -8.9608 -0.36942 2.9835 10.451").
lm_weights(state, 63, "-5.08 0.65654 -15.322 -0.12114 -0.42099 -0.89422 8.0207 0.59246 -1.1976 7.5314 -3.5644 4.0214").
lm_weights(state, 64, "-4.476 9.8237 0.79023 -5.0949 6.4604 11.014 -2.1147 -5.9917 -1.1508 2.4057 5.858 -0.8456").
lm_weights(pronoun_base, 1, "-2771.1").
