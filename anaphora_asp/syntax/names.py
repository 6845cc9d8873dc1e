"""The words of a proper name."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from anaphora_asp.lexicon.closed_classes import COMPANY_SUFFIXES, word_list
from anaphora_asp.lexicon.tables import given_name_kind, person_kind, title_kind
from anaphora_asp.model.filecard import Agreement
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import NOUNS, PROPER_NOUNS

NAME_SUFFIXES = word_list("name_suffixes")


class Name(NamedTuple):
    """In lower case. `written` is its `words` and any suffix such as "Jr."; `label` is spaCy's.

    It has a `title` only from the table of titles, so that few names can be written alike.
    """

    written: str
    words: tuple[str, ...]
    head: str
    title: str
    label: str
    agreement: Agreement
    has_title: bool
    has_article: bool
    has_capital_head: bool
    in_user_lexicon: bool
    repeats: str = ""

    @property
    def without_suffix(self) -> str:
        """What is left of a company's name; "" if it has no company suffix."""
        end = len(self.words)
        while end and (self.words[end - 1].rstrip(".") in COMPANY_SUFFIXES or self.words[end - 1] == "&"):
            end -= 1
        return " ".join(self.words[:end]) if end < len(self.words) else ""


def split_name(head: Node, core: Sequence[Node]) -> tuple[str, list[str]]:
    """The title, and the words of the name itself: "Dr. Ida Berg" gives "dr." and Ida, Berg."""
    words: list[str] = []
    leaves = _leaves_backwards([node for node in core if node.start <= head.start])
    if head.word.lower().rstrip(".") in NAME_SUFFIXES:
        next(leaves, None)
    for leaf in leaves:
        if words and _is_title(leaf, words):
            return leaf.word.lower(), words
        if leaf.label in PROPER_NOUNS or (leaf.label == "CC" and words):
            words.insert(0, leaf.word)
        elif leaf.label != "HYPH":
            break
    return "", words or [head.word]


def _leaves_backwards(waiting: list[Node]) -> Iterator[Node]:
    while waiting:
        node = waiting.pop()
        if node.word:
            yield node
        else:
            waiting += node.children


def _is_title(leaf: Node, name: Sequence[str]) -> bool:
    """A listed title, or a person's description before a given name, as in "painter Ida Berg"."""
    word = leaf.word.lower()
    describes = leaf.label == "NN" or (leaf.label in NOUNS and len(name) > 1)
    return bool(title_kind(word) or (describes and person_kind(word) and given_name_kind(name[0].lower())))
