"""The latest earlier phrases that are worded like a phrase, however far back, and who spoke when.

They are found by index, so the work is linear. `docs/chains.md` describes the facts.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import ClassVar
from weakref import WeakKeyDictionary, proxy

from anaphora_asp.evidence.source import AMOUNT, HOP, MENTION, WORD, Argument, Constant, Fact, Shape, Signature
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard, Utterance
from anaphora_asp.syntax import surroundings, wording
from anaphora_asp.syntax.quotation import quoted_tokens

ECHO, QUOTATION, NOUN_USES = ("echo", 3), ("quotation", 2), ("noun_uses", 3)
PREVIOUS, NEXT = ("previous_speaker", 2), ("next_speaker", 2)
# How many of the latest are told of, for each way of being alike.
KEPT = {"noun": 3, "words": 1, "name": 1, "name_word": 1, "initials": 1, "category": 2, "voice": 1, "speaker": 1}
# Only names and voices are told of from further back than so many utterances.
LASTING, MAX_BACK = {"name", "initials", "voice", "speaker"}, 200
# The uses of a noun are counted over so many utterances each way.
AROUND, MAX_USES = 50, 50
WAYS = {how: Constant(how) for how in KEPT}
PARTICIPANTS = ("author", "authors", "hearer")

# A way of being alike, and what is then shared.
type Key = tuple[str, Hashable]


class Index:
    def __init__(self, text: Described) -> None:
        self._text, self._document = text, text.document
        turns = [(speaker, len(list(run))) for speaker, run in groupby(each.speaker for each in text.utterances)]
        speakers = ["", *(speaker for speaker, _ in turns), ""]
        # For each utterance, who had the turn before and who has the next.
        self.turns = [(speakers[at], speakers[at + 2]) for at, (_, length) in enumerate(turns) for _ in range(length)]

    @cached_property
    def quotations(self) -> dict[int, int]:
        """For each quoted phrase, how many quotations have opened by then."""
        inside = quoted_tokens(self._document)
        openings = [at for at, is_quoted in enumerate(inside) if is_quoted and not (at and inside[at - 1])]
        return {card.id: bisect_right(openings, card.head) for card in self._text.cards if card.quoted}

    @cached_property
    def echoes(self) -> dict[int, list[tuple[Filecard, Constant]]]:
        found = {}
        filed: defaultdict[Key, list[Filecard]] = defaultdict(list)
        for utterance in self._text.utterances:
            if utterance.index == utterance.part_start:
                filed.clear()
            since = self._text.utterances[max(utterance.index - MAX_BACK, 0)].tree.start
            for card in utterance.cards:
                own, sought = self._keys(card, utterance)
                if card.resolvable:
                    latest = ((other, key[0]) for key in sought for other in filed.get(key, [])[-KEPT[key[0]] :])
                    found[card.id] = [
                        (other, WAYS[how])
                        for other, how in latest
                        if other.head >= since or how in LASTING or (card.name and other.name and how != "category")
                    ]
                for key in own:
                    filed[key].append(card)
        return found

    @cached_property
    def uses(self) -> dict[int, tuple[int, int]]:
        """For each phrase with a noun, how many near it have that noun too: before it, and after it."""
        having: defaultdict[tuple[int, str], list[tuple[int, int]]] = defaultdict(list)
        for utterance in self._text.utterances:
            for card in utterance.cards:
                if lemma := wording.head_lemma(card):
                    having[utterance.part_start, lemma].append((utterance.index, card.id))
        return {
            card: (at - bisect_left(run, (own - AROUND,)), bisect_left(run, (own + AROUND + 1,)) - at - 1)
            for run in having.values()
            for at, (own, card) in enumerate(run)
        }

    def _keys(self, card: Filecard, utterance: Utterance) -> tuple[list[Key], list[Key]]:
        """Those that it is filed under, and those that it looks up."""
        document, agreement = self._document, card.agreement
        if card.type in ("clause", "demonstrative") or (card.type == "pronoun" and agreement.person == "third"):
            return [], []
        if card.type == "pronoun":
            first = "author" if "singular" in agreement.numbers else "authors"
            who = "hearer" if agreement.person == "second" else first
            speakers = dict.fromkeys((utterance.speaker, *self.turns[utterance.index]))
            sought: list[Key] = [("voice", (each, other, card.quoted)) for each in speakers for other in PARTICIPANTS]
            sought += [("voice", (utterance.speaker, who, not card.quoted)), *(("speaker", each) for each in speakers)]
            return [("voice", (utterance.speaker, who, card.quoted))], sought
        shared: list[Key] = [("words", wording.content(card, document))]
        if lemma := wording.head_lemma(card):
            shared.append(("noun", lemma))
        if card.type == "name":
            shared += [("name", card.name), *[("name", (card.title, card.word))] * bool(card.title)]
            shared += [("name_word", word) for word in {card.word, *wording.modifiers(card, document)}]
        own, sought = shared, shared.copy()
        if letters := wording.acronym(card, document):
            sought.append(("initials", letters))
        if card.end - card.start > 1:
            own += [("initials", letters) for letters in wording.initials(card, document)]
        if card.type == "name":
            own.append(("category", card.category))
        elif card.determiner:
            sought += [("category", surroundings.category(card, document)), ("category", "unknown")]
        if card.speaker_named:
            own.append(("speaker", card.speaker_named))
            sought.append(("voice", (card.speaker_named, "author", False)))
        return own, sought


_indexes: WeakKeyDictionary[Described, Index] = WeakKeyDictionary()


def index_of(text: Described) -> Index:
    if (whole := text.whole or text) not in _indexes:
        _indexes[whole] = Index(proxy(whole))
    return _indexes[whole]


class Echoes:
    shapes: ClassVar[dict[Signature, Shape]] = {
        ECHO: (MENTION, Argument("mention", before=HOP), WORD),
        QUOTATION: (MENTION, AMOUNT),
        NOUN_USES: (MENTION, AMOUNT, AMOUNT),
        **dict.fromkeys((PREVIOUS, NEXT), (MENTION, WORD)),
    }

    def facts(self, text: Described, utterances: Sequence[Utterance], wanted: Collection[Signature]) -> Iterator[Fact]:
        index = index_of(text)
        for utterance in utterances:
            for card in utterance.cards:
                if ECHO in wanted and card.resolvable:
                    yield from (("echo", (card, *each)) for each in index.echoes[card.id])
                if NOUN_USES in wanted and any(uses := index.uses.get(card.id, ())):
                    yield "noun_uses", (card, *(min(each, MAX_USES) for each in uses))
                if QUOTATION in wanted and card.id in index.quotations:
                    yield "quotation", (card, index.quotations[card.id])
                if card.agreement.person != "third":
                    turns = zip((PREVIOUS, NEXT), index.turns[utterance.index], strict=True)
                    yield from ((name[0], (card, speaker)) for name, speaker in turns if speaker and name in wanted)
