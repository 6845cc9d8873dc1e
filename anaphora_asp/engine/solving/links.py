"""Finding the links of documents, with as few and as small programs as will do.

clingo prepares the rules anew for each program, so short documents share one. It also keeps every term that it
has ever built, so each program counts its mentions from 0 and the same terms serve again.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from anaphora_asp.engine.diagnostics.mistakes import refuse_mistakes
from anaphora_asp.engine.facts.stretches import Numbers, Stretch
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.predicates import (
    ANTECEDENT,
    CARRIED,
    CONTESTED,
    EQUATED,
    NAME_MERIT,
    NOTES,
    ODDS,
    RAN_OUT,
    SPEAKS_FOR,
    UNRESOLVED,
)
from anaphora_asp.engine.rulebook.programs import Plan
from anaphora_asp.engine.solving.blocks import DocumentSolver, NoAnswer
from anaphora_asp.engine.solving.confidence import Sureness, calibrated, chances
from anaphora_asp.engine.solving.limits import Stopped
from anaphora_asp.engine.solving.solver import Model, Solver, Value, atom, label, plain
from anaphora_asp.engine.solving.views import View, grounded, sentences_of
from anaphora_asp.evidence.source import Signature
from anaphora_asp.model.errors import RuleError
from anaphora_asp.model.results import UNSURE

# Documents do not depend on one another, so they may fill this many blocks' worth of one program.
BLOCKS_SHARED = 2
# An utterance of this size may pass a limit. Its document shares no program, so that it is known to be at fault.
CROWDED = 3_000
# So many of the links before a pronoun are assumed while looking for its ties.
FIXED_LINKS = 20


@dataclass
class Links:
    """By the numbers of the filecards. `tied` has the pronouns that only a tie-break decided.

    `chances` has, for a weighed pronoun, how likely each of the options is that stand for the chosen entity.
    The rest are what the rules of a wider scope say besides.
    """

    chosen: dict[int, int] = field(default_factory=dict)
    reasons: defaultdict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    tied: set[int] = field(default_factory=set)
    chances: dict[int, dict[int, float]] = field(default_factory=dict)
    speakers: dict[int, str] = field(default_factory=dict)
    merits: dict[int, int] = field(default_factory=dict)
    equated: list[tuple[int, int]] = field(default_factory=list)
    parts: dict[int, tuple[int, int]] = field(default_factory=dict)

    def note(self, note: Signature, phrase: int, said: Sequence[Value], shift: int) -> None:
        """Of several that the rules give, the same one is kept on every run."""
        if note == SPEAKS_FOR:
            self.speakers[phrase] = min(str(said[0]), self.speakers.get(phrase, str(said[0])))
        elif not all(isinstance(each, int) for each in said):
            raise RuleError(f"{note[0]} has {said[-1]} where a number or a mention belongs")
        elif note == NAME_MERIT:
            self.merits[phrase] = max(said[0], self.merits.get(phrase, int(said[0])))
        elif note == EQUATED:
            self.equated.append((phrase, said[0] - shift))
        else:
            both = said[0] - shift, said[1] - shift
            self.parts[phrase] = max(both, self.parts.get(phrase, both))

    def weigh(self, parameters: Mapping[str, str], least: float) -> dict[int, Sureness]:
        """How sure each link is. Those that are less so than `least` are dropped."""
        sure = calibrated(self.chances, self.reasons.keys() - self.chosen.keys(), parameters)
        for pronoun in [each for each in sure if sure[each].link < least]:
            del self.chosen[pronoun], sure[pronoun]
            self.reasons[pronoun].add(UNSURE)
        self.equated = [pair for pair in self.equated if UNSURE not in self.reasons.get(pair[0], ())]
        return sure


def _shown(rulebook: Rulebook) -> set[Signature]:
    notes = NOTES.intersection(name for each in rulebook.live for name in each.defines) if rulebook.is_wide else ()
    return {ANTECEDENT, UNRESOLVED, *notes, *(ODDS if rulebook.gives_confidence else ())}


def links_of(document: DocumentSolver, *, ties: bool = False, keep: bool = False) -> Links:
    """With `keep`, the last block's links are settled like the others."""
    shown = {*_shown(document.rulebook), *[CONTESTED] * ties}
    document.divide(document.rulebook.program(shown), trying=False)
    blocks, origin, links = document.blocks, None, Links()
    is_carried = keep or len(blocks) > 1
    program = document.rulebook.program(shown | CARRIED if is_carried else shown)
    if _is_worth_a_plan([document]) and program.plan.is_sparing:
        blocks, origin = list(filter(None, (_with_pronouns(document, block) for block in blocks))), Numbers()
    for block in blocks:
        try:
            solver, optimum = document.solve(program, block, origin=origin)
        except NoAnswer:
            if len(blocks) == 1:
                raise document.no_answer(block) from None
            document.join()
            return links_of(document, ties=ties, keep=keep)
        _record(optimum, solver.stretches, [links])
        if is_carried:
            document.settle(solver, optimum)
        if ties:
            links.tied.update(_tied(document, solver, optimum))
    return links


