"""The text as it would be typed, which is how an encoder has learned to read a language."""

import re
from itertools import pairwise
from typing import NamedTuple

from anaphora_asp.model.document import Document
from anaphora_asp.readers.typing_out import words_and_spaces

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
        words, spaces = words_and_spaces(document)
    for at, word in enumerate(words[1:]):
        if not spaces[at] and (hyphens := HYPHENS.match(word)):
            words[at : at + 2] = words[at] + hyphens[0], word[hyphens.end() :]
    return Typed(words, spaces)
