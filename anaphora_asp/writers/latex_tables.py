"""Sheets as LaTeX tables that fit the page of a plain article, with no package but booktabs.

Widths are estimates, in digits of the small type that the tables are set in.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import batched
from math import ceil

from anaphora_asp.model.escaping import on_one_line
from anaphora_asp.model.sheets import Column, Sheet
from anaphora_asp.writers.sheets import cell, latex_figure, latex_stand_ins, latex_text

NEEDS = "Needs \\usepackage{booktabs} and, with pdfLaTeX, \\usepackage[T1]{fontenc}."
LINE, GAP, LEAST_WRAPPED = 80, 2, 13
LINES_A_TABLE = 40
# LaTeX keeps only so many tables waiting for a page.
TABLES_WAITING = 16
WIDTHS = dict.fromkeys("mw+-<=#&", 1.6) | dict.fromkeys("MW@%—…", 2) | dict.fromkeys("–‘’“”", 1)
WIDTHS |= dict.fromkeys(" .,:;'[]ilj", 0.7)
# A letter beyond the Latin ones is printed as its code point.
LAST_LATIN, CODE_POINT, CAPITAL = "\u017f", 11, 1.5


def _width(text: str) -> float:
    return sum(WIDTHS.get(char, CODE_POINT if char > LAST_LATIN else CAPITAL if char.isupper() else 1) for char in text)


def _widest(sheet: Sheet, column: Column) -> float:
    return max(map(_width, [column.heading, *(cell(column, row) for row in sheet.rows)]))


def _wrapped(sheet: Sheet) -> dict[Column, float]:
    """The width of each column of text that cannot have all it needs. They share what the others leave."""
    needed = {column: _widest(sheet, column) for column in sheet.columns}
    texts = sorted((column for column in needed if not column.style), key=needed.__getitem__)
    left = LINE - GAP * len(needed) - sum(width for column, width in needed.items() if column.style)
    while texts and needed[texts[0]] <= left / len(texts):
        left -= needed[texts.pop(0)]
    return {column: left / len(texts) for column in texts}


def _by_columns(sheet: Sheet) -> list[Sheet]:
    """Too many figures are parted where the tests begin, or else in the middle. Each part has the first column."""
    first, *rest = sheet.columns
    if len(rest) < 2 or all(width >= LEAST_WRAPPED for width in _wrapped(sheet).values()):
        return [sheet]
    tests = (at for at, column in enumerate(rest) if column.key in ("baseline", "difference") and at > 1)
    at = next(tests, len(rest) // 2)
    return [part for half in (rest[:at], rest[at:]) for part in _by_columns(replace(sheet, columns=[first, *half]))]


def _by_rows(sheet: Sheet) -> Iterator[Sheet]:
    wrapped, start, used = _wrapped(sheet), 0, 0
    for at, row in enumerate(sheet.rows):
        lines = max([1, *(ceil(1.2 * _width(cell(column, row)) / width) for column, width in wrapped.items())])
        if used and used + lines > LINES_A_TABLE:
            yield replace(sheet, rows=sheet.rows[start:at])
            start, used = at, 0
        used += lines
    yield replace(sheet, rows=sheet.rows[start:])


def _breakable(text: str, width: float) -> str:
    """A word that is wider than that may be broken: at its marks, or else anywhere."""

    def pieces(word: str) -> list[str]:
        if _width(word) <= width:
            return [word]
        parts = re.findall(r"[^_/=]+[_/=]?|.", word)
        return [piece for part in parts for piece in ([part] if _width(part) <= width else part)]

    return " ".join("\\allowbreak{}".join(map(latex_text, pieces(word))) for word in on_one_line(text).split(" "))


def _table(sheet: Sheet, wrapped: dict[Column, float], caption: str) -> str:
    def written(column: Column, text: str) -> str:
        if column in wrapped:
            return f"\\raggedright\\strut {_breakable(text, wrapped[column])}"
        return latex_text(text) if not column.style or text in ("", "n/a", column.heading) else latex_figure(text)

    def line(texts: Iterable[str]) -> str:
        ending = "\\tabularnewline" if sheet.columns[-1] in wrapped else "\\\\"
        return f"    {' & '.join(map(written, sheet.columns, texts, strict=True))} {ending}"

    between = " \\addlinespace[2pt]\n" if wrapped else "\n"
    layout = (
        f"p{{{wrapped[each] / LINE:.3f}\\linewidth}}" if each in wrapped else "r" if each.style else "l"
        for each in sheet.columns
    )
    lines = [
        "\\begin{table*}",
        "  \\centering\\footnotesize\\setlength{\\tabcolsep}{4pt}",
        f"  \\begin{{tabular}}{{{''.join(layout)}}}",
        "    \\toprule",
        line(column.heading for column in sheet.columns),
        "    \\midrule",
        between.join(line(cell(column, row) for column in sheet.columns) for row in sheet.rows),
        "    \\bottomrule",
        "  \\end{tabular}",
        f"  \\caption{{\\raggedright {_breakable(caption, LINE / 3)}}}",
        "\\end{table*}",
    ]
    return "\n".join(lines) + "\n"


def tables(sheet: Sheet) -> Iterator[str]:
    """As many as it takes. The first has the note."""
    caption = f"{sheet.title}. {sheet.note}".strip()
    for narrower in _by_columns(sheet):
        for part in _by_rows(narrower):
            yield _table(part, _wrapped(narrower), caption)
            caption = f"{sheet.title}, continued."


def fragment(comments: Sequence[str], parts: Iterable[str]) -> str:
    """A file to `\\input`. The `parts` are LaTeX already."""
    # TeX reads ^^M as the end of a line, even inside a comment.
    said = "".join(f"% {on_one_line(line).replace('^^', '^ ^')}\n" for line in comments if line)
    body = "\\clearpage\n".join(map("\n".join, batched(parts, TABLES_WAITING, strict=False)))
    # LuaTeX takes the replacement character for a fault of the file.
    said, body = (text.replace("\ufffd", "{[U+FFFD]}") for text in (said, body))
    return f"{said}{latex_stand_ins(body)}\n{body}"
