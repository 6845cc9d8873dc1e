"""The `experiment` command."""

import logging
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from anaphora_asp.cli.options import JOBS_OPTIONS, LIMIT_OPTIONS, asked_limits, format_option, with_options
from anaphora_asp.cli.reporting import console, report_error, showing_progress
from anaphora_asp.model.errors import InputError, suggestion
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.escaping import printable
from anaphora_asp.writers.files import drafted
lazy from anaphora_asp.experiments.plan_file import read_plan
lazy from anaphora_asp.experiments.results import Results, read_results, results_of
lazy from anaphora_asp.experiments.running import run
lazy from anaphora_asp.writers import experiment_reports as reports
lazy from anaphora_asp.writers import sheets
lazy from anaphora_asp.writers.experiment_reports import WRITERS
lazy from anaphora_asp.writers.terminal import literal

BUNDLED = EXAMPLES / "experiments"
PROGRESS_FILE = "progress.sqlite"


@click.command()
@click.argument("file", metavar="FILE.toml")
@click.option("--data", metavar="FOLDER", help="Where to look for corpora. Default: beside the file.")
@click.option("-o", "--output", metavar="FOLDER", help="Where to write the results. Default: FILE.results.")
@format_option("json", "csv", "markdown", "latex", "html")
@with_options(*JOBS_OPTIONS, *LIMIT_OPTIONS)
def experiment(
    file: str,
    data: str | None,
    output: str | None,
    output_format: str,
    jobs: int | None,
    time_limit: float,
    memory_limit: int,
) -> None:
    """Run variants, grids, ablations and searches over corpora, with statistics.

    FILE may also be a bundled experiment (tetreault, centering), or a results.json to show again.
    The results are written in every format, and printed in one. Run it again to resume.
    """
    if file.lower().endswith(".json"):
        _show_stored(read_results(file), file, output, output_format)
        return
    path, folder = Path(file), Path(output or Path(file).parent / f"{Path(file).stem}.results")
    if not path.is_file() and not path.suffix:
        path, data = _bundled(file), data or "."
    plan = read_plan(path, data=data, limits=asked_limits(time_limit, memory_limit))
    with showing_progress() as on_progress:
        state = run(plan, kept_in=folder / PROGRESS_FILE, jobs=jobs, on_error=report_error, on_progress=on_progress)
    results = results_of(state)
    _write(results, folder)
    _print(results, output_format)
    reused = f"; {state.reused:,} of {state.results:,} results were reused" if state.reused else ""
    print(f"Wrote {printable(str(folder))}{reused}.", file=sys.stderr)


def _bundled(name: str) -> Path:
    known = {path.stem: path for path in BUNDLED.glob("*.toml")}
    if name.lower() not in known:
        raise InputError(f"there is no such file or bundled experiment; {suggestion(name, known)}", name)
    return known[name.lower()]


def _show_stored(results: Results, file: str, output: str | None, output_format: str) -> None:
    try:
        if output:
            _write(results, Path(output))
        _print(results, output_format)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError(f"has been changed since it was written, and cannot be shown: {error!r}", file) from None


def _write(results: Results, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    stem = "results.partial" if results.get("unread") and _holds_whole_results(folder) else "results"
    texts = {f"{stem}.{extension}": writer(results) for extension, writer in WRITERS.values()}
    with ExitStack() as drafts:  # none takes its place until all are written
        for name, text in texts.items():
            drafts.enter_context(drafted(folder / name)).write_bytes(text.encode(errors="replace"))
    if stem != "results":
        logging.getLogger(__name__).warning("%s keeps its earlier results; the new ones are %s.*", folder, stem)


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
