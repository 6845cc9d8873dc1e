"""Where an option's points came from, for algorithms that sum weighted features."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from anaphora_asp.engine.diagnostics.tracing import Firing, value_of
from anaphora_asp.engine.solving.solver import Value, atom, label
from anaphora_asp.evidence.source import LM_FACTS
from anaphora_asp.explain.reasons import Reasons
from anaphora_asp.model.explanations import Reason
from anaphora_asp.model.results import NONE

SALIENCE = "salience"
WORTH = ("worth", 2)
SHOWN_FEATURES = 3
# A mention's number, or NONE.
Option = int | str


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
        return {name: sum(share.points for share in shares) for name, shares in self.shares.items()}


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
        return sum(share.points for share in shares) if shares else None

    def in_words(self, pronoun: int, option: Option) -> str:
        total, model = self.total(pronoun, option) or 0, self.from_model(pronoun, option)
        return (
            str(total)
            if model is None
            else f"{total} ({total - model} from the rules, {model} from the language model)"
        )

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
        said = (
            f"the language model overturned the rules, whose own points put {self.named(pronoun, favourite)} "
            f"{own[favourite] - own[winner]} ahead of {self.named(pronoun, winner)}"
        )
        share, *_ = self._account(pronoun, winner).from_model or self._account(pronoun, favourite).from_model
        return (Reason("overturned", share.firing.rule.statement.place, said),)

    def by_feature(self, pronoun: int, option: Option) -> Counter[str]:
        return Counter(self._account(pronoun, option).by_feature)

    def named(self, pronoun: int, option: Option) -> str:
        return self._wording.mention(self._account(pronoun, option).charges[0].head_terms[1])

    def summary(self, pronoun: int, option: Option, text: str) -> Reason:
        charge = next(each for each in self._account(pronoun, option).charges if each.head[3] == SALIENCE)
        return Reason(SALIENCE, charge.rule.statement.place, text)

    def _said(self, share: Share) -> str:
        whose = " for no antecedent" if share.firing.head[2] == NONE else ""
        return f"{self._wording.sentence(share.firing)} ({share.points:+}{whose})"

    def deciding(self, pronoun: int, winner: Option, loser: Option, *, first: Option) -> tuple[Reason, ...]:
        """The features that favour the winner most. Each says what holds of `first`, and then of the other."""
        lead = self.by_feature(pronoun, winner)
        lead.subtract(self.by_feature(pronoun, loser))
        sides = [self._account(pronoun, option) for option in sorted((winner, loser), key=lambda each: each != first)]
        reasons = []
        for _, name in sorted((-points, name) for name, points in lead.items() if points > 0)[:SHOWN_FEATURES]:
            shares = [share for side in sides for share in side.shares.get(name, ())]
            reasons.append(self._reasons.of(name, shares[0].firing, "; ".join(map(self._said, shares))))
        return tuple(reasons)
