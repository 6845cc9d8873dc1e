"""The counts that a user gives: a file that `anaphora counts` wrote, or a table of their own."""

import re
from collections.abc import Iterator
from pathlib import Path

from anaphora_asp.counts.store import Counts, Row, is_database, open_counts, opening, shipped_counts, tallying
from anaphora_asp.lexicon.lemmas import adjective_lemma, noun_lemma, verb_lemma
from anaphora_asp.model.errors import InputError, suggestion
from anaphora_asp.readers.tables import Table, find_table
from anaphora_asp.readers.text import decode, read_text, with_line_feeds
from anaphora_asp.syntax.patterns import ADJECTIVE_NOUN, RELATIONS

# In place of a file, this names the shipped table.
BUILT_IN = "built-in"
COLUMNS = ("relation", "head", "noun", "count")
# As spreadsheets write them: 1200, 1200.0, and 1,200,000 or 1 200. A lone 1.200 or 1,200 could be a fraction.
WHOLE_NUMBER = re.compile(
    r"\+?(?:([0-9]{1,15})(?:[.,](?!000$)0+)?|([1-9][0-9]{0,2}(?:[\s'’][0-9]{3}){1,4}|[1-9][0-9]{0,2}(?:[.,][0-9]{3}){2,4}))"
)


def read_counts(path: str | Path) -> Counts:
    if path == BUILT_IN:
        return shipped_counts()
    if is_database(path):
        return open_counts(path)
    table = find_table(read_text(path), COLUMNS, str(path))
    if table is None:
        cause = f"is neither the output of `anaphora counts` nor a table with the columns {', '.join(COLUMNS)}"
        raise InputError(cause, str(path), 1)
    with tallying() as tally:
        tally.add(_rows(table))
        return tally.in_memory(str(path))


def holds_counts(path: str) -> bool:
    """As against a corpus."""
    return (
        path == BUILT_IN
        or is_database(path)
        or find_table(with_line_feeds(decode(opening(path))), COLUMNS, path) is not None
    )


def head_lemma(relation: str, word: str) -> str:
    return adjective_lemma(word) if relation == ADJECTIVE_NOUN else verb_lemma(word)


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
        if not (number := WHOLE_NUMBER.fullmatch(count)):
            cause = f'"{count}" is not clearly a count; write a whole number of up to 15 digits, such as 1200'
            raise InputError(cause, table.file, line)
        yield name, head_lemma(name, head), noun_lemma(noun), int(number[1] or re.sub(r"\D", "", number[2]))
