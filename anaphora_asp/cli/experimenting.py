"""The `experiment` command."""

import logging
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from anaphora_asp.cli.extensions import refuse_file_for_folder
from anaphora_asp.cli.options import (
    JOBS_OPTIONS,
    LIMIT_OPTIONS,
    asked_limits,
    force_option,
    format_option,
    with_options,
)
from anaphora_asp.cli.reporting import console, report_error, showing_progress
from anaphora_asp.files.text import read_text
from anaphora_asp.files.writing import drafted
from anaphora_asp.model.errors import AnaphoraError, InputError, suggestion
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.plurals import counted
from anaphora_asp.readers.outputs import outputs_among, record_output
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.writers import jsonl
lazy from anaphora_asp.experiments.plan_file import read_plan
lazy from anaphora_asp.experiments.results import Results, read_results, results_of
lazy from anaphora_asp.experiments.running import run
lazy from anaphora_asp.writers import experiment_reports as reports
lazy from anaphora_asp.writers import sheets
lazy from anaphora_asp.writers.terminal import literal

BUNDLED = EXAMPLES / "experiments"
PROGRESS_FILE = "progress.sqlite"


@click.command()
@click.argument("file", metavar="FILE.toml")
@click.option("--data", metavar="FOLDER", help="Where to look for corpora. Default: beside the file.")
@click.option("-o", "--output", metavar="FOLDER", help="Where to write the results. Default: FILE.results.")
@force_option
@format_option("json", "csv", "markdown", "latex", "html")
@with_options(*JOBS_OPTIONS, *LIMIT_OPTIONS)
def experiment(
    file: str,
    data: str | None,
    output: str | None,
    force: bool,
    output_format: str,
    jobs: int | None,
    time_limit: float,
    memory_limit: int,
) -> None:
    """Run variants, grids, ablations and searches over corpora, with statistics.

    FILE may also be a bundled experiment (tetreault, centering), or a results.json to show again.
    The results are written in every format, and printed in one. Run it again to resume.
    """
    if output:
        refuse_file_for_folder(output, "experiment")
    if file.lower().endswith(".json"):
        _show_stored(read_results(file), file, output, output_format, force=force)
        return
    path, folder = Path(file), Path(output or Path(file).parent / f"{Path(file).stem}.results")
    if not path.is_file() and not path.suffix:
        path, data = _bundled(file), data or "."
    plan = read_plan(path, data=data, limits=asked_limits(time_limit, memory_limit))
    if not force:
        _refuse_to_replace(folder, "results")  # before the work, which may take hours
    with showing_progress() as on_progress:
        state = run(plan, kept_in=folder / PROGRESS_FILE, jobs=jobs, on_error=report_error, on_progress=on_progress)
    results = results_of(state)
    _write(results, folder, force=force)
    _print(results, output_format)
    reused = f"; reused {state.reused:,} of {counted(state.results, 'result')}" if state.reused else ""
    print(f"Wrote {printable(str(folder))}{reused}.", file=sys.stderr)


def _bundled(name: str) -> Path:
    known = {path.stem: path for path in BUNDLED.glob("*.toml")}
    if name.lower() not in known:
        raise InputError(f"there is no such file or bundled experiment; {suggestion(name, known)}", name)
    return known[name.lower()]


def _show_stored(results: Results, file: str, output: str | None, output_format: str, *, force: bool) -> None:
    try:
        if output:
            _write(results, Path(output), force=force)
        _print(results, output_format)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError(f"has been changed since it was written, and cannot be shown: {error!r}", file) from None


def _write(results: Results, folder: Path, *, force: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    stem = "results.partial" if results.get("unread") and _holds_whole_results(folder) else "results"
    if not force:
        _refuse_to_replace(folder, stem)
    texts = {f"{stem}.{extension}": writer(results) for extension, writer in reports.WRITERS.values()}
    with ExitStack() as drafts:  # none takes its place until all are written
        for name, text in texts.items():
            drafts.enter_context(drafted(folder / name)).write_bytes(text.encode(errors="replace"))
    for name in texts:
        record_output(folder / name)
    if stem != "results":
        logging.getLogger(__name__).warning("%s keeps its earlier results; the new ones are %s.*", folder, stem)


def _refuse_to_replace(folder: Path, stem: str) -> None:
    paths = [folder / f"{stem}.{extension}" for extension, _ in reports.WRITERS.values()]
    ours = outputs_among(paths)
    for path in (path for path in paths if path.exists() and path not in ours and not _is_unrecorded_result(path)):
        cause = "is not as an experiment wrote it, and is left as it is; move it, choose another --output, or --force"
        raise AnaphoraError(cause, str(path))


def _is_unrecorded_result(path: Path) -> bool:
    """Results that were copied, or written by 0.1, have no record. But each file follows from the JSON."""
    with suppress(InputError, LookupError, TypeError, ValueError, AttributeError):
        return reports.is_written_from(read_results(path.with_suffix(".json")), read_text(path), path.suffix[1:])
    return False


def _holds_whole_results(folder: Path) -> bool:
    with suppress(InputError):
        return not read_results(folder / "results.json").get("unread")
    return False


def _print(results: Results, output_format: str) -> None:
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(map(dict, reports.flat_rows(results))))
    elif output_format != "terminal":
        sys.stdout.buffer.write(reports.WRITERS[output_format][1](results).encode(errors="replace"))
    else:
        screen = console()
        shown = reports.provenance_sheets(results)
        for table in results["tables"]:
            shown += reports.table_sheets(results, table, narrow=screen.width < 120)
        screen.print(literal(f"{results['title']}\n", "bold underline"))
        screen.print(*(part for sheet in shown for part in sheets.terminal(sheet)), sep="\n")
        screen.print(*(literal(text, "yellow") for text in reports.cautions(results)), sep="\n")
