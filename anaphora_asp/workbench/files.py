"""Files that are being edited, beside what the disk holds."""

import json
from collections.abc import Container
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from anaphora_asp.files.text import read_text
from anaphora_asp.files.writing import written_whole
from anaphora_asp.resources import RULES

# In the working folder: drafts, marks and pasted documents.
KEPT = Path(".anaphora-workbench")


@dataclass
class Buffer:
    """`saved` is what the file held when it was last read or written, or None if there was none."""

    name: str
    text: str
    saved: str | None = None

    @property
    def is_edited(self) -> bool:
        return self.text != self.saved

    def on_disk(self) -> str | None:
        return read_text(self.name) if Path(self.name).exists() else None

    def follow_disk(self) -> None:
        """Take up a change made elsewhere, unless that would lose an edit."""
        found = self.on_disk()
        if found is not None and (not self.is_edited or found == self.text):
            self.text = self.saved = found

    def write(self) -> None:
        """With the line ends that the file has."""
        if self.on_disk() != self.text:
            path = Path(self.name)
            line_end = "\r\n" if path.exists() and b"\r\n" in path.read_bytes() else "\n"
            with written_whole(path) as stream:
                stream.write(self.text.replace("\n", line_end).encode(errors="replace"))
        self.saved = self.text


def make_kept_folder() -> None:
    if not KEPT.is_dir():
        KEPT.mkdir(mode=0o700, exist_ok=True)
        (KEPT / ".gitignore").write_text("*\n", encoding="utf-8")


def keep(path: Path, state: object) -> None:
    """As JSON, in the workbench's own folder."""
    make_kept_folder()
    with written_whole(path) as stream:
        stream.write(json.dumps(state).encode())


def set_aside(path: Path) -> Path:
    return path.rename(unused_name(str(path.with_suffix(".old")), ()))


def is_built_in(file: str) -> bool:
    return Path(file).resolve().is_relative_to(RULES)


def is_in_folder(file: str) -> bool:
    return Path(file).resolve().is_relative_to(Path.cwd().resolve())


def one_name(file: str) -> str:
    """The same for every path to a file, and short if it is the user's own."""
    path = Path(file).resolve()
    return str(path.relative_to(Path.cwd().resolve()) if is_in_folder(file) and not is_built_in(file) else path)


def unused_name(wanted: str, taken: Container[str]) -> str:
    path = Path(wanted)
    names = (str(path.with_stem(f"{path.stem}-{number}")) if number > 1 else wanted for number in count(1))
    return next(name for name in names if name not in taken and not Path(name).exists() and not Path(name).is_symlink())
