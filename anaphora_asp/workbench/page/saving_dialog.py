"""Saving the variant, and the marks."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from nicegui import ui

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workbench import exporting, saving
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.commands import commands
from anaphora_asp.workbench.saving import Conflict

Sequel = Callable[[], Awaitable[None]]


def heading(text: str) -> None:
    ui.label(text).classes("heading").props("role=heading aria-level=2")


def _command(caption: str, command: str, result: str) -> None:
    with ui.row().classes("caption"):
        ui.label(f"In the working folder, this {caption}:")
        copy = ui.button("Copy", on_click=partial(ui.clipboard.write, command))
        copy.props(f'flat dense no-caps aria-label="Copy the command that {caption}"')
    ui.label(command).classes(f"listing command for-{result}")


class Saving(ui.dialog):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._warnings: list[str | None] = []
        with self, ui.card().classes("dialog"):
            self._content = ui.element().classes("content")
        self._error: ui.label | None = None

    def refresh(self) -> None:
        """An edit may be saved before its error is found."""
        if self._error:
            error = self._bench.own.error
            self._error.text = f"The rules have an error, which the command will report too: {error}" if error else ""

    async def save_rules(self) -> None:
        await self._save(self._confirm)

    async def save_example(self) -> None:
        async def export() -> None:
            self._exported(await exporting.save_example(self._bench), "runs the example")

        await self._save(export)

    async def save_marked_text(self) -> None:
        async def export() -> None:
            self._exported(await exporting.save_marked_text(self._bench), "scores your saved rules on it")

        await self._show(export)

    async def _show(self, work: Sequel) -> None:
        self._error = None
        with self._content.clear():
            try:
                await work()
            except (AnaphoraError, OSError) as error:
                heading("Not saved")
                ui.label(f"{error}. Your edits are still here.").classes("bad")
                self._closing()
        self._bench.refresh()
        self.open()

    async def _save(self, sequel: Sequel, overwriting: Sequence[Conflict] = ()) -> None:
        async def work() -> None:
            if conflicts := saving.save(self._bench.draft, next(iter(commands(self._bench).values())), overwriting):
                self._ask(conflicts, sequel)
            else:
                await sequel()

        await self._show(work)

    def _closing(self) -> None:
        while self._warnings:
            if warning := self._warnings.pop():
                ui.label(warning).classes("bad").props("role=alert").move(target_index=1)
        with ui.row():
            ui.button("Close", on_click=self.close).props("no-caps autofocus")

    async def _confirm(self) -> None:
        draft = self._bench.draft
        heading("Saved " + ", ".join(each.name for each in (*draft.used, saving.script_of(draft))))
        self._error = ui.label().classes("bad")
        for result, command in commands(self._bench).items():
            _command(f"gives {result}", command, "links" if "links" in result else "score")
        self._closing()

    def _exported(self, exported: exporting.Exported, caption: str) -> None:
        heading(f"Saved your marks in {exported.file}")
        _command(caption, exported.command, "marks")
        self._closing()

    def _ask(self, conflicts: Sequence[Conflict], sequel: Sequel) -> None:
        async def keep_both() -> None:
            self._warnings = [saving.step_aside(self._bench.draft, conflict) for conflict in conflicts]
            await self._save(sequel)

        heading(f"Not saved: {', '.join(each.name for each in conflicts)} changed on disk")
        for conflict in conflicts:
            ui.label(conflict.difference).classes("listing")
        with ui.row():
            ui.button("Save under a new name", on_click=keep_both).props("no-caps autofocus")
            ui.button("Overwrite", on_click=lambda: self._save(sequel, conflicts)).props("flat no-caps")
            ui.button("Cancel", on_click=self.close).props("flat no-caps")
