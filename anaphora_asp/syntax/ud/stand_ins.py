"""The tokens that zero pronouns go by, since every mention is known by a head token of its own."""

from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.ud.projection import COORDINATION, HEAD


class StandIns:
    """Hands out those tokens of a sentence that can head no noun phrase."""

    def __init__(self, tree: Node) -> None:
        self._clause_of: dict[int, Node] = {}
        self._free: set[int] = set()
        self._visit(tree, tree)

    def _visit(self, node: Node, clause: Node) -> None:
        for child in node.children:
            if not child.word:
                self._visit(child, child if child.label == "S" else clause)
                continue
            self._clause_of[child.start] = clause
            may_join = COORDINATION in node.functions and node.start < child.start < node.end - 1
            if not (may_join or (node.label == "NP" and HEAD in child.functions)):
                self._free.add(child.start)

    def take(self, governor: int) -> int | None:
        """The governor itself, or else the nearest, in the same clause if there is one."""
        clauses, own = self._clause_of, self._clause_of[governor]
        if governor in self._free:
            token: int | None = governor
        else:
            token = min(self._free, key=lambda at: (clauses[at] is not own, abs(at - governor), at), default=None)
        self._free -= {token}
        return token
