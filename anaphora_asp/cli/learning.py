"""The `learn` command."""

import math
import os
import sys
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
from anaphora_asp.writers import jsonl
lazy from anaphora_asp.learning.fitting import Settings
lazy from anaphora_asp.learning.learner import Learner
lazy from anaphora_asp.writers.evaluations import evaluation_row, evaluation_tables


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
    "--credit", default="", metavar="TEXT", help="A line for the top of the file, such as whose corpus it is."
)
@format_option()
def learn(
    options: Options,
    output: str | None,
    folds: int | None,
    penalty: float | None,
    max_weights: int | None,
    layers: int | None,
    credit: str,
    output_format: str,
) -> None:
    """Fit the weights of the rules' features to gold coreference.

    \b
    anaphora learn gum --split train --rules my_features.lp -o my_weights.lp
    anaphora evaluate gum --split dev -a salience --rules my_features.lp --rules my_weights.lp
    """
    # The vectors are short, so more threads only wait for one another. NumPy reads this as it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if penalty is not None and math.isnan(penalty):
        raise click.BadParameter("nan is not a number", param_hint="--penalty")
    if output and folds:
        raise click.UsageError("--folds writes no weights, so it takes no --output")
    if output:
        refuse_other_kind(output, "learn", "lp")
    if output and Path(output).is_file() and Path(output).stat().st_size and not read_text(output).startswith(OPENING):
        raise AnaphoraError("is not a file of learned weights, so it is not replaced; name another", output)
    if output and not Path(output).parent.is_dir():
        raise AnaphoraError("there is no such folder", str(Path(output).parent))
    settings = Settings(
        penalty=penalty or Settings.penalty, max_weights=max_weights or Settings.max_weights, layers=layers
    )
    resolver = options.resolver()
    with showing_progress() as on_progress:
        learner = Learner(
            resolver, options.corpus, settings, jobs=options.jobs, on_error=report_error, on_progress=on_progress
        )
        evaluation = learner.cross_validate(folds) if folds else None
    if evaluation and output_format == "jsonl":
        sys.stdout.write(jsonl.lines([evaluation_row(evaluation)]))
    elif evaluation:
        console().print(*evaluation_tables([evaluation]))
    elif output:
        with keeping(output, is_empty=False) as place, written_whole(place) as stream:
            stream.write(learner.text(credit).encode(errors="replace"))
    else:
        sys.stdout.buffer.write(learner.text(credit).encode(errors="replace"))
