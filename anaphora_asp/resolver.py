"""The resolver: an algorithm, the user's changes to it, a lexicon and counts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import batched, chain
from pathlib import Path

from anaphora_asp.centering.analysis import gold_centers, resolved_centers
from anaphora_asp.describing.describer import Describer
from anaphora_asp.engine.diagnostics import mistakes
from anaphora_asp.engine.facts.stretches import Stretch
from anaphora_asp.engine.facts.vocabulary import annotated_facts, evidence
from anaphora_asp.engine.rulebook.book import Rulebook, load_files
from anaphora_asp.engine.solving.blocks import BLOCK_SIZE, DocumentSolver, Pair
from anaphora_asp.engine.solving.limits import Guard, Limits
from anaphora_asp.engine.solving.links import links_of, links_of_each
from anaphora_asp.evidence.counts.files import BUILT_IN, read_counts
from anaphora_asp.evidence.counts.source import CountSource
from anaphora_asp.evidence.counts.store import Counts
from anaphora_asp.evidence.echoes import Echoes
from anaphora_asp.evidence.source import LM_FACTS, Source
from anaphora_asp.languages import ENGLISH, Language, language_of
from anaphora_asp.lexicon.user import UserLexicon, read_lexicon
from anaphora_asp.model.centers import Centers, CentersList
from anaphora_asp.model.chains import Chain, chains
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError, InputError, RuleError, suggestion
from anaphora_asp.model.results import Resolution
from anaphora_asp.pins import Pin, parse_pin, pinned_pairs, pins_in
from anaphora_asp.resources import DEFAULT_ALGORITHM, DEFAULT_SCOPE, SCOPES
from anaphora_asp.scopes.first_pass import FirstPass
from anaphora_asp.scopes.merging import merged
from anaphora_asp.scopes.outcome import Outcome, outcome_of
from anaphora_asp.scopes.sharing import Share, shares, weighs_chains
from anaphora_asp.syntax.annotation import bridges
from anaphora_asp.syntax.filecards import draft
from anaphora_asp.syntax.splitting import Cuts
from anaphora_asp.workers.guarding import guarded, must_move
lazy from anaphora_asp.engine.rulebook.head_weights import table_in
lazy from anaphora_asp.engine.rulebook.prefixing import prefixed
lazy from anaphora_asp.evidence.lm.source import LanguageModel
lazy from anaphora_asp.workers.sharing import in_shared_process

AT_A_TIME = 16


class Resolver:
    """`algorithm` is a built-in name or a `.lp` file. The rest are as the command's options."""

    def __init__(
        self,
        algorithm: str | Path = DEFAULT_ALGORITHM,
        *,
        scope: str = DEFAULT_SCOPE,
        language: str | Path | Language = ENGLISH.name,
        rules: Iterable[str | Path] = (),
        without: Iterable[str] = (),
        parameters: Mapping[str, str | int] | None = None,
        priorities: Mapping[str, str | int] | None = None,
        pins: Iterable[str] = (),
        lexicon: str | Path | UserLexicon | None = None,
        counts: str | Path | Counts | None = None,
        lm: str | Path | None = None,
        min_confidence: float | None = None,
        limits: Limits | None = None,
        block_size: int = BLOCK_SIZE,
    ) -> None:
        if scope not in SCOPES:
            raise RuleError(f"there is no scope {scope}; {suggestion(str(scope), SCOPES)}", "--scope")
        if min_confidence is not None and not 0 <= min_confidence <= 1:
            raise RuleError(f"a confidence is from 0 to 1, not {min_confidence}", "--min-confidence")
        self.name, self.scope, self.min_confidence, self.block_size = str(algorithm), scope, min_confidence, block_size
        rules, self.language = _listed(rules), language_of(language)
        if not self.language.is_english and (scope != DEFAULT_SCOPE or counts is not None):
            cause = f"is for English only, and the language is {self.language.name}"
            raise RuleError(cause, "--counts" if scope == DEFAULT_SCOPE else f"--scope {scope}")
        files = load_files(algorithm, rules, priorities or {}, selecting=counts is not None, language=self.language)
        share = Share([file for file in files if not weighs_chains(file)], _listed(without), parameters or {})
        self.counts = read_counts(counts) if isinstance(counts, str | Path) else counts
        self.lexicon = lexicon if isinstance(lexicon, dict) else read_lexicon(lexicon) if lexicon else {}
        self._lexicon_key = repr(sorted((word, each.genders, each.numbers) for word, each in self.lexicon.items()))
        self._tables = [
            str(file) for file in (lexicon, counts) if file and isinstance(file, str | Path) and file != BUILT_IN
        ]
        given = [*map(parse_pin, _listed(pins))]
        if scope == DEFAULT_SCOPE:
            self._take(share, lm, given, limits)
        else:
            earlier, share = shares(scope, share, rules, priorities or {})
            if any(file.is_added for file in files):
                mistakes.check(Rulebook([*{file.name: file for file in (*earlier.files, *share.files)}.values()]))
            first = copy(self)
            first._take(earlier, lm, given, limits)
            self._take(share, lm, given, limits, FirstPass(first))
        if min_confidence and not self.rulebook.gives_confidence:
            cause = "links have no confidence where no points are weighed, as they are by salience and salience-lm"
            raise RuleError(cause, "--min-confidence")

    def _take(self, share: Share, lm: str | Path | None, pins: list[Pin], limits: Limits | None, *more: Source) -> None:
        sources: list[Source] = [CountSource(self.counts), *[Echoes()] * (self.scope != DEFAULT_SCOPE), *more]
        statements = (each for file in share.files for each in file.statements if each not in share.dropped)
        if any(not each.reads.isdisjoint(LM_FACTS) for each in statements):
            table = table_in(share.files, self.language)
            is_first = self.scope != DEFAULT_SCOPE and not more
            sources.append(LanguageModel(table, str(lm or table.encoder.name), in_shared_process, nearest=is_first))
        self.rulebook = Rulebook(share.files, share.without, share.settings, sources, share.dropped)
        if self.scope == DEFAULT_SCOPE:
            mistakes.check(self.rulebook)
        self.pins = [*pins, *pins_in(self.rulebook)]
        if self.pins:
            self.rulebook = self.rulebook.variant(parts=["support/pins.lp"])
        self.guard = Guard.over(self.rulebook.added, limits, weighs_segments=self.rulebook.weighs_segments)
        self._describer = Describer(self.rulebook, self.guard.limits, self.language)
        self._describer.check(self.rulebook)

    @property
    def files(self) -> list[str]:
        """Its rule files, lexicon and counts."""
        return [*dict.fromkeys(file.name for each in self.passes for file in each.rulebook.files), *self._tables]

    @property
    def _earlier(self) -> FirstPass[Resolver] | None:
        return next((each for each in self.rulebook.sources if isinstance(each, FirstPass)), None)

    @property
    def first_pass(self) -> Resolver | None:
        """Under a wider scope, the resolver of all but the third-person pronouns."""
        return self._earlier.resolver if self._earlier else None

    @property
    def passes(self) -> list[Resolver]:
        return [self.first_pass, self] if self.first_pass else [self]

    @property
    def language_model(self) -> LanguageModel | None:
        """None unless a rule reads it."""
        others = (each for each in self.rulebook.sources if not isinstance(each, CountSource | Echoes | FirstPass))
        return next((each for each in others if isinstance(each, LanguageModel)), None)

    def asking(self, source: LanguageModel | FirstPass[Resolver]) -> Resolver:
        """This resolver with that source in place of its like."""
        others = [each for each in self.rulebook.sources if type(each) is not type(source)]
        return self.following(self.rulebook.drawing_on([*others, source]))

    def following(self, rulebook: Rulebook) -> Resolver:
        """This resolver with a variant of its rulebook."""
        other = copy(self)
        other.rulebook, other._describer = rulebook, Describer(rulebook, self.guard.limits, self.language)
        return other

    @property
    def view(self) -> tuple[str, ...]:
        """Equal for resolvers that make the same filecards of any document."""
        parameters = self.rulebook.parameters
        return (
            parameters["utterance_unit"],
            parameters["mentions"],
            parameters["clause_mentions"],
            parameters["compound_mentions"],
            self._lexicon_key,
            self._describer.key,
        )

    @property
    def annotation_used(self) -> list[str]:
        """What the parameters have it take from the corpus's annotation. By default, nothing."""
        asked = {"mentions": ("mentions", "annotated"), "bridging": ("realization", "indirect")}
        return [kind for kind, (name, value) in asked.items() if self.rulebook.parameters.get(name) == value]

    def describe(self, document: Document | Described) -> Described:
        """The document with its utterances and filecards. Every method takes either form."""
        return self.describe_all([document])[0]

    def describe_all(self, documents: Sequence[Document | Described]) -> list[Described]:
        """What `describe` gives for each, in less time."""
        unit, mentions, clauses, compounds, *_ = self.view
        fresh = [each for each in documents if isinstance(each, Document)]
        for each in fresh:
            if each.words and each.is_universal == self.language.is_english:
                cause = f"{each.id} was read as {each.language}, but the resolver's language is {self.language.name}"
                raise InputError(f"{cause}; give both the same", each.file)
        heads = iter(self._describer.heads(fresh))
        cuts, drafts = Cuts(self._describer.splits(fresh), at_conjuncts=unit != "sentence"), {}
        for at, document in enumerate(documents):
            if isinstance(document, Document):
                drafts[at] = draft(
                    document,
                    self.lexicon,
                    cuts,
                    next(heads),
                    annotated=mentions == "annotated",
                    of_clauses=clauses == "yes",
                    of_compounds=compounds == "yes",
                )
            elif not isinstance(document, Described):
                raise TypeError(
                    f"expected one Document, not {type(document).__name__}; iterate over what `read` returns"
                )
        self._describer.finish([*drafts.values()])
        return [
            Described(each, drafts[at].utterances) if isinstance(each, Document) else each
            for at, each in enumerate(documents)
        ]

    def _own_pins(self, text: Described) -> list[Pin]:
        """The first pass takes those on any phrase that it resolves, but for a third-person pronoun."""
        if not self.pins or self.scope == DEFAULT_SCOPE:
            return self.pins
        if first := self.first_outcome(text):
            return [pin for pin in self.pins if not pin.is_for_first_pass(first.text)]
        return [pin for pin in self.pins if pin.is_for_first_pass(text)]

    def _pairs(self, text: Described) -> list[Pair]:
        bridged = bridges(text) if "bridging" in self.annotation_used else []
        return [*pinned_pairs(self._own_pins(text), text), *(Pair("bridge", *pair) for pair in bridged)]

    def solver(self, text: Described, rulebook: Rulebook | None = None) -> DocumentSolver:
        return DocumentSolver(rulebook or self.rulebook, text, self._pairs(text), self.block_size, self.guard)

    @guarded
    def resolve(self, document: Document | Described, *, ties: bool = False) -> Resolution:
        """Link each pronoun of the scope. With `ties`, also find which links only a tie-break decided."""
        text = self.describe(document)
        return self._whole(
            outcome_of(text, links_of(self.solver(text), ties=ties), self.rulebook, self.min_confidence, ties=ties)
        )

    def chains(self, document: Document | Described) -> list[Chain]:
        """Each entity that some link leads to."""
        text = self.describe(document)
        return chains(text, self.resolve(text))

    def resolve_all(self, documents: Iterable[Document | Described]) -> Iterator[Resolution]:
        """What `resolve` gives for each, in order. This is faster, and the more so the shorter they are."""
        if must_move(self.guard):
            return chain.from_iterable(map(self._in_worker, batched(documents, AT_A_TIME, strict=False)))
        return map(self._whole, self.outcomes(documents))

    def outcomes(self, documents: Iterable[Document | Described]) -> Iterator[Outcome]:
        """Of this pass alone, solved in this process."""
        texts = chain.from_iterable(map(self._prepared, batched(documents, AT_A_TIME, strict=False)))
        return (
            outcome_of(solver.text, links, self.rulebook, self.min_confidence, ties=False)
            for solver, links in links_of_each(map(self.solver, texts))
        )

    def first_outcome(self, text: Described) -> Outcome | None:
        return self._earlier.outcomes([text])[0] if self._earlier else None

    def _prepared(self, documents: Sequence[Document | Described]) -> list[Described]:
        texts = self.describe_all(documents)
        if self._earlier:
            self._earlier.outcomes(texts)
        return texts

    def _whole(self, outcome: Outcome) -> Resolution:
        if not (first := self.first_outcome(outcome.text)):
            return outcome.resolution
        split = min(int(self.rulebook.parameters["split_confidence"]), 100) / 100
        return merged(first, outcome, self.scope, split if self.rulebook.gives_confidence else None)

    def _in_worker(self, documents: Sequence[Document | Described]) -> Iterable[Resolution]:
        """If any fails, those before it are still given."""
        try:
            return self._together(documents)
        except AnaphoraError:
            return map(self.resolve, documents)

    @guarded
    def _together(self, documents: Sequence[Document | Described]) -> list[Resolution]:
        return list(self.resolve_all(documents))

    @guarded
    def centers(self, document: Document | Described, *, gold: bool = False) -> list[Centers]:
        """Cb, Cf and transition of each utterance, given this algorithm's links or else the gold coreference."""
        text = self.describe(document)
        if gold:
            return CentersList(gold_centers(self.rulebook, text, self.block_size, self.guard))
        return CentersList(resolved_centers(self.solver(text, self.rulebook.with_measures), self.min_confidence or 0))

    @guarded
    def facts(self, document: Document | Described) -> str:
        """The document as ASP facts, grouped by phrase. The counts and the model's come last, if a rule reads them."""
        text = self.describe(document)
        if not self.first_pass:
            return self._facts(text)
        first = self.first_pass.facts(text.document)
        return f"%%%% For the first pass\n\n{first}\n%%%% For the algorithm\n\n{self._facts(text)}"

    def _facts(self, text: Described) -> str:
        read = {name for statement in self.rulebook.live for name in statement.reads}
        lines = [*annotated_facts(text), *map(Pair.fact, self._pairs(text))]
        if text.utterances and (
            more := [*evidence(self.rulebook.sources, text, Stretch(text.document, text.utterances), read)]
        ):
            lines += ["", "% From other sources than the text", *more]
        return "\n".join(lines) + "\n"

    @guarded
    def program(self, document: Document | Described) -> str:
        """Rules and facts as one program, whose optimum under plain clingo has the same links."""
        text = self.describe(document)
        parts = [self.rulebook.readable(), "#show antecedent/2.\n#show span/3.\n", "%%%% Facts\n", self._facts(text)]
        if first := self.first_pass:
            earlier = f"{first.rulebook.readable()}\n{first.facts(text.document)}"
            shift = len(text.cards)
            parts += [
                f"%%%% The first pass, under names of its own. Its mentions are shown from {shift} on.\n",
                prefixed(earlier, "pass1_", first.rulebook.parameters),
                f"#show antecedent(P + {shift}, M + {shift}) : pass1_antecedent(P, M).",
                f"#show span(M + {shift}, Start, End) : pass1_span(M, Start, End).\n",
            ]
        return "\n".join(parts)


def guard_of(*resolvers: Resolver) -> Guard | None:
    """The strictest of theirs, for `map_documents`."""
    guards = (each.guard for each in resolvers)
    return max(guards, key=lambda guard: (guard.file is not None, guard.needs_worker), default=None)


def _listed(given: Iterable[str | Path]) -> list[str]:
    return [str(given)] if isinstance(given, str | Path) else [str(item) for item in given]
