"""The `learn` command."""

import logging
import math
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from anaphora_asp.cli.extensions import refuse_other_kind
from anaphora_asp.cli.options import Options, format_option, shared_options
from anaphora_asp.cli.output import keeping
from anaphora_asp.cli.reporting import console, report_error, showing_progress
from anaphora_asp.files.text import read_text
from anaphora_asp.files.writing import written_whole
from anaphora_asp.learning.weights_file import OPENING
from anaphora_asp.model.errors import AnaphoraError
from anaphora_asp.model.plurals import counted
from anaphora_asp.readers.corpus import Corpus
from anaphora_asp.writers import jsonl
lazy from anaphora_asp.learning.fitting import Settings
lazy from anaphora_asp.learning.held_out import HeldOutScores
lazy from anaphora_asp.learning.learner import Learner
lazy from anaphora_asp.writers import held_out as held_out_writers
lazy from anaphora_asp.writers.evaluations import evaluation_row, evaluation_tables

log = logging.getLogger(__name__)


@click.command()
@shared_options
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False),
    metavar="FILE.lp",
    help="Where to write the weights. Default: standard output.",
)
@click.option(
    "--held-out",
    multiple=True,
    metavar="PATH",
    help="Score the weights on this corpus. Default: on folds of the one learned.",
)
@click.option("--held-out-split", metavar="NAME", help="Score them on this split of a GUM checkout, such as dev.")
@click.option("--no-score", is_flag=True, help="Only write the weights.")
@click.option(
    "--folds", type=click.IntRange(2, 100), metavar="N", help="Write no weights, but cross-validate by document."
)
@click.option(
    "--penalty", type=click.FloatRange(0.001, 1e6), metavar="X", help="The pull of weights towards zero. Default: 4."
)
@click.option("--max-weights", type=click.IntRange(1), metavar="N", help="Keep those that matter most. Default: 1500.")
@click.option(
    "--layers",
    type=click.IntRange(1),
    metavar="N",
    help="How many of the language model's to use. Default: two thirds.",
)
@click.option(
    "--fit-table/--keep-table",
    default=None,
    help="Whether to learn what the language model's heads are worth. Default: for English, or another encoder.",
)
@click.option(
    "--credit", default="", metavar="TEXT", help="A line for the top of the file, such as whose corpus it is."
)
@format_option()
def learn(
    options: Options,
    output: str | None,
    held_out: Sequence[str],
    held_out_split: str | None,
    no_score: bool,
    folds: int | None,
    penalty: float | None,
    max_weights: int | None,
    layers: int | None,
    fit_table: bool | None,
    credit: str,
    output_format: str,
) -> None:
    """Fit the weights of the rules' features to gold coreference, and score them on documents held out.

    \b
    anaphora learn gum --split train --rules my_features.lp -o my_weights.lp
    anaphora evaluate gum --split dev -a salience --rules my_features.lp --rules my_weights.lp
    """
    # The vectors are short, so more threads only wait for one another. NumPy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if penalty is not None and math.isnan(penalty):
        raise click.BadParameter("nan is not a number", param_hint="--penalty")
    if layers and fit_table is False:
        raise click.UsageError("a table says how many layers it is for, so --keep-table takes no --layers")
    if output and folds:
        raise click.UsageError("--folds writes no weights, so it takes no --output")
    if (held_out or held_out_split) and (folds or no_score):
        raise click.UsageError("a held-out corpus goes with neither --folds nor --no-score")
    if output:
        refuse_other_kind(output, "learn", "lp")
    if output and Path(output).is_file() and Path(output).stat().st_size and not read_text(output).startswith(OPENING):
        raise AnaphoraError("is not a file of learned weights, so it is not replaced; name another", output)
    if output and not Path(output).parent.is_dir():
        raise AnaphoraError("there is no such folder", str(Path(output).parent))
    settings = Settings(
        penalty=penalty or Settings.penalty,
        max_weights=max_weights or Settings.max_weights,
        layers=layers,
        fits_table=fit_table,
    )
    resolver = options.resolver()
    others = _other_corpus(options, held_out, held_out_split) if held_out or held_out_split else None
    with showing_progress() as on_progress:
        learner = Learner(
            resolver, options.corpus, settings, jobs=options.jobs, on_error=report_error, on_progress=on_progress
        )
        evaluation, scores = learner.cross_validate(folds) if folds else None, None
        if not folds:  # the weights come first, so that nothing can lose them
            _write(learner.text(credit).encode(errors="replace"), output)
        if not (folds or no_score):
            scores = learner.score_by_folds() if others is None else learner.score_on(others)
    if evaluation and output_format == "jsonl":
        sys.stdout.write(jsonl.lines([evaluation_row(evaluation)]))
    elif evaluation:
        console().print(*evaluation_tables([evaluation]))
    elif scores:
        _report(scores, output_format, is_own=others is None, to_stderr=not output)


def _other_corpus(options: Options, paths: Sequence[str], split: str | None) -> Corpus:
    return replace(options, paths=paths or options.paths, split=split, document=None).corpus.without_repeats()


def _write(weights: bytes, output: str | None) -> None:
    if output:
        with keeping(output, is_empty=False) as place, written_whole(place) as stream:
            stream.write(weights)
    else:
        sys.stdout.buffer.write(weights)
        sys.stdout.flush()


def _report(scores: HeldOutScores, output_format: str, *, is_own: bool, to_stderr: bool) -> None:
    if not scores.comparisons:
        cause = "no anaphoric pronoun is held out"
        if is_own and not scores.folds:
            cause = "holding a document out takes two that differ and have pronouns; give another with --held-out"
        log.warning("the weights are not scored, since %s", cause)
    if scores.seen:
        log.warning(
            "%s of the held-out corpus had been learned from, so the score is too high",
            counted(scores.seen, "document"),
        )
    if output_format == "jsonl":
        (sys.stderr if to_stderr else sys.stdout).write(jsonl.lines(held_out_writers.rows(scores)))
    elif scores.comparisons:
        console(stderr=to_stderr).print(*held_out_writers.terminal(scores), sep="\n")
