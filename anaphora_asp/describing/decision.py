"""One decision of the describing stage: the rules that it rests on, and the answers that they have given."""

from collections.abc import Callable, Collection, Container, Generator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

from anaphora_asp.describing.separation import keeps_cases_apart
from anaphora_asp.engine.facts.vocabulary import VALUES
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.predicates import OFF
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.rulebook.pruning import able_to_fire
from anaphora_asp.engine.solving.deriving import consequences
from anaphora_asp.engine.solving.limits import Guard, Limits
from anaphora_asp.engine.solving.solver import Atoms, Value
from anaphora_asp.evidence.source import MENTION, WORD, Shape, Signature
from anaphora_asp.model.errors import RuleError, suggestion
from anaphora_asp.workers.guarding import guarded

# In the facts of a case, it stands for the case's number. No quoted word holds one.
SUBJECT = "\0"
KEPT_CASES = 20_000

# For each predicate, whether it holds of a subject; or, if it has more arguments, those of each of its facts.
type Facts[Subject] = Mapping[Signature, Callable[[Subject], Any]]
# Work that puts cases to decisions, and is sent their answers.
type Asking = Generator[tuple[Decision, Sequence[str]], Sequence[Atoms]]


def shapes_of(facts: Collection[Signature]) -> dict[Signature, Shape]:
    return {(name, arity): (MENTION, *[WORD] * (arity - 1)) for name, arity in facts}


@lru_cache(maxsize=64)
def _answered(key: str) -> dict[str, Atoms]:
    """Shared by all the resolvers that have the same rules."""
    return {}


class Decision:
    """The rules of a `stage` that derive what is `shown` from what is `given`. The `added` ones are a user's.

    What is `offered` is there for a user's rules to read. `key` is equal where the same facts get the same answer.
    """

    def __init__(
        self,
        stage: Program,
        shown: Collection[Signature],
        given: Mapping[Signature, Shape],
        added: Container[Statement],
        limits: Limits,
        offered: Collection[Signature] = (),
    ) -> None:
        self.given, self.offered, self.written = given, offered, stage.deriving([*shown, *offered])
        live = able_to_fire(self.written.statements, stage.parameters, [*given, OFF])
        self.program = replace(stage, statements=live).deriving(shown)
        self._read = sorted(self.program.reads & given.keys())
        self._added = [each for each in self.program.statements if each in added]
        self.guard = Guard.over(self._added, limits, weighs_segments=False) if self._added else Guard(limits)
        words = {term.name for each in self.program.statements for term in each.terms()}
        used = {name: value for name, value in stage.parameters.items() if name in words}
        settings = stage.settings if OFF in self.program.reads else used
        self.key = repr(([each.text for each in self.program.statements], settings, sorted(shown)))

    def case[Subject](self, facts: Facts[Subject], subject: Subject) -> str:
        """Only the facts that a rule reads are stated, so most cases recur."""
        stated = ""
        for predicate in self._read:
            if predicate not in facts or not (found := facts[predicate](subject)):
                continue
            name, arity = predicate
            stated += f"{name}({SUBJECT})." if arity == 1 else f"{name}({SUBJECT},{f';{SUBJECT},'.join(found)})."
        return stated

    @guarded
    def about(self, programs: Sequence[str]) -> list[Atoms]:
        """What follows from each of these sets of facts."""
        return [consequences(self.program, facts, self.guard) for facts in programs]

    def about_each(self, cases: Sequence[str]) -> list[Atoms]:
        """The answer to each case by itself."""
        answered = _answered(self.key)
        known = {case: answered.get(case) for case in cases}
        if fresh := [case for case, answer in known.items() if answer is None]:
            batches = [fresh] if len(fresh) == 1 or self._may_batch else [[case] for case in fresh]
            programs = ["".join([case.replace(SUBJECT, str(at)) for at, case in enumerate(each)]) for each in batches]
            if len(answered) > KEPT_CASES:
                answered.clear()
            for batch, atoms in zip(batches, self.about(programs), strict=True):
                for case, answer in zip(batch, self._by_case(atoms, len(batch)), strict=True):
                    known[case] = answered[case] = answer
        return [known[case] or {} for case in cases]

    @cached_property
    def _may_batch(self) -> bool:
        return keeps_cases_apart(self.program, self.given)

    def _by_case(self, atoms: Atoms, cases: int) -> list[Atoms]:
        answers: list[Atoms] = [{} for _ in range(cases)]
        for predicate, rows in atoms.items():
            for row in rows:
                # Where a case is about several things, each is a pair that begins with its number.
                subject = row[0][1] if isinstance(row[0], tuple) else row[0]
                if subject not in range(cases):
                    cause = f"{subject} stands for no name or phrase; did you mean a variable, such as N?"
                    raise self.fault(cause, subject)
                answers[subject].setdefault(predicate, []).append(row)
        return answers

    def checked(self, fact: str, value: Value) -> str:
        """A value that a rule gave, if the fact can have it."""
        if value not in VALUES[fact, 2]:
            raise self.fault(f"{fact} is never {value}; {suggestion(str(value), VALUES[fact, 2])}", value)
        return str(value)

    def fault(self, cause: str, culprit: Value = None) -> RuleError:
        """Placed at the last rule that has the term `culprit`, and at a user's if there is one."""
        suspects = self._added or self.program.statements
        having = [each for each in suspects if any(term.label == str(culprit) for term in each.terms())]
        statement = (having or suspects)[-1]
        return RuleError(cause, statement.file, statement.line)


def answer_together(askers: Sequence[Asking], order: Sequence[Decision]) -> None:
    """Run them side by side, since a decision answers many cases in little more time than one."""
    waiting = {asker: next(asker) for asker in askers}
    while waiting:
        decision = min((each for each, _ in waiting.values()), key=order.index)
        asked = {asker: cases for asker, (each, cases) in waiting.items() if each is decision}
        answers = iter(decision.about_each([case for cases in asked.values() for case in cases]))
        for asker, cases in asked.items():
            try:
                waiting[asker] = asker.send(list(islice(answers, len(cases))))
            except StopIteration:
                del waiting[asker]
