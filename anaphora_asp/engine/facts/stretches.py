"""The part of a document that a program sees, and the numbers that it goes by there."""

from collections.abc import Container, Sequence
from copy import copy
from typing import NamedTuple

from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Constituent, Utterance


class Numbers(NamedTuple):
    """One for each thing that the facts count."""

    mention: int = 0
    clause: int = 0
    utterance: int = 0
    sentence: int = 0
    token: int = 0


class Stretch:
    """Utterances, in order, and everything in them, each with the term that the facts call it by.

    They keep the document's numbers unless given an `origin` to count from, which the utterance at `anchor` gets.
    Then `shift` is what was added to each.
    """

    def __init__(
        self, document: Document, utterances: Sequence[Utterance], origin: Numbers | None = None, anchor: int = 0
    ) -> None:
        self.document = document
        cards = [card for utterance in utterances for card in utterance.cards]
        clauses = [clause for utterance in utterances for clause in utterance.clauses]
        first, last = utterances[anchor], utterances[-1]
        ids = (
            next((card.id for each in utterances[anchor:] for card in each.cards), 0),
            next((clause.id for each in utterances[anchor:] for clause in each.clauses), 0),
        )
        own = Numbers(*ids, first.index, first.sentence, first.tree.start)
        self.shift = shift = Numbers(*(new - old for new, old in zip(origin or own, own, strict=True)))
        ends = (
            *(nodes[-1].id + 1 if nodes else 0 for nodes in (cards, clauses)),
            last.index + 1,
            last.sentence + 1,
            last.tree.end,
        )
        self.after = Numbers(*(end + added for end, added in zip(ends, shift, strict=True)))

        self.utterances = [(str(utterance.index + shift.utterance), utterance) for utterance in utterances]
        self.cards = [(str(card.id + shift.mention), card) for card in cards]
        self.clauses = [(f"s({clause.id + shift.clause})", clause) for clause in clauses]
        self.nodes: list[tuple[str, Constituent]] = [*self.cards, *self.clauses]
        self.terms = {node: term for term, node in self.nodes}

    def only(self, sentences: Container[int]) -> Stretch:
        part = copy(self)
        part.utterances = [pair for pair in self.utterances if pair[1].sentence in sentences]
        part.cards = [(self.terms[card], card) for _, each in part.utterances for card in each.cards]
        part.clauses = [(self.terms[clause], clause) for _, each in part.utterances for clause in each.clauses]
        part.nodes = [*part.cards, *part.clauses]
        return part

    def token(self, position: int) -> str:
        return str(position + self.shift.token)
