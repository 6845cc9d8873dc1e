"""Where a resolved pronoun has to stay as it is in rewritten text."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, pairwise

from anaphora_asp.lexicon.closed_classes import words
from anaphora_asp.lexicon.idioms import DEPENDS_ON_SPEAKER, EITHER_GENDER
from anaphora_asp.lexicon.replacing import (
    AFTER_TAG,
    AUXILIARIES,
    FLOATING_QUANTIFIERS,
    PLURAL_OBJECT,
    QUANTIFIED_OBJECTS,
    SPEAKER,
    STYLES,
    SUBJECTS,
    TAKES_APART,
    WORDS_FOR_NAME,
)
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Span
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.readers.prose.units import is_within
from anaphora_asp.syntax.quotation import QUOTE_TAGS, quoted_tokens
from anaphora_asp.writers.participants import must_stay
from anaphora_asp.writers.verbs import in_the_singular, needs_singular, uncontracted

# Part of something longer, by the two characters on either side: "he-man", "s/he", "(s)he", "@her", "shes", "it()".
JOINED_BEFORE = re.compile(r"[^\W\d_][-‐‑/)]|.?[@#$\\=/]|[a-z\d][._](?![A-Z])")
JOINED_AFTER = re.compile(r"[-‐‑/_][^\W_]|\.[a-z]|[^\W_]|[(=@]")
# Web addresses, "he or she", and a pronoun that is only spoken of: the word "it".
VERBATIM = re.compile(
    r"(?:://|\bwww\.)(?:(?!--)[^\s)>\]\"”—])+"
    rf"|{EITHER_GENDER}|(?<!\w)[\"“‘'][a-z]{{2,6}}[\"”’'](?!\w)",
    re.IGNORECASE,
)
LINE_END = re.compile("[\r\n]")
LABEL_TOKENS = 8
# Code, and whatever else could be taken for markup in another place.
MARKUP = re.compile(r"[`<>{}]")
MARKDOWN = re.compile(r"[\\*\[\]|~$]|\b_|_\b|\A(?:[-+#=]|\d+[.)])")
BESIDE_SUBJECT = words("predicate subject adverbial other")


class KeptPronouns:
    def __init__(self, text: Described, original: str, offsets: list[Span], *, is_wide: bool) -> None:
        self._text, self._original, self._offsets, self._is_wide = text, original, offsets, is_wide
        self._document = document = text.document
        self._words = [word.lower().replace("’", "'") for word in document.words]
        self._verbatim = [match.span() for match in VERBATIM.finditer(original)]
        marks = accumulate(int(tag in QUOTE_TAGS) for tag in document.tags)
        self._quotations = [count * inside for count, inside in zip(marks, quoted_tokens(document), strict=True)]

    def stays(self, pronoun: Filecard, phrases: Sequence[Filecard], form: str) -> bool:
        """`form` would replace it, and is made of these phrases."""
        token = pronoun.head
        # "It is the boat", "The boat, it leaks"
        is_said_of_itself = pronoun.role == "subject" and any(
            each.parent is pronoun.parent and each.role in BESIDE_SUBJECT for each in phrases
        )
        return bool(
            self.is_barred(pronoun, phrases, form, is_speakers=bool(DEPENDS_ON_SPEAKER.search(form)))
            or is_said_of_itself
            or self._takes_no_noun(token)
            or (needs_singular(self._document, pronoun, phrases) and self._needs_several(pronoun))
            or (self._is_wide and self._is_being_named(pronoun, phrases))
            or (pronoun.agreement.person != "third" and must_stay(self._text, pronoun, form))
        )

    def is_barred(self, pronoun: Filecard, phrases: Sequence[Filecard], form: str, *, is_speakers: bool) -> bool:
        """What holds in any language. If the form `is_speakers`, it means another thing when another says it."""
        changes_speaker = is_speakers and any(self._voice(pronoun.head) != self._voice(each.head) for each in phrases)
        is_markup = MARKUP.search(form) or (self._document.framing.is_markdown and MARKDOWN.search(form))
        return bool(changes_speaker or is_markup or self.is_part_of_more(pronoun.head))

    def _is_being_named(self, pronoun: Filecard, phrases: Sequence[Filecard]) -> bool:
        """As in "She is Ida" and "Her name is Ida", where the entity goes by another mention of that name."""
        possessed = pronoun.parent if pronoun.role == "possessor" else None
        subject = possessed if isinstance(possessed, Filecard) and possessed.word in WORDS_FOR_NAME else pronoun
        return subject.role == "subject" and any(
            card.role == "predicate" and card.parent is subject.parent and card.word == each.word
            for card in self._text.utterance_of(pronoun.id).cards
            for each in phrases
        )

    def _voice(self, token: int) -> tuple[str, int, int]:
        return self._speaker(token), self._quotations[token], bisect_right(self._possible_turns, token)

    def _speaker(self, token: int) -> str:
        return self._document.sentences[self._text.sentence_at(token)].speaker

    @cached_property
    def _possible_turns(self) -> list[int]:
        """The first token of each line where someone else may have begun, with a label that was missed or with none."""
        starts = {start for start, _ in self._document.sentence_spans}
        gaps = enumerate(pairwise(self._document.offsets), 1)
        lines = (at for at, ((_, end), (start, _)) in gaps if LINE_END.search(self._original, end, start))
        return [
            at
            for at in lines
            if ":" in self._words[at : at + LABEL_TOKENS]
            or self._words[at][0] in "-–—[<"
            or (at in starts and not self._speaker(at).strip(">"))
        ]

    def is_part_of_more(self, token: int) -> bool:
        start, end = self._offsets[token]
        before = JOINED_BEFORE.match(self._original, max(start - 2, 0))
        is_joined = (before and before.end() == start) or JOINED_AFTER.match(self._original, end)
        last = token + len(uncontracted(self._document, token + 1))
        if any(one[1] < other[0] for one, other in pairwise(self._offsets[token : last + 1])):
            return True  # markup stands before its contraction
        return bool(is_joined) or is_within(self._verbatim, start) or is_within(self._document.framing.fixed, start)

    def _takes_no_noun(self, token: int) -> bool:
        """As in "ate them all", "Her Majesty", and the tag of "It leaks, doesn't it?"."""
        word, following = self._words[token], (self._words[token + 1 : token + 2] or ["."])[0]
        if (word in QUANTIFIED_OBJECTS and following in FLOATING_QUANTIFIERS) or following in STYLES:
            return True
        start = token
        while start > max(token - 2, 0) and self._words[start - 1] in AUXILIARIES:
            start -= 1
        is_set_off = 0 < start < token and self._words[start - 1] in (",", "--", "—", "-")
        return following in AFTER_TAG and (is_set_off or (following == "?" and token - start == 2))

    def _needs_several(self, pronoun: Filecard) -> bool:
        """As in "one of them", "they both came" and "they are nurses"."""
        if pronoun.word not in SUBJECTS:
            return pronoun.word == PLURAL_OBJECT and self._words[pronoun.head - 1] in TAKES_APART
        cards = self._text.utterance_of(pronoun.id).cards
        fellows = [card for card in cards if card.parent is pronoun.parent and card is not pronoun]
        return in_the_singular(self._text, pronoun) is None or (
            pronoun.word != SPEAKER
            and any(card.role == "predicate" and "singular" not in card.agreement.numbers for card in fellows)
        )
