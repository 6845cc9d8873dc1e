"""A reason traced back through the rules to the facts."""

from anaphora_asp.engine.diagnostics.tracing import Firing, Trace
from anaphora_asp.engine.facts.vocabulary import FACTS
from anaphora_asp.engine.rulebook.lexing import tokens
from anaphora_asp.engine.solving.solver import Term, atom, plain
from anaphora_asp.explain.wording import Wording
from anaphora_asp.model.described import Described
from anaphora_asp.model.explanations import Step

LEXICAL = ("gender", "number", "animacy", "person")
# How the search came to a mention is the same for every reason, so these are cited and not unfolded.
BOOKKEEPING = ("candidate", "costed", "viable", "seeking")
MAX_DEPTH = 40


class Derivation:
    """Each atom is derived once, where it is first needed."""

    def __init__(self, text: Described, trace: Trace, wording: Wording) -> None:
        self._text = text
        self._trace = trace
        self._wording = wording
        self._derived: set[Term] = set()

    def of(self, firing: Firing, above: tuple[Term, ...] = ()) -> Step:
        premises = iter(firing.premises)
        above = (*above, firing.head_symbol)
        steps = [
            self._premise(premise, above) if holds and (premise := next(premises, None)) else self._test(text, firing)
            for text, holds in firing.rule.conditions
        ]
        return Step(self._wording.atom(firing.head_symbol), firing.rule.statement.place, tuple(steps))

    def _premise(self, premise: Term, above: tuple[Term, ...]) -> Step:
        written = self._wording.atom(premise)
        supports = self._trace.firings(atom("for", premise))
        support = next((firing for firing in supports if set(above).isdisjoint([premise, *firing.premises])), None)
        if support is None:
            return Step(written, self._origin(premise))
        if not support.rule.conditions or premise.name in BOOKKEEPING:
            return Step(written, support.rule.statement.place)
        if premise in self._derived or len(above) > MAX_DEPTH:
            return Step(written, "as above" if premise in self._derived else "and so on")
        self._derived.add(premise)
        return self.of(support, above)

    def _origin(self, fact: Term) -> str:
        if fact.name in LEXICAL:
            return f"from {self._text.cards[fact.arguments[0].number].agreement.source}"
        if (fact.name, len(fact.arguments)) in FACTS:
            return "from the text"
        return "chosen" if fact.name == "antecedent" else "given"

    def _test(self, condition: str, firing: Firing) -> Step:
        """A negation, comparison or count. For a lexical value that is lacking, say what there is."""
        negation, _, name, _, variable, *_ = *tokens(condition), *[""] * 5
        subject = firing.values.get(variable) if negation == "not" and name in LEXICAL else None
        source = ""
        if subject is not None and isinstance(plain(subject), int):
            source = f"it is {self._wording.looked_up(name, subject)}, {self._origin(atom(name, subject))}"
        counts = self._wording.sorts.of(firing.rule.statement)
        return Step(self._wording.condition(condition, firing.values, counts), source)
