"""Keeping the sums of `rules/search/weighing.lp` clear of every choice.

The grounder settles a sum over facts at once, but must list every total that a sum over choices could have.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from anaphora_asp.engine.facts.vocabulary import Signature
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.predicates import ANTECEDENT
from anaphora_asp.model.errors import RuleError

SCORE = ("score", 3)
CANDIDATE, VIABLE, REJECT, SKIP = ("candidate", 2), ("viable", 2), ("reject", 3), ("skip", 2)
RENAMED: dict[Signature, str] = {
    REJECT: "reject_by_links",
    ("feature", 3): "link_feature",
    ("feature", 4): "link_feature",
}
HEAD = re.compile(r"\A(?:reject|feature)(?=\s*\()")


def weighs(statements: Sequence[Statement]) -> bool:
    return any(SCORE in each.defines and ("worth", 2) in each.reads for each in statements)


def routes(statements: Sequence[Statement]) -> dict[Statement, Statement]:
    """Each filter and feature that reads links, with its renamed form. Any other way from links to sums is refused.

    A filter that reads what the other filters left is renamed too, and so applies after them.
    """
    if not weighs(statements):
        return {}
    late_filters, _ = _downstream(statements, VIABLE, {REJECT})
    renamed, culprits = _downstream(statements, ANTECEDENT, set(RENAMED))
    if SCORE in culprits:
        _refuse(culprits[SCORE], "the points of every candidate would depend on the links by this rule")
    if SKIP in (culprits := _downstream(statements, CANDIDATE, {REJECT})[1]):
        _refuse(culprits[SKIP], "a skipped pronoun has no candidates, so this rule would undo its own condition")
    return late_filters | renamed


def resting_on(statements: Sequence[Statement], source: Signature) -> set[Signature]:
    """That predicate, and every one that depends on it."""
    return set(_downstream(statements, source, set())[1])


def _downstream(
    statements: Sequence[Statement], source: Signature, cut_at: set[Signature]
) -> tuple[dict[Statement, Statement], dict[Signature, Statement | None]]:
    """The rules that are renamed on the way from `source`, and all that rests on it, with the user's rule to blame."""
    culprits: dict[Signature, Statement | None] = {source: None}
    renamed = {}
    waiting = list(statements)
    while fresh := [each for each in waiting if not each.reads.isdisjoint(culprits)]:
        waiting = [each for each in waiting if each.reads.isdisjoint(culprits)]
        for statement in fresh:
            upstream = filter(None, map(culprits.get, sorted(statement.reads)))
            culprit = next(upstream, None) if statement.built_in else statement
            head = min(statement.defines, default=None)
            if head in cut_at and HEAD.match(statement.text):
                text, defines = HEAD.sub(RENAMED[head], statement.text), frozenset({(RENAMED[head], head[1])})
                renamed[statement] = replace(statement, text=text, defines=defines)
            for signature in renamed.get(statement, statement).defines:
                culprits.setdefault(signature, culprit)
    return renamed, culprits


def _refuse(culprit: Statement | None, cause: str) -> None:
    advice = f"{cause}; did you mean a reject or a feature?"
    raise RuleError(advice, culprit.file, culprit.line) if culprit else RuleError(advice)
