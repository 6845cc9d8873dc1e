"""The options that every resolving command shares."""

import logging
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cached_property, partial, reduce, wraps
from pathlib import Path
from typing import Any

import click

from anaphora_asp.cli.reporting import report_error, showing_progress
from anaphora_asp.engine.rulebook.book import Rulebook, algorithm_names, load_files
from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.languages import ENGLISH, Language, language_of
from anaphora_asp.model.errors import InputError, RuleError, suggestion
from anaphora_asp.pins import refuse_ambiguous
from anaphora_asp.readers.corpus import Corpus, read
from anaphora_asp.readers.formats import FORMATS
from anaphora_asp.readers.outputs import record_output
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import DEFAULT_ALGORITHM, SCOPES
from anaphora_asp.workers.jobs import Task
from anaphora_asp.workers.mapping import map_documents, on_cluster

Command = Callable[..., None]
MAX_JOBS = 256
CONFIDENCE = "--min-confidence"


@dataclass
class RuleOptions:
    algorithm: Sequence[str]
    scope: str | None
    language: str | Language
    rules: Sequence[str]
    without: Sequence[str]
    settings: Sequence[str]
    priority: Sequence[str]
    pin: Sequence[str]
    lexicon: str | None
    counts: str | None
    lm: str | None
    min_confidence: float | None
    time_limit: float
    memory_limit: int

    @property
    def switched_off(self) -> tuple[str, ...]:
        return tuple(name.strip() for each in self.without for name in each.split(","))

    def resolvers(self, default: Sequence[str]) -> list[Resolver]:
        """Of several algorithms, each takes those of the changes whose names it has."""
        given = [
            name.strip() for each in self.algorithm for name in ([each] if each.endswith(".lp") else each.split(","))
        ]
        names = list(dict.fromkeys(given or default))
        settings, priorities = pairs(self.settings, "--set"), pairs(self.priority, "--priority")
        known = {name: _names_in(name, self.rules, self.language) for name in names} if len(names) > 1 else {}

        def applies(change: str, algorithm: str) -> bool:
            return change in known.get(algorithm, ()) or not any(change in each for each in known.values())

        resolvers = [
            Resolver(
                name,
                scope=self.scope or "third",
                language=self.language,
                rules=self.rules,
                without=[change for change in self.switched_off if applies(change, name)],
                parameters={change: value for change, value in settings.items() if applies(change, name)},
                priorities={change: value for change, value in priorities.items() if applies(change, name)},
                pins=self.pin,
                lexicon=self.lexicon,
                counts=self.counts,
                lm=self.lm,
                min_confidence=self.min_confidence if applies(CONFIDENCE, name) else None,
                limits=asked_limits(self.time_limit, self.memory_limit),
            )
            for name in names
        ]
        if self.lm and not any(each.language_model for each in resolvers):
            logging.getLogger(__name__).warning(
                "no rule reads lm_fit, so --lm does nothing; did you mean -a salience-lm?"
            )
        return resolvers

    def resolver(self) -> Resolver:
        resolver, *others = self.resolvers([DEFAULT_ALGORITHM])
        if others:
            raise click.UsageError("only `evaluate` takes several algorithms")
        return resolver


def asked_limits(seconds: float, megabytes: int) -> Limits | None:
    """None if they are the defaults."""
    return None if (limits := Limits(seconds, megabytes)) == Limits() else limits


def _names_in(algorithm: str, rules: Sequence[str], language: str | Language) -> set[str]:
    rulebook = Rulebook(load_files(algorithm, rules, {}, language=language_of(language)))
    names = {*rulebook.filters, *rulebook.criteria, *rulebook.features, *rulebook.parameters}
    return names | {CONFIDENCE} if rulebook.gives_confidence else names


