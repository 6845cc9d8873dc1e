"""Rules, and what they do, for the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.syntax import Syntax
from rich.text import Text

from anaphora_asp.editing.audit import Finding
from anaphora_asp.editing.catalogue import Entry
from anaphora_asp.editing.changes import Change
from anaphora_asp.engine.rulebook.files import shortened
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.plurals import counted
from anaphora_asp.model.results import Link, brief
from anaphora_asp.writers.terminal import literal
from anaphora_asp.writers.terminal_tables import table

TITLES = {
    "filter": ("Filters", ""),
    "criterion": ("Criteria, in the order that they decide", "Priority"),
    "feature": ("Features, whose points add up", ""),
    "parameter": ("Parameters", "Value"),
}


def catalogue_tables(entries: Sequence[Entry], *, of_first_pass: bool = False) -> Iterator[RenderableType]:
    for kind, (title, column) in TITLES.items():
        made = table("Name", column, "What it does", title=f"First pass: {title.lower()}" if of_first_pass else title)
        for entry in entries:
            if entry.kind == kind:
                about = Text.assemble(literal(entry.description), " ", literal(shortened(entry.rule), "dim"))
                made.add_row(literal(entry.name, "bold"), literal(entry.value), about)
        yield made


def source(file: str, text: str, first_line: int = 1) -> Iterator[RenderableType]:
    yield literal(shortened(file), "bold")
    yield Syntax(
        printable(text.expandtabs(4)),
        "clingo",
        theme="ansi_dark",
        line_numbers=True,
        start_line=first_line,
        word_wrap=True,
    )
    yield ""


def finding_lines(findings: Sequence[Finding]) -> Iterator[Text]:
    for finding in findings:
        yield Text.assemble(literal(shortened(finding.rule), "bold"), "  ", literal(" ".join(finding.source.split())))
        if finding.slow:
            yield literal(f"    slow on long documents: {finding.slow}", "yellow")
        if finding.changed is None:
            continue
        said = "" if finding.fired is None else f"fired {counted(finding.fired, 'time')}, "
        said += f"changed {counted(finding.changed, 'link')}"
        if finding.changed and finding.fixed is not None:
            said += f" (fixed {finding.fixed}, broke {finding.broken})"
        if finding.unsatisfied:
            said = f"never fired: nothing satisfies {finding.unsatisfied}"
            said += f" together with {', '.join(finding.satisfied)}" if finding.satisfied else ""
        yield literal(f"    {said}", "red" if finding.unsatisfied else "green" if finding.changed else "yellow")


def change_lines(found: Sequence[Change]) -> Iterator[Text]:
    def target(link: Link) -> str:
        return f"'{brief(link.antecedent)}'" if link.antecedent else "none"

    for change in found:
        pronoun = change.after.pronoun
        said = f"{change.document}: {pronoun.text}@{change.sentence}, token {pronoun.head}: "
        said += f"was {target(change.before)}, now {target(change.after)}  {change.effect}"
        yield literal(said.rstrip(), {"fixed": "green", "broken": "red"}.get(change.effect, ""))
    effects = Counter(change.effect for change in found)
    scored = f": {effects['fixed']} fixed, {effects['broken']} broken" if effects.keys() - {""} else ""
    yield Text(f"{counted(len(found), 'link')} changed{scored}", "bold")
