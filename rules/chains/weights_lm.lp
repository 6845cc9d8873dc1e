% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 27,680 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).
weights_for(chains).

% Which pronouns they are, and whether one speaker says both.
learned_weight(
    turn_taking(you,you,same), 219;
    turn_taking(we,we,same), 195;
    turn_taking(you,i,other), 125;
    turn_taking(i,i,same), 79;
    turn_taking(we,you,other), 69;
    turn_taking(you,we,other), 43;
    turn_taking(i,you,other), 28;
    turn_taking(you,you,other), 11;
    turn_taking(we,we,other), 4;
    turn_taking(we,you,same), -72;
    turn_taking(you,we,same), -94).

% By the speakers' labels, they are the same person.
learned_weight(
    same_voice(name,i), 125;
    same_voice(i,i), 79;
    same_voice(you,i), 69;
    same_voice(name,name), 50;
    same_voice(i,name), 38;
    same_voice(i,you), 4;
    same_voice(you,name), -23;
    same_voice(you,you), -46).

% How long ago it was said.
learned_weight(
    said_ago(we,we), 10;
    said_ago(you,you), 6;
    said_ago(i,i), 4;
    said_ago(we,you), -25;
    said_ago(you,we), -33;
    said_ago(i,you), -50).

% The two go with the same verb.
learned_weight(
    echoed_verb(you,same), 45;
    echoed_verb(i,same), 24;
    echoed_verb(we,other), 16).

% One of the two is part of a mere phrase, and the other is not.
learned_weight(set_phrase_apart, -60).

% It is in the same sentence.
learned_weight(
    said_here(i,i), 40;
    said_here(we,we), 34;
    said_here(you,we), -41;
    said_here(we,you), -42).

% It is in a question, which the pronoun's turn may answer.
learned_weight(
    asked_of(we,you,other), 71;
    asked_of(i,you,other), 31;
    asked_of(we,we,same), 20;
    asked_of(you,you,same), 18;
    asked_of(you,i,other), 10;
    asked_of(i,i,same), -11;
    asked_of(we,you,same), -22;
    asked_of(you,we,same), -22;
    asked_of(you,i,same), -35;
    asked_of(you,you,other), -62).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(we,we,together), 107;
    across_quotes(you,i,apart), 63;
    across_quotes(you,i,answering), 50;
    across_quotes(you,you,apart), 41;
    across_quotes(we,we,apart), 39;
    across_quotes(i,i,together), 36;
    across_quotes(you,you,together), 35;
    across_quotes(we,we,mention_only), 27;
    across_quotes(i,i,apart), 17;
    across_quotes(i,i,pronoun_only), 6;
    across_quotes(you,we,apart), -10;
    across_quotes(you,we,together), -14;
    across_quotes(we,you,apart), -16;
    across_quotes(you,you,pronoun_only), -18;
    across_quotes(we,we,pronoun_only), -20;
    across_quotes(i,i,answering), -39;
    across_quotes(you,you,mention_only), -51;
    across_quotes(i,i,mention_only), -74).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who is at hand:
% for "I" a subject, and for "you" an object.
learned_weight(
    attributed(i,here), 120;
    attributed(i,actor), 39;
    attributed(i,before), 37).

% How far off that is.
learned_weight(attributed_ago(i), -64).

% A paragraph has begun since.
learned_weight(attributed_earlier(i), 18).

% It is a vocative in a sentence just before.
learned_weight(spoken_to_before(other), -14).

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
learned_weight(
    new_voice(we,unquoted), 9;
    new_voice(you,unquoted), -15;
    new_voice(we,quoted), -35;
    new_voice(i,unquoted), -71;
    new_voice(you,quoted), -90;
    new_voice(i,quoted), -127).

% The pronoun's verb, since some make a mere phrase of it: "you know".
learned_weight(
    voice_with(you,"do"), 49;
    voice_with(i,"go"), 42;
    voice_with(i,"feel"), 40;
    voice_with(you,"can"), 40;
    voice_with(you,"follow"), 40;
    voice_with(you,"thank"), 34;
    voice_with(we,"lose"), 32;
    voice_with(you,"wan"), 30;
    voice_with(you,"enjoy"), 29;
    voice_with(you,"see"), 29;
    voice_with(we,"do"), 27;
    voice_with(we,"use"), 24;
    voice_with(you,"say"), 21;
    voice_with(i,"be"), 19;
    voice_with(you,"think"), 19;
    voice_with(we,"want"), 18;
    voice_with(you,"make"), 18;
    voice_with(we,"be"), 15;
    voice_with(you,"be"), 10;
    voice_with(we,"have"), -8;
    voice_with(i,"get"), -11;
    voice_with(i,"want"), -13;
    voice_with(you,"have"), -16;
    voice_with(i,"gon"), -17;
    voice_with(i,"make"), -17;
    voice_with(i,"take"), -18;
    voice_with(i,"give"), -19;
    voice_with(i,"look"), -22;
    voice_with(we,"get"), -22;
    voice_with(i,"have"), -23;
    voice_with(we,"go"), -23;
    voice_with(you,"show"), -26;
    voice_with(you,"go"), -27;
    voice_with(we,"work"), -29;
    voice_with(we,"try"), -31;
    voice_with(you,"like"), -35;
    voice_with(we,"think"), -36;
    voice_with(you,"use"), -37;
    voice_with(i,"think"), -38;
    voice_with(we,"see"), -38;
    voice_with(you,"need"), -39;
    voice_with(i,"know"), -56).

% The word before it: "if you", "thank you".
learned_weight(
    voice_after(we,"of"), 60;
    voice_after(we,"for"), 45;
    voice_after(we,"."), 43;
    voice_after(you,"did"), 41;
    voice_after(we,"to"), 40;
    voice_after(i,"with"), 33;
    voice_after(we,","), 29;
    voice_after(you,"see"), 29;
    voice_after(you,"all"), 27;
    voice_after(i,","), 25;
    voice_after(you,"but"), 25;
    voice_after(you,"so"), 25;
    voice_after(you,"in"), 24;
    voice_after(we,"—"), 23;
    voice_after(you,"?"), 22;
    voice_after(you,"where"), 20;
    voice_after(you,"that"), 19;
    voice_after(i,"but"), 10;
    voice_after(we,"that"), 10;
    voice_after(i,"."), -4;
    voice_after(i,"because"), -14;
    voice_after(i,"of"), -14;
    voice_after(we,"so"), -14;
    voice_after(you,","), -14;
    voice_after(i,"when"), -15;
    voice_after(i,"—"), -19;
    voice_after(you,"what"), -19;
    voice_after(i,"in"), -21;
    voice_after(you,"."), -21;
    voice_after(i,"as"), -22;
    voice_after(we,"do"), -22;
    voice_after(i,"\""), -23;
    voice_after(i,"that"), -23;
    voice_after(you,"with"), -24;
    voice_after(you,"if"), -25;
    voice_after(i,"!"), -27;
    voice_after(i,"to"), -27;
    voice_after(you,"—"), -27;
    voice_after(you,"\""), -28;
    voice_after(you,"like"), -28;
    voice_after(we,"when"), -29;
    voice_after(you,"as"), -30;
    voice_after(we,"now"), -35;
    voice_after(we,"let"), -37;
    voice_after(you,"of"), -42).

% The word after it: "you know", "you guys".
learned_weight(
    voice_before(you,"get"), 54;
    voice_before(you,"'d"), 48;
    voice_before(i,"have"), 38;
    voice_before(we,"used"), 37;
    voice_before(you,"do"), 37;
    voice_before(i,"ca"), 33;
    voice_before(we,"see"), 33;
    voice_before(we,"to"), 33;
    voice_before(we,"nation"), 32;
    voice_before(i,"and"), 31;
    voice_before(we,"."), 31;
    voice_before(we,"did"), 31;
    voice_before(we,"have"), 31;
    voice_before(you,"got"), 29;
    voice_before(you,"to"), 28;
    voice_before(i,"say"), 24;
    voice_before(i,","), 23;
    voice_before(you,"can"), 23;
    voice_before(you,"ca"), 22;
    voice_before(we,"'ve"), 21;
    voice_before(i,"'ll"), 18;
    voice_before(you,","), 17;
    voice_before(i,"could"), 16;
    voice_before(i,"was"), 16;
    voice_before(you,"'re"), 11;
    voice_before(i,"do"), -8;
    voice_before(you,"know"), -9;
    voice_before(i,"would"), -14;
    voice_before(i,"can"), -15;
    voice_before(we,"were"), -17;
    voice_before(i,"mean"), -18;
    voice_before(you,"own"), -18;
    voice_before(you,"should"), -20;
    voice_before(i,"."), -21;
    voice_before(i,"know"), -21;
    voice_before(you,"will"), -21;
    voice_before(i,"'m"), -22;
    voice_before(you,"like"), -24;
    voice_before(i,"said"), -25;
    voice_before(you,"?"), -28;
    voice_before(we,"want"), -29;
    voice_before(we,"from"), -31;
    voice_before(we,"get"), -31;
    voice_before(you,"want"), -31;
    voice_before(you,"were"), -31;
    voice_before(we,"could"), -33;
    voice_before(i,"think"), -36;
    voice_before(you,"are"), -43;
    voice_before(you,"."), -50).

% Its form: "your" and "ourselves" seldom come first.
learned_weight(
    voice_form("our"), 10;
    voice_form("yourself"), -19;
    voice_form("we"), -28;
    voice_form("’s"), -31;
    voice_form("me"), -32;
    voice_form("your"), -32;
    voice_form("my"), -37;
    voice_form("you"), -46;
    voice_form("i"), -122).

% What the mention is.
learned_weight(
    pointed_at(this,this), 86;
    pointed_at(this,name), 52;
    pointed_at(this,it), 49;
    pointed_at(these,demonstrative), 29;
    pointed_at(this,demonstrative), 16;
    pointed_at(this,quantifier), 5;
    pointed_at(this,definite), 4;
    pointed_at(this,possessive), -5;
    pointed_at(this,bare_plural), -8;
    pointed_at(these,bare_plural), -10;
    pointed_at(these,quantifier), -19;
    pointed_at(this,clause), -22;
    pointed_at(this,bare), -28;
    pointed_at(this,numeral), -36;
    pointed_at(this,coordination), -40;
    pointed_at(these,coordination), -42;
    pointed_at(this,indefinite), -61;
    pointed_at(this,other), -71).

% Its role.
learned_weight(
    pointed_role(other), 49;
    pointed_role(subject), 27;
    pointed_role(object), 21;
    pointed_role(predicate), -13;
    pointed_role(conjunct), -23;
    pointed_role(appositive), -24;
    pointed_role(possessor), -25;
    pointed_role(oblique), -26;
    pointed_role(adverbial), -31).

% Its category.
learned_weight(
    pointed_sort(phenomenon), 51;
    pointed_sort(act), 32;
    pointed_sort(animal), 27;
    pointed_sort(relation), 24;
    pointed_sort(possession), 20;
    pointed_sort(attribute), 18;
    pointed_sort(cognition), 14;
    pointed_sort(communication), 13;
    pointed_sort(artifact), -9;
    pointed_sort(quantity), -10;
    pointed_sort(substance), -20;
    pointed_sort(body), -21;
    pointed_sort(state), -26;
    pointed_sort(location), -28;
    pointed_sort(food), -32;
    pointed_sort(group), -42;
    pointed_sort(person), -70).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -36).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(modifier), 18;
    pointed_inside(complement), -13;
    pointed_inside(conjunct), -23;
    pointed_inside(appositive), -24;
    pointed_inside(possessor), -25;
    pointed_inside(of_phrase), -50).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 31;
    pointed_clause(2), 18).

