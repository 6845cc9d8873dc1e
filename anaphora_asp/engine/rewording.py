"""Rewording built-in rules so that they ground faster and give the same links.

This works on statements as clingo prints them. Where an edit to a core rule leaves no match, nothing is reworded.
"""

import re
from collections.abc import Collection, Sequence
from itertools import count

from anaphora_asp.engine.facts.vocabulary import Signature
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.routing import REJECT, VIABLE, resting_on

# A condition "not name(A,B)" that follows another, and a plain one that must hold.
NEGATION = re.compile(r"[;,] not (\w+)(?:\(([^();\"]*)\))?(?=[;,.]| })")
CONDITION = re.compile(r"(?<=:- |.; )\w+\(([\w,]*)\)")
BLANK = re.compile(r"\b_\b")
FILTER = re.compile(r"reject\(P,M,\w+\) :- (.*)")

COSTED = ("costed", 2)
REJECTING = "rejected(P,M) :- reject(P,M,Reason)."
STRANDING = "unresolved(P,Reason) :- stranded(P); candidate(P,M); reject(P,M,Reason)."
WAITING, NOT_WAITING = "waiting(P,M) :- candidate(P,M).", "weighed(P,M) :- candidate(P,M)."
COSTING, COSTING_IN_ADVANCE = "costed(P,M) :- viable(P,M).", "costed(P,M) :- viable(P,M) = @maybe_viable()."


def tightened(text: str, possible: Collection[Signature]) -> str:
    """Without the negations of what can never hold. And with a name for a lone `_`, which spares clingo a table."""
    numbers = count()

    def if_needed(negation: re.Match[str]) -> str:
        arity = negation[2].count(",") + 1 if negation[2] else 0
        return negation[0] if (negation[1], arity) in possible else ""

    def named(condition: re.Match[str]) -> str:
        arguments = condition[1].split(",")
        is_lone = len(arguments) > 2 and arguments.count("_") == 1
        return BLANK.sub(f"_Any{next(numbers)}", condition[0]) if is_lone else condition[0]

    text = NEGATION.sub(if_needed, text)
    return text if "{" in text else CONDITION.sub(named, text)


def without_reasons(lines: Sequence[str], statements: Sequence[Statement]) -> list[str]:
    """Each filter rejects outright, and gives its reason only for a pronoun that is left with no candidate."""
    readers = {line for line, each in zip(lines, statements, strict=True) if REJECT in each.reads}
    filters = {line for line, each in zip(lines, statements, strict=True) if REJECT in each.defines}
    if readers - {STRANDING} != {REJECTING} or not all(map(FILTER.fullmatch, filters)):
        return list(lines)
    changed = {REJECTING: "", WAITING: NOT_WAITING}
    for line in filters:
        head, _, body = line.partition(" :- ")
        if "entity(" in body:  # it has an instance for each possible link, which is too many to ground twice
            changed[line] = f"{line} rejected(P,M) :- {head}."
        else:
            changed[line] = f"rejected(P,M) :- {body} {head} :- stranded(P); {body}"
    return [changed.get(line, line) for line in lines]


def with_costs_apart(lines: Sequence[str], statements: Sequence[Statement]) -> list[str]:
    """What rests on costs goes in a part that is grounded once clingo knows which candidates may be viable.

    All of those are costed, whatever the links. So costs are facts, and the solver has far less to do.
    """
    late = resting_on(statements, COSTED)
    if COSTING not in lines or VIABLE in late:
        return list(lines)
    return [
        f"#program costs. {line.replace(COSTING, COSTING_IN_ADVANCE)} #program base."
        if line == COSTING or each.reads & late
        else line
        for line, each in zip(lines, statements, strict=True)
    ]
