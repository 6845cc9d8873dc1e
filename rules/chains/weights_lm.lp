% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 28,189 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).
weights_for(chains).

% Which pronouns they are, and whether one speaker says both.
learned_weight(
    turn_taking(you,you,same), 220;
    turn_taking(we,we,same), 174;
    turn_taking(you,i,other), 155;
    turn_taking(i,i,same), 97;
    turn_taking(we,you,other), 80;
    turn_taking(you,we,other), 51;
    turn_taking(i,you,other), 43;
    turn_taking(we,we,other), -10;
    turn_taking(we,you,same), -65;
    turn_taking(i,you,same), -67;
    turn_taking(you,we,same), -85;
    turn_taking(you,i,same), -126).

% By the speakers' labels, they are the same person.
learned_weight(
    same_voice(name,i), 123;
    same_voice(i,i), 97;
    same_voice(you,i), 79;
    same_voice(name,name), 50;
    same_voice(i,name), 43;
    same_voice(i,you), 24;
    same_voice(you,name), -11;
    same_voice(you,you), -46).

% How long ago it was said.
learned_weight(
    said_ago(we,we), 7;
    said_ago(i,i), 4;
    said_ago(you,you), 3;
    said_ago(you,i), -8;
    said_ago(we,you), -32;
    said_ago(you,we), -35;
    said_ago(i,you), -51).

% The two go with the same verb.
learned_weight(
    echoed_verb(you,same), 44;
    echoed_verb(we,other), 16;
    echoed_verb(i,same), 15;
    echoed_verb(i,other), 13).

% One of the two is part of a mere phrase, and the other is not.
learned_weight(set_phrase_apart, -64).

% It is in the same sentence.
learned_weight(
    said_here(i,i), 47;
    said_here(we,we), 27;
    said_here(you,you), -6;
    said_here(i,you), -32;
    said_here(you,we), -36;
    said_here(we,you), -37;
    said_here(you,i), -65).

% It is in a question, which the pronoun's turn may answer.
learned_weight(
    asked_of(we,you,other), 80;
    asked_of(i,you,other), 41;
    asked_of(we,we,same), 21;
    asked_of(you,you,same), 15;
    asked_of(i,i,same), -8;
    asked_of(we,you,same), -19;
    asked_of(you,we,same), -19;
    asked_of(i,you,same), -24;
    asked_of(you,i,same), -26;
    asked_of(you,you,other), -76).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(we,we,together), 96;
    across_quotes(you,i,apart), 57;
    across_quotes(i,i,together), 50;
    across_quotes(we,we,apart), 35;
    across_quotes(you,i,answering), 34;
    across_quotes(you,i,pronoun_only), 32;
    across_quotes(you,you,together), 29;
    across_quotes(you,you,apart), 25;
    across_quotes(i,i,apart), 22;
    across_quotes(we,we,mention_only), 20;
    across_quotes(i,you,answering), 14;
    across_quotes(i,i,pronoun_only), 8;
    across_quotes(you,we,apart), -11;
    across_quotes(we,you,apart), -13;
    across_quotes(you,we,together), -13;
    across_quotes(you,i,together), -29;
    across_quotes(we,we,pronoun_only), -30;
    across_quotes(i,i,answering), -37;
    across_quotes(i,you,together), -38;
    across_quotes(you,you,mention_only), -54;
    across_quotes(i,i,mention_only), -64).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who has just
% acted.
learned_weight(
    attributed(i,here), 123;
    attributed(i,actor), 40;
    attributed(i,before), 38;
    attributed(you,actor), -54).

% How far off that is.
learned_weight(
    attributed_ago(you), 21;
    attributed_ago(i), -60).

% A paragraph has begun since.
learned_weight(
    attributed_earlier(i), 23;
    attributed_earlier(you), -19).

% It is a vocative in a sentence just before.
learned_weight(spoken_to_before(other), -15).

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
learned_weight(
    new_voice(we,unquoted), -17;
    new_voice(you,unquoted), -23;
    new_voice(we,quoted), -49;
    new_voice(i,unquoted), -54;
    new_voice(you,quoted), -102;
    new_voice(i,quoted), -130).

% The pronoun's verb, since some make a mere phrase of it: "you know".
learned_weight(
    voice_with(i,"go"), 51;
    voice_with(you,"can"), 43;
    voice_with(you,"do"), 43;
    voice_with(you,"follow"), 41;
    voice_with(you,"thank"), 41;
    voice_with(i,"feel"), 38;
    voice_with(we,"lose"), 35;
    voice_with(we,"do"), 31;
    voice_with(you,"see"), 31;
    voice_with(you,"wan"), 31;
    voice_with(we,"use"), 25;
    voice_with(you,"say"), 25;
    voice_with(you,"make"), 21;
    voice_with(we,"be"), 19;
    voice_with(i,"be"), 17;
    voice_with(you,"be"), 17;
    voice_with(i,"say"), -8;
    voice_with(i,"want"), -11;
    voice_with(you,"want"), -11;
    voice_with(you,"have"), -13;
    voice_with(i,"gon"), -16;
    voice_with(i,"take"), -19;
    voice_with(i,"give"), -20;
    voice_with(i,"look"), -22;
    voice_with(we,"go"), -22;
    voice_with(you,"go"), -23;
    voice_with(we,"get"), -24;
    voice_with(you,"show"), -24;
    voice_with(we,"work"), -28;
    voice_with(we,"try"), -30;
    voice_with(you,"like"), -31;
    voice_with(i,"have"), -34;
    voice_with(i,"think"), -36;
    voice_with(we,"think"), -38;
    voice_with(you,"use"), -38;
    voice_with(we,"see"), -41;
    voice_with(you,"need"), -41;
    voice_with(i,"know"), -56).

% The word before it: "if you", "thank you".
learned_weight(
    voice_after(we,"of"), 60;
    voice_after(we,"for"), 49;
    voice_after(you,"did"), 46;
    voice_after(we,"."), 40;
    voice_after(we,"to"), 40;
    voice_after(i,"with"), 34;
    voice_after(you,"see"), 33;
    voice_after(you,"but"), 28;
    voice_after(you,"all"), 27;
    voice_after(you,"so"), 26;
    voice_after(we,","), 25;
    voice_after(you,"that"), 24;
    voice_after(you,"in"), 22;
    voice_after(you,"?"), 21;
    voice_after(i,","), 20;
    voice_after(i,"what"), 19;
    voice_after(you,"thank"), 18;
    voice_after(i,"when"), -14;
    voice_after(i,"in"), -15;
    voice_after(i,"—"), -18;
    voice_after(you,"what"), -18;
    voice_after(we,"so"), -19;
    voice_after(you,"and"), -19;
    voice_after(you,"with"), -20;
    voice_after(i,"as"), -22;
    voice_after(you,"."), -22;
    voice_after(i,"that"), -23;
    voice_after(i,"to"), -25;
    voice_after(you,"like"), -26;
    voice_after(i,"!"), -27;
    voice_after(you,"—"), -27;
    voice_after(you,"as"), -28;
    voice_after(you,","), -31;
    voice_after(we,"when"), -32;
    voice_after(you,"\""), -34;
    voice_after(you,"if"), -34;
    voice_after(we,"now"), -36;
    voice_after(we,"let"), -41;
    voice_after(you,"of"), -55).

% The word after it: "you know", "you guys".
learned_weight(
    voice_before(you,"'d"), 55;
    voice_before(you,"get"), 55;
    voice_before(you,"do"), 45;
    voice_before(we,"used"), 38;
    voice_before(i,"ca"), 33;
    voice_before(we,"nation"), 32;
    voice_before(we,"to"), 32;
    voice_before(i,"and"), 31;
    voice_before(we,"see"), 31;
    voice_before(we,"."), 30;
    voice_before(we,"did"), 30;
    voice_before(you,"got"), 30;
    voice_before(we,"have"), 29;
    voice_before(i,","), 28;
    voice_before(you,"can"), 27;
    voice_before(you,"to"), 26;
    voice_before(you,"would"), 24;
    voice_before(i,"have"), 22;
    voice_before(you,"'ve"), 19;
    voice_before(i,"'ll"), 17;
    voice_before(i,"could"), 15;
    voice_before(you,"'re"), 15;
    voice_before(i,"was"), 14;
    voice_before(i,"know"), -13;
    voice_before(i,"can"), -14;
    voice_before(you,"guys"), -14;
    voice_before(i,"."), -16;
    voice_before(i,"do"), -16;
    voice_before(i,"mean"), -17;
    voice_before(we,"were"), -17;
    voice_before(you,"own"), -19;
    voice_before(i,"said"), -25;
    voice_before(you,"like"), -25;
    voice_before(we,"want"), -26;
    voice_before(you,"?"), -27;
    voice_before(i,"'m"), -28;
    voice_before(you,"want"), -30;
    voice_before(we,"get"), -31;
    voice_before(you,"were"), -32;
    voice_before(we,"could"), -33;
    voice_before(you,"will"), -33;
    voice_before(i,"think"), -34;
    voice_before(you,"."), -40;
    voice_before(you,"are"), -49).

% Its form: "your" and "ourselves" seldom come first.
learned_weight(
    voice_form("our"), -5;
    voice_form("me"), -22;
    voice_form("yourself"), -24;
    voice_form("’s"), -34;
    voice_form("we"), -36;
    voice_form("my"), -37;
    voice_form("your"), -39;
    voice_form("you"), -50;
    voice_form("i"), -118).

% What the mention is.
learned_weight(
    pointed_at(this,this), 89;
    pointed_at(this,it), 53;
    pointed_at(this,name), 47;
    pointed_at(these,demonstrative), 30;
    pointed_at(this,demonstrative), 17;
    pointed_at(this,quantifier), 6;
    pointed_at(this,bare_plural), -5;
    pointed_at(this,possessive), -10;
    pointed_at(this,clause), -26;
    pointed_at(this,bare), -33;
    pointed_at(this,numeral), -37;
    pointed_at(these,coordination), -39;
    pointed_at(this,coordination), -42;
    pointed_at(this,indefinite), -60;
    pointed_at(this,other), -70).

% Its role.
learned_weight(
    pointed_role(other), 45;
    pointed_role(subject), 25;
    pointed_role(object), 15;
    pointed_role(predicate), -8;
    pointed_role(appositive), -25;
    pointed_role(conjunct), -26;
    pointed_role(oblique), -28;
    pointed_role(possessor), -29;
    pointed_role(adverbial), -32).

