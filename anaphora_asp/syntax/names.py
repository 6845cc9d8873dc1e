"""Proper names, and which of them repeat an earlier one."""

from collections.abc import Sequence
from dataclasses import replace

from anaphora_asp.lexicon.closed_classes import NAME_SUFFIXES
from anaphora_asp.lexicon.tables import title_kind
from anaphora_asp.model.filecard import Agreement
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.heads import PROPER_NOUNS


def split_name(head: Node, core: Sequence[Node]) -> tuple[str, list[str]]:
    """The title, and the words of the name itself: "Dr. Ida Berg" gives "dr." and Ida, Berg."""
    leaves = [leaf for node in core if node.start <= head.start for leaf in node.leaves()]
    words: list[str] = []
    for leaf in reversed(leaves):
        if words and title_kind(leaf.word.lower()) and not title_kind(words[0].lower()):
            return leaf.word.lower(), words
        if leaf.label not in PROPER_NOUNS and leaf.label != "HYPH" and leaf.word != "&":
            break
        if leaf.label != "HYPH" and (words or leaf is leaves[0] or leaf.word.lower().rstrip(".") not in NAME_SUFFIXES):
            words.insert(0, leaf.word)
    return "", words or [head.word]


class NameRegister:
    """The names of a document so far. "Berg" and "Ida" repeat an earlier "Ida Berg", and share her gender."""

    def __init__(self) -> None:
        self._bearers: dict[str, list[tuple[str, Agreement]]] = {}

    def enter(self, words: Sequence[str], agreement: Agreement, *, certain: bool) -> tuple[str, Agreement]:
        """The name's key and agreement. Unless `certain`, an earlier bearer's gender outweighs its own."""
        written = " ".join(words).lower()
        bearers = self._bearers.setdefault(written, [])
        for at, (key, earlier) in reversed(list(enumerate(bearers))):
            if set(earlier.numbers).isdisjoint(agreement.numbers):
                continue
            if not certain:
                same = earlier.genders == agreement.genders
                return key, agreement if same else replace(earlier, source=f'the earlier name "{key}"')
            if shared := tuple(gender for gender in agreement.genders if gender in earlier.genders):
                bearers[at] = key, replace(agreement, genders=shared)
                return bearers[at]
        # "Mr. Berg" and "Mrs. Berg" are two people.
        key = f"{written} ({len(bearers) + 1})" if bearers else written
        bearers.append((key, agreement))
        if len(words) > 1 and "human" in agreement.animacy:
            for part in {words[0].lower(), words[-1].lower()}:
                self._bearers.setdefault(part, []).append((key, agreement))
        return key, agreement
