"""The counts that a user gives: a file that `anaphora counts` wrote, or a table of their own."""

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from anaphora_asp.evidence.counts.store import (
    SQLITE_MAGIC,
    Counts,
    Row,
    is_database,
    open_counts,
    opening,
    shipped_counts,
    tallying,
)
from anaphora_asp.files.tables import Table, find_table
from anaphora_asp.files.text import read_text, text_of
from anaphora_asp.lexicon.lemmas import adjective_lemma, noun_lemma, verb_lemma
from anaphora_asp.model.errors import InputError, suggestion
from anaphora_asp.readers.formats import TABLE_SUFFIXES, recognized
from anaphora_asp.syntax.patterns import ADJECTIVE_NOUN, RELATIONS

# In place of a file, this names the shipped table.
BUILT_IN = "built-in"
COLUMNS = ("relation", "head", "noun", "count")
MAX_DIGITS = 15
# As spreadsheets write counts: 1200, 1200.0 or 1.2E+03, and 1 200 or 1,200,000. A lone 1.200 or 1,200 may be either.
DECIMAL = re.compile(r"\+?(?![0-9]{1,3}[.,][0-9]{3}$)[0-9]{1,20}(?:[.,][0-9]{1,20})?(?:[eE]\+?[0-9]{1,2})?")
GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:(?:[\s'’][0-9]{3}){1,4}|(?:[.,][0-9]{3}){2,4})")


def read_counts(path: str | Path, data: bytes | None = None) -> Counts:
    """`data` stands in for the file."""
    if path == BUILT_IN:
        return shipped_counts()
    if data is None and is_database(path):
        return open_counts(path)
    if data and data.startswith(SQLITE_MAGIC):
        return Counts.of_image(str(path), data)
    table = find_table(read_text(path) if data is None else text_of(data), COLUMNS, str(path))
    if table is None:
        cause = f"is neither the output of `anaphora counts` nor a table with the columns {', '.join(COLUMNS)}"
        raise InputError(cause, str(path), 1)
    with tallying() as tally:
        tally.add(_rows(table))
        return tally.in_memory(str(path))


def holds_counts(path: str, input_format: str | None) -> bool:
    """As against a corpus. A table that is no corpus is meant as counts, even if its header is wrong."""
    if path == BUILT_IN or is_database(path):
        return True
    text = text_of(opening(path))
    is_table = Path(path).suffix.lower() in TABLE_SUFFIXES and not (input_format or recognized(path, text))
    return is_table or find_table(text, COLUMNS, path) is not None


def lemmas_of(relation: str, head: str, noun: str) -> tuple[str, str]:
    """As a person typed them. Phrases go by their head words, as in a corpus: "gave up", "fishing nets"."""
    head_words, noun_words = head.split() or [""], noun.split() or [""]
    lemma = adjective_lemma(head_words[-1]) if relation == ADJECTIVE_NOUN else verb_lemma(head_words[0])
    return lemma, noun_lemma(noun_words[-1])


def _whole_number(text: str) -> int | None:
    if GROUPED.fullmatch(text):
        return int(re.sub(r"\D", "", text))
    value = Decimal(text.replace(",", ".")) if DECIMAL.fullmatch(text) else None
    return int(value) if value is not None and value == int(value) < 10**MAX_DIGITS else None


def _rows(table: Table) -> Iterator[Row]:
    """Rows that come to the same lemmas add up."""
    for line, cells, is_too_long in table.rows():
        relation, head, noun, count = (cells.get(column, "").strip() for column in COLUMNS)
        if is_too_long:
            raise InputError("this row has more cells than the header", table.file, line)
        if not (relation and head and noun and count):
            raise InputError("a row needs a relation, a head, a noun and a count", table.file, line)
        if (name := re.sub(r"[\W_]+", "-", relation.lower())) not in RELATIONS:
            raise InputError(f'"{relation}" is not a relation; {suggestion(name, RELATIONS)}', table.file, line)
        if (number := _whole_number(count)) is None:
            cause = f'"{count}" is not clearly a count; write a whole number of up to {MAX_DIGITS} digits, such as 1200'
            raise InputError(cause, table.file, line)
        yield name, *lemmas_of(name, head, noun), number
