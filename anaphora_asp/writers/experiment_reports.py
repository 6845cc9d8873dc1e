"""An experiment's results in each format, always with what produced them."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from anaphora_asp.centering.statistics import CLAIM_COLUMNS, CLAIMS_NOTE, transition_columns
from anaphora_asp.evaluation.significance import CORRECTIONS
from anaphora_asp.experiments.results import Results
from anaphora_asp.files.text import with_line_feeds
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.sheets import Column, Row, Sheet
from anaphora_asp.writers import latex_tables, sheets
lazy from anaphora_asp.writers import plots
lazy from anaphora_asp.writers.html import template

Table = dict[str, Any]
SHOWN_DIGITS = 12
# Of a search's orderings. The CSV and JSON have them all.
SHOWN_ORDERINGS = 24
VARIANT = Column("variant", "Variant")
SCORES = {
    "accuracy": Column("accuracy", "Accuracy", "share"),
    "within": Column("within", "Within", "share"),
    "across": Column("across", "Across", "share"),
    "grounded": Column("grounded", "Grounded", "share"),
    "f1": Column("f1", "F1", "share"),
    "conll": Column("conll", "CoNLL", "share"),
}


GAP_SCORES = [SCORES["f1"], Column("masculine", "Masculine", "share"), Column("feminine", "Feminine", "share")]


def _measure(results: Results, table: Table) -> str:
    """A table that names none has the experiment's."""
    return str(table.get("measure", results["task"]["measure"]))


def _shown_rows(table: Table) -> list[Row]:
    rows: list[Row] = table["rows"]
    return rows[:SHOWN_ORDERINGS] if table["chosen_on"] else rows


def table_sheets(results: Results, table: Table, *, narrow: bool = False) -> list[Sheet]:
    """The scores with their tests; for centering, each on a sheet of its own."""
    task, rows = results["task"], _shown_rows(table)
    title = f"{table['title']}: {table['corpus']}"
    tests, note = _tests(results, table, narrow=narrow)
    if task["kind"] == "centering":
        first = [VARIANT, Column("utterances", "N", "count"), *CLAIM_COLUMNS]
        first += [Column("agreement", "Agree", "share")] if any(row["agreement"] is not None for row in rows) else []
        measure = Column(task["measure"], task["measure"], "share")
        return [
            Sheet(title, first, rows, CLAIMS_NOTE),
            Sheet(f"{title}, transitions", [VARIANT, *transition_columns(rows)], rows),
            *[Sheet(f"{title}, tests", [VARIANT, measure, *tests], rows, note)] * bool(tests),
        ]
    if (tested := _measure(results, table)) == "f1":
        scores, size = GAP_SCORES, f"{counted(rows[0]['examples'], 'example')} of GAP"
    else:
        scores = [column for name, column in SCORES.items() if name != "conll" or any(name in row for row in rows)]
        documents = results["corpora"][table["corpus"]]["documents"]
        pronouns = counted(rows[0]["anaphoric"], "unquoted " * task["unquoted"] + "anaphoric pronoun")
        size = f"{pronouns} in {counted(documents, 'document')}"
    scores = [each for each in scores if each.key in (tested, "conll")] if narrow and tests else scores
    note = f"{size}; in percent. {note}"
    return [Sheet(title, [VARIANT, *scores, *tests], rows, note.strip())]


def _tests(results: Results, table: Table, *, narrow: bool) -> tuple[list[Column], str]:
    if table["chosen_on"]:
        shown = f"{len(_shown_rows(table))} of {counted(len(table['rows']), 'ordering')}, best first"
        return [], f"{shown}. The best was chosen on this corpus, so its score here flatters it."
    baselines = list(dict.fromkeys(row["baseline"] for row in table["rows"] if "p" in row))
    if not baselines:
        return [], ""
    statistics, measure = results["statistics"], _measure(results, table)
    is_paired = results["task"]["kind"] == "resolution" and measure != "conll"
    level = f"{100 * statistics['confidence']:g}%"
    columns = [
        *[Column("baseline", "Against")] * (len(baselines) > 1),
        Column("difference", "Diff.", "difference"),
        Column("interval", f"{level} CI", "interval"),
        *[Column("fixed", "Fixed", "count"), Column("broken", "Broken", "count")] * is_paired,
        *[Column("p", "p", "p")] * (not narrow),
        Column("p_adjusted", "Adj. p", "p"),
    ]
    note = (
        f"Difference in {measure} from {baselines[0] if len(baselines) == 1 else 'the baseline'}, "
        f"with an interval bootstrapped over documents. p is from "
        f"{'an exact McNemar test' if is_paired and measure != 'f1' else 'a permutation test over documents'}, "
        f"with {CORRECTIONS[statistics['correction']]} correction over {counted(table['tests'], 'test')}."
    )
    return columns, note


def _software(results: Results) -> str:
    versions = {name: value[:SHOWN_DIGITS] for name, value in results["software"].items()}
    statistics = results["statistics"]
    said = ", ".join(f"{name} {value}" for name, value in versions.items())
    return f"Made by {said}; {counted(statistics['resamples'], 'resample')}, seed {statistics['seed']}."


def cautions(results: Results) -> list[str]:
    """What a reader of the scores must know."""
    said = [f"Left out of every figure: {error}" for error in results["unread"]]
    helped = [name for name, variant in results["variants"].items() if variant["annotation_used"]]
    if helped and not results["task"]["gold"]:
        said.append(f"Given the corpus's annotated mentions or bridging, unlike the rest: {'; '.join(helped)}.")
    return said


