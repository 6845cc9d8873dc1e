"""A comparison of two resolvers, for the terminal, as rows, and as CSV and LaTeX."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.experiments.comparison import Comparison, Disagreement, Outcome
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import as_name
from anaphora_asp.model.sheets import Column, Row, Sheet
from anaphora_asp.writers import jsonl, latex_tables, sheets
from anaphora_asp.writers.figures.captions import spaced
from anaphora_asp.writers.terminal import literal

FEW_DOCUMENTS = 10


def _summary(comparison: Comparison) -> Row:
    left_out = "disagreements", "chains", *("f1_a", "f1_b") * (comparison.measure != "f1")
    return {name: value for name, value in vars(comparison).items() if name not in left_out}


def rows(comparison: Comparison) -> Iterator[jsonl.Row]:
    def side(outcome: Outcome) -> jsonl.Row:
        reasons = [{name: value for name, value in asdict(reason).items() if value} for reason in outcome.reasons]
        return {"antecedent": jsonl.mention_row(outcome.antecedent), "name": outcome.name, "reasons": reasons}

    yield {
        "kind": "summary",
        **_summary(comparison),
        **({"chains": asdict(comparison.chains)} if comparison.chains else {}),
    }
    for each in comparison.disagreements:
        place = {"document": each.document, "selector": each.selector, "pronoun": jsonl.mention_row(each.pronoun)}
        yield {"kind": each.effect, **place, "a": side(each.a), "b": side(each.b)}


def _meant(each: Disagreement, quote: str = "") -> list[str]:
    """Who is meant under A and under B. The antecedent's place is given where the name alone does not tell it."""

    def said(outcome: Outcome, other: Outcome) -> str:
        if outcome.antecedent is None:
            return "unresolved"
        name = f"{quote}{outcome.name}{quote}"
        if outcome.name != as_name(outcome.antecedent):
            return f"{name} via {outcome.selector}"
        return f"{name} at {outcome.selector}" if outcome.name == other.name else name

    return [said(each.a, each.b), said(each.b, each.a)]


def _lines(each: Disagreement) -> Iterator[RenderableType]:
    style = "green" if each.effect == "fixed" else "red"
    yield Text.assemble((each.effect, f"bold {style}"), " ", literal(f"{each.document} {each.selector}", "bold"))
    yield Padding(literal(each.sentence, "italic"), (0, 0, 0, 2), expand=False)
    by_a, by_b = _meant(each, "'")
    for side, outcome, other in (
        (f"A → {by_a}", each.a, each.b.name and by_b),
        (f"B → {by_b}", each.b, each.a.name and by_a),
    ):
        line = literal(f"{side}, and not {other}:" if other else side)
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


def _in_order(comparison: Comparison) -> list[Disagreement]:
    return sorted(comparison.disagreements, key=lambda each: each.effect != "fixed")


def score_sheets(comparison: Comparison, title: str, sides: Sequence[str] = "AB") -> Iterator[Sheet]:
    """`sides` head the scores. With one only, it is B's that is given, and no test."""

    def scores(measure: str) -> list[Column]:
        keys = "ab"[-len(sides) :]
        return [Column(f"{measure}_{key}", heading, "share") for key, heading in zip(keys, sides, strict=True)]

    is_gap, is_tested = comparison.measure == "f1", len(sides) > 1
    tests = [
        Column("difference", "Difference", "difference"),
        Column("interval", f"{100 * comparison.confidence:g}% CI", "interval"),
        Column("fixed", "Fixed", "count"),
        Column("broken", "Broken", "count"),
        Column("p", "p", "p"),
    ] * is_tested
    size = counted(comparison.anaphoric, "example" if is_gap else "anaphoric pronoun")
    note = f"F1 in percent on {size} of GAP." if is_gap else f"Accuracy in percent on {size}."
    if is_tested:
        note += f" p is from {'a permutation test' if is_gap else 'an exact McNemar test'}. {_on_interval(comparison)}"
    yield Sheet(title, [*scores(comparison.measure), *tests], [_summary(comparison)], note)
    if comparison.chains:
        tests = [each for each in tests if each.style != "count"]
        note = "CoNLL F1 in percent." + " p is from a permutation test over documents." * is_tested
        yield Sheet("Whole chains", [*scores("conll"), *tests], [asdict(comparison.chains)], note)


def _on_interval(comparison: Comparison) -> str:
    if comparison.interval is None:
        return "One document gives no interval."
    doubt = ", which is too few to trust it" * (comparison.documents < FEW_DOCUMENTS)
    return f"The interval is bootstrapped over {counted(comparison.documents, 'document')}{doubt}."


def terminal(comparison: Comparison) -> Iterator[RenderableType]:
    """The verdict comes last, where it stays on the screen."""
    if comparison.disagreements:
        for each in _in_order(comparison):
            yield from _lines(each)
        yield from sheets.terminal(_by_reason(comparison))
    for sheet in score_sheets(comparison, f"A: {comparison.a}\nB: {comparison.b}"):
        yield from sheets.terminal(sheet)


def _pronoun_row(each: Disagreement) -> Row:
    row = {"kind": each.effect, "document": each.document, "selector": each.selector, "sentence": each.sentence}
    for side, outcome in (("a", each.a), ("b", each.b)):
        row[f"name_{side}"], row[f"antecedent_{side}"] = outcome.name or "", outcome.selector or ""
        row[f"reasons_{side}"] = "; ".join(f"{reason.name}: {reason.text}" for reason in outcome.reasons)
    return row


def csv(comparison: Comparison) -> str:
    """A row for each line of `rows`."""

    def flat(figures: Row, prefix: str = "") -> dict[str, object]:
        low, high = figures["interval"] or (None, None)
        found = {name: value for name, value in figures.items() if name != "interval"} | {"low": low, "high": high}
        return {name if name.startswith(prefix) else prefix + name: value for name, value in found.items()}

    chains = flat(asdict(comparison.chains), "conll_") if comparison.chains else {}
    summary = {"kind": "summary", **flat(_summary(comparison)), **chains}
    return sheets.csv([summary, *map(_pronoun_row, comparison.disagreements)])


def _listed(comparison: Comparison, effect: str) -> Sheet:
    columns = Column("place", "Where"), Column("context", "Pronoun"), Column("a", "A"), Column("b", "B")
    lines = [
        {"place": f"{each.document} {each.selector}", "context": spaced(each.context)}
        | dict(zip("ab", _meant(each), strict=True))
        for each in comparison.disagreements
        if each.effect == effect
    ]
    return Sheet(f"{effect.capitalize()} by B", columns, lines, "Who is meant under A and under B.")


def latex(comparison: Comparison) -> str:
    """The tables to `\\input`, the verdict first."""
    found = [*score_sheets(comparison, f"A is {comparison.a}, and B is {comparison.b}"), _by_reason(comparison)]
    found += [_listed(comparison, effect) for effect in ("fixed", "broken")]
    tables = (table for sheet in found if sheet.rows for table in latex_tables.tables(sheet))
    return latex_tables.fragment([latex_tables.NEEDS], tables)
