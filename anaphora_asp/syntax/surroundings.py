"""What few rules ask of a phrase or clause, and so is worked out only when one does."""

from anaphora_asp.lexicon.categories import noun_category
from anaphora_asp.lexicon.lemmas import verb_lemma
from anaphora_asp.model.document import Document, Word
from anaphora_asp.model.filecard import Clause, Constituent, Filecard, Utterance
from anaphora_asp.model.tree import Node

TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present", "MD": "modal"}
SUBORDINATING = frozenset({"IN", "WRB", "WDT", "WP", "SCONJ"})


def category(card: Filecard, document: Document) -> str:
    if card.type != "common" or document.is_universal:
        return card.category
    return noun_category(card.word, document.tags[card.head] == "NNS")


def nodes_above(card: Filecard) -> int:
    count, node = 0, card.parent
    while node:
        count, node = count + 1, node.parent
    return count


def lemma_of(verb: Node) -> str:
    return verb.lemma.lower() or verb_lemma(verb.word, verb.label not in ("VB", "VBP"))


def tense(clause: Clause, document: Document) -> str:
    """By the last tensed verb up to its main one."""
    if clause.verb is None or not clause.finite:
        return ""
    return next(
        (
            TENSES[tag]
            for at in range(clause.verb.start, clause.node.start - 1, -1)
            if (tag := document.tags[at]) in TENSES
        ),
        "",
    )


def opener(clause: Clause, document: Document) -> int | None:
    """The token of the complementizer, question word or "to" that opens a subordinate clause."""
    start = clause.node.start
    if clause.parent is None:
        return None
    if start > clause.parent.node.start and document.tags[start - 1] in SUBORDINATING:
        return start - 1
    return start if document.tags[start] == "TO" else None


def is_question(utterance: Utterance, document: Document) -> bool:
    return "?" in document.words[max(utterance.tree.start, utterance.tree.end - 2) : utterance.tree.end]


def annotation(node: Constituent, document: Document) -> Word | None:
    """That of its head word, if a treebank or a parser gave one."""
    if node.annotation or not document.dependencies:
        return node.annotation
    token = node.head if isinstance(node, Filecard) else node.verb.start if node.verb else None
    return None if token is None else document.dependencies[token]
