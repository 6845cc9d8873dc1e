"""Mail's headers and quotations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from anaphora_asp.lexicon.correspondence import (
    ATTRIBUTING,
    BEFORE_DATE,
    DIVIDER_TITLE,
    FIELD_NAMES,
    SENDER_FIELD,
    SUBJECT_FIELD,
    SUBJECT_PREFIX,
)

QUOTE_MARKS = re.compile(r"^(?:[ \t]{0,8}>)++", re.MULTILINE)
FIELDS = rf"{FIELD_NAMES}|[a-z]++(?:-[a-z]++)++"
# With the lines that it is folded over.
HEADER = re.compile(
    rf"^(?P<indent>[ \t]*+)(?P<field>{FIELDS}):[ \t]*+(?:(?:{SUBJECT_PREFIX}):[ \t]*+)*+"
    r"(?P<value>.*(?:\n(?P=indent)[ \t]++\S.*)*+)",
    re.MULTILINE | re.IGNORECASE,
)
DIVIDER = re.compile(rf"^[ \t]*+-{{2,}}+ ?{DIVIDER_TITLE} ?-{{2,}}", re.MULTILINE | re.IGNORECASE)
# "On 5 May, at 10:32, Ida Berg <ida@example.org> wrote:", which may be wrapped.
ATTRIBUTION = re.compile(
    rf"^[ \t]*+(?:{BEFORE_DATE} "
    r"(?=[A-Z\d].{0,40}(?:\d:\d\d|\d{4}|\d/\d))(?P<dated>.{1,200}?(?:\n.{0,80}?)?)"
    r"|(?P<named>[^\W\d_][^\s]{0,40}(?: [A-Z]\S{0,40}){0,3}(?: <\S{1,80}>)?)"
    rf"(?= {ATTRIBUTING}\s*+\n))\s?{ATTRIBUTING}[ \t]*+$",
    re.MULTILINE,
)
DATED = re.compile(r"(?s).*\d(?:\s?[AaPp][Mm]\b)?,?\s")


class Note(NamedTuple):
    """Characters that are no prose, and the writer that they name. `subject_end` is where a subject after them ends."""

    start: int
    end: int
    writer: str = ""
    introduces_quote: bool = False
    subject_end: int = 0


def quote_depth(source: str, line_start: int) -> int:
    marks = QUOTE_MARKS.match(source, line_start)
    return marks[0].count(">") if marks else 0


def notes(source: str, seen: str) -> Iterator[Note]:
    for header in _headers(seen):
        field = header["field"].lower()
        if field == SUBJECT_FIELD:
            yield Note(header.start(), header.start("value"), subject_end=header.end())
        else:
            yield Note(*header.span(), _writer(header["value"]) if field == SENDER_FIELD else "")
    yield from (Note(*divider.span()) for divider in DIVIDER.finditer(seen))
    for line in ATTRIBUTION.finditer(seen) if ATTRIBUTING in seen else ():
        following = re.compile(r"\s*\n").match(source, line.end())
        is_quoted = bool(following and quote_depth(source, following.end()) > quote_depth(source, line.start()))
        if is_quoted or "@" in line[0]:
            writer = line["named"] or DATED.sub("", line["dated"].partition("<")[0] + " ", count=1)
            yield Note(*line.span(), _writer(writer) or _writer(line[0].rpartition("<")[2]), is_quoted)


def _headers(seen: str) -> Iterator[re.Match[str]]:
    """Those that stand in a block with "From:"."""
    blocks: list[list[re.Match[str]]] = []
    for header in HEADER.finditer(seen):
        if not blocks or header.start() > blocks[-1][-1].end() + 1:
            blocks.append([])
        blocks[-1].append(header)
    for block in blocks:
        if len(block) > 1 and any(header["field"].lower() == SENDER_FIELD for header in block):
            yield from block


def _writer(address: str) -> str:
    """The name, or else the address."""
    name, _, rest = address.partition("<")
    return " ".join((name.strip(' "\n,') or rest).partition(">")[0].split())
