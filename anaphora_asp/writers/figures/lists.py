"""The S-list after each word."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from anaphora_asp.model.lists import Entry, ListState
from anaphora_asp.writers.figures.captions import entity, named, outcome, spaced
from anaphora_asp.writers.figures.shapes import (
    OUTRANKS,
    REJECTED,
    Cell,
    Column,
    Panel,
    Row,
    Run,
    Table,
    cell,
    shown,
    unbroken,
)

# As Strube abbreviates them.
STATUSES = {"evoked": "E", "unused": "U", "anchored": "A", "brand_new": "BN"}
SHOWN_ENTRIES, WORDS_A_ROW = 12, 40
COLUMNS = (Column("", 6), Column("Words read", 26), Column("S-list, first to last", 46), Column("Pronoun", 30))


def list_table(states: Sequence[ListState]) -> Panel:
    states = list(_with_words(states))
    rows = []
    for last, state in zip([None, *states], states, strict=False):
        opens = last is None or last.utterance != state.utterance
        words = cell(shown(spaced(state.words), WORDS_A_ROW))
        rows.append(Row((cell(state.label * opens, "muted"), words, _list(state.entries), _choice(state)), opens))
    used = {entry.status for state in states for entry in state.entries}
    meanings = "; ".join(f"{short}: {status.replace('_', '-')}" for status, short in STATUSES.items() if status in used)
    key = "Each row has the list once its words are read. A pronoun takes the first entry that fits."
    told = " ".join(f"After '{each.words}': {', '.join(entry.name for entry in each.entries)}." for each in states)
    title = f"The S-list in {shown(states[0].document)}"
    return Panel(title, shown(told), Table(COLUMNS, tuple(rows)), key + f" {meanings}." * bool(meanings))


def _with_words(states: Sequence[ListState]) -> Iterator[ListState]:
    """Mentions that end at one word share a row. An utterance's end needs none if nothing comes or goes there."""
    held = states[0]
    for state, following in zip(states[1:], [*states[2:], None], strict=False):
        is_end = following is None or following.utterance != state.utterance
        changes = is_end and state.entries != held.entries
        has_words = any(map(str.isalnum, state.words))
        if has_words or changes or state.utterance != held.utterance or (state.link and held.link):
            yield held
            held = state
        else:
            words = f"{held.words} {state.words}".strip()
            held = replace(state if state.link else held, words=words, entries=state.entries)
    yield held


def _list(entries: Sequence[Entry]) -> Cell:
    runs: list[Run] = []
    for entry in entries[:SHOWN_ENTRIES]:
        status = Run(shown(STATUSES.get(entry.status, entry.status)), "muted", low=True)
        runs += [OUTRANKS, Run(entity(entry.name)), status]
    runs += [Run(f"{OUTRANKS.text}{len(entries) - SHOWN_ENTRIES} more", "muted")] * (len(entries) > SHOWN_ENTRIES)
    return Cell(tuple(runs[1:])) if runs else cell("empty", "muted")


def _choice(state: ListState) -> Cell:
    if not state.link:
        return Cell()
    passed = [
        Run(
            f"{unbroken(f'{REJECTED} {named(filters)}:')} {', '.join(entity(each.name) for each, _ in group)}; ",
            "rejected",
        )
        for filters, group in groupby(state.passed[:SHOWN_ENTRIES], itemgetter(1))
    ]
    return Cell(
        (*passed, Run(unbroken(outcome(state.link)), "chosen" if state.link.antecedent else "muted", bold=True))
    )
