"""The trees that a walk passes through, opened only where they hold a mention."""

from collections.abc import Mapping

from anaphora_asp.engine.solving.solver import Model, Value, plain
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import ZERO
from anaphora_asp.model.explanations import Branch, Candidate
from anaphora_asp.model.filecard import Utterance
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOMINALS, bracket_conjuncts

CLIMBS = ("climbs", 3)
NEAREST_TREES = 4


def walked_trees(text: Described, pronoun: int, candidates: Mapping[int, Candidate], optimum: Model) -> list[Branch]:
    """The pronoun's own and the next few in which the walk proposes something, then the antecedent's."""
    steps = {plain(node): step.number for at, node, step in optimum.arguments(CLIMBS) if at.number == pronoun}
    met, last = [text.utterance_of(pronoun)], []
    for mention, candidate in candidates.items():
        if candidate.verdict == "chosen":
            last = [text.utterance_of(mention)]
            break
        if candidate.found_in:
            met.append(text.utterance_of(mention))
    nearest = [*dict.fromkeys(met)][:NEAREST_TREES]
    return [tree_of(text, each, steps) for each in dict.fromkeys([*nearest, *last])]


def tree_of(text: Described, utterance: Utterance, steps: Mapping[Value, int] | None = None) -> Branch:
    """`steps` has, for nodes as the rules know them, the step that climbs there."""
    cards = {(card.node.start, card.node.end, card.depth): card for card in utterance.cards}
    clauses = {clause.node: ("s", clause.id) for clause in utterance.clauses}

    zeros = [card for card in utterance.cards if card.start == card.end]

    def branch(node: Node, depth: int) -> Branch:
        card = cards.get((node.start, node.end, depth)) or next((each for each in zeros if each.node is node), None)
        below = bracket_conjuncts(node.children) if node.label in NOMINALS else node.children
        if unspoken := [each.node for each in zeros if each.parent and each.parent.node is node]:
            below = sorted([*unspoken, *below], key=lambda child: (child.start, child.end))
        children = tuple(branch(child, depth + 1) for child in below)
        is_open = any(child.mention or child.children for child in children)
        return Branch(
            node.label,
            "" if is_open else text.document.text(node.start, node.end) or ZERO,
            text.mention(card.id) if card else None,
            children if is_open else (),
            (steps or {}).get(clauses.get(node, card.id if card else None)),
            "" if depth else text.label_of(utterance.index),
        )

    return branch(utterance.clauses[0].node, 0)
