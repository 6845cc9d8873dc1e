"""Co-occurrence counts as facts, for just the pronouns and nouns in view. `docs/counts.md` describes each."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from anaphora_asp.evidence.counts.acquisition import counted_noun
from anaphora_asp.evidence.counts.store import ANY, Counts, shipped_counts
from anaphora_asp.evidence.source import AMOUNT, MENTION, WORD, Argument, Constant, Fact, Shape, Signature
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard, Utterance
from anaphora_asp.syntax.patterns import RELATIONS, patterns

SLOT, LEMMA, PATTERN_COUNT = ("slot", 3), ("lemma", 2), ("pattern_count", 4)
SLOT_TOTAL, NOUN_TOTAL, RELATION_TOTAL = ("slot_total", 3), ("noun_total", 3), ("relation_total", 2)
RELATION, HEAD, NOUN = Argument(key=(SLOT, 1)), Argument(key=(SLOT, 2)), Argument(key=(LEMMA, 1))
# clingo's integers have 32 bits, and two of these can still be added.
MAX_COUNT = 1_000_000_000


@dataclass(frozen=True)
class CountSource:
    """With no counts given, the shipped table is opened when a count is first wanted."""

    counts: Counts | None = None
    shapes: ClassVar[dict[Signature, Shape]] = {
        SLOT: (MENTION, WORD, WORD),
        LEMMA: (MENTION, WORD),
        PATTERN_COUNT: (RELATION, HEAD, NOUN, AMOUNT),
        SLOT_TOTAL: (RELATION, HEAD, AMOUNT),
        NOUN_TOTAL: (WORD, NOUN, AMOUNT),
        RELATION_TOTAL: (WORD, AMOUNT),
    }

    def facts(self, text: Described, utterances: Sequence[Utterance], wanted: Collection[Signature]) -> Iterator[Fact]:
        tags, words = text.document.tags, text.document.words
        slots = list(_slots(text, utterances))
        cards = (card for utterance in utterances for card in utterance.cards)
        lemmas = {card: lemma for card in cards if (lemma := counted_noun(words[card.head], tags[card.head]))}
        if SLOT in wanted:
            yield from (("slot", (pronoun, _term(relation), head)) for pronoun, relation, head in slots)
        if LEMMA in wanted:
            yield from (("lemma", pair) for pair in lemmas.items())
        nouns = sorted(set(lemmas.values()))
        distinct = sorted({slot[1:] for slot in slots})
        totals = [(relation, ANY) for relation in RELATIONS]
        for signature, keys, among in (
            (PATTERN_COUNT, distinct, nouns),
            (SLOT_TOTAL, distinct, [ANY]),
            (NOUN_TOTAL, totals, nouns),
            (RELATION_TOTAL, totals, [ANY]),
        ):
            for relation, head in keys if signature in wanted else ():
                for noun, count in (self.counts or shipped_counts()).among(relation, head, among):
                    named = (word for word in (head, noun) if word != ANY)
                    yield signature[0], (_term(relation), *named, min(count, MAX_COUNT))


def _slots(text: Described, utterances: Sequence[Utterance]) -> Iterator[tuple[Filecard, str, str]]:
    for sentence, parts in groupby(utterances, lambda each: each.sentence):
        cards = (card for each in parts for card in each.cards)
        pronouns = {card.head: card for card in cards if card.resolvable and card.role != "possessor"}
        for relation, head, word in patterns(text.document.sentences[sentence].tree) if pronouns else ():
            if word.start in pronouns and head:
                yield pronouns[word.start], relation, head


def _term(relation: str) -> Constant:
    return Constant(relation.replace("-", "_"))
