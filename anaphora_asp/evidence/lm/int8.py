"""Matrix products in eight bits, which an x86 processor does about twice as fast."""

import math

import torch

# Without VNNI, two products are added in 16 bits, so the weights may use only 7.
# The inputs leave one step free for rounding.
MAX_WEIGHT, MAX_INPUT = 63, 254


class Int8Linear(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None) -> None:
        super().__init__()
        self._bias = bias
        self._scales = weight.abs().amax(1).clamp(min=1e-8) / MAX_WEIGHT
        self._zeros = torch.zeros(len(weight), dtype=torch.long)
        self._packed = torch.ops.onednn.qlinear_prepack((weight / self._scales[:, None]).round().char(), None)

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        lowest, highest = map(float, torch.aminmax(given))
        lowest, highest = min(lowest, 0), max(highest, 1e-8)
        scale = (highest - lowest) / MAX_INPUT
        zero = math.ceil(-lowest / scale)
        rounded = torch.add(zero + 0.5, given, alpha=1 / scale).byte()
        weights = self._packed, self._scales, self._zeros, self._bias
        return torch.ops.onednn.qlinear_pointwise(rounded, scale, zero, *weights, 1.0, 0, torch.float32, "none", [], "")


def linear(weight: torch.Tensor, bias: torch.Tensor | None) -> torch.nn.Module:
    """Other devices keep their floats."""
    if (
        weight.is_cpu
        and torch.backends.cpu.get_cpu_capability().startswith("AVX")
        and torch.backends.mkldnn.is_available()
    ):
        return Int8Linear(weight, bias)
    plain = torch.nn.Linear(1, 1, device="meta")
    plain.weight, plain.bias = (None if each is None else torch.nn.Parameter(each, False) for each in (weight, bias))
    return plain
