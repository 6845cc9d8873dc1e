"""Pickles for another machine, which has this package in another place and none of the user's files."""

import io
import os
import pickle
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import cloudpickle

from anaphora_asp.engine.rulebook.files import CONFINEMENT, Confinement
from anaphora_asp.evidence.counts.store import Counts
from anaphora_asp.files.text import read_text
from anaphora_asp.languages import Language
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.readers.corpus import Companion
from anaphora_asp.readers.outputs import of_file
from anaphora_asp.resources import RULES
from anaphora_asp.workers.jobs import answers

IN_RULES = f"{RULES}{os.sep}"


class _Packer(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, stream: io.BytesIO) -> None:
        super().__init__(stream)
        self._counts: dict[str, Counts] = {}
        self.language_folders: set[Path] = set()

    def persistent_id(self, value: object) -> tuple[str, ...] | None:
        """The name of a built-in rule file is left for the other side to complete."""
        if isinstance(value, str) and value.startswith(IN_RULES):
            return tuple(value.removeprefix(IN_RULES).split(os.sep))  # noqa: PTH206
        return None

    def reducer_override(self, value: object) -> Any:
        """What would be read from a file is put in."""
        if isinstance(value, Language) and value.own_folder:
            self.language_folders.add(value.own_folder.resolve())
        if isinstance(value, Companion):
            return Companion, (value.file, value.read())
        if isinstance(value, Counts):
            if value.file not in self._counts:
                self._counts[value.file] = value.portable()
            return self._counts[value.file].__reduce__()
        return super().reducer_override(value)


class _Unpacker(pickle.Unpickler):
    def persistent_load(self, parts: tuple[str, ...]) -> str:
        return IN_RULES + os.sep.join(parts)  # noqa: PTH118


def packed(value: object) -> bytes:
    stream = io.BytesIO()
    _Packer(stream).dump(value)
    return stream.getvalue()


def unpacked(data: bytes) -> Any:
    return _Unpacker(io.BytesIO(data)).load()


class _PackedTask:
    """It is unpacked by the process that runs it. Built-in rules and languages that it loads later are the client's."""

    def __init__(self, task: Callable[[Document], Any]) -> None:
        packer = _Packer(stream := io.BytesIO())
        packer.dump((task, {str(path): read_text(path) for path in RULES.rglob("*.lp")}))
        self._data, self._folders = stream.getvalue(), packer.language_folders
        self._own = {path.resolve(): read_text(path) for each in self._folders for path in each.rglob("*.lp")}
        tables = (path for each in self._folders for path in each.glob("*.toml") if ".examples" not in path.suffixes)
        self._tables = {path: of_file(path) for path in tables}

    @cached_property
    def _task(self) -> Any:
        try:
            task, rules = unpacked(self._data)
        except (ImportError, AttributeError) as error:
            raise AnaphoraError(f"the workers lack something that the task needs: {error}") from None
        for path, digest in self._tables.items():
            if not path.is_file() or of_file(path) != digest:
                raise AnaphoraError("is not sent to a cluster; give each worker the same, at this path", str(path))
        texts = {Path(name): text for name, text in rules.items()} | self._own
        CONFINEMENT.set(Confinement(min(self._folders, default=RULES), texts))
        return task

    def __call__(self, document: Document) -> Any:
        return self._task(document)

    @property
    def together(self) -> Any:
        return self._task.together


def packed_work(task: Callable[[Document], Any]) -> bytes:
    return pickle.dumps(partial(answers, _PackedTask(task), packed))
