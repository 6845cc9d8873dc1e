"""The `evaluate` command."""

import logging
import sys
from typing import NoReturn

import click

from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.output import output_option
from anaphora_asp.cli.reporting import FAILED, console, report_error, showing_progress
from anaphora_asp.evaluation.evaluating import evaluate as evaluate_corpus
from anaphora_asp.evaluation.evaluating import evaluate_gap
from anaphora_asp.evaluation.judging import NOT_UNQUOTED
from anaphora_asp.experiments.disclosure import disclosure, disclosure_sheets
from anaphora_asp.model.errors import InputError
from anaphora_asp.resolver import Resolver
from anaphora_asp.writers import jsonl, sheets
lazy from anaphora_asp.writers.evaluations import evaluation_row, evaluation_tables, gap_row, gap_table

TETREAULTS_ORDER = ("recent", "bfp", "bfp-carter", "cot", "s-list", "lrc-surface", "lrc", "hobbs", "lrc-f", "lrc-p")
COMPARED = (*TETREAULTS_ORDER, "rap", "salience")


@click.command()
@shared_options
@format_option()
@output_option
@click.option("--unquoted", is_flag=True, help="Score only pronouns outside quotation marks, as Tetreault did.")
def evaluate(options: Options, output_format: str, unquoted: bool) -> None:
    """Score algorithms against gold coreference, or on GAP.

    Repeat -a to choose several; with none, all are compared.
    """
    resolvers = options.resolvers(COMPARED)
    options.check_pins(resolvers[0])
    for resolver in resolvers:
        warn_of_annotation(resolver, resolver.name)
    if options.corpus.is_gap:
        if unquoted:
            raise click.UsageError(NOT_UNQUOTED)
        _evaluate_on_gap(options, resolvers, output_format)
        return
    with showing_progress() as on_progress:
        evaluations = evaluate_corpus(
            resolvers,
            options.corpus,
            unquoted=unquoted,
            jobs=options.jobs,
            on_error=report_error,
            on_progress=on_progress,
        )
    if not (evaluations[0].overall.anaphoric or evaluations[0].chains):
        _refuse_empty("anaphoric pronoun", options)
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(evaluation_row(each) | {"disclosure": disclosure(each)} for each in evaluations))
    else:
        # What is excluded is the same for every algorithm, so unless some were named, one table shows it.
        disclosed = evaluations if options.algorithm else evaluations[-1:]
        parts = [part for each in disclosed for sheet in disclosure_sheets(each) for part in sheets.terminal(sheet)]
        console().print(*evaluation_tables(evaluations), *parts, sep="\n")


def warn_of_annotation(resolver: Resolver, name: str) -> None:
    """Its scores cannot be set beside those of a resolver that sees none."""
    if used := resolver.annotation_used:
        logging.getLogger(__name__).warning("%s is given the corpus's annotated %s", name, " and ".join(used))


def _evaluate_on_gap(options: Options, resolvers: list[Resolver], output_format: str) -> None:
    with showing_progress() as on_progress:
        evaluations = evaluate_gap(
            resolvers, options.corpus, jobs=options.jobs, on_error=report_error, on_progress=on_progress
        )
    if not evaluations[0].examples:
        _refuse_empty("example", options)
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(map(gap_row, evaluations)))
    else:
        console().print(gap_table(evaluations))


def _refuse_empty(missing: str, options: Options) -> NoReturn:
    if click.get_current_context().meta.get(FAILED):  # the cause has been named
        click.get_current_context().exit(2)
    raise InputError(f"there is no {missing} to score", ", ".join(options.paths))
