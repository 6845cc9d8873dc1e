"""The filters, criteria, features and parameters of a rulebook, as its comments describe them."""

from dataclasses import dataclass

from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import Statement


@dataclass(frozen=True)
class Entry:
    """`value` is a criterion's priority, a parameter's value, or "off"."""

    kind: str
    name: str
    value: str
    description: str
    rule: str


def statements_naming(rulebook: Rulebook, name: str) -> list[Statement]:
    return [statement for statement in rulebook.written if any(each == name for _, each in statement.names)]


def catalogue(rulebook: Rulebook) -> list[Entry]:
    def entry(kind: str, name: str, value: str, first: Statement) -> Entry:
        others = () if first.description else statements_naming(rulebook, name)
        described = next((each for each in others if each.description), first)
        return Entry(kind, name, "off" if name in rulebook.without else value, described.description, first.place)

    def priority(name: str) -> str:
        ranks = (head.parts for each in reversed(rulebook.live) for head in each.heads(("criterion", 2), ("moved", 2)))
        found = next((str(rank) for term, rank in ranks if term.label == name and rank.kind != "variable"), "")
        return rulebook.parameters.get(found, found)

    criteria = [entry("criterion", name, priority(name), first) for name, first in rulebook.criteria.items()]
    return [
        *(entry("filter", name, "", first) for name, first in rulebook.filters.items()),
        *sorted(criteria, key=lambda each: -int(each.value) if each.value.isdigit() else 1),
        *(entry("feature", name, "", first) for name, first in rulebook.features.items()),
        *(
            entry("parameter", name, rulebook.parameters[name], first)
            for name, first in rulebook.first_naming("#const").items()
        ),
    ]
