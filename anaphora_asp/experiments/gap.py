"""GAP's measures (Webster et al. 2018): each of two names is or is not in a pronoun's chain."""

from collections import Counter
from dataclasses import dataclass, field

from anaphora_asp.model.chains import chains
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.results import Resolution

GAP_MEASURES = ("f1", "masculine", "feminine", "precision", "recall")


@dataclass
class GapEvaluation:
    """`counts` has names by whether the pronoun is feminine, whether it stands for them, and whether we say so."""

    algorithm: str
    examples: int = 0
    counts: Counter[tuple[bool, bool, bool]] = field(default_factory=Counter)

    def add(self, other: GapEvaluation) -> None:
        self.examples += other.examples
        self.counts.update(other.counts)

    def _share(self, genders: tuple[bool, ...], *, false_weight: float) -> float:
        """Right names, against those with the wrongly named and the missed in some proportion."""
        right, false, missed = (
            sum(self.counts[gender, gold, ours] for gender in genders)
            for gold, ours in ((True, True), (False, True), (True, False))
        )
        return 100 * right / (right + false_weight * false + (1 - false_weight) * missed) if right else 0.0

    @property
    def precision(self) -> float:
        return self._share((False, True), false_weight=1)

    @property
    def recall(self) -> float:
        return self._share((False, True), false_weight=0)

    @property
    def f1(self) -> float:
        return self._share((False, True), false_weight=0.5)

    @property
    def masculine(self) -> float:
        return self._share((False,), false_weight=0.5)

    @property
    def feminine(self) -> float:
        return self._share((True,), false_weight=0.5)

    @property
    def bias(self) -> float | None:
        return self.feminine / self.masculine if self.feminine and self.masculine else None


def score_names(algorithm: str, text: Described, resolution: Resolution) -> GapEvaluation:
    """A name is in the chain when it holds the head of one of its mentions, or of an appositive to one."""
    question, offsets = text.document.question, text.document.offsets
    if question is None:
        raise InputError("is not a GAP table, so it cannot be scored with one", text.document.file)
    chain = next(
        (each for each in chains(text, resolution) if any(offsets[card.head][0] == question.pronoun for card in each)),
        [],
    )
    appositives = [card for card in text.cards if card.role == "appositive" and card.parent in chain]
    heads = [offsets[card.head] for card in (*chain, *appositives)]
    counts = Counter(
        (question.is_feminine, is_meant, any(first < end and start < last for first, last in heads))
        for (start, end), is_meant in question.names
    )
    return GapEvaluation(algorithm, 1, counts)
