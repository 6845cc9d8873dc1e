"""A variant's links over the corpus, and how they differ from the baseline's."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from anaphora_asp.evaluation.chain_scoring import ChainScore
from anaphora_asp.evaluation.gap import GapEvaluation
from anaphora_asp.evaluation.scoring import Score
from anaphora_asp.model.errors import InputError
from anaphora_asp.workbench.library import Item
from anaphora_asp.workbench.reports import Linked

Place = tuple[Item, int]


@dataclass(frozen=True)
class Scores:
    """The documents that have gold or marks, in the corpus's order, and the faults of those that were left out."""

    linked: Mapping[Item, Linked]
    left_out: Sequence[InputError]
    is_gap: bool

    @cached_property
    def overall(self) -> Score:
        return Score(sum((each.counts for each in self.linked.values()), Counter()))

    @cached_property
    def conll(self) -> float | None:
        scores = [each.chain_score for each in self.linked.values() if each.chain_score]
        return sum(scores, ChainScore()).conll if scores else None

    @property
    def figure(self) -> float | None:
        return GapEvaluation(counts=self.overall.counts).f1 if self.is_gap else self.overall.accuracy

    @cached_property
    def wrong(self) -> list[Place]:
        return [(item, token) for item, each in self.linked.items() for token, right in each.right.items() if not right]


def places(scores: Scores, baseline: Scores | None) -> dict[str, list[Place]]:
    """The pronouns that are fixed, broken and wrong."""
    if baseline is None:
        return {"wrong": scores.wrong}
    was_wrong, is_wrong = set(baseline.wrong), set(scores.wrong)
    return {
        "fixed": [place for place in baseline.wrong if place not in is_wrong and place[0] in scores.linked],
        "broken": [place for place in scores.wrong if place not in was_wrong and place[0] in baseline.linked],
        "wrong": scores.wrong,
    }


def neighbour(found: Sequence[Place], here: Place, order: Iterable[Item], step: int) -> Place:
    """The next place (1) or the previous (-1), going round at the ends."""
    numbers = {item: number for number, item in enumerate(order)}

    def rank(place: Place) -> tuple[int, int]:
        return step * numbers[place[0]], step * place[1]

    return min([place for place in found if rank(place) > rank(here)] or found, key=rank)
