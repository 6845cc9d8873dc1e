"""Running a task on every document of a corpus, on as many cores as are wanted."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from itertools import chain, islice
from typing import Any, TypeVar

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

_worker_task: Task[Any]


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_documents(
    task: Task[Result],
    corpus: Corpus,
    *,
    jobs: int | None = None,
    on_error: Callable[[InputError], None] | None = None,
    on_progress: ProgressHandler | None = None,
) -> Iterator[Result]:
    """The task's results in corpus order. With `on_error`, a bad document is reported and the rest go on."""
    items = _items(corpus)
    first = list(islice(items, 2))
    if jobs is None:
        jobs = available_cores() if corpus.size >= MIN_PARALLEL_BYTES else 1
    if jobs > 1 and len(first) > 1:
        outcomes = _in_processes(task, chain(first, items), jobs)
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


def _start_worker(task: Task[Any]) -> None:
    global _worker_task
    _worker_task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work(source: Source | InputError) -> Any:
    return _attempt(_worker_task, source)


def _in_processes(task: Task[Result], items: Iterator[Item], jobs: int) -> Iterator[tuple[Result | InputError, float]]:
    from pebble import ProcessExpired, ProcessPool

    pool: Any = ProcessPool(jobs, initializer=_start_worker, initargs=[task])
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
            except ProcessExpired:
                raise AnaphoraError("the process that was working on it died", source.file) from None
    finally:
        pool.stop()
        pool.join()
