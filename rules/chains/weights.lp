% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 27,435 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).
weights_for(chains).

% Which pronouns they are, and whether one speaker says both.
learned_weight(
    turn_taking(you,you,same), 300;
    turn_taking(we,we,same), 278;
    turn_taking(i,i,same), 123;
    turn_taking(you,i,other), 107;
    turn_taking(you,you,other), 76;
    turn_taking(we,we,other), 75;
    turn_taking(we,you,other), 54;
    turn_taking(you,we,other), 28;
    turn_taking(i,you,other), 16;
    turn_taking(you,we,same), -108;
    turn_taking(we,you,same), -110;
    turn_taking(i,you,same), -119;
    turn_taking(you,i,same), -178).

% By the speakers' labels, they are the same person.
learned_weight(
    same_voice(i,i), 123;
    same_voice(name,i), 113;
    same_voice(name,name), 63;
    same_voice(i,name), 45;
    same_voice(i,you), 45;
    same_voice(you,i), 35;
    same_voice(you,you), -48;
    same_voice(you,name), -52).

% How long ago it was said.
learned_weight(
    said_ago(i,i), -6;
    said_ago(you,i), -13;
    said_ago(we,we), -14;
    said_ago(you,you), -17;
    said_ago(we,you), -48;
    said_ago(you,we), -52;
    said_ago(i,you), -74).

% The two go with the same verb.
learned_weight(
    echoed_verb(you,same), 51;
    echoed_verb(we,same), 50;
    echoed_verb(you,other), 37;
    echoed_verb(i,same), 34;
    echoed_verb(i,other), 17).

% One of the two is part of a mere phrase, and the other is not.
learned_weight(set_phrase_apart, -107).

% It is in the same sentence.
learned_weight(
    said_here(i,i), 96;
    said_here(you,you), 67;
    said_here(we,we), 61;
    said_here(we,you), -52;
    said_here(you,we), -59;
    said_here(i,you), -64;
    said_here(you,i), -91).

% It is in a question, which the pronoun's turn may answer.
learned_weight(
    asked_of(we,you,other), 66;
    asked_of(i,you,other), 53;
    asked_of(you,you,same), 14;
    asked_of(we,we,same), 13;
    asked_of(you,i,other), -12;
    asked_of(i,you,same), -21;
    asked_of(you,we,same), -25;
    asked_of(we,you,same), -32;
    asked_of(you,i,same), -35;
    asked_of(you,you,other), -74).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(we,we,together), 143;
    across_quotes(you,you,together), 131;
    across_quotes(i,i,together), 116;
    across_quotes(you,you,apart), 64;
    across_quotes(we,we,apart), 56;
    across_quotes(we,we,mention_only), 49;
    across_quotes(you,i,answering), 39;
    across_quotes(you,you,answering), 37;
    across_quotes(you,i,pronoun_only), 28;
    across_quotes(i,i,apart), 24;
    across_quotes(you,you,pronoun_only), 17;
    across_quotes(i,i,pronoun_only), 12;
    across_quotes(you,we,apart), -13;
    across_quotes(we,we,pronoun_only), -18;
    across_quotes(i,i,answering), -22;
    across_quotes(we,you,apart), -23;
    across_quotes(we,you,together), -24;
    across_quotes(you,we,together), -35;
    across_quotes(you,you,mention_only), -40;
    across_quotes(i,i,mention_only), -54;
    across_quotes(i,you,together), -65;
    across_quotes(you,i,together), -83).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who has just
% acted.
learned_weight(
    attributed(i,here), 110;
    attributed(i,actor), 47;
    attributed(i,before), 45;
    attributed(you,actor), -93).

% How far off that is.
learned_weight(
    attributed_ago(you), 15;
    attributed_ago(i), -84).

% A paragraph has begun since.
learned_weight(
    attributed_earlier(i), 25;
    attributed_earlier(you), -18).

% It is a vocative in a sentence just before.
learned_weight(
    spoken_to_before(other), -14;
    spoken_to_before(same), -20).

% It includes the speaker.
learned_weight(with_speaker, 23).

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
learned_weight(
    new_voice(we,unquoted), 62;
    new_voice(you,unquoted), 48;
    new_voice(i,unquoted), -12;
    new_voice(you,quoted), -43;
    new_voice(i,quoted), -86).

% The pronoun's verb, since some make a mere phrase of it: "you know".
learned_weight(
    voice_with(you,"see"), 56;
    voice_with(you,"can"), 52;
    voice_with(i,"feel"), 43;
    voice_with(i,"go"), 41;
    voice_with(you,"thank"), 41;
    voice_with(you,"follow"), 40;
    voice_with(we,"want"), 32;
    voice_with(you,"do"), 32;
    voice_with(you,"know"), 31;
    voice_with(i,"mean"), 29;
    voice_with(we,"be"), 26;
    voice_with(i,"ask"), 24;
    voice_with(i,"be"), 24;
    voice_with(you,"make"), 22;
    voice_with(you,"say"), 22;
    voice_with(you,"be"), 21;
    voice_with(you,"think"), 20;
    voice_with(you,"get"), 12;
    voice_with(i,"say"), -16;
    voice_with(we,"get"), -18;
    voice_with(i,"try"), -20;
    voice_with(we,"go"), -20;
    voice_with(i,"give"), -23;
    voice_with(i,"think"), -23;
    voice_with(we,"see"), -23;
    voice_with(you,"go"), -23;
    voice_with(i,"take"), -24;
    voice_with(i,"look"), -25;
    voice_with(you,"like"), -27;
    voice_with(you,"use"), -31;
    voice_with(we,"think"), -32;
    voice_with(we,"try"), -33;
    voice_with(you,"need"), -34;
    voice_with(i,"have"), -37;
    voice_with(i,"know"), -42).

% The word before it: "if you", "thank you".
learned_weight(
    voice_after(we,"of"), 88;
    voice_after(i,"let"), 49;
    voice_after(i,","), 43;
    voice_after(we,"\""), 39;
    voice_after(you,"see"), 38;
    voice_after(you,"all"), 36;
    voice_after(we,"for"), 35;
    voice_after(you,"when"), 35;
    voice_after(i,"what"), 34;
    voice_after(we,"to"), 34;
    voice_after(you,"where"), 34;
    voice_after(i,"oh"), 33;
    voice_after(we,"let"), 33;
    voice_after(you,"because"), 33;
    voice_after(i,"with"), 28;
    voice_after(you,"in"), 26;
    voice_after(you,"did"), 24;
    voice_after(you,"so"), 18;
    voice_after(you,"that"), 18;
    voice_after(you,"thank"), 17;
    voice_after(we,"that"), 12;
    voice_after(we,","), 10;
    voice_after(i,"."), -9;
    voice_after(you,"if"), -13;
    voice_after(i,"in"), -16;
    voice_after(i,"for"), -18;
    voice_after(i,"when"), -18;
    voice_after(you,"do"), -19;
    voice_after(i,"–"), -20;
    voice_after(you,"as"), -20;
    voice_after(i,"as"), -21;
    voice_after(i,"at"), -22;
    voice_after(you,","), -22;
    voice_after(i,"!"), -24;
    voice_after(you,"are"), -24;
    voice_after(you,"and"), -25;
    voice_after(i,"that"), -30;
    voice_after(i,"to"), -31;
    voice_after(you,"\""), -33;
    voice_after(we,"now"), -36;
    voice_after(you,"of"), -40;
    voice_after(you,"—"), -41;
    voice_after(you,"."), -50).

