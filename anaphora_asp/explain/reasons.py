"""From a rule's firing to a reason that cites it."""

from anaphora_asp.engine.diagnostics.tracing import Firing, Trace, value_of
from anaphora_asp.engine.rulebook.predicates import ANTECEDENT
from anaphora_asp.engine.solving.solver import Model
from anaphora_asp.explain.derivation import Derivation
from anaphora_asp.explain.wording import Wording
from anaphora_asp.model.explanations import Reason


class Reasons:
    """For one answer. With `derive`, each reason carries its derivation."""

    def __init__(self, trace: Trace, wording: Wording, *, derive: bool) -> None:
        self.trace, self.wording, self._derive = trace, wording, derive

    def under(self, model: Model, instead_of: Model) -> Reasons:
        """For another answer of the same program, in which pronouns may mean others."""
        trace, own = Trace(self.trace.possible, model), self.wording
        names = own.names.relinked({**own.names.links, **dict.fromkeys(links_in(instead_of)), **links_in(model)})
        return Reasons(trace, Wording(names, trace, own.sorts, own.chances), derive=self._derive)

    def of(self, name: str, firing: Firing, text: str | None = None) -> Reason:
        """`text` stands in for the rule's own wording."""
        wording = self.wording
        derivation = Derivation(wording.names.text, self.trace, wording).of(firing) if self._derive else None
        said = wording.sentence(firing) if text is None else text
        return Reason(name, firing.rule.statement.place, said, derivation=derivation)


def links_in(model: Model) -> dict[int, int]:
    return {value_of(pronoun): value_of(mention) for pronoun, mention in model.arguments(ANTECEDENT)}
