"""Where the spaces go between tokens that come without them."""

import re
from collections.abc import Sequence

from anaphora_asp.lexicon.endings import CLITIC

LEANS_LEFT = re.compile(rf"[.,;:!?%)\]}}”’…-]+|''?|{CLITIC}", re.IGNORECASE)
LEANS_RIGHT = frozenset({"(", "[", "{", "“", "‘", "``", "`", "$", "£", "€", "-"})


def guessed_spaces(words: Sequence[str]) -> list[bool]:
    """Whether a space follows each word of a sentence."""
    spaces = [word not in LEANS_RIGHT for word in words]
    is_quoting = False
    for at, word in enumerate(words):
        if word == '"':
            is_quoting = not is_quoting and at < len(words) - 1
            spaces[at] = not is_quoting
        if at and word != "--" and (LEANS_LEFT.fullmatch(word) or (word == '"' and not is_quoting)):
            spaces[at - 1] = False
    return spaces
