"""Dividing files into documents, each ready to be parsed."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NoReturn

from anaphora_asp.files.naming import document_names
from anaphora_asp.files.text import MAX_FILE_BYTES, STANDARD_INPUT, original_of, read_bytes, read_text, with_line_feeds
from anaphora_asp.languages import ENGLISH, Language, language_of
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError, suggestion
from anaphora_asp.readers import conll2012, conll_u, formats, gum, long_files, records
from anaphora_asp.readers.brackets import parse_trees
from anaphora_asp.readers.folders import files_at, opening_of
from anaphora_asp.readers.marks import SEEMS_MARKED, may_be_marked
from anaphora_asp.readers.outputs import outputs_among
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL, default_model, parse_tokens
from anaphora_asp.syntax.language import warn_of_missing_features
lazy from anaphora_asp.readers.marked import parse_marked
lazy from anaphora_asp.readers.plain_text import parse_text

log = logging.getLogger(__name__)

Paths = str | Path | Iterable[str | Path]
Loader = Callable[[], Document]
# A document's id, how to parse it, and its size in characters.
Found = tuple[str, Loader, int]
# Stands for the file's stem in the ids of documents that have none, until their number in the file is known.
UNNAMED = "\0"
ENCODED_MAIL = re.compile(r"^Content-Transfer-Encoding: *(base64|quoted-printable)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Source:
    """A document that has been found but not parsed, and so is cheap to send to another process.

    `size` is in characters, and `progress` is the share of its corpus that is done when it is.
    """

    name: str
    file: str
    load: Loader
    size: int = 0
    progress: float = 0


@dataclass(frozen=True)
class Companion:
    """A further file that a document needs. It is read with the document, unless it has been sent with its `text`."""

    file: str
    text: str | InputError | None = None

    def read(self) -> str | InputError:
        try:
            return read_text(self.file) if self.text is None else self.text
        except InputError as error:
            return error


@dataclass
class Corpus:
    """Files to read, each with whether it is part of a GUM checkout. `only` picks one document by its id."""

    files: list[tuple[str, bool]]
    skip_bad_trees: bool = False
    only: str | None = None
    input_format: str | None = None
    model: str = DEFAULT_MODEL
    text_field: str = "text"
    reparse: bool = False
    language: Language = ENGLISH
    _piped: dict[str, bytes] = field(default_factory=dict, repr=False)
    _names: dict[str, list[str]] = field(default_factory=dict, repr=False, init=False, compare=False)
    _checked: set[str] = field(default_factory=set, repr=False, init=False, compare=False)

    @cached_property
    def _stems(self) -> dict[str, str]:
        """For the documents that have no id of their own."""
        return document_names(file for file, _ in self.files if file != STANDARD_INPUT) | {STANDARD_INPUT: "stdin"}

    def _bytes(self, file: str) -> bytes:
        """A pipe can be read only once, so what it held is kept."""
        if file != STANDARD_INPUT and Path(file).is_file():
            return read_bytes(file)
        if file not in self._piped:
            self._piped[file] = read_bytes(file)
        return self._piped[file]

    def _text(self, file: str) -> str:
        return original_of(self._bytes(file), file)

    def names(self) -> list[str]:
        """The documents' ids, leaving out files that cannot be read."""
        for file, in_checkout in self.files:
            if file not in self._names:
                self._names[file] = []
                with suppress(InputError):
                    self._names[file] = [name for name, _, _ in self._found(file, in_checkout)]
        return [name for file, _ in self.files for name in self._names[file] if self.only in (None, name)]

    def files_of(self, name: str) -> list[str]:
        """The file of each document that has this id. One that is named twice counts once."""
        self.names()
        files = {Path(file).resolve(): file for file, _ in self.files if name in self._names[file]}
        return [file for file in files.values() for _ in range(self._names[file].count(name))]

    def without_repeats(self) -> Corpus:
        """With each file once, by whatever paths it was named."""
        firsts: dict[Path, tuple[str, bool]] = {}
        for file in self.files:
            firsts.setdefault(Path(file[0]).resolve(), file)
        if repeats := len(self.files) - len(firsts):
            log.warning("a file that is named again is read only once (%d left out)", repeats)
        return replace(self, files=list(firsts.values()))

    def file_formats(self) -> Iterator[tuple[str, str]]:
        """Each file that can be read, with its format."""
        for file, _ in self.files:
            with suppress(InputError):
                yield file, self.format_of(file)

    @property
    def is_gap(self) -> bool:
        """The first file that can be read settles which measures apply."""
        return next((kind == "gap" for _, kind in self.file_formats()), False)

    @property
    def size(self) -> int:
        """In bytes. Standard input counts as large until it has been read."""
        return sum(self._size_of(file) for file, _ in self.files)

    def _size_of(self, file: str) -> int:
        if file in self._piped:
            return len(self._piped[file])
        with suppress(OSError):  # reading it will say why
            return MAX_FILE_BYTES if file == STANDARD_INPUT else Path(file).stat().st_size
        return 0

    def format_of(self, file: str) -> str:
        """One of `formats.FORMATS`. JSON Lines stays so when its texts are marked."""
        if self.input_format not in (None, "", "marked"):
            return str(self.input_format)
        if not self.input_format and (suffix := Path(file).suffix.lower()) in formats.UNREADABLE_SUFFIXES:
            cause = f"a {suffix} file is not plain text; save its text as .txt, or insist with --input-format text"
            raise InputError(cause, file)
        is_file = file != STANDARD_INPUT and Path(file).is_file()
        opening = opening_of(Path(file)) if is_file else with_line_feeds(self._text(file)[: formats.OPENING_CHARACTERS])
        kind = formats.format_of(file, opening)
        return "marked" if self.input_format and kind != "jsonl" else kind

    def may_have_coreference(self, file: str) -> bool:
        """As gold, judged without parsing it."""
        if (kind := self.format_of(file)) == "jsonl":
            return self.input_format == "marked" or b"clusters" in self._bytes(file).replace(b"\0", b"").lower()
        return kind in ("conll", "conllu", "marked")

    def sources(self, file: str, in_checkout: bool) -> list[Source]:
        return list(self._sources(file, in_checkout))

    def all_sources(self) -> Iterator[Source]:
        """Files are read as they are reached. One that cannot be read is a source that cannot be loaded."""
        for before, (file, in_checkout) in enumerate(self.files):
            passed, size = 0, self._size_of(file) or 1
            try:
                for source in self._sources(file, in_checkout):
                    passed += source.size
                    yield replace(source, progress=(before + min(passed / size, 1)) / len(self.files))
            except InputError as error:
                yield Source(self._stems[file], file, partial(_refuse, error), 0, (before + 1) / len(self.files))

    def _sources(self, file: str, in_checkout: bool) -> Iterator[Source]:
        if self.only is not None and self._names.get(file) and self.only not in self._names[file]:
            return
        for name, load, size in self._found(file, in_checkout):
            if self.only in (None, name):
                yield Source(name, file, partial(_reparsed, load, self.model) if self.reparse else load, size)

    def _found(self, file: str, in_checkout: bool) -> Iterable[Found]:
        kind = "trees" if in_checkout else self.format_of(file)
        stem = self._stems[file]
        if kind in ("trees", "conll", "gap") and not self.language.is_english:
            raise InputError(
                f"is read only as English; for the language {self.language.name}, give CoNLL-U or text", file
            )
        if kind in ("text", "markdown", "marked"):
            if not (original := original_of(saved := self._bytes(file), file)).strip():
                log.warning("%s: holds no text", file)
            if kind == "marked":
                markdown = formats.BY_SUFFIX.get(Path(file).suffix.lower()) == "markdown"
                load = partial(
                    parse_marked, original, stem, markdown=markdown, model=self.model, file=file, language=self.language
                )
                return [(stem, load, len(original))]
            if not self.input_format and may_be_marked(original):
                log.warning("%s: %s", file, SEEMS_MARKED)
            load = partial(_saved_text, saved, stem, kind == "markdown", self.model, file, self.language)
            return [(stem, load, len(original))]
        if file != STANDARD_INPUT and long_files.is_long(file, kind):
            return self._in_long_file(file, kind, stem)
        text = with_line_feeds(self._text(file))
        if (in_checkout or Path(file).name.startswith("GUM_")) and gum.is_withheld(text):
            log.warning("%s: left out, since it has underscores for words; see GUM's get_text.py", file)
            return []
        if in_checkout:
            annotation = Companion(str(gum.annotation_file(Path(file))))
            return [(stem, partial(_annotated, text, stem, file, annotation), len(text))]
        if kind == "trees":
            if not re.search(r"^[^\S\n]*\(", text, re.MULTILINE):
                raise InputError("holds no bracketed trees; for plain text, use --input-format text", file, 1)
            on_error = _report_skipped if self.skip_bad_trees else None
            return [(stem, partial(parse_trees, text, stem, file=file, on_error=on_error), len(text))]
        if kind == "conll":
            return self._conll(conll2012.split_documents(text, stem).items(), file)
        if kind == "conllu":
            _need_conllu_rows(text, file)
            self._check_features(text, file)
            return (self._conllu(name, part, file) for name, part in conll_u.split_documents(text, stem))
        if kind == "gap":
            return map(self._record, records.gap_records(text, stem, file))
        return map(self._record, records.json_records(text, stem, file, self.text_field))

    def _in_long_file(self, file: str, kind: str, stem: str) -> Iterator[Found]:
        """The same documents, ids and line numbers as from reading it whole."""
        if kind == "conll":
            yield from self._conll(long_files.conll_documents(file, stem), file)
            return
        count = 0

        def named(name: str, is_whole_file: bool) -> str:
            nonlocal count
            count += 1
            return stem if name == UNNAMED and is_whole_file else f"{stem}-{count}" if name[:1] == UNNAMED else name

        for before, text, is_whole_file in long_files.stretches(file, kind):
            if kind == "jsonl":
                for row in records.json_records(text, UNNAMED, file, self.text_field):
                    yield self._record(replace(row, name=named(row.name, is_whole_file), line=before + row.line))
                continue
            if is_whole_file:
                _need_conllu_rows(text, file)
            self._check_features(text, file)
            for name, part in conll_u.split_documents(text, UNNAMED):
                yield self._conllu(named(name, is_whole_file), replace(part, first_line=before + part.first_line), file)

    def _conll(self, documents: Iterable[tuple[str, list[conll2012.Part]]], file: str) -> Iterator[Found]:
        is_empty = True
        for name, parts in documents:
            is_empty, size = False, sum(len(part.text) for part in parts)
            yield name, partial(conll2012.parse_document, name, parts, file, self.model), size
        if is_empty:
            raise InputError("holds no CoNLL-2012 rows", file, 1)

    def _check_features(self, text: str, file: str) -> None:
        if not (self.language.is_english or self.reparse or file in self._checked):
            self._checked.add(file)
            warn_of_missing_features(conll_u.sampled_words(text), file, self.language)

    def _conllu(self, name: str, part: conll2012.Part, file: str) -> Found:
        return name, partial(conll_u.parse_document, name, part, file, self.model, self.language), len(part.text)

    def _record(self, row: records.Record) -> Found:
        return row.name, partial(row.load, self.model, self.input_format, self.language), len(row.text)

    def __iter__(self) -> Iterator[Document]:
        return (source.load() for source in self.all_sources())


