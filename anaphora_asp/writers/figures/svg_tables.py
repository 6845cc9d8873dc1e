"""Tables in SVG, ruled as booktabs does. Their roles let a screen reader go through them cell by cell."""

from itertools import accumulate

from anaphora_asp.writers.figures import canvas
from anaphora_asp.writers.figures.canvas import EDGE, INKS, LINE_HEIGHT, SHADE, Drawn, element, outline, stroke
from anaphora_asp.writers.figures.measuring import SIZE, width, wrapped
from anaphora_asp.writers.figures.shapes import HAND, Cell, Row, Run, Table

SIDE, ABOVE = 9, 5
LETTER = 0.56 * SIZE


def drawn(table: Table) -> Drawn:
    columns = table.columns
    rows = [Row(tuple(Cell((Run(column.heading, bold=True),)) for column in columns)), *table.rows]
    rooms = [LETTER * (column.letters or 1000) for column in columns]
    lines = [[wrapped(cell.runs, room) for cell, room in zip(row.cells, rooms, strict=True)] for row in rows]
    widths = [max([0, *(width(line) for row in lines for line in row[at])]) + 2 * SIDE for at in range(len(columns))]
    lefts = list(accumulate(widths, initial=0))
    tops = list(accumulate((LINE_HEIGHT * max(1, *map(len, row)) + 2 * ABOVE for row in lines), initial=0))
    shades, written = [], []
    for number, row in enumerate(rows):
        cells = []
        for at, (column, cell) in enumerate(zip(columns, row.cells, strict=True)):
            if cell.shaded:
                high = tops[number + 1] - tops[number]
                shades.append(element("rect", x=lefts[at], y=tops[number], width=widths[at], height=high, fill=SHADE))
            x, anchor = (lefts[at] + SIDE, None) if column.letters else (lefts[at] + widths[at] / 2, "middle")
            size = 1.4 * SIZE if cell.runs == (Run(HAND),) else None
            words = "".join(
                canvas.text(line, x, tops[number] + ABOVE + LINE_HEIGHT * down, anchor, font_size=size)
                for down, line in enumerate(lines[number][at])
            )
            cells.append(element("g", words, role="columnheader" if words and not number else "cell"))
        written.append(element("g", "".join(cells), role="row"))

    def across(*places: float) -> str:
        return "".join(outline([(0, y), (lefts[-1], y)]) for y in places)

    light = across(*(top for top, row in zip(tops[2:], rows[2:], strict=False) if row.opens or table.ruled))
    light += "".join(outline([(x, 0), (x, tops[-1])]) for x in lefts[2:-1] if table.ruled)
    rules = [stroke(light, EDGE, 0.6)] * bool(light)
    rules += [stroke(across(tops[1]), INKS["plain"], 0.9), stroke(across(0, tops[-1]), INKS["plain"], 1.6)]
    return Drawn("".join([*shades, *rules, element("g", "\n".join(written), role="table")]), lefts[-1], tops[-1])
