% Learned weights. A hundred points make an option e (2.7) times as likely.
% From 27,669 phrases in 177 documents, with a penalty of 4. The corpus is GUM's train split, annotated by the
% people whom its licence file credits (CC BY 4.0).
% To set one by hand, write weight(Feature, Points) in a file of your own.

weights_version(1).
weights_for(chains).

% Which pronouns they are, and whether one speaker says both.
learned_weight(
    turn_taking(you,you,same), 220;
    turn_taking(we,we,same), 195;
    turn_taking(you,i,other), 124;
    turn_taking(i,i,same), 79;
    turn_taking(we,you,other), 69;
    turn_taking(you,we,other), 43;
    turn_taking(i,you,other), 27;
    turn_taking(you,you,other), 11;
    turn_taking(we,we,other), 5;
    turn_taking(we,you,same), -72;
    turn_taking(you,we,same), -94).

% By the speakers' labels, they are the same person.
learned_weight(
    same_voice(name,i), 118;
    same_voice(i,i), 79;
    same_voice(you,i), 68;
    same_voice(name,name), 56;
    same_voice(i,name), 37;
    same_voice(i,you), 4;
    same_voice(you,name), -23;
    same_voice(you,you), -45).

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
    echoed_verb(you,same), 46;
    echoed_verb(i,same), 25;
    echoed_verb(we,other), 16;
    echoed_verb(you,other), 8).

% One of the two is part of a mere phrase, and the other is not.
learned_weight(set_phrase_apart, -59).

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
    asked_of(we,we,same), 19;
    asked_of(you,you,same), 18;
    asked_of(you,i,other), 9;
    asked_of(i,i,same), -10;
    asked_of(we,you,same), -22;
    asked_of(you,we,same), -22;
    asked_of(you,i,same), -35;
    asked_of(you,you,other), -62).

% Which pronouns they are, for each way that their quotations lie.
learned_weight(
    across_quotes(we,we,together), 107;
    across_quotes(you,i,apart), 62;
    across_quotes(you,i,answering), 50;
    across_quotes(you,you,apart), 41;
    across_quotes(we,we,apart), 38;
    across_quotes(i,i,together), 35;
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
    across_quotes(i,i,mention_only), -75).

% It is who the quotation is attributed to, in this sentence or the one before, or only someone who is at hand:
% for "I" a subject, and for "you" an object.
learned_weight(
    attributed(i,here), 120;
    attributed(i,actor), 38;
    attributed(i,before), 38).

% How far off that is.
learned_weight(attributed_ago(i), -64).

% A paragraph has begun since.
learned_weight(attributed_earlier(i), 18).

% It is a vocative in a sentence just before.
learned_weight(spoken_to_before(other), -14).

% What having no antecedent is worth for each of these pronouns, in a quotation and outside.
learned_weight(
    new_voice(we,unquoted), 12;
    new_voice(you,unquoted), -12;
    new_voice(we,quoted), -31;
    new_voice(i,unquoted), -68;
    new_voice(you,quoted), -87;
    new_voice(i,quoted), -124).

% The pronoun's verb, since some make a mere phrase of it: "you know".
learned_weight(
    voice_with(you,"do"), 49;
    voice_with(i,"go"), 42;
    voice_with(you,"can"), 41;
    voice_with(i,"feel"), 40;
    voice_with(you,"follow"), 40;
    voice_with(you,"thank"), 32;
    voice_with(we,"lose"), 31;
    voice_with(you,"see"), 30;
    voice_with(you,"wan"), 30;
    voice_with(you,"enjoy"), 29;
    voice_with(we,"do"), 27;
    voice_with(we,"use"), 24;
    voice_with(you,"say"), 21;
    voice_with(i,"be"), 19;
    voice_with(we,"want"), 18;
    voice_with(you,"make"), 18;
    voice_with(you,"think"), 18;
    voice_with(we,"be"), 15;
    voice_with(you,"be"), 10;
    voice_with(we,"have"), -7;
    voice_with(i,"get"), -10;
    voice_with(i,"want"), -12;
    voice_with(you,"have"), -15;
    voice_with(i,"gon"), -17;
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
    voice_with(i,"think"), -37;
    voice_with(you,"use"), -37;
    voice_with(we,"see"), -38;
    voice_with(you,"need"), -39;
    voice_with(i,"know"), -56).

% The word before it: "if you", "thank you".
learned_weight(
    voice_after(we,"of"), 59;
    voice_after(we,"for"), 46;
    voice_after(we,"."), 43;
    voice_after(you,"did"), 42;
    voice_after(we,"to"), 41;
    voice_after(i,"with"), 33;
    voice_after(we,","), 30;
    voice_after(you,"see"), 29;
    voice_after(you,"all"), 27;
    voice_after(i,","), 26;
    voice_after(you,"but"), 26;
    voice_after(you,"so"), 25;
    voice_after(you,"in"), 24;
    voice_after(we,"—"), 23;
    voice_after(you,"?"), 22;
    voice_after(you,"where"), 20;
    voice_after(you,"that"), 18;
    voice_after(i,"but"), 11;
    voice_after(we,"that"), 10;
    voice_after(i,"."), -4;
    voice_after(i,"of"), -13;
    voice_after(you,","), -13;
    voice_after(i,"because"), -14;
    voice_after(we,"so"), -14;
    voice_after(i,"when"), -15;
    voice_after(i,"—"), -19;
    voice_after(you,"what"), -19;
    voice_after(you,"."), -20;
    voice_after(i,"as"), -21;
    voice_after(i,"in"), -21;
    voice_after(we,"do"), -22;
    voice_after(i,"\""), -23;
    voice_after(i,"that"), -23;
    voice_after(you,"if"), -25;
    voice_after(you,"with"), -25;
    voice_after(i,"to"), -26;
    voice_after(i,"!"), -27;
    voice_after(you,"\""), -27;
    voice_after(you,"like"), -27;
    voice_after(you,"—"), -27;
    voice_after(we,"when"), -29;
    voice_after(you,"as"), -30;
    voice_after(we,"now"), -35;
    voice_after(we,"let"), -36;
    voice_after(you,"of"), -41).

% The word after it: "you know", "you guys".
learned_weight(
    voice_before(you,"get"), 54;
    voice_before(you,"'d"), 48;
    voice_before(i,"have"), 38;
    voice_before(we,"used"), 37;
    voice_before(you,"do"), 37;
    voice_before(i,"ca"), 33;
    voice_before(we,"."), 33;
    voice_before(we,"nation"), 33;
    voice_before(we,"see"), 33;
    voice_before(i,"and"), 32;
    voice_before(we,"have"), 32;
    voice_before(we,"to"), 32;
    voice_before(we,"did"), 31;
    voice_before(you,"got"), 30;
    voice_before(you,"to"), 27;
    voice_before(i,"say"), 24;
    voice_before(i,","), 23;
    voice_before(you,"ca"), 23;
    voice_before(you,"can"), 23;
    voice_before(we,"'ve"), 21;
    voice_before(i,"'ll"), 18;
    voice_before(you,","), 17;
    voice_before(i,"could"), 16;
    voice_before(i,"was"), 15;
    voice_before(you,"'re"), 10;
    voice_before(i,"do"), -8;
    voice_before(you,"know"), -10;
    voice_before(i,"would"), -14;
    voice_before(i,"can"), -15;
    voice_before(we,"were"), -17;
    voice_before(you,"own"), -17;
    voice_before(i,"mean"), -18;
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
    voice_before(you,"were"), -32;
    voice_before(we,"could"), -33;
    voice_before(i,"think"), -36;
    voice_before(you,"are"), -43;
    voice_before(you,"."), -50).

% Its form: "your" and "ourselves" seldom come first.
learned_weight(
    voice_form("our"), 12;
    voice_form("yourself"), -18;
    voice_form("we"), -28;
    voice_form("your"), -30;
    voice_form("’s"), -30;
    voice_form("me"), -31;
    voice_form("my"), -34;
    voice_form("you"), -45;
    voice_form("i"), -121).

% What the mention is.
learned_weight(
    pointed_at(this,this), 86;
    pointed_at(this,name), 51;
    pointed_at(this,it), 49;
    pointed_at(these,demonstrative), 28;
    pointed_at(this,demonstrative), 15;
    pointed_at(this,quantifier), 6;
    pointed_at(this,definite), 4;
    pointed_at(this,possessive), -5;
    pointed_at(this,bare_plural), -8;
    pointed_at(these,bare_plural), -11;
    pointed_at(these,quantifier), -19;
    pointed_at(this,clause), -21;
    pointed_at(this,bare), -27;
    pointed_at(this,numeral), -36;
    pointed_at(this,coordination), -39;
    pointed_at(these,coordination), -43;
    pointed_at(this,indefinite), -61;
    pointed_at(this,other), -70).

% Its role.
learned_weight(
    pointed_role(other), 49;
    pointed_role(subject), 26;
    pointed_role(object), 20;
    pointed_role(predicate), -14;
    pointed_role(appositive), -24;
    pointed_role(conjunct), -24;
    pointed_role(oblique), -26;
    pointed_role(possessor), -26;
    pointed_role(adverbial), -32).

% Its category.
learned_weight(
    pointed_sort(phenomenon), 51;
    pointed_sort(act), 31;
    pointed_sort(animal), 26;
    pointed_sort(relation), 24;
    pointed_sort(possession), 20;
    pointed_sort(attribute), 18;
    pointed_sort(cognition), 14;
    pointed_sort(communication), 13;
    pointed_sort(artifact), -10;
    pointed_sort(quantity), -10;
    pointed_sort(substance), -20;
    pointed_sort(body), -22;
    pointed_sort(state), -26;
    pointed_sort(location), -28;
    pointed_sort(food), -32;
    pointed_sort(group), -42;
    pointed_sort(person), -69).

% It is plural, and "this" or "that" is not.
learned_weight(pointed_plural, -36).

% It is inside another noun phrase.
learned_weight(
    pointed_inside(modifier), 18;
    pointed_inside(complement), -14;
    pointed_inside(appositive), -24;
    pointed_inside(conjunct), -24;
    pointed_inside(possessor), -26;
    pointed_inside(of_phrase), -50).

% It is the main clause of a sentence so many back.
learned_weight(
    pointed_clause(1), 32;
    pointed_clause(2), 18).

% How many sentences back it is.
learned_weight(
    pointed_back(3), 8;
    pointed_back(1), -14;
    pointed_back(0), -21;
    pointed_back(2), -68).

% How many mentions back it is.
learned_weight(pointed_away, -19).

% How a clause is opened, as by "to", "that" or "if".
learned_weight(
    pointed_opener("of"), 30;
    pointed_opener("that"), 22;
    pointed_opener("which"), -24;
    pointed_opener("to"), -26;
    pointed_opener("what"), -42;
    pointed_opener("if"), -55).

% The verb of a clause. What follows "think" is meant more often than the thinking.
learned_weight(
    pointed_verb("gon"), 48;
    pointed_verb("going"), 46;
    pointed_verb("take"), 41;
    pointed_verb("like"), 37;
    pointed_verb("get"), 21;
    pointed_verb("make"), 18;
    pointed_verb("are"), 16;
    pointed_verb("mean"), -15;
    pointed_verb("be"), -17;
    pointed_verb("know"), -21;
    pointed_verb("feel"), -22;
    pointed_verb("is"), -25;
    pointed_verb("think"), -25;
    pointed_verb("see"), -29;
    pointed_verb("do"), -30;
    pointed_verb("had"), -34;
    pointed_verb("was"), -35;
    pointed_verb("have"), -37;
    pointed_verb("'s"), -39).

