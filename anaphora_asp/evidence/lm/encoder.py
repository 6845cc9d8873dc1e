"""Running a frozen encoder, and reading off how its heads attend between pronouns and phrases."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

import numpy
import torch
from torch.nn.functional import pad

from anaphora_asp.evidence.lm.loading import load
from anaphora_asp.evidence.lm.table import Reading
from anaphora_asp.evidence.lm.windows import Question

# Where a window has too many pieces and is read in parts, a pronoun keeps this many after it.
PIECES_AFTER = 32
FLOOR = 1e-4


class Encoder:
    def __init__(self, name: str, layers: int | None) -> None:
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self._network, self._tokenizer, self.identity, self._room = load(name, layers, self.device)

    def read(self, question: Question) -> Reading:
        """It is given the mean of "he" and "she" for either, so it cannot tell which occupation is a man's."""
        (pieces, firsts, ends), (twins, _, _) = (self._pieces(each, question.spaces) for each in question.wordings)
        both = torch.tensor([pieces, twins if len(twins) == len(pieces) else pieces], device=self.device)
        openings, heads = numpy.array(question.phrases, int).reshape(-1, 2).T
        edges = torch.tensor(numpy.stack([firsts[openings], firsts[heads], ends[heads]]), device=self.device)
        places = [min(int(firsts[word]), len(pieces) - 3) for word, _ in question.pronouns]
        pairs, alone = [], []
        for (_, among), (start, own, row, column, state) in zip(
            question.pronouns, self._attend(both, places), strict=True
        ):
            opening, head, end = (edges[:, torch.tensor(among, dtype=torch.long)] - start + 1).clamp(
                1, row.shape[1] - 1
            )
            given, taken = (pad(each.cumsum(-1), (1, 0)) for each in (row, column))
            to_head, to_phrase = given[:, end] - given[:, head], given[:, end] - given[:, opening]
            from_head = (taken[:, end] - taken[:, head]) / (end - head).clamp(min=1)
            pairs.append(_logarithm(torch.cat([to_head, from_head, to_phrase]).T))
            shares = given[:, [1, own, own + 1, -2]].diff(prepend=given[:, :1]).T.flatten()
            alone.append(torch.cat([_logarithm(shares), state]))
        return Reading(*(each.half().cpu().numpy() for each in (torch.cat(pairs), torch.stack(alone))))

    def _pieces(self, words: Sequence[str], spaces: Sequence[bool]) -> tuple[list[int], Any, Any]:
        """With where each word's begin and end, not counting the mark that opens them all."""
        typed = [word + " " * space for word, space in zip(words, spaces, strict=True)]
        text = "".join(typed).rstrip().encode(errors="replace").decode()
        encoded = self._tokenizer.encode(text)
        offsets = numpy.array(encoded.offsets[1:-1]).reshape(-1, 2)
        starts = numpy.array([0, *accumulate(map(len, typed[:-1]))])
        firsts = numpy.searchsorted(offsets[:, 1], starts, "right")
        return encoded.ids, firsts, numpy.searchsorted(offsets[:, 0], starts + list(map(len, words)))

    def _attend(self, both: torch.Tensor, places: list[int]) -> Iterator[tuple[int, int, Any, Any, Any]]:
        """For each place: where the part that it is read in starts, its place there, and its attention and state."""
        count = both.shape[1] - 2
        while places:
            start = max(min(places[0] - self._room // 2, count - self._room), 0)
            end = start + self._room
            last = count if end >= count else max(end - PIECES_AFTER, places[0])
            own = [at - start + 1 for at in places if at <= last]
            part = torch.cat([both[:, :1], both[:, 1:-1][:, start:end], both[:, -1:]], 1)
            for found in zip(own, *self._network(part, torch.tensor(own, device=self.device)), strict=True):
                yield start, *found
            places = places[len(own) :]


def _logarithm(attention: torch.Tensor) -> torch.Tensor:
    return (attention.clamp(min=0) + FLOOR).log()


@lru_cache(maxsize=1)
def opened(name: str, layers: int | None, stamp: object) -> Encoder:
    """A new `stamp` has it loaded again."""
    return Encoder(name, layers)
