"""Trees in SVG. Subtrees are pushed together until they nearly touch, and a mother is centred over her daughters."""

from collections.abc import Iterator
from typing import NamedTuple

from anaphora_asp.writers.figures import canvas
from anaphora_asp.writers.figures.canvas import EDGE, INKS, LINE_HEIGHT, PAPER, Drawn, element, moved, outline, stroke
from anaphora_asp.writers.figures.measuring import SIZE, SMALL, filled, width
from anaphora_asp.writers.figures.shapes import Node, Run, Trees

ROW_WIDTH, BETWEEN_TREES, HEADING = 1000, 40, 30
GAP, DROP, SHORT_DROP, PADDING, BADGE = 14, 24, 18, 6, 10
FILLS = {"muted": "#f3f5f8", "chosen": "#e3f5e9", "rejected": "#fdf0ee", "pronoun": "#e8f0fc"}


class Box(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float

    def moved(self, x: float, y: float) -> Box:
        return Box(self.left + x, self.right + x, self.top + y, self.bottom + y)


class Placed(NamedTuple):
    """From the middle of the node's top, each daughter lies so far across and `drop` down. `boxes` cover it all."""

    node: Node
    daughters: list[tuple[float, Placed]]
    drop: float
    boxes: list[Box]


def rows_of(trees: Trees) -> list[list[tuple[str, Node]]]:
    """Those that fit side by side."""
    return list(filled(trees.trees, lambda tree: _breadth(arranged(tree[1])) + BETWEEN_TREES, ROW_WIDTH))


def drawn(trees: Trees) -> Drawn:
    parts, widest, top = [], 0.0, 0.0
    for row in rows_of(trees):
        left, tallest = 0.0, 0.0
        for heading, root in row:
            tree = _tree(heading, root)
            parts.append(moved(tree.markup, left, top))
            left, tallest = left + tree.width + BETWEEN_TREES, max(tallest, tree.height)
        widest, top = max(widest, left - BETWEEN_TREES), top + tallest + DROP
    return Drawn("".join(parts), widest, top - DROP)


def _size_of_line(node: Node, at: int) -> int:
    return SMALL if at and node.children else SIZE


def _size(node: Node) -> tuple[float, float]:
    padding = PADDING * bool(node.frame)
    wide = max(width(line, _size_of_line(node, at)) for at, line in enumerate(node.lines))
    return wide + 2 * padding + BADGE * bool(node.number), LINE_HEIGHT * len(node.lines) + padding


def arranged(node: Node) -> Placed:
    daughters: list[tuple[float, Placed]] = []
    boxes: list[Box] = []
    for child in map(arranged, node.children):
        beside = (
            (one, other) for one in boxes for other in child.boxes if one.top < other.bottom and other.top < one.bottom
        )
        shift = max((one.right + GAP - other.left for one, other in beside), default=0)
        boxes += [box.moved(shift, 0) for box in child.boxes]
        daughters.append((shift, child))
    (wide, high), reach = _size(node), daughters[-1][0] / 2 if daughters else 0
    # An edge that reaches far drops further, so that it stays clear of its neighbours.
    drop = (
        high + DROP + min(reach / 7, 4 * DROP) if any(child.children for child in node.children) else high + SHORT_DROP
    )
    own = [Box(-wide / 2 - BADGE * bool(node.number), wide / 2, -BADGE * bool(node.number), high)]
    if daughters:
        fan = max(reach, _size(node.children[0])[0] / 2 * node.children[0].roof)
        own.append(Box(-fan, fan, high, drop))
    below = [box.moved(-reach, drop) for box in boxes]
    return Placed(node, [(shift - reach, child) for shift, child in daughters], drop, [*own, *below])


def _breadth(placed: Placed) -> float:
    return max(box.right for box in placed.boxes) - min(box.left for box in placed.boxes)


def _spread(placed: Placed, x: float, y: float) -> Iterator[tuple[Placed, float, float]]:
    yield placed, x, y
    for shift, child in placed.daughters:
        yield from _spread(child, x + shift, y + placed.drop)


def _tree(heading: str, root: Node) -> Drawn:
    placed = arranged(root)
    edges, arrows, labels = [], [], []
    for each, x, y in _spread(placed, -min(box.left for box in placed.boxes), HEADING):
        labels.append(_label(each.node, x, y))
        foot = x, y + _size(each.node)[1] + 2
        for shift, child in each.daughters:
            head, half = (x + shift, y + each.drop), _size(child.node)[0] / 2
            if child.node.roof:
                edges.append(outline([foot, (x - half, head[1]), (x + half, head[1])]) + "z")
            elif child.node.on_path:
                arrows.append(stroke(outline([head, foot]), INKS["pronoun"], 2.5))
                tip = head[0] * 0.25 + foot[0] * 0.75, head[1] * 0.25 + foot[1] * 0.75
                arrows.append(canvas.arrowhead(head, tip, INKS["pronoun"], 13))
            else:
                edges.append(outline([foot, head]))
    title = (Run(heading, "muted"),)
    words = element("g", "".join(labels), text_anchor="middle")
    markup = canvas.text(title, 0, 0, font_size=SMALL) + stroke("".join(edges), EDGE) + "".join(arrows) + words
    height = HEADING + max(box.bottom for box in placed.boxes)
    return Drawn(markup, max(_breadth(placed), width(title, SMALL)), height)


def _label(node: Node, x: float, top: float) -> str:
    """Frames differ in their line too: a rejected phrase's is dashed, and the chosen one's thick."""
    (wide, high), parts = _size(node), []
    if node.frame:
        style = {"stroke_dasharray": "4 3"} if node.frame == "rejected" else {}
        box = {"x": x - wide / 2, "y": top, "width": wide, "height": high, "rx": 5}
        thickness = 2.5 if node.frame == "chosen" else 1.2
        parts.append(
            element("rect", "", **box, fill=FILLS[node.frame], stroke=INKS[node.frame], stroke_width=thickness, **style)
        )
    if node.frame and node.number:
        parts.append(element("circle", cx=x - wide / 2, cy=top + 4, r=BADGE, fill=INKS[node.frame]))
        number = (Run(str(node.number), bold=True),)
        parts.append(canvas.text(number, x - wide / 2, top - 6, fill=PAPER, font_size=SMALL - len(number[0].text)))
    for at, line in enumerate(node.lines):
        size = _size_of_line(node, at)
        y = top + PADDING / 2 * bool(node.frame) + at * LINE_HEIGHT - (size != SIZE)
        parts.append(canvas.text(line, x, y, font_size=None if size == SIZE else size))
    return "".join(parts)
