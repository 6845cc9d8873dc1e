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
from anaphora_asp.scopes.first_pass import FirstPass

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


def _dropping(resolver: Resolver, gone: list[Statement]) -> Resolver:
    if resolver.first_pass:
        resolver = resolver.asking(FirstPass(_dropping(resolver.first_pass, gone)))
    return resolver.following(resolver.rulebook.variant(dropping=gone))


def _views(resolver: Resolver) -> list[object]:
    return [each.view for each in resolver.passes]


class Audit:
    def __init__(self, resolver: Resolver, file: str | Path, *, is_algorithm: bool) -> None:
        self._resolver = resolver
        rulebooks = [each.rulebook for each in resolver.passes]
        loaded = {Path(each.name).resolve(): each for rulebook in rulebooks for each in rulebook.files}
        if Path(file).resolve() not in loaded:
            raise RuleError(f"is no part of {resolver.name} under the scope {resolver.scope}", str(file))
        self._file = loaded[Path(file).resolve()]
        in_force = [{each for each in book.statements if each.file == self._file.name} for book in rulebooks]
        own = sorted(set[Statement]().union(*in_force), key=lambda each: each.extent)
        self._probes = [probe(statement, at) for at, statement in enumerate(filter(has_conditions, own))]
        self._programs = []
        for rulebook, held in zip(rulebooks, in_force, strict=True):
            copies = [copy for each in self._probes if each.statement in held for copy in each.copies]
            self._programs.append(rulebook.program(CARRIED, {INSTANCE, SATISFIED}, copies))
        left_out: dict[int, list[Statement]] = {at: [each.statement] for at, each in enumerate(self._probes)}
        if not is_algorithm:
            left_out[WHOLE_FILE] = list(self._file.statements)
        self._variants = {at: _dropping(resolver, gone) for at, gone in left_out.items()}

    def tally(self, document: Document) -> Tally:
        descriptions = Descriptions(document)
        text = descriptions.seen_by(self._resolver)
        instances: set[tuple[int, str, Resolver]] = set()
        tally: Tally = Counter()
        for each, program in zip(self._resolver.passes, self._programs, strict=True):
            for _, _, optimum in each.solver(descriptions.seen_by(each)).in_turn(program):
                instances.update((rule.number, str(values), each) for rule, values in optimum.arguments(INSTANCE))
                tally.update((f"satisfied {count}", rule.number) for rule, count in optimum.arguments(SATISFIED))
        tally.update(("fired", rule) for rule, *_ in instances)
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
            fired = total["fired", at] if _views(self._variants[at]) == _views(self._resolver) else None
            found.append(finding(at, each.statement.place, self._file.source_of(each.statement), fired))
            if fired == 0 and not each.statement.is_constraint:
                met = max(
                    (count for count in range(len(each.conditions)) if total[f"satisfied {count}", at]), default=0
                )
                found[-1] = replace(found[-1], unsatisfied=each.conditions[met], satisfied=each.conditions[:met])
        slow = {each.place: why for one in self._resolver.passes for each, why in slow_rules(one.rulebook).items()}
        found = [replace(each, slow=slow.get(each.rule)) for each in found]
        listed = {each.rule for each in found}
        found += [
            Finding(place, "", None, None, None, None, slow=why) for place, why in slow.items() if place not in listed
        ]
        if WHOLE_FILE in self._variants:
            found.append(finding(WHOLE_FILE, self._file.name, "the whole file", None))
        return found
