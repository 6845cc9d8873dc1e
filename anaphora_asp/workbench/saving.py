"""Saving a draft as rule files, and a script with the command that runs them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import unified_diff
from pathlib import Path
from shutil import which
from sysconfig import get_path

from anaphora_asp.workbench.draft import Draft, files_of
from anaphora_asp.workbench.files import Buffer, one_name, unused_name


@dataclass(frozen=True)
class Conflict:
    """A file that changed on disk while it was being edited here."""

    name: str
    on_disk: str
    edited: str

    @property
    def difference(self) -> str:
        lines = self.on_disk.splitlines(), self.edited.splitlines()
        return "\n".join(unified_diff(*lines, f"{self.name} on disk", f"{self.name} here", lineterm=""))


def program() -> str:
    """How a shell in the working folder runs this installation, whose environment may not be activated."""
    own, found = which("anaphora", path=get_path("scripts")), which("anaphora")
    if own is None or (found and Path(found).samefile(own)):
        return "anaphora"
    return str(Path(own).relative_to(Path.cwd())) if Path.cwd() in Path(own).parent.parents else own


def save(draft: Draft, command: str, overwriting: Sequence[Conflict] = ()) -> list[Conflict]:
    """Write every file, or else none and say which stand in the way. Only conflicts that were seen are overwritten."""
    draft.follow_disk()
    stem = Path(draft.own_file).stem
    draft.script = draft.script or Buffer(unused_name(f"{stem}.sh", ()), "")
    draft.script.text = f'#!/bin/sh\n# Run this in the folder that holds it.\n{command} "$@"\n'
    buffers = [*draft.used, draft.script]
    conflicts = [
        Conflict(each.name, found, each.text)
        for each in buffers
        if (found := each.on_disk()) not in (each.saved, each.text) and found is not None
    ]
    if not set(conflicts) <= set(overwriting):
        return conflicts
    for buffer in buffers:
        buffer.write()
    return []


def step_aside(draft: Draft, conflict: Conflict) -> str | None:
    """Leave the file on disk as it is, and go on under a new name. Warns if the variant does not follow it there."""
    name = unused_name(conflict.name, draft.buffers)
    if conflict.name not in draft.buffers:
        draft.script = Buffer(name, "")
        return None
    draft.buffers[name] = Buffer(name, draft.buffers.pop(conflict.name).text)

    def renamed(file: str) -> str:
        return name if one_name(file) == conflict.name else file

    variant = draft.variant
    draft.variant = replace(variant, algorithm=renamed(variant.algorithm), rules=tuple(map(renamed, variant.rules)))
    if name in files_of(draft.variant):
        return None
    return f"Your edits to {conflict.name} are in {name}. They have no effect until your rules name that file instead."
