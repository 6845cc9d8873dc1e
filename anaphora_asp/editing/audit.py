"""What each rule of a file does on a corpus."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from anaphora_asp.editing.changes import changes, gold_of
from anaphora_asp.engine.diagnostics.probing import INSTANCE, SATISFIED, has_conditions, probe
from anaphora_asp.engine.diagnostics.slowness import slow_rules
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.predicates import CARRIED
from anaphora_asp.evaluation.descriptions import Descriptions
from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import RuleError
from anaphora_asp.resolver import Resolver

# Counts by what is counted and by the rule's number; the whole file is number -1.
Tally = Counter[tuple[str, int]]
WHOLE_FILE = -1


@dataclass(frozen=True)
class Finding:
    """`changed` counts the links that differ without the rule; of those, it `fixed` some and has `broken` some.

    `slow` says why it keeps a long document from being solved in the usual way.
    """

    rule: str
    source: str
    fired: int | None
    changed: int | None
    fixed: int | None
    broken: int | None
    unsatisfied: str | None = None
    satisfied: tuple[str, ...] = ()
    slow: str | None = None


class Audit:
    def __init__(self, resolver: Resolver, file: str | Path, *, is_algorithm: bool) -> None:
        self._resolver = resolver
        rulebook = resolver.rulebook
        self._file = next(each for each in rulebook.files if Path(each.name).resolve() == Path(file).resolve())
        own = [statement for statement in rulebook.statements if statement.file == self._file.name]
        self._probes = [probe(statement, at) for at, statement in enumerate(filter(has_conditions, own))]
        copies = [copy for each in self._probes for copy in each.copies]
        self._program = rulebook.program(CARRIED, {INSTANCE, SATISFIED}, copies)
        left_out: dict[int, list[Statement]] = {at: [each.statement] for at, each in enumerate(self._probes)}
        if not is_algorithm:
            left_out[WHOLE_FILE] = list(self._file.statements)
        self._variants = {at: resolver.following(rulebook.variant(dropping=gone)) for at, gone in left_out.items()}

    def tally(self, document: Document) -> Tally:
        descriptions = Descriptions(document)
        text = descriptions.seen_by(self._resolver)
        instances: set[tuple[int, str]] = set()
        tally: Tally = Counter()
        for _, _, optimum in self._resolver.solver(text).in_turn(self._program):
            instances.update((rule.number, str(values)) for rule, values in optimum.arguments(INSTANCE))
            tally.update((f"satisfied {count}", rule.number) for rule, count in optimum.arguments(SATISFIED))
        tally.update(("fired", rule) for rule, _ in instances)
        with_all, gold = self._resolver.resolve(text), gold_of(document)
        tally["gold", WHOLE_FILE] = gold is not None
        for at, variant in self._variants.items():
            try:
                found = changes(variant.resolve(descriptions.seen_by(variant)), with_all, gold)
            except RuleError:  # the other rules cannot do without this one
                tally["changed", at] += len(with_all.links)
                continue
            tally["changed", at] += len(found)
            tally.update((change.effect, at) for change in found)
        return tally

    def findings(self, tallies: Iterable[Tally]) -> list[Finding]:
        total: Tally = Counter()
        for tally in tallies:
            total.update(tally)

        def finding(at: int, rule: str, source: str, fired: int | None) -> Finding:
            fixed, broken = (total[effect, at] if total["gold", WHOLE_FILE] else None for effect in ("fixed", "broken"))
            return Finding(rule, source, fired, total["changed", at], fixed, broken)

        found = []
        for at, each in enumerate(self._probes):
            # A rule that describes the text has run before any block, where instances are counted.
            fired = total["fired", at] if self._variants[at].view == self._resolver.view else None
            found.append(finding(at, each.statement.place, self._file.source_of(each.statement), fired))
            if fired == 0 and not each.statement.is_constraint:
                met = max(
                    (count for count in range(len(each.conditions)) if total[f"satisfied {count}", at]), default=0
                )
                found[-1] = replace(found[-1], unsatisfied=each.conditions[met], satisfied=each.conditions[:met])
        slow = {each.place: why for each, why in slow_rules(self._resolver.rulebook).items()}
        found = [replace(each, slow=slow.get(each.rule)) for each in found]
        listed = {each.rule for each in found}
        found += [
            Finding(place, "", None, None, None, None, slow=why) for place, why in slow.items() if place not in listed
        ]
        if WHOLE_FILE in self._variants:
            found.append(finding(WHOLE_FILE, self._file.name, "the whole file", None))
        return found
