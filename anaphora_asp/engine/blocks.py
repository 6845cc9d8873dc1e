"""Solving a document a block of utterances at a time.

Solving time grows with the square of a program's decisions, so each block is a program of its
own. It sees earlier utterances with their links settled, as far back as any search can reach.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from anaphora_asp.engine.facts import Signature, Stretch
from anaphora_asp.engine.rulebook import Program, Rulebook
from anaphora_asp.engine.solver import Atoms, Solver, by_predicate
from anaphora_asp.model.errors import RuleError
from anaphora_asp.model.filecard import Utterance

BLOCK_TOKENS = 2_500
CONTEXT_UTTERANCES = 12

ANTECEDENT, UNRESOLVED, CONTESTED = ("antecedent", 2), ("unresolved", 2), ("contested", 3)
CARRIED = {ANTECEDENT, ("pronoun_entity", 2), ("needs_more_context", 0)}


@dataclass
class Answer:
    """The shown atoms about one block, and the pronouns of it that only a tie-break decided."""

    utterances: Sequence[Utterance]
    atoms: Atoms
    tied: set[int] = field(default_factory=set)


class DocumentSolver:
    def __init__(self, rulebook: Rulebook, document: str, utterances: Sequence[Utterance]) -> None:
        self.rulebook = rulebook
        self.document = document
        self.utterances = utterances
        self._settled: dict[int, str] = {}

    def answers(self, shown: set[Signature], block_tokens: int = BLOCK_TOKENS) -> Iterator[Answer]:
        blocks = list(self._blocks(block_tokens))
        program = self.rulebook.program(shown | CARRIED if len(blocks) > 1 else shown)
        for block in blocks:
            solver = self.ground(program, block)
            if not solver.optimize():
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

    def _blocks(self, block_tokens: int) -> Iterator[range]:
        first = 0
        for after, utterance in enumerate(self.utterances, 1):
            if after == len(self.utterances) or utterance.tree.end - self.utterances[first].tree.start >= block_tokens:
                yield range(first, after)
                first = after

    def ground(self, program: Program, block: range) -> Solver:
        context = CONTEXT_UTTERANCES
        while True:
            first = max(block.start - context, 0)
            stretch = Stretch(self.document, self.utterances[first : block.stop])
            facts = [
                f"settled({card.id}). {self._settled.get(card.id, '')}"
                for utterance in self.utterances[first : block.start]
                for card in utterance.cards
                if card.resolvable
            ]
            if first:
                facts.append(f"first_in_view({first}).")
            solver = Solver(program, stretch, "\n".join(facts))
            if not solver.may_hold("needs_more_context"):
                return solver
            context *= 4

    def _settle(self, solver: Solver) -> None:
        fresh: dict[int, str] = {}
        for symbol in solver.shown:
            if symbol.name in ("antecedent", "pronoun_entity"):
                pronoun = symbol.arguments[0].number
                fresh[pronoun] = fresh.get(pronoun, "") + f"{symbol}. ".removeprefix("pronoun_")
        for pronoun, facts in fresh.items():
            self._settled.setdefault(pronoun, facts)
