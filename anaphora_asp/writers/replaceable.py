"""Which links are followed in rewritten text, to which phrases, and how those are fitted in."""

from typing import NamedTuple

from anaphora_asp.lexicon.replacing import PARTICIPANTS
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.results import Link, Mention, Resolution, follow_links
from anaphora_asp.syntax.heads import NOUNS

# Unless asked otherwise, a pronoun stays if its referent is less sure. A wrong phrase does more harm than a pronoun.
MIN_CONFIDENCE = 0.6

# The characters that are replaced, and by what.
type Edit = tuple[int, int, str]


class Target(NamedTuple):
    """A pronoun, and what it stands for: one phrase, the two of a split antecedent, or else a speaker's label."""

    pronoun: Filecard
    phrases: tuple[Filecard, ...]
    label: str = ""


def targets(text: Described, resolution: Resolution) -> dict[int, Target]:
    """By the pronoun's token."""
    finder = _Finder(text, resolution)
    return {link.pronoun.head: target for link in resolution.links if (target := finder.target(link))}


def apostrophe_in(original: str) -> str:
    return "’" if original.count("’") + original.count("“") > original.count("'") else "'"


def cased_like(pronoun: str, form: str) -> str:
    if pronoun.isupper():
        return form.upper()
    first = form.split()[0]
    is_like_iphone = first[1:] != first[1:].lower() and first[:2].isalpha() and not first[:2].islower()
    return form[0].upper() + form[1:] if pronoun[0].isupper() and not is_like_iphone else form


class _Finder:
    def __init__(self, text: Described, resolution: Resolution) -> None:
        self._text, self._is_wide = text, resolution.scope != "third"
        self._least = MIN_CONFIDENCE if resolution.min_confidence is None else resolution.min_confidence
        self._cards = {(card.start, card.head): card for card in text.cards}
        self._links = {link.pronoun.head: link for link in resolution.links}
        pronouns = {card.head for card in text.cards if card.type in ("pronoun", "demonstrative")}
        antecedents = {token: link.antecedent for token, link in self._links.items() if self._is_wide}
        self._nearest = follow_links(antecedents, pronouns)

    def _card(self, mention: Mention | None) -> Filecard | None:
        """None for a label, and for what only a first pass has cards for: a clause, or a noun in a compound."""
        return self._cards.get((mention.start, mention.head)) if mention and mention.start < mention.end else None

    def _sure(self, link: Link | None) -> Mention | None:
        is_sure = link and (link.referent_confidence is None or link.referent_confidence >= self._least)
        return link.referent if link and is_sure else None

    def target(self, link: Link) -> Target | None:
        pronoun, referent = self._card(link.pronoun), self._sure(link)
        if not pronoun or not referent or pronoun.reflexive:
            return None
        phrase = self._card(referent)
        if not self._is_wide:
            return Target(pronoun, (phrase,)) if phrase else None
        if pronoun.type not in ("pronoun", "demonstrative"):
            return None
        if pronoun.agreement.person != "third":
            return self._participant(pronoun, referent)
        if referent.parts:
            parts = [*dict.fromkeys(filter(None, map(self._part, referent.parts)))]
            return Target(pronoun, tuple(parts)) if len(parts) == len(referent.parts) else None
        nearest = self._nearest.get(pronoun.head)
        if nearest and not self._card(nearest) and self._text.document.tags[nearest.head] not in NOUNS:
            return None  # it stands for a clause
        phrase = phrase or self._card(nearest)
        if not phrase or (pronoun.type == "demonstrative" and not self._can_give_way(pronoun, phrase)):
            return None
        return Target(pronoun, (phrase,))

    def _part(self, mention: Mention) -> Filecard | None:
        """A pronoun by its referent, and any other phrase as it stands."""
        card = self._card(mention)
        return self._card(self._sure(self._links.get(card.head))) if card and card.type == "pronoun" else card

    def _participant(self, pronoun: Filecard, referent: Mention) -> Target | None:
        """Only a name or a label will do, and not one that is at odds with who is speaking."""
        phrase, is_label = self._card(referent), referent.start == referent.end
        is_name = phrase and phrase.type == "name" and "singular" in phrase.agreement.numbers
        if pronoun.quoted or pronoun.word not in PARTICIPANTS or not (is_label or is_name):
            return None
        named = phrase.speaker_named if phrase else referent.text
        speaker = self._text.utterance_of(pronoun.id).speaker
        if named and speaker and (named == speaker) != (pronoun.agreement.person == "first"):
            return None
        return Target(pronoun, (phrase,)) if phrase else Target(pronoun, (), referent.text)

    def _can_give_way(self, demonstrative: Filecard, phrase: Filecard) -> bool:
        """Unlike in "those who row" and "That is Ida", or where the verb would have to change."""
        cards = self._text.utterance_of(demonstrative.id).cards
        presents = any(card.role == "predicate" and card.parent is demonstrative.parent for card in cards)
        is_alone = demonstrative.end - demonstrative.start == 1
        return is_alone and not presents and phrase.agreement.numbers == demonstrative.agreement.numbers
