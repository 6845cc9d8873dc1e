"""Several algorithms on one corpus."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from anaphora_asp.evaluation.corpora import GAP_APART, resolvers_for, to_score
from anaphora_asp.evaluation.descriptions import Descriptions
from anaphora_asp.evaluation.gap import GapEvaluation, score_names
from anaphora_asp.evaluation.judging import Judge
from anaphora_asp.evaluation.scoring import Evaluation, score
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.results import Resolution
from anaphora_asp.resolver import Resolver, guard_of
from anaphora_asp.workers.mapping import ErrorHandler, ProgressHandler, map_documents


def evaluate(
    algorithms: Sequence[Resolver | str],
    documents: Iterable[Document] | str | Path,
    *,
    unquoted: bool = False,
    jobs: int | None = None,
    on_error: ErrorHandler | None = None,
    on_progress: ProgressHandler | None = None,
) -> list[Evaluation]:
    """Score each resolver, or built-in algorithm, against the gold coreference."""
    return _totals(Evaluation, partial(_score_links, unquoted), algorithms, documents, jobs, on_error, on_progress)


def evaluate_gap(
    algorithms: Sequence[Resolver | str],
    documents: Iterable[Document] | str | Path,
    *,
    jobs: int | None = None,
    on_error: ErrorHandler | None = None,
    on_progress: ProgressHandler | None = None,
) -> list[GapEvaluation]:
    """Score each resolver, or built-in algorithm, on the rows of a GAP table."""
    return _totals(GapEvaluation, _score_names, algorithms, documents, jobs, on_error, on_progress)


def _totals[Total: (Evaluation, GapEvaluation)](
    empty: Callable[[str], Total],
    measure: Callable[[Resolver, Sequence[Described]], Iterable[Total]],
    algorithms: Sequence[Resolver | str],
    documents: Iterable[Document] | str | Path,
    jobs: int | None,
    on_error: ErrorHandler | None,
    on_progress: ProgressHandler | None,
) -> list[Total]:
    resolvers = resolvers_for(algorithms, documents)
    results: Iterable[Sequence[Total]] = map_documents(
        _Measuring(measure, resolvers),
        to_score(documents, resolvers),
        jobs=jobs,
        guard=guard_of(*resolvers),
        on_error=on_error,
        on_progress=on_progress,
    )
    totals = [empty(resolver.name) for resolver in resolvers]
    for evaluations in results:
        for total, evaluation in zip(totals, evaluations, strict=True):
            total.add(evaluation)
    return totals


@dataclass(frozen=True)
class _Measuring[Total: (Evaluation, GapEvaluation)]:
    """The task of measuring each resolver on a document."""

    measure: Callable[[Resolver, Sequence[Described]], Iterable[Total]]
    resolvers: Sequence[Resolver]

    def __call__(self, document: Document) -> Sequence[Total]:
        return self.together([document])[0]

    def together(self, documents: Sequence[Document]) -> list[Sequence[Total]]:
        texts = list(map(Descriptions, documents))
        found = [self.measure(resolver, [each.seen_by(resolver) for each in texts]) for resolver in self.resolvers]
        return list(zip(*found, strict=True)) or [() for _ in documents]


def _score_links(unquoted: bool, resolver: Resolver, texts: Sequence[Described]) -> Iterator[Evaluation]:
    for text in texts:
        if text.document.question:
            raise InputError(GAP_APART, text.document.file)
        yield evaluated(resolver, text, resolver.resolve(text, ties=True), unquoted=unquoted)


def evaluated(resolver: Resolver, text: Described, resolution: Resolution, *, unquoted: bool = False) -> Evaluation:
    """Under a wider scope, with its chains."""
    evaluation = score(resolver.name, text.document, resolution, unquoted=unquoted)
    evaluation.chains = Judge(text.document).chains(text, resolution) if resolver.first_pass else None
    return evaluation


def _score_names(resolver: Resolver, texts: Sequence[Described]) -> Iterator[GapEvaluation]:
    return map(partial(score_names, resolver.name), texts, resolver.resolve_all(texts), strict=True)
