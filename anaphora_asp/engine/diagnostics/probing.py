"""Copies of a rule with more and more of its conditions, to find the one that nothing satisfies."""

from dataclasses import dataclass, replace

from clingo.ast import AST, ASTType

from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.rulebook.syntax import global_variables, is_simple, parsed
from anaphora_asp.engine.solving.solver import Solver
from anaphora_asp.model.errors import RuleError

# _instance(Rule, Values) for each firing; _satisfied(Rule, N) when its first N conditions hold together.
INSTANCE, SATISFIED = ("_instance", 2), ("_satisfied", 2)


@dataclass(frozen=True)
class Probe:
    """`conditions` are in the order tried: as written, but each after those that give its variables values."""

    statement: Statement
    conditions: tuple[str, ...]
    copies: tuple[Statement, ...]


def probe(statement: Statement, number: int) -> Probe:
    rule = parsed(statement.text)
    waiting: list[AST] = sorted(rule.body, key=lambda literal: not is_simple(literal))
    conditions: list[str] = []
    while waiting:
        ready = next((each for each in waiting if _is_safe([*conditions, str(each)])), waiting[0])
        waiting.remove(ready)
        conditions.append(str(ready))
    texts = [
        f"_satisfied({number},{count}) :- {'; '.join(conditions[:count])}."
        for count in range(1, len(conditions) + 1)
        if _is_safe(conditions[:count])
    ]
    values = "".join(f"{name}," for name in global_variables(rule))
    texts.append(f"_instance({number},({values})) :- {'; '.join(conditions)}.")
    copies = (replace(statement, text=text, defines=frozenset({INSTANCE, SATISFIED})) for text in texts)
    return Probe(statement, tuple(conditions), tuple(copies))


def has_conditions(statement: Statement) -> bool:
    rule = parsed(statement.text)
    return rule.ast_type in (ASTType.Rule, ASTType.Minimize) and bool(rule.body)


def _is_safe(conditions: list[str]) -> bool:
    try:
        Solver(Program(f":- {'; '.join(conditions)}.", ()))
    except RuleError:
        return False
    return True
