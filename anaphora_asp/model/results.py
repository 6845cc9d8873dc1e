"""What resolving a document gives."""

import re
from bisect import bisect_right
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from anaphora_asp.model.displayed import Displayed
from anaphora_asp.model.document import ZERO, Span

SHOWN_WORDS = 6
TAIL = re.compile(r"\s?[,;:]\s|\s[(—]|\s?['’]s?$")
# What the rules call the option of having no antecedent.
NONE = "none"
# A hundred points are one unit of log odds.
POINTS = 100
# The reason of a pronoun whose link was less sure than was asked for.
UNSURE = "unsure"


@dataclass(frozen=True, slots=True)
class Mention:
    """A phrase. Token indices count from 0 over the whole document; `end` is exclusive.

    In plain text it also has offsets in characters, and `text` is exactly what stands between them.
    In a list of messages, those count from the start of its `message`.
    Two phrases that a pronoun stands for together are the `parts` of one. A speaker's label has no tokens.
    Nor has a zero pronoun, which stands before the token `start`, and whose `head` is a token near it.
    """

    start: int
    end: int
    head: int
    text: str
    start_char: int | None = None
    end_char: int | None = None
    head_char: int | None = field(default=None, repr=False)
    message: int | None = field(default=None, repr=False)
    parts: tuple[Mention, ...] = field(default=(), repr=False)

    @property
    def is_zero(self) -> bool:
        return self.start == self.end and self.text == ZERO


@dataclass(frozen=True, slots=True)
class Link:
    """A pronoun, or under a wider scope another phrase, and what was chosen for it.

    `referent` is the full noun phrase that its links lead to, less any modifier that holds the pronoun.
    `reasons` names what left it
    unresolved. `tied` says whether only a tie-break decided, if that was asked for.
    Where points decide, `confidence` is the chance that the antecedent is of the right entity,
    and `referent_confidence` that the referent is.
    """

    pronoun: Mention
    antecedent: Mention | None
    referent: Mention | None
    reasons: tuple[str, ...] = ()
    tied: bool | None = None
    confidence: float | None = None
    referent_confidence: float | None = None

    @property
    def meant(self) -> Mention | None:
        """The referent, or the antecedent where the links lead to no full phrase."""
        return self.antecedent and (self.referent or self.antecedent)

    @property
    def name(self) -> str | None:
        """Who is meant, in a few words."""
        return as_name(self.meant) if self.meant else None


@dataclass(frozen=True, slots=True)
class Resolution(Displayed):
    document: str
    words: list[str]
    sentences: list[Span]
    links: list[Link]
    # Given the described text and its links by number: the mentions that share an entity with a pronoun, and theirs.
    entities: Callable[[Any, Mapping[int, int]], Iterable[tuple[int, str]]] = field(repr=False, compare=False)
    min_confidence: float | None = None
    scope: str = "third"
    # Phrases that the rules take to be one entity, besides the links.
    equated: list[tuple[Mention, Mention]] = field(default_factory=list, repr=False)
    is_english: bool = field(default=True, repr=False)

    def sentence_at(self, token: int) -> int:
        return bisect_right(self.sentences, token, key=lambda span: span[1])

    def chain_marks(self, marks: Iterator[str]) -> dict[int, str]:
        """The next of `marks` for the head of each referent, and the same for the pronouns that lead to it."""
        found: dict[int, str] = {}
        for link in self.links:
            if source := link.referent or link.antecedent:
                if source.head not in found:
                    found[source.head] = next(marks)
                found[link.pronoun.head] = found[source.head]
        return found


def with_zeros(words: Sequence[str], start: int, mentions: Iterable[Mention | None]) -> list[tuple[int, str]]:
    """A sentence's words from the token `start` on, with those of the mentions that are its zero pronouns.

    Each has the token that a mention would go by. A word whose token a zero pronoun has taken has -1.
    """
    zeros = {
        each.head: each.start for each in mentions if each and each.is_zero and 0 <= each.head - start < len(words)
    }
    placed = [(at, 0, head, ZERO) for head, at in zeros.items()]
    placed += [(at, 1, -1 if at in zeros else at, word) for at, word in enumerate(words, start)]
    return [(token, word) for _, _, token, word in sorted(placed)]


def brief(mention: Mention) -> str:
    """A long phrase is cut down to the words around its head."""
    if mention.parts:
        return " and ".join(map(brief, mention.parts))
    if mention.start_char is None or mention.head_char is None:
        words, head = mention.text.split(" "), mention.head - mention.start
    else:
        words, head = mention.text.split(), len(mention.text[: mention.head_char - mention.start_char + 1].split()) - 1
    if len(words) <= SHOWN_WORDS:
        return " ".join(words)
    first = max(0, head - SHOWN_WORDS + 2)
    last = first + SHOWN_WORDS - 1
    return " ".join(["…"] * (first > 0) + words[first:last] + ["…"] * (last < len(words)))


def as_name(mention: Mention) -> str:
    """In brief, as what an entity goes by: without a possessive ending, or what punctuation sets off after its head."""
    if mention.parts:
        return " and ".join(map(as_name, mention.parts))
    if mention.start_char is None or mention.head_char is None:
        head = len(" ".join(mention.text.split(" ")[: mention.head - mention.start])) + 1
    else:
        head = mention.head_char - mention.start_char
    tail = TAIL.search(mention.text, head + 1)
    return brief(replace(mention, text=mention.text[: tail.start()]) if tail else mention)


def link_note(link: Link) -> str:
    if link.antecedent is None:
        return f"unresolved: {', '.join(link.reasons) or 'no antecedent'}".replace("_", " ")
    through = "" if link.name == as_name(link.antecedent) else f" via {brief(link.antecedent)}"
    return f"→ {link.name}{through}{how_sure(link, ', {}')}"


def how_sure(link: Link, wording: str) -> str:
    """Empty for an algorithm without weights."""
    return "" if link.confidence is None else wording.format(percent(link.confidence))


def percent(chance: float) -> str:
    """Nothing is quite certain, or quite impossible."""
    return {"0%": "under 1%", "100%": "over 99%"}.get(rounded := f"{chance:.0%}", rounded)


def follow_links(antecedents: Mapping[int, Mention | None], pronouns: Container[int]) -> dict[int, Mention | None]:
    """For each pronoun's token, the first phrase along its links whose head is not one of `pronouns`."""
    phrases: dict[int, Mention | None] = {}
    for token in antecedents:
        trail = {token}
        mention = antecedents[token]
        while mention and mention.head in pronouns:
            if mention.head in phrases or mention.head in trail:
                mention = phrases.get(mention.head)
                break
            trail.add(mention.head)
            mention = antecedents.get(mention.head)
        phrases.update(dict.fromkeys(trail, mention))
    return phrases