% Its category.
learned_weight(
    pointed_sort(phenomenon), 52;
    pointed_sort(act), 31;
    pointed_sort(relation), 30;
    pointed_sort(animal), 23;
    pointed_sort(attribute), 20;
    pointed_sort(possession), 19;
    pointed_sort(cognition), 16;
    pointed_sort(communication), 16;
    pointed_sort(artifact), -9;
    pointed_sort(quantity), -9;
    pointed_sort(substance), -19;
    pointed_sort(body), -20;
    pointed_sort(food), -30;
    pointed_sort(state), -31;
    pointed_sort(location), -33;
    pointed_sort(group), -42;
    pointed_sort(person), -73).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -40).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(modifier), 10;
    pointed_inside(complement), -16;
    pointed_inside(appositive), -25;
    pointed_inside(conjunct), -26;
    pointed_inside(possessor), -29;
    pointed_inside(of_phrase), -50).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 36;
    pointed_clause(2), 15).

% How many sentences back it is.
learned_weight(
    pointed_back(3), 6;
    pointed_back(0), -17;
    pointed_back(1), -18;
    pointed_back(2), -81).

% How many mentions back it is.
learned_weight(pointed_away, -21).

% How a clause is opened, as by "to", "that" or "if".
learned_weight(
    pointed_opener("of"), 29;
    pointed_opener("that"), 21;
    pointed_opener("to"), -21;
    pointed_opener("which"), -25;
    pointed_opener("what"), -44;
    pointed_opener("if"), -53).

% The verb of a clause. What follows "think" is meant more often than the thinking.
learned_weight(
    pointed_verb("going"), 46;
    pointed_verb("gon"), 43;
    pointed_verb("take"), 41;
    pointed_verb("like"), 35;
    pointed_verb("get"), 20;
    pointed_verb("are"), 14;
    pointed_verb("mean"), -17;
    pointed_verb("be"), -18;
    pointed_verb("is"), -25;
    pointed_verb("know"), -25;
    pointed_verb("do"), -28;
    pointed_verb("think"), -28;
    pointed_verb("see"), -29;
    pointed_verb("have"), -33;
    pointed_verb("had"), -36;
    pointed_verb("was"), -39;
    pointed_verb("'s"), -43).

% How long it is.
learned_weight(pointed_length, 21).

% It ends just before the demonstrative's clause, with at most a word or a mark between.
learned_weight(pointed_last, 28).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 44).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 50;
    points_nowhere("this",subject), 42;
    points_nowhere("this",object), 39;
    points_nowhere("that",oblique), 27;
    points_nowhere("this",oblique), 24;
    points_nowhere("that",subject), -34;
    points_nowhere("that",object), -36;
    points_nowhere("these",subject), -36;
    points_nowhere("these",oblique), -41).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 104).

% Its verb.
learned_weight(
    points_with("put"), 55;
    points_with("be"), 27;
    points_with("get"), 18;
    points_with("do"), -17;
    points_with("look"), -34;
    points_with("see"), -38;
    points_with("say"), -39;
    points_with("mean"), -51).

% The word before it: "like that".
learned_weight(
    points_after("."), 34;
    points_after("so"), 32;
    points_after("but"), 27;
    points_after("for"), 24;
    points_after(","), 22;
    points_after("do"), 20;
    points_after("and"), 17;
    points_after("doing"), -28;
    points_after("is"), -32;
    points_after("that"), -44;
    points_after("at"), -52).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(definite,demonstrative), 85;
    same_noun(quantifier,quantifier), 62;
    same_noun(demonstrative,demonstrative), 53;
    same_noun(name,indefinite), 43;
    same_noun(name,name), 43;
    same_noun(indefinite,indefinite), 42;
    same_noun(demonstrative,possessive), 41;
    same_noun(compound,compound), 40;
    same_noun(definite,possessive), 40;
    same_noun(indefinite,demonstrative), 40;
    same_noun(quantifier,bare_plural), 40;
    same_noun(bare_plural,possessive), 38;
    same_noun(compound,name), 33;
    same_noun(possessive,demonstrative), 32;
    same_noun(possessive,definite), 30;
    same_noun(definite,compound), 29;
    same_noun(definite,indefinite), 29;
    same_noun(demonstrative,indefinite), 29;
    same_noun(possessive,possessive), 29;
    same_noun(possessive,indefinite), 28;
    same_noun(bare,compound), 27;
    same_noun(numeral,numeral), 27;
    same_noun(bare,bare), 26;
    same_noun(definite,definite), 23;
    same_noun(demonstrative,definite), 23;
    same_noun(bare_plural,compound), 20;
    same_noun(demonstrative,name), 19;
    same_noun(name,possessive), 17;
    same_noun(bare_plural,bare_plural), 16;
    same_noun(indefinite,name), 16;
    same_noun(bare_plural,definite), 15;
    same_noun(indefinite,definite), 14;
    same_noun(bare,definite), 8;
    same_noun(indefinite,compound), -10;
    same_noun(bare,demonstrative), -11;
    same_noun(compound,definite), -11;
    same_noun(definite,quantifier), -12;
    same_noun(bare_plural,bare), -13;
    same_noun(indefinite,quantifier), -14;
    same_noun(definite,bare_plural), -16;
    same_noun(quantifier,definite), -16;
    same_noun(quantifier,compound), -17;
    same_noun(bare_plural,name), -18;
    same_noun(demonstrative,compound), -22;
    same_noun(possessive,bare_plural), -22;
    same_noun(possessive,quantifier), -22;
    same_noun(name,compound), -23;
    same_noun(bare_plural,quantifier), -25;
    same_noun(definite,name), -25;
    same_noun(quantifier,indefinite), -25;
    same_noun(possessive,bare), -26;
    same_noun(quantifier,possessive), -26;
    same_noun(name,bare), -34;
    same_noun(possessive,compound), -34;
    same_noun(bare_plural,demonstrative), -35;
    same_noun(quantifier,bare), -37;
    same_noun(bare,indefinite), -41;
    same_noun(demonstrative,bare_plural), -43;
    same_noun(bare,quantifier), -45;
    same_noun(compound,indefinite), -51;
    same_noun(bare,bare_plural), -59;
    same_noun(indefinite,bare_plural), -60;
    same_noun(bare_plural,indefinite), -66;
    same_noun(name,bare_plural), -71;
    same_noun(name,definite), -75).

% It has the same words, but for an article.
learned_weight(
    same_words(definite), 82;
    same_words(possessive), 73;
    same_words(bare_plural), 64;
    same_words(numeral), 54;
    same_words(quantifier), 53;
    same_words(name), 30;
    same_words(demonstrative), 19;
    same_words(indefinite), 15;
    same_words(bare), 3;
    same_words(compound), -38).

% Those words are several.
learned_weight(
    same_wording(name), 82;
    same_wording(bare_plural), 69;
    same_wording(definite), 68;
    same_wording(bare), 47;
    same_wording(numeral), 31;
    same_wording(indefinite), 30).

% A later phrase with that noun lies between.
learned_weight(
    nearer_noun(numeral), 47;
    nearer_noun(compound), 24;
    nearer_noun(bare), 3;
    nearer_noun(indefinite), -5;
    nearer_noun(quantifier), -17;
    nearer_noun(bare_plural), -19;
    nearer_noun(name), -19;
    nearer_noun(possessive), -20;
    nearer_noun(definite), -24;
    nearer_noun(demonstrative), -58).

% How many sentences back it is.
learned_weight(
    noun_back(name), 9;
    noun_back(definite), -1;
    noun_back(indefinite), -5;
    noun_back(bare_plural), -6;
    noun_back(possessive), -7;
    noun_back(compound), -10;
    noun_back(demonstrative), -10;
    noun_back(numeral), -12).

% It is in the same sentence.
learned_weight(
    noun_here(indefinite), 23;
    noun_here(demonstrative), 18;
    noun_here(definite), -10;
    noun_here(possessive), -12;
    noun_here(bare_plural), -21;
    noun_here(name), -22;
    noun_here(numeral), -34;
    noun_here(bare), -52;
    noun_here(compound), -73).

% One is singular and the other plural.
learned_weight(
    other_number(coordination), -39;
    other_number(numeral), -59;
    other_number(compound), -68;
    other_number(bare_plural), -84;
    other_number(name), -96;
    other_number(bare), -97;
    other_number(indefinite), -118;
    other_number(definite), -149;
    other_number(demonstrative), -150;
    other_number(possessive), -172).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 62;
    modified(definite,dropped), 35;
    modified(possessive,changed), -14;
    modified(possessive,dropped), -16;
    modified(demonstrative,changed), -22;
    modified(quantifier,dropped), -24;
    modified(indefinite,dropped), -34;
    modified(quantifier,added), -36;
    modified(definite,added), -40;
    modified(bare_plural,dropped), -43;
    modified(name,dropped), -49;
    modified(demonstrative,added), -50;
    modified(bare_plural,changed), -51;
    modified(possessive,added), -53;
    modified(bare_plural,added), -54;
    modified(bare,changed), -63;
    modified(bare,dropped), -65;
    modified(name,added), -68;
    modified(compound,dropped), -73;
    modified(definite,changed), -73;
    modified(bare,added), -75;
    modified(name,changed), -76;
    modified(indefinite,added), -79).

% The two share a modifier.
learned_weight(
    shared_modifier(bare), 95;
    shared_modifier(definite), 92;
    shared_modifier(possessive), 88;
    shared_modifier(indefinite), 65;
    shared_modifier(demonstrative), 54;
    shared_modifier(name), 46;
    shared_modifier(bare_plural), 34).

% The same goes for what follows the noun.
learned_weight(
    complemented(indefinite,shared), 52;
    complemented(demonstrative,dropped), 43;
    complemented(definite,dropped), 31;
    complemented(quantifier,dropped), 30;
    complemented(definite,shared), 27;
    complemented(name,dropped), 20;
    complemented(possessive,dropped), 20;
    complemented(bare,shared), 11;
    complemented(possessive,added), 10;
    complemented(bare_plural,added), -6;
    complemented(indefinite,changed), -8;
    complemented(quantifier,changed), -12;
    complemented(numeral,added), -14;
    complemented(bare,added), -15;
    complemented(bare,dropped), -16;
    complemented(numeral,dropped), -16;
    complemented(bare_plural,shared), -17;
    complemented(quantifier,added), -19;
    complemented(bare_plural,dropped), -31;
    complemented(indefinite,added), -33;
    complemented(indefinite,dropped), -33;
    complemented(bare_plural,changed), -36;
    complemented(bare,changed), -39;
    complemented(demonstrative,changed), -44;
    complemented(demonstrative,added), -57;
    complemented(numeral,changed), -59;
    complemented(compound,dropped), -60;
    complemented(name,added), -77;
    complemented(definite,changed), -80;
    complemented(name,changed), -102;
    complemented(definite,added), -104).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 61;
    owned(unlike), -26).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 101;
    same_opening(quantifier), 79;
    same_opening(bare_plural), 77;
    same_opening(possessive), 55;
    same_opening(name), 47;
    same_opening(definite), 34;
    same_opening(bare), 25).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 54;
    repeated_sort(feeling), 34;
    repeated_sort(shape), 28;
    repeated_sort(substance), 27;
    repeated_sort(communication), 20;
    repeated_sort(possession), 20;
    repeated_sort(event), 17;
    repeated_sort(artifact), 14;
    repeated_sort(act), 10;
    repeated_sort(food), 10;
    repeated_sort(phenomenon), 9;
    repeated_sort(body), 6;
    repeated_sort(cognition), -8;
    repeated_sort(group), -8;
    repeated_sort(state), -13;
    repeated_sort(attribute), -14;
    repeated_sort(location), -14;
    repeated_sort(time), -15;
    repeated_sort(unknown), -17;
    repeated_sort(plant), -18;
    repeated_sort(animal), -20;
    repeated_sort(quantity), -20;
    repeated_sort(relation), -47;
    repeated_sort(person), -50).

