"""What the commands that draw figures have in common."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from logging import getLogger

import click

from anaphora_asp.cli.options import Command, Options
from anaphora_asp.cli.reporting import FAILED
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.resolver import Resolver
lazy from anaphora_asp.writers.figures.drawing import check_size, gathered, panels
lazy from anaphora_asp.writers.figures.latex import FOREIGN
lazy from anaphora_asp.writers.figures.shapes import Panel, TooLarge

FIGURE_FORMATS = ("svg", "latex")
EVERY_SENTENCE = range(sys.maxsize)
type Drawing = Callable[[Document], Iterable[Panel]]


def _sentences(_: click.Context, __: click.Parameter, given: str | None) -> range:
    if given is None:
        return EVERY_SENTENCE
    match = re.fullmatch(r"([0-9]{1,9})(?:[-–]([0-9]{1,9}))?", given.strip())
    if not match or not (numbers := range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise click.BadParameter("give a sentence's number, counted from 0, or a first and a last, as in 3-7")
    return numbers


def sentences_option(command: Command) -> Command:
    said = "Draw only these sentences, such as 3-7. The whole text is still resolved."
    return click.option("--sentences", metavar="FROM-TO", callback=_sentences, help=said)(command)


def is_figure(output_format: str, sentences: range, figure: str | None = None) -> bool:
    """Refuses options that only a figure could follow."""
    if output_format not in FIGURE_FORMATS and (figure or sentences != EVERY_SENTENCE):
        option = "--figure" if figure else "--sentences"
        raise click.UsageError(f"{option} is for figures; add -o FILE.svg or -o FILE.tex")
    return output_format in FIGURE_FORMATS


def links_drawn(resolver: Resolver, sentences: range, document: Document) -> Iterable[Panel]:
    check_size("words", sum(end - start for start, end in document.sentence_spans[sentences.start : sentences.stop]))
    text = resolver.describe(document)
    return panels(resolver.resolve(text), document=text, sentences=sentences)


@dataclass(frozen=True)
class _Trying:
    """A figure that is too large is the whole run's fault, and ends it."""

    drawing: Drawing

    def __call__(self, document: Document) -> list[Panel] | TooLarge:
        try:
            return list(self.drawing(document))
        except TooLarge as error:
            return TooLarge(error.cause, document.file)


def write_figure(options: Options, resolver: Resolver, drawing: Drawing, output_format: str, wanted: str = "") -> None:
    """One figure for all the documents. `wanted` is what one must have to be drawn."""

    def found() -> Iterator[Panel]:
        count = 0
        for result in options.results(resolver, _Trying(drawing), streaming=False):
            if isinstance(result, TooLarge):
                raise result
            count += len(result)
            yield from result
        if not count:
            is_told = click.get_current_context().meta.get(FAILED)
            cause = "" if is_told else f": no document has {wanted or 'a sentence that was asked for'}"
            raise AnaphoraError(f"there is nothing to draw{cause}")

    figure = gathered(found())
    written = figure.svg() if output_format == "svg" else figure.latex()
    if output_format == "latex" and (letter := FOREIGN.search(written)):
        said = "pdfLaTeX may lack %s and print a code point in its place; LuaLaTeX can use any font"
        getLogger(__name__).warning(said, letter[0])
    sys.stdout.buffer.write(written.encode())
