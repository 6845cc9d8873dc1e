"""The one family of errors that bad input or bad rules raise."""

from collections.abc import Iterable
from difflib import get_close_matches


class AnaphoraError(Exception):
    """A fault that the user can mend, with its place where it has one."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part)
        return f"{place}: {self.cause}" if place else self.cause


class InputError(AnaphoraError):
    """A corpus or lexicon file cannot be read."""


class RuleError(AnaphoraError):
    """A rule file, or an option that changes the rules, is at fault."""


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    return next(iter(get_close_matches(name.lower(), sorted(known), n=1, cutoff=cutoff)), None)


def suggestion(name: str, known: Iterable[str]) -> str:
    """The nearest known name, or else all of them."""
    names = sorted(set(known))
    close = nearest(name, names)
    return f"did you mean {close}?" if close else f"did you mean one of {', '.join(names)}?"
