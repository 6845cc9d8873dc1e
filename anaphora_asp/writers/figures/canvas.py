"""The elements of an SVG drawing. Styles are attributes, which slide programs read more surely than CSS."""

from collections.abc import Iterable
from html import escape
from math import atan2, cos, sin
from typing import NamedTuple

from anaphora_asp.writers.figures.measuring import LOW, SIZE
from anaphora_asp.writers.figures.shapes import TIE, Line, Run, Tone

type Point = tuple[float, float]

INKS: dict[Tone, str] = {
    "plain": "#1d2430",
    "muted": "#59626f",
    "chosen": "#0b6b35",
    "rejected": "#a82318",
    "pronoun": "#1756b0",
}
PAPER, SHADE, EDGE = "#ffffff", "#e4e7eb", "#7b8491"
LINE_HEIGHT, BASELINE = 18, 14


class Drawn(NamedTuple):
    """With its top left corner at the origin."""

    markup: str
    width: float
    height: float


def figure(value: float) -> str:
    return f"{round(value, 1) + 0:g}" if abs(value) < 10_000 else f"{value:.0f}"


def element(tag: str, content: str = "", **attributes: str | float | None) -> str:
    """`content` is markup."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else figure(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def moved(markup: str, x: float, y: float) -> str:
    return element("g", markup, transform=f"translate({figure(x)} {figure(y)})")


def text(line: Line, x: float, top: float, anchor: str | None = None, **attributes: str | float | None) -> str:
    """A subscript is lowered by `dy`, since not every program knows `baseline-shift`."""
    parts, is_low = [], False
    for run in line:
        parts.append(_span(run, (run.low - is_low) * 3))
        is_low = run.low
    content = "".join(parts)
    if len(line) > 1:  # or some programs drop the spaces between its spans
        attributes["xml:space"] = "preserve"
    return content and element("text", content, x=x, y=top + BASELINE, text_anchor=anchor, **attributes)


def _span(run: Run, drop: float) -> str:
    words = escape(run.text.replace(TIE, " "), quote=False)
    if not (drop or run.bold or run.low or run.tone != "plain"):
        return words
    return element(
        "tspan",
        words,
        fill=None if run.tone == "plain" else INKS[run.tone],
        font_weight="bold" if run.bold else None,
        font_size=SIZE * LOW if run.low else None,
        dy=drop or None,
    )


def outline(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{figure(x)},{figure(y)}" for x, y in points)


def stroke(path: str, colour: str, thickness: float | None = None) -> str:
    return element("path", d=path, fill="none", stroke=colour, stroke_width=thickness)


def arrowhead(tail: Point, tip: Point, colour: str, length: float) -> str:
    angle = atan2(tail[1] - tip[1], tail[0] - tip[0])
    barbs = [(tip[0] + length * cos(angle + turn), tip[1] + length * sin(angle + turn)) for turn in (-0.42, 0.42)]
    return element("path", d=f"{outline([tip, *barbs])}z", fill=colour)
