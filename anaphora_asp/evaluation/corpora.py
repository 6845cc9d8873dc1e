"""What a corpus must be for its scores and tests to be true: no document twice, and one kind of gold."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from anaphora_asp.languages import ENGLISH
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.pins import refuse_ambiguous
from anaphora_asp.readers.corpus import Corpus, read
from anaphora_asp.readers.outputs import digest
from anaphora_asp.resolver import Resolver

GAP_APART = "GAP has measures of its own, so it is scored apart from other files (in Python, by evaluate_gap)"
NAMED_COPIES = 3


class Wording(NamedTuple):
    """A document's name, and a hash of its words that is empty if it has none."""

    name: str
    words: str


def wording(document: Document) -> Wording:
    """Only letters and digits count, since formats differ in their tokens and marks."""
    letters = "".join(filter(str.isalnum, "".join(document.words)))
    name = f"{document.id} ({document.file})" if document.file else document.id
    return Wording(name, letters and digest(letters))


def warn_of_copies(documents: Iterable[Wording]) -> None:
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for name, words in documents:
        alike[words].append(name)
    for words, names in alike.items():
        if words and len(names) > 1:
            listed = ", ".join(names[:NAMED_COPIES] + ["…"] * (len(names) > NAMED_COPIES))
            logging.getLogger(__name__).warning(
                "%d documents have the same words, which makes p and the interval too sure: %s", len(names), listed
            )


def to_score(documents: Iterable[Document] | str | Path, resolvers: Sequence[Resolver]) -> Iterable[Document]:
    corpus = (
        read(documents, language=resolvers[0].language.name if resolvers else ENGLISH.name)
        if isinstance(documents, str | Path)
        else documents
    )
    return checked(corpus, resolvers) if isinstance(corpus, Corpus) else corpus


def checked(corpus: Corpus, resolvers: Iterable[Resolver]) -> Corpus:
    kinds = {kind == "gap": file for file, kind in corpus.file_formats()}
    if len(kinds) > 1:
        raise InputError(GAP_APART, kinds[True])
    refuse_ambiguous([pin for resolver in resolvers for pin in resolver.pins], corpus)
    return corpus.without_repeats()
