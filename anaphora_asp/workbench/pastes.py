"""Pasted documents. Each is kept in a file, so that it outlasts the server and other commands can read it."""

import json
import logging
from contextlib import suppress
from pathlib import Path

from anaphora_asp.files.writing import written_whole
from anaphora_asp.model.errors import AnaphoraError, InputError
from anaphora_asp.workbench.files import KEPT, keep, make_kept_folder, unused_name
from anaphora_asp.workbench.library import Collection, Item, Library
from anaphora_asp.workbench.workers import Workers

log = logging.getLogger(__name__)

MAX_PASTED_CHARACTERS = 150_000
TITLES = KEPT / "titles.json"


def _titles() -> dict[str, str]:
    with suppress(OSError, ValueError, AttributeError):
        return {name: str(title) for name, title in json.loads(TITLES.read_bytes()).items()}
    return {}


def title_of(path: Path) -> str:
    return _titles().get(path.name, "")


class Pastes:
    def __init__(self, library: Library, reader: Workers) -> None:
        self._library, self._reader = library, reader
        for path in sorted(KEPT.glob("pasted*")):
            library.pasted[path] = library.collection(path, title_of(path))
            for fault in library.pasted[path].unread:
                log.warning("%s", fault)

    def file_of(self, item: Item) -> Path | None:
        return next((path for path, each in self._library.pasted.items() if each is item.corpus), None)

    async def put(self, text: str, title: str, path: Path | None = None) -> Collection:
        """A new one, or another text or title for the one in `path`. What cannot be read changes nothing."""
        if not text.strip():
            raise InputError("there is nothing to read; paste trees or text")
        if len(text) > MAX_PASTED_CHARACTERS:
            raise InputError(f"this is over the limit of {MAX_PASTED_CHARACTERS:,} characters; open it as a file")
        pasted, content, title = self._library.pasted, text.encode(errors="replace"), " ".join(title.split())
        if not (path in pasted and path and path.exists() and path.read_bytes() == content):
            await self._try(content)
            path = path or Path(unused_name(str(KEPT / "pasted"), list(map(str, pasted))))
            with written_whole(path) as stream:
                stream.write(content)
            pasted[path] = self._library.collection(path, title)
        keep(TITLES, _titles() | {path.name: title})
        pasted[path].entitle(title)
        return pasted[path]

    async def _try(self, content: bytes) -> None:
        make_kept_folder()
        trial = Path(unused_name(str(KEPT / "trial"), ()))
        trial.write_bytes(content)
        try:
            found = self._library.collection(trial, "")
            if not found.items:
                raise next(iter(found.unread), InputError("this holds no document"))
            await found.items[0].text(self._reader)
        except AnaphoraError as error:
            raise InputError(f"line {error.line}: {error.cause}" if error.line else error.cause) from None
        finally:
            trial.unlink()

    def remove(self, path: Path) -> None:
        """With its marks."""
        path.unlink(missing_ok=True)
        for item in self._library.pasted.pop(path).items if path in self._library.pasted else ():
            item.marks.path.unlink(missing_ok=True)
