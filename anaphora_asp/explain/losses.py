"""On what a candidate lost: the costs of the answer that assumes it, against those of the optimum."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from anaphora_asp.engine.diagnostics.tracing import Firing, Trace
from anaphora_asp.engine.rulebook.predicates import TURNS
from anaphora_asp.engine.solving.solver import Term, atom, label
from anaphora_asp.explain.reasons import Reasons
from anaphora_asp.model.explanations import Reason
from anaphora_asp.model.results import NONE

Charges = dict[Term, Firing]


class Contest(NamedTuple):
    """With no `winner`, the pronoun was left unresolved."""

    pronoun: int
    winner: int | None
    loser: int


class Losses:
    """For one solved block."""

    def __init__(self, optimum: Reasons, tie_breaks: set[str]) -> None:
        self._optimum, self._tie_breaks = optimum, tie_breaks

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
            sums = self._sums(contest, *(sum(map(_total, side.values())) for side in (won, lost)))
            first = replace(first, text=f"{first.text} ({sums})", gist=sums)
        return first, *rest

    def _named(self, contest: Contest) -> tuple[str, str]:
        """The winner and the loser."""
        named = partial(self._optimum.wording.option, pronoun=contest.pronoun)
        return named(NONE if contest.winner is None else contest.winner), named(contest.loser)

    def _sums(self, contest: Contest, ours: int, theirs: int) -> str:
        (winner, loser), (verb, sign) = self._named(contest), ("earns", -1) if ours < 0 else ("costs", 1)
        return f"{winner} {verb} {sign * ours} in all, and {loser} {sign * theirs}"

    def _loss(self, contest: Contest, name: str, lost: Charges, won: Charges, rival: Reasons) -> Reason:
        pronoun, (winner, loser) = contest.pronoun, self._named(contest)
        theirs, ours = _causes(rival.trace, lost), _causes(self._optimum.trace, won)
        against = [cause for key, cause in theirs.items() if key not in ours]
        instead = [cause for key, cause in ours.items() if key not in theirs]
        sides = (winner, instead, self._optimum), (loser, against, rival)
        text = ", while ".join(_said(pronoun, *side) for side in sides if side[1])
        gist = ""
        if len(against) == len(instead) == 1 and not any(
            _is_for_another(each, pronoun) for each in (*against, *instead)
        ):
            gist = self._optimum.wording.contrast(instead[0], against[0], rival.wording)
        if gist:
            text, gist = (gist, "") if winner in gist and loser in gist else (f"{gist}: {text}", gist)
        reason = rival.of(name, against[0], text) if against else self._optimum.of(name, instead[0], text)
        return replace(reason, values=(_total(lost), _total(won)), tie_break=name in self._tie_breaks, gist=gist)


def _said(pronoun: int, who: str, causes: list[Firing], answer: Reasons) -> str:
    """Each rule's wording, once for each thing that it costs. What is said of a whole reading holds only with `who`."""
    sentences = {}
    for cause in causes:
        other = f"for {answer.wording.option(cause.head[1])}, " if _is_for_another(cause, pronoun) else ""
        sentences[cause.rule.statement, cause.head] = other + answer.wording.sentence(cause)
    said = " and ".join(sentences.values())
    return said if who in said and all(each.head[0] == "cost" for each in causes) else f"with {who}, {said}"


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
