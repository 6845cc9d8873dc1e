"""The changes that the page's controls make to a variant."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from anaphora_asp.editing.catalogue import Entry
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.model.chains import joined

TOP_PRIORITY = 99


def switched(variant: Variant, name: str, *, on: bool) -> Variant:
    others = tuple(each for each in variant.without if each != name)
    return replace(variant, without=others if on else (*others, name))


def with_parameter(variant: Variant, name: str, value: str) -> Variant:
    """With no value, it is as the rules have it."""
    return replace(variant, parameters=_without_blanks({**variant.parameters, name: value}))


def with_priority(variant: Variant, name: str, value: str) -> Variant:
    return replace(variant, priorities=_without_blanks({**variant.priorities, name: value}))


def moves(variant: Variant, usual: Mapping[str, str]) -> list[list[str]]:
    """The criteria that have new priorities. Those that took one another's are together, to be undone as one."""
    new = variant.priorities
    pairs = [(one, other) for one in new for other in new if one == other or new[one] == usual.get(other)]
    return [[name for name in new if name in group] for group in joined(pairs)]


def _without_blanks(values: dict[str, str]) -> dict[str, str]:
    return {name: value.strip() for name, value in values.items() if value.strip()}


def moved(variant: Variant, entries: Sequence[Entry], name: str, step: int) -> Variant:
    """A criterion one place earlier (1) or later (-1). Criteria that add up are passed as one, and stay together."""
    written = {each.name: variant.priorities.get(each.name, each.value) for each in entries if each.kind == "criterion"}
    levels = {each: int(value) for each, value in written.items() if value.isdecimal() and each not in variant.without}
    if (own := levels.pop(name, None)) is None:
        return variant
    if own in levels.values():
        return with_priority(variant, name, str(min(max(own + step, 0), TOP_PRIORITY)))
    beyond = [level for level in levels.values() if (level - own) * step > 0]
    if not beyond:
        return variant
    nearest = min(beyond, key=lambda level: abs(level - own))
    passed = {each: str(own) for each, level in levels.items() if level == nearest}
    return variant.changed(variant.name, priorities={**passed, name: str(nearest)})
