"""A variant: an algorithm with changes, as an experiment names it."""

import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from anaphora_asp.engine.rulebook.book import algorithm_names, rule_path
from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.evidence.counts.files import BUILT_IN
from anaphora_asp.languages import ENGLISH, language_of
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import DEFAULT_ALGORITHM, DEFAULT_SCOPE, RULES


def centering_rules(algorithms: Iterable[str]) -> list[str]:
    """To go before the user's rules wherever centers are counted, so that their parameters can be set.

    An algorithm of the user's own may have its own centering, and gets none.
    """
    is_own = any(name.lower().endswith(".lp") for name in algorithms)
    return [] if is_own else [str(RULES / "centering" / "centers.lp")]


@dataclass(frozen=True)
class Variant:
    """File names are as the user wrote them."""

    name: str = ""
    algorithm: str = DEFAULT_ALGORITHM
    rules: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    parameters: Mapping[str, str] = field(default_factory=dict)
    priorities: Mapping[str, str] = field(default_factory=dict)
    lexicon: str | None = None
    counts: str | None = None
    lm: str | None = None
    min_confidence: float | None = None
    scope: str = DEFAULT_SCOPE
    language: str = ENGLISH.name

    def changed(self, name: str, **changes: object) -> Variant:
        """Lists and tables are added to; anything else is replaced."""
        merged: dict[str, object] = {}
        for key, value in changes.items():
            old = getattr(self, key)
            if isinstance(old, dict) and isinstance(value, dict):
                value = old | value
            elif isinstance(old, tuple) and isinstance(value, list):
                value = tuple(dict.fromkeys((*old, *value)))
            merged[key] = value
        return replace(self, name=name, **merged)  # type: ignore[arg-type]

    @property
    def options(self) -> str:
        """As they are typed after `anaphora resolve`."""
        pairs = [
            ("-a", self.algorithm),
            ("--scope", None if self.scope == DEFAULT_SCOPE else self.scope),
            ("--language", None if self.language == ENGLISH.name else self.language),
            *(("--rules", file) for file in self.rules),
            *(("--without", name) for name in self.without),
            *(("--set", f"{name}={value}") for name, value in self.parameters.items()),
            *(("--priority", f"{name}={value}") for name, value in self.priorities.items()),
            ("--lexicon", self.lexicon),
            ("--counts", self.counts),
            ("--lm", self.lm),
            ("--min-confidence", None if self.min_confidence is None else str(self.min_confidence)),
        ]
        return shlex.join(word for option, value in pairs if value for word in (option, value))

    def resolver(self, folder: Path, limits: Limits | None, *, centering: bool = False) -> Resolver:
        """Files are looked for in `folder`."""
        is_file = self.algorithm.lower() not in algorithm_names() and self.algorithm.lower().endswith(".lp")
        added = centering_rules([self.algorithm]) if centering else []
        return Resolver(
            folder / self.algorithm if is_file else self.algorithm,
            rules=[*added, *(rule_path(file, folder) for file in self.rules)],
            without=self.without,
            parameters=self.parameters,
            priorities=self.priorities,
            lexicon=self.lexicon and folder / self.lexicon,
            counts=self.counts if self.counts in (None, BUILT_IN) else folder / str(self.counts),
            lm=folder / self.lm if self.lm and (folder / self.lm).is_dir() else self.lm,
            min_confidence=self.min_confidence,
            scope=self.scope,
            language=language_of(self.language, folder),
            limits=limits,
        )
