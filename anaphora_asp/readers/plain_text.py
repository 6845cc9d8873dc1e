"""Text of any length, lists of messages, and spaCy's `Doc` objects."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import tee
from pathlib import Path

lazy from spacy.tokens import Doc

from anaphora_asp.languages import ENGLISH, Language, language_of
from anaphora_asp.lexicon.spelling import Spelling, spelling_of
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.building import new_document
from anaphora_asp.readers.messages import Message
from anaphora_asp.readers.prose.paragraphs import paragraphs
from anaphora_asp.readers.prose.units import Prose, Unit, prose_of
from anaphora_asp.readers.spacy_parsing import GIVE_CONLLU, Parser, add_tokens, default_model, parsed, pipeline
from anaphora_asp.readers.spacy_universal import are_universal, has_own_tokens
lazy from anaphora_asp.readers.tokenizing import pieces

MAX_TEXT_CHARACTERS = 10_000_000
BETWEEN_MESSAGES = "\n\n"
TYPOGRAPHY = re.compile("[’«»“”\xa0\u202f\u0300-\u036f]")


def parse_text(
    text: str,
    name: str = "document",
    *,
    markdown: bool = False,
    model: str | None = None,
    file: str | None = None,
    language: str | Path | Language = ENGLISH.name,
) -> Document:
    """Parse text as one document. Without `markdown`, it is read as Markdown only if it has the signs of it."""
    document = _unparsed(text, name, file, spoken := language_of(language))
    prose = prose_of(text, markdown=markdown, spelling=spelling_of(spoken))
    return _filled(document, [(0, prose)], partial(pipeline, model, spoken))


def parse_messages(messages: Sequence[Message], name: str, model: str, file: str, language: Language) -> Document:
    """The markup of one does not reach into the next."""
    document, start, found = (
        _unparsed(BETWEEN_MESSAGES.join(each.text for each in messages), name, file, language),
        0,
        [],
    )
    for message in messages:
        found.append((start, prose_of(message.text, author=message.speaker, spelling=spelling_of(language))))
        document.framing.messages.append((start, message.number))
        start += len(message.text) + len(BETWEEN_MESSAGES)
    return _filled(document, found, partial(pipeline, model, language))


def _unparsed(text: str, name: str, file: str | None, language: Language) -> Document:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InputError(f"the text is over the limit of {MAX_TEXT_CHARACTERS:,} characters; split it", file)
    document = new_document(name, file, language)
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
            add_tokens(document, list(sentence), piece.forms[sentence.start : sentence.end], nlp.spelling)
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


def reread(doc: Doc, parser: Callable[[], Parser], language: Language) -> Document:
    """As `from_spacy` if all of it is prose with usual capitals. Otherwise its parse is of no use, and is made anew."""
    prose = prose_of(text := doc.text, spelling=(spelling := spelling_of(language)))
    is_bare = not prose.is_markdown and not any(unit.speaker for unit in prose.units)
    is_bare = is_bare and not (spelling and _needs_new_tokens(text, spelling))
    if is_bare and " ".join(unit.cased for unit in prose.units).split() == text.split():
        return from_spacy(doc, language=language)
    return _filled(_unparsed(text, "document", None, language), [(0, prose)], parser)


def _needs_new_tokens(text: str, spelling: Spelling) -> bool:
    """Or plain ones, for its apostrophes, quotation marks or spaces."""
    return bool(TYPOGRAPHY.search(text)) or has_own_tokens(text, spelling)


def language_in(code: str | None) -> str:
    """That of a pipeline with this code. One for no language in particular is taken for English."""
    return code if code and code != "xx" else ENGLISH.name


def from_spacy(doc: Doc, name: str = "document", *, language: str | Path | Language | None = None) -> Document:
    """A `Doc` that is already tagged and parsed, by default in its own language. Whitespace tokens are not counted."""
    spoken = language_of(language or language_in(doc.lang_))
    spelling = spelling_of(spoken)
    if len(doc) and not (doc.has_annotation("DEP") and (doc.has_annotation("TAG") or doc.has_annotation("POS"))):
        raise InputError(f"the Doc needs tags and a dependency parse, such as {default_model(spoken)} gives")
    if spelling and not are_universal(token.dep_ for token in doc if token.dep):
        raise InputError(f"the Doc's relations are not those of Universal Dependencies; {GIVE_CONLLU}")
    document = new_document(name, None, spoken)
    document.original = text = doc.text
    starts = (paragraph.start for paragraph in paragraphs(text))
    next_paragraph = next(starts, len(text))
    for sentence in doc.sents if len(doc) else ():
        if tokens := [token for token in sentence if not token.is_space]:
            first = len(document.sentences)
            add_tokens(document, tokens, [token.text for token in tokens], spelling)
            document.offsets += [(token.idx, token.idx + len(token)) for token in tokens]
            while next_paragraph <= tokens[0].idx:
                document.sentences[first].opens_paragraph = True
                next_paragraph = next(starts, len(text))
    return document
