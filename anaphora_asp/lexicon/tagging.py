"""The English words whose Penn tag is known without a tagger, or in spite of one."""

from anaphora_asp.lexicon.closed_classes import words

POSSESSIVE_DETERMINERS, OBJECT_OR_POSSESSIVE = words("his its their"), words("her")
# Among words in lower case, it is no pronoun.
ACRONYMS = words("IT")
# They stand in for a name and a verb that the parser misread.
FAMILIAR_NAME, FAMILIAR_VERB = "Johnson", "fails"
