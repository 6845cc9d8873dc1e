"""The weights that the page's fields set, which are lines of the user's rule file."""

import re

from anaphora_asp.model.errors import RuleError

MAX_POINTS = 100_000
LINE = re.compile(
    r'^weight\((?P<term>(?:"[^"\n]*"|[^;%"\n])+?), *(?P<points>-?\d+)\)\. *(?:%.*)?(?:\n|\Z)', re.MULTILINE
)
SPACE_OUTSIDE_QUOTES = re.compile(r'("(?:\\.|[^"\\])*")|\s')


def _lines(text: str) -> dict[str, re.Match[str]]:
    return {SPACE_OUTSIDE_QUOTES.sub(r"\1", line["term"]): line for line in LINE.finditer(text)}


def written_weights(text: str) -> dict[str, str]:
    """Those that have a line to themselves."""
    return {term: line["points"] for term, line in _lines(text).items()}


def reweighted(text: str, term: str, points: str) -> str:
    """With no points, the line is taken out."""
    points = points.strip().removeprefix("+").replace("−", "-")
    if points and not (re.fullmatch(r"-?[0-9]{1,6}", points) and abs(int(points)) <= MAX_POINTS):
        raise RuleError(f"a weight is a whole number, at most {MAX_POINTS:,}, not {points}")
    if line := _lines(text).get(term):
        start, end = line.span("points" if points else 0)
        return text[:start] + (points and str(int(points))) + text[end:]
    opening = text if text.endswith("\n") or not text else f"{text}\n"
    return f"{opening}weight({term}, {int(points)}).\n" if points else text
