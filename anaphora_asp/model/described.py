"""A document together with its utterances and filecards."""

from bisect import bisect_right

from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Utterance
from anaphora_asp.model.results import Mention


class Described:
    """A filecard's id is its index in `cards`. `whole` is the text that it is the beginning of, if it was cut short."""

    def __init__(self, document: Document, utterances: list[Utterance], whole: Described | None = None) -> None:
        self.document = document
        self.utterances = utterances
        self.whole = whole
        self.cards = [card for utterance in utterances for card in utterance.cards]
        self._owners = [utterance for utterance in utterances for _ in utterance.cards]

    def up_to(self, utterance: int) -> Described:
        return Described(self.document, self.utterances[:utterance], self.whole or self)

    def mention(self, card_id: int) -> Mention:
        card, document = self.cards[card_id], self.document
        if document.original is None:
            return Mention(card.start, card.end, card.head, document.text(card.start, card.end))
        start, end = document.offsets[card.start][0], document.offsets[card.end - 1][1]
        text = document.original[start:end]
        return Mention(card.start, card.end, card.head, text, start, end, document.offsets[card.head][0])

    def utterance_of(self, card_id: int) -> Utterance:
        return self._owners[card_id]

    def sentence_at(self, token: int) -> int:
        return bisect_right(self.document.sentences, token, key=lambda sentence: sentence.tree.end)
