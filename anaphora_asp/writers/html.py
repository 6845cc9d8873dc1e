"""Explanations and centers as pages that load nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.files.naming import without_absolute_paths
from anaphora_asp.languages import ENGLISH, UNDETERMINED
from anaphora_asp.model.centers import Centers
from anaphora_asp.model.described import Described
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.results import Resolution, brief
from anaphora_asp.writers import summaries
lazy from anaphora_asp.writers.figures.arcs import arcs
lazy from anaphora_asp.writers.figures.centering import centers_table
lazy from anaphora_asp.writers.figures.drawing import beside
lazy from anaphora_asp.writers.figures.shapes import Panel
lazy from anaphora_asp.writers.figures.svg import inline

# Narrow enough for a telephone.
TEXT_WIDTH = 370


@dataclass(frozen=True)
class Part:
    """A document's share of a page."""

    resolution: Resolution
    text: Panel
    explanations: list[Explanation]
    language: str

    @classmethod
    def of(cls, text: Described, resolution: Resolution, explanations: list[Explanation]) -> Part:
        return cls(resolution, arcs(resolution, text), explanations, text.document.language)


@cache
def template(name: str) -> Template:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: "\t".join(map(printable, value.split("\t"))) if type(value) is str else value,
    )
    environment.filters.update(brief=brief, shortened=shortened)
    return environment.get_template(name)


def page(algorithm: str, parts: Sequence[Part], files: Iterable[str] = ()) -> Iterator[str]:
    """`files` are those that its reasons may cite."""

    def text(part: Part, prefix: str) -> Markup:
        heads = (each.link.pronoun.head for each in part.explanations)
        anchors = {head: f"{prefix}{head}" for head in heads}
        return Markup(inline(part.text, titled=False, text_width=TEXT_WIDTH, anchors=anchors))

    return template("explanations.html").generate(
        algorithm=algorithm,
        parts=parts,
        errors=summaries.by_miss(each for part in parts for each in part.explanations),
        summaries=summaries,
        shareable=without_absolute_paths([algorithm, *map(shortened, files)], [Path()]),
        text=text,
        figure=lambda explanation: Markup(beside(explanation)),
    )


def centers_page(
    algorithm: str | None, documents: Sequence[Sequence[Centers]], language: str = ENGLISH.code
) -> Iterator[str]:
    """With no algorithm, the entities are gold."""
    source = without_absolute_paths([algorithm], [Path()])(algorithm) if algorithm else "gold coreference"
    tables = ((rows[0].document, Markup(inline(centers_table(rows), titled=False))) for rows in documents if rows)
    return template("centers.html").generate(source=source, tables=tables, language=language or UNDETERMINED)
