"""Counts in SQLite: one table, in which a row with an empty head or noun holds the total over all of them."""

import os
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache, lru_cache, partial
from hashlib import sha256
from itertools import islice
from json import dumps
from pathlib import Path
from typing import Any

from anaphora_asp.files.writing import drafted
from anaphora_asp.lexicon.tables import DATA
from anaphora_asp.model.errors import AnaphoraError, InputError
from anaphora_asp.syntax.patterns import RELATIONS

SHIPPED = DATA / "counts.sqlite"
APPLICATION_ID = int.from_bytes(b"ANAP")
VERSION = 1
SQLITE_MAGIC = b"SQLite format 3\0"
# Places in SQLite's file header.
PAGE_SIZE_BYTES, PAGE_COUNT_BYTES = slice(16, 18), slice(28, 32)
VERSION_BYTES, APPLICATION_ID_BYTES = slice(60, 64), slice(68, 72)
OPENING_BYTES = 16_384
ANY = ""
BATCH_ROWS = 20_000
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE counts (
    relation INTEGER, head TEXT, noun TEXT, count INTEGER, PRIMARY KEY (relation, head, noun)
) WITHOUT ROWID;
"""

# A relation, a head, a noun and their count.
Row = tuple[str, str, str, int]


def opening(path: str | Path) -> bytes:
    """Empty for a pipe, which can be read only once."""
    if not Path(path).is_file():
        return b""
    with Path(path).open("rb") as stream:
        return stream.read(OPENING_BYTES)


def is_database(path: str | Path) -> bool:
    return opening(path).startswith(SQLITE_MAGIC)


def is_counts_file(path: str | Path) -> bool:
    return is_database(path) and int.from_bytes(opening(path)[APPLICATION_ID_BYTES]) == APPLICATION_ID


class _Reader(sqlite3.Connection):
    """It is open for as long as anything may ask for a count."""

    def __init__(self, place: str) -> None:
        super().__init__(place, uri=True, check_same_thread=False)

    def __del__(self) -> None:
        with suppress(sqlite3.Error):  # it never opened
            self.close()


class Counts:
    """A table to read, which `connect` opens. Each process opens it for itself."""

    def __init__(self, file: str, connect: Callable[[], sqlite3.Connection]) -> None:
        self.file = file
        self._connect = connect
        self._connections: dict[int, sqlite3.Connection] = {}

    @classmethod
    def of_image(cls, name: str, image: bytes) -> Counts:
        return cls(name, partial(_from_image, image))

    def __reduce__(self) -> tuple[Any, ...]:
        return Counts, (self.file, self._connect)

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            if os.getpid() not in self._connections:
                self._connections[os.getpid()] = self._connect()
            yield self._connections[os.getpid()]
        except (sqlite3.Error, UnicodeDecodeError) as error:  # SQLite's message may quote the damaged bytes
            raise InputError(f"cannot be read as counts: {error}", self.file) from None

    def _query(self, sql: str, values: Sequence[object] = ()) -> Iterator[Any]:
        with self._reading() as connection:
            # Not from the cursor itself, which a reader that gives up would close after its database.
            yield from iter(connection.execute(sql, values).fetchone, None)

    def portable(self) -> Counts:
        """A copy that needs no file, for another machine."""
        with self._reading() as connection:
            return Counts.of_image(self.file, connection.serialize())

    def among(self, relation: str, head: str, nouns: Sequence[str]) -> list[tuple[str, int]]:
        """Those of the nouns that were seen in this slot, with their counts."""
        sql = "SELECT noun, count FROM json_each(?) CROSS JOIN counts ON relation = ? AND head = ? AND noun = value"
        return list(self._query(sql, (dumps(nouns, ensure_ascii=False), RELATIONS.index(relation), head)))

    def count(self, relation: str, head: str = ANY, noun: str = ANY) -> int:
        """Of a pattern, given as lemmas. Without a head or a noun, the total over all of them."""
        return sum(count for _, count in self.among(relation, head, [noun]))

    def patterns(self, relation: str, head: str = ANY, noun: str = ANY, least: int = 1) -> Iterator[Row]:
        """Those with this head and this noun, if given, the most frequent first."""
        tests = [f"{column} {'=' if value else '!='} ?" for column, value in (("head", head), ("noun", noun))]
        sql = f"WHERE relation = ? AND {' AND '.join(tests)} AND count >= ? ORDER BY count DESC, head, noun"
        return self._rows(sql, (RELATIONS.index(relation), head, noun, least))

    def rows(self) -> Iterator[Row]:
        """Totals included."""
        return self._rows("", ())

    def _rows(self, conditions: str, values: Sequence[object]) -> Iterator[Row]:
        found = self._query(f"SELECT relation, head, noun, count FROM counts {conditions}", values)
        return ((RELATIONS[at], head, noun, count) for at, head, noun, count in found)

    def digest(self) -> str:
        """Of what this process reads, whatever has become of the file since it was opened."""
        hashed = sha256()
        for row in self.rows():
            hashed.update(repr(row).encode())
        return hashed.hexdigest()


def open_counts(path: str | Path) -> Counts:
    if not is_counts_file(path):
        raise InputError("is a database, but not one that `anaphora counts` wrote", str(path))
    header = opening(path)
    if (version := int.from_bytes(header[VERSION_BYTES])) != VERSION:
        raise InputError(f"holds counts of version {version}, not {VERSION}; acquire them again", str(path))
    if Path(path).stat().st_size < int.from_bytes(header[PAGE_SIZE_BYTES]) * int.from_bytes(header[PAGE_COUNT_BYTES]):
        raise InputError("cannot be read as counts: it has been cut short", str(path))
    place = f"{Path(path).absolute().as_uri()}?mode=ro"
    return Counts(str(path), partial(_Reader, place))


@cache
def shipped_counts() -> Counts:
    return open_counts(SHIPPED)


@lru_cache(maxsize=8)
def _shared_image(image: bytes, _process: int) -> sqlite3.Connection:
    connection = _Reader(":memory:")
    connection.deserialize(image)
    return connection


def _from_image(image: bytes) -> sqlite3.Connection:
    """The variants of an experiment that have the same counts hold one copy."""
    return _shared_image(image, os.getpid())


class Tally:
    """Counts being added up, in a temporary file that SQLite removes however the process ends."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.executescript(f"PRAGMA journal_mode = OFF; {SCHEMA}")

    def add(self, patterns: Iterable[Row]) -> None:
        waiting = iter(patterns)
        while batch := list(islice(waiting, BATCH_ROWS)):
            sums: Counter[tuple[str, str, str]] = Counter()
            for relation, head, noun, count in batch:
                for pair in ((head, noun), (head, ANY), (ANY, noun), (ANY, ANY)):
                    sums[relation, *pair] += count
            self._upsert((*key, count) for key, count in sorted(sums.items()) if count)

    def merge(self, counts: Counts) -> None:
        """Its totals come along, so those of a pruned table stay true."""
        self._upsert(counts.rows())

    def _upsert(self, rows: Iterable[Row]) -> None:
        sql = "INSERT INTO counts VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count"
        with self._connection:
            self._connection.executemany(sql, ((RELATIONS.index(relation), *rest) for relation, *rest in rows))

    def prune(self, least: int) -> None:
        """Drop what was seen less often. The totals that stay still include it."""
        with self._connection:
            self._connection.execute("DELETE FROM counts WHERE count < ?", [least])

    def counts(self) -> Counts:
        """To be read while the tally lasts."""
        return Counts("the counts", lambda: self._connection)

    def in_memory(self, name: str) -> Counts:
        """A copy that outlasts the tally."""
        return Counts.of_image(name, self._connection.serialize())

    def save(self, path: str | Path) -> None:
        """The file appears whole or not at all."""
        refuse_to_overwrite(path)
        with _storing(str(path)), drafted(path) as draft:
            self._connection.execute("VACUUM INTO ?", [str(draft)])


def refuse_to_overwrite(path: str | Path) -> None:
    target = Path(path)
    if target.exists() and not (target.is_file() and (is_counts_file(target) or not target.stat().st_size)):
        raise AnaphoraError("is not a file of counts, and is left as it is; choose another --output", str(path))


@contextmanager
def _storing(file: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise AnaphoraError(f"the counts cannot be stored: {error}", file) from None


@contextmanager
def tallying() -> Iterator[Tally]:
    with _storing("the temporary folder"), closing(sqlite3.connect("")) as connection:
        yield Tally(connection)