% How long it is.
learned_weight(pointed_length, 22).

% It ends just before the demonstrative's clause, with at most a word or a mark between.
learned_weight(pointed_last, 26).

% It is the same word.
learned_weight(pointed_again, -15).

% The two go with the same verb, in different clauses.
learned_weight(pointed_alike, 53).

% What having no antecedent is worth, for each word and role.
learned_weight(
    points_nowhere("those",oblique), 58;
    points_nowhere("this",subject), 37;
    points_nowhere("this",object), 34;
    points_nowhere("that",oblique), 32;
    points_nowhere("this",oblique), 16;
    points_nowhere("that",object), -29;
    points_nowhere("that",subject), -29;
    points_nowhere("these",subject), -34;
    points_nowhere("these",oblique), -40).

% Something after it says what it is: "those who row".
learned_weight(points_ahead, 89).

% Its verb.
learned_weight(
    points_with("put"), 57;
    points_with("be"), 31;
    points_with("get"), 21;
    points_with("do"), -18;
    points_with("look"), -32;
    points_with("see"), -39;
    points_with("say"), -45;
    points_with("mean"), -54).

% The word before it: "like that".
learned_weight(
    points_after("."), 35;
    points_after("so"), 29;
    points_after("for"), 26;
    points_after("but"), 25;
    points_after("do"), 21;
    points_after("and"), 19;
    points_after(","), 17;
    points_after("doing"), -26;
    points_after("is"), -35;
    points_after("that"), -48;
    points_after("at"), -52).

% It has the same noun. What that is worth depends on the shape of each phrase.
learned_weight(
    same_noun(definite,demonstrative), 82;
    same_noun(name,name), 65;
    same_noun(quantifier,quantifier), 65;
    same_noun(demonstrative,demonstrative), 52;
    same_noun(indefinite,indefinite), 45;
    same_noun(name,indefinite), 44;
    same_noun(compound,compound), 42;
    same_noun(definite,possessive), 40;
    same_noun(bare_plural,possessive), 39;
    same_noun(possessive,possessive), 39;
    same_noun(indefinite,demonstrative), 38;
    same_noun(numeral,numeral), 38;
    same_noun(demonstrative,possessive), 37;
    same_noun(quantifier,bare_plural), 36;
    same_noun(compound,name), 35;
    same_noun(bare,compound), 31;
    same_noun(possessive,demonstrative), 31;
    same_noun(bare,bare), 29;
    same_noun(definite,compound), 28;
    same_noun(possessive,definite), 28;
    same_noun(definite,indefinite), 27;
    same_noun(demonstrative,indefinite), 27;
    same_noun(possessive,indefinite), 27;
    same_noun(bare_plural,compound), 21;
    same_noun(definite,definite), 21;
    same_noun(demonstrative,definite), 20;
    same_noun(demonstrative,name), 20;
    same_noun(name,possessive), 19;
    same_noun(indefinite,definite), 15;
    same_noun(bare_plural,definite), 14;
    same_noun(bare_plural,bare_plural), 13;
    same_noun(compound,bare_plural), 11;
    same_noun(bare,definite), 10;
    same_noun(compound,bare), 4;
    same_noun(compound,definite), -7;
    same_noun(demonstrative,bare), -7;
    same_noun(definite,quantifier), -11;
    same_noun(quantifier,definite), -15;
    same_noun(demonstrative,quantifier), -17;
    same_noun(quantifier,compound), -18;
    same_noun(bare_plural,bare), -19;
    same_noun(bare_plural,name), -19;
    same_noun(name,compound), -20;
    same_noun(possessive,quantifier), -20;
    same_noun(definite,bare_plural), -21;
    same_noun(bare_plural,quantifier), -22;
    same_noun(definite,name), -22;
    same_noun(indefinite,compound), -22;
    same_noun(demonstrative,compound), -23;
    same_noun(possessive,bare_plural), -24;
    same_noun(possessive,bare), -25;
    same_noun(quantifier,possessive), -26;
    same_noun(quantifier,indefinite), -27;
    same_noun(possessive,compound), -35;
    same_noun(bare_plural,demonstrative), -37;
    same_noun(quantifier,bare), -41;
    same_noun(demonstrative,bare_plural), -43;
    same_noun(bare,indefinite), -44;
    same_noun(bare,quantifier), -44;
    same_noun(compound,indefinite), -46;
    same_noun(name,bare), -48;
    same_noun(bare,bare_plural), -55;
    same_noun(indefinite,bare_plural), -59;
    same_noun(bare_plural,indefinite), -68;
    same_noun(name,bare_plural), -77;
    same_noun(name,definite), -87).

% It has the same words, but for an article.
learned_weight(
    same_words(definite), 72;
    same_words(bare_plural), 66;
    same_words(possessive), 65;
    same_words(numeral), 62;
    same_words(quantifier), 48;
    same_words(indefinite), 25;
    same_words(demonstrative), 20;
    same_words(name), 19;
    same_words(compound), -36).

% Those words are several.
learned_weight(
    same_wording(name), 71;
    same_wording(bare_plural), 68;
    same_wording(definite), 67;
    same_wording(bare), 39;
    same_wording(numeral), 28;
    same_wording(indefinite), 16).

% A later phrase with that noun lies between.
learned_weight(
    nearer_noun(numeral), 45;
    nearer_noun(compound), 28;
    nearer_noun(bare), 4;
    nearer_noun(bare_plural), -14;
    nearer_noun(possessive), -15;
    nearer_noun(quantifier), -17;
    nearer_noun(definite), -24;
    nearer_noun(name), -25;
    nearer_noun(demonstrative), -58).

% How many sentences back it is.
learned_weight(
    noun_back(name), 6;
    noun_back(definite), -2;
    noun_back(quantifier), -4;
    noun_back(indefinite), -5;
    noun_back(bare_plural), -7;
    noun_back(compound), -7;
    noun_back(possessive), -7;
    noun_back(numeral), -9;
    noun_back(demonstrative), -11).

% It is in the same sentence.
learned_weight(
    noun_here(demonstrative), 18;
    noun_here(indefinite), 17;
    noun_here(definite), -11;
    noun_here(possessive), -11;
    noun_here(name), -19;
    noun_here(bare_plural), -27;
    noun_here(numeral), -35;
    noun_here(bare), -59;
    noun_here(compound), -74).

% One is singular and the other plural.
learned_weight(
    other_number(coordination), -32;
    other_number(numeral), -56;
    other_number(bare_plural), -76;
    other_number(compound), -76;
    other_number(bare), -97;
    other_number(name), -109;
    other_number(indefinite), -117;
    other_number(definite), -141;
    other_number(demonstrative), -150;
    other_number(possessive), -174).

% A later mention may leave modifiers out, but seldom adds or changes one.
learned_weight(
    modified(demonstrative,dropped), 65;
    modified(definite,dropped), 37;
    modified(possessive,dropped), -15;
    modified(quantifier,dropped), -21;
    modified(possessive,changed), -22;
    modified(demonstrative,changed), -23;
    modified(indefinite,dropped), -35;
    modified(bare_plural,dropped), -37;
    modified(quantifier,added), -38;
    modified(definite,added), -44;
    modified(name,dropped), -46;
    modified(demonstrative,added), -49;
    modified(possessive,added), -55;
    modified(bare_plural,changed), -56;
    modified(bare_plural,added), -58;
    modified(name,changed), -58;
    modified(bare,changed), -64;
    modified(bare,dropped), -64;
    modified(compound,dropped), -64;
    modified(definite,changed), -70;
    modified(bare,added), -78;
    modified(indefinite,added), -79;
    modified(name,added), -84).

% The two share a modifier.
learned_weight(
    shared_modifier(bare), 92;
    shared_modifier(possessive), 89;
    shared_modifier(definite), 86;
    shared_modifier(name), 74;
    shared_modifier(indefinite), 69;
    shared_modifier(demonstrative), 54;
    shared_modifier(bare_plural), 33).

% A later mention may also leave out what follows the noun.
learned_weight(
    complemented(demonstrative,dropped), 43;
    complemented(indefinite,shared), 35;
    complemented(name,dropped), 35;
    complemented(quantifier,dropped), 32;
    complemented(definite,dropped), 28;
    complemented(possessive,dropped), 22;
    complemented(definite,shared), 21;
    complemented(bare,shared), 8;
    complemented(possessive,added), 6;
    complemented(bare_plural,added), -10;
    complemented(indefinite,changed), -11;
    complemented(bare,dropped), -13;
    complemented(bare_plural,shared), -17;
    complemented(quantifier,added), -18;
    complemented(numeral,added), -21;
    complemented(bare,added), -26;
    complemented(indefinite,added), -27;
    complemented(bare_plural,dropped), -30;
    complemented(indefinite,dropped), -32;
    complemented(demonstrative,changed), -38;
    complemented(bare,changed), -40;
    complemented(bare_plural,changed), -43;
    complemented(compound,dropped), -58;
    complemented(demonstrative,added), -58;
    complemented(numeral,changed), -58;
    complemented(definite,changed), -77;
    complemented(name,added), -91;
    complemented(name,changed), -97;
    complemented(definite,added), -109).

% Both have an owner, and it is written alike or not.
learned_weight(
    owned(alike), 55;
    owned(unlike), -11).

% They open with the same word.
learned_weight(
    same_opening(demonstrative), 100;
    same_opening(bare_plural), 76;
    same_opening(quantifier), 75;
    same_opening(possessive), 48;
    same_opening(name), 38;
    same_opening(bare), 37;
    same_opening(definite), 33).

% Some nouns are more often repeated of one thing than others.
learned_weight(
    repeated_sort(object), 54;
    repeated_sort(feeling), 31;
    repeated_sort(shape), 30;
    repeated_sort(communication), 27;
    repeated_sort(substance), 27;
    repeated_sort(event), 23;
    repeated_sort(artifact), 16;
    repeated_sort(possession), 16;
    repeated_sort(food), 13;
    repeated_sort(body), 10;
    repeated_sort(act), 4;
    repeated_sort(cognition), -4;
    repeated_sort(group), -7;
    repeated_sort(plant), -8;
    repeated_sort(time), -11;
    repeated_sort(animal), -12;
    repeated_sort(location), -14;
    repeated_sort(state), -14;
    repeated_sort(quantity), -17;
    repeated_sort(attribute), -20;
    repeated_sort(relation), -41;
    repeated_sort(person), -49).

% The role of the earlier phrase.
learned_weight(
    earlier_role(vocative), 32;
    earlier_role(possessor), 26;
    earlier_role(subject), 15;
    earlier_role(other), 7;
    earlier_role(object), 3;
    earlier_role(oblique), -6;
    earlier_role(appositive), -29;
    earlier_role(compound), -35;
    earlier_role(predicate), -46).

% It opens with a word such as "no" or "any", and so brings no entity.
learned_weight(
    earlier_opening("each"), 15;
    earlier_opening("all"), -10;
    earlier_opening("a"), -17;
    earlier_opening("an"), -23;
    earlier_opening("every"), -23;
    earlier_opening("another"), -32;
    earlier_opening("some"), -37;
    earlier_opening("no"), -52).

% The two depend on one clause or phrase.
learned_weight(side_by_side, -71).

% The same word comes before both.
learned_weight(same_lead_in, 4).

% They go with the same verb.
learned_weight(same_predicate, -2).

