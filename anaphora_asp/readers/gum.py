"""A GUM checkout: trees from `const/`, speakers and coreference from `dep/`."""

import re
from pathlib import Path

from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import InputError, suggestion

LAYERS = {"const": "*.ptb", "dep": "*.conllu"}
NOUN = re.compile(r"\((?:NN|DT|PRP)[^\s()]* ([^\s()]+)\)|^\d+\t([^\t\n]+)\t[^\t\n]*\t(?:NOUN|DET|PRON)\t", re.MULTILINE)


def is_checkout(folder: Path) -> bool:
    return (folder / "const").is_dir() and (folder / "dep").is_dir()


def is_layer(folder: Path) -> bool:
    return folder.resolve().name in LAYERS and is_checkout(folder.resolve().parent)


def layer_files(checkout: Path, layer: str, split: str | None) -> list[Path]:
    files = sorted((checkout / layer).glob(LAYERS[layer]))
    if split is None:
        return files
    listing = checkout / "splits.md"
    sections = re.split(r"^## +(\S+).*", read_text(listing), flags=re.MULTILINE)[1:]
    splits = {name: set(body.split()) for name, body in zip(sections[::2], sections[1::2], strict=True)}
    if split.lower() not in splits:
        raise InputError(f"has no split {split}; {suggestion(split, splits)}", str(listing))
    return [file for file in files if file.stem in splits[split.lower()]]


def is_withheld(text: str) -> bool:
    """GUM ships its Reddit documents with underscores in place of words."""
    nouns = (match[1] or match[2] for match in NOUN.finditer(text))
    return NOUN.search(text) is not None and not any(noun.strip("_") for noun in nouns)


def annotation_file(tree_file: Path) -> Path:
    return tree_file.parent.parent / "dep" / f"{tree_file.stem}.conllu"