% The word after it: "you know", "you guys".
learned_weight(
    voice_before(you,"'d"), 64;
    voice_before(we,"nation"), 52;
    voice_before(you,"get"), 50;
    voice_before(we,"."), 45;
    voice_before(you,"would"), 42;
    voice_before(i,","), 38;
    voice_before(you,"to"), 38;
    voice_before(we,"can"), 37;
    voice_before(we,"see"), 37;
    voice_before(you,"can"), 37;
    voice_before(we,"will"), 36;
    voice_before(you,"could"), 35;
    voice_before(you,"do"), 32;
    voice_before(i,"ca"), 29;
    voice_before(we,"did"), 29;
    voice_before(we,"have"), 29;
    voice_before(you,"ca"), 29;
    voice_before(you,"got"), 28;
    voice_before(i,"'ll"), 23;
    voice_before(you,"'re"), 18;
    voice_before(you,"know"), 18;
    voice_before(i,"have"), 11;
    voice_before(i,"was"), 9;
    voice_before(i,"'ve"), -11;
    voice_before(i,"am"), -12;
    voice_before(i,"do"), -13;
    voice_before(we,"do"), -15;
    voice_before(i,"can"), -18;
    voice_before(i,"would"), -19;
    voice_before(i,"."), -23;
    voice_before(i,"think"), -23;
    voice_before(we,"were"), -23;
    voice_before(i,"said"), -24;
    voice_before(you,"like"), -24;
    voice_before(i,"'m"), -26;
    voice_before(you,"?"), -28;
    voice_before(you,"see"), -29;
    voice_before(you,"were"), -30;
    voice_before(you,"may"), -31;
    voice_before(we,"get"), -32;
    voice_before(you,"want"), -32;
    voice_before(we,"could"), -36;
    voice_before(you,"."), -38;
    voice_before(you,"will"), -41;
    voice_before(you,"are"), -56).

% Its form: "your" and "ourselves" seldom come first.
learned_weight(
    voice_form("myself"), 27;
    voice_form("'s"), 16;
    voice_form("us"), 16;
    voice_form("our"), 8;
    voice_form("me"), -7;
    voice_form("you"), -12;
    voice_form("we"), -14;
    voice_form("your"), -17;
    voice_form("my"), -24;
    voice_form("i"), -109).

% What the mention is.
learned_weight(
    pointed_at(this,this), 109;
    pointed_at(this,it), 74;
    pointed_at(these,demonstrative), 56;
    pointed_at(this,demonstrative), 41;
    pointed_at(these,these), 25;
    pointed_at(this,name), 21;
    pointed_at(this,bare_plural), -12;
    pointed_at(these,bare_plural), -18;
    pointed_at(this,they), -21;
    pointed_at(this,definite), -24;
    pointed_at(this,quantifier), -24;
    pointed_at(this,numeral), -31;
    pointed_at(these,coordination), -36;
    pointed_at(this,possessive), -42;
    pointed_at(this,coordination), -51;
    pointed_at(this,indefinite), -65;
    pointed_at(this,bare), -68;
    pointed_at(this,other), -74;
    pointed_at(this,clause), -93).

% Its role.
learned_weight(
    pointed_role(other), 42;
    pointed_role(subject), 31;
    pointed_role(object), 16;
    pointed_role(predicate), -7;
    pointed_role(appositive), -41;
    pointed_role(conjunct), -42;
    pointed_role(oblique), -45;
    pointed_role(possessor), -46;
    pointed_role(adverbial), -47).

% Its category.
learned_weight(
    pointed_sort(phenomenon), 55;
    pointed_sort(relation), 54;
    pointed_sort(act), 31;
    pointed_sort(communication), 29;
    pointed_sort(possession), 23;
    pointed_sort(cognition), 22;
    pointed_sort(attribute), 21;
    pointed_sort(unknown), 16;
    pointed_sort(substance), -11;
    pointed_sort(food), -17;
    pointed_sort(state), -20;
    pointed_sort(object), -24;
    pointed_sort(body), -29;
    pointed_sort(quantity), -32;
    pointed_sort(location), -56;
    pointed_sort(group), -57;
    pointed_sort(person), -97).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -68).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(complement), -22;
    pointed_inside(modifier), -24;
    pointed_inside(appositive), -41;
    pointed_inside(conjunct), -42;
    pointed_inside(possessor), -46;
    pointed_inside(of_phrase), -64).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 41;
    pointed_clause(2), -11).

% How many sentences back it is.
learned_weight(
    pointed_back(0), -16;
    pointed_back(1), -54;
    pointed_back(3), -62;
    pointed_back(2), -130).

% How many mentions back it is.
learned_weight(pointed_away, -33).

% How a clause is opened, as by "to", "that" or "if".
learned_weight(
    pointed_opener("of"), 28;
    pointed_opener("that"), 19;
    pointed_opener("to"), -9;
    pointed_opener("where"), -23;
    pointed_opener("which"), -25;
    pointed_opener("when"), -27;
    pointed_opener("if"), -44;
    pointed_opener("what"), -53).

% The verb of a clause. What follows "think" is meant more often than the thinking.
learned_weight(
    pointed_verb("going"), 46;
    pointed_verb("take"), 42;
    pointed_verb("gon"), 30;
    pointed_verb("is"), -11;
    pointed_verb("have"), -17;
    pointed_verb("look"), -20;
    pointed_verb("be"), -22;
    pointed_verb("go"), -22;
    pointed_verb("mean"), -31;
    pointed_verb("see"), -34;
    pointed_verb("was"), -35;
    pointed_verb("do"), -37;
    pointed_verb("'m"), -38;
    pointed_verb("had"), -42;
    pointed_verb("think"), -48;
    pointed_verb("'s"), -60;
    pointed_verb("know"), -62).

% How long it is.
learned_weight(pointed_length, 35).

% It ends just before the demonstrative's clause, with at most a word or a mark between.
learned_weight(pointed_last, 28).

% It is the same word.
learned_weight(pointed_again, 82).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 56).

% They belong to one clause.
learned_weight(pointed_beside, -31).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 69;
    points_nowhere("this",subject), 56;
    points_nowhere("that",oblique), 53;
    points_nowhere("this",object), 47;
    points_nowhere("this",oblique), 42;
    points_nowhere("this",predicate), 37;
    points_nowhere("that",subject), -23;
    points_nowhere("those",object), -38;
    points_nowhere("that",object), -40;
    points_nowhere("these",oblique), -45;
    points_nowhere("these",subject), -48).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 169).

% Its verb.
learned_weight(
    points_with("put"), 62;
    points_with("be"), 55;
    points_with("get"), 24;
    points_with("see"), -27;
    points_with("look"), -35;
    points_with("mean"), -56).

% The word before it: "like that".
learned_weight(
    points_after("so"), 50;
    points_after("like"), 44;
    points_after(","), 36;
    points_after("if"), 29;
    points_after("and"), 28;
    points_after("for"), 24;
    points_after("."), 8;
    points_after("is"), -28;
    points_after("that"), -38;
    points_after("at"), -40).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(name,name), 107;
    same_noun(definite,demonstrative), 91;
    same_noun(quantifier,quantifier), 79;
    same_noun(demonstrative,demonstrative), 59;
    same_noun(name,indefinite), 58;
    same_noun(definite,indefinite), 56;
    same_noun(demonstrative,possessive), 51;
    same_noun(definite,possessive), 46;
    same_noun(demonstrative,indefinite), 45;
    same_noun(possessive,possessive), 41;
    same_noun(compound,compound), 39;
    same_noun(possessive,demonstrative), 37;
    same_noun(definite,compound), 36;
    same_noun(numeral,numeral), 35;
    same_noun(demonstrative,definite), 34;
    same_noun(bare_plural,compound), 33;
    same_noun(indefinite,indefinite), 33;
    same_noun(demonstrative,name), 31;
    same_noun(possessive,indefinite), 31;
    same_noun(quantifier,bare_plural), 31;
    same_noun(bare_plural,possessive), 29;
    same_noun(compound,name), 29;
    same_noun(bare,compound), 28;
    same_noun(indefinite,demonstrative), 26;
    same_noun(bare,bare), 22;
    same_noun(definite,definite), 22;
    same_noun(name,possessive), 21;
    same_noun(possessive,definite), 19;
    same_noun(bare_plural,bare_plural), 17;
    same_noun(bare_plural,definite), 16;
    same_noun(indefinite,definite), 10;
    same_noun(bare,definite), 5;
    same_noun(compound,bare), -3;
    same_noun(bare_plural,bare), -5;
    same_noun(compound,definite), -5;
    same_noun(definite,name), -10;
    same_noun(indefinite,compound), -10;
    same_noun(bare_plural,name), -11;
    same_noun(compound,possessive), -11;
    same_noun(name,compound), -11;
    same_noun(name,bare), -12;
    same_noun(definite,bare_plural), -13;
    same_noun(bare,demonstrative), -14;
    same_noun(quantifier,definite), -14;
    same_noun(indefinite,possessive), -15;
    same_noun(definite,quantifier), -16;
    same_noun(possessive,name), -16;
    same_noun(possessive,quantifier), -17;
    same_noun(indefinite,quantifier), -18;
    same_noun(possessive,compound), -21;
    same_noun(bare_plural,quantifier), -22;
    same_noun(demonstrative,compound), -23;
    same_noun(quantifier,indefinite), -25;
    same_noun(quantifier,possessive), -27;
    same_noun(name,definite), -33;
    same_noun(demonstrative,bare_plural), -34;
    same_noun(possessive,bare_plural), -34;
    same_noun(bare,quantifier), -36;
    same_noun(bare_plural,demonstrative), -36;
    same_noun(possessive,bare), -37;
    same_noun(bare,indefinite), -39;
    same_noun(quantifier,bare), -45;
    same_noun(compound,indefinite), -49;
    same_noun(bare,bare_plural), -52;
    same_noun(indefinite,bare_plural), -52;
    same_noun(bare_plural,indefinite), -64;
    same_noun(name,bare_plural), -72).

