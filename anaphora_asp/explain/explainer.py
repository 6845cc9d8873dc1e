"""Explaining a resolver's links, whatever its rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from anaphora_asp.engine.diagnostics.tracing import FIRED, Tracer
from anaphora_asp.engine.rulebook.predicates import CARRIED, ODDS
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.solving.blocks import DocumentSolver, Pair
from anaphora_asp.engine.solving.solver import Model, Solver
from anaphora_asp.engine.solving.views import sentences_of
from anaphora_asp.explain.lists import leading_to, list_states
from anaphora_asp.explain.readings import readings
from anaphora_asp.explain.summary import summary
from anaphora_asp.explain.trees import CLIMBS, walked_trees
from anaphora_asp.explain.verdicts import SHOWN, Verdicts
from anaphora_asp.model.chains import in_order
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document
from anaphora_asp.model.explanations import Candidate, ContextSentence, Explanation, Reading, Reason
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.lists import ListState
from anaphora_asp.model.names import Names
from anaphora_asp.model.results import UNSURE, Link, Resolution, brief
from anaphora_asp.resolver import Resolver
from anaphora_asp.syntax import picking
from anaphora_asp.workers.guarding import guarded

# The sentences of so many candidates are shown, where those are listed by where they were found.
CITED_CANDIDATES = 40


class Explainer:
    """With `derive`, each reason also carries its derivation from the facts."""

    def __init__(self, resolver: Resolver, *, derive: bool = False) -> None:
        self.resolver, self.guard = resolver, resolver.guard
        self.rulebook = resolver.rulebook.variant(parts=["support/explaining.lp"])
        self._tracer = Tracer(self.rulebook.live, derive=derive)
        # The traced copy of a constraint stands in for it, and can be broken at a price.
        constraints = {statement for statement in self.rulebook.live if statement.is_constraint}
        self._first = Explainer(resolver.first_pass, derive=derive) if resolver.first_pass else None
        shown = SHOWN | CARRIED | {CLIMBS} | self._tracer.lookups | (ODDS if self.rulebook.gives_confidence else set())
        self._program = self.rulebook.program(shown, {FIRED}, self._tracer.statements, constraints)

    @guarded
    def explain(
        self, document: Document | Described, pronoun: str | int | None = None, *, resolution: Resolution | None = None
    ) -> list[Explanation]:
        """Every pronoun, or those that a token index, `she`, `she@3` or `she@3.2` picks.

        Given the resolver's `resolution` of the document, it does not resolve it again.
        """
        text = self.resolver.describe(document)
        picked = None if pronoun is None else set(picking.tokens(text, pronoun))
        if self._first:
            resolution = resolution or self.resolver.resolve(text)
            picked = {link.pronoun.head for link in resolution.links} if picked is None else picked
        found = [
            each
            for explainer, own, cards in self.passes(text)
            for each in explainer.explain_cards(
                own, [card for card in cards if picked is None or card.head in picked], resolution
            )
        ]
        return sorted(found, key=lambda each: in_order(each.link.pronoun)) if self._first else found

    @guarded
    def lists(self, document: Document | Described) -> list[ListState]:
        """The states of the S-list through the whole text. There are none unless the rules keep a list."""
        text = self.resolver.describe(document)
        return list_states(self.resolver, text, self.resolver.resolve(text))

    def passes(self, text: Described) -> list[tuple[Explainer, Described, list[Filecard]]]:
        """Each pass's explainer and view of the text, with the phrases that it answers for."""
        cards = [card for card in text.cards if card.resolvable]
        if not (self._first and (first := self.resolver.first_outcome(text))):
            return [(self, text, cards)]
        cards = [card for card in cards if card.head not in first.linked]
        heads = {card.head for card in cards}
        others = [card for card in first.text.cards if card.resolvable and card.head not in heads]
        return [(self._first, first.text, others), (self, text, cards)]

    def asker(
        self, text: Described, selector: str | int, mention: str | int | None = None
    ) -> tuple[Explainer, Described, Filecard]:
        """The one pronoun or other phrase that is picked, with the explainer and the view of its pass.

        If the `mention` that it is asked about is a clause, that is the first pass.
        """
        passes = self.passes(text)
        if (
            self._first
            and mention is not None
            and picking.is_for_clause(passes[0][1], selector, mention)
            and not picking.is_for_clause(text, selector, mention)
        ):
            return self._first, passes[0][1], picking.one_pronoun(passes[0][1], selector)
        owners = {card: (explainer, own, card) for explainer, own, cards in passes for card in cards}
        what = "phrase to resolve" if self._first else "third-person pronoun"
        return owners[picking.one_of([*owners], what, text, selector)]

    @guarded
    def explain_cards(
        self, text: Described, pronouns: Sequence[Filecard], resolution: Resolution | None = None
    ) -> list[Explanation]:
        if not pronouns:
            return []
        resolution = resolution or self.resolver.resolve(text)
        links = {link.pronoun.head: link for link in resolution.links}
        explanations, states = [], list_states(self.resolver, text, resolution)
        in_tableau = self.rulebook.declares("ranks_constraints")
        for solver, verdicts, cards in self.verdicts(text, pronouns, resolution=resolution):
            tables: dict[int, tuple[tuple[Reading, ...], bool]] = {}
            for card in cards:
                explanation = self._explanation(
                    text, verdicts, card, links.get(card.head) or Link(text.mention(card.id), None, None)
                )
                utterance = text.utterance_of(card.id)
                if verdicts.reading_filters and explanation.link.antecedent:
                    if utterance.index not in tables:
                        tables[utterance.index] = readings(solver, verdicts, utterance)
                    table, is_whole = tables[utterance.index]
                    explanation = replace(explanation, readings=table, all_readings=is_whole)
                lists = leading_to(text, states, card)
                explanations.append(replace(explanation, ranks_constraints=in_tableau, lists=lists))
        return explanations

    def verdicts(
        self,
        text: Described,
        pronouns: Sequence[Filecard],
        asked: Iterable[Pair] = (),
        *,
        resolution: Resolution | None = None,
    ) -> Iterator[tuple[DocumentSolver, Verdicts, list[Filecard]]]:
        """Solve the same blocks as `resolve` does, tracing those that hold the pronouns."""
        solver = self.solver(text, asked)
        sure = {link.pronoun.head: link.confidence for link in resolution.links} if resolution else {}
        names = Names.resolved(text, resolution) if resolution else None
        for solved, cards in self.blocks(solver, self._program, pronouns):
            meant = names or Names(text, {}, solver.links)
            yield solver, Verdicts(self.rulebook, text, solved, self._tracer, meant, sure), cards

    def solver(self, text: Described, asked: Iterable[Pair] = ()) -> DocumentSolver:
        solver = self.resolver.solver(text, self.rulebook)
        solver.pairs = [*solver.pairs, *asked]
        return solver

    def blocks(
        self, solver: DocumentSolver, program: Program, pronouns: Sequence[Filecard]
    ) -> Iterator[tuple[tuple[Solver, Model], list[Filecard]]]:
        """Each block that holds some of the pronouns, solved under this program, with those that it holds."""
        solver.divide(program)
        block_of = {index: block for block in solver.blocks for index in block}
        waiting: dict[range, list[Filecard]] = {}
        for card in pronouns:
            waiting.setdefault(block_of[solver.text.utterance_of(card.id).index], []).append(card)
        traced = {block: (program, _focus(solver.text, cards)) for block, cards in waiting.items()}
        solved = solver.in_turn(self.resolver.rulebook.program(CARRIED), traced)
        while waiting:
            block, grounded, optimum = next(solved)
            if cards := waiting.pop(block, []):
                yield (grounded, optimum), cards

    def _explanation(self, text: Described, verdicts: Verdicts, card: Filecard, link: Link) -> Explanation:
        candidates = verdicts.candidates(card.id)
        own = text.utterance_of(card.id)
        winner = verdicts.links.get(card.id)
        tied = winner is not None and any(reason.tie_break for reason in candidates[winner].reasons)
        reasons = () if winner is not None else verdicts.skips(card.id) or self._unresolved(verdicts, card, candidates)
        if winner is not None and UNSURE in link.reasons:
            candidates[winner] = self.as_unsure(candidates[winner])
            reasons = candidates[winner].reasons[:1]
        listed = [mention for mention, each in candidates.items() if each.found_in][:CITED_CANDIDATES]
        cited = (each for each in (winner, verdicts.runners_up.get(card.id), *listed) if isinstance(each, int))
        sentences = sorted(
            {*(text.utterance_of(each).sentence for each in cited), max(own.sentence - 1, 0), own.sentence}
        )
        return Explanation(
            text.document.id,
            picking.selector_of(text, card.head),
            replace(link, tied=tied),
            tuple(context_sentence(text, number) for number in sentences),
            tuple(candidates.values()),
            reasons,
            summary=summary(verdicts, card.id, link, candidates, reasons),
            trees=tuple(walked_trees(text, card.id, candidates, verdicts.optimum) if verdicts.walks_tree else ()),
        )

    def as_unsure(self, winner: Candidate) -> Candidate:
        least = self.resolver.min_confidence
        said = (
            f"the rules choose '{brief(winner.mention)}', but are less sure of it than the {least} that was asked for"
        )
        return replace(
            winner, verdict="rejected", reasons=(self.core_reason("top_score", said, UNSURE), *winner.reasons)
        )

    def _unresolved(self, verdicts: Verdicts, card: Filecard, candidates: dict[int, Candidate]) -> tuple[Reason, ...]:
        losers = [mention for mention, candidate in candidates.items() if candidate.verdict == "outranked"]
        if not losers:
            return (self._stranded(list(candidates.values())),)
        declined = self.core_reason("no_antecedent", "having none beats each phrase that the filters allow")
        return declined, *verdicts.margin(card.id, candidates)

    def _stranded(self, candidates: list[Candidate]) -> Reason:
        names = sorted({reason.name for candidate in candidates for reason in candidate.reasons})
        if names:
            return self.core_reason("stranded", f"every candidate was rejected, by {', '.join(names)}")
        return self.core_reason("no_candidate", "there is no noun phrase for it to stand for")

    def core_reason(self, name: str, text: str, called: str = "") -> Reason:
        """A reason that cites the first rule with this name in its head, and goes by it unless `called` another."""
        heads = ((each, rule.head) for each in self.resolver.rulebook.written for rule in each.rules if rule.head)
        return Reason(
            called or name, next(each for each, head in heads if any(t.name == name for t in head.within())).place, text
        )


def _focus(text: Described, pronouns: Iterable[Filecard]) -> str:
    return " ".join(f"_focus(pronoun({card.id});utterance({text.utterance_of(card.id).index}))." for card in pronouns)


def context_sentence(text: Described, number: int) -> ContextSentence:
    tree = text.document.sentences[number].tree
    parts = [(text.utterances[at].tree.start, text.label_of(at)) for at in sentences_of(text, number, number)]
    words = tuple(text.document.words[tree.start : tree.end])
    return ContextSentence(number, tree.start, words, tuple(parts) if len(parts) > 1 else ())
