"""What a source of facts must offer. It is asked only when a rule reads one of its predicates."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard, Utterance

type Signature = tuple[str, int]
LM_FIT, LM_NONE = ("lm_fit", 3), ("lm_none", 2)
LM_FACTS = frozenset({LM_FIT, LM_NONE})
NUMBER = "number"
# The distance that a link spans, which is known only once it is chosen.
HOP = 10**9


class Argument(NamedTuple):
    """What it `counts` is a mention, utterance, sentence or token, or a plain number, or nothing.

    A position lies at most so many sentences `before` or `after` the fact's first argument. A table that is about
    no position has a `key`: the predicate and argument whose values in view it has all its rows for.
    """

    counts: str = ""
    before: float = 0
    after: float = 0
    key: tuple[Signature, int] | None = None

    @property
    def is_position(self) -> bool:
        return self.counts not in ("", NUMBER)


type Shape = tuple[Argument, ...]
MENTION, WORD, AMOUNT = Argument("mention"), Argument(), Argument(NUMBER)


class Constant(str):
    """A name that rules write without quotes."""


# A predicate's name, and its arguments.
type Fact = tuple[str, Sequence[Filecard | int | str]]


class Source(Protocol):
    @property
    def shapes(self) -> Mapping[Signature, Shape]:
        """Its predicates."""

    def facts(self, text: Described, utterances: Sequence[Utterance], wanted: Collection[Signature]) -> Iterable[Fact]:
        """About these utterances. A fact must be the same whichever others are asked about with it."""
