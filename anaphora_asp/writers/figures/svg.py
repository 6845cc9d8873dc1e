"""Panels as one SVG picture, on a ground of its own."""

from collections.abc import Mapping, Sequence
from html import escape
from math import ceil

from anaphora_asp.writers.figures import canvas, svg_arcs, svg_tables, svg_trees
from anaphora_asp.writers.figures.canvas import INKS, LINE_HEIGHT, PAPER, Drawn, element, moved
from anaphora_asp.writers.figures.measuring import FONTS, SIZE, SMALL, width, wrapped
from anaphora_asp.writers.figures.routing import left_out_note, routed
from anaphora_asp.writers.figures.shapes import Panel, Run, Table, Trees

BORDER, BETWEEN_PANELS, NARROWEST, TEXT_WIDTH = 16, 36, 380, 640
SMALLEST = 0.7


def svg(panels: Sequence[Panel]) -> str:
    """A file of its own."""
    return _picture(panels, [_panel(each, TEXT_WIDTH, {}, titled=True) for each in panels], BORDER, is_file=True) + "\n"


def inline(
    panel: Panel, *, titled: bool = True, text_width: int = TEXT_WIDTH, anchors: Mapping[int, str] | None = None
) -> str:
    """For a page, in which it shrinks somewhat to fit. `anchors` has the id that a token of arcs leads to."""
    return _picture([panel], [_panel(panel, text_width, anchors or {}, titled=titled)], BORDER // 2, is_file=False)


def size(panel: Panel) -> tuple[float, float]:
    return _panel(panel, TEXT_WIDTH, {}, titled=True)[1:]


def _picture(panels: Sequence[Panel], drawn: Sequence[Drawn], border: int, *, is_file: bool) -> str:
    parts, top = [], float(border)
    for each in drawn:
        parts.append(moved(each.markup, border, top))
        top += each.height + BETWEEN_PANELS
    wide, high = ceil(max(each.width for each in drawn)) + 2 * border, ceil(top) - BETWEEN_PANELS + border
    title = panels[0].title + f" (and {len(panels) - 1} more)" * (len(panels) > 1)
    told = [panels[0].description] if len(panels) == 1 else [f"{each.title}. {each.description}" for each in panels]
    # In a page, a screen reader goes through arcs and tables themselves, and a table needs no description.
    is_table = isinstance(panels[0].body, Table)
    is_image = is_file or isinstance(panels[0].body, Trees)
    head = [
        element("title", escape(title, quote=False)),
        element("desc", escape("\n".join(told), quote=False)) * (is_file or not is_table),
        element("rect", width=wide, height=high, fill=PAPER),
    ]
    return element(
        "svg",
        "\n".join(["", *head, *parts, ""]),
        xmlns="http://www.w3.org/2000/svg" if is_file else None,
        width=wide,
        height=high,
        viewBox=f"0 0 {wide} {high}",
        role="img" if is_image else "group",
        style=None if is_file else f"max-width: 100%; min-width: {wide * SMALLEST:.0f}px; height: auto",
        font_family=FONTS,
        font_size=SIZE,
        fill=INKS["plain"],
    )


def _panel(panel: Panel, text_width: int, anchors: Mapping[int, str], *, titled: bool) -> Drawn:
    key = panel.key
    if isinstance(panel.body, Trees):
        body = svg_trees.drawn(panel.body)
    elif isinstance(panel.body, Table):
        body = svg_tables.drawn(panel.body)
    else:
        ways = routed(panel.body, text_width)
        body, key = svg_arcs.drawn(panel.body, ways, anchors), key + left_out_note(ways)
    room = max(body.width, min(NARROWEST, text_width))
    above = wrapped((Run(panel.title, bold=True),), room) if titled else []
    below = wrapped((Run(key, "muted"),), room, SMALL)
    start = (len(above) * LINE_HEIGHT + 12) * titled
    end = start + body.height + 10 * bool(below)
    parts = [canvas.text(line, 0, at * LINE_HEIGHT) for at, line in enumerate(above)]
    parts.append(moved(body.markup, 0, start))
    parts += [canvas.text(line, 0, end + at * LINE_HEIGHT, font_size=SMALL) for at, line in enumerate(below)]
    wide = max([body.width, *map(width, above), *(width(line, SMALL) for line in below)])
    return Drawn("\n".join(parts), wide, end + len(below) * LINE_HEIGHT)
