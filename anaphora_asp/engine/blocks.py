"""Solving a document a block of utterances at a time.

Solving time grows with the square of a program's decisions, so each block is a program of its
own. It sees earlier utterances with their links settled, as far back as any search goes.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from anaphora_asp.counts.store import Counts
from anaphora_asp.engine.count_facts import CountFacts
from anaphora_asp.engine.facts import FACTS, Signature, Stretch
from anaphora_asp.engine.mistakes import refuse_mistakes
from anaphora_asp.engine.rulebook import Program, Rulebook
from anaphora_asp.engine.solver import Atoms, Model, Solver, by_predicate
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import InputError, RuleError
from anaphora_asp.model.filecard import Utterance

BLOCK_SIZE = 7_000
CONTEXT_UTTERANCES = 4
MAX_WHOLE_SEGMENT = 500
# A user's rule is shown far more, and everything earlier if it may look anywhere.
USER_CONTEXT_TOKENS = 5_000

ANTECEDENT, UNRESOLVED, CONTESTED = ("antecedent", 2), ("unresolved", 2), ("contested", 3)
PRONOUN_ENTITY, NEEDS_MORE_CONTEXT = ("pronoun_entity", 2), ("needs_more_context", 0)
CARRIED = {ANTECEDENT, PRONOUN_ENTITY, NEEDS_MORE_CONTEXT}
OFTEN_ABSENT = (("reflexive", 1), ("controller", 2), ("extraposing", 1))


class Pair(NamedTuple):
    """A fact about a pronoun, or another phrase, and a mention that must be in view however far back it is."""

    predicate: str
    pronoun: int
    mention: int

    def __str__(self) -> str:
        return f"{self.predicate}({self.pronoun},{self.mention})."


@dataclass
class Answer:
    """The shown atoms of one block, and the pronouns of it that only a tie-break decided."""

    utterances: Sequence[Utterance]
    atoms: Atoms
    tied: set[int] = field(default_factory=set)


def size_of(utterance: Utterance) -> int:
    """Roughly its work, in tokens. Pronouns that may constrain one another multiply the readings."""
    pronouns = [card for card in utterance.cards if card.resolvable]
    entangled = sum(card.role not in ("subject", "possessor") for card in pronouns) if len(pronouns) > 1 else 0
    return utterance.tree.end - utterance.tree.start + 40 * len(pronouns) + 300 * entangled


def _blocks(utterances: Sequence[Utterance], block_size: int, may_start: Container[int]) -> Iterator[range]:
    first = size = 0
    for after, utterance in enumerate(utterances, 1):
        size += size_of(utterance)
        if after == len(utterances) or (size >= block_size and after in may_start):
            yield range(first, after)
            first, size = after, 0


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
    def __init__(
        self,
        rulebook: Rulebook,
        text: Described,
        pairs: Sequence[Pair] = (),
        block_size: int = BLOCK_SIZE,
        counts: Counts | None = None,
    ) -> None:
        self.rulebook = rulebook
        self.text = text
        self.pairs = pairs
        self._count_facts = CountFacts(text, counts)
        self.about_cards: Mapping[int, str] = {}
        may_start = _segment_starts(rulebook, text) if rulebook.weighs_segments else range(len(text.utterances))
        block_size //= max(int(rulebook.parameters["block_divisor"]), 1)
        self.blocks = list(_blocks(text.utterances, block_size, may_start))
        if len(self.blocks) > 1 and len(text.document.words) <= USER_CONTEXT_TOKENS and rulebook.looks_everywhere:
            self.blocks = [range(len(text.utterances))]
        self._settled: dict[int, str] = {}

    def answers(self, shown: set[Signature], *, only_pronouns: bool = False) -> Iterator[Answer]:
        """With `only_pronouns`, the built-in rules skip the utterances at a block's ends that have none."""
        blocks = self.blocks
        if only_pronouns and not (self.rulebook.has_user_rules or self.rulebook.weighs_segments):
            blocks = [narrowed for block in blocks if (narrowed := self._narrowed(block))]
        whole = Stretch(self.text.document, self.text.utterances)
        absent = frozenset(signature for signature in OFTEN_ABSENT if not FACTS[signature](whole))
        program = self.rulebook.program(shown | (CARRIED if len(blocks) > 1 else {NEEDS_MORE_CONTEXT}), absent=absent)
        for block in blocks:
            solver, optimum = self.solve(program, block)
            answer = Answer(self.text.utterances[block.start : block.stop], by_predicate(optimum.shown))
            if len(blocks) > 1:
                self.settle(optimum)
            for pronoun, level, link in optimum.arguments(CONTESTED) if CONTESTED in shown else ():
                bounds = [cost for at, cost in optimum.costs.items() if at > level.number]
                if solver.models(1, [(link, False)], bounds):
                    answer.tied.add(pronoun.number)
            yield answer

    def _narrowed(self, block: range) -> range:
        holding = [at for at in block if any(card.resolvable for card in self.text.utterances[at].cards)]
        return range(holding[0], holding[-1] + 1) if holding else range(0)

    def solve(self, program: Program, block: range, facts: str = "") -> tuple[Solver, Model]:
        """The block's optimum, given the links settled before it."""
        solver, optimum = self._attempt(program, block, facts)
        if optimum is None:
            raise self._no_answer(block)
        if self.rulebook.has_user_rules:
            refuse_mistakes(optimum, self.rulebook)
        return solver, optimum

    def settle(self, optimum: Model) -> None:
        """Keep a block's links for the blocks after it. Its program must show `CARRIED`."""
        fresh: dict[int, str] = {}
        for signature, predicate in ((ANTECEDENT, "antecedent"), (PRONOUN_ENTITY, "entity")):
            for pronoun, value in optimum.arguments(signature):
                fresh[pronoun.number] = fresh.get(pronoun.number, "") + f"{predicate}({pronoun},{value}). "
        for number, facts in fresh.items():
            self._settled.setdefault(number, facts)

    def settle_all(self) -> None:
        """Resolve the whole document first, so that later programs have every link as a fact."""
        program = self.rulebook.program(CARRIED)
        for block in self.blocks:
            self.settle(self.solve(program, block)[1])
        self.about_cards = {pronoun: f"settled({pronoun}). {facts}" for pronoun, facts in self._settled.items()}

    def _attempt(self, program: Program, block: range, facts: str = "") -> tuple[Solver, Model | None]:
        context = CONTEXT_UTTERANCES + self.rulebook.wide_reach
        while True:
            horizon = max(block.start - context, 0)
            solver = self.ground(program, block, horizon, facts)
            optimum = solver.optimize()
            if not horizon or (optimum and not optimum.arguments(NEEDS_MORE_CONTEXT)):
                return solver, optimum
            context *= 4

    def ground(self, program: Program, block: range, horizon: int, facts: str = "") -> Solver:
        """Searches go back to the utterance `horizon`."""
        utterances, utterance_of = self.text.utterances, self.text.utterance_of
        pairs = [pair for pair in self.pairs if horizon <= utterance_of(pair.pronoun).index < block.stop]
        first = min([horizon, *(utterance_of(pair.mention).index for pair in pairs)])
        if self.rulebook.has_user_rules:
            earliest = utterances[block.start].tree.start - USER_CONTEXT_TOKENS
            earliest = 0 if earliest > 0 and self.rulebook.looks_everywhere else earliest
            first = min(first, bisect_right(utterances, earliest, key=lambda utterance: utterance.tree.end))
        carried = [
            f"settled({card.id}). {self._settled.get(card.id, '')}"
            for utterance in utterances[first : block.start]
            for card in utterance.cards
            if card.resolvable
        ]
        stretch = Stretch(self.text.document, utterances[first : block.stop])
        carried += [self.about_cards.get(card.id, "") for card in stretch.cards] if self.about_cards else []
        carried += self._count_facts.about(stretch.utterances, program.counts_read) if program.counts_read else []
        carried += [*map(str, pairs), facts, f"in_block({block.start}..{block.stop - 1})."]
        carried += [f"first_in_view({horizon})."] if horizon else []
        return Solver(program, stretch, "\n".join(carried))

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
