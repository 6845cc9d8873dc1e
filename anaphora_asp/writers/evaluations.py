"""Scores against gold coreference and on GAP, as rows and for the terminal."""

from collections.abc import Iterator, Sequence

from rich.table import Table

from anaphora_asp.evaluation.chain_scoring import CHAIN_MEASURES, ChainScore
from anaphora_asp.evaluation.gap import GAP_MEASURES, GapEvaluation
from anaphora_asp.evaluation.scoring import BREAKDOWNS, Evaluation, Score
from anaphora_asp.model.plurals import counted
from anaphora_asp.writers.jsonl import Row
from anaphora_asp.writers.terminal import literal
from anaphora_asp.writers.terminal_tables import table

MEASURES = ("accuracy", "grounded", "precision", "f1", "tie_break")


def _score_row(score: Score) -> Row:
    shares = {measure: getattr(score, measure) for measure in MEASURES}
    return {"anaphoric": score.anaphoric} | {name: share and round(share, 1) for name, share in shares.items()}


def _chains_row(score: ChainScore) -> Row:
    measures = {name: score.measure(name)._asdict() for name in CHAIN_MEASURES}
    rounded = {name: {part: round(value, 2) for part, value in each.items()} for name, each in measures.items()}
    return {**rounded, "conll": round(score.conll, 2)}


def evaluation_row(evaluation: Evaluation) -> Row:
    by = {
        breakdown: {value: _score_row(score) for value, score in sorted(scores.items())}
        for breakdown, scores in evaluation.by.items()
    }
    chains = _chains_row(evaluation.chains) if evaluation.chains else {}
    return {"algorithm": evaluation.algorithm, **_score_row(evaluation.overall), **chains, "by": by}


def gap_row(evaluation: GapEvaluation) -> Row:
    measures = {name: round(getattr(evaluation, name), 1) for name in GAP_MEASURES}
    bias = evaluation.bias
    return {
        "algorithm": evaluation.algorithm,
        "examples": evaluation.examples,
        **measures,
        "bias": bias and round(bias, 2),
    }


def percent(share: float | None) -> str:
    return "n/a" if share is None else f"{share:.1f}"


def gap_table(evaluations: Sequence[GapEvaluation]) -> Table:
    title = f"{counted(evaluations[0].examples, 'example')}; figures but bias in percent"
    made = table("Algorithm", *map(str.capitalize, GAP_MEASURES), "Bias", title=title, figures_from=1)
    for each in evaluations:
        figures = (percent(getattr(each, name)) for name in GAP_MEASURES)
        made.add_row(literal(each.algorithm), *figures, "n/a" if each.bias is None else f"{each.bias:.2f}")
    return made


def _chains_table(scores: Sequence[tuple[str, ChainScore]]) -> Table:
    title = "Whole chains, by heads and without singletons; in percent"
    made = table("Algorithm", "", *CHAIN_MEASURES.values(), "CoNLL", title=title, figures_from=2)
    for algorithm, score in scores:
        recalls, precisions, f1s = zip(*map(score.measure, CHAIN_MEASURES), strict=True)
        made.add_row(literal(algorithm), "F1", *map(percent, (*f1s, score.conll)))
        made.add_row("", "recall", *map(percent, recalls), style="dim")
        made.add_row("", "precision", *map(percent, precisions), style="dim")
    return made


def evaluation_tables(evaluations: Sequence[Evaluation]) -> Iterator[Table]:
    title = f"{counted(evaluations[0].overall.anaphoric, 'anaphoric pronoun')}; figures in percent"
    summary = table("Algorithm", "Accuracy", "Grounded", "Precision", "F1", "By tie-break", title=title, figures_from=1)
    for evaluation in evaluations:
        summary.add_row(
            literal(evaluation.algorithm), *(percent(getattr(evaluation.overall, name)) for name in MEASURES)
        )
    yield summary
    if chains := [(each.algorithm, each.chains) for each in evaluations if each.chains]:
        yield _chains_table(chains)
    for breakdown in reversed(BREAKDOWNS):
        scores = evaluations[0].by[breakdown]
        values = sorted(
            (value for value in scores if scores[value].anaphoric), key=lambda value: (-scores[value].anaphoric, value)
        )
        names = [evaluation.algorithm for evaluation in evaluations]
        made = table(
            "",
            "N",
            *(name.replace("-", "-\n") if len(name) > 6 and len(names) > 5 else name for name in names),
            title=f"Accuracy by {breakdown}",
            figures_from=1,
        )
        made.padding = (0, 0, 0, 0) if len(names) > 5 else made.padding
        for value in values:
            figures = (percent(evaluation.by[breakdown][value].accuracy) for evaluation in evaluations)
            made.add_row(literal(value.split()[0]), str(scores[value].anaphoric), *figures)
        if values:
            yield made
