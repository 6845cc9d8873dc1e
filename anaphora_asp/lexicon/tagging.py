"""The English words whose Penn tag is known without a tagger, or in spite of one."""

from anaphora_asp.lexicon.closed_classes import word_list, words

MODALS = words("can could may might must shall should will would 'll ’ll 'd ’d ca wo")
WH_WORDS = {"whose": "WP$", "which": "WDT"} | dict.fromkeys(("who", "whom", "what"), "WP")
WH_ADVERBS = words("when where why how whenever wherever")
INFINITIVE_MARKERS, EXISTENTIALS = word_list("infinitive_markers"), words("there")
POSSESSIVE_DETERMINERS, OBJECT_OR_POSSESSIVE = words("his its their"), words("her")
# Among words in lower case, it is no pronoun.
ACRONYMS = words("IT")
# They stand in for a name and a verb that the parser misread.
FAMILIAR_NAME, FAMILIAR_VERB = "Johnson", "fails"
