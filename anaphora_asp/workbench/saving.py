"""Saving a draft as rule files, and a script with the command that runs them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import unified_diff
from pathlib import Path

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


def script_of(draft: Draft) -> Buffer:
    """Named for the user's file, and for the algorithm too if another script has that name."""
    if draft.script_key not in draft.scripts:
        stem, taken = Path(draft.own_file).stem, [each.name for each in draft.scripts.values()]
        stem += f"-{Path(draft.variant.algorithm).stem}" * (f"{stem}.sh" in taken)
        draft.scripts[draft.script_key] = Buffer(unused_name(f"{stem}.sh", taken), "")
    return draft.scripts[draft.script_key]


def save(draft: Draft, command: str, overwriting: Sequence[Conflict] = ()) -> list[Conflict]:
    """Write every file, or else none and say which stand in the way. Only conflicts that were seen are overwritten."""
    draft.follow_disk()
    script = script_of(draft)
    script.text = f'#!/bin/sh\n# Run this in the folder that holds it.\n{command} "$@"\n'
    buffers = [*draft.used, script]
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
        draft.scripts[draft.script_key] = Buffer(name, "")
        return None
    buffer = draft.buffers[name] = draft.buffers.pop(conflict.name)  # the same one, so that editors follow it
    buffer.name, buffer.saved = name, None

    def renamed(file: str) -> str:
        return name if one_name(file) == conflict.name else file

    variant = draft.variant
    draft.variant = replace(variant, algorithm=renamed(variant.algorithm), rules=tuple(map(renamed, variant.rules)))
    if name in files_of(draft.variant):
        return None
    return f"Your edits to {conflict.name} are in {name}. They have no effect until your rules name that file instead."
