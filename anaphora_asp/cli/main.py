"""The entry point."""

import errno
import gc
import io
import logging
import sys
from typing import Any

import click

from anaphora_asp.cli import (
    centering,
    comparing,
    counting,
    evaluating,
    experimenting,
    explaining,
    learning,
    resolving,
    rules,
)
from anaphora_asp.cli.reporting import FAILED, report_error
from anaphora_asp.cli.workbench import workbench
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.writers.escaping import printable


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except AnaphoraError as error:
            report_error(error)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly
                raise
            report_error(AnaphoraError(error.strerror or str(error), error.filename))
            sys.stdout = io.StringIO()  # what it holds cannot be written at exit either
        if ctx.meta.get(FAILED):
            ctx.exit(2)


class Warnings(logging.Handler):
    """Says each thing once."""

    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            print(f"warning: {printable(message)}", file=sys.stderr)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="anaphora-asp")
def anaphora() -> None:
    """Resolve pronouns with rules that you can read, question and rewrite.

    PATH is a file of plain text, JSON Lines, CoNLL-U, CoNLL-2012, Penn Treebank brackets or GAP rows;
    a folder of them; a GUM checkout; or - for standard input.
    """
    logging.getLogger("anaphora_asp").handlers = [Warnings()]


for command in (
    resolving.resolve,
    explaining.explain,
    rules.rules,
    centering.centers,
    evaluating.evaluate,
    comparing.compare,
    experimenting.experiment,
    learning.learn,
    counting.counts,
    resolving.facts,
    resolving.program,
    resolving.example,
    workbench,
):
    anaphora.add_command(command)


def main() -> None:
    # Trees are many small objects with no cycles, so collecting them often is wasted time.
    gc.freeze()
    gc.set_threshold(200_000)
    sys.setrecursionlimit(10_000)  # drawing or pickling the deepest tree allowed takes several frames a level
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    anaphora(prog_name="anaphora")
