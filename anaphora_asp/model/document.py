"""Documents as the readers give them."""

from bisect import bisect_left
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from anaphora_asp.model.plurals import counted
from anaphora_asp.model.tree import Node

Span = tuple[int, int]
# How a pronoun that is not spoken is written.
ZERO = "∅"


class Word(NamedTuple):
    """A word of a dependency parse. `tag` is its leaf's label, and `head` counts from its sentence's start."""

    form: str
    tag: str
    head: int | None
    relation: str
    lemma: str = ""
    universal_tag: str = ""
    features: str = ""


class Zero(NamedTuple):
    """A pronoun that is not spoken, and that a treebank gives as an empty node before the token `at`.

    The `head` of its word counts over the document. It goes by the token `stand_in`, which heads no other mention.
    """

    at: int
    stand_in: int
    word: Word
    line: int


@dataclass(slots=True)
class Columns:
    """A document's lines in a `conll` or `conllu` file, to be written again.

    `rows` has each token's line, and `zero_rows` each zero pronoun's, by its stand-in.
    """

    format: str
    lines: list[str]
    rows: list[int]
    zero_rows: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class NameQuestion:
    """GAP's gold: where a pronoun begins, and for the characters of each of two names whether it stands for it."""

    pronoun: int
    is_feminine: bool
    names: tuple[tuple[Span, bool], ...]


@dataclass(slots=True)
class Framing:
    """What rewritten text has to fit back into.

    Nothing within the characters `fixed` may change. The texts of a list of messages are joined, and `messages` has
    the offset of each there and its number. `saved` is the text's file, and `record` its line of JSON Lines, with
    the text in the field `key`, which is empty if it came as tokens.
    """

    is_markdown: bool = False
    fixed: list[Span] = field(default_factory=list)
    messages: list[tuple[int, int]] = field(default_factory=list)
    saved: bytes | None = None
    record: str = ""
    key: str = ""


@dataclass(slots=True)
class Sentence:
    """`transition` is the centering transition that the corpus gives it, which is only ever compared with ours."""

    tree: Node
    speaker: str = ""
    opens_paragraph: bool = False
    transition: str = ""


@dataclass(slots=True)
class Document:
    """One discourse. `gold` maps each annotated span to its entity, and no resolver sees those entities.

    `gold_fault` says why its annotation could not be read, and on which line. That matters only to what needs gold.
    `bridges` pairs an annotated span with an entity that it evokes, as "the door" does a house.
    `part_starts` has the sentences that no link reaches back past.
    `lemmas` has one for each word, or is empty. `name_kinds` has spaCy's label for each token of a named entity.
    Plain text has its `original`, each token's `offsets` into that, and spaCy's `parse`, with usual capitals.
    `dependencies` has each word's annotation, if a treebank or a parser gave one. In any `language` but English the
    document `is_universal`: its trees and tags are those of Universal Dependencies. `language` is a code, and
    `language_folder` the absolute path of the user's own folder, if it was read with one.
    """

    id: str
    sentences: list[Sentence] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    part_starts: set[int] = field(default_factory=set)
    gold: dict[Span, str] | None = None
    gold_fault: tuple[str, int] | None = None
    bridges: list[tuple[Span, str]] = field(default_factory=list)
    genre: str | None = None
    file: str | None = None
    lemmas: list[str] = field(default_factory=list)
    name_kinds: dict[int, str] = field(default_factory=dict)
    original: str | None = None
    offsets: list[Span] = field(default_factory=list)
    parse: list[Word] = field(default_factory=list)
    columns: Columns | None = None
    language: str = "en"
    language_folder: str = ""
    is_universal: bool = False
    dependencies: list[Word] = field(default_factory=list)
    zeros: list[Zero] = field(default_factory=list)
    question: NameQuestion | None = None
    framing: Framing = field(default_factory=Framing)

    def __repr__(self) -> str:
        return f"<Document {self.id!r}: {counted(len(self.sentences), 'sentence')}, {counted(len(self.words), 'word')}>"

    def text(self, start: int, end: int) -> str:
        return " ".join(self.words[start:end])

    def head_word(self, token: int) -> str:
        """How the mention that goes by this token is written."""
        at = bisect_left(self.zeros, token, key=attrgetter("stand_in"))
        return ZERO if at < len(self.zeros) and self.zeros[at].stand_in == token else self.words[token]

    def forms(self, start: int, end: int) -> list[str]:
        """These words with usual capitals, if they were written with none or nothing else."""
        return [word.form for word in self.parse[start:end]] if self.original else self.words[start:end]

    @property
    def sentence_spans(self) -> list[Span]:
        return [(sentence.tree.start, sentence.tree.end) for sentence in self.sentences]
