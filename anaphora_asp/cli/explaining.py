"""The `explain` command."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import click

from anaphora_asp.cli.drawing import FIGURE_FORMATS, is_figure, links_drawn, sentences_option, write_figure
from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.output import output_option
from anaphora_asp.cli.reporting import console
from anaphora_asp.explain.explainer import Explainer
from anaphora_asp.explain.misses import explain_errors
from anaphora_asp.explain.why_not import why_not, why_not_fired
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.results import Resolution
from anaphora_asp.resolver import Resolver
from anaphora_asp.syntax import picking
from anaphora_asp.writers import jsonl, summaries
from anaphora_asp.writers.jsonl_explanations import explanation_row
lazy from anaphora_asp.writers.figures.drawing import check_size, panels
lazy from anaphora_asp.writers.figures.shapes import Panel
lazy from anaphora_asp.writers.html import Part, page
lazy from anaphora_asp.writers.terminal_explanations import error_parts, explanation_parts

# What the rules must declare for each figure, and an algorithm that does. The first that they allow suits them best.
DECLARED = {
    "walk": ("walks_tree", "hobbs"),
    "tableau": ("ranks_constraints", "cot"),
    "readings": ("filters_readings", "bfp"),
    "list": ("keeps_list", "s-list"),
}


@dataclass(frozen=True)
class Request:
    explainer: Explainer
    pronoun: str | None
    mention: str | None
    errors: bool
    is_only_document: bool
    rule: str | None = None

    def explanations(self, document: Document) -> list[Explanation]:
        return self._about(self.explainer.resolver.describe(document), None)

    def with_text(self, document: Document) -> Part:
        text = self.explainer.resolver.describe(document)
        resolution = self.explainer.resolver.resolve(text)
        return Part.of(text, resolution, self._about(text, resolution))

    def drawn(self, figure: str, sentences: range, document: Document) -> Iterable[Panel]:
        """With no pronoun picked, a document that has nothing for the figure gets its arcs."""
        resolver = self.explainer.resolver
        if self.pronoun is not None or self.errors:
            return panels(self.explanations(document), figure, document=document, sentences=sentences)
        if figure == "arcs":
            return links_drawn(resolver, sentences, document)
        text = resolver.describe(document)
        own = [each for each in text.utterances if each.sentence in sentences]
        if figure == "list":
            check_size("rows", sum(len(each.cards) for each in own) // 2)  # some share a row
            return panels(self.explainer.lists(text), sentences=sentences)
        check_size("panels", sum(each.pronouns if figure == "walk" else bool(each.pronouns) for each in own))
        cards = [card for card in self.explainer.passes(text)[-1][2] if text.sentence_at(card.head) in sentences]
        found = [each for each in self.explainer.explain_cards(text, cards) if each.trees or each.readings]
        return panels(found, figure, document=document) if found else links_drawn(resolver, sentences, document)

    def _about(self, text: Described, resolution: Resolution | None) -> list[Explanation]:
        explainer, pronoun = self.explainer, self.pronoun
        if pronoun is not None and self.mention is not None:
            return [why_not(explainer, text, pronoun, self.mention, resolution=resolution, rule=self.rule)]
        if pronoun is not None and self.rule is not None:
            return [why_not_fired(explainer, text, pronoun, resolution=resolution, rule=self.rule)]
        if not self.errors and (found := explainer.explain(text, pronoun, resolution=resolution)):
            return found
        heads = None if pronoun is None else set(picking.tokens(text, pronoun))
        if pronoun is not None and self.is_only_document and not picking.pronouns(text, pronoun):
            explainer.asker(text, pronoun)  # raises, with the nearest one
        if not self.errors:
            return []
        errors = explain_errors(explainer, text, resolution=resolution)
        return [each for each in errors if heads is None or each.link.pronoun.head in heads]


def _figure_for(resolver: Resolver, asked: str | None) -> str:
    declares = resolver.rulebook.declares
    if asked is None:
        return next((name for name, (declaration, _) in DECLARED.items() if declares(declaration)), "arcs")
    declaration, algorithm = DECLARED.get("readings" if asked == "tableau" else asked, (None, None))
    if declaration and not declares(declaration):
        raise click.UsageError(f"--figure {asked} needs rules that say {declaration}, as those of -a {algorithm} do")
    return asked


@click.command()
@shared_options
@format_option("html", *FIGURE_FORMATS)
@output_option
@click.option(
    "--pronoun", metavar="WHICH", help="A token index, she, she@3 (in sentence 3) or she@3.2 (the second there)."
)
@click.option("--why-not", "mention", metavar="WHICH", help="A word of another phrase, picked the same way.")
@click.option("--rule", metavar="RULE", help="Say why this rule did not fire: a name, FILE:LINE, or a whole file.")
@click.option("--errors", is_flag=True, help="Only links that gold coreference says are wrong, sorted by cause.")
@click.option("--derive", is_flag=True, help="Trace each reason down to the facts.")
@click.option("--details", is_flag=True, help="Show trees and readings for every pronoun, as --pronoun does for one.")
@click.option(
    "--figure",
    type=click.Choice([*DECLARED, "arcs"], case_sensitive=False),
    help="What -o FILE.svg or FILE.tex draws. Default: the one that suits the rules.",
)
@sentences_option
def explain(
    options: Options,
    output_format: str,
    pronoun: str | None,
    mention: str | None,
    rule: str | None,
    errors: bool,
    derive: bool,
    details: bool,
    figure: str | None,
    sentences: range,
) -> None:
    """Show why each antecedent was chosen, and why the others were not."""
    if mention is not None or rule is not None:
        question = "--rule" if mention is None else "--why-not"
        if pronoun is None:
            raise click.UsageError(f"{question} needs --pronoun")
        options.need_one_document(question)
    resolver = options.resolver()
    is_only_document = pronoun is not None and len(options.corpus.names()) == 1
    request = Request(Explainer(resolver, derive=derive), pronoun, mention, errors, is_only_document, rule)
    if is_figure(output_format, sentences, figure):
        drawing = partial(request.drawn, _figure_for(resolver, figure), sentences)
        wanted = "an error there" if errors else "" if pronoun is None else f"a pronoun at {pronoun}"
        write_figure(options, resolver, drawing, output_format, wanted)
        return
    if output_format == "html":
        if documents := list(options.results(resolver, request.with_text, streaming=False)):
            sys.stdout.buffer.writelines(
                part.encode(errors="replace") for part in page(resolver.name, documents, resolver.files)
            )
        return
    found = (each for batch in options.results(resolver, request.explanations, streaming=not errors) for each in batch)
    details = details or pronoun is not None
    if errors:
        _print_errors(list(found), output_format, details=details, derive=derive)
    elif (
        not _print(found, output_format, details=details, derive=derive)
        and pronoun is not None
        and not is_only_document
    ):
        what = "phrase to resolve" if resolver.first_pass else "third-person pronoun"
        raise InputError(f"no document has a {what} at {pronoun}")


def _print(explanations: Iterable[Explanation], output_format: str, *, details: bool, derive: bool) -> int:
    """Each as it comes. Returns how many there were."""
    screen, count = console(), 0
    for explanation in explanations:
        count += 1
        if output_format == "jsonl":
            sys.stdout.write(jsonl.lines([explanation_row(explanation)]))
        else:
            screen.print(*explanation_parts(explanation, details=details, derive=derive), sep="\n")
    return count


def _print_errors(errors: list[Explanation], output_format: str, *, details: bool, derive: bool) -> None:
    if output_format == "terminal":
        console().print(*error_parts(errors, details=details, derive=derive), sep="\n")
    else:
        for group in summaries.by_miss(errors).values():
            _print(group, output_format, details=details, derive=derive)
