"""Text with its gold coreference in brackets."""

import logging
import re
from collections.abc import Sequence

from anaphora_asp.model.document import Document, Span
from anaphora_asp.readers.coreference import tokens_over
from anaphora_asp.readers.marks import NAME, Mark, line_at, unmarked
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL
lazy from anaphora_asp.readers.plain_text import parse_text

log = logging.getLogger(__name__)

# As in "him_i", "[him] _i" and "[him]i".
STRAY_LABEL = re.compile(rf"(?:(?<=[^\W_])_\{{?|\] _\{{?|(?<=[^\W\d_]\]))({NAME})")


def parse_marked(
    text: str, name: str = "document", *, markdown: bool = False, model: str = DEFAULT_MODEL, file: str | None = None
) -> Document:
    """As `parse_text` on the text without its marks, which is the document's `original`. The marks are its gold."""
    original, marks = unmarked(text, file)
    document = parse_text(original, name, markdown=markdown, model=model, file=file)
    gold: dict[Span, str] = {}
    wordless, doubled = [], []
    for mark in marks:
        if (span := tokens_over(document, mark.start, mark.end)) is None:
            wordless.append(mark)
        elif gold.setdefault(span, mark.entity) != mark.entity:
            doubled.append(mark)
    document.gold = dict(sorted(gold.items())) if marks else None
    _warn_left_out(wordless, "holds no word of a sentence", text, file or name)
    _warn_left_out(doubled, "is over the same words as one with another label", text, file or name)
    labels = set(gold.values())
    if stray := next((each for each in STRAY_LABEL.finditer(original) if each[1] in labels), None):
        word = original[max(stray.start() - 20, 0) : stray.end()].split()[-1]
        cause = f'"{word}" is read as text; a mark is written [words]_{stray[1]}'
        log.warning("%s:%d: %s", file or name, line_at(original, stray.start()), cause)
    return document


def _warn_left_out(marks: Sequence[Mark], cause: str, text: str, file: str) -> None:
    if marks:
        others = f" ({len(marks):,} in all)" * (len(marks) > 1)
        log.warning("%s:%d: a mark that %s is left out%s", file, line_at(text, marks[0].place), cause, others)
