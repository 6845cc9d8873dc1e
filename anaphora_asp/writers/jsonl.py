"""Results as JSON Lines. `docs/commands.md` lists the fields."""

import json
from collections.abc import Iterable
from typing import Any

from anaphora_asp.experiments.scoring import Evaluation, Score
from anaphora_asp.model.results import Centers, Link, Mention, Resolution

Row = dict[str, Any]
MEASURES = ("accuracy", "grounded", "precision", "f1", "tie_break")


def lines(rows: Iterable[Row]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)


def mention_row(mention: Mention | None) -> Row | None:
    if mention is None:
        return None
    return {"start": mention.start, "end": mention.end, "head": mention.head, "text": mention.text}


def link_row(document: str, link: Link) -> Row:
    return {
        "document": document,
        "pronoun": mention_row(link.pronoun),
        "antecedent": mention_row(link.antecedent),
        "referent": mention_row(link.referent),
        "reasons": link.reasons,
    }


def resolution_rows(resolution: Resolution) -> list[Row]:
    return [link_row(resolution.document, link) for link in resolution.links]


def centers_row(centers: Centers) -> Row:
    return {
        "document": centers.document,
        "sentence": centers.sentence,
        "utterance": centers.utterance,
        "text": centers.text,
        "cb": mention_row(centers.cb),
        "cf": [mention_row(mention) for mention in centers.cf],
        "transition": centers.transition,
    }


def _score_row(score: Score) -> Row:
    shares = {measure: getattr(score, measure) for measure in MEASURES}
    return {"anaphoric": score.anaphoric} | {name: share and round(share, 1) for name, share in shares.items()}


def evaluation_row(evaluation: Evaluation) -> Row:
    by = {
        breakdown: {value: _score_row(score) for value, score in sorted(scores.items())}
        for breakdown, scores in evaluation.by.items()
    }
    return {"algorithm": evaluation.algorithm, **_score_row(evaluation.overall), "by": by}
