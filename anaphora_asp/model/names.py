"""Who is meant by a phrase."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace

from anaphora_asp.model.described import Described
from anaphora_asp.model.results import Mention, Resolution, as_name


@dataclass(frozen=True)
class Names:
    """`referents` has, by its head, the phrase that a mention goes by. `links` between filecards come first."""

    text: Described
    referents: Mapping[int, Mention]
    links: Mapping[int, int | None] = field(default_factory=dict)

    @classmethod
    def resolved(cls, text: Described, resolution: Resolution) -> Names:
        """A name that repeats another goes by the first, unless a wider scope has found the best."""
        firsts: dict[str, int] = {}
        named = (card for card in text.cards if card.name and resolution.scope == "third")
        names = {card.head: text.mention(firsts.setdefault(card.name, card.id)) for card in named}
        linked = {link.pronoun.head: names.get(meant.head, meant) for link in resolution.links if (meant := link.meant)}
        return cls(text, names | linked)

    @classmethod
    def grouped(cls, text: Described, merits: Iterable[tuple[int, Hashable, int]]) -> Names:
        """Given each mention with its entity and its merit. An entity goes by the first of its best mentions."""
        best: dict[Hashable, int] = {}
        referents: dict[int, Mention] = {}
        for card, entity, _ in sorted(merits, key=lambda each: (-each[2], each[0])):
            referents.setdefault(text.cards[card].head, text.mention(best.setdefault(entity, card)))
        return cls(text, referents)

    def relinked(self, links: Mapping[int, int | None]) -> Names:
        return replace(self, links=links)

    def referent(self, card: int) -> Mention:
        passed = set()
        while card in self.links:
            passed.add(card)
            if (antecedent := self.links[card]) is None or antecedent in passed:
                return self.text.mention(card)
            card = antecedent
        return self.referents.get(self.text.cards[card].head) or self.text.mention(card)

    def of(self, card: int) -> str:
        return as_name(self.referent(card))
