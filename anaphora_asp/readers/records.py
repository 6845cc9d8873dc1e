"""Files with a text on each line: JSON Lines, and GAP's table."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from anaphora_asp.files.json_text import parse_json
from anaphora_asp.files.tables import Row, find_table
from anaphora_asp.lexicon.closed_classes import THIRD_PERSON_PRONOUNS
from anaphora_asp.model.document import Document, NameQuestion, Span
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.messages import LIST_FIELDS, key_of, messages_in
lazy from anaphora_asp.readers.plain_text import parse_messages, parse_text

ID_FIELDS = ("id", "document", "doc_id")
GAP_COLUMNS = ("pronoun", "text", "pronoun-offset", "a", "a-offset", "a-coref", "b", "b-offset", "b-coref")
TRUTH = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


@dataclass(frozen=True)
class Record:
    """With a `fault`, it cannot be loaded, though the other lines of its file can.

    With a `key`, its `text` is a line of JSON, and that field has the text or the list of messages.
    """

    name: str
    file: str
    line: int
    text: str = ""
    question: NameQuestion | None = None
    fault: str = ""
    key: str | None = None

    def load(self, model: str) -> Document:
        if self.fault:
            raise InputError(self.fault, self.file, self.line)
        try:
            content = self.text if self.key is None else parse_json(self.text)[self.key]
            if isinstance(content, str):
                document = parse_text(content, self.name, model=model, file=self.file)
            else:
                document = parse_messages(messages_in(content), self.name, model, self.file)
        except InputError as error:
            raise InputError(error.cause, self.file, self.line) from None
        document.question = self.question
        if self.key is not None:
            document.framing.record, document.framing.key = self.text, self.key
        return document


def json_records(text: str, stem: str, file: str, text_field: str) -> Iterator[Record]:
    """A record with no id is named by its file and its number there."""
    lines = [(line, written) for line, written in enumerate(text.split("\n"), 1) if written.strip()]
    if lines and lines[0][1].strip() in ("{", "[", "[{"):
        raise InputError("is JSON, but not JSON Lines, which has one whole object on each line", file, lines[0][0])
    for number, (line, written) in enumerate(lines, 1):
        name = f"{stem}-{number}" if len(lines) > 1 else stem
        try:
            record = parse_json(written := written.lstrip("\ufeff").strip())
            key = _text_key(record, text_field)
            ids = (record[field] for each in ID_FIELDS if (field := key_of(record, [each])))
            yield Record(
                next((str(each) for each in ids if each not in (None, "")), name), file, line, written, key=key
            )
        except InputError as error:
            yield Record(name, file, line, fault=error.cause)


def _text_key(record: object, text_field: str) -> str:
    if not isinstance(record, dict):
        raise InputError(f'each line should be an object, such as {{"{text_field}": "..."}}')
    key = key_of(record, [text_field, *LIST_FIELDS] if text_field == "text" else [text_field])
    if key is None:
        raise InputError(f'there is no field "{text_field}"; name one of {", ".join(record)} with --text-field')
    if not isinstance(record[key], str | list):
        raise InputError(
            f'the field "{key}" should hold text or a list of messages, not {json.dumps(record[key])[:40]}'
        )
    return key


def gap_records(text: str, stem: str, file: str) -> Iterator[Record]:
    table = find_table(text, GAP_COLUMNS, file)
    if table is None:
        cause = f"a table is read as GAP's, and needs a header with the columns {', '.join(GAP_COLUMNS)}"
        raise InputError(f"{cause}; give other texts as JSON Lines, or use --input-format text", file, 1)
    for number, row in enumerate(table.rows(), 1):
        name = row.cells.get("id", "").strip() or f"{stem}-{number}"
        try:
            question = _question(row)
            yield Record(name, file, row.line, row.cells["text"], question)
        except InputError as error:
            yield Record(name, file, row.line, fault=error.cause)


def _question(row: Row) -> NameQuestion:
    cells = row.cells
    if row.is_too_long or not all(cells.get(column, "").strip() for column in GAP_COLUMNS):
        raise InputError("this row does not have one cell for each column of the header")
    pronoun = THIRD_PERSON_PRONOUNS.get(cells["pronoun"].strip().lower())
    if pronoun is None or pronoun.genders not in (("m",), ("f",)):
        raise InputError(f'"{cells["pronoun"]}" is not a masculine or feminine pronoun')
    names = []
    for column in "ab":
        truth = cells[f"{column}-coref"].strip()
        if truth.lower() not in TRUTH:
            raise InputError(f'{column.upper()}-coref should be TRUE or FALSE, not "{truth}"')
        names.append((_place(cells, column), TRUTH[truth.lower()]))
    return NameQuestion(_place(cells, "pronoun")[0], pronoun.genders == ("f",), tuple(names))


def _place(cells: dict[str, str], column: str) -> Span:
    words, offset = cells[column].strip(), cells[f"{column}-offset"].strip().removesuffix(".0")
    start = int(offset) if offset.isdecimal() and len(offset) < 10 else -1
    if start < 0 or cells["text"][start : start + len(words)].lower() != words.lower():
        raise InputError(f'the text does not have "{words}" at the {column.capitalize()}-offset, {offset}')
    return start, start + len(words)
