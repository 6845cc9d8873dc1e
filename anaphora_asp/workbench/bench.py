"""The state that every open page shows: the draft, what is chosen in it, and the results."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from anaphora_asp import AnaphoraError, InputError, Limits
from anaphora_asp.workbench import switches
from anaphora_asp.workbench.draft import Draft
from anaphora_asp.workbench.inquiry import Inquiry
from anaphora_asp.workbench.jobs import Job
from anaphora_asp.workbench.leftovers import left_over
from anaphora_asp.workbench.library import Item, Library
from anaphora_asp.workbench.pastes import Pastes
from anaphora_asp.workbench.reports import Linked, Rules, Setup, Text, Weight
from anaphora_asp.workbench.scores import Place, Scores, neighbour, places
from anaphora_asp.workbench.solving import Solving

SECONDS_AFTER_TYPING = 0.08
SECONDS_BETWEEN_LOOKS = 1
# Long enough for new work to reach its process, which then need not wait for the drawing.
SECONDS_BEFORE_DRAWING = 0.004


class Side:
    """The results of the variant, or of the baseline."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self.rules: Job[Rules] = Job(on_done)
        self.links: Job[Linked] = Job(on_done)
        self.scores: Job[Scores] = Job(on_done)
        self.jobs = self.rules, self.links, self.scores

    @property
    def error(self) -> AnaphoraError | None:
        return self.rules.error or self.links.error or self.scores.error

    @property
    def is_busy(self) -> bool:
        return any(job.is_busy for job in self.jobs)

    def linked(self, item: Item) -> Linked | None:
        """The last good links, if they are this document's, as its gold and marks judge them."""
        found = self.links.value
        return item.marks.judged(found) if found and self.links.value_for[1:] == (item,) else None

    def scored(self, item: Item) -> Scores | None:
        """The last good scores, if they are of this document's corpus."""
        return self.scores.value if self.scores.value_for[1:2] == (item.corpus,) else None