def sources_of(documents: Iterable[Document]) -> Iterator[Source]:
    if isinstance(documents, Corpus):
        return documents.all_sources()
    return (Source(each.id, each.file or "", partial(copy, each)) for each in documents)


def read(
    paths: Paths,
    *,
    split: str | None = None,
    skip_bad_trees: bool = False,
    input_format: str | None = None,
    model: str | None = None,
    text_field: str = "text",
    reparse: bool = False,
    language: str | Path | Language = ENGLISH.name,
) -> Corpus:
    """The documents of files, folders, GUM checkouts or `-`, parsed as they are iterated over."""
    if input_format and input_format not in formats.FORMATS:
        raise InputError(f"there is no format {input_format}; {suggestion(input_format, formats.FORMATS)}")
    given = [paths] if isinstance(paths, str | Path) else paths
    folders = [path for path in given if Path(path).is_dir()] or given  # a file that is named beside them has no splits
    files = [file for path in given for file in files_at(str(path), split if path in folders else None, input_format)]
    for file in sorted(outputs_among(Path(file) for file, _ in files)) if len(files) > 1 else ():
        log.warning("%s: is read with the rest, though it is the output of an earlier run", file)
    spoken = language_of(language)
    return Corpus(
        files, skip_bad_trees, None, input_format, model or default_model(spoken), text_field, reparse, spoken
    )


