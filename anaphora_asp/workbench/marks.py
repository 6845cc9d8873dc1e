"""The antecedents that the user has marked as right. They judge links afterwards, and no resolver is given them."""

import json
import logging
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from anaphora_asp.model.chains import joined
from anaphora_asp.model.document import Span
from anaphora_asp.workbench.files import KEPT, keep, set_aside
from anaphora_asp.workbench.kept import DAMAGE
from anaphora_asp.workbench.reports import Linked, Phrase, Text

log = logging.getLogger(__name__)

VERSION = 1


class Mark(NamedTuple):
    pronoun: Phrase
    antecedent: Phrase | None


class Marks:
    """One document's, in a file of their own. They are kept with its words, and follow them if it is edited.

    `exported` has what was last saved of them, by the name of the file.
    """

    def __init__(self, document: str) -> None:
        self.path = KEPT / f"marks-{sha256(document.encode(errors='replace')).hexdigest()[:16]}.json"
        self.all: tuple[Mark, ...] = ()
        self.exported: dict[str, str] = {}
        self._document = document
        self._text: Text | None = None

    def read(self, text: Text) -> None:
        self._text = text
        if not self.path.exists():
            return
        try:
            found = json.loads(self.path.read_bytes())
            if found["version"] != VERSION:
                raise ValueError("they are from another version")
            marks = [Mark(Phrase(*one), other and Phrase(*other)) for one, other in found["marks"]]
            self.all, self.exported = tuple(_moved(marks, found["words"], text.words)), dict(found["exported"])
        except DAMAGE as error:
            log.warning("%s: these marks cannot be read (%s), and are left as they are", set_aside(self.path), error)

    def of(self, token: int | None) -> Mark | None:
        return next((each for each in self.all if each.pronoun.head == token), None)

    def put(self, token: int, mark: Mark | None) -> None:
        """Another workbench may have marked others since they were read."""
        if self._text:
            self.read(self._text)
            self.all = tuple(
                sorted(each for each in (mark, *self.all) if each and (each is mark or each.pronoun.head != token))
            )
            self.keep()

    def keep(self) -> None:
        if self._text:
            fields = {"document": self._document, "marks": self.all, "exported": self.exported}
            keep(self.path, {"version": VERSION, **fields, "words": self._text.words})

    @property
    def entities(self) -> Entities:
        return Entities(self.all, self._text.gold if self._text else {})

    def judged(self, linked: Linked) -> Linked:
        return _judged(linked, self.all, self._text) if self.all and self._text else linked


def _moved(marks: list[Mark], before: list[str], now: list[str]) -> Iterator[Mark]:
    """A mark is dropped if its pronoun, or the head or an end of its antecedent, is gone."""
    blocks = [(0, 0, len(now))] if before == now else SequenceMatcher(None, before, now, False).get_matching_blocks()
    places = {old + at: new + at for old, new, size in blocks for at in range(size)}

    def moved(phrase: Phrase) -> Phrase:
        return Phrase(places[phrase.start], places[phrase.end - 1] + 1, places[phrase.head])

    for pronoun, antecedent in marks:
        if all(
            token in places for each in (pronoun, antecedent) if each for token in (each.start, each.end - 1, each.head)
        ):
            yield Mark(moved(pronoun), antecedent and moved(antecedent))


class Entities:
    """What the marks join, on top of the gold. A marked pronoun leaves the entity that the gold gave it."""

    def __init__(self, marks: tuple[Mark, ...], gold: Mapping[Span, str]) -> None:
        self._marks = {each.pronoun.head: each for each in marks}
        replaced = {each.pronoun[:2] for each in marks}
        self._gold = {span: entity for span, entity in gold.items() if span not in replaced}
        pairs = [(self._key(pronoun), self._key(antecedent or pronoun)) for pronoun, antecedent in marks]
        self._groups = {key: group for group in joined(pairs) for key in group}

    def _key(self, phrase: Phrase) -> Hashable:
        """Its gold entity, or else its head."""
        if phrase.head in self._marks:
            return phrase.head
        around = [span for span in self._gold if span[0] <= phrase.head < span[1]]
        span = min(around, key=lambda span: (span != phrase[:2], span[1] - span[0]), default=None)
        return self._gold[span] if span else phrase.head

    def joins(self, token: int, phrase: Phrase) -> bool:
        return phrase.head != token and self._key(phrase) in self._groups[token]

    def is_right(self, token: int, linked: Linked) -> bool:
        """A link is followed through the pronouns that nothing is known of, and to the rules' namesakes."""
        link, passed = linked.link_at(token), {token}
        if self._marks[token].antecedent is None:
            return not (link and link.antecedent)
        while link and (mention := link.antecedent) and not mention.parts and mention.head not in passed:
            key = self._key(Phrase.of(mention))
            if key in self._groups or key != mention.head:
                return key in self._groups[token]
            passed.add(mention.head)
            if not (link := linked.links.get(mention.head)):
                phrases = (each for each in self._groups[token] if isinstance(each, int) and each not in linked.links)
                return linked.entities.get(mention.head, -1) in map(linked.entities.get, phrases)
        return False

    def spans(self) -> dict[Span, str]:
        """The gold's mentions and the marked ones, with their entities numbered in order."""
        phrases = (each for mark in self._marks.values() for each in mark if each)
        keys = {each[:2]: key for each in phrases if (key := self._key(each)) == each.head} | self._gold
        numbers: dict[Hashable, int] = {}
        return {
            span: str(numbers.setdefault(frozenset(self._groups.get(key, [key])), len(numbers) + 1))
            for span, key in sorted(keys.items())
        }


@lru_cache(maxsize=8)
def _judged(linked: Linked, marks: tuple[Mark, ...], text: Text) -> Linked:
    entities = Entities(marks, text.gold)
    tokens = [each.pronoun.head for each in marks if linked.link_at(each.pronoun.head)]
    right = linked.right | {token: entities.is_right(token, linked) for token in tokens}
    counts = {"anaphoric": len(right), "right": sum(right.values()), "marked": len(tokens)}
    return replace(linked, right=dict(sorted(right.items())), counts=Counter({**linked.counts, **counts}))
