"""What each of an encoder's heads is worth. A file of learned weights holds it, as `lm_table` and `lm_weights`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import batched
from typing import Any, NamedTuple

lazy import numpy

from anaphora_asp.model.plurals import counted

VERSION = 1
# What a reading has for each head: of a pronoun and a phrase, and of a pronoun alone.
OF_PAIRS = ("to_head", "from_head", "to_phrase")
# A table for the first pass has these as well, which count only where the two have different nouns.
OF_UNLIKE = tuple(f"unlike_{each}" for each in OF_PAIRS)
OF_PRONOUNS = ("to_start", "to_earlier", "to_itself", "to_later")
STATE, PAIR_BASE, PRONOUN_BASE = "state", "pair_base", "pronoun_base"
MAX_POINTS = 30_000


class Identity(NamedTuple):
    """An encoder, with as many layers as are used."""

    name: str
    fingerprint: str
    layers: int
    heads: int
    width: int


class Reading(NamedTuple):
    """Of one window: a row for each pronoun and phrase in turn, and a row for each pronoun."""

    pairs: Any
    pronouns: Any


@dataclass(frozen=True)
class Table:
    """`rows` has each part's numbers as they are written, in points."""

    encoder: Identity
    rows: Mapping[str, Sequence[str]]

    @staticmethod
    def sizes(encoder: Identity, *, unlike: bool = False) -> tuple[dict[str, int], dict[str, int]]:
        """How many numbers each part has, in the order of a reading's columns."""
        heads = encoder.layers * encoder.heads
        pairs = dict.fromkeys(OF_PAIRS + OF_UNLIKE * unlike, heads) | {PAIR_BASE: 1}
        return pairs, dict.fromkeys(OF_PRONOUNS, heads) | {STATE: encoder.width, PRONOUN_BASE: 1}

    @classmethod
    def of(cls, encoder: Identity, weights: Sequence[Sequence[float]]) -> Table:
        """From the weights of pairs and those of pronouns, each with its base last. Any that are missing are zero."""
        rows, unlike = {}, len(weights[0]) > sum(cls.sizes(encoder)[0].values())
        for numbers, sizes in zip(map(iter, weights), cls.sizes(encoder, unlike=unlike), strict=True):
            for part, size in sizes.items():
                written = [f"{next(numbers, 0):.5g}" for _ in range(size)]
                rows[part] = list(map(" ".join, batched(written, encoder.heads, strict=False)))
        return cls(encoder, rows)

    @classmethod
    def blank(cls, encoder: Identity, *, unlike: bool) -> Table:
        """One by which every phrase fits equally, and far better than having none. So rules rule nothing out by it."""
        heads = sum(cls.sizes(encoder, unlike=unlike)[0].values()) - 1
        return cls.of(encoder, [[0] * heads + [MAX_POINTS // 10], []])

    @property
    def has_unlike(self) -> bool:
        return OF_UNLIKE[0] in self.rows

    def faults(self) -> Iterator[str]:
        for part, size in (
            pair for sizes in self.sizes(self.encoder, unlike=self.has_unlike) for pair in sizes.items()
        ):
            try:
                numbers = list(map(float, " ".join(self.rows.get(part, ())).split()))
            except ValueError:
                numbers = []
            if len(numbers) != size or not all(abs(each) < 1e9 for each in numbers):
                yield f"{part} should have {counted(size, 'number')}"

    @cached_property
    def digest(self) -> str:
        return sha256(repr((VERSION, self.encoder[1:], sorted(self.rows.items()))).encode()).hexdigest()

    def points(self, reading: Reading) -> list[int]:
        """For its pairs, and then for each pronoun's having no antecedent."""
        parts = zip(reading, self._weights, strict=True)
        points = numpy.concatenate([rows.astype(numpy.float32) @ each[:-1] + each[-1] for rows, each in parts])
        return list(map(int, points.round().clip(-MAX_POINTS, MAX_POINTS)))

    @cached_property
    def _weights(self) -> list[Any]:
        written = (
            " ".join(row for part in sizes for row in self.rows[part])
            for sizes in self.sizes(self.encoder, unlike=self.has_unlike)
        )
        return [numpy.array(each.split(), numpy.float32) for each in written]
