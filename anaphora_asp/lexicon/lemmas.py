"""The lemma under which a word is counted and looked up.

A corpus's own lemmas are never used: trees have none, and parsers disagree, so counts would not carry across formats.
"""

import re
from functools import lru_cache

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.tables import entry, given_name_kind, proper_kinds
from anaphora_asp.lexicon.user import lookup_key

UNCHANGING_NOUNS = word_list("unchanging_nouns")
SINGULAR_ENDINGS = ("ss", "us", "is")
NOUN_ENDINGS = (
    ("men", "man"),
    ("s", ""),
    ("ies", "y"),
    *((f"{end}es", end) for end in ("s", "x", "z", "ch", "sh", "o")),
)
CONTRACTIONS = {"'s": "be", "'m": "be", "'re": "be", "ai": "be", "'ve": "have", "'d": "have"}
SHORT_MODALS = {"'ll": "will", "wo": "will", "'d": "would", "ca": "can", "sha": "shall"}
VERB_ENDINGS = (("ies", "y"), ("ied", "y"), ("s", ""), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))
UNLISTED_VERB_ENDING = re.compile(r"(?<=...)(?:ing|ed|es|e|(?<!s)s)$")
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def _plain(word: str) -> str:
    return UNSTORABLE.sub("\ufffd", lookup_key(word))


def _stems(word: str, endings: tuple[tuple[str, str], ...]) -> list[str]:
    return [word.removesuffix(ending) + stem for ending, stem in endings if word.endswith(ending)]


@lru_cache(maxsize=65_536)
def noun_lemma(word: str) -> str:
    """In the singular, whatever its tag."""
    word = _plain(word)
    is_listed = bool(entry("nouns", word))
    if word in UNCHANGING_NOUNS or (word.endswith(SINGULAR_ENDINGS) and is_listed) or word.endswith("ss"):
        return word
    if singular := entry("plurals", word):
        return singular
    if stem := next((stem for stem in _stems(word, NOUN_ENDINGS) if len(stem) > 2 and entry("nouns", stem)), None):
        return stem
    if len(word) < 4 or word.endswith(SINGULAR_ENDINGS) or is_listed or proper_kinds(word) or given_name_kind(word):
        return word
    return re.sub(r"(?:(?<=ss|ch|sh)e|(?<=x)e)?s$", "", word)


@lru_cache(maxsize=65_536)
def verb_lemma(word: str, inflected: bool = False) -> str:
    """`inflected` tells the past "saw" from the verb "to saw". A verb that no table has goes by its stem."""
    word = _plain(word)
    if word in CONTRACTIONS:
        return CONTRACTIONS[word]
    listed = entry("verbs", word).split()
    if listed and not (inflected and listed == [word]):
        return listed[-1 if inflected else 0]
    stems = (stem for stem in _stems(word, VERB_ENDINGS) if len(stem) > 1 and stem in entry("verbs", stem).split())
    if found := next(stems, word if listed else None):
        return found
    stem = UNLISTED_VERB_ENDING.sub("", word)
    return re.sub(r"([^s])\1$", r"\1", re.sub("i$", "y", stem))


@lru_cache(maxsize=65_536)
def adjective_lemma(word: str) -> str:
    word = _plain(word)
    return entry("comparatives", word) or word
