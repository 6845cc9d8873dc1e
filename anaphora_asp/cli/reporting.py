"""Errors and progress, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
lazy from rich.console import Console
lazy from rich.progress import Progress

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.escaping import printable
from anaphora_asp.workers.mapping import ProgressHandler

TYPED = "anaphora.typed"
FAILED = "anaphora.failed"
SECONDS_BETWEEN_LOG_LINES = 10
SECONDS_BETWEEN_FRAMES = 0.1


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def report_error(error: AnaphoraError) -> None:
    """The command may go on, but will exit with status 2. `FAILED` has the files that errors have named."""
    print(f"error: {printable(str(error))}", file=sys.stderr)
    click.get_current_context().meta.setdefault(FAILED, set()).add(error.file)


@contextmanager
def showing_progress(*, streaming: bool = False) -> Iterator[ProgressHandler | None]:
    """A bar on a terminal, and a line now and then in a log. Results that stream to the screen need neither."""
    if streaming and sys.stdout.isatty():
        yield None
    elif sys.stderr.isatty():
        with Progress(console=console(stderr=True), transient=True, auto_refresh=False, redirect_stdout=False) as bar:
            bar.console.show_cursor()  # or a process that is killed would leave it hidden
            task = bar.add_task("Working", total=1)
            yield _now_and_then(lambda done: bar.update(task, completed=done, refresh=True), SECONDS_BETWEEN_FRAMES)
    else:
        yield _now_and_then(lambda done: print(f"{done:.0%} done", file=sys.stderr), SECONDS_BETWEEN_LOG_LINES)


def _now_and_then(show: Callable[[float], None], seconds: float) -> ProgressHandler:
    last = time.monotonic()

    def on_progress(done: float) -> None:
        nonlocal last
        if done < 1 and time.monotonic() - last > seconds:
            last = time.monotonic()
            show(done)

    return on_progress