% It has the same words, but for an article.
learned_weight(
    same_words(definite), 72;
    same_words(numeral), 67;
    same_words(bare_plural), 64;
    same_words(possessive), 59;
    same_words(indefinite), 34;
    same_words(demonstrative), 29;
    same_words(name), 27;
    same_words(quantifier), 18;
    same_words(coordination), 16;
    same_words(bare), -18;
    same_words(compound), -33).

% Those words are several.
learned_weight(
    same_wording(name), 86;
    same_wording(bare_plural), 66;
    same_wording(definite), 51;
    same_wording(numeral), 44;
    same_wording(bare), 40;
    same_wording(indefinite), 35;
    same_wording(demonstrative), 22;
    same_wording(coordination), 16).

% A later phrase with that noun lies between.
learned_weight(
    nearer_noun(numeral), 34;
    nearer_noun(compound), 10;
    nearer_noun(bare), -11;
    nearer_noun(indefinite), -20;
    nearer_noun(possessive), -22;
    nearer_noun(bare_plural), -25;
    nearer_noun(quantifier), -27;
    nearer_noun(name), -28;
    nearer_noun(definite), -29;
    nearer_noun(demonstrative), -74).

% How many sentences back it is.
learned_weight(
    noun_back(name), -4;
    noun_back(bare), -11;
    noun_back(compound), -12;
    noun_back(quantifier), -15;
    noun_back(definite), -16;
    noun_back(numeral), -17;
    noun_back(bare_plural), -21;
    noun_back(possessive), -22;
    noun_back(demonstrative), -23;
    noun_back(indefinite), -26).

% It is in the same sentence.
learned_weight(
    noun_here(demonstrative), 34;
    noun_here(indefinite), 23;
    noun_here(definite), -8;
    noun_here(bare_plural), -11;
    noun_here(possessive), -22;
    noun_here(name), -37;
    noun_here(numeral), -38;
    noun_here(bare), -59;
    noun_here(compound), -79).

% One is singular and the other plural.
learned_weight(
    other_number(quantifier), -23;
    other_number(numeral), -69;
    other_number(coordination), -72;
    other_number(compound), -99;
    other_number(name), -100;
    other_number(bare_plural), -113;
    other_number(bare), -124;
    other_number(indefinite), -151;
    other_number(definite), -175;
    other_number(demonstrative), -185;
    other_number(possessive), -196).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 84;
    modified(definite,dropped), 39;
    modified(indefinite,changed), 16;
    modified(demonstrative,changed), -15;
    modified(possessive,dropped), -15;
    modified(indefinite,dropped), -28;
    modified(possessive,changed), -38;
    modified(quantifier,dropped), -40;
    modified(name,dropped), -41;
    modified(quantifier,added), -44;
    modified(bare_plural,dropped), -46;
    modified(demonstrative,added), -49;
    modified(name,added), -60;
    modified(bare,dropped), -62;
    modified(compound,dropped), -62;
    modified(definite,added), -67;
    modified(possessive,added), -68;
    modified(bare_plural,changed), -69;
    modified(bare_plural,added), -70;
    modified(definite,changed), -70;
    modified(bare,changed), -84;
    modified(indefinite,added), -86;
    modified(bare,added), -90;
    modified(name,changed), -91).

% The two share a modifier.
learned_weight(
    shared_modifier(possessive), 105;
    shared_modifier(bare), 101;
    shared_modifier(definite), 95;
    shared_modifier(indefinite), 79;
    shared_modifier(bare_plural), 60;
    shared_modifier(demonstrative), 57;
    shared_modifier(name), 32).

% The same goes for what follows the noun.
learned_weight(
    complemented(demonstrative,dropped), 56;
    complemented(indefinite,shared), 42;
    complemented(definite,dropped), 34;
    complemented(definite,shared), 33;
    complemented(bare,shared), 25;
    complemented(name,dropped), 25;
    complemented(quantifier,dropped), 23;
    complemented(possessive,dropped), 21;
    complemented(name,shared), 9;
    complemented(possessive,added), 8;
    complemented(numeral,dropped), -18;
    complemented(bare,added), -20;
    complemented(bare,dropped), -21;
    complemented(bare_plural,dropped), -24;
    complemented(indefinite,changed), -30;
    complemented(indefinite,added), -31;
    complemented(indefinite,dropped), -31;
    complemented(quantifier,changed), -32;
    complemented(quantifier,added), -33;
    complemented(bare_plural,changed), -45;
    complemented(name,added), -45;
    complemented(bare,changed), -52;
    complemented(demonstrative,changed), -57;
    complemented(demonstrative,added), -59;
    complemented(numeral,changed), -66;
    complemented(compound,dropped), -78;
    complemented(definite,changed), -95;
    complemented(definite,added), -99;
    complemented(name,changed), -105).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 65;
    owned(unlike), -25).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 114;
    same_opening(quantifier), 85;
    same_opening(bare_plural), 68;
    same_opening(possessive), 61;
    same_opening(definite), 51;
    same_opening(name), 45;
    same_opening(bare), 37;
    same_opening(indefinite), -10).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 61;
    repeated_sort(communication), 37;
    repeated_sort(substance), 34;
    repeated_sort(shape), 32;
    repeated_sort(artifact), 28;
    repeated_sort(food), 20;
    repeated_sort(act), 19;
    repeated_sort(body), 19;
    repeated_sort(animal), 18;
    repeated_sort(possession), 15;
    repeated_sort(event), 14;
    repeated_sort(unknown), 2;
    repeated_sort(group), -5;
    repeated_sort(plant), -10;
    repeated_sort(location), -18;
    repeated_sort(state), -19;
    repeated_sort(cognition), -23;
    repeated_sort(attribute), -24;
    repeated_sort(time), -27;
    repeated_sort(relation), -36;
    repeated_sort(person), -43;
    repeated_sort(quantity), -51).

% The role of the earlier phrase.
learned_weight(
    earlier_role(possessor), 55;
    earlier_role(subject), 42;
    earlier_role(vocative), 38;
    earlier_role(object), 25;
    earlier_role(other), 20;
    earlier_role(adverbial), 12;
    earlier_role(conjunct), 9;
    earlier_role(oblique), 5;
    earlier_role(predicate), -12;
    earlier_role(appositive), -22;
    earlier_role(compound), -26).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("a"), -6;
    earlier_opening("all"), -17;
    earlier_opening("an"), -20;
    earlier_opening("such"), -26;
    earlier_opening("every"), -27;
    earlier_opening("another"), -31;
    earlier_opening("some"), -32;
    earlier_opening("just"), -33;
    earlier_opening("no"), -49).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -37).

