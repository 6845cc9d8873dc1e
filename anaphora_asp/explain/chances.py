"""How likely a weighed pronoun is to mean each entity."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from anaphora_asp.engine.solving.confidence import DIGITS, Option
from anaphora_asp.model.results import NONE


def by_entity(
    shares: Mapping[Option, float], entity: Callable[[int], Hashable], winner: Option, confidence: float | None
) -> dict[Option, float]:
    """The chance of each option's entity. The winner's is the link's confidence, and the others share the rest."""
    entities = {each: entity(each) if isinstance(each, int) else NONE for each in shares}
    totals: defaultdict[Hashable, float] = defaultdict(float)
    for option, share in shares.items():
        totals[entities[option]] += share
    if confidence is not None and winner in entities:
        rest = sum(total for each, total in totals.items() if each != entities[winner])
        for each in totals:
            totals[each] *= (1 - confidence) / (rest or 1)
        totals[entities[winner]] = confidence
    return {option: round(totals[each], DIGITS) for option, each in entities.items()}
