"""The documents that can be opened."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.corpus import Corpus, Source, read
from anaphora_asp.readers.spacy_parsing import default_model
from anaphora_asp.resources import EXAMPLES
from anaphora_asp.workbench import tasks
from anaphora_asp.workbench.files import KEPT, one_name
from anaphora_asp.workbench.marks import Mark, Marks
from anaphora_asp.workbench.reports import Text
from anaphora_asp.workbench.workers import Workers

log = logging.getLogger(__name__)

BUNDLED = {
    "lighthouse.conll": "Example with gold",
    "lighthouse.mrg": "Example of trees",
    "lighthouse.txt": "Example of text",
}


@dataclass(eq=False)
class Item:
    """`key` is the same in every run."""

    key: str
    label: str
    source: Source
    corpus: Collection = field(repr=False)
    marks: Marks
    may_have_gold: bool
    reading: asyncio.Task[Text] | None = field(default=None, repr=False)

    async def text(self, reader: Workers) -> Text:
        """It is read once, whoever stops waiting."""
        self.reading = self.reading or asyncio.create_task(self._read(reader))
        return await asyncio.shield(self.reading)

    async def _read(self, reader: Workers) -> Text:
        text = await reader.run(tasks.read_source, self.source)
        self.marks.read(text)
        return text

    def mark(self, token: int, mark: Mark | None) -> None:
        self.corpus.times_marked += 1
        self.marks.put(token, mark)


@dataclass(eq=False)
class Collection:
    """Documents that are scored together: the user's corpus, an example, or a paste.

    `arguments` make another command read them.
    """

    arguments: Sequence[str]
    is_gap: bool
    items: list[Item] = field(default_factory=list)
    unread: list[InputError] = field(default_factory=list)
    times_marked: int = 0

    @classmethod
    def of(cls, corpus: Corpus, arguments: Sequence[str], title: str = "") -> Collection:
        made, keys = cls(arguments, corpus.is_gap), set()
        for file, in_checkout in corpus.files:
            try:
                sources = corpus.sources(file, in_checkout)
                may_have_gold = (
                    corpus.format_of(file) == "gap" if made.is_gap else in_checkout or corpus.may_have_coreference(file)
                )
            except InputError as error:
                made.unread.append(error)
                continue
            for source in sources:
                name = source.name
                while f"{file}:{name}" in keys:
                    name += "+"
                keys.add(key := f"{file}:{name}")
                made.items.append(Item(key, "", source, made, Marks(f"{one_name(file)}:{name}"), may_have_gold))
        made.entitle(title)
        return made

    def entitle(self, title: str) -> None:
        for item in self.items:
            name = item.source.name
            item.label = name if not title else title if len(self.items) == 1 else f"{title}: {name}"

    @property
    def may_have_gold(self) -> bool:
        return any(each.may_have_gold for each in self.items)

    @property
    def scored(self) -> list[Item]:
        marked = set(KEPT.glob("marks-*.json"))
        return [each for each in self.items if each.may_have_gold or each.marks.all or each.marks.path in marked]


class Library:
    """The user's corpus, which may be empty, the bundled examples, and what was pasted, by its file."""

    def __init__(self, corpus: Corpus, arguments: Sequence[str]) -> None:
        self._model, self._language = corpus.model, corpus.language
        self.own = Collection.of(corpus, arguments)
        if corpus.files and not self.own.items:
            raise next(iter(self.own.unread), InputError("there is no document to open", corpus.files[0][0]))
        for fault in self.own.unread:
            log.warning("%s", fault)
        bundled = BUNDLED if corpus.language.is_english else {}
        self._examples = [self.collection(EXAMPLES / name, title) for name, title in bundled.items()]
        self.pasted: dict[Path, Collection] = {}

    @property
    def items(self) -> dict[str, Item]:
        """A file that the user gave stands in for the same file among the others."""
        found: dict[str, Item] = {}
        for collection in (self.own, *self._examples, *self.pasted.values()):
            for item in collection.items:
                found.setdefault(item.key, item)
        return found

    def collection(self, path: Path, title: str) -> Collection:
        arguments = [str(path), *([] if self._model == default_model(self._language) else ["--model", self._model])]
        return Collection.of(read(path, model=self._model, language=self._language), arguments, title)
