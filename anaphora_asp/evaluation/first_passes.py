"""Sharing the work of a wider scope's first pass among resolvers."""

from collections.abc import Iterable, Iterator

from anaphora_asp.readers.outputs import digest
from anaphora_asp.resolver import Resolver
from anaphora_asp.scopes.first_pass import FirstPass


def pass_digest(resolver: Resolver) -> str:
    """Of one pass's rules in force, parameters, lexicon and counts. A model is tied to weights in the rules."""
    rulebook = resolver.rulebook
    rules = [statement.text for statement in (*rulebook.statements, *rulebook.renamed.values())]
    counts = resolver.counts and resolver.counts.digest()
    changes = sorted(rulebook.parameters.items()), sorted(rulebook.without), resolver.min_confidence
    return digest(rules, *changes, resolver.view, counts, resolver.language_model and resolver.language_model.name)


def sharing_first_passes(resolvers: Iterable[Resolver]) -> Iterator[Resolver]:
    """Those whose first passes are alike get the same one, which resolves each described text once."""
    sources: dict[object, FirstPass[Resolver]] = {}
    for resolver in resolvers:
        if first := resolver.first_pass:
            key = pass_digest(first), *first.pins
            yield resolver.asking(sources.setdefault(key, FirstPass(first)))
        else:
            yield resolver
