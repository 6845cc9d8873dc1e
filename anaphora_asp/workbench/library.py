"""The documents that can be opened."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from anaphora_asp.model.errors import AnaphoraError, InputError
from anaphora_asp.readers.corpus import Corpus, Source, read
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.workbench import tasks
from anaphora_asp.workbench.files import KEPT, unused_name
from anaphora_asp.workbench.reports import Text
from anaphora_asp.workbench.workers import Workers

log = logging.getLogger(__name__)

BUNDLED = {
    "lighthouse.conll": "Example with gold",
    "lighthouse.mrg": "Example of trees",
    "lighthouse.txt": "Example of text",
}
MAX_PASTED_CHARACTERS = 150_000


@dataclass(eq=False)
class Item:
    """`key` is the same in every run. `arguments` make another command read it, with the rest of its corpus."""

    key: str
    label: str
    source: Source
    arguments: Sequence[str]
    reading: asyncio.Task[Text] | None = field(default=None, repr=False)

    async def text(self, reader: Workers) -> Text:
        """It is read once, whoever stops waiting."""
        self.reading = self.reading or asyncio.create_task(reader.run(tasks.read_source, self.key, self.source))
        return await asyncio.shield(self.reading)


class Library:
    """The user's corpus, the bundled examples and what was pasted. `scored` are those that may have gold."""

    def __init__(self, corpus: Corpus, arguments: Sequence[str]) -> None:
        self.items: dict[str, Item] = {}
        self.scored: list[Item] = []
        self.unread: list[InputError] = []
        self._model, self.is_gap = corpus.model, corpus.is_gap
        for file, in_checkout in corpus.files:
            try:
                added = [self._add(each, each.name, arguments) for each in corpus.sources(file, in_checkout)]
                if self.is_gap:
                    self.scored += added if corpus.format_of(file) == "gap" else []
                elif in_checkout or corpus.may_have_coreference(file):
                    self.scored += added
            except InputError as error:
                self.unread.append(error)
        if corpus.files and not self.items:
            raise self.unread[0] if self.unread else InputError("there is no document to open", corpus.files[0][0])
        for fault in self.unread:
            log.warning("%s", fault)
        self.own = set(self.items)
        examples = [self._add_file(EXAMPLES / name, label)[0] for name, label in BUNDLED.items()]
        self.scored = self.scored if corpus.files else examples[:1]
        for path in sorted(KEPT.glob("pasted*")):
            try:
                self._add_file(path)
            except InputError as error:
                log.warning("%s", error)

    def _add(self, source: Source, label: str, arguments: Sequence[str]) -> Item:
        key = f"{source.file}:{source.name}"
        while key in self.items:
            key += "+"
        return self.items.setdefault(key, Item(key, label, source, arguments))

    def _add_file(self, path: Path, label: str = "") -> list[Item]:
        sources = read(path, model=self._model).sources(str(path), False)
        arguments = [str(path), *([] if self._model == DEFAULT_MODEL else ["--model", self._model])]
        return [self._add(source, label or source.name, arguments) for source in sources]

    async def paste(self, text: str, reader: Workers) -> Item:
        """Kept in a file, so that it outlasts the server and other commands can read it."""
        if not text.strip():
            raise InputError("there is nothing to read; paste trees or text")
        if len(text) > MAX_PASTED_CHARACTERS:
            raise InputError(f"this is over the limit of {MAX_PASTED_CHARACTERS:,} characters; open it as a file")
        path = Path(unused_name(str(KEPT / "pasted"), [item.source.file for item in self.items.values()]))
        path.write_bytes(text.encode(errors="replace"))
        added: list[Item] = []
        try:
            added = self._add_file(path)
            if not added:
                raise InputError("this holds no document")
            await added[0].text(reader)
        except AnaphoraError as error:
            path.unlink()
            for item in added:
                del self.items[item.key]
            raise InputError(f"line {error.line}: {error.cause}" if error.line else error.cause) from None
        return added[0]
