"""Splitting a sentence into utterances, at the clauses that the rules have chosen.

An utterance is a run of words, so a subordinate clause is split off only where it opens or closes its host. One in the
middle stays.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.model.tree import Node, phrase_over
from anaphora_asp.syntax.clause_sites import inner_clause
from anaphora_asp.syntax.roles import VERBS
from anaphora_asp.syntax.utterances import CLOSING, conjuncts

OPENING, COMPLETE, OPENERS = (
    word_list(name, "clauses") for name in ("opening_tags", "complete_clause", "clause_openers")
)
Pieces = list[Node]
Decided = Mapping[Node, bool]


@dataclass(frozen=True)
class Cuts:
    """`decided` says of a clause whether it is split off. Of the others only conjuncts are, if `at_conjuncts`."""

    decided: Decided
    at_conjuncts: bool

    def utterances(self, tree: Node) -> list[Node]:
        found: list[Node] = []
        waiting, decided = self._conjuncts(tree)[::-1], self.decided
        while waiting:
            piece = waiting.pop()
            if decided and (halves := _opening_clause(piece, decided) or _closing_clause(piece, decided)):
                waiting += reversed([part for half in halves for part in self._conjuncts(half)])
            else:
                found.append(piece)
        return found

    def _conjuncts(self, tree: Node) -> list[Node]:
        return conjuncts(tree, lambda clause: self.decided.get(clause, self.at_conjuncts))


def _opening_clause(tree: Node, decided: Decided) -> tuple[Node, Node] | None:
    """As in "When it rained, we left"."""
    children = tree.children
    for at, child in enumerate(children):
        if child.label == "VP" or child.label in VERBS or "SBJ" in child.functions:
            break
        end = next((after for after in range(at + 1, len(children)) if children[after].label not in CLOSING), None)
        rest = children[end:] if end else ()
        if decided.get(child) and rest and COMPLETE.issubset(node.label for node in rest):
            return _opened(child, children[:at], children[at + 1 : end]), _with_children(tree, rest)
    return None


def _closing_clause(tree: Node, decided: Decided) -> tuple[Node, Node] | None:
    """As in "We said that it rained"."""
    cut = _cut_last(tree, decided, is_complement=False)
    if cut is None or cut[0] is None or not any(leaf.label in VERBS for leaf in cut[0].leaves()):
        return None
    return cut[0], _opened(cut[2], cut[1], cut[3])


def _cut_last(node: Node, decided: Decided, *, is_complement: bool) -> tuple[Node | None, Pieces, Node, Pieces] | None:
    """What remains of the node, and a chosen clause at its right edge with the words before and after that."""
    kept = list(node.children)
    after: Pieces = []
    while kept and kept[-1].label in CLOSING:
        after.insert(0, kept.pop())
    if not kept or kept[-1].word:
        return None
    last = kept.pop()
    before: Pieces = []
    is_main = node.label == "SBARQ" and last.label == "SQ"
    if not decided.get(last) or is_main:
        below = _cut_last(last, decided, is_complement=True)
        if below is None:
            return None
        remainder, before, last, inner = below
        kept += [remainder] if remainder else []
        after = inner + after
    if is_complement and node.label in OPENERS and all(each.word for each in kept):
        before, kept = kept + before, []  # "after", "only" and their like open the clause
    while kept and kept[-1].label in OPENING:
        before.insert(0, kept.pop())
    return _with_children(node, kept) if kept else None, before, last, after


def _opened(node: Node, before: Sequence[Node], after: Sequence[Node]) -> Node:
    """The clause as a tree of its own, with its complementizer and the words around it inside."""
    clause = inner_clause(node) or node
    sisters = [node] if clause is node else node.children
    inside = [part for sister in sisters for part in (clause.children if sister is clause else [sister])]
    return phrase_over(clause.label, [*before, *inside, *after])


def _with_children(node: Node, children: Sequence[Node]) -> Node:
    return replace(node, children=children, start=children[0].start, end=children[-1].end)
