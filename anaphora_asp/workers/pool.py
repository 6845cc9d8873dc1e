"""The process pool, on loky.

Its processes are new interpreters that never run the caller's script, and are sent lambdas by value. loky gives up a
whole executor when one of its processes dies, so each has its own.
"""

import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from typing import Any
lazy from concurrent.futures import Future
lazy from multiprocessing import Pipe, current_process

lazy import cloudpickle
lazy import loky
lazy from loky.backend import get_context

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workers import serving

# clingo never frees a symbol, so a process that has grown this much since its first call is replaced.
MAX_GROWTH_BYTES = 250_000_000
# One that began large has a parser's model, which is slow to load again, and may grow by this share.
MAX_GROWTH_SHARE = 0.5
IDLE_SECONDS = 30
KEPT_WORKS = 4
# Growth and crashes are dealt with here, so loky is to say nothing of them.
WORKER_SETTINGS = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e18", "PYTHONFAULTHANDLER": ""}

_numbers = count()
_starting = threading.Lock()


class Died(AnaphoraError):
    """A worker ended, and not at a limit. The `cause` says how."""


class Work:
    """A function as it is at this moment. It is sent to each worker once, however often it is called."""

    def __init__(self, function: Callable[..., Any] | bytes) -> None:
        self.name = str(next(_numbers))
        try:
            self.pickled: bytes = function if isinstance(function, bytes) else cloudpickle.dumps(function)
        except Exception as error:
            raise AnaphoraError(f"the task cannot be sent to a worker process: {error}") from error


