"""Phrase-structure trees, without empty elements."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass


@dataclass(slots=True, eq=False)
class Node:
    """A phrase, or a tagged word. `start` and `end` count tokens over the whole document.

    `index` is the 1 of `NP-1`, and `gap` the index of the trace that is a clause's subject.
    A word has a `lemma` in any language but English, whose lexicon has them. There too, every daughter of a phrase
    but its head `is_dependent`.
    """

    label: str
    children: Sequence[Node] = ()
    word: str = ""
    functions: tuple[str, ...] = ()
    start: int = 0
    end: int = 0
    index: str = ""
    gap: str = ""
    lemma: str = ""
    is_dependent: bool = False

    def leaves(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            if node.word:
                yield node
            waiting.extend(reversed(node.children))

    def first_leaf(self) -> Node:
        node = self
        while node.children:
            node = node.children[0]
        return node


def phrase_over(label: str, children: Sequence[Node], functions: tuple[str, ...] = ()) -> Node:
    """A new phrase over nodes that already have their positions."""
    return Node(label, children, "", functions, children[0].start, children[-1].end)
