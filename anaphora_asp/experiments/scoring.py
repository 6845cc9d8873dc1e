"""Scoring links against gold coreference."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from anaphora_asp.lexicon.closed_classes import RESOLVABLE_PRONOUNS
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.results import Link, Mention, Resolution, follow_links
from anaphora_asp.syntax.annotation import gold_of
from anaphora_asp.syntax.quotation import quoted_tokens

BREAKDOWNS = ("pronoun", "genre", "location")
# The published measures have no "themself".
SCORED_PRONOUNS = frozenset(RESOLVABLE_PRONOUNS) - {"themself"}


class Gold:
    """A document's gold coreference, arranged for judging links."""

    def __init__(self, document: Document) -> None:
        self.entities = gold_of(document)
        self.pronouns = {
            at
            for at, (word, tag) in enumerate(zip(document.words, document.tags, strict=True))
            if tag.startswith("PRP") and word.lower() in SCORED_PRONOUNS
        }
        self._smallest_around: dict[int, Span] = {}
        for span in sorted(self.entities, key=lambda span: span[0] - span[1]):
            self._smallest_around.update(dict.fromkeys(range(*span), span))
        self._previous: dict[Span, Span] = {}
        self._named: set[str] = set()
        latest: dict[str, Span] = {}
        for span in sorted(self.entities):
            entity = self.entities[span]
            if entity in latest:
                self._previous[span] = latest[entity]
            latest[entity] = span
            if span[1] - span[0] > 1 or span[0] not in self.pronouns:
                self._named.add(entity)

    def antecedent(self, token: int) -> Span | None:
        """The latest earlier mention of the pronoun's entity. A pronoun with one is anaphoric."""
        return self._previous.get((token, token + 1))

    def has_full_phrase(self, token: int) -> bool:
        return self.entities.get((token, token + 1)) in self._named

    def is_right(self, token: int, mention: Mention | None) -> bool:
        """A phrase counts as the gold mention with its span, or else as the smallest around its head."""
        own = token, token + 1
        if mention is None or own not in self.entities:
            return False
        span = mention.start, mention.end
        match = span if span in self.entities else self._smallest_around.get(mention.head)
        return match is not None and match != own and self.entities[match] == self.entities[own]


@dataclass
class Score:
    """Counts that add up over documents. Each measure is a percentage, or None with nothing to divide by."""

    counts: Counter[str] = field(default_factory=Counter)

    def _share(self, part: str, whole: str) -> float | None:
        return 100 * (self.counts[part] / self.counts[whole]) if self.counts[whole] else None

    @property
    def anaphoric(self) -> int:
        return self.counts["anaphoric"]

    @property
    def accuracy(self) -> float | None:
        return self._share("right", "anaphoric")

    @property
    def grounded(self) -> float | None:
        return self._share("grounded", "groundable")

    @property
    def precision(self) -> float | None:
        return self._share("right links", "links") or 0.0

    @property
    def f1(self) -> float | None:
        accuracy, precision = self.accuracy, self.precision or 0.0
        return None if accuracy is None else 2 * accuracy * precision / (accuracy + precision or 1)

    @property
    def tie_break(self) -> float | None:
        return self._share("tied", "links")


@dataclass
class Evaluation:
    """An algorithm's score, overall and for each value of each breakdown."""

    algorithm: str
    overall: Score = field(default_factory=Score)
    by: dict[str, dict[str, Score]] = field(default_factory=lambda: {name: defaultdict(Score) for name in BREAKDOWNS})

    def add(self, other: Evaluation) -> None:
        self.overall.counts.update(other.overall.counts)
        for breakdown, scores in other.by.items():
            for value, score in scores.items():
                self.by[breakdown][value].counts.update(score.counts)


def score(algorithm: str, document: Document, resolution: Resolution, *, unquoted: bool = False) -> Evaluation:
    gold = Gold(document)
    evaluation = Evaluation(algorithm)
    links = {link.pronoun.head: link for link in resolution.links}
    phrases = follow_links({token: link.antecedent for token, link in links.items()}, gold.pronouns)
    quoted = quoted_tokens(document)
    sentence_start = [start for start, end in document.sentence_spans for _ in range(start, end)]
    for token in sorted(gold.pronouns):
        if unquoted and quoted[token]:
            continue
        counts = _judge(token, links.get(token), phrases.get(token), gold)
        values = {"pronoun": document.words[token].lower(), "genre": document.genre}
        if antecedent := gold.antecedent(token):
            values["location"] = "within sentence" if antecedent[0] >= sentence_start[token] else "across sentences"
        evaluation.overall.counts.update(counts)
        for breakdown, value in values.items():
            if value:
                evaluation.by[breakdown][value].counts.update(counts)
    return evaluation


def _judge(token: int, link: Link | None, phrase: Mention | None, gold: Gold) -> dict[str, int]:
    antecedent = link.antecedent if link else None
    right = gold.is_right(token, antecedent)
    counts = {"links": antecedent is not None, "right links": right, "tied": bool(link and link.tied)}
    if gold.antecedent(token):
        counts |= {"anaphoric": True, "right": right}
        if gold.has_full_phrase(token):
            counts |= {"groundable": True, "grounded": gold.is_right(token, phrase)}
    return {name: int(value) for name, value in counts.items()}
