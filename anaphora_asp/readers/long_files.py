"""A long file of many documents, read a stretch at a time so that memory does not grow with it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from anaphora_asp.files.text import MAX_FILE_BYTES, read_original, reading, text_of
from anaphora_asp.readers import conll2012

STRETCH_BYTES = 1_000_000
# For each format that can be read in this way: what ends just where a document, or a part of one, begins.
BOUNDARIES = {
    "conllu": re.compile(rb"\n\r?\n(?=(?:#.*\n)*?#[ \t]*newdoc\b)", re.IGNORECASE),
    "conll": re.compile(rb"\n(?=#[ \t]*begin document)", re.IGNORECASE),
    "jsonl": re.compile(rb"\}[ \t\r]*\n(?=\{)"),
}


def is_long(file: str, kind: str) -> bool:
    """Files in UTF-16, and those to refuse for their size, are left to the usual reading."""
    path = Path(file)
    if not (kind in BOUNDARIES and path.is_file() and 2 * STRETCH_BYTES < path.stat().st_size <= MAX_FILE_BYTES):
        return False
    return b"\0" not in next(_blocks(file))


def stretches(file: str, kind: str) -> Iterator[tuple[int, str, bool]]:
    """Runs of whole documents: the number of lines before each, its text, and whether it is the whole file."""
    before, size = 0, Path(file).stat().st_size
    for data in _cut(file, BOUNDARIES[kind]):
        if b"\0" in data:
            read_original(file)  # which refuses it
        text = text_of(data)
        yield before, text, len(data) == size
        before += text.count("\n")


def conll_documents(file: str, default_name: str) -> Iterator[tuple[str, list[conll2012.Part]]]:
    """A document's parts may lie far apart, so a first reading finds where each document ends."""

    def split() -> Iterator[tuple[int, dict[str, list[conll2012.Part]]]]:
        for before, text, _ in stretches(file, "conll"):
            yield before, conll2012.split_documents(text, default_name)

    ends = {name: before for before, documents in split() for name in documents}
    held: dict[str, list[conll2012.Part]] = {}
    for before, documents in split():
        for name, parts in documents.items():
            held.setdefault(name, []).extend(replace(part, first_line=before + part.first_line) for part in parts)
        while held and ends.get(name := next(iter(held)), 0) <= before:
            yield name, held.pop(name)


def _cut(file: str, boundary: re.Pattern[bytes]) -> Iterator[bytes]:
    held: list[bytes] = []
    for block in _blocks(file):
        if held and (found := boundary.search(block)):
            yield b"".join([*held, block[: found.end()]])
            held, block = [], block[found.end() :]
        held.append(block)
    yield b"".join(held)


def _blocks(file: str) -> Iterator[bytes]:
    with reading(file), Path(file).open("rb") as stream:
        while block := stream.read(STRETCH_BYTES):
            yield block