% The same word comes before both.
learned_weight(same_lead_in, -2).

% They go with the same verb.
learned_weight(same_predicate, -5).

% It was said by another speaker, or only one of the two is quoted.
learned_weight(
    other_mouth(possessive), 63;
    other_mouth(indefinite), 57;
    other_mouth(name), 32;
    other_mouth(quantifier), 29;
    other_mouth(bare), 22;
    other_mouth(demonstrative), 22;
    other_mouth(definite), 20;
    other_mouth(numeral), -17).

% The earlier phrase stands in a heading, or is the only one of its sentence.
learned_weight(
    from_heading(demonstrative), 105;
    from_heading(definite), 35;
    from_heading(indefinite), 34;
    from_heading(bare_plural), 17;
    from_heading(bare), 15;
    from_heading(numeral), 10;
    from_heading(name), 7;
    from_heading(compound), -11).

% The same words, of a noun that is much used.
learned_weight(
    much_repeated(quantifier), 35;
    much_repeated(bare), 17;
    much_repeated(compound), 10;
    much_repeated(name), 9;
    much_repeated(possessive), 8;
    much_repeated(definite), 3;
    much_repeated(numeral), -10).

% The same words, so many sentences back.
learned_weight(
    words_back(demonstrative), 10;
    words_back(definite), -3;
    words_back(quantifier), -26).

% The earlier phrase is in the same paragraph.
learned_weight(
    same_paragraph(demonstrative), 61;
    same_paragraph(compound), 36;
    same_paragraph(definite), 31;
    same_paragraph(bare), 25;
    same_paragraph(indefinite), -6;
    same_paragraph(bare_plural), -16;
    same_paragraph(possessive), -17;
    same_paragraph(numeral), -19;
    same_paragraph(quantifier), -54).

% A clause describes the later phrase, and so tells it from others.
learned_weight(with_clause, -12).

% Both modify or hang from the same noun.
learned_weight(
    same_host(numeral), 91;
    same_host(possessive), 26;
    same_host(indefinite), 23;
    same_host(bare_plural), 18;
    same_host(compound), 15;
    same_host(name), -47).

% Both are the noun alone, with at most a determiner.
learned_weight(
    both_plain(bare,bare), 123;
    both_plain(definite,definite), 110;
    both_plain(numeral,numeral), 107;
    both_plain(bare_plural,bare_plural), 79;
    both_plain(quantifier,quantifier), 78;
    both_plain(compound,bare), 72;
    both_plain(demonstrative,definite), 63;
    both_plain(possessive,definite), 59;
    both_plain(name,name), 50;
    both_plain(quantifier,definite), 48;
    both_plain(bare,name), 39;
    both_plain(indefinite,indefinite), 37;
    both_plain(bare,definite), 32;
    both_plain(name,bare), 30;
    both_plain(compound,compound), 27;
    both_plain(bare,compound), 26;
    both_plain(definite,bare_plural), 26;
    both_plain(possessive,demonstrative), 25;
    both_plain(bare,demonstrative), 21;
    both_plain(name,definite), 21;
    both_plain(bare_plural,compound), 19;
    both_plain(possessive,bare_plural), 19;
    both_plain(compound,name), 18;
    both_plain(name,compound), 18;
    both_plain(definite,demonstrative), 16;
    both_plain(definite,name), 16;
    both_plain(demonstrative,demonstrative), 16;
    both_plain(bare,possessive), 14;
    both_plain(compound,bare_plural), 13;
    both_plain(definite,possessive), 11;
    both_plain(indefinite,definite), -13;
    both_plain(demonstrative,bare), -17;
    both_plain(quantifier,bare_plural), -18;
    both_plain(definite,bare), -22;
    both_plain(definite,quantifier), -23;
    both_plain(bare_plural,indefinite), -24;
    both_plain(indefinite,compound), -25;
    both_plain(bare_plural,possessive), -28;
    both_plain(compound,definite), -28;
    both_plain(demonstrative,bare_plural), -28;
    both_plain(demonstrative,compound), -29;
    both_plain(possessive,indefinite), -31;
    both_plain(compound,demonstrative), -35;
    both_plain(bare,indefinite), -37;
    both_plain(definite,compound), -41).

% The word before the earlier phrase, since some make an idiom of it.
learned_weight(
    earlier_after(";"), 107;
    earlier_after("about"), 80;
    earlier_after("between"), 76;
    earlier_after("before"), 66;
    earlier_after("into"), 58;
    earlier_after("do"), 54;
    earlier_after("see"), 52;
    earlier_after("after"), 41;
    earlier_after("this"), 41;
    earlier_after("called"), 40;
    earlier_after("makes"), 38;
    earlier_after("—"), 38;
    earlier_after("think"), 36;
    earlier_after("have"), 33;
    earlier_after("is"), 33;
    earlier_after("buy"), 32;
    earlier_after("("), 31;
    earlier_after("use"), 31;
    earlier_after("having"), 30;
    earlier_after("with"), 30;
    earlier_after("consider"), 27;
    earlier_after("the"), 26;
    earlier_after("us"), 26;
    earlier_after("been"), 25;
    earlier_after("place"), 24;
    earlier_after("to"), 24;
    earlier_after("using"), 24;
    earlier_after("?"), 22;
    earlier_after("by"), 22;
    earlier_after("at"), 21;
    earlier_after("lost"), 21;
    earlier_after(","), 19;
    earlier_after(")"), 18;
    earlier_after("in"), 16;
    earlier_after("was"), 16;
    earlier_after("of"), 15;
    earlier_after(":"), 14;
    earlier_after("it"), 14;
    earlier_after("for"), 10;
    earlier_after("on"), 7;
    earlier_after("."), 5;
    earlier_after("that"), -6;
    earlier_after("around"), -13;
    earlier_after("through"), -13;
    earlier_after("as"), -16;
    earlier_after("so"), -17;
    earlier_after("since"), -22;
    earlier_after("while"), -23;
    earlier_after("'"), -24;
    earlier_after("new"), -24;
    earlier_after("their"), -24;
    earlier_after("including"), -26;
    earlier_after("know"), -26;
    earlier_after("under"), -26;
    earlier_after("get"), -27;
    earlier_after("received"), -27;
    earlier_after("develop"), -29;
    earlier_after("not"), -29;
    earlier_after("/"), -30;
    earlier_after("own"), -30;
    earlier_after("understand"), -30;
    earlier_after("made"), -32;
    earlier_after("my"), -32;
    earlier_after("along"), -34;
    earlier_after("where"), -34;
    earlier_after("a"), -35;
    earlier_after("me"), -37;
    earlier_after("taking"), -38;
    earlier_after("make"), -39;
    earlier_after("collecting"), -41;
    earlier_after("had"), -41;
    earlier_after("takes"), -41;
    earlier_after("\""), -43;
    earlier_after("“"), -43;
    earlier_after("because"), -48;
    earlier_after("among"), -49;
    earlier_after("then"), -54;
    earlier_after("within"), -55;
    earlier_after("out"), -59;
    earlier_after("or"), -71;
    earlier_after("if"), -74;
    earlier_after("–"), -75).

% Their numbers differ: "chapter 2", "chapter 3".
learned_weight(other_count, -106).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(location), 103;
    same_name(person), 103;
    same_name(group), 80;
    same_name(artifact), 46;
    same_name(unknown), 41;
    same_name(time), -57).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(person), 44;
    namesake(unknown), 30;
    namesake(artifact), -18;
    namesake(location), -31).

