% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 26,824 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).
weights_for(chains).

% Which pronouns they are, and whether one speaker says both.
learned_weight(
    turn_taking(you,you,same), 317;
    turn_taking(we,we,same), 306;
    turn_taking(you,i,other), 97;
    turn_taking(we,we,other), 94;
    turn_taking(you,you,other), 93;
    turn_taking(i,i,same), 91;
    turn_taking(we,you,other), 65;
    turn_taking(you,we,other), 35;
    turn_taking(i,you,other), 13;
    turn_taking(we,you,same), -96;
    turn_taking(you,we,same), -100).

% By the speakers' labels, they are the same person.
learned_weight(
    same_voice(name,i), 99;
    same_voice(i,i), 91;
    same_voice(name,name), 71;
    same_voice(you,i), 37;
    same_voice(i,name), 34;
    same_voice(you,you), -53;
    same_voice(you,name), -64).

% How long ago it was said.
learned_weight(
    said_ago(i,i), -8;
    said_ago(you,i), -8;
    said_ago(we,we), -14;
    said_ago(you,you), -16;
    said_ago(we,you), -45;
    said_ago(you,we), -50;
    said_ago(i,you), -66).

% The two go with the same verb.
learned_weight(
    echoed_verb(you,same), 61;
    echoed_verb(i,same), 46;
    echoed_verb(you,other), 42;
    echoed_verb(we,same), 38).

% One of the two is part of a mere phrase, and the other is not.
learned_weight(set_phrase_apart, -99).

% It is in the same sentence.
learned_weight(
    said_here(i,i), 89;
    said_here(you,you), 75;
    said_here(we,we), 70;
    said_here(you,we), -46;
    said_here(we,you), -47).

% It is in a question, which the pronoun's turn may answer.
learned_weight(
    asked_of(we,you,other), 73;
    asked_of(i,you,other), 39;
    asked_of(you,you,same), 18;
    asked_of(i,i,same), -9;
    asked_of(you,we,same), -24;
    asked_of(we,you,same), -29;
    asked_of(you,i,same), -43;
    asked_of(you,you,other), -61).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(we,we,together), 158;
    across_quotes(you,you,together), 115;
    across_quotes(i,i,together), 95;
    across_quotes(you,you,apart), 92;
    across_quotes(we,we,apart), 63;
    across_quotes(you,you,answering), 63;
    across_quotes(we,we,mention_only), 57;
    across_quotes(you,i,answering), 41;
    across_quotes(i,i,pronoun_only), 17;
    across_quotes(i,i,apart), 16;
    across_quotes(you,i,apart), 11;
    across_quotes(you,we,apart), -12;
    across_quotes(i,you,pronoun_only), -21;
    across_quotes(we,you,together), -23;
    across_quotes(i,i,answering), -24;
    across_quotes(we,you,apart), -24;
    across_quotes(you,we,together), -25;
    across_quotes(you,you,mention_only), -36;
    across_quotes(i,i,mention_only), -77).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who is at hand:
% for "I" a subject, and for "you" an object.
learned_weight(
    attributed(i,here), 106;
    attributed(i,before), 44;
    attributed(i,actor), 41).

% How far off that is.
learned_weight(
    attributed_ago(you), -14;
    attributed_ago(i), -86).

% A paragraph has begun since.
learned_weight(attributed_earlier(i), 23).

% It is a vocative in a sentence just before.
learned_weight(spoken_to_before(other), -17).

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
learned_weight(
    new_voice(we,unquoted), 80;
    new_voice(you,unquoted), 67;
    new_voice(you,quoted), -44;
    new_voice(i,unquoted), -61;
    new_voice(i,quoted), -85).

% The pronoun's verb, since some make a mere phrase of it: "you know".
learned_weight(
    voice_with(you,"see"), 56;
    voice_with(you,"can"), 50;
    voice_with(you,"do"), 44;
    voice_with(i,"feel"), 43;
    voice_with(you,"follow"), 41;
    voice_with(you,"thank"), 39;
    voice_with(we,"want"), 35;
    voice_with(i,"go"), 34;
    voice_with(you,"think"), 31;
    voice_with(i,"mean"), 27;
    voice_with(you,"tell"), 27;
    voice_with(we,"be"), 25;
    voice_with(you,"know"), 25;
    voice_with(i,"be"), 23;
    voice_with(you,"make"), 22;
    voice_with(you,"say"), 19;
    voice_with(you,"be"), 12;
    voice_with(you,"get"), 10;
    voice_with(you,"have"), -11;
    voice_with(you,"want"), -12;
    voice_with(i,"gon"), -15;
    voice_with(you,"go"), -16;
    voice_with(we,"get"), -17;
    voice_with(i,"try"), -19;
    voice_with(i,"think"), -21;
    voice_with(i,"give"), -22;
    voice_with(we,"go"), -22;
    voice_with(i,"have"), -23;
    voice_with(i,"take"), -23;
    voice_with(we,"see"), -23;
    voice_with(you,"show"), -24;
    voice_with(i,"look"), -25;
    voice_with(we,"think"), -31;
    voice_with(you,"like"), -31;
    voice_with(we,"try"), -32;
    voice_with(you,"use"), -33;
    voice_with(you,"need"), -35;
    voice_with(i,"know"), -47).

% The word before it: "if you", "thank you".
learned_weight(
    voice_after(we,"of"), 88;
    voice_after(i,"let"), 46;
    voice_after(i,","), 45;
    voice_after(we,"\""), 39;
    voice_after(you,"see"), 39;
    voice_after(you,"where"), 39;
    voice_after(we,"let"), 38;
    voice_after(we,"to"), 36;
    voice_after(you,"all"), 35;
    voice_after(we,"for"), 34;
    voice_after(i,"oh"), 33;
    voice_after(you,"when"), 33;
    voice_after(you,"because"), 32;
    voice_after(you,"in"), 28;
    voice_after(i,"with"), 27;
    voice_after(you,"did"), 21;
    voice_after(you,"so"), 20;
    voice_after(you,"thank"), 16;
    voice_after(you,"that"), 13;
    voice_after(we,"that"), 12;
    voice_after(we,","), 10;
    voice_after(i,"and"), -8;
    voice_after(you,"and"), -10;
    voice_after(you,"if"), -10;
    voice_after(i,"for"), -18;
    voice_after(i,"in"), -18;
    voice_after(i,"when"), -19;
    voice_after(i,"."), -20;
    voice_after(i,"as"), -20;
    voice_after(you,"as"), -20;
    voice_after(you,"with"), -20;
    voice_after(you,"do"), -21;
    voice_after(i,"!"), -22;
    voice_after(i,"\""), -23;
    voice_after(i,"at"), -23;
    voice_after(you,"like"), -23;
    voice_after(we,"do"), -25;
    voice_after(you,"of"), -26;
    voice_after(i,"that"), -30;
    voice_after(i,"to"), -33;
    voice_after(we,"now"), -35;
    voice_after(you,"—"), -41;
    voice_after(you,"."), -46).

