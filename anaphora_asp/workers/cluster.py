"""A Dask cluster as a crew: the client's side."""

import logging
import sysconfig
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from queue import Empty, SimpleQueue
from secrets import token_hex
from typing import Any

lazy import dask
lazy from distributed import Client, KilledWorker
lazy from distributed.utils import silence_logging_cmgr

from anaphora_asp.installing import need_extra
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workers import remote
from anaphora_asp.workers.dispatch import Parcel, Report
from anaphora_asp.workers.jobs import Task
from anaphora_asp.workers.packing import packed, packed_work, unpacked
from anaphora_asp.workers.pool import Died

log = logging.getLogger(__name__)

SECONDS_TO_ANSWER = 10
SECONDS_WITHOUT_WORKERS = 30
SECONDS_BETWEEN_LOOKS = 1
# Enough to hide the time that parcels spend on the network.
PARCELS_PER_THREAD = 3
SAME_SOFTWARE = "install the same on every worker"


def _by_value() -> Callable[..., Any]:
    """A nested function is sent whole. So the scheduler needs no copy of this package, and a worker can say so."""

    def anaphora(function: str, *arguments: object) -> Any:
        try:
            return getattr(import_module("anaphora_asp.workers.remote"), function)(*arguments)
        except ImportError as error:
            return f"no usable anaphora-asp ({error})"

    return anaphora


class ClusterCrew:
    """Dask reruns the parcels of a worker that it loses."""

    def __init__(self, client: Any, address: str, task: Task[Any]) -> None:
        self._client, self._address = client, address
        self._name, self._software, self._call = f"anaphora-{token_hex(8)}", remote.software(), _by_value()
        # As a task's result, unlike scattered data, it outlives the workers that hold it.
        self._job = client.submit(bytes, packed_work(task), key=f"{self._name}-job")
        self._sent: dict[Any, tuple[Parcel, str | None]] = {}
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._threads: dict[str, int] = {}
        self._deadline: float | None = None
        self._looked = 0.0
        self._look()

    @property
    def size(self) -> int:
        return sum(self._threads.values()) or 1

    @property
    def has_room(self) -> bool:
        return len(self._sent) < self.size * PARCELS_PER_THREAD

    def send(self, parcel: Parcel) -> None:
        """The least busy worker is suggested, or Dask would favour those that already hold the job."""
        load = Counter(worker for _, worker in self._sent.values())
        worker = min(self._threads, key=lambda each: load[each] / self._threads[each], default=None)
        place = {"workers": [worker], "allow_other_workers": True} if worker else {}
        arguments = self._name, self._software, self._job, packed(parcel.sources), parcel.is_retry
        future = self._client.submit(self._call, "work", *arguments, pure=False, **place)
        self._sent[future] = parcel, worker
        future.add_done_callback(self._finished.put)

    def reports(self, *, block: bool) -> list[tuple[Parcel, Report]]:
        if time.monotonic() - self._looked > SECONDS_BETWEEN_LOOKS:
            self._look()
        try:
            future = self._finished.get(block, SECONDS_BETWEEN_LOOKS)
        except Empty:
            return []
        try:
            answer = future.result(SECONDS_TO_ANSWER)
        except TimeoutError:  # it was lost with its worker, and is being made again
            future.add_done_callback(self._finished.put)
            return []
        except KilledWorker:
            answer = packed(Died("lost with its Dask worker"))
        except Exception as error:
            if future.status != "error":
                raise
            raise AnaphoraError(f"a worker could not start on the work: {error!r}", self._address) from None
        if isinstance(answer, str):
            raise self._mismatch("a worker", answer, self._software)
        return [
            (self._sent.pop(future)[0], list(map(unpacked, answer)) if isinstance(answer, list) else unpacked(answer))
        ]

    def close(self) -> None:
        with suppress(OSError, CancelledError):
            if self._client.status == "running":
                self._client.cancel([*self._sent, self._job])
                self._run(self._call, "finish", self._name)

    def _look(self) -> None:
        """Workers come and go."""
        if self._client.status != "running":
            raise ConnectionError
        threads = self._client.nthreads(callback_timeout=SECONDS_TO_ANSWER)
        if new := [worker for worker in threads if worker not in self._threads]:
            self._check(new, sysconfig.get_python_version(), sysconfig.get_python_version, label="Python ")
            self._check(new, self._software, self._call, "software")
        self._threads, self._looked = threads, time.monotonic()
        if threads:
            self._deadline = None
        elif self._deadline is None:
            self._deadline = self._looked + SECONDS_WITHOUT_WORKERS
            log.warning("%s has no workers; waiting %d seconds for one", self._address, SECONDS_WITHOUT_WORKERS)
        elif self._looked > self._deadline:
            raise AnaphoraError(f"has no workers; start some with: dask worker {self._address}", self._address)

    def _check(self, workers: list[str], wanted: str, *call: Any, label: str = "") -> None:
        with suppress(TimeoutError):  # `work` checks again
            for worker, found in self._run(*call, workers=workers).items():
                if found != wanted:
                    raise self._mismatch(f"the worker {worker}", f"{label}{found}", f"{label}{wanted}")

    def _run(self, *call: Any, workers: list[str] | None = None) -> Any:
        return self._client.run(*call, workers=workers, on_error="ignore", callback_timeout=SECONDS_TO_ANSWER)

    def _mismatch(self, worker: str, found: str, wanted: str) -> AnaphoraError:
        return AnaphoraError(f"{worker} has {found}, but this is {wanted}; {SAME_SOFTWARE}", self._address)


@contextmanager
def cluster_crew(address: str, task: Task[Any]) -> Iterator[ClusterCrew]:
    need_extra("cluster", "a scheduler", "distributed")
    with ExitStack() as stack:
        stack.enter_context(silence_logging_cmgr(logging.CRITICAL))  # it logs tracebacks for what is reported below
        stack.enter_context(dask.config.set({"distributed.admin.large-graph-warning-threshold": "1 TB"}))
        try:
            client = stack.enter_context(Client(address, timeout=SECONDS_TO_ANSWER, set_as_default=False))
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise AnaphoraError(f"no Dask scheduler can be reached there: {error}", address) from None
        try:
            crew = ClusterCrew(client, address, task)
            stack.callback(crew.close)
            yield crew
        except OSError, CancelledError:
            raise AnaphoraError("the connection to the scheduler was lost", address) from None
