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
    if mention.start == mention.end:  # a speaker's label, or a zero pronoun
        return mention.text
    start, end, head = mention.start, mention.end, mention.head
    opening = ""
    if end - start > NICKNAME_WORDS:
        margin = text.words[head].lower() in ("and", "or", "&", ",")
        start, end = max(head - margin, start), min(head + margin + 1, end)
        if mention.start < start < head and text.words[start] in (",", ";", ")"):
            opening, start = f"{text.words[mention.start]} … ", head
    return opening + words_of(text, start, end)


def placed(text: Text, mention: Mention) -> str:
    return f"{nickname(text, mention)}@{bisect_right(text.sentences, mention.head, key=itemgetter(1))}"


def _trail(linked: Linked, mention: Mention) -> list[Mention]:
    """It, and each mention that its links lead on to."""
    passed = {mention.head: mention}
    while (link := linked.links.get(mention.head)) and link.antecedent and link.antecedent.head not in passed:
        mention = passed[link.antecedent.head] = link.antecedent
    return [*passed.values()]


def wrong_turn(linked: Linked, token: int) -> Mention | None:
    """For a link that is right, the pronoun further on whose wrong link gives it the wrong name."""
    link = linked.link_at(token)
    trail = _trail(linked, link.antecedent) if link and link.antecedent and linked.right.get(token) else []
    return next((each for each in trail[:-1] if linked.right.get(each.head) is False), None)


def _names(text: Text, linked: Linked, link: Link) -> tuple[str, ...]:
    """Ever fuller ways to say what it is linked to. The first two say only who is meant."""
    if not link.antecedent:
        return ("none",) * 3
    if link.referent:
        short, full = nickname(text, link.referent), brief(link.referent)
    else:
        short, full = "unnamed", f"unnamed since {placed(text, _trail(linked, link.antecedent)[-1])}"
    through = placed(text, link.antecedent)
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
