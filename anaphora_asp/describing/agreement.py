"""The agreement that rules have decided on."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from anaphora_asp.describing.decision import Decision
from anaphora_asp.engine.facts.vocabulary import VALUES
from anaphora_asp.engine.solving.solver import Value
from anaphora_asp.model.errors import suggestion
from anaphora_asp.model.filecard import Agreement

FEATURES = ("gender", "number", "animacy", "person")


def values_of(agreement: Agreement) -> dict[str, tuple[str, ...]]:
    genders, numbers, animacy = agreement.genders, agreement.numbers, agreement.animacy
    return {"gender": genders, "number": numbers, "animacy": animacy, "person": (agreement.person,)}


def checked_feature(feature: Value, decision: Decision) -> str:
    if feature not in FEATURES:
        raise decision.fault(f"there is no feature {feature}; {suggestion(str(feature), FEATURES)}", feature)
    return str(feature)


def decided(own: Agreement, pairs: Iterable[tuple[Value, ...]], source: str, decision: Decision) -> Agreement:
    """With the values that the rules gave for some of its features. It is `own` itself if they gave none."""
    return _changed(own, given, source, decision) if (given := frozenset(pairs)) else own


@lru_cache(maxsize=1024)
def _changed(own: Agreement, pairs: Iterable[tuple[Value, ...]], source: str, decision: Decision) -> Agreement:
    given: dict[str, set[str]] = {}
    for feature, value in sorted(pairs, key=str):
        given.setdefault(checked_feature(feature, decision), set()).add(decision.checked(feature, value))
    ordered = {name: tuple(filter(values.__contains__, VALUES[name, 2])) for name, values in given.items()}
    genders, numbers, animacy, persons = (values_of(own) | ordered).values()
    return Agreement(genders, numbers, animacy, source, persons[0])


def unless_alike(agreement: Agreement, own: Agreement) -> Agreement:
    """What only confirms a phrase's own words does not become their source."""
    return own if agreement is own or replace(agreement, source=own.source) == own else agreement
