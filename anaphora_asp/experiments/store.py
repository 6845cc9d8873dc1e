"""The results so far, kept so that an interrupted or edited experiment repeats no work."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from anaphora_asp.evidence.counts.store import is_database, opening
from anaphora_asp.model.errors import AnaphoraError

SECONDS_TO_WAIT = 60
NOT_OURS = "is not the progress of an experiment, and is left as it is; move it, or write elsewhere"


class Store:
    """Outcomes by the hashes of a document and a variant, which cover all they depend on, the software included."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        columns = "document TEXT, variant TEXT, outcome TEXT NOT NULL, PRIMARY KEY (document, variant)"
        connection.execute(f"CREATE TABLE IF NOT EXISTS outcomes ({columns})")

    def known(self, variants: Iterable[str]) -> dict[str, frozenset[str]]:
        """Which of these each document has. Equal sets are one object, so the whole is small enough to send."""
        wanted = frozenset(variants)
        sets: dict[frozenset[str], frozenset[str]] = {}
        rows = self._connection.execute("SELECT document, variant FROM outcomes ORDER BY document")
        found = ((name, wanted.intersection(each for _, each in own)) for name, own in groupby(rows, itemgetter(0)))
        return {document: sets.setdefault(keys, keys) for document, keys in found if keys}

    def get(self, document: str) -> dict[str, Any]:
        rows = self._connection.execute("SELECT variant, outcome FROM outcomes WHERE document = ?", [document])
        return {variant: json.loads(outcome) for variant, outcome in rows}

    def put(self, document: str, outcomes: Mapping[str, object]) -> None:
        rows = [(document, variant, json.dumps(outcome)) for variant, outcome in outcomes.items()]
        with self._connection:
            self._connection.executemany("INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?)", rows)


@contextmanager
def opened(path: Path | None) -> Iterator[Store]:
    """With no path, nothing is kept."""
    if path and opening(path) and not is_database(path):
        raise AnaphoraError(NOT_OURS, str(path))
    try:
        with closing(sqlite3.connect(path or ":memory:", timeout=SECONDS_TO_WAIT)) as connection:
            if connection.execute("SELECT 1 FROM sqlite_schema WHERE tbl_name != 'outcomes'").fetchone():
                raise AnaphoraError(NOT_OURS, str(path))
            yield Store(connection)
    except sqlite3.Error as error:
        raise AnaphoraError(f"{error}; this file only saves time, so you may delete it", str(path)) from None
