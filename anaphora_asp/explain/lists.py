"""The list that an algorithm keeps, from word to word. Its states are those of support/list_states.lp."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from operator import attrgetter

from anaphora_asp.engine.rulebook.book import Rulebook
from anaphora_asp.engine.solving.solver import Atoms, label
from anaphora_asp.model.described import Described
from anaphora_asp.model.filecard import Filecard, Utterance
from anaphora_asp.model.lists import Entry, ListState
from anaphora_asp.model.names import Names
from anaphora_asp.model.results import Resolution
from anaphora_asp.resolver import Resolver

AFTER_MENTION, AFTER_UTTERANCE = ("after_mention", 2), ("after_utterance", 2)
KEY, STATUS, PASSED = ("list_key", 4), ("status", 2), ("passed_over", 3)


@lru_cache(maxsize=16)
def _with_states(rulebook: Rulebook) -> Rulebook:
    return rulebook.variant(parts=["support/list_states.lp"])


def list_states(resolver: Resolver, text: Described, resolution: Resolution) -> list[ListState]:
    """Empty unless the rules say `keeps_list`."""
    if not resolver.rulebook.declares("keeps_list"):
        return []
    solver = resolver.solver(text, _with_states(resolver.rulebook))
    states: list[ListState] = []
    for answer in solver.answers({AFTER_MENTION, AFTER_UTTERANCE, KEY, STATUS, PASSED}):
        lists = _Lists(text, resolution, answer.atoms)
        for utterance in answer.utterances:
            states += lists.during(utterance)
    return states


def leading_to(text: Described, states: Sequence[ListState], pronoun: Filecard) -> tuple[ListState, ...]:
    """The state that the last utterance left, and those of the pronoun's own as far as the pronoun."""
    utterance = text.utterance_of(pronoun.id)
    first = bisect_left(states, utterance.index, key=attrgetter("utterance"))
    own = states[first : first + 1 + pronoun.id - utterance.cards[0].id]
    if not first:
        return tuple(own)
    last = text.utterances[utterance.index - 1].tree
    return replace(states[first - 1], words=text.document.text(last.start, last.end)), *own


class _Lists:
    """Of one block."""

    def __init__(self, text: Described, resolution: Resolution, atoms: Atoms) -> None:
        self._text, self._names = text, Names.resolved(text, resolution)
        self._links = {link.pronoun.head: link for link in resolution.links}
        self._status = {mention: label(status) for mention, status in atoms.get(STATUS, ())}
        self._listed: defaultdict[tuple[object, int], list[int]] = defaultdict(list)
        for kind in (AFTER_MENTION, AFTER_UTTERANCE):
            for moment, mention in atoms.get(kind, ()):
                self._listed[kind, moment].append(mention)
        self._keys: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for utterance, mention, _, cost in sorted(atoms.get(KEY, ()), key=lambda atom: -atom[2]):
            self._keys[utterance, mention].append(cost)
        self._filters: defaultdict[tuple[int, int], set[str]] = defaultdict(set)
        for pronoun, mention, reason in atoms.get(PASSED, ()):
            self._filters[pronoun, mention].add(label(reason))

    def _in_order(self, kind: object, moment: int, utterance: int) -> list[int]:
        """Where the criteria are equal, the nearer comes first, as it does for a pronoun."""
        return sorted(self._listed[kind, moment], key=lambda each: (self._keys[utterance, each], -each))

    def _entry(self, mention: int) -> Entry:
        return Entry(self._text.mention(mention), self._names.of(mention), self._status.get(mention, ""))

    def _passed(self, pronoun: int, listed: Sequence[int]) -> Iterator[tuple[Entry, tuple[str, ...]]]:
        for mention in takewhile(lambda each: self._filters[pronoun, each], listed):
            yield self._entry(mention), tuple(sorted(self._filters[pronoun, mention]))

    def during(self, utterance: Utterance) -> Iterator[ListState]:
        text, index = self._text, utterance.index
        place = text.document.id, utterance.sentence, index, text.label_of(index)
        before, read = self._in_order(AFTER_UTTERANCE, index - 1, index), utterance.tree.start
        for card in utterance.cards:
            link = self._links.get(card.head) if card.resolvable else None
            passed = tuple(self._passed(card.id, before if link else []))
            before, end = self._in_order(AFTER_MENTION, card.id, index), max(read, card.head + 1)
            yield ListState(*place, text.document.text(read, end), tuple(map(self._entry, before)), link, passed)
            read = end
        entries = tuple(map(self._entry, self._in_order(AFTER_UTTERANCE, index, index)))
        yield ListState(*place, text.document.text(read, utterance.tree.end), entries)
