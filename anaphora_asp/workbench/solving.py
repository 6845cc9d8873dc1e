"""Sending work to the right workers, and remembering the links that come back."""

import asyncio
from collections.abc import Callable, Iterator
from functools import lru_cache

from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.model.errors import InputError
from anaphora_asp.workbench import tasks
from anaphora_asp.workbench.library import Collection, Item
from anaphora_asp.workbench.reports import Linked, Rules, Setup, Weight
from anaphora_asp.workbench.scores import Scores
from anaphora_asp.workbench.workers import Workers

REMEMBERED_SETUPS = 6


class Memory:
    """What is known of one setup."""

    def __init__(self, setup: Setup) -> None:
        self.linked: dict[Item, Linked] = {}
        self.rules: Rules | None = None


class Solving:
    """The open document has workers of its own, so that it waits for neither the corpus nor a question."""

    def __init__(self, limits: Limits, jobs: int) -> None:
        self._limits = limits
        self.reader, self.front, self.aside = (Workers(1) for _ in range(3))
        self.questions, self._corpus = Workers(1, warm_up=True, patience=5), Workers(jobs, patience=10)
        self.memory = lru_cache(REMEMBERED_SETUPS)(Memory)

    def close(self) -> None:
        for workers in self.reader, self.front, self.aside, self.questions, self._corpus:
            workers.close()

    async def check(self, workers: Workers, setup: Setup) -> Rules:
        memory = self.memory(setup)
        memory.rules = memory.rules or await workers.run(tasks.check, setup, self._limits)
        return memory.rules

    async def on[Result](
        self, workers: Workers, task: Callable[..., Result], setup: Setup, item: Item, *asked: object
    ) -> Result:
        text = await item.text(self.reader)
        return await workers.run(task, setup, self._limits, text.parsed, *asked)

    async def link(self, workers: Workers, setup: Setup, item: Item) -> Linked:
        linked = self.memory(setup).linked
        if item not in linked:
            linked[item] = await self.on(workers, tasks.link, setup, item, workers is not self._corpus)
        return linked[item]

    async def weigh(self, setup: Setup) -> list[dict[str, list[Weight]]]:
        return await self.front.run(tasks.weights, setup, self._limits)

    async def score(self, setup: Setup, corpus: Collection, times_marked: int) -> Scores:
        """`times_marked` is given only so that a new mark makes a new piece of work."""
        items = corpus.scored
        linked: dict[Item, Linked] = {}
        faults: list[InputError] = []

        async def work_through(waiting: Iterator[Item]) -> None:
            for item in waiting:
                try:
                    if (await item.text(self.reader)).has_gold or item.marks.all:
                        linked[item] = item.marks.judged(await self.link(self._corpus, setup, item))
                except InputError as error:
                    faults.append(error)

        shared = iter(items)
        # One more than there are workers, so that none waits while a page is drawn.
        turns = [asyncio.create_task(work_through(shared)) for _ in range(self._corpus.count + 1)]
        try:
            await asyncio.gather(*turns)
        finally:
            for turn in turns:
                turn.cancel()
        return Scores({item: linked[item] for item in items if item in linked}, faults, corpus.is_gap)
