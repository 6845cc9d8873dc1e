"""Solving a document a block of utterances at a time.

Solving time grows with the square of a program's decisions, so each block is a program of its
own. It sees earlier utterances with their links settled, as far back as any search goes.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from anaphora_asp.engine.count_facts import COUNT_FACTS, CountFacts
from anaphora_asp.engine.diagnostics.mistakes import refuse_mistakes
from anaphora_asp.engine.facts.stretches import Numbers, Stretch
from anaphora_asp.engine.facts.vocabulary import Signature
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.predicates import ANTECEDENT, CARRIED, NEEDS_MORE_CONTEXT, PRONOUN_ENTITY
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.engine.solving.solver import Atoms, Model, Solver, Term, by_predicate, moved
from anaphora_asp.evidence.counts.store import Counts
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import InputError, RuleError
from anaphora_asp.model.filecard import Utterance

BLOCK_SIZE = 10_000
CONTEXT_UTTERANCES = 4
MAX_WHOLE_SEGMENT = 500
MAX_PRONOUNS_AN_UTTERANCE = 60
# A user's rule is shown far more, and everything earlier if it may look anywhere.
USER_CONTEXT_TOKENS = 5_000


class Pair(NamedTuple):
    """A fact about a pronoun, or another phrase, and a mention that must be in view however far back it is."""

    predicate: str
    pronoun: int
    mention: int

    def fact(self, shift: int = 0) -> str:
        return f"{self.predicate}({self.pronoun + shift},{self.mention + shift})."


class Settled(NamedTuple):
    """A pronoun's antecedent or entity, as found by a program that added `shift` to each mention's number."""

    predicate: str
    value: Term
    shift: int


class Answer(NamedTuple):
    """The shown atoms of one block."""

    utterances: Sequence[Utterance]
    atoms: Atoms


def _size(text: Described, utterance: Utterance) -> int:
    """Roughly its work, in tokens. Pronouns that may constrain one another multiply the readings."""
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
        counts: Counts | None = None,
        guard: Guard = Guard(),
    ) -> None:
        self.rulebook = rulebook
        self.text = text
        self.pairs = pairs
        self.about_cards: Mapping[int, str] = {}
        self.settled: dict[int, list[Settled]] = {}
        self.guard = guard
        self._count_facts = CountFacts(text, counts)
        may_start = _segment_starts(rulebook, text) if rulebook.weighs_segments else range(len(text.utterances))
        self.block_size = block_size // max(int(rulebook.parameters["block_divisor"]), 1)
        self.sizes = [_size(text, utterance) for utterance in text.utterances]
        self.blocks = list(_blocks(self.sizes, self.block_size, may_start))
        if len(self.blocks) > 1 and len(text.document.words) <= USER_CONTEXT_TOKENS and rulebook.looks_everywhere:
            self.blocks = [range(len(text.utterances))]

    def answers(self, shown: set[Signature]) -> Iterator[Answer]:
        program = self.rulebook.program(shown | (CARRIED if len(self.blocks) > 1 else set()))
        for block, _, optimum in self.in_turn(program):
            yield Answer(self.text.utterances[block.start : block.stop], by_predicate(optimum.shown))

    def in_turn(
        self, program: Program, instead: Mapping[range, tuple[Program, str]] | None = None
    ) -> Iterator[tuple[range, Solver, Model]]:
        """Each block, solved and settled. `instead` gives some of them another program, and further facts."""
        for block in self.blocks:
            own, facts = (instead or {}).get(block, (program, ""))
            solver, optimum = self.solve(own, block, facts)
            self.settle(optimum)
            yield block, solver, optimum

    def solve(
        self, program: Program, block: range, facts: str = "", origin: Numbers | None = None
    ) -> tuple[Solver, Model]:
        """The block's optimum, given the links settled before it. `origin` is as for a `Stretch`."""
        solver, optimum = self._attempt(program, block, facts, origin)
        if optimum is None:
            raise self._no_answer(block)
        if self.rulebook.has_user_rules:
            refuse_mistakes(optimum, self.rulebook)
        return solver, optimum

    def settle(self, optimum: Model, shift: int = 0) -> None:
        """Keep a block's links for the blocks after it. Its program must show `CARRIED`."""
        fresh: dict[int, list[Settled]] = {}
        for signature, predicate in ((ANTECEDENT, "antecedent"), (PRONOUN_ENTITY, "entity")):
            for pronoun, value in optimum.arguments(signature):
                fresh.setdefault(pronoun.number - shift, []).append(Settled(predicate, value, shift))
        for number, facts in fresh.items():
            self.settled.setdefault(number, facts)

    def _attempt(
        self, program: Program, block: range, facts: str = "", origin: Numbers | None = None
    ) -> tuple[Solver, Model | None]:
        context = CONTEXT_UTTERANCES + self.rulebook.wide_reach
        while True:
            horizon = max(block.start - context, 0)
            solver = self.ground(program, block, horizon, facts, origin)
            optimum = solver.optimize()
            if not horizon or (optimum and not optimum.arguments(NEEDS_MORE_CONTEXT)):
                return solver, optimum
            context *= 4

    def ground(
        self, program: Program, block: range, horizon: int, facts: str = "", origin: Numbers | None = None
    ) -> Solver:
        stretch, carried = self.view(program, block, horizon, origin)
        return Solver(program, [stretch], f"{carried}\n{facts}", self.guard)

    def view(self, program: Program, block: range, horizon: int, origin: Numbers | None) -> tuple[Stretch, str]:
        """What a program sees of the text if searches go back to the utterance `horizon`, and what else it is told."""
        utterances, utterance_of = self.text.utterances, self.text.utterance_of
        pairs = [pair for pair in self.pairs if horizon <= utterance_of(pair.pronoun).index < block.stop]
        first = min([horizon, *(utterance_of(pair.mention).index for pair in pairs)])
        if self.rulebook.has_user_rules:
            earliest = utterances[block.start].tree.start - USER_CONTEXT_TOKENS
            earliest = 0 if earliest > 0 and self.rulebook.looks_everywhere else earliest
            first = min(first, bisect_right(utterances, earliest, key=lambda utterance: utterance.tree.end))
        stretch = Stretch(self.text.document, utterances[first : block.stop], origin)
        shift = stretch.shift
        carried = [
            self._settled_facts(card.id, shift.mention)
            for utterance in utterances[first : block.start]
            for card in utterance.cards
            if card.resolvable
        ]
        carried += [pair.fact(shift.mention) for pair in pairs]
        carried += [self.about_cards.get(card.id, "") for _, card in stretch.cards] if self.about_cards else []
        if counts_read := program.reads & COUNT_FACTS:
            carried += self._count_facts.about(stretch, counts_read)
        if ("in_block", 1) in program.reads:
            carried.append(f"in_block({block.start + shift.utterance}..{block.stop + shift.utterance - 1}).")
        if horizon:
            carried.append(f"first_in_view({horizon + shift.utterance}).")
        return stretch, "\n".join(carried)

    def _settled_facts(self, pronoun: int, shift: int) -> str:
        known = self.settled.get(pronoun, ())
        facts = (f"{each.predicate}({pronoun + shift},{moved(each.value, shift - each.shift)})." for each in known)
        return f"settled({pronoun + shift}). {' '.join(facts)}"

    def treat_as_settled(self) -> None:
        """Once every block's links are kept, have later programs take them all as facts."""
        self.about_cards = {card.id: self._settled_facts(card.id, 0) for card in self.text.cards if card.resolvable}

    def _no_answer(self, block: range) -> RuleError:
        """Find the first utterance that cannot be read, and the user's rule without which it can."""

        def is_impossible(rulebook: Rulebook, stop: int) -> bool:
            return self._attempt(rulebook.program(CARRIED), range(block.start, stop))[1] is None

        at = block.start + bisect_left(block, True, key=lambda last: is_impossible(self.rulebook, last + 1))
        utterance = self.text.utterances[min(at, block.stop - 1)]
        words = self.text.document.text(utterance.tree.start, utterance.tree.end)
        where = f'{self.text.document.id}, sentence {utterance.sentence} (utterance {utterance.index}): "{words}"'
        own = [statement for statement in self.rulebook.statements if not statement.built_in]
        # Constraints are the likeliest, so they are dropped first, one more each time.
        suspects = sorted(own, key=lambda statement: (not statement.is_constraint, not statement.reads))
        for count, suspect in enumerate(suspects, 1):
            if not is_impossible(self.rulebook.variant(dropping=suspects[:count]), utterance.index + 1):
                if suspect.is_constraint:
                    cause = f"this constraint leaves no answer for {where}; did you mean a reject(P, M, Reason) rule?"
                elif ANTECEDENT not in suspect.reads:
                    cause = f"this rule leaves no answer for {where}; did you mean to ask less of it?"
                else:
                    cause = f"this rule contradicts the link it depends on in {where}; did you mean a reading_cost?"
                return RuleError(cause, suspect.file, suspect.line)
        return RuleError(f"the rules leave no answer for {where}")
