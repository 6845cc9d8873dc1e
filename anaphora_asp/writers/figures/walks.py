"""Hobbs's walk, drawn on the trees. Every step and verdict is the explanation's."""

from collections.abc import Iterator
from itertools import count, groupby
from string import ascii_lowercase

from anaphora_asp.model.explanations import Branch, Candidate, Explanation
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import Mention, brief
from anaphora_asp.writers.figures.captions import named, outcome, spaced
from anaphora_asp.writers.figures.measuring import wrapped
from anaphora_asp.writers.figures.shapes import (
    CHOSEN,
    REJECTED,
    TIE,
    Line,
    Node,
    Panel,
    Run,
    Tone,
    TooLarge,
    Trees,
    shown,
)

MAX_NODES = 300
# A longer utterance is opened only where the walk goes.
SHORT_UTTERANCE = 14
WORDS_A_LEAF, LEAF_WIDTH = 14, 125
PUNCTUATION = frozenset({".", ",", ":", "``", "''", "HYPH", "NFP", "-LRB-", "-RRB-"})
KEY = (
    "Arrows climb from the pronoun to each node X. Numbers give the order in which phrases are proposed: "
    f"{REJECTED}{TIE}rejected, {CHOSEN}{TIE}chosen."
)


def walk(explanation: Explanation) -> Panel:
    marks = _Marks(explanation)
    roots = sorted(explanation.trees, key=lambda root: (int(root.utterance.rstrip(ascii_lowercase)), root.utterance))
    trees = tuple((f"Sentence {root.utterance}", marks.tree(root)) for root in roots)
    if marks.nodes > MAX_NODES:
        cause = f"the walk from {explanation.selector} has {marks.nodes:,} nodes, over the limit of {MAX_NODES}"
        raise TooLarge(f"{cause}; divide the sentence, or draw --figure arcs")
    told = [
        f"{number}. {each.found_in} proposes '{brief(each.mention)}': {each.verdict}{_filters(each, ' by ')}."
        for number, each in marks.made.values()
    ]
    missing = len(marks.made.keys() - marks.drawn)
    key = KEY + f" {counted(missing, 'proposal')} not drawn." * bool(missing)
    skipped = [] if explanation.candidates else [f"{reason.text}." for reason in explanation.reasons]
    title = f"Hobbs's walk: {outcome(explanation.link)}"
    return Panel(title, shown(" ".join(told or skipped)) or title, Trees(trees), shown(" ".join(skipped)) or key)


def _filters(candidate: Candidate, lead: str) -> str:
    return lead + named(reason.name for reason in candidate.reasons) if candidate.verdict == "rejected" else ""


def _within(branch: Branch) -> Iterator[Branch]:
    yield branch
    for child in branch.children:
        yield from _within(child)


def _words(*branches: Branch) -> str:
    return " ".join(each.words for branch in branches for each in _within(branch) if each.words)


def _leaf(tokens: str, tone: Tone = "plain") -> Node:
    words = Run(shown(spaced(tokens), WORDS_A_LEAF) or " ", tone, bold=tone != "plain")
    return Node(tuple(wrapped((words,), LEAF_WIDTH)), roof=" " in tokens)


class _Marks:
    """`made` has the proposals up to the one that is taken, each with its number."""

    def __init__(self, explanation: Explanation) -> None:
        self._pronoun = explanation.link.pronoun
        self._all = {each.mention: (number, each) for number, each in enumerate(explanation.candidates, 1)}
        self.made: dict[Mention, tuple[int, Candidate]] = {}
        for mention, (number, each) in self._all.items():
            if each.found_in or each.verdict == "chosen":
                self.made[mention] = number, each
            if each.verdict == "chosen":
                break
        self.drawn: set[Mention] = set()
        self.nodes = 0
        self._xs, self._is_short = count(1), False

    def tree(self, root: Branch) -> Node:
        self._is_short = _words(root).count(" ") < SHORT_UTTERANCE
        return self._node(root, below_x=False)

    def _matters(self, branch: Branch) -> bool:
        return any(each.mention == self._pronoun or each.mention in self.made for each in _within(branch))

    def _node(self, branch: Branch, *, below_x: bool) -> Node:
        self.nodes += 1
        is_pronoun = branch.mention == self._pronoun and not branch.step
        if branch.children and (self._is_short or any(map(self._matters, branch.children))):
            children = tuple(self._daughters(branch, below_x=below_x or bool(branch.step)))
        else:
            is_chosen = branch.mention in self.made and self.made[branch.mention][1].verdict == "chosen"
            children = (_leaf(_words(branch), "pronoun" if is_pronoun else "chosen" if is_chosen else "plain"),)
        on_path = below_x and any(each.mention == self._pronoun for each in _within(branch))
        label = shown(branch.label)
        lines: list[Line] = [(Run(label, "pronoun" if is_pronoun else "plain", bold=is_pronoun),)]
        if branch.step:  # its daughters have been drawn, so the lowest X is the first
            x = Run(f"{label} = X", "pronoun", bold=True), Run(str(next(self._xs)), "pronoun", bold=True, low=True)
            lines = [x, (Run(f"step {branch.step}", "pronoun"),)]
        if is_pronoun:
            return Node((*lines, (Run("start", "pronoun"),)), children, "pronoun", on_path=on_path)
        if branch.mention not in self._all:
            return Node(tuple(lines), children, on_path=on_path)
        number, candidate = self._all[branch.mention]
        if branch.mention in self.made:
            self.drawn.add(branch.mention)
            tone: Tone = "chosen" if candidate.verdict == "chosen" else "rejected"
            said = f"{CHOSEN} chosen" if tone == "chosen" else f"{REJECTED} {_filters(candidate, '') or 'outranked'}"
            lines += [(Run(shown(candidate.found_in), tone),)] * bool(candidate.found_in)
            lines += wrapped((Run(shown(said), tone, bold=tone == "chosen"),), LEAF_WIDTH)
            return Node(tuple(lines), children, tone, number, on_path=on_path)
        if not branch.step:
            lines.append((Run("not reached" if candidate.found_in else "not proposed", "muted"),))
        return Node(tuple(lines), children, on_path=on_path)

    def _daughters(self, mother: Branch, *, below_x: bool) -> Iterator[Node]:
        """In a long utterance, three or more in a row that do not matter share a triangle. Punctuation is left out."""
        for matters, group in groupby(mother.children, self._matters):
            run = list(group)
            phrases = [each for each in run if matters or each.mention or each.label not in PUNCTUATION]
            if matters or self._is_short or len(phrases) < 3:
                yield from (self._node(each, below_x=below_x) for each in phrases)
            else:
                yield Node(((Run("…"),),), (_leaf(_words(*run)),))
