"""Files that appear whole or not at all."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from shutil import copymode
from tempfile import TemporaryFile
from typing import BinaryIO


@contextmanager
def drafted(path: str | Path) -> Iterator[Path]:
    """The name for a draft beside `path`, which takes its place only if the block ends without an error."""
    target = Path(path).resolve()
    draft = target.with_name(f".anaphora-{token_hex(8)}.part")
    with _unwinding_on_sigterm(), _blaming(path, draft):
        try:
            yield draft
            if target.exists():
                copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def written_whole(path: str | Path) -> Iterator[BinaryIO]:
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe cannot be replaced
        with _blaming(path), Path(path).open("wb") as stream:
            yield stream
    else:
        with drafted(path) as draft, draft.open("xb") as stream:
            yield stream


@contextmanager
def spooled(path: str | Path) -> Iterator[BinaryIO]:
    """Room beside `path` for what takes long to write. It has no name, so it vanishes even if the process is killed."""
    try:
        stream = TemporaryFile(dir=Path(path).resolve().parent)  # noqa: SIM115
    except OSError as error:
        error.filename = str(path)
        raise
    try:
        with _blaming(path):
            yield stream
    finally:
        with suppress(OSError):  # what it still holds is not wanted
            stream.close()


@contextmanager
def _blaming(path: str | Path, draft: Path | None = None) -> Iterator[None]:
    """A failed write names no file, or only the draft."""
    try:
        yield
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise


@contextmanager
def _unwinding_on_sigterm() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
