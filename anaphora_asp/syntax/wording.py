"""The words of a phrase, in the forms by which it is compared with others."""

from anaphora_asp.lexicon.endings import PLURAL
from anaphora_asp.lexicon.lemmas import noun_lemma
from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Filecard

CONTENT = ("NN", "JJ", "CD", "VBN", "VBG", "FW", "NOUN", "PROPN", "ADJ", "NUM")
# No more of a long phrase is compared.
MAX_WORDS = 12


def head_lemma(card: Filecard) -> str:
    if card.annotation:
        return card.annotation.lemma.lower()
    if card.type in ("common", "name"):
        return noun_lemma(card.word)
    return card.word if card.type in ("numeral", "other") else ""


def modifiers(card: Filecard, document: Document) -> list[str]:
    """The nouns, adjectives and numbers before its head."""
    if card.start == card.head or card.type in ("clause", "coordination"):
        return []
    before = range(max(card.start, card.head - MAX_WORDS), card.head)
    return [document.words[at].lower() for at in before if document.tags[at].startswith(CONTENT)]


def numbers(card: Filecard, document: Document) -> list[str]:
    """Those before its head, or right after it."""
    near = range(max(card.start, card.head - MAX_WORDS), min(card.end, card.head + 2))
    return [document.words[at].lower() for at in near if document.tags[at] in ("CD", "NUM")]


def content(card: Filecard, document: Document) -> tuple[str, ...]:
    """Its words, without an opening article or a closing "'s"."""
    start = card.start + (document.tags[card.start] == "DT" and card.start < card.head)
    end = card.end - (document.tags[card.end - 1] == "POS")
    return tuple([word.lower() for word in document.words[start : min(end, max(start + MAX_WORDS, card.head + 1))]])


def initials(card: Filecard, document: Document) -> set[str]:
    """Of its capitalized words and of all its content words, up to its head and up to any bracket or comma."""
    found, capitals, all_words = set(), "", ""
    for at in range(card.start, min(card.end, card.start + MAX_WORDS)):
        if (word := document.words[at]) in (",", "("):
            break
        if document.tags[at].startswith(CONTENT):
            capitals, all_words = capitals + word[:1] * word[:1].isupper(), all_words + word[:1]
            if at >= card.head:
                found |= {capitals.lower(), all_words.lower()}
    return {each for each in found if len(each) > 1}


def acronym(card: Filecard, document: Document) -> str:
    """Its letters, if its head is written in capitals."""
    word = document.words[card.head].replace(".", "").removesuffix(PLURAL)
    return word.lower() if len(word) > 1 and word.isupper() else ""
