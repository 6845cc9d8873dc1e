% The gender, number and person by which a phrase agrees with a pronoun. Where nothing tells, it may have any.
%
% Out: word_has(W, Feature, Value)   word_natural_gender(W, Gender)

% Yours, in place of what it would have: set_feature(W, number, (singular; plural)) :- word_lemma(W, "couple").
#defined set_feature/3.

% Yours: whom a word means, whatever its gender: word_natural_gender(W, f) :- word_lemma(W, "mädchen").
#defined word_natural_gender/2.

% Of several clues to a feature, those with the lowest rank decide.
word_has(W, Feature, Value) :- feature_clue(W, Feature, Rank, Value), Rank <= Other : feature_clue(W, Feature, Other, _).
feature_clue(W, Feature, 0, Value) :- set_feature(W, Feature, Value).

% The language's table of pronouns.
feature_clue(W, person, 10, Person) :- listed_as(W, Person, _, _).
feature_clue(W, gender, 10, Gender) :- listed_as(W, _, Gender, _), Gender != any.
feature_clue(W, gender, 10, (m; f; n)) :- listed_as(W, _, any, _).
feature_clue(W, number, 10, Number) :- listed_as(W, _, _, Number), Number != any.
feature_clue(W, number, 10, (singular; plural)) :- listed_as(W, _, _, any).

% A possessive agrees with its antecedent by the features of the possessor. Its own are those of the thing possessed,
% unless it is just a pronoun in the genitive.
%   "seine Lampe"  has Gender=Fem and Gender[psor]=Masc
feature_clue(W, Feature, 20, Value) :-
    possessive_word(W), word_feat(W, Name, Written), of_possessor(Name, Own), means(Own, Written, Feature, Value).
of_possessor("Gender[psor]", "Gender";  "Number[psor]", "Number";  "Person[psor]", "Person").
echoes_possessed(W) :- possessive_word(W), not word_relation(W, "nmod").
echoes_possessed(W) :- possessive_word(W), not word_upos(W, "PRON").
echoes_possessed(W) :- possessive_word(W), not word_feat(W, "Case", "Gen").

% Any other word agrees by its own features, or else by those of its determiner.
feature_clue(W, Feature, 30, Value) :-
    word_feat(W, Name, Written), means(Name, Written, Feature, Value), not echoes_possessed(W).
feature_clue(W, person, 30, Person) :- word_feat(W, "Person", Written), means("Person", Written, person, Person).
feature_clue(W, Feature, 40, Value) :-
    determiner_feat(W, Name, Written), means(Name, Written, Feature, Value), Feature = (gender; number).

% A zero subject shows on its verb, auxiliary or copula. Under "haber" a participle agrees with nothing.
%   "∅ han llegado"   "∅ era una sorpresa"
feature_clue(W, Feature, 40, Value) :- zero_subject(W), auxiliary_feat(W, Name, Written), means(Name, Written, Feature, Value).
feature_clue(W, Feature, 45, Value) :-
    zero_subject(W), governor_feat(W, Name, Written), means(Name, Written, Feature, Value), shows_subject(W).
zero_subject(W) :- word_is_zero(W), word_relation(W, "nsubj").
shows_subject(W) :- zero_subject(W), governor_upos(W, "ADJ").
shows_subject(W) :- zero_subject(W), governor_upos(W, ("VERB"; "AUX")), not auxiliary_feat(W, _, _).

% A zero possessor shows on the thing possessed.
%   "∅ kitabım"
feature_clue(W, Feature, 40, Value) :-
    word_is_zero(W), possessor_word(W),
    governor_feat(W, Name, Written), of_possessor(Name, Own), means(Own, Written, Feature, Value).

% A given name tells whom a name means, unless it has an article as a thing's name does.
word_natural_gender(W, Gender) :- word_type(W, name), given_name_gender(W, Gender), not names_a_thing(W).
names_a_thing(W) :- word_upos(W, "PROPN"), has_dependent(W, "det", _), not has_dependent(W, "flat", _).
feature_clue(W, gender, 50, Gender) :- word_natural_gender(W, Gender).
feature_clue(W, number, 50, singular) :- word_natural_gender(W, _).
feature_clue(W, animacy, 50, human) :- word_natural_gender(W, _).
feature_clue(W, animacy, 50, human) :- word_category(W, person).
feature_clue(W, animacy, 50, animal) :- word_category(W, animal).

means("Gender", "Masc", gender, m;  "Gender", "Fem", gender, f;  "Gender", "Neut", gender, n).
means("Gender", "Com", gender, (m; f)).
means("Number", "Sing", number, singular;  "Number", ("Plur"; "Ptan"; "Dual"; "Tri"; "Pauc"), number, plural).
means("Number", "Coll", number, (singular; plural)).
means("Person", "1", person, first;  "Person", "2", person, second;  "Person", "3", person, third).
means("Animacy", "Hum", animacy, human;  "Animacy", "Anim", animacy, (human; animal)).
means("Animacy", "Inan", animacy, inanimate;  "Animacy", "Nhum", animacy, (animal; inanimate)).
