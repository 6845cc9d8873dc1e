"""The options that every resolving command shares."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import wraps
from typing import Any

import click

from anaphora_asp.batch import Result, Task, map_documents
from anaphora_asp.cli.reporting import report_error, showing_progress
from anaphora_asp.engine.rulebook import DEFAULT_ALGORITHM, algorithms
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError, RuleError, suggestion
from anaphora_asp.readers.corpus import Corpus, read
from anaphora_asp.resolver import Resolver

Command = Callable[..., None]
MAX_JOBS = 256


@dataclass
class Options:
    paths: Sequence[str]
    algorithm: Sequence[str]
    rules: Sequence[str]
    without: Sequence[str]
    settings: Sequence[str]
    lexicon: str | None
    split: str | None
    skip_bad_trees: bool
    jobs: int | None

    def resolvers(self, default: Sequence[str]) -> list[Resolver]:
        names = [name for given in self.algorithm for name in ([given] if given.endswith(".lp") else given.split(","))]
        return [
            Resolver(
                name.strip(),
                rules=self.rules,
                without=[name.strip() for given in self.without for name in given.split(",")],
                parameters=pairs(self.settings, "--set"),
                lexicon=self.lexicon,
            )
            for name in dict.fromkeys(names or default)
        ]

    def resolver(self) -> Resolver:
        resolver, *others = self.resolvers([DEFAULT_ALGORITHM])
        if others:
            raise click.UsageError("only `evaluate` takes several algorithms")
        return resolver

    def corpus(self) -> Corpus:
        return read(self.paths, split=self.split, skip_bad_trees=self.skip_bad_trees)

    def results(self, task: Task[Result]) -> Iterator[Result]:
        """For output that streams. A bad document is reported, and sets the exit status."""
        with showing_progress(streaming=True) as on_progress:
            yield from map_documents(
                task, self.corpus(), jobs=self.jobs, on_error=report_error, on_progress=on_progress
            )

    def one_document(self, name: str | None) -> Document:
        corpus = self.corpus()
        sources = [source for file in corpus.files for source in corpus.sources(*file)]
        names = [source.name for source in sources]
        if name is not None and name not in names:
            raise InputError(f"there is no document {name}; {suggestion(name, names)}")
        if name is None and len(sources) != 1:
            raise InputError(f"this needs one document, and there are {len(sources)}; pick one with --document ID")
        return sources[names.index(name) if name else 0].load()


def pairs(settings: Sequence[str], option: str) -> dict[str, str]:
    for setting in settings:
        if "=" not in setting:
            raise RuleError(f"{option} takes NAME=VALUE, not {setting}")
    return {name.strip(): value for name, _, value in (setting.partition("=") for setting in settings)}


SHARED = [
    click.argument("paths", nargs=-1, required=True, metavar="PATH..."),
    click.option(
        "-a",
        "--algorithm",
        multiple=True,
        metavar="NAME",
        help=f"{', '.join(algorithms())}, or a .lp file. Default: {DEFAULT_ALGORITHM}.",
    ),
    click.option("--rules", multiple=True, metavar="FILE", help="Add your own rules. May be repeated."),
    click.option("--without", multiple=True, metavar="NAME", help="Switch off a filter or criterion. May be repeated."),
    click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="Set a parameter of the rules."),
    click.option(
        "--lexicon", metavar="FILE", help="A table of word, gender and number that overrides the built-in one."
    ),
    click.option("--split", metavar="NAME", help="Read only this split of a GUM checkout, such as dev."),
    click.option(
        "--skip-bad-trees", is_flag=True, help="Report a malformed bracketed tree and read the rest of its file."
    ),
    click.option(
        "--jobs", type=click.IntRange(1, MAX_JOBS), metavar="N", help="Processes. Default: one for each core."
    ),
]


def shared_options(command: Command) -> Command:
    """Pass them to the command as one `Options`, its first argument."""

    @wraps(command)
    def bundled(**given: Any) -> None:
        command(Options(**{field.name: given.pop(field.name) for field in fields(Options)}), **given)

    for option in reversed(SHARED):
        bundled = option(bundled)
    return bundled


def format_option(*formats: str) -> Callable[[Command], Command]:
    choices = click.Choice(["terminal", "jsonl", *formats], case_sensitive=False)
    return click.option("--format", "output_format", type=choices, default="terminal", help="Default: terminal.")
