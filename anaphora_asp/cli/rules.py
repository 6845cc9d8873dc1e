"""The `rules` commands."""

import sys
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import click

from anaphora_asp.cli.options import Options, RuleOptions, corpus_options, format_option, rule_options
from anaphora_asp.cli.reporting import console
from anaphora_asp.editing.audit import Audit
from anaphora_asp.editing.catalogue import catalogue, statements_naming
from anaphora_asp.editing.copying import editable_copy, is_whole_algorithm
from anaphora_asp.editing.examples import Example, examples_under
from anaphora_asp.engine.rulebook.book import CHAINS, algorithm_names, rule_path
from anaphora_asp.files.text import read_text
from anaphora_asp.languages import ENGLISH, language_of
from anaphora_asp.model.errors import AnaphoraError, RuleError, suggestion
from anaphora_asp.model.escaping import printable
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import DEFAULT_ALGORITHM, EXAMPLES, RULES
from anaphora_asp.workers.mapping import map_documents
from anaphora_asp.writers import jsonl
lazy from anaphora_asp.writers.terminal_rules import catalogue_tables, finding_lines, source


class ListByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ctx.help_option_names):
            args = ["list", *args]
        return super().parse_args(ctx, args)


@click.group(cls=ListByDefault)
def rules() -> None:
    """List, show, copy, check and test rules. With no command, list them."""


@rules.command("list")
@rule_options
@format_option()
def list_rules(options: RuleOptions, output_format: str) -> None:
    """List an algorithm's filters, criteria, features and parameters; with --scope, the first pass's too."""
    resolver = options.resolver()
    for each in resolver.passes:
        entries, label = catalogue(each.rulebook), "algorithm" if each is resolver else "first"
        if output_format == "jsonl":
            sys.stdout.write(
                jsonl.lines(asdict(entry) | ({"pass": label} if resolver.first_pass else {}) for entry in entries)
            )
        else:
            console().print(*catalogue_tables(entries, of_first_pass=each is not resolver))


@rules.command()
@click.argument("name", required=False)
@rule_options
def show(options: RuleOptions, name: str | None) -> None:
    """Show the source of a filter, criterion, parameter, algorithm or file; by default, the algorithm's."""
    if name in algorithm_names():
        options, name = replace(options, algorithm=[name]), None
    rulebooks = [each.rulebook for each in options.resolver().passes]
    loaded = {file.name: file for rulebook in rulebooks for file in rulebook.files}
    shared = tuple(f"rules/{folder}/" for folder in ("core", "filters", "centering", "languages", "support"))
    files = [
        file.name
        for file in loaded.values()
        if (file.short_name.endswith(name) and name.endswith(".lp") if name else not file.short_name.startswith(shared))
    ]
    naming = (each for rulebook in rulebooks for each in statements_naming(rulebook, name)) if name else ()
    statements = {(each.place, each.text): each for each in naming}.values()
    if name and not files and not statements:
        known = [entry.name for rulebook in rulebooks for entry in catalogue(rulebook)]
        known += [file.short_name for file in loaded.values()]
        raise RuleError(f"this algorithm has nothing called {name}; {suggestion(name, known)}")
    for file in filter(lambda file: Path(file).is_file(), files):
        console().print(*source(file, read_text(file).rstrip()), sep="\n")
    for statement in filter(lambda statement: Path(statement.file).is_file(), statements):
        written = loaded[statement.file].source_of(statement)
        first = statement.line - len(statement.comment.splitlines())
        lines = read_text(statement.file).split("\n")[first - 1 : statement.line + written.count("\n")]
        console().print(*source(statement.file, "\n".join(lines), first), sep="\n")


@rules.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("-a", "--algorithm", default=DEFAULT_ALGORITHM, metavar="NAME", help=f"Default: {DEFAULT_ALGORITHM}.")
@click.option("--whole", is_flag=True, help="Write out the shared filters, centering and weights too.")
@click.option("--language", default=ENGLISH.name, metavar="CODE", help="Whose words to write out. Default: en.")
def copy(file: Path, algorithm: str, whole: bool, language: str) -> None:
    """Start an editable copy of an algorithm in a new FILE."""
    text = editable_copy(algorithm, whole=whole, language=language_of(language))
    if file.exists():
        raise RuleError("already exists, and is left as it is; choose another name", str(file))
    with file.open("x", encoding="utf-8") as stream:
        stream.write(text)
    option = f" --language {language}" * (language != ENGLISH.name)
    print(printable(f"Wrote {file}. Run it with: anaphora resolve TEXT -a {file}{option}"))


