"""Leaving out the built-in rules that cannot matter, since clingo parses a program anew for every block."""

from collections.abc import Iterable, Mapping, Sequence

from anaphora_asp.engine.facts.vocabulary import Signature
from anaphora_asp.engine.rulebook.files import Statement


def able_to_fire(
    statements: Sequence[Statement], parameters: Mapping[str, str], facts: Iterable[Signature]
) -> list[Statement]:
    """Given these parameters and kinds of fact. A user's rules always stay."""

    def is_switched_on(statement: Statement) -> bool:
        value = parameters.get
        return all((value(one, one) == value(other, other)) == equal for one, equal, other in statement.switches)

    given = set(facts)
    waiting = {
        at: statement
        for at, statement in enumerate(statements)
        if not statement.built_in or (statement.kind != "Defined" and is_switched_on(statement))
    }
    live: list[int] = []
    while fresh := [at for at, statement in waiting.items() if not statement.built_in or statement.needs <= given]:
        live += fresh
        given.update(*(waiting.pop(at).defines for at in fresh))
    return [statements[at] for at in sorted(live)]


def relevant(
    statements: Sequence[Statement], shown: frozenset[Signature]
) -> tuple[list[Statement], frozenset[Signature]]:
    """Leave out the built-in definitions that nothing reads. A user's rules always stay."""
    needed = set(shown)
    kept: set[int] = set()
    while fresh := [
        at
        for at, statement in enumerate(statements)
        if at not in kept and (not statement.built_in or not statement.defines or statement.defines & needed)
    ]:
        kept.update(fresh)
        needed.update(*(statements[at].reads for at in fresh))
    return [statements[at] for at in sorted(kept)], frozenset(needed)
