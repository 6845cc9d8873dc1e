"""Documents as the readers give them."""

from dataclasses import dataclass, field

from anaphora_asp.model.tree import Node

Span = tuple[int, int]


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

    `bridges` pairs an annotated span with an entity that it evokes, as "the door" does a house.
    `part_starts` has the sentences that no link reaches back past.
    """

    id: str
    sentences: list[Sentence] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    part_starts: set[int] = field(default_factory=set)
    gold: dict[Span, str] | None = None
    bridges: list[tuple[Span, str]] = field(default_factory=list)
    genre: str | None = None
    file: str | None = None

    def text(self, start: int, end: int) -> str:
        return " ".join(self.words[start:end])

    @property
    def sentence_spans(self) -> list[Span]:
        return [(sentence.tree.start, sentence.tree.end) for sentence in self.sentences]