% The word after it: "you know", "you guys".
learned_weight(
    voice_before(you,"'d"), 57;
    voice_before(we,"nation"), 51;
    voice_before(you,"get"), 48;
    voice_before(we,"."), 47;
    voice_before(we,"used"), 43;
    voice_before(we,"can"), 38;
    voice_before(we,"see"), 37;
    voice_before(we,"will"), 36;
    voice_before(you,"to"), 36;
    voice_before(i,","), 32;
    voice_before(you,"ca"), 32;
    voice_before(you,"would"), 32;
    voice_before(you,"can"), 31;
    voice_before(you,"could"), 31;
    voice_before(i,"ca"), 30;
    voice_before(you,"got"), 30;
    voice_before(i,"say"), 29;
    voice_before(we,"have"), 29;
    voice_before(i,"have"), 28;
    voice_before(we,"did"), 27;
    voice_before(i,"'ll"), 24;
    voice_before(you,"do"), 24;
    voice_before(you,","), 20;
    voice_before(you,"have"), 14;
    voice_before(you,"'re"), 12;
    voice_before(you,"know"), 12;
    voice_before(i,"was"), 9;
    voice_before(i,"'ve"), -12;
    voice_before(i,"am"), -12;
    voice_before(we,"do"), -15;
    voice_before(i,"'m"), -17;
    voice_before(i,"know"), -17;
    voice_before(i,"can"), -18;
    voice_before(i,"would"), -18;
    voice_before(you,"should"), -18;
    voice_before(i,"think"), -21;
    voice_before(we,"were"), -22;
    voice_before(i,"said"), -23;
    voice_before(you,"like"), -24;
    voice_before(you,"want"), -25;
    voice_before(i,"."), -26;
    voice_before(you,"see"), -27;
    voice_before(you,"will"), -28;
    voice_before(you,"?"), -30;
    voice_before(you,"were"), -30;
    voice_before(you,"may"), -31;
    voice_before(we,"get"), -32;
    voice_before(we,"could"), -36;
    voice_before(you,"."), -43;
    voice_before(you,"are"), -50).

% Its form: "your" and "ourselves" seldom come first.
learned_weight(
    voice_form("myself"), 24;
    voice_form("us"), 24;
    voice_form("our"), 23;
    voice_form("'s"), 19;
    voice_form("we"), -5;
    voice_form("you"), -5;
    voice_form("your"), -10;
    voice_form("me"), -20;
    voice_form("my"), -34;
    voice_form("i"), -129).

% What the mention is.
learned_weight(
    pointed_at(this,this), 110;
    pointed_at(this,it), 75;
    pointed_at(these,demonstrative), 56;
    pointed_at(this,demonstrative), 41;
    pointed_at(these,these), 24;
    pointed_at(this,name), 22;
    pointed_at(this,bare_plural), -12;
    pointed_at(these,bare_plural), -17;
    pointed_at(this,they), -20;
    pointed_at(this,definite), -22;
    pointed_at(this,quantifier), -24;
    pointed_at(this,numeral), -31;
    pointed_at(these,coordination), -39;
    pointed_at(this,possessive), -42;
    pointed_at(this,coordination), -52;
    pointed_at(this,bare), -65;
    pointed_at(this,indefinite), -66;
    pointed_at(this,other), -74;
    pointed_at(this,clause), -94).

% Its role.
learned_weight(
    pointed_role(other), 48;
    pointed_role(subject), 34;
    pointed_role(object), 19;
    pointed_role(predicate), -10;
    pointed_role(appositive), -41;
    pointed_role(conjunct), -42;
    pointed_role(oblique), -44;
    pointed_role(possessor), -46;
    pointed_role(adverbial), -47).

% Its category.
learned_weight(
    pointed_sort(phenomenon), 54;
    pointed_sort(relation), 52;
    pointed_sort(act), 30;
    pointed_sort(communication), 27;
    pointed_sort(possession), 22;
    pointed_sort(cognition), 20;
    pointed_sort(attribute), 18;
    pointed_sort(unknown), 15;
    pointed_sort(artifact), -4;
    pointed_sort(substance), -12;
    pointed_sort(state), -16;
    pointed_sort(food), -18;
    pointed_sort(object), -25;
    pointed_sort(body), -30;
    pointed_sort(quantity), -33;
    pointed_sort(location), -57;
    pointed_sort(group), -58;
    pointed_sort(person), -95).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -69).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(complement), -22;
    pointed_inside(modifier), -24;
    pointed_inside(appositive), -41;
    pointed_inside(conjunct), -42;
    pointed_inside(possessor), -46;
    pointed_inside(of_phrase), -65).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 40;
    pointed_clause(2), -11).

% How many sentences back it is.
learned_weight(
    pointed_back(0), -15;
    pointed_back(1), -53;
    pointed_back(3), -59;
    pointed_back(2), -128).

% How many mentions back it is.
learned_weight(pointed_away, -34).

% How a clause is opened, as by "to", "that" or "if".
learned_weight(
    pointed_opener("of"), 28;
    pointed_opener("that"), 19;
    pointed_opener("to"), -8;
    pointed_opener("where"), -23;
    pointed_opener("which"), -25;
    pointed_opener("when"), -26;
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
    pointed_verb("go"), -22;
    pointed_verb("be"), -23;
    pointed_verb("mean"), -31;
    pointed_verb("see"), -33;
    pointed_verb("was"), -34;
    pointed_verb("'m"), -37;
    pointed_verb("do"), -37;
    pointed_verb("had"), -42;
    pointed_verb("think"), -48;
    pointed_verb("'s"), -60;
    pointed_verb("know"), -61).

% How long it is.
learned_weight(pointed_length, 37).

% It ends just before the demonstrative's clause, with at most a word or a mark between.
learned_weight(pointed_last, 31).

% It is the same word.
learned_weight(pointed_again, 81).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 63).

% They belong to one clause.
learned_weight(pointed_beside, -35).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 74;
    points_nowhere("this",subject), 61;
    points_nowhere("that",oblique), 57;
    points_nowhere("this",object), 51;
    points_nowhere("this",oblique), 45;
    points_nowhere("this",predicate), 38;
    points_nowhere("that",other), 29;
    points_nowhere("that",subject), -19;
    points_nowhere("those",object), -34;
    points_nowhere("that",object), -38;
    points_nowhere("these",oblique), -43;
    points_nowhere("these",subject), -45).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 154).

% Its verb.
learned_weight(
    points_with("put"), 62;
    points_with("be"), 59;
    points_with("get"), 26;
    points_with("see"), -27;
    points_with("look"), -35;
    points_with("mean"), -56).

% The word before it: "like that".
learned_weight(
    points_after("so"), 50;
    points_after("like"), 44;
    points_after(","), 30;
    points_after("if"), 29;
    points_after("and"), 28;
    points_after("for"), 25;
    points_after("."), 8;
    points_after("is"), -28;
    points_after("that"), -39;
    points_after("at"), -40).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(name,name), 124;
    same_noun(definite,demonstrative), 92;
    same_noun(quantifier,quantifier), 80;
    same_noun(name,indefinite), 62;
    same_noun(demonstrative,demonstrative), 61;
    same_noun(numeral,numeral), 54;
    same_noun(definite,indefinite), 53;
    same_noun(definite,possessive), 49;
    same_noun(demonstrative,possessive), 48;
    same_noun(possessive,possessive), 48;
    same_noun(demonstrative,indefinite), 47;
    same_noun(compound,compound), 45;
    same_noun(indefinite,indefinite), 37;
    same_noun(definite,compound), 36;
    same_noun(possessive,demonstrative), 36;
    same_noun(compound,name), 34;
    same_noun(demonstrative,definite), 33;
    same_noun(bare,compound), 31;
    same_noun(bare_plural,compound), 31;
    same_noun(demonstrative,name), 31;
    same_noun(quantifier,bare_plural), 31;
    same_noun(possessive,indefinite), 29;
    same_noun(bare_plural,possessive), 28;
    same_noun(bare,bare), 26;
    same_noun(indefinite,demonstrative), 25;
    same_noun(definite,definite), 21;
    same_noun(possessive,definite), 17;
    same_noun(bare_plural,bare_plural), 14;
    same_noun(bare_plural,definite), 11;
    same_noun(indefinite,definite), 10;
    same_noun(compound,bare_plural), 8;
    same_noun(bare,definite), 5;
    same_noun(bare_plural,bare), -10;
    same_noun(bare_plural,name), -12;
    same_noun(definite,name), -12;
    same_noun(indefinite,possessive), -12;
    same_noun(possessive,name), -13;
    same_noun(bare,demonstrative), -14;
    same_noun(definite,quantifier), -15;
    same_noun(quantifier,definite), -15;
    same_noun(definite,bare_plural), -16;
    same_noun(name,compound), -16;
    same_noun(possessive,quantifier), -16;
    same_noun(indefinite,name), -18;
    same_noun(bare_plural,quantifier), -19;
    same_noun(indefinite,compound), -21;
    same_noun(possessive,compound), -21;
    same_noun(demonstrative,compound), -23;
    same_noun(quantifier,indefinite), -27;
    same_noun(quantifier,possessive), -27;
    same_noun(name,bare), -30;
    same_noun(bare,quantifier), -35;
    same_noun(demonstrative,bare_plural), -35;
    same_noun(possessive,bare), -37;
    same_noun(possessive,bare_plural), -37;
    same_noun(bare_plural,demonstrative), -38;
    same_noun(bare,indefinite), -42;
    same_noun(compound,indefinite), -44;
    same_noun(bare,bare_plural), -47;
    same_noun(quantifier,bare), -47;
    same_noun(indefinite,bare_plural), -49;
    same_noun(name,definite), -52;
    same_noun(bare_plural,indefinite), -64;
    same_noun(name,bare_plural), -84).

