"""One process for what is too large for each worker to hold, such as a language model. Calls take their turns."""

import operator
import os
import sys
import threading
from collections.abc import Callable
from functools import cache

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workers import serving
from anaphora_asp.workers.pool import Died, Pool, Work

IDLE_SECONDS = 600
# glibc would hand each large tensor back to the system, and fault its pages in again for the next.
# Its threads sleep while they wait, since the workers need the cores too.
SETTINGS = {"MALLOC_MMAP_THRESHOLD_": "32000000", "MALLOC_TRIM_THRESHOLD_": "200000000", "OMP_WAIT_POLICY": "passive"}

_pool = Pool(idle_seconds=IDLE_SECONDS, settings=SETTINGS)
_turn = threading.Lock()


@cache
def _call() -> Work:
    return Work(operator.call)


def in_shared_process[Result](function: Callable[..., Result], *arguments: object) -> Result:
    """A worker has its parent make the call."""
    result: Result
    if serving.is_worker:
        result = serving.ask_parent(in_shared_process, function, *arguments)
        return result
    with _turn:
        try:
            result = _pool.run(_call(), function, *arguments)
        except Died as death:
            raise AnaphoraError(f"the process that holds the language model died ({death.cause})") from None
    return result


def release_shared_process() -> None:
    """Whatever it is doing. The next call starts another."""
    _pool.close()


def stop_sharing() -> None:
    """For a program that is ending: whatever the process is doing, and whoever still waits for it."""
    _turn.acquire(blocking=False)
    _pool.close()


def _forget() -> None:
    global _turn
    _turn = threading.Lock()
    _pool.forget()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget)