@dataclass
class Options(RuleOptions):
    paths: Sequence[str]
    document: str | None
    split: str | None
    skip_bad_trees: bool
    jobs: int | None
    input_format: str | None = None
    model: str | None = None
    text_field: str = "text"
    reparse: bool = False

    @cached_property
    def corpus(self) -> Corpus:
        corpus = read(
            self.paths,
            split=self.split,
            skip_bad_trees=self.skip_bad_trees,
            input_format=self.input_format,
            model=self.model,
            text_field=self.text_field,
            reparse=self.reparse,
            language=self.language,
        )
        if printed_to := _redirection_among(file for file, _ in corpus.files if file not in self.paths):
            corpus.files = [each for each in corpus.files if each[0] != printed_to]
            click.get_current_context().call_on_close(partial(record_output, Path(printed_to)))
        if self.document is not None and self.document not in (names := corpus.names()):
            raise InputError(f"there is no document {self.document}; {suggestion(self.document, names)}", "--document")
        corpus.only = self.document
        return corpus

    def need_one_document(self, purpose: str) -> None:
        if (count := len(self.corpus.names())) > 1:
            raise InputError(f"{purpose} needs one document, and there are {count}; pick one with --document ID")

    def check_pins(self, resolver: Resolver) -> None:
        """A rule file may hold pins for other corpora, but one on the command line must be meant for this."""
        names = self.corpus.names() if resolver.pins else []
        refuse_ambiguous(resolver.pins, self.corpus)
        for pin in resolver.pins:
            if pin.document is None:
                self.need_one_document("a pin without DOCUMENT:")
            elif names and pin.document not in names:
                error = RuleError(
                    f"there is no document {pin.document}; {suggestion(pin.document, names)}", pin.file, pin.line
                )
                if pin.line is None:
                    raise error
                logging.getLogger(__name__).warning("%s", error)

    def results[Result](self, resolver: Resolver, task: Task[Result], *, streaming: bool = True) -> Iterator[Result]:
        """A bad document is reported, and sets the exit status."""
        self.check_pins(resolver)
        with showing_progress(streaming=streaming) as on_progress:
            yield from map_documents(
                task, self.corpus, jobs=self.jobs, guard=resolver.guard, on_error=report_error, on_progress=on_progress
            )


def _redirection_among(files: Iterable[str]) -> str | None:
    """The one that standard output goes to."""
    with suppress(OSError):
        if stat.S_ISREG((output := os.fstat(sys.stdout.fileno())).st_mode):
            return next((file for file in files if os.path.samestat(output, Path(file).stat())), None)
    return None


def pairs(settings: Sequence[str], option: str) -> dict[str, str]:
    for setting in settings:
        if "=" not in setting:
            raise RuleError(f"{option} takes NAME=VALUE, not {setting}")
    return {name.strip(): value for name, _, value in (setting.partition("=") for setting in settings)}


LIMIT_OPTIONS = [
    click.option(
        "--time-limit",
        type=click.FloatRange(0, min_open=True),
        default=Limits.seconds,
        metavar="SECONDS",
        help=f"Stop after this much CPU time on a block of text. Default: {Limits.seconds}.",
    ),
    click.option(
        "--memory-limit",
        type=click.IntRange(1),
        default=Limits.megabytes,
        metavar="MB",
        help=f"Stop when a block of text takes this much. Default: {Limits.megabytes}.",
    ),
]


def _use_scheduler(context: click.Context, _: click.Parameter, address: str | None) -> None:
    if address is None:
        return
    if not address.strip():
        raise click.BadParameter("give an address, such as tcp://host:8786")
    if context.command.name == "workbench":
        raise click.UsageError("the workbench runs on this machine, and takes no --scheduler")
    context.with_resource(on_cluster(address))


