"""The parts of the page that are drawn from templates, which escape every word."""

from bisect import bisect_right
from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.engine.rulebook.parameters import ANY_COUNT
from anaphora_asp.model.document import Span
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import brief
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.draft import MARKED
from anaphora_asp.workbench.page.labels import label, mention_of, placed, wrong_turn
from anaphora_asp.workbench.page.terms import TERMS
from anaphora_asp.workbench.reports import Linked, Phrase, Text
from anaphora_asp.workbench.weights import written_weights
from anaphora_asp.writers import summaries
from anaphora_asp.writers.colours import chain_colour

ASSETS = Path(__file__).parent / "assets"
TOKENS_IN_VIEW = 2_500

_templates = Environment(
    loader=FileSystemLoader(ASSETS),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    finalize=lambda value: printable(value) if type(value) is str else value,
)
_templates.filters.update(brief=brief, shortened=shortened)
_templates.globals.update(summaries=summaries, chain_colour=chain_colour, counted=counted, label=label, Phrase=Phrase)
_templates.globals.update(placed=placed, wrong_turn=wrong_turn)
_templates.globals.update(mention_of=mention_of, written_weights=written_weights, ANY_COUNT=ANY_COUNT, TERMS=TERMS)


def drawn(name: str, bench: Bench, **more: Any) -> str:
    draft = bench.draft
    baseline = "marked variant" if draft.baseline == MARKED else draft.baseline or draft.variant.algorithm
    shared = {"bench": bench, "view": bench.view, "inquiry": bench.inquiry, "baseline_name": baseline}
    return _templates.get_template(f"{name}.html").render(**shared, **more)


def part_starts(sentences: list[Span]) -> list[int]:
    """A long document is shown a part at a time. Each part starts at one of these sentences."""
    starts = [0]
    for number, (_, end) in enumerate(sentences):
        if number > starts[-1] and end - sentences[starts[-1]][0] > TOKENS_IN_VIEW:
            starts.append(number)
    return starts


@lru_cache(maxsize=2)
def _sentences(
    text: Text,
    shown: range,
    own: Linked | None,
    base: Linked | None,
    side_by_side: bool,
    of_baseline: bool,
    chosen: int | None,
    asked: int | None,
) -> Markup:
    """The slowest part to draw, and one that most results leave as it is."""
    links = {"own": own, "base": base, "side_by_side": side_by_side, "of_baseline": of_baseline}
    return Markup(
        _templates.get_template("sentences.html").render(text=text, shown=shown, chosen=chosen, asked=asked, **links)
    )


def text(bench: Bench) -> str:
    sentences = bench.text.fresh.sentences if bench.text.fresh else []
    starts = part_starts(sentences)
    tokens = [sentences[number][0] for number in starts] if sentences else [0]
    part = max(bisect_right(tokens, bench.view.in_view) - 1, 0)
    shown = range(starts[part], [*starts, len(sentences)][part + 1])
    return drawn("text", bench, sentences=_sentences, shown=shown, part=part, part_tokens=tokens)
