"""What is being asked about the chosen pronoun, and the answers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from anaphora_asp import Candidate, Centers, Explanation
from anaphora_asp.model.explanations import Unfired
from anaphora_asp.workbench import questions
from anaphora_asp.workbench.jobs import Job
from anaphora_asp.workbench.library import Item
from anaphora_asp.workbench.reports import Explained, Setup
from anaphora_asp.workbench.solving import Solving


class Inquiry:
    """`asked` is a word of the phrase that did not win, and `applied` what was switched off to make it win.

    `rule` is to be tried on `candidate`, and if it is empty the user's own are.
    While it `is_marking`, a click on a phrase marks it instead of asking about it.
    """

    def __init__(self, solving: Solving, on_done: Callable[[], None]) -> None:
        self._solving = solving
        self.explained: Job[Explained] = Job(on_done)
        self.centers: Job[list[Centers]] = Job(on_done)
        self.standing: Job[Candidate] = Job(on_done)
        self.answer: Job[Explanation] = Job(on_done)
        self.tried: Job[tuple[Unfired, ...]] = Job(on_done)
        self.jobs = self.explained, self.centers, self.standing, self.answer, self.tried
        self.rule = ""
        self.ask(None)

    def ask(self, token: int | None, under: Setup | None = None) -> None:
        self.asked, self.candidate, self._asked_under = token, token, under
        self.applied: tuple[str, ...] = ()
        self.is_marking = False

    @property
    def is_busy(self) -> bool:
        return any(job.is_busy for job in self.jobs)

    def tried_on(self, explained: Explained) -> int | None:
        """Unless one was picked, the chosen candidate or else the first."""
        ranked = sorted(explained.explanation.candidates, key=lambda each: each.verdict != "chosen")
        return ranked[0].mention.head if ranked and self.candidate is None else self.candidate

    def follow(self, setup: Setup, item: Item, pronoun: int | None, *, is_scoring: bool) -> None:
        """Each part is shown as it comes, the slowest last."""

        def want(job: Job[Any], is_due: object, task: Callable[..., object], *asked: object) -> None:
            if is_due:
                job.want(partial(self._solving.on, self._solving.questions, task), setup, item, pronoun, *asked)
            else:
                job.drop()

        want(self.explained, pronoun is not None, questions.explain)
        want(self.standing, self.explained.fresh and self.asked is not None, questions.stand, self.asked)
        if explained := self.explained.fresh:
            rule = self.rule if any(self.rule in names for names in explained.rules.values()) else None
            want(self.tried, rule or explained.has_own_rules, questions.try_rule, self.tried_on(explained), rule)
        else:
            self.tried.drop()
        want(self.centers, self.explained.fresh, questions.centers)
        # After an edit, the score goes before a search for the remedy.
        may_search = setup == self._asked_under or not is_scoring
        want(self.answer, self.standing.fresh and may_search, questions.ask, self.asked)
