"""How wide words are, and where lines break."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

lazy from matplotlib import get_data_path
lazy from matplotlib.ft2font import FT2Font, LoadFlags

from anaphora_asp.writers.figures.shapes import Line, Run

# Verdana, which Windows and macOS have, is as wide as DejaVu Sans. What other systems put in their place is narrower.
FONTS = "'DejaVu Sans', Verdana, sans-serif"
SIZE, SMALL, LOW = 14, 12, 0.75
# In ems, for what another font will have to supply.
WIDE, OTHER = 1.15, 0.9


@cache
def _font(bold: bool) -> FT2Font:
    font = FT2Font(str(Path(get_data_path(), "fonts", "ttf", f"DejaVuSans{'-Bold' * bold}.ttf")))
    font.set_size(1000, 72)
    return font


@cache
def _advance(char: str, bold: bool) -> float:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(char) in "WF":
        return WIDE
    font = _font(bold)
    if not font.get_char_index(ord(char)):
        return OTHER
    return font.load_char(ord(char), LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / 1000


def width(line: Iterable[Run], size: float = SIZE) -> float:
    return size * sum(_advance(char, run.bold) * (LOW if run.low else 1) for run in line for char in run.text)


def filled[Item](items: Iterable[Item], measure: Callable[[Item], float], room: float) -> Iterator[list[Item]]:
    """As many to a row as there is room for, and at least one."""
    row: list[Item] = []
    used = 0.0
    for item in items:
        size = measure(item)
        if row and used + size > room:
            yield row
            row, used = [], 0
        row.append(item)
        used += size
    if row:
        yield row


def wrapped(line: Line, room: float, size: float = SIZE) -> list[Line]:
    """Broken at spaces."""
    words: list[list[Run]] = [[]]
    for run in line:
        for piece in re.findall("[^ ]+ *| +", run.text):
            words[-1].append(run._replace(text=piece))
            if piece.endswith(" "):
                words.append([])
    rows = filled(filter(None, words), lambda word: width(word, size), room)
    return [_joined(run for word in row for run in word) for row in rows]


def _joined(runs: Iterable[Run]) -> Line:
    line: list[Run] = []
    for run in runs:
        if line and line[-1][1:] == run[1:]:
            run = run._replace(text=line.pop().text + run.text)
        line.append(run)
    return (*line[:-1], line[-1]._replace(text=line[-1].text.rstrip(" ")))