class Worker:
    """One process. `call` is the one that it is busy with."""

    call: Future[tuple[serving.Outcome, int]]

    def __init__(self, warm_up: Callable[[], None] | None, settings: Mapping[str, str]) -> None:
        self._lifeline, theirs = Pipe()
        answering, asking = Pipe()
        self._works: list[str] = []
        self._ceiling = 0.0
        self.is_fit = True
        with theirs, asking, _safe_to_start():
            self._executor = loky.ProcessPoolExecutor(
                1,
                context=get_context("loky"),
                initializer=serving.start,
                initargs=[theirs, asking, warm_up],
                env={**WORKER_SETTINGS, **settings},
            )
            self._executor.submit(int)  # which starts the process
        threading.Thread(target=serving.answer_worker, args=[answering], daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self.is_fit and not self._lifeline.poll()

    def send(self, work: Work, arguments: tuple[object, ...]) -> None:
        others = [name for name in self._works if name != work.name][1 - KEPT_WORKS :]
        works = dict.fromkeys(others) | {work.name: None if work.name in self._works else work.pickled}
        self._works = list(works)
        try:
            self.call = self._executor.submit(serving.serve, serving.Surroundings(), works, work.name, arguments)
        except loky.BrokenProcessPool as error:
            self.call = Future()
            self.call.set_exception(error)

    def receive(self) -> serving.Outcome:
        self.is_fit = False
        try:
            outcome, memory = self.call.result()
        except loky.BrokenProcessPool as error:
            return serving.Outcome(error=self._last_word() or Died(_how(error)))
        self._ceiling = self._ceiling or memory + max(MAX_GROWTH_BYTES, memory * MAX_GROWTH_SHARE)
        self.is_fit = memory <= self._ceiling
        return outcome

    def _last_word(self) -> Exception | None:
        with suppress(EOFError, OSError):
            return self._lifeline.recv() if self._lifeline.poll() else None
        return None

    def end(self) -> None:
        self._executor.shutdown(kill_workers=True)
        self._lifeline.close()


class Pool:
    """A process is started whenever none is idle, so callers say how many there are. Any thread may use it.

    `settings` are added to the environment of its processes.
    """

    def __init__(
        self,
        warm_up: Callable[[], None] | None = None,
        *,
        idle_seconds: float = IDLE_SECONDS,
        settings: Mapping[str, str] | None = None,
    ) -> None:
        self._warm_up, self._idle_seconds, self._settings = warm_up, idle_seconds, settings or {}
        self.forget()

    def forget(self) -> None:
        self._lock = threading.Lock()
        self._busy: set[Worker] = set()
        # Each with the timer that will end it.
        self._idle: dict[Worker, threading.Timer] = {}

    @property
    def has_processes(self) -> bool:
        with self._lock:
            return bool(self._busy or self._idle)

    def run(self, work: Work, *arguments: object, afresh: bool = False) -> Any:
        return self.finish(self.start(work, *arguments, afresh=afresh))

    def start(self, work: Work, *arguments: object, afresh: bool = False) -> Worker:
        """With `afresh`, in a new process. The worker is to be given to `finish` or `end`."""
        worker = (None if afresh else self._take_idle()) or Worker(self._warm_up, self._settings)
        with self._lock:
            self._busy.add(worker)
        worker.send(work, arguments)
        return worker

    def finish(self, worker: Worker) -> Any:
        """Wait for the call's result. Raises its error, `Stopped` if it passed a limit, or `Died`."""
        try:
            outcome = worker.receive()
        finally:
            self._keep(worker) if worker.is_fit else self.end(worker)
        outcome.warn()
        if outcome.error:
            raise outcome.error
        return outcome.result

    def prepare(self) -> None:
        """Have a process ready before it is needed."""
        worker = self._take_idle() or Worker(self._warm_up, self._settings)
        with self._lock:
            self._busy.add(worker)
        self._keep(worker)

    def end(self, worker: Worker) -> None:
        """Whatever it is doing."""
        with self._lock:
            if worker not in self._busy:
                return
            self._busy.remove(worker)
        worker.end()

    def close(self) -> None:
        """The busy go first, since one may turn idle meanwhile."""
        for worker in list(self._busy):
            self.end(worker)
        for worker in list(self._idle):
            self._end_if_idle(worker)

    def _keep(self, worker: Worker) -> None:
        with self._lock:
            if worker in self._busy:
                self._busy.remove(worker)
                self._idle[worker] = timer = threading.Timer(self._idle_seconds, self._end_if_idle, [worker])
                timer.daemon = True
                timer.start()

    def _take_idle(self) -> Worker | None:
        while True:
            with self._lock:
                if not self._idle:
                    return None
                worker, timer = self._idle.popitem()
            timer.cancel()
            if worker.is_alive:
                return worker
            worker.end()

    def _end_if_idle(self, worker: Worker) -> None:
        with self._lock:
            timer = self._idle.pop(worker, None)
        if timer:
            timer.cancel()
            worker.end()


# For this package's own work, so that one call after another finds its processes warm.
SHARED = Pool()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=SHARED.forget)


def _how(error: Exception) -> str:
    """loky gives the exit code only in its message, as in {SIGKILL(-9)}."""
    found = re.search(r"\((-?\d+)\)\}", str(error))
    if not found:
        return str(error.__cause__ or "for no known reason").strip("\"' \n").rpartition("\n")[2]
    code = int(found[1])
    return f"signal {-code}, {signal.strsignal(-code)}" if code < 0 else f"exit status {code}"


@contextmanager
def _safe_to_start() -> Iterator[None]:
    """What a new process, and the resource trackers that come with the first, must inherit.

    They are to import nothing from the working folder, to report no leak if we are killed, and not to hear Ctrl-C.
    """
    with _starting:
        before = {name: os.environ.get(name) for name in ("PYTHONSAFEPATH", "PYTHONWARNINGS")}
        filters = ",".join(filter(None, [before["PYTHONWARNINGS"], "ignore:resource_tracker"]))
        os.environ.update(PYTHONSAFEPATH="1", PYTHONWARNINGS=filters)
        # A daemon, such as a Dask worker, may have no children lest they be orphaned. Ours end with their parent.
        current_process().daemon = False
        if sys.platform != "win32":
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            for name, value in before.items():
                os.environ.pop(name) if value is None else os.environ.update({name: value})
            if sys.platform != "win32":
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)
