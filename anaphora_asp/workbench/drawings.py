"""The figures beside an explanation."""

from html import escape

from anaphora_asp.model.explanations import Branch, Explanation
from anaphora_asp.writers.figures.captions import spaced
from anaphora_asp.writers.figures.drawing import beside, suited
from anaphora_asp.writers.figures.measuring import wrapped
from anaphora_asp.writers.figures.shapes import Node, Panel, Run, Tone, Trees, shown
from anaphora_asp.writers.figures.svg import inline
from anaphora_asp.writers.figures.walks import LEAF_WIDTH, MAX_NODES, WORDS_A_LEAF

HEADINGS = {"walk": "Hobbs's walk", "readings": "Readings", "tableau": "Tableau", "list": "S-list"}
TONES: dict[str, Tone] = {"chosen": "chosen", "rejected": "rejected", "outranked": "muted"}


def figures(explanation: Explanation, own: Branch) -> dict[str, str]:
    """Markup by heading: the algorithm's own figure, and the pronoun's tree unless that figure shows it."""
    kind = suited(explanation)
    drawn = {HEADINGS[kind]: beside(explanation)} if kind in HEADINGS else {}
    return drawn if kind == "walk" else drawn | {"Tree": _tree(explanation, own)}


def _size(branch: Branch) -> int:
    return 1 + sum(map(_size, branch.children))


def _tree(explanation: Explanation, root: Branch) -> str:
    verdicts = {each.mention: (number, each.verdict) for number, each in enumerate(explanation.candidates, 1)}

    def node(branch: Branch) -> Node:
        words = tuple(wrapped((Run(shown(spaced(branch.words), WORDS_A_LEAF) or " "),), LEAF_WIDTH))
        children = tuple(map(node, branch.children)) or (Node(words, roof=" " in branch.words),)
        label = (Run(shown(branch.label)),)
        if branch.mention == explanation.link.pronoun:
            return Node((label,), children, "pronoun")
        if branch.mention not in verdicts:
            return Node((label,), children)
        number, verdict = verdicts[branch.mention]
        return Node((label, (Run(verdict, TONES[verdict]),)), children, TONES[verdict], number)

    if _size(root) > MAX_NODES:
        return f"<p>No figure: the tree of {escape(explanation.selector)} has over {MAX_NODES} nodes.</p>"
    title = shown(f"The tree of {explanation.selector}")
    trees = Trees(((f"Sentence {root.utterance}", node(root)),))
    return inline(Panel(title, title, trees, "Candidates have the numbers that they have above."), titled=False)
