"""Penn Treebank brackets."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from lark import Lark, TextSlice, Token, Transformer, UnexpectedInput

from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.tree import Node
from anaphora_asp.readers.building import add_sentence, make_leaf, make_phrase, new_document, untagged_word
from anaphora_asp.resources import GRAMMAR

ErrorHandler = Callable[[InputError], None]
Parsed = Node | InputError
TREE_AT_MARGIN = re.compile(r"^\(", re.MULTILINE)
AFTER_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*\Z")


class TreeBuilder(Transformer[Token, Any]):
    """Builds nodes while Lark parses. A fault takes the place of the tree that holds it."""

    def phrase(self, parts: list[Any]) -> Parsed:
        label, children = _opening(parts[0])
        children += [_from_token(part) if type(part) is Token else part for part in parts[1:-1]]
        if not children:
            return InputError("these brackets are empty: a tree needs words", line=parts[0].line)
        return _joined(label, children)

    def tree(self, parts: list[Any]) -> tuple[Token, Parsed]:
        return parts[0], self.phrase(parts) if len(parts) > 1 else _from_token(parts[0])

    def start(self, parts: list[Any]) -> list[Any]:
        return parts


def _from_token(token: Token) -> Parsed:
    if token.type == "LEAF":
        return _leaf(token, token)
    if token.type == "WORD":
        return InputError(untagged_word(token.strip()), line=token.line)
    return _joined(*_opening(token))


def _opening(token: Token) -> tuple[str, list[Parsed]]:
    """A phrase's label, and the words that its first token holds."""
    first = token.find("(", 1)
    if first < 0:
        return token[1:], []
    return token[1:first], [_leaf(text, token) for text in _leaf_pattern().findall(token, first)]


def _leaf(text: str, token: Token) -> Parsed:
    tag, word = text.rstrip()[1:-1].strip().split(None, 1)
    try:
        return make_leaf(tag, word)
    except InputError as error:
        return InputError(error.cause, line=token.line)


def _joined(label: str, children: list[Any]) -> Parsed:
    for child in children:
        if type(child) is InputError:
            return child
    return make_phrase(label.strip(), children)


@cache
def _leaf_pattern() -> re.Pattern[str]:
    return re.compile(parser().get_terminal("LEAF").pattern.to_regexp())


@cache
def parser() -> Lark:
    return Lark.open(str(GRAMMAR / "treebank.lark"), parser="lalr", transformer=TreeBuilder())


def parse_trees(
    text: str, name: str = "document", *, file: str | None = None, on_error: ErrorHandler | None = None
) -> Document:
    """Read bracketed trees as one document. With `on_error`, a bad tree is reported and the rest are read."""
    document = new_document(name, file)
    for line, tree in _trees(text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")):
        try:
            if isinstance(tree, InputError):
                raise InputError(tree.cause, file, tree.line)
            add_sentence(document, tree, line)
        except InputError as error:
            if on_error is None:
                raise
            on_error(error)
    return document


def _trees(text: str) -> Iterator[tuple[int | None, Parsed]]:
    """Each tree with its line. After unbalanced brackets, reading resumes at the left margin."""
    position = 0
    while position < len(text):
        fault = None
        try:
            trees, position = _parse(text, position, len(text)), len(text)
        except UnexpectedInput as error:
            trees, fault, broken_at = _salvage(text, position, error)
            following = TREE_AT_MARGIN.search(text, broken_at + 1)
            position = following.start() if following else len(text)
        yield from ((opening.line, tree) for opening, tree in trees)
        if fault:
            yield fault.line, fault


def _parse(text: str, start: int, end: int) -> list[tuple[Token, Parsed]]:
    items: Any = parser().parse(TextSlice(text, start, end))
    return [item for item in items if isinstance(item, tuple)]


def _salvage(text: str, start: int, error: UnexpectedInput) -> tuple[list[tuple[Token, Parsed]], InputError, int]:
    """The whole trees before a syntax error, what went wrong, and where."""
    tokens = [item for item in error.state.value_stack if isinstance(item, Token)]
    opened = [token for token in tokens if token.type in ("ROOT", "OPEN")]
    if len(opened) > sum(token.type == "CLOSE" for token in tokens):
        at = opened[0].start_pos or 0
        cause = "the tree that begins here is never closed: a closing bracket is missing"
        return _parse(text, start, at), InputError(cause, line=opened[0].line), at
    at = error.pos_in_stream or 0
    trees = _parse(text, start, at)
    if text[at] != ")":
        return trees, InputError("there is text outside any tree; a comment starts with #", line=error.line), at
    # The tree closed early, so what looked like whole trees since the margin or a blank line are its pieces.
    while trees:
        opening, _ = trees.pop()
        before = text[max(start, (opening.start_pos or 0) - 200) : opening.start_pos]
        if opening.column == 1 or not trees or AFTER_BLANK_LINE.search(before):
            cause = f"the tree that begins here has a closing bracket too many, on line {error.line} or before"
            return trees, InputError(cause, line=opening.line), at
    return trees, InputError("this closing bracket closes nothing", line=error.line), at