@rules.command()
@click.argument("file")
@click.argument("paths", nargs=-1, metavar="[CORPUS]...")
@corpus_options
@format_option()
def check(options: Options, file: str, output_format: str) -> None:
    """Show how often each rule of FILE fires and what it changes, or why it never fires.

    FILE is added to the algorithm, unless it is one. With no CORPUS, the bundled example is used.
    """
    is_algorithm = file in options.algorithm or (not options.algorithm and is_whole_algorithm(rule_path(file)))
    language = language_of(options.language)
    if not (options.paths or language.is_english):
        raise click.UsageError(f"give a CORPUS in the language {language.name}, since the bundled example is English")
    if not options.paths:
        print("No corpus given, so these counts are from the bundled example.", file=sys.stderr)
    options = replace(options, paths=options.paths or [str(EXAMPLES / "lighthouse.mrg")])
    is_of_language = any(map(rule_path(file).resolve().is_relative_to, map(Path.resolve, language.folders)))
    if is_first := _is_of_chains(rule_path(file)):
        options, file = replace(options, scope=options.scope or "all"), str(rule_path(file))
    elif is_algorithm:
        options = replace(options, algorithm=[file])
    elif not is_of_language or rule_path(file).resolve() not in map(Path.resolve, map(Path, options.resolver().files)):
        options = replace(options, rules=[*options.rules, file])
    resolver = options.resolver()
    role = (
        "as a whole algorithm"
        if is_algorithm
        else f"{'in the first pass of' if is_first else 'added to'} {resolver.name}"
    )
    print(printable(f"Checking {file} {role}; use -a to say otherwise."), file=sys.stderr)
    audit = Audit(resolver, rule_path(file), is_algorithm=is_algorithm)
    findings = audit.findings(options.results(resolver, audit.tally, streaming=False))
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(map(asdict, findings)))
    else:
        console().print(*finding_lines(findings), sep="\n", soft_wrap=True)


@rules.command("test")
@click.argument("files", nargs=-1, type=click.Path(exists=True, path_type=Path))
@rule_options
def run_examples(options: RuleOptions, files: tuple[Path, ...]) -> None:
    """Run the examples kept beside rule files as NAME.examples.toml; by default, the built-in ones."""
    passed = failed = 0
    for path in files or [RULES]:
        for rule_file, example in examples_under(path, language_of(options.language)):
            is_algorithm = is_whole_algorithm(rule_file)
            default = [str(rule_file)] if is_algorithm else options.algorithm or [DEFAULT_ALGORITHM]
            changed = replace(
                options,
                algorithm=algorithm_names(with_model=False)
                if example.algorithms == ["all"]
                else example.algorithms or default,
                rules=[*options.rules, *([] if is_algorithm or _is_of_chains(rule_file) else [str(rule_file)])],
                language=example.language,
                without=[*options.without, *example.without],
                settings=[*options.settings, *example.settings],
                scope=example.scope or options.scope or ("all" if _is_of_chains(rule_file) else None),
            )
            for resolver in _resolvers_for(example, changed):
                (failures,) = map_documents(
                    partial(example.failures, resolver), [example.document], guard=resolver.guard
                )
                passed, failed = passed + (not failures), failed + bool(failures)
                for failure in failures:
                    print(printable(f"{example.file}:{example.line}: {example.name} ({resolver.name}): {failure}"))
    print(f"{passed} passed, {failed} failed")
    if failed:
        click.get_current_context().exit(1)


def _is_of_chains(file: Path) -> bool:
    """The scope brings such a file in, so it is not added."""
    return file.resolve().is_relative_to(RULES) and file.resolve().parent.name == CHAINS.name


def _resolvers_for(example: Example, options: RuleOptions) -> list[Resolver]:
    """A name of the example's that the rules lack is reported at the example."""
    try:
        return options.resolvers([])
    except AnaphoraError as error:
        if error.line or not any(name in str(error) for name in (*example.without, *example.algorithms)):
            raise
        cause = error.cause if (error.file or "-").startswith("-") else str(error)
        raise RuleError(cause, example.file, example.line) from None
