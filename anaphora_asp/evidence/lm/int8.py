"""Matrix products in eight bits, which an x86 processor does about twice as fast."""

import torch

# Without VNNI, two products are added in 16 bits, so the weights may use only 7.
MAX_WEIGHT, MAX_INPUT = 63, 255


class Int8Linear(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self._bias = linear.bias
        self._scales = linear.weight.abs().amax(1).clamp(min=1e-8) / MAX_WEIGHT
        self._zeros = torch.zeros(linear.out_features, dtype=torch.long)
        self._packed = torch.ops.onednn.qlinear_prepack((linear.weight / self._scales[:, None]).round().char(), None)

    def forward(self, given: torch.Tensor) -> torch.Tensor:
        lowest, highest = map(float, torch.aminmax(given))
        lowest, highest = min(lowest, 0), max(highest, 1e-8)
        scale = (highest - lowest) / MAX_INPUT
        zero = round(-lowest / scale)
        rounded = torch.add(zero + 0.5, given, alpha=1 / scale).clamp_(0, MAX_INPUT).byte()
        weights = self._packed, self._scales, self._zeros, self._bias
        product: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            rounded, scale, zero, *weights, 1.0, 0, torch.float32, "none", [], ""
        )
        return product


def quantize(model: torch.nn.Module) -> None:
    """Other processors keep their floats."""
    if torch.backends.cpu.get_cpu_capability().startswith("AVX") and torch.backends.mkldnn.is_available():
        for name, module in list(model.named_modules()):
            if isinstance(module, torch.nn.Linear):
                model.set_submodule(name, Int8Linear(module))
