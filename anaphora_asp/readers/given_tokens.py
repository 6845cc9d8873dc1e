"""A record's own tokens, as other resolvers take and write them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, repeat
from typing import Any

from anaphora_asp.languages import Language
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.building import BRACKETS, MAX_DOCUMENT_TOKENS, MAX_SENTENCE_TOKENS, new_document
from anaphora_asp.readers.conll2012 import BLANK
from anaphora_asp.readers.messages import key_of
from anaphora_asp.readers.spacy_parsing import add_tokens, parsed, pipeline, unparsed

TOKEN_FIELDS = ("sentences", "cased_words", "tokens", "document", "words")
# What BERT puts round each segment of word pieces.
SEGMENT_MARKS = ("[CLS]", "[SEP]")
# The treebanks' spelling of stops that end an unfinished sentence, and of brackets.
ESCAPES = BRACKETS | {"/.": ".", "/?": "?"}
QUOTATION_MARK = re.compile("``|''|[\"“”]")
SPACES = re.compile(r"\s*")


@dataclass
class Tokens:
    """Offsets count the items of the field `key`. Blank items are no words, and several pieces may make one.

    `before` has how many words begin before each item, and `within` the items that continue a word.
    `sentences` has each word's sentence, or None where the record does not say, and `rows` each inner list's start.
    """

    key: str
    rows: list[int]
    words: list[str] = field(default_factory=list)
    before: list[int] = field(default_factory=list)
    within: set[int] = field(default_factory=set)
    sentences: list[Any] = field(default_factory=list)
    speakers: list[str] = field(default_factory=list)

    def words_over(self, start: int, end: int) -> Span | None:
        """None if these are not items of the record, or are no word."""
        if not 0 <= start < end < len(self.before):
            return None
        first, after = self.before[start] - (start in self.within), self.before[end]
        return (first, after) if first < after else None


def token_key(record: dict[str, Any], wanted: Sequence[str] = TOKEN_FIELDS) -> str | None:
    """The first of these fields that holds tokens, and not whole sentences or messages."""
    for key in filter(None, (key_of(record, [name]) for name in wanted)):
        items = _flat(record[key])
        is_text = key.strip().lower() in TOKEN_FIELDS and items and all(isinstance(item, str) for item in items)
        if is_text and 2 * sum(" " in item.strip() for item in items) < len(items):
            return key
    return None


def _flat(listed: Any) -> list[Any]:
    if not isinstance(listed, list):
        return []
    return [item for inner in listed for item in inner] if _is_nested(listed) else listed


def _is_nested(listed: list[Any]) -> bool:
    return all(isinstance(inner, list) for inner in listed)


def tokens_in(record: dict[str, Any], key: str) -> Tokens:
    items, lengths = _flat(record[key]), list(map(len, record[key])) if _is_nested(record[key]) else []
    if len(items) > MAX_DOCUMENT_TOKENS:
        raise InputError(f"the document is over the limit of {MAX_DOCUMENT_TOKENS:,} words")
    rows = [row for row, length in enumerate(lengths) for _ in range(length)]

    def for_each_item(*names: str) -> list[Any]:
        """Given for each item, or for each inner list."""
        values = _flat(record[name]) if (name := key_of(record, names)) else []
        return values if len(values) == len(items) else [values[row] for row in rows if len(values) == len(lengths)]

    in_pieces = items[0] == SEGMENT_MARKS[0]
    sentences = for_each_item("sentence_map", "sent_id") or ([] if in_pieces else rows) or repeat(None)
    speakers, owners = for_each_item("speakers", "speaker") or repeat(""), for_each_item("subtoken_map")
    tokens = Tokens(key, list(accumulate(lengths, initial=0)))
    for at, (item, sentence, speaker) in enumerate(zip(items, sentences, speakers, strict=False)):
        tokens.before.append(len(tokens.words))
        if not item.strip() or (in_pieces and item in SEGMENT_MARKS):
            continue
        if in_pieces and tokens.words and items[at - 1] not in SEGMENT_MARKS and _continues(item, owners, at):
            tokens.words[-1] += item.removeprefix("##")
            tokens.within.add(at)
        else:
            tokens.words.append(" ".join(item.split()))
            tokens.sentences.append(sentence)
            tokens.speakers.append("" if speaker is None or str(speaker) in BLANK else str(speaker))
    tokens.before.append(len(tokens.words))
    tokens.words = [ESCAPES.get(word, word) for word in tokens.words]
    return tokens


def _continues(piece: str, owners: list[Any], at: int) -> bool:
    return bool(owners[at] == owners[at - 1]) if owners else piece.startswith("##")


def places_in(text: str, words: Sequence[str]) -> list[Span] | None:
    """Each word's characters, if the text is these words and spaces."""
    places, at = [], 0
    for word in words:
        start = spaces.end() if (spaces := SPACES.match(text, at)) else at
        if text.startswith(word, start):
            at = start + len(word)
        elif QUOTATION_MARK.fullmatch(word) and (mark := QUOTATION_MARK.match(text, start)):
            at = mark.end()
        else:
            return None
        places.append((start, at))
    return None if text[at:].strip() else places


def parse_given(tokens: Tokens, name: str, model: str, file: str, language: Language) -> Document:
    """spaCy finds the sentences only if the record does not give them."""
    document, nlp = new_document(name, file, language), pipeline(model, language)
    stretches = list(_stretches(tokens))
    docs = (
        unparsed(nlp, tokens.words[start:end], is_one_sentence=tokens.sentences[start] is not None)
        for start, end in stretches
    )
    for (start, _), doc in zip(stretches, parsed(nlp, docs), strict=True):
        for sentence in doc.sents:
            add_tokens(
                document, list(sentence), tokens.words[start + sentence.start : start + sentence.end], nlp.spelling
            )
    document.words = list(tokens.words)
    for each in document.sentences:
        each.speaker = tokens.speakers[each.tree.start]
    return document


def _stretches(tokens: Tokens) -> Iterator[Span]:
    """Each sentence, or else each turn, cut after a stop where it is too long to parse at once."""
    start = 0
    turns = zip(tokens.sentences, tokens.speakers, strict=True)
    for _, run in groupby(turns, key=lambda turn: (turn[0], turn[0] is None and turn[1])):
        end = start + sum(1 for _ in run)
        while (limit := start + MAX_SENTENCE_TOKENS) < end:
            stops = (at for at in range(limit, start, -1) if tokens.words[at - 1] in (".", "!", "?"))
            yield start, (start := next(stops, limit))
        yield start, (start := end)
