"""From a rule's firing to a reason that cites it."""

from anaphora_asp.engine.diagnostics.tracing import Firing, Trace
from anaphora_asp.engine.rulebook.sorts import Sorts
from anaphora_asp.engine.solving.solver import Model
from anaphora_asp.explain.derivation import Derivation
from anaphora_asp.explain.wording import Wording
from anaphora_asp.model.described import Described
from anaphora_asp.model.explanations import Reason


class Reasons:
    """For one answer. With `derive`, each reason carries its derivation."""

    def __init__(self, text: Described, trace: Trace, sorts: Sorts, *, derive: bool) -> None:
        self.trace, self.wording = trace, Wording(text, trace, sorts)
        self._text, self._derive = text, derive

    def under(self, model: Model) -> Reasons:
        """For another answer of the same program."""
        return Reasons(self._text, Trace(self.trace.possible, model), self.wording.sorts, derive=self._derive)

    def of(self, name: str, firing: Firing, text: str | None = None) -> Reason:
        """`text` stands in for the rule's own wording."""
        derivation = Derivation(self._text, self.trace, self.wording).of(firing) if self._derive else None
        said = self.wording.sentence(firing) if text is None else text
        return Reason(name, firing.rule.statement.place, said, derivation=derivation)
