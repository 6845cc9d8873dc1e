"""A log-linear ranker: the weights under which the right options are likeliest."""

from array import array
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from anaphora_asp.learning.answers import Option
from anaphora_asp.learning.choices import Choices
from anaphora_asp.model.results import NONE, POINTS

# A model's readings are hundreds of numbers that say much the same, so they are pulled so many times harder:
# those of a pronoun and a mention, and those of a pronoun alone.
STRICTER = 100, 500


@dataclass(frozen=True)
class Settings:
    """`penalty` is the strength of the pull towards zero. A feature needs to occur in `min_documents`.

    `layers` is how many of a language model's are used. `fits_table` says whether what its heads are worth is
    learned too. By default it is, but not in a language other than English that has a table for the encoder.
    """

    penalty: float = 4.0
    min_documents: int = 5
    max_weights: int = 1_500
    layers: int | None = None
    fits_table: bool | None = None


class Fitted(NamedTuple):
    """Each feature's weight in points, and any for a model's two kinds of reading. A zero is kept only if it is all."""

    points: dict[str, int]
    heads: list[list[float]] | None = None


class Dense:
    """A model's readings for some of the options, on axes along which they vary independently."""

    def __init__(self, rows: Any, readings: Any, penalty: float, stricter: float) -> None:
        self.rows, self.penalty = rows, penalty * stricter
        self._mean, self._spread = readings.mean(0, dtype=float), readings.std(0, dtype=numpy.float32) + 1e-3
        self._base = numpy.sqrt(stricter)
        self._values = numpy.full((len(rows), readings.shape[1] + 1), self._base, numpy.float32)
        self._values[:, :-1] = readings
        self._values[:, :-1] -= self._mean
        self._values[:, :-1] /= self._spread
        sizes, self._axes = numpy.linalg.eigh((self._values.T @ self._values).astype(float))
        self.step = 1 / numpy.sqrt(0.003 * sizes.clip(0) + self.penalty)

    def scores(self, weights: Any) -> Any:
        return self._values @ (self._axes @ weights).astype(numpy.float32)

    def slope(self, excess: Any) -> Any:
        return excess[self.rows].round(12).astype(numpy.float32) @ self._values @ self._axes

    def in_points(self, weights: Any) -> list[float]:
        """For the readings as they came, and then the base."""
        turned = POINTS * self._axes @ weights
        own = turned[:-1] / self._spread
        return [*own.tolist(), float(turned[-1] * self._base - own @ self._mean)]


class Examples:
    """A row for each option and a column for each feature. A pronoun's options are consecutive."""

    def __init__(self) -> None:
        self.columns: dict[str, int] = {}
        self.by_hand: dict[str, int] = {}
        self._rows: list[dict[Option, int]] = []
        self._right, self._pronouns, self._documents = array("b"), array("l"), array("l")
        self._cells = array("l"), array("l"), array("l")
        self._shut_out: list[int] = []
        self._readings: tuple[dict[int, Any], dict[int, Any]] = {}, {}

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
        for option, reading in choices.readings.items():
            self._readings[option[1] == NONE][rows[option]] = reading
        self._fill(rows, choices)

    def amend(self, document: int, choices: Choices) -> None:
        """Add what a document's links tell: more features, and the options that they shut out."""
        rows = self._rows[document]
        self._shut_out += [rows[option] for option in choices.shut_out & rows.keys()]
        self._fill(rows, choices)

    def _fill(self, rows: dict[Option, int], choices: Choices) -> None:
        self.by_hand |= choices.by_hand
        for option, features in choices.features.items():
            if option in rows:
                self._cells[0].extend([rows[option]] * len(features))
                self._cells[1].extend([self.columns.setdefault(name, len(self.columns)) for name, _ in features])
                self._cells[2].extend([degree for _, degree in features])

    def extend(self, other: Examples) -> None:
        """The documents of another corpus, perhaps of another language, after these. Readings are not taken."""
        rows, pronouns = len(self._right), self._pronouns[-1] + 1 if self._pronouns else 0
        columns = [self.columns.setdefault(name, len(self.columns)) for name in other.columns]
        self.by_hand |= other.by_hand
        self._right.extend(other._right)
        self._pronouns.extend(pronouns + each for each in other._pronouns)
        self._documents.extend(len(self._rows) + each for each in other._documents)
        self._rows += [{option: rows + row for option, row in each.items()} for each in other._rows]
        self._cells[0].extend(rows + each for each in other._cells[0])
        self._cells[1].extend(columns[each] for each in other._cells[1])
        self._cells[2].extend(other._cells[2])
        self._shut_out += [rows + each for each in other._shut_out]

    def pronouns(self) -> Counter[int]:
        """How many have a right option, by document."""
        _, _, pronouns, owners = self.table()
        return Counter(dict(zip(pronouns.tolist(), owners.tolist(), strict=True)).values())

    def table(self, documents: Iterable[int] | None = None) -> tuple[Any, Any, Any, Any]:
        """The features, rightness, pronoun and document of each option, for the pronouns that have a right one."""
        right, pronouns, owners = map(numpy.array, (self._right, self._pronouns, self._documents))
        kept = self._kept(documents)
        rows, columns, degrees = map(numpy.array, self._cells)
        matrix = csr_matrix((degrees.astype(float), (rows, columns)), shape=(len(right), len(self.columns)))
        return matrix[kept], right[kept] > 0, numpy.unique(pronouns[kept], return_inverse=True)[1], owners[kept]

    def _kept(self, documents: Iterable[int] | None) -> Any:
        right, pronouns, owners = map(numpy.array, (self._right, self._pronouns, self._documents))
        kept = numpy.ones(len(right), bool) if documents is None else numpy.isin(owners, list(documents))
        kept[self._shut_out] = False
        return kept & numpy.isin(pronouns, pronouns[kept & (right > 0)])

    def dense(self, documents: Iterable[int] | None, penalty: float) -> list[Dense | None]:
        """For each kind of reading, with the rows as `table` numbers them."""
        kept, found = self._kept(documents), list[Dense | None]()
        places = kept.cumsum() - 1
        for readings, stricter in zip(self._readings, STRICTER, strict=True):
            rows = [row for row in readings if kept[row]]
            stacked = numpy.array([readings[row] for row in rows])
            found.append(Dense(places[rows], stacked, penalty, stricter) if rows else None)
        return found


