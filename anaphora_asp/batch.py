"""Running a task on every document of a corpus, on as many cores as are wanted."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from copy import copy
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from anaphora_asp.engine.limits import Guard
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError, InputError
from anaphora_asp.readers.corpus import Corpus, Source

Result = TypeVar("Result")
Task = Callable[[Document], Result]
# Told the share of the corpus that is done.
ProgressHandler = Callable[[float], None]
Item = tuple[Source | InputError, float]

# Below this, starting processes takes longer than the work.
MIN_PARALLEL_BYTES = 150_000
QUEUED_PER_JOB = 8
# Each process that parses text holds a model of its own.
BYTES_PER_JOB = 1_000_000_000

_worker_task: Task[Any]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def affordable_jobs() -> int:
    import psutil

    return max(1, min(available_cores(), psutil.virtual_memory().available // BYTES_PER_JOB))


def map_documents(
    task: Task[Result],
    documents: Iterable[Document],
    *,
    jobs: int | None = None,
    guard: Guard | None = None,
    on_error: Callable[[InputError], None] | None = None,
    on_progress: ProgressHandler | None = None,
) -> Iterator[Result]:
    """The task's results in order. With `on_error`, a bad document is reported and the rest go on.

    Given a resolver's `guard`, the work is done in other processes, which stop at its limits.
    """
    if isinstance(documents, Corpus):
        items = _items(documents)
    else:
        items = ((Source(each.id, each.file or "", partial(copy, each)), 0.0) for each in documents)
    first = list(islice(items, 2))
    is_large = isinstance(documents, Corpus) and documents.size >= MIN_PARALLEL_BYTES
    jobs = 1 if len(first) < 2 else jobs or (affordable_jobs() if is_large else 1)
    if jobs > 1 or guard:
        outcomes = _in_processes(task, chain(first, items), jobs, guard)
    else:
        outcomes = ((_attempt(task, source), done) for source, done in chain(first, items))
    for outcome, done in outcomes:
        if on_progress:
            on_progress(done)
        if not isinstance(outcome, InputError):
            yield outcome
        elif on_error:
            on_error(outcome)
        else:
            raise outcome


def _items(corpus: Corpus) -> Iterator[Item]:
    for before, file in enumerate(corpus.files):
        sources: Sequence[Source | InputError]
        try:
            sources = corpus.sources(*file)
        except InputError as error:
            sources = [error]
        for at in range(len(sources)):
            yield sources[at], (before + (at + 1) / len(sources)) / len(corpus.files)


def _attempt(task: Task[Result], source: Source | InputError) -> Result | InputError:
    try:
        return source if isinstance(source, InputError) else task(source.load())
    except InputError as error:
        return error


def _start_worker(task: Task[Any], guard: Guard | None) -> None:
    global _worker_task
    _worker_task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if guard:
        guard.enforce()


def _work(source: Source | InputError) -> Any:
    return _attempt(_worker_task, source)


def _in_processes(
    task: Task[Result], items: Iterator[Item], jobs: int, guard: Guard | None
) -> Iterator[tuple[Result | InputError, float]]:
    from pebble import ProcessExpired, ProcessPool

    pool: Any = ProcessPool(jobs, initializer=_start_worker, initargs=[task, guard])
    queued: deque[tuple[Future[Any], Item]] = deque()
    try:
        while True:
            for item in islice(items, jobs * QUEUED_PER_JOB - len(queued)):
                queued.append((pool.schedule(_work, [item[0]]), item))
            if not queued:
                return
            future, (source, done) = queued.popleft()
            try:
                yield future.result(), done
            except ProcessExpired as death:
                if guard and isinstance(source, Source) and (error := guard.error(death.exitcode, source.name)):
                    raise error from None
                raise AnaphoraError("the process that was working on it died", source.file) from None
    finally:
        pool.stop()
        pool.join()