% It was said by another speaker, or only one of the two is quoted.
learned_weight(
    other_mouth(indefinite), 45;
    other_mouth(possessive), 44;
    other_mouth(name), 21;
    other_mouth(quantifier), 13;
    other_mouth(definite), 12;
    other_mouth(demonstrative), 9;
    other_mouth(bare), 7;
    other_mouth(compound), -7;
    other_mouth(bare_plural), -20;
    other_mouth(numeral), -27).

% The earlier phrase stands in a heading, or is the only one of its sentence.
learned_weight(
    from_heading(demonstrative), 89;
    from_heading(definite), 23;
    from_heading(bare), 8;
    from_heading(compound), -8;
    from_heading(name), -15).

% The same words, of a noun that is much used.
learned_weight(
    much_repeated(quantifier), 25;
    much_repeated(bare), 12;
    much_repeated(compound), 8;
    much_repeated(indefinite), 7;
    much_repeated(demonstrative), -6;
    much_repeated(numeral), -17).

% The same words, so many sentences back.
learned_weight(
    words_back(demonstrative), 12;
    words_back(numeral), 6;
    words_back(compound), 5;
    words_back(name), 3;
    words_back(quantifier), -17).

% The earlier phrase is in the same paragraph.
learned_weight(
    same_paragraph(demonstrative), 40;
    same_paragraph(compound), 39;
    same_paragraph(bare), 20;
    same_paragraph(definite), 15;
    same_paragraph(name), -12;
    same_paragraph(indefinite), -21;
    same_paragraph(possessive), -22;
    same_paragraph(numeral), -23;
    same_paragraph(bare_plural), -28;
    same_paragraph(quantifier), -59).

% A clause describes the later phrase, and so tells it from others.
learned_weight(with_clause, -31).

% Both modify or hang from the same noun.
learned_weight(
    same_host(numeral), 84;
    same_host(possessive), 27;
    same_host(bare_plural), 12;
    same_host(bare), -9;
    same_host(demonstrative), -20;
    same_host(definite), -21;
    same_host(name), -37).

% Both are the noun alone, with at most a determiner.
learned_weight(
    both_plain(numeral,numeral), 128;
    both_plain(bare,bare), 114;
    both_plain(definite,definite), 90;
    both_plain(compound,bare), 79;
    both_plain(bare_plural,bare_plural), 66;
    both_plain(quantifier,quantifier), 66;
    both_plain(name,name), 60;
    both_plain(quantifier,definite), 43;
    both_plain(demonstrative,definite), 42;
    both_plain(possessive,definite), 39;
    both_plain(compound,name), 29;
    both_plain(definite,name), 29;
    both_plain(name,bare), 29;
    both_plain(bare,name), 27;
    both_plain(possessive,demonstrative), 26;
    both_plain(bare,compound), 24;
    both_plain(bare,definite), 24;
    both_plain(compound,compound), 24;
    both_plain(indefinite,possessive), 24;
    both_plain(definite,bare_plural), 23;
    both_plain(bare,possessive), 22;
    both_plain(possessive,bare_plural), 20;
    both_plain(compound,bare_plural), 19;
    both_plain(possessive,possessive), 18;
    both_plain(bare,demonstrative), 14;
    both_plain(demonstrative,demonstrative), 11;
    both_plain(definite,demonstrative), 9;
    both_plain(definite,indefinite), 8;
    both_plain(bare_plural,bare), -14;
    both_plain(demonstrative,bare), -14;
    both_plain(compound,demonstrative), -21;
    both_plain(possessive,compound), -24;
    both_plain(bare_plural,possessive), -25;
    both_plain(bare_plural,indefinite), -27;
    both_plain(demonstrative,compound), -28;
    both_plain(quantifier,bare_plural), -28;
    both_plain(indefinite,compound), -30;
    both_plain(definite,quantifier), -32;
    both_plain(demonstrative,bare_plural), -32;
    both_plain(indefinite,definite), -32;
    both_plain(definite,bare), -33;
    both_plain(compound,definite), -35;
    both_plain(possessive,indefinite), -35;
    both_plain(bare,indefinite), -41;
    both_plain(definite,compound), -44).

% The word before the earlier phrase, since some make an idiom of it.
learned_weight(
    earlier_after(";"), 88;
    earlier_after("between"), 70;
    earlier_after("into"), 63;
    earlier_after("before"), 61;
    earlier_after("do"), 58;
    earlier_after("see"), 55;
    earlier_after("about"), 45;
    earlier_after("this"), 43;
    earlier_after("was"), 39;
    earlier_after("makes"), 37;
    earlier_after("after"), 34;
    earlier_after("buy"), 33;
    earlier_after("think"), 31;
    earlier_after("having"), 28;
    earlier_after("at"), 26;
    earlier_after("have"), 25;
    earlier_after("to"), 24;
    earlier_after("with"), 24;
    earlier_after("for"), 22;
    earlier_after("lost"), 22;
    earlier_after("studying"), 22;
    earlier_after(","), 21;
    earlier_after("been"), 21;
    earlier_after("has"), 20;
    earlier_after(")"), 19;
    earlier_after("—"), 19;
    earlier_after("across"), 18;
    earlier_after("called"), 18;
    earlier_after("place"), 18;
    earlier_after("the"), 18;
    earlier_after("find"), 17;
    earlier_after("over"), 17;
    earlier_after("be"), 15;
    earlier_after("in"), 15;
    earlier_after("take"), 14;
    earlier_after("is"), 12;
    earlier_after("using"), 11;
    earlier_after("by"), 10;
    earlier_after("'s"), 8;
    earlier_after("of"), 6;
    earlier_after("that"), -5;
    earlier_after("are"), -7;
    earlier_after("-"), -9;
    earlier_after("through"), -13;
    earlier_after("from"), -14;
    earlier_after("so"), -15;
    earlier_after("since"), -16;
    earlier_after("where"), -19;
    earlier_after("during"), -20;
    earlier_after("get"), -20;
    earlier_after("our"), -20;
    earlier_after("own"), -20;
    earlier_after("taking"), -21;
    earlier_after("including"), -23;
    earlier_after("study"), -23;
    earlier_after("a"), -24;
    earlier_after("their"), -24;
    earlier_after("made"), -25;
    earlier_after("under"), -25;
    earlier_after("new"), -26;
    earlier_after("as"), -28;
    earlier_after("make"), -28;
    earlier_after("takes"), -28;
    earlier_after("develop"), -29;
    earlier_after("put"), -29;
    earlier_after("me"), -30;
    earlier_after("know"), -31;
    earlier_after("my"), -31;
    earlier_after("understand"), -32;
    earlier_after("'"), -34;
    earlier_after("“"), -34;
    earlier_after("among"), -35;
    earlier_after("because"), -35;
    earlier_after("–"), -37;
    earlier_after("then"), -40;
    earlier_after("collecting"), -41;
    earlier_after("not"), -42;
    earlier_after("/"), -43;
    earlier_after("had"), -44;
    earlier_after("within"), -47;
    earlier_after("\""), -53;
    earlier_after("or"), -61;
    earlier_after("out"), -64;
    earlier_after("if"), -67).

% Their numbers differ: "chapter 2", "chapter 3".
learned_weight(other_count, -106).

% The language's rules take the two for one name, in full or in a shorter form.
learned_weight(
    same_name(group), 61;
    same_name(location), 35;
    same_name(person), 18;
    same_name(unknown), -17;
    same_name(artifact), -28;
    same_name(time), -59).

% They take them for different names, though the last words are the same.
learned_weight(
    namesake(unknown), 39;
    namesake(person), 38;
    namesake(artifact), -27).

% One name's words are some of the other's.
learned_weight(
    name_overlap(partly,person), 47;
    name_overlap(longer,person), 22;
    name_overlap(shorter,artifact), 19;
    name_overlap(longer,group), 18;
    name_overlap(shorter,person), 15;
    name_overlap(shorter,unknown), -11;
    name_overlap(shorter,group), -37;
    name_overlap(longer,artifact), -49;
    name_overlap(shorter,location), -62;
    name_overlap(longer,location), -97).

% The two are names of one category.
learned_weight(names_alike, 17).

% How many sentences back such a name is.
learned_weight(name_back, -5).

% It is the phrase that an appositive hangs from.
learned_weight(
    apposition(name,definite), 133;
    apposition(name,possessive), 128;
    apposition(bare,definite), 61;
    apposition(name,indefinite), 59;
    apposition(indefinite,name), 57;
    apposition(numeral,definite), 36;
    apposition(indefinite,bare), 34;
    apposition(possessive,name), 31;
    apposition(coordination,bare_plural), 22;
    apposition(definite,name), 19;
    apposition(bare_plural,bare_plural), -29;
    apposition(numeral,name), -35;
    apposition(coordination,bare), -36;
    apposition(definite,definite), -42;
    apposition(name,bare_plural), -46;
    apposition(name,name), -49;
    apposition(numeral,numeral), -79;
    apposition(bare,bare), -86;
    apposition(name,bare), -87).

% The categories of the two: a place after a place is only where it lies.
learned_weight(
    apposed_sorts(time,time), 127;
    apposed_sorts(person,person), 67;
    apposed_sorts(location,communication), 64;
    apposed_sorts(unknown,communication), 58;
    apposed_sorts(unknown,person), 41;
    apposed_sorts(act,act), 37;
    apposed_sorts(communication,unknown), 32;
    apposed_sorts(artifact,communication), 31;
    apposed_sorts(person,unknown), 31;
    apposed_sorts(artifact,unknown), 30;
    apposed_sorts(cognition,cognition), 27;
    apposed_sorts(artifact,person), 26;
    apposed_sorts(person,cognition), -42;
    apposed_sorts(state,state), -44).

% The mark between them.
learned_weight(
    apposed_after("\""), 123;
    apposed_after("—"), 51;
    apposed_after(","), 47;
    apposed_after("-"), 42;
    apposed_after(":"), 36;
    apposed_after(";"), -14;
    apposed_after("("), -34).

% It is the subject of which the phrase is predicated.
learned_weight(
    predication(definite), 106;
    predication(possessive), 83;
    predication(bare_plural), 82;
    predication(indefinite), 58;
    predication(name), 29;
    predication(bare), 15;
    predication(quantifier), 14;
    predication(coordination), 10).

% What that subject is.
learned_weight(
    predicated(other), 75;
    predicated(indefinite), 59;
    predicated(this), 57;
    predicated(possessive), 55;
    predicated(bare_plural), 53;
    predicated(these), 37;
    predicated(demonstrative), 36;
    predicated(definite), 26;
    predicated(quantifier), 26;
    predicated(he), 25;
    predicated(name), 24;
    predicated(they), 13;
    predicated(it), -18;
    predicated(i), -29;
    predicated(you), -32;
    predicated(we), -38).

% The word before the predicate, such as "not".
learned_weight(
    predicate_after("'s"), 90;
    predicate_after("is"), 81;
    predicate_after("was"), 67;
    predicate_after(":"), 58;
    predicate_after("are"), 45;
    predicate_after("and"), 27;
    predicate_after("were"), 26;
    predicate_after("like"), 24;
    predicate_after("'re"), 21;
    predicate_after("been"), -18;
    predicate_after("it"), -26;
    predicate_after("be"), -32).

% The clause is not asserted: it has "would" or its like, or no tense.
learned_weight(supposed, -19).

% The predicate's category.
learned_weight(
    predicate_sort(unknown), 58;
    predicate_sort(state), 47;
    predicate_sort(act), 35;
    predicate_sort(animal), 33;
    predicate_sort(communication), 33;
    predicate_sort(food), 23;
    predicate_sort(time), 13;
    predicate_sort(person), 10;
    predicate_sort(cognition), 8;
    predicate_sort(event), -35).

