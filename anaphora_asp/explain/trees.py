"""An utterance's tree, opened only where it holds a mention."""

from anaphora_asp.model.described import Described
from anaphora_asp.model.explanations import Branch
from anaphora_asp.model.filecard import Utterance
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOMINALS, bracket_conjuncts


def tree_of(text: Described, utterance: Utterance) -> Branch:
    cards = {(card.node.start, card.node.end, card.depth): card for card in utterance.cards}

    def branch(node: Node, depth: int) -> Branch:
        card = cards.get((node.start, node.end, depth))
        below = bracket_conjuncts(node.children) if node.label in NOMINALS else node.children
        children = tuple(branch(child, depth + 1) for child in below)
        is_open = any(child.mention or child.children for child in children)
        words = "" if is_open else text.document.text(node.start, node.end)
        return Branch(node.label, words, text.mention(card.id) if card else None, children if is_open else ())

    return branch(utterance.clauses[0].node, 0)
