"""The rules that keep a long document from being solved in the usual blocks, and why."""

from bisect import bisect_left
from functools import lru_cache

from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.locality import FACT, LINK, Far
from anaphora_asp.engine.rulebook.predicates import CARRIED


@lru_cache(maxsize=64)
def slow_rules(rulebook: Rulebook) -> dict[Statement, str]:
    """The slowest comes last.

    What a rule looks at may get out of reach only in a rule that reads it. So the one that is named is the first,
    in the order of loading, with which anything does.
    """

    def far_in(count: int) -> list[Far]:
        return rulebook.variant(dropping=rulebook.live[count:]).program(CARRIED).plan.locality.far

    if not (far := sorted(far_in(len(rulebook.live)), key=lambda each: each.entangles)):
        return {}
    live = rulebook.live
    first = bisect_left(range(len(live) - 1), True, key=lambda at: bool(far_in(at + 1)))
    later = {each.place: each for each in live[first:]}
    return {
        later.get(each.statement.place, live[first]): _why(each, is_its_own=each.statement.place in later)
        for each in far
    }


def _why(far: Far, *, is_its_own: bool) -> str:
    condition = far.condition.text if far.condition and is_its_own else "it"
    if far.source == FACT:
        side = "after" if far.ahead else "before"
        return f"{condition} may look anywhere {side} the pronoun, so each block is shown all that text"
    if far.condition is None:
        cause = "it makes a choice or a demand for the whole text, or takes one kind of position for another"
    elif far.source == LINK:
        cause = f"nothing shows that {condition} keeps clear of the links of later sentences"
    else:
        cause = f"nothing shows that {condition} keeps clear of another sentence's search or choices"
    return f"{cause}, so the whole document is solved at once"
