"""Results as a notebook shows them. Every word is escaped, and none is taken for mathematics."""

from collections.abc import Iterator, Sequence
from html import escape

from anaphora_asp.model.centers import Centers
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import Resolution
from anaphora_asp.writers import summaries
from anaphora_asp.writers.figures.arcs import arcs, one_arc
from anaphora_asp.writers.figures.drawing import beside, panels
from anaphora_asp.writers.figures.svg import inline

SHOWN = 200


def as_html(shown: Resolution | Explanation | Sequence[Centers]) -> str:
    if isinstance(shown, Explanation):
        parts = list(_explanation_parts(shown))
    elif isinstance(shown, Resolution):
        count = len(shown.sentences)
        parts = [inline(arcs(shown, None, range(min(count, SHOWN)))), _rest(count, "more sentence")]
    else:
        parts = [*map(inline, panels(shown[:SHOWN])), _rest(len(shown), "more utterance")]
    return f'<div class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">{"".join(parts)}</div>'


def _rest(count: int, noun: str) -> str:
    return f"<p>… and {counted(count - SHOWN, noun)}</p>" if count > SHOWN else ""


def _element(tag: str, text: str) -> str:
    return f'<{tag} style="text-align:left">{escape(printable(text))}</{tag}>'


def _explanation_parts(explanation: Explanation) -> Iterator[str]:
    def row(tag: str, *cells: str) -> str:
        return f"<tr>{''.join(_element(tag, cell) for cell in cells)}</tr>"

    yield _element("p", explanation.summary)
    yield from (_element("p", reason.text) for reason in explanation.reasons)
    yield beside(explanation) or inline(one_arc(explanation), titled=False)
    if explanation.candidates:
        yield f"<table>{row('th', 'Candidate', 'Verdict', 'Why')}"
        for each in explanation.candidates:
            reasons = "; ".join(f"{why.text} [{why.name}]" for why in each.reasons)
            yield row("td", summaries.candidate_name(each), f"{each.verdict} {summaries.chance(each)}".strip(), reasons)
        yield "</table>"