% It has the same words, but for an article.
learned_weight(
    same_words(numeral), 80;
    same_words(definite), 73;
    same_words(bare_plural), 66;
    same_words(possessive), 47;
    same_words(indefinite), 38;
    same_words(demonstrative), 27;
    same_words(quantifier), 19;
    same_words(name), 16;
    same_words(coordination), 11;
    same_words(bare), -16;
    same_words(compound), -28).

% Those words are several.
learned_weight(
    same_wording(name), 74;
    same_wording(bare_plural), 68;
    same_wording(definite), 53;
    same_wording(numeral), 41;
    same_wording(bare), 31;
    same_wording(demonstrative), 22;
    same_wording(indefinite), 21;
    same_wording(coordination), 11).

% A later phrase with that noun lies between.
learned_weight(
    nearer_noun(numeral), 32;
    nearer_noun(compound), 17;
    nearer_noun(bare), -10;
    nearer_noun(indefinite), -18;
    nearer_noun(possessive), -19;
    nearer_noun(bare_plural), -23;
    nearer_noun(quantifier), -27;
    nearer_noun(definite), -30;
    nearer_noun(name), -31;
    nearer_noun(demonstrative), -72).

% How many sentences back it is.
learned_weight(
    noun_back(name), -5;
    noun_back(bare), -11;
    noun_back(compound), -11;
    noun_back(quantifier), -15;
    noun_back(definite), -16;
    noun_back(numeral), -16;
    noun_back(possessive), -21;
    noun_back(bare_plural), -22;
    noun_back(demonstrative), -23;
    noun_back(indefinite), -27).

% It is in the same sentence.
learned_weight(
    noun_here(demonstrative), 36;
    noun_here(indefinite), 14;
    noun_here(definite), -6;
    noun_here(bare_plural), -11;
    noun_here(possessive), -16;
    noun_here(name), -20;
    noun_here(numeral), -33;
    noun_here(bare), -59;
    noun_here(compound), -77).

% One is singular and the other plural.
learned_weight(
    other_number(quantifier), -26;
    other_number(numeral), -66;
    other_number(coordination), -83;
    other_number(compound), -106;
    other_number(name), -106;
    other_number(bare_plural), -108;
    other_number(bare), -131;
    other_number(indefinite), -150;
    other_number(definite), -172;
    other_number(demonstrative), -184;
    other_number(possessive), -202).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 82;
    modified(definite,dropped), 37;
    modified(indefinite,changed), 14;
    modified(demonstrative,changed), -16;
    modified(possessive,dropped), -18;
    modified(indefinite,dropped), -35;
    modified(quantifier,dropped), -40;
    modified(name,dropped), -42;
    modified(possessive,changed), -43;
    modified(bare_plural,dropped), -44;
    modified(quantifier,added), -45;
    modified(demonstrative,added), -49;
    modified(compound,dropped), -54;
    modified(name,changed), -59;
    modified(bare,dropped), -65;
    modified(definite,added), -69;
    modified(bare_plural,added), -71;
    modified(bare_plural,changed), -71;
    modified(definite,changed), -71;
    modified(possessive,added), -71;
    modified(name,added), -80;
    modified(bare,changed), -85;
    modified(indefinite,added), -86;
    modified(bare,added), -91).

% The two share a modifier.
learned_weight(
    shared_modifier(possessive), 107;
    shared_modifier(bare), 101;
    shared_modifier(definite), 91;
    shared_modifier(indefinite), 80;
    shared_modifier(name), 63;
    shared_modifier(bare_plural), 58;
    shared_modifier(demonstrative), 57).

% A later mention may also leave out what follows the noun.
learned_weight(
    complemented(demonstrative,dropped), 53;
    complemented(definite,dropped), 32;
    complemented(name,dropped), 28;
    complemented(indefinite,shared), 26;
    complemented(bare,shared), 25;
    complemented(definite,shared), 25;
    complemented(possessive,dropped), 23;
    complemented(quantifier,dropped), 22;
    complemented(name,shared), 13;
    complemented(numeral,added), -16;
    complemented(bare,dropped), -19;
    complemented(indefinite,changed), -21;
    complemented(bare_plural,dropped), -23;
    complemented(indefinite,added), -27;
    complemented(bare,added), -28;
    complemented(quantifier,changed), -28;
    complemented(indefinite,dropped), -32;
    complemented(quantifier,added), -37;
    complemented(bare_plural,changed), -44;
    complemented(demonstrative,changed), -45;
    complemented(bare,changed), -47;
    complemented(name,added), -58;
    complemented(demonstrative,added), -60;
    complemented(numeral,changed), -64;
    complemented(compound,dropped), -74;
    complemented(definite,changed), -89;
    complemented(name,changed), -94;
    complemented(definite,added), -107).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 61;
    owned(unlike), -8).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 115;
    same_opening(quantifier), 80;
    same_opening(bare_plural), 69;
    same_opening(possessive), 53;
    same_opening(definite), 51;
    same_opening(bare), 45;
    same_opening(name), 35;
    same_opening(indefinite), -9).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 65;
    repeated_sort(communication), 41;
    repeated_sort(substance), 34;
    repeated_sort(shape), 33;
    repeated_sort(animal), 25;
    repeated_sort(artifact), 24;
    repeated_sort(body), 23;
    repeated_sort(unknown), 20;
    repeated_sort(food), 18;
    repeated_sort(event), 15;
    repeated_sort(act), 12;
    repeated_sort(possession), 6;
    repeated_sort(group), -3;
    repeated_sort(phenomenon), -7;
    repeated_sort(cognition), -20;
    repeated_sort(location), -20;
    repeated_sort(state), -24;
    repeated_sort(time), -24;
    repeated_sort(attribute), -27;
    repeated_sort(relation), -29;
    repeated_sort(person), -43;
    repeated_sort(quantity), -46).

% The role of the earlier phrase.
learned_weight(
    earlier_role(vocative), 54;
    earlier_role(possessor), 47;
    earlier_role(subject), 45;
    earlier_role(object), 30;
    earlier_role(other), 19;
    earlier_role(conjunct), 15;
    earlier_role(adverbial), 11;
    earlier_role(oblique), 9;
    earlier_role(appositive), -14;
    earlier_role(compound), -24;
    earlier_role(predicate), -25).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("each"), 11;
    earlier_opening("a"), -7;
    earlier_opening("all"), -15;
    earlier_opening("an"), -18;
    earlier_opening("such"), -23;
    earlier_opening("every"), -26;
    earlier_opening("just"), -32;
    earlier_opening("some"), -32;
    earlier_opening("another"), -34;
    earlier_opening("no"), -52).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -56).

% The same word comes before both.
learned_weight(same_lead_in, -2).

% They go with the same verb.
learned_weight(same_predicate, -2).

