"""How the weights before and after learning score on documents that they were not fitted to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from anaphora_asp.evaluation.corpora import wording
from anaphora_asp.evaluation.gap import F1_SHARE
from anaphora_asp.evaluation.significance import Resampling
from anaphora_asp.experiments.comparison import Compared, Comparison, compare_document, summed_up
from anaphora_asp.model.document import Document
from anaphora_asp.resolver import Resolver


class HeldOutScores(NamedTuple):
    """A comparison for each kind of gold. Where the old weights cannot be used, it has the new ones on both sides.

    Of the `folds` that the learning corpus was dealt into, if it was, so many were `scored`.
    Of another corpus, `seen` documents have the words of one that was learned from.
    """

    comparisons: list[Comparison]
    has_before: bool
    folds: int = 0
    scored: int = 0
    seen: int = 0


@dataclass(frozen=True)
class BeforeAndAfter:
    """`fold_of` says, by a document's words, which of `after` resolves it. With none, the first resolves all."""

    before: Resolver | None
    after: Sequence[Resolver]
    fold_of: Mapping[str, int] | None = None

    def __call__(self, document: Document) -> Compared | None:
        fold = 0 if self.fold_of is None else self.fold_of.get(wording(document).words, len(self.after))
        if fold >= len(self.after):
            return None
        return compare_document([self.before or self.after[fold], self.after[fold]], [], False, document)


def by_kind_of_gold(results: Iterable[Compared]) -> list[Comparison]:
    """GAP has a measure of its own."""
    kinds: dict[bool, list[Compared]] = {False: [], True: []}
    for each in results:
        kinds[F1_SHARE[1] in each.counts[0]].append(each)
    scored = (found for found in kinds.values() if any(each.counts[0]["anaphoric"] for each in found))
    return [summed_up("before", "after", found, Resampling()) for found in scored]
