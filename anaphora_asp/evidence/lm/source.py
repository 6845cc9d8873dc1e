"""What a language model makes of each pronoun, as facts. `docs/language-model.md` describes them."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import batched
from pathlib import Path
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

lazy import numpy

from anaphora_asp.evidence.lm.cache import READINGS, SCORES, remembered
from anaphora_asp.evidence.lm.table import Identity, Reading, Table
from anaphora_asp.evidence.lm.windows import SENTENCES_BACK, Question, Window, windows
from anaphora_asp.evidence.source import AMOUNT, LM_FIT, LM_NONE, MENTION, Argument, Fact, Shape, Signature
from anaphora_asp.installing import LM_MODULES, need_extra
from anaphora_asp.model.described import Described
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.filecard import Filecard, Utterance
lazy from anaphora_asp.evidence.lm.encoder import Encoder, opened

WINDOWS_AT_A_TIME = 32
# Calls a function in the process that holds the encoder.
type Holder = Callable[..., Any]
# A pronoun, a mention or else None for having no antecedent, and its place among what is said of their window.
type Entry = tuple[Filecard, Filecard | None, int]

_windows: WeakKeyDictionary[Described, list[Window]] = WeakKeyDictionary()


@dataclass(frozen=True)
class LanguageModel:
    """`name` is where the table's encoder is to be had. While `learning`, whole readings are cached, for any table."""

    table: Table
    name: str
    holder: Holder
    learning: bool = False
    # Whether a phrase is compared with only the nearest mentions and its echoes.
    nearest: bool = False
    shapes: ClassVar[dict[Signature, Shape]] = {
        LM_FIT: (MENTION, Argument("mention", before=SENTENCES_BACK), AMOUNT),
        LM_NONE: (MENTION, AMOUNT),
    }

    def facts(self, text: Described, utterances: Sequence[Utterance], wanted: Collection[Signature]) -> Iterator[Fact]:
        fits, nones = LM_FIT in wanted, LM_NONE in wanted
        for points, entries in self._answers(text, utterances, self._points):
            for pronoun, mention, at in entries:
                if mention and fits:
                    yield "lm_fit", (pronoun, mention, points[at])
                elif not mention and nones:
                    yield "lm_none", (pronoun, points[at])

    def rows(self, text: Described, pronouns: Collection[int]) -> Iterator[tuple[int, int | None, Any]]:
        """What the points of these pronouns' facts are made from."""
        for (pairs, alone), entries in self._answers(text, text.utterances, self._readings):
            for pronoun, mention, at in (each for each in entries if each[0].id in pronouns):
                yield (pronoun.id, mention.id, pairs[at]) if mention else (pronoun.id, None, alone[at - len(pairs)])

    def identify(self, layers: int | None) -> Identity:
        """That of the encoder by this name, whichever the table is for."""
        _need_the_extra()
        identity: Identity = self.holder(_identify, self.name, layers)
        return identity

    def has_weights(self) -> bool:
        """Whether the table is for the encoder by this name."""
        with suppress(AnaphoraError):  # it may have fewer layers
            return self.identify(self.table.encoder.layers)[1:] == self.table.encoder[1:]
        return False

    def _answers[Answer](
        self, text: Described, utterances: Sequence[Utterance], ask: Callable[[Sequence[Question]], Sequence[Answer]]
    ) -> Iterator[tuple[Answer, Iterator[Entry]]]:
        whole = text.whole or text
        if whole not in _windows:
            _windows[whole] = list(windows(whole))
        asked = {card for each in utterances if each.pronouns for card in each.cards if card.resolvable}
        firsts = {bisect_left(_windows[whole], card.head, key=lambda each: each.pronouns[-1].head) for card in asked}
        for some in batched((_windows[whole][at] for at in sorted(firsts)), WINDOWS_AT_A_TIME, strict=False):
            questions, cards = zip(*(each.question(whole, nearest=self.nearest) for each in some), strict=True)
            for window, question, named, answer in zip(some, questions, cards, ask(questions), strict=True):
                yield answer, _entries(window, question, named, asked)

    def _points(self, questions: Sequence[Question]) -> Sequence[Sequence[int]]:
        def scored(missing: Sequence[Question]) -> list[bytes]:
            return [
                array("h", self.table.points(each)).tobytes() for each in self._widened(missing, self._read(missing))
            ]

        _need_the_extra()
        if self.learning:
            return list(map(self.table.points, self._readings(questions)))
        return [array("h", each) for each in remembered(SCORES, self.table.digest + self.name, questions, scored)]

    def _readings(self, questions: Sequence[Question]) -> list[Reading]:
        def packed(missing: Sequence[Question]) -> list[bytes]:
            return [each.pairs.tobytes() + each.pronouns.tobytes() for each in self._read(missing)]

        readings, encoder = [], self.table.encoder
        of_pairs, of_pronouns = (sum(sizes.values()) - 1 for sizes in Table.sizes(encoder))
        for question, data in zip(questions, remembered(READINGS, str(encoder[1:]), questions, packed), strict=True):
            pairs, alone = numpy.split(numpy.frombuffer(data, numpy.float16), [-len(question.pronouns) * of_pronouns])
            readings.append(Reading(pairs.reshape(-1, of_pairs), alone.reshape(-1, of_pronouns)))
        return self._widened(questions, readings)

    def _widened(self, questions: Sequence[Question], readings: list[Reading]) -> list[Reading]:
        """With the columns that the table has for unlike phrases, if any."""
        if not self.table.has_unlike:
            return readings
        masks = (numpy.array(each.unlike(), numpy.float16).reshape(-1, 1) for each in questions)
        return [
            Reading(numpy.hstack([pairs, pairs * mask]), alone)
            for (pairs, alone), mask in zip(readings, masks, strict=True)
        ]

    def _read(self, questions: Sequence[Question]) -> list[Reading]:
        readings: list[Reading] = self.holder(_read, self.name, self.table.encoder, questions)
        return readings


