"""CSV that a spreadsheet or a terminal shows and does not run."""

import csv
import io
from collections.abc import Iterable

from anaphora_asp.model.escaping import printable

FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    """Text that would be taken for a formula gets an apostrophe in front. Numbers stay numbers."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows([_inert(cell) for cell in row] for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(FORMULA_STARTS) + printable(cell)


def tsv_line(cells: Iterable[object]) -> str:
    out = io.StringIO()
    csv.writer(out, delimiter="\t", lineterminator="\n").writerow(map(_inert, cells))
    return out.getvalue()
