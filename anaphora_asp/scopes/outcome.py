"""What one pass makes of a document."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.solving.deriving import Entities
from anaphora_asp.engine.solving.links import Links
from anaphora_asp.model.chains import Joinable, joined
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.results import Link, Resolution, follow_links

_entities = lru_cache(maxsize=64)(Entities.under)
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


def outcome_of(text: Described, found: Links, rulebook: Rulebook, least: float | None, *, ties: bool) -> Outcome:
    """Links that are less sure than `least` are dropped."""
    sure = found.weigh(rulebook.parameters, least or 0)
    chosen = {text.cards[pronoun].head: text.mention(mention) for pronoun, mention in found.chosen.items()}
    ids = {text.cards[mention].head: mention for mention in found.chosen.values()}
    referents = follow_links(chosen, {card.head for card in text.cards if card.type == "pronoun"})
    for token, referent in referents.items():
        if referent and referent.start <= token < referent.end:
            referents[token] = text.apart_from(ids[referent.head], token)
    links = [
        Link(
            text.mention(card.id),
            chosen.get(card.head),
            referents.get(card.head),
            tuple(sorted(found.reasons.get(card.id, ()))),
            card.id in found.tied if ties else None,
            sure[card.id].link if card.id in sure else None,
            sure[card.id].referent if card.id in sure and referents.get(card.head) else None,
        )
        for card in text.cards
        if card.is_pro_form or card.id in found.chosen or card.id in found.reasons
    ]
    document, entities = text.document, _entities(rulebook)
    resolution = Resolution(
        document.id,
        document.words,
        document.sentence_spans,
        links,
        entities,
        least,
        is_english=not document.is_universal,
    )
    return Outcome(text, found, resolution)