% One name's words are some of the other's.
learned_weight(
    name_overlap(shorter,person), 53;
    name_overlap(shorter,artifact), 45;
    name_overlap(longer,person), 12;
    name_overlap(shorter,unknown), 11;
    name_overlap(shorter,group), -14;
    name_overlap(shorter,location), -39;
    name_overlap(partly,group), -49;
    name_overlap(partly,person), -50;
    name_overlap(longer,artifact), -54;
    name_overlap(partly,location), -73;
    name_overlap(partly,artifact), -80;
    name_overlap(partly,unknown), -92;
    name_overlap(longer,location), -102).

% The two are names of one category.
learned_weight(names_alike, 7).

% How many sentences back such a name is.
learned_weight(name_back, -10).

% It is written in capitals, which are the initials of the earlier phrase.
learned_weight(acronym, 146).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 182;
    apposition(name,possessive), 165;
    apposition(name,indefinite), 78;
    apposition(indefinite,name), 73;
    apposition(bare,definite), 63;
    apposition(definite,name), 54;
    apposition(possessive,name), 41;
    apposition(coordination,bare_plural), 33;
    apposition(name,bare_plural), -34;
    apposition(bare_plural,bare_plural), -37;
    apposition(definite,definite), -48;
    apposition(numeral,name), -53;
    apposition(name,name), -65;
    apposition(name,bare), -85;
    apposition(bare,bare), -113;
    apposition(numeral,numeral), -120).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 152;
    apposed_sorts(person,person), 90;
    apposed_sorts(unknown,communication), 56;
    apposed_sorts(person,communication), 43;
    apposed_sorts(cognition,cognition), 42;
    apposed_sorts(act,act), 41;
    apposed_sorts(unknown,person), 41;
    apposed_sorts(person,unknown), 33;
    apposed_sorts(communication,unknown), 28;
    apposed_sorts(artifact,communication), 27;
    apposed_sorts(artifact,unknown), 24;
    apposed_sorts(unknown,unknown), -16;
    apposed_sorts(location,location), -27;
    apposed_sorts(person,cognition), -37).

% The mark between them.
learned_weight(
    apposed_after("\""), 134;
    apposed_after(","), 54;
    apposed_after("—"), 46;
    apposed_after("-"), 40;
    apposed_after("--"), 36;
    apposed_after("/"), 21;
    apposed_after(";"), -26;
    apposed_after("("), -29).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(definite), 80;
    predication(bare_plural), 68;
    predication(possessive), 58;
    predication(indefinite), 54;
    predication(name), 45;
    predication(bare), -23;
    predication(quantifier), -25;
    predication(numeral), -36).

% What that subject is.
learned_weight(
    predicated(this), 55;
    predicated(bare_plural), 54;
    predicated(possessive), 46;
    predicated(other), 44;
    predicated(these), 39;
    predicated(name), 33;
    predicated(demonstrative), 32;
    predicated(indefinite), 23;
    predicated(he), 20;
    predicated(definite), 10;
    predicated(i), -28;
    predicated(quantifier), -30;
    predicated(coordination), -33;
    predicated(you), -33;
    predicated(we), -43).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("is"), 100;
    predicate_after(":"), 84;
    predicate_after("'s"), 74;
    predicate_after("are"), 65;
    predicate_after("was"), 63;
    predicate_after("became"), 50;
    predicate_after("were"), 50;
    predicate_after("called"), 36;
    predicate_after("'re"), 33;
    predicate_after("and"), 21;
    predicate_after("like"), 18;
    predicate_after("be"), -19;
    predicate_after("that"), -36;
    predicate_after("it"), -42;
    predicate_after("not"), -131).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, -28).

% The predicate's category.
learned_weight(
    predicate_sort(animal), 57;
    predicate_sort(state), 56;
    predicate_sort(food), 53;
    predicate_sort(unknown), 46;
    predicate_sort(time), 38;
    predicate_sort(object), 37;
    predicate_sort(substance), 34;
    predicate_sort(act), 25;
    predicate_sort(artifact), 15;
    predicate_sort(location), 14;
    predicate_sort(cognition), -11;
    predicate_sort(relation), -17;
    predicate_sort(quantity), -20;
    predicate_sort(event), -28).

% It follows "as", "called" or a bracket, and so may be another word for a phrase just before it.
learned_weight(
    glossing("as",subject), 81;
    glossing(":",subject), 46;
    glossing("became",subject), 45;
    glossing("called",other), 42;
    glossing("(",subject), 38;
    glossing("(",object), 28;
    glossing("as",object), 17;
    glossing("(",other), 9;
    glossing("(",conjunct), -8;
    glossing("(",possessor), -20;
    glossing("(",appositive), -22;
    glossing("as",other), -30;
    glossing("called",oblique), -30;
    glossing("became",oblique), -43;
    glossing(":",oblique), -57;
    glossing("as",conjunct), -76;
    glossing("(",oblique), -79;
    glossing("as",oblique), -114).

% How many mentions back that phrase is.
learned_weight(
    glossing_away("became"), -20;
    glossing_away("called"), -34;
    glossing_away("named"), -40;
    glossing_away("as"), -46;
    glossing_away("becomes"), -50;
    glossing_away(":"), -56;
    glossing_away("become"), -56;
    glossing_away("("), -66).

% The verb that comes with "as".
learned_weight(glossing_with("serve"), 47).

% The two are of one category.
learned_weight(glossing_alike, 45).

% The predicate is a conjunct, or has conjuncts.
learned_weight(predicate_conjunct, -103).

% The predicate's noun.
learned_weight(
    predicate_noun("one"), 56;
    predicate_noun("professor"), 45;
    predicate_noun("time"), 42;
    predicate_noun("something"), 39;
    predicate_noun("example"), 37;
    predicate_noun("day"), 31;
    predicate_noun("and"), 23;
    predicate_noun("part"), -27;
    predicate_noun("all"), -61).

% The subject is the phrase, and says nothing of one thing: "no one", "some".
learned_weight(
    subject_opening("a"), 37;
    subject_opening("his"), 32;
    subject_opening("those"), 31).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 81;
    other_noun(demonstrative,numeral), 40;
    other_noun(demonstrative,they), 9;
    other_noun(demonstrative,it), 6;
    other_noun(demonstrative,bare_plural), -9;
    other_noun(demonstrative,name), -17;
    other_noun(definite,demonstrative), -22;
    other_noun(demonstrative,quantifier), -22;
    other_noun(definite,quantifier), -23;
    other_noun(demonstrative,expletive), -26;
    other_noun(demonstrative,definite), -28;
    other_noun(definite,indefinite), -33;
    other_noun(definite,possessive), -38;
    other_noun(demonstrative,bare), -50;
    other_noun(definite,definite), -55;
    other_noun(demonstrative,he), -56;
    other_noun(definite,bare_plural), -67;
    other_noun(demonstrative,possessive), -78;
    other_noun(definite,name), -81;
    other_noun(definite,bare), -89;
    other_noun(demonstrative,clause), -111).

% The two are of one category.
learned_weight(
    same_sort(time), 54;
    same_sort(possession), 48;
    same_sort(event), 34;
    same_sort(group), 34;
    same_sort(person), 24;
    same_sort(cognition), 6;
    same_sort(location), -6;
    same_sort(unknown), -30;
    same_sort(object), -35;
    same_sort(communication), -50;
    same_sort(artifact), -58).

% The noun, where it would stand for a name.
learned_weight(
    name_as("park"), 44;
    name_as("state"), 43;
    name_as("man"), 42;
    name_as("kid"), 35;
    name_as("time"), 31;
    name_as("movie"), 24;
    name_as("building"), 21;
    name_as("people"), 21;
    name_as("place"), 21;
    name_as("nation"), 20;
    name_as("region"), 16;
    name_as("government"), -14;
    name_as("area"), -18;
    name_as("world"), -23;
    name_as("company"), -46;
    name_as("city"), -66).

% One's noun is a word of the other.
learned_weight(noun_within, 82).

