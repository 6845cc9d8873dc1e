"""Whether cases that are solved as one program get the answers that each would get alone."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence

from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.rulebook.pruning import Dependencies
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.rulebook.syntax import Literal, Rule
from anaphora_asp.evidence.source import Shape, Signature


def keeps_cases_apart(program: Program, given: Mapping[Signature, Shape]) -> bool:
    """So it does if all that a rule reads of any case is joined, by names or phrases, to the one in its head."""
    of_cases = Dependencies(program.statements).over(given)
    sorts = Sorts(program.statements, given, program.parameters)
    return not (sorts.absolute or sorts.mixed) and all(
        _stays_in_case(rule, of_cases, sorts.of(statement).keys())
        for statement in program.statements
        for rule in statement.rules
    )


def _stays_in_case(rule: Rule, of_cases: Collection[Signature], subjects: Container[str]) -> bool:
    def subjects_in(literal: Literal) -> set[str]:
        return {part.name for part in literal.terms[0].parts if part.kind == "variable" and part.name in subjects}

    def is_joined(conditions: Sequence[Literal], start: Iterable[str]) -> bool:
        joined = set(start)
        atoms = [each for each in conditions if each.kind == "atom" and each.terms[0].signature in of_cases]
        links = [subjects_in(each) for each in atoms if each.is_positive_atom]
        for _ in links:
            joined = joined.union(*(link for link in links if link & joined))
        return all(subjects_in(each) & joined for each in atoms) and all(
            is_joined(element.inner, joined) for each in conditions for element in each.inner
        )

    if rule.chooses or not rule.head:
        return False
    if rule.head.signature not in of_cases:
        return True
    own = [part.name for part in rule.head.parts[:1] if part.kind == "variable" and part.name in subjects]
    return bool(own) and is_joined(rule.body, own)
