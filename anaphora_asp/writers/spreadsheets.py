"""CSV that a spreadsheet shows and does not run."""

import csv
import io
from collections.abc import Iterable

FORMULA_STARTS = tuple("=+-@＝＋－＠")


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    """Text that would be taken for a formula gets an apostrophe in front. Numbers stay numbers."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows([_inert(cell) for cell in row] for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and (cell.lstrip().startswith(FORMULA_STARTS) or cell.startswith(("\t", "\r")))
    return f"'{cell}" if is_formula else cell
