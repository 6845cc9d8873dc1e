"""A user's own table of genders and numbers."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from anaphora_asp.model.errors import InputError, nearest
from anaphora_asp.readers.text import read_text

GENDERS = {
    spelling: gender
    for gender, spellings in (("m", "m masc masculine male"), ("f", "f fem feminine female"), ("n", "n neut neuter"))
    for spelling in spellings.split()
}
NUMBERS = {
    spelling: number
    for number, spellings in (("singular", "singular sing sg s"), ("plural", "plural plur pl p"))
    for spelling in spellings.split()
}
SEPARATORS = ",;\t| "


@dataclass(frozen=True)
class Entry:
    """An empty field leaves the built-in value as it is."""

    genders: tuple[str, ...]
    numbers: tuple[str, ...]
    source: str


UserLexicon = dict[str, Entry]


def lookup_key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").lower().split())


def read_lexicon(path: str | Path) -> UserLexicon:
    file = str(path)
    lines = read_text(path).split("\n")
    header_line, separator, header = _find_header(lines, file)
    rows = csv.reader(lines[header_line:], delimiter=separator, skipinitialspace=True)
    entries: UserLexicon = {}
    try:
        for cells in rows:
            line = header_line + rows.line_num
            row = dict(zip(header, map(lookup_key, cells), strict=False))
            if not any(row.values()) or cells[0].startswith("#") or list(row.values()) == list(row):
                continue
            if any(cell.strip() for cell in cells[len(header) :]):
                raise InputError("this row has more cells than the header; write two genders as m/f", file, line)
            genders = _values(row.get("gender", ""), GENDERS, "gender", file, line)
            numbers = _values(row.get("number", ""), NUMBERS, "number", file, line)
            if not row.get("word") or not (genders or numbers):
                raise InputError("a row needs a word, and a gender or a number", file, line)
            entry = entries.setdefault(row["word"], Entry(genders, numbers, f"{file}:{line}"))
            if (entry.genders, entry.numbers) != (genders, numbers):
                raise InputError(f'"{row["word"]}" has other values at {entry.source}', file, line)
    except csv.Error as error:
        raise InputError(f"is not a table: {error}", file, header_line + rows.line_num) from None
    return entries


def _find_header(lines: list[str], file: str) -> tuple[int, str, list[str]]:
    """The first line that names both columns, which also shows the separator."""
    for number, line in enumerate(lines, 1):
        for separator in SEPARATORS:
            names = [lookup_key(cell).strip("\"'") for cell in line.split(separator) if cell or separator != " "]
            if "word" in names and "gender" in names and (separator != " " or len(names) <= 3):
                if "number" not in names and (close := nearest("number", names, 0.8)):
                    raise InputError(f'there is a column "{close}"; did you mean "number"?', file, number)
                return number, separator, [name or f"column {at}" for at, name in enumerate(names)]
    raise InputError('needs a header row with the columns "word" and "gender" (and "number", if wanted)', file, 1)


def _values(cell: str, known: dict[str, str], column: str, file: str, line: int) -> tuple[str, ...]:
    given = [part for part in re.split(r"\bor\b|[\s/+,.]", cell) if part]
    allowed = dict.fromkeys(known.values())
    if unknown := [part for part in given if part not in known]:
        raise InputError(f'"{unknown[0]}" is not a {column}; use {", ".join(allowed)}', file, line)
    return tuple(value for value in allowed if any(known[part] == value for part in given))
