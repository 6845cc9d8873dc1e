"""Judging a document's links by whatever it is annotated with: coreference, or GAP's two names."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from anaphora_asp.evaluation.gap import F1_SHARE, judge_names
from anaphora_asp.evaluation.scoring import Gold, judge
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.results import Resolution
lazy from anaphora_asp.evaluation.chain_scoring import ChainScore, GoldChains
lazy from anaphora_asp.model.chains import chains

# The counts behind each measure that variants are compared by: the right ones, and what they are out of.
SHARES = {"accuracy": ("right", "anaphoric"), "grounded": ("grounded", "groundable"), "f1": F1_SHARE}
NOT_UNQUOTED = "GAP's measures count every example, so --unquoted does not apply"


class Judge:
    def __init__(self, document: Document, *, unquoted: bool = False) -> None:
        self._document, self._unquoted = document, unquoted
        if unquoted and document.question:
            raise InputError(NOT_UNQUOTED, document.file)

    @cached_property
    def gold(self) -> Gold:
        return Gold(self._document)

    @cached_property
    def _gold_chains(self) -> GoldChains:
        return GoldChains(self._document)

    def chains(self, text: Described, resolution: Resolution) -> ChainScore | None:
        """None on GAP, which has no entities."""
        if self._document.question:
            return None
        return self._gold_chains.score(chain.mentions for chain in chains(text, resolution))

    def __call__(self, text: Described, resolution: Resolution) -> dict[int, dict[str, int]]:
        """What each scored pronoun adds to the counts, by token."""
        if self._document.question:
            return judge_names(text, resolution)
        return judge(self._document, resolution, self.gold, unquoted=self._unquoted)


def total(judged: Mapping[int, Mapping[str, int]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for each in judged.values():
        counts.update(each)
    return counts


def share(counts: Mapping[str, int], measure: str) -> tuple[int, int]:
    part, whole = SHARES[measure]
    return counts.get(part, 0), counts.get(whole, 0)
