"""What a corpus must be for its scores and tests to be true: no document twice, and one kind of gold."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from anaphora_asp.evaluation.first_passes import sharing_first_passes
from anaphora_asp.languages import ENGLISH, in_folder, shipped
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


def resolvers_for(algorithms: Sequence[Resolver | str], documents: Iterable[Document] | str | Path) -> list[Resolver]:
    """An algorithm that is only named gets the language of the corpus, or else that of a resolver beside it."""
    languages = [each.language for each in (documents, *algorithms) if isinstance(each, Corpus | Resolver)]
    if isinstance(documents, Sequence) and documents and isinstance(first := documents[0], Document):
        languages.insert(
            0, in_folder(Path(first.language_folder)) if first.language_folder else shipped(first.language)
        )
    language = next(iter(languages), ENGLISH)
    named = (each if isinstance(each, Resolver) else Resolver(each, language=language) for each in algorithms)
    return [*sharing_first_passes(named)]


def to_score(documents: Iterable[Document] | str | Path, resolvers: Sequence[Resolver]) -> Iterable[Document]:
    language = resolvers[0].language if resolvers else ENGLISH
    corpus = read(documents, language=language) if isinstance(documents, str | Path) else documents
    return checked(corpus, resolvers) if isinstance(corpus, Corpus) else corpus


def checked(corpus: Corpus, resolvers: Iterable[Resolver]) -> Corpus:
    kinds = {kind == "gap": file for file, kind in corpus.file_formats()}
    if len(kinds) > 1:
        raise InputError(GAP_APART, kinds[True])
    refuse_ambiguous([pin for resolver in resolvers for pin in resolver.pins], corpus)
    return corpus.without_repeats()