% How many sentences back it is.
learned_weight(
    pointed_back(3), 9;
    pointed_back(1), -13;
    pointed_back(0), -21;
    pointed_back(2), -66).

% How many mentions back it is.
learned_weight(pointed_away, -19).

% How a clause is opened, as by "to", "that" or "if".
learned_weight(
    pointed_opener("of"), 30;
    pointed_opener("that"), 22;
    pointed_opener("which"), -23;
    pointed_opener("to"), -26;
    pointed_opener("what"), -42;
    pointed_opener("if"), -55).

% The verb of a clause. What follows "think" is meant more often than the thinking.
learned_weight(
    pointed_verb("gon"), 48;
    pointed_verb("going"), 46;
    pointed_verb("take"), 42;
    pointed_verb("like"), 37;
    pointed_verb("get"), 21;
    pointed_verb("make"), 19;
    pointed_verb("are"), 16;
    pointed_verb("mean"), -15;
    pointed_verb("be"), -16;
    pointed_verb("know"), -22;
    pointed_verb("feel"), -23;
    pointed_verb("is"), -25;
    pointed_verb("think"), -25;
    pointed_verb("do"), -29;
    pointed_verb("see"), -29;
    pointed_verb("had"), -34;
    pointed_verb("was"), -36;
    pointed_verb("have"), -37;
    pointed_verb("'s"), -39).

% How long it is.
learned_weight(pointed_length, 22).

% It ends just before the demonstrative's clause, with at most a word or a mark between.
learned_weight(pointed_last, 25).

% It is the same word.
learned_weight(pointed_again, -14).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 53).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 58;
    points_nowhere("this",subject), 37;
    points_nowhere("this",object), 34;
    points_nowhere("that",oblique), 32;
    points_nowhere("this",oblique), 16;
    points_nowhere("that",subject), -28;
    points_nowhere("that",object), -29;
    points_nowhere("these",subject), -35;
    points_nowhere("these",oblique), -41).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 90).

% Its verb.
learned_weight(
    points_with("put"), 57;
    points_with("be"), 31;
    points_with("get"), 20;
    points_with("do"), -18;
    points_with("look"), -32;
    points_with("see"), -39;
    points_with("say"), -45;
    points_with("mean"), -54).

% The word before it: "like that".
learned_weight(
    points_after("."), 36;
    points_after("so"), 29;
    points_after("for"), 25;
    points_after("but"), 24;
    points_after("do"), 20;
    points_after("and"), 19;
    points_after(","), 16;
    points_after("doing"), -27;
    points_after("is"), -34;
    points_after("that"), -47;
    points_after("at"), -53).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(definite,demonstrative), 84;
    same_noun(quantifier,quantifier), 65;
    same_noun(name,name), 58;
    same_noun(demonstrative,demonstrative), 53;
    same_noun(indefinite,indefinite), 46;
    same_noun(name,indefinite), 46;
    same_noun(numeral,numeral), 41;
    same_noun(bare_plural,possessive), 40;
    same_noun(compound,compound), 40;
    same_noun(definite,possessive), 40;
    same_noun(indefinite,demonstrative), 39;
    same_noun(possessive,possessive), 39;
    same_noun(demonstrative,possessive), 38;
    same_noun(quantifier,bare_plural), 37;
    same_noun(compound,name), 36;
    same_noun(bare,bare), 32;
    same_noun(possessive,demonstrative), 31;
    same_noun(bare,compound), 29;
    same_noun(possessive,definite), 29;
    same_noun(possessive,indefinite), 27;
    same_noun(definite,indefinite), 26;
    same_noun(demonstrative,indefinite), 26;
    same_noun(definite,compound), 24;
    same_noun(definite,definite), 22;
    same_noun(demonstrative,definite), 21;
    same_noun(demonstrative,name), 21;
    same_noun(indefinite,definite), 18;
    same_noun(bare_plural,compound), 17;
    same_noun(bare_plural,definite), 16;
    same_noun(bare_plural,bare_plural), 14;
    same_noun(name,possessive), 13;
    same_noun(compound,bare_plural), 12;
    same_noun(bare,definite), 11;
    same_noun(compound,bare), 6;
    same_noun(indefinite,bare), 6;
    same_noun(compound,definite), -7;
    same_noun(demonstrative,bare), -7;
    same_noun(definite,quantifier), -12;
    same_noun(quantifier,definite), -14;
    same_noun(demonstrative,quantifier), -17;
    same_noun(bare_plural,bare), -18;
    same_noun(bare_plural,name), -18;
    same_noun(name,compound), -19;
    same_noun(quantifier,compound), -19;
    same_noun(definite,bare_plural), -20;
    same_noun(possessive,quantifier), -20;
    same_noun(bare_plural,quantifier), -22;
    same_noun(definite,name), -22;
    same_noun(indefinite,compound), -22;
    same_noun(possessive,bare), -23;
    same_noun(possessive,bare_plural), -23;
    same_noun(demonstrative,compound), -24;
    same_noun(quantifier,possessive), -26;
    same_noun(quantifier,indefinite), -27;
    same_noun(bare_plural,demonstrative), -36;
    same_noun(possessive,compound), -36;
    same_noun(quantifier,bare), -41;
    same_noun(name,bare), -42;
    same_noun(bare,quantifier), -43;
    same_noun(demonstrative,bare_plural), -43;
    same_noun(bare,indefinite), -44;
    same_noun(compound,indefinite), -47;
    same_noun(bare,bare_plural), -55;
    same_noun(indefinite,bare_plural), -57;
    same_noun(bare_plural,indefinite), -67;
    same_noun(name,definite), -76;
    same_noun(name,bare_plural), -82).

% It has the same words, but for an article.
learned_weight(
    same_words(definite), 73;
    same_words(bare_plural), 66;
    same_words(possessive), 65;
    same_words(numeral), 63;
    same_words(quantifier), 51;
    same_words(indefinite), 26;
    same_words(demonstrative), 20;
    same_words(name), 20;
    same_words(compound), -36).

% Those words are several.
learned_weight(
    same_wording(name), 71;
    same_wording(bare_plural), 68;
    same_wording(definite), 66;
    same_wording(bare), 39;
    same_wording(numeral), 28;
    same_wording(indefinite), 15).

% A later phrase with that noun lies between.
learned_weight(
    nearer_noun(numeral), 46;
    nearer_noun(compound), 28;
    nearer_noun(bare), 4;
    nearer_noun(bare_plural), -14;
    nearer_noun(possessive), -15;
    nearer_noun(name), -17;
    nearer_noun(quantifier), -18;
    nearer_noun(definite), -24;
    nearer_noun(demonstrative), -57).

% How many sentences back it is.
learned_weight(
    noun_back(name), 9;
    noun_back(definite), -2;
    noun_back(quantifier), -4;
    noun_back(indefinite), -5;
    noun_back(bare_plural), -6;
    noun_back(compound), -7;
    noun_back(possessive), -7;
    noun_back(numeral), -9;
    noun_back(demonstrative), -11).

% It is in the same sentence.
learned_weight(
    noun_here(demonstrative), 17;
    noun_here(indefinite), 15;
    noun_here(name), -10;
    noun_here(possessive), -10;
    noun_here(definite), -11;
    noun_here(bare_plural), -26;
    noun_here(numeral), -36;
    noun_here(bare), -59;
    noun_here(compound), -74).

% One is singular and the other plural.
learned_weight(
    other_number(coordination), -36;
    other_number(numeral), -56;
    other_number(compound), -76;
    other_number(bare_plural), -77;
    other_number(bare), -96;
    other_number(name), -104;
    other_number(indefinite), -115;
    other_number(definite), -141;
    other_number(demonstrative), -149;
    other_number(possessive), -174).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 65;
    modified(definite,dropped), 38;
    modified(possessive,dropped), -15;
    modified(possessive,changed), -21;
    modified(demonstrative,changed), -22;
    modified(quantifier,dropped), -22;
    modified(indefinite,dropped), -34;
    modified(bare_plural,dropped), -37;
    modified(quantifier,added), -38;
    modified(definite,added), -44;
    modified(demonstrative,added), -50;
    modified(name,dropped), -54;
    modified(possessive,added), -55;
    modified(bare_plural,changed), -57;
    modified(bare_plural,added), -59;
    modified(bare,dropped), -63;
    modified(bare,changed), -64;
    modified(compound,dropped), -64;
    modified(name,changed), -68;
    modified(definite,changed), -70;
    modified(bare,added), -78;
    modified(indefinite,added), -79;
    modified(name,added), -89).

% The two share a modifier.
learned_weight(
    shared_modifier(bare), 92;
    shared_modifier(possessive), 91;
    shared_modifier(definite), 86;
    shared_modifier(name), 75;
    shared_modifier(indefinite), 68;
    shared_modifier(demonstrative), 54;
    shared_modifier(bare_plural), 33).

% A later mention may also leave out what follows the noun.
learned_weight(
    complemented(demonstrative,dropped), 42;
    complemented(indefinite,shared), 34;
    complemented(name,dropped), 32;
    complemented(quantifier,dropped), 32;
    complemented(definite,dropped), 29;
    complemented(definite,shared), 22;
    complemented(possessive,dropped), 22;
    complemented(bare,shared), 9;
    complemented(possessive,added), 6;
    complemented(bare_plural,added), -10;
    complemented(indefinite,changed), -11;
    complemented(bare,dropped), -12;
    complemented(bare_plural,shared), -17;
    complemented(quantifier,added), -17;
    complemented(numeral,added), -21;
    complemented(bare,added), -25;
    complemented(indefinite,added), -26;
    complemented(bare_plural,dropped), -29;
    complemented(indefinite,dropped), -32;
    complemented(bare,changed), -38;
    complemented(demonstrative,changed), -38;
    complemented(bare_plural,changed), -42;
    complemented(compound,dropped), -57;
    complemented(demonstrative,added), -58;
    complemented(numeral,changed), -59;
    complemented(definite,changed), -76;
    complemented(name,added), -92;
    complemented(name,changed), -99;
    complemented(definite,added), -108).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 55;
    owned(unlike), -11).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 100;
    same_opening(bare_plural), 76;
    same_opening(quantifier), 75;
    same_opening(name), 49;
    same_opening(possessive), 49;
    same_opening(bare), 37;
    same_opening(definite), 33).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 56;
    repeated_sort(feeling), 31;
    repeated_sort(shape), 31;
    repeated_sort(substance), 30;
    repeated_sort(communication), 29;
    repeated_sort(event), 23;
    repeated_sort(artifact), 17;
    repeated_sort(possession), 17;
    repeated_sort(food), 13;
    repeated_sort(body), 12;
    repeated_sort(act), 5;
    repeated_sort(cognition), -3;
    repeated_sort(group), -7;
    repeated_sort(plant), -8;
    repeated_sort(time), -10;
    repeated_sort(animal), -11;
    repeated_sort(state), -13;
    repeated_sort(location), -14;
    repeated_sort(quantity), -15;
    repeated_sort(attribute), -19;
    repeated_sort(relation), -41;
    repeated_sort(person), -49).

