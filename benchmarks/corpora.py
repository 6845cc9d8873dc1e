"""The inputs, copied to a scratch folder at the share that was asked for."""

import math
import shutil
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from anaphora_asp import Document, read
from benchmarks.measuring import HOME

# The same two sentences in each input format.
TWO_SENTENCES = {
    name: HOME / "two_sentences" / f"oar.{suffix}"
    for name, suffix in (
        ("brackets", "ptb"),
        ("CoNLL-2012", "conll"),
        ("CoNLL-U", "conllu"),
        ("text", "txt"),
        ("JSON Lines", "jsonl"),
        ("GAP", "tsv"),
    )
}


class Missing(Exception):
    """A part needs a path that was not given."""


@cache
def tokens_in(path: Path) -> int:
    return sum(len(document.words) for document in read(path))


def nearest_in_length(documents: Iterable[Document], tokens: int) -> list[Document]:
    return sorted(documents, key=lambda document: abs(len(document.words) - tokens))


@dataclass
class Corpora:
    paths: Mapping[str, Path | None]
    scratch: Path
    share: float
    repeats: int

    def given(self, name: str) -> Path:
        if path := self.paths[name]:
            return path
        raise Missing(f"it needs --{name}")

    def scaled(self, size: int) -> int:
        return math.ceil(size * self.share)

    def sample[Item](self, items: Sequence[Item]) -> list[Item]:
        """Evenly spaced, and two at least, so that two processes have work."""
        count = min(len(items), max(2, self.scaled(len(items))))
        return [items[at * len(items) // count] for at in range(count)]

    def write(self, name: str, text: str) -> Path:
        file = self.scratch / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def _copy(self, files: Iterable[Path], name: str) -> Path:
        (folder := self.scratch / name).mkdir(parents=True)
        for file in files:
            shutil.copy(file, folder)
        return folder

    def _checkout(self, name: str, splits: Sequence[str]) -> Path:
        gum = self.given("gum")
        stems = self.sample(sorted(stem for split in splits for stem in read(gum, split=split).names()))
        for layer, suffix in (("const", "ptb"), ("dep", "conllu")):
            self._copy((gum / layer / f"{stem}.{suffix}" for stem in stems), f"{name}/{layer}")
        return self.scratch / name

    @cached_property
    def gum(self) -> Path:
        """A checkout of train and dev."""
        return self._checkout("gum", ["train", "dev"])

    @cached_property
    def dev(self) -> Path:
        """A checkout of dev alone."""
        return self._checkout("dev", ["dev"])

    @cached_property
    def wsj(self) -> Path:
        return self._copy(self.sample(sorted(self.given("wsj").glob("*.mrg"))), "wsj")

    @cached_property
    def gap(self) -> Path:
        header, *rows = self.given("gap").read_text(encoding="utf-8").strip().split("\n")
        return self.write("gap.tsv", "\n".join([header, *self.sample(rows), ""]))

    @cached_property
    def novel(self) -> str:
        text = self.given("novel").read_text(encoding="utf-8-sig")
        return text[: self.scaled(len(text))]
