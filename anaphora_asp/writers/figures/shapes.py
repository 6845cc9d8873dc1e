"""What a figure shows, before it is given a format."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.escaping import on_one_line

type Tone = Literal["plain", "muted", "chosen", "rejected", "pronoun"]

CHOSEN, REJECTED, HAND = "✓", "✗", "☞"
LONGEST_WORD, LONGEST_UNBROKEN = 40, 26
# A space at which no line breaks.
TIE = "\xa0"


class TooLarge(AnaphoraError):
    """A figure would be past one of its limits."""


class Run(NamedTuple):
    """Words in one style. A `low` one is a subscript."""

    text: str
    tone: Tone = "plain"
    bold: bool = False
    low: bool = False


type Line = tuple[Run, ...]

OUTRANKS = Run(f"{TIE}> ", "muted")


@dataclass(frozen=True, eq=False)
class Node:
    """A node of a tree. `roof` puts it under a triangle, and `on_path` gives it an arrow up to its mother."""

    lines: tuple[Line, ...]
    children: tuple[Node, ...] = ()
    frame: Tone | None = None
    number: int | None = None
    roof: bool = False
    on_path: bool = False


@dataclass(frozen=True)
class Trees:
    """Each with its heading, in the order of the text."""

    trees: tuple[tuple[str, Node], ...]


class Column(NamedTuple):
    """A cell that is more than `letters` long is wrapped. One with no such limit is centred."""

    heading: str
    letters: int | None = None


class Cell(NamedTuple):
    runs: Line = ()
    shaded: bool = False


class Row(NamedTuple):
    """`opens` draws a line above it."""

    cells: tuple[Cell, ...]
    opens: bool = False


@dataclass(frozen=True)
class Table:
    """A `ruled` one has lines between its columns, as a tableau does."""

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    ruled: bool = False


class Word(NamedTuple):
    """A token, with what is written just before and after it. Those of one `chain` have one colour."""

    text: str
    spaced: bool
    before: Line = ()
    after: Line = ()
    chain: int | None = None
    # Of a word that was to be resolved: what came of it.
    note: str = ""


@dataclass(frozen=True)
class Arcs:
    """`sentences` has each one's label and tokens, and `links` pairs a pronoun's token with its antecedent's."""

    words: dict[int, Word]
    sentences: tuple[tuple[str, range], ...]
    links: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Panel:
    """`description` says in words what the body shows, and `key` how to read it."""

    title: str
    description: str
    body: Trees | Table | Arcs
    key: str = ""


def shown(text: str, most_words: int | None = None) -> str:
    """On one line, with nothing in it that XML or TeX forbids, and with what is too long cut out of its middle."""
    escaped = on_one_line(" ".join(filter(None, text.replace("\r\n", " ").replace("\n", " ").split(" "))))
    words = escaped.replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff").split(" ")
    if most_words and len(words) > most_words:
        words[most_words - 3 : -2] = ["…"]
    return " ".join(word if len(word) <= LONGEST_WORD else f"{word[: LONGEST_WORD - 1]}…" for word in words)


def unbroken(text: str) -> str:
    """Kept on one line, if it is short."""
    return shown(text).replace(" ", TIE) if len(text) <= LONGEST_UNBROKEN else shown(text)


def cell(text: str, tone: Tone = "plain") -> Cell:
    return Cell((Run(shown(text), tone),) * bool(text))
