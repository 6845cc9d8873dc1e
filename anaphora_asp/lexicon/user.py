"""A user's own table of genders and numbers."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from anaphora_asp.files.tables import find_table
from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import InputError, nearest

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


@dataclass(frozen=True)
class Entry:
    """An empty field leaves the built-in value as it is."""

    genders: tuple[str, ...]
    numbers: tuple[str, ...]
    source: str


UserLexicon = dict[str, Entry]


def lookup_key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").lower().split())


def read_lexicon(path: str | Path, text: str | None = None) -> UserLexicon:
    """`text` stands in for the file."""
    file = str(path)
    table = find_table(read_text(path) if text is None else text, ("word", "gender"), file)
    if table is None:
        raise InputError('needs a header row with the columns "word" and "gender" (and "number", if wanted)', file, 1)
    if "number" not in table.columns and (close := nearest("number", table.columns, 0.8)):
        raise InputError(f'there is a column "{close}"; did you mean "number"?', file, table.header_line)
    entries: UserLexicon = {}
    for line, cells, is_too_long in table.rows():
        row = {column: lookup_key(cell) for column, cell in cells.items()}
        if is_too_long:
            raise InputError("this row has more cells than the header; write two genders as m/f", file, line)
        genders = _values(row.get("gender", ""), GENDERS, "gender", file, line)
        numbers = _values(row.get("number", ""), NUMBERS, "number", file, line)
        if not row.get("word") or not (genders or numbers):
            raise InputError("a row needs a word, and a gender or a number", file, line)
        entry = entries.setdefault(row["word"], Entry(genders, numbers, f"{file}:{line}"))
        if (entry.genders, entry.numbers) != (genders, numbers):
            raise InputError(f'"{row["word"]}" has other values at {entry.source}', file, line)
    return entries


def _values(cell: str, known: dict[str, str], column: str, file: str, line: int) -> tuple[str, ...]:
    given = [part for part in re.split(r"\bor\b|[\s/+,.]", cell) if part]
    allowed = dict.fromkeys(known.values())
    if unknown := [part for part in given if part not in known]:
        raise InputError(f'"{unknown[0]}" is not a {column}; use {", ".join(allowed)}', file, line)
    return tuple(value for value in allowed if any(known[part] == value for part in given))
