"""Mail's headers and quotations."""

import re
from collections.abc import Iterator
from typing import NamedTuple

QUOTE_MARKS = re.compile(r"^(?:[ \t]{0,8}>)++", re.MULTILINE)
FIELDS = (
    "From|To|B?Cc|Date|Sent|Subject|Reply-To|In-Reply-To|References|Received|Return-Path|Message-ID|MIME-Version|"
    r"Importance|Attachments|(?:Content|X)-[\w-]+"
)
HEADER = re.compile(rf"^[ \t]*+({FIELDS}):[ \t]*+((?:(?:Re|Fwd?):[ \t]*+)*+)(.*)", re.MULTILINE | re.IGNORECASE)
DIVIDER = re.compile(r"^[ \t]*+-{2,}+ ?(?:Original|Forwarded) Message ?-{2,}", re.MULTILINE | re.IGNORECASE)
# "On 5 May, at 10:32, Ida Berg <ida@example.org> wrote:", which may be wrapped.
ATTRIBUTION = re.compile(
    r"^[ \t]*+(?:On (?=.{0,40}\d)(?P<dated>.{1,200}?(?:\n.{0,80}?)?)"
    r"|(?P<named>[^\W\d_][^\s]{0,40}(?: [A-Z]\S{0,40}){0,3}(?: <\S{1,80}>)?)(?= wrote:\s*+\n))\s?wrote:[ \t]*+$",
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
    headers = list(HEADER.finditer(seen))
    fields = {header[1].lower() for header in headers}
    for header in headers if "from" in fields and len(fields) > 1 else ():
        if header[1].lower() == "subject":
            yield Note(header.start(), header.start(3), subject_end=header.end())
        else:
            yield Note(*header.span(), _writer(header[3]) if header[1].lower() == "from" else "")
    yield from (Note(*divider.span()) for divider in DIVIDER.finditer(seen))
    for line in ATTRIBUTION.finditer(seen) if "wrote:" in seen else ():
        following = re.compile(r"\s*\n").match(source, line.end())
        is_quoted = bool(following and quote_depth(source, following.end()) > quote_depth(source, line.start()))
        if is_quoted or "@" in line[0]:
            writer = line["named"] or DATED.sub("", line["dated"].partition("<")[0] + " ", count=1)
            yield Note(*line.span(), _writer(writer) or _writer(line[0].rpartition("<")[2]), is_quoted)


def _writer(address: str) -> str:
    """The name, or else the address."""
    name, _, rest = address.partition("<")
    return " ".join((name.strip(' "\n,') or rest).partition(">")[0].split())
