"""The entry point."""

import inspect
import os
import platform
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import click

from benchmarks.corpora import Corpora, Missing
from benchmarks.measuring import Failed, Row
from benchmarks.parts import (
    experiments,
    interfaces,
    language_model,
    peers,
    profile,
    rules,
    scale,
    scopes,
    starting,
    text,
    trees,
    workbench,
)

PARTS: dict[str, Callable[[Corpora], Iterable[Row]]] = {
    "yardsticks": trees.yardsticks,
    "start-up": starting.start_up,
    "processes": trees.processes,
    "profile": profile.profile,
    "peers": peers.peers,
    "commands": interfaces.commands,
    "formats": interfaces.formats,
    "explaining": starting.explaining,
    "own-rules": rules.own_rules,
    "counts": trees.counts,
    "language-model": language_model.language_model,
    "scopes": scopes.scopes,
    "experiments": experiments.experiments,
    "text": text.text,
    "prose": text.prose,
    "workbench": workbench.workbench,
    "scale": scale.scale,
}
PATH = click.Path(exists=True, resolve_path=True, path_type=Path)


def print_tables(rows: Iterable[Row]) -> None:
    """In Markdown, each row as it comes. A row with other columns begins another table."""
    columns: list[str] = []
    for row in rows:
        if list(row) != columns:
            columns = list(row)
            click.echo(f"\n| {' | '.join(columns)} |\n|---|{'--:|' * (len(columns) - 1)}")
        click.echo(f"| {' | '.join(row.values())} |")


@click.command(context_settings={"help_option_names": ["-h", "--help"]}, epilog=f"Parts: {', '.join(PARTS)}.")
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)), metavar="[PART]...")
@click.option("--gum", type=PATH, help="A GUM checkout.")
@click.option("--wsj", type=PATH, help="NLTK's corpora/treebank/combined.")
@click.option("--novel", type=PATH, help="A novel as plain text.")
@click.option("--gap", type=PATH, help="GAP's gap-validation.tsv.")
@click.option("--peers", type=PATH, help="What `python -m benchmarks.peers.build` made.")
@click.option("--share", type=click.FloatRange(0, 1, min_open=True), default=1, help="Of each input, for a trial.")
@click.option("--repeats", type=click.IntRange(1), default=3, help="A short run is the best of this many.")
def main(parts: tuple[str, ...], share: float, repeats: int, **paths: Any) -> None:
    """Time the parts named, or all of them. A part stops at the first corpus that it was not given."""
    click.echo(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores; share {share:g}")
    unfinished = []
    with tempfile.TemporaryDirectory() as scratch:
        corpora = Corpora(paths, Path(scratch), share, repeats)
        for name in parts or PARTS:
            click.echo(f"\n## {name}\n\n{inspect.getdoc(PARTS[name])}")
            try:
                print_tables(PARTS[name](corpora))
            except (Missing, Failed) as error:
                click.echo(f"\n{name} stopped: {error}", err=True)
                unfinished.append(name)
    if unfinished:
        sys.exit(f"\nunfinished: {', '.join(unfinished)}")


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