class Bench:
    """After any change to it or to its draft, call `refresh`."""

    def __init__(self, library: Library, draft: Draft, limits: Limits, jobs: int) -> None:
        self.library, self.draft, self.view, self.limits = library, draft, draft.view, limits
        self.solving = Solving(limits, jobs)
        self.pastes = Pastes(library, self.solving.reader)
        self.inquiry = Inquiry(self.solving, self.refresh)
        self.item = library.items.get(self.view.document) or next(iter(library.items.values()))
        was_with_corpus = self.item.corpus is library.own or self.pastes.file_of(self.item) or not library.own.items
        if self.item.key != self.view.document or not was_with_corpus:
            self.select(next(iter(library.items.values())))
        self.unkept: OSError | None = None
        self.left_over: dict[str, list[str]] = {}
        self.text: Job[Text] = Job(self.refresh)
        self.own, self.baseline = Side(self.refresh), Side(self.refresh)
        self.weights: Job[list[dict[str, list[Weight]]]] = Job(self.refresh)
        self._fallback: Job[Rules] = Job(self.refresh)
        self.watchers: list[Callable[[], None]] = []
        self.showing_switches: set[object] = set()
        self._typing: asyncio.TimerHandle | None = None
        self._drawing: asyncio.TimerHandle | None = None
        self._is_closed = False

    def start(self) -> None:
        self._look(None)

    def _look(self, before: object) -> None:
        """Follow the files on disk, and let the pages show how far the scoring is."""
        self.draft.follow_disk()
        self.left_over = left_over(self.draft)
        now = self.draft.setup, self.left_over
        asyncio.get_running_loop().call_later(SECONDS_BETWEEN_LOOKS, self._look, now)
        if now != before or self.unkept or self.own.scores.is_busy or self.baseline.scores.is_busy:
            self.refresh()

    def close(self) -> None:
        self._is_closed = True
        for job in (*self.own.jobs, *self.baseline.jobs, *self.inquiry.jobs, self.text, self.weights, self._fallback):
            job.drop()
        self.solving.close()

    def select(self, item: Item, pronoun: int | None = None, *, of_baseline: bool = False) -> None:
        view = self.view
        self.item, view.document = item, item.key
        view.pronoun, view.in_view, view.of_baseline = pronoun, pronoun or 0, of_baseline
        self.inquiry.ask(None)

    def ask(self, token: int | None) -> None:
        self.inquiry.ask(None if token == self.view.pronoun else token, self._explained_setup)

    @property
    def explained_side(self) -> Side:
        return self.baseline if self.view.of_baseline else self.own

    @property
    def _explained_setup(self) -> Setup:
        return self.draft.baseline_setup if self.view.of_baseline else self.draft.setup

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
    def listed(self) -> Rules | None:
        """The rules whose switches are shown."""
        return self._fallback.fresh or self.own.rules.value

    @property
    def moves(self) -> list[list[str]]:
        return switches.moves(self.draft.variant, self.listed.usual if self.listed else {})

    @property
    def places(self) -> dict[str, list[Place]]:
        scores = self.own.scored(self.item)
        return places(scores, self.baseline.scores.fresh) if scores else {}

    @property
    def scored_so_far(self) -> int:
        setup = self.draft.setup if self.own.scores.is_busy else self.draft.baseline_setup
        return len(self.solving.memory(setup).linked.keys() & self.item.corpus.scored)

    def step(self, kind: str, step: int) -> None:
        if found := self.places.get(kind):
            here = self.item, -1 if self.view.pronoun is None else self.view.pronoun
            self.select(*neighbour(found, here, self.item.corpus.items, step))

    @property
    def is_working(self) -> bool:
        return any(each.is_busy for each in (self.text, self.inquiry, self.own, self.baseline, self.weights))

    def refresh(self) -> None:
        """Start the work that is now wanted, call off the rest, and tell the pages."""
        if self._is_closed or self._typing:
            return
        self._open_included()
        solving, setup, view = self.solving, self.draft.setup, self.view
        view.of_baseline &= view.side_by_side
        self.text.want(lambda item: item.text(solving.reader), self.item)
        self._solve(self.own, setup, may_score=True)
        self._solve(self.baseline, self.draft.baseline_setup, may_score=not self.own.is_busy)
        self._list_switches(setup)
        linked = self.explained_side.links.fresh
        pronoun = view.pronoun if linked and linked.link_at(view.pronoun) else None
        self.inquiry.follow(self._explained_setup, self.item, pronoun, is_scoring=self.own.scores.is_busy)
        self._keep()
        self._drawing = self._drawing or asyncio.get_running_loop().call_later(SECONDS_BEFORE_DRAWING, self._draw)

    def _draw(self) -> None:
        self._drawing = None
        for watcher in list(self.watchers):
            watcher()

    def _solve(self, side: Side, setup: Setup, *, may_score: bool) -> None:
        """The rules are checked, then the open document is solved, and then its corpus."""
        solving, item = self.solving, self.item
        workers = solving.front if side is self.own else solving.aside
        side.rules.want(partial(solving.check, workers), setup)
        if side.rules.fresh and self.text.fresh and (side is self.own or self.view.side_by_side or may_score):
            side.links.want(partial(solving.link, workers), setup, item)
        elif not side.links.is_for(setup, item):
            side.links.drop()
        is_sound = side.links.fresh or self.text.error or isinstance(side.links.error, InputError)
        scored = setup, item.corpus, item.corpus.times_marked
        if side.rules.fresh and is_sound and may_score:
            side.scores.want(solving.score, *scored)
        elif not side.scores.is_for(*scored):
            side.scores.drop()

    def _list_switches(self, setup: Setup) -> None:
        if self.own.rules.fresh:
            self.draft.sound = setup
            self._fallback.drop()
        elif self.own.rules.error:
            setup = self.draft.fallback
            self._fallback.want(partial(self.solving.check, self.solving.aside), setup)
        if self.showing_switches and (self.own.rules.fresh or self.own.rules.error) and not self.own.links.is_busy:
            self.weights.want(self.solving.weigh, setup)

    def _open_included(self) -> None:
        """The user's files that the rules include can be edited too, and are followed on disk."""
        if self.own.rules.is_for(self.draft.setup):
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
