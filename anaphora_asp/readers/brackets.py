"""Penn Treebank brackets."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from operator import attrgetter, itemgetter
from typing import Any

from lark import Lark, UnexpectedToken

from anaphora_asp.files.text import with_line_feeds
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.tree import Node
from anaphora_asp.readers.bracket_lexer import MASKED, NEVER_CLOSED, Batch, BracketLexer, Fault, Unfinished
from anaphora_asp.readers.building import add_sentence, make_phrase, new_document
from anaphora_asp.resources import GRAMMAR

ErrorHandler = Callable[[InputError], None]
# Where a tree starts, and the tree or else its first fault.
Parsed = tuple[int, Node | Fault]
TREE_AT_MARGIN = re.compile(r"^\(", re.MULTILINE)
TOO_MANY = "the tree that begins here has a closing bracket too many, on line {} or before"
ESCAPED_BRACKET = re.compile(r"\\[()]")
AFTER_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*\Z")


class TreeBuilder:
    """Builds nodes while Lark parses."""

    ROOT = OPEN = FLAT = LEAF = WORD = attrgetter("value")
    single = itemgetter(0)
    start = list

    @staticmethod
    def phrase(parts: list[Any]) -> Node:
        label, first_words = parts[0]
        return make_phrase(label, first_words + parts[1:-1])


@cache
def parser() -> Lark:
    return Lark.open(str(GRAMMAR / "treebank.lark"), parser="lalr", lexer=BracketLexer, transformer=TreeBuilder())


def parse_trees(
    text: str, name: str = "document", *, file: str | None = None, on_error: ErrorHandler | None = None
) -> Document:
    """Read bracketed trees as one document. With `on_error`, a bad tree is reported and the rest are read."""
    document = new_document(name, file)
    text = _with_escapes_masked(with_line_feeds(text.removeprefix("\ufeff")))
    line, counted_to = 1, 0
    for start, tree in _trees(text):
        line, counted_to = line + text.count("\n", counted_to, start), start
        try:
            if isinstance(tree, Fault):
                raise _located(tree, file, line, line + text.count("\n", start, tree.at))
            add_sentence(document, tree, line)
        except InputError as error:
            if on_error is None:
                raise
            on_error(error)
    return document


def _with_escapes_masked(text: str) -> str:
    r"""NLTK takes a bracket after a backslash for part of the word, as in `(SYM :\))`.

    So do we, where the tree cannot be read with a word that ends in a backslash, as in `(NP (SYM \))`.
    """

    def is_sound(piece: str) -> bool:
        return not any(isinstance(tree, Fault) for _, tree in _trees(piece))

    def as_meant(piece: str) -> str:
        masked = ESCAPED_BRACKET.sub(lambda escape: escape[0].translate(MASKED), piece)
        return masked if masked != piece and is_sound(masked) and not is_sound(piece) else piece

    return "".join(map(as_meant, re.split(r"(?m)^(?=\()", text))) if ESCAPED_BRACKET.search(text) else text


def _located(fault: Fault, file: str | None, tree_line: int, line: int) -> InputError:
    if fault.cause == TOO_MANY:
        return InputError(TOO_MANY.format(line), file, tree_line)
    return InputError(fault.cause, file, line)


def _trees(text: str) -> Iterator[Parsed]:
    """After unbalanced brackets, reading resumes at the left margin."""
    position = 0
    while position < len(text):
        batch = Batch(text, position, len(text))
        try:
            trees, position = _parse(batch), batch.end
        except (UnexpectedToken, Unfinished) as error:
            trees = _salvage(batch, error)
            following = TREE_AT_MARGIN.search(text, batch.tree_starts[-1] + 1)
            position = following.start() if following else len(text)
        yield from trees


def _parse(batch: Batch) -> list[Parsed]:
    trees: Any = parser().parse(batch)
    return [(start, batch.faults.get(start, tree)) for start, tree in zip(batch.tree_starts, trees, strict=True)]


def _salvage(batch: Batch, error: UnexpectedToken | Unfinished) -> list[Parsed]:
    """The whole trees before a syntax error, and then what went wrong."""
    text, at = batch.text, batch.tree_starts[-1]
    trees = _parse(Batch(text, batch.start, at))
    if text[at] == "(":
        return [*trees, (at, Fault(str(error) if isinstance(error, Unfinished) else NEVER_CLOSED, at))]
    if text[at] != ")":
        return [*trees, (at, Fault("there is text outside any tree; a comment starts with #", at))]
    # The tree closed early, so what looked like whole trees since the margin or a blank line are its pieces.
    while trees:
        start, _ = trees.pop()
        before = text[max(batch.start, start - 200) : start]
        if not trees or before.endswith("\n") or AFTER_BLANK_LINE.search(before):
            return [*trees, (start, Fault(TOO_MANY, at))]
    return [(at, Fault("this closing bracket closes nothing", at))]
