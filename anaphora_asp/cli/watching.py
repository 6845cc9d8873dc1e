"""`resolve --watch`."""

import sys
import time
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NoReturn

import click

from anaphora_asp.cli.options import Options
from anaphora_asp.cli.reporting import console, report_error
from anaphora_asp.editing.changes import Change, changes, gold_of
from anaphora_asp.evaluation.scoring import Gold
from anaphora_asp.languages import language_of
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.results import Resolution
from anaphora_asp.resolver import Resolver
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.terminal import resolution_lines
from anaphora_asp.writers.terminal_rules import change_lines

SECONDS_BETWEEN_LOOKS = 0.2
Run = dict[tuple[str | None, str], tuple[Resolution, Gold | None]]


def watch_files(options: Options, output_format: str) -> NoReturn:
    """A mistake in a saved file is reported, and the next save is compared with the last good run."""
    if "-" in options.paths:
        raise click.UsageError("--watch needs files, not standard input")
    if output_format not in ("terminal", "jsonl"):
        raise click.UsageError("--watch shows changes, and so needs --format terminal or jsonl")
    named = [*options.rules, *options.algorithm, *filter(None, [options.lexicon, options.counts])]
    if folder := language_of(options.language).own_folder:  # which a new file changes
        named += map(str, [folder, *filter(Path.is_dir, folder.iterdir())])
    files = {*named, *(file for file, _ in options.corpus.files)}
    last: Run | None = None
    try:
        while True:
            stamps, folders = _stamps(files), []
            try:
                resolver = options.resolver()
                stamps = _stamps(file.name for file in resolver.rulebook.files) | stamps
                run = dict(replace(options).results(resolver, partial(_resolve, resolver), streaming=False))
                _show(last, run, output_format)
                last = (last or {}) | run
            except AnaphoraError as error:
                report_error(error)
                stamps = _stamps(filter(None, [error.file])) | stamps
                folders = [str(Path(error.file).parent)] if error.file and "to include" in error.cause else []
            files = set(stamps)
            stamps |= _stamps(folders)
            sys.stdout.flush()
            print("Watching for changes; Ctrl-C stops.", file=sys.stderr, flush=True)
            while _stamps(stamps) == stamps:
                time.sleep(SECONDS_BETWEEN_LOOKS)
            time.sleep(SECONDS_BETWEEN_LOOKS)  # an editor may save in several steps
    except KeyboardInterrupt:
        sys.exit(0)


def _resolve(resolver: Resolver, document: Document) -> tuple[tuple[str | None, str], tuple[Resolution, Gold | None]]:
    return (document.file, document.id), (resolver.resolve(document), gold_of(document))


def _stamps(files: Iterable[str]) -> dict[str, tuple[int, int] | None]:
    def stamp(file: str) -> tuple[int, int] | None:
        try:
            status = Path(file).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    return {file: stamp(file) for file in files}


def _show(last: Run | None, run: Run, output_format: str) -> None:
    """A text that is new, or was edited, is shown whole. Otherwise only what changed is."""
    found = []
    for key, (resolution, gold) in run.items():
        if last and key in last and last[key][0].words == resolution.words:
            found += changes(last[key][0], resolution, gold)
        elif output_format == "jsonl":
            sys.stdout.write(jsonl.lines(jsonl.resolution_rows(resolution)))
        else:
            console().print(*resolution_lines(resolution), sep="\n", soft_wrap=True)
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(map(_change_row, found)))
    elif last:
        console().print(*change_lines(found), sep="\n", soft_wrap=True)


def _change_row(change: Change) -> jsonl.Row:
    return jsonl.link_row(change.document, change.after) | {
        "before": jsonl.mention_row(change.before.antecedent),
        "effect": change.effect or None,
    }
