"""`nlp.add_pipe("anaphora")`. spaCy imports this for every pipeline, so the resolver is imported only when needed."""

import json
from collections.abc import Iterable, Iterator
from itertools import batched
from pathlib import Path
from typing import Any

import srsly
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc

from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.resources import DEFAULT_ALGORITHM, DEFAULT_SCOPE
lazy from anaphora_asp.evidence.counts.files import BUILT_IN
lazy from anaphora_asp.in_spacy.attributes import add_extensions, fill_spans, forget
lazy from anaphora_asp.in_spacy.reading import document_of, remember
lazy from anaphora_asp.in_spacy.recipes import Recipe, stored_files
lazy from anaphora_asp.in_spacy.records import Record, keep, link_entry, place
lazy from anaphora_asp.languages import ENGLISH
lazy from anaphora_asp.model.chains import chains
lazy from anaphora_asp.model.described import Described
lazy from anaphora_asp.model.document import Document
lazy from anaphora_asp.model.results import Resolution
lazy from anaphora_asp.readers.plain_text import language_in
lazy from anaphora_asp.writers.rewriting import Rewriter


class Anaphora(Pipe):
    """`settings` are the arguments of `Resolver`, as JSON. With no `recipe`, their files are read when first needed."""

    def __init__(self, name: str, settings: str, recipe: Recipe | None = None, nlp: Language | None = None) -> None:
        add_extensions(force=True)
        self.name, self._settings, self._recipe = name, settings, recipe
        self._nlp = nlp

    def __reduce__(self) -> tuple[Any, ...]:
        return Anaphora, (self.name, self._settings, self.recipe), vars(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)

    @property
    def recipe(self) -> Recipe:
        self._recipe = self._recipe or Recipe.read(self._settings)
        return self._recipe

    def __call__(self, doc: Doc) -> Doc:
        resolver = self.recipe.resolver
        text = resolver.describe(self._read(doc))
        return self._annotated(doc, text, resolver.resolve(text))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        """Short texts are resolved several times as fast together."""
        resolver = self.recipe.resolver
        for docs in batched(stream, batch_size, strict=False):
            try:
                texts = resolver.describe_all(list(map(self._read, docs)))
                resolutions = list(resolver.resolve_all(texts))
            except AnaphoraError:  # one at a time, so that spaCy's error handler is told which
                yield from super().pipe(docs)
            else:
                yield from map(self._annotated, docs, texts, resolutions, strict=True)

    def _read(self, doc: Doc) -> Document:
        if self._nlp:
            remember(self._nlp)
        return document_of(doc, self.recipe.resolver.language)

    def _annotated(self, doc: Doc, text: Described, resolution: Resolution) -> Doc:
        record = Record(
            settings=self._settings,
            files=self.recipe.digest,
            original=text.document.original,
            links={str(link.pronoun.head_char): link_entry(link) for link in resolution.links},
            chains=[list(map(place, chain.mentions)) for chain in chains(text, resolution)],
            edits=list(map(list, Rewriter(text, resolution).edits())),
        )
        keep(doc, record)
        forget(doc)
        if resolution.scope != DEFAULT_SCOPE:
            fill_spans(doc)
        return doc

    def to_bytes(self, **_: object) -> bytes:
        return bytes(srsly.msgpack_dumps(self.recipe.stored()))

    def from_bytes(self, data: bytes, **_: object) -> Anaphora:
        self._recipe = Recipe.read(self._settings, stored_files(srsly.msgpack_loads(data)))
        return self

    def to_disk(self, path: str | Path, **_: object) -> None:
        Path(path).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, **_: object) -> Anaphora:
        """A pipeline that 0.1 saved has only the names of its files."""
        return self.from_bytes(Path(path).read_bytes()) if Path(path).exists() else self


@Language.factory(
    "anaphora",
    default_config={
        "algorithm": DEFAULT_ALGORITHM,
        "scope": DEFAULT_SCOPE,
        "language": None,
        "rules": [],
        "without": [],
        "parameters": {},
        "priorities": {},
        "lexicon": None,
        "counts": None,
        "lm": None,
        "min_confidence": None,
    },
    requires=["token.tag", "token.dep"],
    assigns=["doc._.chains", "token._.antecedent", "token._.referent"],
)
def make_component(
    nlp: Language,
    name: str,
    algorithm: str,
    scope: str,
    language: str | None,
    rules: list[str],
    without: list[str],
    parameters: dict[str, int | str],
    priorities: dict[str, int],
    lexicon: str | None,
    counts: str | None,
    lm: str | None,
    min_confidence: float | None,
) -> Anaphora:
    """A saved pipeline is made from its config before it is given the content of the files that this names."""
    changes = {"rules": rules, "without": without, "parameters": parameters, "priorities": priorities}
    evidence = {"lexicon": lexicon, "counts": counts, "lm": lm, "min_confidence": min_confidence}
    spoken = language or language_in(nlp.lang)
    evidence |= {} if spoken == ENGLISH.name else {"language": spoken}  # English is as it was always saved
    settings = json.dumps({"algorithm": algorithm, "scope": scope, **evidence, **changes}, sort_keys=True)
    files = [*rules, lexicon, counts != BUILT_IN and counts, algorithm.lower().endswith(".lp") and algorithm]
    may_be_saved = name in nlp._meta.get("components", ()) or any(file and not Path(file).exists() for file in files)
    return Anaphora(name, settings, None if may_be_saved else Recipe.read(settings), nlp)