% The role of the earlier phrase.
learned_weight(
    earlier_role(possessor), 32;
    earlier_role(vocative), 24;
    earlier_role(subject), 11;
    earlier_role(other), 7;
    earlier_role(object), -3;
    earlier_role(conjunct), -7;
    earlier_role(oblique), -12;
    earlier_role(predicate), -32;
    earlier_role(compound), -40;
    earlier_role(appositive), -45).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("each"), 12;
    earlier_opening("a"), -16;
    earlier_opening("every"), -24;
    earlier_opening("just"), -24;
    earlier_opening("an"), -29;
    earlier_opening("another"), -31;
    earlier_opening("some"), -38;
    earlier_opening("no"), -48).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -48).

% The same word comes before both.
learned_weight(same_lead_in, 6).

% They go with the same verb.
learned_weight(same_predicate, -4).

% It was said by another speaker, or only one of the two is quoted.
learned_weight(
    other_mouth(possessive), 50;
    other_mouth(indefinite), 42;
    other_mouth(name), 21;
    other_mouth(quantifier), 14;
    other_mouth(demonstrative), 11;
    other_mouth(definite), 8;
    other_mouth(compound), -9;
    other_mouth(bare_plural), -18;
    other_mouth(numeral), -26).

% The earlier phrase stands in a heading, or is the only one of its sentence.
learned_weight(
    from_heading(demonstrative), 89;
    from_heading(definite), 27;
    from_heading(indefinite), 16;
    from_heading(bare), 11;
    from_heading(compound), -8;
    from_heading(name), -11).

% The same words, of a noun that is much used.
learned_weight(
    much_repeated(quantifier), 23;
    much_repeated(bare), 13;
    much_repeated(compound), 8;
    much_repeated(indefinite), 8;
    much_repeated(name), 4;
    much_repeated(demonstrative), -5;
    much_repeated(numeral), -15).

% The same words, so many sentences back.
learned_weight(
    words_back(demonstrative), 11;
    words_back(numeral), 6;
    words_back(compound), 5;
    words_back(name), 2;
    words_back(definite), -3;
    words_back(quantifier), -17).

% The earlier phrase is in the same paragraph.
learned_weight(
    same_paragraph(demonstrative), 39;
    same_paragraph(compound), 34;
    same_paragraph(bare), 18;
    same_paragraph(definite), 18;
    same_paragraph(indefinite), -8;
    same_paragraph(name), -14;
    same_paragraph(numeral), -23;
    same_paragraph(possessive), -23;
    same_paragraph(bare_plural), -29;
    same_paragraph(quantifier), -54).

% A clause describes the later phrase, and so tells it from others.
learned_weight(with_clause, -26).

% Both modify or hang from the same noun.
learned_weight(
    same_host(numeral), 85;
    same_host(possessive), 28;
    same_host(bare_plural), 12;
    same_host(bare), -8;
    same_host(definite), -20;
    same_host(name), -36).

% Both are the noun alone, with at most a determiner.
learned_weight(
    both_plain(numeral,numeral), 115;
    both_plain(bare,bare), 114;
    both_plain(definite,definite), 94;
    both_plain(compound,bare), 76;
    both_plain(bare_plural,bare_plural), 69;
    both_plain(quantifier,quantifier), 59;
    both_plain(name,name), 45;
    both_plain(demonstrative,definite), 43;
    both_plain(quantifier,definite), 42;
    both_plain(possessive,definite), 38;
    both_plain(definite,name), 33;
    both_plain(compound,name), 29;
    both_plain(name,definite), 27;
    both_plain(bare,name), 26;
    both_plain(name,bare), 26;
    both_plain(possessive,demonstrative), 26;
    both_plain(definite,bare_plural), 25;
    both_plain(compound,compound), 22;
    both_plain(compound,bare_plural), 21;
    both_plain(possessive,bare_plural), 20;
    both_plain(bare,possessive), 19;
    both_plain(bare,definite), 18;
    both_plain(bare,compound), 17;
    both_plain(indefinite,indefinite), 15;
    both_plain(possessive,possessive), 15;
    both_plain(bare,demonstrative), 14;
    both_plain(demonstrative,demonstrative), 14;
    both_plain(bare_plural,compound), 12;
    both_plain(definite,demonstrative), 9;
    both_plain(definite,indefinite), 8;
    both_plain(definite,possessive), -10;
    both_plain(bare_plural,bare), -12;
    both_plain(demonstrative,bare), -17;
    both_plain(quantifier,bare_plural), -21;
    both_plain(possessive,compound), -22;
    both_plain(indefinite,compound), -24;
    both_plain(compound,demonstrative), -25;
    both_plain(bare_plural,possessive), -26;
    both_plain(indefinite,definite), -27;
    both_plain(demonstrative,compound), -28;
    both_plain(definite,bare), -29;
    both_plain(bare_plural,indefinite), -30;
    both_plain(demonstrative,bare_plural), -31;
    both_plain(definite,quantifier), -32;
    both_plain(possessive,indefinite), -35;
    both_plain(compound,definite), -38;
    both_plain(definite,compound), -41;
    both_plain(bare,indefinite), -46).

% The word before the earlier phrase, since some make an idiom of it.
learned_weight(
    earlier_after(";"), 110;
    earlier_after("between"), 69;
    earlier_after("about"), 63;
    earlier_after("before"), 59;
    earlier_after("do"), 56;
    earlier_after("into"), 54;
    earlier_after("see"), 49;
    earlier_after("this"), 44;
    earlier_after("makes"), 38;
    earlier_after("after"), 31;
    earlier_after("buy"), 31;
    earlier_after("think"), 30;
    earlier_after("—"), 30;
    earlier_after("having"), 29;
    earlier_after("lost"), 28;
    earlier_after("at"), 24;
    earlier_after("has"), 22;
    earlier_after("have"), 22;
    earlier_after("studying"), 22;
    earlier_after("use"), 22;
    earlier_after(")"), 21;
    earlier_after("to"), 21;
    earlier_after("been"), 20;
    earlier_after("for"), 20;
    earlier_after("place"), 19;
    earlier_after("("), 18;
    earlier_after(","), 18;
    earlier_after("the"), 18;
    earlier_after("was"), 18;
    earlier_after("called"), 17;
    earlier_after("find"), 17;
    earlier_after("in"), 17;
    earlier_after("over"), 16;
    earlier_after("with"), 16;
    earlier_after("across"), 14;
    earlier_after("take"), 14;
    earlier_after("by"), 9;
    earlier_after("is"), 8;
    earlier_after("'s"), 6;
    earlier_after("on"), 5;
    earlier_after("of"), 4;
    earlier_after("that"), -8;
    earlier_after("through"), -13;
    earlier_after("from"), -14;
    earlier_after("so"), -18;
    earlier_after("our"), -20;
    earlier_after("own"), -20;
    earlier_after("taking"), -20;
    earlier_after("including"), -22;
    earlier_after("a"), -23;
    earlier_after("as"), -23;
    earlier_after("study"), -23;
    earlier_after("put"), -24;
    earlier_after("under"), -24;
    earlier_after("where"), -24;
    earlier_after("new"), -25;
    earlier_after("made"), -26;
    earlier_after("along"), -27;
    earlier_after("develop"), -28;
    earlier_after("know"), -28;
    earlier_after("my"), -29;
    earlier_after("not"), -29;
    earlier_after("their"), -29;
    earlier_after("takes"), -31;
    earlier_after("me"), -32;
    earlier_after("'"), -33;
    earlier_after("understand"), -33;
    earlier_after("make"), -34;
    earlier_after("had"), -35;
    earlier_after("among"), -36;
    earlier_after("because"), -36;
    earlier_after("then"), -37;
    earlier_after("–"), -37;
    earlier_after("“"), -37;
    earlier_after("collecting"), -41;
    earlier_after("/"), -43;
    earlier_after("within"), -45;
    earlier_after("\""), -56;
    earlier_after("or"), -63;
    earlier_after("if"), -65;
    earlier_after("out"), -65).

% Their numbers differ: "chapter 2", "chapter 3".
learned_weight(other_count, -96).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(location), 76;
    same_name(person), 71;
    same_name(group), 67;
    same_name(artifact), 18;
    same_name(unknown), 17;
    same_name(time), -57).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(person), 29;
    namesake(unknown), 26;
    namesake(location), -16;
    namesake(artifact), -17).

% One name's words are some of the other's.
learned_weight(
    name_overlap(longer,person), 48;
    name_overlap(longer,unknown), 30;
    name_overlap(longer,group), 25;
    name_overlap(shorter,artifact), 18;
    name_overlap(shorter,person), 10;
    name_overlap(shorter,unknown), -7;
    name_overlap(partly,group), -17;
    name_overlap(shorter,group), -20;
    name_overlap(partly,person), -28;
    name_overlap(longer,artifact), -32;
    name_overlap(shorter,location), -57;
    name_overlap(partly,location), -59;
    name_overlap(partly,artifact), -60;
    name_overlap(partly,unknown), -71;
    name_overlap(longer,location), -82).

% The two are names of one category.
learned_weight(names_alike, -5).

% How many sentences back such a name is.
learned_weight(name_back, -4).

% It is written in capitals, which are the initials of the earlier phrase.
learned_weight(acronym, 132).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 167;
    apposition(name,possessive), 145;
    apposition(name,indefinite), 69;
    apposition(bare,definite), 56;
    apposition(indefinite,name), 56;
    apposition(indefinite,bare), 36;
    apposition(numeral,definite), 35;
    apposition(possessive,name), 33;
    apposition(coordination,bare_plural), 28;
    apposition(definite,name), 23;
    apposition(bare_plural,bare_plural), -20;
    apposition(coordination,bare), -34;
    apposition(definite,definite), -39;
    apposition(name,name), -40;
    apposition(numeral,name), -41;
    apposition(name,bare_plural), -47;
    apposition(numeral,numeral), -82;
    apposition(name,bare), -83;
    apposition(bare,bare), -95).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 124;
    apposed_sorts(person,person), 78;
    apposed_sorts(unknown,communication), 65;
    apposed_sorts(location,communication), 59;
    apposed_sorts(person,communication), 41;
    apposed_sorts(artifact,communication), 37;
    apposed_sorts(act,act), 35;
    apposed_sorts(communication,unknown), 35;
    apposed_sorts(unknown,person), 34;
    apposed_sorts(person,unknown), 32;
    apposed_sorts(artifact,person), 29;
    apposed_sorts(artifact,unknown), 29;
    apposed_sorts(artifact,artifact), 28;
    apposed_sorts(cognition,cognition), 28;
    apposed_sorts(location,location), -23;
    apposed_sorts(group,artifact), -28;
    apposed_sorts(person,cognition), -38;
    apposed_sorts(state,state), -42).

