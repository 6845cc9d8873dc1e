"""Running an experiment's variants, with one pass over each corpus."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NotRequired, TypedDict

from anaphora_asp.centering.statistics import tally
from anaphora_asp.evaluation.chain_scoring import ChainScore
from anaphora_asp.evaluation.corpora import Wording, checked, warn_of_copies, wording
from anaphora_asp.evaluation.descriptions import Descriptions
from anaphora_asp.evaluation.first_passes import sharing_first_passes
from anaphora_asp.evaluation.judging import NOT_UNQUOTED, Judge, share, total
from anaphora_asp.experiments import fingerprints, store
from anaphora_asp.experiments.plan import Plan, Search, Selection, Task
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError, InputError, suggestion
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.sheets import percent
from anaphora_asp.readers.building import genre_of
from anaphora_asp.readers.corpus import Corpus, read
from anaphora_asp.readers.outputs import digest
from anaphora_asp.resolver import Resolver, guard_of
from anaphora_asp.workers.mapping import ErrorHandler, ProgressHandler, map_documents


class Outcome(TypedDict):
    """Of one variant on one document. `right` is in hexadecimal, a bit for each scored pronoun."""

    counts: dict[str, int]
    right: str
    chains: NotRequired[dict[str, float]]


@dataclass(frozen=True)
class Measured:
    """One document, the corpora that it belongs to, and its outcome under each variant."""

    file: str | None
    fingerprint: str
    wording: Wording
    corpora: list[str]
    outcomes: dict[str, Outcome]


class Reading:
    """One document's outcomes."""

    def __init__(self, document: Document, task: Task) -> None:
        self._document, self._task = document, task
        self._texts, self._judge = Descriptions(document), Judge(document, unquoted=task.unquoted)

    def outcome(self, resolver: Resolver) -> Outcome:
        text, task = self._texts.seen_by(resolver), self._task
        if task.kind == "centering":
            return Outcome(counts=tally(resolver.centers(text, gold=task.gold)), right="0")
        judged = self._judge(text, resolution := resolver.resolve(text))
        mark = "grounded" if task.measure == "grounded" and not self._document.question else "right"
        bits = "".join(str(each.get(mark, 0)) for each in judged.values())
        outcome = Outcome(counts=total(judged), right=f"{int(bits or '0', 2):x}")
        if (resolver.first_pass or task.measure == "conll") and (chains := self._judge.chains(text, resolution)):
            outcome["chains"] = dict(chains.counts)
        return outcome


@dataclass(frozen=True)
class Pass:
    """What to do with each document of some files. `wanted` has each corpus's genres and variants.

    `keys` has a hash of each variant, and `known` the keys whose outcomes are stored, by document.
    """

    task: Task
    wanted: Mapping[str, tuple[tuple[str, ...], list[str]]]
    resolvers: Mapping[str, Resolver]
    keys: Mapping[str, str]
    known: Mapping[str, frozenset[str]]

    def variants(self, corpora: list[str]) -> list[str]:
        return list(dict.fromkeys(variant for corpus in corpora for variant in self.wanted[corpus][1]))

    def __call__(self, document: Document) -> Measured:
        """Only the outcomes that are new, and by key."""
        genre = (document.genre or "").lower()
        corpora = [name for name, (genres, _) in self.wanted.items() if not genres or genre in genres]
        fingerprint = fingerprints.of_document(document)
        reading, known = Reading(document, self.task), self.known.get(fingerprint, ())
        missing = {self.keys[name]: name for name in self.variants(corpora) if self.keys[name] not in known}
        outcomes = {key: reading.outcome(self.resolvers[name]) for key, name in missing.items()}
        return Measured(document.file, fingerprint, wording(document), corpora, outcomes)


@dataclass
class Run:
    """`documents` has those of each corpus, and `winners` the ordering that each search chose."""

    plan: Plan
    documents: dict[str, list[Measured]] = field(default_factory=dict)
    files: dict[str, Corpus] = field(default_factory=dict)
    winners: dict[Search, str] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    results: int = 0
    reused: int = 0

    def add(self, new: Measured, keys: Mapping[str, str], kept: store.Store) -> None:
        """Store a document's new outcomes, and fill in the rest from the store. `keys` has its variants."""
        outcomes = kept.get(new.fingerprint) | new.outcomes
        kept.put(new.fingerprint, new.outcomes)
        measured = replace(new, outcomes={name: outcomes[key] for name, key in keys.items()})
        self.results += len(keys)
        self.reused += sum(key not in new.outcomes for key in keys.values())
        for corpus in new.corpora:
            self.documents[corpus].append(measured)

    def total(self, corpus: str, variant: str) -> Counter[str]:
        counts: Counter[str] = Counter()
        for document in self.documents[corpus]:
            counts.update(document.outcomes[variant]["counts"])
        return counts

    def chain_scores(self, corpus: str, variant: str) -> list[ChainScore]:
        """For each document, if the variant's chains were scored."""
        outcomes = (document.outcomes[variant] for document in self.documents[corpus])
        return [ChainScore(each["chains"]) for each in outcomes if "chains" in each]

    def _figure(self, corpus: str, variant: str) -> float:
        if (measure := self.measure_on(corpus)) == "conll":
            return sum(self.chain_scores(corpus, variant), ChainScore()).conll
        return percent(*share(self.total(corpus, variant), measure)) or 0

    def measure_on(self, corpus: str) -> str:
        return "f1" if self.plan.task.kind == "resolution" and self.files[corpus].is_gap else self.plan.task.measure

    def variants_on(self, corpus: str) -> list[str]:
        entries, searches = self.plan.entries, self.plan.searches
        names = [name for entry in entries if corpus in entry.corpora for name in (entry.baseline, entry.variant)]
        names += [name for search in searches if search.choose_on == corpus for name in search.orderings]
        names += [name for each in searches if each.report_on == corpus for name in (each.of, self._winner(each))]
        return list(dict.fromkeys(names))

    def _winner(self, search: Search) -> str:
        """Of equally good orderings, the first, which is the one in force if that is among them."""
        if search not in self.winners:
            self.winners[search] = max(search.orderings, key=lambda name: self._figure(search.choose_on, name))
        return self.winners[search]


