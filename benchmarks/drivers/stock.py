"""A stock pass of `transformers` over passages, in pieces of the size that the model takes.

usage: stock MODEL PASSAGES.json DTYPE PIECES
"""

import json
import sys
from itertools import batched
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

name, file, dtype, size = sys.argv[1:]
tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name, dtype=dtype)
with torch.inference_mode():
    for passage in json.loads(Path(file).read_text(encoding="utf-8")):
        first, *pieces, last = tokenizer(passage).input_ids
        for some in batched(pieces, int(size) - 2, strict=False):
            model(torch.tensor([[first, *some, last]]))
