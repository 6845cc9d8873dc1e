"""Explanations as JSON Lines."""

from dataclasses import asdict

from anaphora_asp.model.explanations import Candidate, Explanation, Reason, Unfired
from anaphora_asp.writers.jsonl import Row, centers_row, link_row, mention_row


def _candidate_row(candidate: Candidate) -> Row:
    reasons = [_reason_row(reason) for reason in candidate.reasons]
    return vars(candidate) | {"mention": mention_row(candidate.mention), "reasons": reasons}


def _reason_row(reason: Reason) -> Row:
    row = {name: value for name, value in vars(reason).items() if value}
    return row | {"derivation": asdict(reason.derivation)} if reason.derivation else row


def _unfired_row(tried: Unfired) -> Row:
    return vars(tried) | {"mention": mention_row(tried.mention), "causes": list(map(_unfired_row, tried.causes))}


def explanation_row(explanation: Explanation) -> Row:
    row = link_row(explanation.document, explanation.link)
    row |= {
        "selector": explanation.selector,
        "summary": explanation.summary,
        "tied": explanation.link.tied,
        "unresolved": [_reason_row(reason) for reason in explanation.reasons],
        "candidates": [_candidate_row(candidate) for candidate in explanation.candidates],
    }
    if explanation.readings:
        row["all_readings"] = explanation.all_readings
        row["readings"] = [
            {"links": [{"pronoun": mention_row(one), "antecedent": mention_row(other)} for one, other in reading.links]}
            | {name: centers_row(reading.centers)[name] for name in ("cb", "cf", "transition", "cb_name", "cf_names")}
            | {"failed": reading.failed, "chosen": reading.chosen, "names": reading.names, "costs": dict(reading.costs)}
            for reading in explanation.readings
        ]
    if explanation.unfired:
        row["unfired"] = list(map(_unfired_row, explanation.unfired))
    if explanation.miss:
        row["error"] = vars(explanation.miss) | {"gold": mention_row(explanation.miss.gold)}
    if explanation.why_not:
        row |= {"why_not": _candidate_row(explanation.why_not), "flip": explanation.flip}
        if not explanation.why_not.reached:
            row["candidates"].append(row["why_not"])
    return row