% The role of the earlier phrase.
learned_weight(
    earlier_role(possessor), 36;
    earlier_role(vocative), 25;
    earlier_role(subject), 21;
    earlier_role(other), 9;
    earlier_role(object), 8;
    earlier_role(adverbial), 4;
    earlier_role(conjunct), 4;
    earlier_role(oblique), -2;
    earlier_role(compound), -25;
    earlier_role(appositive), -37;
    earlier_role(predicate), -37).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("each"), 15;
    earlier_opening("all"), -10;
    earlier_opening("a"), -16;
    earlier_opening("an"), -22;
    earlier_opening("every"), -22;
    earlier_opening("another"), -32;
    earlier_opening("some"), -36;
    earlier_opening("no"), -51).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -72).

% The same word comes before both.
learned_weight(same_lead_in, 3).

% They go with the same verb.
learned_weight(same_predicate, -4).

% It was said by another speaker, or only one of the two is quoted.
learned_weight(
    other_mouth(indefinite), 45;
    other_mouth(possessive), 44;
    other_mouth(name), 15;
    other_mouth(definite), 12;
    other_mouth(quantifier), 12;
    other_mouth(demonstrative), 10;
    other_mouth(bare), 7;
    other_mouth(compound), -7;
    other_mouth(bare_plural), -20;
    other_mouth(numeral), -27).

% The earlier phrase stands in a heading, or is the only one of its sentence.
learned_weight(
    from_heading(demonstrative), 89;
    from_heading(definite), 24;
    from_heading(bare), 9;
    from_heading(compound), -8;
    from_heading(name), -13).

% The same words, of a noun that is much used.
learned_weight(
    much_repeated(quantifier), 24;
    much_repeated(bare), 12;
    much_repeated(compound), 8;
    much_repeated(indefinite), 7;
    much_repeated(demonstrative), -7;
    much_repeated(numeral), -17).

% The same words, so many sentences back.
learned_weight(
    words_back(demonstrative), 11;
    words_back(numeral), 6;
    words_back(compound), 5;
    words_back(name), 4;
    words_back(quantifier), -16).

% The earlier phrase is in the same paragraph.
learned_weight(
    same_paragraph(demonstrative), 41;
    same_paragraph(compound), 39;
    same_paragraph(bare), 20;
    same_paragraph(definite), 16;
    same_paragraph(name), -9;
    same_paragraph(indefinite), -20;
    same_paragraph(possessive), -21;
    same_paragraph(numeral), -22;
    same_paragraph(bare_plural), -27;
    same_paragraph(quantifier), -59).

% A clause describes the later phrase, and so tells it from others.
learned_weight(with_clause, -32).

% Both modify or hang from the same noun.
learned_weight(
    same_host(numeral), 85;
    same_host(possessive), 27;
    same_host(indefinite), 15;
    same_host(bare_plural), 13;
    same_host(bare), -9;
    same_host(demonstrative), -19;
    same_host(definite), -21;
    same_host(name), -43).

% Both are the noun alone, with at most a determiner.
learned_weight(
    both_plain(numeral,numeral), 129;
    both_plain(bare,bare), 115;
    both_plain(definite,definite), 90;
    both_plain(compound,bare), 80;
    both_plain(name,name), 73;
    both_plain(bare_plural,bare_plural), 67;
    both_plain(quantifier,quantifier), 65;
    both_plain(quantifier,definite), 43;
    both_plain(demonstrative,definite), 42;
    both_plain(possessive,definite), 38;
    both_plain(compound,name), 30;
    both_plain(name,bare), 29;
    both_plain(bare,name), 28;
    both_plain(definite,name), 28;
    both_plain(possessive,demonstrative), 26;
    both_plain(bare,compound), 25;
    both_plain(bare,possessive), 25;
    both_plain(name,definite), 25;
    both_plain(bare,definite), 24;
    both_plain(indefinite,possessive), 24;
    both_plain(definite,bare_plural), 23;
    both_plain(compound,compound), 22;
    both_plain(possessive,bare_plural), 21;
    both_plain(compound,bare_plural), 20;
    both_plain(possessive,possessive), 19;
    both_plain(bare,demonstrative), 15;
    both_plain(demonstrative,demonstrative), 11;
    both_plain(bare_plural,compound), 10;
    both_plain(definite,indefinite), 7;
    both_plain(bare_plural,bare), -14;
    both_plain(demonstrative,bare), -14;
    both_plain(compound,demonstrative), -21;
    both_plain(bare_plural,possessive), -24;
    both_plain(possessive,compound), -25;
    both_plain(bare_plural,indefinite), -28;
    both_plain(quantifier,bare_plural), -28;
    both_plain(demonstrative,compound), -29;
    both_plain(indefinite,compound), -30;
    both_plain(definite,bare), -32;
    both_plain(definite,quantifier), -32;
    both_plain(demonstrative,bare_plural), -32;
    both_plain(indefinite,definite), -32;
    both_plain(compound,definite), -35;
    both_plain(possessive,indefinite), -35;
    both_plain(bare,indefinite), -41;
    both_plain(definite,compound), -46).

% The word before the earlier phrase, since some make an idiom of it.
learned_weight(
    earlier_after(";"), 89;
    earlier_after("between"), 71;
    earlier_after("into"), 63;
    earlier_after("before"), 61;
    earlier_after("do"), 58;
    earlier_after("see"), 55;
    earlier_after("about"), 49;
    earlier_after("this"), 42;
    earlier_after("makes"), 37;
    earlier_after("was"), 37;
    earlier_after("after"), 34;
    earlier_after("buy"), 33;
    earlier_after("think"), 31;
    earlier_after("having"), 28;
    earlier_after("at"), 26;
    earlier_after("have"), 25;
    earlier_after("to"), 25;
    earlier_after("with"), 24;
    earlier_after("studying"), 23;
    earlier_after(","), 22;
    earlier_after("for"), 22;
    earlier_after("lost"), 22;
    earlier_after("the"), 21;
    earlier_after("been"), 20;
    earlier_after("across"), 19;
    earlier_after("has"), 19;
    earlier_after(")"), 18;
    earlier_after("called"), 18;
    earlier_after("place"), 18;
    earlier_after("—"), 18;
    earlier_after("find"), 17;
    earlier_after("in"), 16;
    earlier_after("over"), 16;
    earlier_after("take"), 14;
    earlier_after("be"), 13;
    earlier_after("using"), 11;
    earlier_after("by"), 9;
    earlier_after("is"), 9;
    earlier_after("of"), 6;
    earlier_after("that"), -5;
    earlier_after("are"), -8;
    earlier_after("-"), -11;
    earlier_after("through"), -12;
    earlier_after("from"), -13;
    earlier_after("per"), -14;
    earlier_after("so"), -15;
    earlier_after("since"), -16;
    earlier_after("our"), -19;
    earlier_after("during"), -20;
    earlier_after("own"), -20;
    earlier_after("where"), -20;
    earlier_after("get"), -21;
    earlier_after("taking"), -22;
    earlier_after("a"), -23;
    earlier_after("including"), -23;
    earlier_after("study"), -24;
    earlier_after("their"), -24;
    earlier_after("made"), -25;
    earlier_after("under"), -25;
    earlier_after("along"), -26;
    earlier_after("new"), -27;
    earlier_after("takes"), -27;
    earlier_after("develop"), -28;
    earlier_after("as"), -29;
    earlier_after("make"), -29;
    earlier_after("put"), -29;
    earlier_after("me"), -30;
    earlier_after("know"), -31;
    earlier_after("my"), -31;
    earlier_after("understand"), -31;
    earlier_after("among"), -34;
    earlier_after("'"), -35;
    earlier_after("because"), -35;
    earlier_after("“"), -35;
    earlier_after("–"), -38;
    earlier_after("then"), -39;
    earlier_after("collecting"), -41;
    earlier_after("/"), -43;
    earlier_after("had"), -43;
    earlier_after("not"), -43;
    earlier_after("within"), -46;
    earlier_after("\""), -55;
    earlier_after("or"), -61;
    earlier_after("out"), -65;
    earlier_after("if"), -67).

% Their numbers differ: "chapter 2", "chapter 3".
learned_weight(other_count, -95).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(group), 95;
    same_name(location), 38;
    same_name(person), 32;
    same_name(unknown), -15;
    same_name(artifact), -20;
    same_name(time), -60).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(group), 27;
    namesake(unknown), 27;
    namesake(person), 22;
    namesake(artifact), -35).

% One name's words are some of the other's.
learned_weight(
    name_overlap(longer,person), 33;
    name_overlap(longer,group), 22;
    name_overlap(partly,person), 20;
    name_overlap(longer,unknown), 18;
    name_overlap(shorter,person), 8;
    name_overlap(shorter,unknown), -14;
    name_overlap(shorter,group), -19;
    name_overlap(longer,artifact), -52;
    name_overlap(shorter,location), -82;
    name_overlap(longer,location), -94).

% The two are names of one category.
learned_weight(names_alike, 18).

% How many sentences back such a name is.
learned_weight(name_back, -2).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 157;
    apposition(name,possessive), 133;
    apposition(name,indefinite), 67;
    apposition(bare,definite), 60;
    apposition(indefinite,name), 56;
    apposition(numeral,definite), 36;
    apposition(indefinite,bare), 34;
    apposition(possessive,name), 29;
    apposition(coordination,bare_plural), 21;
    apposition(definite,name), 18;
    apposition(bare_plural,bare_plural), -29;
    apposition(coordination,bare), -35;
    apposition(numeral,name), -36;
    apposition(definite,definite), -43;
    apposition(name,name), -44;
    apposition(name,bare_plural), -49;
    apposition(numeral,numeral), -81;
    apposition(bare,bare), -88;
    apposition(name,bare), -90).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 124;
    apposed_sorts(person,person), 67;
    apposed_sorts(unknown,communication), 65;
    apposed_sorts(location,communication), 60;
    apposed_sorts(act,act), 36;
    apposed_sorts(artifact,communication), 35;
    apposed_sorts(person,communication), 33;
    apposed_sorts(communication,unknown), 31;
    apposed_sorts(unknown,person), 30;
    apposed_sorts(person,unknown), 28;
    apposed_sorts(artifact,person), 27;
    apposed_sorts(cognition,cognition), 27;
    apposed_sorts(artifact,unknown), 26;
    apposed_sorts(state,state), -43;
    apposed_sorts(person,cognition), -44).

% The mark between them.
learned_weight(
    apposed_after("\""), 146;
    apposed_after(","), 52;
    apposed_after("—"), 52;
    apposed_after("-"), 44;
    apposed_after(":"), 39;
    apposed_after("("), -37).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(definite), 103;
    predication(bare_plural), 82;
    predication(possessive), 81;
    predication(indefinite), 59;
    predication(name), 32;
    predication(bare), 15;
    predication(quantifier), 13;
    predication(coordination), 9).

% What that subject is.
learned_weight(
    predicated(other), 70;
    predicated(possessive), 64;
    predicated(indefinite), 60;
    predicated(this), 55;
    predicated(bare_plural), 51;
    predicated(these), 36;
    predicated(name), 30;
    predicated(demonstrative), 29;
    predicated(definite), 28;
    predicated(quantifier), 24;
    predicated(he), 20;
    predicated(it), -22;
    predicated(i), -30;
    predicated(you), -33;
    predicated(we), -40).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("'s"), 83;
    predicate_after("is"), 79;
    predicate_after("was"), 61;
    predicate_after(":"), 59;
    predicate_after("are"), 42;
    predicate_after("were"), 27;
    predicate_after("like"), 25;
    predicate_after("'re"), 23;
    predicate_after("and"), 23;
    predicate_after("been"), -17;
    predicate_after("be"), -29).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, -23).

