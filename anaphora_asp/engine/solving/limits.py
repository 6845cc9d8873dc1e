"""The limits on a program, and what is blamed for passing them.

clingo cannot be interrupted while it grounds, so only a worker process can keep them all (`workers/serving.py`).
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.predicates import ABOUT_PRONOUNS
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import AnaphoraError, InputError, RuleError
from anaphora_asp.model.plurals import counted


@dataclass(frozen=True)
class Limits:
    """For grounding or solving one block of a document. The time is CPU time."""

    seconds: float = 15
    megabytes: int = 1_000


class Stopped(AnaphoraError):
    """A limit was passed. `document` has the file and id of the one that was being solved, if there was just one."""

    document: tuple[str, str] | None = None


class RuleStopped(Stopped, RuleError):
    pass


class TextStopped(Stopped, InputError):
    pass


@dataclass(frozen=True)
class Guard:
    """The limits, and the place of what is likeliest to pass them. With no `file`, that is the text and not a rule."""

    limits: Limits = Limits()
    is_asked_for: bool = False
    file: str | None = None
    line: int | None = None
    advice: str = "most likely by an utterance that is crowded with pronouns and phrases; divide it"

    @classmethod
    def over(cls, suspects: Sequence[Statement], limits: Limits | None, *, weighs_segments: bool) -> Guard:
        given = limits or Limits(), limits is not None
        if suspects:
            suspect = max(suspects, key=_risk)
            advice = "most likely by this rule; did you mean to bound its variables?"
            return cls(*given, suspect.file, suspect.line, advice)
        if weighs_segments:
            advice = "while weighing a whole segment; divide the text, or --set segments=paragraph"
            return cls(*given, "reading_scope", None, advice)
        return cls(*given)

    @property
    def needs_worker(self) -> bool:
        """However short the text is."""
        return self.is_asked_for or self.file is not None

    def passed(self, seconds: float, megabytes: float) -> str | None:
        """The limit that this much is over."""
        if seconds > self.limits.seconds:
            return f"time limit of {counted(self.limits.seconds, 'second')} (--time-limit)"
        if megabytes > self.limits.megabytes:
            return f"memory limit of {self.limits.megabytes:,} MB (--memory-limit)"
        return None

    def error(self, limit: str, document: Document | None) -> Stopped:
        cause = f"stopped{f' on {document.id}' if document else ''} at the {limit}, {self.advice}"
        if self.file:
            return about(document, RuleStopped(cause, self.file, self.line))
        return about(document, TextStopped(cause, document.file if document else None))


def about(document: Document | None, error: Stopped) -> Stopped:
    error.document = (document.file or "", document.id) if document else None
    return error


def _risk(statement: Statement) -> tuple[bool, bool, int, bool]:
    """Recursion that builds new terms never ends; after that come long ranges and wide joins."""
    heads = [part for rule in statement.rules if rule.head for part in rule.head.parts]
    equates = any("=" in literal.operators for rule in statement.rules for literal in rule.body)
    builds = equates or any(part.parts for part in heads)
    ends = (term.parts[1] for term in statement.terms() if term.name == "..")
    is_recursive = not statement.defines.isdisjoint(statement.reads)
    is_long = any(len(end.name) > 3 and end.kind == "number" for end in ends)
    atoms = [atom for rule in statement.rules for atom in rule.positive()]
    searched = {part for atom in atoms if atom.signature in ABOUT_PRONOUNS for part in atom.parts}
    width = len({part for atom in atoms for part in atom.parts[:1] if part.kind == "variable"} - searched)
    return is_recursive and builds, is_long, width, builds


class Watched(NamedTuple):
    guard: Guard
    document: Document | None
    started: float


# What this process is doing under a guard.
now_watched: Watched | None = None


@contextmanager
def watched(guard: Guard, document: Document | None = None) -> Iterator[None]:
    global now_watched
    outer, now_watched = now_watched, Watched(guard, document, time.process_time())
    try:
        yield
    finally:
        now_watched = outer
