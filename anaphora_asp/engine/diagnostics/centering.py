"""Slips in a user's ranking of Cf and costs of transitions."""

import logging

from anaphora_asp.engine.facts.vocabulary import VALUES
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.predicates import MISTAKE, RANK_BY, TRANSITION_COST
from anaphora_asp.engine.rulebook.syntax import Term
from anaphora_asp.model.errors import RuleError, suggestion

log = logging.getLogger(__name__)

TRANSITIONS = VALUES["transition", 2]
UNREAD = {
    RANK_BY: "this algorithm ranks no Cf, so rank_by changes centers but no link; lrc, bfp and cot rank one",
    TRANSITION_COST: "transition_cost changes no link here; it needs bfp or bfp-carter, with rule_2_form=kinds",
}


def check_centering(rulebook: Rulebook) -> None:
    first_key = None
    for statement in rulebook.added:
        for mention, key in (head.parts for head in statement.heads(RANK_BY)):
            if mention.kind != "variable":
                raise _fault(f"rank_by has {mention} where a mention belongs; did you mean rank_by(M, Key)?", statement)
            if key.kind != "variable" and len(_places(first_key := first_key or key)) != len(_places(key)):
                cause = f"the keys {first_key} and {key} differ in length, so the shorter would always come first"
                raise _fault(f"{cause}; did you mean to fill it up with 0?", statement)
        for transition, _ in (head.parts for head in statement.heads(TRANSITION_COST)):
            name = "-".join(map(str, transition.parts)) if transition.name == "-" else str(transition)
            if transition.kind != "variable" and rulebook.parameters.get(name, name) not in TRANSITIONS:
                raise _fault(f"there is no transition {name}; {suggestion(name.strip('"'), TRANSITIONS)}", statement)
    _warn_if_unread(rulebook)
    ranks = [each for each in rulebook.statements if each.heads(("transition_rank", 2))]
    if ranks and ranks[0] not in rulebook.added and ranks[-1] in rulebook.added:
        cause = "this adds to the built-in rank; to replace that, write transition_cost(Transition, N)"
        log.warning("%s: %s", ranks[-1].place, cause)


def _warn_if_unread(rulebook: Rulebook) -> None:
    for hook, cause in UNREAD.items():
        if (given := [each for each in rulebook.added if each.heads(hook)]) and not any(
            hook in each.reads for each in rulebook.live if not each.heads(MISTAKE)
        ):
            log.warning("%s: %s", given[0].place, cause)


def _places(key: Term) -> tuple[Term, ...]:
    return key.parts if key.parts and not key.name else (key,)


def _fault(cause: str, statement: Statement) -> RuleError:
    return RuleError(cause, statement.file, statement.line)
