"""Text of any length, lists of messages, and spaCy's `Doc` objects."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import tee

lazy from spacy.tokens import Doc

from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.building import new_document
from anaphora_asp.readers.messages import Message
from anaphora_asp.readers.prose.paragraphs import paragraphs
from anaphora_asp.readers.prose.units import Prose, Unit, prose_of
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL, Parser, add_tokens, parsed, pipeline
lazy from anaphora_asp.readers.tokenizing import pieces

MAX_TEXT_CHARACTERS = 10_000_000
BETWEEN_MESSAGES = "\n\n"


def parse_text(
    text: str, name: str = "document", *, markdown: bool = False, model: str = DEFAULT_MODEL, file: str | None = None
) -> Document:
    """Parse text as one document. Without `markdown`, it is read as Markdown only if it has the signs of it."""
    document = _unparsed(text, name, file)
    return _filled(document, [(0, prose_of(text, markdown=markdown))], partial(pipeline, model))


def parse_messages(messages: Sequence[Message], name: str, model: str, file: str) -> Document:
    """The markup of one does not reach into the next."""
    document, start, found = _unparsed(BETWEEN_MESSAGES.join(each.text for each in messages), name, file), 0, []
    for message in messages:
        found.append((start, prose_of(message.text, author=message.speaker)))
        document.framing.messages.append((start, message.number))
        start += len(message.text) + len(BETWEEN_MESSAGES)
    return _filled(document, found, partial(pipeline, model))


def _unparsed(text: str, name: str, file: str | None) -> Document:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InputError(f"the text is over the limit of {MAX_TEXT_CHARACTERS:,} characters; split it", file)
    document = new_document(name, file)
    document.original = text
    return document


def _filled(document: Document, parts: Iterable[tuple[int, Prose]], parser: Callable[[], Parser]) -> Document:
    units: list[Unit] = []
    for start, prose in parts:
        units += [unit._replace(start=start + unit.start) for unit in prose.units]
        document.framing.fixed += [(start + first, start + end) for first, end in prose.fixed]
        document.framing.is_markdown |= prose.is_markdown
    if not units:
        return document
    nlp = parser()
    found, to_parse = tee(piece for unit in units for piece in pieces(nlp, unit, document.original or ""))
    for piece, doc in zip(found, parsed(nlp, (each.doc for each in to_parse)), strict=True):
        first, before = len(document.sentences), len(document.words)
        for sentence in doc.sents if len(doc) else ():
            add_tokens(document, list(sentence), piece.forms[sentence.start : sentence.end])
        document.words[before:] = piece.words
        document.offsets += piece.offsets
        _mark_unit(document, first, piece.unit)
    return _without_lone_heading(document)


def _mark_unit(document: Document, first: int, unit: Unit) -> None:
    """Mark the sentences from `first` on, which are of this unit."""
    for sentence in document.sentences[first:]:
        before = sentence.tree.start - 1
        sentence.opens_paragraph = before < 0 or document.offsets[before][0] < unit.start
        sentence.speaker = unit.speaker
        sentence.tree.functions += ("HLN",) * unit.is_heading


def _without_lone_heading(document: Document) -> Document:
    """A line that heads nothing is no heading."""
    for sentence in reversed(document.sentences):
        if "HLN" not in sentence.tree.functions:
            break
        sentence.tree.functions = sentence.tree.functions[:-1]
    return document


def reread(doc: Doc, parser: Callable[[], Parser]) -> Document:
    """As `from_spacy` if all of it is prose with usual capitals. Otherwise its parse is of no use, and is made anew."""
    prose = prose_of(text := doc.text)
    is_bare = not prose.is_markdown and not any(unit.speaker for unit in prose.units)
    if is_bare and " ".join(unit.cased for unit in prose.units).split() == text.split():
        return from_spacy(doc)
    return _filled(_unparsed(text, "document", None), [(0, prose)], parser)


def from_spacy(doc: Doc, name: str = "document") -> Document:
    """A `Doc` that is already tagged and parsed. Its whitespace tokens are not counted."""
    if len(doc) and not (doc.has_annotation("DEP") and (doc.has_annotation("TAG") or doc.has_annotation("POS"))):
        raise InputError(f"the Doc needs tags and a dependency parse, such as {DEFAULT_MODEL} gives")
    document = new_document(name)
    document.original = text = doc.text
    starts = (paragraph.start for paragraph in paragraphs(text))
    next_paragraph = next(starts, len(text))
    for sentence in doc.sents if len(doc) else ():
        if tokens := [token for token in sentence if not token.is_space]:
            first = len(document.sentences)
            add_tokens(document, tokens, [token.text for token in tokens])
            document.offsets += [(token.idx, token.idx + len(token)) for token in tokens]
            while next_paragraph <= tokens[0].idx:
                document.sentences[first].opens_paragraph = True
                next_paragraph = next(starts, len(text))
    return document
