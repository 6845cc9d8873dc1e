"""Why a rule did not fire for a pronoun and a candidate: the first condition that fails, and the facts that it met."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from anaphora_asp.engine.diagnostics.attempts import INSTEAD, MET, Attempt, Outcome, filled
from anaphora_asp.engine.rulebook.files import Statement, parse
from anaphora_asp.engine.rulebook.predicates import CARRIED
from anaphora_asp.engine.rulebook.syntax import Literal
from anaphora_asp.engine.solving.blocks import Pair
from anaphora_asp.explain.derivation import BOOKKEEPING
from anaphora_asp.explain.explainer import Explainer
from anaphora_asp.explain.rule_picking import MENTION, PRONOUN, UTTERANCE, own_rules, picked_rules, subjects, triable
from anaphora_asp.explain.terms import Terms
from anaphora_asp.model.described import Described
from anaphora_asp.model.explanations import Unfired
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.names import Names

# Of more rules than these, the last are tried: a user's additions follow what they add to.
MAX_RULES = 20
MAX_DEPTH = 3
MAX_FOUND = 6
# An attempt, and the candidate that it is about.
type Trial = tuple[Attempt, int | None]


def unfired(
    explainer: Explainer,
    text: Described,
    pronoun: Filecard,
    mentions: Sequence[int],
    rule: str | None = None,
    asked: Sequence[Pair] = (),
) -> tuple[Unfired, ...]:
    """What became of the rules picked, or else the user's own, for each of the mentions."""
    rulebook = explainer.resolver.rulebook
    statements = (own_rules(rulebook) if rule is None else picked_rules(rulebook, rule))[-MAX_RULES:]
    return Inquiry(explainer, text, pronoun, asked).about(statements, mentions) if statements else ()


