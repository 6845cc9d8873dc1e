"""A document together with its utterances and filecards."""

from bisect import bisect_left, bisect_right
from operator import attrgetter, itemgetter
from string import ascii_lowercase

from anaphora_asp.model.document import ZERO, Document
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
        card = self.cards[card_id]
        if card.start == card.end:
            return Mention(card.start, card.end, card.head, ZERO)
        return self.phrase(card.start, card.end, card.head)

    def phrase(self, start: int, end: int, head: int) -> Mention:
        document = self.document
        if document.original is None:
            return Mention(start, end, head, document.text(start, end))
        first, last, at = document.offsets[start][0], document.offsets[end - 1][1], document.offsets[head][0]
        text = document.original[first:last]
        if not (messages := document.framing.messages):
            return Mention(start, end, head, text, first, last, at)
        origin, message = messages[bisect_right(messages, first, key=itemgetter(0)) - 1]
        return Mention(start, end, head, text, first - origin, last - origin, at - origin, message)

    def apart_from(self, card_id: int, token: int) -> Mention | None:
        """The mention, cut short before any modifier that holds the token. None if it cannot be."""
        card = self.cards[card_id]
        if not card.start <= token < card.end:
            return self.mention(card_id)
        if token <= card.head or card.type in ("coordination", "clause"):
            return None
        node = card.node
        while node.start <= card.head and token < node.end:  # an annotated span may be longer than its phrase
            node = next(child for child in node.children if token < child.end)
        end = node.start if token < node.end else node.end
        while not any(map(str.isalnum, self.document.words[end - 1])) and end - 1 > card.head:
            end -= 1
        return self.phrase(card.start, end, card.head)

    def utterance_of(self, card_id: int) -> Utterance:
        return self._owners[card_id]

    def label_of(self, utterance: int) -> str:
        """Its sentence's number, with a letter if that sentence has other utterances."""
        sentence = self.utterances[utterance].sentence
        first, after = (
            bisect_left(self.utterances, each, key=attrgetter("sentence")) for each in (sentence, sentence + 1)
        )
        rounds, letter = divmod(utterance - first, len(ascii_lowercase))
        return f"{sentence}{ascii_lowercase[letter] * (rounds + 1) * (after - first > 1)}"

    def sentence_at(self, token: int) -> int:
        return bisect_right(self.document.sentences, token, key=lambda sentence: sentence.tree.end)
