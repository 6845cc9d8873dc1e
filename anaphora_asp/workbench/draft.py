"""The variant that is being edited, kept on disk after every change."""

import json
import logging
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from anaphora_asp.editing.copying import editable_copy
from anaphora_asp.engine.rulebook.book import algorithm_names
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.files.text import read_text
from anaphora_asp.files.writing import written_whole
from anaphora_asp.model.errors import AnaphoraError, InputError
from anaphora_asp.workbench.files import KEPT, Buffer, is_built_in, is_in_folder, one_name, unused_name
from anaphora_asp.workbench.reports import Setup

log = logging.getLogger(__name__)

VERSION = 1
STARTER = """\
% Your rules, added to the algorithm. For example:
% reject(P, M, full_phrases_only) :-
%     candidate(P, M), pronoun(M).
"""
# As a baseline: the algorithm without the user's changes, and a variant that they have set aside.
UNCHANGED, MARKED = "", "*"


class Draft:
    """Each workbench that runs in a folder at one time has a draft of its own."""

    def __init__(self, launched: Variant | None) -> None:
        """`launched` is what the command's options ask for, if there are any."""
        self._launched = launched
        self.variant = launched or Variant()
        self._named = {one_name(file) for file in files_of(self.variant)}
        self.buffers: dict[str, Buffer] = {}
        self.script: Buffer | None = None
        self.shelved: dict[str, Variant] = {}
        self.baseline = UNCHANGED
        self.marked: Setup | None = None
        self.document = ""
        self._path, self._lock = _claim()
        self._kept = b""
        if self._path.exists():
            self._restore()
        for file in files_of(self.variant):
            self.open(file)
        if all(map(is_built_in, self.variant.rules)):
            unsaved = (name for name, each in self.buffers.items() if each.saved is None and Path(name).match("mine*"))
            name = next(unsaved, None) or unused_name("mine.lp", self.buffers)
            self.buffers.setdefault(name, Buffer(name, STARTER))
            self.variant = replace(self.variant, rules=(*self.variant.rules, name))
        self.follow_disk()

    @property
    def own_file(self) -> str:
        """The last of the user's files that are added to the algorithm."""
        return one_name(next(file for file in reversed(self.variant.rules) if not is_built_in(file)))

    def may_edit(self, file: str) -> bool:
        return not is_built_in(file) and (is_in_folder(file) or one_name(file) in self._named)

    def open(self, file: str) -> None:
        if (name := one_name(file)) not in self.buffers and self.may_edit(file):
            text = read_text(file)
            self.buffers[name] = Buffer(name, text, text)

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
        algorithm = self.baseline or self.variant.algorithm
        added = set(map(one_name, self.variant.rules))
        kept = (each for each in self.used if each.name not in added)
        texts = {each.name: each.text if each.saved is None else each.saved for each in kept}
        return self._stamped(self._plain(algorithm), {} if algorithm in algorithm_names() else texts)

    def _plain(self, algorithm: str) -> Variant:
        own = self.variant
        return Variant(algorithm=algorithm, lexicon=own.lexicon, counts=own.counts, lm=own.lm, scope=own.scope)

    def _stamped(self, variant: Variant, texts: dict[str, str]) -> Setup:
        tables = [Path(file) for file in (variant.lexicon, variant.counts) if file]
        return Setup(variant, tuple(texts.items()), tuple(each.stat().st_mtime_ns for each in tables if each.exists()))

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
        self.buffers[name] = Buffer(name, editable_copy(original, whole=True))
        self.shelved[original] = self.variant
        self.variant = replace(self.variant, algorithm=name)
        self.baseline = self.baseline or original
        return name

    def keep(self) -> None:
        state = {
            "version": VERSION,
            "launched": self._launched and asdict(self._launched),
            "variant": asdict(self.variant),
            "buffers": list(map(asdict, self.buffers.values())),
            "script": self.script and asdict(self.script),
            "shelved": list(map(asdict, self.shelved.values())),
            "baseline": self.baseline,
            "marked": self.marked and asdict(self.marked),
            "document": self.document,
        }
        if (content := json.dumps(state).encode()) != self._kept or not self._path.exists():
            _make_folder()
            with written_whole(self._path) as stream:
                stream.write(content)
            self._kept = content

    def _restore(self) -> None:
        try:
            self._take(json.loads(self._path.read_bytes()))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            aside = self._path.rename(unused_name(str(self._path.with_suffix(".old")), ()))
            log.warning("%s: this draft cannot be taken up here (%s), and is left as it is", aside, error)

    def _take(self, state: Any) -> None:
        """Options that differ from the last run's replace its switches. Unsaved text is taken up in any case."""
        if state["version"] != VERSION:
            raise ValueError("it is from another version")
        buffers = [Buffer(**each) for each in state["buffers"]]
        script = state["script"] and Buffer(**state["script"])
        variant, shelved = _variant(state["variant"]), [_variant(each) for each in state["shelved"]]
        marked = state["marked"] and Setup(
            _variant(state["marked"]["variant"]), tuple(map(tuple, state["marked"]["texts"]))
        )
        launched = state["launched"] and _variant(state["launched"])
        baseline, document = str(state["baseline"]), str(state["document"])
        for each in buffers:
            if each.is_edited and each.text != STARTER and not self.may_edit(each.name):
                raise ValueError(f"it has edits to {each.name}, which is outside this folder")
        # A new file that was never used gives up its name to one that has been made since.
        taken = {each.name for each in buffers if _is_unused(each) and Path(each.name).exists()}
        variant, *shelved = (
            replace(each, rules=tuple(file for file in each.rules if file not in taken)) for each in (variant, *shelved)
        )
        edited = {
            each.name: each
            for each in buffers
            if each.is_edited and each.name not in taken and self.may_edit(each.name)
        }

        def is_whole(variant: Variant) -> bool:
            return all(
                is_built_in(file) or one_name(file) in edited or (self.may_edit(file) and Path(file).is_file())
                for file in files_of(variant)
            )

        self.document, self.script = document, script if script and is_in_folder(script.name) else None
        self.shelved = {each.algorithm: each for each in (*shelved, variant) if is_whole(each)}
        if self._launched in (None, launched) and is_whole(variant):
            self.variant = variant
            if baseline in algorithm_names() or (baseline == MARKED and marked and is_whole(marked.variant)):
                self.baseline, self.marked = baseline, marked
        self.buffers = edited


def _is_unused(buffer: Buffer) -> bool:
    return buffer.saved is None and buffer.text == STARTER


def files_of(variant: Variant) -> list[str]:
    return [*variant.rules, *([] if variant.algorithm in algorithm_names() else [variant.algorithm])]


def _variant(fields: Any) -> Variant:
    return Variant(**fields | {"rules": tuple(fields["rules"]), "without": tuple(fields["without"])})


def _make_folder() -> None:
    if not KEPT.is_dir():
        KEPT.mkdir(mode=0o700, exist_ok=True)
        (KEPT / ".gitignore").write_text("*\n", encoding="utf-8")


def _claim() -> tuple[Path, FileLock]:
    """The first draft that no running workbench holds."""
    numbers = count(1)
    try:
        _make_folder()
        while True:
            path = KEPT / f"draft-{next(numbers)}.json"
            lock = FileLock(path.with_suffix(".lock"), timeout=0)
            with suppress(Timeout):
                lock.acquire()
                return path, lock
    except OSError as error:
        cause = f"edits cannot be kept here ({error.strerror}); start in a folder that you can write to"
        raise AnaphoraError(cause, str(KEPT.resolve())) from None
