"""The score of learned weights, for the terminal and as rows."""

from collections.abc import Iterator

from rich.console import RenderableType

from anaphora_asp.learning.held_out import HeldOutScores
from anaphora_asp.model.plurals import counted
from anaphora_asp.writers import comparisons, jsonl, sheets
from anaphora_asp.writers.terminal import literal

OF_AFTER = {"kind", "b", "documents", "anaphoric", "measure", "accuracy_b", "f1_b"}


def rows(scores: HeldOutScores) -> Iterator[jsonl.Row]:
    """The summaries of `compare`, with A before and B after."""
    for comparison in scores.comparisons:
        summary = next(comparisons.rows(comparison))
        known = {name: value for name, value in summary.items() if scores.has_before or name in OF_AFTER}
        yield known | {"folds": scores.folds, "folds_scored": scores.scored, "documents_seen": scores.seen}


def terminal(scores: HeldOutScores) -> Iterator[RenderableType]:
    sides = ["Before", "After"] if scores.has_before else ["After"]
    for each in scores.comparisons:
        title = f"{'Partly held' if scores.seen else 'Held'} out: {counted(each.documents, 'document')}"
        if scores.folds:
            title += f" in {scores.scored} of {scores.folds} folds, each scored with the weights of the others"
        for sheet in comparisons.score_sheets(each, title, sides):
            yield from sheets.terminal(sheet)
    if scores.folds:
        yield literal("The weights that are written were fitted to every fold.", "dim")
    if any(each.difference < 0 for each in scores.comparisons):
        said = "The weights before score higher. Keep them, unless these are documents that they were fitted to"
        yield literal(f"{said}, as the built-in ones were to GUM's train split.", "yellow")
