"""The results so far, kept so that an interrupted or edited experiment repeats no work."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from anaphora_asp.model.errors import AnaphoraError

SECONDS_TO_WAIT = 60


class Store:
    """Each result is committed as it is put. Its key covers all that it depends on, the software included."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        connection.execute("CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, result TEXT NOT NULL)")

    def get(self, key: str) -> Any:
        row = self._connection.execute("SELECT result FROM results WHERE key = ?", [key]).fetchone()
        return row and json.loads(row[0])

    def put(self, key: str, result: object) -> None:
        self._connection.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", [key, json.dumps(result)])


@contextmanager
def opened(path: Path | None) -> Iterator[Store]:
    """With no path, nothing is kept."""
    try:
        with closing(sqlite3.connect(path or ":memory:", SECONDS_TO_WAIT, isolation_level=None)) as connection:
            yield Store(connection)
    except sqlite3.Error as error:
        raise AnaphoraError(f"{error}; this file only saves time, so you may delete it", str(path)) from None
