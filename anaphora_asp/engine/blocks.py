"""Solving a document a block of utterances at a time.

Solving time grows with the square of a program's decisions, so each block is a program of its
own. It sees earlier utterances with their links settled, as far back as any search goes.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from anaphora_asp.engine.facts import Signature, Stretch
from anaphora_asp.engine.rulebook import Program, Rulebook
from anaphora_asp.engine.solver import Atoms, Solver, by_predicate
from anaphora_asp.model.errors import RuleError
from anaphora_asp.model.filecard import Utterance

BLOCK_SIZE = 7_000
CONTEXT_UTTERANCES = 8
# A user's rule may count or compare anything earlier, so it is shown far more.
USER_CONTEXT_TOKENS = 5_000

ANTECEDENT, UNRESOLVED, CONTESTED = ("antecedent", 2), ("unresolved", 2), ("contested", 3)
CARRIED = {ANTECEDENT, ("pronoun_entity", 2), ("needs_more_context", 0)}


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


class DocumentSolver:
    def __init__(self, rulebook: Rulebook, document: str, utterances: Sequence[Utterance]) -> None:
        self.rulebook = rulebook
        self.document = document
        self.utterances = utterances
        self._settled: dict[int, str] = {}

    def answers(self, shown: set[Signature], block_size: int = BLOCK_SIZE) -> Iterator[Answer]:
        blocks = list(self._blocks(block_size))
        program = self.rulebook.program(shown | CARRIED if len(blocks) > 1 else shown)
        for block in blocks:
            solver = self.solve(program, block)
            if solver is None:
                raise RuleError(f"the rules leave no answer for {self.document}")
            answer = Answer(self.utterances[block.start : block.stop], by_predicate(solver.shown))
            if len(blocks) > 1:
                self._settle(solver)
            if CONTESTED in shown:
                contested = [symbol.arguments for symbol in solver.shown if symbol.match(*CONTESTED)]
                answer.tied = {
                    pronoun.number
                    for pronoun, level, link in contested
                    if solver.does_as_well_without(link, level.number)
                }
            yield answer

    def _blocks(self, block_size: int) -> Iterator[range]:
        first = size = 0
        for after, utterance in enumerate(self.utterances, 1):
            size += size_of(utterance)
            if after == len(self.utterances) or size >= block_size:
                yield range(first, after)
                first, size = after, 0

    def solve(self, program: Program, block: range) -> Solver | None:
        """The block's optimum, given the links before it. None if the rules allow no answer."""
        context = CONTEXT_UTTERANCES + self.rulebook.wide_reach
        while True:
            horizon = max(block.start - context, 0)
            first = min(horizon, self._first_for_users(block)) if self.rulebook.has_user_rules else horizon
            carried = [
                f"settled({card.id}). {self._settled.get(card.id, '')}"
                for utterance in self.utterances[first : block.start]
                for card in utterance.cards
                if card.resolvable
            ]
            if horizon:
                carried.append(f"first_in_view({horizon}).")
            solver = Solver(program, Stretch(self.document, self.utterances[first : block.stop]), "\n".join(carried))
            found = solver.optimize()
            if not horizon or (found and not any(symbol.name == "needs_more_context" for symbol in solver.shown)):
                return solver if found else None
            context *= 4

    def _first_for_users(self, block: range) -> int:
        earliest = self.utterances[block.start].tree.start - USER_CONTEXT_TOKENS
        return bisect_right(self.utterances, earliest, key=lambda utterance: utterance.tree.end)

    def _settle(self, solver: Solver) -> None:
        fresh: dict[int, str] = {}
        for symbol in solver.shown:
            if symbol.name in ("antecedent", "pronoun_entity"):
                pronoun = symbol.arguments[0].number
                fresh[pronoun] = fresh.get(pronoun, "") + f"{symbol}. ".removeprefix("pronoun_")
        for pronoun, facts in fresh.items():
            self._settled.setdefault(pronoun, facts)
