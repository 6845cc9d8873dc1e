"""One rule tried with some of its variables given, by copies that record how far it gets and with what values."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from clingo import Symbol, ast

from anaphora_asp.engine.diagnostics.probing import in_order_tried
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.rulebook.syntax import Literal, Rule, Term, global_variables, is_safe, parsed, variables
from anaphora_asp.engine.solving.solver import Model

# _met(Attempt, N, Values) when its first N conditions hold together.
# _instead(Attempt, N, Values, Atom) for what then holds that is most like its next condition.
MET, INSTEAD = ("_met", 3), ("_instead", 4)


@dataclass(frozen=True)
class Outcome:
    """The conditions that one instance `met`, the one that it `failed` if any, and what was `found` in its place."""

    met: tuple[Literal, ...]
    failed: Literal | None
    values: dict[str, Symbol]
    found: tuple[Symbol, ...]


@dataclass(frozen=True)
class Attempt:
    """`given` pairs terms of the rule with the values that they are to have."""

    statement: Statement
    rule: Rule
    given: tuple[tuple[Term, str], ...]

    @cached_property
    def _equations(self) -> list[str]:
        return [f"{term} = {value}" for term, value in self.given]

    @cached_property
    def _conditions(self) -> list[Literal]:
        """A choice has fired only if its head was chosen."""
        by_text = {each.text: each for each in self.rule.body if each.text}
        chosen = [Literal("atom", str(head), (head,))] if (head := self.rule.head) and self.rule.chooses else []
        return [*(by_text[text] for text in in_order_tried(by_text.items(), self._equations)), *chosen]

    def _variables(self, met: int) -> list[str]:
        return list(
            dict.fromkeys([*variables(term for term, _ in self.given), *global_variables(self._conditions[:met])])
        )

    def copies(self, number: int, sorts: Sorts) -> Iterator[str]:
        for met in range(len(self._conditions) + 1):
            body = ["#true", *self._equations, *(each.text for each in self._conditions[:met])]
            if not is_safe(body):
                continue
            key = f"{number},{met},({''.join(f'{name},' for name in self._variables(met))})"
            yield f"_met({key}) :- {'; '.join(body)}."
            like = _most_like(self._conditions[met], self._variables(met), sorts) if self._conditions[met:] else None
            if like and is_safe([*body, like[1]]):
                yield f"_instead({key},{like[0]}) :- {'; '.join(body)}; {like[1]}."

    def outcome(self, number: int, answer: Model) -> Outcome | None:
        """Of the instance that got furthest. None if the rule is not about what is given."""
        instances = [(met.number, values) for own, met, values in answer.arguments(MET) if own.number == number]
        if not instances:
            return None
        met, values = min(instances, key=lambda each: (-each[0], each[1]))
        instead = answer.arguments(INSTEAD)
        found = sorted(atom for own, at, its, atom in instead if (own.number, at.number, its) == (number, met, values))
        failed = self._conditions[met] if met < len(self._conditions) else None
        bound = dict(zip(self._variables(met), values.arguments, strict=True))
        return Outcome(tuple(self._conditions[:met]), failed, bound, tuple(found))


def _most_like(condition: Literal, bound: list[str], sorts: Sorts) -> tuple[str, str] | None:
    """What to record, and the condition under which to.

    For a count or sum, that is its value. For a negation, it is the atom that does hold. For any other atom, it is
    what the predicate says of the same mentions.
    """
    fresh = (Term("variable", f"_Found{number}") for number in count())
    if condition.kind == "aggregate":
        literal = parsed(f":- {condition.text}.").body[0]
        if literal.ast_type != ast.ASTType.Literal or literal.atom.ast_type != ast.ASTType.BodyAggregate:
            return None
        return "_Found", f"_Found = {literal.atom.update(left_guard=None, right_guard=None)}"
    if condition.kind != "atom":
        return None
    (atom,) = condition.terms

    def is_known(term: Term) -> bool:
        return all(each.name in bound for each in term.within() if each.kind == "variable")

    kept = [is_known(part) for part in atom.parts]
    if not condition.is_negated:
        places = [known and sorts.at(atom.signature, at).is_position for at, known in enumerate(kept)]
        kept = (
            places
            if any(places)
            else [at == 0 and known and bool(variables([atom.parts[0]])) for at, known in enumerate(kept)]
        )
        if all(kept):
            kept[1:] = [False] * (len(kept) - 1)
        if not any(kept) or all(kept):
            return None
    like = str(
        atom._replace(parts=tuple(part if keep else next(fresh) for part, keep in zip(atom.parts, kept, strict=True)))
    )
    return like, like


def filled(term: Term, values: Mapping[str, Symbol]) -> str | None:
    """None unless each of its variables has a value."""
    if term.kind == "variable":
        return str(values[term.name]) if term.name in values else None
    parts = [filled(part, values) for part in term.parts]
    known = tuple(Term("symbol", part) for part in parts if part is not None)
    return str(term._replace(parts=known)) if len(known) == len(parts) else None
