"""A record's list of messages, as chat services and datasets write it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from anaphora_asp.model.errors import InputError

LIST_FIELDS = ("messages", "conversation", "conversations", "turns", "dialogue", "dialog", "utterances")
SPEAKER_FIELDS = ("speaker", "name", "author", "from", "sender", "user", "username", "role")
TEXT_FIELDS = ("text", "content", "message", "value", "body", "utterance")
# What programs say to one another.
NOT_SPEAKERS = ("tool", "function")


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
    """The first that it has, in any letter case, or else as null."""
    keys = {key.strip().lower(): key for key in fields}
    found = [name if name in fields else keys[name.lower()] for name in wanted if name.lower() in keys]
    return next((key for key in found if fields[key] is not None), found[0] if found else None)


def messages_in(listed: list[Any]) -> Iterator[Message]:
    """One that names no speaker has its number for one. One whose content is a list of parts gives each text."""
    for number, message in enumerate(listed):
        if isinstance(message, str):
            yield Message(str(number), number, listed, number)
            continue
        if not (isinstance(message, dict) and (key := key_of(message, TEXT_FIELDS))):
            if isinstance(message, dict) and "tool_calls" in message:
                continue
            cause = f"message {number + 1} should be a string, or have one of the fields {', '.join(TEXT_FIELDS)}"
            raise InputError(f"{cause}, unlike {json.dumps(message)[:40]}")
        if message.get("role") in NOT_SPEAKERS:
            continue
        speaker = _speaker(message) or str(number)
        for holder, at in _texts(message, key):
            yield Message(speaker, number, holder, at)


def _speaker(message: dict[str, Any]) -> str:
    named = message[key] if (key := key_of(message, SPEAKER_FIELDS)) else None
    if isinstance(named, dict):
        named = named[key] if (key := key_of(named, (*SPEAKER_FIELDS, "id"))) else None
    return "" if named is None else str(named)


def _texts(message: dict[str, Any], key: str) -> Iterator[tuple[Any, str | int]]:
    if isinstance(content := message[key], str):
        yield message, key
    for at, part in enumerate(content) if isinstance(content, list) else ():
        if isinstance(part, str):
            yield content, at
        elif isinstance(part, dict) and isinstance(part.get("text"), str):
            yield part, "text"
