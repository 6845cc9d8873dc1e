"""A record's `clusters` as gold. Resolvers count offsets in different ways, so a way must fit before it is taken."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from anaphora_asp.model.chains import Joinable
from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.coreference import tokens_over
from anaphora_asp.readers.given_tokens import Tokens
from anaphora_asp.readers.messages import key_of

CLUSTER_FIELDS = ("clusters", "span_clusters", "mention_clusters", "clusters_token_offsets", "clusters_char_offsets")
WORDS_FIELDS = ("clusters_strings", "clusters_text_mentions")
# Of the tokens of wl-coref and of PreCo. Other resolvers' ends are inclusive.
EXCLUSIVE_FIELDS = {"cased_words", "span_clusters", "mention_clusters"}
# Read in the right way, more of the mentions than this are noun phrases, names or pronouns.
LEAST_SHARE_OF_PHRASES = 1 / 3
WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,18})(?:\.0+)?")


class Given(NamedTuple):
    """A mention as it is written, with its words if the record has them too."""

    cluster: int
    start: int
    end: int
    words: str | None


@dataclass(frozen=True)
class Counting:
    """One way to read offsets: as the record's `tokens`, or without them as characters."""

    document: Document
    tokens: Tokens | None
    is_inclusive: bool

    def __str__(self) -> str:
        return f"{'tokens' if self.tokens else 'characters'} with {'in' if self.is_inclusive else 'ex'}clusive ends"

    def span(self, given: Given) -> Span | None:
        """None for what is in no sentence, such as a speaker's label. A `ValueError` says why it does not fit."""
        start, end = given.start, given.end + self.is_inclusive
        span, words = self._in_tokens(self.tokens, start, end) if self.tokens else self._in_text(start, end, given)
        if given.words is not None and _letters(words) != _letters(given.words):
            raise ValueError(f'is "{words[:40]}", not "{given.words[:40]}"')
        return span

    def _in_tokens(self, tokens: Tokens, start: int, end: int) -> tuple[Span, str]:
        if (span := tokens.words_over(start, end)) is None:
            count = len(tokens.before) - 1
            raise ValueError(f"lies outside the {count:,} tokens" if start < 0 or end > count else "holds no word")
        return span, self.document.text(*span)

    def _in_text(self, start: int, end: int, given: Given) -> tuple[Span | None, str]:
        text = self.document.original or ""
        if start < 0 or end > len(text):
            raise ValueError(f"lies outside the {len(text):,} characters")
        if not text[start:end].strip():
            raise ValueError("holds no word")
        if self.is_inclusive and text[end - 1].isspace():
            raise ValueError("ends in a space")
        if given.words is None and (self._cuts_word(text, start) or self._cuts_word(text, end)):
            raise ValueError(f'is "{text[start:end][:40]}", which cuts a word')
        return tokens_over(self.document, start, end), text[start:end]

    def _cuts_word(self, text: str, at: int) -> bool:
        """Two tokens may meet between letters, as in "cannot"."""
        if not (0 < at < len(text) and text[at - 1 : at + 1].isalnum()):
            return False
        return tokens_over(self.document, at - 1, at) == tokens_over(self.document, at, at + 1)


def _letters(words: str) -> str:
    return "".join(filter(str.isalnum, words))


def clusters_key(record: dict[str, Any]) -> str | None:
    key = key_of(record, CLUSTER_FIELDS)
    return key if key and record[key] is not None else None


def gold_of(record: dict[str, Any], key: str, document: Document, tokens: Tokens | None) -> dict[Span, str]:
    """Clusters that share a mention are one entity."""
    mentions = list(_mentions(record, key, tokens))
    if not mentions:
        return {}
    if document.framing.messages:
        raise InputError(f'"{key}" cannot point into a list of messages; give one text, or tokens')
    entities, clusters = Joinable[int](), dict[Span, int]()
    for span, mention in zip(_spans(mentions, key, document, tokens), mentions, strict=True):
        if span:
            entities.join(mention.cluster, clusters.setdefault(span, mention.cluster))
    return {span: str(entities.leader(cluster) + 1) for span, cluster in sorted(clusters.items())}


