"""What a spaCy `Doc` keeps of its links: plain data by character offsets, which can be saved or sent anywhere.

srsly imports this whenever it reads msgpack, so it imports nothing until a record turns up.
"""

from collections.abc import Callable
from typing import Any

lazy from spacy.tokens import Doc

lazy from anaphora_asp.in_spacy.attributes import add_extensions
lazy from anaphora_asp.model.results import Link, Mention

KEY = "anaphora"
FIELDS = {"settings", "links", "chains"}


class Record(dict[str, Any]):
    """A process that reads one gains the attributes that show it. Other processes are left as they are."""

    def __reduce__(self) -> tuple[Any, ...]:
        return restored, (dict(self),)


def restored(fields: dict[str, Any]) -> Record:
    add_extensions()
    return Record(fields)


def decode(value: dict[Any, Any], chain: Callable[[Any], Any] | None = None) -> Any:
    """srsly's hook for each mapping that it reads."""
    if "chains" in value and value.keys() >= FIELDS:
        return restored(value)
    return chain(value) if chain else value


def place(mention: Mention | None) -> list[int] | None:
    """None for what is no run of tokens: a split antecedent, or a speaker's label."""
    is_span = mention and mention.start < mention.end and not mention.parts
    return [mention.start_char or 0, mention.end_char or 0] if mention and is_span else None


def link_entry(link: Link) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "antecedent": place(link.antecedent),
        "referent": place(link.referent),
        "confidence": link.confidence,
    }
    if link.pronoun.end - link.pronoun.start == 1 and link.pronoun.text.startswith("-"):
        entry["inset"] = link.pronoun.text.rfind("-")  # spaCy has two tokens in "-t-il"
    split = next((each for each in (link.antecedent, link.referent) if each and each.parts), None)
    return {**entry, "parts": list(map(place, split.parts))} if split else entry


def keep(doc: Doc, record: Record) -> None:
    """Under a span's key, whose offsets spaCy moves when it cuts a `Doc` out of this one or joins it to others."""
    data: dict[Any, Any] = doc.user_data
    for key in list(filter(_is_ours, data)):
        del data[key]
    data["._.", KEY, 0, len(record["original"])] = record


def records(doc: Doc) -> list[tuple[int, Record]]:
    """Each with the offset at which its text begins, which may lie before the `Doc`'s start."""
    found = ((0 if key == KEY else int(key[2]), record) for key, record in doc.user_data.items() if _is_ours(key))
    return sorted(found, key=lambda pair: pair[0])


def _is_ours(key: object) -> bool:
    """0.1 used the bare key."""
    return key == KEY or (isinstance(key, tuple) and key[:2] == ("._.", KEY))
