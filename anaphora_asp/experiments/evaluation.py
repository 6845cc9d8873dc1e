"""Several algorithms on one corpus."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from anaphora_asp.batch import ProgressHandler, map_documents
from anaphora_asp.experiments.scoring import Evaluation, score
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.corpus import Corpus
from anaphora_asp.resolver import Resolver


def evaluate(
    resolvers: Sequence[Resolver],
    documents: Iterable[Document],
    *,
    unquoted: bool = False,
    jobs: int | None = None,
    on_error: Callable[[InputError], None] | None = None,
    on_progress: ProgressHandler | None = None,
) -> list[Evaluation]:
    """Score each resolver against the gold coreference. What `read` returns is spread over `jobs` processes."""
    task = partial(_evaluate_document, resolvers, unquoted)
    if isinstance(documents, Corpus):
        results = map_documents(task, documents, jobs=jobs, on_error=on_error, on_progress=on_progress)
    else:
        results = map(task, documents)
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
