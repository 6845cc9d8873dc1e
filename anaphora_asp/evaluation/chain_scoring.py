"""MUC, B³, CEAF-e and LEA as the CRAC shared tasks count them: mentions match by head, and singletons are left out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import comb
from typing import Any, NamedTuple

from anaphora_asp.evaluation.bracketing import bracketed, span_taken
from anaphora_asp.evaluation.governors import Governors
from anaphora_asp.evaluation.matching import Pair, best_pairs
from anaphora_asp.evaluation.significance import PairedDocuments, Resampling
from anaphora_asp.model.document import Document
from anaphora_asp.model.results import Mention
from anaphora_asp.model.sheets import percent
from anaphora_asp.syntax.annotation import gold_spans

CHAIN_MEASURES = {"muc": "MUC", "b_cubed": "B³", "ceaf_e": "CEAF-e", "lea": "LEA"}
SIDES = ("recall", "precision")
# What CoNLL F1 is made of: for each of three measures, recall and then precision.
CONLL_COUNTS = [f"{name} {side}{of}" for name in ("muc", "b_cubed", "ceaf_e") for side in SIDES for of in ("", " of")]


class Phrase(NamedTuple):
    start: int
    end: int
    head: int


class Measure(NamedTuple):
    """In percent."""

    recall: float
    precision: float
    f1: float


@dataclass
class ChainScore:
    """Counts that add up over documents."""

    counts: Mapping[str, float] = field(default_factory=dict)

    def __add__(self, other: ChainScore) -> ChainScore:
        names = {*self.counts, *other.counts}
        return ChainScore({name: self.counts.get(name, 0) + other.counts.get(name, 0) for name in names})

    def measure(self, name: str) -> Measure:
        recall, precision = (
            percent(self.counts.get(f"{name} {side}", 0), self.counts.get(f"{name} {side} of", 0)) or 0.0
            for side in SIDES
        )
        return Measure(recall, precision, _f1(recall, precision))

    @property
    def muc(self) -> Measure:
        return self.measure("muc")

    @property
    def b_cubed(self) -> Measure:
        return self.measure("b_cubed")

    @property
    def ceaf_e(self) -> Measure:
        return self.measure("ceaf_e")

    @property
    def lea(self) -> Measure:
        return self.measure("lea")

    @property
    def conll(self) -> float:
        """The mean F1 of MUC, B³ and CEAF-e."""
        return sum(self.measure(name).f1 for name in ("muc", "b_cubed", "ceaf_e")) / 3


def _f1(recall: Any, precision: Any) -> Any:
    """Of numbers or of arrays."""
    return 2 * recall * precision / (recall + precision + (recall + precision == 0))


def _conll(fractions: Sequence[Any]) -> Any:
    return sum(map(_f1, fractions[::2], fractions[1::2], strict=True)) / 3


def paired_by_conll(
    before: Iterable[ChainScore], after: Iterable[ChainScore], resampling: Resampling
) -> PairedDocuments:
    """Each has a score for each document."""
    first, second = (
        [tuple(each.counts.get(name, 0) for name in CONLL_COUNTS) for each in side] for side in (before, after)
    )
    return PairedDocuments(first, second, resampling, _conll)


class GoldChains:
    """A document's gold entities, against which any chains can be scored."""

    def __init__(self, document: Document) -> None:
        self._governors = Governors(document)
        entities: defaultdict[str, list[Phrase]] = defaultdict(list)
        for span, entity in gold_spans(document).items():
            entities[entity].append(Phrase(*span, self._governors.head(*span)))
        self._key = list(entities.values())

    def score(self, chains: Iterable[Iterable[Mention]]) -> ChainScore:
        head = self._governors.head
        response = [
            [Phrase(*span_taken(each), head(*span_taken(each), each.head)) for each in chain]
            for chain in bracketed(chains, with_zeros=True)
        ]
        return score_entities(self._key, response)


def score_entities(key: Iterable[Iterable[Phrase]], response: Iterable[Iterable[Phrase]]) -> ChainScore:
    gold, found = ([each for each in map(set, side) if len(each) > 1] for side in (key, response))
    sizes = [list(map(len, side)) for side in (gold, found)]
    shared = Counter(_matched(gold, found))
    likeness = {(one, other): 2 * count / (sizes[0][one] + sizes[1][other]) for (one, other), count in shared.items()}
    aligned = sum(likeness[pair] for pair in best_pairs(likeness))
    counts: dict[str, float] = {}
    for at, (side, own) in enumerate(zip(SIDES, sizes, strict=True)):
        overlaps = [(count, own[pair[at]]) for pair, count in shared.items()]
        shares = {
            "muc": (sum(count - 1 for count, _ in overlaps), sum(own) - len(own)),
            "b_cubed": (sum(count**2 / size for count, size in overlaps), sum(own)),
            "ceaf_e": (aligned, len(own)),
            "lea": (sum(size * comb(count, 2) / comb(size, 2) for count, size in overlaps), sum(own)),
        }
        for name, (part, whole) in shares.items():
            counts |= {f"{name} {side}": part, f"{name} {side} of": whole}
    return ChainScore(counts)


def _matched(key: Sequence[set[Phrase]], response: Sequence[set[Phrase]]) -> Iterator[Pair]:
    """The two entities of each mention that both have: by its span, and else by its head and the most overlap."""
    gold, found = ({each: at for at, entity in enumerate(side) for each in entity} for side in (key, response))
    yield from ((gold[each], found[each]) for each in gold.keys() & found.keys())
    missed, extra = sorted(gold.keys() - found.keys()), sorted(found.keys() - gold.keys())
    by_head: defaultdict[int, list[int]] = defaultdict(list)
    for at, each in enumerate(extra):
        by_head[each.head].append(at)
    overlaps = {
        (at, other): (min(each.end, extra[other].end) - max(each.start, extra[other].start)) / (each.end - each.start)
        for at, each in enumerate(missed)
        for other in by_head.get(each.head, ())
    }
    yield from ((gold[missed[one]], found[extra[other]]) for one, other in best_pairs(overlaps))
