"""The links of both passes as one resolution, each with the referent that they lead to together."""

from dataclasses import replace

from anaphora_asp.engine.solving.confidence import DIGITS
from anaphora_asp.model.chains import in_order, joined
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.results import UNSURE, Link, Mention, Resolution
from anaphora_asp.scopes.outcome import Outcome, Pair, compatible


def merged(first: Outcome, second: Outcome, scope: str, split_confidence: float | None) -> Resolution:
    """Every pronoun has a link, and any other phrase only if it has an antecedent."""
    text, cards = first.text, {card.head: card for card in first.text.cards}
    links = {each.pronoun.head: each for each in second.resolution.links}
    for link in first.resolution.links:
        if link.antecedent or cards[link.pronoun.head].is_pro_form:
            links[link.pronoun.head] = link if link.antecedent else links.get(link.pronoun.head, link)
    for pronoun, parts in second.found.parts.items():
        link, both = links[second.text.cards[pronoun].head], _together(*map(second.text.mention, parts))
        if split_confidence is not None and split_confidence < (second.resolution.min_confidence or 0):
            links[link.pronoun.head] = replace(link, reasons=(UNSURE,))
        elif not link.antecedent:
            links[link.pronoun.head] = replace(link, antecedent=both, reasons=(), confidence=split_confidence)
    taken = {link.pronoun.head for link in second.resolution.links if link.antecedent}
    pairs = [
        (head, each.antecedent.head) for head, each in links.items() if each.antecedent and not each.antecedent.parts
    ]
    kept = compatible(text.cards, pairs, (pair for pair in first.heads(first.found.equated) if pair[0] not in taken))
    equated = [(text.mention(cards[one].id), text.mention(cards[other].id)) for one, other in kept]
    referents = Referents(first, cards, links, [*pairs, *kept])
    ordered = sorted(map(referents.filled, links.values()), key=lambda link: in_order(link.pronoun))
    return replace(second.resolution, links=ordered, scope=scope, equated=equated)


def _together(*parts: Mention) -> Mention:
    one, other = sorted(parts, key=in_order)
    text = f"{one.text} and {other.text}"
    return replace(one, end=max(one.end, other.end), end_char=other.end_char, text=text, parts=(one, other))


class Referents:
    """An entity goes by the phrase that the rules give most merit, or by its speaker's label, or by a couple."""

    def __init__(self, first: Outcome, cards: dict[int, Filecard], links: dict[int, Link], pairs: list[Pair]) -> None:
        self._text, self._cards, self._links = first.text, cards, links
        self._pronouns = {head for head, card in cards.items() if card.type == "pronoun" or card.is_pro_form}
        self._speakers = {first.text.cards[each].head: label for each, label in first.found.speakers.items()}
        self._sureness: dict[int, float | None] = {}
        self._labels: dict[str, Mention] = {}
        self._first_words = {each.speaker: each.tree.start for each in reversed(first.text.document.sentences)}
        self._best: dict[int, int] = {}
        self._couples: dict[int, Mention] = {}
        merits = {first.text.cards[each].head: merit for each, merit in first.found.merits.items()}
        alone = [(head, head) for head in links]
        for members in map(sorted, joined([*pairs, *alone])):
            named = [each for each in members if (each in cards and each not in self._pronouns) or self._label(each)]
            both = (link.antecedent for each in members if (link := links.get(each)) and link.antecedent)
            if named:
                self._best |= dict.fromkeys(
                    members, max(named, key=lambda each: (merits.get(each, 0), each not in self._speakers))
                )
            elif couple := next((each for each in both if each.parts), None):
                self._couples |= dict.fromkeys(members, couple)

    def filled(self, link: Link) -> Link:
        token, best = link.pronoun.head, self._best.get(link.pronoun.head)
        if best is None or (not link.antecedent and self._cards[best].type == "clause"):
            referent = self._couples.get(token)
        elif best in self._speakers:
            referent = self._label(token) or self._label(best)
        else:
            card = self._cards[best]
            referent = self._text.mention(card.id) if best == token else self._text.apart_from(card.id, token)
        sure = self._sure(token) if token in self._pronouns else link.confidence
        return replace(link, referent=referent, referent_confidence=sure if referent else None)

    def _sure(self, token: int) -> float | None:
        """That its links are right as far as a full phrase, and that phrase's too if the referent has other words."""
        trail: dict[int, None] = {}
        while token not in self._sureness and token not in trail:
            if token not in self._pronouns and self._is_like_best(token):
                break
            trail[token] = None
            link = self._links.get(token)
            if not (link and link.antecedent) or token not in self._pronouns:
                break
            token = link.antecedent.head
        sure = self._sureness.get(token)
        for each in reversed(trail):
            link = self._links.get(each)
            if link and link.confidence is not None:
                sure = link.confidence * (1 if sure is None or each in self._speakers else sure)
            self._sureness[each] = sure
        return sure and round(sure, DIGITS)

    def _is_like_best(self, head: int) -> bool:
        own, best = self._cards.get(head), self._cards.get(self._best.get(head, head))
        return not (own and best) or own.word == best.word or bool(own.name and own.name == best.name)

    def _label(self, token: int) -> Mention | None:
        if not any(map(str.isalnum, speaker := self._speakers.get(token, ""))):
            return None
        if speaker not in self._labels:
            self._labels[speaker] = _label_in(self._text, speaker, self._first_words.get(speaker, 0))
        return self._labels[speaker]


def _label_in(text: Described, speaker: str, start: int) -> Mention:
    """It has no tokens, and stands before the speaker's first."""
    document = text.document
    place = text.phrase(start, start + 1, start)
    if place.start_char is None:
        return Mention(start, start, start, speaker)
    at = -1 if document.framing.messages else (document.original or "").rfind(speaker, 0, place.start_char)
    first, last = (place.start_char, place.start_char) if at < 0 else (at, at + len(speaker))
    return Mention(start, start, start, speaker, first, last, first, place.message)