% The predicate's category.
learned_weight(
    predicate_sort(unknown), 62;
    predicate_sort(state), 47;
    predicate_sort(act), 36;
    predicate_sort(communication), 33;
    predicate_sort(animal), 32;
    predicate_sort(food), 22;
    predicate_sort(time), 20;
    predicate_sort(cognition), 8;
    predicate_sort(person), 7;
    predicate_sort(event), -34).

% It follows "as", "called" or a bracket, and so may be another word for a phrase just before it.
learned_weight(
    glossing("(",conjunct), 94;
    glossing("(",object), 77;
    glossing("as",subject), 45;
    glossing("called",other), 37;
    glossing(":",subject), 34;
    glossing("as",object), 33;
    glossing("(",adverbial), 31;
    glossing("(",oblique), 15;
    glossing(":",other), 14;
    glossing("(",subject), -7;
    glossing("(",appositive), -9;
    glossing("called",subject), -16;
    glossing("became",oblique), -19;
    glossing("(",possessor), -20;
    glossing("(",other), -28;
    glossing(":",oblique), -37;
    glossing("as",conjunct), -59;
    glossing("as",oblique), -84).

% How many mentions back that phrase is.
learned_weight(
    glossing_away("as"), -15;
    glossing_away("named"), -22;
    glossing_away(":"), -25;
    glossing_away("called"), -25;
    glossing_away("("), -35;
    glossing_away("becomes"), -42;
    glossing_away("become"), -48).

% The verb that comes with "as".
learned_weight(glossing_with("serve"), 49).

% The two are of one category.
learned_weight(glossing_alike, 53).

% The predicate is a conjunct, or has conjuncts.
learned_weight(predicate_conjunct, -93).

% The predicate's noun.
learned_weight(
    predicate_noun("time"), 46;
    predicate_noun("one"), 43;
    predicate_noun("thing"), 21;
    predicate_noun("or"), 16;
    predicate_noun("and"), 11;
    predicate_noun("part"), -33;
    predicate_noun("all"), -54).

% The subject is the phrase, and says nothing of one thing: "no one", "some".
learned_weight(
    subject_opening("a"), 61;
    subject_opening("those"), 29;
    subject_opening("his"), 26;
    subject_opening("this"), 25;
    subject_opening("the"), 10).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 85;
    other_noun(demonstrative,bare_plural), 17;
    other_noun(demonstrative,numeral), 17;
    other_noun(demonstrative,demonstrative), 12;
    other_noun(demonstrative,this), 11;
    other_noun(demonstrative,it), 5;
    other_noun(demonstrative,quantifier), 5;
    other_noun(definite,numeral), -8;
    other_noun(demonstrative,they), -12;
    other_noun(demonstrative,bare), -15;
    other_noun(demonstrative,name), -17;
    other_noun(definite,indefinite), -18;
    other_noun(demonstrative,expletive), -20;
    other_noun(definite,name), -21;
    other_noun(definite,demonstrative), -26;
    other_noun(demonstrative,he), -31;
    other_noun(demonstrative,coordination), -32;
    other_noun(definite,definite), -46;
    other_noun(definite,bare_plural), -49;
    other_noun(demonstrative,possessive), -51;
    other_noun(definite,possessive), -55;
    other_noun(demonstrative,clause), -62;
    other_noun(definite,coordination), -64;
    other_noun(definite,bare), -110).

% The two are of one category.
learned_weight(
    same_sort(group), 74;
    same_sort(time), 66;
    same_sort(person), 64;
    same_sort(possession), 61;
    same_sort(cognition), 55;
    same_sort(event), 42;
    same_sort(act), 29;
    same_sort(attribute), 13;
    same_sort(unknown), -11;
    same_sort(artifact), -12;
    same_sort(object), -14;
    same_sort(communication), -25).

% It is a name, and the noun is one that stands for names of its category.
learned_weight(noun_for_name(person), -14).

% The noun, where it would stand for a name.
learned_weight(
    name_as("park"), 36;
    name_as("time"), 31;
    name_as("state"), 22;
    name_as("place"), 17;
    name_as("day"), 16;
    name_as("region"), 16;
    name_as("team"), 8;
    name_as("country"), -12;
    name_as("government"), -16;
    name_as("world"), -17;
    name_as("area"), -18;
    name_as("company"), -31;
    name_as("city"), -68).

% One's noun is a word of the other.
learned_weight(noun_within, 57).

% The noun is one that sums up what was said: "this approach", "that idea".
learned_weight(
    sums_up(feeling), 32;
    sums_up(cognition), 9;
    sums_up(location), 9;
    sums_up(state), 9;
    sums_up(person), -20;
    sums_up(unknown), -24;
    sums_up(artifact), -34;
    sums_up(time), -36).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -29).

% The mention's role.
learned_weight(
    described_role(vocative), 13;
    described_role(possessor), -10;
    described_role(appositive), -21;
    described_role(predicate), -23;
    described_role(oblique), -29;
    described_role(compound), -32;
    described_role(object), -36;
    described_role(subject), -44;
    described_role(conjunct), -50;
    described_role(adverbial), -66;
    described_role(other), -71).

% It is inside another noun phrase.
learned_weight(described_inside, -57).

% How often its noun has been used of late.
learned_weight(described_often, -4).

% How many sentences back it is.
learned_weight(
    described_back(definite), -49;
    described_back(demonstrative), -50).

% It is in the same sentence.
learned_weight(described_here, -81).

% How many mentions back it is.
learned_weight(described_away, 6).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(numeral,adverbial), 73;
    new_entity(compound,compound), 70;
    new_entity(name,compound), 63;
    new_entity(bare,other), 59;
    new_entity(numeral,appositive), 53;
    new_entity(quantifier,predicate), 50;
    new_entity(bare,object), 49;
    new_entity(definite,oblique), 47;
    new_entity(bare,oblique), 45;
    new_entity(numeral,predicate), 37;
    new_entity(numeral,conjunct), 36;
    new_entity(bare_plural,object), 34;
    new_entity(coordination,object), 34;
    new_entity(bare,subject), 33;
    new_entity(definite,conjunct), 30;
    new_entity(numeral,object), 29;
    new_entity(numeral,other), 27;
    new_entity(definite,adverbial), 26;
    new_entity(bare_plural,oblique), 25;
    new_entity(definite,subject), 24;
    new_entity(definite,object), 19;
    new_entity(name,possessor), 19;
    new_entity(indefinite,conjunct), 18;
    new_entity(numeral,oblique), 16;
    new_entity(demonstrative,adverbial), 14;
    new_entity(coordination,oblique), 13;
    new_entity(definite,possessor), 12;
    new_entity(bare_plural,subject), 10;
    new_entity(name,object), 10;
    new_entity(quantifier,subject), 10;
    new_entity(quantifier,oblique), 9;
    new_entity(bare_plural,conjunct), 8;
    new_entity(possessive,object), 5;
    new_entity(name,oblique), -5;
    new_entity(bare,predicate), -7;
    new_entity(demonstrative,subject), -7;
    new_entity(indefinite,object), -9;
    new_entity(coordination,appositive), -10;
    new_entity(demonstrative,oblique), -10;
    new_entity(quantifier,object), -12;
    new_entity(name,predicate), -13;
    new_entity(quantifier,conjunct), -15;
    new_entity(bare_plural,other), -18;
    new_entity(indefinite,predicate), -22;
    new_entity(name,vocative), -22;
    new_entity(possessive,oblique), -24;
    new_entity(possessive,subject), -25;
    new_entity(demonstrative,other), -26;
    new_entity(indefinite,oblique), -27;
    new_entity(name,subject), -27;
    new_entity(definite,appositive), -28;
    new_entity(bare,adverbial), -29;
    new_entity(demonstrative,object), -31;
    new_entity(bare_plural,predicate), -32;
    new_entity(name,other), -32;
    new_entity(possessive,appositive), -33;
    new_entity(quantifier,adverbial), -33;
    new_entity(coordination,subject), -37;
    new_entity(indefinite,appositive), -43;
    new_entity(possessive,predicate), -73).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("image"), 83;
    new_noun("hand"), 69;
    new_noun("video"), 69;
    new_noun("writer"), 69;
    new_noun("water"), 66;
    new_noun("information"), 60;
    new_noun("research"), 60;
    new_noun("time"), 59;
    new_noun("stuff"), 57;
    new_noun("property"), 56;
    new_noun("two"), 55;
    new_noun("data"), 54;
    new_noun("points"), 49;
    new_noun("computer"), 47;
    new_noun("half"), 47;
    new_noun("website"), 46;
    new_noun("way"), 44;
    new_noun("bit"), 42;
    new_noun("question"), 42;
    new_noun("%"), 40;
    new_noun("days"), 40;
    new_noun("people"), 40;
    new_noun("fact"), 39;
    new_noun("women"), 39;
    new_noun("season"), 37;
    new_noun("market"), 35;
    new_noun("matter"), 35;
    new_noun("organization"), 34;
    new_noun("rules"), 34;
    new_noun("size"), 34;
    new_noun("story"), 34;
    new_noun("interest"), 33;
    new_noun("company"), 32;
    new_noun("pan"), 32;
    new_noun("result"), 32;
    new_noun("streets"), 32;
    new_noun("theory"), 32;
    new_noun("lives"), 31;
    new_noun("some"), 31;
    new_noun("kind"), 29;
    new_noun("others"), 29;
    new_noun("relationship"), 29;
    new_noun("structure"), 29;
    new_noun("value"), 29;
    new_noun("sense"), 28;
    new_noun("children"), 27;
    new_noun("films"), 26;
    new_noun("countries"), 25;
    new_noun("floor"), 24;
    new_noun("life"), 24;
    new_noun("light"), 24;
    new_noun("population"), 24;
    new_noun("right"), 24;
    new_noun("2"), 23;
    new_noun("everything"), 23;
    new_noun("part"), 22;
    new_noun("source"), 22;
    new_noun("words"), 22;
    new_noun("art"), 21;
    new_noun("plants"), 21;
    new_noun("1"), 20;
    new_noun("food"), 20;
    new_noun("word"), 19;
    new_noun("example"), 18;
    new_noun("something"), 18;
    new_noun("place"), 17;
    new_noun("law"), 16;
    new_noun("society"), 15;
    new_noun("use"), 14;
    new_noun("years"), 14;
    new_noun("day"), 13;
    new_noun("world"), 13;
    new_noun("or"), 11;
    new_noun("study"), -13;
    new_noun("century"), -18;
    new_noun("mother"), -18;
    new_noun("night"), -18;
    new_noun("side"), -19;
    new_noun("energy"), -20;
    new_noun("house"), -20;
    new_noun("morning"), -20;
    new_noun("quality"), -21;
    new_noun("team"), -21;
    new_noun("and"), -22;
    new_noun("line"), -22;
    new_noun("method"), -22;
    new_noun("state"), -22;
    new_noun("home"), -23;
    new_noun("rights"), -23;
    new_noun("languages"), -24;
    new_noun("year"), -24;
    new_noun("attention"), -25;
    new_noun("community"), -25;
    new_noun("person"), -25;
    new_noun("police"), -25;
    new_noun("memory"), -26;
    new_noun("class"), -27;
    new_noun("period"), -27;
    new_noun("brother"), -28;
    new_noun("work"), -28;
    new_noun("all"), -29;
    new_noun("government"), -30;
    new_noun("health"), -30;
    new_noun("service"), -30;
    new_noun("air"), -31;
    new_noun("face"), -32;
    new_noun("percent"), -32;
    new_noun("internet"), -33;
    new_noun("country"), -34;
    new_noun("death"), -34;
    new_noun("game"), -34;
    new_noun("movie"), -35;
    new_noun("oil"), -35;
    new_noun("access"), -36;
    new_noun("reason"), -37;
    new_noun("goals"), -38;
    new_noun("space"), -38;
    new_noun("mom"), -39;
    new_noun("site"), -39;
    new_noun("members"), -42;
    new_noun("channel"), -43;
    new_noun("event"), -43;
    new_noun("field"), -45;
    new_noun("kid"), -46;
    new_noun("sea"), -46;
    new_noun("sky"), -47;
    new_noun("test"), -47;
    new_noun("one"), -48;
    new_noun("findings"), -55;
    new_noun("process"), -63;
    new_noun("today"), -87).