def run(
    plan: Plan,
    *,
    kept_in: Path | None = None,
    jobs: int | None = None,
    on_error: ErrorHandler | None = None,
    on_progress: ProgressHandler | None = None,
) -> Run:
    """Results are kept in the SQLite file `kept_in` as they come, and those already there are reused."""
    state = Run(plan)
    software = fingerprints.of_software()
    keys = {
        name: digest(software, plan.task, fingerprints.of_resolver(resolver))
        for name, resolver in plan.resolvers.items()
    }
    guard = guard_of(*plan.resolvers.values())
    resolvers = dict(zip(plan.resolvers, sharing_first_passes(plan.resolvers.values()), strict=True))

    def note_error(error: AnaphoraError) -> None:
        state.unread.append(str(error))
        if on_error is None:
            raise error
        on_error(error)

    passes = _passes(plan)
    if kept_in:
        kept_in.parent.mkdir(parents=True, exist_ok=True)
    for at, (corpus, names) in enumerate(passes):
        wanted = {name: (plan.corpora[name].genres, state.variants_on(name)) for name in names}
        state.documents |= {name: [] for name in names}
        state.files |= dict.fromkeys(names, corpus)
        progress = on_progress and _part_of(on_progress, at, len(passes))
        with store.opened(kept_in) as kept:
            task = Pass(plan.task, wanted, resolvers, keys, kept.known(keys.values()))
            for new in map_documents(task, corpus, jobs=jobs, guard=guard, on_error=note_error, on_progress=progress):
                state.add(new, {name: keys[name] for name in task.variants(new.corpora)}, kept)
        for name in names:
            if not state.documents[name]:
                genres = " or ".join(plan.corpora[name].genres)
                raise AnaphoraError(f"the corpus {name} has no usable document{genres and f' of {genres}'}", plan.file)
            warn_of_copies(document.wording for document in state.documents[name])
    _refuse_overlap(state)
    return state


def _passes(plan: Plan) -> list[tuple[Corpus, list[str]]]:
    """Corpora drawn from the same files are read together, except that searches report after they have chosen."""
    later = {search.report_on for search in plan.searches}
    groups: dict[tuple[bool, Selection], list[str]] = {}
    for name, selection in sorted(plan.corpora.items(), key=lambda pair: pair[0] in later):
        groups.setdefault((name in later, replace(selection, genres=())), []).append(name)
    passes = []
    for (_, each), names in groups.items():
        places = [plan.data / Path(path).expanduser() for path in each.paths]
        for missing in (place for place in places if not place.exists()):
            cause = f"the corpus {names[0]} is not at {missing}; --data names the folder to look for corpora in"
            raise AnaphoraError(cause, plan.file)
        reading = partial(read, places, input_format=each.input_format, model=each.model, language=plan.language)
        corpora = [reading(split=split or None, reparse=each.reparse) for split in each.splits or [""]]
        files = [file for corpus in corpora for file in corpus.files]
        whole = checked(replace(corpora[0], files=files), plan.resolvers.values())
        _refuse_unfit_task(plan, names[0], is_gap=whole.is_gap)
        _refuse_absent_genres(plan, whole, names)
        passes.append((whole, names))
    return passes


def _refuse_unfit_task(plan: Plan, corpus: str, *, is_gap: bool) -> None:
    if is_gap and plan.task.unquoted:
        raise InputError(NOT_UNQUOTED.replace("--", ""), plan.file)
    if is_gap and plan.task.gold:
        raise InputError(f"the corpus {corpus} is GAP, which has no entities for gold = true", plan.file)
    if not is_gap and plan.task.measure == "f1":
        raise InputError(f'measure = "f1" is for GAP, which the corpus {corpus} is not', plan.file)


def _refuse_absent_genres(plan: Plan, corpus: Corpus, names: list[str]) -> None:
    wanted = [(name, genre) for name in names for genre in plan.corpora[name].genres]
    known = set(filter(None, map(genre_of, corpus.names()))) if wanted else set()
    for name, genre in wanted:
        if genre not in known:
            hint = suggestion(genre, known) if known else "none of its documents has a genre"
            cause = f"the corpus {name} has no document of the genre {genre}; {hint}"
            raise InputError(cause, plan.file, plan.genre_lines.get(name))


def _part_of(on_progress: ProgressHandler, before: int, parts: int) -> ProgressHandler:
    return lambda done: on_progress((before + done) / parts)


def _refuse_overlap(state: Run) -> None:
    for search in state.plan.searches:
        chosen_on = {document.wording.words for document in state.documents[search.choose_on]} - {""}
        if shared := sum(document.wording.words in chosen_on for document in state.documents[search.report_on]):
            both = f"{search.choose_on} and {search.report_on}"
            cause = f"{both} share {counted(shared, 'document')}, so the search is not held out"
            raise AnaphoraError(cause, state.plan.file)
