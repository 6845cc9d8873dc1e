"""Noticing a text that is not in English, and so would seem to have no pronouns."""

import logging
from collections.abc import Iterable
from itertools import islice

from anaphora_asp.languages import Language
from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.endings import COMPARATIVE, DISTINCTIVELY_ENGLISH
from anaphora_asp.lexicon.lemmas import verb_lemma
from anaphora_asp.lexicon.tables import entry, noun_kinds
from anaphora_asp.model.document import Document, Word

TELLTALES = word_list("telltales")
SAMPLE_WORDS = 300
# English prose has about a third.
LEAST_TELLTALES = 0.06


def _is_english(word: str) -> bool:
    if word.endswith(DISTINCTIVELY_ENGLISH):
        return True
    return bool(noun_kinds(word, True) or entry("verbs", verb_lemma(word)) or entry("comparatives", word + COMPARATIVE))


def seems_foreign(document: Document) -> bool:
    """It has next to no English function words, and half of its words or more are not in the lexicon."""
    sample = list(islice((word for word in document.words if word.isalpha()), SAMPLE_WORDS))
    if sum(word.lower() in TELLTALES for word in sample) > LEAST_TELLTALES * len(sample):
        return False
    # Names say nothing, and many a short word is in the tables by chance.
    common = [word.lower() for word in sample if not word.istitle() and len(word) > 2]
    return len(common) > 1 and 2 * sum(map(_is_english, common)) <= len(common)


def warn_if_foreign(document: Document) -> bool:
    if is_foreign := seems_foreign(document):
        cause = (
            "%s: has text that seems not to be in English, and only English pronouns are resolved; give its --language"
        )
        logging.getLogger(__name__).warning(cause, document.file or document.id)
    return is_foreign


def warn_of_missing_features(words: Iterable[Word], file: str, language: Language) -> None:
    """Other languages are resolved from FEATS, and from those alone if they have no folder."""
    words = list(words)
    nominals = [word for word in words if word.universal_tag in ("NOUN", "PROPN", "PRON")]
    possessives = [word.features for word in words if "Poss=Yes" in word.features and "Reflex" not in word.features]
    pronouns = [word.features for word in nominals if word.universal_tag == "PRON"]
    is_bare = len(language.folders) == 1
    if nominals and not any(word.features for word in nominals):
        lost = "neither pronouns nor agreement can be told" if is_bare else "its nouns have no gender or number"
        cause = f"has no FEATS, so {lost}; tag it with a parser that gives them"
    elif is_bare and 2 * sum("PronType=" in each for each in pronouns) < len(pronouns):
        cause = "most of its pronouns have no PronType in FEATS, so which are personal is a guess"
    elif is_bare and possessives and not any("Person" in each for each in possessives):
        cause = "its possessives have no Person in FEATS, so all are resolved; list them in a folder for the language"
    else:
        return
    logging.getLogger(__name__).warning("%s: %s", file, cause)
