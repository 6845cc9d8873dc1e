"""Rules that ask for the facts of another stage. They would never fire, and nothing would say why."""

from collections.abc import Sequence

from anaphora_asp.describing.decision import Decision
from anaphora_asp.engine.facts.vocabulary import FACTS
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.predicates import DESCRIBING
from anaphora_asp.engine.rulebook.pruning import Dependencies
from anaphora_asp.model.errors import RuleError


def refuse_mixed_stages(rulebook: Rulebook, decisions: Sequence[Decision]) -> None:
    """A helper of the resolving rules may share its name with a predicate of the describing ones."""
    given = {predicate for each in decisions for predicate in each.given}
    describing = {statement for each in decisions for statement in each.written.statements}
    resolving = [each for each in rulebook.statements if each.rules and each not in describing]
    helpers = {predicate for each in resolving for predicate in each.reads}
    for decision in decisions:
        foreign, graph = (given | FACTS.keys()) - decision.given.keys(), Dependencies(decision.written.statements)
        for statement in reversed(decision.written.statements):
            if statement.defines & (DESCRIBING | decision.written.shown) - helpers:
                is_dead = statement not in decision.program.statements
                for name, arity in sorted(foreign & (graph.under(statement.reads) if is_dead else statement.reads)):
                    known = ", ".join(sorted(name for name, _ in (*decision.given, *decision.offered)))
                    cause = f"{name}/{arity} is not known when this is decided; did you mean one of {known}?"
                    raise RuleError(cause, statement.file, statement.line)
    private = Dependencies(describing).over(given).difference(*(each.defines for each in rulebook.live))
    for statement in resolving:
        for name, arity in sorted(statement.reads & private):
            cause = f"{name}/{arity} is known only while a text is described, and this rule plays no part in that"
            raise RuleError(cause, statement.file, statement.line)
