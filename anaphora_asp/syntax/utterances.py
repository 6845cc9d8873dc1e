"""Splitting conjoined sentences."""

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.model.tree import Node, phrase_over

CLAUSES = frozenset({"S", "SINV", "SQ"})
MAIN_CLAUSES, DEPENDENT, NON_FINITE, CLOSING = (
    word_list(name, "clauses") for name in ("main_clauses", "dependent_functions", "non_finite_tags", "closing_tags")
)


def conjuncts(tree: Node) -> list[Node]:
    """A tree for each conjoined main clause. A word between two clauses joins the one it leans on."""
    children = tree.children
    if tree.label not in MAIN_CLAUSES or "VP" in [child.label for child in children]:
        return [tree]
    clauses = [at for at, child in enumerate(children) if _stands_alone(child)]
    if len(clauses) < 2:
        return [tree]
    found: list[Node] = []
    start = 0
    for at in clauses:
        end = at + 1
        while end < len(children) and (at == clauses[-1] or children[end].label in CLOSING):
            end += 1
        clause = children[at]
        whole = [*children[start:at], *clause.children, *children[at + 1 : end]]
        found += conjuncts(phrase_over(clause.label, whole, tree.functions + clause.functions))
        start = end
    return found


def _stands_alone(node: Node) -> bool:
    if node.label not in MAIN_CLAUSES or not DEPENDENT.isdisjoint(node.functions):
        return False
    return not (node.children[0].label == "VP" and node.first_leaf().label in NON_FINITE)
