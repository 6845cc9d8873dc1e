"""The commands that resolve, score and print programs."""

import sys
from functools import partial

import click

from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.reporting import console, report_error, showing_progress
from anaphora_asp.experiments.evaluation import evaluate as evaluate_corpus
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import EXAMPLES, RULES
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.escaping import printable

TETREAULTS_ORDER = ("recent", "bfp", "bfp-carter", "s-list", "lrc-surface", "lrc", "hobbs", "lrc-f", "lrc-p")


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
@format_option()
def centers(options: Options, output_format: str) -> None:
    """Show each utterance's Cb, Cf and transition."""
    from anaphora_asp.writers.terminal import centers_table

    if not any(name.endswith(".lp") for name in options.algorithm):
        options.rules = [str(RULES / "centering" / "centers.lp"), *options.rules]  # so that --set knows its parameters
    resolver = options.resolver()
    for rows in options.results(resolver, resolver.centers):
        if output_format == "jsonl":
            sys.stdout.write(jsonl.lines(map(jsonl.centers_row, rows)))
        else:
            console().print(centers_table(rows))


@click.command()
@shared_options
@format_option()
@click.option("--unquoted", is_flag=True, help="Score only pronouns outside quotation marks, as Tetreault did.")
def evaluate(options: Options, output_format: str, unquoted: bool) -> None:
    """Score algorithms against gold coreference.

    Repeat -a to choose several; with none, all are compared.
    """
    from anaphora_asp.writers.terminal import evaluation_tables

    resolvers = options.resolvers(TETREAULTS_ORDER)
    options.check_pins(resolvers[0])
    with showing_progress() as on_progress:
        evaluations = evaluate_corpus(
            resolvers,
            options.corpus,
            unquoted=unquoted,
            jobs=options.jobs,
            on_error=report_error,
            on_progress=on_progress,
        )
    if not evaluations[0].overall.anaphoric:
        raise InputError("there is no anaphoric pronoun to score", ", ".join(options.paths))
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(map(jsonl.evaluation_row, evaluations)))
    else:
        console().print(*evaluation_tables(evaluations))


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
