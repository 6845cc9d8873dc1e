"""Which options are right, by a document's coreference or by GAP's names."""

from collections.abc import Sequence

from anaphora_asp.evaluation.scoring import Gold
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import NameQuestion
from anaphora_asp.model.results import NONE
from anaphora_asp.syntax.annotation import gold_entities

# A pronoun and a mention or NONE, as clingo writes them.
Option = tuple[str, str]


def marked(text: Described, options: Sequence[Option], *, any_phrase: bool) -> dict[Option, bool]:
    """Unless it is for `any_phrase`, only the options of third-person pronouns are marked."""
    if text.document.question:
        return _by_names(text, text.document.question, options)
    gold, right = Gold(text.document), {}
    entities = gold_entities(text) if any_phrase else {}
    for pronoun, mention in options:
        if any_phrase:
            own = entities.get(int(pronoun))
            right[pronoun, mention] = mention != NONE and own is not None and own == entities.get(int(mention))
        elif (token := text.cards[int(pronoun)].head) in gold.pronouns:
            is_right = (
                not gold.antecedent(token) if mention == NONE else gold.is_right(token, text.mention(int(mention)))
            )
            right[pronoun, mention] = is_right
    # Where no candidate is right, any link would be wrong.
    answerable = {pronoun for (pronoun, _), is_right in right.items() if is_right}
    return right | {option: True for option in right if option[1] == NONE and option[0] not in answerable}


def _by_names(text: Described, question: NameQuestion, options: Sequence[Option]) -> dict[Option, bool]:
    """A row is about one pronoun, and does not tell whom the others stand for."""
    cards, offsets = text.cards, text.document.offsets
    spans = [range(*span) for span, is_meant in question.names if is_meant]
    meant = {card for card in cards if any(offsets[card.head][0] in span for span in spans)}
    names = {card.name for card in meant if card.name}
    meant |= {card for card in cards if card.name in names}
    apposed = [{card, card.parent} for card in cards if card.role == "appositive"]
    ids = {str(card.id) for card in meant.union(*(pair for pair in apposed if pair & meant)) if card in cards}
    return {
        (pronoun, mention): mention in ids
        for pronoun, mention in options
        if offsets[cards[int(pronoun)].head][0] == question.pronoun
        if mention == NONE or not cards[int(mention)].resolvable
    }