% It was said by another speaker, or only one of the two is quoted.
learned_weight(
    other_mouth(indefinite), 60;
    other_mouth(possessive), 53;
    other_mouth(name), 33;
    other_mouth(bare), 28;
    other_mouth(quantifier), 27;
    other_mouth(definite), 22;
    other_mouth(demonstrative), 22;
    other_mouth(numeral), -15).

% The earlier phrase stands in a heading, or is the only one of its sentence.
learned_weight(
    from_heading(demonstrative), 109;
    from_heading(definite), 31;
    from_heading(indefinite), 19;
    from_heading(bare), 12;
    from_heading(bare_plural), 11;
    from_heading(possessive), 11;
    from_heading(numeral), 8;
    from_heading(name), -2;
    from_heading(compound), -9).

% The same words, of a noun that is much used.
learned_weight(
    much_repeated(quantifier), 35;
    much_repeated(bare), 14;
    much_repeated(compound), 11;
    much_repeated(possessive), 7;
    much_repeated(name), 5;
    much_repeated(definite), 3;
    much_repeated(numeral), -12).

% The same words, so many sentences back.
learned_weight(
    words_back(demonstrative), 10;
    words_back(definite), -3;
    words_back(quantifier), -27).

% The earlier phrase is in the same paragraph.
learned_weight(
    same_paragraph(demonstrative), 62;
    same_paragraph(compound), 41;
    same_paragraph(definite), 29;
    same_paragraph(bare), 27;
    same_paragraph(possessive), -15;
    same_paragraph(bare_plural), -16;
    same_paragraph(numeral), -16;
    same_paragraph(indefinite), -18;
    same_paragraph(quantifier), -57).

% A clause describes the later phrase, and so tells it from others.
learned_weight(with_clause, -17).

% Both modify or hang from the same noun.
learned_weight(
    same_host(numeral), 91;
    same_host(possessive), 28;
    same_host(indefinite), 25;
    same_host(bare_plural), 16;
    same_host(compound), 15;
    same_host(definite), -9;
    same_host(name), -48).

% Both are the noun alone, with at most a determiner.
learned_weight(
    both_plain(bare,bare), 123;
    both_plain(numeral,numeral), 119;
    both_plain(definite,definite), 108;
    both_plain(quantifier,quantifier), 81;
    both_plain(bare_plural,bare_plural), 79;
    both_plain(compound,bare), 78;
    both_plain(demonstrative,definite), 63;
    both_plain(name,name), 60;
    both_plain(possessive,definite), 60;
    both_plain(quantifier,definite), 48;
    both_plain(bare,name), 39;
    both_plain(name,bare), 37;
    both_plain(bare,definite), 35;
    both_plain(compound,compound), 33;
    both_plain(bare,compound), 30;
    both_plain(definite,bare_plural), 26;
    both_plain(possessive,demonstrative), 25;
    both_plain(indefinite,indefinite), 24;
    both_plain(compound,name), 23;
    both_plain(bare,demonstrative), 22;
    both_plain(possessive,bare_plural), 22;
    both_plain(bare_plural,compound), 18;
    both_plain(compound,bare_plural), 18;
    both_plain(definite,name), 16;
    both_plain(bare,possessive), 15;
    both_plain(demonstrative,demonstrative), 15;
    both_plain(definite,demonstrative), 14;
    both_plain(possessive,possessive), 14;
    both_plain(bare_plural,definite), 12;
    both_plain(definite,possessive), 11;
    both_plain(demonstrative,bare), -17;
    both_plain(indefinite,definite), -17;
    both_plain(quantifier,bare_plural), -18;
    both_plain(bare_plural,indefinite), -23;
    both_plain(compound,definite), -25;
    both_plain(definite,bare), -25;
    both_plain(definite,quantifier), -25;
    both_plain(bare_plural,possessive), -27;
    both_plain(demonstrative,bare_plural), -28;
    both_plain(demonstrative,compound), -29;
    both_plain(indefinite,compound), -31;
    both_plain(compound,demonstrative), -32;
    both_plain(possessive,indefinite), -32;
    both_plain(bare,indefinite), -34;
    both_plain(definite,compound), -42).

% The word before the earlier phrase, since some make an idiom of it.
learned_weight(
    earlier_after(";"), 88;
    earlier_after("between"), 76;
    earlier_after("about"), 68;
    earlier_after("before"), 66;
    earlier_after("into"), 65;
    earlier_after("see"), 54;
    earlier_after("do"), 53;
    earlier_after("called"), 43;
    earlier_after("this"), 43;
    earlier_after("after"), 42;
    earlier_after("think"), 39;
    earlier_after("have"), 36;
    earlier_after("with"), 35;
    earlier_after("is"), 34;
    earlier_after("makes"), 34;
    earlier_after("buy"), 32;
    earlier_after("having"), 31;
    earlier_after("was"), 29;
    earlier_after("consider"), 28;
    earlier_after("been"), 26;
    earlier_after("—"), 26;
    earlier_after("to"), 25;
    earlier_after("us"), 25;
    earlier_after("the"), 24;
    earlier_after("place"), 23;
    earlier_after("("), 22;
    earlier_after(","), 22;
    earlier_after("using"), 22;
    earlier_after("by"), 20;
    earlier_after("?"), 19;
    earlier_after("at"), 19;
    earlier_after("use"), 17;
    earlier_after(")"), 16;
    earlier_after(":"), 16;
    earlier_after("of"), 15;
    earlier_after("in"), 13;
    earlier_after("like"), 12;
    earlier_after("for"), 11;
    earlier_after("."), 5;
    earlier_after("that"), -5;
    earlier_after("-"), -8;
    earlier_after("but"), -11;
    earlier_after("through"), -12;
    earlier_after("so"), -15;
    earlier_after("are"), -16;
    earlier_after("around"), -16;
    earlier_after("their"), -20;
    earlier_after("as"), -21;
    earlier_after("while"), -21;
    earlier_after("local"), -23;
    earlier_after("new"), -23;
    earlier_after("per"), -23;
    earlier_after("'"), -24;
    earlier_after("since"), -24;
    earlier_after("including"), -26;
    earlier_after("under"), -27;
    earlier_after("know"), -28;
    earlier_after("/"), -29;
    earlier_after("develop"), -29;
    earlier_after("where"), -29;
    earlier_after("own"), -30;
    earlier_after("made"), -31;
    earlier_after("understand"), -32;
    earlier_after("along"), -33;
    earlier_after("my"), -33;
    earlier_after("get"), -35;
    earlier_after("make"), -35;
    earlier_after("a"), -36;
    earlier_after("me"), -37;
    earlier_after("taking"), -37;
    earlier_after("not"), -39;
    earlier_after("\""), -40;
    earlier_after("collecting"), -41;
    earlier_after("takes"), -41;
    earlier_after("“"), -41;
    earlier_after("because"), -45;
    earlier_after("among"), -47;
    earlier_after("had"), -48;
    earlier_after("then"), -55;
    earlier_after("within"), -56;
    earlier_after("out"), -59;
    earlier_after("or"), -71;
    earlier_after("if"), -75;
    earlier_after("–"), -75).

% Their numbers differ: "chapter 2", "chapter 3".
learned_weight(other_count, -121).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(location), 56;
    same_name(group), 52;
    same_name(person), 51;
    same_name(unknown), 9;
    same_name(time), -68).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(person), 49;
    namesake(unknown), 46;
    namesake(artifact), -19).

% One name's words are some of the other's.
learned_weight(
    name_overlap(shorter,person), 46;
    name_overlap(partly,person), 45;
    name_overlap(shorter,artifact), 36;
    name_overlap(longer,person), -14;
    name_overlap(longer,unknown), -29;
    name_overlap(shorter,group), -37;
    name_overlap(shorter,location), -49;
    name_overlap(longer,artifact), -75;
    name_overlap(longer,location), -126).

% The two are names of one category.
learned_weight(names_alike, 25).

