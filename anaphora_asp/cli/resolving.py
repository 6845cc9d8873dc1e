"""The commands that resolve and print programs."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import StringIO
from itertools import chain, groupby
from operator import itemgetter
from typing import Any

import click
from click.core import ParameterSource
lazy from rich.console import Console
lazy from rich.text import Text

from anaphora_asp.cli.drawing import FIGURE_FORMATS, is_figure, links_drawn, sentences_option, write_figure
from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.output import output_option
from anaphora_asp.cli.reporting import console
from anaphora_asp.model.described import Described
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.results import Resolution
from anaphora_asp.resolver import Resolver
from anaphora_asp.resolving import Resolving
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.link_table import HEADER, link_rows
from anaphora_asp.writers.spreadsheets import csv_lines, tsv_line
lazy from anaphora_asp.cli.mirroring import Mirror
lazy from anaphora_asp.cli.watching import watch_files
lazy from anaphora_asp.evaluation.gap import chosen_names
lazy from anaphora_asp.writers import conll, marked, records, rewriting
lazy from anaphora_asp.writers.terminal import resolution_lines

type Finish[Result] = Callable[[Described, Resolution], Result]


def _json_lines(_: Described, resolution: Resolution) -> str:
    return jsonl.lines(jsonl.resolution_rows(resolution))


def _csv_lines(_: Described, resolution: Resolution) -> str:
    return csv_lines(link_rows(resolution))


def _gap_line(text: Described, resolution: Resolution) -> str:
    """GAP's scorer takes no header."""
    return tsv_line([resolution.document, *(str(chosen).upper() for chosen in chosen_names(text, resolution))])


def _lines(_: Described, resolution: Resolution) -> Iterator[Text]:
    return resolution_lines(resolution)


def drawing(lines: Finish[Iterable[Text]], screen: Console) -> Finish[str]:
    return partial(_drawn, lines, None if screen.legacy_windows else screen.color_system, screen.no_color)


def _drawn(
    lines: Finish[Iterable[Text]], color_system: Any, no_color: bool, text: Described, resolution: Resolution
) -> str:
    """By the worker, since one process could not draw as fast as several resolve."""
    drawn = StringIO()
    screen = Console(file=drawn, color_system=color_system, no_color=no_color, legacy_windows=False)
    screen.print(*lines(text, resolution), sep="\n", soft_wrap=True)
    return drawn.getvalue()


def _one_after_another(texts: Iterable[str]) -> Iterator[str]:
    """Each of several texts ends its line. A single one stays exactly as it was."""
    count, is_open = 0, False
    for text in texts:
        yield "\n" * is_open + text
        count, is_open = count + 1, not text.endswith(("\n", "\r"))
    yield "\n" * (is_open and (count > 1 or sys.stdout.isatty()))


def writer(output_format: str, screen: Callable[[], Console]) -> Finish[Any]:
    """What a worker makes of each document."""
    match output_format:
        case "terminal":
            return drawing(_lines, screen())
        case "conll" | "conllu":
            return partial(conll.chained, output_format)
        case "text":
            return rewriting.rewritten
        case "marked":
            return marked.marked_chains
        case "records":
            return records.record_line
    return {"jsonl": _json_lines, "csv": _csv_lines, "gap": _gap_line}[output_format]


def joined(output_format: str, results: Iterable[Any], header: Iterable[str] = HEADER) -> Iterable[str]:
    if output_format == "csv":
        return chain([csv_lines([header])], results)
    if output_format in ("conll", "conllu"):
        return conll.filled(results)
    return _one_after_another(results) if output_format == "text" else results


def _with_file(finish: Callable[..., Any], text: Described, resolution: Resolution) -> tuple[str, Any]:
    return text.document.file or "", finish(text, resolution)


def _into_folder(options: Options, resolver: Resolver, output_format: str, mirror: Mirror) -> None:
    is_text = output_format == "text"
    finish = records.as_it_came if is_text else writer(output_format, partial(Console, file=StringIO()))
    results = options.results(resolver, Resolving(resolver, partial(_with_file, finish)), streaming=False)
    for file, own in groupby(results, key=itemgetter(0)):
        pieces = (piece for _, piece in own)
        encoded = (piece.encode(errors="backslashreplace") for piece in joined(output_format, pieces))
        mirror.write(file, pieces if is_text else encoded)


def _is_one_markdown_file(options: Options) -> bool:
    return len(options.corpus.files) == 1 and [kind for _, kind in options.corpus.file_formats()] == ["markdown"]


@click.command()
@shared_options
@format_option("text", "records", "marked", "csv", "conll", "conllu", "gap", *FIGURE_FORMATS)
@output_option
@click.option("--watch", is_flag=True, help="Resolve again whenever a file is saved, and show the links that changed.")
@sentences_option
def resolve(
    options: Options, output_format: str, watch: bool, sentences: range, folder: str = "", force: bool = False
) -> None:
    """Link each third-person pronoun, or all that --scope takes in, to its antecedent.

    --format text replaces the pronouns; records adds that text and the links to each record of JSON Lines;
    marked, conll and conllu fill in the chains; gap is for GAP's scorer; svg and latex draw arcs over the text.
    -o FOLDER/ rewrites each file into that folder.
    """
    draws = is_figure(output_format, sentences)
    if draws and folder:
        raise click.UsageError("a figure is one file; give --output its name, not a folder's")
    if watch:
        watch_files(options, output_format)
    resolver = options.resolver()
    if output_format == "marked" and not (folder and len(options.corpus.names()) <= len(options.corpus.files)):
        options.need_one_document("a file of marked text")
    if draws:
        write_figure(options, resolver, partial(links_drawn, resolver, sentences), output_format)
    elif folder:
        if click.get_current_context().get_parameter_source("output_format") is ParameterSource.DEFAULT:
            output_format = "text"
        _into_folder(options, resolver, output_format, Mirror.of(options, folder, output_format, force=force))
    elif output_format == "text" and not sys.stdout.isatty() and _is_one_markdown_file(options):
        sys.stdout.buffer.writelines(options.results(resolver, Resolving(resolver, records.as_it_came)))
    else:
        results = options.results(resolver, Resolving(resolver, writer(output_format, console)))
        write_all(output_format, joined(output_format, results))


@click.command()
@shared_options
@output_option
def facts(options: Options) -> None:
    """Print the facts that the rules are given, phrase by phrase."""
    resolver = options.resolver()
    for text in options.results(resolver, resolver.facts):
        _write_exactly(text)


@click.command()
@shared_options
@output_option
def program(options: Options) -> None:
    """Print one document's facts and the rules as a program for plain clingo.

    \b
    anaphora program FILE | python -m clingo --opt-strategy=usc,oll,stratify
    """
    resolver = options.resolver()
    options.need_one_document("a program")
    for text in options.results(resolver, resolver.program):
        _write_exactly(text)


def write_all(output_format: str, pieces: Iterable[str]) -> None:
    for piece in pieces:
        (sys.stdout.write if output_format in ("jsonl", "terminal") else _write_exactly)(piece)


def _write_exactly(text: str) -> None:
    """In UTF-8 and with its own line ends, whatever the locale. A terminal is given nothing to act on."""
    if sys.stdout.isatty():
        text = "\t".join(map(printable, text.replace("\r\n", "\n").split("\t")))
    sys.stdout.buffer.write(text.encode(errors="replace"))
    sys.stdout.buffer.flush()


@click.command()
def example() -> None:
    """Print a short example of bracketed trees.

    \b
    anaphora example | anaphora resolve -
    """
    sys.stdout.write((EXAMPLES / "lighthouse.mrg").read_text(encoding="utf-8"))
