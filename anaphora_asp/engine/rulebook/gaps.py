"""How far apart the positions in a rule can be, in sentences.

A gap is a number of sentences, plus `REACH` if a search crosses it, plus `HOP` for each link that does.
Both stand for however far those turn out to go, which the engine finds out while solving.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise, permutations
from math import inf
from typing import NamedTuple

from anaphora_asp.engine.rulebook.syntax import Literal, Term
from anaphora_asp.evidence.source import HOP

REACH = HOP // 100
# A variable's name, or any other term that is an argument.
type Node = str | Term


class Spread(NamedTuple):
    """Of a predicate: by how much the first of two arguments can follow the second.

    `unsure` arguments may be no position, and those `by_pronouns` lie in a sentence that has one.
    """

    gaps: Mapping[tuple[int, int], float]
    unsure: frozenset[int] = frozenset()
    by_pronouns: frozenset[int] = frozenset()


class Sum(NamedTuple):
    """Positions, each added or taken away, and a number between two bounds."""

    signs: dict[str, int]
    least: float
    most: float

    def plus(self, other: Sum, sign: int) -> Sum:
        signs = {name: self.signs.get(name, 0) + sign * other.signs.get(name, 0) for name in self.signs | other.signs}
        least, most = sorted((sign * other.least, sign * other.most))
        return Sum({name: each for name, each in signs.items() if each}, self.least + least, self.most + most)


ANY = Sum({}, -inf, inf)


def nodes(atom: Term) -> list[Node]:
    """Each `_` is a node of its own."""
    return [
        part if part.kind != "variable" else part.name if part.name != "_" else Term("_", f"{id(atom)} {at}")
        for at, part in enumerate(atom.parts)
    ]


class Gaps:
    """What holds in every instance of some conditions. `counts` has the sort of each variable that is a position."""

    def __init__(
        self,
        conditions: Sequence[Literal],
        head: Term | None,
        spreads: Mapping[tuple[str, int], Spread],
        counts: Mapping[str, str],
        parameters: Mapping[str, str],
        ordered: bool,
    ) -> None:
        self._counts, self._parameters = counts, parameters
        self._after: dict[Node, dict[Node, float]] = {}
        self.sure: set[Node] = set()
        self._by_pronouns: set[Node] = set()
        tests = [each for each in conditions if each.kind == "comparison" and not each.is_negated]
        compared = [
            (*pair, how) for each in tests for pair, how in zip(pairwise(each.terms), each.operators, strict=True)
        ]
        equal = [pair for one, other, how in compared if how == "=" for pair in ((one, other), (other, one))]
        self._defined = {one.name: other for one, other in equal if one.kind == "variable"}
        for one, other, how in compared:
            for left, right in [(one, other)] * (how in "<=") + [(other, one)] * (how in ">="):
                self._bound(self._sum(left).plus(self._sum(right), -1), strictly=len(how) == 1 and how != "=")
        if not ordered:
            self._after = {
                node: {other: gap for other, gap in row.items() if self.between(other, node) < inf}
                for node, row in self._after.items()
            }
        for literal in conditions:
            if literal.kind == "atom":
                self._add(literal.terms[0], spreads.get(literal.terms[0].signature), holds=not literal.is_negated)
        if head:
            self._add(head, None, holds=False)
        # What may be a word leads nowhere: two pronouns are not near each other for both having `none`.
        for middle in self.sure & self._after.keys():
            for row in self._after.values():
                if middle in row:
                    for node, gap in list(self._after[middle].items()):
                        row[node] = min(row.get(node, inf), row[middle] + gap)

    def between(self, later: Node, earlier: Node) -> float:
        """By how much the first can follow the second."""
        return 0 if later == earlier else self._after.get(later, {}).get(earlier, inf)

    def is_by_pronoun(self, node: Node) -> bool:
        return any(self.between(node, each) + self.between(each, node) == 0 for each in self._by_pronouns)

    def spread(self, head: Term) -> Spread:
        """A constant is no position, and so spoils no gap."""
        places, words = nodes(head), {at for at, part in enumerate(head.parts) if part.is_word(self._parameters)}
        pairs: Iterable[tuple[int, int]] = permutations(range(len(places)), 2)
        gaps = {(a, b): 0 if {a, b} & words else self.between(places[a], places[b]) for a, b in pairs}
        by_pronouns = frozenset(at for at, node in enumerate(places) if self.is_by_pronoun(node))
        unsure = frozenset(at for at, node in enumerate(places) if node not in self.sure)
        return Spread({pair: gap for pair, gap in gaps.items() if gap < inf}, unsure, by_pronouns)

    def _limit(self, later: Node, earlier: Node, gap: float) -> None:
        if gap < self.between(later, earlier):
            self._after.setdefault(later, {})[earlier] = gap

    def _add(self, atom: Term, spread: Spread | None, *, holds: bool) -> None:
        """Of an atom that must not hold, the spread tells only where its blanks can be."""
        places = nodes(atom)
        for node in places:
            if isinstance(node, Term) and node.kind == "operation" and len((total := self._sum(node)).signs) == 1:
                ((name, sign),) = total.signs.items()
                if sign == 1:
                    self.sure |= {node, name}
                    self._limit(node, name, self._in_sentences(name, total.most))
                    self._limit(name, node, self._in_sentences(name, -total.least))
        if spread:
            self.sure.update(node for at, node in enumerate(places) if holds and at not in spread.unsure)
            self._by_pronouns.update(places[at] for at in spread.by_pronouns if holds)
            for (later, earlier), gap in spread.gaps.items():
                if holds or "_" in (atom.parts[later].name, atom.parts[earlier].name):
                    self._limit(places[later], places[earlier], gap)

    def _bound(self, difference: Sum, *, strictly: bool) -> None:
        """The difference is at most zero."""
        if sorted(difference.signs.values()) == [-1, 1]:
            earlier, later = sorted(difference.signs, key=difference.signs.__getitem__)
            if self._counts[earlier] == self._counts[later]:
                self._limit(later, earlier, self._in_sentences(later, -difference.least - strictly))

    def _in_sentences(self, name: str, gap: float) -> float:
        """Every sentence has a token and an utterance, but perhaps no mention."""
        return 0 if gap <= 0 else gap if self._counts[name] not in ("mention", "clause") and gap < REACH else inf

    def _sum(self, term: Term, open_names: frozenset[str] = frozenset()) -> Sum:
        if term.kind == "variable":
            if term.name in self._counts:
                return Sum({term.name: 1}, 0, 0)
            known = term.name in self._defined and term.name not in open_names
            return self._sum(self._defined[term.name], open_names | {term.name}) if known else ANY
        if not term.parts:
            value = self._parameters.get(term.name, term.name)
            return Sum({}, int(value), int(value)) if value.lstrip("-").isdigit() else ANY
        if term.kind != "operation" or term.name not in ("+", "-", ".."):
            return ANY
        left, right = (self._sum(part, open_names) for part in term.parts)
        if term.name == "..":
            return Sum(left.signs, left.least, right.most) if left.signs == right.signs else ANY
        return left.plus(right, 1 if term.name == "+" else -1)
