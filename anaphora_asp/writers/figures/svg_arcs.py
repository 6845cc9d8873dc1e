"""A text with its arcs in SVG."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import dist

from anaphora_asp.writers.figures import canvas
from anaphora_asp.writers.figures.canvas import INKS, LINE_HEIGHT, Drawn, Point, element, figure
from anaphora_asp.writers.figures.measuring import SMALL, width
from anaphora_asp.writers.figures.routing import End, Routed, runs_of
from anaphora_asp.writers.figures.shapes import Arcs, Run, Word

# For each chain a dark ink and a pale ground.
COLOURS = (
    ("#0b62a4", "#d9ebf9"),
    ("#a84a00", "#fde5cf"),
    ("#087050", "#d5f2e6"),
    ("#9a3378", "#f7dfef"),
    ("#5b46b8", "#e6e1fa"),
    ("#6f6200", "#f5f0c2"),
)
LANE, TRACK, RISE, LEADING, CORNER, APART = 6, 6, 6, 7, 5, 4
# Around a word that has a ground.
PADDING = 2


def drawn(arcs: Arcs, routed: Routed, anchors: Mapping[int, str]) -> Drawn:
    """`anchors` has, for some tokens, the id in the page that each leads to."""
    labels = max((width([Run(label)], SMALL) for label, _ in arcs.sentences), default=0)
    margin = TRACK * routed.tracks + 4
    tops: list[float] = []
    parts, middles, right, top = [], {}, 0.0, 0.0
    for label, tokens, lanes in routed.lines:
        top += LANE * lanes + RISE * bool(lanes) + (LEADING + 4 * bool(label)) * bool(tops)
        tops.append(top)
        parts.append(canvas.text((Run(label, "muted"),) * bool(label), margin + labels, top, "end", font_size=SMALL))
        x = margin + labels + 10
        for is_marked, group in groupby(
            tokens, lambda at: arcs.words[at].chain is not None or arcs.words[at].note != ""
        ):
            if not is_marked:
                line = tuple(run for at in group for run in runs_of(arcs.words[at]))
                parts.append(canvas.text(line, x, top))
                x += width(line)
                continue
            for at in group:
                markup, middles[at], x = _marked(arcs.words[at], x, top, anchors.get(at))
                parts.append(markup)
        parts.append("\n")
        right, top = max(right, x), top + LINE_HEIGHT

    def way_up(end: End) -> list[Point]:
        x = middles[end.token] + APART * end.side
        return [(x, tops[end.line] - 1), (x, tops[end.line] - RISE - LANE * (end.lane + 1))]

    ways = []
    for source, target, track in routed.routes:
        out, back = way_up(source), way_up(target)
        between = [] if track is None else [(margin - TRACK * (track + 1), y) for _, y in (out[1], back[1])]
        ink = COLOURS[(arcs.words[target.token].chain or 0) % len(COLOURS)][0]
        way = canvas.stroke(_rounded([*out, *between, back[1], (back[0][0], back[0][1] - 4)]), ink)
        way += canvas.arrowhead(back[1], back[0], ink, 7)
        ways.append(element("g", way, data_from=anchors.get(source.token)))
    return Drawn(element("g", "\n".join(ways), stroke_width=1.3, class_="arcs") + "".join(parts), right, top + 3)


def _marked(word: Word, x: float, top: float, target: str | None) -> tuple[str, float, float]:
    """Its markup, its middle and its end."""
    own = (Run(word.text, bold=bool(word.note)),)
    left = x + width(word.before)
    wide = width(own) + 2 * PADDING
    ground = "none" if word.chain is None else COLOURS[word.chain % len(COLOURS)][1]
    dashes = {"stroke": INKS["muted"], "stroke_dasharray": "2 2"} if word.chain is None else {}
    markup = element("rect", "", x=left, y=top, width=wide, height=LINE_HEIGHT, rx=3, fill=ground, **dashes)
    markup += canvas.text(own, left + wide / 2, top, "middle")
    if target:
        markup = element("a", markup, href=f"#{target}", aria_label=f"{word.text} {word.note}")
    markup = canvas.text(word.before, x, top) + markup + canvas.text(word.after, left + wide, top)
    return markup, left + wide / 2, left + wide + width([*word.after, Run(" " * word.spaced)])


def _rounded(points: Sequence[Point]) -> str:
    def towards(corner: Point, other: Point) -> str:
        share = min(CORNER / (dist(corner, other) or 1), 0.5)
        return ",".join(figure(here + (there - here) * share) for here, there in zip(corner, other, strict=True))

    bends = (
        f"L{towards(corner, last)}Q{towards(corner, corner)} {towards(corner, following)}"
        for last, corner, following in zip(points, points[1:], points[2:], strict=False)
    )
    return f"M{towards(points[0], points[0])}{''.join(bends)}L{towards(points[-1], points[-1])}"
