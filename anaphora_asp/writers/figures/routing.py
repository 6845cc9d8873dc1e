"""A text broken into lines, with a way for each arc that keeps clear of the words and of other arcs.

An arc runs in a lane above its line. To reach another line it goes by a track in the left margin.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from anaphora_asp.writers.figures.measuring import filled, width
from anaphora_asp.writers.figures.shapes import Arcs, Line, Run, Word

MAX_TRACKS, MAX_LANES, FARTHEST_LINES = 6, 10, 20
MARGIN = -1


# A lane or track: the stretches of it that are taken, each with the token that its arc leads to.
type Way = list[tuple[range, int]]


class End(NamedTuple):
    """`side` keeps an arc that leaves a word apart from one that comes to it."""

    token: int
    line: int
    lane: int
    side: int


class Route(NamedTuple):
    source: End
    target: End
    track: int | None


class Routed(NamedTuple):
    """Each line has its label, its tokens and its number of lanes. `left_out` counts the arcs that found no way."""

    lines: list[tuple[str, list[int], int]]
    routes: list[Route]
    tracks: int
    left_out: int


def runs_of(word: Word) -> Line:
    return (*word.before, Run(word.text, bold=bool(word.note)), *word.after, *[Run(" ")] * word.spaced)


def routed(arcs: Arcs, room: float) -> Routed:
    lines = [line for label, tokens in arcs.sentences for line in _lines(arcs, label, tokens, room)]
    line_of = {token: at for at, (_, tokens) in enumerate(lines) for token in tokens}
    lanes: defaultdict[int, list[Way]] = defaultdict(list)
    tracks: list[Way] = []
    found = []
    # The short ones go innermost. Places are doubled, so that two arcs can meet at a word and not overlap.
    for source, target in sorted(arcs.links, key=lambda link: abs(link[0] - link[1])):
        here, there = line_of[source], line_of[target]
        if here == there:
            span = range(2 * min(source, target) + 1, 2 * max(source, target) + 1)
            if (lane := _free(lanes[here], span, target)) < MAX_LANES:
                _take(lanes[here], lane, span, target)
                side = 1 if source < target else -1
                found.append(Route(End(source, here, lane, side), End(target, here, lane, -side), None))
            continue
        out, back = range(MARGIN, 2 * source + 1), range(MARGIN, 2 * target + 2)
        down = range(min(here, there), max(here, there) + 1)
        track = _free(tracks, down, target)
        lane, other = _free(lanes[here], out, target), _free(lanes[there], back, target)
        if len(down) <= FARTHEST_LINES and track < MAX_TRACKS and max(lane, other) < MAX_LANES:
            for taken in ((tracks, track, down), (lanes[here], lane, out), (lanes[there], other, back)):
                _take(*taken, target)
            found.append(Route(End(source, here, lane, -1), End(target, there, other, 1), track))
    counted = [(label, tokens, len(lanes[at])) for at, (label, tokens) in enumerate(lines)]
    return Routed(counted, sorted(found, key=lambda route: route.source), len(tracks), len(arcs.links) - len(found))


def _lines(arcs: Arcs, label: str, tokens: range, room: float) -> Iterator[tuple[str, list[int]]]:
    """A line breaks at a space, or in a stretch with none that is too long for it."""

    def measure(token: int) -> float:
        return width(runs_of(arcs.words[token]))

    stretches: list[list[int]] = [[]]
    for token in tokens:
        stretches[-1].append(token)
        if arcs.words[token].spaced:
            stretches.append([])
    pieces = (piece for stretch in stretches for piece in filled(stretch, measure, room))
    for row in filled(pieces, lambda piece: sum(map(measure, piece)), room):
        yield label, [token for piece in row for token in piece]
        label = ""


def _free(ways: list[Way], span: range, target: int) -> int:
    """The first in which nothing overlaps the span. Arcs to one word may run together."""
    is_free = (
        all(each.stop <= span.start or span.stop <= each.start or to == target for each, to in way) for way in ways
    )
    return next((at for at, free in enumerate(is_free) if free), len(ways))


def _take(ways: list[Way], at: int, span: range, target: int) -> None:
    if at == len(ways):
        ways.append([])
    ways[at].append((span, target))


def left_out_note(found: Routed) -> str:
    return f" Long or crowded links ({found.left_out:,}) have only their index." * bool(found.left_out)
