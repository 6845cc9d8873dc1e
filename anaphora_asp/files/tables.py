"""Tables as spreadsheets and people save them."""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from anaphora_asp.model.errors import InputError

SEPARATORS = ",;\t| "


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    is_too_long: bool


@dataclass
class Table:
    """`columns` are in lower case. `lines` are those below the header."""

    file: str
    header_line: int
    separator: str
    columns: list[str]
    lines: list[str]

    def rows(self) -> Iterator[Row]:
        """All but blank rows, comments and repeats of the header."""
        reader = csv.reader((f"{line}\n" for line in self.lines), delimiter=self.separator, skipinitialspace=True)
        try:
            for cells in reader:
                row = dict(zip(self.columns, cells, strict=False))
                is_header = all(_column_name(cell) == column for column, cell in row.items())
                if "".join(cells).strip() and not cells[0].startswith("#") and not is_header:
                    surplus = "".join(cells[len(self.columns) :]).strip()
                    yield Row(self.header_line + reader.line_num, row, bool(surplus))
        except csv.Error as error:
            cause = f"is not a table: {error}"
            if "field limit" in cause:
                cause = f"a cell is over the limit of {csv.field_size_limit():,} characters, or its quotes never close"
            raise InputError(cause, self.file, self.header_line + reader.line_num) from None


def _column_name(cell: str) -> str:
    return "-".join(cell.strip().strip("\"'").lower().replace("_", " ").split())


def find_table(text: str, needed: Sequence[str], file: str) -> Table | None:
    """The header is the first line that names the needed columns, which also shows the separator."""
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS if needed[0] in line.lower() else ():
            names = [_column_name(cell) for cell in line.split(separator) if cell or separator != " "]
            if set(needed) <= set(names) and (separator != " " or len(names) <= len(needed) + 1):
                columns = [name or f"column {at}" for at, name in enumerate(names)]
                return Table(file, number, separator, columns, lines[number:])
    return None
