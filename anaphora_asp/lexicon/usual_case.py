"""How a word is written in the middle of a sentence."""

from functools import lru_cache

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.lemmas import verb_lemma
from anaphora_asp.lexicon.tables import entry, given_name_kind, noun_kinds, proper_kinds

ORDINARY_ENDINGS, INFORMAL_WORDS = tuple(word_list("ordinary_endings")), word_list("informal_words")


@lru_cache(maxsize=65_536)
def usual_case(word: str) -> str:
    """For a word in lower case: `lower`, `capital`, `upper`, or `either` of the first two."""
    return "lower" if word in INFORMAL_WORDS else entry("capitals", word) or guessed_case(word)


def guessed_case(word: str) -> str:
    """For a rare word, by the other tables. What none has is a name, unless it ends as ordinary words do."""
    if given_name_kind(word) or proper_kinds(word):
        return "capital"
    if noun_kinds(word, True) or entry("verbs", verb_lemma(word)):
        return "either"
    return "capital" if word.isalpha() and not word.endswith(ORDINARY_ENDINGS) else "lower"
