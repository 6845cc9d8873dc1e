"""A rewritten text in the form that it came in: a record of JSON Lines, or a file in its own encoding."""

import json
from typing import Any

from anaphora_asp.files.json_text import parse_json
from anaphora_asp.files.text import encoding_of
from anaphora_asp.model.described import Described
from anaphora_asp.model.results import Resolution
from anaphora_asp.readers.messages import messages_in
from anaphora_asp.writers.jsonl import resolution_rows
from anaphora_asp.writers.layout import laid_out
from anaphora_asp.writers.replaceable import Edit
from anaphora_asp.writers.rewriting import Rewriter, edited


def record_line(text: Described, resolution: Resolution) -> str:
    """The record's own fields as they were written, and two more. Any other document gets an `id` and a `text`."""
    document, edits = text.document, Rewriter(text, resolution).edits()
    line = document.framing.record or json.dumps({"id": document.id, "text": laid_out(document)[0]})
    key, fields = document.framing.key or "text", parse_json(line)
    if document.framing.key and isinstance(content := fields[key], list):
        _edit_messages(content, [start for start, _ in document.framing.messages], edits)
        rewritten: object = content
    else:
        rewritten = edited(laid_out(document)[0], edits)
    added = {f"rewritten_{key}": rewritten, "pronoun_links": resolution_rows(resolution)}
    while not fields.keys().isdisjoint(added):
        added = {f"_{name}": value for name, value in added.items()}
    return f"{line[:-1].rstrip()}, {json.dumps(added)[1:]}\n"


def _edit_messages(listed: list[Any], origins: list[int], edits: list[Edit]) -> None:
    waiting = edits[::-1]
    for message, origin in zip(messages_in(listed), origins, strict=True):
        own = []
        while waiting and waiting[-1][0] < origin + len(message.text):
            start, end, replacement = waiting.pop()
            own.append((start - origin, end - origin, replacement))
        message.holder[message.key] = edited(message.text, own)


def as_it_came(text: Described, resolution: Resolution) -> bytes:
    """Every byte of a text file that is not replaced is kept, even one that its encoding gives no meaning."""
    framing = text.document.framing
    if framing.record:
        return record_line(text, resolution).encode(errors="backslashreplace")
    rewriter = Rewriter(text, resolution)
    if framing.saved is None:
        return f"{rewriter.whole().removesuffix('\n')}\n".encode(errors="replace")
    mark, encoding = encoding_of(framing.saved)
    original = framing.saved.removeprefix(mark).decode(encoding, "surrogateescape")
    edits = (
        (start, end, replacement.encode(encoding, "xmlcharrefreplace").decode(encoding))
        for start, end, replacement in rewriter.edits()
    )
    return mark + edited(original, edits).encode(encoding, "surrogateescape")
