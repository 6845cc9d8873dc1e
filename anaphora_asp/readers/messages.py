"""A record's list of messages, as chat services and datasets write it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from anaphora_asp.model.errors import InputError

LIST_FIELDS = ("messages", "conversation", "conversations", "turns", "dialogue", "dialog", "utterances")
SPEAKER_FIELDS = ("speaker", "name", "author", "from", "sender", "user", "username", "role")
TEXT_FIELDS = ("text", "content", "message", "value", "body", "utterance", "parts")
# What programs say to one another.
NOT_SPEAKERS = ("tool", "function")
MAX_DEPTH = 4


class Message(NamedTuple):
    """The text is `holder[key]`, where it can be replaced. `number` is its message's place in the list."""

    speaker: str
    number: int
    holder: Any
    key: str | int

    @property
    def text(self) -> str:
        return str(self.holder[self.key])


def key_of(fields: dict[str, Any], wanted: Sequence[str]) -> str | None:
    """The first that it has, in any letter case. One that is empty comes last."""
    keys = {key.strip().lower(): key for key in fields}
    found = [name if name in fields else keys[name.lower()] for name in wanted if name.lower() in keys]
    return next((key for key in found if fields[key] not in (None, "")), found[0] if found else None)


def messages_in(listed: list[Any]) -> list[Message]:
    """One that names no speaker has its number for one. One whose content is a list of parts gives each text."""
    found = []
    for number, message in enumerate(listed):
        fields = message if isinstance(message, dict) else {}
        if fields.get("role") not in NOT_SPEAKERS:
            found += [Message(_speaker(fields) or str(number), number, *place) for place in _texts(listed, number)]
    if listed and not found and not any(isinstance(each, dict) and key_of(each, TEXT_FIELDS) for each in listed):
        cause = f"a message should be a string, or have one of the fields {', '.join(TEXT_FIELDS)}"
        raise InputError(f"{cause}, unlike {json.dumps(listed[0])[:40]}")
    return found


def _speaker(message: dict[str, Any]) -> str:
    named = message[key] if (key := key_of(message, SPEAKER_FIELDS)) else None
    if isinstance(named, dict):
        named = named[key] if (key := key_of(named, (*SPEAKER_FIELDS, "displayName", "id"))) else None
    return "" if named is None else str(named)


def _texts(holder: Any, key: str | int, depth: int = 0) -> Iterator[tuple[Any, str | int]]:
    content = holder[key]
    if isinstance(content, str):
        yield holder, key
    elif isinstance(content, list) and depth < MAX_DEPTH:
        for at in range(len(content)):
            yield from _texts(content, at, depth + 1)
    elif isinstance(content, dict) and depth < MAX_DEPTH and content.get("type") != "tool_result":
        yield from _texts(content, inner, depth + 1) if (inner := key_of(content, TEXT_FIELDS)) else ()
