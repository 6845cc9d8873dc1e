"""`--output`."""

import io
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import wraps
from inspect import signature
from itertools import chain, count, pairwise
from pathlib import Path
from shutil import copyfileobj
from typing import Any

import click
from click.core import ParameterSource

from anaphora_asp.cli.extensions import extension_of, format_for, refuse_other_kind
from anaphora_asp.cli.options import Command, Options, force_option
from anaphora_asp.cli.reporting import FAILED, TYPED
from anaphora_asp.files.text import STANDARD_INPUT
from anaphora_asp.files.writing import spooled, written_whole
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.readers import gum
from anaphora_asp.readers.folders import is_corpus_file
from anaphora_asp.readers.outputs import outputs_among, record_output
from anaphora_asp.resources import DEFAULT_ALGORITHM


def output_option(command: Command) -> Command:
    """Goes under `shared_options`. What the command prints goes to the file."""

    @click.option(
        "-o",
        "--output",
        type=click.Path(allow_dash=True),
        metavar="FILE",
        help="Write to this file. Its extension gives the default format. `resolve` also takes a FOLDER/.",
    )
    @force_option
    @wraps(command)
    def writing(options: Options, output: str | None, force: bool, **given: Any) -> None:
        if output is None or output == "-":
            return command(options, **given)
        if given.get("watch"):
            raise click.UsageError("--watch never finishes, so it cannot write an --output file")
        if output.endswith(("/", os.sep)) or Path(output).is_dir():
            if "folder" not in signature(command).parameters:
                raise AnaphoraError("is a folder, which only `resolve` can write into; name a file", output)
            return command(options, **given, folder=output, force=force)
        refuse_inputs([output], options)
        inputs = [*options.paths, *(file for file, _ in options.corpus.files), *_annotation_files(options)]
        if not force:
            refuse_lookalike(output, inputs)
        given |= _format_of(output, options)
        with _printing_to(output, inputs):
            command(options, **given)

    return writing


@contextmanager
def _printing_to(output: str, inputs: Sequence[str]) -> Iterator[None]:
    """A file that the next run might take for input is recorded."""
    is_device = Path(output).exists() and not Path(output).is_file()
    with written_whole(output) if is_device else spooled(output) as stream:
        text = io.TextIOWrapper(stream, encoding="utf-8", errors="backslashreplace", newline="")
        with redirect_stdout(text):
            yield
        text.detach()
        if not is_device:
            with keeping(output, is_empty=not stream.tell()) as place, written_whole(place) as target:
                stream.seek(0)
                copyfileobj(stream, target)
            if _is_among(Path(place).resolve(), inputs) or _looks_like_input(output, inputs):
                record_output(Path(place).resolve())


def _is_among(path: Path, inputs: Sequence[str]) -> bool:
    """In a folder that is being read, or beside an input with which a later run would read it."""
    places = {Path(file).resolve() for file in inputs if file != STANDARD_INPUT}
    is_beside = any(place.parent == path.parent for place in places)
    return not places.isdisjoint(path.parents) or (is_beside and is_corpus_file(path))


@contextmanager
def keeping(output: str, *, is_empty: bool, is_whole: bool = False) -> Iterator[str]:
    """Where to write the results. If some documents failed, the others' never replace an earlier file."""
    if is_whole or not click.get_current_context().meta.get(FAILED):
        yield output
        return
    if is_empty:
        raise AnaphoraError("not written, since there is no result", output)
    path = Path(output)
    marks = chain(["", ".partial"], (f".partial-{number}" for number in count(2)))
    names = (path.with_stem(path.stem + mark) for mark in marks)
    place = next(name for name in names if not (name.exists() and (name != path or name.stat().st_size)))
    yield str(place)
    where = "has only the results of the other documents"
    logging.getLogger(__name__).warning(
        "%s", f"{output} {where}" if place == path else f"{output} is left as it was; {place} {where}"
    )


def _format_of(output: str, options: Options) -> dict[str, str]:
    """The command's `output_format`, if it has one. A name that promises another kind of file is refused."""
    context = click.get_current_context()
    name = context.command.name or ""
    choice = next((each.type for each in context.command.params if each.name == "output_format"), None)
    if not isinstance(choice, click.Choice):
        refuse_other_kind(output, name, "lp")
        return {}
    is_asked = context.get_parameter_source("output_format") is not ParameterSource.DEFAULT
    asked = context.params["output_format"] if is_asked else None
    needs_gap = extension_of(output) == ".tsv" and not is_asked
    formats = [each for each in choice.choices if each != "gap" or is_asked or (needs_gap and options.corpus.is_gap)]
    return {"output_format": format_for(output, name, formats, asked)}


def refuse_inputs(outputs: Sequence[str], options: Options) -> None:
    existing = {output: Path(output).stat() for output in outputs if Path(output).is_file()}
    read = {(each.st_dev, each.st_ino) for each in _inputs(options)} if existing else set()
    for output, found in existing.items():
        if (found.st_dev, found.st_ino) in read:
            raise AnaphoraError("is read by this command, and is left as it is; choose another --output", output)


def refuse_lookalike(output: str, inputs: Sequence[str]) -> None:
    """`-o gold/*.conll` names the first of the inputs as the output."""
    if _looks_like_input(output, inputs) and not outputs_among([Path(output)]):
        cause = "looks like one of the inputs, and is left as it is; choose another --output, or --force"
        raise AnaphoraError(cause, output)


def _looks_like_input(output: str, inputs: Sequence[str]) -> bool:
    """It has the folder and extension of one, or is a corpus file that was typed just before one."""
    path = Path(output)
    if not (path.is_file() and path.stat().st_size):
        return False
    files = [file for file in inputs if file != STANDARD_INPUT]
    folders = {Path(file).parent for file in files if Path(file).suffix.lower() == path.suffix.lower()}
    if path.parent.resolve() in map(Path.resolve, folders):
        return True
    typed = pairwise(click.get_current_context().meta.get(TYPED, ()))
    return any(word == output and after in files for word, after in typed) and is_corpus_file(path)


def _annotation_files(options: Options) -> list[str]:
    return [str(gum.annotation_file(Path(file))) for file, in_checkout in options.corpus.files if in_checkout]


def _inputs(options: Options) -> Iterator[os.stat_result]:
    files = [*(file for file, _ in options.corpus.files), *_annotation_files(options)]
    files += [file for resolver in options.resolvers([DEFAULT_ALGORITHM]) for file in resolver.files]
    for file in files:
        with suppress(OSError):
            yield os.fstat(sys.stdin.fileno()) if file == STANDARD_INPUT else Path(file).stat()