% How many sentences back such a name is.
learned_weight(name_back, -10).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 150;
    apposition(name,possessive), 146;
    apposition(indefinite,name), 75;
    apposition(name,indefinite), 67;
    apposition(bare,definite), 65;
    apposition(definite,name), 54;
    apposition(possessive,name), 40;
    apposition(numeral,definite), 33;
    apposition(coordination,bare_plural), 28;
    apposition(bare_plural,bare), -20;
    apposition(bare_plural,bare_plural), -40;
    apposition(numeral,name), -47;
    apposition(definite,definite), -51;
    apposition(name,name), -76;
    apposition(name,bare), -87;
    apposition(numeral,numeral), -105;
    apposition(bare,bare), -111).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 168;
    apposed_sorts(person,person), 78;
    apposed_sorts(unknown,communication), 50;
    apposed_sorts(unknown,person), 46;
    apposed_sorts(cognition,cognition), 40;
    apposed_sorts(act,act), 39;
    apposed_sorts(person,unknown), 31;
    apposed_sorts(state,state), -33;
    apposed_sorts(person,cognition), -41).

% The mark between them.
learned_weight(
    apposed_after("\""), 120;
    apposed_after(","), 54;
    apposed_after("—"), 43;
    apposed_after("-"), 41;
    apposed_after("--"), 35;
    apposed_after("/"), 23;
    apposed_after(":"), 10;
    apposed_after(";"), -25;
    apposed_after("("), -54).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(definite), 98;
    predication(bare_plural), 70;
    predication(possessive), 63;
    predication(indefinite), 59;
    predication(name), 24;
    predication(bare), -11;
    predication(numeral), -28).

% What that subject is.
learned_weight(
    predicated(this), 60;
    predicated(bare_plural), 57;
    predicated(other), 48;
    predicated(these), 42;
    predicated(possessive), 38;
    predicated(demonstrative), 36;
    predicated(he), 34;
    predicated(name), 29;
    predicated(indefinite), 24;
    predicated(they), 20;
    predicated(it), 12;
    predicated(bare), 10;
    predicated(definite), 9;
    predicated(quantifier), -21;
    predicated(i), -26;
    predicated(we), -35;
    predicated(you), -36;
    predicated(coordination), -37).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("is"), 86;
    predicate_after(":"), 84;
    predicate_after("'s"), 71;
    predicate_after("are"), 61;
    predicate_after("was"), 58;
    predicate_after("became"), 40;
    predicate_after("'re"), 32;
    predicate_after("called"), 26;
    predicate_after("were"), 25;
    predicate_after("and"), 16;
    predicate_after("or"), -23;
    predicate_after("be"), -36;
    predicate_after("that"), -39;
    predicate_after("it"), -56).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, -34).

% The predicate's category.
learned_weight(
    predicate_sort(animal), 57;
    predicate_sort(state), 50;
    predicate_sort(unknown), 50;
    predicate_sort(food), 43;
    predicate_sort(substance), 36;
    predicate_sort(object), 35;
    predicate_sort(time), 35;
    predicate_sort(act), 26;
    predicate_sort(location), 14;
    predicate_sort(communication), 10;
    predicate_sort(relation), -17;
    predicate_sort(quantity), -27;
    predicate_sort(event), -35).

% It follows "as", "called" or a bracket, and so may be another word for a phrase just before it.
learned_weight(
    glossing("(",object), 80;
    glossing("as",subject), 77;
    glossing("(",conjunct), 65;
    glossing("became",subject), 40;
    glossing(":",subject), 38;
    glossing("(",adverbial), 36;
    glossing("as",object), 30;
    glossing("(",other), -9;
    glossing("as",possessor), -11;
    glossing("as",other), -20;
    glossing("(",possessor), -24;
    glossing("(",appositive), -30;
    glossing("called",oblique), -33;
    glossing("became",oblique), -44;
    glossing(":",oblique), -66;
    glossing("as",conjunct), -69;
    glossing("as",oblique), -115).

% How many mentions back that phrase is.
learned_weight(
    glossing_away("became"), -15;
    glossing_away("called"), -30;
    glossing_away("as"), -45;
    glossing_away("becomes"), -49;
    glossing_away("become"), -57;
    glossing_away(":"), -59;
    glossing_away("("), -61).

% The verb that comes with "as".
learned_weight(glossing_with("serve"), 50).

% The two are of one category.
learned_weight(glossing_alike, 79).

% The predicate is a conjunct, or has conjuncts.
learned_weight(predicate_conjunct, -96).

% The predicate's noun.
learned_weight(
    predicate_noun("one"), 50;
    predicate_noun("time"), 41;
    predicate_noun("something"), 36;
    predicate_noun("day"), 34;
    predicate_noun("example"), 34;
    predicate_noun("and"), 26;
    predicate_noun("part"), -30;
    predicate_noun("all"), -67).

% The subject is the phrase, and says nothing of one thing: "no one", "some".
learned_weight(
    subject_opening("a"), 40;
    subject_opening("his"), 36;
    subject_opening("those"), 34).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 79;
    other_noun(demonstrative,numeral), 39;
    other_noun(demonstrative,they), 10;
    other_noun(demonstrative,it), 8;
    other_noun(demonstrative,bare_plural), -11;
    other_noun(demonstrative,name), -12;
    other_noun(demonstrative,quantifier), -21;
    other_noun(definite,demonstrative), -25;
    other_noun(demonstrative,expletive), -25;
    other_noun(demonstrative,definite), -28;
    other_noun(definite,indefinite), -29;
    other_noun(definite,possessive), -32;
    other_noun(demonstrative,bare), -52;
    other_noun(demonstrative,he), -55;
    other_noun(definite,bare_plural), -57;
    other_noun(definite,definite), -57;
    other_noun(demonstrative,possessive), -79;
    other_noun(definite,bare), -93;
    other_noun(definite,name), -93;
    other_noun(demonstrative,clause), -113).

% The two are of one category.
learned_weight(
    same_sort(time), 52;
    same_sort(possession), 44;
    same_sort(group), 34;
    same_sort(event), 32;
    same_sort(person), 28;
    same_sort(location), -6;
    same_sort(state), -18;
    same_sort(unknown), -27;
    same_sort(object), -36;
    same_sort(communication), -51;
    same_sort(artifact), -72).

% The noun, where it would stand for a name.
learned_weight(
    name_as("park"), 44;
    name_as("state"), 44;
    name_as("time"), 31;
    name_as("nation"), 23;
    name_as("place"), 21;
    name_as("region"), 18;
    name_as("government"), -15;
    name_as("area"), -16;
    name_as("world"), -20;
    name_as("company"), -53;
    name_as("city"), -67).

% One's noun is a word of the other.
learned_weight(noun_within, 82).

% The noun is one that sums up what was said: "this approach", "that idea".
learned_weight(
    sums_up(feeling), 41;
    sums_up(act), 27;
    sums_up(cognition), 20;
    sums_up(attribute), 15;
    sums_up(state), 10;
    sums_up(communication), 8;
    sums_up(group), -13;
    sums_up(substance), -14;
    sums_up(possession), -16;
    sums_up(person), -28;
    sums_up(unknown), -35;
    sums_up(artifact), -48;
    sums_up(time), -50).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -45).

% The mention's role.
learned_weight(
    described_role(appositive), -7;
    described_role(predicate), -38;
    described_role(oblique), -45;
    described_role(object), -52;
    described_role(subject), -61;
    described_role(compound), -64;
    described_role(other), -66;
    described_role(adverbial), -85;
    described_role(conjunct), -93).

% It is inside another noun phrase.
learned_weight(described_inside, -112).

% How often its noun has been used of late.
learned_weight(described_often, -7).

% How many sentences back it is.
learned_weight(
    described_back(demonstrative), -61;
    described_back(definite), -67).

% It is in the same sentence.
learned_weight(described_here, -75).

