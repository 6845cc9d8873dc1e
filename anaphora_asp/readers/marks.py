"""The notation of marked text: `[[her]_1 aunt]_2`."""

import re
import unicodedata
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from anaphora_asp.files.text import with_line_feeds
from anaphora_asp.lexicon.closed_classes import THIRD_PERSON_PRONOUNS
from anaphora_asp.model.errors import InputError

SUBSCRIPTS = "₀-₉ₐ-ₜᵢ-ᵥⱼ"
NAME = r"[^\W_]++(?:_[^\W_]++)*+"
# As in `_1`, `_mary`, `_i+j`, `_i/*j`, `_{any words}`, or with no underscore in subscript characters.
LABEL = re.compile(
    rf"_(?P<bare>[*#?]{{0,2}}{NAME}(?:[/+][*#?]{{0,2}}{NAME})*+)"
    r"|_\{(?P<braced>[^{}\[\]\r\n]++)\}"
    rf"|(?P<lowered>[{SUBSCRIPTS}]++)"
)
# A backslash is special only in a run that leads to a bracket. That of a terminal's colour code is none.
BRACKET = re.compile(r"(?<!\\)(\\*+)(?!(?<=\x1b)\[[0-9;]*+m)([\[\]])")
CLOSING = re.compile(rf"(?<!\\)\](?:{LABEL.pattern})")
MARKED_PRONOUN = re.compile(rf"\[(?i:{'|'.join(THIRD_PERSON_PRONOUNS)})\](?:{LABEL.pattern})")
SHOWN_CHARACTERS = 24
SEEMS_MARKED = "has what look like marks of coreference, which are read as words without --input-format marked"


class Mark(NamedTuple):
    """`start` and `end` are in the text without marks, and `place` is where it opens in the text with them."""

    start: int
    end: int
    entity: str
    place: int


def is_marked(text: str) -> bool:
    """No other kind of text has a pronoun in brackets with a label."""
    return bool(MARKED_PRONOUN.search(text))


def may_be_marked(text: str) -> bool:
    """A formula, too, may close two brackets with the same subscript."""
    return is_marked(text) or max(Counter(CLOSING.findall(text)).values(), default=0) > 1


def line_at(text: str, place: int) -> int:
    return with_line_feeds(text[:place]).count("\n") + 1


def unmarked(text: str, file: str | None = None) -> tuple[str, list[Mark]]:
    """The text without its marks and escapes, and the marks as they close. Brackets with no label are text."""

    def fault(place: int, cause: str) -> InputError:
        shown = " ".join(text[max(place - SHOWN_CHARACTERS, 0) : place + SHOWN_CHARACTERS].split())
        return InputError(f'{cause}, in "{shown}"', file, line_at(text, place))

    pieces: list[str] = []
    opened: list[tuple[int, int]] = []
    by_piece: list[Mark] = []
    done = 0
    while found := BRACKET.search(text, done):
        (backslashes, bracket), place = found.groups(), found.end() - 1
        pieces.append(text[done : found.start()] + backslashes[: len(backslashes) // 2])
        pieces.append(bracket)
        done = found.end()
        if len(backslashes) % 2:
            continue
        if bracket == "[":
            opened.append((len(pieces) - 1, place))
            continue
        if not opened:
            raise fault(place, r"a bracket closes that was never opened (write \] for one that is text)")
        first, opening = opened.pop()
        if label := LABEL.match(text, done):
            if len(readings := _readings(label)) > 1:
                raise fault(place, f"a mention has one entity, not {' or '.join(readings)} (star the others)")
            pieces[first], pieces[-1], done = "", "", label.end()
            by_piece.append(Mark(first, len(pieces), readings[0] if readings else f"*{len(by_piece)}", opening))
        elif text.startswith("_", done):
            raise fault(place, r"]_ needs a label, as in ]_1 or ]_{1} (write \[ and \] for brackets that are text)")
    if opened:
        raise fault(opened[-1][1], r"a bracket opens that never closes (write \[ for one that is text)")
    starts = list(accumulate(map(len, pieces), initial=0))
    marks = [mark._replace(start=starts[mark.start], end=starts[mark.end]) for mark in by_piece]
    return "".join(pieces) + text[done:], marks


def _readings(label: re.Match[str]) -> list[str]:
    """Of `i/*j`, those that are not judged impossible."""
    written = label["bare"] or label["braced"] or unicodedata.normalize("NFKC", label["lowered"])
    readings = (each.strip().lstrip("?") for each in written.split("/"))
    return [each for each in readings if each and each[0] not in "*#"]
