"""The commands that resolve and print programs."""

import sys
from functools import partial

import click

from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.reporting import console
from anaphora_asp.model.document import Document
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.escaping import printable


def _link_lines(resolver: Resolver, document: Document) -> str:
    return jsonl.lines(jsonl.resolution_rows(resolver.resolve(document)))


@click.command()
@shared_options
@format_option()
@click.option("--watch", is_flag=True, help="Resolve again whenever a file is saved, and show the links that changed.")
def resolve(options: Options, output_format: str, watch: bool) -> None:
    """Link each third-person pronoun to its antecedent."""
    if watch:
        from anaphora_asp.cli.watching import watch_files

        watch_files(options, output_format)
    resolver = options.resolver()
    if output_format == "jsonl":
        sys.stdout.writelines(options.results(resolver, partial(_link_lines, resolver)))
        return
    from anaphora_asp.writers.terminal import resolution_lines

    screen = console()
    for resolution in options.results(resolver, resolver.resolve):
        screen.print(*resolution_lines(resolution), sep="\n", soft_wrap=True)


@click.command()
@shared_options
def facts(options: Options) -> None:
    """Print the facts that the rules are given, phrase by phrase."""
    resolver = options.resolver()
    for text in options.results(resolver, resolver.facts):
        _write_program(text)


@click.command()
@shared_options
def program(options: Options) -> None:
    """Print one document's facts and the rules as a program for plain clingo.

    \b
    anaphora program FILE | python -m clingo --opt-strategy=usc,oll,stratify
    """
    resolver = options.resolver()
    options.need_one_document("a program")
    for text in options.results(resolver, resolver.program):
        _write_program(text)


def _write_program(text: str) -> None:
    """clingo reads UTF-8, whatever the locale."""
    sys.stdout.buffer.write((printable(text) if sys.stdout.isatty() else text).encode(errors="replace"))


@click.command()
def example() -> None:
    """Print a short example of bracketed trees.

    \b
    anaphora example | anaphora resolve -
    """
    sys.stdout.write((EXAMPLES / "lighthouse.mrg").read_text(encoding="utf-8"))
