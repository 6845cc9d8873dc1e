"""The wrong links of an annotated document, each with why the right one was missed."""

from bisect import bisect_left
from dataclasses import replace

from anaphora_asp.evaluation.scoring import Gold
from anaphora_asp.explain.explainer import Explainer
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.explanations import Explanation, Miss
from anaphora_asp.model.results import Mention, Resolution
from anaphora_asp.workers.guarding import guarded

KINDS = ("not a mention", "not reached", "rejected", "outranked")


@guarded
def explain_errors(
    explainer: Explainer, document: Document | Described, *, resolution: Resolution | None = None
) -> list[Explanation]:
    """Each anaphoric pronoun whose link is wrong, with `miss` filled in."""
    text = explainer.resolver.describe(document)
    gold = Gold(text.document)
    resolution = resolution or explainer.resolver.resolve(text)
    wrong = {
        link.pronoun.head: antecedent
        for link in resolution.links
        if (antecedent := gold.antecedent(link.pronoun.head))
        and link.pronoun.head in gold.pronouns
        and not gold.is_right(link.pronoun.head, link.antecedent)
    }
    found = explainer.explain_cards(
        text, [card for card in text.cards if card.resolvable and card.head in wrong], resolution
    )
    return [replace(each, miss=_miss(each, wrong[each.link.pronoun.head], gold, text)) for each in found]


def _miss(explanation: Explanation, latest: Span, gold: Gold, text: Described) -> Miss:
    """Judged by the mention of the right entity that came nearest to winning."""
    token = explanation.link.pronoun.head
    right = [each for each in explanation.candidates if gold.is_right(token, each.mention)]
    outranked = [each for each in right if each.verdict == "outranked"]
    rejected = sorted((each for each in right if each.mention.head < token), key=lambda each: len(each.reasons))
    for candidate in outranked or rejected:
        return Miss(candidate.verdict, candidate.reasons[0].name, candidate.mention)
    mention, is_phrase = gold_mention(text, gold, token, latest)
    if not is_phrase:
        return Miss("not a mention", "", mention)
    if explanation.reasons and not explanation.candidates:
        return Miss("rejected", explanation.reasons[0].name, mention)
    return Miss("not reached", "", mention)


def gold_mention(text: Described, gold: Gold, token: int, span: Span) -> tuple[Mention, bool]:
    """The noun phrase that counts as this gold antecedent of the pronoun, or else its words, and which it is."""
    start, end = span
    first, after = (
        bisect_left(text.utterances, sentence, key=lambda each: each.sentence)
        for sentence in (text.sentence_at(start), text.sentence_at(end - 1) + 1)
    )
    cards = (card for each in text.utterances[first:after] for card in each.cards if start <= card.head < end)
    phrase = next((each for card in cards if gold.is_right(token, each := text.mention(card.id))), None)
    return phrase or Mention(start, end, start, text.document.text(start, end)), phrase is not None