% The noun is one that sums up what was said: "this approach", "that idea".
learned_weight(
    sums_up(feeling), 41;
    sums_up(act), 28;
    sums_up(cognition), 24;
    sums_up(attribute), 15;
    sums_up(state), 10;
    sums_up(communication), 6;
    sums_up(group), -13;
    sums_up(substance), -14;
    sums_up(person), -28;
    sums_up(unknown), -35;
    sums_up(artifact), -47;
    sums_up(time), -51).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -53).

% The mention's role.
learned_weight(
    described_role(appositive), -12;
    described_role(predicate), -38;
    described_role(oblique), -44;
    described_role(object), -51;
    described_role(subject), -55;
    described_role(other), -66;
    described_role(compound), -76;
    described_role(adverbial), -83;
    described_role(conjunct), -109).

% It is inside another noun phrase.
learned_weight(described_inside, -114).

% How often its noun has been used of late.
learned_weight(described_often, -7).

% How many sentences back it is.
learned_weight(
    described_back(definite), -66;
    described_back(demonstrative), -66).

% It is in the same sentence.
learned_weight(described_here, -90).

% How many mentions back it is.
learned_weight(described_away, -10).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(numeral,adverbial), 90;
    new_entity(name,compound), 88;
    new_entity(compound,compound), 86;
    new_entity(bare,other), 81;
    new_entity(numeral,appositive), 79;
    new_entity(bare,oblique), 74;
    new_entity(bare,object), 61;
    new_entity(quantifier,predicate), 61;
    new_entity(bare_plural,object), 52;
    new_entity(definite,adverbial), 50;
    new_entity(numeral,predicate), 47;
    new_entity(demonstrative,adverbial), 44;
    new_entity(coordination,object), 42;
    new_entity(numeral,conjunct), 39;
    new_entity(coordination,other), 37;
    new_entity(definite,oblique), 36;
    new_entity(bare_plural,conjunct), 35;
    new_entity(bare_plural,oblique), 34;
    new_entity(definite,conjunct), 33;
    new_entity(bare_plural,other), 32;
    new_entity(bare_plural,appositive), 30;
    new_entity(bare,subject), 29;
    new_entity(quantifier,appositive), 27;
    new_entity(coordination,oblique), 26;
    new_entity(indefinite,conjunct), 26;
    new_entity(bare,appositive), 25;
    new_entity(bare_plural,subject), 25;
    new_entity(indefinite,adverbial), 25;
    new_entity(name,conjunct), 24;
    new_entity(definite,subject), 22;
    new_entity(numeral,oblique), 22;
    new_entity(demonstrative,conjunct), 21;
    new_entity(demonstrative,oblique), 20;
    new_entity(quantifier,subject), 20;
    new_entity(bare,predicate), 19;
    new_entity(quantifier,oblique), 19;
    new_entity(definite,object), 18;
    new_entity(name,object), 18;
    new_entity(coordination,predicate), 17;
    new_entity(definite,other), 17;
    new_entity(name,predicate), 17;
    new_entity(name,possessor), 15;
    new_entity(bare,conjunct), 14;
    new_entity(bare_plural,adverbial), 14;
    new_entity(name,appositive), 13;
    new_entity(possessive,object), 8;
    new_entity(name,oblique), 6;
    new_entity(indefinite,object), -8;
    new_entity(indefinite,predicate), -8;
    new_entity(demonstrative,object), -9;
    new_entity(definite,appositive), -12;
    new_entity(bare,adverbial), -13;
    new_entity(possessive,oblique), -15;
    new_entity(coordination,appositive), -16;
    new_entity(name,vocative), -17;
    new_entity(indefinite,other), -24;
    new_entity(possessive,subject), -25;
    new_entity(possessive,appositive), -26;
    new_entity(name,subject), -27;
    new_entity(indefinite,appositive), -30;
    new_entity(possessive,predicate), -41).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("time"), 123;
    new_noun("example"), 104;
    new_noun("way"), 93;
    new_noun("information"), 91;
    new_noun("water"), 89;
    new_noun("image"), 88;
    new_noun("stuff"), 88;
    new_noun("kind"), 84;
    new_noun("property"), 84;
    new_noun("%"), 80;
    new_noun("hand"), 80;
    new_noun("research"), 80;
    new_noun("people"), 76;
    new_noun("question"), 76;
    new_noun("part"), 69;
    new_noun("data"), 65;
    new_noun("fact"), 64;
    new_noun("interest"), 64;
    new_noun("writer"), 64;
    new_noun("bit"), 63;
    new_noun("life"), 63;
    new_noun("lives"), 63;
    new_noun("points"), 60;
    new_noun("value"), 60;
    new_noun("two"), 57;
    new_noun("half"), 56;
    new_noun("streets"), 55;
    new_noun("amount"), 54;
    new_noun("rules"), 53;
    new_noun("teams"), 52;
    new_noun("use"), 52;
    new_noun("women"), 51;
    new_noun("light"), 50;
    new_noun("others"), 49;
    new_noun("1"), 48;
    new_noun("result"), 48;
    new_noun("relationship"), 47;
    new_noun("video"), 47;
    new_noun("website"), 46;
    new_noun("computer"), 44;
    new_noun("belief"), 42;
    new_noun("case"), 41;
    new_noun("countries"), 41;
    new_noun("month"), 41;
    new_noun("sense"), 41;
    new_noun("world"), 41;
    new_noun("matter"), 40;
    new_noun("art"), 39;
    new_noun("food"), 39;
    new_noun("men"), 39;
    new_noun("place"), 39;
    new_noun("purpose"), 39;
    new_noun("story"), 39;
    new_noun("word"), 39;
    new_noun("or"), 38;
    new_noun("size"), 38;
    new_noun("street"), 38;
    new_noun("films"), 37;
    new_noun("knowledge"), 36;
    new_noun("floor"), 35;
    new_noun("population"), 35;
    new_noun("2"), 34;
    new_noun("things"), 34;
    new_noun("economy"), 33;
    new_noun("glass"), 33;
    new_noun("plants"), 33;
    new_noun("days"), 32;
    new_noun("efforts"), 32;
    new_noun("end"), 32;
    new_noun("law"), 31;
    new_noun("thing"), 30;
    new_noun("children"), 29;
    new_noun("name"), 28;
    new_noun("someone"), 28;
    new_noun("pan"), 27;
    new_noun("sort"), 27;
    new_noun("year"), 27;
    new_noun("society"), 26;
    new_noun("cities"), 25;
    new_noun("issue"), 25;
    new_noun("words"), 24;
    new_noun("lot"), 23;
    new_noun("morning"), 22;
    new_noun("friends"), 21;
    new_noun("point"), 20;
    new_noun("group"), 18;
    new_noun("day"), 14;
    new_noun("years"), 14;
    new_noun("area"), -14;
    new_noun("event"), -21;
    new_noun("site"), -21;
    new_noun("minutes"), -24;
    new_noun("all"), -25;
    new_noun("number"), -25;
    new_noun("period"), -25;
    new_noun("rights"), -25;
    new_noun("work"), -26;
    new_noun("quality"), -27;
    new_noun("community"), -28;
    new_noun("mother"), -29;
    new_noun("state"), -29;
    new_noun("access"), -30;
    new_noun("air"), -30;
    new_noun("father"), -30;
    new_noun("field"), -31;
    new_noun("sky"), -32;
    new_noun("and"), -33;
    new_noun("country"), -33;
    new_noun("region"), -33;
    new_noun("dad"), -34;
    new_noun("languages"), -35;
    new_noun("memory"), -35;
    new_noun("internet"), -36;
    new_noun("2013"), -37;
    new_noun("attention"), -37;
    new_noun("book"), -37;
    new_noun("oil"), -37;
    new_noun("night"), -38;
    new_noun("class"), -40;
    new_noun("movie"), -40;
    new_noun("health"), -41;
    new_noun("method"), -42;
    new_noun("nation"), -42;
    new_noun("professor"), -42;
    new_noun("sea"), -43;
    new_noun("brother"), -45;
    new_noun("city"), -45;
    new_noun("game"), -45;
    new_noun("space"), -47;
    new_noun("kid"), -50;
    new_noun("capital"), -53;
    new_noun("findings"), -54;
    new_noun("mom"), -54;
    new_noun("one"), -58;
    new_noun("process"), -65;
    new_noun("channel"), -67;
    new_noun("test"), -67;
    new_noun("today"), -101).

