"""Where the spaces go between tokens that come without them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from anaphora_asp.lexicon.endings import CLITIC
from anaphora_asp.lexicon.spelling import Spelling

LEANS_LEFT = re.compile(rf"[.,;:!?%)\]}}”’…-]+|''?|{CLITIC}", re.IGNORECASE)
LEANS_RIGHT = frozenset({"(", "[", "{", "“", "‘", "``", "`", "$", "£", "€", "-"})
# In other languages, the treebanks leave an elided word its apostrophe and an enclitic its hyphen.
ELIDED, ENCLITIC = re.compile(r"[^\W\d_]+['’]|[«¿¡„]"), re.compile(r"-[^\W\d_].*|»")


def guessed_spaces(words: Sequence[str], spelling: Spelling | None = None) -> list[bool]:
    """Whether a space follows each word of a sentence. With no `spelling`, it is English."""
    spaces = [word not in LEANS_RIGHT for word in words]
    is_quoting = False
    for at, word in enumerate(words):
        if word == '"':
            is_quoting = not is_quoting and at < len(words) - 1
            spaces[at] = not is_quoting
        if at and word != "--" and (LEANS_LEFT.fullmatch(word) or (word == '"' and not is_quoting)):
            spaces[at - 1] = False
    for at, (word, following) in enumerate(pairwise(words)) if spelling else ():
        if ELIDED.fullmatch(word) or ENCLITIC.fullmatch(following):
            spaces[at] = False
        if spelling and (
            following in spelling.spaced_marks or (word in spelling.spaced_marks and following[0].isalnum())
        ):
            spaces[at] = True
    return spaces
