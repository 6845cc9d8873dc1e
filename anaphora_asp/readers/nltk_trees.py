"""`nltk.Tree` objects."""

from collections.abc import Iterable, Iterator
from itertools import count

lazy from nltk import Tree

from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.tree import Node
from anaphora_asp.readers.building import (
    MAX_NESTING,
    MAX_SENTENCE_TOKENS,
    TOO_DEEP,
    TOO_MANY_WORDS,
    add_sentence,
    make_leaf,
    make_phrase,
    new_document,
    untagged_word,
)


def from_nltk(trees: Tree | Iterable[Tree], name: str = "document") -> Document:
    """One tree, or a tree for each sentence, as a document."""
    document = new_document(name)
    for number, tree in enumerate([trees] if hasattr(trees, "label") else trees, 1):
        try:
            add_sentence(document, _convert(tree, 0, count(1)), None)
        except InputError as error:
            raise InputError(f"tree {number}: {error.cause}") from None
    return document


def _convert(tree: Tree, depth: int, tokens: Iterator[int]) -> Node:
    """Limits are checked on the way, since a tree that repeats its subtrees may be far larger than it looks."""
    if not hasattr(tree, "label"):
        raise InputError(untagged_word(str(tree)))
    if depth > MAX_NESTING + 1:
        raise InputError(TOO_DEEP)
    if len(tree) == 1 and isinstance(tree[0], str) and tree[0]:
        leaf = make_leaf(str(tree.label()), tree[0])
        if leaf.word and next(tokens) > MAX_SENTENCE_TOKENS:
            raise InputError(TOO_MANY_WORDS)
        return leaf
    return make_phrase(str(tree.label()), [_convert(child, depth + 1, tokens) for child in tree])
