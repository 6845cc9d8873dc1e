"""Weights that would do nothing, and features that have none."""

import logging

from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import WEIGHTS_VERSION, Rulebook
from anaphora_asp.engine.rulebook.routing import weighs
from anaphora_asp.model.errors import RuleError, nearest, suggestion

log = logging.getLogger(__name__)

WEIGHTS = core.WEIGHT, core.LEARNED_WEIGHT, ("preset_weight", 2)


def check_weights(rulebook: Rulebook) -> None:
    for statement in rulebook.statements:
        if statement.heads(core.WEIGHTS_VERSION) and statement.text != f"weights_version({WEIGHTS_VERSION}).":
            cause = f"these weights are not of version {WEIGHTS_VERSION}, the only one that this release reads"
            raise RuleError(cause, statement.file, statement.line)
    if not (rulebook.added and weighs(rulebook.statements)):
        return
    _warn_of_unweighted(rulebook)
    features = {head.parts[2] for each in rulebook.written for head in each.heads(*core.FEATURES)}
    if not all(term.label for term in features):
        return
    learned = {str(head.parts[0]) for each in rulebook.statements for head in each.heads(core.LEARNED_WEIGHT)}
    for statement, term in ((each, head.parts[0]) for each in rulebook.added for head in each.heads(core.WEIGHT)):
        namesakes = sorted(each for each in features if each.label == term.label)
        if term.label and all(len(each.parts) != len(term.parts) for each in namesakes):
            hint = suggestion(term.label, rulebook.features)
            hint = f"did you mean {namesakes[0]}, or --without {term.label}?" if namesakes else hint
            raise RuleError(f"there is no feature {term} to weigh; {hint}", statement.file, statement.line)
        if str(term) not in learned and '"' not in str(term) and (meant := nearest(str(term), learned, 0.93)):
            log.warning("%s: no weight was learned for %s; did you mean %s?", statement.place, term, meant)


def _warn_of_unweighted(rulebook: Rulebook) -> None:
    """No error, since `learn` is given such features."""
    weighted = {
        (head.parts[0].label, len(head.parts[0].parts)) for each in rulebook.statements for head in each.heads(*WEIGHTS)
    }
    for statement in rulebook.added if (None, 0) not in weighted else ():
        for term in (head.parts[2] for head in statement.heads(*core.FEATURES)):
            if term.label and term.label not in rulebook.without and (term.label, len(term.parts)) not in weighted:
                weighted.add((term.label, len(term.parts)))
                cause = (
                    "%s: the feature %s does nothing until it has a weight, from weight(Name, Points) or from `learn`"
                )
                log.warning(cause, statement.place, term.label)
