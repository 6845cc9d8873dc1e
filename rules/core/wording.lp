% Words for explanations. A wording looks one up as {role_in_words Role}. Nothing here changes a link.

role_in_words(
    subject, "a subject";  object, "an object";  indirect_object, "an indirect object";  predicate, "a predicate";
    oblique, "the object of a preposition";  possessor, "a possessor";  conjunct, "a conjunct";
    appositive, "an appositive";  adverbial, "an adverbial";  vocative, "a vocative";
    compound, "part of a compound";  other, "without a grammatical role"
).

type_in_words(
    pronoun, "a pronoun";  name, "a name";  common, "a description";  coordination, "a coordination";
    demonstrative, "a demonstrative";  quantifier, "a quantifier";  numeral, "a numeral";  clause, "a clause";
    expletive, "an expletive";  other, "an unusual kind of phrase"
).
