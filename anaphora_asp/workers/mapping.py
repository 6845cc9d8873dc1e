"""Running a task on every document of a corpus: here, in worker processes, or on a cluster."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from contextvars import ContextVar
from functools import partial
from itertools import chain, islice
from typing import Any

lazy import psutil

from anaphora_asp.engine.solving.limits import Guard, RuleStopped
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError, InputError, RuleError
from anaphora_asp.readers.corpus import Corpus, Source, sources_of
from anaphora_asp.workers.dispatch import Crew, LocalCrew, in_order, parcels_of
from anaphora_asp.workers.jobs import Task, attempts
from anaphora_asp.workers.pool import SHARED, Pool
from anaphora_asp.workers.serving import Outcome
lazy from anaphora_asp.workers.cluster import cluster_crew

type ErrorHandler = Callable[[AnaphoraError], None]
# Told the share of the corpus that is done.
type ProgressHandler = Callable[[float], None]

# Below this, starting processes takes longer than the work.
MIN_PARALLEL_BYTES = 150_000
# Below this, a text is too short to be worth guarding the built-in rules against.
MIN_GUARDED_BYTES = 2_000
# Each process that parses text holds a model of its own.
BYTES_PER_JOB = 1_000_000_000
# Rules that pass a limit on this many documents in a row would do so on the rest.
MAX_STOPS_IN_A_ROW = 3

_scheduler: ContextVar[str | None] = ContextVar("scheduler", default=None)


@contextmanager
def on_cluster(address: str) -> Iterator[None]:
    """Within this block, corpora are worked on by the Dask scheduler at `address`, and `jobs` is ignored."""
    with _scheduler.set(address):
        yield


def affordable_jobs() -> int:
    return max(1, min(os.process_cpu_count() or 1, psutil.virtual_memory().available // BYTES_PER_JOB))


def map_documents[Result](
    task: Task[Result],
    documents: Iterable[Document],
    *,
    jobs: int | None = None,
    guard: Guard | None = None,
    on_error: ErrorHandler | None = None,
    on_progress: ProgressHandler | None = None,
) -> Iterator[Result]:
    """The task's results in order. With `on_error`, a bad document is reported and the rest go on.

    Given a resolver's `guard`, the work is done in other processes, which stop at its limits.
    """
    sources = sources_of(documents)
    first = list(islice(sources, 2))
    is_batch, stops = len(first) > 1, 0
    size = documents.size if isinstance(documents, Corpus) else 0
    with closing(_outcomes(task, guard, chain(first, sources), size, jobs, is_batch)) as outcomes:
        for source, outcome in outcomes:
            outcome.warn()
            if on_progress:
                on_progress(source.progress)
            stops = stops + 1 if isinstance(outcome.error, RuleStopped) else 0
            if outcome.error is None:
                yield outcome.result
            elif on_error and (error := _own_fault(source, outcome.error, is_batch)):
                on_error(error)
            else:
                raise outcome.error
            if on_error and stops == MAX_STOPS_IN_A_ROW:
                on_error(RuleError(f"gave up on the rest, since {stops} documents in a row passed a limit"))
                return


def _outcomes(
    task: Task[Any], guard: Guard | None, sources: Iterable[Source], size: int, jobs: int | None, is_batch: bool
) -> Generator[tuple[Source, Outcome]]:
    """Even with one job, a large batch goes to a worker, since only ending a process frees clingo's symbols."""
    is_large, address = is_batch and size >= MIN_PARALLEL_BYTES, _scheduler.get()
    jobs = (jobs or (affordable_jobs() if is_large else 1)) if is_batch else 1
    is_guarded = guard is not None and (guard.needs_worker or size >= MIN_GUARDED_BYTES)
    if address is None and not (is_large or jobs > 1 or is_guarded):
        for parcel in parcels_of(sources, size + 1):
            yield from zip(parcel.sources, attempts(task, parcel.sources), strict=True)
        return
    with ExitStack() as stack:
        crew: Crew
        if address is None:
            pool = SHARED if _is_ours(task) else stack.enter_context(closing(Pool()))
            crew = stack.enter_context(closing(LocalCrew(pool, task, jobs)))
        else:
            crew = stack.enter_context(cluster_crew(address, task))
        yield from in_order(crew, sources, size)


def _is_ours(task: Task[Any]) -> bool:
    """Other code gets new processes, since it may have been edited and reloaded since the last ones imported it."""
    function = task.func if isinstance(task, partial) else task
    return str(getattr(function, "__module__", "")).startswith("anaphora_asp.")


def _own_fault(source: Source, error: Exception, is_batch: bool) -> AnaphoraError | None:
    """The error to report, if it concerns this document alone and is no reason to give up on the others."""
    if isinstance(error, AnaphoraError):
        return error if isinstance(error, InputError | RuleStopped) else None
    if isinstance(error, MemoryError):
        return InputError(f"there is not enough memory for {source.name}", source.file)
    cause = f"{source.name} met an unexpected {error!r}; run it alone for the traceback"
    return InputError(cause, source.file) if is_batch else None
