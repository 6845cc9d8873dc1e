"""The variant that is being edited, kept on disk after every change."""

import logging
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from anaphora_asp.editing.copying import editable_copy
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.files.text import read_text
from anaphora_asp.languages import ENGLISH, language_of
from anaphora_asp.model.errors import InputError
from anaphora_asp.workbench.files import Buffer, is_built_in, is_in_folder, one_name, set_aside, unused_name
from anaphora_asp.workbench.kept import DAMAGE, Slot, State, View, read_state
from anaphora_asp.workbench.reports import Setup

log = logging.getLogger(__name__)

STARTER = """\
% Your rules, added to the algorithm. For example:
% reject(P, M, full_phrases_only) :-
%     candidate(P, M), pronoun(M).
"""
# As a baseline: the algorithm without the user's changes, and a variant that they have set aside.
UNCHANGED, MARKED = "", "*"


class Draft:
    """`shelved` has each algorithm's switches, and `sound` is the last setup whose rules had no error."""

    def __init__(self, launched: Variant | None, language: str = ENGLISH.name) -> None:
        """`launched` is what the command's options ask for, if there are any. Every setup is in the `language`."""
        self.launched, self.language = launched, language
        self.variant = launched or Variant()
        self._named = {one_name(file) for file in files_of(self.variant)}
        self.buffers: dict[str, Buffer] = {}
        self.scripts: dict[str, Buffer] = {}
        self.shelved: dict[str, Variant] = {}
        self.baseline = UNCHANGED
        self.marked: Setup | None = None
        self.sound: Setup | None = None
        self.view = View()
        self.slot = Slot()
        try:
            if self.slot.path.exists():
                self._take(read_state(self.slot.path))
        except DAMAGE as error:
            aside = set_aside(self.slot.path)
            log.warning("%s: this draft cannot be taken up here (%s), and is left as it is", aside, error)
        for file in files_of(self.variant):
            self.open(file)
        self._provide_own_file()
        self.follow_disk()

    def _provide_own_file(self) -> None:
        if not own_files(self.variant):
            name = next((name for name, each in self.buffers.items() if _is_unused(each)), None)
            name = name or unused_name("mine.lp", self.buffers)
            self.buffers.setdefault(name, Buffer(name, STARTER))
            self.variant = replace(self.variant, rules=(*self.variant.rules, name))

    @property
    def own_file(self) -> str:
        """The last of the user's files that are added to the algorithm."""
        return own_files(self.variant)[-1]

    @property
    def script_key(self) -> str:
        return _script_key(self.launched, self.variant)

    def may_edit(self, file: str) -> bool:
        return not is_built_in(file) and (is_in_folder(file) or one_name(file) in self._named)

    def open(self, file: str) -> None:
        if (name := one_name(file)) not in self.buffers and self.may_edit(file):
            text = read_text(file)
            self.buffers[name] = Buffer(name, text, text)

    def use(self, name: str, *, on: bool) -> None:
        """Add an open file to the algorithm, or take it out. It takes the place of a new one that is still empty."""
        gone = {name, *(each.name for each in self.buffers.values() if _is_unused(each))}
        others = tuple(file for file in self.variant.rules if one_name(file) not in gone)
        self.variant = replace(self.variant, rules=(*others, name) if on else others)
        self.buffers = {key: each for key, each in self.buffers.items() if key == name or key not in gone}
        self._provide_own_file()

    def adopt(self, buffer: Buffer) -> str:
        """Take in another workbench's unsaved text, under a new name if its file is edited here too."""
        own = self.buffers.get(buffer.name)
        if not self.may_edit(buffer.name) or (own and holds_work(own) and own.text != buffer.text):
            buffer = Buffer(unused_name(Path(buffer.name).name, self.buffers), buffer.text)
        self.buffers[buffer.name] = buffer
        return buffer.name

    def follow_disk(self) -> None:
        named = set(map(one_name, files_of(self.variant)))
        for name, buffer in list(self.buffers.items()):
            if not (buffer.is_edited or name in named or Path(name).exists()):
                del self.buffers[name]
            with suppress(InputError):  # saving will report it
                if _is_unused(buffer) and self.may_edit(name) and (found := buffer.on_disk()) is not None:
                    buffer.text = found
                buffer.follow_disk()

    @property
    def used(self) -> list[Buffer]:
        """All but a new file in which nothing has been written."""
        return [each for each in self.buffers.values() if not _is_unused(each)]

    @property
    def setup(self) -> Setup:
        texts = {each.name: each.text for each in self.used}
        rules = tuple(file for file in self.variant.rules if one_name(file) in texts or is_built_in(file))
        return self._stamped(replace(self.variant, rules=rules), texts)

    @property
    def baseline_setup(self) -> Setup:
        if self.baseline == MARKED and self.marked:
            return self.marked
        return self._unchanged(self.baseline or self.variant.algorithm)

    @property
    def fallback(self) -> Setup:
        """What stands in for rules that have an error, so that their switches can still be listed."""
        sound, own = self.sound, self.variant
        if sound and (sound.variant.algorithm, sound.variant.scope) == (own.algorithm, own.scope):
            return sound
        return self._unchanged(own.algorithm)

    def _unchanged(self, algorithm: str) -> Setup:
        added = set(map(one_name, self.variant.rules))
        kept = (each for each in self.used if each.name not in added)
        texts = {each.name: each.text if each.saved is None else each.saved for each in kept}
        return self._stamped(self._plain(algorithm), {} if algorithm in algorithm_names() else texts)

    def _plain(self, algorithm: str) -> Variant:
        own = self.variant
        return Variant(algorithm=algorithm, lexicon=own.lexicon, counts=own.counts, lm=own.lm, scope=own.scope)

    def _stamped(self, variant: Variant, texts: dict[str, str]) -> Setup:
        tables = [Path(file) for file in (variant.lexicon, variant.counts) if file]
        stamps = tuple(each.stat().st_mtime_ns for each in tables if each.exists())
        return Setup(replace(variant, language=self.language), tuple(texts.items()), stamps)

    def choose(self, algorithm: str) -> None:
        """Each algorithm keeps its own switches."""
        self.shelved[self.variant.algorithm] = self.variant
        kept = self.shelved.get(algorithm)
        kept = kept if kept and kept.scope == self.variant.scope else self._plain(algorithm)
        self.variant = replace(kept, rules=self.variant.rules)

    def copy_algorithm(self) -> str:
        """Go on with an editable copy of a built-in algorithm, measured against the original."""
        original = self.variant.algorithm
        name = unused_name(f"my-{original}.lp", self.buffers)
        self.buffers[name] = Buffer(name, editable_copy(original, whole=True, language=language_of(self.language)))
        self.shelved[original] = self.variant
        self.variant = replace(self.variant, algorithm=name)
        self.baseline = self.baseline or original
        return name

    def keep(self) -> None:
        buffers, shelved = [*self.buffers.values()], [*self.shelved.values()]
        self.slot.keep(
            State(
                self.launched,
                self.variant,
                buffers,
                self.scripts,
                shelved,
                self.baseline,
                self.marked,
                self.sound,
                self.view,
            )
        )

    def _take(self, state: State) -> None:
        """Options that differ from the last run's replace its switches, but its rule files only if they name others."""
        for each in filter(holds_work, state.buffers):
            if not self.may_edit(each.name):
                raise ValueError(f"it has edits to {each.name}, which is outside this folder")
        # A new file that was never used gives up its name to one that has been made since.
        taken = {each.name for each in state.buffers if _is_unused(each) and Path(each.name).exists()}
        last, *shelved = (
            replace(each, rules=tuple(file for file in each.rules if file not in taken))
            for each in (state.variant, *state.shelved)
        )
        edited = (each for each in state.buffers if each.is_edited and each.name not in taken)
        self.buffers = {each.name: each for each in edited if self.may_edit(each.name)}
        self.scripts = {
            key or _script_key(state.launched, state.variant): each
            for key, each in state.scripts.items()
            if is_in_folder(each.name)
        }
        self.shelved = {each.algorithm: each for each in (*shelved, last) if self._is_whole(each)}
        sound, marked = (
            each if each and each.variant.language == self.language else None for each in (state.sound, state.marked)
        )
        self.view, self.sound = state.view, sound
        # Another language may lack the names and the scope that the last run's switches have.
        is_alike = (state.sound.variant.language if state.sound else self.language) == self.language
        if is_alike and self.launched in (None, state.launched) and self._is_whole(last):
            self.launched, self.variant = state.launched, last
            is_marked = state.baseline == MARKED and marked and self._is_whole(marked.variant)
            if is_marked or state.baseline in algorithm_names():
                self.baseline, self.marked = state.baseline, marked
        elif not own_files(self.variant):
            carried = (file for file in own_files(last) if self._is_at_hand(file) and file not in self._named)
            self.variant = replace(self.variant, rules=(*self.variant.rules, *carried))

    def _is_at_hand(self, file: str) -> bool:
        return is_built_in(file) or one_name(file) in self.buffers or (self.may_edit(file) and Path(file).is_file())

    def _is_whole(self, variant: Variant) -> bool:
        return all(map(self._is_at_hand, files_of(variant)))


def _is_unused(buffer: Buffer) -> bool:
    return buffer.saved is None and buffer.text == STARTER


def holds_work(buffer: Buffer) -> bool:
    return buffer.is_edited and not _is_unused(buffer)


def _script_key(launched: Variant | None, variant: Variant) -> str:
    """A script stays with its rule file, and with the algorithm that the workbench was started on."""
    return " ".join([(launched or Variant()).algorithm, *own_files(variant)[-1:]])


def own_files(variant: Variant) -> list[str]:
    return [one_name(file) for file in variant.rules if not is_built_in(file)]


def files_of(variant: Variant) -> list[str]:
    return [*variant.rules, *([] if variant.algorithm in algorithm_names() else [variant.algorithm])]
