"""Finding the paragraphs and headings of plain text, whether or not its lines are wrapped."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from anaphora_asp.lexicon.closed_classes import words

LINE = re.compile(r"([^\r\n\f\v\x85\u2028\u2029]*)(?:\r\r\n|\r\n|[\r\n\f\v\x85\u2028\u2029]|\Z)")
ITEM = re.compile(r"(?:#{1,6}|[-*•]|\d{1,2}[.)])\s")
OPENS = re.compile(r"[\W_]*(\w)")
ENDS_SENTENCE = re.compile(r"[.!?…:][\"'”’)\]_*]*\Z")
LEADS_ON = words("a an the and or but of to in on at by for from with as that mr. mrs. ms. dr. st. prof.")
# Lines longer than this were not wrapped.
WIDEST_WRAPPING = 135
# A line was ended on purpose if the next word would have left it this short of the longest.
SHORT_SHARE = 0.75
HEADING_WORDS = 12


class Paragraph(NamedTuple):
    start: int
    end: int
    is_heading: bool


class Line(NamedTuple):
    start: int
    end: int
    text: str
    indent: int


def paragraphs(text: str) -> Iterator[Paragraph]:
    for lines in _between_blank_lines(text):
        width = max(len(line.text) for line in lines)
        starts = [0]
        for at, (line, following) in enumerate(pairwise(lines), 1):
            if _ends_paragraph(line, following, width, is_first=starts[-1] == at - 1):
                starts.append(at)
        for first, after in pairwise([*starts, len(lines)]):
            opening = lines[first].text
            is_heading = after == first + 1 and (opening.startswith("#") or _looks_like_title(opening))
            yield Paragraph(lines[first].start, lines[after - 1].end, is_heading)


def _between_blank_lines(text: str) -> Iterator[list[Line]]:
    lines: list[Line] = []
    for match in LINE.finditer(text):  # the last match is always empty
        if stripped := match[1].strip():
            lines.append(Line(*match.span(1), stripped, len(match[1]) - len(match[1].lstrip())))
        elif lines:
            yield lines
            lines = []


def _looks_like_title(line: str) -> bool:
    parts = line.split(None, HEADING_WORDS)
    is_capitalized = all(not part[0].islower() for part in parts if len(part) > 4)
    return len(parts) <= HEADING_WORDS and is_capitalized and (line[-1].isalnum() or line.isupper())


def _ends_paragraph(line: Line, following: Line, width: int, *, is_first: bool) -> bool:
    ends_sentence = ENDS_SENTENCE.search(line.text[-12:]) is not None
    if (ITEM.match(line.text) and line.text[0] == "#") or (ITEM.match(following.text) and (ends_sentence or is_first)):
        return True
    opening = OPENS.match(following.text)
    if (opening and opening[1].islower()) or line.text.rsplit(None, 1)[-1].lower() in LEADS_ON:
        return False
    had_room = len(line.text) + 1 + len(following.text.split(None, 1)[0]) <= SHORT_SHARE * width
    if ends_sentence:
        return had_room or width > WIDEST_WRAPPING or following.indent > line.indent
    return is_first and had_room and line.text[-1] not in ",;-–—"
