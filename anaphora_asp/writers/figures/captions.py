"""Words that several figures have in common."""

from collections.abc import Iterable

from anaphora_asp.model.results import Link
from anaphora_asp.syntax.spacing import guessed_spaces
from anaphora_asp.writers.figures.shapes import shown, unbroken


def spaced(tokens: str) -> str:
    """Tokens as they would be typed."""
    words = tokens.split(" ")
    return "".join(word + " " * space for word, space in zip(words, guessed_spaces(words), strict=True)).rstrip(" ")


def outcome(link: Link) -> str:
    pronoun = shown(link.pronoun.text, 8)
    return f"{pronoun} → {shown(spaced(link.name))}" if link.name else f"{pronoun} is unresolved"


def named(filters: Iterable[str]) -> str:
    return ", ".join(unbroken(name.replace("_", " ")) for name in filters)


def entity(name: str) -> str:
    return unbroken(spaced(name))