% Its first word.
learned_weight(
    new_opening("some"), 79;
    new_opening("more"), 72;
    new_opening("one"), 46;
    new_opening("2"), 43;
    new_opening("human"), 43;
    new_opening("any"), 33;
    new_opening("not"), 32;
    new_opening("most"), 30;
    new_opening("almost"), 28;
    new_opening("their"), 24;
    new_opening("two"), 24;
    new_opening("other"), 22;
    new_opening("no"), 19;
    new_opening("these"), 8;
    new_opening("his"), 7;
    new_opening("your"), -10;
    new_opening("every"), -14;
    new_opening("such"), -15;
    new_opening("an"), -18;
    new_opening("our"), -18;
    new_opening("each"), -22;
    new_opening("a"), -25;
    new_opening("over"), -26;
    new_opening("public"), -27;
    new_opening("that"), -27;
    new_opening("all"), -28;
    new_opening("the"), -33;
    new_opening("just"), -35;
    new_opening("also"), -36;
    new_opening("those"), -51;
    new_opening("her"), -62).

% The word before it.
learned_weight(
    new_after("him"), 54;
    new_after("had"), 46;
    new_after("!"), 45;
    new_after("means"), 44;
    new_after("over"), 43;
    new_after("including"), 39;
    new_after("them"), 37;
    new_after("take"), 34;
    new_after("where"), 34;
    new_after("know"), 33;
    new_after("study"), 30;
    new_after("leaving"), 29;
    new_after("?"), 27;
    new_after("become"), 27;
    new_after("lost"), 27;
    new_after("our"), 27;
    new_after("make"), 26;
    new_after("doing"), 24;
    new_after("made"), 21;
    new_after("new"), 21;
    new_after("because"), 20;
    new_after("["), 19;
    new_after("it"), 19;
    new_after("or"), 19;
    new_after("-"), 18;
    new_after("the"), 18;
    new_after("under"), 15;
    new_after("be"), 14;
    new_after("after"), 12;
    new_after("called"), 11;
    new_after("as"), 7;
    new_after("in"), -2;
    new_after("that"), -5;
    new_after("are"), -7;
    new_after("'s"), -8;
    new_after("if"), -10;
    new_after(","), -11;
    new_after("about"), -11;
    new_after("at"), -11;
    new_after("”"), -13;
    new_after("when"), -14;
    new_after("("), -15;
    new_after("on"), -15;
    new_after("."), -16;
    new_after("is"), -19;
    new_after("which"), -19;
    new_after("add"), -20;
    new_after("got"), -20;
    new_after("through"), -20;
    new_after("been"), -22;
    new_after("sea"), -22;
    new_after("since"), -24;
    new_after("think"), -25;
    new_after("was"), -25;
    new_after("'"), -28;
    new_after("were"), -28;
    new_after("during"), -29;
    new_after("]"), -30;
    new_after("both"), -30;
    new_after("making"), -30;
    new_after("do"), -31;
    new_after("help"), -31;
    new_after("--"), -32;
    new_after("find"), -32;
    new_after(")"), -34;
    new_after("makes"), -34;
    new_after("upon"), -36;
    new_after("—"), -37;
    new_after("improve"), -38;
    new_after("my"), -39;
    new_after(";"), -45;
    new_after("pay"), -48;
    new_after("using"), -50;
    new_after("provides"), -58).

% Its category.
learned_weight(
    new_sort(compound,cognition), 78;
    new_sort(name,group), 74;
    new_sort(indefinite,attribute), 67;
    new_sort(bare_plural,time), 59;
    new_sort(indefinite,body), 59;
    new_sort(bare,unknown), 55;
    new_sort(bare_plural,artifact), 54;
    new_sort(compound,possession), 53;
    new_sort(bare,possession), 50;
    new_sort(definite,quantity), 48;
    new_sort(bare,plant), 46;
    new_sort(bare_plural,event), 46;
    new_sort(compound,time), 46;
    new_sort(compound,group), 44;
    new_sort(bare,relation), 42;
    new_sort(bare_plural,communication), 42;
    new_sort(quantifier,group), 42;
    new_sort(definite,communication), 41;
    new_sort(possessive,act), 40;
    new_sort(bare,cognition), 39;
    new_sort(bare,artifact), 38;
    new_sort(bare,body), 36;
    new_sort(definite,act), 35;
    new_sort(bare,substance), 33;
    new_sort(quantifier,cognition), 33;
    new_sort(bare_plural,state), 32;
    new_sort(compound,artifact), 32;
    new_sort(definite,attribute), 32;
    new_sort(possessive,phenomenon), 32;
    new_sort(bare_plural,object), 31;
    new_sort(indefinite,group), 29;
    new_sort(quantifier,communication), 29;
    new_sort(demonstrative,artifact), 27;
    new_sort(possessive,possession), 27;
    new_sort(compound,relation), 26;
    new_sort(definite,state), 26;
    new_sort(definite,time), 26;
    new_sort(bare_plural,relation), 24;
    new_sort(definite,group), 24;
    new_sort(compound,communication), 22;
    new_sort(demonstrative,communication), 21;
    new_sort(definite,body), 20;
    new_sort(demonstrative,time), 20;
    new_sort(possessive,cognition), 20;
    new_sort(definite,event), 19;
    new_sort(indefinite,location), 19;
    new_sort(bare,food), 18;
    new_sort(bare,event), 17;
    new_sort(bare_plural,location), 16;
    new_sort(definite,food), 15;
    new_sort(demonstrative,group), 14;
    new_sort(possessive,artifact), 14;
    new_sort(compound,person), 12;
    new_sort(bare,communication), 11;
    new_sort(bare,time), 11;
    new_sort(definite,unknown), 11;
    new_sort(demonstrative,attribute), 11;
    new_sort(definite,relation), 10;
    new_sort(demonstrative,act), 10;
    new_sort(name,artifact), 10;
    new_sort(definite,artifact), 9;
    new_sort(demonstrative,state), -11;
    new_sort(indefinite,unknown), -11;
    new_sort(name,person), -12;
    new_sort(compound,unknown), -13;
    new_sort(compound,location), -14;
    new_sort(compound,act), -15;
    new_sort(compound,object), -15;
    new_sort(compound,state), -17;
    new_sort(indefinite,communication), -17;
    new_sort(indefinite,time), -17;
    new_sort(bare,location), -18;
    new_sort(bare_plural,person), -18;
    new_sort(indefinite,cognition), -18;
    new_sort(possessive,group), -19;
    new_sort(indefinite,quantity), -20;
    new_sort(bare,group), -21;
    new_sort(compound,attribute), -21;
    new_sort(quantifier,time), -21;
    new_sort(definite,feeling), -22;
    new_sort(definite,location), -23;
    new_sort(demonstrative,cognition), -23;
    new_sort(bare_plural,unknown), -25;
    new_sort(indefinite,event), -29;
    new_sort(possessive,event), -29;
    new_sort(bare,animal), -30;
    new_sort(bare,process), -30;
    new_sort(possessive,attribute), -30;
    new_sort(compound,food), -32;
    new_sort(definite,possession), -33;
    new_sort(name,location), -34;
    new_sort(bare,phenomenon), -35;
    new_sort(possessive,time), -35;
    new_sort(bare_plural,attribute), -36;
    new_sort(name,time), -36;
    new_sort(bare_plural,quantity), -37;
    new_sort(indefinite,food), -37;
    new_sort(demonstrative,possession), -41;
    new_sort(possessive,unknown), -42;
    new_sort(demonstrative,event), -43;
    new_sort(indefinite,person), -43;
    new_sort(bare_plural,cognition), -44;
    new_sort(compound,animal), -44;
    new_sort(definite,person), -49;
    new_sort(bare,object), -52;
    new_sort(bare,person), -52;
    new_sort(bare,state), -54;
    new_sort(indefinite,relation), -59;
    new_sort(possessive,person), -62;
    new_sort(bare_plural,possession), -68;
    new_sort(compound,body), -86).

% Something follows its noun.
learned_weight(
    new_completed(demonstrative), 17;
    new_completed(coordination), -11;
    new_completed(possessive), -17;
    new_completed(bare_plural), -20;
    new_completed(bare), -26;
    new_completed(indefinite), -32;
    new_completed(quantifier), -35;
    new_completed(numeral), -36;
    new_completed(definite), -44;
    new_completed(name), -47).

% How often its noun has been used of late.
learned_weight(
    used_before(indefinite), 22;
    used_before(quantifier), 18;
    used_before(possessive), 12;
    used_before(bare_plural), 11;
    used_before(compound), 7;
    used_before(bare), 6;
    used_before(name), 4;
    used_before(demonstrative), -17;
    used_before(numeral), -27).

% How often it is used again soon, as the noun of a topic is.
learned_weight(
    used_later(quantifier), 8;
    used_later(definite), 4;
    used_later(indefinite), 4;
    used_later(name), 2;
    used_later(bare_plural), -4;
    used_later(compound), -7;
    used_later(demonstrative), -7).

% The word after it.
learned_weight(
    new_before("-"), 165;
    new_before("or"), 64;
    new_before("but"), 57;
    new_before("if"), 54;
    new_before("/"), 48;
    new_before("of"), 48;
    new_before("not"), 46;
    new_before("you"), 43;
    new_before("system"), 39;
    new_before("i"), 37;
    new_before("?"), 35;
    new_before("”"), 35;
    new_before("between"), 33;
    new_before("even"), 33;
    new_before("through"), 33;
    new_before("up"), 33;
    new_before("first"), 32;
    new_before("did"), 30;
    new_before("might"), 30;
    new_before("on"), 30;
    new_before("later"), 28;
    new_before("'s"), 26;
    new_before("["), 26;
    new_before("because"), 25;
    new_before("into"), 21;
    new_before("by"), 20;
    new_before("there"), 20;
    new_before("after"), 18;
    new_before("had"), 17;
    new_before("for"), 15;
    new_before("and"), 14;
    new_before("have"), 13;
    new_before(","), 12;
    new_before("from"), 10;
    new_before("in"), 8;
    new_before("is"), 7;
    new_before("are"), -7;
    new_before(":"), -8;
    new_before("would"), -11;
    new_before("the"), -13;
    new_before("as"), -14;
    new_before("has"), -17;
    new_before("!"), -19;
    new_before("\""), -19;
    new_before("with"), -19;
    new_before("right"), -20;
    new_before(";"), -21;
    new_before("at"), -21;
    new_before("when"), -21;
    new_before("before"), -24;
    new_before("will"), -24;
    new_before("--"), -27;
    new_before("it"), -27;
    new_before("instead"), -28;
    new_before("we"), -29;
    new_before("offers"), -30;
    new_before("she"), -32;
    new_before("says"), -34;
    new_before("a"), -35;
    new_before("means"), -35;
    new_before("under"), -36;
    new_before(")"), -37;
    new_before("was"), -38;
    new_before("which"), -40;
    new_before("–"), -40;
    new_before("process"), -42;
    new_before("industry"), -46;
    new_before("1"), -48;
    new_before("can"), -55).

