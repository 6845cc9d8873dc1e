"""An encoder from the model hub or a folder: safetensors only, and none of its own code."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from transformers import AutoConfig, AutoModel, AutoTokenizer

from anaphora_asp.model.errors import AnaphoraError

# The middle layers know most of who is who. By default these many are run, or two thirds of a deep model's.
FEWEST_LAYERS = 6
SAMPLE = "The keeper lit her lamp, and it shone."


class Loaded(NamedTuple):
    """The `fingerprint` is of the weights and the tokenizer, wherever they came from."""

    model: Any
    tokenizer: Any
    layers: int
    fingerprint: str


def load(name: str, layers: int | None) -> Loaded:
    """With only its first layers. The network is asked only for what is not on this machine."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    is_folder = Path(name).is_dir()
    try:
        if not is_folder:
            with suppress(OSError, ValueError):
                return _load(name, layers, local_files_only=True)
            transformers.logging.enable_progress_bar()
        return _load(name, layers, local_files_only=is_folder)
    except AnaphoraError:
        raise
    except Exception as error:  # each library on the way has errors of its own
        cause = re.split(r"\n|(?<=\.) ", str(error).strip())[0]
        advice = (
            "a folder needs an encoder's config.json, model.safetensors and tokenizer, and no code of its own"
            if is_folder
            else "it is fetched once from the model hub, so check its name and the network, or give --lm a folder"
        )
        raise AnaphoraError(f"the language model {name} cannot be loaded ({cause}); {advice}") from None


def _load(name: str, layers: int | None, *, local_files_only: bool) -> Loaded:
    safely: dict[str, Any] = {"trust_remote_code": False, "local_files_only": local_files_only}
    config = AutoConfig.from_pretrained(name, **safely)
    if config.is_encoder_decoder or not hasattr(config, "num_attention_heads"):
        raise AnaphoraError(f"{name} is no encoder; use one such as BERT or RoBERTa")
    depth = config.num_hidden_layers
    config.num_hidden_layers = min(layers or max(2 * depth // 3, FEWEST_LAYERS), depth)
    tokenizer = AutoTokenizer.from_pretrained(name, **safely)
    pieces = tokenizer(SAMPLE).input_ids
    if set(pieces) <= set(tokenizer.all_special_ids):
        raise OSError("it has no tokenizer")
    model, report = AutoModel.from_pretrained(
        name,
        config=config,
        use_safetensors=True,
        dtype=torch.float32,
        attn_implementation="eager",
        output_loading_info=True,
        **safely,
    )
    if missing := sorted(each for each in report["missing_keys"] if "pooler" not in each):
        raise OSError(f"its weights lack {missing[0]}")
    weights = (each.detach().flatten()[:256] for key, each in model.named_parameters() if "pooler" not in key)
    fingerprint = sha256(b"".join([repr(pieces).encode(), *sorted(each.numpy().tobytes() for each in weights)]))
    return Loaded(model.requires_grad_(False), tokenizer, config.num_hidden_layers, fingerprint.hexdigest()[:16])
