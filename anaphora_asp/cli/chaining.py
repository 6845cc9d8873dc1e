"""The `chains` command."""

from collections.abc import Iterator
from dataclasses import replace

import click
lazy from rich.text import Text

from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.output import output_option
from anaphora_asp.cli.reporting import console
from anaphora_asp.cli.resolving import drawing, joined, write_all, writer
from anaphora_asp.languages import language_of
from anaphora_asp.model.chains import chains as chains_of
from anaphora_asp.model.described import Described
from anaphora_asp.model.results import Resolution
from anaphora_asp.resolving import Resolving
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.chain_lists import HEADER, chain_lines, chain_rows
from anaphora_asp.writers.spreadsheets import csv_lines


def _json_lines(text: Described, resolution: Resolution) -> str:
    return jsonl.lines(jsonl.chain_row(resolution.document, each) for each in chains_of(text, resolution))


def _csv_lines(text: Described, resolution: Resolution) -> str:
    return csv_lines(chain_rows(resolution, chains_of(text, resolution)))


def _lines(text: Described, resolution: Resolution) -> Iterator[Text]:
    return chain_lines(resolution, chains_of(text, resolution))


@click.command()
@shared_options
@format_option("marked", "csv", "conll", "conllu")
@output_option
def chains(options: Options, output_format: str) -> None:
    """List each entity that is mentioned more than once, with its mentions.

    The scope is all, unless --scope gives another; in any language but English it is third.
    --format marked, conll and conllu fill the chains into the text.
    """
    if output_format == "marked":
        options.need_one_document("a file of marked text")
    widest = "all" if language_of(options.language).is_english else None
    resolver = replace(options, scope=options.scope or widest).resolver()
    if output_format == "terminal":
        finish = drawing(_lines, console())
    else:
        finish = {"jsonl": _json_lines, "csv": _csv_lines}.get(output_format) or writer(output_format, console)
    results = options.results(resolver, Resolving(resolver, finish))
    write_all(output_format, joined(output_format, results, HEADER))
