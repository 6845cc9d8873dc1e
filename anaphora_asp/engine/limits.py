"""Stopping a program that runs away.

clingo cannot be interrupted while it grounds, so a worker process watches itself and exits.
"""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

OUT_OF_TIME, OUT_OF_MEMORY = 71, 72
SECONDS_BETWEEN_LOOKS = 0.05


@dataclass(frozen=True)
class Limits:
    """For grounding or solving one block of a document."""

    seconds: float = 15
    megabytes: int = 1_000


_started: float | None = None


@contextmanager
def watched() -> Iterator[None]:
    global _started
    _started = time.monotonic()
    try:
        yield
    finally:
        _started = None


def enforce(limits: Limits) -> None:
    """From now on this process exits if a `watched` call passes the limits, or if its parent is gone."""
    import psutil

    process = psutil.Process()
    parent = os.getppid()

    def watch() -> None:
        seen, baseline = None, process.memory_info().rss
        while os.getppid() == parent:
            time.sleep(SECONDS_BETWEEN_LOOKS)
            started, memory = _started, process.memory_info().rss
            if started is None or started != seen:
                seen, baseline = started, memory
            elif time.monotonic() - started > limits.seconds:
                os._exit(OUT_OF_TIME)
            elif memory - baseline > limits.megabytes * 1_000_000:
                os._exit(OUT_OF_MEMORY)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
