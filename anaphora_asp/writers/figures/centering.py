"""The centering table of a discourse, and an utterance's readings as a table or as a tableau."""

from collections.abc import Iterable, Iterator, Sequence

from anaphora_asp.model.centers import Centers
from anaphora_asp.model.explanations import Explanation, Reading
from anaphora_asp.model.plurals import counted
from anaphora_asp.writers.figures.captions import entity, named, spaced
from anaphora_asp.writers.figures.shapes import (
    CHOSEN,
    HAND,
    OUTRANKS,
    REJECTED,
    Cell,
    Column,
    Panel,
    Row,
    Run,
    Table,
    cell,
    shown,
    unbroken,
)

SHOWN_READINGS, WORDS_AN_UTTERANCE, WORDS_A_TITLE, MOST_STARS = 12, 80, 24, 4
CENTERS = (Column("Cb", 16), Column("Cf", 38), Column("Transition", 16))
KEY = "Cb is the backward-looking center. Cf ranks the forward-looking centers, and its first, in bold, is the Cp."
TABLEAU_KEY = f"Constraints rank from left to right. * is a violation, ! a fatal one, and {HAND} the winner."


def centers_table(rows: Sequence[Centers]) -> Panel:
    lines = [
        Row((cell(each.label, "muted"), cell(shown(_said(each), WORDS_AN_UTTERANCE)), *_centers(each))) for each in rows
    ]
    told = " ".join(f"{each.label}: {_in_words(each)}." for each in rows)
    table = Table((Column("", 6), Column("Utterance", 44), *CENTERS), tuple(lines))
    return Panel(f"Centering in {shown(rows[0].document)}", told, table, KEY)


def _said(centers: Centers) -> str:
    """Plain text, whose mentions have offsets, is spaced already."""
    return centers.text if any(each.start_char is not None for each in centers.cf) else spaced(centers.text)


def _centers(centers: Centers) -> Iterator[Cell]:
    yield cell(spaced(centers.cb_name)) if centers.cb_name else cell("none", "muted")
    cf = [run for at, name in enumerate(centers.cf_names) for run in (OUTRANKS, Run(entity(name), bold=not at))]
    yield Cell(tuple(cf[1:])) if cf else cell("none", "muted")
    yield cell(centers.transition.replace("-", " ")) if centers.transition else cell("none", "muted")


def _in_words(centers: Centers) -> str:
    cf = " > ".join(centers.cf_names)
    return shown(f"Cb {centers.cb_name or 'none'}; Cf {cf or 'none'}; transition {centers.transition or 'none'}")


def _links(reading: Reading, explanation: Explanation) -> str:
    """Also of the pronouns that only other readings link."""
    names = dict(reading.meaning)
    pronouns = {pronoun.head: pronoun for each in explanation.readings for pronoun, _ in each.links}
    return "; ".join(
        unbroken(f"{each.text} = {spaced(names.get(each, '(new)'))}") for _, each in sorted(pronouns.items())
    )


def _readings(
    explanation: Explanation,
    kind: str,
    columns: Iterable[Column],
    rows: Iterable[Row],
    key: str,
    *,
    ruled: bool = False,
) -> Panel:
    """Readings that differ only in which mention of an entity they take are shown once."""
    distinct: dict[object, tuple[Reading, Row]] = {}
    for reading, row in zip(explanation.readings, rows, strict=True):
        distinct.setdefault(reading.meaning, (reading, row))
    kept = [*distinct.values()][:SHOWN_READINGS]
    if len(kept) < len(distinct) or not explanation.all_readings:
        more = counted(len(distinct) - len(kept), "other reading") if explanation.all_readings else "Other readings"
        key += f" {more} not shown."
    told = " ".join(
        f"{_links(each, explanation)}: {_in_words(each.centers)}; {_verdict(each).text}." for each, _ in kept
    )
    centers = explanation.readings[0].centers
    title = f"{kind} of sentence {centers.label}: {shown(_said(centers), WORDS_A_TITLE)}"
    return Panel(title, told, Table(tuple(columns), tuple(row for _, row in kept), ruled), key)


def _verdict(reading: Reading) -> Run:
    if reading.chosen:
        return Run(f"{CHOSEN} chosen", "chosen", bold=True)
    if reading.failed:
        return Run(f"{REJECTED} {named(reading.failed)}", "rejected")
    return Run("outranked", "muted")


def readings_table(explanation: Explanation) -> Panel:
    rows = (
        Row(
            (
                Cell((Run(_links(each, explanation), bold=each.chosen),)),
                *_centers(each.centers),
                Cell((_verdict(each),)),
            )
        )
        for each in explanation.readings
    )
    key = f"Each row is one way to link the pronouns. {REJECTED} names a filter that it fails."
    return _readings(explanation, "Readings", (Column("Reading", 34), *CENTERS, Column("Verdict", 18)), rows, key)


def tableau(explanation: Explanation) -> Panel:
    """A filter that some reading fails stands before the ranked constraints."""
    readings = explanation.readings
    filters = sorted({name for each in readings for name in each.failed})
    names = [*dict.fromkeys([*filters, *(name for each in readings for name, _ in each.costs)])]

    def violations(reading: Reading) -> list[int]:
        costs = dict.fromkeys(reading.failed, 1) | {name: cost for name, cost in reading.costs if cost}
        return [costs.get(name, 0) for name in names]

    best = violations(readings[0])
    rows = (
        Row(
            (
                cell(HAND * each.chosen),
                Cell((Run(_links(each, explanation), bold=each.chosen),)),
                *_marks(violations(each), best),
            )
        )
        for each in readings
    )
    is_tied = any(violations(each) == best and each.names != readings[0].names for each in readings)
    columns = Column(""), Column("Reading", 34), *(Column(shown(name.upper().replace("_", "-"))) for name in names)
    key = TABLEAU_KEY + " Shaded cells no longer matter." + " Lower criteria settle a tie." * is_tied
    return _readings(explanation, "Tableau", columns, rows, key, ruled=True)


def _marks(own: Sequence[int], best: Sequence[int]) -> Iterator[Cell]:
    """The fatal violation is the first that the winner does not share."""
    first = next((at for at, (ours, theirs) in enumerate(zip(own, best, strict=True)) if ours != theirs), len(own))
    fatal = first if first < len(own) and own[first] > best[first] else len(own)
    for at, count in enumerate(own):
        mark = "*" * count if 0 <= count <= MOST_STARS else str(count)
        if at == fatal:
            cut = best[at] + 1 if mark.startswith("*") else len(mark)
            yield Cell((Run(f"{mark[:cut]}!{mark[cut:]}", "rejected", bold=True),))
        else:
            yield Cell((Run(mark),) * bool(mark), shaded=at > fatal)
