"""Centers for the terminal."""

from collections.abc import Sequence

from rich.table import Table

from anaphora_asp.model.centers import Centers
from anaphora_asp.model.results import brief
from anaphora_asp.writers.terminal import literal, table


def centers_table(rows: Sequence[Centers]) -> Table:
    made = table("Sentence", "Utterance", "Cb", "Cf, best first", "Transition", title=rows[0].document if rows else "")
    for row in rows:
        cb, cf = brief(row.cb) if row.cb else "none", " > ".join(map(brief, row.cf))
        made.add_row(str(row.sentence), literal(row.text), literal(cb), literal(cf), row.transition or "none")
    return made
