"""The states of a list of entities, such as Strube's S-list."""

from dataclasses import dataclass

from anaphora_asp.model.results import Link, Mention


@dataclass(frozen=True)
class Entry:
    """An entity, by its latest mention."""

    mention: Mention
    name: str
    status: str


@dataclass(frozen=True)
class ListState:
    """The list once `words` have been read, up to a mention's head or else to the utterance's end.

    If that mention is a pronoun, it has a `link`. `passed` has the entries that it found ahead of its antecedent and
    could not take, each with the filters that rejected it.
    """

    document: str
    sentence: int
    utterance: int
    label: str
    words: str
    entries: tuple[Entry, ...]
    link: Link | None = None
    passed: tuple[tuple[Entry, tuple[str, ...]], ...] = ()
