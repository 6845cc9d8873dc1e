"""Statements as a program for clingo."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from anaphora_asp.engine.facts.feeding import fact_rule
from anaphora_asp.engine.facts.vocabulary import FACTS, Signature
from anaphora_asp.engine.nearness import near_facts
from anaphora_asp.engine.rewording import COSTING_IN_ADVANCE, tightened, with_costs_apart, without_reasons
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.pruning import relevant
from anaphora_asp.engine.rulebook.routing import weighs


@dataclass(frozen=True)
class Program:
    """Line N of `text` is `statements[N - 1]`.

    `reads` is what they ask about, and `near` the facts that they need only where there is a pronoun.
    With `costs_apart`, the part named costs is grounded after the rest.
    """

    text: str
    statements: tuple[Statement, ...]
    reads: frozenset[Signature] = frozenset()
    near: frozenset[Signature] = frozenset()
    weighs: bool = False
    costs_apart: bool = False


def build_program(
    rules: Sequence[Statement],
    settings: Sequence[str],
    shown: frozenset[Signature],
    supplied: Collection[Signature],
    *,
    only_links: bool,
) -> Program:
    """`supplied` is what may be given as facts. With `only_links`, the rules are built in and show nothing else."""
    statements, reads = relevant(rules, shown)
    possible = {*supplied}.union(*(statement.defines for statement in statements))
    lines = [tightened(each.text, possible) if each.built_in else each.text for each in statements]
    is_weighing, near = weighs(statements), frozenset[Signature]()
    if only_links:
        lines = without_reasons(lines if is_weighing else with_costs_apart(lines, statements), statements)
        near = near_facts(statements, supplied)
    costs_apart = only_links and any(COSTING_IN_ADVANCE in line for line in lines)
    lines += [*settings, *["only_links."] * only_links, *(fact_rule(each) for each in FACTS if each in reads)]
    lines += [f"#show {name}/{arity}." for name, arity in sorted(shown)]
    return Program("\n".join(lines), tuple(statements), reads, near, is_weighing, costs_apart)