% The mark between them.
learned_weight(
    apposed_after("\""), 148;
    apposed_after("—"), 52;
    apposed_after(","), 50;
    apposed_after("-"), 42;
    apposed_after(":"), 29;
    apposed_after("("), -17;
    apposed_after(";"), -22).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(definite), 94;
    predication(bare_plural), 92;
    predication(possessive), 82;
    predication(indefinite), 53;
    predication(name), 42;
    predication(demonstrative), 27;
    predication(bare), 7;
    predication(numeral), -12).

% What that subject is.
learned_weight(
    predicated(other), 71;
    predicated(this), 63;
    predicated(possessive), 60;
    predicated(bare_plural), 55;
    predicated(indefinite), 54;
    predicated(these), 37;
    predicated(definite), 29;
    predicated(demonstrative), 27;
    predicated(name), 26;
    predicated(he), 19;
    predicated(quantifier), 15;
    predicated(it), -17;
    predicated(i), -21;
    predicated(you), -27;
    predicated(we), -40).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("is"), 98;
    predicate_after("'s"), 93;
    predicate_after("was"), 76;
    predicate_after(":"), 64;
    predicate_after("are"), 49;
    predicate_after("like"), 42;
    predicate_after("were"), 39;
    predicate_after("'re"), 29;
    predicate_after("and"), 28;
    predicate_after("became"), 27;
    predicate_after("be"), -14;
    predicate_after("not"), -145).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, -8).

% The predicate's category.
learned_weight(
    predicate_sort(unknown), 63;
    predicate_sort(state), 59;
    predicate_sort(animal), 37;
    predicate_sort(act), 34;
    predicate_sort(food), 29;
    predicate_sort(time), 21;
    predicate_sort(communication), 20;
    predicate_sort(person), 13;
    predicate_sort(artifact), 9;
    predicate_sort(event), -25).

% It follows "as", "called" or a bracket, and so may be another word for a phrase just before it.
learned_weight(
    glossing("as",subject), 67;
    glossing("called",other), 46;
    glossing("(",subject), 41;
    glossing("(",object), 40;
    glossing(":",subject), 39;
    glossing("as",object), 31;
    glossing("became",subject), 21;
    glossing("(",conjunct), 12;
    glossing("called",subject), -13;
    glossing("as",appositive), -15;
    glossing("(",appositive), -19;
    glossing("(",possessor), -20;
    glossing("became",oblique), -23;
    glossing(":",oblique), -24;
    glossing("(",other), -35;
    glossing("(",oblique), -38;
    glossing("as",conjunct), -56;
    glossing("as",oblique), -80).

% How many mentions back that phrase is.
learned_weight(
    glossing_away("as"), -21;
    glossing_away(":"), -23;
    glossing_away("called"), -24;
    glossing_away("("), -38;
    glossing_away("becomes"), -42;
    glossing_away("become"), -43).

% The verb that comes with "as".
learned_weight(glossing_with("serve"), 49).

% The two are of one category.
learned_weight(glossing_alike, 33).

% The predicate is a conjunct, or has conjuncts.
learned_weight(predicate_conjunct, -100).

% The predicate's noun.
learned_weight(
    predicate_noun("time"), 50;
    predicate_noun("one"), 44;
    predicate_noun("thing"), 26;
    predicate_noun("something"), 25;
    predicate_noun("or"), 17;
    predicate_noun("and"), 13;
    predicate_noun("part"), -27;
    predicate_noun("all"), -50).

% The subject is the phrase, and says nothing of one thing: "no one", "some".
learned_weight(
    subject_opening("a"), 53;
    subject_opening("her"), 29;
    subject_opening("his"), 29;
    subject_opening("those"), 29;
    subject_opening("this"), 28;
    subject_opening("the"), 9).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 88;
    other_noun(demonstrative,numeral), 19;
    other_noun(demonstrative,bare_plural), 16;
    other_noun(demonstrative,demonstrative), 14;
    other_noun(demonstrative,this), 14;
    other_noun(demonstrative,it), 4;
    other_noun(demonstrative,they), -8;
    other_noun(definite,numeral), -12;
    other_noun(demonstrative,bare), -18;
    other_noun(definite,quantifier), -19;
    other_noun(demonstrative,expletive), -20;
    other_noun(definite,name), -22;
    other_noun(demonstrative,name), -22;
    other_noun(definite,indefinite), -25;
    other_noun(definite,demonstrative), -29;
    other_noun(demonstrative,coordination), -29;
    other_noun(demonstrative,he), -34;
    other_noun(definite,definite), -51;
    other_noun(demonstrative,possessive), -53;
    other_noun(definite,bare_plural), -60;
    other_noun(demonstrative,clause), -65;
    other_noun(definite,possessive), -66;
    other_noun(definite,coordination), -67;
    other_noun(definite,bare), -113).

% The two are of one category.
learned_weight(
    same_sort(group), 77;
    same_sort(time), 73;
    same_sort(person), 64;
    same_sort(possession), 63;
    same_sort(cognition), 59;
    same_sort(event), 42;
    same_sort(act), 31;
    same_sort(attribute), 14;
    same_sort(location), -2;
    same_sort(object), -14;
    same_sort(unknown), -14;
    same_sort(communication), -25).

% It is a name, and the noun is one that stands for names of its category.
learned_weight(noun_for_name(person), -13).

% The noun, where it would stand for a name.
learned_weight(
    name_as("park"), 37;
    name_as("kid"), 36;
    name_as("time"), 30;
    name_as("man"), 25;
    name_as("building"), 23;
    name_as("state"), 23;
    name_as("movie"), 18;
    name_as("place"), 18;
    name_as("region"), 16;
    name_as("day"), 14;
    name_as("people"), 12;
    name_as("team"), 9;
    name_as("country"), -11;
    name_as("government"), -17;
    name_as("area"), -19;
    name_as("world"), -19;
    name_as("nation"), -20;
    name_as("company"), -25;
    name_as("city"), -72).

% One's noun is a word of the other.
learned_weight(noun_within, 60).

% The noun is one that sums up what was said: "this approach", "that idea".
learned_weight(
    sums_up(feeling), 32;
    sums_up(cognition), 12;
    sums_up(state), 11;
    sums_up(act), 9;
    sums_up(person), -21;
    sums_up(unknown), -26;
    sums_up(artifact), -35;
    sums_up(time), -39).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -33).

% The mention's role.
learned_weight(
    described_role(vocative), 12;
    described_role(possessor), -11;
    described_role(appositive), -27;
    described_role(predicate), -28;
    described_role(oblique), -33;
    described_role(object), -40;
    described_role(subject), -42;
    described_role(compound), -48;
    described_role(conjunct), -67;
    described_role(adverbial), -71;
    described_role(other), -71).

% It is inside another noun phrase.
learned_weight(described_inside, -65).

% How often its noun has been used of late.
learned_weight(described_often, -5).

% How many sentences back it is.
learned_weight(
    described_back(definite), -52;
    described_back(demonstrative), -53).

% It is in the same sentence.
learned_weight(described_here, -84).