% It follows "as", "called" or a bracket, and so may be another word for a phrase just before it.
learned_weight(
    glossing("(",conjunct), 88;
    glossing("(",object), 81;
    glossing("as",subject), 48;
    glossing("as",object), 35;
    glossing(":",subject), 34;
    glossing("(",adverbial), 30;
    glossing("(",oblique), 12;
    glossing(":",other), 12;
    glossing("(",appositive), -10;
    glossing("(",subject), -11;
    glossing("(",possessor), -14;
    glossing("called",subject), -14;
    glossing("as",possessor), -17;
    glossing("became",oblique), -19;
    glossing(":",oblique), -36;
    glossing("(",other), -40;
    glossing("as",conjunct), -56;
    glossing("as",oblique), -82).

% How many mentions back that phrase is.
learned_weight(
    glossing_away("as"), -17;
    glossing_away("called"), -25;
    glossing_away(":"), -26;
    glossing_away("("), -33;
    glossing_away("becomes"), -42;
    glossing_away("become"), -48).

% The verb that comes with "as".
learned_weight(glossing_with("serve"), 51).

% The two are of one category.
learned_weight(glossing_alike, 56).

% The predicate is a conjunct, or has conjuncts.
learned_weight(predicate_conjunct, -91).

% The predicate's noun.
learned_weight(
    predicate_noun("time"), 48;
    predicate_noun("one"), 43;
    predicate_noun("thing"), 20;
    predicate_noun("or"), 16;
    predicate_noun("and"), 14;
    predicate_noun("part"), -33;
    predicate_noun("all"), -53).

% The subject is the phrase, and says nothing of one thing: "no one", "some".
learned_weight(
    subject_opening("a"), 60;
    subject_opening("his"), 29;
    subject_opening("those"), 28;
    subject_opening("her"), 26;
    subject_opening("the"), 11).

% The shapes of the two.
learned_weight(
    other_noun(demonstrative,indefinite), 84;
    other_noun(demonstrative,bare_plural), 16;
    other_noun(demonstrative,numeral), 16;
    other_noun(demonstrative,demonstrative), 13;
    other_noun(demonstrative,this), 11;
    other_noun(demonstrative,it), 5;
    other_noun(demonstrative,quantifier), 5;
    other_noun(definite,numeral), -9;
    other_noun(demonstrative,they), -12;
    other_noun(demonstrative,bare), -15;
    other_noun(demonstrative,name), -17;
    other_noun(definite,indefinite), -18;
    other_noun(demonstrative,expletive), -19;
    other_noun(definite,name), -22;
    other_noun(definite,demonstrative), -26;
    other_noun(demonstrative,he), -31;
    other_noun(demonstrative,coordination), -33;
    other_noun(definite,definite), -47;
    other_noun(definite,bare_plural), -49;
    other_noun(demonstrative,possessive), -51;
    other_noun(definite,possessive), -56;
    other_noun(demonstrative,clause), -62;
    other_noun(definite,coordination), -64;
    other_noun(definite,bare), -110).

% The two are of one category.
learned_weight(
    same_sort(group), 74;
    same_sort(person), 65;
    same_sort(time), 65;
    same_sort(possession), 61;
    same_sort(cognition), 55;
    same_sort(event), 41;
    same_sort(act), 29;
    same_sort(attribute), 13;
    same_sort(unknown), -11;
    same_sort(artifact), -12;
    same_sort(object), -15;
    same_sort(communication), -24).

% It is a name, and the noun is one that stands for names of its category.
learned_weight(noun_for_name(person), -14).

% The noun, where it would stand for a name.
learned_weight(
    name_as("park"), 36;
    name_as("time"), 31;
    name_as("state"), 21;
    name_as("place"), 18;
    name_as("day"), 16;
    name_as("region"), 16;
    name_as("team"), 9;
    name_as("country"), -13;
    name_as("government"), -16;
    name_as("world"), -17;
    name_as("area"), -18;
    name_as("company"), -30;
    name_as("city"), -68).

% One's noun is a word of the other.
learned_weight(noun_within, 57).

% The noun is one that sums up what was said: "this approach", "that idea".
learned_weight(
    sums_up(feeling), 31;
    sums_up(state), 10;
    sums_up(cognition), 9;
    sums_up(location), 9;
    sums_up(person), -20;
    sums_up(unknown), -24;
    sums_up(artifact), -33;
    sums_up(time), -36).

% The description has a modifier that the mention lacks.
learned_weight(says_more, -29).

% The mention's role.
learned_weight(
    described_role(vocative), 13;
    described_role(possessor), -11;
    described_role(appositive), -22;
    described_role(predicate), -22;
    described_role(oblique), -29;
    described_role(compound), -32;
    described_role(object), -37;
    described_role(subject), -44;
    described_role(conjunct), -50;
    described_role(adverbial), -65;
    described_role(other), -71).

% It is inside another noun phrase.
learned_weight(described_inside, -57).

% How often its noun has been used of late.
learned_weight(described_often, -4).

% How many sentences back it is.
learned_weight(
    described_back(definite), -50;
    described_back(demonstrative), -51).

% It is in the same sentence.
learned_weight(described_here, -80).

% How many mentions back it is.
learned_weight(described_away, 6).

% What being new is worth to begin with, for each shape and role.
learned_weight(
    new_entity(numeral,adverbial), 73;
    new_entity(compound,compound), 71;
    new_entity(bare,other), 57;
    new_entity(numeral,appositive), 54;
    new_entity(name,compound), 52;
    new_entity(bare,object), 50;
    new_entity(quantifier,predicate), 50;
    new_entity(definite,oblique), 48;
    new_entity(bare,oblique), 45;
    new_entity(numeral,predicate), 37;
    new_entity(numeral,conjunct), 36;
    new_entity(bare_plural,object), 35;
    new_entity(bare,subject), 34;
    new_entity(coordination,object), 34;
    new_entity(definite,conjunct), 31;
    new_entity(numeral,object), 30;
    new_entity(bare_plural,oblique), 26;
    new_entity(definite,adverbial), 26;
    new_entity(definite,subject), 25;
    new_entity(numeral,other), 24;
    new_entity(definite,object), 20;
    new_entity(indefinite,conjunct), 17;
    new_entity(numeral,oblique), 16;
    new_entity(coordination,oblique), 14;
    new_entity(demonstrative,adverbial), 14;
    new_entity(name,possessor), 14;
    new_entity(name,predicate), 13;
    new_entity(bare_plural,subject), 12;
    new_entity(definite,possessor), 12;
    new_entity(quantifier,subject), 12;
    new_entity(bare_plural,conjunct), 9;
    new_entity(quantifier,oblique), 9;
    new_entity(possessive,object), 5;
    new_entity(name,appositive), -4;
    new_entity(name,oblique), -6;
    new_entity(demonstrative,subject), -7;
    new_entity(bare,predicate), -9;
    new_entity(indefinite,object), -9;
    new_entity(demonstrative,oblique), -10;
    new_entity(coordination,appositive), -11;
    new_entity(quantifier,object), -11;
    new_entity(quantifier,conjunct), -14;
    new_entity(bare_plural,other), -21;
    new_entity(possessive,oblique), -23;
    new_entity(name,vocative), -24;
    new_entity(demonstrative,other), -25;
    new_entity(indefinite,predicate), -25;
    new_entity(possessive,subject), -25;
    new_entity(name,other), -27;
    new_entity(name,subject), -27;
    new_entity(indefinite,oblique), -28;
    new_entity(definite,appositive), -29;
    new_entity(bare,adverbial), -31;
    new_entity(demonstrative,object), -32;
    new_entity(bare_plural,predicate), -33;
    new_entity(quantifier,adverbial), -33;
    new_entity(coordination,subject), -34;
    new_entity(possessive,appositive), -34;
    new_entity(indefinite,appositive), -43;
    new_entity(possessive,predicate), -75).

% Its noun. Some, such as "time" and "way", seldom stand for the same thing twice.
learned_weight(
    new_noun("image"), 84;
    new_noun("hand"), 70;
    new_noun("video"), 70;
    new_noun("writer"), 69;
    new_noun("water"), 67;
    new_noun("information"), 62;
    new_noun("research"), 59;
    new_noun("property"), 57;
    new_noun("stuff"), 57;
    new_noun("time"), 57;
    new_noun("data"), 55;
    new_noun("two"), 53;
    new_noun("points"), 50;
    new_noun("computer"), 48;
    new_noun("half"), 47;
    new_noun("website"), 47;
    new_noun("way"), 45;
    new_noun("bit"), 41;
    new_noun("people"), 41;
    new_noun("question"), 41;
    new_noun("women"), 40;
    new_noun("%"), 39;
    new_noun("days"), 39;
    new_noun("fact"), 38;
    new_noun("market"), 36;
    new_noun("season"), 36;
    new_noun("organization"), 35;
    new_noun("story"), 35;
    new_noun("rules"), 34;
    new_noun("size"), 34;
    new_noun("theory"), 34;
    new_noun("company"), 33;
    new_noun("interest"), 33;
    new_noun("matter"), 33;
    new_noun("streets"), 33;
    new_noun("pan"), 32;
    new_noun("some"), 32;
    new_noun("lives"), 31;
    new_noun("result"), 31;
    new_noun("structure"), 30;
    new_noun("children"), 29;
    new_noun("kind"), 29;
    new_noun("others"), 29;
    new_noun("relationship"), 29;
    new_noun("value"), 29;
    new_noun("economy"), 28;
    new_noun("sense"), 27;
    new_noun("films"), 26;
    new_noun("light"), 26;
    new_noun("countries"), 25;
    new_noun("right"), 25;
    new_noun("everything"), 24;
    new_noun("life"), 24;
    new_noun("population"), 24;
    new_noun("2"), 23;
    new_noun("floor"), 23;
    new_noun("source"), 23;
    new_noun("part"), 22;
    new_noun("words"), 22;
    new_noun("1"), 21;
    new_noun("art"), 21;
    new_noun("plants"), 21;
    new_noun("word"), 21;
    new_noun("example"), 19;
    new_noun("food"), 19;
    new_noun("something"), 19;
    new_noun("law"), 17;
    new_noun("place"), 17;
    new_noun("day"), 15;
    new_noun("society"), 15;
    new_noun("use"), 15;
    new_noun("world"), 15;
    new_noun("years"), 13;
    new_noun("or"), 10;
    new_noun("study"), -14;
    new_noun("night"), -17;
    new_noun("century"), -18;
    new_noun("energy"), -19;
    new_noun("mother"), -19;
    new_noun("side"), -19;
    new_noun("line"), -20;
    new_noun("morning"), -20;
    new_noun("rights"), -21;
    new_noun("and"), -22;
    new_noun("home"), -22;
    new_noun("quality"), -22;
    new_noun("state"), -22;
    new_noun("method"), -23;
    new_noun("team"), -23;
    new_noun("languages"), -24;
    new_noun("person"), -24;
    new_noun("community"), -25;
    new_noun("police"), -25;
    new_noun("year"), -25;
    new_noun("brother"), -26;
    new_noun("attention"), -27;
    new_noun("class"), -27;
    new_noun("period"), -27;
    new_noun("all"), -28;
    new_noun("memory"), -28;
    new_noun("work"), -29;
    new_noun("air"), -30;
    new_noun("health"), -30;
    new_noun("service"), -30;
    new_noun("internet"), -31;
    new_noun("face"), -32;
    new_noun("oil"), -32;
    new_noun("percent"), -32;
    new_noun("country"), -33;
    new_noun("government"), -33;
    new_noun("death"), -34;
    new_noun("movie"), -34;
    new_noun("game"), -35;
    new_noun("access"), -36;
    new_noun("reason"), -37;
    new_noun("space"), -37;
    new_noun("mom"), -38;
    new_noun("site"), -38;
    new_noun("goals"), -39;
    new_noun("channel"), -43;
    new_noun("event"), -43;
    new_noun("members"), -43;
    new_noun("field"), -44;
    new_noun("kid"), -45;
    new_noun("sea"), -45;
    new_noun("sky"), -46;
    new_noun("test"), -48;
    new_noun("one"), -51;
    new_noun("findings"), -55;
    new_noun("process"), -64;
    new_noun("today"), -89).

