"""What the model has said, on disk. It holds hashes and numbers, and no text."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from itertools import batched
from pathlib import Path
from typing import Any

lazy import diskcache
lazy import platformdirs

from anaphora_asp.evidence.lm.windows import Question
from anaphora_asp.model.errors import AnaphoraError

SETTING = "ANAPHORA_CACHE"
# The most bytes of each kind. Past that, the oldest go.
SCORES, READINGS = "scores", "readings"
LIMITS = {SCORES: 250_000_000, READINGS: 2_000_000_000}
AT_A_TIME = 8

type Answering = Callable[[Sequence[Question]], Sequence[bytes]]


def remembered(kind: str, model: str, questions: Sequence[Question], answering: Answering) -> list[bytes]:
    """The answer to each. What is not kept for this model yet is asked, and kept."""
    keys = [sha256(ascii((model, each)).encode()).hexdigest() for each in questions]
    with _shelf(kind) as shelf:
        answers = {key: shelf.get(key, retry=True) for key in keys}
    missing = {key: each for key, each in zip(keys, questions, strict=True) if answers[key] is None}
    for some in batched(missing, AT_A_TIME, strict=False):
        answers.update(zip(some, answering([missing[key] for key in some]), strict=True))
        with _shelf(kind) as shelf:
            for key in some:
                shelf.set(key, answers[key], retry=True)
    return [answers[key] for key in keys]


@contextmanager
def _shelf(kind: str) -> Iterator[Any]:
    folder = Path(os.environ.get(SETTING) or platformdirs.user_cache_dir("anaphora-asp")).expanduser() / kind
    if not folder.is_dir():  # it may be deleted at any time
        _opened.cache_clear()
    try:
        with _opened(folder.absolute(), LIMITS[kind]) as shelf:
            yield shelf
    except (OSError, sqlite3.Error) as error:
        cause = f"the language model's cache cannot be used ({error}); delete it, or set {SETTING} to another folder"
        raise AnaphoraError(cause, str(folder)) from None


@cache
def _opened(folder: Path, limit: int) -> Any:
    return diskcache.Cache(folder, size_limit=limit)