% How many mentions back it is.
learned_weight(described_away, 5).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(bare,other), 68;
    new_entity(numeral,adverbial), 63;
    new_entity(name,compound), 55;
    new_entity(quantifier,predicate), 55;
    new_entity(compound,compound), 54;
    new_entity(definite,oblique), 50;
    new_entity(bare,object), 46;
    new_entity(numeral,appositive), 45;
    new_entity(bare,oblique), 39;
    new_entity(bare_plural,object), 39;
    new_entity(definite,conjunct), 34;
    new_entity(coordination,object), 33;
    new_entity(numeral,predicate), 32;
    new_entity(definite,adverbial), 31;
    new_entity(numeral,conjunct), 29;
    new_entity(bare,subject), 28;
    new_entity(definite,other), 28;
    new_entity(definite,subject), 28;
    new_entity(coordination,other), 26;
    new_entity(definite,object), 24;
    new_entity(numeral,object), 22;
    new_entity(bare_plural,other), 19;
    new_entity(name,possessor), 19;
    new_entity(coordination,oblique), 18;
    new_entity(demonstrative,adverbial), 17;
    new_entity(quantifier,oblique), 17;
    new_entity(quantifier,subject), 17;
    new_entity(bare_plural,subject), 14;
    new_entity(definite,possessor), 14;
    new_entity(bare_plural,oblique), 13;
    new_entity(bare_plural,adverbial), 12;
    new_entity(indefinite,conjunct), 12;
    new_entity(bare_plural,conjunct), 10;
    new_entity(name,object), 10;
    new_entity(possessive,object), 8;
    new_entity(name,appositive), -6;
    new_entity(name,oblique), -6;
    new_entity(demonstrative,subject), -8;
    new_entity(bare,appositive), -9;
    new_entity(indefinite,object), -10;
    new_entity(demonstrative,oblique), -12;
    new_entity(name,other), -12;
    new_entity(name,vocative), -12;
    new_entity(bare,predicate), -13;
    new_entity(definite,predicate), -17;
    new_entity(coordination,appositive), -18;
    new_entity(bare_plural,predicate), -22;
    new_entity(indefinite,oblique), -22;
    new_entity(indefinite,other), -22;
    new_entity(indefinite,predicate), -23;
    new_entity(possessive,subject), -23;
    new_entity(quantifier,adverbial), -25;
    new_entity(demonstrative,other), -26;
    new_entity(bare,adverbial), -29;
    new_entity(demonstrative,object), -29;
    new_entity(demonstrative,predicate), -29;
    new_entity(name,subject), -29;
    new_entity(possessive,oblique), -29;
    new_entity(coordination,subject), -31;
    new_entity(definite,appositive), -34;
    new_entity(possessive,appositive), -39;
    new_entity(indefinite,appositive), -49;
    new_entity(possessive,predicate), -73).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("image"), 83;
    new_noun("hand"), 70;
    new_noun("video"), 69;
    new_noun("water"), 69;
    new_noun("writer"), 69;
    new_noun("property"), 63;
    new_noun("research"), 60;
    new_noun("information"), 56;
    new_noun("time"), 56;
    new_noun("data"), 54;
    new_noun("stuff"), 53;
    new_noun("question"), 52;
    new_noun("computer"), 50;
    new_noun("half"), 50;
    new_noun("points"), 50;
    new_noun("two"), 49;
    new_noun("way"), 46;
    new_noun("website"), 46;
    new_noun("bit"), 41;
    new_noun("interest"), 41;
    new_noun("fact"), 38;
    new_noun("women"), 38;
    new_noun("%"), 37;
    new_noun("market"), 37;
    new_noun("value"), 37;
    new_noun("rules"), 36;
    new_noun("season"), 35;
    new_noun("people"), 34;
    new_noun("streets"), 34;
    new_noun("theory"), 33;
    new_noun("economy"), 32;
    new_noun("kind"), 32;
    new_noun("matter"), 32;
    new_noun("pan"), 32;
    new_noun("organization"), 31;
    new_noun("relationship"), 31;
    new_noun("children"), 30;
    new_noun("lives"), 30;
    new_noun("some"), 30;
    new_noun("story"), 30;
    new_noun("films"), 29;
    new_noun("result"), 29;
    new_noun("amount"), 28;
    new_noun("countries"), 28;
    new_noun("hair"), 28;
    new_noun("structure"), 28;
    new_noun("light"), 27;
    new_noun("right"), 27;
    new_noun("others"), 26;
    new_noun("sense"), 26;
    new_noun("size"), 26;
    new_noun("days"), 25;
    new_noun("life"), 25;
    new_noun("part"), 25;
    new_noun("use"), 25;
    new_noun("example"), 24;
    new_noun("2"), 23;
    new_noun("plants"), 22;
    new_noun("words"), 22;
    new_noun("school"), 21;
    new_noun("law"), 20;
    new_noun("end"), 19;
    new_noun("floor"), 19;
    new_noun("1"), 18;
    new_noun("differences"), 18;
    new_noun("food"), 17;
    new_noun("society"), 17;
    new_noun("something"), 17;
    new_noun("place"), 16;
    new_noun("word"), 16;
    new_noun("world"), 16;
    new_noun("years"), 16;
    new_noun("day"), 14;
    new_noun("night"), -18;
    new_noun("line"), -20;
    new_noun("and"), -21;
    new_noun("community"), -21;
    new_noun("languages"), -21;
    new_noun("method"), -21;
    new_noun("team"), -21;
    new_noun("morning"), -22;
    new_noun("rights"), -23;
    new_noun("work"), -23;
    new_noun("class"), -24;
    new_noun("memory"), -25;
    new_noun("quality"), -25;
    new_noun("state"), -25;
    new_noun("service"), -26;
    new_noun("attention"), -27;
    new_noun("home"), -27;
    new_noun("ones"), -27;
    new_noun("year"), -27;
    new_noun("government"), -28;
    new_noun("capital"), -29;
    new_noun("health"), -29;
    new_noun("number"), -29;
    new_noun("country"), -30;
    new_noun("mom"), -30;
    new_noun("reason"), -30;
    new_noun("game"), -32;
    new_noun("internet"), -32;
    new_noun("death"), -33;
    new_noun("2013"), -34;
    new_noun("brother"), -34;
    new_noun("face"), -34;
    new_noun("movie"), -34;
    new_noun("space"), -34;
    new_noun("air"), -35;
    new_noun("all"), -35;
    new_noun("percent"), -35;
    new_noun("oil"), -36;
    new_noun("access"), -37;
    new_noun("goals"), -40;
    new_noun("site"), -40;
    new_noun("members"), -43;
    new_noun("channel"), -44;
    new_noun("event"), -44;
    new_noun("sea"), -44;
    new_noun("field"), -45;
    new_noun("kid"), -46;
    new_noun("one"), -46;
    new_noun("sky"), -48;
    new_noun("test"), -49;
    new_noun("findings"), -56;
    new_noun("process"), -60;
    new_noun("today"), -89).

% Its first word.
learned_weight(
    new_opening("some"), 81;
    new_opening("more"), 77;
    new_opening("no"), 54;
    new_opening("one"), 46;
    new_opening("human"), 40;
    new_opening("2"), 39;
    new_opening("any"), 36;
    new_opening("not"), 34;
    new_opening("most"), 32;
    new_opening("almost"), 31;
    new_opening("their"), 24;
    new_opening("two"), 24;
    new_opening("other"), 20;
    new_opening("these"), 11;
    new_opening("his"), 9;
    new_opening("this"), 7;
    new_opening("every"), -12;
    new_opening("each"), -14;
    new_opening("an"), -17;
    new_opening("such"), -18;
    new_opening("our"), -21;
    new_opening("a"), -23;
    new_opening("that"), -23;
    new_opening("all"), -27;
    new_opening("public"), -27;
    new_opening("the"), -31;
    new_opening("just"), -35;
    new_opening("also"), -39;
    new_opening("those"), -45;
    new_opening("her"), -64).

% The word before it.
learned_weight(
    new_after("not"), 98;
    new_after("him"), 55;
    new_after("means"), 45;
    new_after("!"), 43;
    new_after("over"), 43;
    new_after("had"), 41;
    new_after("including"), 40;
    new_after("them"), 40;
    new_after("("), 38;
    new_after("take"), 35;
    new_after("know"), 33;
    new_after("n't"), 31;
    new_after("study"), 29;
    new_after("leaving"), 28;
    new_after("our"), 28;
    new_after("make"), 25;
    new_after("it"), 23;
    new_after("-"), 22;
    new_after("be"), 22;
    new_after("become"), 22;
    new_after("doing"), 22;
    new_after("the"), 20;
    new_after("["), 19;
    new_after("made"), 19;
    new_after("because"), 18;
    new_after("under"), 18;
    new_after("where"), 18;
    new_after("after"), 16;
    new_after("?"), 14;
    new_after("or"), 10;
    new_after("from"), 9;
    new_after("by"), 7;
    new_after("of"), 4;
    new_after("in"), -2;
    new_after("as"), -4;
    new_after(":"), -7;
    new_after("that"), -8;
    new_after("at"), -10;
    new_after(","), -11;
    new_after("but"), -12;
    new_after("if"), -12;
    new_after("on"), -12;
    new_after("when"), -12;
    new_after("'s"), -14;
    new_after("”"), -14;
    new_after("."), -15;
    new_after("got"), -16;
    new_after("through"), -19;
    new_after("which"), -20;
    new_after("’s"), -21;
    new_after("are"), -22;
    new_after("is"), -22;
    new_after("think"), -25;
    new_after("was"), -25;
    new_after("'"), -26;
    new_after("]"), -26;
    new_after("during"), -28;
    new_after("find"), -28;
    new_after("were"), -28;
    new_after("been"), -29;
    new_after("help"), -29;
    new_after("making"), -29;
    new_after("both"), -31;
    new_after("do"), -32;
    new_after("—"), -32;
    new_after("makes"), -34;
    new_after("upon"), -34;
    new_after("--"), -36;
    new_after("improve"), -40;
    new_after(")"), -41;
    new_after("my"), -41;
    new_after(";"), -44;
    new_after("using"), -47;
    new_after("pay"), -48;
    new_after("provides"), -58).

% Its category.
learned_weight(
    new_sort(compound,cognition), 78;
    new_sort(indefinite,body), 67;
    new_sort(indefinite,attribute), 63;
    new_sort(bare_plural,time), 53;
    new_sort(definite,quantity), 53;
    new_sort(bare_plural,artifact), 50;
    new_sort(compound,possession), 50;
    new_sort(bare,possession), 49;
    new_sort(compound,group), 47;
    new_sort(compound,time), 47;
    new_sort(bare,plant), 45;
    new_sort(quantifier,group), 44;
    new_sort(bare,artifact), 43;
    new_sort(bare,relation), 43;
    new_sort(bare_plural,event), 41;
    new_sort(bare,unknown), 39;
    new_sort(possessive,act), 39;
    new_sort(definite,act), 38;
    new_sort(bare_plural,communication), 35;
    new_sort(bare,body), 34;
    new_sort(bare_plural,state), 34;
    new_sort(compound,artifact), 34;
    new_sort(definite,attribute), 34;
    new_sort(definite,communication), 34;
    new_sort(definite,state), 34;
    new_sort(bare,cognition), 33;
    new_sort(indefinite,phenomenon), 33;
    new_sort(possessive,phenomenon), 33;
    new_sort(quantifier,cognition), 33;
    new_sort(quantifier,communication), 32;
    new_sort(bare,substance), 31;
    new_sort(bare_plural,object), 31;
    new_sort(bare_plural,relation), 28;
    new_sort(compound,relation), 27;
    new_sort(name,artifact), 27;
    new_sort(definite,time), 26;
    new_sort(demonstrative,artifact), 25;
    new_sort(possessive,possession), 25;
    new_sort(name,group), 22;
    new_sort(demonstrative,time), 21;
    new_sort(compound,communication), 20;
    new_sort(definite,body), 20;
    new_sort(demonstrative,communication), 20;
    new_sort(indefinite,group), 20;
    new_sort(bare_plural,act), 19;
    new_sort(definite,group), 19;
    new_sort(bare,event), 17;
    new_sort(bare_plural,location), 17;
    new_sort(indefinite,animal), 17;
    new_sort(indefinite,location), 17;
    new_sort(quantifier,act), 17;
    new_sort(definite,food), 15;
    new_sort(compound,person), 14;
    new_sort(possessive,cognition), 14;
    new_sort(bare,food), 13;
    new_sort(definite,event), 13;
    new_sort(demonstrative,act), 12;
    new_sort(bare,time), 11;
    new_sort(demonstrative,attribute), 11;
    new_sort(name,unknown), 11;
    new_sort(compound,substance), 10;
    new_sort(definite,artifact), 10;
    new_sort(definite,relation), 10;
    new_sort(definite,unknown), 8;
    new_sort(name,person), 8;
    new_sort(bare,attribute), 6;
    new_sort(bare,communication), 6;
    new_sort(compound,act), -5;
    new_sort(definite,cognition), -8;
    new_sort(indefinite,act), -9;
    new_sort(name,location), -10;
    new_sort(indefinite,time), -11;
    new_sort(bare_plural,person), -12;
    new_sort(bare_plural,quantity), -12;
    new_sort(demonstrative,location), -12;
    new_sort(possessive,communication), -12;
    new_sort(compound,state), -14;
    new_sort(indefinite,cognition), -14;
    new_sort(compound,attribute), -15;
    new_sort(indefinite,event), -15;
    new_sort(indefinite,quantity), -15;
    new_sort(possessive,group), -17;
    new_sort(demonstrative,cognition), -18;
    new_sort(indefinite,artifact), -18;
    new_sort(indefinite,communication), -19;
    new_sort(bare,group), -26;
    new_sort(definite,location), -27;
    new_sort(quantifier,time), -28;
    new_sort(compound,unknown), -29;
    new_sort(bare,process), -30;
    new_sort(compound,food), -30;
    new_sort(possessive,attribute), -30;
    new_sort(bare_plural,attribute), -31;
    new_sort(possessive,event), -31;
    new_sort(bare,animal), -32;
    new_sort(definite,possession), -32;
    new_sort(possessive,time), -32;
    new_sort(bare,phenomenon), -36;
    new_sort(indefinite,food), -37;
    new_sort(indefinite,person), -37;
    new_sort(demonstrative,event), -40;
    new_sort(bare_plural,unknown), -41;
    new_sort(demonstrative,possession), -41;
    new_sort(bare_plural,cognition), -45;
    new_sort(compound,animal), -46;
    new_sort(definite,person), -47;
    new_sort(bare,object), -51;
    new_sort(bare,person), -51;
    new_sort(possessive,unknown), -51;
    new_sort(name,time), -54;
    new_sort(bare,state), -55;
    new_sort(possessive,person), -59;
    new_sort(bare_plural,possession), -60;
    new_sort(indefinite,relation), -60;
    new_sort(compound,body), -85).

