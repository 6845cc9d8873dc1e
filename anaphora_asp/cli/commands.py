"""The `anaphora` command, which finds its subcommands and reports their errors."""

import errno
import io
import logging
import sys
from collections import UserDict
from importlib import import_module
from typing import Any

import click

from anaphora_asp.cli.reporting import FAILED, TYPED, report_error
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.escaping import printable

# The module of each subcommand, in the order of --help.
MODULES = {
    "resolve": "resolving",
    "chains": "chaining",
    "explain": "explaining",
    "centers": "centering",
    "evaluate": "evaluating",
    "compare": "comparing",
    "experiment": "experimenting",
    "counts": "counting",
    "learn": "learning",
    "rules": "rules",
    "workbench": "workbench",
    "facts": "resolving",
    "program": "resolving",
    "example": "resolving",
}


class Subcommands(UserDict[str, Any]):
    """Imports a subcommand only when it is asked for."""

    def __getitem__(self, name: str) -> Any:
        return getattr(import_module(f"anaphora_asp.cli.{self.data[name]}"), name)


class Commands(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """With each first sentence whole, where click would cut it at the margin."""
        with formatter.section("Commands"):
            formatter.write_dl([(name, self.commands[name].get_short_help_str(sys.maxsize)) for name in MODULES])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[TYPED] = list(args)
        return super().parse_args(ctx, args)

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


@click.group(cls=Commands, commands=Subcommands(MODULES), context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="anaphora-asp")
def anaphora() -> None:
    """Resolve pronouns with rules that you can read, question and rewrite.

    PATH is a file of plain text, Markdown, marked text, JSON Lines, CoNLL-U, CoNLL-2012, Penn Treebank brackets
    or GAP rows; a folder of them; a GUM checkout; or - for standard input.

    To try it: anaphora example | anaphora resolve -
    """
    logging.getLogger("anaphora_asp").handlers = [Warnings()]
