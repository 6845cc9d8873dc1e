"""What the first pass found, as facts for the algorithm that then resolves the third-person pronouns."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Protocol
from weakref import WeakKeyDictionary

from anaphora_asp.engine.solving.links import Links
from anaphora_asp.evidence.source import AMOUNT, MENTION, WORD, Fact, Shape, Signature
from anaphora_asp.model.chains import Joinable, joined
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Filecard, Utterance
from anaphora_asp.model.results import Resolution

CHAINED_AS, CHAINED_SURELY, CLAIMED = ("chained_as", 2), ("chain_confidence", 2), ("claimed", 1)
type Pair = tuple[int, int]


@dataclass
class Outcome:
    """One pass's view of a document, and its links."""

    text: Described
    found: Links
    resolution: Resolution

    @cached_property
    def linked(self) -> dict[int, float | None]:
        """The head of each phrase that has an antecedent, with the confidence of its link."""
        return {link.pronoun.head: link.confidence for link in self.resolution.links if link.antecedent}

    def heads(self, pairs: Iterable[Pair]) -> list[Pair]:
        return [(self.text.cards[one].head, self.text.cards[other].head) for one, other in sorted(pairs)]

    @cached_property
    def entities(self) -> dict[int, str]:
        """By head. One goes by a name that was not itself resolved, as it does in the rules, or else by a number."""
        cards, links, entities = self.text.cards, self.heads(self.found.chosen.items()), dict[int, str]()
        given = {card.head: card.name for card in cards if card.name and not card.resolvable}
        alone = ((card.head, card.head) for card in cards if card.resolvable and not card.is_pro_form)
        for heads in map(sorted, joined([*links, *compatible(cards, links, self.heads(self.found.equated)), *alone])):
            entities |= dict.fromkeys(heads, next(filter(None, map(given.get, heads)), f"#{heads[0]}"))
        return entities


def compatible(cards: Sequence[Filecard], links: Iterable[Pair], equated: Iterable[Pair]) -> list[Pair]:
    """The equations that join no two entities that each have a name that the other lacks. Phrases go by their heads."""
    names = {card.head: card.name for card in cards if card.name}
    entities = Joinable[int]()
    for pair in links:
        entities.join(*pair)
    called: defaultdict[int, set[str]] = defaultdict(set)
    for head, name in names.items():
        called[entities.leader(head)].add(name)
    kept = []
    for pair in equated:
        one, other = (called[entities.leader(each)] for each in pair)
        if one <= other or other <= one:
            called[entities.join(*pair)] = one | other
            kept.append(pair)
    return kept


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
