"""The `centers` command."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from anaphora_asp.centering import statistics
from anaphora_asp.centering.analysis import COMPARABLE
from anaphora_asp.centering.statistics import DocumentTally
from anaphora_asp.cli.drawing import FIGURE_FORMATS, is_figure, sentences_option, write_figure
from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.output import keeping, output_option
from anaphora_asp.cli.reporting import console
from anaphora_asp.experiments.variants import centering_rules
from anaphora_asp.files.writing import written_whole
from anaphora_asp.model.centers import Centers
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.sheets import Sheet
from anaphora_asp.resolver import Resolver
from anaphora_asp.writers import centers as centers_writers
from anaphora_asp.writers import jsonl, sheets
lazy from anaphora_asp.writers.figures.drawing import check_size, panels
lazy from anaphora_asp.writers.figures.shapes import Panel
lazy from anaphora_asp.writers.html import centers_page
lazy from anaphora_asp.writers.plots import stacked_shares

REPORTS = {"statistics": statistics.by_genre, "coherence": statistics.coherence, "agreement": statistics.agreement}
PLOT_FORMATS = ("svg", "png", "pdf")


@dataclass(frozen=True)
class Analysis:
    resolver: Resolver
    gold: bool
    keeps_rows: bool

    def __call__(self, document: Document) -> tuple[list[Centers], DocumentTally]:
        rows = self.resolver.centers(document, gold=self.gold)
        return rows if self.keeps_rows else [], DocumentTally(document.id, document.genre, statistics.tally(rows))


def _drawn(resolver: Resolver, gold: bool, sentences: range, document: Document) -> Iterable[Panel]:
    check_size("rows", len(document.sentences[sentences.start : sentences.stop]))
    return panels(resolver.centers(document, gold=gold), sentences=sentences)


@click.command()
@shared_options
@format_option("csv", "html", *FIGURE_FORMATS)
@output_option
@click.option("--gold", is_flag=True, help="Take entities from gold coreference, and resolve nothing.")
@click.option(
    "--report",
    type=click.Choice(["utterances", *REPORTS], case_sensitive=False),
    default="utterances",
    help="Each utterance (the default), statistics by genre, coherence by document, or agreement with the corpus.",
)
@click.option("--plot", metavar="FILE", help="Draw the transitions' shares by genre, as .svg, .png or .pdf.")
@sentences_option
def centers(options: Options, output_format: str, gold: bool, report: str, plot: str | None, sentences: range) -> None:
    """Show each utterance's Cb, Cf and transition, or count them over a corpus."""
    if plot is not None and Path(plot).suffix[1:].lower() not in PLOT_FORMATS:
        raise click.BadParameter("the file's name must end in .svg, .png or .pdf", param_hint="--plot")
    lists = report == "utterances"
    draws = is_figure(output_format, sentences)
    if not lists and (draws or output_format == "html"):
        raise click.UsageError(f"--report {report} is written as terminal, jsonl or csv; --plot FILE draws a chart")
    if draws and plot:
        raise click.UsageError("--plot and a centering table are two figures; draw one at a time")
    options.rules = [*centering_rules(options.algorithm), *options.rules]
    if report == "agreement":
        options.settings = [*options.settings, *map("=".join, COMPARABLE.items())]
    resolver = options.resolver()
    if draws:
        write_figure(options, resolver, partial(_drawn, resolver, gold, sentences), output_format)
        return
    tallies: list[DocumentTally] = []
    for_page: list[list[Centers]] = []
    for rows, tally in options.results(resolver, Analysis(resolver, gold, lists), streaming=lists):
        if output_format == "html":
            for_page.append(rows)
        elif lists:
            _print_rows(rows, output_format, is_first=not tallies)
        tallies.append(tally)
    if for_page:
        page = centers_page(None if gold else resolver.name, for_page, resolver.language.code)
        sys.stdout.buffer.writelines(map(str.encode, page))
    if tallies and not lists:
        _print_sheets(REPORTS[report](tallies), output_format)
    if tallies and plot:
        _draw(tallies, plot)


def _print_rows(rows: Sequence[Centers], output_format: str, *, is_first: bool) -> None:
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(map(centers_writers.row, rows)))
    elif output_format == "csv":
        sys.stdout.buffer.write(centers_writers.csv(rows, header=is_first).encode(errors="replace"))
    else:
        console().print(centers_writers.table(rows))


def _print_sheets(found: Sequence[Sheet], output_format: str) -> None:
    """The sheets of a report share their rows."""
    if not found:
        raise InputError("the corpus has no `# transition` lines to compare with; GUM's CoNLL-U files have them")
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(map(dict, found[0].rows)))
    elif output_format == "csv":
        sys.stdout.buffer.write(sheets.csv(found[0].rows).encode(errors="replace"))
    else:
        console().print(*(part for sheet in found for part in sheets.terminal(sheet)), sep="\n")


def _draw(tallies: Iterable[DocumentTally], file: str) -> None:
    rows = statistics.by_genre(tallies)[0].rows
    with keeping(file, is_empty=False) as place, written_whole(place) as stream:
        stream.write(stacked_shares(rows, "genre", statistics.transition_columns(rows), Path(file).suffix[1:].lower()))
