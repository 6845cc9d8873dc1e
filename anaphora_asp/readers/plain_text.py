"""Plain text of any length, and spaCy's `Doc` objects."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import tee

lazy from spacy.language import Language
lazy from spacy.tokens import Doc

from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.building import new_document
from anaphora_asp.readers.paragraphs import Paragraph, paragraphs
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL, PLAIN_CHARACTERS, add_tokens, parsed, pipeline

MAX_TEXT_CHARACTERS = 10_000_000
PIECE_CHARACTERS = 5_000
# No tokens: colour codes, control and zero-width characters, the marks of _emphasis_, and those of a Markdown heading.
UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff]"
    r"|(?<![\w*])[_*]{1,3}(?=[^\W_])|(?<=[^\s_*])[_*]{1,3}(?![\w*])|^#{1,6}(?= )"
)
# Nor is any of a Markdown link or image but its text: [text](target "title"), [text][label] and "[label]: target".
LINK = re.compile(
    r"(!?\[)([^\[\]]*)(\]\((?:<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))*)(?:\s+(?:\"[^\"]*\"|'[^']*'))?\)"
    r"|(?<!\d)\]\[[^\[\]]*\])"
)
LINK_DEFINITION = re.compile(r"^ {0,3}\[[^\[\]\n]+\]: +(?=\S*[/#.]\w)\S++(?: +\"[^\"\n]*\")?(?=\s*$)", re.MULTILINE)
# Nor are the commonest tags of HTML, or its no-break space, which scraped text often keeps.
HTML = re.compile(
    r"</?(?:a|b|blockquote|br|code|div|em|h[1-6]|i|img|li|ol|p|span|strong|sub|sup|u|ul)"
    r"(?:\s++[\w-]++=(?:\"[^\"<>]*+\"|'[^'<>]*+'|[^\s\"'<>]++))*+\s*+/?>|&nbsp;",
    re.IGNORECASE,
)
# spaCy's tokenizer leaves a dash joined to the marks around it, and is slow on very long runs of characters.
SET_APART = re.compile(r"--+|—|\S{200}")
# An accent that is saved apart from its letter, or a soft hyphen.
JOINED_ON = re.compile("[\u0300-\u036f\xad]")
LETTER = re.compile(rf"\s|.{JOINED_ON.pattern}*")
# Where to cut a paragraph that is too long, best first.
CUTS = [
    re.compile(rf"(?s).{{{PIECE_CHARACTERS // 2},}}{end}") for end in (r"[a-z]{3}[.!?][\"'”’]?\s", r"[.;!?]\s", r"\s")
]


def parse_text(text: str, name: str = "document", *, model: str = DEFAULT_MODEL, file: str | None = None) -> Document:
    """Parse text as one document. Line breaks inside a paragraph make no difference but to the offsets."""
    if len(text) > MAX_TEXT_CHARACTERS:
        raise InputError(f"the text is over the limit of {MAX_TEXT_CHARACTERS:,} characters; split it", file)
    document = new_document(name, file)
    document.original = text
    if not text.strip():
        return document
    nlp = pipeline(model)
    pieces, to_parse = tee((paragraph, *_tokenized(nlp, plain, start)) for paragraph, start, plain in _pieces(text))
    for (paragraph, _, offsets), doc in zip(pieces, parsed(nlp, (doc for _, doc, _ in to_parse)), strict=True):
        first = len(document.sentences)
        document.offsets += offsets
        for sentence in doc.sents if len(doc) else ():
            forms = [text[start:end] for start, end in offsets[sentence.start : sentence.end]]
            add_tokens(document, list(sentence), forms)
        _mark_paragraph(document, first, paragraph)
    return _without_lone_heading(document)


def _tokenized(nlp: Language, plain: str, start: int) -> tuple[Doc, list[Span]]:
    """With single spaces between its words, and each token's place in the whole text."""
    places: Sequence[int] = range(len(plain) + 1)
    if not plain.isascii() and JOINED_ON.search(plain):
        letters = list(LETTER.finditer(plain))
        places = [*(letter.start() for letter in letters), len(plain)]
        plain = "".join(unicodedata.normalize("NFC", letter[0])[0] for letter in letters)
    doc = nlp.make_doc(" ".join(SET_APART.sub(r" \g<0> ", plain).split()))
    offsets, at = [], 0
    for word in (token.text for token in doc):
        at = plain.index(word, at) + len(word)
        offsets.append((start + places[at - len(word)], start + places[at]))
    return doc, offsets


def _pieces(text: str) -> Iterator[tuple[Paragraph, int, str]]:
    """Each piece's paragraph, its offset, and its characters as the parser is to see them, one for one."""
    for paragraph in paragraphs(text):
        start, plain = paragraph.start, _unmarked(text[paragraph.start : paragraph.end])
        while start < paragraph.end:
            end = min(start + PIECE_CHARACTERS, paragraph.end)
            if end < paragraph.end:
                end = next((cut.end() for pattern in CUTS if (cut := pattern.match(text, start, end))), end)
            yield paragraph, start, plain[start - paragraph.start : end - paragraph.start]
            start = end


def _unmarked(text: str) -> str:
    """With a space for each character of markup."""

    def blank(match: re.Match[str]) -> str:
        return " " * len(match[0])

    text = LINK_DEFINITION.sub(blank, HTML.sub(blank, text))
    for _ in range(2):  # an image may be a link's text
        text = LINK.sub(lambda link: " " * len(link[1]) + link[2] + " " * len(link[3]), text)
    return UNSEEN.sub(blank, text).translate(PLAIN_CHARACTERS)


def _mark_paragraph(document: Document, first: int, paragraph: Paragraph) -> None:
    """Mark the sentences from `first` on, which are of this paragraph."""
    for sentence in document.sentences[first:]:
        before = sentence.tree.start - 1
        sentence.opens_paragraph = before < 0 or document.offsets[before][0] < paragraph.start
        sentence.tree.functions += ("HLN",) * paragraph.is_heading


def _without_lone_heading(document: Document) -> Document:
    """A line that heads nothing is no heading."""
    for sentence in reversed(document.sentences):
        if "HLN" not in sentence.tree.functions:
            break
        sentence.tree.functions = sentence.tree.functions[:-1]
    return document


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
