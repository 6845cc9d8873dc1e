"""Wins and losses by chances, read from the scores with no need to solve again."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from anaphora_asp.engine.solving.confidence import Option
from anaphora_asp.explain.points import Points
from anaphora_asp.model.explanations import Reason
from anaphora_asp.model.results import NONE

CLOSE = 0.1


class Margins:
    """For one pronoun. `chances` has that of each option's entity, and `allies` the options of the winner's."""

    def __init__(
        self, points: Points, pronoun: int, winner: Option, chances: Mapping[Option, float], allies: Iterable[Option]
    ) -> None:
        self._points, self._pronoun, self._winner = points, pronoun, winner
        self._chances, self._allies = chances, set(allies)

    def _gap(self, option: Option) -> int:
        """How many points it has less than the winner; -1 if either was not weighed."""
        own, best = (self._points.total(self._pronoun, each) for each in (option, self._winner))
        return -1 if own is None or best is None or not {option, self._winner} <= self._chances.keys() else best - own

    def shortfall(self, mention: int) -> tuple[Reason, ...]:
        """Its chance against the winner's, and what made the difference. Empty if it is not behind."""
        if self._gap(mention) <= 0:
            return ()
        return self._chance(mention, mention, self._winner), *self._points.deciding(
            self._pronoun, self._winner, mention
        )

    def beaten(self, rivals: Iterable[int]) -> list[Option]:
        """Those of these and of having no antecedent that score no more than the winner, the likeliest first."""
        options: list[Option] = [*rivals, NONE]
        found = (each for each in options if each != self._winner and self._gap(each) >= 0)
        return sorted(found, key=lambda each: (self.is_idle(each), -self._chances[each], self._gap(each)))

    def is_idle(self, option: Option) -> bool:
        """Having no antecedent is always an option, but is worth naming only where it came close."""
        return option == NONE and self._chances[NONE] < CLOSE

    def lead(self, beaten: list[Option]) -> tuple[Reason, ...]:
        """The winner's chance against that of the first of these, and what made the difference."""
        points, pronoun, winner, rival = self._points, self._pronoun, self._winner, beaten[0]
        return (
            self._chance(rival, winner, rival),
            *points.overturned(pronoun, winner, beaten),
            *points.deciding(pronoun, winner, rival),
        )

    def _upset(self, loser: Option) -> str:
        """Why a loser lost though its chance is the greater. Empty if it is not."""
        if self._chances.get(loser, 0) <= self._chances.get(self._winner, 1):
            return ""
        if loser == NONE:
            return "the rules are reluctant to leave a pronoun unresolved"
        return f"no single mention is as likely as {self._points.named(self._pronoun, self._winner)}"

    def _chance(self, loser: Option, first: Option, second: Option) -> Reason:
        if loser in self._allies:
            won, lost = (self._points.named(self._pronoun, each) for each in (self._winner, loser))
            said = f"{lost} is the same entity as {won}, which is the likelier mention"
            return self._points.against(self._pronoun, first, second, said)
        reason, upset = self._points.against(self._pronoun, first, second), self._upset(loser)
        return replace(reason, text=f"{reason.text}, but {upset}", gist=upset) if upset else reason
