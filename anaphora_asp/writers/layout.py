"""A document as running text."""

from anaphora_asp.model.document import Document, Span
from anaphora_asp.readers.typing_out import words_and_spaces


def laid_out(document: Document) -> tuple[str, list[Span]]:
    """The text and each token's place in it. Input that came as tokens gets a line for each sentence."""
    if document.original is not None:
        return document.original, document.offsets
    words, spaces = words_and_spaces(document)
    ends = {end - 1 for _, end in document.sentence_spans}
    pieces, offsets, at = [], [], 0
    for token, (word, space) in enumerate(zip(words, spaces, strict=True)):
        pieces.append(word + ("\n" if token in ends else " " * space))
        # A word with no letters of its own goes with the next, as the article of "im Haus" does.
        start = at + (len(pieces[-1]) if not word and token not in ends else 0)
        offsets.append((start, start + len(word)))
        at += len(pieces[-1])
    return "".join(pieces), offsets


def is_spaced(text: str, offsets: list[Span], token: int) -> bool:
    """Whether a space follows it, or would if the markup and emoji after it were gone."""
    if token + 1 == len(offsets) or any(start == end for start, end in offsets[token : token + 2]):
        return True
    end, start = offsets[token][1], offsets[token + 1][0]
    parts_words = end < start and text[start].isalnum() and (text[end - 1].isalnum() or text[end - 1] in ".,;:!?")
    return parts_words or any(map(str.isspace, text[end:start]))