JOBS_OPTIONS = [
    click.option(
        "--jobs",
        type=click.IntRange(1, MAX_JOBS),
        metavar="N",
        help="Processes. Default: one for each core, if the input is large and memory allows.",
    ),
    click.option(
        "--scheduler",
        metavar="ADDRESS",
        expose_value=False,
        callback=_use_scheduler,
        help="Do the work on the Dask cluster with this scheduler, such as tcp://host:8786.",
    ),
]
RULE_OPTIONS = [
    click.option(
        "-a",
        "--algorithm",
        multiple=True,
        metavar="NAME",
        help=f"{', '.join(algorithm_names())}, or a .lp file. Default: {DEFAULT_ALGORITHM}.",
    ),
    click.option(
        "--scope",
        type=click.Choice(SCOPES, case_sensitive=False),
        help="What to resolve: third-person pronouns (the default), all pronouns, or names and descriptions too.",
    ),
    click.option(
        "--language",
        default=ENGLISH.name,
        metavar="CODE",
        help="en (the default), fr, any other ISO code for CoNLL-U with FEATS, or a folder of your own.",
    ),
    click.option("--rules", multiple=True, metavar="FILE", help="Add your own rules. May be repeated."),
    click.option(
        "--without", multiple=True, metavar="NAME", help="Switch off a filter, criterion or feature. May be repeated."
    ),
    click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="Set a parameter of the rules."),
    click.option("--priority", multiple=True, metavar="NAME=N", help="Give a criterion another priority, 0 to 99."),
    click.option("--pin", multiple=True, metavar="[DOC:]PRONOUN=WORD", help="Fix one link, as in she@3=Ida@0."),
    click.option(
        "--lexicon", metavar="FILE", help="A table of word, gender and number that overrides the built-in one."
    ),
    click.option(
        "--counts",
        metavar="FILE",
        help="Select by these co-occurrence counts, or by the built-in ones if FILE is built-in.",
    ),
    click.option(
        "--lm",
        metavar="NAME",
        help="The language model: a model hub's name, or a folder. Default: that of the weights.",
    ),
    click.option(
        CONFIDENCE, type=click.FloatRange(0, 1), metavar="X", help="Leave unresolved what is less sure than this."
    ),
    *LIMIT_OPTIONS,
]
CORPUS_OPTIONS = [
    click.option(
        "--input-format",
        type=click.Choice(FORMATS, case_sensitive=False),
        help="Default: by each file's name and content.",
    ),
    click.option(
        "--model",
        metavar="NAME",
        help=f"The spaCy pipeline for text. Default: the language's, such as {DEFAULT_MODEL}.",
    ),
    click.option(
        "--text-field", default="text", metavar="NAME", help="The field of JSON Lines to read. Default: text."
    ),
    click.option("--reparse", is_flag=True, help="Parse the input's tokens with spaCy, in place of its own syntax."),
    click.option("--document", metavar="ID", help="Take only this document."),
    click.option("--split", metavar="NAME", help="Read only this split of a GUM checkout, such as dev."),
    click.option(
        "--skip-bad-trees", is_flag=True, help="Report a malformed bracketed tree and read the rest of its file."
    ),
    *JOBS_OPTIONS,
]


def _bundled(
    bundle: type[RuleOptions], options: Sequence[Callable[[Command], Command]]
) -> Callable[[Command], Command]:
    """Pass the options to a command as one object, its first argument."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def bundled(**given: Any) -> None:
            command(bundle(**{field.name: given.pop(field.name) for field in fields(bundle)}), **given)

        return with_options(*options)(bundled)

    return decorate


def with_options(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    return lambda command: reduce(lambda decorated, option: option(decorated), reversed(options), command)


rule_options = _bundled(RuleOptions, RULE_OPTIONS)
# The command declares `paths` itself.
corpus_options = _bundled(Options, [*RULE_OPTIONS, *CORPUS_OPTIONS])
shared_options = _bundled(
    Options, [click.argument("paths", nargs=-1, required=True, metavar="PATH..."), *RULE_OPTIONS, *CORPUS_OPTIONS]
)


force_option = click.option("--force", is_flag=True, help="Replace a file that looks like one of your own.")


def format_option(*formats: str) -> Callable[[Command], Command]:
    choices = click.Choice(["terminal", "jsonl", *formats], case_sensitive=False)
    return click.option("--format", "output_format", type=choices, default="terminal", help="Default: terminal.")
