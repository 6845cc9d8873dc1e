"""Pasting a document, and editing, renaming or removing one that was pasted."""

from pathlib import Path

from nicegui import ui

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.page.saving_dialog import heading
from anaphora_asp.workbench.pastes import title_of


class Pasting(ui.dialog):
    """With `is_editing`, it works on the open document. Otherwise it keeps what was typed until that is opened."""

    def __init__(self, bench: Bench, *, is_editing: bool = False) -> None:
        super().__init__()
        self._bench = bench
        self._path: Path | None = None
        with self, ui.card().classes("dialog"):
            heading("Edit the document" if is_editing else "Paste a document")
            self._pasted = ui.textarea("Text, marked text, bracketed trees or CoNLL").props(
                "outlined autofocus rows=12"
            )
            self._title = ui.input("Name").props("outlined dense")
            self._error = ui.label().classes("bad").props("role=alert")
            with ui.row():
                self._open = ui.button("Open", on_click=self._read).props("no-caps")
                ui.button("Cancel", on_click=self.close).props("flat no-caps")
                ui.space()
                self._remove = ui.button("Remove", color="negative", on_click=self._on_remove).props("flat no-caps")
                self._remove.set_visibility(is_editing)

    def edit(self) -> None:
        if path := self._bench.pastes.file_of(self._bench.item):
            self._path, self._error.text, self._remove.text = path, "", "Remove"
            self._pasted.value = path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
            self._title.value = title_of(path)
            self.open()

    async def _read(self) -> None:
        bench = self._bench
        self._open.props("loading")
        self._error.text = ""
        try:
            pasted = await bench.pastes.put(self._pasted.value or "", self._title.value or "", self._path)
        except (AnaphoraError, OSError) as error:
            self._error.text = f"Not opened: {error}"
        else:
            if bench.item.corpus is not pasted:
                bench.select(next((each for each in pasted.items if each.key == bench.item.key), pasted.items[0]))
            self._pasted.value = self._title.value = ""
            self.close()
            bench.refresh()
        finally:
            self._open.props(remove="loading")

    def _on_remove(self) -> None:
        bench = self._bench
        if self._remove.text == "Remove":
            self._remove.text = "Remove it and its marks for good"
        elif self._path:
            bench.pastes.remove(self._path)
            if bench.item.key not in bench.library.items:
                bench.select(next(iter(bench.library.items.values())))
            self.close()
            bench.refresh()
