"""Making nodes and documents, the same way for every format."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from anaphora_asp.languages import ENGLISH, UNDETERMINED, Language, language_of, shipped
from anaphora_asp.model.document import Document, Sentence, Word
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.tree import Node
lazy from anaphora_asp.syntax.projection import project
lazy from anaphora_asp.syntax.ud.projection import project as project_universal

MAX_NESTING = 200
MAX_SENTENCE_TOKENS = 2_000
MAX_DOCUMENT_TOKENS = 5_000_000
TOO_DEEP = f"the tree is nested over the limit of {MAX_NESTING} levels"
TOO_MANY_WORDS = f"the sentence is over the limit of {MAX_SENTENCE_TOKENS:,} words"

NOT_TOKENS = frozenset({"-NONE-", "CODE"})
PHRASE_LABELS = frozenset({"S", "SBAR", "NP", "VP", "PP", "ADJP", "ADVP"})
NO_LEMMA = frozenset({"", "-", "_", "*"})
OLDER_TAGS = {"PP$": "PRP$"}
WRAPPERS = frozenset({"", "ROOT", "TOP", "S1"})
BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}"}
ESCAPED_BRACKET = re.compile("|".join(BRACKETS))
CORPUS_GENRE = re.compile(r"(?:.*/)?(?:GUM|GENTLE)_([a-z]+)_|(bc|bn|mz|nw|pt|tc|wb)/")

# The arguments of a `Node`.
LeafFields = tuple[Any, ...]


def untagged_word(word: str) -> str:
    return f'the word "{word}" has no tag: words need part-of-speech tags, as in (NN word)'


@lru_cache(maxsize=4096)
def split_label(label: str) -> tuple[str, tuple[str, ...], str]:
    """`NP-SBJ-1` is an NP with the function SBJ and the index 1."""
    category, *suffixes = re.split(r"[-=|]", label.upper())
    index = re.search(r"-(\d+)", label)
    return category, tuple(suffix for suffix in suffixes if suffix.isalpha()), index[1] if index else ""


@lru_cache(maxsize=4096)
def _tag(label: str) -> str:
    """Empty for a label that belongs to a phrase."""
    return "" if split_label(label)[0] in PHRASE_LABELS else OLDER_TAGS.get(label.upper(), label.upper())


def make_leaf(label: str, word: str) -> Node:
    return Node(*leaf_fields(label, word))


def leaf_fields(label: str, word: str) -> LeafFields:
    """An empty element or a transcriber's code is a node with neither word nor children, for `make_phrase` to drop."""
    tag = _tag(label)
    if not tag:
        raise InputError(untagged_word(word))
    if tag in NOT_TOKENS:
        kind, _, index = word.partition("-")
        return tag, (), "", ("EXP",) if kind == "*EXP*" else (), 0, 0, "", index if kind in ("*", "*PRO*") else ""
    if "B-" in word:
        word = ESCAPED_BRACKET.sub(lambda match: BRACKETS[match[0]], word)
    return tag, (), word


def make_phrase(label: str, parts: list[Node]) -> Node:
    """It keeps the list that it is given, unless some part is empty."""
    category, functions, index = split_label(label)
    node = Node(category, parts if category != "CODE" else [], "", functions, 0, 0, index)
    for part in parts:
        if not (part.word or part.children):
            _drop_empty_parts(node, parts)
            break
    return node


def _drop_empty_parts(node: Node, parts: Sequence[Node]) -> None:
    """Leaving a note of an understood subject or an extraposed clause."""
    node.children = [child for child in node.children if child.word or child.children]
    for part in parts:
        if not (part.word or part.children):
            node.functions += ("EXP",) * ("EXP" in part.functions)
            if not node.children or "SBJ" in part.functions:
                node.gap = node.gap or part.gap


def genre_of(name: str) -> str | None:
    genre = CORPUS_GENRE.match(name)
    return genre and (genre[1] or genre[2])


def new_document(name: str, file: str | None = None, language: Language = ENGLISH) -> Document:
    document = Document(name, genre=genre_of(name), file=file, language=language.code or UNDETERMINED)
    document.is_universal = not language.is_english
    document.language_folder = str(folder.resolve()) if (folder := language.own_folder) else ""
    return document


def language_read(document: Document) -> Language:
    """With the user's folder, if that is still there."""
    folder = document.language_folder
    return language_of(folder) if folder and Path(folder).is_dir() else shipped(document.language)


def add_sentence(document: Document, tree: Node, line: int | None, speaker: str = "") -> None:
    """Give the tree its token positions and append it. A refused tree leaves the document as it was."""
    if not (tree.word or tree.children):
        return
    tree = unwrap(tree)
    leaves: list[Node] = []
    if not _place(tree, len(document.words), leaves, MAX_NESTING):
        raise InputError(TOO_DEEP, document.file, line)
    _check_length(len(leaves), document, line)
    if tree.end > MAX_DOCUMENT_TOKENS:
        raise InputError(f"the document is over the limit of {MAX_DOCUMENT_TOKENS:,} words", document.file, line)
    document.words += [leaf.word for leaf in leaves]
    document.tags += [leaf.label for leaf in leaves]
    document.sentences.append(Sentence(tree, speaker))


def _check_length(words: int, document: Document, line: int | None) -> None:
    if words > MAX_SENTENCE_TOKENS:
        raise InputError(TOO_MANY_WORDS, document.file, line)


def add_parsed_sentence(document: Document, words: Sequence[Word], line: int | None = None) -> None:
    """Append the tree that a dependency parse projects to."""
    _check_length(len(words), document, line)
    add_sentence(document, (project_universal if document.is_universal else project)(words), line)
    document.dependencies += words


def add_unparsed_sentence(document: Document, forms: Sequence[str], line: int) -> None:
    """A flat tree, to stand until the document is parsed."""
    add_sentence(document, Node("FRAG", [make_leaf("XX", form) for form in forms]), line)


def filled_lemmas(given: list[str], words: Sequence[str]) -> list[str]:
    """A word whose lemma a file leaves blank stands for itself. A file that gives none has none."""
    if all(lemma in NO_LEMMA for lemma in given):
        return []
    return [word if lemma in NO_LEMMA else lemma for lemma, word in zip(given, words, strict=True)]


def _place(node: Node, at: int, leaves: list[Node], levels_left: int) -> int:
    """Set positions from `at` on, and collect the leaves. Gives the node's end, or 0 if it is too deep."""
    node.start = at
    for child in node.children:
        if child.word:
            child.start = at
            child.end = at = at + 1
            leaves.append(child)
        elif levels_left == 1 or not (at := _place(child, at, leaves, levels_left - 1)):
            return 0
    node.end = at
    return at


def unwrap(tree: Node) -> Node:
    """Drop the outer bracket. Punctuation that stands beside the sentence goes into it."""
    while tree.label in WRAPPERS and not tree.word:
        contents = [child for child in tree.children if not child.word or child.label.isalpha()]
        if len(contents) != 1 or contents[0].word:
            return Node("FRAG", tree.children)
        inner = contents[0]
        at = tree.children.index(inner)
        children = [*tree.children[:at], *inner.children, *tree.children[at + 1 :]]
        tree = Node(inner.label, children, "", inner.functions, gap=inner.gap)
    return Node("FRAG", [tree]) if tree.word else tree
