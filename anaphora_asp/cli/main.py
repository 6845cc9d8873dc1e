"""The entry point."""

import gc
import io
import logging
import sys
from typing import Any

import click

from anaphora_asp.cli import resolving
from anaphora_asp.cli.reporting import FAILED, report_error
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.writers.wording import printable


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except AnaphoraError as error:
            report_error(error)
        if ctx.meta.get(FAILED):
            ctx.exit(2)


class Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(f"warning: {printable(record.getMessage())}", file=sys.stderr)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="anaphora-asp")
def anaphora() -> None:
    """Resolve pronouns with rules that you can read, question and rewrite.

    PATH is a file of Penn Treebank brackets or CoNLL-2012 rows, a folder of them, a GUM checkout, or -.
    """
    logging.getLogger("anaphora_asp").handlers = [Warnings()]


for command in (
    resolving.resolve,
    resolving.centers,
    resolving.evaluate,
    resolving.facts,
    resolving.program,
    resolving.example,
):
    anaphora.add_command(command)


def main() -> None:
    # Trees are many small objects with no cycles, so collecting them often is wasted time.
    gc.freeze()
    gc.set_threshold(200_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    anaphora(prog_name="anaphora")
