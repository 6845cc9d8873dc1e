"""The tokens of `grammar/treebank.lark`, found several times as fast as by Lark's own lexer."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import starmap
from typing import Any, NamedTuple

from lark import Token
from lark.common import LexerConf
from lark.lexer import Lexer

from anaphora_asp.model.errors import InputError
from anaphora_asp.model.tree import Node
from anaphora_asp.readers.building import MAX_NESTING, TOO_DEEP, LeafFields, leaf_fields, make_phrase, untagged_word

MAX_TREE_CHARACTERS = 1_000_000
# The outer brackets are no level of the tree.
MAX_OPEN_BRACKETS = MAX_NESTING + 10
BATCH_CHARACTERS = 50_000
NEVER_CLOSED = "the tree that begins here is never closed: a closing bracket is missing"
TOO_LONG = f"the tree that begins here is never closed, or is over the limit of {MAX_TREE_CHARACTERS:,} characters"
# No text has these, so they can stand for brackets that are part of a word.
MASKED = str.maketrans("()", "\udc28\udc29")
UNMASKED = {mask: bracket for bracket, mask in MASKED.items()}


class Fault(NamedTuple):
    cause: str
    at: int


class Unfinished(Exception):
    """The last tree has no end within the text, or within the limits."""


@dataclass
class Batch:
    """Some trees' worth of text from `start`, and what the lexer has found in it.

    `faults` has the first in each tree, by where the tree starts.
    """

    text: str
    start: int
    end: int
    tree_starts: list[int] = field(default_factory=list)
    faults: dict[int, Fault] = field(default_factory=dict)

    def ends_before(self, tree: int) -> bool:
        """Preferably at the margin, since an indented tree may be a piece of the one before it."""
        enough = BATCH_CHARACTERS if self.text[tree - 1] == "\n" else 2 * BATCH_CHARACTERS
        return tree - self.start > enough and self.text[tree] == "("


class BracketLexer(Lexer):
    """A token's value is its node or, if it opens a phrase, the label and the first words."""

    def __init__(self, grammar: LexerConf) -> None:
        named = {each.name: f"(?P<{each.name}>{each.pattern.to_regexp()})" for each in grammar.terminals}
        # FLAT is matched as the end of an opening, so that its words are passed over only once.
        token = r"(?:{CLOSE}|{LEAF}|(?:{ROOT}|{OPEN})(?P<FLAT>\s*+\))?|{WORD})\s*"
        self._tokens: Callable[..., Iterator[Any]] = re.compile(token.format_map(named)).finditer
        self._between_trees: Callable[..., Any] = re.compile(r"\s*+(?:{HEADER}\s*+)*+".format_map(named)).match
        self._leaves = re.compile(named["LEAF"]).findall
        self._opening = lru_cache(maxsize=16_384)(self._split_opening)

    def _split_opening(self, token: str) -> tuple[str, tuple[LeafFields, ...]]:
        label, bracket, _ = token[1:].partition("(")
        return label.strip(), tuple(map(_split_leaf, self._leaves(token, 1))) if bracket else ()

    def lex(self, batch: Batch) -> Iterator[Token]:  # type: ignore[override]
        # One token of each type serves throughout, since the parser takes its value at once.
        tokens = {kind: Token(kind, "") for kind in ("ROOT", "OPEN", "CLOSE", "FLAT", "LEAF", "WORD")}
        text, position = batch.text, batch.start
        while (start := self._between_trees(text, position, batch.end).end()) < batch.end:
            if batch.ends_before(start):
                batch.end = start
                return
            batch.tree_starts.append(start)
            depth = 0
            for match in self._tokens(text, start, min(start + MAX_TREE_CHARACTERS, batch.end)):
                kind = match.lastgroup
                token = tokens[kind]
                try:
                    if kind == "CLOSE":
                        depth -= 1
                    elif kind == "FLAT":
                        label, leaves = self._opening(match["OPEN"] or "(")
                        if not leaves:
                            raise InputError(
                                f"the brackets ({label[:40]}{' ' * bool(label)}) are empty: a word is missing from them"
                            )
                        token.value = make_phrase(label, [*starmap(Node, leaves)])
                    elif kind == "LEAF":
                        token.value = Node(*_split_leaf(match[kind]))
                    elif kind == "WORD":
                        raise InputError(untagged_word(match[kind]))
                    else:
                        depth += 1
                        if depth > MAX_OPEN_BRACKETS:
                            raise Unfinished(TOO_DEEP)
                        label, leaves = self._opening(match[kind])
                        token.value = label, [*starmap(Node, leaves)] if leaves else []
                except InputError as error:
                    batch.faults.setdefault(start, Fault(error.cause, match.start()))
                    token.value = ("", []) if kind == "OPEN" else Node("")
                yield token
                if not depth:
                    position = match.end()
                    break
            else:
                raise Unfinished(TOO_LONG if start + MAX_TREE_CHARACTERS < batch.end else NEVER_CLOSED)


@lru_cache(maxsize=65_536)
def _split_leaf(leaf: str) -> LeafFields:
    return leaf_fields(*leaf[1:-1].translate(UNMASKED).strip().split(None, 1))
