"""The state that every open page shows: the draft, what is chosen in it, and the results."""

import asyncio
import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from anaphora_asp import AnaphoraError, Candidate, Centers, Explanation, InputError, Limits
from anaphora_asp.workbench import tasks
from anaphora_asp.workbench.draft import Draft
from anaphora_asp.workbench.jobs import Job
from anaphora_asp.workbench.library import Item, Library
from anaphora_asp.workbench.reports import Explained, Linked, Rules, Setup, Text
from anaphora_asp.workbench.saving import program
from anaphora_asp.workbench.scores import Place, Scores, neighbour, places
from anaphora_asp.workbench.solving import Solving

SECONDS_AFTER_TYPING = 0.12
SECONDS_BETWEEN_LOOKS = 1


class Side:
    """The results of the variant, or of the baseline."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self.rules: Job[Rules] = Job(on_done)
        self.links: Job[Linked] = Job(on_done)
        self.scores: Job[Scores] = Job(on_done)

    @property
    def error(self) -> AnaphoraError | None:
        return self.rules.error or self.links.error or self.scores.error

    def linked(self, item: Item) -> Linked | None:
        """The last good links, if they are this document's."""
        return self.links.value if self.links.value_for[1:] == (item,) else None


class Bench:
    """After any change to it or to its draft, call `refresh`."""

    def __init__(self, library: Library, draft: Draft, limits: Limits, jobs: int) -> None:
        self.library, self.draft, self.limits = library, draft, limits
        self.solving = Solving(limits, jobs)
        is_resumed = draft.document in (library.own or library.items)
        self.item = library.items[draft.document] if is_resumed else next(iter(library.items.values()))
        self.pronoun: int | None = None
        self.asked: int | None = None
        self._asked_under: Setup | None = None
        self.in_view = 0
        self.side_by_side = False
        self.unkept: OSError | None = None
        self.text: Job[Text] = Job(self.refresh)
        self.own, self.baseline = Side(self.refresh), Side(self.refresh)
        self.explained: Job[Explained] = Job(self.refresh)
        self.centers: Job[list[Centers]] = Job(self.refresh)
        self.standing: Job[Candidate] = Job(self.refresh)
        self.answer: Job[Explanation] = Job(self.refresh)
        self.watchers: list[Callable[[], None]] = []
        self._typing: asyncio.TimerHandle | None = None
        self._is_closed = False

    def start(self) -> None:
        self.refresh()
        self._look(self.draft.setup)

    def _look(self, before: Setup) -> None:
        """Follow the files on disk, and let the pages show how far the scoring is."""
        self.draft.follow_disk()
        now = self.draft.setup
        asyncio.get_running_loop().call_later(SECONDS_BETWEEN_LOOKS, self._look, now)
        if now != before or self.unkept or self.own.scores.is_busy or self.baseline.scores.is_busy:
            self.refresh()

    def close(self) -> None:
        self._is_closed = True
        self.solving.close()

    def select(self, item: Item, pronoun: int | None = None) -> None:
        self.in_view = pronoun or 0
        self.item, self.pronoun, self.asked = item, pronoun, None

    def ask(self, token: int | None) -> None:
        self.asked, self._asked_under = None if token == self.pronoun else token, self.draft.setup

    def edit(self, name: str, text: str) -> None:
        """The text is kept at once, and run when the typing pauses."""
        self.draft.buffers[name].text = text
        self._keep()
        if self._typing:
            self._typing.cancel()
        self._typing = asyncio.get_running_loop().call_later(SECONDS_AFTER_TYPING, self._after_typing)

    def _after_typing(self) -> None:
        self._typing = None
        self.refresh()

    @property
    def places(self) -> dict[str, list[Place]]:
        scores = self.own.scores.value
        return places(scores, self.baseline.scores.fresh) if scores else {}

    @property
    def scored_so_far(self) -> int:
        setup = self.draft.setup if self.own.scores.is_busy else self.draft.baseline_setup
        return len(self.solving.memory(setup).linked.keys() & self.library.scored)

    def step(self, kind: str, step: int) -> None:
        if found := self.places.get(kind):
            here = self.item, -1 if self.pronoun is None else self.pronoun
            self.select(*neighbour(found, here, self.library.items.values(), step))

    @property
    def commands(self) -> dict[str, str]:
        """What gives the corpus's score, if it has one, and the open document's links."""
        scores, item = self.own.scores.value, self.item
        is_scored = scores.overall.anaphoric if scores else self.library.scored
        is_alone = sum(each.arguments == item.arguments for each in self.library.items.values()) == 1
        words = {"score": ["evaluate", *self.library.scored[0].arguments]} if is_scored else {}
        words["links"] = ["resolve", *item.arguments, *([] if is_alone else ["--document", item.source.name])]
        limits = []
        if self.limits != Limits():
            limits = ["--time-limit", f"{self.limits.seconds:g}", "--memory-limit", str(self.limits.megabytes)]
        options = self.draft.setup.variant.options
        return {result: f"{shlex.join([program(), *each, *limits])} {options}" for result, each in words.items()}

    def refresh(self) -> None:
        """Start the work that is now wanted, call off the rest, and tell the pages."""
        if self._is_closed or self._typing:
            return
        self._open_included()
        self.draft.document = self.item.key
        self._keep()
        solving, setup = self.solving, self.draft.setup
        self.text.want(lambda item: item.text(solving.reader), self.item)
        self._solve(self.own, setup, may_score=True)
        self._solve(self.baseline, self.draft.baseline_setup, may_score=not self._is_working(self.own))
        self._explain(setup)
        for watcher in list(self.watchers):
            watcher()

    @staticmethod
    def _is_working(side: Side) -> bool:
        return side.rules.is_busy or side.links.is_busy or side.scores.is_busy

    @property
    def is_working(self) -> bool:
        jobs = self.text, self.explained, self.centers, self.standing, self.answer
        return any(job.is_busy for job in jobs) or any(map(self._is_working, (self.own, self.baseline)))

    def _solve(self, side: Side, setup: Setup, *, may_score: bool) -> None:
        """The rules are checked, then the open document is solved, and then the corpus."""
        solving = self.solving
        workers = solving.front if side is self.own else solving.aside
        side.rules.want(partial(solving.check, workers), setup)
        if side.rules.fresh and self.text.fresh and (side is self.own or self.side_by_side or may_score):
            side.links.want(partial(solving.link, workers), setup, self.item)
        elif not side.links.is_for(setup, self.item):
            side.links.drop()
        is_sound = side.links.fresh or self.text.error or isinstance(side.links.error, InputError)
        if side.rules.fresh and is_sound and may_score:
            side.scores.want(partial(solving.score, self.library.scored), setup)
        elif not side.scores.is_for(setup):
            side.scores.drop()

    def _explain(self, setup: Setup) -> None:
        """Each part is shown as it comes, the slowest last."""

        def want(job: Job[Any], is_due: object, task: Callable[..., object], *asked: int | None) -> None:
            if is_due:
                job.want(partial(self.solving.on, self.solving.questions, task), setup, self.item, self.pronoun, *asked)
            else:
                job.drop()

        linked = self.own.links.fresh
        want(self.explained, linked and linked.link_at(self.pronoun), tasks.explain)
        want(self.standing, self.explained.fresh and self.asked is not None, tasks.stand, self.asked)
        want(self.centers, self.explained.fresh, tasks.centers)
        # After an edit, the score goes before a search for the remedy.
        may_search = setup == self._asked_under or not self.own.scores.is_busy
        want(self.answer, self.standing.fresh and may_search, tasks.ask, self.asked)

    def _open_included(self) -> None:
        """The user's files that the rules include can be edited too, and are followed on disk."""
        rules, error = self.own.rules.fresh, self.own.rules.error
        faulty = [error.file] if error and error.file and Path(error.file).suffix == ".lp" else []
        for file in rules.own_files if rules else faulty:
            with suppress(InputError):
                self.draft.open(file)

    def _keep(self) -> None:
        try:
            self.draft.keep()
            self.unkept = None
        except OSError as error:
            self.unkept = error