% Something follows its noun.
learned_weight(
    new_completed(demonstrative), 25;
    new_completed(possessive), -10;
    new_completed(bare_plural), -14;
    new_completed(numeral), -16;
    new_completed(bare), -19;
    new_completed(indefinite), -33;
    new_completed(quantifier), -41;
    new_completed(name), -42;
    new_completed(definite), -44).

% How often its noun has been used of late.
learned_weight(
    used_before(indefinite), 22;
    used_before(quantifier), 17;
    used_before(possessive), 12;
    used_before(bare_plural), 9;
    used_before(compound), 7;
    used_before(bare), 6;
    used_before(name), 6;
    used_before(demonstrative), -17;
    used_before(numeral), -26).

% How often it is used again soon, as the noun of a topic is.
learned_weight(
    used_later(quantifier), 6;
    used_later(indefinite), 5;
    used_later(definite), 4;
    used_later(name), 2;
    used_later(bare_plural), -5;
    used_later(compound), -7;
    used_later(demonstrative), -7).

% The word after it.
learned_weight(
    new_before("-"), 163;
    new_before("or"), 62;
    new_before("but"), 57;
    new_before("if"), 56;
    new_before("of"), 44;
    new_before("you"), 42;
    new_before("system"), 41;
    new_before("/"), 38;
    new_before("”"), 37;
    new_before("?"), 34;
    new_before("'s"), 33;
    new_before("i"), 33;
    new_before("later"), 33;
    new_before("up"), 33;
    new_before("even"), 32;
    new_before("through"), 32;
    new_before("did"), 31;
    new_before("on"), 31;
    new_before("might"), 30;
    new_before("because"), 28;
    new_before("not"), 27;
    new_before("["), 26;
    new_before("so"), 26;
    new_before("had"), 23;
    new_before("into"), 21;
    new_before("after"), 20;
    new_before("by"), 20;
    new_before("for"), 17;
    new_before("and"), 16;
    new_before(","), 14;
    new_before("is"), 11;
    new_before("in"), 8;
    new_before("."), 2;
    new_before(")"), -8;
    new_before("are"), -10;
    new_before("as"), -15;
    new_before("would"), -15;
    new_before("the"), -16;
    new_before("!"), -17;
    new_before("\""), -18;
    new_before("when"), -18;
    new_before(";"), -19;
    new_before("has"), -19;
    new_before("with"), -19;
    new_before("at"), -23;
    new_before("will"), -23;
    new_before("before"), -24;
    new_before("--"), -28;
    new_before("it"), -28;
    new_before("offers"), -29;
    new_before("under"), -29;
    new_before("was"), -30;
    new_before("we"), -30;
    new_before("says"), -31;
    new_before("a"), -33;
    new_before("she"), -33;
    new_before("which"), -40;
    new_before("process"), -41;
    new_before("industry"), -46;
    new_before("1"), -47;
    new_before("–"), -51;
    new_before("can"), -53).

% Each of its modifiers: "the same boat", "the next day".
learned_weight(
    new_modifier("few"), 41;
    new_modifier("many"), 40;
    new_modifier("only"), 40;
    new_modifier("high"), 37;
    new_modifier("perfect"), 36;
    new_modifier("air"), 34;
    new_modifier("human"), 34;
    new_modifier("next"), 34;
    new_modifier("east"), 33;
    new_modifier("significant"), 32;
    new_modifier("following"), 29;
    new_modifier("political"), 28;
    new_modifier("second"), 24;
    new_modifier("three"), 23;
    new_modifier("other"), 22;
    new_modifier("light"), 21;
    new_modifier("five"), 20;
    new_modifier("1"), 19;
    new_modifier("own"), 19;
    new_modifier("same"), 19;
    new_modifier("great"), 18;
    new_modifier("best"), 17;
    new_modifier("good"), -13;
    new_modifier("one"), -17;
    new_modifier("public"), -18;
    new_modifier("new"), -23;
    new_modifier("big"), -24;
    new_modifier("little"), -24;
    new_modifier("four"), -25;
    new_modifier("small"), -28;
    new_modifier("digital"), -30;
    new_modifier("free"), -31;
    new_modifier("six"), -31;
    new_modifier("20"), -32;
    new_modifier("beautiful"), -33;
    new_modifier("large"), -33;
    new_modifier("original"), -34;
    new_modifier("young"), -35;
    new_modifier("city"), -37;
    new_modifier("main"), -37;
    new_modifier("key"), -38;
    new_modifier("two"), -38;
    new_modifier("common"), -39;
    new_modifier("green"), -39;
    new_modifier("real"), -41;
    new_modifier("entire"), -43;
    new_modifier("hard"), -48;
    new_modifier("important"), -48;
    new_modifier("american"), -53;
    new_modifier("cultural"), -57).

% Its verb, as in "have" and "there is".
learned_weight(
    new_with(object,"win"), 59;
    new_with(object,"leave"), 52;
    new_with(object,"get"), 42;
    new_with(subject,"give"), 38;
    new_with(subject,"serve"), 38;
    new_with(subject,"develop"), 37;
    new_with(object,"develop"), 32;
    new_with(object,"turn"), 31;
    new_with(object,"define"), 30;
    new_with(object,"change"), 29;
    new_with(object,"take"), 29;
    new_with(subject,"look"), 29;
    new_with(object,"study"), 26;
    new_with(object,"give"), 25;
    new_with(subject,"do"), 24;
    new_with(object,"make"), 22;
    new_with(object,"say"), 22;
    new_with(subject,"go"), 19;
    new_with(object,"find"), 18;
    new_with(subject,"be"), 17;
    new_with(object,"tell"), 16;
    new_with(object,"have"), 14;
    new_with(subject,"have"), -16;
    new_with(object,"collect"), -19;
    new_with(object,"see"), -22;
    new_with(subject,"hold"), -23;
    new_with(object,"maintain"), -27;
    new_with(object,"improve"), -28;
    new_with(object,"start"), -33;
    new_with(subject,"make"), -34;
    new_with(subject,"fall"), -38;
    new_with(object,"hit"), -41;
    new_with(subject,"come"), -42;
    new_with(subject,"bear"), -43;
    new_with(subject,"report"), -44;
    new_with(subject,"want"), -44;
    new_with(object,"pay"), -47;
    new_with(object,"provide"), -47;
    new_with(object,"use"), -50).

% How it hangs from another noun phrase.
learned_weight(
    new_inside(name,complement), 64;
    new_inside(numeral,appositive), 45;
    new_inside(name,of_phrase), 43;
    new_inside(numeral,complement), 37;
    new_inside(bare_plural,of_phrase), 36;
    new_inside(definite,conjunct), 34;
    new_inside(indefinite,modifier), 33;
    new_inside(numeral,conjunct), 29;
    new_inside(bare,of_phrase), 26;
    new_inside(name,modifier), 23;
    new_inside(coordination,modifier), 22;
    new_inside(name,possessor), 19;
    new_inside(definite,possessor), 14;
    new_inside(indefinite,conjunct), 12;
    new_inside(bare_plural,conjunct), 10;
    new_inside(bare,modifier), -5;
    new_inside(name,appositive), -6;
    new_inside(bare,appositive), -9;
    new_inside(coordination,appositive), -18;
    new_inside(numeral,modifier), -19;
    new_inside(indefinite,of_phrase), -22;
    new_inside(possessive,modifier), -25;
    new_inside(definite,modifier), -27;
    new_inside(bare,complement), -28;
    new_inside(definite,appositive), -34;
    new_inside(possessive,appositive), -39;
    new_inside(indefinite,appositive), -49).

% It is too far off for the model to read the two together.
learned_weight(
    out_of_sight(compound), 78;
    out_of_sight(numeral), 50;
    out_of_sight(quantifier), 39;
    out_of_sight(bare), 22;
    out_of_sight(definite), 17;
    out_of_sight(bare_plural), 11;
    out_of_sight(demonstrative), 7;
    out_of_sight(name), 5;
    out_of_sight(indefinite), -20;
    out_of_sight(i), -23;
    out_of_sight(we), -76;
    out_of_sight(this), -80;
    out_of_sight(you), -94).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "0.086812 -2.6849 2.5877 -1.1502 1.9781 1.4458 -1.7359 -1.0662 -1.5413 0.62944 1.039 2.246").
