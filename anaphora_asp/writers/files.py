"""Files that appear whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from shutil import copymode
from typing import BinaryIO


@contextmanager
def written_whole(path: str | Path) -> Iterator[BinaryIO]:
    """A draft beside `path`, which takes its place only if the block ends without an error."""
    target = Path(path).resolve()
    if Path(path).exists() and not Path(path).is_file():  # a device or a pipe cannot be replaced
        with Path(path).open("wb") as stream:
            yield stream
        return
    draft = target.with_name(f".anaphora-{token_hex(8)}.part")
    try:
        with draft.open("xb") as stream:
            yield stream
        if target.exists():
            copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)