% Its first word.
learned_weight(
    new_opening("some"), 79;
    new_opening("more"), 72;
    new_opening("one"), 46;
    new_opening("human"), 44;
    new_opening("2"), 41;
    new_opening("not"), 33;
    new_opening("any"), 32;
    new_opening("most"), 29;
    new_opening("almost"), 28;
    new_opening("their"), 24;
    new_opening("two"), 23;
    new_opening("other"), 22;
    new_opening("no"), 20;
    new_opening("these"), 11;
    new_opening("his"), 8;
    new_opening("this"), 3;
    new_opening("your"), -9;
    new_opening("every"), -14;
    new_opening("such"), -15;
    new_opening("our"), -18;
    new_opening("an"), -19;
    new_opening("each"), -23;
    new_opening("that"), -24;
    new_opening("a"), -27;
    new_opening("all"), -27;
    new_opening("over"), -27;
    new_opening("public"), -28;
    new_opening("the"), -32;
    new_opening("just"), -35;
    new_opening("also"), -38;
    new_opening("those"), -49;
    new_opening("her"), -61).

% The word before it.
learned_weight(
    new_after("him"), 53;
    new_after("!"), 46;
    new_after("had"), 46;
    new_after("means"), 45;
    new_after("over"), 42;
    new_after("including"), 38;
    new_after("them"), 38;
    new_after("take"), 34;
    new_after("where"), 34;
    new_after("know"), 33;
    new_after("study"), 32;
    new_after("leaving"), 29;
    new_after("become"), 27;
    new_after("lost"), 27;
    new_after("our"), 27;
    new_after("?"), 25;
    new_after("make"), 25;
    new_after("doing"), 24;
    new_after("new"), 24;
    new_after("it"), 21;
    new_after("made"), 21;
    new_after("or"), 19;
    new_after("-"), 18;
    new_after("because"), 17;
    new_after("the"), 17;
    new_after("be"), 16;
    new_after("under"), 14;
    new_after("\""), 10;
    new_after("as"), 7;
    new_after("in"), -3;
    new_after("that"), -5;
    new_after("("), -7;
    new_after("but"), -9;
    new_after("if"), -11;
    new_after("about"), -12;
    new_after(","), -13;
    new_after("at"), -13;
    new_after("was"), -13;
    new_after("”"), -13;
    new_after("against"), -14;
    new_after("is"), -15;
    new_after("on"), -15;
    new_after("when"), -15;
    new_after("."), -17;
    new_after("add"), -20;
    new_after("got"), -20;
    new_after("through"), -20;
    new_after("which"), -22;
    new_after("been"), -23;
    new_after("sea"), -23;
    new_after("since"), -23;
    new_after("think"), -24;
    new_after("were"), -27;
    new_after("both"), -30;
    new_after("during"), -30;
    new_after("--"), -31;
    new_after("]"), -31;
    new_after("find"), -31;
    new_after("help"), -31;
    new_after("making"), -31;
    new_after("'"), -33;
    new_after("do"), -33;
    new_after("makes"), -34;
    new_after(")"), -35;
    new_after("upon"), -37;
    new_after("—"), -37;
    new_after("improve"), -38;
    new_after("my"), -40;
    new_after(";"), -47;
    new_after("pay"), -48;
    new_after("using"), -51;
    new_after("provides"), -58).

% Its category.
learned_weight(
    new_sort(compound,cognition), 78;
    new_sort(indefinite,attribute), 67;
    new_sort(indefinite,body), 59;
    new_sort(bare_plural,time), 58;
    new_sort(bare,unknown), 57;
    new_sort(compound,possession), 54;
    new_sort(bare_plural,artifact), 53;
    new_sort(bare,possession), 51;
    new_sort(definite,quantity), 48;
    new_sort(compound,time), 47;
    new_sort(bare_plural,event), 46;
    new_sort(bare,plant), 45;
    new_sort(compound,group), 45;
    new_sort(quantifier,group), 43;
    new_sort(bare_plural,communication), 42;
    new_sort(definite,communication), 41;
    new_sort(name,group), 41;
    new_sort(bare,relation), 40;
    new_sort(bare,cognition), 39;
    new_sort(possessive,act), 39;
    new_sort(bare,artifact), 38;
    new_sort(bare,body), 37;
    new_sort(definite,act), 35;
    new_sort(bare,substance), 33;
    new_sort(possessive,phenomenon), 33;
    new_sort(quantifier,cognition), 33;
    new_sort(definite,attribute), 32;
    new_sort(bare_plural,object), 31;
    new_sort(bare_plural,state), 31;
    new_sort(compound,artifact), 31;
    new_sort(indefinite,group), 29;
    new_sort(quantifier,communication), 29;
    new_sort(possessive,possession), 27;
    new_sort(compound,relation), 26;
    new_sort(demonstrative,artifact), 26;
    new_sort(bare_plural,relation), 25;
    new_sort(definite,state), 25;
    new_sort(definite,time), 25;
    new_sort(definite,group), 24;
    new_sort(compound,communication), 23;
    new_sort(demonstrative,communication), 21;
    new_sort(demonstrative,time), 20;
    new_sort(possessive,cognition), 20;
    new_sort(definite,body), 19;
    new_sort(definite,event), 19;
    new_sort(bare,event), 18;
    new_sort(bare,food), 18;
    new_sort(indefinite,location), 18;
    new_sort(bare_plural,location), 16;
    new_sort(definite,food), 14;
    new_sort(demonstrative,group), 14;
    new_sort(possessive,artifact), 14;
    new_sort(definite,unknown), 12;
    new_sort(indefinite,animal), 12;
    new_sort(bare,communication), 11;
    new_sort(compound,person), 11;
    new_sort(demonstrative,attribute), 11;
    new_sort(bare,time), 10;
    new_sort(definite,relation), 10;
    new_sort(demonstrative,act), 9;
    new_sort(definite,artifact), 7;
    new_sort(name,artifact), 7;
    new_sort(name,unknown), -2;
    new_sort(indefinite,unknown), -10;
    new_sort(compound,unknown), -11;
    new_sort(name,person), -11;
    new_sort(demonstrative,state), -12;
    new_sort(compound,object), -14;
    new_sort(compound,location), -15;
    new_sort(compound,act), -16;
    new_sort(indefinite,communication), -16;
    new_sort(indefinite,time), -16;
    new_sort(bare,location), -18;
    new_sort(compound,state), -18;
    new_sort(indefinite,cognition), -18;
    new_sort(bare_plural,person), -19;
    new_sort(possessive,group), -19;
    new_sort(compound,attribute), -20;
    new_sort(indefinite,quantity), -20;
    new_sort(bare,group), -21;
    new_sort(quantifier,time), -21;
    new_sort(definite,feeling), -22;
    new_sort(demonstrative,cognition), -23;
    new_sort(definite,location), -24;
    new_sort(bare_plural,unknown), -25;
    new_sort(name,location), -27;
    new_sort(name,time), -28;
    new_sort(bare,process), -29;
    new_sort(indefinite,event), -29;
    new_sort(possessive,event), -29;
    new_sort(bare,animal), -30;
    new_sort(possessive,attribute), -30;
    new_sort(compound,food), -32;
    new_sort(definite,possession), -33;
    new_sort(bare,phenomenon), -34;
    new_sort(bare_plural,attribute), -36;
    new_sort(bare_plural,quantity), -36;
    new_sort(possessive,time), -36;
    new_sort(indefinite,food), -38;
    new_sort(possessive,unknown), -40;
    new_sort(demonstrative,event), -42;
    new_sort(demonstrative,possession), -42;
    new_sort(bare_plural,cognition), -43;
    new_sort(compound,animal), -45;
    new_sort(indefinite,person), -46;
    new_sort(definite,person), -50;
    new_sort(bare,object), -51;
    new_sort(bare,person), -53;
    new_sort(bare,state), -55;
    new_sort(indefinite,relation), -59;
    new_sort(possessive,person), -62;
    new_sort(bare_plural,possession), -69;
    new_sort(compound,body), -84).

% Something follows its noun.
learned_weight(
    new_completed(demonstrative), 17;
    new_completed(coordination), -12;
    new_completed(possessive), -18;
    new_completed(bare_plural), -21;
    new_completed(bare), -26;
    new_completed(indefinite), -32;
    new_completed(numeral), -36;
    new_completed(quantifier), -36;
    new_completed(definite), -45;
    new_completed(name), -49).

% How often its noun has been used of late.
learned_weight(
    used_before(indefinite), 22;
    used_before(quantifier), 18;
    used_before(possessive), 12;
    used_before(bare_plural), 11;
    used_before(compound), 8;
    used_before(bare), 6;
    used_before(name), 4;
    used_before(demonstrative), -17;
    used_before(numeral), -27).

% How often it is used again soon, as the noun of a topic is.
learned_weight(
    used_later(quantifier), 8;
    used_later(definite), 4;
    used_later(indefinite), 4;
    used_later(name), 1;
    used_later(bare_plural), -4;
    used_later(compound), -7;
    used_later(demonstrative), -7).

% The word after it.
learned_weight(
    new_before("-"), 162;
    new_before("but"), 65;
    new_before("or"), 63;
    new_before("if"), 54;
    new_before("/"), 48;
    new_before("of"), 47;
    new_before("not"), 45;
    new_before("i"), 44;
    new_before("you"), 43;
    new_before("system"), 39;
    new_before("?"), 37;
    new_before("”"), 37;
    new_before("even"), 33;
    new_before("through"), 33;
    new_before("between"), 32;
    new_before("first"), 32;
    new_before("up"), 32;
    new_before("might"), 30;
    new_before("on"), 29;
    new_before("later"), 28;
    new_before("did"), 27;
    new_before("'s"), 26;
    new_before("["), 26;
    new_before("because"), 24;
    new_before("into"), 20;
    new_before("after"), 19;
    new_before("by"), 19;
    new_before("there"), 19;
    new_before("for"), 18;
    new_before("had"), 17;
    new_before("and"), 13;
    new_before("have"), 13;
    new_before(","), 12;
    new_before("is"), 8;
    new_before("are"), -6;
    new_before(":"), -9;
    new_before("would"), -11;
    new_before("the"), -14;
    new_before("also"), -15;
    new_before("as"), -15;
    new_before("at"), -15;
    new_before(";"), -20;
    new_before("when"), -20;
    new_before("will"), -20;
    new_before("with"), -20;
    new_before("right"), -21;
    new_before("!"), -23;
    new_before("has"), -23;
    new_before("before"), -24;
    new_before("--"), -26;
    new_before("it"), -27;
    new_before("instead"), -29;
    new_before("we"), -29;
    new_before("offers"), -30;
    new_before("she"), -31;
    new_before(")"), -32;
    new_before("says"), -33;
    new_before("a"), -35;
    new_before("means"), -36;
    new_before("under"), -36;
    new_before("was"), -40;
    new_before("which"), -40;
    new_before("–"), -41;
    new_before("process"), -43;
    new_before("industry"), -46;
    new_before("1"), -49;
    new_before("can"), -55).

