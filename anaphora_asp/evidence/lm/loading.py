"""An encoder from the model hub or a folder: safetensors only, and none of its own code."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import torch
from huggingface_hub import constants, try_to_load_from_cache
from safetensors.torch import load_file
from tokenizers import Tokenizer
lazy import transformers

from anaphora_asp.evidence.lm.networks import Bert, Network, Stock
from anaphora_asp.evidence.lm.table import Identity
from anaphora_asp.model.errors import AnaphoraError

# The middle layers know most of who is who. By default two thirds are run, and at least these many.
FEWEST_LAYERS = 6
MAX_PIECES = 512
# In seconds. A setting that means to wait for ever would overflow the system's timer.
LONGEST_WAIT = 1_000_000
SAMPLE = "The keeper lit her lamp, and it shone."
FILES = "config.json", "tokenizer.json", "model.safetensors"


class Loaded(NamedTuple):
    """`room` is how many pieces of text it takes at once."""

    network: Network
    tokenizer: Tokenizer
    identity: Identity
    room: int


def load(name: str, layers: int | None, device: torch.device) -> Loaded:
    """With only its first layers. The network is asked only for what is not on this machine."""
    is_folder = Path(name).is_dir()
    try:
        if bert := _bert(name, layers, device):
            return bert
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        if not is_folder:
            with suppress(OSError, ValueError):
                return _stock(name, layers, device, local_files_only=True)
            transformers.logging.enable_progress_bar()
            constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT)
        stock = _stock(name, layers, device, local_files_only=is_folder)
        return _bert(name, layers, device) or stock
    except AnaphoraError:
        raise
    except Exception as error:  # each library on the way has errors of its own
        said = (re.split(r"\n|(?<=\.) ", str(each).strip())[0] for each in (error, error.__cause__) if each)
        cause = " ".join(said)
        advice = (
            "a folder needs an encoder's config.json, model.safetensors and tokenizer, and no code of its own"
            if is_folder
            else "it is fetched once from the model hub, so check its name and the network, or give --lm a folder"
        )
        raise AnaphoraError(f"the language model {name} cannot be loaded ({cause}); {advice}") from None


def _bert(name: str, layers: int | None, device: torch.device) -> Loaded | None:
    """None unless it is of that family, and here already."""
    files = [
        Path(name, each) if Path(name).is_dir() else Path(str(try_to_load_from_cache(name, each))) for each in FILES
    ]
    if not all(map(Path.is_file, files)) or not Bert.fits(config := json.loads(files[0].read_bytes())):
        return None
    config["num_hidden_layers"] = count = _layers(layers, config["num_hidden_layers"])
    weights = {}
    for key, tensor in load_file(files[2]).items():
        if (part := re.search(r"(?:embeddings|encoder\.layer\.(\d+))\..*(?<!_ids)$", key)) and int(
            part[1] or 0
        ) < count:
            weights[part[0].replace(".gamma", ".weight").replace(".beta", ".bias")] = tensor.float()
    tokenizer = Tokenizer.from_file(str(files[1]))
    return Loaded(Bert(config, weights, device), *_described(name, config, tokenizer, weights.values()))


def _stock(name: str, layers: int | None, device: torch.device, *, local_files_only: bool) -> Loaded:
    safely = {"trust_remote_code": False, "local_files_only": local_files_only}
    config = transformers.AutoConfig.from_pretrained(name, **safely)
    if getattr(config, "is_encoder_decoder", False) or not hasattr(config, "num_attention_heads"):
        raise AnaphoraError(f"{name} is no encoder; use one such as BERT or RoBERTa")
    config.num_hidden_layers = _layers(layers, config.num_hidden_layers)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, **safely)
    if set(tokenizer(SAMPLE).input_ids) <= set(tokenizer.all_special_ids):
        raise OSError("it has no tokenizer")
    model, report = transformers.AutoModel.from_pretrained(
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
    sizes = "num_hidden_layers", "num_attention_heads", "hidden_size", "max_position_embeddings"
    weights = (each.detach() for key, each in model.named_parameters() if "pooler" not in key)
    described = _described(
        name, {each: getattr(config, each, MAX_PIECES) for each in sizes}, tokenizer.backend_tokenizer, weights
    )
    return Loaded(Stock(model, device), *described)


def _layers(asked: int | None, depth: int) -> int:
    return min(asked or max(2 * depth // 3, FEWEST_LAYERS), depth)


def _described(
    name: str, config: Mapping[str, Any], tokenizer: Tokenizer, weights: Iterable[torch.Tensor]
) -> tuple[Tokenizer, Identity, int]:
    """The fingerprint is of the weights and the tokenizer, wherever they came from."""
    tokenizer.no_truncation()
    tokenizer.no_padding()
    tokenizer.encode_special_tokens = True  # "<s>" in a text is text
    samples = sorted(each.flatten()[:256].numpy().tobytes() for each in weights)
    fingerprint = sha256(b"".join([repr(tokenizer.encode(SAMPLE).ids).encode(), *samples])).hexdigest()[:16]
    sizes = config["num_hidden_layers"], config["num_attention_heads"], config["hidden_size"]
    return tokenizer, Identity(name, fingerprint, *sizes), min(MAX_PIECES, config["max_position_embeddings"] - 2) - 2
