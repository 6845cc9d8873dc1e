"""The changes to an algorithm that an experiment file writes, singly or as the axes of a grid."""

from collections.abc import Iterator
from typing import Any

from anaphora_asp.files.toml import WORDS, Kinds, Table

CHANGE_KEYS: Kinds = {
    "algorithm": str,
    "scope": str,
    "rules": WORDS,
    "without": WORDS,
    "set": dict,
    "priority": dict,
    "lexicon": str,
    "counts": str,
    "lm": str,
    "min_confidence": (float, int),
}
FIELDS = {"set": "parameters", "priority": "priorities"}


def changes_in(table: Table) -> dict[str, Any]:
    """By the fields of a `Variant`."""
    changes: dict[str, Any] = {}
    for key, kind in CHANGE_KEYS.items():
        if table.get(key) is not None and kind is dict:
            inner = table.table(key)
            changes[FIELDS[key]] = {name: _word(inner, name, value) for name, value in inner.content.items()}
        elif table.get(key) is not None:
            changes[key] = table.words(key) if kind == WORDS else table.get(key)
    return changes


def _word(table: Table, key: str, value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, str | int):
        raise table.error(key, f"a value of {key} should be text in quotes or a whole number")
    return str(value)


def axes_of(vary: Table) -> Iterator[list[tuple[str, dict[str, Any]]]]:
    """For each thing that is varied, each value's label and the changes that it makes."""
    for written in vary.content:
        key = written.lower()
        if key in FIELDS:
            inner = vary.table(written)
            yield from (_settings(inner, name, FIELDS[key]) for name in inner.content)
        elif key not in CHANGE_KEYS:
            yield _settings(vary, written, "parameters")
        else:
            yield [_cell(vary, key, value) for value in _values(vary, written)]


def _values(table: Table, key: str) -> list[Any]:
    values = table.get(key)
    if not isinstance(values, list) or not values:
        raise table.error(key, f"{key} should be a list of the values to try, in square brackets")
    return values


def _settings(table: Table, name: str, field: str) -> list[tuple[str, dict[str, Any]]]:
    words = [_word(table, name, value) for value in _values(table, name)]
    return [(f"{name}{'=' if field == 'parameters' else ' at '}{word}", {field: {name: word}}) for word in words]


def _cell(vary: Table, key: str, value: object) -> tuple[str, dict[str, Any]]:
    if key == "min_confidence":
        if type(value) not in (float, int):
            raise vary.error(key, f"a value of {key} should be a number from 0 to 1")
        return f"{key}={value}", {key: value}
    if key == "scope":
        return f"{key}={_word(vary, key, value)}", {key: value}
    if CHANGE_KEYS[key] != WORDS:
        return _word(vary, key, value), {key: _word(vary, key, value)}
    words = [word for item in (value if isinstance(value, list) else [value]) if (word := _word(vary, key, item))]
    return f"{'without' if key == 'without' else 'with'} {' and '.join(words)}" if words else "", {key: words}
