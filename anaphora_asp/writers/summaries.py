"""The sentences of an explanation that the terminal and the page have in common."""

from collections import Counter
from collections.abc import Iterable

from anaphora_asp.explain.misses import KINDS
from anaphora_asp.model.explanations import Candidate, Explanation, Miss, Reading, Reason, Unfired
from anaphora_asp.model.results import as_name, brief, percent

READING_COLUMNS = ("Reading", "Cb", "Cf", "Filter failed", "Transition")


def heading(reason: Reason) -> str:
    return f"{reason.name}{', a tie-break' if reason.tie_break else ''}"


def candidate_name(candidate: Candidate) -> str:
    """Its words, and who they mean if that is not plain."""
    words = brief(candidate.mention)
    return (
        words if candidate.name.lower() in ("", as_name(candidate.mention).lower()) else f"{words} ({candidate.name})"
    )


def chance(candidate: Candidate) -> str:
    return "" if candidate.chance is None else percent(candidate.chance)


def miss_kind(miss: Miss) -> str:
    return {"rejected": f"rejected by {miss.name}", "outranked": f"outranked on {miss.name}"}.get(miss.kind, miss.kind)


def by_miss(explanations: Iterable[Explanation]) -> dict[str, list[Explanation]]:
    """Errors sorted into their kinds; within one kind, the commonest name first."""
    missed = [(each.miss, each) for each in explanations if each.miss]
    counts = Counter(miss_kind(miss) for miss, _ in missed)
    groups: dict[str, list[Explanation]] = {}
    for miss, each in sorted(missed, key=lambda pair: (KINDS.index(pair[0].kind), -counts[miss_kind(pair[0])])):
        groups.setdefault(miss_kind(miss), []).append(each)
    return groups


def flip_advice(explanation: Explanation) -> str:
    if explanation.flip is None:
        return "No set of up to three filters, criteria and features was found whose removal makes it win."
    options = " ".join(f"--without {name}" for name in explanation.flip)
    return f"It wins with {options} (confirmed by solving again)." if options else "It is the one chosen."


def distinct(readings: Iterable[Reading]) -> list[Reading]:
    """Of those that differ only in which mention of an entity they take, the first."""
    firsts: dict[object, Reading] = {}
    for reading in readings:
        firsts.setdefault(reading.meaning, reading)
    return [*firsts.values()]


def reading_cells(reading: Reading) -> tuple[str, ...]:
    centers = reading.centers
    return (
        ", ".join(f"{pronoun.text} → {name}" for pronoun, name in reading.meaning),
        centers.cb_name or "none",
        " > ".join(centers.cf_names),
        ", ".join(reading.failed),
        (centers.transition or "none") + (" (chosen)" if reading.chosen else ""),
    )


def firing(tried: Unfired, *, is_cause: bool = False) -> str:
    """What became of a rule, in one sentence. A cause is about the same mention as what it is the cause of."""
    said = tried.name + (f", for '{brief(tried.mention)}'," if tried.mention and not is_cause else "")
    if not tried.failed:
        return f"{said} {'would fire, but is switched off' if tried.is_off else 'fired'}."
    said += f" did not fire{' and is switched off' * tried.is_off}: it needs {tried.failed}"
    return f"{said}, but finds {', '.join(tried.found)}." if tried.found else f"{said}, which does not hold."


def conditions_met(tried: Unfired) -> str:
    return f"It met {', '.join(tried.met)}." if tried.met else ""
