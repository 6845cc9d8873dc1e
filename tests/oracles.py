"""Hobbs's and LRC's searches as the papers give them: procedures that walk trees and lists."""

from collections import deque

from anaphora_asp.syntax.heads import NOMINALS, bracket_conjuncts


class Walkable:
    """A tree node that knows its mother, and the filecard or clause that it is, if any."""

    def __init__(self, node, mother, depth, known):
        self.mother = mother
        self.item = known.pop((node.start, node.end, depth), None)
        self.card = self.item if hasattr(self.item, "head") else None
        children = bracket_conjuncts(node.children) if node.label in NOMINALS else node.children
        self.children = [Walkable(child, self, depth + 1, known) for child in children]


def tree_of(utterance):
    known = {(item.node.start, item.node.end, item.depth): item for item in (*utterance.clauses, *utterance.cards)}
    root = Walkable(utterance.clauses[0].node, None, 0, known)
    assert not known
    return root


def breadth_first(nodes, stop_at_np_or_s=False):
    queue = deque(nodes)
    while queue:
        node = queue.popleft()
        yield node
        if not (stop_at_np_or_s and node.item):
            queue.extend(node.children)


def beside_path(x, path, left):
    """Breadth-first below X, on one side of the path."""
    queue = deque([x])
    while queue:
        node = queue.popleft()
        if node not in path:
            yield node
            if left or not node.item:
                queue.extend(node.children)
        elif node is x or not node.item:
            at = next(at for at, child in enumerate(node.children) if child in path)
            queue.extend(node.children[: at + 1] if left else node.children[at:])


def next_np_or_s(node):
    path = [node]
    while len(path) == 1 or not path[-1].item:
        path.append(path[-1].mother)
    return path[-1], path


def hobbs_order(pronoun, trees, here):
    start = next(node for node in breadth_first([trees[here]]) if node.card is pronoun)  # step 1
    x, path = next_np_or_s(start)  # step 2
    for node in beside_path(x, path, left=True):  # step 3
        if node.card and (next_np_or_s(node)[0] is not x or pronoun.reflexive):
            yield node.card
    if pronoun.reflexive and pronoun.attachment in ("modifier", "appositive"):
        yield x.card
    if pronoun.reflexive:
        yield from (node.card for node in beside_path(x, path, left=False) if node.card and node.card.role == "subject")
    while x.mother:  # step 4
        below = x
        x, path = next_np_or_s(x)  # step 5
        if x.card and below.item.attachment in ("modifier", "relative", "appositive"):  # step 6
            yield x.card
        yield from (node.card for node in beside_path(x, path, left=True) if node.card)  # step 7
        if not x.card:  # step 8
            yield from (node.card for node in beside_path(x, path, left=False) if node.card)
    for tree in reversed(trees[:here]):  # step 4, at the top
        yield from (node.card for node in breadth_first([tree]) if node.card)


def cf_list(tree):
    def with_possessors(card):
        for other in cards:
            if other.role == "possessor" and other.parent is card:
                yield from with_possessors(other)
        yield card

    cards = [node.card for node in breadth_first([tree]) if node.card]
    return [ranked for card in cards if card.role != "possessor" for ranked in with_possessors(card)]


def lrc_order(pronoun, trees, here):
    cards = sorted((node.card for node in breadth_first([trees[here]]) if node.card), key=lambda card: card.id)
    partial, rest = cards[: cards.index(pronoun)], cards[cards.index(pronoun) + 1 :]
    yield from reversed(partial) if pronoun.reflexive else partial
    for tree in reversed(trees[:here]):
        yield from cf_list(tree)
    yield from rest
