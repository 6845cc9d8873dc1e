"""The commands that resolve and print programs."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from io import StringIO
from itertools import chain
from typing import Any

import click
lazy from rich.console import Console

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
lazy from anaphora_asp.cli.watching import watch_files
lazy from anaphora_asp.evaluation.gap import chosen_names
lazy from anaphora_asp.writers import conll, rewriting
lazy from anaphora_asp.writers.terminal import resolution_lines


def _json_lines(_: Described, resolution: Resolution) -> str:
    return jsonl.lines(jsonl.resolution_rows(resolution))


def _csv_lines(_: Described, resolution: Resolution) -> str:
    return csv_lines(link_rows(resolution))


def _gap_line(text: Described, resolution: Resolution) -> str:
    """GAP's scorer takes no header."""
    return tsv_line([resolution.document, *(str(chosen).upper() for chosen in chosen_names(text, resolution))])


def _drawn(color_system: Any, no_color: bool, _: Described, resolution: Resolution) -> str:
    """By the worker, since one process could not draw as fast as several resolve."""
    drawn = StringIO()
    screen = Console(file=drawn, color_system=color_system, no_color=no_color, legacy_windows=False)
    screen.print(*resolution_lines(resolution), sep="\n", soft_wrap=True)
    return drawn.getvalue()


def _one_after_another(texts: Iterable[str]) -> Iterator[str]:
    """Each of several texts ends its line. A single one stays exactly as it was."""
    count, is_open = 0, False
    for text in texts:
        yield "\n" * is_open + text
        count, is_open = count + 1, not text.endswith(("\n", "\r"))
    yield "\n" * (is_open and (count > 1 or sys.stdout.isatty()))


def _pieces(options: Options, resolver: Resolver, output_format: str) -> Iterable[str]:
    if output_format == "csv":
        return chain([csv_lines([HEADER])], options.results(resolver, Resolving(resolver, _csv_lines)))
    if output_format == "gap":
        return options.results(resolver, Resolving(resolver, _gap_line))
    if output_format == "text":
        return _one_after_another(options.results(resolver, Resolving(resolver, rewriting.rewritten)))
    return conll.filled(options.results(resolver, Resolving(resolver, partial(conll.chained, output_format))))


@click.command()
@shared_options
@format_option("text", "csv", "conll", "conllu", "gap")
@output_option
@click.option("--watch", is_flag=True, help="Resolve again whenever a file is saved, and show the links that changed.")
def resolve(options: Options, output_format: str, watch: bool) -> None:
    """Link each third-person pronoun to its antecedent.

    --format text replaces the pronouns; conll and conllu fill in the chains; gap is for GAP's scorer.
    """
    if watch:
        watch_files(options, output_format)
    resolver = options.resolver()
    if output_format == "jsonl":
        sys.stdout.writelines(options.results(resolver, Resolving(resolver, _json_lines)))
    elif output_format == "terminal":
        screen = console()
        colours = None if screen.legacy_windows else screen.color_system
        sys.stdout.writelines(options.results(resolver, Resolving(resolver, partial(_drawn, colours, screen.no_color))))
    else:
        for piece in _pieces(options, resolver, output_format):
            _write_exactly(piece)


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
