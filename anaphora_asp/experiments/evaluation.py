"""Several algorithms on one corpus."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from anaphora_asp.batch import ProgressHandler, map_documents
from anaphora_asp.experiments.scoring import Evaluation, score
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.corpus import read
from anaphora_asp.resolver import Resolver


def evaluate(
    algorithms: Sequence[Resolver | str],
    documents: Iterable[Document] | str | Path,
    *,
    unquoted: bool = False,
    jobs: int | None = None,
    on_error: Callable[[InputError], None] | None = None,
    on_progress: ProgressHandler | None = None,
) -> list[Evaluation]:
    """Score each resolver, or built-in algorithm, against the gold coreference."""
    resolvers = [each if isinstance(each, Resolver) else Resolver(each) for each in algorithms]
    results = map_documents(
        partial(_evaluate_document, resolvers, unquoted),
        read(documents) if isinstance(documents, str | Path) else documents,
        jobs=jobs,
        guard=next((resolver.guard for resolver in resolvers if resolver.guard), None),
        on_error=on_error,
        on_progress=on_progress,
    )
    totals = [Evaluation(resolver.name) for resolver in resolvers]
    for evaluations in results:
        for total, evaluation in zip(totals, evaluations, strict=True):
            total.add(evaluation)
    return totals


def _evaluate_document(resolvers: Sequence[Resolver], unquoted: bool, document: Document) -> list[Evaluation]:
    shared = resolvers[0].describe(document)
    evaluations = []
    for resolver in resolvers:
        resolution = resolver.resolve(shared if resolver.describes_like(resolvers[0]) else document, ties=True)
        evaluations.append(score(resolver.name, document, resolution, unquoted=unquoted))
    return evaluations
