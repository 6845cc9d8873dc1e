"""Pasting a document, and saving the variant."""

from collections.abc import Sequence
from functools import partial

from nicegui import ui

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workbench import saving
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.saving import Conflict


def _heading(text: str) -> None:
    ui.label(text).classes("heading").props("role=heading aria-level=2")


class Pasting(ui.dialog):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        with self, ui.card().classes("dialog"):
            _heading("Paste a document")
            self._pasted = ui.textarea("Text, bracketed trees or CoNLL").props("outlined autofocus rows=12")
            self._error = ui.label().classes("bad").props("role=alert")
            with ui.row():
                self._open = ui.button("Open", on_click=self._read).props("no-caps")
                ui.button("Cancel", on_click=self.close).props("flat no-caps")

    async def _read(self) -> None:
        bench = self._bench
        self._open.props("loading")
        self._error.text = ""
        try:
            bench.select(await bench.library.paste(self._pasted.value or "", bench.solving.reader))
        except (AnaphoraError, OSError) as error:
            self._error.text = f"Not opened: {error}"
        else:
            self._pasted.value = ""
            self.close()
            bench.refresh()
        finally:
            self._open.props(remove="loading")


class Saving(ui.dialog):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        with self:
            self._card = ui.card().classes("dialog")

    def save(self, overwriting: Sequence[Conflict] = ()) -> None:
        bench = self._bench
        with self._card.clear():
            try:
                if conflicts := saving.save(bench.draft, next(iter(bench.commands.values())), overwriting):
                    self._ask(conflicts)
                else:
                    self._confirm()
            except (AnaphoraError, OSError) as error:
                _heading("Not saved")
                ui.label(f"{error}. Your edits are still here.").classes("bad")
                ui.button("Close", on_click=self.close).props("no-caps autofocus")
        self.open()
        bench.refresh()

    def _confirm(self) -> None:
        draft = self._bench.draft
        _heading("Saved " + ", ".join(each.name for each in (*draft.used, draft.script) if each))
        if error := self._bench.own.error:
            ui.label(f"The rules have an error, which the command will report too: {error}").classes("bad")
        for result, command in self._bench.commands.items():
            with ui.row().classes("caption"):
                ui.label(f"In the working folder, this gives the same {result}:")
                copy = ui.button("Copy", on_click=partial(ui.clipboard.write, command))
                copy.props(f'flat dense no-caps aria-label="Copy the command for the {result}"')
            ui.label(command).classes(f"listing command for-{result}")
        with ui.row():
            ui.button("Close", on_click=self.close).props("no-caps autofocus")

    def _ask(self, conflicts: Sequence[Conflict]) -> None:
        def keep_both() -> None:
            warnings = [saving.step_aside(self._bench.draft, conflict) for conflict in conflicts]
            self.save()
            with self._card:
                for warning in filter(None, warnings):
                    ui.label(warning).classes("bad").props("role=alert").move(target_index=1)

        _heading(f"Not saved: {', '.join(each.name for each in conflicts)} changed on disk")
        for conflict in conflicts:
            ui.label(conflict.difference).classes("listing")
        with ui.row():
            ui.button("Save under a new name", on_click=keep_both).props("no-caps autofocus")
            ui.button("Overwrite", on_click=lambda: self.save(conflicts)).props("flat no-caps")
            ui.button("Cancel", on_click=self.close).props("flat no-caps")