% How many mentions back it is.
learned_weight(described_away, -11).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(compound,compound), 111;
    new_entity(numeral,adverbial), 101;
    new_entity(numeral,appositive), 95;
    new_entity(name,compound), 84;
    new_entity(bare,oblique), 81;
    new_entity(bare,other), 78;
    new_entity(bare,object), 68;
    new_entity(quantifier,predicate), 66;
    new_entity(coordination,object), 57;
    new_entity(numeral,predicate), 56;
    new_entity(numeral,other), 53;
    new_entity(bare_plural,object), 52;
    new_entity(numeral,conjunct), 52;
    new_entity(definite,adverbial), 49;
    new_entity(bare_plural,oblique), 44;
    new_entity(demonstrative,adverbial), 43;
    new_entity(bare,subject), 42;
    new_entity(numeral,oblique), 41;
    new_entity(definite,oblique), 37;
    new_entity(bare_plural,conjunct), 36;
    new_entity(definite,conjunct), 35;
    new_entity(numeral,object), 33;
    new_entity(bare_plural,appositive), 32;
    new_entity(quantifier,appositive), 31;
    new_entity(coordination,oblique), 30;
    new_entity(name,predicate), 29;
    new_entity(indefinite,conjunct), 28;
    new_entity(bare,predicate), 27;
    new_entity(bare,appositive), 26;
    new_entity(bare_plural,subject), 26;
    new_entity(definite,subject), 26;
    new_entity(quantifier,other), 26;
    new_entity(quantifier,subject), 24;
    new_entity(definite,predicate), 23;
    new_entity(demonstrative,conjunct), 23;
    new_entity(indefinite,adverbial), 23;
    new_entity(definite,object), 22;
    new_entity(name,conjunct), 22;
    new_entity(demonstrative,oblique), 19;
    new_entity(bare,conjunct), 18;
    new_entity(bare_plural,adverbial), 14;
    new_entity(name,appositive), 14;
    new_entity(possessive,conjunct), 14;
    new_entity(coordination,predicate), 13;
    new_entity(name,object), 13;
    new_entity(possessive,object), 13;
    new_entity(quantifier,oblique), 13;
    new_entity(name,possessor), 5;
    new_entity(possessive,oblique), -6;
    new_entity(bare,adverbial), -7;
    new_entity(indefinite,oblique), -7;
    new_entity(indefinite,object), -9;
    new_entity(indefinite,predicate), -9;
    new_entity(definite,appositive), -10;
    new_entity(demonstrative,object), -10;
    new_entity(coordination,appositive), -12;
    new_entity(definite,other), -16;
    new_entity(possessive,subject), -19;
    new_entity(name,other), -20;
    new_entity(possessive,appositive), -21;
    new_entity(name,vocative), -22;
    new_entity(indefinite,appositive), -26;
    new_entity(name,subject), -28;
    new_entity(possessive,predicate), -40).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("time"), 128;
    new_noun("example"), 103;
    new_noun("information"), 92;
    new_noun("way"), 92;
    new_noun("water"), 91;
    new_noun("image"), 90;
    new_noun("stuff"), 90;
    new_noun("hand"), 81;
    new_noun("kind"), 81;
    new_noun("research"), 80;
    new_noun("%"), 79;
    new_noun("property"), 77;
    new_noun("people"), 76;
    new_noun("lives"), 66;
    new_noun("data"), 65;
    new_noun("part"), 65;
    new_noun("question"), 65;
    new_noun("writer"), 65;
    new_noun("life"), 64;
    new_noun("fact"), 63;
    new_noun("bit"), 62;
    new_noun("points"), 62;
    new_noun("half"), 60;
    new_noun("interest"), 59;
    new_noun("value"), 56;
    new_noun("streets"), 53;
    new_noun("women"), 52;
    new_noun("rules"), 51;
    new_noun("light"), 50;
    new_noun("others"), 50;
    new_noun("teams"), 50;
    new_noun("result"), 49;
    new_noun("two"), 49;
    new_noun("art"), 48;
    new_noun("1"), 47;
    new_noun("amount"), 47;
    new_noun("size"), 46;
    new_noun("video"), 46;
    new_noun("website"), 46;
    new_noun("relationship"), 45;
    new_noun("days"), 44;
    new_noun("computer"), 43;
    new_noun("use"), 43;
    new_noun("belief"), 42;
    new_noun("matter"), 42;
    new_noun("place"), 42;
    new_noun("story"), 42;
    new_noun("sense"), 41;
    new_noun("world"), 41;
    new_noun("floor"), 40;
    new_noun("month"), 40;
    new_noun("or"), 39;
    new_noun("purpose"), 39;
    new_noun("food"), 38;
    new_noun("word"), 38;
    new_noun("case"), 36;
    new_noun("countries"), 36;
    new_noun("knowledge"), 36;
    new_noun("market"), 36;
    new_noun("population"), 36;
    new_noun("street"), 36;
    new_noun("2"), 34;
    new_noun("films"), 34;
    new_noun("economy"), 32;
    new_noun("efforts"), 32;
    new_noun("south"), 32;
    new_noun("thing"), 32;
    new_noun("things"), 32;
    new_noun("glass"), 31;
    new_noun("law"), 29;
    new_noun("support"), 29;
    new_noun("business"), 28;
    new_noun("children"), 27;
    new_noun("someone"), 27;
    new_noun("year"), 27;
    new_noun("end"), 26;
    new_noun("pan"), 26;
    new_noun("everything"), 25;
    new_noun("friends"), 25;
    new_noun("society"), 25;
    new_noun("cities"), 23;
    new_noun("morning"), 23;
    new_noun("point"), 23;
    new_noun("name"), 21;
    new_noun("right"), 19;
    new_noun("lot"), 15;
    new_noun("day"), 14;
    new_noun("land"), 10;
    new_noun("language"), -13;
    new_noun("government"), -15;
    new_noun("person"), -18;
    new_noun("event"), -19;
    new_noun("site"), -19;
    new_noun("cases"), -20;
    new_noun("all"), -22;
    new_noun("quality"), -22;
    new_noun("science"), -22;
    new_noun("house"), -24;
    new_noun("minutes"), -25;
    new_noun("rights"), -25;
    new_noun("2013"), -26;
    new_noun("access"), -28;
    new_noun("father"), -28;
    new_noun("work"), -28;
    new_noun("members"), -29;
    new_noun("air"), -30;
    new_noun("community"), -30;
    new_noun("field"), -30;
    new_noun("nation"), -30;
    new_noun("sky"), -31;
    new_noun("state"), -31;
    new_noun("dad"), -32;
    new_noun("night"), -33;
    new_noun("region"), -33;
    new_noun("country"), -34;
    new_noun("period"), -34;
    new_noun("capital"), -35;
    new_noun("memory"), -35;
    new_noun("attention"), -36;
    new_noun("brother"), -37;
    new_noun("internet"), -37;
    new_noun("oil"), -37;
    new_noun("book"), -39;
    new_noun("mother"), -39;
    new_noun("and"), -40;
    new_noun("class"), -41;
    new_noun("health"), -41;
    new_noun("movie"), -42;
    new_noun("sea"), -43;
    new_noun("method"), -44;
    new_noun("game"), -45;
    new_noun("professor"), -46;
    new_noun("space"), -48;
    new_noun("city"), -50;
    new_noun("kid"), -52;
    new_noun("findings"), -53;
    new_noun("mom"), -57;
    new_noun("one"), -59;
    new_noun("channel"), -64;
    new_noun("process"), -64;
    new_noun("test"), -65;
    new_noun("today"), -99).

