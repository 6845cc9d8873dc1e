"""A text's units of prose: its paragraphs, headings, list items, table cells and turns."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from anaphora_asp.lexicon.spelling import Spelling
from anaphora_asp.model.document import Span
from anaphora_asp.readers.prose import debris, mail
from anaphora_asp.readers.prose.casing import recased
from anaphora_asp.readers.prose.labels import LONE_STAMP, Label, labels
from anaphora_asp.readers.prose.markdown import SIGNS, Markup, read_markdown
from anaphora_asp.readers.prose.paragraphs import ITEM, paragraphs
from anaphora_asp.readers.prose.voices import turns

LONE_SURROGATE = re.compile("[\ud800-\udfff]")
NO_BREAK_SPACES = str.maketrans("\xa0\u202f\u2009", "   ")


class Unit(NamedTuple):
    """`seen` is its characters, with all that is no prose hidden. `cased` is the same, with usual capitals."""

    start: int
    seen: str
    cased: str
    is_heading: bool
    speaker: str


@dataclass
class Prose:
    """No pronoun within `fixed` may be replaced."""

    units: list[Unit]
    fixed: list[Span]
    is_markdown: bool


def prose_of(text: str, *, markdown: bool = False, author: str = "", spelling: Spelling | None = None) -> Prose:
    """Without `markdown`, it is read as Markdown only if it has the signs of it. With no `spelling`, it is English."""
    source = LONE_SURROGATE.sub("\ufffd", text).replace("\r\r\n", "  \n").replace("\r\n", " \n").replace("\r", "\n")
    source = source.translate(NO_BREAK_SPACES) if spelling else source
    is_markdown = markdown or bool(SIGNS.search(source))
    markup = _markup(source, is_markdown=is_markdown, is_certain=markdown)
    seen = debris.without_debris(markup.seen)
    notes = list(mail.notes(source, seen, spelling))
    subjects = [(note.end, note.subject_end) for note in notes if note.subject_end]
    marks: list[mail.Note | Label] = [*notes, *labels(source, _without(seen, [note[:2] for note in notes] + subjects))]
    voices = turns(source, seen, marks, [start for start, _ in markup.headings], author)
    seen = LONE_STAMP.sub(debris.blank, _without(seen, [(mark.start, mark.end) for mark in marks]))
    headings = sorted([*markup.headings, *subjects])
    cuts = {len(seen), *markup.cuts, *(at for at, _ in voices), *(end for _, end in subjects)}
    units = []
    for first, after in pairwise(sorted(cuts)):
        speaker = voices[bisect_right(voices, first, key=itemgetter(0)) - 1][1]
        for start, end, is_like_heading in paragraphs(seen[first:after]):
            own = seen[first + start : first + end]
            if not is_markdown and (bullet := ITEM.match(own)):
                own, is_like_heading = debris.blank(bullet) + own[bullet.end() :], False
            is_heading = is_within(headings, first + end - 1) or (is_like_heading and not (is_markdown or speaker))
            units.append(Unit(first + start, own, own if spelling else recased(own), is_heading, speaker))
    return Prose(units, _merged([*markup.fixed, *subjects]), is_markdown)


def _markup(source: str, *, is_markdown: bool, is_certain: bool) -> Markup:
    if not is_markdown:
        seen = mail.QUOTE_MARKS.sub(debris.blank, source)
        return Markup(debris.CODE.sub(lambda code: debris.as_one_word(code[0]), seen))
    markup = read_markdown(source, is_certain=is_certain)
    markup.seen = _without_html_code(source, markup.seen)
    return markup


def _without_html_code(source: str, seen: str) -> str:
    """To Markdown, what stands between `<code>` and `</code>` is text."""
    pieces, done = [], 0
    for code in debris.CODE.finditer(source):
        if seen[code.start() : code.end()].strip(" \n" + debris.GLUE + debris.CODE_WORD) and "`" not in code[0]:
            pieces += [seen[done : code.start()], debris.as_one_word(code[0])]
            done = code.end()
    return "".join([*pieces, seen[done:]])


def _without(seen: str, spans: Iterable[Span]) -> str:
    pieces, done = [], 0
    for start, end in sorted(spans):
        pieces += [seen[done:start], debris.hidden(seen, max(start, done), end)]
        done = max(done, end)
    return "".join([*pieces, seen[done:]])


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        merged.append((merged[-1][0], max(end, merged.pop()[1])) if merged and start < merged[-1][1] else (start, end))
    return merged


def is_within(spans: Sequence[Span], at: int) -> bool:
    """They are in order, and do not overlap."""
    last = bisect_right(spans, at, key=itemgetter(0)) - 1
    return last >= 0 and at < spans[last][1]
