"""From an annotated corpus to weights."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import ceil
from pathlib import Path

from anaphora_asp.engine.rulebook.files import parse
from anaphora_asp.engine.rulebook.head_weights import table_in
from anaphora_asp.engine.rulebook.routing import weighs
from anaphora_asp.evaluation.evaluating import evaluated
from anaphora_asp.evaluation.scoring import Evaluation
from anaphora_asp.evidence.lm.source import LanguageModel
from anaphora_asp.evidence.lm.table import Table
from anaphora_asp.learning.choices import OF_MODEL, Name, choices, needs_weights
from anaphora_asp.learning.fitting import Examples, Fitted, Settings, fit
from anaphora_asp.learning.held_out import BeforeAndAfter, HeldOutScores, by_kind_of_gold
from anaphora_asp.learning.weights_file import weights_text
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError, InputError, RuleError
from anaphora_asp.model.plurals import counted
from anaphora_asp.readers.corpus import Corpus, read
from anaphora_asp.resolver import Resolver
from anaphora_asp.scopes.first_pass import FirstPass
from anaphora_asp.workers.jobs import Task
from anaphora_asp.workers.mapping import ErrorHandler, ProgressHandler, map_documents

# With so many points for having no antecedent, no link is made.
UNLINKED = 100_000
FOLDS, ENOUGH_PRONOUNS = 5, 800


def weighted(resolver: Resolver, fitted: Fitted) -> Resolver:
    """The resolver with these in place of its learned weights."""
    file = parse(weights_text(fitted.points, resolver.rulebook), "the learned weights")
    changed = resolver.following(resolver.rulebook.followed_by(file))
    model, table = resolver.language_model, _table(resolver, fitted)
    return changed.asking(replace(model, table=table)) if model and table else changed


def _table(resolver: Resolver, fitted: Fitted) -> Table | None:
    model = resolver.language_model
    return Table.of(model.table.encoder, fitted.heads) if model and fitted.heads else None


def _own_table(resolver: Resolver) -> Table | None:
    """The one that was kept, unless it is the language's. Weights go with the table that they were fitted beside."""
    model = resolver.language_model
    return model.table if model and not model.learning and model.table != table_in([], resolver.language) else None


def _with_table_to_learn(resolver: Resolver, settings: Settings) -> Resolver:
    """Where a language model's points are a feature, what they are made from may be learned too."""
    model, rulebook = resolver.language_model, resolver.rulebook
    if not (model and OF_MODEL & rulebook.features.keys() - rulebook.without) or settings.fits_table is False:
        return resolver
    layers = settings.layers
    if not (layers or resolver.language.is_english) and _has_weights(model):
        if not settings.fits_table:
            return resolver
        layers = model.table.encoder.layers
    blank = Table.blank(model.identify(layers), unlike=model.nearest)
    return resolver.asking(replace(model, table=blank, learning=True))


def _has_weights(model: LanguageModel) -> bool:
    return model.name == model.table.encoder.name or model.has_weights()


