"""One decision of the describing stage: the rules that it rests on, and the answers that they have given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from anaphora_asp.engine.facts.vocabulary import VALUES, Signature
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.solving.solver import Atoms, Value
from anaphora_asp.model.errors import RuleError, suggestion

# In the facts of a case, it stands for the case's number. No quoted word holds one.
SUBJECT = "\0"
KEPT_CASES = 20_000

# For each predicate, whether it holds of a subject; or, if it has more arguments, those of each of its facts.
type Facts[Subject] = Mapping[Signature, Callable[[Subject], Any]]
type Derive = Callable[[Program, str], Atoms]


@lru_cache(maxsize=64)
def _answered(key: str) -> dict[str, Atoms]:
    """Shared by all the resolvers that have the same rules."""
    return {}


class Decision:
    """`key` is equal where the same facts get the same answer. `given` has the facts that its rules may ask about."""

    def __init__(
        self, rulebook: Rulebook, shown: Iterable[Signature], given: Iterable[Signature], derive: Derive
    ) -> None:
        self.program = rulebook.deriving(shown)
        self.given = frozenset(given)
        self._read = sorted(self.given & self.program.reads)
        self._own = [statement for statement in self.program.statements if not statement.built_in]
        self._derive = derive
        rules = "\n".join(statement.text for statement in self.program.statements)
        settings = sorted((name, value) for name, value in rulebook.parameters.items() if name in rules)
        self.key = repr((rules, settings, sorted(rulebook.without) if ("off", 1) in self.program.reads else ()))

    def case[Subject](self, facts: Facts[Subject], subject: Subject) -> str:
        """Only the facts that a rule reads are stated, so most cases recur."""
        stated = ""
        for predicate in self._read:
            if predicate not in facts or not (found := facts[predicate](subject)):
                continue
            name, arity = predicate
            stated += f"{name}({SUBJECT})." if arity == 1 else f"{name}({SUBJECT},{f';{SUBJECT},'.join(found)})."
        return stated

    def about(self, facts: str) -> Atoms:
        return self._derive(self.program, facts)

    def about_each(self, cases: Sequence[str]) -> list[Atoms]:
        """The answer to each case by itself."""
        answered = _answered(self.key)
        known = {case: answered.get(case) for case in cases}
        fresh = [case for case, answer in known.items() if answer is None]
        if len(answered) > KEPT_CASES:
            answered.clear()
        # A user's rule might join two cases, and its answer would then depend on which happened to be fresh.
        for batch in [[case] for case in fresh] if self._own or not fresh else [fresh]:
            found = dict(zip(batch, self._about_together(batch), strict=True))
            known.update(found)
            answered.update(found)
        return [known[case] or {} for case in cases]

    def _about_together(self, cases: Sequence[str]) -> list[Atoms]:
        answers: list[Atoms] = [{} for _ in cases]
        facts = "\n".join([case.replace(SUBJECT, str(at)) for at, case in enumerate(cases)])
        for predicate, rows in self.about(facts).items():
            for row in rows:
                # Where a case is about several things, each is a pair that begins with its number.
                subject = row[0][1] if isinstance(row[0], tuple) else row[0]
                if subject not in range(len(cases)):
                    raise self.fault(f"{subject} stands for no name or phrase; did you mean a variable, such as N?")
                answers[subject].setdefault(predicate, []).append(row)
        return answers

    def checked(self, fact: str, value: Value) -> str:
        """A value that a rule gave, if the fact can have it."""
        if value not in VALUES[fact, 2]:
            raise self.fault(f"{fact} is never {value}; {suggestion(str(value), VALUES[fact, 2])}", str(value))
        return str(value)

    def fault(self, cause: str, culprit: str = "") -> RuleError:
        """Placed at the user's last rule that has the word `culprit`."""
        suspects = self._own or self.program.statements
        statement = next((each for each in reversed(suspects) if culprit in each.text), suspects[-1])
        return RuleError(cause, statement.file, statement.line)
