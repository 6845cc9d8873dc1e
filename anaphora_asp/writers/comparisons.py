"""A comparison of two resolvers, for the terminal and as rows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.experiments.comparison import Comparison, Disagreement, Outcome
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import brief
from anaphora_asp.model.sheets import Column, Row, Sheet
from anaphora_asp.writers import jsonl, sheets
from anaphora_asp.writers.terminal import literal

FEW_DOCUMENTS = 10


def _summary(comparison: Comparison) -> Row:
    left_out = "disagreements", "chains", *("f1_a", "f1_b") * (comparison.measure != "f1")
    return {name: value for name, value in vars(comparison).items() if name not in left_out}


def rows(comparison: Comparison) -> Iterator[jsonl.Row]:
    def side(outcome: Outcome) -> jsonl.Row:
        reasons = [{name: value for name, value in asdict(reason).items() if value} for reason in outcome.reasons]
        return {"antecedent": jsonl.mention_row(outcome.antecedent), "reasons": reasons}

    yield {
        "kind": "summary",
        **_summary(comparison),
        **({"chains": asdict(comparison.chains)} if comparison.chains else {}),
    }
    for each in comparison.disagreements:
        place = {"document": each.document, "selector": each.selector, "pronoun": jsonl.mention_row(each.pronoun)}
        yield {"kind": each.effect, **place, "a": side(each.a), "b": side(each.b)}


def _lines(each: Disagreement) -> Iterator[RenderableType]:
    style = "green" if each.effect == "fixed" else "red"
    yield Text.assemble((each.effect, f"bold {style}"), " ", literal(f"{each.document} {each.selector}", "bold"))
    yield Padding(literal(each.sentence, "italic"), (0, 0, 0, 2), expand=False)
    for name, outcome, other in (("A", each.a, each.b), ("B", each.b, each.a)):
        line = literal(f"{name} → '{brief(outcome.antecedent)}'" if outcome.antecedent else f"{name} → unresolved")
        if other.antecedent:
            line += literal(f", and not '{brief(other.antecedent)}':")
        for reason in outcome.reasons:
            line += literal(f"\n  {reason.name}: {reason.text} ") + literal(f"({shortened(reason.rule)})", "dim")
        yield Padding(line, (0, 0, 0, 2), expand=False)
    yield ""


def _by_reason(comparison: Comparison) -> Sheet:
    counts = Counter((each.b.reasons[0].name, each.effect) for each in comparison.disagreements if each.b.reasons)
    names = sorted(
        {name for name, _ in counts}, key=lambda name: (-counts[name, "fixed"] - counts[name, "broken"], name)
    )
    lines = [{"name": name, "fixed": counts[name, "fixed"], "broken": counts[name, "broken"]} for name in names]
    columns = Column("name", "Reason"), Column("fixed", "Fixed", "count"), Column("broken", "Broken", "count")
    return Sheet("Why B chose otherwise", columns, lines)


def terminal(comparison: Comparison, *, listing: bool) -> Iterator[RenderableType]:
    """The verdict comes last, where it stays on the screen."""
    if listing and comparison.disagreements:
        for each in sorted(comparison.disagreements, key=lambda each: each.effect != "fixed"):
            yield from _lines(each)
        yield from sheets.terminal(_by_reason(comparison))
    columns = (
        Column(f"{comparison.measure}_a", "A", "share"),
        Column(f"{comparison.measure}_b", "B", "share"),
        Column("difference", "Difference", "difference"),
        Column("interval", f"{100 * comparison.confidence:g}% CI", "interval"),
        Column("fixed", "Fixed", "count"),
        Column("broken", "Broken", "count"),
        Column("p", "p", "p"),
    )
    size = counted(comparison.anaphoric, "example" if comparison.measure == "f1" else "anaphoric pronoun")
    note = f"Accuracy in percent on {size}. p is from an exact McNemar test. "
    if comparison.measure == "f1":
        note = f"F1 in percent on {size} of GAP. p is from a permutation test. "
    if comparison.interval is None:
        note += "One document gives no interval."
    else:
        note += f"The interval is bootstrapped over {counted(comparison.documents, 'document')}"
        note += ", which is too few to trust it." if comparison.documents < FEW_DOCUMENTS else "."
    yield from sheets.terminal(Sheet(f"A: {comparison.a}\nB: {comparison.b}", columns, [_summary(comparison)], note))
    if comparison.chains:
        sides = Column("conll_a", "A", "share"), Column("conll_b", "B", "share")
        tests = (each for each in columns if each.key in ("difference", "interval", "p"))
        note = "CoNLL F1 in percent. p is from a permutation test over documents."
        yield from sheets.terminal(Sheet("Whole chains", [*sides, *tests], [asdict(comparison.chains)], note))