% Each of its modifiers: "the same boat", "the next day".
learned_weight(
    new_modifier("few"), 40;
    new_modifier("general"), 40;
    new_modifier("three"), 37;
    new_modifier("high"), 36;
    new_modifier("human"), 36;
    new_modifier("same"), 35;
    new_modifier("significant"), 35;
    new_modifier("air"), 34;
    new_modifier("east"), 34;
    new_modifier("many"), 34;
    new_modifier("next"), 33;
    new_modifier("political"), 29;
    new_modifier("only"), 28;
    new_modifier("following"), 27;
    new_modifier("second"), 21;
    new_modifier("great"), 19;
    new_modifier("last"), 19;
    new_modifier("light"), 19;
    new_modifier("own"), 19;
    new_modifier("1"), 18;
    new_modifier("five"), 18;
    new_modifier("best"), 16;
    new_modifier("other"), 9;
    new_modifier("one"), -14;
    new_modifier("public"), -17;
    new_modifier("good"), -19;
    new_modifier("new"), -22;
    new_modifier("four"), -23;
    new_modifier("little"), -24;
    new_modifier("big"), -25;
    new_modifier("world"), -25;
    new_modifier("digital"), -27;
    new_modifier("art"), -28;
    new_modifier("small"), -29;
    new_modifier("beautiful"), -30;
    new_modifier("free"), -31;
    new_modifier("important"), -32;
    new_modifier("5"), -33;
    new_modifier("original"), -34;
    new_modifier("six"), -34;
    new_modifier("20"), -35;
    new_modifier("city"), -35;
    new_modifier("key"), -37;
    new_modifier("main"), -37;
    new_modifier("young"), -37;
    new_modifier("common"), -38;
    new_modifier("green"), -40;
    new_modifier("two"), -41;
    new_modifier("real"), -42;
    new_modifier("entire"), -43;
    new_modifier("hard"), -48;
    new_modifier("cultural"), -53;
    new_modifier("american"), -54).

% Its verb, as in "have" and "there is".
learned_weight(
    new_with(object,"leave"), 54;
    new_with(object,"win"), 53;
    new_with(subject,"give"), 49;
    new_with(object,"get"), 42;
    new_with(subject,"serve"), 37;
    new_with(subject,"develop"), 36;
    new_with(object,"develop"), 33;
    new_with(object,"define"), 30;
    new_with(object,"take"), 30;
    new_with(object,"turn"), 29;
    new_with(subject,"look"), 29;
    new_with(object,"change"), 28;
    new_with(object,"give"), 28;
    new_with(subject,"go"), 28;
    new_with(object,"make"), 26;
    new_with(object,"study"), 25;
    new_with(object,"say"), 24;
    new_with(subject,"do"), 21;
    new_with(object,"have"), 19;
    new_with(subject,"show"), 19;
    new_with(object,"find"), 17;
    new_with(subject,"win"), 17;
    new_with(subject,"be"), 16;
    new_with(subject,"say"), -15;
    new_with(subject,"know"), -18;
    new_with(object,"collect"), -20;
    new_with(subject,"start"), -20;
    new_with(subject,"have"), -22;
    new_with(object,"improve"), -23;
    new_with(subject,"hold"), -24;
    new_with(object,"pass"), -28;
    new_with(object,"maintain"), -29;
    new_with(object,"start"), -30;
    new_with(subject,"make"), -37;
    new_with(object,"hit"), -39;
    new_with(subject,"fall"), -40;
    new_with(object,"provide"), -43;
    new_with(subject,"come"), -44;
    new_with(subject,"want"), -45;
    new_with(subject,"bear"), -46;
    new_with(object,"pay"), -47;
    new_with(object,"use"), -54).

% How it hangs from another noun phrase.
learned_weight(
    new_inside(name,complement), 86;
    new_inside(numeral,appositive), 54;
    new_inside(name,of_phrase), 43;
    new_inside(numeral,complement), 38;
    new_inside(numeral,conjunct), 36;
    new_inside(indefinite,modifier), 35;
    new_inside(definite,conjunct), 31;
    new_inside(bare_plural,of_phrase), 29;
    new_inside(bare_plural,complement), 28;
    new_inside(bare,of_phrase), 26;
    new_inside(indefinite,conjunct), 17;
    new_inside(numeral,of_phrase), 15;
    new_inside(name,possessor), 14;
    new_inside(definite,possessor), 12;
    new_inside(numeral,modifier), 10;
    new_inside(bare_plural,conjunct), 9;
    new_inside(name,modifier), 9;
    new_inside(name,appositive), -4;
    new_inside(coordination,appositive), -11;
    new_inside(bare,modifier), -12;
    new_inside(quantifier,conjunct), -14;
    new_inside(quantifier,of_phrase), -15;
    new_inside(indefinite,of_phrase), -20;
    new_inside(possessive,modifier), -25;
    new_inside(definite,appositive), -29;
    new_inside(definite,modifier), -31;
    new_inside(bare_plural,modifier), -34;
    new_inside(possessive,appositive), -34;
    new_inside(indefinite,appositive), -43).

% It is too far off for the model to read the two together.
learned_weight(
    out_of_sight(compound), 59;
    out_of_sight(quantifier), 46;
    out_of_sight(numeral), 45;
    out_of_sight(bare), 18;
    out_of_sight(name), 14;
    out_of_sight(definite), 13;
    out_of_sight(bare_plural), 10;
    out_of_sight(demonstrative), 8;
    out_of_sight(possessive), -3;
    out_of_sight(i), -10;
    out_of_sight(indefinite), -30;
    out_of_sight(we), -65;
    out_of_sight(this), -80;
    out_of_sight(you), -81).

% The language model: the table's version, the encoder, its fingerprint, and its layers, heads and width.
lm_table(1, "FacebookAI/roberta-base", "7fcf5c4cea8e5b3c", 8, 12, 768).

