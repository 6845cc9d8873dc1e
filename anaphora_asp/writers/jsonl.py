"""Links, chains and centers as JSON Lines. `docs/commands.md` lists the fields."""

import json
from collections.abc import Iterable
from typing import Any

from anaphora_asp.model.centers import Centers
from anaphora_asp.model.results import Link, Mention, Resolution
lazy from anaphora_asp.model.chains import Chain

Row = dict[str, Any]


def lines(rows: Iterable[Row]) -> str:
    return "".join(json.dumps(row) + "\n" for row in rows)


def mention_row(mention: Mention | None) -> Row | None:
    if mention is None:
        return None
    row: Row = {"start": mention.start, "end": mention.end, "head": mention.head, "text": mention.text}
    if mention.start_char is not None:
        row |= {"start_char": mention.start_char, "end_char": mention.end_char}
    if mention.parts:
        row["parts"] = list(map(mention_row, mention.parts))
    return row if mention.message is None else row | {"message": mention.message}


def link_row(document: str, link: Link) -> Row:
    return {
        "document": document,
        "pronoun": mention_row(link.pronoun),
        "antecedent": mention_row(link.antecedent),
        "referent": mention_row(link.referent),
        "name": link.name,
        "reasons": link.reasons,
        "confidence": link.confidence,
        "referent_confidence": link.referent_confidence,
    }


def resolution_rows(resolution: Resolution) -> list[Row]:
    return [link_row(resolution.document, link) for link in resolution.links]


def chain_row(document: str, chain: Chain) -> Row:
    name, referent, *mentions = map(mention_row, (chain.name, chain.referent, *chain.mentions))
    return {"document": document, "name": name, "mentions": mentions, "referent": referent}


def centers_row(centers: Centers) -> Row:
    return {
        "document": centers.document,
        "sentence": centers.sentence,
        "utterance": centers.utterance,
        "text": centers.text,
        "cb": mention_row(centers.cb),
        "cf": [mention_row(mention) for mention in centers.cf],
        "transition": centers.transition,
        "cb_name": centers.cb_name,
        "cf_names": centers.cf_names,
        "label": centers.label,
    }
