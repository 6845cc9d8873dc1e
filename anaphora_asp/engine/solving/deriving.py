"""What follows from rules that make no choice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from anaphora_asp.engine.facts.stretches import Stretch
from anaphora_asp.engine.facts.vocabulary import evidence
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.engine.solving.solver import Atoms, Solver, by_predicate
from anaphora_asp.evidence.source import Source
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import RuleError

CHAINED = ("chained", 2)
# How each pronoun's search ended is known by then.
KNOWN = {core.ANTECEDENT, core.SEEKING, ("stranded", 1), ("declined", 1), ("skipped", 1)}


def consequences(program: Program, facts: str, guard: Guard) -> Atoms:
    """The shown atoms of a program from `Rulebook.deriving`."""
    solver = Solver(program, (), facts, guard).ground()
    for error in solver.undefined(program.statements).values():
        raise error
    answer = solver.optimize()
    if answer is None:
        raise RuleError("the rules that describe the text contradict one another")
    return by_predicate(answer.shown)


@dataclass(frozen=True)
class Entities:
    """A rulebook's `entity/2`, for a text whose links are known."""

    program: Program
    sources: Sequence[Source]

    @classmethod
    def under(cls, rulebook: Rulebook) -> Entities:
        searching = {each for each in rulebook.statements if each.defines & KNOWN}
        program = rulebook.deriving({CHAINED}, "support/chains.lp", searching)
        return cls(program, [each for each in rulebook.sources if program.reads & each.shapes.keys()])

    def __call__(self, text: Described, links: Mapping[int, int]) -> list[tuple[int, str]]:
        """Each mention of an entity that some link leads to, with that entity."""
        stretch = Stretch(text.document, text.utterances)
        facts = [f"seeking({pronoun}). antecedent({pronoun},{mention})." for pronoun, mention in links.items()]
        facts += [f"skipped({card.id})." for card in text.cards if card.resolvable and card.id not in links]
        facts += evidence(self.sources, text, stretch, self.program.reads)
        answer = Solver(self.program, [stretch], "\n".join(facts)).ground().optimize()
        return [(mention.number, str(entity)) for mention, entity in (answer.arguments(CHAINED) if answer else ())]
