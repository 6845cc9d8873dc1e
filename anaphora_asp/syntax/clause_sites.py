"""The clauses below the top of a sentence, each with where it stands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.roles import VERBS, is_finite, main_verb_phrase, verb_of
from anaphora_asp.syntax.utterances import MAIN_CLAUSES, conjoined_at, conjuncts


def inner_clause(node: Node) -> Node | None:
    """The node if it is a clause, or the clause that it opens with a complementizer."""
    inner = node.children if node.label == "SBAR" else [node]
    return next((child for child in inner if child.label in MAIN_CLAUSES and child.children), None)


class Site(NamedTuple):
    """`node` is the `clause` with any complementizer. `above` has the phrases over it, the sentence first."""

    node: Node
    clause: Node
    above: Sequence[Node]

    @property
    def is_finite(self) -> bool:
        return any(map(is_finite, conjuncts(self.clause)))

    @property
    def is_conjoined(self) -> bool:
        mother = self.above[-1]
        return any(mother.children[at] is self.node for at in conjoined_at(mother))

    @property
    def host(self) -> Node:
        """Conjoined subordinate clauses hang from what their coordination hangs from."""
        return next((each for each in reversed(self.above) if each.label != "SBAR"), self.above[0])

    @property
    def functions(self) -> list[str]:
        wrappers = self.above[self.above.index(self.host) + 1 :]
        return [function for each in (*wrappers, self.node) for function in each.functions]

    @property
    def is_fronted(self) -> bool:
        verb = next((each for each in self.host.children if each.label == "VP" or each.label in VERBS), None)
        return verb is not None and self.node.end <= verb.start

    @property
    def verb(self) -> Node | None:
        return verb_of(main_verb_phrase(conjuncts(self.clause)[0]))

    @property
    def host_verb(self) -> Node | None:
        phrases = (each if each.label == "VP" else main_verb_phrase(each) for each in reversed(self.above))
        return None if self.is_conjoined else next(filter(None, map(verb_of, phrases)), None)

    @property
    def openers(self) -> list[Node]:
        """Its complementizer or question words, a preposition over it, or what parts it from the conjunct before."""
        before = [each for each in self.node.children if each.end <= self.clause.start]
        if self.is_conjoined or self.above[-1].label == "PP":
            sisters = [each for each in self.above[-1].children if each.end <= self.node.start]
            last_clause = max((at for at, each in enumerate(sisters) if inner_clause(each)), default=-1)
            before += sisters[last_clause + 1 :]
        return [leaf for each in before for leaf in each.leaves()]


def sites(node: Node, above: Sequence[Node] = ()) -> Iterator[Site]:
    own, above = inner_clause(node) if above else None, (*above, node)
    for child in node.children:
        if not child.word:
            if child is not own and (clause := inner_clause(child)):
                yield Site(child, clause, above)
            yield from sites(child, above)
