"""Sheets for the terminal, and as Markdown, LaTeX and CSV."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

lazy from rich import box
lazy from rich.console import RenderableType
lazy from rich.table import Table

from anaphora_asp.model.escaping import on_one_line
from anaphora_asp.model.sheets import Column, Row, Sheet
from anaphora_asp.writers.spreadsheets import csv_lines
lazy from anaphora_asp.writers.terminal import literal

LATEX = {char: f"\\{char}" for char in "&%$#_{}"} | {char: f"{{{char}}}" for char in "[]*`-,'"}
LATEX |= {
    char: f"\\text{name}{{}}"
    for char, name in zip("\\~^<>|", ("backslash", "asciitilde", "asciicircum", "less", "greater", "bar"), strict=True)
}


def cell(column: Column, row: Row) -> str:
    value: Any = row.get(column.key, "")
    if value is None or value == "":
        return "n/a" if value is None and column.style else ""
    if column.style == "interval":
        return "[{}, {}]".format(*map(_signed, value))
    if column.style == "difference":
        return _signed(value)
    if column.style == "p":
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    if column.style and isinstance(value, list):
        return "/".join(map(str, value))
    if column.style:
        return f"{value:,}" if isinstance(value, int) and column.style == "count" else f"{value:.1f}"
    return on_one_line(str(value))


def _signed(value: float) -> str:
    return f"{value:+.1f}" if round(value, 1) else "0.0"


def cells(sheet: Sheet) -> list[list[str]]:
    return [[cell(column, row) for column in sheet.columns] for row in sheet.rows]


def terminal(sheet: Sheet) -> Iterator[RenderableType]:
    table = Table(box=box.SIMPLE_HEAD, padding=0, show_edge=False)
    for column in sheet.columns:
        table.add_column(literal(column.heading), justify="right" if column.style else "left", overflow="fold")
    lines = cells(sheet)
    for at, (made, column) in enumerate(zip(table.columns, sheet.columns, strict=True)):
        if column.style:  # figures keep their room, and headings and names wrap
            made.width = max(map(len, [*column.heading.split(), *(line[at] for line in lines)]), default=0) + 1
            made.no_wrap = " " not in column.heading
    for line in lines:
        table.add_row(*map(literal, line))
    if sheet.title:
        yield literal(sheet.title, "bold")
    yield table
    yield literal(f"{sheet.note}\n" if sheet.note else "", "dim")


def markdown_text(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|#~&$!@]|(?<![^\W_])_|_(?![^\W_])|:(?=/)", r"\\\g<0>", on_one_line(text))


def markdown(sheet: Sheet) -> str:
    lines = [
        [markdown_text(column.heading) for column in sheet.columns],
        ["--:" if column.style else "---" for column in sheet.columns],
        *(
            [text if column.style else markdown_text(text) for column, text in zip(sheet.columns, line, strict=True)]
            for line in cells(sheet)
        ),
    ]
    table = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return "\n\n".join(filter(None, [f"## {markdown_text(sheet.title)}", table, markdown_text(sheet.note)])) + "\n"


def latex_text(text: str) -> str:
    """Hyphens, commas and apostrophes are kept from forming ligatures only where they are doubled."""
    return re.sub(r"[&%$#_{}\[\]*`\\~^<>|]|-(?=-)|,(?=,)|'(?=')", lambda match: LATEX[match[0]], on_one_line(text))


def latex_figure(text: str) -> str:
    return f"${re.sub(',(?=[0-9])', '{,}', text)}$"


def latex_stand_ins(text: str) -> str:
    """pdfLaTeX stops at a character that it has no definition for. These make it print the code point instead."""
    names = {char: f"u8:\\detokenize{{{char}}}\\endcsname" for char in sorted(set(text)) if not char.isascii()}
    return "".join(
        f"\\ifcsname {name}\\else\\expandafter\\def\\csname {name}{{{{[U+{ord(char):04X}]}}}}\\fi\n"
        for char, name in names.items()
    )


def latex(sheet: Sheet) -> str:
    """A table that needs the booktabs package."""

    def line(texts: Sequence[str]) -> str:
        return f"    {' & '.join(texts)} \\\\"

    def written(column: Column, text: str) -> str:
        is_figure = column.style and text not in ("", "n/a")
        return latex_figure(text) if is_figure else latex_text(text)

    caption = latex_text(f"{sheet.title}. {sheet.note}".strip())
    lines = [
        "\\begin{table*}",
        "  \\centering\\small",
        f"  \\begin{{tabular}}{{{''.join('r' if column.style else 'l' for column in sheet.columns)}}}",
        "    \\toprule",
        line([latex_text(column.heading) for column in sheet.columns]),
        "    \\midrule",
        *(line(list(map(written, sheet.columns, texts, strict=False))) for texts in cells(sheet)),
        "    \\bottomrule",
        "  \\end{tabular}",
        f"  \\caption{{{caption}}}",
        "\\end{table*}",
    ]
    return "\n".join(lines) + "\n"


def csv(rows: Sequence[Row]) -> str:
    """Every field of the rows, unrounded. A list is spread over numbered columns."""
    flat = [dict(_fields(row)) for row in rows]
    names = list(dict.fromkeys(name for row in flat for name in row))
    return csv_lines([names, *([row.get(name) for name in names] for row in flat)])


def _fields(row: Row) -> Iterator[tuple[str, object]]:
    for name, value in row.items():
        if isinstance(value, list):
            yield from ((f"{name}_{at}", item) for at, item in enumerate(value, 1))
        else:
            yield name, value