def _mentions(record: dict[str, Any], key: str, tokens: Tokens | None) -> Iterator[Given]:
    clusters = record[key]
    if not isinstance(clusters, list) or not all(isinstance(cluster, list) for cluster in clusters):
        raise _misshapen(key, clusters)
    listed = record[name] if (name := key_of(record, WORDS_FIELDS)) else None
    is_alike = isinstance(listed, list) and all(isinstance(each, list) for each in listed)
    words = listed if is_alike and list(map(len, listed or ())) == list(map(len, clusters)) else None
    for number, cluster in enumerate(clusters):
        for at, mention in enumerate(cluster):
            match _whole_numbers(mention):
                case [int(start), int(end)]:
                    pass
                case [int(row), int(start), int(end)] if tokens and key.lower() == "mention_clusters":
                    if not 0 <= row < len(tokens.rows) - 1:
                        raise InputError(f'"{key}" has {mention}, but there is no sentence {row}')
                    start, end = tokens.rows[row] + start, tokens.rows[row] + end
                case _:
                    raise _misshapen(key, mention)
            own = words[number][at] if words else None
            yield Given(number, start, end, own if isinstance(own, str) else None)


def _whole_numbers(mention: object) -> list[int | None]:
    """Tables save 12 as 12.0, or as text."""
    values = [mention.get("start"), mention.get("end")] if isinstance(mention, dict) else mention
    found = (WHOLE_NUMBER.fullmatch(str(value)) for value in values) if isinstance(values, list) else ()
    return [int(number[1]) if number else None for number in found]


def _misshapen(key: str, value: object) -> InputError:
    shown = json.dumps(value)[:40]
    return InputError(f'"{key}" should be lists of [start, end], as in [[[0, 3], [9, 12]]], but has {shown}')


def _spans(mentions: list[Given], key: str, document: Document, tokens: Tokens | None) -> list[Span | None]:
    """By the one way of counting that fits best."""
    readings: dict[str, list[Span | None]] = {}
    misfits = []
    for counting in _countings(key, document, tokens):
        spans = []
        try:
            for mention in mentions:
                spans.append(counting.span(mention))
            readings[str(counting)] = spans
        except ValueError as error:
            misfits.append(f"as {counting}, [{mention.start}, {mention.end}] {error}")
    if not readings:
        hint = "" if tokens else '. Offsets that count tokens need the field "tokens" or "sentences"'
        raise InputError(f'"{key}" does not fit the text: {"; ".join(misfits)}{hint}')
    if all(mention.words is not None for mention in mentions):
        return next(iter(readings.values()))
    phrases = _phrases(document)
    fits = {way: sum(span in phrases for span in spans) for way, spans in readings.items()}
    best = max(fits, key=fits.__getitem__)
    remedy = f'check the offsets, or confirm them with each mention\'s words in "{WORDS_FIELDS[0]}"'
    others = [span for span in readings[best] if span and span not in phrases]
    if others and fits[best] <= LEAST_SHARE_OF_PHRASES * (fits[best] + len(others)):
        odd = document.text(*others[0])[:40]
        raise InputError(f'"{key}", read as {best}, is mostly of no noun phrases, such as "{odd}"; {remedy}')
    # The usual way need only fit best, but another must fit more than twice as well.
    close = fits[best] if best == next(iter(fits)) else fits[best] / 2
    if rivals := [way for way in fits if fits[way] >= close and readings[way] != readings[best]]:
        raise InputError(f'"{key}" may count {best}, or {rivals[0]}; {remedy}')
    return readings[best]


def _countings(key: str, document: Document, tokens: Tokens | None) -> list[Counting]:
    """First the way of the resolvers that write these fields."""
    found = []
    if tokens and "char" not in key.lower():
        is_inclusive = EXCLUSIVE_FIELDS.isdisjoint((key.lower(), tokens.key.lower()))
        found += [Counting(document, tokens, is_inclusive), Counting(document, tokens, not is_inclusive)]
    if document.original is not None:
        found += [Counting(document, None, False), Counting(document, None, True)]
    if not found:
        raise InputError(f'"{key}" counts characters, and needs the field "text"')
    return found


def _phrases(document: Document) -> set[Span]:
    found, waiting = set(), [sentence.tree for sentence in document.sentences]
    while waiting:
        node = waiting.pop()
        waiting += node.children
        names = [child for child in node.children if child.label.startswith(("NNP", "PROPN"))]
        if node.label == "NP" or node.label.startswith("PRP"):
            found.add((node.start, node.end))
        if names:  # as in "the Oslo ferry"
            found.add((names[0].start, names[-1].end))
    return found
