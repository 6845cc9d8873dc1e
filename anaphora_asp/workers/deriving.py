"""Running the rules that describe a text where their limits can be kept."""

from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.solving.deriving import consequences
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.engine.solving.solver import Atoms
from anaphora_asp.workers.guarding import guarded


class Deriver:
    """Only a program with a user's rule goes to a worker, and only with its facts: the filecards stay here."""

    def __init__(self, guard: Guard) -> None:
        self.guard = guard

    def __call__(self, program: Program, facts: str) -> Atoms:
        if all(statement.built_in for statement in program.statements):
            return consequences(program, facts, self.guard)
        return self._guarded(program, facts)

    @guarded
    def _guarded(self, program: Program, facts: str) -> Atoms:
        return consequences(program, facts, self.guard)
