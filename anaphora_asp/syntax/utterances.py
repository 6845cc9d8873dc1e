"""Splitting conjoined sentences."""

from collections.abc import Callable

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.model.tree import Node, phrase_over

CLAUSES = frozenset({"S", "SINV", "SQ"})
MAIN_CLAUSES, DEPENDENT, NON_FINITE, CLOSING = (
    word_list(name, "clauses") for name in ("main_clauses", "dependent_functions", "non_finite_tags", "closing_tags")
)


def conjoined_at(tree: Node) -> list[int]:
    """The places of the main clauses among its daughters, if it conjoins some."""
    children = tree.children
    if tree.label not in MAIN_CLAUSES or "VP" in [child.label for child in children]:
        return []
    clauses = [at for at, child in enumerate(children) if _stands_alone(child)]
    return clauses if len(clauses) > 1 else []


def conjuncts(tree: Node, is_split: Callable[[Node], bool] = lambda _: True) -> list[Node]:
    """A tree for each conjoined main clause, with those after it that are not split off.

    A word between two clauses joins the one it leans on.
    """
    if not (clauses := conjoined_at(tree)):
        return [tree]
    children = tree.children
    found: list[Node] = []
    start, first = 0, clauses[0]
    for at, following in zip(clauses, [*clauses[1:], None], strict=True):
        if following and not is_split(children[following]):
            continue
        end = at + 1
        while end < len(children) and (not following or children[end].label in CLOSING):
            end += 1
        if at == first:
            clause = children[at]
            whole = [*children[start:at], *clause.children, *children[at + 1 : end]]
            found += conjuncts(phrase_over(clause.label, whole, tree.functions + clause.functions), is_split)
        else:
            found.append(phrase_over(tree.label, children[start:end], tree.functions) if found or following else tree)
        start, first = end, following or first
    return found


def _stands_alone(node: Node) -> bool:
    if node.label not in MAIN_CLAUSES or not DEPENDENT.isdisjoint(node.functions):
        return False
    return not (node.children[0].label == "VP" and node.first_leaf().label in NON_FINITE)
