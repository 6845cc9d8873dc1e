"""Why a resolver did not choose what another did."""

from collections.abc import Mapping

from anaphora_asp.explain.explainer import Explainer
from anaphora_asp.explain.verdicts import Verdicts
from anaphora_asp.model.described import Described
from anaphora_asp.model.explanations import Reason
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.model.results import Mention, brief


def why_not_those(
    explainer: Explainer, text: Described, rivals: Mapping[int, Mention | None]
) -> dict[int, tuple[Reason, ...]]:
    """For each pronoun's token, what stands against its rival. Where that is no antecedent, why the winner won."""
    by_head = {card.head: card for card in text.cards}
    pronouns = [card for card in text.cards if card.resolvable and card.head in rivals]
    reasons: dict[int, tuple[Reason, ...]] = {}
    for _, verdicts, cards in explainer.verdicts(text, pronouns):
        for card in cards:
            rival = rivals[card.head]
            other = by_head.get(rival.head) if rival else None
            if rival is None:
                reasons[card.head] = _for_the_winner(explainer, verdicts, card)
            elif skips := verdicts.skips(card.id):
                reasons[card.head] = skips
            elif other is None:
                reasons[card.head] = (explainer.core_reason("candidate", f"'{brief(rival)}' is no mention here"),)
            elif verdicts.links.get(card.id) == other.id:
                reasons[card.head] = (explainer.core_reason("candidate", "the same head word has another span here"),)
            elif other.id in verdicts.reached(card.id):
                reasons[card.head] = verdicts.candidates(card.id, only=other.id)[other.id].reasons
            else:
                said = f"the search stopped before it came to '{brief(rival)}'"
                reasons[card.head] = (explainer.core_reason("reach", said),)
    return reasons


def _for_the_winner(explainer: Explainer, verdicts: Verdicts, pronoun: Filecard) -> tuple[Reason, ...]:
    winner = verdicts.links[pronoun.id]
    alone = explainer.core_reason("viable", "the filters let it through, and rejected all else that the search met")
    return verdicts.candidates(pronoun.id)[winner].reasons or (alone,)
