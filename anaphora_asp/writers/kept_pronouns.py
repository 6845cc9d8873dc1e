"""Where a resolved pronoun has to stay as it is in rewritten text."""

import re
from bisect import bisect_right
from itertools import accumulate

from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Span
from anaphora_asp.syntax.quotation import quoted_tokens
from anaphora_asp.writers.contractions import FLOATING_QUANTIFIERS

QUOTES = ("``", "''")
# "he-man", "s/he" and "(s)he", by the two characters on either side.
JOINED_BEFORE = re.compile(r"[^\W\d_][-‐‑/)]")
JOINED_AFTER = re.compile(r"[-‐‑/][^\W\d_]")
# Web addresses, Markdown's code, and "he or she".
VERBATIM = re.compile(
    r"(?:://|\bwww\.)(?:(?!--)[^\s)>\]\"”—])+|^```[^`]*^```|(?<!`)`[^`'\n]*[^`'\s]`(?!`)"
    r"|\b(?:(?:he|him|his) or (?:she|hers?)|(?:she|hers?) or (?:he|him|his))\b",
    re.IGNORECASE | re.MULTILINE,
)
DEPENDS_ON_SPEAKER = re.compile(r"\b(?:my|y?our|thy|of (?:me|mine|us|you|y?ours))\b", re.IGNORECASE)


class KeptPronouns:
    def __init__(self, text: Described, original: str, offsets: list[Span]) -> None:
        self._text, self._original, self._offsets = text, original, offsets
        self._verbatim = [edge for match in VERBATIM.finditer(original) for edge in match.span()]
        marks = accumulate(int(tag in QUOTES) for tag in text.document.tags)
        self._quotations = [count * inside for count, inside in zip(marks, quoted_tokens(text.document), strict=True)]

    def stays(self, token: int, referent: int, form: str) -> bool:
        """`form` would replace it, and is made from the phrase whose head is the token `referent`."""
        changes_speaker = bool(DEPENDS_ON_SPEAKER.search(form)) and self._voice(token) != self._voice(referent)
        return changes_speaker or self._is_part_of_more(token) or self._has_quantifier(token)

    def _voice(self, token: int) -> tuple[str, int]:
        return self._text.document.sentences[self._text.sentence_at(token)].speaker, self._quotations[token]

    def _is_part_of_more(self, token: int) -> bool:
        start, end = self._offsets[token]
        joined = JOINED_BEFORE.match(self._original, max(start - 2, 0), start) or JOINED_AFTER.match(
            self._original, end
        )
        return bool(joined or bisect_right(self._verbatim, start) % 2)

    def _has_quantifier(self, token: int) -> bool:
        """No noun can stand in "ate them all"."""
        pronoun, *following = (word.lower() for word in self._text.document.words[token : token + 2])
        return pronoun in ("them", "it") and not FLOATING_QUANTIFIERS.isdisjoint(following)
