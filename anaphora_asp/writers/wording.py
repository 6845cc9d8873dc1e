"""Users' words as they are shown to a person."""

import re

from anaphora_asp.model.results import Mention

# A terminal would act on these, or reorder the line around them.
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
SHOWN_WORDS = 6


def printable(text: str) -> str:
    return CONTROLS.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def brief(mention: Mention) -> str:
    """A long phrase is cut down to the words around its head."""
    words = mention.text.split(" ")
    if len(words) <= SHOWN_WORDS:
        return printable(mention.text)
    head = mention.head - mention.start
    first = max(0, head - SHOWN_WORDS + 2)
    last = first + SHOWN_WORDS - 1
    return printable(" ".join(["…"] * (first > 0) + words[first:last] + ["…"] * (last < len(words))))
