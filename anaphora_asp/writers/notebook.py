"""Results as a notebook shows them. Every word is escaped, and none is taken for mathematics."""

from collections.abc import Iterable
from html import escape

from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import Resolution, brief, link_note
from anaphora_asp.writers.colours import coloured

SHOWN_SENTENCES = 200
# See-through, to suit light and dark themes.
CHAIN_COLOURS = ("#56b4e955", "#e69f0055", "#009e7355", "#cc79a755", "#f0e44255", "#d55e0055")


def as_html(shown: Resolution | Explanation) -> str:
    return _resolution_html(shown) if isinstance(shown, Resolution) else _explanation_html(shown)


def _framed(parts: Iterable[str]) -> str:
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _resolution_html(resolution: Resolution) -> str:
    links = {link.pronoun.head: link for link in resolution.links}
    colours = coloured(resolution, CHAIN_COLOURS)
    parts = [f"<b>{escape(resolution.document)}</b>"]
    for number, (start, end) in enumerate(resolution.sentences[:SHOWN_SENTENCES]):
        parts.append(f'<p style="margin:.3em 0"><small style="opacity:.6">{number}</small>')
        for token in range(start, end):
            word = escape(resolution.words[token])
            parts.append(
                f' <span style="background:{colours[token]}">{word}</span>' if token in colours else f" {word}"
            )
            if token in links:
                parts.append(f' <small style="opacity:.7">[{escape(link_note(links[token]))}]</small>')
        parts.append("</p>")
    if len(resolution.sentences) > SHOWN_SENTENCES:
        parts.append(f"<p>… and {counted(len(resolution.sentences) - SHOWN_SENTENCES, 'more sentence')}</p>")
    return _framed(parts)


def _explanation_html(explanation: Explanation) -> str:
    def row(tag: str, *cells: str) -> str:
        return "<tr>" + "".join(f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in cells) + "</tr>"

    parts = [f"<b>{escape(explanation.selector)} {escape(link_note(explanation.link))}</b>"]
    parts += [f"<p>{escape(reason.text)}</p>" for reason in explanation.reasons]
    rows = [
        row("td", brief(each.mention), each.verdict, "; ".join(f"{why.name}: {why.text}" for why in each.reasons))
        for each in explanation.candidates
    ]
    return _framed([*parts, "<table>", row("th", "Candidate", "Verdict", "Why"), *rows, "</table>"] if rows else parts)
