"""What a block of a document is shown: the sentences that its rules can ask about, and what is known of them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from anaphora_asp.engine.facts.stretches import Stretch
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.programs import LATE, Plan
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.engine.solving.solver import Solver, plain
from anaphora_asp.evidence.source import Signature
from anaphora_asp.model.described import Described
lazy from anaphora_asp.engine.rulebook.locality import Locality

# Facts, by the utterance that each is about, if any.
type Rows = Mapping[int | None, list[str]]


class View(NamedTuple):
    """`own` are the utterances whose pronouns are to be resolved."""

    text: Described
    own: range
    stretch: Stretch
    facts: str


def sentences_of(text: Described, first: int, last: int) -> range:
    """The utterances of these sentences."""
    return range(*(bisect_left(text.utterances, at, key=attrgetter("sentence")) for at in (first, last + 1)))


def needed(
    text: Described, locality: Locality, searched: range, links: Callable[[Sequence[int]], Iterable[int]]
) -> range:
    """The utterances that a block's rules can ask about. `links` gives the mentions that those of a range point to."""
    first, last = (text.utterances[at].sentence for at in (searched[0], searched[-1]))
    linked = first - locality.before_hops
    for _ in range(locality.hops):
        targets = (text.utterance_of(each).sentence for each in links(sentences_of(text, linked, last)))
        linked = min([linked, *targets]) - locality.before_hops
    first, last = min(first - locality.before, linked), last + locality.after
    directions = {each.ahead for each in locality.far}
    return sentences_of(text, 0 if False in directions else first, len(text.utterances) if True in directions else last)


def scattered(
    text: Described, locality: Locality, block: range, links: Callable[[Sequence[int]], Iterable[int]]
) -> list[int]:
    """As `needed`, for rules that ask only about the surroundings of a block and of where its links lead."""

    def around(sentences: Iterable[int], radius: int) -> set[int]:
        return {at for each in set(sentences) for at in sentences_of(text, each - radius, each + radius)}

    own = [text.utterances[at].sentence for at in block]
    found, fresh = around(own, max(locality.before, locality.after)), around(own, locality.before_hops)
    for _ in range(locality.hops):
        found |= fresh
        fresh = around((text.utterance_of(each).sentence for each in links(sorted(fresh))), locality.before_hops)
    return sorted(found | fresh)


def rows_of(plan: Plan, text: Described, ahead: Solver) -> Rows:
    """Those of its tables, from the program that makes them."""
    rows, answer = defaultdict(list), ahead.optimize()
    homes = {
        "mention": {card.id: each.index for each in text.utterances for card in each.cards},
        "utterance": {each.index: each.index for each in text.utterances},
    }
    for table in plan.tables:
        for row in answer.arguments(table.signature) if answer else ():
            home = homes.get(table.shape[0].counts, {}).get(plain(row[0]))
            rows[home].append(f"{table.signature[0]}({','.join(map(str, row))}).")
    return rows


def grounded(plan: Plan, views: Sequence[View], guard: Guard) -> Solver:
    """Where the plan is sparing, the searches are grounded first, and the rest is told only of what they reached."""
    solver = Solver(plan.program, [view.stretch for view in views], "\n".join(view.facts for view in views), guard)
    if not plan.is_sparing:
        return solver.ground()
    locality, searched = plan.locality, solver.stretches
    having = [{each.sentence for _, each in view.stretch.utterances if each.pronouns} for view in views]
    near = list(map(Stretch.only, searched, having, strict=True))

    def stretches(name: Signature) -> Sequence[Stretch]:
        return solver.stretches if name in locality.distant else searched if name in locality.searched else near

    solver.ground(stretches)
    furthest: dict[int, int] = {}
    for pronoun, reached in ((term.number for term in each.arguments) for each in solver.possible(core.REACH)):
        furthest[pronoun] = min(reached, furthest.get(pronoun, reached))
    searched = [
        view.stretch.only(_searched(view, furthest, locality) | own) for view, own in zip(views, having, strict=True)
    ]
    return solver.ground(stretches, LATE)


def _searched(view: View, furthest: dict[int, int], locality: Locality) -> set[int]:
    shift, utterances, found = view.stretch.shift, view.text.utterances, set[int]()
    for own in (utterances[at] for at in view.own if utterances[at].pronouns):
        here = own.index + shift.utterance
        first = min(here, *(furthest.get(card.id + shift.mention, here) for card in own.cards)) - shift.utterance
        found.update(range(utterances[max(first, 0)].sentence - locality.before, own.sentence + locality.after + 1))
    return found
