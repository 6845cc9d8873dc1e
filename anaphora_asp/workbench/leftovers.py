"""Unsaved text that other workbenches left in the working folder when they stopped."""

from anaphora_asp.workbench.draft import Draft, holds_work
from anaphora_asp.workbench.files import set_aside


def left_over(draft: Draft) -> dict[str, list[str]]:
    """The edited files of each such draft."""
    found = {
        path.name: [each.name for each in state.buffers if holds_work(each)] for path, state in draft.slot.others()
    }
    return {name: files for name, files in found.items() if files}


def settle(draft: Draft, name: str, *, take: bool) -> list[str]:
    """The names that its files have here. The other draft is set aside, and so is offered no more."""
    names = []
    for path, state in draft.slot.others():
        if path.name == name:
            names = [draft.adopt(each) for each in state.buffers if take and holds_work(each)]
            draft.keep()
            set_aside(path)
    return names
