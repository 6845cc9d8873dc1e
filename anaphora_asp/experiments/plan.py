"""An experiment, with its grids and ablations spelled out as variants."""

from dataclasses import dataclass, field
from pathlib import Path

from anaphora_asp.evaluation.significance import Resampling
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.languages import ENGLISH, Language
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL
from anaphora_asp.resolver import Resolver


@dataclass(frozen=True)
class Selection:
    """The documents that an experiment calls a corpus. With no `splits` or `genres`, all of them."""

    paths: tuple[str, ...]
    splits: tuple[str, ...]
    genres: tuple[str, ...]
    input_format: str | None = None
    model: str = DEFAULT_MODEL
    reparse: bool = False


@dataclass(frozen=True)
class Entry:
    """A row of a table, and the variant that it is tested against."""

    table: str
    variant: str
    baseline: str
    corpora: tuple[str, ...]


@dataclass(frozen=True)
class Search:
    """`orderings` are variants of `of`, the first of them in its own order."""

    table: str
    of: str
    orderings: tuple[str, ...]
    choose_on: str
    report_on: str


@dataclass(frozen=True)
class Task:
    """What is measured: `kind` is resolution or centering."""

    kind: str
    measure: str
    unquoted: bool
    gold: bool


@dataclass
class Plan:
    """The user's files are noted as the plan is read: `rule_files` with their text, and the others with a hash."""

    file: str
    title: str
    task: Task
    correction: str
    resampling: Resampling
    data: Path
    corpora: dict[str, Selection]
    language: Language = ENGLISH
    variants: dict[str, Variant] = field(default_factory=dict)
    resolvers: dict[str, Resolver] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    searches: list[Search] = field(default_factory=list)
    genre_lines: dict[str, int] = field(default_factory=dict)
    rule_files: dict[str, str] = field(default_factory=dict)
    lexicon_files: dict[str, str] = field(default_factory=dict)
    counts_files: dict[str, str] = field(default_factory=dict)
