"""The rule editor."""

import json
from contextlib import suppress
from pathlib import Path

from nicegui import ui
from nicegui.events import GenericEventArguments, ValueChangeEventArguments

from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import InputError
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.draft import own_files
from anaphora_asp.workbench.files import Buffer, is_built_in, one_name
from anaphora_asp.workbench.page.decorations import decorations


class Editor:
    """The user's files can be edited, and the built-in ones read.

    `_text` is the last text that the browser and the draft agreed on. When the draft's changes elsewhere, the browser
    is asked to merge that with whatever has been typed since, and is not listened to until it says that it has.
    """

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._buffer: Buffer | None = None
        self._file = self._text = ""
        self._merges = 0
        self._cited: int | None = None
        self._decorated: object = None
        with ui.row().classes("bar"):
            self._files = ui.select({}, label="File", on_change=self._on_choice).props("dense outlined options-dense")
            self._files.classes("grow")
            self._copy = ui.button("Edit a copy", on_click=self._edit_copy).props("flat dense no-caps")
            self._use = ui.button(on_click=self._toggle_use).props("flat dense no-caps")
        self._frame = ui.element().classes("editor")
        ui.on("merged", self._on_merged)
        self._open(bench.draft.own_file)

    def show(self, file: str, line: int | None = None) -> None:
        name = one_name(file)
        if name in self._bench.draft.buffers or (is_built_in(name) and Path(name).is_file()):
            if name != self._file:
                self._open(name)
            self._cited = line
            self.refresh()
            self._tell("goToLine", line or 0)

    def _tell(self, function: str, *arguments: object) -> None:
        """Setting the element's own properties would send its text too, over whatever has been typed since."""
        self._frame.client.run_javascript(f"workbench.{function}(...{json.dumps([self._code.id, *arguments])})")

    def _open(self, name: str) -> None:
        """Each file gets a new editor, so that undoing never brings in another file's text."""
        self._buffer = self._bench.draft.buffers.get(name)
        self._file, self._text = name, self._buffer.text if self._buffer else read_text(name)
        self._cited = self._decorated = None
        self._merges = 0
        with self._frame.clear():
            self._code = ui.codemirror(self._text, on_change=self._on_edit, line_wrapping=True)
            self._code.set_enabled(self._buffer is not None)

    def _on_choice(self, choice: ValueChangeEventArguments[str]) -> None:
        if choice.value and choice.value != self._file:
            try:
                self._bench.draft.open(choice.value)
            except InputError as error:
                ui.notify(str(error))
            self.show(choice.value)
            self._bench.refresh()

    def _on_edit(self, edit: ValueChangeEventArguments[str]) -> None:
        if edit.sender is self._code:
            self._take()

    def _on_merged(self, event: GenericEventArguments) -> None:
        if event.args == self._code.id:
            self._merges -= 1
            self._take()
            self.refresh()

    def _take(self) -> None:
        self._follow()
        if self._buffer and not self._merges and self._code.value != self._text:
            self._text, self._cited = self._code.value, None
            self._bench.edit(self._file, self._text)

    def _follow(self) -> None:
        """The draft's file, under a new name or with new text."""
        draft, buffer = self._bench.draft, self._buffer
        if buffer and draft.buffers.get(buffer.name) is not buffer:
            self._open(buffer.name if buffer.name in draft.buffers else draft.own_file)
        elif buffer:
            self._file = buffer.name
            if buffer.text != self._text:
                self._tell("merge", self._text, buffer.text)
                self._text, self._merges = buffer.text, self._merges + 1

    def _edit_copy(self) -> None:
        """It opens at the rule that was being read."""
        wanted = self._text.split("\n")[self._cited - 1] if self._cited else f"%%%% From {shortened(self._file)}"
        name = self._bench.draft.copy_algorithm()
        lines = self._bench.draft.buffers[name].text.split("\n")
        self._bench.refresh()
        self.show(name, lines.index(wanted) + 1 if wanted in lines else None)

    def _toggle_use(self) -> None:
        self._bench.draft.use(self._file, on=self._file not in own_files(self._bench.draft.variant))
        self._bench.refresh()

    def refresh(self) -> None:
        self._follow()
        draft, rules = self._bench.draft, self._bench.own.rules.fresh
        added, idle = own_files(draft.variant), self._idle()
        labels = self._labels(idle)
        self._files.label = "File" if self._buffer else "Built-in file, read-only"
        if labels != self._files.options or self._files.value != self._file:
            self._files.set_options(labels, value=self._file)
        self._copy.set_visibility(not self._buffer and draft.variant.algorithm in algorithm_names())
        self._use.text = "Stop using" if self._file in added else "Use"
        self._use.set_visibility(self._buffer in draft.used and self._file in (*added, *idle))
        found = [("error", self._bench.own.error), *(("warning", each) for each in (rules.warnings if rules else []))]
        notes = [
            (kind, each.line, each.cause)
            for kind, each in found
            if each and each.file and each.line and one_name(each.file) == self._file
        ]
        if not self._merges and (state := (self._text, notes, self._cited)) != self._decorated:
            self._decorated = state
            self._tell("decorate", len(self._text), decorations(*state))

    def _idle(self) -> list[str]:
        """The open files and those of the working folder that the rules make no use of."""
        draft, rules = self._bench.draft, self._bench.own.rules.value
        used = set(map(one_name, (*(rules.own_files if rules else ()), *draft.variant.rules, draft.variant.algorithm)))
        beside = []
        with suppress(OSError):
            beside = sorted(one_name(str(each)) for each in Path().glob("*.lp") if draft.may_edit(str(each)))
        return [name for name in dict.fromkeys((*draft.buffers, *beside)) if name not in used]

    def _labels(self, idle: list[str]) -> dict[str, str]:
        draft, rules = self._bench.draft, self._bench.listed
        unsaved = [each.name for each in draft.used if each.is_edited]
        labels = {
            name: name + " (not saved)" * (name in unsaved) + " (not in use)" * (name in idle)
            for name in (*draft.buffers, *idle)
        }
        others = [*reversed(rules.built_in_files if rules else []), self._file]
        return labels | {name: shortened(name) for name in others if name not in labels}