% Its first word.
learned_weight(
    new_opening("some"), 89;
    new_opening("more"), 69;
    new_opening("one"), 57;
    new_opening("their"), 52;
    new_opening("2"), 40;
    new_opening("no"), 39;
    new_opening("first"), 36;
    new_opening("human"), 36;
    new_opening("its"), 36;
    new_opening("most"), 36;
    new_opening("other"), 35;
    new_opening("almost"), 33;
    new_opening("any"), 31;
    new_opening("not"), 30;
    new_opening("these"), 26;
    new_opening("two"), 20;
    new_opening("his"), 19;
    new_opening("this"), 19;
    new_opening("all"), 12;
    new_opening("a"), -7;
    new_opening("our"), -9;
    new_opening("that"), -12;
    new_opening("an"), -15;
    new_opening("the"), -15;
    new_opening("such"), -24;
    new_opening("just"), -25;
    new_opening("those"), -27;
    new_opening("also"), -28;
    new_opening("public"), -28;
    new_opening("each"), -30;
    new_opening("digital"), -31;
    new_opening("over"), -34;
    new_opening("her"), -56).

% The word before it.
learned_weight(
    new_after("-"), 67;
    new_after("him"), 66;
    new_after("over"), 48;
    new_after("take"), 46;
    new_after("them"), 46;
    new_after("become"), 45;
    new_after("had"), 45;
    new_after("new"), 42;
    new_after("it"), 41;
    new_after("or"), 41;
    new_after("!"), 40;
    new_after("["), 39;
    new_after("including"), 36;
    new_after("means"), 35;
    new_after("where"), 35;
    new_after("lost"), 33;
    new_after("/"), 31;
    new_after("because"), 31;
    new_after("whether"), 31;
    new_after("you"), 31;
    new_after("make"), 30;
    new_after("made"), 29;
    new_after("as"), 28;
    new_after("know"), 28;
    new_after("under"), 28;
    new_after("“"), 28;
    new_after("("), 27;
    new_after("became"), 25;
    new_after("–"), 24;
    new_after("be"), 23;
    new_after("?"), 18;
    new_after("\""), 17;
    new_after("have"), 14;
    new_after("and"), 13;
    new_after(":"), 12;
    new_after("to"), 10;
    new_after("'s"), 8;
    new_after("a"), 8;
    new_after("in"), 6;
    new_after("for"), 5;
    new_after("is"), -4;
    new_after("from"), -7;
    new_after("with"), -7;
    new_after("of"), -8;
    new_after("into"), -9;
    new_after("on"), -12;
    new_after("that"), -16;
    new_after("were"), -20;
    new_after("see"), -22;
    new_after("”"), -22;
    new_after("got"), -23;
    new_after("against"), -24;
    new_after("think"), -25;
    new_after("."), -26;
    new_after("add"), -26;
    new_after("makes"), -26;
    new_after(";"), -27;
    new_after("during"), -27;
    new_after("since"), -27;
    new_after("through"), -28;
    new_after("both"), -29;
    new_after("—"), -29;
    new_after("do"), -30;
    new_after("been"), -32;
    new_after("when"), -32;
    new_after("without"), -32;
    new_after("find"), -33;
    new_after("sea"), -33;
    new_after("using"), -37;
    new_after("about"), -39;
    new_after(")"), -40;
    new_after("place"), -40;
    new_after("--"), -41;
    new_after("]"), -41;
    new_after("upon"), -42;
    new_after("making"), -44;
    new_after("improve"), -53;
    new_after("pay"), -55;
    new_after("provides"), -56;
    new_after("my"), -67).

% Its category.
learned_weight(
    new_sort(compound,cognition), 73;
    new_sort(bare_plural,time), 69;
    new_sort(compound,time), 68;
    new_sort(bare,possession), 66;
    new_sort(bare_plural,artifact), 66;
    new_sort(bare,plant), 65;
    new_sort(possessive,act), 63;
    new_sort(compound,possession), 59;
    new_sort(indefinite,attribute), 59;
    new_sort(bare,unknown), 58;
    new_sort(definite,attribute), 57;
    new_sort(bare,artifact), 53;
    new_sort(bare_plural,communication), 53;
    new_sort(bare_plural,state), 48;
    new_sort(compound,group), 48;
    new_sort(demonstrative,time), 48;
    new_sort(bare,body), 47;
    new_sort(definite,communication), 46;
    new_sort(bare,event), 45;
    new_sort(bare_plural,object), 45;
    new_sort(name,group), 45;
    new_sort(bare_plural,event), 44;
    new_sort(definite,act), 44;
    new_sort(bare,relation), 43;
    new_sort(quantifier,cognition), 43;
    new_sort(definite,state), 42;
    new_sort(definite,time), 42;
    new_sort(name,artifact), 42;
    new_sort(quantifier,group), 41;
    new_sort(quantifier,act), 38;
    new_sort(compound,quantity), 37;
    new_sort(indefinite,body), 37;
    new_sort(bare,feeling), 36;
    new_sort(compound,relation), 36;
    new_sort(bare_plural,location), 35;
    new_sort(definite,body), 34;
    new_sort(demonstrative,communication), 34;
    new_sort(bare,substance), 33;
    new_sort(definite,quantity), 33;
    new_sort(indefinite,phenomenon), 33;
    new_sort(possessive,phenomenon), 32;
    new_sort(bare,communication), 31;
    new_sort(definite,event), 31;
    new_sort(quantifier,location), 31;
    new_sort(compound,communication), 30;
    new_sort(name,unknown), 29;
    new_sort(quantifier,communication), 28;
    new_sort(bare_plural,act), 27;
    new_sort(compound,artifact), 27;
    new_sort(bare,cognition), 26;
    new_sort(possessive,cognition), 26;
    new_sort(bare,food), 24;
    new_sort(demonstrative,act), 23;
    new_sort(demonstrative,attribute), 22;
    new_sort(possessive,body), 21;
    new_sort(demonstrative,substance), 20;
    new_sort(definite,relation), 18;
    new_sort(demonstrative,artifact), 18;
    new_sort(indefinite,quantity), 18;
    new_sort(definite,group), 15;
    new_sort(possessive,communication), 15;
    new_sort(possessive,state), 15;
    new_sort(bare,act), 14;
    new_sort(indefinite,act), 14;
    new_sort(definite,unknown), 12;
    new_sort(bare,time), 11;
    new_sort(name,person), 11;
    new_sort(possessive,artifact), 9;
    new_sort(indefinite,communication), 6;
    new_sort(definite,artifact), -4;
    new_sort(definite,object), -5;
    new_sort(bare_plural,unknown), -8;
    new_sort(definite,cognition), -9;
    new_sort(bare_plural,person), -10;
    new_sort(compound,act), -11;
    new_sort(definite,animal), -12;
    new_sort(definite,food), -12;
    new_sort(possessive,group), -12;
    new_sort(compound,object), -14;
    new_sort(compound,state), -14;
    new_sort(demonstrative,location), -14;
    new_sort(indefinite,time), -15;
    new_sort(compound,food), -17;
    new_sort(compound,attribute), -18;
    new_sort(definite,location), -18;
    new_sort(name,time), -18;
    new_sort(quantifier,artifact), -20;
    new_sort(indefinite,event), -21;
    new_sort(bare_plural,attribute), -22;
    new_sort(bare,animal), -24;
    new_sort(bare_plural,quantity), -25;
    new_sort(demonstrative,object), -25;
    new_sort(demonstrative,event), -27;
    new_sort(bare,phenomenon), -30;
    new_sort(possessive,location), -30;
    new_sort(bare,object), -33;
    new_sort(bare_plural,cognition), -36;
    new_sort(demonstrative,possession), -37;
    new_sort(bare,process), -38;
    new_sort(possessive,unknown), -38;
    new_sort(indefinite,person), -40;
    new_sort(bare,state), -42;
    new_sort(indefinite,food), -42;
    new_sort(indefinite,relation), -44;
    new_sort(possessive,event), -46;
    new_sort(possessive,person), -46;
    new_sort(possessive,time), -48;
    new_sort(bare,person), -52;
    new_sort(compound,animal), -53;
    new_sort(definite,possession), -61;
    new_sort(bare_plural,possession), -67;
    new_sort(definite,person), -68;
    new_sort(compound,body), -112).

