"""Handing documents out in parcels and taking their outcomes back in order, whoever does the work."""

import pickle
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol
lazy from concurrent.futures import FIRST_COMPLETED, wait

lazy import cloudpickle

from anaphora_asp.engine.solving.limits import Stopped
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.corpus import Source
from anaphora_asp.workers.jobs import Task, answers, culprit
from anaphora_asp.workers.pool import Died, Pool, Work, Worker
from anaphora_asp.workers.serving import Outcome

PARCEL_BYTES = 200_000
# For each worker: how far the others may run ahead of a slow document.
QUEUED_PARCELS = 16

# An outcome for each document of a parcel, or else what ended its worker.
type Report = list[Outcome] | Stopped | Died


@dataclass(eq=False)
class Parcel:
    """Consecutive sources. It is done when it has their `outcomes`."""

    sources: list[Source]
    is_retry: bool = False
    is_sent: bool = False
    outcomes: list[Outcome] | None = None


class Crew(Protocol):
    @property
    def size(self) -> int:
        """How many documents it works on at once."""

    @property
    def has_room(self) -> bool: ...

    def send(self, parcel: Parcel) -> None:
        """A retry goes to a fresh process."""

    def reports(self, *, block: bool) -> list[tuple[Parcel, Report]]:
        """Those that have come. With `block`, it first waits a while for news."""


class LocalCrew:
    def __init__(self, pool: Pool, task: Task[Any], size: int) -> None:
        self.size = size
        self._pool, self._work = pool, Work(partial(answers, task, cloudpickle.dumps))
        self._busy: dict[Worker, Parcel] = {}

    @property
    def has_room(self) -> bool:
        return len(self._busy) < self.size

    def send(self, parcel: Parcel) -> None:
        self._busy[self._pool.start(self._work, parcel.sources, afresh=parcel.is_retry)] = parcel

    def reports(self, *, block: bool) -> list[tuple[Parcel, Report]]:
        done, _ = wait([worker.call for worker in self._busy], None if block else 0, FIRST_COMPLETED)
        return [(self._busy.pop(worker), self._report(worker)) for worker in list(self._busy) if worker.call in done]

    def _report(self, worker: Worker) -> Report:
        try:
            return list(map(pickle.loads, self._pool.finish(worker)))
        except (Stopped, Died) as error:
            return error

    def close(self) -> None:
        for worker in self._busy:
            self._pool.end(worker)


def in_order(crew: Crew, sources: Iterable[Source], size: int) -> Iterator[tuple[Source, Outcome]]:
    """`size` is that of all the sources, or 0 to send each by itself. A small corpus is cut finer, to keep all busy."""
    parcels = parcels_of(sources, size // (crew.size * QUEUED_PARCELS if crew.size > 1 else 2))
    queue: deque[Parcel] = deque()
    upcoming = next(parcels, None)
    while queue or upcoming:
        for parcel in queue:
            if not parcel.is_sent and crew.has_room:
                parcel.is_sent = True
                crew.send(parcel)
        while upcoming and crew.has_room and len(queue) < crew.size * QUEUED_PARCELS:
            upcoming.is_sent = True
            crew.send(upcoming)
            queue.append(upcoming)
            upcoming = next(parcels, None)
        if ready := queue[0].outcomes:
            yield from zip(queue.popleft().sources, ready, strict=True)
        for parcel, report in crew.reports(block=not ready):
            at = queue.index(parcel)
            del queue[at]
            for piece in reversed(_settled(parcel, report)):
                queue.insert(at, piece)


def parcels_of(sources: Iterable[Source], most_bytes: int) -> Iterator[Parcel]:
    held: list[Source] = []
    size = 0
    for source in sources:
        if held and size + source.size >= min(most_bytes, PARCEL_BYTES):
            yield Parcel(held)
            held, size = [], 0
        held.append(source)
        size += max(source.size, 1)
    if held:
        yield Parcel(held)


def _settled(parcel: Parcel, report: Report) -> list[Parcel]:
    """What is done, and what is still to do. A document that has passed a limit is not tried again."""
    sources = parcel.sources
    if isinstance(report, list):
        return [Parcel(sources, is_sent=True, outcomes=report)]
    if (at := culprit(report, sources)) is not None:
        pieces = Parcel(sources[:at]), _failed(sources[at], report), Parcel(sources[at + 1 :])
        return [piece for piece in pieces if piece.sources]
    if not parcel.is_retry:
        return [Parcel([source], is_retry=len(sources) == 1) for source in sources]
    (source,) = sources
    return [
        _failed(source, InputError(f"the process working on {source.name} died, twice ({report.cause})", source.file))
    ]


def _failed(source: Source, error: Exception) -> Parcel:
    return Parcel([source], is_sent=True, outcomes=[Outcome(error=error)])
