"""A log-linear ranker: the weights under which the right options are likeliest."""

from array import array
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import numpy
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from anaphora_asp.learning.choices import Choices, Option

# A hundred points are one unit of log odds.
POINTS = 100


@dataclass(frozen=True)
class Settings:
    """`penalty` is the strength of the pull towards zero. A feature needs to occur in `min_documents`."""

    penalty: float = 4.0
    min_documents: int = 5
    max_weights: int = 1_500


class Examples:
    """A row for each option and a column for each feature. A pronoun's options are consecutive."""

    def __init__(self) -> None:
        self.columns: dict[str, int] = {}
        self.by_hand: dict[str, int] = {}
        self._rows: list[dict[Option, int]] = []
        self._right, self._pronouns, self._documents = array("b"), array("l"), array("l")
        self._cells = array("l"), array("l"), array("l")
        self._shut_out: list[int] = []

    def add(self, choices: Choices) -> None:
        """The next document."""
        rows = {}
        last = None
        for option in sorted(choices.right):
            rows[option] = len(self._right)
            self._right.append(choices.right[option])
            self._pronouns.append((self._pronouns[-1] if self._pronouns else -1) + (option[0] != last))
            self._documents.append(len(self._rows))
            last = option[0]
        self._rows.append(rows)
        self._fill(rows, choices)

    def amend(self, document: int, choices: Choices) -> None:
        """Add what a document's links tell: more features, and the options that they shut out."""
        rows = self._rows[document]
        self._shut_out += [row for option, row in rows.items() if option not in choices.right]
        self._fill(rows, choices)

    def _fill(self, rows: dict[Option, int], choices: Choices) -> None:
        self.by_hand |= choices.by_hand
        for option, features in choices.features.items():
            if option in rows:
                self._cells[0].extend([rows[option]] * len(features))
                self._cells[1].extend([self.columns.setdefault(name, len(self.columns)) for name, _ in features])
                self._cells[2].extend([degree for _, degree in features])

    def pronouns(self) -> Counter[int]:
        """How many have a right option, by document."""
        _, _, pronouns, owners = self.table()
        return Counter(dict(zip(pronouns.tolist(), owners.tolist(), strict=True)).values())

    def table(self, documents: Iterable[int] | None = None) -> tuple[Any, Any, Any, Any]:
        """The features, rightness, pronoun and document of each option, for the pronouns that have a right one."""
        right, pronouns, owners = map(numpy.array, (self._right, self._pronouns, self._documents))
        kept = numpy.ones(len(right), bool) if documents is None else numpy.isin(owners, list(documents))
        kept[self._shut_out] = False
        kept &= numpy.isin(pronouns, pronouns[kept & (right > 0)])
        rows, columns, degrees = map(numpy.array, self._cells)
        matrix = csr_matrix((degrees.astype(float), (rows, columns)), shape=(len(right), len(self.columns)))
        return matrix[kept], right[kept] > 0, numpy.unique(pronouns[kept], return_inverse=True)[1], owners[kept]


def fit(
    examples: Examples, settings: Settings, *, documents: Iterable[int] | None = None, without: Collection[str] = ()
) -> dict[str, int]:
    """Each feature's weight in points, where that is not zero. Several options of a pronoun may be right."""
    matrix, right, pronouns, owners = examples.table(documents)
    if not len(right):
        return {}
    by_document = csr_matrix((numpy.ones(len(owners)), (owners, numpy.arange(len(owners))))) @ abs(matrix)
    spread = by_document.getnnz(axis=0)
    needed = min(settings.min_documents, (len(set(owners)) + 9) // 10)  # a small corpus has few documents to ask for
    names = sorted(
        name
        for name, column in examples.columns.items()
        if spread[column] >= needed and name not in examples.by_hand and name.partition("(")[0] not in without
    )
    given = matrix @ numpy.array([examples.by_hand.get(name, 0) / POINTS for name in examples.columns])
    while names:
        kept = matrix[:, [examples.columns[name] for name in names]]
        weights = _likeliest(kept, given, right, pronouns, settings.penalty)
        if len(names) <= settings.max_weights:
            return {
                name: points for name, weight in zip(names, weights, strict=True) if (points := round(POINTS * weight))
            }
        effect = abs(weights) * numpy.sqrt(kept.getnnz(axis=0))
        names = sorted(names[at] for at in numpy.argsort(-effect, kind="stable")[: settings.max_weights])
    return {}


def _likeliest(matrix: Any, given: Any, right: Any, pronouns: Any, penalty: float) -> Any:
    starts = numpy.flatnonzero(numpy.diff(pronouns, prepend=-1))
    transposed = matrix.T.tocsr()
    # Frequent features move in small steps, which makes the search converge far sooner.
    step = 1 / numpy.sqrt(0.02 * numpy.asarray(matrix.power(2).sum(axis=0)).ravel() + penalty + 1)

    def log_total(scores: Any) -> Any:
        top = numpy.maximum.reduceat(scores, starts)
        return top + numpy.log(numpy.add.reduceat(numpy.exp(scores - top[pronouns]), starts))

    def loss(steps: Any) -> tuple[float, Any]:
        weights = steps * step
        scores = matrix @ weights + given
        of_right = numpy.where(right, scores, -numpy.inf)
        everything, wanted = log_total(scores), log_total(of_right)
        excess = numpy.exp(scores - everything[pronouns]) - numpy.exp(of_right - wanted[pronouns])
        value = (everything - wanted).sum() + penalty / 2 * (weights**2).sum()
        return value, (transposed @ excess + penalty * weights) * step

    options = {"maxiter": 1_000, "ftol": 1e-14, "gtol": 1e-5}
    return step * minimize(loss, numpy.zeros(len(step)), jac=True, method="L-BFGS-B", options=options).x
