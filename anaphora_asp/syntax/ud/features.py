"""What is left to fill in once the rules have described a filecard: the user's lexicon, and the words of a name."""

from collections.abc import Sequence

from anaphora_asp.lexicon.lookup import overridden
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.tree import Node
from anaphora_asp.syntax.features import Lookups
from anaphora_asp.syntax.names import Name


class UniversalLookups(Lookups):
    def fill_in(self, card: Filecard, head: Node, core: Sequence[Node]) -> None:
        if card.type == "clause" or not card.annotation:
            super().fill_in(card, head, core)
            return
        if card.type == "pronoun":
            is_zero = card.node.start == card.node.end
            card.start, card.end = (card.node.start, card.node.end) if is_zero else (head.start, head.end)
            return
        words = [node.word.lower() for node in core if node.word and node.label == "PROPN"] or [card.word]
        decided, keys = card.agreement, [card.word, card.annotation.lemma]
        if self._lexicon:
            card.agreement = overridden(
                decided, [" ".join(words), words[0], *keys] if card.type == "name" else keys, self._lexicon
            )
        if card.type == "name":
            card.title = card.word if card.word not in words else ""
            title, label = card.title.rstrip("."), self._name_kinds.get(head.start, "")
            marks = bool(title), bool(card.determiner), head.word.isupper() and len(head.word) > 1
            name = Name(
                " ".join(words),
                tuple(words),
                words[-1],
                title,
                label,
                card.agreement,
                *marks,
                card.agreement is not decided,
            )
            self.names.setdefault(name, []).append(card)
