"""Co-occurrence counts as facts, for just the pronouns and nouns in view. `docs/counts.md` describes each."""

from collections.abc import Collection, Iterator

from anaphora_asp.engine.facts.stretches import Stretch
from anaphora_asp.engine.facts.vocabulary import Signature, quote
from anaphora_asp.evidence.counts.acquisition import counted_noun
from anaphora_asp.evidence.counts.store import ANY, Counts, shipped_counts
from anaphora_asp.model.described import Described
from anaphora_asp.syntax.patterns import Pattern, patterns

SLOT, LEMMA, PATTERN_COUNT = ("slot", 3), ("lemma", 2), ("pattern_count", 4)
SLOT_TOTAL, NOUN_TOTAL, RELATION_TOTAL = ("slot_total", 3), ("noun_total", 3), ("relation_total", 2)
COUNT_FACTS = frozenset({SLOT, LEMMA, PATTERN_COUNT, SLOT_TOTAL, NOUN_TOTAL, RELATION_TOTAL})
# clingo's integers have 32 bits, and two of these can still be added.
MAX_COUNT = 1_000_000_000


class CountFacts:
    """For one document. With no counts given, the shipped table is opened when a count is first wanted."""

    def __init__(self, text: Described, counts: Counts | None) -> None:
        self._text = text
        self._given = counts
        self._patterns: dict[int, list[Pattern]] = {}

    def about(self, stretch: Stretch, wanted: Collection[Signature]) -> Iterator[str]:
        tags, words = self._text.document.tags, self._text.document.words
        slots = list(self._slots(stretch))
        heads = ((term, card.head) for term, card in stretch.cards)
        lemmas = {mention: lemma for mention, at in heads if (lemma := counted_noun(words[at], tags[at]))}
        if SLOT in wanted:
            yield from (f"slot({pronoun},{_term(relation)},{quote(head)})." for pronoun, relation, head in slots)
        if LEMMA in wanted:
            yield from (f"lemma({mention},{quote(lemma)})." for mention, lemma in lemmas.items())
        nouns = sorted(set(lemmas.values()))
        distinct = sorted({slot[1:] for slot in slots})
        totals = sorted({(relation, ANY) for relation, _ in distinct})
        for signature, keys, among in (
            (PATTERN_COUNT, distinct, nouns),
            (SLOT_TOTAL, distinct, [ANY]),
            (NOUN_TOTAL, totals, nouns),
            (RELATION_TOTAL, totals, [ANY]),
        ):
            for relation, head in keys if signature in wanted else ():
                for noun, count in (self._given or shipped_counts()).among(relation, head, among):
                    arguments = [_term(relation), *(quote(word) for word in (head, noun) if word != ANY)]
                    yield f"{signature[0]}({','.join(arguments)},{min(count, MAX_COUNT)})."

    def _slots(self, stretch: Stretch) -> Iterator[tuple[str, str, str]]:
        for _, utterance in stretch.utterances:
            pronouns = {
                card.head: stretch.terms[card]
                for card in utterance.cards
                if card.resolvable and card.role != "possessor"
            }
            if pronouns and utterance.sentence not in self._patterns:
                self._patterns[utterance.sentence] = patterns(self._text.document.sentences[utterance.sentence].tree)
            for relation, head, word in self._patterns[utterance.sentence] if pronouns else ():
                if word.start in pronouns and head:
                    yield pronouns[word.start], relation, head


def _term(relation: str) -> str:
    return relation.replace("-", "_")