% Its first word.
learned_weight(
    new_opening("some"), 90;
    new_opening("more"), 71;
    new_opening("no"), 69;
    new_opening("one"), 57;
    new_opening("their"), 51;
    new_opening("2"), 41;
    new_opening("most"), 41;
    new_opening("its"), 38;
    new_opening("almost"), 36;
    new_opening("human"), 35;
    new_opening("any"), 33;
    new_opening("other"), 33;
    new_opening("not"), 31;
    new_opening("these"), 24;
    new_opening("two"), 20;
    new_opening("his"), 17;
    new_opening("this"), 15;
    new_opening("all"), 11;
    new_opening("your"), 7;
    new_opening("a"), -3;
    new_opening("an"), -12;
    new_opening("our"), -12;
    new_opening("the"), -14;
    new_opening("that"), -15;
    new_opening("just"), -25;
    new_opening("such"), -26;
    new_opening("those"), -26;
    new_opening("also"), -27;
    new_opening("each"), -27;
    new_opening("public"), -29;
    new_opening("digital"), -30;
    new_opening("over"), -33;
    new_opening("her"), -55).

% The word before it.
learned_weight(
    new_after("not"), 83;
    new_after("-"), 68;
    new_after("him"), 65;
    new_after("("), 60;
    new_after("become"), 48;
    new_after("over"), 47;
    new_after("take"), 47;
    new_after("them"), 46;
    new_after("had"), 39;
    new_after("["), 37;
    new_after("including"), 37;
    new_after("it"), 37;
    new_after("or"), 37;
    new_after("!"), 35;
    new_after("/"), 35;
    new_after("because"), 34;
    new_after("make"), 34;
    new_after("new"), 33;
    new_after("under"), 32;
    new_after("know"), 31;
    new_after("whether"), 31;
    new_after("you"), 31;
    new_after("be"), 30;
    new_after("made"), 29;
    new_after("“"), 29;
    new_after("–"), 24;
    new_after("along"), 22;
    new_after("where"), 22;
    new_after("became"), 21;
    new_after("while"), 21;
    new_after("as"), 20;
    new_after("and"), 18;
    new_after("have"), 13;
    new_after("what"), 13;
    new_after("called"), 12;
    new_after("a"), 8;
    new_after(":"), 7;
    new_after(","), 4;
    new_after("to"), 4;
    new_after("with"), -7;
    new_after("is"), -9;
    new_after("of"), -10;
    new_after("was"), -12;
    new_after("are"), -14;
    new_after("into"), -14;
    new_after("on"), -14;
    new_after("but"), -15;
    new_after("that"), -20;
    new_after("against"), -21;
    new_after("got"), -21;
    new_after("since"), -23;
    new_after("—"), -23;
    new_after("."), -24;
    new_after("”"), -25;
    new_after("add"), -26;
    new_after("find"), -26;
    new_after(";"), -27;
    new_after("think"), -27;
    new_after("when"), -28;
    new_after("both"), -29;
    new_after("during"), -30;
    new_after("through"), -30;
    new_after("do"), -31;
    new_after("’s"), -33;
    new_after("sea"), -34;
    new_after("using"), -35;
    new_after("about"), -37;
    new_after("]"), -40;
    new_after("place"), -40;
    new_after("been"), -41;
    new_after("making"), -41;
    new_after("upon"), -41;
    new_after(")"), -42;
    new_after("--"), -44;
    new_after("improve"), -53;
    new_after("pay"), -56;
    new_after("provides"), -56;
    new_after("my"), -67).

% Its category.
learned_weight(
    new_sort(compound,cognition), 72;
    new_sort(compound,time), 69;
    new_sort(bare_plural,artifact), 68;
    new_sort(name,artifact), 68;
    new_sort(possessive,act), 67;
    new_sort(bare_plural,time), 64;
    new_sort(bare,plant), 63;
    new_sort(indefinite,attribute), 63;
    new_sort(bare,possession), 62;
    new_sort(compound,possession), 59;
    new_sort(definite,attribute), 59;
    new_sort(bare,artifact), 57;
    new_sort(definite,state), 56;
    new_sort(bare_plural,communication), 51;
    new_sort(bare_plural,state), 51;
    new_sort(compound,group), 49;
    new_sort(definite,act), 49;
    new_sort(demonstrative,time), 48;
    new_sort(bare,relation), 47;
    new_sort(indefinite,body), 46;
    new_sort(name,group), 46;
    new_sort(bare,event), 44;
    new_sort(quantifier,cognition), 43;
    new_sort(bare,body), 42;
    new_sort(bare_plural,act), 42;
    new_sort(bare_plural,event), 42;
    new_sort(indefinite,phenomenon), 42;
    new_sort(bare_plural,object), 41;
    new_sort(definite,communication), 41;
    new_sort(definite,time), 40;
    new_sort(quantifier,act), 40;
    new_sort(quantifier,group), 40;
    new_sort(quantifier,communication), 39;
    new_sort(compound,relation), 38;
    new_sort(compound,quantity), 36;
    new_sort(name,unknown), 36;
    new_sort(bare,feeling), 35;
    new_sort(bare_plural,location), 35;
    new_sort(definite,quantity), 35;
    new_sort(possessive,phenomenon), 35;
    new_sort(definite,body), 34;
    new_sort(demonstrative,communication), 34;
    new_sort(compound,artifact), 31;
    new_sort(quantifier,location), 30;
    new_sort(bare,unknown), 29;
    new_sort(bare,substance), 28;
    new_sort(name,person), 27;
    new_sort(definite,event), 26;
    new_sort(demonstrative,act), 26;
    new_sort(indefinite,quantity), 25;
    new_sort(compound,communication), 24;
    new_sort(possessive,cognition), 24;
    new_sort(bare,communication), 23;
    new_sort(demonstrative,attribute), 23;
    new_sort(demonstrative,artifact), 20;
    new_sort(name,location), 20;
    new_sort(bare,cognition), 18;
    new_sort(possessive,state), 18;
    new_sort(bare,act), 17;
    new_sort(bare,food), 17;
    new_sort(demonstrative,substance), 17;
    new_sort(definite,relation), 16;
    new_sort(possessive,body), 15;
    new_sort(bare,location), 12;
    new_sort(demonstrative,cognition), 12;
    new_sort(definite,group), 10;
    new_sort(indefinite,act), 10;
    new_sort(bare,time), 9;
    new_sort(possessive,communication), 7;
    new_sort(bare_plural,person), -6;
    new_sort(possessive,group), -11;
    new_sort(definite,cognition), -12;
    new_sort(indefinite,time), -12;
    new_sort(demonstrative,location), -13;
    new_sort(bare,group), -14;
    new_sort(compound,plant), -14;
    new_sort(definite,animal), -14;
    new_sort(definite,object), -14;
    new_sort(compound,attribute), -15;
    new_sort(compound,food), -15;
    new_sort(compound,object), -15;
    new_sort(definite,location), -15;
    new_sort(bare_plural,attribute), -16;
    new_sort(indefinite,artifact), -18;
    new_sort(quantifier,artifact), -19;
    new_sort(compound,unknown), -22;
    new_sort(demonstrative,object), -25;
    new_sort(demonstrative,event), -27;
    new_sort(bare_plural,unknown), -28;
    new_sort(bare,phenomenon), -31;
    new_sort(bare,animal), -32;
    new_sort(possessive,location), -33;
    new_sort(bare,object), -34;
    new_sort(bare_plural,cognition), -34;
    new_sort(name,time), -34;
    new_sort(demonstrative,possession), -36;
    new_sort(bare,process), -40;
    new_sort(bare,state), -40;
    new_sort(indefinite,person), -41;
    new_sort(possessive,person), -41;
    new_sort(indefinite,food), -43;
    new_sort(possessive,time), -45;
    new_sort(indefinite,relation), -46;
    new_sort(possessive,event), -46;
    new_sort(possessive,unknown), -54;
    new_sort(compound,animal), -55;
    new_sort(definite,possession), -55;
    new_sort(bare,person), -57;
    new_sort(bare_plural,possession), -57;
    new_sort(definite,person), -67;
    new_sort(compound,body), -114).

