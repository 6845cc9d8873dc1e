"""What the templates' elements do to the bench. Each names one of these in `data-act`."""

from anaphora_asp.workbench import switches
from anaphora_asp.workbench.bench import Bench
from anaphora_asp.workbench.draft import MARKED
from anaphora_asp.workbench.marks import Mark
from anaphora_asp.workbench.reports import Phrase
from anaphora_asp.workbench.weights import reweighted


def act(bench: Bench, action: str, name: str, value: str) -> None:
    draft, inquiry = bench.draft, bench.inquiry
    match action:
        case "pronoun" | "ask" if inquiry.is_marking and value and name in ("", "own", "baseline"):
            _mark(bench, value)
        case "pronoun":
            bench.select(bench.item, int(value), of_baseline=name == "baseline")
        case "ask":
            bench.ask(int(value) if value else None)
        case "try-rule":
            inquiry.rule = value
        case "try-on":
            inquiry.candidate = int(value) if value else None
        case "part":
            bench.view.in_view = int(value)
        case "step":
            bench.step(name, int(value))
        case "set-baseline":
            draft.marked, draft.baseline = draft.setup, MARKED
        case "marking":
            inquiry.is_marking = value == "on" or (not value and not inquiry.is_marking)
        case "mark":
            _mark(bench, value)
        case "apply" if inquiry.answer.fresh and not bench.view.of_baseline:
            inquiry.applied = inquiry.answer.fresh.flip or ()
            draft.variant = draft.variant.changed("", without=list(inquiry.applied))
        case "unapply":
            for each in inquiry.applied:
                draft.variant = switches.switched(draft.variant, each, on=True)
            inquiry.applied = ()
        case "switch":
            draft.variant = switches.switched(draft.variant, name, on=value == "on")
        case "parameter":
            draft.variant = switches.with_parameter(draft.variant, name, value)
        case "priority":
            draft.variant = switches.with_priority(draft.variant, name, value)
        case "move" if bench.listed:
            draft.variant = switches.moved(draft.variant, bench.listed.entries, name, int(value))
        case "unmove":
            for each in next((each for each in bench.moves if name in each), [name]):
                draft.variant = switches.with_priority(draft.variant, each, "")
        case "weight":
            buffer = draft.buffers[draft.own_file]
            buffer.text = reweighted(buffer.text, name, value)


def _mark(bench: Bench, value: str) -> None:
    """`value` is a token of the chosen pronoun's antecedent, "none" for having none, or empty to take the mark off."""
    item, linked = bench.item, bench.explained_side.linked(bench.item)
    bench.inquiry.is_marking = False
    if not (linked and (link := linked.link_at(bench.view.pronoun))) or item.corpus.is_gap:
        return
    pronoun = Phrase.of(link.pronoun)
    antecedent = linked.phrase_at.get(int(value)) if value.isdecimal() else None
    if not value:
        item.mark(pronoun.head, None)
    elif value == "none" or (antecedent and antecedent.head != pronoun.head):
        item.mark(pronoun.head, Mark(pronoun, antecedent))