% What each head's attention is worth, a row for each layer, and then each number of the pronoun's state.
lm_weights(to_head, 1, "0.42193 -2.1123 2.8224 -1.1945 0.41645 1.4436 -0.63238 -0.92882 -1.6303 1.6342 0.76567 3.7339").
lm_weights(to_head, 2, "-2.5943 0.43193 -46.167 -2.4829 -2.1459 -2.8719 3.1537 -2.0503 -1.2109 -0.069614 0.94141 -2.6109").
lm_weights(to_head, 3, "1.1862 2.8506 -0.59514 -1.5697 1.7372 1.0562 0.49139 0.27975 3.0823 2.7115 -1.7332 -2.4722").
lm_weights(to_head, 4, "-1.6678 -2.4332 0.76086 0.97587 0.7967 3.3173 0.77264 0.18858 -0.072313 3.3459 1.2499 -2.8691").
lm_weights(to_head, 5, "0.87332 -1.7027 -1.3067 2.7343 3.8644 -2.1538 1.393 -2.9652 -4.4818 1.6522 0.43156 0.41404").
lm_weights(to_head, 6, "-0.95021 -0.014985 1.9233 -0.311 0.59117 -1.4488 0.70298 1.2362 -4.0322 3.8145 -0.87978 0.90775").
lm_weights(to_head, 7, "-2.5262 -0.45011 0.95381 2.1325 -1.0481 0.67334 -1.4742 0.012157 1.8073 5.3278 0.80751 -0.025868").
lm_weights(to_head, 8, "3.2327 -2.7383 -2.113 1.3892 1.4517 0.67924 3.4304 -5.0151 -2.4531 4.103 0.97936 -2.8781").
lm_weights(from_head, 1, "0.73312 -0.062402 5.0784 -3.374 -1.9835 -0.89276 -0.78805 -1.578 4.2369 -3.0477 -1.1405 -74.799").
lm_weights(from_head, 2, "-1.3162 -5.5566 -0.70152 -3.1886 2.3913 -2.4216 -1.56 -2.1268 -3.6119 -0.20067 1.9598 4.2367").
lm_weights(from_head, 3, "2.076 1.8069 -3.3022 1.2547 3.2964 2.3557 -0.26886 4.7041 0.51496 0.99386 -1.9713 -2.063").
lm_weights(from_head, 4, "1.899 -1.7208 1.7604 -0.20801 -0.60324 0.81249 -2.8739 2.1403 -0.94655 1.6402 1.0777 1.0182").
lm_weights(from_head, 5, "2.594 -0.59488 1.9075 4.6587 0.80048 -0.67206 2.5286 -2.1433 -0.40933 4.2833 2.2469 2.3615").
lm_weights(from_head, 6, "2.0291 -1.0201 -2.4105 0.90975 -1.4189 -0.048924 1.2469 -0.018991 0.30251 -1.9254 -3.8508 0.67702").
lm_weights(from_head, 7, "-3.5567 -0.64191 0.94784 2.0643 -0.6596 -1.4009 -0.56797 1.3129 4.7295 6.5949 -2.4001 1.677").
lm_weights(from_head, 8, "3.476 0.16186 -3.024 -0.50329 5.2523 2.6089 -0.27572 -1.1919 -4.2726 -0.58698 0.23986 0.92151").
lm_weights(to_phrase, 1, "-1.0221 -3.0495 1.5962 -0.77576 -1.9616 0.6377 -0.15525 -1.3815 -0.77432 -0.29168 1.0578 -0.39587").
lm_weights(to_phrase, 2, "-0.72645 0.4189 -15.071 -0.98384 -2.1688 0.3589 2.9249 -1.0847 0.41842 -0.24743 -1.1413 -1.1059").
lm_weights(to_phrase, 3, "-1.5504 -0.0032106 -0.5171 -1.7041 0.61945 0.91094 0.10443 -0.54947 -0.89667 0.0078033 -0.65423 -0.4831").
lm_weights(to_phrase, 4, "-0.045311 -3.1814 -5.249 -0.86005 0.88689 0.91578 -1.0819 -1.1601 -0.58919 0.27323 0.64512 -3.0105").
lm_weights(to_phrase, 5, "0.2946 -0.39375 0.91529 3.0511 1.393 4.4518 0.90172 -2.965 -3.0165 1.9924 1.1918 0.89713").
lm_weights(to_phrase, 6, "-0.88341 0.33136 -2.5122 3.1226 3.1294 -2.043 0.46116 0.51778 -2.2932 4.6429 -3.1689 -1.1383").
lm_weights(to_phrase, 7, "-1.9205 -0.30677 1.4555 0.093333 2.1284 0.066378 1.3422 6.7848 4.1206 6.5242 0.30617 0.54355").
lm_weights(to_phrase, 8, "4.5004 -0.55991 -1.5083 1.3608 1.9934 0.58013 0.1875 0.52348 -1.2731 5.2601 3.24 0.80018").
lm_weights(unlike_to_head, 1, "-0.90087 -1.5322 0.23435 0.8541 1.06 0.68208 -0.58926 -0.09377 0.023283 -0.15634 0.29628 -0.053581").
lm_weights(unlike_to_head, 2, "0.02259 -0.31998 0.026193 -0.024749 0.15232 -0.64241 -0.12372 -0.96675 0.60504 0.48475 -0.21697 -0.9163").
lm_weights(unlike_to_head, 3, "0.52997 0.51222 -0.3879 -1.748 0.27756 -0.4903 0.12827 0.11792 -0.75814 0.15389 -0.94629 0.0082355").
lm_weights(unlike_to_head, 4, "-0.089144 -0.099369 -0.35082 -0.92552 0.19283 0.8299 0.85661 -0.33319 0.23677 0.56523 0.31166 -1.3773").
lm_weights(unlike_to_head, 5, "-0.58021 -0.50806 0.22258 -0.11379 1.21 -0.35541 -0.90742 -0.21218 -0.75056 1.0006 0.70401 1.6393").
lm_weights(unlike_to_head, 6, "-0.15372 0.26927 -1.3795 1.2605 -0.14384 -1.0615 0.79844 1.3297 -0.69088 0.9085 -1.1038 -0.041669").
lm_weights(unlike_to_head, 7, "0.035112 -0.8844 -0.4369 0.66342 0.24304 -0.50511 -0.23513 0.61795 0.57479 3.8396 2.2666 0.32643").
lm_weights(unlike_to_head, 8, "1.3255 -0.47662 -1.2591 2.033 0.60186 0.1836 0.11334 -0.81103 -0.17858 2.2321 -0.069492 -0.13355").
lm_weights(unlike_from_head, 1, "-0.21749 -1.9215 -1.0442 0.49438 -0.19168 0.004214 -1.12 -0.055286 -0.057487 0.051109 -0.22207 0.010931").
lm_weights(unlike_from_head, 2, "-0.029139 -0.080483 -0.09145 0.10537 0.45542 -0.18054 -0.103 -1.5605 -0.48799 0.71286 -0.57005 -0.21479").
lm_weights(unlike_from_head, 3, "-0.035442 0.13653 -0.69408 -1.9412 0.24257 -0.48905 -0.12571 0.17662 -1.908 0.3942 -0.75207 -0.63207").
lm_weights(unlike_from_head, 4, "0.071778 -0.43335 -0.54488 -1.5028 -0.3199 0.26154 0.050046 -0.19517 -0.83299 0.21652 0.41583 -0.93458").
lm_weights(unlike_from_head, 5, "-0.71403 -1.2552 0.88156 2.2699 0.23503 -0.27276 -0.95943 -0.78769 -0.45366 0.89416 -0.0070028 0.85791").
lm_weights(unlike_from_head, 6, "0.4424 -0.26718 -2.3187 1.265 -1.4053 -1.4165 0.85777 0.022051 0.094451 -0.63963 -1.004 -0.32644").
lm_weights(unlike_from_head, 7, "-1.6648 -1.44 -0.5954 0.29786 0.27898 -0.83461 -0.025369 -0.13806 2.0771 1.3236 -0.32595 -0.090366").
lm_weights(unlike_from_head, 8, "0.55527 -0.24706 -1.6358 1.0373 2.3739 0.21412 -0.25212 -0.20727 -0.16641 -0.41154 -0.25193 0.84003").
lm_weights(unlike_to_phrase, 1, "-1.0037 -2.1253 0.78807 1.3217 0.51779 0.10069 -0.77406 0.28931 0.16925 -0.073016 0.57882 -0.060689").
lm_weights(unlike_to_phrase, 2, "0.19928 -0.08967 -0.040152 -0.033596 0.042478 -0.28586 0.37314 -0.45134 0.79661 0.64259 -0.14441 -0.75977").
lm_weights(unlike_to_phrase, 3, "0.56561 0.40879 -0.33719 -1.5834 -0.19514 -0.47076 0.34085 0.29222 -0.61985 0.16796 -0.72203 0.35589").
lm_weights(unlike_to_phrase, 4, "0.20445 -0.15546 -0.58025 -0.72036 0.44815 1.3852 0.88162 -0.33308 0.26566 0.83444 0.34568 -0.59646").
lm_weights(unlike_to_phrase, 5, "-0.47601 -0.51416 0.67895 0.13174 1.2436 -0.02065 -0.90477 -0.32692 -0.19398 1.008 1.2987 1.6635").
lm_weights(unlike_to_phrase, 6, "0.04853 0.61393 -1.4947 1.6809 -0.0058288 -1.3058 0.83648 1.2148 -0.6365 0.90311 -1.0304 0.78516").
lm_weights(unlike_to_phrase, 7, "0.17129 -0.75774 -0.011373 0.75357 0.46041 -0.63074 -0.061187 1.1881 1.6139 3.8942 2.3505 0.3849").
lm_weights(unlike_to_phrase, 8, "1.7314 -0.3191 -0.89526 2.1112 0.72387 0.43308 0.055803 -0.22407 -0.3097 2.8581 0.13554 0.14972").
lm_weights(pair_base, 1, "-985.1").
lm_weights(to_start, 1, "-1.7185 -0.61456 2.9385 1.2773 0.72634 -0.1405 -0.27149 -1.8209 0.39341 -259.26 2.7391 -28.041").
lm_weights(to_start, 2, "1.5818 -0.63447 3.7882 -1.4708 -0.58878 -5.0944 -1.1013 -1.0451 0.66087 1.2156 -0.58967 1.8527").
lm_weights(to_start, 3, "0.52539 1.5862 -2.2579 0.8892 -0.63197 -1.9578 1.0706 -0.64305 1.9362 -1.8141 -0.89995 -0.55036").
lm_weights(to_start, 4, "-4.1295 1.8367 1.0296 2.0316 1.4788 1.0578 -0.40415 -0.86357 1.6025 0.75685 0.80655 0.87553").
lm_weights(to_start, 5, "-0.17863 1.0543 -0.16623 0.68979 1.8992 3.6068 3.007 0.22759 0.5558 1.0754 -0.22586 -2.6302").
lm_weights(to_start, 6, "0.46407 0.6856 1.006 -0.1965 0.62979 -1.5506 -0.37427 -0.56279 -1.1002 3.1758 1.4651 -3.5075").
lm_weights(to_start, 7, "-0.52779 0.88744 -0.50336 -0.61747 2.5969 -0.13655 0.86787 -3.7761 1.2154 1.0309 -0.4165 1.3734").
lm_weights(to_start, 8, "-0.67448 -1.3652 -1.0757 -0.25019 1.453 -1.2187 -0.23618 -0.98212 -1.1349 1.4377 0.23235 -0.22513").
lm_weights(to_earlier, 1, "1.5643 1.1402 0.89917 -2.0998 1.8891 1.5745 5.401 0.63178 -0.82688 -1.2033 0.93469 60.63").
lm_weights(to_earlier, 2, "2.1461 2.4276 3.0991 0.39504 1.0539 0.81035 0.6125 -3.9564 -0.32026 -0.27997 3.9102 -0.91").
lm_weights(to_earlier, 3, "2.2588 -2.561 0.24153 -2.1161 1.6174 -0.13783 -0.96971 -0.89176 -0.6378 2.2405 1.1041 -0.18108").
lm_weights(to_earlier, 4, "-0.27768 2.4262 -0.19511 -0.35585 -1.6041 0.75537 3.3 -0.22714 -0.036914 0.74369 -4.8223 3.3201").
lm_weights(to_earlier, 5, "2.87 -0.0014993 0.99663 3.1984 -1.1467 -1.6554 -0.29059 -0.55777 0.7503 3.336 1.5273 3.8162").
lm_weights(to_earlier, 6, "-0.066915 -1.8025 -0.16818 -0.3397 2.3663 -1.1166 -0.73828 5.4889 -0.9293 0.82752 0.57472 2.9511").
lm_weights(to_earlier, 7, "-1.0047 -1.6586 -1.7415 -5.2875 -0.5192 -1.3258 -1.392 0.74769 -0.27972 -0.55257 1.2683 -0.059584").
lm_weights(to_earlier, 8, "4.5863 1.6488 -0.37433 2.9282 -1.2553 2.0418 -0.34601 -1.5122 6.1986 -1.3993 -0.14505 -0.13318").
lm_weights(to_itself, 1, "-4.3424 -3.5531 -0.7904 0.9291 -0.90971 0.86719 0.91012 0.42085 1.1376 0.87348 2.3267 -0.39774").
lm_weights(to_itself, 2, "0.060991 2.2515 -1.5106 -1.654 2.6685 -3.2709 0.31114 -0.92324 -0.38644 -0.0061609 1.2532 -1.1622").
lm_weights(to_itself, 3, "1.1263 -0.49685 -0.25573 -2.1529 0.48162 -0.13344 3.5519 -2.7601 -2.1545 -0.49628 -0.55398 -0.49026").
lm_weights(to_itself, 4, "-0.3016 -1.4021 -2.0957 0.22245 2.6515 -0.35683 0.81321 -2.7183 1.6471 1.2453 0.20051 -1.2536").
lm_weights(to_itself, 5, "-0.3629 -1.4345 0.56951 0.966 2.0212 -0.054699 0.27484 2.5328 -2.3549 -0.13331 -1.7974 0.75025").
lm_weights(to_itself, 6, "0.077583 -1.086 1.6047 -1.3493 -2.1569 0.14761 1.8309 -3.695 -2.7028 -2.5691 -0.43783 -1.0871").
lm_weights(to_itself, 7, "2.1204 -3.1662 1.6535 4.1734 1.6727 0.13788 -1.1014 -0.31195 -0.0042228 1.0203 1.662 -1.6972").
lm_weights(to_itself, 8, "-1.4977 -0.065848 0.056719 -2.1215 2.1664 -2.6255 0.34775 1.5913 0.37096 3.5205 -0.17693 0.29609").
lm_weights(to_later, 1, "-2.6788 2.2024 -0.77282 0.79625 -1.1771 3.8 7.7851 -0.74699 0.63028 -3.2867 0.27372 0.62786").
lm_weights(to_later, 2, "-2.9774 -1.2978 -6.1506 -1.0823 0.18704 0.30348 0.098403 2.2763 -0.64623 -0.098048 0.99634 -0.85049").
lm_weights(to_later, 3, "-0.0084847 -1.3909 -1.3883 -0.47348 -0.49595 1.1654 -1.1947 -3.0302 -0.71453 1.575 0.50135 0.37079").
lm_weights(to_later, 4, "-0.0045276 1.0014 0.050298 0.71056 0.4919 -0.50733 2.3254 2.7457 -0.48964 -2.4078 -1.2853 1.3138").
lm_weights(to_later, 5, "-0.74649 1.1919 -1.6506 -0.65709 1.3589 -0.54603 -0.090797 2.7137 -2.4117 -1.0379 -0.81474 3.0165").
lm_weights(to_later, 6, "-1.4772 0.62566 -0.48172 0.68705 -0.82531 0.23511 0.27873 -1.4586 3.7923 -0.22568 1.9887 -0.7104").
lm_weights(to_later, 7, "-0.86418 0.4007 -0.44485 1.2326 -1.3752 -0.76574 -0.10981 0.72727 -1.5172 -0.57937 0.8801 -0.86124").
lm_weights(to_later, 8, "-1.3969 -1.1147 0.5578 0.86042 0.1059 0.42777 0.38894 0.1698 -0.22687 3.3046 1.9499 -0.16979").
lm_weights(state, 1, "-7.4653 1.7401 -7.6818 -4.3252 2.4926 -1.4806 -6.8887 -4.4678 2.7565 -6.9923 -0.18739 -0.13041").
lm_weights(state, 2, "4.1703 -0.52011 0.53036 -3.4262 -2.1571 1.2855 7.4232 -1.8057 -1.4651 -0.62394 0.75654 -0.4337").
lm_weights(state, 3, "1.024 1.895 2.8039 3.935 0.63409 1.8874 8.6324 -0.91635 6.6847 -10.758 2.5411 -2.2514").
lm_weights(state, 4, "5.567 -2.4665 1.9574 0.074828 -2.5398 0.86147 0.67452 -0.13284 0.069796 1.1356 1.6666 2.7785").
lm_weights(state, 5, "11.896 4.6768 1.34 7.3425 1.1675 1.9802 -0.53881 0.23872 -5.8391 -0.57977 -2.1118 1.3009").
lm_weights(state, 6, "-2.0578 -1.5427 3.5112 -3.1161 -9.7912 -5.6571 12.13 -0.18696 1.7216 -4.924 3.7555 -3.4973").
lm_weights(state, 7, "8.645 -1.7537 -1.3775 2.3239 6.9665 -0.02909 6.429 -2.1228 7.0267 -0.49219 -0.31821 -0.21821").
lm_weights(state, 8, "1.9393 -1.4627 1.5071 0.7918 -9.9097 -4.0544 2.1579 -5.7241 -6.2842 -0.47148 -0.84326 4.462").
lm_weights(state, 9, "-1.2127 0.57492 -1.917 -2.533 -3.7173 -5.4886 3.7691 -2.9112 -1.4485 -3.1824 -4.0415 3.0948").
lm_weights(state, 10, "0.77823 -9.5101 -2.6707 -1.689 1.7858 4.6151 -0.88823 0.52477 0.43833 3.9647 -2.1512 -2.1721").
lm_weights(state, 11, "-1.609 -9.1732 -0.30223 -1.3923 -2.4071 2.9274 -0.87325 1.2163 1.1617 -6.5756 2.1971 2.6688").
lm_weights(state, 12, "-6.0791 3.327 -3.7612 -6.7078 -0.73553 -0.69456 -2.0815 -2.9597 5.2087 6.6442 -1.6314 1.8283").
lm_weights(state, 13, "-0.34247 0.59287 6.0967 -5.8479 -0.98169 -1.2175 -8.3664 -2.417 0.57261 -3.1989 -4.005 -3.9833").
lm_weights(state, 14, "2.9314 -4.4394 2.2972 2.2561 -5.3324 -2.5161 -3.8836 -4.4213 2.1696 5.055 -1.0078 2.3893").
lm_weights(state, 15, "-1.808 -1.516 1.4235 4.8316 -2.814 -5.8614 -10.135 3.822 -0.15462 -2.9557 0.95181 2.7779").
lm_weights(state, 16, "-3.1478 2.7605 -6.1442 -1.3919 -0.76379 -4.4311 7.6676 -2.4386 0.83758 0.86683 2.306 10.649").
lm_weights(state, 17, "-1.0153 -0.40575 -2.5408 -1.777 5.5844 -4.3683 -2.4031 3.6104 5.9947 -5.7145 -2.9008 6.467").
lm_weights(state, 18, "2.6362 -1.5483 -0.42185 -1.3402 -4.8982 0.61714 9.3359 -0.13363 0.66236 -1.1136 1.5488 1.5784").
lm_weights(state, 19, "-1.2966 0.14068 -0.056415 -0.0015904 3.7938 -5.0089 -7.9056 11.445 -1.2793 1.8909 0.74443 -0.9854").
lm_weights(state, 20, "-3.2188 0.47589 -3.0854 0.26636 1.2758 -1.5724 -0.16588 -1.3493 -0.42017 3.8611 -6.9799 -5.8531").
lm_weights(state, 21, "0.68527 2.0736 -4.7358 -0.38934 -2.1518 4.4687 -3.3567 2.3539 -1.3684 2.4713 2.2034 5.2662").
lm_weights(state, 22, "-2.8402 6.9108 1.6717 -4.1501 -2.8734 6.2407 -2.0825 -0.013877 -0.59298 -0.048839 -2.1134 1.2827").
lm_weights(state, 23, "-3.7897 -4.5493 2.6058 -3.9458 0.26106 -2.2109 -0.84692 2.2124 -2.4654 3.2227 -2.8392 2.6939").
lm_weights(state, 24, "-2.3947 0.042697 2.0486 -2.2184 4.2978 -10.92 2.4076 -1.7323 -11.231 10.713 -1.5659 -2.4846").
lm_weights(state, 25, "-2.2358 -5.0486 10.249 -2.0604 -0.4423 3.8241 -7.8184 -4.823 2.8088 -0.48654 -5.5256 3.7603").
lm_weights(state, 26, "0.55582 0.17204 -3.942 -2.5281 -0.89952 10.807 -0.73434 -0.28149 -2.0555 -1.9878 2.3209 2.9598").
lm_weights(state, 27, "-2.421 -3.0307 -2.0992 6.4739 6.7544 5.3429 1.9771 -0.012403 -4.3438 7.4076 -2.9948 -1.6942").
lm_weights(state, 28, "-1.4114 -9.1768 -3.0316 0.54009 -3.7417 6.3742 -0.39742 -2.9772 -2.1054 -3.6785 -3.0824 5.8225").
lm_weights(state, 29, "1.8446 9.2142 3.6022 -6.3888 -1.4897 -1.4216 -6.3374 -5.8359 7.954 -3.233 2.9178 12.72").
lm_weights(state, 30, "5.9582 3.7374 9.092 7.8587 -1.4238 -0.35329 -4.2706 2.3588 -4.9772 -7.1274 -0.91823 0.031327").
lm_weights(state, 31, "0.76498 -0.12859 1.0156 2.5148 5.1526 -1.7255 -2.1835 -4.0492 -2.6938 4.1097 -4.7101 -3.1124").
lm_weights(state, 32, "-4.0317 -1.8846 -2.3727 -6.194 -0.40915 -1.7516 5.2359 0.95157 -0.21834 -2.4039 -9.9385 2.2563").
lm_weights(state, 33, "-1.6923 2.9221 9.4249 1.2318 0.61743 0.77198 4.8999 -4.1984 5.5045 1.7402 -0.88575 3.6444").
lm_weights(state, 34, "4.0521 0.89294 2.507 7.0102 4.6326 0.79034 3.7398 0.69767 -0.40341 1.318 -0.83781 -0.836").
lm_weights(state, 35, "-5.3072 -2.3372 2.7813 -0.093332 3.9854 -0.90613 1.3746 -2.7651 -1.8487 -1.7154 -5.8597 -4.9194").
lm_weights(state, 36, "0.37799 2.1788 -2.5157 6.0908 2.0239 0.61219 2.3108 1.2371 -1.4621 -7.1377 3.5298 7.547").
lm_weights(state, 37, "-0.45571 3.0432 -2.2454 3.3586 -2.6893 -8.5857 -4.5965 1.6001 0.96598 -2.8089 -3.3771 1.4714").
lm_weights(state, 38, "2.3947 6.4318 -0.10315 -5.901 7.7117 -2.0284 2.1655 -0.90177 1.9338 0.79617 1.9643 12.057").
lm_weights(state, 39, "2.5335 -3.4959 2.9204 2.3631 2.3081 -2.6108 7.0235 -1.3596 4.0001 -4.7527 2.368 0.41649").
lm_weights(state, 40, "-3.1953 8.4512 -2.6308 9.7178 10.039 -4.3274 1.3197 1.5495 -2.1772 -2.0376 2.194 8.5251").
lm_weights(state, 41, "-0.45671 2.8747 -2.3611 -0.32915 3.4884 2.6988 3.8241 5.4598 -3.7496 2.1048 7.2773 3.1866").
lm_weights(state, 42, "0.97053 -5.6643 5.0551 8.0542 -0.17257 -1.8005 1.8289 0.26815 -6.9317 0.5284 -4.1044 5.456").
lm_weights(state, 43, "4.1461 -0.14716 -2.9829 2.5297 2.7528 5.9791 -0.7102 1.3677 5.5074 2.2055 1.3431 4.1529").
lm_weights(state, 44, "5.0947 4.7923 0.83678 2.5221 -1.3479 3.618 6.8362 13.217 -3.713 0.10867 5.598 -0.38402").
lm_weights(state, 45, "0.51295 -2.1032 -4.916 0.56948 0.52366 -0.93064 -3.2759 3.0296 -5.1532 -1.3952 -0.25125 1.5814").
lm_weights(state, 46, "2.5963 0.30973 -2.2543 -2.7133 1.677 -1.1089 3.8599 3.2937 -6.3129 -4.051 -2.6102 0.4033").
lm_weights(state, 47, "-7.8051 6.9731 -5.7575 2.777 5.6791 3.9537 -1.3665 -2.2612 2.7954 3.5174 -3.7044 5.0892").
lm_weights(state, 48, "-3.0376 -0.64749 -0.83209 -4.1106 -3.3 -9.4509 -0.3948 -2.2484 -2.6895 -0.62034 -5.892 -2.3817").
lm_weights(state, 49, "0.4153 -0.56858 -3.4197 -5.4233 0.82287 0.89697 1.344 0.79297 0.66045 0.75341 0.33873 -3.5343").
lm_weights(state, 50, "-0.040707 -1.0377 -1.0851 4.9587 2.0946 0.80134 0.53516 2.8149 5.5557 5.547 -13.427 0.23437").
lm_weights(state, 51, "1.7529 1.671 -5.3537 -4.3633 2.6571 0.87792 -5.4017 -0.22829 7.9129 4.073 -11.185 1.0785").
lm_weights(state, 52, "2.3695 -1.3597 6.1319 -8.8231 -8.8172 -0.48706 -1.1145 1.8799 3.382 -0.089419 6.5721 3.6744").
lm_weights(state, 53, "-1.9973 -2.5595 -3.0764 -3.2042 -7.8171 -12.774 4.8756 5.556 0.6249 -0.13916 -4.4911 0.75559").
lm_weights(state, 54, "3.9836 2.2321 3.2429 5.3514 2.9801 -1.3474 5.9176 -0.45714 -2.0221 1.2986 -0.37995 2.2249").
lm_weights(state, 55, "7.2029 4.3198 9.7592 -1.7215 4.4226 -2.5489 4.3527 0.2402 -0.45691 6.3965 6.4994 0.82537").
lm_weights(state, 56, "-5.105 -3.1384 -5.0063 0.83798 0.65393 -8.0366 -6.5926 -0.17479 0.75938 -1.7349 -0.8311 4.5933").
lm_weights(state, 57, "-2.3495 -2.5668 -1.2353 -4.9259 -0.026133 0.73467 -7.5538 1.7351 -0.022182 4.7034 2.611 0.50762").
lm_weights(state, 58, "4.5898 -4.5094 -1.6185 6.7983 2.7042 -5.005 1.9527 6.4722 -4.443 3.1688 -6.2866 1.8091").
lm_weights(state, 59, "6.0434 10.102 -8.7401 -2.8855 -1.5278 3.5532 -0.92506 -2.9756 -2.4113 -0.7425 5.0359 3.7156").
lm_weights(state, 60, "1.4616 2.3172 5.5215 -1.3369 3.1899 2.02 -1.183 -0.68611 1.2446 3.2034 2.6985 3.3167").
lm_weights(state, 61, "0.88715 -10.028 -5.3972 6.5672 -3.1268 2.8343 -0.45692 -5.2849 0.16396 2.2524 13.09 0.73171").
lm_weights(state, 62, "0.37285 -1.5894 1.3001 -2.8822 -2.204 2.4428 2.3916 -0.89982 -6.5164 0.86494 2.4829 10.066").
lm_weights(state, 63, "-2.4151 1.6243 -14.835 -1.4398 0.47467 -0.8303 6.2741 1.4331 -1.313 9.2323 -2.1586 6.9148").
lm_weights(state, 64, "-4.5624 10.074 1.8509 -4.247 7.5406 9.0132 -1.5285 -5.8583 -0.70058 3.1155 5.6767 -2.9411").
lm_weights(pronoun_base, 1, "-2402.7").
