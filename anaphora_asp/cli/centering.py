"""The `centers` command."""

import sys

import click

from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.reporting import console
from anaphora_asp.resources import RULES
from anaphora_asp.writers import jsonl


@click.command()
@shared_options
@format_option()
def centers(options: Options, output_format: str) -> None:
    """Show each utterance's Cb, Cf and transition."""
    from anaphora_asp.writers.terminal_centers import centers_table

    if not any(name.endswith(".lp") for name in options.algorithm):
        options.rules = [str(RULES / "centering" / "centers.lp"), *options.rules]  # so that --set knows its parameters
    resolver = options.resolver()
    for rows in options.results(resolver, resolver.centers):
        if output_format == "jsonl":
            sys.stdout.write(jsonl.lines(map(jsonl.centers_row, rows)))
        else:
            console().print(centers_table(rows))
