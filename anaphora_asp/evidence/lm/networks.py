"""An encoder's first layers, run for what a few of a text's pieces give and get of attention."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

import torch
from torch.nn.functional import gelu, layer_norm

from anaphora_asp.evidence.lm.int8 import linear


class Attention(NamedTuple):
    """By piece, head and other piece: what each has `given` and `taken`. `states` has each one's last."""

    given: torch.Tensor
    taken: torch.Tensor
    states: torch.Tensor

    @classmethod
    def of(cls, layers: Iterable[torch.Tensor], asked: torch.Tensor, states: torch.Tensor) -> Attention:
        given, taken = zip(*((each[:, asked], each[:, :, asked].mT) for each in layers), strict=True)
        return cls(torch.cat(given).transpose(0, 1), torch.cat(taken).transpose(0, 1), states)


class Network(Protocol):
    def __call__(self, wordings: torch.Tensor, asked: torch.Tensor) -> Attention:
        """For the mean of the wordings, each a row of pieces. `asked` has places in them."""


class Stock:
    """Any encoder that transformers has."""

    def __init__(self, model: Any, device: torch.device) -> None:
        self._model = model.requires_grad_(False).to(device)
        for name, module in list(model.named_modules()):
            if isinstance(module, torch.nn.Linear):
                model.set_submodule(name, linear(module.weight, module.bias))

    def __call__(self, wordings: torch.Tensor, asked: torch.Tensor) -> Attention:
        embedded = self._model.get_input_embeddings()(wordings).mean(0, keepdim=True)
        output = self._model(inputs_embeds=embedded, output_attentions=True)
        return Attention.of((each[0] for each in output.attentions), asked, output.last_hidden_state[0, asked])


class Bert:
    """The same for BERT and RoBERTa, without the seconds that transformers takes to import a model.

    It also leaves out what the last layer does to pieces that no one asks about.
    """

    def __init__(self, config: Mapping[str, Any], weights: Mapping[str, torch.Tensor], device: torch.device) -> None:
        self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
        self._first_position = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        self._weights = {
            name: each.to(device) for name, each in weights.items() if "LayerNorm" in name or "embed" in name
        }

        def product(layer: int, *parts: str) -> torch.nn.Module:
            names = [f"encoder.layer.{layer}.{part}" for part in parts]
            return linear(
                *(torch.cat([weights[f"{name}.{kind}"] for name in names]).to(device) for kind in ("weight", "bias"))
            )

        self._layers = [
            (
                product(at, "attention.self.query", "attention.self.key", "attention.self.value"),
                *(product(at, f"{part}.dense") for part in ("attention.output", "intermediate", "output")),
            )
            for at in range(config["num_hidden_layers"])
        ]

    @staticmethod
    def fits(config: Mapping[str, Any]) -> bool:
        usual = {"hidden_act": "gelu", "position_embedding_type": "absolute", "is_decoder": False}
        is_usual = all(config.get(name, value) == value for name, value in usual.items())
        return (
            is_usual and "layer_norm_eps" in config and config.get("model_type") in ("bert", "roberta", "xlm-roberta")
        )

    def __call__(self, wordings: torch.Tensor, asked: torch.Tensor) -> Attention:
        words, places, kinds = (
            self._weights[f"embeddings.{each}_embeddings.weight"] for each in ("word", "position", "token_type")
        )
        states = words[wordings].mean(0) + places[self._first_position :][: wordings.shape[1]] + kinds[0]
        states, attentions = self._normal(states, "embeddings"), []
        for at, (project, merge, widen, narrow) in enumerate(self._layers):
            queries, keys, values = project(states).unflatten(1, (3, self._heads, -1)).permute(1, 2, 0, 3)
            attentions.append((queries * queries.shape[-1] ** -0.5 @ keys.mT).softmax(-1))
            kept = asked if at == len(self._layers) - 1 else slice(None)
            heard = (attentions[-1][:, kept] @ values).transpose(0, 1).flatten(1)
            states = self._normal(merge(heard).add_(states[kept]), f"encoder.layer.{at}.attention.output")
            states = self._normal(narrow(gelu(widen(states))).add_(states), f"encoder.layer.{at}.output")
        return Attention.of(attentions, asked, states)

    def _normal(self, states: torch.Tensor, part: str) -> torch.Tensor:
        scale, shift = (self._weights[f"{part}.LayerNorm.{kind}"] for kind in ("weight", "bias"))
        return layer_norm(states, scale.shape, scale, shift, self._epsilon)
