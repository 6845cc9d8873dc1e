"""The `workbench` command."""

from pathlib import Path

import click

from anaphora_asp.cli.options import Options, corpus_options, pairs
from anaphora_asp.engine.rulebook.book import algorithm_names, algorithm_path, rule_path
from anaphora_asp.engine.solving.limits import Limits
from anaphora_asp.experiments.variants import Variant
from anaphora_asp.installing import need_extra
from anaphora_asp.resources import DEFAULT_ALGORITHM, DEFAULT_SCOPE
lazy from anaphora_asp.workbench.draft import Draft
lazy from anaphora_asp.workbench.library import Library
lazy from anaphora_asp.workbench.server import listen, serve
lazy from anaphora_asp.workers.mapping import affordable_jobs


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@corpus_options
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Default: any that is free.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def workbench(options: Options, port: int, no_browser: bool) -> None:
    """Edit rules in the browser, and watch the links and the score change.

    Rules are saved in the current folder. With no PATH, the bundled example is opened.
    """
    need_extra("workbench", "the workbench", "nicegui", "filelock")
    variant = _variant(options)
    if not (options.paths or options.corpus.language.is_english):
        raise click.UsageError("give a PATH in that language, since the bundled examples are English")
    library = Library(options.corpus, [*options.paths, *_reading_options(options)])
    with listen(port) as listener:
        limits = Limits(options.time_limit, options.memory_limit)
        draft = Draft(variant, options.corpus.language.name)
        serve(listener, library, draft, limits, options.jobs or affordable_jobs(), browse=not no_browser)


def _variant(options: Options) -> Variant | None:
    """None if no option asks for one. Mistakes in the user's rule files are left for the page to show."""
    if options.pin:
        raise click.UsageError('the workbench takes pins from rule files: pin("story", "she@3", "Ida@0").')
    algorithm, *others = options.algorithm or [DEFAULT_ALGORITHM]
    if others:
        raise click.UsageError("give one algorithm; the page can set another beside it")
    is_built_in = algorithm.lower() in algorithm_names()
    if is_built_in and not options.rules:
        options.resolver()
    variant = Variant(
        algorithm=algorithm.lower() if is_built_in else str(algorithm_path(algorithm)),
        rules=tuple(file if Path(file).exists() else str(rule_path(file)) for file in options.rules),
        without=options.switched_off,
        parameters=pairs(options.settings, "--set"),
        priorities=pairs(options.priority, "--priority"),
        lexicon=options.lexicon,
        counts=options.counts,
        lm=options.lm,
        min_confidence=options.min_confidence,
        scope=options.scope or DEFAULT_SCOPE,
    )
    return variant if options.algorithm or variant != Variant() else None


def _reading_options(options: Options) -> list[str]:
    """What another command needs to read the same documents."""
    valued = {
        "--split": options.split,
        "--document": options.document,
        "--input-format": options.input_format,
        "--model": options.model,
        "--text-field": options.text_field != "text" and options.text_field,
    }
    flags = {"--reparse": options.reparse, "--skip-bad-trees": options.skip_bad_trees}
    words = [word for option, value in valued.items() if value for word in (option, value)]
    return [*words, *filter(flags.get, flags)]