% Each of its modifiers: "the same boat", "the next day".
learned_weight(
    new_modifier("general"), 41;
    new_modifier("few"), 40;
    new_modifier("three"), 38;
    new_modifier("high"), 36;
    new_modifier("human"), 35;
    new_modifier("many"), 35;
    new_modifier("same"), 35;
    new_modifier("significant"), 35;
    new_modifier("air"), 34;
    new_modifier("east"), 34;
    new_modifier("next"), 33;
    new_modifier("only"), 29;
    new_modifier("political"), 29;
    new_modifier("second"), 23;
    new_modifier("great"), 21;
    new_modifier("1"), 20;
    new_modifier("light"), 20;
    new_modifier("five"), 19;
    new_modifier("last"), 19;
    new_modifier("own"), 19;
    new_modifier("best"), 16;
    new_modifier("other"), 9;
    new_modifier("one"), -13;
    new_modifier("public"), -17;
    new_modifier("good"), -20;
    new_modifier("new"), -22;
    new_modifier("four"), -23;
    new_modifier("little"), -24;
    new_modifier("big"), -25;
    new_modifier("digital"), -28;
    new_modifier("small"), -28;
    new_modifier("art"), -29;
    new_modifier("beautiful"), -30;
    new_modifier("free"), -30;
    new_modifier("5"), -32;
    new_modifier("important"), -33;
    new_modifier("six"), -33;
    new_modifier("20"), -34;
    new_modifier("original"), -34;
    new_modifier("city"), -35;
    new_modifier("key"), -37;
    new_modifier("main"), -37;
    new_modifier("young"), -37;
    new_modifier("common"), -38;
    new_modifier("two"), -39;
    new_modifier("green"), -40;
    new_modifier("entire"), -43;
    new_modifier("real"), -43;
    new_modifier("hard"), -48;
    new_modifier("cultural"), -52;
    new_modifier("american"), -55).

% Its verb, as in "have" and "there is".
learned_weight(
    new_with(object,"win"), 54;
    new_with(object,"leave"), 53;
    new_with(subject,"give"), 50;
    new_with(object,"get"), 41;
    new_with(subject,"serve"), 38;
    new_with(subject,"develop"), 36;
    new_with(object,"develop"), 33;
    new_with(object,"define"), 30;
    new_with(object,"take"), 30;
    new_with(subject,"go"), 30;
    new_with(subject,"look"), 30;
    new_with(object,"change"), 29;
    new_with(object,"turn"), 29;
    new_with(object,"give"), 28;
    new_with(object,"make"), 26;
    new_with(object,"say"), 26;
    new_with(object,"study"), 25;
    new_with(subject,"do"), 20;
    new_with(subject,"win"), 19;
    new_with(subject,"be"), 18;
    new_with(object,"have"), 17;
    new_with(object,"find"), 16;
    new_with(subject,"say"), -15;
    new_with(object,"collect"), -21;
    new_with(subject,"have"), -22;
    new_with(object,"improve"), -23;
    new_with(subject,"hold"), -24;
    new_with(object,"pass"), -27;
    new_with(object,"maintain"), -28;
    new_with(object,"start"), -30;
    new_with(subject,"make"), -36;
    new_with(subject,"fall"), -38;
    new_with(object,"hit"), -40;
    new_with(object,"provide"), -43;
    new_with(subject,"bear"), -43;
    new_with(subject,"come"), -44;
    new_with(subject,"want"), -45;
    new_with(object,"pay"), -46;
    new_with(object,"use"), -53).

% How it hangs from another noun phrase.
learned_weight(
    new_inside(name,complement), 86;
    new_inside(numeral,appositive), 53;
    new_inside(name,of_phrase), 47;
    new_inside(numeral,complement), 38;
    new_inside(indefinite,modifier), 37;
    new_inside(numeral,conjunct), 36;
    new_inside(bare_plural,complement), 31;
    new_inside(definite,conjunct), 30;
    new_inside(bare_plural,of_phrase), 28;
    new_inside(bare,of_phrase), 27;
    new_inside(name,possessor), 19;
    new_inside(indefinite,conjunct), 18;
    new_inside(numeral,of_phrase), 17;
    new_inside(numeral,modifier), 13;
    new_inside(definite,possessor), 12;
    new_inside(name,modifier), 11;
    new_inside(bare_plural,conjunct), 8;
    new_inside(coordination,appositive), -10;
    new_inside(bare,modifier), -11;
    new_inside(quantifier,conjunct), -15;
    new_inside(quantifier,of_phrase), -15;
    new_inside(indefinite,of_phrase), -20;
    new_inside(possessive,modifier), -24;
    new_inside(definite,appositive), -28;
    new_inside(definite,modifier), -31;
    new_inside(bare_plural,modifier), -33;
    new_inside(possessive,appositive), -33;
    new_inside(indefinite,appositive), -43).

% It is too far off for the model to read the two together.
learned_weight(
    out_of_sight(compound), 58;
    out_of_sight(quantifier), 47;
    out_of_sight(numeral), 46;
    out_of_sight(bare), 19;
    out_of_sight(definite), 12;
    out_of_sight(bare_plural), 8;
    out_of_sight(demonstrative), 7;
    out_of_sight(name), -4;
    out_of_sight(possessive), -4;
    out_of_sight(i), -10;
    out_of_sight(indefinite), -31;
    out_of_sight(we), -63;
    out_of_sight(this), -76;
    out_of_sight(you), -79).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "0.40882 -2.0661 2.5842 -0.94302 0.9533 0.92143 -1.2331 -1.2937 -1.6669 0.96799 1.2516 2.9665").
