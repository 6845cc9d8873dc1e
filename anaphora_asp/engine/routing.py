"""Keeping the sums of `rules/search/weighing.lp` clear of every choice.

The grounder settles a sum over facts at once, but must list every total that a sum over choices could have.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from anaphora_asp.engine.facts import Signature
from anaphora_asp.engine.rule_files import Statement
from anaphora_asp.model.errors import RuleError

ANTECEDENT, SCORE = ("antecedent", 2), ("score", 3)
RENAMED = {("reject", 3): "reject_by_links", ("feature", 3): "link_feature", ("feature", 4): "link_feature"}
HEAD = re.compile(r"\A(?:reject|feature)(?=\s*\()")


def weighs(statements: Sequence[Statement]) -> bool:
    return any(SCORE in each.defines and ("worth", 2) in each.reads for each in statements)


def routes(statements: Sequence[Statement]) -> dict[Statement, Statement]:
    """Each filter and feature that reads links, with its renamed form. Any other way from links to sums is refused."""
    if not weighs(statements):
        return {}
    through: dict[Signature, Statement | None] = {ANTECEDENT: None}  # what reads links, and by which rule of the user's
    renamed = {}
    waiting = list(statements)
    while fresh := [each for each in waiting if not each.reads.isdisjoint(through)]:
        for statement in fresh:
            waiting.remove(statement)
            culprit = next(filter(None, map(through.get, statement.reads)), None if statement.built_in else statement)
            head = next(iter(statement.defines), None)
            if head in RENAMED and HEAD.match(statement.text):
                name, arity = RENAMED[head], head[1]
                text, defines = HEAD.sub(name, statement.text), frozenset({(name, arity)})
                renamed[statement] = replace(statement, text=text, defines=defines)
            for signature in renamed.get(statement, statement).defines:
                through.setdefault(signature, culprit)
    if SCORE in through:
        culprit = through[SCORE]
        cause = (
            "the points of every candidate would depend on the links by this rule; did you mean a reject or a feature?"
        )
        raise RuleError(cause, culprit.file, culprit.line) if culprit else RuleError(cause)
    return renamed