class Learner:
    """Goes over the corpus twice: first for the features that read no link, then with their weights for the rest.

    Under a wider scope it is the first pass that is learned.
    With `on_error`, a bad document is reported once and left out.
    """

    def __init__(
        self,
        resolver: Resolver,
        documents: Iterable[Document] | str | Path,
        settings: Settings | None = None,
        *,
        jobs: int | None = None,
        on_error: ErrorHandler | None = None,
        on_progress: ProgressHandler | None = None,
    ) -> None:
        self._whole, resolver = resolver, resolver.passes[0]
        if not (weighs(resolver.rulebook.statements) and resolver.rulebook.features):
            raise RuleError(
                f'{resolver.name} has no features to weigh; use -a salience, or #include "search/weighing.lp"'
            )
        corpus = read(documents, language=resolver.language.name) if isinstance(documents, str | Path) else documents
        self._documents = corpus if isinstance(corpus, Corpus) else list(corpus)
        self._settings, self._jobs = settings or Settings(), jobs
        self._resolver = _with_table_to_learn(resolver, self._settings)
        self._on_error, self._on_progress = on_error, on_progress
        self._reported: set[str] = set()
        self.examples = Examples()
        # The documents that came through both passes, by their numbers among the examples.
        self._kept: list[int] = []
        self._numbers: dict[Name, int] = {}
        self._words: list[str] = []
        waiting = self._first_pass()
        pronouns = self.examples.pronouns()
        if pronouns:
            self._second_pass(waiting)
        self.documents, self.pronouns = len(self._kept), sum(pronouns[number] for number in self._kept)
        if not self.pronouns:
            raise InputError("there is no pronoun with a right choice to learn from")

    def _first_pass(self) -> dict[Name, deque[int]]:
        """The documents' numbers by name, which several may share."""
        resolver = self._resolver
        unlinked = resolver.following(
            resolver.rulebook.variant(dropping=resolver.rulebook.routed, reluctance=-UNLINKED)
        )
        numbers: dict[Name, deque[int]] = defaultdict(deque)
        for number, found in enumerate(self._each(partial(choices, weighted(unlinked, Fitted({}))), 0)):
            self.examples.add(found)
            self._words.append(found.words)
            numbers[found.document].append(number)
        return numbers

    def _second_pass(self, waiting: dict[Name, deque[int]]) -> None:
        if not needs_weights(self._resolver):
            for number, name in sorted((number, name) for name, numbers in waiting.items() for number in numbers):
                self._numbers.setdefault(name, number)
                self._kept.append(number)
            return
        first = weighted(self._resolver, fit(self.examples, self._settings))
        for found in self._each(partial(choices, first, later=True), 1):
            if numbers := waiting.get(found.document):
                number = numbers.popleft()
                self.examples.amend(number, found)
                self._numbers.setdefault(found.document, len(self._kept))
                self._kept.append(number)

    def _each[Result](
        self, task: Task[Result], third: int, others: Iterable[Document] | None = None
    ) -> Iterable[Result]:
        report = self._on_progress
        progress: Callable[[float], None] | None = report and (lambda done: report((third + done) / 3))
        guard, on_error = self._resolver.guard, self._report_once if self._on_error else None
        return map_documents(
            task,
            self._documents if others is None else others,
            jobs=self._jobs,
            guard=guard,
            on_error=on_error,
            on_progress=progress,
        )

    def _report_once(self, error: AnaphoraError) -> None:
        if self._on_error and str(error) not in self._reported:
            self._reported.add(str(error))
            self._on_error(error)

    def weights(self, *, documents: Iterable[int] | None = None, without: Iterable[str] = ()) -> Fitted:
        chosen = self._kept if documents is None else [self._kept[at] for at in documents]
        return fit(self.examples, self._settings, documents=chosen, without=set(without))

    @cached_property
    def _fitted(self) -> Fitted:
        return self.weights()

    def text(self, credit: str = "") -> str:
        """The weights as a rule file."""
        penalty, what = self._settings.penalty, "phrase" if self._whole.first_pass else "pronoun"
        size = f"{counted(self.pronouns, what)} in {counted(self.documents, 'document')}"
        origin = f"From {size}, with a penalty of {penalty:g}."
        resolver, fitted = self._resolver, self._fitted
        table = _table(resolver, fitted) or _own_table(resolver)
        return weights_text(fitted.points, resolver.rulebook, f"{origin} {credit}", table)

    def cross_validate(self, folds: int, variant: Resolver | None = None) -> Evaluation:
        """Documents are dealt into folds in turn, and each is resolved with the weights of the other folds.

        `variant` is the resolver with more features switched off.
        """
        resolver = variant.passes[0] if variant else self._resolver
        if folds > self.documents:
            raise InputError(f"{folds} folds need as many documents, and the corpus has {self.documents}")
        others = [[at for at in range(self.documents) if at % folds != fold] for fold in range(folds)]
        without = resolver.rulebook.without
        resolvers = [self._with(self.weights(documents=each, without=without), variant) for each in others]
        total = Evaluation(self._resolver.name)
        for evaluation in self._each(HeldOut(resolvers, self._numbers), 2):
            total.add(evaluation)
        return total

    def _with(self, fitted: Fitted, variant: Resolver | None = None) -> Resolver:
        learned = weighted(variant.passes[0] if variant else self._resolver, fitted)
        return (variant or self._whole).asking(FirstPass(learned)) if self._whole.first_pass else learned

    @cached_property
    def _before(self) -> Resolver | None:
        """None if its weights are for another language model."""
        model = self._whole.passes[0].language_model
        return self._whole if model is None or model.has_weights() else None

    def score_on(self, documents: Iterable[Document]) -> HeldOutScores:
        """The weights of `text`, on another corpus."""
        results = [*filter(None, self._each(BeforeAndAfter(self._before, [self._with(self._fitted)]), 2, documents))]
        learned = {self._words[number] for number in self._kept}
        seen = sum(each.wording.words in learned for each in results)
        return HeldOutScores(by_kind_of_gold(results), self._before is not None, seen=seen)

    def score_by_folds(self) -> HeldOutScores:
        """As many folds as make enough pronouns, each with the weights of the others. Copies of a text share a fold."""
        pronouns, words = self.examples.pronouns(), [self._words[number] for number in self._kept]
        useful = dict.fromkeys(text for text, number in zip(words, self._kept, strict=True) if pronouns[number])
        if (folds := min(FOLDS, len(useful))) < 2:
            return HeldOutScores([], self._before is not None)
        fold_of = {text: at % folds for at, text in enumerate(useful | dict.fromkeys(words))}
        scored = min(folds, ceil(folds * ENOUGH_PRONOUNS / self.pronouns))
        others = ([at for at, text in enumerate(words) if fold_of[text] != fold] for fold in range(scored))
        after = [self._with(self.weights(documents=each)) for each in others]
        results = filter(None, self._each(BeforeAndAfter(self._before, after, fold_of), 2))
        return HeldOutScores(by_kind_of_gold(results), self._before is not None, folds, scored)


@dataclass(frozen=True)
class HeldOut:
    resolvers: list[Resolver]
    numbers: Mapping[Name, int]

    def __call__(self, document: Document) -> Evaluation:
        if document.question or (number := self.numbers.get((document.file, document.id))) is None:  # or left out
            return Evaluation(self.resolvers[0].name)
        resolver = self.resolvers[number % len(self.resolvers)]
        text = resolver.describe(document)
        return evaluated(resolver, text, resolver.resolve(text))
