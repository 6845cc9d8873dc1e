"""What the first pass found, as facts for the algorithm that then resolves the third-person pronouns."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Protocol
from weakref import WeakKeyDictionary

from anaphora_asp.evidence.source import AMOUNT, MENTION, WORD, Fact, Shape, Signature
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Utterance
from anaphora_asp.scopes.outcome import Outcome

CHAINED_AS, CHAINED_SURELY, CLAIMED = ("chained_as", 2), ("chain_confidence", 2), ("claimed", 1)


class Pass(Protocol):
    def outcomes(self, documents: Sequence[Document], /) -> Iterable[Outcome]: ...


class FirstPass[Resolving: Pass]:
    """A source of facts. It resolves a document when it is first asked about it."""

    shapes: ClassVar[dict[Signature, Shape]] = {
        CHAINED_AS: (MENTION, WORD),
        CHAINED_SURELY: (MENTION, AMOUNT),
        CLAIMED: (MENTION,),
    }

    def __init__(self, resolver: Resolving) -> None:
        self.resolver = resolver
        self._outcomes: WeakKeyDictionary[Described, Outcome] = WeakKeyDictionary()

    def __reduce__(self) -> tuple[Any, ...]:
        return FirstPass, (self.resolver,)

    def outcomes(self, texts: Sequence[Described]) -> list[Outcome]:
        """For texts as the algorithm sees them."""
        wholes = [each.whole or each for each in texts]
        if fresh := [each for each in wholes if each not in self._outcomes]:
            self._outcomes.update(zip(fresh, self.resolver.outcomes([each.document for each in fresh]), strict=True))
        return [self._outcomes[each] for each in wholes]

    def facts(self, text: Described, utterances: Sequence[Utterance], wanted: Collection[Signature]) -> Iterator[Fact]:
        (outcome,) = self.outcomes([text])
        for card in (card for each in utterances for card in each.cards):
            if CHAINED_AS in wanted and card.head in outcome.entities and not card.resolvable:
                yield "chained_as", (card, outcome.entities[card.head])
            if CLAIMED in wanted and card.resolvable and card.head in outcome.linked:
                yield "claimed", (card,)
            if CHAINED_SURELY in wanted and (confidence := outcome.linked.get(card.head)):
                yield "chain_confidence", (card, round(100 * confidence))
