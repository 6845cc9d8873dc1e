"""What passes between the server and its workers."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from anaphora_asp.editing.catalogue import Entry
from anaphora_asp.evaluation.bracketing import span_taken
from anaphora_asp.evaluation.chain_scoring import ChainScore
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.model.document import Span
from anaphora_asp.model.errors import RuleError
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.results import Link, Mention


@dataclass(frozen=True)
class Setup:
    """A variant, with the text that stands in for each of its files. `stamps` change when its other files do."""

    variant: Variant
    texts: tuple[tuple[str, str], ...] = ()
    stamps: tuple[int, ...] = ()

    def __hash__(self) -> int:
        return hash((self.variant.algorithm, self.variant.without, self.texts))


@dataclass(frozen=True)
class Parsed:
    """A pickled document, which only workers open. `key` is new whenever it is read."""

    key: str
    pickled: bytes = field(compare=False, repr=False)


@dataclass(frozen=True, eq=False)
class Text:
    """A document to show. `spaced` says which words a space follows."""

    parsed: Parsed
    words: list[str]
    spaced: list[bool]
    sentences: list[Span]
    has_gold: bool
    gold: dict[Span, str] = field(default_factory=dict)


class Phrase(NamedTuple):
    start: int
    end: int
    head: int

    @classmethod
    def of(cls, mention: Mention) -> Phrase:
        return cls(*span_taken(mention), mention.head)


@dataclass(frozen=True)
class Rules:
    """`choices` has the values that a parameter's comment allows, and `usual` each priority as the rules give it."""

    entries: list[Entry]
    choices: dict[str, list[str]]
    own_files: list[str]
    built_in_files: list[str]
    warnings: list[RuleError]
    first_pass: list[Entry]
    usual: dict[str, str]


class Weight(NamedTuple):
    """What a feature is worth. `rule` is where the user's rules say so, if they do."""

    term: str
    points: int
    rule: str = ""


@dataclass(frozen=True, eq=False)
class Linked:
    """A document's links by token. `right` judges those that accuracy counts, and `phrases` are by their heads.

    Without gold, `entities` numbers the heads that the rules take to be one entity.
    Under a wider scope, `new` has the phrases that bring a new entity, `chains` numbers the chain of each linked head,
    and with gold there is a `chain_score`.
    """

    links: dict[int, Link]
    right: dict[int, bool]
    counts: Counter[str]
    phrases: dict[int, Phrase]
    entities: dict[int, int]
    new: dict[int, Link]
    chains: dict[int, int]
    chain_score: ChainScore | None

    def link_at(self, token: int | None) -> Link | None:
        return None if token is None else self.links.get(token) or self.new.get(token)

    @cached_property
    def phrase_at(self) -> dict[int, Phrase]:
        """For each token, the phrase that it heads or else the smallest around it."""
        largest_first = sorted(self.phrases.values(), key=lambda each: each.start - each.end)
        return {token: each for each in largest_first for token in range(each.start, each.end)} | self.phrases


@dataclass(frozen=True)
class Explained:
    """`gold` is the latest mention of the pronoun's entity, and `right` has the candidates of that entity.

    `figures` has markup by its heading, and `rules` the names of those that can be tried, by their kind.
    """

    explanation: Explanation
    gold: Mention | None
    gold_is_phrase: bool
    right: frozenset[Mention]
    figures: dict[str, str]
    rules: dict[str, list[str]]
    has_own_rules: bool
