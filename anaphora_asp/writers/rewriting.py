"""The text with each pronoun replaced by a short form of its referent."""

from collections.abc import Iterable

from anaphora_asp.model.described import Described
from anaphora_asp.model.results import Resolution
from anaphora_asp.writers.english_replacing import EnglishReplacer
from anaphora_asp.writers.layout import laid_out
from anaphora_asp.writers.replaceable import Edit, targets
lazy from anaphora_asp.writers.ud_replacing import UniversalReplacer


def rewritten(text: Described, resolution: Resolution) -> str:
    return Rewriter(text, resolution).whole()


def edited(text: str, edits: Iterable[Edit]) -> str:
    """The edits are in order. One that overlaps the last is left out."""
    pieces, at = [], 0
    for start, end, replacement in edits:
        if start >= at:
            pieces += [text[at:start], replacement]
            at = end
    return "".join([*pieces, text[at:]])


class Rewriter:
    def __init__(self, text: Described, resolution: Resolution) -> None:
        self._original, offsets = laid_out(text.document)
        self._targets = targets(text, resolution)
        self._replacer = (
            UniversalReplacer(text, self._targets, self._original, offsets)
            if text.document.is_universal
            else EnglishReplacer(text, self._targets, self._original, offsets, is_wide=resolution.scope != "third")
        )

    def whole(self) -> str:
        return edited(self._original, self.edits())

    def edits(self) -> list[Edit]:
        """In order."""
        return sorted(edit for token in sorted(self._targets) for edit in self._replacer.edits(token))
