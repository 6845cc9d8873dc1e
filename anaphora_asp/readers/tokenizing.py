"""A unit of prose as spaCy's tokens, each with its place in the original."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator
from typing import NamedTuple

from spacy.tokens import Doc

from anaphora_asp.lexicon.closed_classes import word_list
from anaphora_asp.lexicon.spelling import Spelling
from anaphora_asp.lexicon.tables import given_name_kind, noun_kinds
from anaphora_asp.lexicon.usual_case import usual_case
from anaphora_asp.model.document import Span
from anaphora_asp.readers import spacy_universal
from anaphora_asp.readers.prose.debris import CODE_WORD, GLUE, blank
from anaphora_asp.readers.prose.units import Unit
from anaphora_asp.readers.spacy_parsing import PLAIN_CHARACTERS, Parser

PIECE_CHARACTERS = 5_000
# Where to cut a unit that is too long, best first.
CUTS = [
    re.compile(rf"(?s).{{{PIECE_CHARACTERS // 2},}}{end}") for end in (r"[a-z]{3}[.!?][\"'”’]?\s", r"[.;!?]\s", r"\s")
]
# spaCy's tokenizer leaves a dash joined to the marks around it, and is slow on very long runs of characters.
SET_APART = re.compile(r"--+|—|\S{200}")
# A letter with accents that are saved apart from it, a soft hyphen, or glue.
JOINED_ON = re.compile("\\S[\u0300-\u036f\xad]+")
# What is left of a word that a cut went through.
LOOSE_GLUE = re.compile(rf"(?<!\S){GLUE}+")
ARTICLES = word_list("indefinite_articles")
OPENERS = "|".join(map(str.title, sorted(word_list("sentence_openers"))))
# It also takes the stop after "plan B" or "Jan" for part of an abbreviation.
LAST_WORD = re.compile(rf"(?<![\w.])([A-Z][a-z]{{0,3}})\.(?=\s*+\Z|\s++(?:{OPENERS})\b(?!\.))")
# The parser knows what to make of "gate 7", but not of "gate B".
LETTER_LABEL = re.compile(r"\b([A-Za-z]{3,20})\s++[A-HJ-Z](?![\w'&/+#-]|\.\w)(?=\.?\s*+(\w*))")


class Piece(NamedTuple):
    """For each token: its characters, its word as written, and that with usual capitals."""

    unit: Unit
    doc: Doc
    offsets: list[Span]
    words: list[str]
    forms: list[str]


def pieces(nlp: Parser, unit: Unit, original: str) -> Iterator[Piece]:
    start = 0
    while start < len(unit.cased):
        end = min(start + PIECE_CHARACTERS, len(unit.cased))
        if end < len(unit.cased):
            end = next((cut.end() for pattern in CUTS if (cut := pattern.match(unit.cased, start, end))), end)
        doc, spans = _tokenized(nlp, unit.cased[start:end], start)
        offsets = [(unit.start + first, unit.start + last) for first, last in spans]
        words = [_word(unit.seen[slice(*span)], original[slice(*at)]) for span, at in zip(spans, offsets, strict=True)]
        forms = words
        if unit.cased != unit.seen:
            forms = [_word(unit.cased[slice(*span)], word) for span, word in zip(spans, words, strict=True)]
        yield Piece(unit, doc, offsets, words, forms)
        start = end


def _word(seen: str, written: str) -> str:
    """Without its markup and entities. Code stays as it was written."""
    if seen == written or "\ufffd" in seen or (CODE_WORD in seen and CODE_WORD not in written[: len(CODE_WORD)]):
        return written
    return seen.replace(GLUE, "")


def _tokenized(nlp: Parser, text: str, origin: int) -> tuple[Doc, list[Span]]:
    """With single spaces between its words."""
    text = LOOSE_GLUE.sub(blank, text) if GLUE in text else text
    plain, place = _composed(text.translate(PLAIN_CHARACTERS).replace("``", f'"{GLUE}'))
    if nlp.spelling:
        doc, found = _by_spelling(nlp, plain, nlp.spelling)
        return doc, [(origin + place(start), origin + place(end)) for start, end in found]
    plain = LETTER_LABEL.sub(_as_number, plain)
    spaced = SET_APART.sub(r" \g<0> ", LAST_WORD.sub(_with_stop_apart, plain))
    doc = nlp.make_doc(" ".join(spaced.split()))
    spans, at = [], 0
    for word in (token.text for token in doc):
        at = plain.index(word, at) + len(word)
        spans.append((origin + place(at - len(word)), origin + place(at)))
    return doc, spans


def _by_spelling(nlp: Parser, text: str, spelling: Spelling) -> tuple[Doc, list[Span]]:
    spaced, spans, at = SET_APART.sub(r" \g<0> ", text), [], 0
    for start, end in spacy_universal.token_spans(spaced, spelling, nlp.make_doc):
        at = text.index(spaced[start:end], at) + end - start
        spans.append((at - end + start, at))
    words = [spacy_universal.shown(text[start:end], spelling) for start, end in spans]
    if text.isupper():  # a tagger takes every word in capitals for a name
        words = [word.lower() if at else word.capitalize() for at, word in enumerate(words)]
    spaces = [text[end : end + 1].isspace() for _, end in spans]
    return Doc(nlp.nlp.vocab, words, spaces, sent_starts=spacy_universal.possible_starts(words)), spans


def _as_number(label: re.Match[str]) -> str:
    """Unless the letter is an initial, or the word before it no noun for a thing."""
    noun, following = label[1].lower(), label[2]
    is_initial = following.istitle() and (len(following) == 1 or usual_case(following.lower()) != "lower")
    is_article = label[0][-1].lower() in ARTICLES and following.istitle() and label.string[label.end()] != "."
    is_thing = noun_kinds(noun, False).startswith(("thing", "group")) and usual_case(noun) != "capital"
    return f"{label[0][:-1]}7" if is_thing and not (is_initial or is_article) else label[0]


def _with_stop_apart(last: re.Match[str]) -> str:
    return f"{last[1]} ." if len(last[1]) == 1 or given_name_kind(last[1].lower()) else last[0]


def _composed(text: str) -> tuple[str, Callable[[int], int]]:
    """With one character for each letter, and the way from a place in that back to this."""
    if text.isascii():
        return text, int
    places, lost = [], [0]

    def letter(found: re.Match[str]) -> str:
        places.append(found.start() - lost[-1])
        lost.append(lost[-1] + len(found[0]) - 1)
        return unicodedata.normalize("NFC", found[0])[0]

    return JOINED_ON.sub(letter, text), lambda at: at + lost[bisect_left(places, at)]