lm_weights(to_head, 2, "-1.8245 -0.21636 -55.096 -2.4141 -1.4109 -2.539 1.3953 -2.6182 -0.69162 0.037822 1.2103 -2.8582").
lm_weights(to_head, 3, "0.72362 2.8981 -0.2804 -1.8747 1.9257 0.81927 -0.3267 0.12949 2.7442 2.1979 -2.0107 -3.0625").
lm_weights(to_head, 4, "-1.3903 -3.6758 0.25498 0.35304 0.79185 4.7664 0.73326 0.48299 -0.86071 4.0069 0.94485 -2.7405").
lm_weights(to_head, 5, "0.4691 -0.91654 0.16591 2.5118 3.937 -2.261 0.76103 -2.9554 -4.7556 2.5531 0.77328 1.7923").
lm_weights(to_head, 6, "-0.51451 0.23992 0.96698 1.0463 1.0658 -2.3129 1.0978 1.6435 -4.2777 3.7918 -1.6695 0.46896").
lm_weights(to_head, 7, "-2.1665 -1.1173 0.23812 2.5035 0.6164 -0.37624 -1.3549 1.2831 2.6531 8.0086 1.426 0.33364").
lm_weights(to_head, 8, "3.7316 -2.9964 -2.7248 1.5264 1.8201 0.26178 3.3165 -4.0008 -2.5156 4.8395 1.3888 -2.4273").
lm_weights(from_head, 1, "-0.34498 -1.1302 3.4339 -3.8356 -2.1753 -1.5945 -1.5109 -1.6736 3.1156 -1.4775 -3.0835 -62.109").
lm_weights(from_head, 2, "-0.54831 -5.2057 -3.7366 -3.6286 3.0879 -1.6029 -1.4493 -3.0696 -3.1867 -0.18027 2.3206 2.7328").
lm_weights(from_head, 3, "1.8534 1.2106 -3.6368 0.74287 3.5099 1.9367 -1.0941 3.5375 -0.85455 1.5498 -2.7832 -2.8475").
lm_weights(from_head, 4, "0.68906 -2.7151 0.37065 -0.16638 -0.67581 0.83239 -2.2806 1.7898 -0.87841 1.7589 1.2676 1.5147").
lm_weights(from_head, 5, "1.3375 -1.6487 2.0275 5.0387 1.4014 0.14226 2.0943 -2.8917 0.13415 5.3486 1.6619 2.5955").
lm_weights(from_head, 6, "2.3698 -1.3946 -4.1523 2.18 -1.9511 -1.151 1.764 -0.94335 0.071802 -1.649 -4.9577 -0.23339").
lm_weights(from_head, 7, "-3.8706 -0.95833 0.28502 1.2477 -1.0111 -1.585 -0.75406 1.0467 6.0383 6.6591 -2.2789 1.3467").
lm_weights(from_head, 8, "3.5791 -0.21069 -3.9544 -1.1855 6.5808 2.6046 1.486 -1.1441 -3.7249 0.0042723 -0.38902 1.3931").
lm_weights(to_phrase, 1, "-1.0307 -2.9636 3.1147 1.341 -1.6779 0.96968 -0.79214 -0.051561 -1.1154 0.59283 1.4035 3.1502").
lm_weights(to_phrase, 2, "-0.47698 0.36822 -9.9345 -0.64643 -1.4107 -0.072837 2.9769 -1.0797 0.13461 0.20405 0.49652 -1.6841").
lm_weights(to_phrase, 3, "-0.94482 0.37515 -0.84686 -1.9833 0.83096 0.90107 0.49623 -0.49293 -0.57507 0.2845 0.16096 -0.80614").
lm_weights(to_phrase, 4, "0.064478 -4.0647 -5.4437 -1.8564 1.3711 1.5541 -1.3215 -0.47318 -0.22394 0.3632 0.83835 -3.395").
lm_weights(to_phrase, 5, "0.0090345 -0.5122 1.2897 3.0583 1.0241 4.5841 0.70519 -3.1279 -4.0702 2.9413 1.3228 1.8557").
lm_weights(to_phrase, 6, "-0.41444 0.50346 -3.4461 3.5636 3.2936 -2.3874 1.3062 0.59057 -2.5654 4.5401 -3.6997 -0.68197").
lm_weights(to_phrase, 7, "-1.6524 -0.65397 1.1602 0.19013 2.9795 -0.62745 1.0029 7.7773 4.6376 8.3488 0.98915 0.38186").
lm_weights(to_phrase, 8, "4.9343 -0.98906 -1.8343 1.4972 2.4228 0.34762 0.56661 0.82452 -2.2515 6.0198 3.9261 0.88584").
lm_weights(pair_base, 1, "-926.22").
lm_weights(to_start, 1, "-1.812 -0.40465 2.8601 1.1344 0.69487 0.13756 -0.016875 -2.866 0.24755 -288.41 2.4734 -28.105").
lm_weights(to_start, 2, "1.4184 -0.8442 3.4406 -1.3736 -1.0013 -5.4239 -0.75104 -1.3906 0.51199 1.3009 -0.46986 1.9484").
lm_weights(to_start, 3, "0.49516 0.96382 -2.4288 0.95538 -0.42222 -1.6337 1.6611 -1.3192 2.1866 -1.4209 -0.47644 -0.28184").
lm_weights(to_start, 4, "-5.1671 1.4312 1.3645 1.7877 1.6079 1.4908 -0.83334 -0.42735 1.8203 0.53277 0.63762 1.0493").
lm_weights(to_start, 5, "-0.4998 1.1928 0.25937 0.67628 1.7212 4.0193 3.3207 0.053531 0.40695 0.80273 -0.29828 -2.4794").
lm_weights(to_start, 6, "0.4703 0.85935 0.99746 -0.12026 0.72582 -1.4835 -0.73886 -0.35622 -1.4749 3.2488 1.2417 -3.6572").
lm_weights(to_start, 7, "-0.7841 0.2897 -0.5648 -0.18989 2.5979 -0.26192 1.1041 -3.8588 0.96269 1.0096 -0.018386 0.99684").
lm_weights(to_start, 8, "-0.57499 -1.7121 -0.82575 -0.14219 1.6163 -1.2843 -0.19785 -0.9116 -1.2374 1.9287 0.28469 -0.43138").
lm_weights(to_earlier, 1, "4.7212 1.5324 1.1204 -2.0893 3.3052 3.1765 5.3836 0.17274 0.057819 -1.4244 0.83993 73.013").
lm_weights(to_earlier, 2, "2.0581 3.0389 4.1552 0.23384 0.76159 1.3674 -0.43997 -2.2572 1.3744 -0.40463 3.8298 -1.4056").
lm_weights(to_earlier, 3, "2.3276 -2.9887 -0.38943 -2.7014 0.64217 -0.29686 -1.4858 -0.93156 -1.3672 2.2414 0.88483 -0.30747").
lm_weights(to_earlier, 4, "0.11005 2.169 -0.76888 -0.69471 -1.7558 0.56658 2.7728 -0.21576 -0.83154 0.19605 -4.41 3.6162").
lm_weights(to_earlier, 5, "2.1032 -0.35582 0.95676 3.5186 -0.80096 -1.6386 -0.43912 -0.65506 1.2125 2.8903 1.3879 4.142").
lm_weights(to_earlier, 6, "-0.35185 -0.5238 -0.16642 -0.21017 2.391 -0.58344 -1.0627 6.4172 -0.36419 1.264 -0.083791 3.1759").
lm_weights(to_earlier, 7, "-1.2077 -2.276 -2.2513 -6.3985 -0.98089 -1.0394 -1.8757 1.217 -0.51277 -0.48938 0.72341 -0.19723").
lm_weights(to_earlier, 8, "4.088 1.7767 -0.54829 2.8293 -0.61438 1.9419 -0.42876 -1.6291 5.5387 -1.0505 -0.59059 -0.08351").
lm_weights(to_itself, 1, "-5.1396 -3.842 -1.1104 1.002 -0.34531 0.89615 -0.13264 0.54938 1.4655 0.65541 1.8112 -0.087132").
lm_weights(to_itself, 2, "-0.45393 1.9013 -1.1324 -1.9357 2.7795 -3.415 0.16241 -1.2393 -0.63143 0.057886 1.5723 -1.8168").
lm_weights(to_itself, 3, "1.1479 -0.67532 -0.29862 -2.158 0.014047 -0.54686 2.7284 -2.8258 -2.0687 -0.32479 -0.31503 0.25514").
lm_weights(to_itself, 4, "-0.58847 -1.6527 -2.3852 -0.35497 2.8003 -0.31819 0.43512 -2.3659 1.2174 0.9854 0.34137 -1.0019").
lm_weights(to_itself, 5, "-0.75725 -1.587 1.2308 1.2797 1.3287 -0.17745 -0.094058 2.6282 -2.2926 0.072539 -1.7662 0.55322").
lm_weights(to_itself, 6, "-0.47953 -0.88082 1.2043 -0.25277 -1.7917 -0.48582 1.8666 -3.6818 -2.3232 -2.5246 -0.8529 -1.1197").
lm_weights(to_itself, 7, "2.1724 -2.6693 0.81567 3.8982 1.2064 0.080706 -0.89637 -0.26862 0.47819 1.3052 1.8541 -1.322").
lm_weights(to_itself, 8, "-0.94421 0.24528 -0.21617 -1.8655 2.31 -2.309 0.52842 1.6175 0.6062 3.5505 -0.29713 0.30748").
lm_weights(to_later, 1, "-3.1927 2.0007 -0.80075 0.58062 -0.88926 3.9707 8.5604 -0.61023 0.39437 -2.748 0.1851 0.7202").
lm_weights(to_later, 2, "-2.813 -1.4337 -5.7095 -0.87272 0.80287 0.31397 0.3647 2.0009 -0.60129 0.06775 1.0883 -0.69549").
lm_weights(to_later, 3, "0.12008 -1.121 -1.0349 -0.19831 -0.38104 0.84499 -0.83638 -2.9095 -0.027195 1.3557 0.59563 0.52889").
lm_weights(to_later, 4, "0.19038 1.242 -0.16662 0.44259 0.68262 -0.20082 2.0259 3.5615 -0.34011 -3.221 -1.1064 1.5716").
lm_weights(to_later, 5, "-0.55999 1.1515 -1.7623 -0.88152 1.3942 -0.66363 -0.36329 2.381 -1.948 -0.98662 0.51165 2.6491").
lm_weights(to_later, 6, "-1.4836 1.0396 -1.0762 0.53049 -0.64384 0.10926 0.01447 -1.468 3.7066 0.31397 1.896 -0.95029").
lm_weights(to_later, 7, "-0.89817 0.0088764 -0.79219 0.78053 -0.87407 -1.0505 -0.67172 0.57947 -1.1747 -1.2338 0.72613 -0.82219").
lm_weights(to_later, 8, "-1.3348 -1.6172 0.11512 0.74837 -0.64466 1.1829 0.63905 -0.51192 -0.26944 2.9845 1.4389 -0.21765").
lm_weights(state, 1, "-7.5886 1.1545 -7.2558 -4.813 2.394 -1.6243 -5.3751 -5.2814 2.4389 -6.3173 -0.12151 -0.32442").
lm_weights(state, 2, "3.2406 -0.6221 0.66478 -2.5835 -1.7897 0.49365 6.98 -2.7284 -2.2171 -0.29323 0.098128 -0.74022").
lm_weights(state, 3, "1.658 4.2394 2.0232 2.9191 0.48286 0.92779 8.8822 -1.1042 7.6611 -9.9128 1.9259 -3.2432").
lm_weights(state, 4, "4.9166 -3.0236 1.1176 -0.67588 -2.443 1.1154 -0.30565 0.50258 -2.1924 1.5808 2.1759 3.0197").
lm_weights(state, 5, "12.377 5.2568 1.1989 5.5914 0.52938 2.2349 -0.10155 -0.35935 -5.5815 -0.85125 -2.6749 0.39638").
lm_weights(state, 6, "-2.4285 -1.6417 4.0486 -2.9075 -10.77 -3.6989 10.485 -0.46552 1.9054 -5.2453 3.5992 -4.1472").
lm_weights(state, 7, "8.1913 -1.39 -0.62573 2.646 6.9697 0.052272 5.7302 -1.8937 8.2858 1.2222 -0.11791 -0.67701").
lm_weights(state, 8, "1.4602 -1.3607 2.0939 0.41375 -8.8048 -4.1902 2.0996 -7.7644 -5.4121 0.085233 -2.0748 4.5606").
lm_weights(state, 9, "-1.2509 0.64017 -1.0935 -1.9654 -3.7783 -7.2802 1.915 -2.503 0.93656 -3.5143 -2.5579 2.6282").
lm_weights(state, 10, "0.074482 -8.8739 -2.9479 -1.2848 1.4299 4.9131 -3.6175 0.47045 -0.81759 3.3783 -1.6401 -2.4345").
lm_weights(state, 11, "-2.1614 -9.8054 0.74321 -1.3877 -2.5287 3.2655 0.097055 1.9926 0.1391 -9.1112 2.2685 2.5176").
lm_weights(state, 12, "-8.1612 3.0575 -3.3934 -6.0992 -0.24843 0.098593 -2.4082 -5.1908 4.8611 4.7882 -3.4016 2.2457").
lm_weights(state, 13, "-0.53046 -0.48274 5.3478 -5.1721 -1.411 -2.172 -9.0843 -3.2264 1.076 -2.5386 -3.488 -4.6233").
lm_weights(state, 14, "2.7081 -4.1748 2.2091 2.668 -5.7217 -2.9406 -3.1026 -2.5997 1.2941 5.5716 0.16789 2.3307").
lm_weights(state, 15, "-2.0045 -1.6611 2.1211 5.2034 -2.4339 -5.0868 -8.5406 2.3498 0.67791 -2.36 -0.37982 0.81115").
lm_weights(state, 16, "-4.1914 2.2416 -6.0725 -0.039697 -1.23 -4.6518 7.6649 -1.9059 0.62899 1.8116 2.5504 10.852").
lm_weights(state, 17, "1.7233 0.17891 -1.6886 -1.7039 4.8302 -4.6026 -1.9416 2.6832 5.4099 -5.4283 -3.331 6.855").
lm_weights(state, 18, "2.1332 -1.5424 -0.28806 -0.56527 -4.6631 0.72341 9.1358 -0.32078 -0.37347 -0.63196 1.3709 1.0402").
lm_weights(state, 19, "-2.1295 0.16251 -0.11207 0.37037 3.8956 -6.7861 -6.6861 11.182 -0.5469 3.0457 -0.32871 -2.3418").
lm_weights(state, 20, "-2.7402 1.0855 -2.5326 0.55146 1.9563 -1.8735 0.57195 -1.1919 -0.92941 3.59 -7.0429 -6.3396").
lm_weights(state, 21, "0.6261 0.85407 -5.8157 -0.47898 -2.77 3.6386 -1.9191 2.2064 -1.6649 2.8632 3.072 5.4998").
lm_weights(state, 22, "-3.996 8.3226 0.87794 -5.0304 -2.3282 5.7872 -3.0371 -0.36503 -1.0184 0.81742 -1.7872 1.7763").
lm_weights(state, 23, "-5.0597 -3.8565 1.9744 -4.3164 1.1862 -4.5137 -0.19935 1.0533 -3.0276 2.9715 -3.2619 1.2412").
lm_weights(state, 24, "-1.108 0.74218 2.2295 -3.1118 2.8769 -10.04 2.9853 -2.1813 -9.4362 10.485 -2.0049 -3.0083").
lm_weights(state, 25, "-1.4956 -6.067 11.216 -2.3481 -0.47686 3.944 -6.8695 -4.8493 2.9505 -0.59219 -5.696 4.2922").
lm_weights(state, 26, "0.10949 0.22131 -4.008 -2.1756 -2.5557 9.6572 -0.85822 -0.30244 -1.6995 -0.38458 3.2183 3.6366").
lm_weights(state, 27, "-3.473 -2.1529 -2.9496 8.0222 7.5905 6.1957 -0.62699 0.94411 -4.7374 5.9509 -4.3095 0.87588").
lm_weights(state, 28, "-1.5798 -8.1348 -3.3695 0.28021 -3.5596 6.6718 -0.23974 -3.0506 -2.4756 -3.8356 -3.2171 5.0974").
lm_weights(state, 29, "3.1103 8.5747 4.427 -6.5903 -2.9488 -2.0437 -6.7751 -5.2163 6.7746 -3.9847 2.9683 13.703").
lm_weights(state, 30, "6.6295 3.4117 8.2776 10.73 -0.4426 -0.050981 -4.9716 2.1413 -4.4447 -7.2952 -0.83991 0.83694").
lm_weights(state, 31, "-0.72743 -0.039516 1.5977 2.7807 5.394 -1.7343 -2.3146 -2.9215 -1.9921 3.3458 -4.762 -2.1894").
lm_weights(state, 32, "-4.1435 -2.0228 -3.527 -8.6609 -0.58951 -0.8598 5.6223 0.1635 -2.055 -1.7071 -9.9593 -0.56676").
lm_weights(state, 33, "-2.1028 3.7002 8.9653 1.6039 0.092666 1.3915 4.2455 -3.0515 5.3891 1.5474 0.26171 3.4564").
lm_weights(state, 34, "5.9435 1.6557 2.744 6.7675 5.1337 0.93514 3.1934 0.79309 -1.8803 2.4088 -0.7886 -1.224").
lm_weights(state, 35, "-3.3166 -2.2192 3.0159 -1.0228 2.7289 -0.93861 2.3246 -2.1664 -1.3963 -1.1854 -6.2678 -4.8724").
lm_weights(state, 36, "0.15684 2.2853 -1.3127 4.8911 0.84677 0.80497 2.8299 2.2113 -1.3054 -6.3288 3.0684 7.4575").
lm_weights(state, 37, "-0.90668 2.1582 -1.4425 3.5607 -1.4168 -7.5385 -3.4557 -0.11443 1.5589 -3.0757 -3.5034 1.4116").
lm_weights(state, 38, "2.097 6.314 -0.029404 -5.9869 8.1266 -1.7561 2.4048 -0.78457 2.1276 0.95486 1.9628 13.628").
lm_weights(state, 39, "3.2581 -1.7315 3.9595 4.1893 1.4697 -3.8043 6.3267 -1.268 2.4443 -4.5313 0.94807 0.041997").
lm_weights(state, 40, "-2.7364 7.6506 -1.7435 9.2891 10.674 -2.9687 1.694 2.2451 -3.2704 -1.3929 1.255 9.2071").
lm_weights(state, 41, "0.35895 2.9041 -1.9013 2.0799 3.1065 1.9438 4.2012 5.1151 -3.7752 1.4419 6.8249 3.1307").
lm_weights(state, 42, "1.1247 -5.6881 4.0592 8.1197 -0.16833 -1.8601 1.6568 -0.64662 -8.9638 -1.2479 -2.8426 5.0782").
lm_weights(state, 43, "4.8657 0.057012 -2.3964 2.2963 1.3695 6.8527 -1.8108 1.1746 3.2402 -0.23988 1.6835 4.6797").
lm_weights(state, 44, "5.5781 4.4363 1.3205 2.3763 -2.1963 2.3358 6.2043 14.252 -2.8462 0.7302 5.5602 -0.56314").
lm_weights(state, 45, "2.2464 -2.5571 -5.2256 1.6801 0.76282 -1.0536 -3.0158 3.625 -5.0424 -1.8944 -1.0696 0.61929").
lm_weights(state, 46, "2.7969 0.5729 -2.4874 -0.18243 1.8875 -3.371 3.3456 2.7367 -7.676 -4.0496 -2.7546 0.61688").
lm_weights(state, 47, "-8.7394 6.8479 -6.7759 2.8917 4.4698 4.9068 -0.43864 -1.9955 2.4134 3.2539 -3.0138 4.0765").
lm_weights(state, 48, "-2.8095 -0.84568 -0.4478 -3.9563 -2.6854 -9.4415 -0.57415 -4.4344 -1.9471 -0.43732 -6.4328 -2.1349").
lm_weights(state, 49, "1.1384 0.005583 -2.445 -4.7992 0.89519 -0.1355 1.563 0.48894 -1.4996 0.80404 -0.33673 -5.0888").
lm_weights(state, 50, "0.046005 -1.4779 -0.96003 5.3826 1.0483 -0.71432 2.6001 2.3866 5.011 4.9194 -12.321 1.3809").
lm_weights(state, 51, "2.1857 2.0105 -5.864 -3.8335 2.281 1.4554 -4.8042 -1.0958 7.0926 3.5186 -12.01 1.6113").
lm_weights(state, 52, "1.3112 -1.3176 6.0842 -9.4739 -8.4229 -0.72801 -1.0844 2.4724 2.8747 -1.3554 6.5601 4.4068").
lm_weights(state, 53, "-2.3657 -3.2988 -2.3866 -3.2791 -7.4923 -13.724 7.4681 5.6721 2.0617 1.3909 -4.6879 1.1553").
lm_weights(state, 54, "3.058 1.118 3.0048 3.4641 3.9176 -1.9769 8.1865 0.28007 -0.48534 0.5339 -0.98304 1.8829").
lm_weights(state, 55, "9.0964 3.7652 9.1257 -0.8258 4.7091 -2.9962 5.7963 -0.067006 -0.48753 8.3595 6.3069 -0.62421").
lm_weights(state, 56, "-3.9533 -3.2258 -5.0397 -0.25905 1.3546 -7.3252 -9.0377 -1.0777 0.93446 -1.9699 1.153 4.1092").
lm_weights(state, 57, "-1.4869 -1.9814 -0.71092 -4.809 -0.45157 0.21768 -7.0253 2.3821 0.18485 4.622 2.6494 1.0971").
lm_weights(state, 58, "4.5732 -5.1337 -2.5583 6.7498 3.7927 -4.5623 1.4206 7.5572 -3.7681 3.3679 -6.2604 2.0533").
lm_weights(state, 59, "5.1237 9.6631 -8.5275 -2.8817 0.21271 3.5263 -1.9105 -4.1701 -2.3101 -1.7417 4.2137 4.4258").
lm_weights(state, 60, "3.4647 2.0219 6.1696 -3.4323 3.6691 1.9083 -3.157 -0.34946 1.0757 2.3634 1.8854 4.2063").
lm_weights(state, 61, "0.73205 -11.428 -4.8548 4.591 -2.7283 3.7066 0.83371 -5.5929 -0.80647 1.4837 13.117 0.68267").
lm_weights(state, 62, "0.77764 -1.9653 1.1264 -2.4511 -0.011986 1.8604 0.95039 -1.6556 -6.6333 0.51327 2.5219 9.7568").
lm_weights(state, 63, "-3.0709 0.95228 -15.085 0.40347 0.6766 -0.83207 6.4549 1.1434 -1.0833 7.9676 -3.0135 5.226").
lm_weights(state, 64, "-4.4038 9.5052 1.6403 -4.1466 7.909 8.5686 -1.0777 -6.7866 -0.85081 3.1274 5.397 -0.17873").
lm_weights(pronoun_base, 1, "-2706.3").
