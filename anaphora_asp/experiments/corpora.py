"""What a corpus must be for its scores and tests to be true: no document twice, and no GAP."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from anaphora_asp.experiments.fingerprints import digest
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.corpus import Corpus, read

GAP_APART = "GAP has measures of its own, and is scored by itself with `evaluate` (evaluate_gap in Python)"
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


def refuse_gap(corpus: Corpus) -> None:
    for file, kind in corpus.file_formats():
        if kind == "gap":
            raise InputError(GAP_APART, file)


def to_score(documents: Iterable[Document] | str | Path, *, takes_gap: bool = False) -> Iterable[Document]:
    corpus = read(documents) if isinstance(documents, str | Path) else documents
    if not isinstance(corpus, Corpus):
        return corpus
    if not takes_gap:
        refuse_gap(corpus)
    return corpus.without_repeats()
