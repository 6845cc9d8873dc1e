"""Finding the documents in files and folders."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers import conll2012, gum
from anaphora_asp.readers.brackets import parse_trees
from anaphora_asp.readers.text import MAX_FILE_BYTES, STANDARD_INPUT, decode, read_text

log = logging.getLogger(__name__)

Paths = str | Path | Iterable[str | Path]
TREE_SUFFIXES = (".mrg", ".ptb", ".tree", ".trees", ".parse")
LOOKS_LIKE_TREES = re.compile(r"\s*(?:(?:#|\*x\*|;;).*\n\s*)*\(\s*(?:[A-Z][-\w=]*\s*)?\(")
LOOKS_LIKE_CONLL = re.compile(r"\A(?:[^\S\n]*(?:#.*)?\n)*[ \t]*[^\s(#]\S*(?:[ \t]+\S+){4}[ \t]+\(\S*\*")
SNIFFED_BYTES = 4096


@dataclass(frozen=True)
class Source:
    """A document that has been found but not parsed, and so is cheap to send to another process."""

    name: str
    file: str
    load: Callable[[], Document]


@dataclass
class Corpus:
    """Files to read, each with whether it is part of a GUM checkout. `only` picks one document by its id."""

    files: list[tuple[str, bool]]
    skip_bad_trees: bool = False
    only: str | None = None

    @cached_property
    def _standard_input(self) -> str:
        return read_text(STANDARD_INPUT)

    def names(self) -> list[str]:
        """The documents' ids, leaving out files that cannot be read."""
        names = []
        for file in self.files:
            with suppress(InputError):
                names += [source.name for source in self.sources(*file)]
        return names

    @property
    def size(self) -> int:
        """In bytes. Standard input counts as large."""
        return sum(MAX_FILE_BYTES if file == STANDARD_INPUT else Path(file).stat().st_size for file, _ in self.files)

    def sources(self, file: str, in_checkout: bool) -> list[Source]:
        return [source for source in self._sources(file, in_checkout) if self.only in (None, source.name)]

    def _sources(self, file: str, in_checkout: bool) -> list[Source]:
        text = self._standard_input if file == STANDARD_INPUT else read_text(file)
        name = "stdin" if file == STANDARD_INPUT else Path(file).stem
        if in_checkout and gum.is_withheld(text):
            log.warning("%s: left out, since it has underscores for words; see GUM's get_text.py", file)
            return []
        if in_checkout:
            return [Source(name, file, partial(gum.parse_document, text, Path(file)))]
        if conll2012.BEGIN.search(text) or LOOKS_LIKE_CONLL.match(text):
            documents = conll2012.split_documents(text, name).items()
            return [Source(key, file, partial(conll2012.parse_document, key, parts, file)) for key, parts in documents]
        if not re.search(r"^\s*\(", text, re.MULTILINE):
            raise InputError("holds neither bracketed trees nor CoNLL-2012 rows", file, 1)
        on_error = _report_skipped if self.skip_bad_trees else None
        return [Source(name, file, partial(parse_trees, text, name, file=file, on_error=on_error))]

    def __iter__(self) -> Iterator[Document]:
        for file in self.files:
            for source in self.sources(*file):
                yield source.load()


def read(paths: Paths, *, split: str | None = None, skip_bad_trees: bool = False) -> Corpus:
    """The documents of files, folders, GUM checkouts or `-`, parsed as they are iterated over."""
    given = [paths] if isinstance(paths, str | Path) else paths
    return Corpus([file for path in given for file in _find(str(path), split)], skip_bad_trees)


def _find(path: str, split: str | None) -> list[tuple[str, bool]]:
    folder = Path(path)
    if path != STANDARD_INPUT and not folder.exists():
        raise InputError("no such file or folder", path)
    if gum.is_checkout(folder):
        files = [(str(file), True) for file in gum.tree_files(folder, split)]
    elif split and not (folder / split).is_dir():
        raise InputError(f"--split needs a GUM checkout, or a folder with a subfolder {split}", path)
    elif path != STANDARD_INPUT and folder.is_dir():
        files = list(_walk(folder / (split or "")))
    else:
        return [(path, False)]
    if not files:
        raise InputError("holds no tree or CoNLL-2012 files" + (f" of the split {split}" if split else ""), path)
    return files


def _walk(folder: Path) -> Iterator[tuple[str, bool]]:
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith("."):
            continue
        if gum.is_checkout(entry):
            yield from _find(str(entry), None)
        elif entry.is_dir() and not (entry.is_symlink() and folder.resolve().is_relative_to(entry.resolve())):
            yield from _walk(entry)
        elif entry.is_file() and _is_corpus_file(entry):
            yield str(entry), False
        else:
            log.warning("%s: left out, since it holds neither trees nor CoNLL-2012 rows", entry)


def _is_corpus_file(file: Path) -> bool:
    if file.name.lower().endswith((*TREE_SUFFIXES, "conll")):
        return True
    try:
        with file.open("rb") as stream:
            opening = decode(stream.read(SNIFFED_BYTES))
    except OSError:
        return True  # so that reading it reports why
    return bool(LOOKS_LIKE_TREES.match(opening) or conll2012.BEGIN.search(opening))


def _report_skipped(error: InputError) -> None:
    log.warning("%s (tree skipped)", error)
