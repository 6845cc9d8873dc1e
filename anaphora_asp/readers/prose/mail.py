"""Mail's headers and quotations."""

import re
from collections.abc import Iterator
from functools import lru_cache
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
from anaphora_asp.lexicon.spelling import Spelling

QUOTE_MARKS = re.compile(r"^(?:[ \t]{0,8}>)++", re.MULTILINE)
DATED = re.compile(r"(?s).*\d(?:\s?[AaPp][Mm]\b)?,?\s")


class Patterns(NamedTuple):
    header: re.Pattern[str]
    sender: re.Pattern[str]
    subject: re.Pattern[str]
    divider: re.Pattern[str]
    attributing: re.Pattern[str]
    attribution: re.Pattern[str]


@lru_cache(maxsize=8)
def _patterns(spelling: Spelling | None) -> Patterns:
    """For English mail, and for that of the `spelling`'s language, where a space may stand before a colon."""

    def either(english: str, *keys: str) -> str:
        own = [re.escape(word).replace("'", "['’]") for key in keys if spelling for word in spelling.mail[key]]
        return f"(?:{'|'.join([english, *own])})"

    fields = either(rf"{FIELD_NAMES}|[a-z]++(?:-[a-z]++)++", "sender", "subject", "other_fields")
    colon, date_opens = (" ?:", r"\w") if spelling else (":", r"[A-Z\d]")
    prefix, attributing = either(SUBJECT_PREFIX, "subject_prefixes"), either(ATTRIBUTING, "attributing")
    # With the lines that it is folded over.
    header = (
        rf"(?im)^(?P<indent>[ \t]*+)(?P<field>{fields}){colon}[ \t]*+(?:{prefix}{colon}[ \t]*+)*+"
        r"(?P<value>.*(?:\n(?P=indent)[ \t]++\S.*)*+)"
    )
    divider = rf"(?im)^[ \t]*+-{{2,}}+ ?{either(DIVIDER_TITLE, 'dividers')} ?-{{2,}}"
    # "On 5 May, at 10:32, Ida Berg <ida@example.org> wrote:", which may be wrapped.
    attribution = (
        rf"(?m)^[ \t]*+(?:{either(BEFORE_DATE, 'before_date')} (?={date_opens}"
        r".{0,40}(?:\d:\d\d|\d{4}|\d/\d))(?P<dated>.{1,200}?(?:\n.{0,80}?)?)"
        r"|(?P<named>[^\W\d_][^\s]{0,40}(?: [A-Z]\S{0,40}){0,3}(?: <\S{1,80}>)?)"
        rf"(?= {attributing}\s*+\n))\s?{attributing}[ \t]*+$"
    )
    sender, subject = f"(?i){either(SENDER_FIELD, 'sender')}", f"(?i){either(SUBJECT_FIELD, 'subject')}"
    return Patterns(*map(re.compile, (header, sender, subject, divider, attributing, attribution)))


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


def notes(source: str, seen: str, spelling: Spelling | None) -> Iterator[Note]:
    patterns = _patterns(spelling)
    for header in _headers(seen, patterns):
        if patterns.subject.fullmatch(field := header["field"]):
            yield Note(header.start(), header.start("value"), subject_end=header.end())
        else:
            yield Note(*header.span(), _writer(header["value"]) if patterns.sender.fullmatch(field) else "")
    yield from (Note(*divider.span()) for divider in patterns.divider.finditer(seen))
    for line in patterns.attribution.finditer(seen) if patterns.attributing.search(seen) else ():
        following = re.compile(r"\s*\n").match(source, line.end())
        is_quoted = bool(following and quote_depth(source, following.end()) > quote_depth(source, line.start()))
        if is_quoted or "@" in line[0]:
            writer = line["named"] or DATED.sub("", line["dated"].partition("<")[0] + " ", count=1)
            yield Note(*line.span(), _writer(writer) or _writer(line[0].rpartition("<")[2]), is_quoted)


def _headers(seen: str, patterns: Patterns) -> Iterator[re.Match[str]]:
    """Those that stand in a block with "From:"."""
    blocks: list[list[re.Match[str]]] = []
    for header in patterns.header.finditer(seen):
        if not blocks or header.start() > blocks[-1][-1].end() + 1:
            blocks.append([])
        blocks[-1].append(header)
    for block in blocks:
        if len(block) > 1 and any(patterns.sender.fullmatch(header["field"]) for header in block):
            yield from block


def _writer(address: str) -> str:
    """The name, or else the address."""
    name, _, rest = address.partition("<")
    return " ".join((name.strip(' "\n,') or rest).partition(">")[0].split())
