"""Who speaks where: by labels, by mail's headers, and by the depth of quotation."""

import re
from collections.abc import Iterable, Iterator
from operator import itemgetter

from anaphora_asp.readers.prose.labels import Label
from anaphora_asp.readers.prose.mail import Note, quote_depth

LINE_WITH_WORDS = re.compile(r"^[ \t]*+(\S)", re.MULTILINE)


def turns(
    source: str, seen: str, marks: Iterable[Label | Note], sections: Iterable[int], author: str
) -> list[tuple[int, str]]:
    """Where each begins, and its speaker. A quotation with no known writer is that of its marks, as in ">>".

    The `author` has the word at the start, and again where each of `sections` begins.
    """
    speakers, depth, found = {0: author}, 0, [(0, author)]
    events: list[tuple[int, Label | Note | int | None]] = [*_depths(source, seen), *((at, None) for at in sections)]
    for at, event in sorted([*events, *((mark.start, mark) for mark in marks)], key=itemgetter(0)):
        match event:
            case Label(speaker=speaker):
                speakers[depth] = speaker
            case Note(writer=writer, introduces_quote=is_deeper) if writer:
                speakers[depth + is_deeper] = writer
            case int():
                depth = event
            case None:
                speakers = {0: author}
        found.append((at, speakers.get(depth, ">" * depth)))
    return found


def _depths(source: str, seen: str) -> Iterator[tuple[int, int]]:
    """Each line that changes it. Wrapping may have left the rest of a quoted sentence with fewer marks."""
    depth, last = 0, 0
    for line in LINE_WITH_WORDS.finditer(seen) if ">" in source else ():
        own, start = quote_depth(source, line.start()), line.start()
        runs_on = own < depth and line[1].islower() and source.count("\n", last, start) == 1
        if own != depth and not (runs_on and source[last:start].rstrip()[-1] not in ".!?"):
            yield start, (depth := own)
        last = start
