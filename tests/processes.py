"""Running the command as a real process."""

import subprocess
import sys
import time
from contextlib import suppress

import psutil

COMMAND = [sys.executable, "-m", "anaphora_asp"]
RUNAWAY = 'reject(P, M, far) :- candidate(P, M), count(-1).\ncount(0) :- word(_, "ida").\ncount(N + 1) :- count(N).'


def start(*arguments, **options):
    """In a session of its own, as a shell's job has a process group."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **streams | options)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def workers_of(process):
    """Those of the pool, among its descendants."""
    found = []
    for each in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.Error):
            found += [each] * ("--process-name" in each.cmdline())
    return found
