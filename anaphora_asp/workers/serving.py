"""What runs inside a worker process."""

import atexit
import gc
import logging
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
lazy from multiprocessing.connection import Connection

lazy import psutil

from anaphora_asp.engine.solving import limits

SECONDS_BETWEEN_LOOKS = 0.05
# A logger's name, a level and a message.
type Said = tuple[str, int, str]

is_worker = False
_parent: Connection
_works: dict[str, Callable[..., Any]] = {}
_said: list[Said] = []


class Outcome(NamedTuple):
    """What came of a call, with the warnings that it gave if it was made in a worker."""

    result: Any = None
    error: Exception | None = None
    warnings: Sequence[Said] = ()

    def warn(self) -> None:
        for logger, level, message in self.warnings:
            logging.getLogger(logger).log(level, "%s", message)


def attempt(work: Callable[..., Any], *arguments: object) -> Outcome:
    try:
        return Outcome(work(*arguments))
    except Exception as error:
        return Outcome(error=error)


def to_send(outcome: Outcome) -> Outcome:
    """With the warnings since the last one, and its error's traceback, which a pickle would lose."""
    if outcome.error:
        outcome.error.add_note(
            "In a worker process:\n" + "".join(traceback.format_tb(outcome.error.__traceback__)).rstrip()
        )
    warnings, _said[:] = _said[:], []
    return outcome._replace(warnings=warnings)


@dataclass(frozen=True)
class Surroundings:
    """What a worker takes on from its caller for each call."""

    folder: str = field(default_factory=os.getcwd)
    recursion_limit: int = field(default_factory=sys.getrecursionlimit)


def serve(
    surroundings: Surroundings, works: dict[str, bytes | None], name: str, arguments: Sequence[object]
) -> tuple[Outcome, int]:
    """Call one of the `works`, and say how much memory is then held. Those with no pickle came earlier."""
    global _works
    os.chdir(surroundings.folder)
    sys.setrecursionlimit(surroundings.recursion_limit)
    _works = {key: pickle.loads(data) if data else _works[key] for key, data in works.items()}
    outcome = to_send(attempt(_works[name], *arguments))
    with suppress(OSError, AttributeError):  # what a task printed
        sys.stdout.flush()
    return outcome, psutil.Process().memory_info().rss


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        _said.append((record.name, record.levelno, record.getMessage()))


def ask_parent(function: Callable[..., Any], *arguments: object) -> Any:
    """The result of the call in the process that started this one."""
    _parent.send((function, *arguments))
    outcome: Outcome = _parent.recv()
    if outcome.error:
        raise outcome.error
    return outcome.result


def answer_worker(worker: Connection) -> None:
    """In the parent, until the worker is gone."""
    with worker, suppress(EOFError, OSError):
        while True:
            worker.send(attempt(*worker.recv()))


def start(lifeline: Connection, parent: Connection, warm_up: Callable[[], None] | None) -> None:
    """The parent deals with Ctrl-C, and ends this process."""
    global is_worker, _parent
    is_worker, _parent = True, parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    atexit.register(os._exit, 0)  # the parent would wait while every object is freed
    logger = logging.getLogger("anaphora_asp")
    logger.handlers, logger.propagate = [_Warnings()], False
    gc.set_threshold(200_000)  # as in the command
    threading.Thread(target=_watch, args=[lifeline, psutil.Process()], daemon=True).start()
    if warm_up:
        warm_up()
    gc.freeze()


def _watch(lifeline: Connection, process: psutil.Process) -> None:
    """Exit when the parent is gone, or when a `watched` call passes its limits. The error is its last word."""
    seen, baseline = None, 0
    with suppress(OSError):
        while not lifeline.poll(SECONDS_BETWEEN_LOOKS):
            call, memory = limits.now_watched, process.memory_info().rss
            if call is None or call is not seen:
                seen, baseline = call, memory
            elif limit := call.guard.passed(time.process_time() - call.started, (memory - baseline) / 1e6):
                lifeline.send(call.guard.error(limit, call.document))
                break
    os._exit(1)
