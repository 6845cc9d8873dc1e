"""The sentences of an explanation that the terminal and the page have in common."""

from collections import Counter
from collections.abc import Iterable

from anaphora_asp.explain.misses import KINDS
from anaphora_asp.model.explanations import Explanation, Miss, Reading, Reason
from anaphora_asp.model.results import brief, how_sure

READING_COLUMNS = ("Reading", "Cb", "Cf", "Filter failed", "Transition")


def outcome(explanation: Explanation) -> str:
    link = explanation.link
    if link.antecedent is None:
        return f"'{link.pronoun.text}' is unresolved."
    said = f"'{link.pronoun.text}' → '{brief(link.antecedent)}'"
    said += how_sure(link, " (confidence {})")
    if link.referent and link.referent != link.antecedent:
        said += f", which leads to '{brief(link.referent)}'"
    if link.antecedent.parts:
        return f"{said}."
    if link.tied:
        return f"{said}. Only a tie-break decided."
    is_alone = not any(candidate.reasons for candidate in explanation.candidates if candidate.verdict != "rejected")
    return f"{said}. The filters rejected all else that the search met." if is_alone else f"{said}."


def heading(reason: Reason) -> str:
    values = " {} against {}".format(*reason.values) if reason.values else ""
    return f"{reason.name}{values}{', a tie-break' if reason.tie_break else ''}"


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


def reading_cells(reading: Reading) -> tuple[str, ...]:
    centers = reading.centers
    return (
        ", ".join(f"{pronoun.text} → {name}" for (pronoun, _), name in zip(reading.links, reading.names, strict=True)),
        centers.cb_name or "none",
        " > ".join(centers.cf_names),
        ", ".join(reading.failed),
        (centers.transition or "none") + (" (chosen)" if reading.chosen else ""),
    )
