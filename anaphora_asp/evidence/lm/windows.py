"""The stretches of a text that the model reads: what leads up to each pronoun, and the rest of its sentence."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from anaphora_asp.evidence.echoes import index_of
from anaphora_asp.lexicon.closed_classes import PERSONAL_PRONOUNS, word_list
from anaphora_asp.lexicon.lemmas import noun_lemma
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.syntax.spacing import guessed_spaces
lazy from anaphora_asp.evidence.lm.typed import Typed, as_typed

MAX_WORDS, WORDS_BEFORE, WORDS_AFTER = 350, 90, 40
# A window goes back this much further to begin with a sentence.
SLACK = 20
SENTENCES_BACK = 8
# Where every phrase is asked about, it is compared with only its echoes and so many mentions before and after it.
MENTIONS_BEFORE, MENTIONS_AFTER = 16, 4
# By tag and word, a pronoun's masculine and feminine forms.
TWINS = {
    (tag, word): pair
    for tag, name in (("PRP", "gender_pairs"), ("PRP$", "possessive_gender_pairs"))
    for pair in (each.split("/") for each in word_list(name))
    for word in pair
}

# Its first word and its head.
type Phrase = tuple[int, int]


class Question(NamedTuple):
    """All that the model is told. Positions count from the first word.

    There are two `wordings`, one with every English "he" or "she" masculine and one feminine. Each of the
    `pronouns` comes with the indices of the `phrases` that it is compared with.
    """

    wordings: tuple[list[str], list[str]]
    spaces: list[bool]
    phrases: list[Phrase]
    pronouns: list[tuple[int, Sequence[int]]]

    def unlike(self) -> list[bool]:
        """For each pair in turn, whether their heads are different words, and the first is no "I", "you" or "we"."""
        words = [word.lower() for word in self.wordings[0]]
        lemmas = list(map(noun_lemma, words))
        speaking = {word for word, each in PERSONAL_PRONOUNS.items() if each.person != "third"}
        return [
            words[own] not in speaking and lemmas[own] != lemmas[self.phrases[at][1]]
            for own, among in self.pronouns
            for at in among
        ]


@dataclass
class Window:
    """In any language but English, `typed` has the whole text."""

    start: int
    end: int
    pronouns: list[Filecard]
    typed: Typed | None

    def question(self, text: Described, *, nearest: bool) -> tuple[Question, dict[int, list[Filecard]]]:
        """With the filecards of each phrase, by its index. Every English verb is one, with or without a card."""
        document, start, end = text.document, self.start, self.end
        first = bisect_left(text.utterances, start + 1, key=attrgetter("tree.end"))
        cards: dict[Phrase, list[Filecard]] = {}
        for at in range(first, len(text.utterances)):
            if text.sentence_at(end - 1) < text.utterances[at].sentence:
                break
            for card in (each for each in text.utterances[at].cards if start <= each.head < end):
                opening = card.head if card.type == "clause" or card.start == card.end else max(card.start, start)
                cards.setdefault((opening - start, card.head - start), []).append(card)
        tags = document.tags[start:end]
        verbs = [(at, at) for at, tag in enumerate(tags) if tag.startswith(("VB", "MD"))]
        named = (phrase for phrase, each in cards.items() if self.typed or any(card.type != "clause" for card in each))
        phrases = sorted({*named, *verbs}, key=lambda phrase: phrase[::-1])
        heads = [head + start for _, head in phrases]
        places = {card.id: at for at, phrase in enumerate(phrases) for card in cards.get(phrase, ())}
        pronouns = []
        for card in self.pronouns:
            own = text.utterance_of(card.id).sentence
            earliest, latest = (document.sentences[at].tree for at in (max(own - SENTENCES_BACK, 0), own))
            among: Sequence[int] = range(bisect_left(heads, earliest.start), bisect_left(heads, latest.end))
            if nearest:
                echoes = (other.id for other, _ in index_of(text).echoes[card.id])
                others = {*echoes, *range(card.id - MENTIONS_BEFORE, card.id + MENTIONS_AFTER + 1)} - {card.id}
                among = sorted({places[each] for each in others if each in places and places[each] in among})
            pronouns.append((card.head - start, among))
        if self.typed:
            words, spaces = self.typed.words[start:end], self.typed.spaces[start:end]
            question = Question((words, words), spaces, phrases, pronouns)
        else:
            masculine, feminine = (_in_one_gender(document.forms(start, end), tags, which) for which in (0, 1))
            question = Question((masculine, feminine), _spaces(document, start, end), phrases, pronouns)
        return question, {at: cards[phrase] for at, phrase in enumerate(phrases) if phrase in cards}


def windows(text: Described) -> Iterator[Window]:
    """Each pronoun is in one. They overlap only where a long run of pronouns has to be divided."""
    sentences, last = text.document.sentences, None
    typed = as_typed(text.document) if text.document.is_universal else None
    for card in sorted((each for each in text.cards if each.resolvable), key=attrgetter("head")):
        utterance = text.utterance_of(card.id)
        start = max(card.head - WORDS_BEFORE, sentences[text.utterances[utterance.part_start].sentence].tree.start)
        opening = sentences[text.sentence_at(start)].tree.start
        start = opening if start - opening <= SLACK else start
        end = min(sentences[utterance.sentence].tree.end, card.head + WORDS_AFTER)
        if last and start < last.end and end - last.start <= MAX_WORDS:
            last.end = end
            last.pronouns.append(card)
            continue
        if last:
            yield last
        last = Window(start, end, [card], typed)
    if last:
        yield last


def _in_one_gender(words: list[str], tags: list[str], which: int) -> list[str]:
    def twin(word: str, tag: str) -> str:
        if not (pair := TWINS.get((tag, word.lower()))):
            return word
        return pair[which].capitalize() if word[0].isupper() else pair[which]

    return [twin(word, tag) if tag[:3] == "PRP" else word for word, tag in zip(words, tags, strict=True)]


def _spaces(document: Document, start: int, end: int) -> list[bool]:
    """Whether one follows each word, as the text was or would be typed."""
    if document.original is None:
        return guessed_spaces(document.words[start:end])
    return [*(one[1] < other[0] for one, other in pairwise(document.offsets[start:end])), False]
