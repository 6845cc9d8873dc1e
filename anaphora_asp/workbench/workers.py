"""A share of the process pool, whose work can be awaited and called off."""

import asyncio
import operator
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from anaphora_asp import AnaphoraError, Explainer, Resolver, read
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.workers.pool import Died, Pool, Work, Worker

# Work that is no longer wanted gets this long to end by itself, which is sooner than a new process would be ready.
SECONDS_OF_GRACE = 0.7


class Workers:
    """With `warm_up`, a process reads the built-in rules and the lexicon before it is first needed.

    The greater its `patience`, the more it gives way to the page and to the other workers.
    """

    def __init__(self, count: int, *, warm_up: bool = False, patience: int = 0) -> None:
        self.count = count
        self._pool = Pool(partial(_prepare, warm_up, patience), idle_seconds=threading.TIMEOUT_MAX)
        self._call = Work(operator.call)
        self._free = asyncio.Semaphore(count)
        self._winding_down: set[asyncio.Task[None]] = set()
        if warm_up:
            self._pool.prepare()

    async def run[Result](self, task: Callable[..., Result], *arguments: object) -> Result:
        """A process that dies, other than at a limit, is given the work once more."""
        with suppress(Died):
            return await self._run(task, *arguments)
        try:
            return await self._run(task, *arguments)
        except Died as death:
            raise AnaphoraError(f"the process that was doing this work died, twice ({death.cause})") from None

    async def _run[Result](self, task: Callable[..., Result], *arguments: object) -> Result:
        await self._free.acquire()
        worker = self._pool.start(self._call, task, *arguments)
        try:
            await _ended(worker)
        except asyncio.CancelledError:
            self._winding_down.add(winding := asyncio.create_task(self._wind_down(worker)))
            winding.add_done_callback(self._winding_down.remove)
            raise
        self._free.release()
        result: Result = self._pool.finish(worker)
        return result

    async def _wind_down(self, worker: Worker) -> None:
        await _ended(worker, SECONDS_OF_GRACE)
        if worker.call.done():
            with suppress(Exception):  # unwanted errors are no news
                self._pool.finish(worker)
        else:
            self._pool.end(worker)
        self._free.release()

    def close(self) -> None:
        self._pool.close()


async def _ended(worker: Worker, seconds: float | None = None) -> None:
    waiting = asyncio.wrap_future(worker.call)
    waiting.add_done_callback(lambda done: done.cancelled() or done.exception())  # `finish` raises it
    await asyncio.wait([waiting], timeout=seconds)


def _prepare(warm_up: bool, patience: int) -> None:
    if hasattr(os, "nice"):
        os.nice(patience)
    if warm_up:
        with suppress(AnaphoraError):  # the page will report it
            Explainer(Resolver()).explain(next(iter(read(EXAMPLES / "lighthouse.mrg"))), "she")
