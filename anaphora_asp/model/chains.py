"""The chains that links make."""

from collections import defaultdict

from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.results import Mention, Resolution


def card_finder(text: Described) -> dict[tuple[int, int, int], Filecard]:
    """Each filecard by its `place`."""
    return {(card.start, card.end, card.head): card for card in text.cards}


def place(mention: Mention) -> tuple[int, int, int]:
    return mention.start, mention.end, mention.head


def chains(text: Described, resolution: Resolution) -> list[list[Filecard]]:
    """Linked pronouns with their antecedents, and every repetition of a name among those, in the order of the text."""
    cards = card_finder(text)
    leaders = list(range(len(text.cards)))

    def leader(card_id: int) -> int:
        while leaders[card_id] != card_id:
            leaders[card_id] = leaders[leaders[card_id]]
            card_id = leaders[card_id]
        return card_id

    first_bearers: dict[tuple[int, str], int] = {}
    for card in text.cards:
        if card.name:
            leaders[card.id] = first_bearers.setdefault((text.utterance_of(card.id).part_start, card.name), card.id)
    pairs = [
        (cards[place(link.pronoun)], cards[place(link.antecedent)]) for link in resolution.links if link.antecedent
    ]
    for pronoun, antecedent in pairs:
        leaders[leader(pronoun.id)] = leader(antecedent.id)
    linked = {leader(pronoun.id) for pronoun, _ in pairs}
    found: defaultdict[int, list[Filecard]] = defaultdict(list)
    for card in sorted(text.cards, key=lambda card: (card.start, -card.end)):
        if leader(card.id) in linked:
            found[leader(card.id)].append(card)
    return list(found.values())