def fit(
    examples: Examples, settings: Settings, *, documents: Collection[int] | None = None, without: Collection[str] = ()
) -> Fitted:
    """Several options of a pronoun may be right."""
    matrix, right, pronouns, owners = examples.table(documents)
    if not len(right):
        return Fitted({})
    by_document = csr_matrix((numpy.ones(len(owners)), (owners, numpy.arange(len(owners))))) @ abs(matrix)
    spread = by_document.getnnz(axis=0)
    needed = min(settings.min_documents, (len(set(owners)) + 9) // 10)  # a small corpus has few documents to ask for
    names = sorted(
        name
        for name, column in examples.columns.items()
        if spread[column] >= needed and name not in examples.by_hand and name.partition("(")[0] not in without
    )
    given = matrix @ numpy.array([examples.by_hand.get(name, 0) / POINTS for name in examples.columns])
    kinds = examples.dense(documents, settings.penalty)
    dense = [each for each in kinds if each]
    while names or dense:
        kept = matrix[:, [examples.columns[name] for name in names]]
        weights, *of_dense = _likeliest(kept, dense, given, right, pronouns, settings.penalty)
        if len(names) <= settings.max_weights:
            points = {name: round(POINTS * weight) for name, weight in zip(names, weights, strict=True)}
            heads = [each.in_points(of_dense[dense.index(each)]) if each else [] for each in kinds]
            weighty = {name.partition("(")[0] for name, each in points.items() if each}
            points = {name: each for name, each in points.items() if each or name.partition("(")[0] not in weighty}
            return Fitted(points, heads if dense else None)
        effect = abs(weights) * numpy.sqrt(kept.getnnz(axis=0))
        names = sorted(names[at] for at in numpy.argsort(-effect, kind="stable")[: settings.max_weights])
    return Fitted({})


def _likeliest(matrix: Any, dense: list[Dense], given: Any, right: Any, pronouns: Any, penalty: float) -> Any:
    """The weights of the features, and then those of each of the `dense`."""
    starts = numpy.flatnonzero(numpy.diff(pronouns, prepend=-1))
    transposed = matrix.T.tocsr()
    # Frequent features move in small steps, which makes the search converge far sooner.
    steps = [1 / numpy.sqrt(0.02 * numpy.asarray(matrix.power(2).sum(axis=0)).ravel() + penalty + 1)]
    steps += [each.step for each in dense]
    step, sizes = numpy.concatenate(steps), list(map(len, steps))
    pull, ends = numpy.repeat([penalty, *(each.penalty for each in dense)], sizes), numpy.cumsum(sizes)[:-1]

    def log_total(scores: Any) -> Any:
        top = numpy.maximum.reduceat(scores, starts)
        return top + numpy.log(numpy.add.reduceat(numpy.exp(scores - top[pronouns]), starts))

    def loss(taken: Any) -> tuple[float, Any]:
        weights = taken * step
        of_features, *of_dense = numpy.split(weights, ends)
        scores = matrix @ of_features + given
        for each, own in zip(dense, of_dense, strict=True):
            scores[each.rows] += each.scores(own)
        of_right = numpy.where(right, scores, -numpy.inf)
        everything, wanted = log_total(scores), log_total(of_right)
        excess = numpy.exp(scores - everything[pronouns]) - numpy.exp(of_right - wanted[pronouns])
        slope = numpy.concatenate([transposed @ excess, *(each.slope(excess) for each in dense)])
        return (everything - wanted).sum() + (pull * weights**2).sum() / 2, (slope + pull * weights) * step

    options = {"maxiter": 1_000, "ftol": 1e-8 if dense else 1e-14, "gtol": 1e-5}  # readings have 32 bits
    found = minimize(loss, numpy.zeros(len(step)), jac=True, method="L-BFGS-B", options=options)
    return numpy.split(step * found.x, ends)
