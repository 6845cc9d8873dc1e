"""GAP's measures (Webster et al. 2018): each of two names is or is not in a pronoun's chain."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass, field

from anaphora_asp.model.chains import chains
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document, NameQuestion
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.results import Resolution
from anaphora_asp.model.sheets import percent

GAP_MEASURES = ("f1", "masculine", "feminine", "precision", "recall")
# F1 is a share too: twice the names that are both chosen and meant, out of the chosen and the meant.
F1_SHARE = "f1 part", "f1 whole"


@dataclass
class GapEvaluation:
    """`counts` are the sums of what `judge_names` gives."""

    algorithm: str = ""
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, other: GapEvaluation) -> None:
        self.counts.update(other.counts)

    def _share(self, part: str, whole: str) -> float:
        return percent(self.counts[part], self.counts[whole]) or 0.0

    @property
    def examples(self) -> int:
        return self.counts["anaphoric"]

    @property
    def precision(self) -> float:
        return self._share("found", "chosen")

    @property
    def recall(self) -> float:
        return self._share("found", "meant")

    @property
    def f1(self) -> float:
        return self._share(*F1_SHARE)

    @property
    def masculine(self) -> float:
        return self._share("masculine part", "masculine whole")

    @property
    def feminine(self) -> float:
        return self._share("feminine part", "feminine whole")

    @property
    def bias(self) -> float | None:
        return self.feminine / self.masculine if self.feminine and self.masculine else None


def question_of(document: Document) -> NameQuestion:
    if document.question is None:
        raise InputError("is not a GAP table, so it has no names to choose between", document.file)
    return document.question


def token_at(document: Document, offset: int) -> int:
    return max(bisect_right(document.offsets, offset, key=lambda span: span[0]) - 1, 0)


def chosen_names(text: Described, resolution: Resolution) -> list[bool]:
    """A name is in the chain when it holds the head of one of its mentions."""
    question, offsets = question_of(text.document), text.document.offsets
    found = ([offsets[each.head] for each in chain.mentions] for chain in chains(text, resolution))
    heads = next((each for each in found if any(first == question.pronoun for first, _ in each)), [])
    return [any(first < end and start < last for first, last in heads) for (start, end), _ in question.names]


def judge_names(text: Described, resolution: Resolution) -> dict[int, dict[str, int]]:
    """As `scoring.judge`, for the one pronoun that a row asks about. That is right if both names are."""
    question = question_of(text.document)
    chosen, meant = chosen_names(text, resolution), [is_meant for _, is_meant in question.names]
    found = sum(map(min, chosen, meant, strict=True))
    counts = {"anaphoric": 1, "right": int(chosen == meant), "found": found, "chosen": sum(chosen), "meant": sum(meant)}
    for measure in ("f1", "feminine" if question.is_feminine else "masculine"):
        counts |= {f"{measure} part": 2 * found, f"{measure} whole": sum(chosen) + sum(meant)}
    return {token_at(text.document, question.pronoun): counts}


def score_names(algorithm: str, text: Described, resolution: Resolution) -> GapEvaluation:
    (counts,) = judge_names(text, resolution).values()
    return GapEvaluation(algorithm, Counter(counts))
