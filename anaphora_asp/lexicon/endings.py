"""English endings and contractions: reading them off a word, and putting them on."""

import re

from anaphora_asp.lexicon.lemmas import SINGULAR_ENDINGS

PLURAL, THIRD_PERSON, PAST, GERUND, COMPARATIVE = "s", "s", "ed", "ing", "er"
# The possessive, which is also short for "is" and "has".
CLITIC_S = ("'s", "’s")
NOT_OF_NAMES = ("ly", GERUND, PAST)
DISTINCTIVELY_ENGLISH = (*NOT_OF_NAMES, "ful", "less", "ish")
# Patterns: a token that leans on the word before it, and what is in the brackets of "boat(s)".
CLITIC, OPTIONAL_PLURAL = "['’](?:s|d|m|ll|re|ve)|n['’]t", "e?s"
# By what follows the apostrophe.
CONTRACTED_VERBS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
CONTRACTED_PERFECTS = {"d": "had"}
IRREGULAR_SINGULARS = {"are": "is", "'re": "is", "were": "was", "have": "has", "'ve": "has", "do": "does", "go": "goes"}
IRREGULAR_SINGULARS |= {"am": "is", "'m": "is"}


def looks_plural(noun: str) -> bool:
    return noun.endswith(PLURAL) and not noun.endswith(SINGULAR_ENDINGS)


def name_looks_plural(word: str) -> bool:
    """As "Alps" does, and neither "Ness" nor "Indus"."""
    return re.search("[^su]s$", word) is not None


def is_clitic_s(word: str) -> bool:
    """After any kind of apostrophe."""
    return word[1:] == THIRD_PERSON and not word[0].isalpha()


def third_person_singular(verb: str) -> str:
    stem = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(?<=[sxzo])$|(?<=[cs]h)$", "e", verb))
    return IRREGULAR_SINGULARS.get(verb) or stem + THIRD_PERSON


def possessive(phrase: str, apostrophe: str, *, ends_in_plural: bool) -> str:
    return phrase + apostrophe + ("" if ends_in_plural and phrase.endswith(PLURAL) else "s")
