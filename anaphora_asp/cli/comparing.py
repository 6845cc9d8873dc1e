"""The `compare` command."""

import shlex
import sys
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from anaphora_asp.cli.evaluating import warn_of_annotation
from anaphora_asp.cli.options import Options, RuleOptions, corpus_options, format_option, rule_options
from anaphora_asp.cli.output import output_option
from anaphora_asp.cli.reporting import console, report_error, showing_progress
from anaphora_asp.editing.copying import is_whole_algorithm
from anaphora_asp.evaluation.judging import NOT_UNQUOTED
from anaphora_asp.evaluation.significance import Resampling
from anaphora_asp.experiments import comparison
from anaphora_asp.resolver import Resolver
from anaphora_asp.resources import DEFAULT_ALGORITHM
from anaphora_asp.writers import jsonl
lazy from anaphora_asp.writers import comparisons


@click.command(add_help_option=False)
@rule_options
def _side(options: RuleOptions) -> None:
    """Never run: it parses the options inside A and B."""


def _resolver(written: str, shared: Options, name: str) -> Resolver:
    """An algorithm or rule file, perhaps followed by options, which add to those that both sides share."""
    try:
        words = [written] if Path(written).is_file() else shlex.split(written)
    except (ValueError, OSError) as error:
        raise click.BadParameter(str(error), param_hint=name) from None
    if words and not words[0].startswith("-"):
        adds_rules = words[0].lower().endswith(".lp") and not is_whole_algorithm(Path(words[0]))
        words.insert(0, "--rules" if adds_rules else "--algorithm")
    context = _side.make_context(f"anaphora compare: {name}", words)
    own: dict[str, Any] = {}
    for field in fields(RuleOptions):
        if context.get_parameter_source(field.name) == ParameterSource.COMMANDLINE:
            value = context.params[field.name]
            adds = isinstance(value, tuple) and field.name != "algorithm"
            own[field.name] = (*getattr(shared, field.name), *value) if adds else value
    options = replace(shared, **own)
    resolver = options.resolver()
    shared.check_pins(resolver)
    resolver.name = written if "algorithm" in own else f"{(*options.algorithm, DEFAULT_ALGORITHM)[0]} + {written}"
    warn_of_annotation(resolver, name)
    return resolver


@click.command()
@click.argument("a")
@click.argument("b")
@click.argument("paths", nargs=-1, required=True, metavar="CORPUS...")
@corpus_options
@format_option("csv", "latex")
@output_option
@click.option("--unquoted", is_flag=True, help="Score only pronouns outside quotation marks.")
@click.option("--summary", is_flag=True, help="Give only the statistics, and not the pronouns that differ.")
@click.option(
    "--confidence",
    type=click.FloatRange(0.5, 0.9999),
    default=Resampling.confidence,
    help="Of the interval. Default: 0.95.",
)
@click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=Resampling.seed, metavar="N", help="For the bootstrap."
)
def compare(
    options: Options, a: str, b: str, output_format: str, unquoted: bool, summary: bool, confidence: float, seed: int
) -> None:
    """Test whether B is better than A, and show the pronouns that it fixes and breaks.

    Each is an algorithm or a rule file, with any options of its own inside the same quotes.
    Options outside apply to both.

    \b
    anaphora compare lrc lrc-f gum --split dev
    anaphora compare bfp "bfp --set rule_2_form=cheapness" gum
    """
    if unquoted and options.corpus.is_gap:
        raise click.UsageError(NOT_UNQUOTED)
    resolvers = _resolver(a, options, "A"), _resolver(b, options, "B")
    with showing_progress() as on_progress:
        result = comparison.compare(
            *resolvers,
            options.corpus,
            unquoted=unquoted,
            reasons=not summary,
            resampling=Resampling(confidence, seed=seed),
            jobs=options.jobs,
            on_error=report_error,
            on_progress=on_progress,
        )
    if summary:
        result = replace(result, disagreements=[])
    if output_format == "jsonl":
        sys.stdout.write(jsonl.lines(comparisons.rows(result)))
    elif output_format == "terminal":
        console().print(*comparisons.terminal(result), sep="\n")
    else:
        write = comparisons.csv if output_format == "csv" else comparisons.latex
        sys.stdout.buffer.write(write(result).encode(errors="replace"))