lm_weights(to_head, 2, "-2.9101 0.20623 -49.791 -2.3291 -2.289 -2.8585 2.8949 -1.9711 -1.7234 0.22623 1.0948 -2.6769").
lm_weights(to_head, 3, "1.492 2.8105 -0.50081 -1.3823 1.788 1.1301 0.32269 0.31843 2.9341 2.5129 -1.5031 -2.5882").
lm_weights(to_head, 4, "-1.7573 -2.5016 1.4697 1.1566 0.92586 3.5065 0.82469 0.21263 0.011449 3.3045 1.0147 -2.5353").
lm_weights(to_head, 5, "0.81408 -1.3718 -1.1658 2.8697 4.047 -2.2918 1.3893 -2.9578 -4.6206 1.6012 0.67332 0.62587").
lm_weights(to_head, 6, "-0.94093 0.068811 2.3949 -0.3186 0.77166 -1.4046 0.68513 1.1611 -3.6619 3.6073 -0.95086 0.65673").
lm_weights(to_head, 7, "-2.4081 -0.39777 1.006 2.0929 -0.72158 0.62291 -1.4419 0.3552 2.053 5.6815 0.79949 -0.014726").
lm_weights(to_head, 8, "3.3307 -2.5659 -2.2005 1.6505 1.4915 0.54494 3.9893 -5.0644 -2.9331 4.0604 0.75207 -2.6172").
lm_weights(from_head, 1, "0.54901 -0.028049 5.2088 -3.7809 -1.7814 -0.80469 -0.80995 -1.6331 3.5942 -2.1758 -1.1222 -67.335").
lm_weights(from_head, 2, "-1.0268 -4.9488 0.10717 -3.1686 2.6729 -2.0534 -1.6041 -2.1682 -3.8805 0.028717 2.037 3.906").
lm_weights(from_head, 3, "2.2173 1.339 -3.3789 1.2503 3.1151 2.1114 -0.18858 4.7056 0.14334 0.8084 -2.0241 -1.8337").
lm_weights(from_head, 4, "1.9338 -1.5262 1.8254 -0.11506 -0.33886 0.59854 -2.555 2.3618 -0.82565 1.6107 1.0453 0.94597").
lm_weights(from_head, 5, "2.6136 -0.54893 1.7574 4.5372 0.45539 -0.71721 2.5253 -2.3657 -0.030913 4.1013 2.35 2.3886").
lm_weights(from_head, 6, "1.8661 -0.82548 -2.3086 0.95585 -1.3695 -0.19468 1.2261 0.07882 0.41469 -1.6761 -4.2015 0.59753").
lm_weights(from_head, 7, "-3.5684 -1.1226 1.0869 2.334 -0.44315 -1.5319 -0.65678 1.3503 4.9199 6.4197 -2.171 2.065").
lm_weights(from_head, 8, "3.2294 0.1393 -2.9443 -0.61374 5.3381 2.633 0.23879 -0.80974 -4.1758 -0.096999 0.17089 1.0182").
lm_weights(to_phrase, 1, "-1.0597 -2.5986 2.5849 -0.68537 -2.4286 0.6085 -0.52297 -1.2036 -0.38925 -0.0016677 1.808 -0.83883").
lm_weights(to_phrase, 2, "-0.78995 0.36501 -14.447 -0.80318 -1.9788 -0.12857 2.8961 -1.0844 0.77851 -0.13569 -0.89721 -0.75195").
lm_weights(to_phrase, 3, "-1.8925 -0.058454 -0.66695 -1.5043 0.58592 1.0688 0.12106 -0.61578 -0.90363 -0.026487 -0.62271 -0.71879").
lm_weights(to_phrase, 4, "-0.28066 -3.6774 -5.7971 -1.0335 0.88218 0.94651 -1.2772 -1.2026 -0.74578 0.3106 0.6366 -2.8566").
lm_weights(to_phrase, 5, "0.28212 -0.41787 1.068 3.1126 1.5808 4.6048 0.89814 -3.0299 -3.2524 1.7469 1.3036 0.80178").
lm_weights(to_phrase, 6, "-0.62281 0.40258 -3.071 2.8598 2.8882 -2.1086 0.34612 0.3849 -1.9003 4.4391 -2.9474 -1.1423").
lm_weights(to_phrase, 7, "-2.1793 -0.5088 1.3913 0.034911 1.9908 0.11091 1.3685 6.609 3.8949 6.4877 0.2975 0.16932").
lm_weights(to_phrase, 8, "4.606 -0.52132 -1.5098 1.3072 1.6516 0.42372 0.33296 0.25959 -1.5708 5.2267 3.2108 0.8256").
lm_weights(unlike_to_head, 1, "-0.91418 -1.5683 0.16223 0.95539 1.242 0.61361 -0.6857 -0.27953 0.024609 -0.17976 0.26596 -0.081128").
lm_weights(unlike_to_head, 2, "-0.024927 -0.40272 -0.00039176 -0.030822 0.15457 -0.66469 -0.18094 -0.88223 0.54754 0.54016 -0.23341 -0.86673").
lm_weights(unlike_to_head, 3, "0.55387 0.52551 -0.42834 -1.7264 0.3123 -0.53313 -0.010153 0.15027 -0.86165 0.1443 -1.004 0.023505").
lm_weights(unlike_to_head, 4, "-0.10613 -0.086213 -0.28061 -0.75796 0.20602 0.87753 0.8735 -0.29503 0.38404 0.56677 0.30207 -1.1988").
lm_weights(unlike_to_head, 5, "-0.67536 -0.42522 0.23354 -0.15587 1.2278 -0.36677 -0.91582 -0.14971 -0.69135 0.92036 0.91454 1.7649").
lm_weights(unlike_to_head, 6, "-0.11259 0.26225 -1.4088 1.207 -0.062078 -1.0487 0.7886 1.3083 -0.70065 0.86361 -1.1516 -0.13161").
lm_weights(unlike_to_head, 7, "-0.004353 -0.98012 -0.47279 0.70185 0.28887 -0.49492 -0.24422 0.71194 0.59514 3.8553 2.2184 0.35409").
lm_weights(unlike_to_head, 8, "1.349 -0.46314 -1.3619 2.1254 0.59848 0.16602 0.090196 -0.78555 -0.2088 2.1526 -0.12301 -0.13066").
lm_weights(unlike_from_head, 1, "-0.25095 -1.9076 -1.0751 0.5696 -0.12019 0.047474 -1.1076 -0.15848 -0.086463 0.08956 -0.29005 -0.012694").
lm_weights(unlike_from_head, 2, "0.03361 -0.093767 -0.11488 0.096414 0.43478 -0.19402 -0.10348 -1.5898 -0.54408 0.74535 -0.62909 -0.29201").
lm_weights(unlike_from_head, 3, "-0.010227 0.1007 -0.68418 -1.9704 0.21279 -0.55586 -0.20379 0.13667 -2.0412 0.40923 -0.79867 -0.64269").
lm_weights(unlike_from_head, 4, "0.040157 -0.38107 -0.62208 -1.4176 -0.27029 0.22234 0.067339 -0.18033 -0.78274 0.21564 0.49467 -0.95135").
lm_weights(unlike_from_head, 5, "-0.75657 -1.2578 0.85764 2.204 0.17257 -0.30115 -0.95811 -0.81414 -0.42475 0.83385 0.0049485 0.82574").
lm_weights(unlike_from_head, 6, "0.388 -0.29521 -2.3901 1.3249 -1.3581 -1.4505 0.84589 0.028968 0.084769 -0.5202 -1.0381 -0.37739").
lm_weights(unlike_from_head, 7, "-1.706 -1.6557 -0.58744 0.30004 0.32562 -0.86556 -0.038598 -0.12803 2.0082 1.2585 -0.28896 0.018357").
lm_weights(unlike_from_head, 8, "0.51107 -0.2937 -1.6643 1.0205 2.2845 0.2051 -0.22473 -0.21676 -0.19328 -0.34865 -0.27856 0.89453").
lm_weights(unlike_to_phrase, 1, "-1.0016 -2.0438 0.86422 1.4291 0.51845 0.082258 -0.8544 0.33561 0.25315 -0.066901 0.61929 -0.087594").
lm_weights(unlike_to_phrase, 2, "0.13894 -0.092594 -0.065586 -0.038609 0.06508 -0.30196 0.34377 -0.38808 0.91229 0.64362 -0.12069 -0.58894").
lm_weights(unlike_to_phrase, 3, "0.5535 0.42097 -0.40732 -1.539 -0.20732 -0.44773 0.34295 0.31809 -0.68654 0.15143 -0.81962 0.33722").
lm_weights(unlike_to_phrase, 4, "0.22738 -0.20536 -0.5602 -0.5472 0.44333 1.372 0.87285 -0.31269 0.40307 0.83403 0.37756 -0.38083").
lm_weights(unlike_to_phrase, 5, "-0.5134 -0.41185 0.69616 0.10627 1.2651 0.05851 -0.86867 -0.27792 -0.13185 0.90667 1.5145 1.7256").
lm_weights(unlike_to_phrase, 6, "0.18498 0.63274 -1.6535 1.5709 -0.02983 -1.324 0.83087 1.2361 -0.6151 0.89194 -1.0144 0.72905").
lm_weights(unlike_to_phrase, 7, "0.07333 -0.8463 -0.045378 0.79812 0.47731 -0.58404 -0.05608 1.2821 1.5986 3.8354 2.3236 0.38676").
lm_weights(unlike_to_phrase, 8, "1.7591 -0.30935 -0.91069 2.1522 0.67451 0.4432 0.024003 -0.2144 -0.33158 2.8174 0.10532 0.10999").
lm_weights(pair_base, 1, "-922.19").
lm_weights(to_start, 1, "-1.7836 -0.63709 2.5904 1.141 0.6832 -0.25216 -0.2188 -2.0989 0.33275 -276.84 2.6703 -28.021").
lm_weights(to_start, 2, "1.3502 -0.74593 3.773 -1.7258 -0.50658 -5.0348 -1.0802 -1.0514 0.79942 1.2084 -0.55975 1.9851").
lm_weights(to_start, 3, "0.52342 1.4872 -2.7772 0.81813 -0.68647 -1.8646 1.1463 -0.49233 1.8887 -1.4404 -0.87455 -0.15136").
lm_weights(to_start, 4, "-4.3063 1.5586 1.1339 2.1571 1.417 1.176 -0.30572 -0.62803 1.6723 0.67308 0.98434 0.922").
lm_weights(to_start, 5, "-0.17104 1.1897 -0.048943 0.7559 1.845 3.647 3.3606 0.31862 0.6329 0.84763 -0.3444 -2.7863").
lm_weights(to_start, 6, "0.43219 0.83535 1.0203 -0.072173 0.67322 -1.5133 -0.68139 -0.55248 -1.1458 3.4815 1.3803 -3.5481").
lm_weights(to_start, 7, "-0.49203 0.82561 -0.50685 -0.6192 2.6101 -0.094969 0.95946 -3.6429 1.0663 0.95689 -0.33982 1.3114").
lm_weights(to_start, 8, "-0.58393 -1.3906 -0.96863 -0.40943 1.3708 -1.2026 -0.22209 -0.94796 -1.1606 1.5282 0.33908 -0.18233").
lm_weights(to_earlier, 1, "2.0644 1.4529 0.72805 -2.0942 2.2364 2.0806 5.2131 0.40771 -1.1505 -1.1716 0.82915 48.634").
lm_weights(to_earlier, 2, "2.1295 2.8176 3.9286 0.2202 1.1119 0.87885 0.43445 -3.9616 0.44062 -0.38308 3.7848 -1.2782").
lm_weights(to_earlier, 3, "2.3032 -2.6626 0.13504 -2.0622 1.3616 0.020732 -1.1978 -0.71508 -0.67616 2.2155 0.98325 -0.05016").
lm_weights(to_earlier, 4, "-0.36656 2.3622 -0.29184 -0.81278 -1.7241 0.78863 3.3225 0.083759 0.074354 0.8387 -4.7362 3.7211").
lm_weights(to_earlier, 5, "2.4894 0.25862 1.0212 3.1706 -0.88817 -1.794 -0.40411 -0.44392 1.3849 3.1986 2.0743 3.7438").
lm_weights(to_earlier, 6, "-0.1326 -1.5278 0.086902 -0.02247 2.845 -1.2335 -0.82235 5.6103 -0.94538 1.2272 0.79525 2.74").
lm_weights(to_earlier, 7, "-1.1284 -1.6983 -1.8599 -5.4512 -0.65682 -1.3802 -1.5838 0.77325 -0.31974 -0.4786 1.2435 -0.21086").
lm_weights(to_earlier, 8, "4.6812 1.6163 -0.43468 2.2701 -0.78638 1.491 -0.33585 -1.3999 5.5495 -1.5175 -0.089007 -0.025466").
lm_weights(to_itself, 1, "-4.2255 -3.5003 -0.60051 0.9249 -0.94108 0.91872 0.47642 0.4778 1.4287 0.79671 2.4827 -0.35163").
lm_weights(to_itself, 2, "0.024129 2.3742 -1.454 -1.7982 2.4989 -3.2878 0.30603 -0.8894 -0.40326 -0.018866 1.4205 -1.3551").
lm_weights(to_itself, 3, "1.1027 -0.26154 -0.32244 -2.3654 0.18836 -0.077787 3.4851 -2.8348 -2.1257 -0.45009 -0.23653 -0.24953").
lm_weights(to_itself, 4, "-0.25079 -1.2551 -2.1719 0.36868 2.7043 -0.25207 0.79009 -2.4979 1.2563 1.1726 0.24023 -1.1869").
lm_weights(to_itself, 5, "-0.39699 -1.2991 0.36935 1.2607 1.8327 -0.28162 0.081355 2.4496 -2.2504 -0.038308 -1.7741 0.90705").
lm_weights(to_itself, 6, "-0.15736 -1.3278 1.7335 -1.3347 -2.2343 0.14946 2.0093 -3.5378 -2.6958 -2.4704 -0.43131 -1.0727").
lm_weights(to_itself, 7, "2.1315 -3.2921 1.5804 4.0496 1.5619 0.23914 -1.0605 0.014881 0.20924 1.2154 1.5579 -1.5547").
lm_weights(to_itself, 8, "-1.3978 0.071543 -0.059756 -1.8591 2.2429 -2.9132 0.32223 1.6738 0.36609 3.3178 0.22971 0.33125").
lm_weights(to_later, 1, "-2.5236 2.3039 -0.74448 0.81882 -0.87654 4.039 8.7659 -0.66903 0.75268 -3.8091 0.28601 0.67263").
lm_weights(to_later, 2, "-2.8789 -1.6097 -6.0567 -0.94209 0.15129 0.24055 -0.018014 2.2198 -0.68058 -0.064188 0.92409 -1.0438").
lm_weights(to_later, 3, "0.022209 -1.4125 -1.4654 -0.36747 -0.48533 1.0824 -1.1357 -2.9711 -0.62265 1.4742 0.46443 0.34212").
lm_weights(to_later, 4, "-0.057796 1.2732 0.02857 0.63198 0.43237 -0.50459 2.287 3.0305 -0.5405 -2.3155 -1.2072 1.0954").
lm_weights(to_later, 5, "-0.93881 1.0141 -1.81 -1.0121 1.0321 -0.53052 0.11782 2.7977 -2.2779 -0.88633 -0.67231 2.8543").
lm_weights(to_later, 6, "-1.5199 0.85813 -0.72736 0.80704 -0.99438 0.15345 0.091032 -1.3585 3.7983 -0.30672 1.8918 -0.80443").
lm_weights(to_later, 7, "-0.70649 0.35915 -0.54788 0.93095 -1.29 -0.61222 -0.071309 0.69066 -1.5067 -0.58178 0.87939 -0.96033").
lm_weights(to_later, 8, "-1.2762 -1.0838 0.58446 1.11 0.034227 0.65413 0.31354 0.16067 -0.26856 3.2332 1.9173 -0.10035").
lm_weights(state, 1, "-7.7385 1.8335 -7.9928 -4.2093 2.5558 -1.548 -6.4101 -4.5422 2.7324 -7.1835 0.098576 -0.069923").
lm_weights(state, 2, "4.1405 -0.60423 0.80185 -3.5982 -1.9619 1.1093 7.6785 -1.896 -2.0945 -0.67045 0.69966 -0.48253").
lm_weights(state, 3, "1.0628 2.1721 3.1217 3.1817 0.30296 1.904 8.2726 -1.133 6.6559 -10.525 2.3651 -3.1312").
lm_weights(state, 4, "5.7086 -2.1252 1.6724 -0.038247 -2.3701 0.56737 0.31117 -0.26689 0.43378 2.0018 2.306 3.2161").
lm_weights(state, 5, "12.445 4.7171 0.65948 7.6515 0.90552 1.674 -1.1018 0.065791 -5.8295 -0.14541 -1.6599 1.0451").
lm_weights(state, 6, "-2.4016 -1.5095 3.9175 -3.3318 -9.8329 -5.4805 12.402 -0.61161 1.964 -4.7558 3.9202 -3.6411").
lm_weights(state, 7, "9.5541 -1.7926 -1.0962 2.359 7.2969 -0.065781 6.6035 -2.3262 7.9223 -0.37777 -0.21562 -0.42962").
lm_weights(state, 8, "2.2505 -1.3268 1.5999 0.58695 -9.6249 -4.5899 2.4878 -6.1956 -5.9817 -0.42754 -1.1677 4.5523").
lm_weights(state, 9, "-0.62324 0.58063 -1.3584 -2.4752 -3.8936 -7.1408 3.6838 -3.2157 -1.5255 -3.4231 -3.507 3.3105").
lm_weights(state, 10, "1.0357 -9.2827 -2.8321 -1.6178 1.5364 4.8319 -1.4837 -0.12737 0.78553 4.3717 -2.3466 -2.2859").
lm_weights(state, 11, "-2.0691 -9.0094 0.12146 -1.471 -2.2035 2.851 -0.42804 0.89482 1.0449 -7.4849 2.6694 2.5022").
lm_weights(state, 12, "-6.5184 3.1958 -3.2999 -6.1181 -0.67606 -1.3532 -1.9152 -2.7305 5.0695 6.9043 -1.7717 1.9918").
lm_weights(state, 13, "-0.52391 0.43086 6.6974 -4.9523 -1.3531 -1.5969 -8.1938 -3.0654 0.95568 -2.7633 -4.2281 -4.4023").
lm_weights(state, 14, "2.9297 -4.606 2.1095 2.265 -5.7886 -2.4557 -3.7863 -4.133 1.7333 5.308 -0.51329 2.4867").
lm_weights(state, 15, "-1.928 -1.4396 1.1914 4.5969 -2.8346 -6.3341 -9.665 3.0637 -0.42971 -2.6723 0.98343 1.8019").
lm_weights(state, 16, "-2.9014 2.7109 -6.3549 -1.2216 -1.2016 -4.6448 7.1196 -2.3297 1.0126 0.84164 2.2556 11.232").
lm_weights(state, 17, "-0.64967 -0.41565 -2.154 -1.5448 5.468 -5.0025 -2.2922 3.5021 6.1342 -5.2997 -2.9638 6.6174").
lm_weights(state, 18, "2.4153 -1.9602 -0.64244 -0.74545 -4.5927 -0.11393 9.3618 -0.067426 0.27472 -0.72925 1.6302 1.5282").
lm_weights(state, 19, "-1.2341 0.14057 -0.1385 -0.0097448 4.5531 -4.9405 -7.5017 11.219 -1.3388 2.0321 0.74623 -1.4652").
lm_weights(state, 20, "-3.27 0.47235 -3.2539 0.45381 1.2007 -1.2678 -0.30633 -1.59 -0.64631 3.3862 -7.2252 -5.6268").
lm_weights(state, 21, "0.41547 1.0376 -4.7743 -0.4735 -1.9363 4.6218 -2.8042 2.0489 -1.4186 2.1399 2.5308 5.1522").
lm_weights(state, 22, "-3.1739 7.2698 1.6231 -4.4333 -2.8276 6.483 -2.1785 -0.059744 -0.26657 -0.29146 -2.0358 1.4016").
lm_weights(state, 23, "-3.897 -4.7013 2.85 -5.0285 -0.19802 -2.4841 -1.4105 3.1938 -2.8235 2.8336 -2.5651 1.8367").
lm_weights(state, 24, "-3.0295 -0.11533 2.1427 -2.8625 3.8947 -10.141 2.0011 -2.0038 -10.972 11.081 -1.4575 -2.5352").
lm_weights(state, 25, "-1.4023 -5.4446 10.53 -1.7908 -0.24893 3.5739 -7.5322 -4.178 2.5345 -0.8266 -6.1747 3.4236").
lm_weights(state, 26, "0.52052 -0.065542 -3.8284 -2.169 -1.8136 10.649 -0.77815 -0.83319 -1.7316 -1.8515 2.3903 3.36").
lm_weights(state, 27, "-2.4545 -3.3746 -2.1736 6.8562 6.1547 5.5915 1.3195 -0.12035 -3.9947 7.5456 -2.9987 -1.391").
lm_weights(state, 28, "-1.3752 -8.443 -3.025 0.49777 -4.1656 6.4266 -0.27202 -2.8652 -2.673 -3.8039 -2.6053 6.0488").
lm_weights(state, 29, "2.9198 9.3102 3.6521 -5.9079 -1.6013 -1.2629 -5.9897 -5.7638 7.8098 -2.8853 2.5009 12.379").
lm_weights(state, 30, "6.0508 3.9424 9.0475 8.0973 -1.8903 -0.08482 -4.7248 2.2273 -4.9906 -6.4877 -1.1706 0.32738").
lm_weights(state, 31, "0.78983 -0.11141 1.8561 2.3971 5.608 -2.1464 -2.2654 -3.9054 -2.97 4.7675 -4.8597 -2.9797").
lm_weights(state, 32, "-3.898 -2.163 -2.8327 -6.8063 0.043924 -1.1985 5.1294 0.52461 -0.18405 -3.0042 -10.11 1.9738").
lm_weights(state, 33, "-1.9667 2.873 9.9018 1.3806 0.80333 1.7434 4.5507 -4.5302 5.9103 1.7146 -1.2943 3.8709").
lm_weights(state, 34, "4.4014 0.98707 2.2443 7.111 4.6243 1.1191 3.4555 1.094 -0.95295 1.4772 -0.3893 -0.86925").
lm_weights(state, 35, "-4.8414 -2.455 2.422 -0.10569 3.8472 -0.66988 1.929 -2.6318 -1.9699 -1.6306 -5.8233 -5.0665").
lm_weights(state, 36, "-0.27392 2.1804 -2.3773 5.6826 1.8852 1.0405 1.8173 1.3768 -1.4772 -6.7619 3.6033 6.8689").
lm_weights(state, 37, "-0.18976 2.8931 -1.778 4.1126 -2.982 -8.4965 -4.4365 1.3581 1.0939 -3.3361 -3.5518 1.6294").
lm_weights(state, 38, "1.3523 6.9191 -0.13106 -5.9563 7.6244 -1.939 1.7178 -0.93956 2.316 0.86344 1.9884 12.271").
lm_weights(state, 39, "2.7004 -3.1264 3.2306 3.7584 2.2317 -2.609 6.5308 -1.7623 4.0526 -4.5118 3.3264 0.33338").
lm_weights(state, 40, "-3.555 8.8965 -2.9979 9.8074 10.464 -3.8763 1.7266 1.4711 -2.1851 -1.9294 2.3788 9.3347").
lm_weights(state, 41, "-0.28842 3.0204 -2.2361 0.089793 3.6074 3.3224 3.702 5.6721 -3.8386 2.1054 7.5648 3.1901").
lm_weights(state, 42, "0.96027 -5.8409 4.7457 7.9562 -0.11452 -1.8424 2.0235 0.46674 -7.3779 -0.30652 -3.8425 5.4281").
lm_weights(state, 43, "4.8697 0.10554 -2.761 2.1763 2.1579 6.2789 -1.0168 0.44658 4.2415 1.6998 2.013 3.6342").
lm_weights(state, 44, "5.53 4.8489 0.69657 2.5011 -2.279 4.2544 6.3413 14.029 -4.3888 0.28166 6.118 -0.61347").
lm_weights(state, 45, "0.78758 -1.7758 -4.7259 0.41936 0.52591 -0.89741 -3.4225 2.6194 -4.931 -1.6119 -0.63989 0.95013").
lm_weights(state, 46, "2.8792 0.0025502 -2.407 -2.1848 1.0869 -1.7732 3.8793 3.839 -6.2883 -4.2979 -2.5779 0.41824").
lm_weights(state, 47, "-7.6344 7.813 -5.8273 2.7409 5.6846 3.7945 -1.6524 -2.0959 3.3372 3.1711 -3.569 5.7005").
lm_weights(state, 48, "-3.5414 -0.54933 -1.5183 -4.3864 -2.9235 -9.8433 -0.31115 -2.8807 -3.4397 -0.49819 -5.7391 -2.4734").
lm_weights(state, 49, "1.122 -0.72799 -3.7688 -5.4964 0.35758 0.055323 1.6327 0.76477 -0.62958 0.74213 0.30954 -4.0504").
lm_weights(state, 50, "0.0019973 -1.312 -0.82165 4.8089 1.9621 0.75909 1.0567 2.6137 5.2781 6.3892 -13.355 -0.075333").
lm_weights(state, 51, "1.7982 2.0724 -4.8521 -3.831 2.7895 1.3881 -5.4231 0.078418 7.67 3.7717 -10.89 1.1587").
lm_weights(state, 52, "2.3519 -1.1341 6.4736 -8.9045 -9.1726 -0.6667 -1.094 2.4786 3.7091 0.00026078 6.3939 3.9877").
lm_weights(state, 53, "-2.0159 -3.0706 -2.2014 -2.6736 -8.2615 -12.942 5.2968 5.6011 1.018 -0.084195 -4.5275 0.62924").
lm_weights(state, 54, "3.6692 1.7693 3.3875 5.1374 3.2529 -1.4724 6.0908 0.10781 -2.2632 1.4475 -1.0153 2.0999").
lm_weights(state, 55, "7.5208 4.3448 10.297 -1.7532 4.2677 -3.0482 4.994 0.23105 -0.4831 6.7933 6.7699 0.43618").
lm_weights(state, 56, "-5.1947 -3.5049 -4.9379 0.88527 0.34621 -7.3726 -7.2128 -0.38302 0.8156 -2.368 -1.0189 4.3624").
lm_weights(state, 57, "-2.3858 -2.2768 -1.5707 -5.2178 -0.0062476 0.36726 -7.3278 1.689 -0.34675 4.8005 2.6213 0.59197").
lm_weights(state, 58, "4.8312 -4.5731 -1.7643 6.8004 3.0051 -5.0391 1.1323 6.1996 -4.2405 3.7521 -6.1132 1.6762").
lm_weights(state, 59, "5.6916 9.3332 -8.3141 -2.607 -1.1227 3.3312 -0.77832 -2.1019 -2.5126 -0.88625 4.5308 3.7741").
lm_weights(state, 60, "2.0128 1.8246 6.5651 -1.3568 2.6529 2.0466 -1.0636 0.17939 0.88355 3.6206 2.5583 3.4415").
lm_weights(state, 61, "0.7483 -9.8247 -5.2571 6.3355 -3.16 3.6177 -0.49659 -4.9624 0.41072 2.3684 13.731 0.73566").
lm_weights(state, 62, "0.39942 -1.3942 0.84707 -2.5398 -1.9385 2.1458 2.1527 -0.65006 -6.2551 1.0253 2.6448 10.527").
lm_weights(state, 63, "-2.5703 1.29 -15.016 -0.95314 0.7677 -0.85787 5.9265 1.5804 -1.3503 9.9534 -2.2837 6.7857").
lm_weights(state, 64, "-4.7077 10.172 1.4227 -4.5404 7.2197 8.9952 -1.2882 -5.8826 -0.49108 2.9014 5.4273 -2.5386").
lm_weights(pronoun_base, 1, "-2546.5").
