"""The `counts` command."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import fields
from itertools import islice
from pathlib import Path
from typing import Any

import click

from anaphora_asp.cli.extensions import refuse_other_kind
from anaphora_asp.cli.options import CORPUS_OPTIONS, Options, RuleOptions, force_option, format_option
from anaphora_asp.cli.output import keeping, refuse_lookalike
from anaphora_asp.cli.reporting import report_error, showing_progress
from anaphora_asp.evidence.counts.acquisition import count_patterns
from anaphora_asp.evidence.counts.files import BUILT_IN, COLUMNS, holds_counts, lemmas_of, read_counts
from anaphora_asp.evidence.counts.store import Counts, Row, Tally, refuse_to_overwrite, tallying
from anaphora_asp.languages import ENGLISH
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.plurals import counted
from anaphora_asp.syntax.patterns import RELATIONS
from anaphora_asp.workers.mapping import map_documents
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.spreadsheets import csv_lines


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("-o", "--output", metavar="FILE", help="Store the counts in this SQLite file.")
@force_option
@click.option("--min-count", type=click.IntRange(1, 10**15), default=1, metavar="N", help="Leave out rarer patterns.")
@click.option("--relation", type=click.Choice(RELATIONS, case_sensitive=False), help="Look up only this relation.")
@click.option("--head", default="", metavar="WORD", help="Look up this verb or adjective, in any of its forms.")
@click.option("--noun", default="", metavar="WORD", help="Look up this noun, in either number.")
@click.option("--top", type=click.IntRange(1, 10**15), metavar="N", help="Print each relation's N commonest patterns.")
@format_option("csv")
def counts(
    paths: Sequence[str], output: str | None, force: bool, min_count: int, output_format: str, **given: Any
) -> None:
    """Count subject-verb, verb-object and adjective-noun patterns, merge counts, or look some up.

    Each PATH is a corpus, a file of counts, or built-in, which is the default. Their counts are added up,
    and printed unless --output stores them.
    """
    query = {name: given.pop(name) for name in ("relation", "head", "noun", "top")}
    if output:
        _check_output(output, paths, is_look_up=any(query.values()) or output_format != "terminal")
        if not force and Path(output).resolve() not in (Path(path).resolve() for path in paths):
            refuse_lookalike(output, paths)
    files = [path for path in paths or [BUILT_IN] if holds_counts(path, given["input_format"])]
    corpora = [path for path in paths if path not in files]
    tables = [read_counts(file) for file in files]
    if len(tables) == 1 and not corpora and not output:
        _print(_looked_up(tables[0], min_count, **query), output_format)
        return
    with tallying() as tally:
        for table in tables:
            tally.merge(table)
        if corpora:
            no_rules: dict[str, Any] = {field.name: None for field in fields(RuleOptions)} | {"language": ENGLISH.name}
            _acquire(tally, Options(**no_rules, paths=corpora, **given))
        if not output:
            _print(_looked_up(tally.counts(), min_count, **query), output_format)
            return
        totals = {relation: tally.counts().count(relation) for relation in RELATIONS}
        tally.prune(min_count)
        with keeping(output, is_empty=not any(totals.values())) as place:
            tally.save(place)
        listed = ", ".join(counted(total, f"{relation} pair") for relation, total in totals.items())
        print(printable(f"Wrote {place}, from {listed}."), file=sys.stderr)


for option in CORPUS_OPTIONS:
    option(counts)


def _check_output(output: str, paths: Sequence[str], *, is_look_up: bool) -> None:
    """Before the work, which may take hours."""
    if not paths:
        raise click.UsageError("--output needs a corpus or counts to store")
    if is_look_up or output == "-" or Path(output).suffix.lower() in (".csv", ".tsv", ".txt", ".jsonl"):
        raise click.UsageError("--output stores all the counts, as SQLite; for a table, redirect --format csv instead")
    refuse_other_kind(output, "counts", "sqlite")
    if not Path(output).resolve().parent.is_dir():
        raise AnaphoraError("is in a folder that does not exist", output)
    refuse_to_overwrite(output)


def _acquire(tally: Tally, options: Options) -> None:
    with showing_progress() as on_progress:
        found = map_documents(
            count_patterns, options.corpus, jobs=options.jobs, on_error=report_error, on_progress=on_progress
        )
        tally.add((*key, count) for patterns in found for key, count in patterns.items())


def _looked_up(table: Counts, least: int, relation: str | None, head: str, noun: str, top: int | None) -> Iterable[Row]:
    """A pattern that is asked for in full has a row even if it was never seen."""
    for name in [relation] if relation else RELATIONS:
        lemmas = lemmas_of(name, head, noun)
        if all(lemmas):
            yield name, *lemmas, table.count(name, *lemmas)
        else:
            yield from islice(table.patterns(name, *lemmas, least), top)


def _print(rows: Iterable[Row], output_format: str) -> None:
    if output_format == "csv":
        sys.stdout.write(csv_lines([COLUMNS]))
    is_empty = True
    for row in rows:
        is_empty = False
        if output_format == "csv":
            sys.stdout.write(csv_lines([row]))
        elif output_format == "jsonl":
            sys.stdout.write(jsonl.lines([dict(zip(COLUMNS, row, strict=True))]))
        else:
            print(printable("{:<15} {:<15} {:<15} {:>7,}".format(*row)))
    if is_empty:
        print("No pattern was found.", file=sys.stderr)
