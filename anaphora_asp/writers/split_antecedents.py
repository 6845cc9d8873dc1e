"""CorefUD's `SplitAnte`, which relates entities and not mentions."""

from collections.abc import Iterable
from typing import NamedTuple

from anaphora_asp.model.results import Link, Mention


class Split(NamedTuple):
    """The entity of the pronoun at `token` is made of two or more others. Each is an index among the chains."""

    token: int
    whole: int
    parts: list[int]

    def note(self, first: int) -> str:
        return "SplitAnte=" + ",".join(f"e{first + part}<e{first + self.whole}" for part in self.parts)


def add_splits(chains: list[list[Mention]], links: Iterable[Link]) -> list[Split]:
    """One for an entity at most. A phrase that is in no chain is given one of its own."""
    numbers = {(each.start, each.end): number for number, chain in enumerate(chains) for each in chain}

    def entity(mention: Mention) -> int:
        if (number := numbers.setdefault((mention.start, mention.end), len(chains))) == len(chains):
            chains.append([mention])
        return number

    found: dict[int, Split] = {}
    for link in links:
        if link.antecedent and link.antecedent.parts:
            parts = {entity(part) for part in link.antecedent.parts if part.start < part.end}
            if len(parts := parts - {whole := entity(link.pronoun)}) > 1:
                found.setdefault(whole, Split(link.pronoun.start, whole, sorted(parts)))
    return list(found.values())
