"""Running a frozen encoder, and reading off how its heads attend between pronouns and phrases."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

import numpy
import torch
from torch.nn.functional import pad

from anaphora_asp.evidence.lm.int8 import quantize
from anaphora_asp.evidence.lm.loading import load
from anaphora_asp.evidence.lm.table import Identity, Reading
from anaphora_asp.evidence.lm.windows import Question

MAX_PIECES = 512
# Where a window has too many pieces and is read in parts, a pronoun keeps this many after it.
PIECES_AFTER = 32
FLOOR = 1e-4


class Encoder:
    def __init__(self, name: str, layers: int | None) -> None:
        self._model, self._tokenizer, layers, fingerprint = load(name, layers)
        config = self._model.config
        self.identity = Identity(name, fingerprint, layers, config.num_attention_heads, config.hidden_size)
        positions = getattr(config, "max_position_embeddings", MAX_PIECES)
        self._room = min(MAX_PIECES, positions - 2, self._tokenizer.model_max_length) - 2
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        if self.device.type == "cpu":
            quantize(self._model)
        self._model.to(self.device)

    def read(self, question: Question) -> Reading:
        """It is given the mean of "he" and "she" for either, so it cannot tell which occupation is a man's."""
        (pieces, firsts, ends), (twins, _, _) = (self._pieces(each, question.spaces) for each in question.wordings)
        both = torch.tensor([pieces, twins if len(twins) == len(pieces) else pieces], device=self.device)
        openings, heads = numpy.array(question.phrases, int).reshape(-1, 2).T
        edges = torch.tensor(numpy.stack([firsts[openings], firsts[heads], ends[heads]]), device=self.device)
        count, pairs, alone, served = len(pieces) - 2, [], [], -1
        for word, among in question.pronouns:
            at = min(int(firsts[word]), count - 1)
            if at > served:
                start = max(min(at - self._room // 2, count - self._room), 0)
                served = count if start + self._room >= count else start + self._room - PIECES_AFTER
                attention, states = self._run(both, start)
            own = at - start + 1
            opening, head, end = (edges[:, among.start : among.stop] - start + 1).clamp(1, len(states) - 1)
            given, taken = (pad(each.cumsum(-1), (1, 0)) for each in (attention[:, own], attention[:, :, own]))
            to_head, to_phrase = given[:, end] - given[:, head], given[:, end] - given[:, opening]
            from_head = (taken[:, end] - taken[:, head]) / (end - head).clamp(min=1)
            pairs.append(_logarithm(torch.cat([to_head, from_head, to_phrase]).T))
            shares = given[:, [1, own, own + 1, -2]].diff(prepend=given[:, :1]).T.flatten()
            alone.append(torch.cat([_logarithm(shares), states[own]]))
        return Reading(*(each.half().cpu().numpy() for each in (torch.cat(pairs), torch.stack(alone))))

    def _pieces(self, words: Sequence[str], spaces: Sequence[bool]) -> tuple[list[int], Any, Any]:
        """With where each word's begin and end, not counting the mark that opens them all."""
        typed = [word + " " * space for word, space in zip(words, spaces, strict=True)]
        text = "".join(typed).rstrip().encode(errors="replace").decode()
        encoded = self._tokenizer(text, return_offsets_mapping=True, split_special_tokens=True)
        offsets = numpy.array(encoded.offset_mapping[1:-1]).reshape(-1, 2)
        starts = numpy.array([0, *accumulate(map(len, typed[:-1]))])
        firsts = numpy.searchsorted(offsets[:, 1], starts, "right")
        return encoded.input_ids, firsts, numpy.searchsorted(offsets[:, 0], starts + list(map(len, words)))

    def _run(self, both: torch.Tensor, start: int) -> tuple[torch.Tensor, torch.Tensor]:
        """Every head's attention, and the last layer's states, for as many pieces from `start` as there is room for."""
        pieces = torch.cat([both[:, :1], both[:, 1:-1][:, start : start + self._room], both[:, -1:]], 1)
        embedded = self._model.get_input_embeddings()(pieces).mean(0, keepdim=True)
        output = self._model(inputs_embeds=embedded, output_attentions=True)
        return torch.cat(output.attentions, 1)[0], output.last_hidden_state[0]


def _logarithm(attention: torch.Tensor) -> torch.Tensor:
    return (attention.clamp(min=0) + FLOOR).log()


@lru_cache(maxsize=1)
def opened(name: str, layers: int | None, stamp: object) -> Encoder:
    """A new `stamp` has it loaded again."""
    return Encoder(name, layers)