class Inquiry:
    """Each depth of causes takes one more solving."""

    def __init__(self, explainer: Explainer, text: Described, pronoun: Filecard, asked: Sequence[Pair]) -> None:
        self._explainer, self._text, self._pronoun, self._asked = explainer, text, pronoun, asked
        self._rulebook = explainer.rulebook
        self._rules = triable(explainer.resolver.rulebook)
        self._terms = Terms(Names(text, {}), self._rulebook.sorts_with(self._rules))

    def about(self, statements: Sequence[Statement], mentions: Sequence[int]) -> tuple[Unfired, ...]:
        own = {PRONOUN: self._pronoun.id, UTTERANCE: self._text.utterance_of(self._pronoun.id).index}
        trials: dict[Trial, None] = {}
        for statement in statements:
            for rule in statement.rules:
                terms = [(term, kind) for term, kind in subjects(rule, self._terms.sorts) if term.name != "_"]
                for mention in mentions if any(kind == MENTION for _, kind in terms) else [None]:
                    given = tuple((term, str(own.get(kind, mention))) for term, kind in terms)
                    trials[Attempt(statement, rule, given), mention] = None
        return self._found([[*trials]], 1)[0]

    def _found(self, groups: Sequence[Sequence[Trial]], depth: int) -> list[tuple[Unfired, ...]]:
        """For each group of trials, what became of each of its rules."""
        attempts = [attempt for group in groups for attempt, _ in group]
        outcomes = dict(zip(attempts, self._outcomes(attempts), strict=True))
        furthest = [
            _furthest([(each, outcome) for each in group if (outcome := outcomes[each[0]])]) for group in groups
        ]
        below = [self._sources(trial, found[0]) for group in furthest for trial, found in group]
        is_last = depth >= MAX_DEPTH or not any(below)
        causes = iter([()] * len(below) if is_last else self._found(below, depth + 1))
        return [tuple(replace(self._worded(*each), causes=next(causes)) for each in group) for group in furthest]

    def _outcomes(self, attempts: Sequence[Attempt]) -> list[Outcome | None]:
        copies = (copy for number, each in enumerate(attempts) for copy in each.copies(number, self._terms.sorts))
        program = self._rulebook.program({*CARRIED, MET, INSTEAD}, (), parse("\n".join(copies), "--rule").statements)
        solver = self._explainer.solver(self._text, self._asked)
        (((_, optimum), _),) = self._explainer.blocks(solver, program, [self._pronoun])
        return [each.outcome(number, optimum) for number, each in enumerate(attempts)]

    def _sources(self, trial: Trial, outcome: Outcome) -> list[Trial]:
        """The rules that might have derived what was lacking. For a user's rule, only the user's are followed."""
        attempt, mention = trial
        if (
            not (outcome.failed and outcome.failed.is_positive_atom)
            or (lacking := outcome.failed.terms[0]).name in BOOKKEEPING
        ):
            return []
        added, values = self._rulebook.added, [filled(part, outcome.values) for part in lacking.parts]
        kin = (
            each
            for each in self._rules
            if each != attempt.statement and (each in added or attempt.statement not in added)
        )
        sources = (
            Attempt(
                each, rule, tuple((part, value) for part, value in zip(rule.head.parts, values, strict=True) if value)
            )
            for each in kin
            for rule in each.rules
            if rule.head and rule.head.signature == lacking.signature
        )
        return [(each, mention) for each in islice(sources, MAX_RULES)]

    def _worded(self, trial: Trial, outcomes: Sequence[Outcome]) -> Unfired:
        """The outcomes are of a rule's alternatives, all of which got equally far."""
        (attempt, mention), terms = trial, self._terms
        statement, counts = attempt.statement, terms.sorts.of(attempt.statement)
        names = [name for _, name in statement.names if name]
        failures = [self._failure(each.failed, each, counts) for each in outcomes if each.failed]
        return Unfired(
            names[0] if names else attempt.rule.head.name if attempt.rule.head else "constraint",
            statement.place,
            None if mention is None else self._text.mention(mention),
            tuple(terms.condition(each.text, outcomes[0].values, counts) for each in outcomes[0].met),
            " or ".join(dict.fromkeys(condition for condition, _ in failures)),
            tuple(dict.fromkeys(each for _, found in failures for each in found))[:MAX_FOUND],
            is_off=bool(names) and self._rulebook.without.issuperset(names),
        )

    def _failure(self, failed: Literal, outcome: Outcome, counts: Mapping[str, str]) -> tuple[str, list[str]]:
        """The condition, and what holds instead. A comparison keeps its variables, and is followed by their values."""
        terms, values = self._terms, outcome.values
        if failed.kind != "comparison":
            found = (terms.atom(each) if failed.kind == "atom" else f"a value of {each}" for each in outcome.found)
            return terms.condition(failed.text, values, counts), [*found]
        mentions = {name: value for name, value in values.items() if counts.get(name) == MENTION}
        known = self._rulebook.parameters | {name: str(values[name]) for name in values.keys() - mentions}
        names = dict.fromkeys(each.name for term in failed.terms for each in term.within() if each.name in known)
        return terms.condition(failed.text, mentions, counts), [f"{name} = {known[name]}" for name in names]


def _furthest(results: Sequence[tuple[Trial, Outcome]]) -> list[tuple[Trial, list[Outcome]]]:
    """A rule with a pool, such as `role(M, (subject; object))`, is tried once for each alternative."""
    alternatives: dict[tuple[Statement, int | None], list[tuple[Trial, Outcome]]] = {}
    for trial, outcome in results:
        alternatives.setdefault((trial[0].statement, trial[1]), []).append((trial, outcome))
    found = []
    for tried in alternatives.values():
        best = max(_progress(outcome) for _, outcome in tried)
        kept = [(trial, outcome) for trial, outcome in tried if _progress(outcome) == best]
        found.append((kept[0][0], [outcome for _, outcome in kept]))
    return found


def _progress(outcome: Outcome) -> tuple[bool, int]:
    return outcome.failed is None, len(outcome.met)