def provenance_sheets(results: Results) -> list[Sheet]:
    shown = {row["variant"] for table in results["tables"] for row in _shown_rows(table)}
    variants = [
        {"variant": name, "options": variant["options"], "sha256": variant["sha256"][:SHOWN_DIGITS]}
        for name, variant in results["variants"].items()
        if name in shown
    ]
    corpora = [
        {"corpus": name, "documents": corpus["documents"], "sha256": corpus["sha256"][:SHOWN_DIGITS]}
        | {"from": ", ".join(filter(None, [*corpus["paths"], *corpus["splits"], *corpus["genres"]]))}
        for name, corpus in results["corpora"].items()
    ]
    corpus_columns = Column("corpus", "Corpus"), Column("from", "From"), Column("documents", "Documents", "count")
    return [
        Sheet("Rules and parameters", [VARIANT, Column("options", "Options"), Column("sha256", "Hash")], variants),
        Sheet("Data", [*corpus_columns, Column("sha256", "Hash")], corpora, _software(results)),
    ]


def _all_sheets(results: Results) -> list[Sheet]:
    return [
        *(each for table in results["tables"] for each in table_sheets(results, table)),
        *provenance_sheets(results),
    ]


def flat_rows(results: Results) -> Iterator[Row]:
    """A row for each variant of each table, which can stand alone."""
    for table in results["tables"]:
        for row in table["rows"]:
            variant, software = results["variants"][row["variant"]], results["software"]
            low, high = row.get("interval") or (None, None)
            tests = {name: row.get(name) for name in ("baseline", "difference", "fixed", "broken", "p", "p_adjusted")}
            yield {
                "table": table["title"],
                "corpus": table["corpus"],
                **{name: value for name, value in row.items() if name not in (*tests, "interval")},
                "measure": _measure(results, table),
                **tests,
                "low": low,
                "high": high,
                "chosen_on": table["chosen_on"],
                "options": variant["options"].removeprefix("-a "),
                "parameters": " ".join(f"{name}={value}" for name, value in variant["parameters"].items()),
                "annotation_used": " ".join(variant["annotation_used"]),
                "unread_documents": len(results["unread"]),
                "rules_sha256": variant["sha256"],
                "data_sha256": results["corpora"][table["corpus"]]["sha256"],
                "version": software["anaphora-asp"],
                "code_sha256": software["code"],
            }


def markdown(results: Results) -> str:
    opening = [f"{sheets.markdown_text(text)}\n" for text in (results["title"], *cautions(results))]
    return "# " + "\n".join([*opening, *map(sheets.markdown, _all_sheets(results))])


def latex(results: Results, tables: Callable[[Sheet], Iterable[str]] = latex_tables.tables) -> str:
    """The tables to `\\input`, with their provenance in comments."""
    comments = [results["title"], latex_tables.NEEDS]
    for sheet in provenance_sheets(results):
        comments += [f"{sheet.title}:", *("  " + " | ".join(line) for line in sheets.cells(sheet)), sheet.note]
    found = (each for table in results["tables"] for sheet in table_sheets(results, table) for each in tables(sheet))
    return latex_tables.fragment(comments, [*(f"{sheets.latex_text(text)}\n" for text in cautions(results)), *found])


def is_written_from(results: Results, text: str, extension: str) -> bool:
    """By this release, or by 0.1, whose counts were always plural and whose tables were not fitted to the page."""
    writers = [dict(WRITERS.values())[extension]]
    writers += [partial(latex, tables=lambda sheet: [sheets.latex(sheet)])] * (extension == "tex")

    def bare(written: str) -> str:
        return re.sub(
            r"(\b1 (?:unquoted |anaphoric )*[a-z]+)s\b", r"\1", with_line_feeds(written).removeprefix("\ufeff")
        )

    return any(bare(text) == bare(writer(results)) for writer in writers)


def _plots(results: Results, table: Table) -> Iterator[tuple[str, bytes]]:
    rows, measure = _shown_rows(table), _measure(results, table)
    if results["task"]["kind"] == "centering":
        yield "Shares of the transitions.", plots.stacked_shares(rows, "variant", transition_columns(rows))
    if tested := [row for row in rows if "p" in row]:
        alpha = 1 - results["statistics"]["confidence"]
        caption = f"Differences with their intervals. A filled point has an adjusted p under {alpha:.3g}."
        yield caption, plots.differences(tested, f"difference in {measure}, points", alpha)
    elif scored := [row for row in rows if row[measure] is not None]:
        yield "Scores.", plots.scores(scored, measure)


def html(results: Results) -> str:
    sections = [
        (table_sheets(results, table), [(said, b64encode(image).decode()) for said, image in _plots(results, table)])
        for table in results["tables"]
    ]
    sections.append((provenance_sheets(results), []))
    page = template("experiment.html")
    return page.render(results=results, sections=sections, cautions=cautions(results), cells=sheets.cells)


# By format: the file's extension, and its writer.
WRITERS: dict[str, tuple[str, Callable[[Results], str]]] = {
    "json": ("json", lambda results: json.dumps(results, indent=1) + "\n"),
    "csv": ("csv", lambda results: sheets.csv(list(flat_rows(results)))),
    "markdown": ("md", markdown),
    "latex": ("tex", latex),
    "html": ("html", html),
}
