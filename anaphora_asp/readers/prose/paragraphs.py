"""Finding the paragraphs and headings of plain text, whether or not its lines are wrapped."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.tables import given_name_kind

LINE = re.compile(r"([^\r\n\f\v\x85\u2028\u2029]*)(?:\r\r\n|\r\n|[\r\n\f\v\x85\u2028\u2029]|\Z)")
ITEM = re.compile(r"[ \t]*(?:[-*+•]|\d{1,2}[.)])[ \t]")
OPENS = re.compile(r"[\W_]*(\w)")
ENDS_SENTENCE = re.compile(r"[.!?…:][\"'”’)\]_*]*\Z")
SMALL_WORDS, SUBJECTS = word_list("small_words"), word_list("capital_subjects")
LEADS_ON, OPENERS = SMALL_WORDS | word_list("titles_that_lead_on"), SMALL_WORDS | word_list("line_openers")
NARROWEST_WRAPPING = 30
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
            is_next_item = ITEM.match(following.text) and ITEM.match(lines[starts[-1]].text)
            if is_next_item or _ends_paragraph(line, following, width, is_first=starts[-1] == at - 1):
                starts.append(at)
        for first, after in pairwise([*starts, len(lines)]):
            is_heading = after == first + 1 and _is_like_heading(lines[first].text)
            yield Paragraph(lines[first].start, lines[after - 1].end, is_heading)


def _between_blank_lines(text: str) -> Iterator[list[Line]]:
    lines: list[Line] = []
    for match in LINE.finditer(text):  # the last match is always empty
        if stripped := match[1].strip():
            lines.append(Line(*match.span(1), stripped, len(match[1]) - len(match[1].lstrip())))
        elif lines:
            yield lines
            lines = []


def _is_like_heading(line: str) -> bool:
    is_short = len(line.split(None, HEADING_WORDS)) <= HEADING_WORDS
    return is_short and not line[0].islower() and (line[-1].isalnum() or (line.isupper() and line[-1] not in ".?!"))


def _ends_paragraph(line: Line, following: Line, width: int, *, is_first: bool) -> bool:
    ends_sentence = ENDS_SENTENCE.search(line.text[-12:]) is not None
    if ITEM.match(following.text) and (ends_sentence or is_first):
        return True
    opening = OPENS.match(following.text)
    if (opening and opening[1].islower()) or line.text.rsplit(None, 1)[-1].lower() in LEADS_ON:
        return False
    had_room = len(line.text) + 1 + len(following.text.split(None, 1)[0]) <= SHORT_SHARE * width
    if ends_sentence:
        return had_room or width > WIDEST_WRAPPING or following.indent > line.indent
    if line.text[-1] in ",;-–—":
        return False
    # With no full stop, it takes a title, or a capital that only a new sentence explains.
    own, next_word = line.text.split(), following.text.split(None, 1)[0]
    is_title = is_first and all(not word[0].islower() or word in SMALL_WORDS for word in own)
    is_half_a_name = width < NARROWEST_WRAPPING and bool(given_name_kind(own[-1].lower()))
    return next_word in SUBJECTS or (had_room and (next_word.lower() in OPENERS or (is_title and not is_half_a_name)))
