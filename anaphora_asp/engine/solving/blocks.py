"""Solving a document a block of utterances at a time.

Solving time grows with the square of a program's decisions, so each block is a program of its
own. It sees earlier utterances with their links settled, as far back as any search goes.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from operator import sub
from typing import NamedTuple

from anaphora_asp.engine.diagnostics.mistakes import refuse_mistakes
from anaphora_asp.engine.facts.stretches import Numbers, Stretch
from anaphora_asp.engine.facts.vocabulary import evidence
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.programs import Plan, Program
from anaphora_asp.engine.solving.limits import Guard, Limits
from anaphora_asp.engine.solving.solver import Atoms, Model, Solver, Term, atom, by_predicate, moved
from anaphora_asp.engine.solving.views import Rows, View, grounded, needed, rows_of, scattered
from anaphora_asp.evidence.source import HOP, Signature
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import InputError, RuleError
from anaphora_asp.model.filecard import Filecard, Utterance
lazy from anaphora_asp.engine.diagnostics.slowness import slow_rules

BLOCK_SIZE = 10_000
SMALLER_FOR_PAIRS = 8
CONTEXT_UTTERANCES = 4
# The work of a phrase whose candidates are offered: if its link is foregone, and if not.
FOREGONE_SIZE, OFFERED_SIZE = 10, 150
MAX_WHOLE_SEGMENT = 500
MAX_PRONOUNS_AN_UTTERANCE = 60


class Pair(NamedTuple):
    """A fact about a pronoun, or another phrase, and a mention that must be in view however far back it is."""

    predicate: str
    pronoun: int
    mention: int

    def fact(self, shift: int = 0) -> str:
        return f"{self.predicate}({self.pronoun + shift},{self.mention + shift})."


class NoAnswer(Exception):
    """A block has none, given the links before it. The whole document may have one with other links."""


class Answer(NamedTuple):
    """The shown atoms of one block."""

    utterances: Sequence[Utterance]
    atoms: Atoms


def _size(rulebook: Rulebook, text: Described, utterance: Utterance) -> int:
    """Roughly its work, in tokens. Pronouns that may constrain one another multiply the readings."""
    if not rulebook.searches:
        each = FOREGONE_SIZE if rulebook.is_foregone else OFFERED_SIZE
        return utterance.tree.end - utterance.tree.start + each * utterance.pronouns
    if (pronouns := utterance.pronouns) > MAX_PRONOUNS_AN_UTTERANCE:
        cause = f"has {pronouns:,} pronouns in one utterance, over the limit of {MAX_PRONOUNS_AN_UTTERANCE}"
        opening = text.document.text(utterance.tree.start, utterance.tree.start + 8)
        raise InputError(
            f'{text.document.id}, sentence {utterance.sentence} ("{opening} …") {cause}; divide it', text.document.file
        )
    entangled = 0
    if pronouns > 1:
        entangled = sum(card.resolvable and card.role not in ("subject", "possessor") for card in utterance.cards)
    return utterance.tree.end - utterance.tree.start + 40 * pronouns + 300 * entangled


def _blocks(sizes: Sequence[int], block_size: int, may_start: Container[int]) -> Iterator[range]:
    """A short remainder goes with the last block."""
    first, total, left = 0, 0, sum(sizes)
    for after, size in enumerate(sizes, 1):
        total, left = total + size, left - size
        if after == len(sizes) or (total >= block_size and left >= block_size // 2 and after in may_start):
            yield range(first, after)
            first, total = after, 0


def _segment_starts(rulebook: Rulebook, text: Described) -> set[int]:
    """For segments that are each solved at once, and so must not be too long."""
    by_paragraph = rulebook.parameters["segments"] == "paragraph"
    lengths = Counter(each.paragraph_start if by_paragraph else each.part_start for each in text.utterances)
    for first, length in lengths.items():
        if length > MAX_WHOLE_SEGMENT:
            cause = (
                f"{text.document.id}: the segment from sentence {text.utterances[first].sentence} has {length:,} "
                f"utterances, over the limit of {MAX_WHOLE_SEGMENT:,} for reading_scope=segment; divide the text"
            )
            raise InputError(cause + ("" if by_paragraph else ", or --set segments=paragraph"), text.document.file)
    return set(lengths)


class DocumentSolver:
    """`pairs` and `about_cards` are further facts, given wherever their phrases are in view."""

    def __init__(
        self,
        rulebook: Rulebook,
        text: Described,
        pairs: Sequence[Pair] = (),
        block_size: int = BLOCK_SIZE,
        guard: Guard = Guard(),
    ) -> None:
        self.rulebook, self.text, self.pairs, self.guard = rulebook, text, pairs, guard
        self.about_cards: Mapping[int, str] = {}
        # Each settled pronoun's antecedent, and its entities as found by a program that added a shift to each number.
        self.links: dict[int, int] = {}
        self._entities: dict[int, list[tuple[Term, Numbers]]] = {}
        self._tables: dict[str, Rows] = {}
        utterances = text.utterances
        sentence_starts = {
            each.index for each in utterances[1:] if each.sentence != utterances[each.index - 1].sentence
        }
        self._may_start = _segment_starts(rulebook, text) if rulebook.weighs_segments else sentence_starts
        self.block_size = block_size // max(int(rulebook.parameters["block_divisor"]), 1)
        self.sizes = [_size(rulebook, text, utterance) for utterance in utterances]
        self._is_divided, self._sound = False, set[Statement]()
        self.whole = range(len(utterances))
        self.blocks = list(_blocks(self.sizes, self.block_size, self._may_start))

    def divide(self, program: Program, *, trying: bool = True) -> None:
        """Keep the blocks only if that is exact. Under a constraint, that shows only by `trying` them."""
        if self._is_divided or sum(self.sizes) < self.block_size // 2:
            return
        locality, self._is_divided = program.plan.locality, True
        is_entangled = any(each.entangles for each in locality.far)
        if locality.pairs_all and not locality.far:
            self.blocks = list(_blocks(self.sizes, self.block_size // SMALLER_FOR_PAIRS, self._may_start))
        if is_entangled or (locality.far and self.guard.file):
            for rule, why in slow_rules(self.rulebook).items():
                self.guard = replace(self.guard, file=rule.file, line=rule.line, advice=f"most likely as {why}")
        try:
            if is_entangled:
                raise NoAnswer
            for block in self.blocks if trying and program.has_constraints and len(self.blocks) > 1 else ():
                self.settle(*self.solve(self.rulebook.program(core.CARRIED), block))
        except NoAnswer:
            self.join()

    def join(self) -> None:
        """The usual time limit is for each of the blocks that there were."""
        if (limits := self.guard.limits) == Limits():
            self.guard = replace(self.guard, limits=replace(limits, seconds=limits.seconds * len(self.blocks)))
        self.blocks, self.links, self._entities = [self.whole], {}, {}

    def answers(self, shown: set[Signature]) -> Iterator[Answer]:
        for block, _, optimum in self.in_turn(self.rulebook.program(shown | core.CARRIED)):
            yield Answer(self.text.utterances[block.start : block.stop], by_predicate(optimum.shown))

    def in_turn(
        self, program: Program, instead: Mapping[range, tuple[Program, str]] | None = None
    ) -> Iterator[tuple[range, Solver, Model]]:
        """Each block, solved and settled. `instead` gives some of them another program, and further facts."""
        self.divide(program)
        for block in self.blocks:
            own, facts = (instead or {}).get(block, (program, ""))
            try:
                solver, optimum = self.solve(own, block, facts)
            except NoAnswer:
                raise self.no_answer(block) from None
            self.settle(solver, optimum)
            yield block, solver, optimum

    def solve(
        self, program: Program, block: range, facts: str = "", origin: Numbers | None = None
    ) -> tuple[Solver, Model]:
        """The block's optimum, given the links settled before it. With an `origin`, it counts from there if it may."""
        context = self.rulebook.wide_reach + CONTEXT_UTTERANCES
        if block.start:
            context -= min(program.plan.locality.before, CONTEXT_UTTERANCES)
        while True:
            solver = self.ground(program, block, max(block.start - context, 0), facts, origin)
            # A constraint may have ruled out the very reading that ran out of context.
            if not (program.has_constraints and any(solver.possible(core.RAN_OUT))):
                optimum = solver.optimize()
                if optimum and not optimum.arguments(core.RAN_OUT):
                    refuse_mistakes(optimum, self.rulebook)
                    self._refuse_undefined(solver)
                    return solver, optimum
                if not any(solver.possible(core.RAN_OUT)):
                    raise NoAnswer
            context = 4 * max(context, 1)

    def _refuse_undefined(self, solver: Solver) -> None:
        """A sum may lack a value only since a block is not shown everything, so the whole document is asked."""
        for statement in solver.undefined(self.rulebook.added).keys() - self._sound:
            heads = self.rulebook.renamed.get(statement, statement).defines
            program = self.rulebook.program(heads)
            whole = self._over_all(program.deriving(heads) if heads else program)
            for error in whole.undefined([statement]).values():
                raise error
            self._sound.add(statement)

    def _over_all(self, program: Program, facts: str = "") -> Solver:
        stretch = Stretch(self.text.document, self.text.utterances)
        return Solver(program, [stretch], f"{self._known(program, stretch)}\n{facts}", self.guard).ground()

    def settle(self, solver: Solver, optimum: Model) -> None:
        """Keep a block's links for the blocks after it. Its program must show `CARRIED`."""
        shift, fresh = solver.stretches[0].shift, defaultdict(list)
        for pronoun, mention in optimum.arguments(core.ANTECEDENT):
            self.links[pronoun.number - shift.mention] = mention.number - shift.mention
        for pronoun, entity in optimum.arguments(core.PRONOUN_ENTITY):
            fresh[pronoun.number - shift.mention].append((entity, shift))
        self._entities.update(fresh)

    def ground(
        self, program: Program, block: range, horizon: int, facts: str = "", origin: Numbers | None = None
    ) -> Solver:
        """Searches go back to the utterance `horizon`. A whole document with its own numbers needs no plan."""
        if block == self.whole and origin is None:
            return self._over_all(program, facts)
        view = self.view(program.plan, block, horizon or None, origin if program.plan.may_renumber else None)
        return grounded(program.plan, [view._replace(facts=f"{view.facts}\n{facts}")], self.guard)

    def view(self, plan: Plan, block: range, horizon: int | None, origin: Numbers | None) -> View:
        """Any search that goes past the `horizon` is reported."""
        text = self.text
        searched = range(horizon or 0, block.stop) if self.rulebook.searches else block
        targets = partial(self._targets, plan.program.reads)
        skipping = len(self.blocks) > 1 and not self.rulebook.searches and plan.may_skip
        seen = scattered(text, skipping, block, targets) if skipping else needed(text, plan.locality, searched, targets)
        anchor = bisect_left(seen, block.start) if skipping else 0
        stretch = Stretch(text.document, [text.utterances[at] for at in seen], origin, anchor)
        shift, read = stretch.shift, plan.program.reads
        if skipping:
            near = range(text.utterances[block.start].sentence - skipping.before, len(text.document.sentences))
            far = evidence(self.rulebook.sources, text, stretch.only(range(near.start)), read & skipping.distant)
            facts = [*far, self._known(plan.program, stretch, stretch.only(near))]
        else:
            facts = [self._known(plan.program, stretch)]
        before, after = seen[: bisect_left(seen, block.start)], seen[bisect_left(seen, block.stop) :]
        for others in ([at] for at in (*before, *after)) if skipping else (before, after):
            if cards := [card.id + shift.mention for at in others for card in text.utterances[at].cards]:
                facts.append(f"settled({cards[0]}..{cards[-1]}).")
        facts += [self._settled(pronoun, shift) for pronoun in self._pronouns(before)]
        if horizon is not None:
            facts += [
                f"_horizon({each + shift.mention},{horizon + shift.utterance})." for each in self._pronouns(block)
            ]
        if plan.tables:
            if (key := plan.ahead.text) not in self._tables:
                self._refuse_undefined(solver := self._over_all(plan.ahead))
                self._tables[key] = rows_of(plan, text, solver)
            facts += [row for at in (None, *seen) for row in self._tables[key].get(at, ())]
        return View(text, block, stretch, "\n".join(facts))

    def _pronouns(self, utterances: Sequence[int]) -> list[int]:
        having = (each for at in utterances if (each := self.text.utterances[at]).pronouns)
        return [card.id for each in having for card in each.cards if card.resolvable]

    def _targets(self, read: Collection[Signature], utterances: Sequence[int]) -> Iterator[int]:
        """The mentions that links lead to from these, and those that a fact may name however far back they are."""
        yield from (self.links[each] for each in self._pronouns(utterances) if each in self.links)
        yield from (pair.mention for pair in self.pairs if self.text.utterance_of(pair.pronoun).index in utterances)
        for source in self.rulebook.sources:
            if far := {
                name
                for name, shape in source.shapes.items()
                if name in read and any(each.before == HOP for each in shape)
            }:
                for _, arguments in source.facts(self.text, [self.text.utterances[at] for at in utterances], far):
                    yield from (each.id for each in arguments[1:] if isinstance(each, Filecard))

    def _known(self, program: Program, stretch: Stretch, witnessed: Stretch | None = None) -> str:
        first, last = (stretch.utterances[at][1].index for at in (0, -1))
        pairs = (pair for pair in self.pairs if first <= self.text.utterance_of(pair.pronoun).index <= last)
        facts = [pair.fact(stretch.shift.mention) for pair in pairs]
        facts += [self.about_cards.get(card.id, "") for _, card in stretch.cards] if self.about_cards else []
        return "\n".join([*facts, *evidence(self.rulebook.sources, self.text, witnessed or stretch, program.reads)])

    def _settled(self, pronoun: int, shift: Numbers) -> str:
        term = pronoun + shift.mention
        facts = [f"settled({term})."]
        if pronoun in self.links:
            facts.append(f"antecedent({term},{self.links[pronoun] + shift.mention}).")
        for entity, then in self._entities.get(pronoun, ()):
            sort = self.rulebook.sorts.at(core.ENTITY, 1)
            facts.append(f"entity({term},{moved(entity, sort, Numbers(*map(sub, shift, then, strict=True)))}).")
        return " ".join(facts)

    def treat_as_settled(self, kept: Container[int]) -> None:
        """Once every block's links are known, have later programs take those of the `kept` pronouns as facts."""
        cut_off: dict[int, int] = {}
        for pronoun, mention in sorted(self.links.items()):
            if pronoun not in kept:
                cut_off[pronoun] = pronoun
                del self.links[pronoun]
            elif mention in cut_off:
                cut_off[pronoun] = cut_off[mention]
        self._entities |= {each: [(atom("nameless", first), Numbers())] for each, first in cut_off.items()}
        self.about_cards = {each: self._settled(each, Numbers()) for each in self._pronouns(self.whole)}

    def no_answer(self, block: range) -> RuleError:
        """Find the first utterance that cannot be read, and the rule without which it can."""

        def is_impossible(rulebook: Rulebook, stop: int) -> bool:
            try:
                self.solve(rulebook.program(core.CARRIED), range(block.start, stop))
            except NoAnswer:
                return True
            return False

        at = block.start + bisect_left(block, True, key=lambda last: is_impossible(self.rulebook, last + 1))
        utterance = self.text.utterances[min(at, block.stop - 1)]
        words = self.text.document.text(utterance.tree.start, utterance.tree.end)
        where = f'{self.text.document.id}, sentence {utterance.sentence} (utterance {utterance.index}): "{words}"'
        own = self.rulebook.added or [each for each in self.rulebook.statements if each.is_constraint]
        # Constraints are the likeliest, so they are dropped first, one more each time.
        suspects = sorted(own, key=lambda statement: (not statement.is_constraint, not statement.reads))
        for count, suspect in enumerate(suspects, 1):
            if not is_impossible(self.rulebook.variant(dropping=suspects[:count]), utterance.index + 1):
                if suspect.is_constraint:
                    cause = f"this constraint leaves no answer for {where}; did you mean a reject(P, M, Reason) rule?"
                elif core.ANTECEDENT not in suspect.reads:
                    cause = f"this rule leaves no answer for {where}; did you mean to ask less of it?"
                else:
                    cause = f"this rule contradicts the link it depends on in {where}; did you mean a reading_cost?"
                return RuleError(cause, suspect.file, suspect.line)
        return RuleError(f"the rules leave no answer for {where}")
