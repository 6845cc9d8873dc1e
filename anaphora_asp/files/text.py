"""Files as text."""

import sys
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE, BOM_UTF32_LE
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from pathlib import Path

from charset_normalizer import from_bytes

from anaphora_asp.model.errors import InputError

STANDARD_INPUT = "-"
UNICODE = ["utf_8", "utf_16", "utf_32"]
MARKS = {BOM_UTF32_LE: "utf_32_le", BOM_UTF32_BE: "utf_32_be", BOM_UTF16_LE: "utf_16_le", BOM_UTF16_BE: "utf_16_be"}
MARKS[BOM_UTF8] = "utf_8"
MAX_FILE_BYTES = 500_000_000


def encoding_of(data: bytes) -> tuple[bytes, str]:
    """Its byte-order mark, and the encoding of the rest: UTF-8, Windows-1252, or whatever that mark names."""
    found = from_bytes(data, cp_isolation=UNICODE, threshold=inf, preemptive_behaviour=False).best()
    mark = next(filter(data.startswith, MARKS), b"")
    return (mark, MARKS.get(mark, found.encoding)) if found else (BOM_UTF8 * (mark == BOM_UTF8), "cp1252")


def decode(data: bytes) -> str:
    mark, encoding = encoding_of(data)
    return data.removeprefix(mark).decode(encoding, errors="replace")


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def text_of(data: bytes) -> str:
    """With every line ending in a line feed."""
    return with_line_feeds(decode(data))


@contextmanager
def reading(path: str | Path) -> Iterator[None]:
    """What the system refuses is bad input."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", str(path)) from None


def read_text(path: str | Path) -> str:
    """With every line ending in a line feed."""
    return with_line_feeds(read_original(path))


def read_original(path: str | Path) -> str:
    return original_of(read_bytes(path), path)


def read_bytes(path: str | Path) -> bytes:
    with reading(path):
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        elif Path(path).stat().st_size > MAX_FILE_BYTES:
            data = None
        else:
            data = Path(path).read_bytes()
    if data is None or len(data) > MAX_FILE_BYTES:
        raise InputError(f"is over the limit of {MAX_FILE_BYTES:,} bytes a file; split it", str(path))
    return data


def original_of(data: bytes, path: str | Path) -> str:
    text = decode(data)
    if "\0" in text:
        cause = "holds NUL characters, so it is binary or UTF-16 with no byte-order mark; save it as UTF-8"
        raise InputError(cause, str(path), text.count("\n", 0, text.index("\0")) + 1)
    return text
