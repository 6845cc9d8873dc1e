"""`--output`."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout, suppress
from functools import wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from anaphora_asp.cli.options import Command, Options
from anaphora_asp.cli.reporting import FAILED
from anaphora_asp.engine.rulebook import DEFAULT_ALGORITHM
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.readers import gum
from anaphora_asp.readers.text import STANDARD_INPUT
from anaphora_asp.writers.files import written_whole


def output_option(command: Command) -> Command:
    """Goes under `shared_options`. What the command prints goes to the file, unless it reports an error."""

    @click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, allow_dash=True),
        metavar="FILE",
        help="Write to this file, whole or not at all. Its extension gives the default format.",
    )
    @wraps(command)
    def writing(options: Options, output: str | None, **given: Any) -> None:
        if output in (None, "-"):
            return command(options, **given)
        if given.get("watch"):
            raise click.UsageError("--watch never finishes, so it cannot write an --output file")
        _refuse_inputs(output, options)
        with written_whole(output) as stream:
            text = io.TextIOWrapper(stream, encoding="utf-8", errors="backslashreplace", newline="")
            with text, redirect_stdout(text):
                command(options, **given | _implied_format(output))
            if click.get_current_context().meta.get(FAILED):
                cause = "not written, since it would not be whole; without --output, the other documents are printed"
                raise AnaphoraError(cause, output)

    return writing


def _implied_format(output: str) -> dict[str, str]:
    context = click.get_current_context()
    suffix = Path(output).suffix.lower()[1:]
    implied = "text" if suffix == "txt" else suffix
    for parameter in context.command.params:
        is_open = (
            parameter.name == "output_format"
            and context.get_parameter_source("output_format") is ParameterSource.DEFAULT
        )
        if is_open and isinstance(parameter.type, click.Choice) and implied in parameter.type.choices:
            return {"output_format": implied}
    return {}


def _refuse_inputs(output: str, options: Options) -> None:
    if Path(output).is_file() and any(os.path.samestat(Path(output).stat(), each) for each in _inputs(options)):
        raise AnaphoraError("is read by this command, and is left as it is; choose another --output", output)


def _inputs(options: Options) -> Iterator[os.stat_result]:
    files = [file for file, _ in options.corpus.files]
    files += [str(gum.annotation_file(Path(file))) for file, in_checkout in options.corpus.files if in_checkout]
    files += [file.name for resolver in options.resolvers([DEFAULT_ALGORITHM]) for file in resolver.rulebook.files]
    for file in [*files, *filter(None, [options.lexicon, options.counts])]:
        with suppress(OSError):
            yield os.fstat(sys.stdin.fileno()) if file == STANDARD_INPUT else Path(file).stat()
