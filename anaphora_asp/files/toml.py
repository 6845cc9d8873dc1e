"""TOML files, with errors at the line of the key that is at fault."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from anaphora_asp.files.text import read_text
from anaphora_asp.model.errors import InputError, nearest, suggestion

MAX_CHARACTERS = 1_000_000
MARKER = "the-key-that-is-sought"
KINDS: dict[type, str] = {
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list in square brackets",
    dict: 'a table, such as { name = "value" }',
}
Kinds = Mapping[str, type | tuple[type, ...]]
# One may stand for a list of them.
WORDS, TABLES = (str, list), (list, dict)


@dataclass(frozen=True)
class Table:
    """A table of a file. `path` has the keys and list positions that lead to it."""

    content: dict[str, Any]
    file: str
    text: str
    path: tuple[str | int, ...] = ()

    def checked(self, kinds: Kinds, what: str) -> Table:
        """Refuse other keys and kinds. A key may be in any letter case."""
        seen = set()
        for key, value in self.content.items():
            if key.lower() not in kinds:
                close = nearest(key, kinds, cutoff=0)
                hint = f"did you mean {close}? Its keys are {', '.join(kinds)}"
                raise self.error(key, f"{what} has no key {key}; {hint}")
            if key.lower() in seen:
                raise self.error(key, f"{key} is given twice")
            seen.add(key.lower())
            allowed = kinds[key.lower()]
            allowed = allowed if isinstance(allowed, tuple) else (allowed,)
            if type(value) not in allowed:
                raise self.error(key, f"{key} should be {' or '.join(KINDS[kind] for kind in allowed)}")
        return self

    def _written(self, key: str) -> str:
        return key if key in self.content else next((each for each in self.content if each.lower() == key), key)

    def get(self, key: str, default: Any = None) -> Any:
        return self.content.get(self._written(key), default)

    def choice(self, key: str, choices: Mapping[str, object] | tuple[str, ...]) -> str:
        """By default, the first."""
        value: str = self.get(key, next(iter(choices))).lower()
        if value not in choices:
            raise self.error(key, f"{key} cannot be {value}; {suggestion(value, choices)}")
        return value

    def words(self, key: str) -> list[str]:
        """A list of texts, for which one text may stand."""
        value = self.get(key, [])
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) for item in items):
            raise self.error(key, f"{key} should hold only text in quotes")
        return items

    def table(self, key: str) -> Table:
        if not isinstance(value := self.get(key, {}), dict):
            raise self.error(key, f"{key} should be {KINDS[dict]}")
        return Table(value, self.file, self.text, (*self.path, self._written(key)))

    def tables(self, key: str) -> Iterator[Table]:
        """Those of `[[key]]`, or the one of `[key]`."""
        if isinstance(self.get(key), dict):
            yield self.table(key)
            return
        for at, content in enumerate(self.get(key, [])):
            if not isinstance(content, dict):
                raise self.error(key, f"{key} should be written as [[{key}]] tables")
            yield Table(content, self.file, self.text, (*self.path, self._written(key), at))

    def tables_in_order(self, *keys: str) -> Iterator[tuple[str, Table]]:
        """The tables of several `[[key]]`s as they stand in the file, which tomllib does not keep."""
        waiting = {key: self.tables(key) for key in keys}
        headers = re.findall(rf"^[ \t]*\[\[?[ \t]*({'|'.join(keys)})[ \t]*\]", self.text, re.MULTILINE | re.IGNORECASE)
        yield from ((key, table) for key in map(str.lower, headers) for table in islice(waiting[key], 1))
        yield from ((key, table) for key in keys for table in waiting[key])

    def error(self, key: str | None, cause: str) -> InputError:
        return InputError(cause, self.file, self.line(key))

    def line(self, key: str | None = None) -> int:
        """Where the key stands; if it is not given, where the table's first key does."""
        written = self._written(key or "")
        path = (*self.path, written if written in self.content else next(iter(self.content), None))
        while path and not (isinstance(path[-1], str) and (line := _line_of(self.text, path))):
            path = path[:-1]
        return line if path else 1


def _line_of(text: str, path: tuple[Any, ...]) -> int:
    """tomllib keeps no positions, so rename each place that spells the key until the renamed key turns up."""
    for match in re.finditer(rf"""(?<![\w-]){re.escape(path[-1])}(?=["']?[ \t]*[=.\]])""", text):
        try:
            content: Any = tomllib.loads(text[: match.start()] + MARKER + text[match.end() :])
            for step in (*path[:-1], MARKER):
                content = content[step]
        except tomllib.TOMLDecodeError, LookupError, TypeError:
            continue
        return text.count("\n", 0, match.start()) + 1
    return 0


def read_toml(path: str | Path, version: int) -> Table:
    file, text = str(path), read_text(path)
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"is over the limit of {MAX_CHARACTERS:,} characters", file)
    try:
        table = Table(tomllib.loads(text), file, text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise InputError(f"is not TOML: {error}{_hint(text.split(chr(10))[line - 1])}", file, line) from None
    if table.get("version", version) != version:
        raise table.error("version", f"is not of version {version}, the only one that this release reads")
    return table


def _hint(line: str) -> str:
    if re.search("[“”‘’]", line):
        return "; use straight quotes"
    if re.search(r"[^\S \t]", line):
        return "; the line holds a no-break or other unusual space"
    if "\\" in line:
        return "; write a path with / or in single quotes"
    return "; text needs quotes" if re.search(r"=\s*\[?\s*(?!true|false)[A-Za-z]", line) else ""
