"""The text as it would be typed, which is how an encoder has learned to read a language."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from anaphora_asp.languages import language_of
from anaphora_asp.lexicon.spelling import spelling_of
from anaphora_asp.model.document import Document
from anaphora_asp.readers.conll_u import FORM, ID, MISC, blocks
from anaphora_asp.syntax.spacing import guessed_spaces

NO_SPACE = "SpaceAfter=No"
# What ties a clitic to its host, as in "dit-il" and "a-t-elle".
HYPHENS = re.compile(r"-(?:\w-)?(?=\w)")


class Typed(NamedTuple):
    """Each word's letters, which may be none, and whether a space follows them."""

    words: list[str]
    spaces: list[bool]


def as_typed(document: Document) -> Typed:
    """A clitic's hyphen goes with its host, so that a pronoun begins with its own letters."""
    words = document.forms(0, len(document.words))
    if document.original is not None:
        spaces = [*(one[1] < other[0] for one, other in pairwise(document.offsets)), False]
    else:
        words, spaces = _of_tokens(document)
    for at, word in enumerate(words[1:]):
        if not spaces[at] and (hyphens := HYPHENS.match(word)):
            words[at : at + 2] = words[at] + hyphens[0], word[hyphens.end() :]
    return Typed(words, spaces)


def _of_tokens(document: Document) -> Typed:
    """Spaces are guessed, unless a treebank tells of some that are missing. Its multiword tokens are restored."""
    words, spaces = list(document.words), [True] * len(document.words)
    lines = document.columns.lines if document.columns and document.columns.format == "conllu" else []
    if not any(NO_SPACE in line for line in lines):
        spelling = spelling_of(language_of(document.language))
        for start, end in document.sentence_spans:
            spaces[start : end - 1] = guessed_spaces(words[start:end], spelling)[:-1]
    for block, (start, end) in zip(blocks(lines, 1, None), document.sentence_spans, strict=False):
        for _, cells, is_word in (row for row in block.rows if "." not in row.cells[ID]):
            first, _, last = cells[ID].partition("-")
            opening, closing = start + int(first) - 1, min(start + int(last or first), end) - 1
            if not is_word and opening < closing:
                words[opening : closing + 1] = _shared_out(cells[FORM], words[opening : closing + 1])
                spaces[opening:closing] = [False] * (closing - opening)
            spaces[closing] &= NO_SPACE not in cells[MISC]
    return Typed(words, spaces)


def _shared_out(token: str, words: Sequence[str]) -> list[str]:
    """The token "dárselo" is "dár", "se" and "lo". What cannot be told apart, as in "au", goes to the first word."""
    shares = []
    for word in reversed(words[1:]):
        cut = len(token) - len(word) * (len(word) < len(token) and token.lower().endswith(word.lower()))
        token, share = token[:cut], token[cut:]
        shares.append(share)
    return [token, *reversed(shares)]
