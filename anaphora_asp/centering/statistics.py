"""Counting centers over a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from anaphora_asp.model.centers import Centers
from anaphora_asp.model.sheets import Column, Sheet, percent

BFP_TRANSITIONS = ("continue", "retain", "smooth-shift", "rough-shift")
TRANSITIONS = (*BFP_TRANSITIONS, "establish", "zero", "null", "none")
# Each is a share: what is counted, and out of what.
MEASURES = {
    "no_cb": ("continuity", "counted"),
    "cheap": ("cheap", "with_cb"),
    "gjw95": ("gjw95", "with_cb"),
    "gjw83": ("gjw83", "with_cb"),
    "gordon": ("gordon", "with_cb"),
    "agreement": ("agreed", "compared"),
    **{name: (name, "counted") for name in TRANSITIONS},
}
CLAIM_COLUMNS = (
    Column("no_cb", "No Cb", "share"),
    Column("cheap", "Cheap", "share"),
    Column("gjw95", "GJW95", "share"),
    Column("gjw83", "GJW83", "share"),
    Column("gordon", "Gordon", "share"),
)
CLAIMS_NOTE = (
    "In percent, a segment's first utterance not counted. No Cb is out of all; cheap transitions and "
    "violations of Rule 1 in its three forms are out of those with a Cb."
)
ALL = "all"


@dataclass(frozen=True)
class DocumentTally:
    document: str
    genre: str | None
    counts: Counter[str]


def tally(rows: Iterable[Centers]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for row in rows:
        if row.counted:
            transition = row.transition or "none"
            counts.update(["counted", transition, *row.breaks])
            if row.cb:
                counts[f"bfp {row.move}"] += 1
                counts.update(["with_cb"] if "cheapness" in row.breaks else ["with_cb", "cheap"])
            if row.annotated:
                counts.update(["compared", f"{row.annotated} as {transition}"])
                counts["agreed"] += row.annotated == transition
    return counts


def shares(counts: Mapping[str, int]) -> dict[str, float | None]:
    return {name: percent(counts.get(part, 0), counts.get(whole, 0)) for name, (part, whole) in MEASURES.items()}


def transition_columns(rows: Iterable[Mapping[str, object]]) -> list[Column]:
    """BFP's four, and any other that occurs."""
    occurring = {name for row in rows for name in TRANSITIONS if row[name]}
    names = [name for name in TRANSITIONS if name in BFP_TRANSITIONS or name in occurring]
    return [Column(name, name.removesuffix("-shift").capitalize(), "share") for name in names]


def by_genre(tallies: Iterable[DocumentTally]) -> list[Sheet]:
    """The claims and the transitions, for each genre and for all."""
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for each in tallies:
        for genre in {each.genre or ALL, ALL}:
            totals[genre].update(each.counts)
    rows = [
        {"genre": genre, "utterances": totals[genre]["counted"], **shares(totals[genre])}
        for genre in sorted(totals, key=lambda genre: (genre == ALL, genre))
    ]
    first = Column("genre", "Genre"), Column("utterances", "Utterances", "count")
    return [
        Sheet("Claims of centering", [*first, *CLAIM_COLUMNS], rows, CLAIMS_NOTE),
        Sheet("Transitions, in percent", [first[0], *transition_columns(rows)], rows),
    ]


def coherence(tallies: Iterable[DocumentTally]) -> list[Sheet]:
    """The metrics of Karamanis and colleagues, for each document."""
    rows = []
    for each in tallies:
        counts = each.counts
        violations = sum(counts[claim] for claim in ("continuity", "cheapness", "coherence", "salience"))
        rows.append(
            {"document": each.document, "genre": each.genre, "utterances": counts["counted"]}
            | {"nocb": counts["continuity"], "cheap": counts["cheapness"], "kp": violations}
            | {"kp_rate": percent(violations, counts["counted"])}
            | {"bfp": [counts[f"bfp {name}"] for name in BFP_TRANSITIONS]}
        )
    columns = (
        Column("document", "Document"),
        Column("utterances", "Utterances", "count"),
        Column("nocb", "NOCB", "count"),
        Column("cheap", "CHEAP", "count"),
        Column("kp", "KP", "count"),
        Column("kp_rate", "KP per 100", "share"),
        Column("bfp", "BFP", "count"),
    )
    note = (
        "NOCB counts utterances with no Cb, CHEAP expensive transitions, and KP both of those and violations of "
        "coherence and salience; lower is better. BFP counts continues, retains, smooth and rough shifts."
    )
    return [Sheet("Coherence", columns, rows, note)]


def agreement(tallies: Iterable[DocumentTally]) -> list[Sheet]:
    """The corpus's own transitions against ours. Empty if it has none to compare."""
    counts = sum((each.counts for each in tallies), Counter[str]())
    if not counts["compared"]:
        return []
    pairs = [key.rsplit(" as ", 1) for key in counts if " as " in key]
    annotated = dict.fromkeys([*(name for name in TRANSITIONS if name in dict(pairs)), *sorted(dict(pairs))])
    rows = [
        {"annotated": theirs} | {ours: counts[f"{theirs} as {ours}"] for ours in TRANSITIONS} for theirs in annotated
    ]
    columns = [Column(each.key, each.heading, "count") for each in transition_columns(rows)]
    share = 100 * counts["agreed"] / counts["compared"]
    note = f"{counts['agreed']:,} of {counts['compared']:,} agree: {share:.1f}%. A document's first is not counted."
    return [
        Sheet("The corpus's transitions (rows) against ours", [Column("annotated", "Corpus"), *columns], rows, note)
    ]
