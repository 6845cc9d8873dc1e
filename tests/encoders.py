"""Saves tiny encoders with random weights, which have room for only 40 pieces.

usage: python encoders.py FOLDER
"""

import shutil
import sys
from pathlib import Path
from string import ascii_lowercase

import torch
from transformers import BertConfig, BertModel, BertTokenizer

folder = Path(sys.argv[1])
pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "he", "she", "him", "his", "her", *ascii_lowercase]
pieces += [f"##{letter}" for letter in ascii_lowercase]
sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2}
config = BertConfig(vocab_size=len(pieces), max_position_embeddings=44, initializer_range=0.5, **sizes)
for seed, name in enumerate(("tiny", "other")):
    torch.manual_seed(seed)
    (model := BertModel(config)).save_pretrained(folder / name)
    BertTokenizer(vocab={piece: at for at, piece in enumerate(pieces)}).save_pretrained(folder / name)
shutil.copytree(folder / "tiny", folder / "pickled", ignore=shutil.ignore_patterns("*.safetensors"))
torch.save(model.state_dict(), folder / "pickled" / "pytorch_model.bin")
shutil.copytree(folder / "tiny", folder / "mute", ignore=shutil.ignore_patterns("tokenizer*", "vocab*"))
