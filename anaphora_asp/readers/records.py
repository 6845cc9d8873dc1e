"""Files with a text on each line: JSON Lines, and GAP's table."""

import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from anaphora_asp.files.json_text import parse_json
from anaphora_asp.files.tables import Row, find_table
from anaphora_asp.languages import ENGLISH, Language
from anaphora_asp.lexicon.closed_classes import THIRD_PERSON_PRONOUNS
from anaphora_asp.model.document import Document, NameQuestion, Span
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.clusters import clusters_key, gold_of
from anaphora_asp.readers.given_tokens import TOKEN_FIELDS, parse_given, places_in, token_key, tokens_in
from anaphora_asp.readers.marks import SEEMS_MARKED, is_marked
from anaphora_asp.readers.messages import LIST_FIELDS, key_of, messages_in
lazy from anaphora_asp.readers.marked import parse_marked
lazy from anaphora_asp.readers.plain_text import parse_messages, parse_text

ID_FIELDS = ("id", "document", "doc_id")
RESOLVERS_ID_FIELDS = ("doc_key", "document_id")
GAP_COLUMNS = ("pronoun", "text", "pronoun-offset", "a", "a-offset", "a-coref", "b", "b-offset", "b-coref")
TRUTH = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}


@dataclass(frozen=True)
class Record:
    """With a `fault`, it cannot be loaded, though the other lines of its file can.

    With a `key`, its `text` is a line of JSON, and that field has the text, the tokens or the list of messages.
    """

    name: str
    file: str
    line: int
    text: str = ""
    question: NameQuestion | None = None
    fault: str = ""
    key: str | None = None

    def load(self, model: str, input_format: str | None = None, language: Language = ENGLISH) -> Document:
        if self.fault:
            raise InputError(self.fault, self.file, self.line)
        try:
            if self.key is not None:
                return self._from_json(parse_json(self.text), self.key, model, input_format, language)
            document = parse_text(self.text, self.name, model=model, file=self.file)
        except InputError as error:
            raise InputError(error.cause, self.file, self.line) from None
        document.question = self.question
        return document

    def _from_json(
        self, record: dict[str, Any], key: str, model: str, input_format: str | None, language: Language
    ) -> Document:
        content, clusters = record[key], clusters_key(record)
        tokens = places = None
        if own := token_key(record, [key]) or (clusters and isinstance(content, str) and token_key(record)):
            tokens = tokens_in(record, own)
            places = None if own == key else places_in(content, tokens.words)
        if tokens and (own == key or places):
            document = parse_given(tokens, self.name, model, self.file, language)
            document.original, document.offsets = (content, places) if places else (None, [])
        elif not isinstance(content, str):
            document = parse_messages(messages_in(content), self.name, model, self.file, language)
        elif input_format == "marked":
            document = parse_marked(content, self.name, model=model, file=self.file, line=self.line, language=language)
        else:
            if not input_format and is_marked(content):
                logging.getLogger(__name__).warning("%s: %s", self.file, SEEMS_MARKED)
            document = parse_text(content, self.name, model=model, file=self.file, language=language)
        document.framing.record, document.framing.key = self.text, "" if own == key else key
        if tokens and own != key and not places:
            cause = f'"{own}" does not have the words of "{key}"; to score the tokens, give --text-field {own}'
            document.gold_fault = cause, self.line
        elif clusters and document.gold is None:
            try:
                document.gold = gold_of(record, clusters, document, tokens)
            except InputError as error:
                document.gold_fault = error.cause, self.line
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
            yield Record(_id_of(record, key) or name, file, line, written, key=key)
        except InputError as error:
            yield Record(name, file, line, fault=error.cause)


def _id_of(record: dict[str, Any], key: str) -> str:
    """wl-coref numbers the parts of a document apart from its id."""
    is_a_resolvers = clusters_key(record) or key.lower() in TOKEN_FIELDS
    names = (key_of(record, [each]) for each in ID_FIELDS + RESOLVERS_ID_FIELDS * bool(is_a_resolvers))
    ids = (record[name] for name in names if name and not isinstance(record[name], list))
    found = next((str(each) for each in ids if each not in (None, "")), "")
    part = record.get("part_id") if found and "cased_words" in record else None
    return f"{found}_{part}" if isinstance(part, int) else found


def _text_key(record: object, text_field: str) -> str:
    if not isinstance(record, dict):
        raise InputError(f'each line should be an object, such as {{"{text_field}": "..."}}')
    key = key_of(record, [text_field, *LIST_FIELDS] if text_field == "text" else [text_field])
    if text_field == "text" and not (key and record[key]):
        key = token_key(record) or key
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
