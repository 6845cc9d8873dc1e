"""From a string to its links, chains and rewritten text."""

import logging
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.languages import ENGLISH, language_of
from anaphora_asp.model.chains import chains
from anaphora_asp.model.errors import RuleError
from anaphora_asp.model.results import Link, Mention
from anaphora_asp.readers.marks import is_marked
from anaphora_asp.readers.plain_text import parse_text
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import DEFAULT_ALGORITHM, DEFAULT_SCOPE, RULES
from anaphora_asp.writers.rewriting import rewritten

_built_in = cache(Resolver)


@dataclass(frozen=True, slots=True)
class Resolved:
    links: list[Link]
    chains: list[list[Mention]]
    rewritten: str


def resolve(
    text: str,
    resolver: Resolver | str = DEFAULT_ALGORITHM,
    *,
    scope: str | None = None,
    language: str | Path | None = None,
    markdown: bool = False,
    model: str | None = None,
) -> Resolved:
    """`resolver` may be an algorithm's name, which `scope` and `language` go with.

    Without `markdown`, a text is read so only if it has the signs of it.
    """
    if not isinstance(text, str):
        raise TypeError(f"expected a string, not {type(text).__name__}; `read` takes files")
    if not isinstance(resolver, Resolver):
        spoken = language_of(language or ENGLISH)
        is_shipped = resolver in algorithm_names() and spoken.folders[-1].is_relative_to(RULES)
        make = _built_in if is_shipped else Resolver
        resolver = make(resolver, scope=scope or DEFAULT_SCOPE, language=spoken.name)
    elif language and language_of(language) != resolver.language:
        raise RuleError(f"this resolver's language is {resolver.language.name}; give language={language!r} to Resolver")
    elif scope not in (None, resolver.scope):
        raise RuleError(f"this resolver has the scope {resolver.scope}; give scope={scope!r} to Resolver")
    if is_marked(text):
        logging.getLogger(__name__).warning("marks of coreference are read as words here; `parse_marked` reads them")
    described = resolver.describe(parse_text(text, markdown=markdown, model=model, language=resolver.language))
    resolution = resolver.resolve(described)
    found = [list(chain.mentions) for chain in chains(described, resolution)]
    return Resolved(resolution.links, found, rewritten(described, resolution))
