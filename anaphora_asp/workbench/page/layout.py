"""The page's parts, and what using them does."""

from collections.abc import Callable
from typing import Any

from nicegui import ui
from nicegui.events import GenericEventArguments

from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.model.escaping import printable
from anaphora_asp.workbench import switches
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.draft import MARKED, UNCHANGED
from anaphora_asp.workbench.library import MAX_PASTED_CHARACTERS
from anaphora_asp.workbench.page import views
from anaphora_asp.workbench.page.dialogs import Pasting, Saving
from anaphora_asp.workbench.page.editor import Editor


class Page:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._is_drawing = False
        self._saving = Saving(bench)
        ui.colors(primary="#1b55ad")
        ui.add_css(views.ASSETS / "page.css")
        script = (views.ASSETS / "page.js").read_text(encoding="utf-8")
        ui.add_body_html(f"<script>const MAX_PASTED_CHARACTERS = {MAX_PASTED_CHARACTERS};\n{script}</script>")
        ui.on("act", self._act)
        self._header()
        self._score = _region("score", "Corpus score")
        with ui.element().classes("columns"):
            self._text = _region("text", "Text")
            self._why = _region("why", "Explanation")
            self._rules()
        self.draw()
        self._tabs.on_value_change(self.draw)
        client = ui.context.client
        bench.watchers.append(self.draw)
        client.on_delete(lambda: bench.watchers.remove(self.draw))

    def _header(self) -> None:
        bench, draft = self._bench, self._bench.draft
        with ui.row().classes("bar top"):
            self._documents = self._select("Document", lambda key: bench.select(bench.library.items[key]), True)
            ui.button("Paste", on_click=Pasting(bench).open).props("flat dense no-caps")
            ui.space()
            self._algorithms = self._select("Algorithm", draft.choose)
            self._baselines = self._select("Baseline", lambda name: setattr(draft, "baseline", name))
            self._beside = ui.checkbox("Side by side").props("dense")
            self._on_choice(self._beside, lambda on: setattr(bench, "side_by_side", on))
            ui.space()
            ui.button("Save", on_click=lambda: self._saving.save()).props("unelevated no-caps")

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
            _offer(self._documents, documents, bench.item.key)
            names = {name: name for name in (*algorithm_names(), *draft.shelved, draft.variant.algorithm)}
            _offer(self._algorithms, names, draft.variant.algorithm)
            baselines = {UNCHANGED: "the same, unchanged", **{name: name for name in algorithm_names()}}
            _offer(self._baselines, baselines | ({MARKED: "marked variant"} if draft.marked else {}), draft.baseline)
            self._beside.value = bench.side_by_side
        finally:
            self._is_drawing = False
        self._text.content = views.text(bench)
        self._score.content = views.drawn("score", bench)
        self._why.content = views.drawn("why", bench)
        if self._tabs.value == "Switches":
            self._switches.content = views.drawn("switches", bench)
        self._problems.content = views.drawn("problems", bench)
        self._editor.refresh()

    def _act(self, event: GenericEventArguments) -> None:
        """Do what an element of a template names in `data-act`."""
        bench, draft = self._bench, self._bench.draft
        action, name, value = (str(event.args.get(key, "")) for key in ("act", "name", "value"))
        match action:
            case "pronoun":
                bench.select(bench.item, int(value))
            case "ask":
                bench.ask(int(value) if value else None)
            case "part":
                bench.in_view = int(value)
            case "step":
                bench.step(name, int(value))
            case "mark":
                draft.marked, draft.baseline = draft.setup, MARKED
            case "apply" if bench.answer.fresh:
                draft.variant = draft.variant.changed("", without=list(bench.answer.fresh.flip or ()))
            case "switch":
                draft.variant = switches.switched(draft.variant, name, on=value == "on")
            case "parameter":
                draft.variant = switches.with_parameter(draft.variant, name, value)
            case "priority":
                draft.variant = switches.with_priority(draft.variant, name, value)
            case "move" if bench.own.rules.value:
                draft.variant = switches.moved(draft.variant, bench.own.rules.value.entries, name, int(value))
            case "rule":
                file, _, line = name.rpartition(":")
                self._tabs.value = "Rules"
                self._editor.show(file, int(line) if line.isdecimal() else None)
            case "tab":
                self._tabs.value = name
            case "save":
                self._saving.save()
        bench.refresh()


def _region(name: str, label: str) -> ui.html:
    return ui.html(sanitize=False, tag="section").classes(name).props(f'aria-label="{label}" tabindex=-1')


def _offer(select: ui.select, options: dict[str, str], value: str) -> None:
    """A list that is being searched holds only the matches, and is left alone."""
    if select.value != value or (options != select.options and not select.props.get("use-input")):
        select.set_options(options, value=value)
