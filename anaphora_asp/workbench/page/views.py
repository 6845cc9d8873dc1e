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
from anaphora_asp.model.results import Mention, brief
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.draft import MARKED
from anaphora_asp.workbench.reports import Linked, Text
from anaphora_asp.writers import summaries
from anaphora_asp.writers.colours import chain_colour

ASSETS = Path(__file__).parent / "assets"
TOKENS_IN_VIEW = 2_500
NICKNAME_WORDS = 3


def nickname(text: Text, mention: Mention) -> str:
    """A short phrase whole, and of a long one the head. A conjunction keeps the words beside it."""
    if mention.parts:
        return " + ".join(nickname(text, part) for part in mention.parts)
    if mention.start == mention.end:  # a speaker's label
        return mention.text
    start, end, head = mention.start, mention.end, mention.head
    opening = ""
    if end - start > NICKNAME_WORDS:
        margin = text.words[head].lower() in ("and", "or", "&", ",")
        start, end = max(head - margin, start), min(head + margin + 1, end)
        if mention.start < start < head and text.words[start] in (",", ";", ")"):
            opening, start = f"{text.words[mention.start]} … ", head
    return opening + "".join(text.words[token] + " " * text.spaced[token] for token in range(start, end)).strip()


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
_templates.globals.update(summaries=summaries, nickname=nickname, chain_colour=chain_colour, ANY_COUNT=ANY_COUNT)


def drawn(name: str, bench: Bench, **more: Any) -> str:
    draft = bench.draft
    baseline = "marked variant" if draft.baseline == MARKED else draft.baseline or draft.variant.algorithm
    return _templates.get_template(f"{name}.html").render(bench=bench, baseline_name=baseline, **more)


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
    chosen: int | None,
    asked: int | None,
) -> Markup:
    """The slowest part to draw, and one that most results leave as it is."""
    links = {"own": own, "base": base, "side_by_side": side_by_side, "chosen": chosen, "asked": asked}
    return Markup(_templates.get_template("sentences.html").render(text=text, shown=shown, **links))


def text(bench: Bench) -> str:
    sentences = bench.text.fresh.sentences if bench.text.fresh else []
    starts = part_starts(sentences)
    tokens = [sentences[number][0] for number in starts] if sentences else [0]
    part = max(bisect_right(tokens, bench.in_view) - 1, 0)
    shown = range(starts[part], [*starts, len(sentences)][part + 1])
    return drawn("text", bench, sentences=_sentences, shown=shown, part=part, part_tokens=tokens)
