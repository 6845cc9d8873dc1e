"""Weights that would do nothing."""

import logging
import re
from collections.abc import Iterable, Iterator

from clingo.ast import AST, ASTType

from anaphora_asp.engine.facts.vocabulary import Signature
from anaphora_asp.engine.rulebook.book import WEIGHTS_VERSION, Rulebook
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.routing import weighs
from anaphora_asp.engine.rulebook.syntax import alternatives, atoms, names_of, signature
from anaphora_asp.model.errors import RuleError, nearest, suggestion

log = logging.getLogger(__name__)

WEIGHT, LEARNED_WEIGHT, FEATURES = ("weight", 2), ("learned_weight", 2), {("feature", 3), ("feature", 4)}
WEIGHTS = {WEIGHT, LEARNED_WEIGHT, ("preset_weight", 2)}


def check_weights(rulebook: Rulebook) -> None:
    for statement in rulebook.statements:
        is_version = statement.kind == "Rule" and ("weights_version", 1) in statement.defines
        if is_version and statement.text != f"weights_version({WEIGHTS_VERSION}).":
            cause = f"these weights are not of version {WEIGHTS_VERSION}, the only one that this release reads"
            raise RuleError(cause, statement.file, statement.line)
    own = list(_arguments((each for each in rulebook.statements if not each.built_in), {WEIGHT}, 0))
    if not weighs(rulebook.statements):
        return
    if not any(_shape(term)[0] is None for _, term in own):
        _warn_of_unweighted(rulebook)
    if not own:
        return
    features = {_shape(term): str(term) for _, term in _arguments(rulebook.written, FEATURES, 2)}
    if any(name is None for name, _ in features):
        return
    learned = {str(term) for _, term in _arguments(rulebook.statements, {LEARNED_WEIGHT}, 0)}
    for statement, term in own:
        name, arity = _shape(term)
        if name is not None and (name, arity) not in features:
            written = [text for (other, _), text in features.items() if other == name]
            hint = (
                f"did you mean {written[0]}, or --without {name}?" if written else suggestion(name, rulebook.features)
            )
            raise RuleError(f"there is no feature {term} to weigh; {hint}", statement.file, statement.line)
        if str(term) not in learned and '"' not in str(term) and (meant := nearest(str(term), learned, 0.93)):
            log.warning("%s: no weight was learned for %s; did you mean %s?", statement.place, term, meant)


def _warn_of_unweighted(rulebook: Rulebook) -> None:
    """No error, since `learn` is given such features."""
    own = {name: first for name, first in rulebook.features.items() if not (first.built_in or name in rulebook.without)}
    weights = " ".join(each.text for each in rulebook.statements if own and each.defines & WEIGHTS)
    for name, first in own.items():
        if not re.search(rf"\b{re.escape(name)}\b", weights):
            cause = "%s: the feature %s does nothing until it has a weight, from weight(Name, Points) or from `learn`"
            log.warning(cause, first.place, name)


def _arguments(statements: Iterable[Statement], heads: set[Signature], at: int) -> Iterator[tuple[Statement, AST]]:
    for statement in statements:
        if statement.kind == "Rule" and statement.defines & heads:
            found = (head for rule in alternatives(statement.text) for head in atoms(rule.head))
            yield from ((statement, head.arguments[at]) for head in found if signature(head) in heads)


def _shape(term: AST) -> tuple[str | None, int]:
    return names_of(term)[0], len(term.arguments) if term.ast_type == ASTType.Function else 0
