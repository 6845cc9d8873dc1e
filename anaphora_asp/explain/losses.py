"""On what a candidate lost: the costs of the answer that assumes it, against those of the optimum."""

from dataclasses import replace
from typing import NamedTuple

from anaphora_asp.engine.diagnostics.tracing import Firing, Trace
from anaphora_asp.engine.rulebook.predicates import TURNS
from anaphora_asp.engine.solving.solver import Term, atom, label, number
from anaphora_asp.explain.reasons import Reasons
from anaphora_asp.explain.wording import NO_ANTECEDENT
from anaphora_asp.model.explanations import Reason

Charges = dict[Term, Firing]


class Contest(NamedTuple):
    """With no `winner`, the pronoun was left unresolved."""

    pronoun: int
    winner: int | None
    loser: int


class Losses:
    """For one solved block."""

    def __init__(self, optimum: Reasons, tie_breaks: set[str], *, by_segment: bool) -> None:
        self._optimum, self._tie_breaks, self._by_segment = optimum, tie_breaks, by_segment

    def of(self, contest: Contest, level: int, rival: Reasons) -> tuple[Reason, ...]:
        """A reason for each criterion of the level on which the rival costs more, the widest gap first."""
        lost, won = _charges(rival.trace, level), _charges(self._optimum.trace, level)
        gaps = {name: _total(lost.get(name, {})) - _total(won.get(name, {})) for name in sorted({*lost, *won})}
        first, *rest = (
            self._loss(contest, name, lost.get(name, {}), won.get(name, {}), rival)
            for name in sorted(gaps, key=lambda name: -gaps[name])
            if gaps[name] > 0
        )
        if len(gaps) > 1:
            theirs, ours = (sum(map(_total, side.values())) for side in (lost, won))
            sums = f"{self._named(contest.loser)} costs {theirs} and {self._named(contest.winner)} {ours}"
            first = replace(first, text=f"{first.text} (over all criteria of this priority, {sums})")
        return first, *rest

    def _named(self, mention: int | None) -> str:
        return NO_ANTECEDENT if mention is None else self._optimum.wording.mention(number(mention))

    def _loss(self, contest: Contest, name: str, lost: Charges, won: Charges, rival: Reasons) -> Reason:
        pronoun, winner = contest.pronoun, self._named(contest.winner)
        theirs, ours = _causes(rival.trace, lost), _causes(self._optimum.trace, won)
        against = [cause for key, cause in theirs.items() if key not in ours]
        instead = [cause for key, cause in ours.items() if key not in theirs]
        contrast = self._said(pronoun, instead, self._optimum) or f"that is not so with {winner}"
        contrast = contrast if winner in contrast else f"with {winner}, {contrast}"
        if against:
            text = f"{self._said(pronoun, against, rival)}; {contrast}"
        else:
            text = f"{contrast}; that is not so with {self._named(contest.loser)}"
        if self._by_segment:
            text += " (the figures are totals over the segment)"
        elif any(_is_for_another(cause, pronoun) for cause in (*theirs.values(), *ours.values())):
            text += " (the figures are totals over the utterance's pronouns)"
        reason = rival.of(name, against[0], text) if against else self._optimum.of(name, instead[0], text)
        return replace(reason, values=(_total(lost), _total(won)), tie_break=name in self._tie_breaks)

    def _said(self, pronoun: int, causes: list[Firing], answer: Reasons) -> str:
        """Each rule's wording, once for each thing that it costs."""
        sentences = {}
        for cause in causes:
            other = f"for {self._named(cause.head[1])}, " if _is_for_another(cause, pronoun) else ""
            sentences[cause.rule.statement, cause.head] = other + answer.wording.sentence(cause)
        return " and ".join(sentences.values())


def _charges(trace: Trace, level: int) -> dict[str, Charges]:
    """What is charged at a level, by criterion. Like clingo, count equal charges once."""
    charges: dict[str, Charges] = {}
    for firing in trace.firings(atom("level", level)):
        terms = firing.head[2]
        name = label(terms[1]) if firing.rule.statement.reads & TURNS else "weak_constraint"
        charges.setdefault(name, {})[firing.head_symbol] = firing
    return charges


def _causes(trace: Trace, charges: Charges) -> dict[Term, Firing]:
    """The `cost` and `reading_cost` rules behind the charges."""
    causes = []
    for charge in charges.values():
        name, mention = charge.values.get("Name"), charge.values.get("M")
        if name is None or not charge.rule.statement.reads & TURNS:
            causes.append(charge)
            continue
        subject = charge.values["U" if mention is None else "P"]
        between = [] if mention is None else [mention]
        cost = atom("cost" if between else "reading_cost", subject, *between, name, charge.values["N"])
        causes += trace.supports(atom("pronoun" if between else "utterance", subject), cost) or [charge]
    return {cause.symbol: cause for cause in causes}


def _total(charges: Charges) -> int:
    return sum(charge.head[1] for charge in charges.values())


def _is_for_another(cause: Firing, pronoun: int) -> bool:
    return bool(cause.head[0] == "cost" and cause.head[1] != pronoun)
