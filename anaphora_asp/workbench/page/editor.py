"""The rule editor."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from nicegui import ui
from nicegui.events import ValueChangeEventArguments
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name
from pygments.token import Token, is_token_subtype

from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.files import is_built_in, one_name

STYLES = {
    Token.Comment: "comment",
    Token.Keyword: "keyword",
    Token.Name.Variable: "variable",
    Token.Literal: "literal",
}
MAX_HIGHLIGHTED_CHARACTERS = 100_000
Decoration = dict[str, object]


class Editor:
    """The user's files can be edited, and the built-in ones read."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._file = self._text = ""
        self._cited: int | None = None
        self._decorated: object = None
        with ui.row().classes("bar"):
            self._files = ui.select({}, label="File", on_change=self._on_choice).props("dense outlined options-dense")
            self._files.classes("grow")
            self._copy = ui.button("Edit a copy", on_click=self._edit_copy).props("flat dense no-caps")
        self._frame = ui.element().classes("editor")
        self._open(bench.draft.own_file)

    def show(self, file: str, line: int | None = None) -> None:
        name = one_name(file)
        if name in self._bench.draft.buffers or (is_built_in(name) and Path(name).is_file()):
            if name != self._file:
                self._open(name)
            self._cited = line
            self.refresh()
            self._frame.client.run_javascript(f"workbench.goToLine({self._code.id}, {line or 0})")

    def _open(self, name: str) -> None:
        """Each file gets a new editor, so that undoing never brings in another file's text."""
        buffer = self._bench.draft.buffers.get(name)
        self._file, self._text = name, buffer.text if buffer else read_text(name)
        self._cited = self._decorated = None
        with self._frame.clear():
            self._code = ui.codemirror(self._text, on_change=self._on_edit, line_wrapping=True)
            self._code.set_enabled(buffer is not None)

    def _on_choice(self, choice: ValueChangeEventArguments[str]) -> None:
        if choice.value and choice.value != self._file:
            self.show(choice.value)

    def _on_edit(self, edit: ValueChangeEventArguments[str]) -> None:
        if edit.sender is self._code and edit.value != self._text and self._file in self._bench.draft.buffers:
            self._text, self._cited = edit.value, None
            self._bench.edit(self._file, edit.value)

    def _edit_copy(self) -> None:
        """It opens at the rule that was being read."""
        wanted = self._text.split("\n")[self._cited - 1] if self._cited else f"%%%% From {shortened(self._file)}"
        name = self._bench.draft.copy_algorithm()
        lines = self._bench.draft.buffers[name].text.split("\n")
        self._bench.refresh()
        self.show(name, lines.index(wanted) + 1 if wanted in lines else None)

    def refresh(self) -> None:
        draft, rules = self._bench.draft, self._bench.own.rules.value
        if self._file not in draft.buffers and not is_built_in(self._file):
            self._open(draft.own_file)
        if (buffer := draft.buffers.get(self._file)) and buffer.text != self._text:
            self._text = buffer.text
            self._code.value = buffer.text
        unsaved = [each.name for each in draft.used if each.is_edited]
        labels = {name: f"{name} (not saved)" if name in unsaved else name for name in draft.buffers}
        if fresh := self._bench.own.rules.fresh:
            idle = draft.buffers.keys() - map(one_name, (*fresh.own_files, *draft.variant.rules))
            labels |= {name: f"{labels[name]} (not in use)" for name in idle}
        others = [*reversed(rules.built_in_files if rules else []), self._file]
        labels |= {name: shortened(name) for name in others if name not in labels}
        self._files.label = "File" if buffer else "Built-in file, read-only"
        if labels != self._files.options or self._files.value != self._file:
            self._files.set_options(labels, value=self._file)
        self._copy.set_visibility(self._file not in draft.buffers and draft.variant.algorithm in algorithm_names())
        self._decorate([*filter(None, [self._bench.own.error])], fresh.warnings if fresh else [])

    def _decorate(self, errors: list[AnaphoraError], warnings: Sequence[AnaphoraError]) -> None:
        notes = [
            (kind, each.line, each.cause)
            for kind, found in (("error", errors), ("warning", warnings))
            for each in found
            if each.file and each.line and one_name(each.file) == self._file
        ]
        if (state := (self._text, notes, self._cited)) == self._decorated:
            return
        self._decorated = state
        decorations = _highlights(self._text)
        lines = self._text.split("\n")
        for kind, line, cause in notes:
            end = len("\n".join(lines[:line]))
            decorations.append({"kind": "line", "line": min(line, len(lines)), "class": f"{kind}-line"})
            decorations.append({"kind": "widget", "position": end, "text": f"{kind}: {cause}", "class": "line-note"})
        if self._cited and self._cited <= len(lines):
            decorations.append({"kind": "line", "line": self._cited, "class": "cited-line"})
        # Setting the element's own `decorations` would send its text too, over whatever has been typed since.
        arguments = json.dumps([self._code.id, len(self._text), decorations])
        self._frame.client.run_javascript(f"workbench.decorate(...{arguments})")


@cache
def _lexer() -> Lexer:
    return get_lexer_by_name("clingo")


def _highlights(text: str) -> list[Decoration]:
    return [
        {"kind": "mark", "from": start, "to": start + len(lexeme), "class": f"asp-{style}"}
        for start, token, lexeme in _lexer().get_tokens_unprocessed(text[:MAX_HIGHLIGHTED_CHARACTERS])
        for family, style in STYLES.items()
        if lexeme and is_token_subtype(token, family)
    ]