def _refuse(error: InputError) -> NoReturn:
    raise error


def _saved_text(saved: bytes, name: str, markdown: bool, model: str, file: str, language: Language) -> Document:
    text = original_of(saved, file)
    if file.lower().endswith(".eml") and (encoded := ENCODED_MAIL.search(text)):
        raise InputError(f"this mail is encoded as {encoded[1]}; save it as plain text", file)
    document = parse_text(text, name, markdown=markdown, model=model, file=file, language=language)
    document.framing.saved = saved
    return document


def _need_conllu_rows(text: str, file: str) -> None:
    if not conll_u.ROW.search(text):
        raise InputError("holds no CoNLL-U rows", file, 1)


def _annotated(trees: str, name: str, file: str, annotation: Companion) -> Document:
    """A document of a GUM checkout."""
    document = parse_trees(trees, name, file=file)
    if isinstance(text := annotation.read(), InputError):
        raise text
    lines = text.split("\n")
    blocks = conll_u.blocks(lines, 1, annotation.file)
    if [len(block.words) for block in blocks] != [end - start for start, end in document.sentence_spans]:
        raise InputError(f"does not have the same sentences and words as {file}", annotation.file)
    conll_u.annotate(document, blocks, lines, 1, annotation.file)
    return document


def _reparsed(load: Loader, model: str) -> Document:
    document = load()
    return document if document.parse else parse_tokens(document, model)


def _report_skipped(error: InputError) -> None:
    log.warning("%s (tree skipped)", error)
