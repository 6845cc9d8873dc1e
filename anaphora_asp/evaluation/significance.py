"""Whether two variants differ. The tests are SciPy's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import Any

lazy import numpy
lazy from scipy.special import betainc
lazy from scipy.stats import bootstrap, false_discovery_control, permutation_test

# One document's counts: those that the measure counts, and what they are out of. Some measures have several such pairs.
Share = tuple[float, ...]
CORRECTIONS = {"holm": "Holm", "bonferroni": "Bonferroni", "fdr_bh": "Benjamini-Hochberg", "none": "no"}
CELLS_A_BATCH = 2_000_000


@dataclass(frozen=True)
class Resampling:
    confidence: float = 0.95
    resamples: int = 9_999
    seed: int = 0


def mcnemar(fixed: int, broken: int) -> float:
    """The exact two-sided test."""
    if abs(fixed - broken) <= 1:  # as even as their sum allows
        return 1.0
    # A fair coin's tail, as `scipy.stats.binomtest` has it, which takes twice as long to import.
    return 2 * float(betainc(max(fixed, broken), min(fixed, broken) + 1, 0.5))


def adjusted(p_values: Sequence[float], correction: str) -> list[float]:
    if correction == "none" or len(p_values) < 2:
        return list(p_values)
    if correction == "fdr_bh":
        return [float(p) for p in false_discovery_control(p_values)]
    if correction == "bonferroni":
        return [min(p * len(p_values), 1.0) for p in p_values]
    # Holm: the smallest is multiplied by their number, the next by one less, and none may fall below an earlier one.
    ordered = sorted(p_values)
    stepped = accumulate((p * (len(ordered) - at) for at, p in enumerate(ordered)), max)
    holm = dict(zip(ordered, stepped, strict=True))
    return [min(holm[p], 1.0) for p in p_values]


class PairedDocuments:
    """The same documents under two variants. Those that neither has anything to count in are left out.

    `measure` makes one figure of the fractions that the pairs of counts give.
    """

    def __init__(
        self,
        before: Sequence[Share],
        after: Sequence[Share],
        resampling: Resampling,
        measure: Callable[[Sequence[Any]], Any] = itemgetter(0),
    ) -> None:
        pairs = sorted(pair for pair in zip(before, after, strict=True) if any(pair[0][1::2] + pair[1][1::2]))
        self._counts = numpy.array([share for side in zip(*pairs, strict=True) for share in side]).T
        self._measure = measure
        self._before = numpy.arange(len(pairs))
        self._after = self._before + len(pairs)
        self._resampling = resampling
        self._options = {
            "vectorized": True,
            "n_resamples": resampling.resamples,
            "batch": CELLS_A_BATCH // (len(pairs) + 1) + 1,
            "rng": resampling.seed,
        }

    def _difference(self, before: Any, after: Any, axis: int) -> Any:
        pairs = list(zip(self._counts[::2], self._counts[1::2], strict=True))
        first, second = (
            self._measure([parts[side].sum(axis) / wholes[side].sum(axis).clip(1) for parts, wholes in pairs])
            for side in (before, after)
        )
        return 100 * (second - first)

    def difference(self) -> float:
        """In percentage points."""
        return float(self._difference(self._before, self._after, -1)) if len(self._before) else 0.0

    def interval(self) -> list[float] | None:
        """By the percentile bootstrap. One document gives none."""
        if len(self._before) < 2:
            return None
        sides, level = (self._before, self._after), self._resampling.confidence
        result = bootstrap(
            sides, self._difference, paired=True, method="percentile", confidence_level=level, **self._options
        )
        return [float(bound) for bound in result.confidence_interval]

    def permutation_p(self) -> float:
        """For measures whose units differ between the variants, so that only documents can be paired."""
        if len(self._before) < 2:
            return 1.0
        sides = self._before, self._after
        return float(permutation_test(sides, self._difference, permutation_type="samples", **self._options).pvalue)
