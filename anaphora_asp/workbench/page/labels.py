"""The few words beside a pronoun that say who is meant."""

from bisect import bisect_right
from operator import itemgetter
from typing import NamedTuple

from anaphora_asp.model.results import Link, Mention, brief
from anaphora_asp.workbench.reports import Linked, Phrase, Text

NICKNAME_WORDS = 3


class Label(NamedTuple):
    text: str
    differs: bool = False


def words_of(text: Text, start: int, end: int) -> str:
    return "".join(text.words[token] + " " * text.spaced[token] for token in range(start, end)).strip()


def mention_of(text: Text, phrase: Phrase) -> Mention:
    return Mention(*phrase, " ".join(text.words[phrase.start : phrase.end]))


def nickname(text: Text, mention: Mention) -> str:
    """A short phrase whole, and of a long one the head. A conjunction keeps the words beside it."""
    if mention.parts:
        return " + ".join(nickname(text, part) for part in mention.parts)
    if mention.start == mention.end:  # a speaker's label
        return mention.text
    start, end, head = mention.start, mention.end, mention.head
    opening = ""
    if end - start > NICKNAME_WORDS:
        margin = text.words[head].lower() in ("and", "or", "&", ",")
        start, end = max(head - margin, start), min(head + margin + 1, end)
        if mention.start < start < head and text.words[start] in (",", ";", ")"):
            opening, start = f"{text.words[mention.start]} … ", head
    return opening + words_of(text, start, end)


def _placed(text: Text, mention: Mention) -> str:
    return f"{nickname(text, mention)}@{bisect_right(text.sentences, mention.head, key=itemgetter(1))}"


def _first(linked: Linked, mention: Mention) -> Mention:
    """Where a chain of nothing but pronouns begins."""
    passed = set()
    while (link := linked.links.get(mention.head)) and link.antecedent and mention.head not in passed:
        passed.add(mention.head)
        mention = link.antecedent
    return mention


def _names(text: Text, linked: Linked, link: Link) -> tuple[str, ...]:
    """Ever fuller ways to say what it is linked to. The first two say only who is meant."""
    if not link.antecedent:
        return ("none",) * 3
    if link.referent:
        short, full = nickname(text, link.referent), brief(link.referent)
    else:
        short, full = "unnamed", f"unnamed since {_placed(text, _first(linked, link.antecedent))}"
    through = _placed(text, link.antecedent)
    return short, full, through if link.antecedent == link.referent else f"{short} via {through}"


def label(text: Text, token: int, linked: Linked, other: Linked | None) -> Label:
    """Where the other side differs, in who is meant or in being right, it says enough to tell the two apart."""
    link, rival = linked.link_at(token), other.link_at(token) if other else None
    own = _names(text, linked, link) if link else ("",) * 3
    if not (other and rival):
        return Label(own[0])
    theirs = _names(text, other, rival)
    if own[1] == theirs[1] and linked.right.get(token) == other.right.get(token):
        return Label(own[0])
    return next((Label(one, True) for one, two in zip(own, theirs, strict=True) if one != two), Label(own[0]))
