"""Text with its gold coreference in brackets."""

import logging
import re
from pathlib import Path

from anaphora_asp.languages import ENGLISH, Language
from anaphora_asp.model.document import Document, Span
from anaphora_asp.readers.coreference import tokens_over
from anaphora_asp.readers.marks import NAME, line_at, unmarked
lazy from anaphora_asp.readers.plain_text import parse_text

log = logging.getLogger(__name__)

# As in "him_i", "[him] _i" and "[him]i".
STRAY_LABEL = re.compile(rf"(?:(?<=[^\W_])_\{{?|\] _\{{?|(?<=[^\W\d_]\]))({NAME})")


def parse_marked(
    text: str,
    name: str = "document",
    *,
    markdown: bool = False,
    model: str | None = None,
    file: str | None = None,
    line: int | None = None,
    language: str | Path | Language = ENGLISH.name,
) -> Document:
    """As `parse_text` on the text without its marks, which is the document's `original`. The marks are its gold.

    `line` is for warnings about a text that lies on one line of its file.
    """

    def warn(within: str, place: int, cause: str) -> None:
        log.warning("%s:%d: %s", file or name, line or line_at(within, place), cause)

    original, marks = unmarked(text, file)
    document = parse_text(original, name, markdown=markdown, model=model, file=file, language=language)
    gold: dict[Span, str] = {}
    wordless, doubled = [], []
    for mark in marks:
        if (span := tokens_over(document, mark.start, mark.end)) is None:
            wordless.append(mark)
        elif gold.setdefault(span, mark.entity) != mark.entity:
            doubled.append(mark)
    document.gold = dict(sorted(gold.items())) if marks else None
    for left_out, cause in (wordless, "holds no word of a sentence"), (doubled, "has the words of another"):
        if left_out:
            others = f" ({len(left_out):,} in all)" * (len(left_out) > 1)
            warn(text, left_out[0].place, f"a mark that {cause} is left out{others}")
    labels = set(gold.values())
    if stray := next((each for each in STRAY_LABEL.finditer(original) if each[1] in labels), None):
        word = original[max(stray.start() - 20, 0) : stray.end()].split()[-1]
        warn(original, stray.start(), f'"{word}" is read as text; a mark is written [words]_{stray[1]}')
    return document