def _entries(
    window: Window, question: Question, cards: dict[int, list[Filecard]], asked: Collection[Filecard]
) -> Iterator[Entry]:
    place, pairs = 0, sum(len(among) for _, among in question.pronouns)
    for number, (pronoun, (_, among)) in enumerate(zip(window.pronouns, question.pronouns, strict=True)):
        if pronoun in asked:
            yield pronoun, None, pairs + number
            for at, phrase in enumerate(among, place):
                yield from ((pronoun, card, at) for card in cards.get(phrase, ()) if card is not pronoun)
        place += len(among)


@cache
def _need_the_extra() -> None:
    need_extra("lm", "the language model", *LM_MODULES)


def _encoder(name: str, layers: int | None) -> Encoder:
    """A folder's files may have been replaced since it was loaded."""
    if not (folder := Path(name)).is_dir():
        return opened(name, layers, None)
    return opened(name, layers, (folder.resolve(), *sorted(each.stat().st_mtime_ns for each in folder.iterdir())))


def _refuse_missing_folder(name: str) -> None:
    """A hub's name has at most one slash, inside it."""
    if (name[0] in "./~" or name.count("/") > 1 or "\\" in name) and not Path(name).is_dir():
        raise AnaphoraError("there is no such folder; say where the language model is with --lm", name)


def _identify(name: str, layers: int | None) -> Identity:
    _refuse_missing_folder(name)
    return _encoder(name, layers).identity


def _read(name: str, wanted: Identity, questions: Sequence[Question]) -> list[Reading]:
    """A hub's model of another name is refused without being fetched."""
    _refuse_missing_folder(name)
    may_be_it = Path(name).is_dir() or Path(name).name.lower() == Path(wanted.name).name.lower()
    if not may_be_it or (encoder := _encoder(name, wanted.layers)).identity[1:] != wanted[1:]:
        raise AnaphoraError(
            f"there are no head weights for {name}, since those in force were learned for "
            f"{wanted.name if name != wanted.name else 'another version of it'}; make some with: anaphora learn CORPUS "
            f"-a salience-lm --lm {name} -o weights.lp, and then add --rules weights.lp"
        )
    return list(map(encoder.read, questions))
