"""Counting the patterns of a document."""

from collections import Counter

from anaphora_asp.lexicon.lemmas import noun_lemma
from anaphora_asp.model.document import Document
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOUNS
from anaphora_asp.syntax.language import warn_if_foreign
from anaphora_asp.syntax.patterns import patterns

# A relation, the lemma of its verb or adjective, and that of its noun.
Key = tuple[str, str, str]


def counted_noun(word: str, tag: str) -> str:
    """A noun's or name's lemma; empty for any other word."""
    return noun_lemma(word) if tag in NOUNS else ""


def count_patterns(document: Document) -> Counter[Key]:
    warn_if_foreign(document)
    return Counter(key for sentence in document.sentences for key in _keys(sentence.tree))


def _keys(tree: Node) -> list[Key]:
    keys = [(relation, head, counted_noun(leaf.word, leaf.label)) for relation, head, leaf in patterns(tree)]
    return [key for key in keys if all(key)]
