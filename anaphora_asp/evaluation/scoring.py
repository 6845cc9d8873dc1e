"""Scoring links against gold coreference."""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from anaphora_asp.evaluation.bracketing import span_taken
from anaphora_asp.evaluation.pronouns import DEMONSTRATIVE, demonstrative_pronouns, pronouns_of
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.results import Link, Mention, Resolution, follow_links
from anaphora_asp.model.sheets import percent
from anaphora_asp.syntax.annotation import gold_spans
from anaphora_asp.syntax.quotation import quoted_tokens
lazy from anaphora_asp.evaluation.chain_scoring import ChainScore

BREAKDOWNS = ("pronoun", "genre", "location")
WITHIN, ACROSS = "within sentence", "across sentences"
OUT_OF_SCOPE = "out of scope"


class Gold:
    """A document's gold coreference, arranged for judging links."""

    def __init__(self, document: Document) -> None:
        self.entities = gold_spans(document)
        self.pronouns, self.other_pronouns = pronouns_of(document)
        self._sentence_starts = [start for start, _ in document.sentence_spans]
        self._smallest_around: dict[int, Span] = {}
        covered_until: dict[int, int] = {}  # so that deep nesting takes no longer
        for span in sorted(self.entities, key=lambda span: span[0] - span[1])[::-1]:
            token = span[0]
            while token < span[1]:
                self._smallest_around.setdefault(token, span)
                token = covered_until.get(token, token + 1)
            covered_until[span[0]] = span[1]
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

    def location(self, token: int) -> str | None:
        """Where its antecedent is, if it has one."""
        antecedent = self.antecedent(token)
        start = self._sentence_starts[bisect_right(self._sentence_starts, token) - 1]
        return antecedent and (WITHIN if antecedent[0] >= start else ACROSS)

    def has_full_phrase(self, token: int) -> bool:
        return self.entities.get((token, token + 1)) in self._named

    def span_of(self, mention: Mention) -> Span | None:
        """A phrase counts as the gold mention with its span, or else as the smallest around its head."""
        span = span_taken(mention)
        if mention.is_zero:
            return span if span in self.entities else None
        return span if span in self.entities else self._smallest_around.get(mention.head)

    def counterpart(self, anaphor: Mention) -> Span | None:
        """As `span_of`, but one word counts only as itself."""
        own = span_taken(anaphor)
        return self.span_of(anaphor) if anaphor.end - anaphor.start > 1 else own if own in self.entities else None

    def before(self, span: Span | None) -> Span | None:
        """The latest earlier mention of its entity."""
        return span and self._previous.get(span)

    def is_right(self, token: int, mention: Mention | None) -> bool:
        return self.corefers((token, token + 1), mention)

    def corefers(self, own: Span | None, mention: Mention | None) -> bool:
        if mention is None or own is None or own not in self.entities:
            return False
        match = self.span_of(mention)
        return match is not None and match != own and self.entities[match] == self.entities[own]


@dataclass
class Score:
    """Counts that add up over documents. Each measure is a percentage, or None with nothing to divide by."""

    counts: Counter[str] = field(default_factory=Counter)

    @property
    def anaphoric(self) -> int:
        return self.counts["anaphoric"]

    @property
    def accuracy(self) -> float | None:
        return percent(self.counts["right"], self.counts["anaphoric"])

    @property
    def within(self) -> float | None:
        return percent(self.counts["right within"], self.counts["within"])

    @property
    def across(self) -> float | None:
        counts = self.counts
        return percent(counts["right"] - counts["right within"], counts["anaphoric"] - counts["within"])

    @property
    def grounded(self) -> float | None:
        return percent(self.counts["grounded"], self.counts["groundable"])

    @property
    def precision(self) -> float | None:
        return percent(self.counts["right links"], self.counts["links"]) or 0.0

    @property
    def f1(self) -> float | None:
        accuracy, precision = self.accuracy, self.precision or 0.0
        return None if accuracy is None else 2 * accuracy * precision / (accuracy + precision or 1)

    @property
    def tie_break(self) -> float | None:
        return percent(self.counts["tied"], self.counts["links"])


@dataclass
class Evaluation:
    """An algorithm's score, overall and for each value of each breakdown. Only a wider scope has `chains` scored."""

    algorithm: str
    overall: Score = field(default_factory=Score)
    by: dict[str, dict[str, Score]] = field(default_factory=lambda: {name: defaultdict(Score) for name in BREAKDOWNS})
    excluded: Counter[tuple[str, str]] = field(default_factory=Counter)
    chains: ChainScore | None = None

    def add(self, other: Evaluation) -> None:
        if other.chains:
            self.chains = self.chains + other.chains if self.chains else other.chains
        self.overall.counts.update(other.overall.counts)
        self.excluded.update(other.excluded)
        for breakdown, scores in other.by.items():
            for value, score in scores.items():
                self.by[breakdown][value].counts.update(score.counts)


def judge(document: Document, resolution: Resolution, gold: Gold, *, unquoted: bool) -> dict[int, dict[str, int]]:
    """What each scored pronoun adds to a `Score`, by token."""
    links = {link.pronoun.head: link for link in resolution.links}
    phrases = follow_links({token: link.antecedent for token, link in links.items()}, gold.pronouns)
    quoted = quoted_tokens(document) if unquoted else []
    scored = (token for token in sorted(gold.pronouns) if not (quoted and quoted[token]))
    return {token: _judge(token, links.get(token), phrases.get(token), gold) for token in scored}


def score(algorithm: str, document: Document, resolution: Resolution, *, unquoted: bool = False) -> Evaluation:
    gold = Gold(document)
    evaluation = Evaluation(algorithm)
    for token, counts in judge(document, resolution, gold, unquoted=unquoted).items():
        word = document.head_word(token).lower()
        values = {"pronoun": word, "genre": document.genre, "location": gold.location(token)}
        evaluation.overall.counts.update(counts)
        for breakdown, value in values.items():
            if value:
                evaluation.by[breakdown][value].counts.update(counts)
    evaluation.excluded = exclusions(document, gold, unquoted=unquoted)
    return evaluation


def exclusions(document: Document, gold: Gold, *, unquoted: bool) -> Counter[tuple[str, str]]:
    """The pronouns that accuracy leaves out, counted by word and by the reason."""
    counts: Counter[tuple[str, str]] = Counter()
    quoted = quoted_tokens(document)
    others = dict.fromkeys(demonstrative_pronouns(document), DEMONSTRATIVE) | gold.other_pronouns
    for token in sorted({*gold.pronouns, *others}):
        word, is_scored = document.head_word(token).lower(), token in gold.pronouns
        if (token, token + 1) not in gold.entities:
            reason = "unannotated"
        elif not is_scored:
            reason = others[token]
        elif unquoted and quoted[token]:
            reason = "quoted"
        elif not gold.antecedent(token):
            reason = "no_earlier_mention"
        else:
            continue
        counts[word if is_scored else OUT_OF_SCOPE, reason] += 1
    return counts


def _judge(token: int, link: Link | None, phrase: Mention | None, gold: Gold) -> dict[str, int]:
    antecedent = link.antecedent if link else None
    right = gold.is_right(token, antecedent)
    counts = {"links": antecedent is not None, "right links": right, "tied": bool(link and link.tied)}
    if gold.antecedent(token):
        counts |= {"anaphoric": True, "right": right, "attempted": antecedent is not None}
        if gold.location(token) == WITHIN:
            counts |= {"within": True, "right within": right}
        if gold.has_full_phrase(token):
            counts |= {"groundable": True, "grounded": gold.is_right(token, phrase)}
    return {name: int(value) for name, value in counts.items()}
