"""A colour for each chain."""

from collections.abc import Sequence
from itertools import cycle

from anaphora_asp.model.chains import joined
from anaphora_asp.model.results import Resolution
from anaphora_asp.resources import DEFAULT_SCOPE

# Hues this many degrees apart never repeat, and neighbours differ most.
GOLDEN_ANGLE = 137.5


def chain_numbers(resolution: Resolution) -> dict[int, int]:
    """For the head of each mention that is linked. The default scope has no whole chains, and gives none."""
    if resolution.scope == DEFAULT_SCOPE:
        return {}
    pairs = [(each.pronoun, each.antecedent) for each in resolution.links if each.antecedent] + resolution.equated
    found = joined((one.head, other.head) for one, other in pairs if not other.parts and other.start < other.end)
    return {head: number for number, heads in enumerate(sorted(found, key=min)) for head in heads}


def chain_colour(number: int) -> str:
    """A background for dark text."""
    return f"hsl({(200 + number * GOLDEN_ANGLE) % 360:.0f} 80% {(86, 78, 91)[number % 3]}%)"


def coloured(resolution: Resolution, palette: Sequence[str]) -> dict[int, str]:
    """By token, in any scope."""
    if resolution.scope == DEFAULT_SCOPE:
        return resolution.chain_marks(cycle(palette))
    return {head: palette[number % len(palette)] for head, number in chain_numbers(resolution).items()}
