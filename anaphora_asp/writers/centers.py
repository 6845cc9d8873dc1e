"""Each utterance's centers, as JSON, CSV and a table for the terminal."""

from collections.abc import Sequence

lazy from rich.table import Table

from anaphora_asp.model.centers import Centers
from anaphora_asp.writers import jsonl
from anaphora_asp.writers.spreadsheets import csv_lines
lazy from anaphora_asp.writers import terminal, terminal_tables

CSV_COLUMNS: tuple[str, ...] = (
    "document",
    "sentence",
    "utterance",
    "text",
    "cb",
    "cf",
    "transition",
    "counted",
    "breaks",
    "annotated",
)
CSV_COLUMNS += ("cb_name", "cf_names", "label")


def row(centers: Centers) -> jsonl.Row:
    return jsonl.centers_row(centers) | {name: getattr(centers, name) for name in ("counted", "breaks", "annotated")}


def csv(rows: Sequence[Centers], *, header: bool) -> str:
    def cells(centers: Centers) -> list[object]:
        words = {"cb": centers.cb and centers.cb.text, "cf": " > ".join(mention.text for mention in centers.cf)}
        fields = row(centers) | words | {"breaks": " ".join(centers.breaks), "cf_names": " > ".join(centers.cf_names)}
        return [fields[name] for name in CSV_COLUMNS]

    return csv_lines([*[CSV_COLUMNS] * header, *map(cells, rows)])


def table(rows: Sequence[Centers]) -> Table:
    title = rows[0].document if rows else ""
    made = terminal_tables.table("Sentence", "Utterance", "Cb", "Cf, best first", "Transition", title=title)
    for each in rows:
        cb, cf = each.cb_name or "none", " > ".join(each.cf_names)
        made.add_row(each.label, *map(terminal.literal, (each.text, cb, cf, each.transition or "none")))
    return made
