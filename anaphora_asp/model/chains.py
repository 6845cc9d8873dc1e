"""The chains that links make."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from anaphora_asp.model.described import Described
from anaphora_asp.model.results import Mention, Resolution


@dataclass(frozen=True, slots=True)
class Chain:
    """The mentions of one entity, in the order of the text. `name` is the best of them.

    `referent` is what it goes by, which may also be a speaker's label or two phrases together.
    """

    name: Mention
    mentions: tuple[Mention, ...]
    referent: Mention


def place(mention: Mention) -> tuple[int, int, int]:
    return mention.start, mention.end, mention.head


class Joinable[Member: Hashable]:
    """Sets that grow by being joined."""

    def __init__(self) -> None:
        self.leaders: dict[Member, Member] = {}

    def leader(self, member: Member) -> Member:
        while (above := self.leaders.setdefault(member, member)) != member:
            self.leaders[member] = self.leaders[above]
            member = above
        return member

    def join(self, one: Member, other: Member) -> Member:
        first = self.leader(other)
        self.leaders[self.leader(one)] = first
        return first


def joined[Member: Hashable](pairs: Iterable[tuple[Member, Member]]) -> list[list[Member]]:
    """The sets that the pairs connect."""
    entities, found = Joinable[Member](), defaultdict(list)
    for pair in pairs:
        entities.join(*pair)
    for member in list(entities.leaders):
        found[entities.leader(member)].append(member)
    return list(found.values())


def in_order(mention: Mention) -> tuple[int, int, int]:
    return mention.start, -mention.end, mention.head


def chains(text: Described, resolution: Resolution) -> list[Chain]:
    """Each entity that some link leads to: by the links, and by the rules' `entity/2`.

    A CoNLL part is a document of its own. Entities that share a mention are one.
    """
    ids = {(card.start, card.end, card.head): card.id for card in text.cards}
    pairs = [(each.pronoun, each.antecedent) for each in resolution.links if each.antecedent]
    pairs = [pair for pair in pairs if not pair[1].parts] + resolution.equated
    linked = {one for one, _ in pairs}
    known = [(ids[place(one)], ids[place(other)]) for one, other in pairs if {place(one), place(other)} <= ids.keys()]
    links = {pronoun: mention for pronoun, mention in known if text.cards[pronoun].resolvable}
    firsts: dict[tuple[int, str], Mention] = {}
    for number, entity in resolution.entities(text, links) if pairs else ():
        mention = text.mention(number)
        pairs.append((mention, firsts.setdefault((text.utterance_of(number).part_start, entity), mention)))
    referents = {each.pronoun: each.referent for each in resolution.links if each.referent}
    found = []
    for members in joined(pairs):
        if not linked.isdisjoint(members):
            mentions = tuple(sorted(members, key=in_order))
            goes_by = next(filter(None, map(referents.get, mentions)), mentions[0])
            is_own = goes_by.start < goes_by.end and not goes_by.parts
            own = (each for each in mentions if is_own and (each.start, each.head) == (goes_by.start, goes_by.head))
            name = next(own, mentions[0])
            found.append(Chain(name, mentions, name if is_own else goes_by))
    return sorted(found, key=lambda chain: in_order(chain.mentions[0]))
