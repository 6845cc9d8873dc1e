"""The page's parts, and what using them does."""

import json
from collections.abc import Callable
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.escaping import printable
from anaphora_asp.workbench import leftovers
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.draft import MARKED, UNCHANGED
from anaphora_asp.workbench.page import actions, views
from anaphora_asp.workbench.page.editor import Editor
from anaphora_asp.workbench.page.pasting_dialog import Pasting
from anaphora_asp.workbench.page.saving_dialog import Saving
from anaphora_asp.workbench.pastes import MAX_PASTED_CHARACTERS


class Page:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._is_drawing = False
        self._unfolded, self._entries_made = "", 0
        self._cited: list[str] = []
        self._offered: dict[str, str] = {}
        self._saving = Saving(bench)
        ui.colors(primary="#1b55ad")
        ui.add_css(views.ASSETS / "page.css")
        script = "".join((views.ASSETS / name).read_text(encoding="utf-8") for name in ("page.js", "editor.js"))
        ui.add_body_html(f"<script>const MAX_PASTED_CHARACTERS = {MAX_PASTED_CHARACTERS};\n{script}</script>")
        ui.on("act", self._act)
        self._header()
        self._score = _region("score", "Corpus score")
        with ui.element().classes("columns"):
            self._text = _region("text", "Text")
            self._why = _region("why", "Explanation")
            self._rules()
        self.draw()
        self._tabs.on_value_change(self._on_tab)
        bench.watchers.append(self.draw)
        ui.context.client.on_delete(self._on_leaving)

    def _on_tab(self) -> None:
        showing = self._bench.showing_switches
        (showing.add if self._tabs.value == "Switches" else showing.discard)(self)
        self._bench.refresh()

    def _on_leaving(self) -> None:
        self._bench.watchers.remove(self.draw)
        self._bench.showing_switches.discard(self)

    def _header(self) -> None:
        bench, draft = self._bench, self._bench.draft
        with ui.row().classes("bar top"):
            self._documents = self._select("Document", lambda key: bench.select(bench.library.items[key]), True)
            ui.button("Paste", on_click=Pasting(bench).open).props("flat dense no-caps")
            self._edit = ui.button("Edit", on_click=Pasting(bench, is_editing=True).edit).props("flat dense no-caps")
            ui.space()
            self._algorithms = self._select("Algorithm", draft.choose)
            self._baselines = self._select("Baseline", lambda name: setattr(draft, "baseline", name))
            self._beside = ui.checkbox("Side by side").props("dense")
            self._on_choice(self._beside, lambda on: setattr(bench.view, "side_by_side", on))
            ui.space()
            ui.button("Save", on_click=self._saving.save_rules).props("unelevated no-caps")

    def _select(self, label: str, choose: Callable[[str], None], searchable: bool = False) -> ui.select:
        select = ui.select({}, label=label, with_input=searchable).props("dense outlined options-dense")
        self._on_choice(select.classes(label.lower()), choose)
        return select

    def _on_choice(self, control: ui.select | ui.checkbox, choose: Callable[[Any], None]) -> None:
        def chosen() -> None:
            if not self._is_drawing and control.value is not None:
                choose(control.value)
                self._bench.refresh()

        control.on_value_change(chosen)

    def _rules(self) -> None:
        with ui.element("section").classes("rules").props('aria-label="Rules"'):
            with ui.tabs().props("dense no-caps align=left") as self._tabs:
                ui.tab("Rules")
                ui.tab("Switches")
            self._tabs.value = "Rules"
            with ui.element().classes("editing").bind_visibility_from(self._tabs, "value", value="Rules"):
                self._editor = Editor(self._bench)
            self._switches = _region("switches", "Switches").bind_visibility_from(self._tabs, "value", value="Switches")
            self._problems = _region("problems", "Problems").props("aria-live=polite")

    def draw(self) -> None:
        bench, draft = self._bench, self._bench.draft
        self._is_drawing = True
        try:
            documents = {key: printable(item.label) for key, item in bench.library.items.items()}
            if (documents, bench.item.key) != (self._offered, self._documents.value):
                self._offered = documents  # while it is being searched, its options are only the matches
                self._documents.set_options(documents, value=bench.item.key)
            self._edit.set_visibility(bench.pastes.file_of(bench.item) is not None)
            names = {name: name for name in (*algorithm_names(), *draft.shelved, draft.variant.algorithm)}
            _offer(self._algorithms, names, draft.variant.algorithm)
            baselines = {UNCHANGED: "the same, unchanged", **{name: name for name in algorithm_names()}}
            _offer(self._baselines, baselines | ({MARKED: "marked variant"} if draft.marked else {}), draft.baseline)
            self._beside.value = bench.view.side_by_side
        finally:
            self._is_drawing = False
        self._text.content = views.text(bench)
        self._score.content = views.drawn("score", bench)
        self._why.content = views.drawn("why", bench)
        if self._tabs.value == "Switches":
            more = {"unfolded": self._unfolded, "cited": self._cited, "entries_made": self._entries_made}
            self._switches.content = views.drawn("switches", bench, **more)
        self._problems.content = views.drawn("problems", bench)
        self._editor.refresh()
        self._saving.refresh()

    async def _act(self, event: GenericEventArguments) -> None:
        action, name, value = (str(event.args.get(key, "")) for key in ("act", "name", "value"))
        if action == "save":
            saving = self._saving
            await {"marked-text": saving.save_marked_text, "example": saving.save_example}.get(
                name, saving.save_rules
            )()
            return
        try:
            self._do(action, name, value)
        except (AnaphoraError, OSError) as error:
            ui.notify(f"Not done: {error}")
        self._bench.refresh()

    def _do(self, action: str, name: str, value: str) -> None:
        """What concerns this page alone is done here."""
        self._entries_made += action in ("parameter", "priority", "weight")
        match action:
            case "rule":
                file, _, line = name.rpartition(":")
                self._tabs.value = "Rules"
                self._editor.show(file, int(line) if line.isdecimal() else None)
            case "tab":
                self._tabs.value = name
            case "unfold":
                self._unfolded = "" if name == self._unfolded else name
            case "weigh":
                self._unfolded, self._cited, self._tabs.value = name, json.loads(value), "Switches"
                ui.run_javascript(f"showFeature({json.dumps(name)}, {json.dumps(self._cited)})")
            case "left-over":
                for file in leftovers.settle(self._bench.draft, name, take=value == "take")[-1:]:
                    self._do("rule", f"{file}:", "")
                self._bench.left_over = leftovers.left_over(self._bench.draft)
            case _:
                actions.act(self._bench, action, name, value)


def _region(name: str, label: str) -> ui.html:
    return ui.html(sanitize=False, tag="section").classes(name).props(f'aria-label="{label}" tabindex=-1')


def _offer(select: ui.select, options: dict[str, str], value: str) -> None:
    if (select.options, select.value) != (options, value):
        select.set_options(options, value=value)
