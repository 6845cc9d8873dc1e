"""Finding the files that a path stands for, each with whether it is part of a GUM checkout."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path

from anaphora_asp.files.text import STANDARD_INPUT, reading, text_of
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers import formats, gum
from anaphora_asp.readers.outputs import outputs_among

log = logging.getLogger(__name__)

ABOUT_THE_FOLDER = re.compile(r"(?:readme|licen[cs]e|copying|notice|changelog)(?:\.\w+)?", re.IGNORECASE)


def files_at(path: str, split: str | None, input_format: str | None) -> list[tuple[str, bool]]:
    folder = Path(path)
    if path != STANDARD_INPUT and not folder.exists():
        raise InputError("no such file or folder", path)
    if gum.is_checkout(folder):
        layer = "dep" if input_format == "conllu" else "const"
        files = [(str(file), layer == "const") for file in gum.layer_files(folder, layer, split)]
    elif split and gum.is_layer(folder):
        files = [
            (str(folder / file.name), False)
            for file in gum.layer_files(folder.resolve().parent, folder.resolve().name, split)
        ]
    elif split and not (folder / split).is_dir():
        raise InputError(f"--split needs a GUM checkout, or a folder with a subfolder {split}", path)
    elif path != STANDARD_INPUT and folder.is_dir():
        files = list(_walk(folder / (split or ""), input_format))
    else:
        return [(path, False)]
    ours = outputs_among(Path(file) for file, _ in files)
    if len(ours) == len(files):  # a folder of nothing else is asked for on purpose
        ours.clear()
    for file in sorted(ours):
        log.warning("%s: left out, as the output of an earlier run; name it to have it read", file)
    files = [each for each in files if Path(each[0]) not in ours]
    if not files:
        raise InputError("holds no text, tree or CoNLL files" + (f" of the split {split}" if split else ""), path)
    return files


def _walk(folder: Path, input_format: str | None) -> Iterator[tuple[str, bool]]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith("."):
            continue
        if gum.is_checkout(entry):
            yield from files_at(str(entry), None, input_format)
        elif entry.is_dir() and not (entry.is_symlink() and folder.resolve().is_relative_to(entry.resolve())):
            yield from _walk(entry, input_format)
        elif ABOUT_THE_FOLDER.fullmatch(entry.name):
            log.warning("%s: left out, as a note about the folder", entry)
        elif entry.is_file() and (input_format or is_corpus_file(entry)):
            yield str(entry), False
        else:
            log.warning("%s: left out, since neither its name nor its content shows a format", entry)


def opening_of(file: Path) -> str:
    with reading(file), file.open("rb") as stream:
        return text_of(stream.read(formats.OPENING_CHARACTERS))


def is_corpus_file(file: Path) -> bool:
    try:
        return formats.recognized(str(file), opening_of(file)) is not None
    except InputError:
        return True  # so that reading it reports why
