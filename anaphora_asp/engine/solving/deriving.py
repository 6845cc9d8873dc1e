"""What follows from rules that make no choice."""

from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.engine.solving.solver import Atoms, Solver, by_predicate
from anaphora_asp.model.errors import RuleError


def consequences(program: Program, facts: str, guard: Guard) -> Atoms:
    """The shown atoms of a program from `Rulebook.deriving`."""
    answer = Solver(program, (), facts, guard).ground().optimize()
    if answer is None:
        raise RuleError("the rules that describe the text contradict one another")
    return by_predicate(answer.shown)
