"""Copies of a rule with more and more of its conditions, to find the one that nothing satisfies."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.syntax import Literal, global_variables, is_safe, parsed

# _instance(Rule, Values) for each firing; _satisfied(Rule, N) when its first N conditions hold together.
INSTANCE, SATISFIED = ("_instance", 2), ("_satisfied", 2)


@dataclass(frozen=True)
class Probe:
    """`conditions` are in the order tried: as written, but each after those that give its variables values."""

    statement: Statement
    conditions: tuple[str, ...]
    copies: tuple[Statement, ...]


def probe(statement: Statement, number: int) -> Probe:
    rule = statement.rules[0]
    body = parsed(statement.text).body
    conditions = in_order_tried(zip(map(str, body), rule.body, strict=False))
    texts = [
        f"_satisfied({number},{count}) :- {'; '.join(conditions[:count])}."
        for count in range(1, len(conditions) + 1)
        if is_safe(conditions[:count])
    ]
    values = "".join(f"{name}," for name in global_variables(rule.body[: len(body)]))
    texts.append(f"_instance({number},({values})) :- {'; '.join(conditions)}.")
    copies = (replace(statement, text=text, rules=(), defines=frozenset({INSTANCE, SATISFIED})) for text in texts)
    return Probe(statement, tuple(conditions), tuple(copies))


def in_order_tried(body: Iterable[tuple[str, Literal]], given: Sequence[str] = ()) -> list[str]:
    waiting = [text for text, _ in sorted(body, key=lambda pair: bool(pair[1].inner))]
    conditions: list[str] = []
    while waiting:
        ready = next((each for each in waiting if is_safe([*given, *conditions, each])), waiting[0])
        waiting.remove(ready)
        conditions.append(ready)
    return conditions


def has_conditions(statement: Statement) -> bool:
    return statement.kind in ("Rule", "Minimize") and bool(parsed(statement.text).body)
