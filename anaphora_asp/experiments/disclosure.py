"""Byron's (2001) standard disclosure: every pronoun of the corpus, and what became of it."""

from collections import Counter

from anaphora_asp.evaluation.scoring import OUT_OF_SCOPE, Evaluation
from anaphora_asp.model.sheets import Column, Sheet, percent

TOTAL = "total"
REFERENTIAL_EXCLUSIONS = {
    "speech_participant": "1st, 2nd person",
    "demonstrative": "demonstrative",
    "other_form": "other form",
    "quoted": "quoted",
    "no_earlier_mention": "first mention",
}
HEADINGS = {
    "raw_count": "Raw count",
    "unannotated": "  less unannotated",
    "referential": "Referential",
    **{reason: f"  less {words}" for reason, words in REFERENTIAL_EXCLUSIONS.items()},
    "evaluation_set": "Evaluation set",
    "attempted": "Attempted",
    "right_within": "Right, within",
    "right_across": "Right, across",
    "right_referents": "Right referents",
    "precision": "Precision, %",
    "recall": "Recall, %",
    "resolution_rate": "Resolution rate, %",
}
NOTE = (
    "Unannotated pronouns are in no gold chain, so most do not refer. A first mention has no earlier mention: it is "
    "cataphoric, generic, or has a split or unmarked antecedent. The resolution rate is out of all referential ones."
)


def disclosure(evaluation: Evaluation) -> dict[str, dict[str, float | None]]:
    """For each pronoun, those out of scope and the total, each row of the table."""
    counts = {word: Counter(score.counts) for word, score in evaluation.by["pronoun"].items()}
    for (word, reason), count in evaluation.excluded.items():
        counts.setdefault(word, Counter())[reason] = count
    outside = counts.pop(OUT_OF_SCOPE, Counter())
    columns = dict(sorted(counts.items(), key=lambda pair: (-pair[1]["anaphoric"], pair[0])))
    columns |= {OUT_OF_SCOPE: outside, TOTAL: sum(counts.values(), outside)}
    return {word: _column(each) for word, each in columns.items()}


def _column(counts: Counter[str]) -> dict[str, float | None]:
    referential = counts["anaphoric"] + sum(counts[reason] for reason in REFERENTIAL_EXCLUSIONS)
    rates = {"precision": counts["attempted"], "recall": counts["anaphoric"], "resolution_rate": referential}
    return {
        "raw_count": referential + counts["unannotated"],
        "unannotated": counts["unannotated"],
        "referential": referential,
        **{reason: counts[reason] for reason in REFERENTIAL_EXCLUSIONS},
        "evaluation_set": counts["anaphoric"],
        "attempted": counts["attempted"],
        "right_within": counts["right within"],
        "right_across": counts["right"] - counts["right within"],
        "right_referents": counts["grounded"],
        **{name: (share := percent(counts["right"], whole)) and round(share, 1) for name, whole in rates.items()},
    }


def disclosure_sheets(evaluation: Evaluation, *, words_a_sheet: int = 8) -> list[Sheet]:
    """Cut into sheets that fit a terminal."""
    table = disclosure(evaluation)
    rows = [{"": heading} | {word: table[word][key] for word in table} for key, heading in HEADINGS.items()]
    columns = [Column(word, word, "count") for word in table]
    title = f"Disclosure for {evaluation.algorithm}, after Byron"
    starts = range(0, len(columns), words_a_sheet)
    return [
        Sheet("" if at else title, [Column("", ""), *columns[at : at + words_a_sheet]], rows, NOTE * (at == starts[-1]))
        for at in starts
    ]
