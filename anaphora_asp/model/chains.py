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
    """The mentions of each entity that a pronoun is linked to, by the rules' `entity/2`, in the order of the text.

    A CoNLL part is a document of its own. Entities that share a mention are one.
    """
    cards = card_finder(text)
    links = {
        cards[place(each.pronoun)].id: cards[place(each.antecedent)].id for each in resolution.links if each.antecedent
    }
    leaders: dict[int, int] = {}

    def leader(card_id: int) -> int:
        while (above := leaders.setdefault(card_id, card_id)) != card_id:
            leaders[card_id] = leaders[above]
            card_id = above
        return card_id

    firsts: dict[tuple[int, str], int] = {}
    for mention, entity in resolution.entities(text, links) if links else ():
        first = leader(firsts.setdefault((text.utterance_of(mention).part_start, entity), mention))
        leaders[leader(mention)] = first
    linked = set(map(leader, links))
    found: defaultdict[int, list[Filecard]] = defaultdict(list)
    for card in sorted((text.cards[each] for each in list(leaders)), key=lambda card: (card.start, -card.end)):
        if leader(card.id) in linked:
            found[leader(card.id)].append(card)
    return list(found.values())
