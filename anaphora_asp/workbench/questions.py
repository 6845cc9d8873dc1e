"""The work, done in another process, of answering questions about one pronoun."""

from functools import lru_cache

from anaphora_asp import Candidate, Centers, Explainer, Explanation, Mention, Resolution, Resolver, why_not
from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.engine.solving.limits import Limits, watched
from anaphora_asp.evaluation.judging import Judge
from anaphora_asp.explain.misses import gold_mention
from anaphora_asp.explain.rule_picking import own_rules, triable
from anaphora_asp.explain.trees import tree_of
from anaphora_asp.explain.why_not import Question, why_not_fired
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import NameQuestion
from anaphora_asp.model.explanations import Unfired
from anaphora_asp.syntax import picking
from anaphora_asp.workbench.drawings import figures
from anaphora_asp.workbench.reports import Explained, Parsed, Setup
from anaphora_asp.workbench.tasks import ready

# As in `Explained`.
type Gold = tuple[Mention | None, bool, frozenset[Mention]]


@lru_cache(maxsize=2)
def _explainer(resolver: Resolver) -> Explainer:
    with watched(resolver.guard):
        return Explainer(resolver)


@lru_cache(maxsize=2)
def _resolution(resolver: Resolver, text: Described) -> Resolution:
    return resolver.resolve(text)


def explain(setup: Setup, limits: Limits, parsed: Parsed, token: int) -> Explained:
    resolver, whole, judge = ready(setup, limits, parsed)
    explainer, text, pronoun = _explainer(resolver).asker(whole, token)
    (explanation,) = explainer.explain_cards(text, [pronoun], _resolution(resolver, whole))
    drawn = figures(explanation, tree_of(text, text.utterance_of(pronoun.id)))
    rulebook = explainer.resolver.rulebook
    return Explained(explanation, *_gold(explanation, text, judge), drawn, _names(rulebook), bool(own_rules(rulebook)))


def _names(rulebook: Rulebook) -> dict[str, list[str]]:
    """A rule goes by its filter, criterion or feature, by its predicate, or else by its place."""
    named = {"Filters": rulebook.filters, "Criteria": rulebook.criteria, "Features": rulebook.features}
    found: dict[str, set[str]] = {kind: set() for kind in ("Yours", *named, "Other rules")}
    added = set(rulebook.added)
    for statement in triable(rulebook):
        names = {name for _, name in statement.names if name} or {name for name, _ in statement.defines}
        for name in names or [shortened(statement.place)]:
            kind = next((kind for kind, known in named.items() if name in known), "Other rules")
            found["Yours" if statement in added else kind].add(name)
    return {kind: sorted(names if kind == "Yours" else names - found["Yours"]) for kind, names in found.items()}


def _gold(explanation: Explanation, text: Described, judge: Judge) -> Gold:
    token = explanation.link.pronoun.head
    if question := text.document.question:
        return _with_names(explanation, text, question)
    gold = None if text.document.gold is None else judge.gold
    if not (gold and (span := gold.before(own := gold.counterpart(explanation.link.pronoun)))):
        return None, False, frozenset()
    right = frozenset(each.mention for each in explanation.candidates if gold.corefers(own, each.mention))
    if own == (token, token + 1):
        return *gold_mention(text, gold, token, span), right
    phrases = (text.mention(card.id) for card in text.cards if card.head in range(*span))
    phrase = next((each for each in phrases if gold.span_of(each) == span), None)
    return phrase or text.phrase(*span, span[0]), phrase is not None, right


def _with_names(explanation: Explanation, text: Described, question: NameQuestion) -> Gold:
    """GAP's gold is the largest phrase whose head is in a name that the pronoun stands for."""
    is_asked = explanation.link.pronoun.head_char == question.pronoun
    names = [range(*span) for span, is_meant in question.names if is_meant and is_asked]
    offsets = text.document.offsets
    right = [text.mention(card.id) for card in text.cards if any(offsets[card.head][0] in name for name in names)]
    return max(right, key=lambda each: len(each.text), default=None), True, frozenset(right)


@lru_cache(maxsize=2)
def _all_centers(resolver: Resolver, text: Described) -> list[Centers]:
    return resolver.centers(text)


def centers(setup: Setup, limits: Limits, parsed: Parsed, token: int) -> list[Centers]:
    """Of the pronoun's utterance and the one before."""
    resolver, text, _ = ready(setup, limits, parsed)
    own = next(each.index for each in text.utterances if token < each.tree.end)
    return [each for each in _all_centers(resolver, text) if own - 1 <= each.utterance <= own]


def stand(setup: Setup, limits: Limits, parsed: Parsed, token: int, phrase: int) -> Candidate:
    """The quick half of a why-not question: what stands against the phrase."""
    resolver, whole, _ = ready(setup, limits, parsed)
    explainer, text, pronoun = _explainer(resolver).asker(whole, token)
    question = Question(explainer, text, pronoun, picking.one_mention(text, phrase))
    return question.standing(explainer, _resolution(resolver, whole))[0]


def ask(setup: Setup, limits: Limits, parsed: Parsed, token: int, phrase: int) -> Explanation:
    resolver, text, _ = ready(setup, limits, parsed)
    return why_not(_explainer(resolver), text, token, phrase, resolution=_resolution(resolver, text))


def try_rule(
    setup: Setup, limits: Limits, parsed: Parsed, token: int, phrase: int | None, rule: str | None
) -> tuple[Unfired, ...]:
    resolver, text, _ = ready(setup, limits, parsed)
    resolution = _resolution(resolver, text)
    return why_not_fired(_explainer(resolver), text, token, phrase, rule=rule, resolution=resolution).unfired
