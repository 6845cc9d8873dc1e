"""What became of each candidate, read from the traced answer set.

A rejection is a `reject` rule that fired. To learn why a viable candidate lost, the block is solved again
with that link assumed: the highest level at which the cost then differs is the one that decided.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from anaphora_asp.engine.diagnostics.tracing import (
    CONSTRAINT_LEVEL,
    Firing,
    Possibilities,
    Trace,
    Tracer,
    value_of,
)
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.predicates import (
    ANTECEDENT,
    CANDIDATE,
    PINNED,
    PRONOUN_ENTITY,
    READING_COST,
    TURNS,
    WEIGHED,
)
from anaphora_asp.engine.solving.confidence import Option, all_chances
from anaphora_asp.engine.solving.solver import Assumptions, Model, Solver, Term, Value, atom, label, number
from anaphora_asp.explain.chances import by_entity
from anaphora_asp.explain.losses import Contest, Losses
from anaphora_asp.explain.margins import Margins
from anaphora_asp.explain.points import SALIENCE, Points
from anaphora_asp.explain.reasons import Reasons, links_in
from anaphora_asp.explain.wording import Wording
from anaphora_asp.model.described import Described
from anaphora_asp.model.explanations import Candidate, Reason
from anaphora_asp.model.names import Names
from anaphora_asp.model.results import NONE, Mention, as_name

PRIORITY = ("priority", 2)
FREE_UTTERANCES = 4
TIE_BREAK, FILTERS_READINGS, WALKS_TREE = ("tie_break", 1), ("filters_readings", 1), ("walks_tree", 0)
SHOWN = {CANDIDATE, PRONOUN_ENTITY, PRIORITY, TIE_BREAK, FILTERS_READINGS, WALKS_TREE, PINNED}


class Verdicts:
    """For the pronouns of one solved block."""

    def __init__(
        self,
        rulebook: Rulebook,
        text: Described,
        solved: tuple[Solver, Model],
        tracer: Tracer,
        names: Names,
        confidences: Mapping[int, float | None],
    ) -> None:
        """`confidences` are by the pronouns' tokens."""
        self.names, self._confidences = names, confidences
        self._rulebook = rulebook
        self._text = text
        self.solver, self.optimum = solved
        self._trace = Trace(Possibilities(tracer, self.solver), self.optimum)
        self._wording = Wording(names, self._trace, rulebook.sorts, self.chances)
        self._reasons = Reasons(self._trace, self._wording, derive=tracer.derive)
        self._by_mention: dict[int, dict[tuple[str, Value], list[Firing]]] = {}
        self._described: dict[int, tuple[Mention, str]] = {}
        atoms = {
            predicate: [tuple(map(value_of, arguments)) for arguments in self.optimum.arguments(predicate)]
            for predicate in (PRIORITY, TIE_BREAK, FILTERS_READINGS, WALKS_TREE, PINNED)
        }
        self.links = links_in(self.optimum)
        self.runners_up: dict[int, Option] = {}
        self._chances: dict[int, dict[Option, float]] = {}
        self._weighed: dict[int, Margins] = {}
        self._pinned = set(atoms[PINNED])
        self._priorities: dict[object, int] = {pair[0]: pair[1] for pair in atoms[PRIORITY]}
        self._levels = sorted(set(self._priorities.values()), reverse=True)
        tie_breaks = {label(name) for (name,) in atoms[TIE_BREAK]}
        self._losses = Losses(self._reasons, tie_breaks)
        self.reading_filters = {label(name) for (name,) in atoms[FILTERS_READINGS]}
        self.walks_tree = bool(atoms[WALKS_TREE])
        self.points = Points(self._reasons)
        # With nothing that ties a pronoun to later ones, its own costs tell why a candidate lost.
        self._judges_singly = not any(
            READING_COST in each.defines or each.is_constraint or (each.kind == "Minimize" and not each.reads & TURNS)
            for each in rulebook.live
        )

    @cached_property
    def _shares(self) -> dict[int, dict[Option, float]]:
        weighed = {pronoun.number for pronoun, *_ in self.optimum.arguments(WEIGHED)}
        return dict(all_chances(self.optimum, {each: self.links.get(each, NONE) for each in weighed}))

    def chances(self, pronoun: int) -> dict[Option, float]:
        """Empty unless points decide."""
        if pronoun not in self._chances:
            winner, confidence = self.links.get(pronoun, NONE), self._confidences.get(self._text.cards[pronoun].head)
            self._chances[pronoun] = by_entity(self._shares.get(pronoun, {}), self._entity, winner, confidence)
        return self._chances[pronoun]

    def _fired(self, pronoun: int, predicate: str, option: Option | None = None) -> list[Firing]:
        """A `skip` has no option."""
        if pronoun not in self._by_mention:
            index = self._by_mention[pronoun] = {}
            for firing in self._trace.firings(atom("pronoun", pronoun)):
                name, _, about, *_ = firing.head
                index.setdefault((name, None if name == "skip" else about), []).append(firing)
        return self._by_mention[pronoun].get((predicate, option), [])

    def _filters(self, firings: list[Firing]) -> tuple[Reason, ...]:
        """One reason for each filter that is switched on."""
        first = {label(firing.head[-1]): firing for firing in reversed(firings)}
        names = sorted(first.keys() - self._rulebook.without, key=lambda name: first[name].symbol)
        return tuple(self._reasons.of(name, first[name]) for name in names)

    def skips(self, pronoun: int) -> tuple[Reason, ...]:
        return () if pronoun in self.links else self._filters(self._fired(pronoun, "skip"))

    def certain_filters(self, pronoun: int, mention: int) -> set[str]:
        """Those that stand against the link whatever other links are chosen."""
        firings = [*self._fired(pronoun, "skip"), *self._fired(pronoun, "reject", mention)]
        return {label(firing.head[-1]) for firing in firings if self.solver.is_certain(firing.head_symbol)}

    def reached(self, pronoun: int) -> list[int]:
        return list(map(value_of, self._trace.values("candidate", number(pronoun))))

    def candidates(self, pronoun: int, only: int | None = None) -> dict[int, Candidate]:
        """In the order of their costs, which is the order of the search."""
        found = {}
        for mention in self.reached(pronoun) if only is None else [only]:
            offers = self._fired(pronoun, "found_in", mention)
            found_in = self._wording.sentence(offers[0]) if offers else ""
            verdict, reasons = self._verdict(pronoun, mention)
            words, features = self._description(mention)
            found[mention] = Candidate(
                words,
                verdict,
                reasons,
                found_in,
                features=features,
                points=None if verdict == "rejected" else self.points.total(pronoun, mention),
                model_points=None if verdict == "rejected" else self.points.from_model(pronoun, mention),
                name=self.names.of(mention) if mention < pronoun else as_name(words),
                chance=None if verdict == "rejected" else self.chances(pronoun).get(mention),
            )

        def order(mention: int) -> tuple[object, ...]:
            totals = self._totals(self._fired(pronoun, "cost", mention))
            is_offered = bool(found[mention].found_in) or found[mention].verdict != "rejected"
            return not is_offered, [totals.get(level, 0) for level in self._levels], mention

        ordered = {mention: found[mention] for mention in sorted(found, key=order)}
        if pronoun in self.links and only is None:
            winner = self.links[pronoun]
            ordered[winner] = replace(ordered[winner], reasons=self.margin(pronoun, ordered))
        return ordered

    def _totals(self, costs: list[Firing]) -> Counter[int]:
        """By priority."""
        totals: Counter[int] = Counter()
        for _, _, _, name, cost in {firing.head for firing in costs}:
            totals[self._priorities.get(name, -2)] += cost
        return totals

    def _outscored(self, pronoun: int, mention: int) -> tuple[Reason, ...]:
        """Empty unless points alone decided."""
        winner: Option = self.links.get(pronoun, NONE)
        costs = (self._fired(pronoun, "cost", side) for side in (mention, winner))
        theirs, ours = (self._totals([each for each in side if label(each.head[3]) != SALIENCE]) for side in costs)
        weighed_at = self._priorities.get(SALIENCE)
        if weighed_at is None or any(theirs[level] != ours[level] for level in self._levels if level >= weighed_at):
            return ()
        return self._margins(pronoun).shortfall(mention)

    def _description(self, mention: int) -> tuple[Mention, str]:
        if mention not in self._described:
            gender, count = (self._wording.looked_up(name, number(mention)) for name in ("gender", "number"))
            features = f"{gender}, {count}, from {self._text.cards[mention].agreement.source}"
            self._described[mention] = self._text.mention(mention), features
        return self._described[mention]

    def _verdict(self, pronoun: int, mention: int) -> tuple[str, tuple[Reason, ...]]:
        if self.links.get(pronoun) == mention:
            return "chosen", ()
        if reasons := self._filters(self._fired(pronoun, "reject", mention)) or self.skips(pronoun):
            return "rejected", reasons
        if self._judges_singly and (reasons := self._outscored(pronoun, mention)):
            return "outranked", reasons
        assumed = [*self._earlier_links(pronoun), (atom("antecedent", pronoun, mention), True)]
        distant = self._distant_links(pronoun) if self._rulebook.weighs_segments else []
        rival = (distant and self.solver.optimize([*assumed, *distant])) or self.solver.optimize(assumed)
        if rival is None:
            return "rejected", (self._contradiction(pronoun, mention),)
        level = next(level for level, cost in rival.costs.items() if cost != self.optimum.costs[level])
        if_chosen = self._reasons.under(rival, self.optimum)
        if level == CONSTRAINT_LEVEL:
            broken = if_chosen.trace.firings(atom("level", level))[0]
            said = f"with {self._wording.option(mention, pronoun)}, {if_chosen.wording.sentence(broken)}"
            return "rejected", (if_chosen.of("constraint", broken, said),)
        reasons = self._losses.of(Contest(pronoun, self.links.get(pronoun), mention), level, if_chosen)
        if [each.name for each in reasons] == [SALIENCE]:
            reasons = self._outscored(pronoun, mention) or reasons
        return "rejected" if any(each.name in self.reading_filters for each in reasons) else "outranked", reasons

    def _contradiction(self, pronoun: int, mention: int) -> Reason:
        """A user's filter that would reject the very link that it reads, or else a rule that reads the links."""
        added = set(self._rulebook.added)
        for firing in self._trace.possible.firings(atom("pronoun", pronoun)):
            if firing.head[:3] == ("reject", pronoun, mention) and firing.rule.statement in added:
                said = f"if it were chosen, {self._wording.sentence(firing)}"
                return Reason(label(firing.head[3]), firing.rule.statement.place, said)
        suspect = max(self._rulebook.statements, key=lambda each: (each in added, ANTECEDENT in each.reads))
        return Reason("contradiction", suspect.place, "the rules allow no answer with this link, most likely this one")

    def _earlier_links(self, pronoun: int) -> Assumptions:
        first = self._text.utterance_of(pronoun).cards[0].id
        return [(atom("antecedent", *link), True) for link in self.links.items() if link[0] < first]

    def _distant_links(self, pronoun: int) -> Assumptions:
        """Weighing a whole segment again for every candidate takes too long, so only nearby links may change."""
        utterance_of = self._text.utterance_of
        last = utterance_of(pronoun).index + FREE_UTTERANCES
        return [(atom("antecedent", *link), True) for link in self.links.items() if utterance_of(link[0]).index > last]

    def _margins(self, pronoun: int) -> Margins:
        if pronoun not in self._weighed:
            chances, winner = self.chances(pronoun), self.links.get(pronoun, NONE)
            chosen = self._entity(winner) if isinstance(winner, int) else None
            allies = [each for each in chances if isinstance(each, int) and self._entity(each) == chosen]
            self._weighed[pronoun] = Margins(self.points, pronoun, winner, chances, allies)
        return self._weighed[pronoun]

    def is_ally(self, pronoun: int, mention: int) -> bool:
        """Whether it is of the entity that was chosen, in this pass or once both are done."""
        if (winner := self.links.get(pronoun)) is None:
            return False
        return any(key(mention) == key(winner) for key in (self._entity, self.names.referent))

    def margin(self, pronoun: int, candidates: dict[int, Candidate]) -> tuple[Reason, ...]:
        """Why the winner beat the option that came closest. If that is a real rival, it is noted as the runner-up."""
        if (pronoun, self.links.get(pronoun)) in self._pinned:
            return (Reason("pinned", self._rulebook.filters["pinned"].place, "the link is pinned"),)
        losers = [mention for mention, each in candidates.items() if each.verdict == "outranked"]
        rivals = [mention for mention in losers if not self.is_ally(pronoun, mention)]
        closest = min(
            rivals or losers,
            key=lambda mention: self._priorities.get(candidates[mention].reasons[0].name, 100),
            default=None,
        )
        by_points = closest is None or not rivals or candidates[closest].reasons[0].name == SALIENCE
        for others in (rivals, losers) if by_points else ():
            if beaten := self._margins(pronoun).beaten(others):
                if not (self._margins(pronoun).is_idle(beaten[0]) or beaten[0] in set(losers) - set(rivals)):
                    self.runners_up[pronoun] = beaten[0]
                return self._margins(pronoun).lead(beaten)
        if closest is None:
            return ()
        if rivals:
            self.runners_up[pronoun] = closest
        reason = candidates[closest].reasons[0]
        values = reason.values and (reason.values[1], reason.values[0])
        return (replace(reason, values=values, tie_break=reason.tie_break and bool(rivals), derivation=None),)

    def _entity(self, mention: int) -> frozenset[Term]:
        subject = number(mention)
        entities = self._trace.values(PRONOUN_ENTITY[0], subject) or self._trace.values("entity", subject)
        return frozenset(entities or [subject])