def _is_worth_a_plan(documents: Sequence[DocumentSolver]) -> bool:
    """Analysing the rules takes as long as solving a block, so a little text is solved whole."""
    rulebook = documents[0].rulebook
    rulebook.work += sum(sum(each.sizes) for each in documents)
    return rulebook.work >= documents[0].block_size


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
        program = group[0].rulebook.program(_shown(group[0].rulebook))
        is_shared = len(group) > 1 and _is_worth_a_plan(group) and program.plan.may_share
        found = _together(group, program.plan) if is_shared else None
        yield from zip(group, found or map(links_of, group), strict=True)


def _groups(documents: Iterable[DocumentSolver]) -> Iterator[list[DocumentSolver]]:
    group: list[DocumentSolver] = []
    total = 0
    for document in documents:
        size = sum(document.sizes) + 1
        is_crowded = max(document.sizes, default=0) >= CROWDED
        stands_alone = is_crowded or len(document.blocks) > 1
        if group and stands_alone:
            yield group
            group, total = [], 0
        group.append(document)
        total += size
        if stands_alone or total >= BLOCKS_SHARED * document.block_size:
            yield group
            group, total = [], 0
    if group:
        yield group


def _together(group: Sequence[DocumentSolver], plan: Plan) -> list[Links] | None:
    """None if the one program has no answer or is hard, since only a document's own can say which is at fault."""
    found, sharing, origin = [Links() for _ in group], [], Numbers()
    views: list[View] = []
    space = 2 + max(plan.locality.before + plan.locality.before_hops, plan.locality.after)
    for document, links in zip(group, found, strict=True):
        if block := _with_pronouns(document, document.whole):
            views.append(document.view(plan, block, 0, origin))
            origin = Numbers(*(each + space for each in views[-1].stretch.after))
            sharing.append(links)
    if views:
        try:
            optimum = (solver := grounded(plan, views, group[0].guard)).optimize()
        except Stopped:
            if len(views) == 1:
                raise
            return None
        if optimum is None or any(solver.possible(RAN_OUT)) or solver.undefined(group[0].rulebook.added):
            return None
        refuse_mistakes(optimum, group[0].rulebook)
        _record(optimum, solver.stretches, sharing)
    return found


def _with_pronouns(document: DocumentSolver, block: range) -> range:
    """Without the sentences at its ends that have no pronoun."""
    having = [each.sentence for at in block if (each := document.text.utterances[at]).pronouns]
    return sentences_of(document.text, having[0], having[-1]) if having else range(0)


def _record(optimum: Model, stretches: Sequence[Stretch], found: Sequence[Links]) -> None:
    ends = [stretch.after.mention for stretch in stretches[:-1]]

    def owner(pronoun: int) -> tuple[Links, int]:
        at = bisect_right(ends, pronoun)
        return found[at], stretches[at].shift.mention

    chosen = {pronoun.number: mention.number for pronoun, mention in optimum.arguments(ANTECEDENT)}
    for pronoun, mention in chosen.items():
        links, shift = owner(pronoun)
        links.chosen[pronoun - shift] = mention - shift
    for pronoun, allies in chances(optimum, chosen):
        links, shift = owner(pronoun)
        links.chances[pronoun - shift] = {option - shift: chance for option, chance in allies.items()}
    for term, reason in optimum.arguments(UNRESOLVED):
        links, shift = owner(term.number)
        links.reasons[term.number - shift].add(label(plain(reason)))
    for note in NOTES:
        for phrase, *said in (map(plain, each) for each in optimum.arguments(note)):
            links, shift = owner(phrase)
            links.note(note, phrase - shift, said, shift)
