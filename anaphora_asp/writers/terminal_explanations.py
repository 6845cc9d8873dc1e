"""Explanations for the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text
from rich.tree import Tree

from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.evaluation.bracketing import span_taken
from anaphora_asp.model.escaping import on_one_line
from anaphora_asp.model.explanations import Branch, Candidate, Explanation, Reason, Step, Unfired
from anaphora_asp.model.results import Mention, brief, with_zeros
from anaphora_asp.writers import summaries
from anaphora_asp.writers.terminal import literal
from anaphora_asp.writers.terminal_tables import table

STYLES = {"chosen": "bold green", "rejected": "red", "outranked": "yellow"}
SHOWN_CANDIDATES, SHOWN_WEIGHED, SHOWN_READINGS = 40, 8, 12


def explanation_parts(explanation: Explanation, *, details: bool, derive: bool) -> Iterator[RenderableType]:
    """With `details`, also the tree or the readings, and every candidate however many there are."""
    title = f"{explanation.document}: {explanation.selector}, token {explanation.link.pronoun.head}"
    yield Rule(literal(title, "bold"), align="left", style="dim")
    yield from _context(explanation)
    yield literal(f"\n{explanation.summary}", "bold")
    yield from map(_reason, explanation.reasons)
    if explanation.miss:
        yield literal(
            f"Gold antecedent '{brief(explanation.miss.gold)}': {summaries.miss_kind(explanation.miss)}.", "red"
        )
    if explanation.why_not:
        yield literal(f"\nWhy not '{brief(explanation.why_not.mention)}'? It is {explanation.why_not.verdict}.", "bold")
        yield from (Padding(_reason(reason), (0, 2), expand=False) for reason in explanation.why_not.reasons)
        yield from _derivations((), explanation.why_not.reasons)
        yield literal(summaries.flip_advice(explanation))
    yield from (Padding(_unfired(each), (1, 0, 0, 0), expand=False) for each in explanation.unfired)
    if explanation.why_not or explanation.unfired:
        yield ""
        return
    if explanation.candidates:
        yield _candidates(explanation.candidates, details)
    if details:
        verdicts = {each.mention: (place, each) for place, each in enumerate(explanation.candidates, 1)}
        yield from (_tree(tree, verdicts, explanation.link.pronoun) for tree in explanation.trees)
        if explanation.readings:
            yield _readings(explanation)
    if derive:
        yield from _derivations(explanation.candidates, explanation.reasons)
    yield ""


def _derivations(candidates: Sequence[Candidate], reasons: Sequence[Reason] = ()) -> Iterator[RenderableType]:
    yield from (_derivation(reason.derivation) for reason in reasons if reason.derivation)
    for candidate in candidates:
        yield literal(f"\n'{brief(candidate.mention)}' ({candidate.verdict}) is {candidate.features}", "bold")
        yield from _derivations((), candidate.reasons)


def _context(explanation: Explanation) -> Iterator[Text]:
    """Brackets mark the winner and asterisks the pronoun, so that neither needs colour."""
    link = explanation.link
    start, end = span_taken(link.antecedent) if link.antecedent else (0, 0)
    for sentence in explanation.context:
        line = Text.assemble((f"{sentence.number:>4} ", "dim"))
        parts = dict(sentence.parts)
        words = [*map(on_one_line, sentence.words)]
        for token, word in with_zeros(words, sentence.start, [link.pronoun, link.antecedent]):
            is_pronoun, is_winner = token == link.pronoun.head, start <= token < end
            marked = (
                "[" * (is_winner and token == start)
                + (f"*{word}*" if is_pronoun else word)
                + "]" * (is_winner and token == end - 1)
            )
            line.append(f" ({parts[token]})" if token in parts else "", "dim")
            line.append(" ").append(marked, "bold cyan" if is_pronoun else "green" if is_winner else None)
        yield line


def _reason(reason: Reason) -> Text:
    source = literal(f"[{summaries.heading(reason)}, {shortened(reason.rule)}]", "dim")
    said = Text.assemble(literal(reason.text), " ", source)
    said.overflow = "fold"
    return said


def _candidates(candidates: Sequence[Candidate], details: bool) -> RenderableType:
    most = SHOWN_CANDIDATES if all(each.points is None for each in candidates) else SHOWN_WEIGHED
    shown = [
        (place, each)
        for place, each in enumerate(candidates, 1)
        if details or place <= most or each.verdict == "chosen"
    ]
    made = table("", "Candidate", "Verdict", "Why")
    made.columns[1].max_width = 22
    found_in, said = "", set[str]()
    for place, candidate in shown:
        if candidate.found_in != found_in:
            found_in = candidate.found_in
            made.add_section()
            made.add_row("", literal(f"{found_in or 'never offered'}:", "italic"))
        verdict = Text(f"{candidate.verdict}\n{summaries.chance(candidate)}".strip(), STYLES[candidate.verdict])
        reasons = candidate.reasons
        if candidate.points is not None and candidate.verdict != "chosen":
            # Its chance and the feature that told most against it are enough, unless that has been said.
            reasons = (reasons[0], *(each for each in reasons[1:2] if each.text not in said))
        said.update(each.text for each in reasons if candidate.verdict == "chosen")
        made.add_row(str(place), literal(summaries.candidate_name(candidate)), verdict, Group(*map(_reason, reasons)))
    if len(shown) < len(candidates):
        made.caption = f"{len(candidates) - len(shown)} more with --details"
    return made


def _tree(branch: Branch, verdicts: dict[Mention, tuple[int, Candidate]], pronoun: Mention) -> Tree:
    label = Text.assemble(literal(branch.label, "dim"), " ", literal(branch.words))
    if branch.mention == pronoun:
        label.append(" ← the pronoun", "bold cyan")
    elif branch.mention in verdicts:
        place, candidate = verdicts[branch.mention]
        label.append(
            literal(
                f" ← {place}. {candidate.found_in or 'never offered'}, {candidate.verdict}", STYLES[candidate.verdict]
            )
        )
    drawn = Tree(label, guide_style="dim")
    drawn.children = [_tree(child, verdicts, pronoun) for child in branch.children]
    return drawn


def _unfired(tried: Unfired, *, is_cause: bool = False) -> Tree:
    said = literal(summaries.firing(tried, is_cause=is_cause), "" if tried.failed else "green")
    met = [literal(f"\n{summaries.conditions_met(tried)}", "dim")] * bool(tried.met)
    drawn = Tree(Text.assemble(said, literal(f" [{shortened(tried.rule)}]", "dim"), *met), guide_style="dim")
    drawn.children = [_unfired(each, is_cause=True) for each in tried.causes]
    return drawn


def _readings(explanation: Explanation) -> RenderableType:
    made = table(*summaries.READING_COLUMNS, title="Readings of the utterance")
    readings = summaries.distinct(explanation.readings)
    for reading in readings[:SHOWN_READINGS]:
        made.add_row(*map(literal, summaries.reading_cells(reading)), style="green" if reading.chosen else None)
    if (hidden := len(readings) - SHOWN_READINGS) > 0:
        made.caption = f"{'' if explanation.all_readings else 'over '}{hidden} more; see --format html"
    return made


def _derivation(step: Step) -> Tree:
    drawn = Tree(Text.assemble(literal(step.text), "  ", literal(shortened(step.source), "dim")), guide_style="dim")
    drawn.children = [_derivation(premise) for premise in step.premises]
    return drawn


def error_parts(explanations: Sequence[Explanation], *, details: bool, derive: bool) -> Iterator[RenderableType]:
    groups = summaries.by_miss(explanations)
    counts = table("The gold antecedent is", "Errors", title=f"Errors: {len(explanations)}", figures_from=1)
    for kind, group in groups.items():
        counts.add_row(literal(kind), str(len(group)))
        yield Rule(literal(f"{kind}: {len(group)}", "bold"), characters="=")
        for explanation in group:
            yield from explanation_parts(explanation, details=details, derive=derive)
    yield counts
