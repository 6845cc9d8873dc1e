"""What the numbers in rules count: mentions, utterances, tokens and so on, or nothing in the text.

Terms that a rule joins or compares are of one sort. So long as positions meet only positions of their own sort, and
numbers only in differences, the rules say the same wherever the counting starts.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.syntax import Literal, Term
from anaphora_asp.evidence.source import NUMBER, Shape, Signature

type Scope = defaultdict[str, Sort]


class Sort:
    """`parts` has the sorts inside its compound terms, by their name, length and place."""

    def __init__(self, counts: str = "") -> None:
        self.counts, self.merged = counts, self
        self.parts: dict[tuple[str, int, int], Sort] = {}

    @property
    def is_position(self) -> bool:
        return self.root.counts not in ("", NUMBER)

    @property
    def root(self) -> Sort:
        while self.merged.merged is not self.merged:
            self.merged = self.merged.merged
        return self.merged


class Sorts:
    """`absolute` has the statements that use a position as a number, and `mixed` those that take it for another."""

    def __init__(
        self, statements: Iterable[Statement], shapes: Mapping[Signature, Shape], parameters: Mapping[str, str]
    ) -> None:
        self.absolute: list[Statement] = []
        self.mixed: list[Statement] = []
        self._parameters = parameters
        self._atoms = Sort()
        self._scopes: dict[Statement, Scope] = {}
        self._sums: list[tuple[Statement, str, Sort, Sort, Sort]] = []
        counted = {each.counts: Sort(each.counts) for shape in shapes.values() for each in shape}
        counted["mention"].parts["s", 1, 0] = Sort("clause")
        for signature, shape in shapes.items():
            for at, each in enumerate(shape):
                self._atoms.parts[*signature, at] = counted[each.counts] if each.counts else Sort()
        for self._statement in statements:
            scope = self._scopes[self._statement] = defaultdict(Sort)
            for rule in self._statement.rules:
                for literal in sorted(rule.body, key=lambda each: not each.is_positive_atom):
                    self._literal(literal, scope)
                self._add_up(guessing=False)
                for term in rule.charge[:2]:
                    self._join(self._term(term, scope), Sort(NUMBER))
                if rule.head:
                    self._atom(rule.head, scope)
        while self._sums:
            self._add_up(guessing=not self._add_up(guessing=False))

    def of(self, statement: Statement) -> dict[str, str]:
        """What each of its variables counts, if that is a position."""
        return {name: sort.root.counts for name, sort in self._scopes.get(statement, {}).items() if sort.is_position}

    def at(self, signature: Signature, place: int) -> Sort:
        return self._atoms.parts.get((*signature, place), Sort()).root

    def _join(self, one: Sort, other: Sort) -> Sort:
        one, other = one.root, other.root
        if one.counts and other.counts and one.counts != other.counts:
            (self.absolute if NUMBER in (one.counts, other.counts) else self.mixed).append(self._statement)
        elif one is not other:
            other.merged, one.counts = one, one.counts or other.counts
            for key, part in list(other.parts.items()):
                self._join(one.root.parts.setdefault(key, part), part)
        return one

    def _atom(self, atom: Term, scope: Scope) -> None:
        for at, part in enumerate(atom.parts):
            sort = self._term(part, scope)
            self._join(self._atoms.parts.setdefault((*atom.signature, at), sort), sort)

    def _literal(self, literal: Literal, scope: Scope) -> None:
        if literal.kind == "atom":
            return self._atom(literal.terms[0], scope)
        columns: defaultdict[tuple[int, int], Sort] = defaultdict(Sort)
        value = Sort(NUMBER if literal.operators[:1] in (("#count",), ("#sum",), ("#sum+",)) else "")
        for element in literal.inner:
            for each in element.inner:
                self._literal(each, scope)
            for at, term in enumerate(element.terms):
                sort = self._join(columns[len(element.terms), at], self._term(term, scope))
                if at == 0 and literal.operators != ("#count",):
                    self._join(value, sort)
        for term in literal.terms:
            self._join(value, self._term(term, scope))

    def _term(self, term: Term, scope: Scope) -> Sort:
        if term.kind == "variable":
            return Sort() if term.name == "_" else scope[term.name]
        parts, sort = [self._term(part, scope) for part in term.parts], Sort()
        if term.kind != "operation":
            sort.counts = (
                "" if term.kind == "function" or term.is_word(self._parameters) or term.name[0] == "#" else NUMBER
            )
            sort.parts = {(*term.signature, at): part for at, part in enumerate(parts)}
        elif term.name in ("+", "-"):
            self._sums.append((self._statement, term.name, parts[0], parts[1], sort))
        else:
            for part in parts if term.name == ".." else (Sort(NUMBER), *parts):
                self._join(sort, part)
        return sort

    def _add_up(self, *, guessing: bool) -> bool:
        """Settle the sums whose operands are known, and say if any were. What nothing else shows is a number."""
        sums, self._sums, current = self._sums, [], self._statement
        for self._statement, operator, left, right, result in sums:
            if operator == "+" and left.root.counts == NUMBER:
                left, right = right, left
            if right.root.counts == NUMBER or guessing:
                self._join(right, Sort(NUMBER))
                self._join(result, left)
            elif right.root.counts and left.root.counts:
                self._join(left, right if operator == "-" else Sort(NUMBER))
                self._join(result, Sort(NUMBER))
            else:
                self._sums.append((self._statement, operator, left, right, result))
        self._statement = current
        return len(self._sums) < len(sums)
