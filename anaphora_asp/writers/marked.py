"""Text with coreference in brackets, as `--input-format marked` reads it."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count, pairwise

from anaphora_asp.evaluation.bracketing import bracketed
from anaphora_asp.model.chains import chains
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.results import Resolution
from anaphora_asp.readers.marks import NAME, SUBSCRIPTS
from anaphora_asp.writers.layout import laid_out

# A pair that can stay as it is, such as "[sic]"; any other bracket; or the backslashes that a mark would follow.
SPECIAL = re.compile(rf"(?<!\\)(\\*+)(?:((?<!\x1b)\[[^\[\]\\]*+\](?![_{SUBSCRIPTS}]))|([\[\]])|\Z)")
WRITABLE_LABEL = re.compile(r"\w(?:[\w+,.: -]*\w)?")
# What would be read as more of a label.
RUNS_ON = re.compile(r"[\w/+]")


def marked_text(document: Document, entities: Mapping[Span, str]) -> str:
    """The text, with each span of tokens in brackets and its entity's label after it.

    A label that the notation cannot hold becomes a number. Of two spans that cross, the later is left out.
    """
    text, offsets = laid_out(document)
    labels = _labels(entities.values())
    opening: defaultdict[int, str] = defaultdict(str)
    closing: defaultdict[int, list[str]] = defaultdict(list)
    for start, end in reversed(_nested(entities, document)):
        opening[offsets[start][0]] += "["
        closing[offsets[end - 1][1]].append(labels[entities[start, end]])
    pieces = []
    for start, end in pairwise(cuts := [0, *sorted({*opening, *closing})]):
        pieces.append(_escaped(text[start:end], is_last=False))
        for label in closing[end]:
            is_bare = re.fullmatch(NAME, label) and not RUNS_ON.match(text, end)
            pieces.append(f"]_{label}" if is_bare else f"]_{{{label}}}")
        pieces.append(opening[end])
    return "".join(pieces) + _escaped(text[cuts[-1] :], is_last=True)


def marked_chains(text: Described, resolution: Resolution) -> str:
    """Entities are numbered from 1, by their first mentions."""
    found = bracketed(chain.mentions for chain in chains(text, resolution))
    entities = {(each.start, each.end): str(number) for number, chain in enumerate(found, 1) for each in chain}
    return marked_text(text.document, entities)


def _labels(entities: Iterable[str]) -> dict[str, str]:
    given = dict.fromkeys(entities)
    unused = (number for number in map(str, count(1)) if number not in given)
    return {entity: entity if WRITABLE_LABEL.fullmatch(entity) else next(unused) for entity in given}


def _nested(spans: Iterable[Span], document: Document) -> list[Span]:
    """In the order in which they open."""
    kept, ends = [], list[int]()
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if not 0 <= start < end <= len(document.words):
            raise ValueError(f"{document.id} has no tokens from {start} to {end}")
        while ends and ends[-1] <= start:
            ends.pop()
        if ends and ends[-1] < end:
            logging.getLogger(__name__).warning("%s: a mention that crosses another is left unmarked", document.id)
        else:
            kept.append((start, end))
            ends.append(end)
    return kept


def _escaped(text: str, *, is_last: bool) -> str:
    def escape(found: re.Match[str]) -> str:
        backslashes, pair, bracket = found.groups("")
        if is_last and not (pair or bracket):
            return backslashes
        return backslashes * 2 + (pair or "\\" * len(bracket) + bracket)

    return SPECIAL.sub(escape, text)
