"""Explanations as one page that loads nothing else."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.files.naming import without_absolute_paths
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.explanations import Explanation
from anaphora_asp.model.results import Resolution, brief
from anaphora_asp.writers import summaries
from anaphora_asp.writers.colours import chain_colour, chain_numbers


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
    environment.globals.update(chain_numbers=chain_numbers, chain_colour=chain_colour)
    return environment.get_template(name)


def page(
    algorithm: str, documents: Sequence[tuple[Resolution, list[Explanation]]], files: Iterable[str] = ()
) -> Iterator[str]:
    """`files` are those that its reasons may cite."""
    errors = summaries.by_miss(each for _, explanations in documents for each in explanations)
    shareable = without_absolute_paths([algorithm, *map(shortened, files)], [Path()])
    return template("explanations.html").generate(
        algorithm=algorithm, documents=documents, errors=errors, summaries=summaries, shareable=shareable
    )