% Something follows its noun.
learned_weight(
    new_completed(coordination), 50;
    new_completed(demonstrative), 22;
    new_completed(possessive), 9;
    new_completed(bare_plural), 7;
    new_completed(definite), -3;
    new_completed(indefinite), -11;
    new_completed(quantifier), -30).

% How often its noun has been used of late.
learned_weight(
    used_before(quantifier), 25;
    used_before(indefinite), 15;
    used_before(bare_plural), 13;
    used_before(possessive), 13;
    used_before(compound), 9;
    used_before(name), 7;
    used_before(bare), 5;
    used_before(definite), 4;
    used_before(demonstrative), -13;
    used_before(numeral), -18).

% How often it is used again soon, as the noun of a topic is.
learned_weight(
    used_later(numeral), 6;
    used_later(bare), -4;
    used_later(possessive), -4;
    used_later(bare_plural), -6;
    used_later(demonstrative), -10;
    used_later(compound), -11).

% The word after it.
learned_weight(
    new_before("-"), 172;
    new_before("of"), 66;
    new_before("/"), 64;
    new_before("or"), 64;
    new_before("but"), 62;
    new_before("if"), 54;
    new_before("not"), 50;
    new_before("system"), 49;
    new_before("on"), 48;
    new_before("i"), 45;
    new_before("might"), 45;
    new_before("”"), 42;
    new_before("you"), 40;
    new_before("up"), 39;
    new_before("between"), 38;
    new_before("["), 34;
    new_before("through"), 34;
    new_before("'s"), 33;
    new_before("into"), 33;
    new_before("there"), 31;
    new_before("first"), 30;
    new_before("&"), 29;
    new_before("because"), 29;
    new_before("?"), 25;
    new_before("did"), 25;
    new_before("for"), 25;
    new_before("'"), 24;
    new_before(","), 23;
    new_before("after"), 23;
    new_before("in"), 23;
    new_before("like"), 21;
    new_before("have"), 19;
    new_before("by"), 18;
    new_before("]"), 17;
    new_before("had"), 17;
    new_before("so"), 16;
    new_before("and"), 15;
    new_before("from"), 15;
    new_before("("), 14;
    new_before("the"), 13;
    new_before("to"), 13;
    new_before("."), 8;
    new_before("said"), -15;
    new_before("would"), -20;
    new_before("also"), -24;
    new_before("right"), -24;
    new_before("before"), -27;
    new_before("has"), -29;
    new_before(")"), -31;
    new_before("says"), -32;
    new_before("which"), -32;
    new_before("!"), -33;
    new_before("offers"), -33;
    new_before("process"), -33;
    new_before("using"), -33;
    new_before("instead"), -34;
    new_before("under"), -34;
    new_before("work"), -34;
    new_before("was"), -36;
    new_before("comes"), -38;
    new_before("–"), -39;
    new_before("she"), -40;
    new_before("began"), -42;
    new_before("industry"), -54;
    new_before("1"), -59;
    new_before("can"), -63).

% Each of its modifiers: "the same boat", "the next day".
learned_weight(
    new_modifier("few"), 49;
    new_modifier("many"), 49;
    new_modifier("east"), 48;
    new_modifier("general"), 48;
    new_modifier("same"), 46;
    new_modifier("three"), 46;
    new_modifier("high"), 42;
    new_modifier("least"), 42;
    new_modifier("next"), 40;
    new_modifier("significant"), 36;
    new_modifier("own"), 35;
    new_modifier("following"), 33;
    new_modifier("1"), 25;
    new_modifier("human"), 24;
    new_modifier("great"), 23;
    new_modifier("other"), 21;
    new_modifier("first"), 19;
    new_modifier("last"), 17;
    new_modifier("good"), -14;
    new_modifier("new"), -14;
    new_modifier("one"), -14;
    new_modifier("large"), -23;
    new_modifier("important"), -25;
    new_modifier("four"), -26;
    new_modifier("small"), -27;
    new_modifier("5"), -29;
    new_modifier("popular"), -30;
    new_modifier("beautiful"), -31;
    new_modifier("real"), -33;
    new_modifier("two"), -33;
    new_modifier("city"), -34;
    new_modifier("key"), -35;
    new_modifier("little"), -35;
    new_modifier("main"), -36;
    new_modifier("hard"), -37;
    new_modifier("20"), -38;
    new_modifier("free"), -38;
    new_modifier("digital"), -43;
    new_modifier("young"), -43;
    new_modifier("american"), -45;
    new_modifier("common"), -46;
    new_modifier("entire"), -48;
    new_modifier("cultural"), -52).

% Its verb, as in "have" and "there is".
learned_weight(
    new_with(object,"win"), 65;
    new_with(object,"leave"), 57;
    new_with(object,"get"), 48;
    new_with(object,"take"), 45;
    new_with(object,"give"), 44;
    new_with(subject,"look"), 44;
    new_with(subject,"serve"), 42;
    new_with(subject,"give"), 41;
    new_with(subject,"show"), 39;
    new_with(subject,"win"), 36;
    new_with(object,"turn"), 34;
    new_with(object,"develop"), 33;
    new_with(subject,"develop"), 33;
    new_with(object,"change"), 31;
    new_with(subject,"go"), 30;
    new_with(object,"make"), 27;
    new_with(object,"have"), 24;
    new_with(subject,"do"), 22;
    new_with(object,"find"), 21;
    new_with(subject,"be"), 9;
    new_with(subject,"say"), -19;
    new_with(object,"collect"), -20;
    new_with(object,"pass"), -32;
    new_with(object,"provide"), -33;
    new_with(subject,"know"), -33;
    new_with(subject,"fall"), -36;
    new_with(subject,"hold"), -36;
    new_with(object,"hit"), -37;
    new_with(subject,"have"), -40;
    new_with(subject,"want"), -41;
    new_with(object,"pay"), -46;
    new_with(subject,"come"), -49;
    new_with(subject,"bear"), -56;
    new_with(object,"use"), -70).

% How it hangs from another noun phrase.
learned_weight(
    new_inside(name,complement), 133;
    new_inside(numeral,appositive), 95;
    new_inside(numeral,complement), 73;
    new_inside(name,of_phrase), 61;
    new_inside(bare_plural,of_phrase), 54;
    new_inside(numeral,conjunct), 52;
    new_inside(numeral,modifier), 52;
    new_inside(bare_plural,complement), 44;
    new_inside(bare_plural,conjunct), 36;
    new_inside(definite,conjunct), 35;
    new_inside(quantifier,modifier), 35;
    new_inside(bare_plural,appositive), 32;
    new_inside(bare,complement), 31;
    new_inside(quantifier,appositive), 31;
    new_inside(indefinite,conjunct), 28;
    new_inside(indefinite,modifier), 27;
    new_inside(bare,appositive), 26;
    new_inside(coordination,modifier), 24;
    new_inside(demonstrative,conjunct), 23;
    new_inside(name,conjunct), 22;
    new_inside(numeral,of_phrase), 21;
    new_inside(bare,conjunct), 18;
    new_inside(bare,of_phrase), 16;
    new_inside(name,appositive), 14;
    new_inside(possessive,conjunct), 14;
    new_inside(name,modifier), 11;
    new_inside(possessive,of_phrase), 9;
    new_inside(name,possessor), 5;
    new_inside(definite,appositive), -10;
    new_inside(coordination,appositive), -12;
    new_inside(bare,modifier), -19;
    new_inside(demonstrative,of_phrase), -19;
    new_inside(possessive,appositive), -21;
    new_inside(definite,modifier), -23;
    new_inside(indefinite,appositive), -26;
    new_inside(bare_plural,modifier), -27;
    new_inside(demonstrative,modifier), -27;
    new_inside(indefinite,of_phrase), -33;
    new_inside(possessive,modifier), -33).
