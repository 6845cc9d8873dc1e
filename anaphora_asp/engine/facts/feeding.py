"""Handing facts to the grounder as it asks for them, which is several times as fast as parsing them as rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from clingo import Symbol, parse_term

from anaphora_asp.engine.facts.stretches import Stretch
from anaphora_asp.engine.facts.vocabulary import FACTS, VALUES
from anaphora_asp.evidence.source import Signature

# These go a value at a time, so that no pair has to be built.
FEW_VALUES = {
    *VALUES,
    *(
        (name, 2)
        for name in ("place", "depth", "nodes_above", "form", "tag", "earlier_mentions", "part_start", "speaker")
    ),
}

_symbol = lru_cache(maxsize=65_536)(parse_term)


def fact_rule(signature: Signature) -> str:
    """The rule that fetches a predicate's facts from a `Feeder`."""
    name, arity = signature
    if name == "utterance":
        return "utterance(A..B,U) :- (U,A,B) = @runs()."
    if signature in FEW_VALUES:
        return f"{name}(A,B) :- B = @values({name}), A = @having({name},B)."
    variables = ",".join("ABC"[:arity])
    return f"{name}({variables}) :- ({variables}) = @facts({name},{arity})."


def _tuples(rows: Sequence[tuple[str, ...]]) -> Sequence[Symbol]:
    return parse_term(f"(({'),('.join(map(','.join, rows))}),)").arguments if rows else []


class Feeder:
    """`stretches` gives those that a predicate's facts are wanted for."""

    def __init__(self, stretches: Callable[[Signature], Sequence[Stretch]]) -> None:
        self._stretches = stretches
        self._having: dict[Symbol, dict[Symbol, list[str]]] = {}

    def _rows(self, name: Symbol, arity: int) -> list[tuple[str, ...]]:
        signature = name.name, arity
        rows: list[tuple[str, ...]] = []
        for stretch in self._stretches(signature):
            rows += FACTS[signature](stretch)
        return rows

    def facts(self, name: Symbol, arity: Symbol) -> Iterable[Symbol]:
        rows = self._rows(name, arity.number)
        if arity.number == 1:
            return [_symbol(term) for (term,) in rows]
        return _tuples(rows)

    def runs(self) -> Iterable[Symbol]:
        """Each utterance with its first and last mention."""
        return _tuples(
            [
                (u, s.terms[x.cards[0]], s.terms[x.cards[-1]])
                for s in self._stretches(("utterance", 2))
                for u, x in s.utterances
                if x.cards
            ]
        )

    def values(self, name: Symbol) -> Iterable[Symbol]:
        having = defaultdict(list)
        for subject, value in self._rows(name, 2):
            having[value].append(subject)
        self._having[name] = {_symbol(value): subjects for value, subjects in having.items()}
        return self._having[name]

    def having(self, name: Symbol, value: Symbol) -> Iterable[Symbol]:
        return map(_symbol, self._having[name][value])
