"""Finding the links of documents, with as few and as small programs as will do.

clingo prepares the rules anew for each program, so short documents share one. It also keeps every term that it
has ever built, so each program counts its mentions from 0 and the same terms serve again.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from anaphora_asp.engine.facts.stretches import Numbers, Stretch
from anaphora_asp.engine.rulebook.predicates import ANTECEDENT, CARRIED, CONTESTED, NEEDS_MORE_CONTEXT, UNRESOLVED
from anaphora_asp.engine.solving.blocks import DocumentSolver
from anaphora_asp.engine.solving.limits import Stopped
from anaphora_asp.engine.solving.solver import Model, Solver, atom, label, plain

# An utterance of this size may pass a limit. Its document shares no program, so that it is known to be at fault.
CROWDED = 3_000
# So many of the links before a pronoun are assumed while looking for its ties.
FIXED_LINKS = 20


@dataclass
class Links:
    """By the numbers of the filecards. `tied` has the pronouns that only a tie-break decided."""

    chosen: dict[int, int] = field(default_factory=dict)
    reasons: defaultdict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    tied: set[int] = field(default_factory=set)


def links_of(document: DocumentSolver, *, ties: bool = False, keep: bool = False) -> Links:
    """With `keep`, the last block's links are settled like the others."""
    rulebook, links = document.rulebook, Links()
    blocks, origin = document.blocks, None
    if rulebook.may_renumber:
        blocks, origin = list(filter(None, (_with_pronouns(document, block) for block in blocks))), Numbers()
    is_carried = keep or len(blocks) > 1
    shown = {ANTECEDENT, UNRESOLVED, NEEDS_MORE_CONTEXT, *[CONTESTED] * ties, *(CARRIED if is_carried else ())}
    for block in blocks:
        solver, optimum = document.solve(rulebook.program(shown), block, origin=origin)
        _record(optimum, solver.stretches, [links])
        shift = solver.stretches[0].shift.mention
        if is_carried:
            document.settle(optimum, shift)
        if ties:
            links.tied.update(_tied(document, solver, optimum))
    return links


def _tied(document: DocumentSolver, solver: Solver, optimum: Model) -> Iterator[int]:
    """The pronouns that could be linked otherwise at no cost above their tie-break's level.

    Those costs already fix the links of earlier utterances, but the solver can take long to find that out.
    """
    shift = solver.stretches[0].shift.mention
    chosen = sorted((pronoun.number, mention.number) for pronoun, mention in optimum.arguments(ANTECEDENT))
    fixed = [] if document.rulebook.weighs_segments else [(atom("antecedent", *link), True) for link in chosen]
    for pronoun, level, link in optimum.arguments(CONTESTED):
        first = document.text.utterance_of(pronoun.number - shift).cards[0].id + shift
        earlier = fixed[: bisect_left(chosen, (first,))][-FIXED_LINKS:]
        bounds = [cost for at, cost in optimum.costs.items() if at > level.number]
        if solver.models(1, [*earlier, (link, False)], bounds):
            yield pronoun.number - shift


def links_of_each(documents: Iterable[DocumentSolver]) -> Iterator[tuple[DocumentSolver, Links]]:
    """As `links_of` gives them, for documents under one rulebook."""
    for group in _groups(documents):
        found = _together(group) if len(group) > 1 else None
        yield from zip(group, found or map(links_of, group), strict=True)


def _groups(documents: Iterable[DocumentSolver]) -> Iterator[list[DocumentSolver]]:
    group: list[DocumentSolver] = []
    total = 0
    for document in documents:
        size = sum(document.sizes) + 1
        is_crowded = max(document.sizes, default=0) >= CROWDED
        stands_alone = is_crowded or len(document.blocks) > 1 or not document.rulebook.may_renumber
        if group and stands_alone:
            yield group
            group, total = [], 0
        group.append(document)
        total += size
        if stands_alone or total >= document.block_size:
            yield group
            group, total = [], 0
    if group:
        yield group


def _together(group: Sequence[DocumentSolver]) -> list[Links] | None:
    """None if the one program has no answer or is hard, since only a document's own can say which is at fault."""
    program = group[0].rulebook.program({ANTECEDENT, UNRESOLVED})
    found = [Links() for _ in group]
    stretches: list[Stretch] = []
    carried, sharing = [], []
    for document, links in zip(group, found, strict=True):
        if block := _with_pronouns(document, range(len(document.sizes))):
            stretch, facts = document.view(program, block, 0, stretches[-1].after if stretches else Numbers())
            stretches.append(stretch)
            carried.append(facts)
            sharing.append(links)
    if stretches:
        try:
            optimum = Solver(program, stretches, "\n".join(carried), group[0].guard).optimize()
        except Stopped:
            if len(stretches) == 1:
                raise
            return None
        if optimum is None:
            return None
        _record(optimum, stretches, sharing)
    return found


def _with_pronouns(document: DocumentSolver, block: range) -> range:
    """Without the utterances at its ends that have no pronoun."""
    first, last = (
        next((at for at in way if document.text.utterances[at].pronouns), -1) for way in (block, block[::-1])
    )
    return range(first, last + 1) if first >= 0 else range(0)


def _record(optimum: Model, stretches: Sequence[Stretch], found: Sequence[Links]) -> None:
    ends = [stretch.after.mention for stretch in stretches[:-1]]

    def owner(pronoun: int) -> tuple[Links, int]:
        at = bisect_right(ends, pronoun)
        return found[at], stretches[at].shift.mention

    for pronoun, mention in ((one.number, other.number) for one, other in optimum.arguments(ANTECEDENT)):
        links, shift = owner(pronoun)
        links.chosen[pronoun - shift] = mention - shift
    for term, reason in optimum.arguments(UNRESOLVED):
        links, shift = owner(term.number)
        links.reasons[term.number - shift].add(label(plain(reason)))
