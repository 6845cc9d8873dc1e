"""Drafts on disk. Each workbench that runs in a folder at one time has one of its own."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from anaphora_asp.experiments.variants import Variant
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workbench.files import KEPT, Buffer, keep, make_kept_folder
from anaphora_asp.workbench.reports import Setup

VERSION = 1
DAMAGE = ValueError, KeyError, TypeError, AttributeError


@dataclass
class View:
    """What is chosen in the page. `of_baseline` says whose link is explained."""

    document: str = ""
    pronoun: int | None = None
    in_view: int = 0
    side_by_side: bool = False
    of_baseline: bool = False


@dataclass
class State:
    """As in `Draft`. Earlier releases kept one script, which is read as being under an empty key."""

    launched: Variant | None
    variant: Variant
    buffers: list[Buffer]
    scripts: dict[str, Buffer]
    shelved: list[Variant]
    baseline: str
    marked: Setup | None
    sound: Setup | None
    view: View


def _variant(fields: Any) -> Variant:
    return Variant(**fields | {"rules": tuple(fields["rules"]), "without": tuple(fields["without"])})


def _setup(fields: Any) -> Setup | None:
    return Setup(_variant(fields["variant"]), tuple(map(tuple, fields["texts"]))) if fields else None


def read_state(path: Path) -> State:
    """Raises one of `DAMAGE`."""
    found = json.loads(path.read_bytes())
    if found["version"] != VERSION:
        raise ValueError("it is from another version")
    scripts = found["scripts"] if "scripts" in found else {"": found["script"]}
    return State(
        found["launched"] and _variant(found["launched"]),
        _variant(found["variant"]),
        [Buffer(**each) for each in found["buffers"]],
        {key: Buffer(**each) for key, each in scripts.items() if each},
        [_variant(each) for each in found["shelved"]],
        str(found["baseline"]),
        _setup(found["marked"]),
        _setup(found.get("sound")),
        View(**found["view"]) if "view" in found else View(str(found["document"])),
    )


def _lock(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0)


class Slot:
    """The first draft that no running workbench holds."""

    def __init__(self) -> None:
        self._kept: object = None
        try:
            make_kept_folder()
            for number in count(1):
                self.path = KEPT / f"draft-{number}.json"
                self.lock = _lock(self.path)
                with suppress(Timeout):
                    self.lock.acquire()
                    break
        except OSError as error:
            cause = f"edits cannot be kept here ({error.strerror}); start in a folder that you can write to"
            raise AnaphoraError(cause, str(KEPT.resolve())) from None

    def keep(self, state: State) -> None:
        if (fields := {"version": VERSION, **asdict(state)}) != self._kept or not self.path.exists():
            keep(self.path, fields)
            self._kept = fields

    def others(self) -> Iterator[tuple[Path, State]]:
        """The drafts of workbenches that have stopped."""
        for path in sorted({*KEPT.glob("draft-*.json")} - {self.path}):
            try:
                with _lock(path):
                    state = read_state(path)
            except (OSError, *DAMAGE):  # Timeout among them
                continue
            yield path, state
