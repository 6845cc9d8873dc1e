"""Where an option's points came from, for algorithms that sum weighted features."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from anaphora_asp.engine.diagnostics.tracing import Firing, value_of
from anaphora_asp.engine.solving.confidence import Option
from anaphora_asp.engine.solving.solver import Value, atom, label
from anaphora_asp.evidence.source import LM_FACTS
from anaphora_asp.explain.reasons import Reasons
from anaphora_asp.model.explanations import Reason
from anaphora_asp.model.results import NONE, POINTS

SALIENCE = "salience"
WORTH = ("worth", 2)
SHOWN_FEATURES = 3
MAX_ODDS = 1_000


class Share(NamedTuple):
    points: int
    firing: Firing


@dataclass
class Account:
    """One option's charges for salience, and its shares by feature."""

    charges: list[Firing] = field(default_factory=list)
    shares: dict[str, list[Share]] = field(default_factory=dict)

    @cached_property
    def total(self) -> int | None:
        points = (each.values["Score"].number if "Score" in each.values else -each.head[4] for each in self.charges)
        return sum(points) if self.charges else None

    @cached_property
    def from_model(self) -> list[Share]:
        shares = (share for shares in self.shares.values() for share in shares)
        return [share for share in shares if not share.firing.rule.statement.reads.isdisjoint(LM_FACTS)]

    @cached_property
    def by_feature(self) -> dict[str, int]:
        return {name: _sum(shares) for name, shares in self.shares.items()}

    @cached_property
    def by_witness(self) -> dict[str, list[Share]]:
        """By feature, but the language model's all under the empty name."""
        own = {name: [each for each in shares if each not in self.from_model] for name, shares in self.shares.items()}
        return own | {"": self.from_model}


class Points:
    """For the pronouns of one solved block."""

    def __init__(self, reasons: Reasons) -> None:
        self._trace, self._wording, self._reasons = reasons.trace, reasons.wording, reasons
        weights = (each.arguments for each in reasons.trace.possible.solver.possible(WORTH))
        self._worth = {feature: value_of(points) for feature, points in weights}
        self._accounts: dict[int, defaultdict[Value, Account]] = {}

    def _account(self, pronoun: int, option: Option) -> Account:
        if pronoun not in self._accounts:
            self._accounts[pronoun] = self._accounts_of(pronoun)
        return self._accounts[pronoun][option]

    def _accounts_of(self, pronoun: int) -> defaultdict[Value, Account]:
        """Equal atoms are one atom, so one firing stands for each."""
        accounts: defaultdict[Value, Account] = defaultdict(Account)
        for firing in {each.head_symbol: each for each in self._trace.firings(atom("pronoun", pronoun))}.values():
            head = firing.head
            if head[0] == "cost" and label(head[3]) == SALIENCE:
                accounts[head[2]].charges.append(firing)
            elif head[0] == "feature":
                worth, degree = self._worth.get(firing.head_terms[2]), head[4] if len(head) > 4 else 1
                if isinstance(worth, int) and isinstance(degree, int):
                    accounts[head[2]].shares.setdefault(label(head[3]), []).append(Share(worth * degree, firing))
        return accounts

    def total(self, pronoun: int, option: Option) -> int | None:
        """None if it was not weighed."""
        return self._account(pronoun, option).total

    def from_model(self, pronoun: int, option: Option) -> int | None:
        """The points of the features that read the language model. None if there is none."""
        shares = self._account(pronoun, option).from_model
        return _sum(shares) if shares else None

    def overturned(self, pronoun: int, winner: Option, rivals: Iterable[Option]) -> tuple[Reason, ...]:
        """Empty unless one of the rivals leads without the language model's points."""
        totals = {option: self.total(pronoun, option) for option in (winner, *rivals)}
        own = {
            option: total - (self.from_model(pronoun, option) or 0)
            for option, total in totals.items()
            if total is not None
        }
        favourite = max(own, key=own.__getitem__)
        if favourite == winner:
            return ()
        said = f"the language model overturned the rules, which alone would prefer {self.named(pronoun, favourite)}"
        share, *_ = self._account(pronoun, winner).from_model or self._account(pronoun, favourite).from_model
        return (Reason("overturned", share.firing.rule.statement.place, said),)

    def by_feature(self, pronoun: int, option: Option) -> Counter[str]:
        return Counter(self._account(pronoun, option).by_feature)

    def named(self, pronoun: int, option: Option) -> str:
        return self._wording.option(option, pronoun)

    def against(self, pronoun: int, option: Option, other: Option, text: str = "") -> Reason:
        """It cites the sum. `text` stands in for that rule's wording."""
        own, others = (
            next(each for each in self._account(pronoun, side).charges if each.head[3] == SALIENCE)
            for side in (option, other)
        )
        return Reason(SALIENCE, own.rule.statement.place, text or self._compared([own], [others]))

    def _compared(self, ours: list[Firing], theirs: list[Firing]) -> str:
        wording = self._wording
        if len(ours) == len(theirs) == 1 and (said := wording.contrast(ours[0], theirs[0], wording)):
            return said
        return ", while ".join(
            " and ".join(dict.fromkeys(map(wording.sentence, side))) for side in (ours, theirs) if side
        )

    def deciding(self, pronoun: int, winner: Option, loser: Option) -> tuple[Reason, ...]:
        """The features that favour the winner most. The language model's count as one."""
        ours, theirs = (self._account(pronoun, option).by_witness for option in (winner, loser))
        leads = {key: _sum(ours.get(key, [])) - _sum(theirs.get(key, [])) for key in sorted({*ours, *theirs})}
        reasons = []
        for key in sorted((key for key in leads if leads[key] > 0), key=lambda key: -leads[key])[:SHOWN_FEATURES]:
            won, lost = ([share.firing for share in side.get(key, ())] for side in (ours, theirs))
            gist, first = self._compared(won, lost), (won or lost)[0]
            said = f"{gist} ({_odds(leads[key])} for {self._wording.option(winner)})"
            if all(each.head[2] == NONE for each in (*won, *lost)):
                gist += f", which tells {'for' if won else 'against'} having none"
            reason = self._reasons.of(label(first.head[3]), first, said)
            terms = tuple(dict.fromkeys(str(each.head_terms[2]) for each in (*won, *lost)))
            reasons.append(replace(reason, gist=gist, points=leads[key], terms=terms))
        return tuple(reasons)


def _sum(shares: Iterable[Share]) -> int:
    return sum(share.points for share in shares)


def _odds(points: int) -> str:
    if (odds := exp(min(points / POINTS, log(MAX_ODDS) + 1))) > MAX_ODDS:
        return f"over {MAX_ODDS:,} to 1"
    return "a little" if odds < 1.05 else f"{odds:.{int(odds < 10)}f} to 1".replace(".0 ", " ")
