"""The work, done in another process, of answering questions about one pronoun."""

from dataclasses import replace
from functools import lru_cache

from anaphora_asp import Candidate, Centers, Explainer, Explanation, Resolver, why_not
from anaphora_asp.engine.solving.limits import Limits, watched
from anaphora_asp.explain.misses import gold_mention
from anaphora_asp.explain.trees import tree_of
from anaphora_asp.explain.why_not import Question
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import NameQuestion
from anaphora_asp.syntax import picking
from anaphora_asp.workbench.reports import Explained, Parsed, Setup
from anaphora_asp.workbench.tasks import ready


@lru_cache(maxsize=2)
def _explainer(resolver: Resolver) -> Explainer:
    with watched(resolver.guard):
        return Explainer(resolver)


def explain(setup: Setup, limits: Limits, parsed: Parsed, token: int) -> Explained:
    resolver, text, judge = ready(setup, limits, parsed)
    resolution = resolver.resolve(text)
    explainer, text, pronoun = _explainer(resolver).asker(text, token)
    (explanation,) = explainer.explain_cards(text, [pronoun], resolution)
    explanation = replace(explanation, trees=explanation.trees or (tree_of(text, text.utterance_of(pronoun.id)),))
    if question := text.document.question:
        return _with_names(explanation, text, question)
    gold = None if text.document.gold is None else judge.gold
    if not (gold and (span := gold.before(own := gold.counterpart(explanation.link.pronoun)))):
        return Explained(explanation, None, False, frozenset())
    right = frozenset(each.mention for each in explanation.candidates if gold.corefers(own, each.mention))
    if own == (token, token + 1):
        return Explained(explanation, *gold_mention(text, gold, token, span), right)
    phrases = (text.mention(card.id) for card in text.cards if card.head in range(*span))
    phrase = next((each for each in phrases if gold.span_of(each) == span), None)
    return Explained(explanation, phrase or text.phrase(*span, span[0]), phrase is not None, right)


def _with_names(explanation: Explanation, text: Described, question: NameQuestion) -> Explained:
    """GAP's gold is the largest phrase whose head is in a name that the pronoun stands for."""
    is_asked = explanation.link.pronoun.head_char == question.pronoun
    names = [range(*span) for span, is_meant in question.names if is_meant and is_asked]
    offsets = text.document.offsets
    right = [text.mention(card.id) for card in text.cards if any(offsets[card.head][0] in name for name in names)]
    return Explained(explanation, max(right, key=lambda each: len(each.text), default=None), True, frozenset(right))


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
    resolver, text, _ = ready(setup, limits, parsed)
    explainer, text, pronoun = _explainer(resolver).asker(text, token)
    question = Question(explainer, text, pronoun, picking.one_mention(text, phrase))
    return question.standing(explainer)[0]


def ask(setup: Setup, limits: Limits, parsed: Parsed, token: int, phrase: int) -> Explanation:
    resolver, text, _ = ready(setup, limits, parsed)
    return why_not(_explainer(resolver), text, token, phrase)