% Something follows its noun.
learned_weight(
    new_completed(coordination), 56;
    new_completed(demonstrative), 28;
    new_completed(possessive), 17;
    new_completed(numeral), 15;
    new_completed(bare_plural), 13;
    new_completed(bare), 7;
    new_completed(definite), 5;
    new_completed(name), 4;
    new_completed(indefinite), -7;
    new_completed(quantifier), -28).

% How often its noun has been used of late.
learned_weight(
    used_before(quantifier), 24;
    used_before(indefinite), 16;
    used_before(bare_plural), 12;
    used_before(possessive), 12;
    used_before(name), 9;
    used_before(compound), 8;
    used_before(bare), 6;
    used_before(definite), 5;
    used_before(demonstrative), -14;
    used_before(numeral), -16).

% How often it is used again soon, as the noun of a topic is.
learned_weight(
    used_later(bare), -3;
    used_later(bare_plural), -7;
    used_later(compound), -10;
    used_later(demonstrative), -10).

% The word after it.
learned_weight(
    new_before("-"), 172;
    new_before("of"), 67;
    new_before("or"), 62;
    new_before("if"), 55;
    new_before("but"), 52;
    new_before("/"), 51;
    new_before("on"), 50;
    new_before("system"), 50;
    new_before("”"), 45;
    new_before("might"), 43;
    new_before("'s"), 42;
    new_before("up"), 41;
    new_before("you"), 39;
    new_before("because"), 38;
    new_before("not"), 35;
    new_before("["), 34;
    new_before("i"), 33;
    new_before("through"), 32;
    new_before("into"), 30;
    new_before("did"), 29;
    new_before("in"), 29;
    new_before("there"), 29;
    new_before("'"), 28;
    new_before("so"), 27;
    new_before(","), 25;
    new_before("for"), 25;
    new_before("over"), 25;
    new_before("?"), 24;
    new_before("after"), 23;
    new_before("like"), 23;
    new_before("]"), 20;
    new_before("and"), 20;
    new_before("had"), 20;
    new_before("by"), 19;
    new_before("have"), 19;
    new_before("from"), 17;
    new_before(":"), 16;
    new_before("("), 15;
    new_before("to"), 15;
    new_before("the"), 13;
    new_before("."), 8;
    new_before("is"), 6;
    new_before("are"), -4;
    new_before("will"), -8;
    new_before("were"), -9;
    new_before("\""), -13;
    new_before("would"), -22;
    new_before("was"), -23;
    new_before("also"), -24;
    new_before("before"), -24;
    new_before("has"), -25;
    new_before("says"), -25;
    new_before("!"), -27;
    new_before("under"), -28;
    new_before("offers"), -32;
    new_before("process"), -33;
    new_before("which"), -33;
    new_before("using"), -34;
    new_before("comes"), -36;
    new_before("she"), -40;
    new_before("began"), -43;
    new_before("–"), -49;
    new_before("industry"), -54;
    new_before("1"), -59;
    new_before("can"), -62).

% Each of its modifiers: "the same boat", "the next day".
learned_weight(
    new_modifier("few"), 53;
    new_modifier("many"), 52;
    new_modifier("east"), 48;
    new_modifier("high"), 42;
    new_modifier("least"), 42;
    new_modifier("next"), 41;
    new_modifier("significant"), 37;
    new_modifier("own"), 35;
    new_modifier("following"), 34;
    new_modifier("three"), 34;
    new_modifier("same"), 31;
    new_modifier("other"), 30;
    new_modifier("1"), 29;
    new_modifier("only"), 26;
    new_modifier("great"), 24;
    new_modifier("human"), 23;
    new_modifier("first"), 22;
    new_modifier("best"), 18;
    new_modifier("one"), -11;
    new_modifier("new"), -15;
    new_modifier("four"), -24;
    new_modifier("small"), -24;
    new_modifier("real"), -32;
    new_modifier("two"), -32;
    new_modifier("beautiful"), -34;
    new_modifier("city"), -34;
    new_modifier("hard"), -35;
    new_modifier("main"), -35;
    new_modifier("20"), -36;
    new_modifier("little"), -36;
    new_modifier("free"), -38;
    new_modifier("important"), -40;
    new_modifier("young"), -42;
    new_modifier("digital"), -43;
    new_modifier("large"), -43;
    new_modifier("american"), -44;
    new_modifier("common"), -46;
    new_modifier("entire"), -47;
    new_modifier("cultural"), -52).

% Its verb, as in "have" and "there is".
learned_weight(
    new_with(object,"win"), 71;
    new_with(object,"leave"), 54;
    new_with(object,"get"), 49;
    new_with(object,"give"), 45;
    new_with(subject,"look"), 43;
    new_with(subject,"serve"), 42;
    new_with(object,"take"), 41;
    new_with(object,"develop"), 37;
    new_with(object,"turn"), 35;
    new_with(subject,"win"), 35;
    new_with(subject,"develop"), 33;
    new_with(object,"change"), 31;
    new_with(subject,"show"), 31;
    new_with(subject,"give"), 29;
    new_with(subject,"go"), 26;
    new_with(subject,"do"), 21;
    new_with(object,"make"), 20;
    new_with(object,"have"), 19;
    new_with(subject,"be"), 7;
    new_with(object,"build"), -20;
    new_with(object,"see"), -28;
    new_with(subject,"know"), -31;
    new_with(subject,"fall"), -33;
    new_with(subject,"have"), -34;
    new_with(subject,"hold"), -37;
    new_with(object,"hit"), -38;
    new_with(object,"provide"), -39;
    new_with(subject,"want"), -41;
    new_with(object,"pay"), -47;
    new_with(subject,"come"), -47;
    new_with(subject,"bear"), -52;
    new_with(object,"use"), -67).

% How it hangs from another noun phrase.
learned_weight(
    new_inside(name,complement), 120;
    new_inside(numeral,appositive), 79;
    new_inside(numeral,complement), 75;
    new_inside(name,of_phrase), 63;
    new_inside(bare_plural,of_phrase), 61;
    new_inside(coordination,modifier), 48;
    new_inside(numeral,conjunct), 39;
    new_inside(quantifier,modifier), 36;
    new_inside(bare_plural,conjunct), 35;
    new_inside(definite,conjunct), 33;
    new_inside(bare_plural,appositive), 30;
    new_inside(name,modifier), 30;
    new_inside(quantifier,appositive), 27;
    new_inside(indefinite,conjunct), 26;
    new_inside(indefinite,modifier), 26;
    new_inside(bare,appositive), 25;
    new_inside(name,conjunct), 24;
    new_inside(demonstrative,conjunct), 21;
    new_inside(bare,of_phrase), 17;
    new_inside(name,possessor), 15;
    new_inside(bare,conjunct), 14;
    new_inside(bare,complement), 13;
    new_inside(name,appositive), 13;
    new_inside(numeral,modifier), 13;
    new_inside(definite,appositive), -12;
    new_inside(bare,modifier), -15;
    new_inside(coordination,appositive), -16;
    new_inside(demonstrative,of_phrase), -16;
    new_inside(definite,modifier), -19;
    new_inside(possessive,appositive), -26;
    new_inside(demonstrative,modifier), -28;
    new_inside(indefinite,appositive), -30;
    new_inside(possessive,modifier), -35;
    new_inside(indefinite,of_phrase), -37).
