"""The figure that suits a result."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from anaphora_asp.files.writing import written_whole
from anaphora_asp.model.centers import Centers
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError, suggestion
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.lists import ListState
from anaphora_asp.model.results import Resolution
from anaphora_asp.writers.figures.arcs import arcs, one_arc
from anaphora_asp.writers.figures.centering import centers_table, readings_table, tableau
from anaphora_asp.writers.figures.lists import list_table
from anaphora_asp.writers.figures.shapes import Arcs, Panel, Table, TooLarge
from anaphora_asp.writers.figures.svg import inline, svg
from anaphora_asp.writers.figures.walks import walk
lazy from anaphora_asp.writers.figures.latex import latex

type Drawable = Resolution | Explanation | Sequence[Explanation] | Sequence[Centers] | Sequence[ListState]

# Panels to a figure, and rows or words to a panel.
LIMITS = {"panels": 40, "rows": 200, "words": 2_500}
# How each figure of an explanation is made, and what it needs the explanation to have.
FIGURES: dict[str, tuple[Callable[[Explanation], Panel], str]] = {
    "walk": (walk, "trees"),
    "readings": (readings_table, "readings"),
    "tableau": (tableau, "readings"),
    "list": (lambda explanation: list_table(explanation.lists), "lists"),
    "arcs": (one_arc, "context"),
}


@dataclass(frozen=True)
class Figure:
    """One or more panels, each below the last."""

    panels: tuple[Panel, ...]

    def __repr__(self) -> str:
        return f"<Figure: {'; '.join(each.title for each in self.panels)}>"

    def svg(self) -> str:
        return svg(self.panels)

    def latex(self) -> str:
        """A whole document, which a paper can also `\\input` with the standalone package."""
        return latex(self.panels)

    def save(self, path: str | Path) -> None:
        """As the name's ending says: .svg or .tex."""
        if not (write := {".svg": self.svg, ".tex": self.latex}.get(Path(path).suffix.lower())):
            raise AnaphoraError("a figure's name must end in .svg or .tex", str(path))
        with written_whole(path) as stream:
            stream.write(write().encode())

    def _repr_svg_(self) -> str:
        return self.svg()


def draw(
    shown: Drawable,
    figure: str | None = None,
    *,
    document: Document | Described | None = None,
    sentences: Container[int] | None = None,
) -> Figure:
    """A resolution as arcs, centers or a list's states as a table, and explanations as suits their rules.

    `figure` picks another for explanations: walk, readings, tableau, list or arcs. Given their `document`, arcs are
    spaced as it was written. `sentences` has the numbers of those to draw.
    """
    return gathered(panels(shown, figure, document=document, sentences=sentences))


def panels(
    shown: Drawable,
    figure: str | None = None,
    *,
    document: Document | Described | None = None,
    sentences: Container[int] | None = None,
) -> Iterator[Panel]:
    if figure is not None and figure not in FIGURES:
        raise AnaphoraError(f"there is no figure {figure}; {suggestion(figure, FIGURES)}")
    if isinstance(shown, Resolution):
        if numbers := [at for at in range(len(shown.sentences)) if sentences is None or at in sentences]:
            yield arcs(shown, document, numbers)
        return
    items = [shown] if isinstance(shown, Explanation) else shown
    chosen = (each for each in items if sentences is None or sentence_of(each) in sentences)
    for _, group in groupby(chosen, attrgetter("document", "__class__")):
        match list(group):
            case [Explanation(), *_] as explanations:
                yield from _explaining(explanations, figure, document)  # type: ignore[arg-type]
            case [Centers(), *_] as rows:
                yield centers_table(rows)  # type: ignore[arg-type]
            case states:
                yield list_table(states)  # type: ignore[arg-type]


def sentence_of(shown: Explanation | Centers | ListState) -> int:
    if isinstance(shown, Explanation):
        return max(each.number for each in shown.context if each.start <= shown.link.pronoun.head)
    return shown.sentence


def suited(explanation: Explanation) -> str:
    """By what its rules declare."""
    if explanation.trees:
        return "walk"
    if explanation.readings:
        return "tableau" if explanation.ranks_constraints else "readings"
    return "list" if explanation.lists else "arcs"


def beside(explanation: Explanation) -> str:
    """For a page that shows the text already: the markup of its figure, if it has one besides arcs."""
    if (name := suited(explanation)) == "arcs":
        return ""
    try:
        return inline(FIGURES[name][0](explanation))
    except TooLarge as error:
        return f"<p>No figure: {escape(error.cause)}.</p>"


def _explaining(
    explanations: Iterable[Explanation], figure: str | None, document: Document | Described | None
) -> Iterator[Panel]:
    """The pronouns of one utterance share its table. One that has no such figure gets its arc."""
    last = None
    for each in explanations:
        make, needed = FIGURES[figure or suited(each)]
        panel = make(each) if make is not one_arc and getattr(each, needed) else one_arc(each, document)
        if panel != last:
            yield panel
        last = panel


def check_size(unit: str, count: int) -> None:
    if count > LIMITS[unit]:
        cause = f"the figure would have {count:,} {unit} or more, over the limit of {LIMITS[unit]:,}"
        advice = "; pick a pronoun with --pronoun, or" if unit == "panels" else ";"
        raise TooLarge(f"{cause}{advice} draw a part, as with --sentences 0-9, or fewer documents")


def gathered(found: Iterable[Panel]) -> Figure:
    """Stops as soon as it is past a limit."""
    kept = []
    for panel in found:
        kept.append(panel)
        check_size("panels", len(kept))
        check_size("rows", len(panel.body.rows) if isinstance(panel.body, Table) else 0)
        check_size("words", len(panel.body.words) if isinstance(panel.body, Arcs) else 0)
    if not kept:
        raise AnaphoraError("there is nothing to draw")
    return Figure(tuple(kept))
