"""Statements as a program for clingo, and the shortcuts that their analysis allows."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import count

from anaphora_asp.engine.facts.feeding import fact_rule
from anaphora_asp.engine.facts.vocabulary import FACTS
from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.pruning import Dependencies, relevant
from anaphora_asp.engine.rulebook.routing import weighs
from anaphora_asp.evidence.source import Shape, Signature
lazy from anaphora_asp.engine.rulebook.lifting import Lifted, lift
lazy from anaphora_asp.engine.rulebook.locality import Analysis, Locality
lazy from anaphora_asp.engine.rulebook.sorts import Sorts

LATE = "late"
type Pairs[Key, Value] = tuple[tuple[Key, Value], ...]


@dataclass(frozen=True)
class Program:
    """Line N of `text` is statement N. `given` describes the facts that may be added.

    What is `shown` is exact in a block too. `reports`, and the rules for them, only watch the others.
    What does not define one of the `early` predicates, if there are any, is grounded in a later part.
    """

    statements: Sequence[Statement]
    settings: Sequence[str] = ()
    parameters: Mapping[str, str] = field(default_factory=dict)
    given: Mapping[Signature, Shape] = field(default_factory=dict)
    shown: frozenset[Signature] = frozenset()
    reports: frozenset[Signature] = frozenset()
    early: Collection[Signature] = ()
    # Constraints that something among the reports stands in for.
    waived: Collection[Statement] = ()

    @cached_property
    def reads(self) -> frozenset[Signature]:
        return self.shown.union(*(each.reads for each in self.statements))

    @cached_property
    def weighs(self) -> bool:
        return weighs(self.statements)

    @cached_property
    def has_constraints(self) -> bool:
        return any(each.is_constraint for each in self.statements)

    @cached_property
    def text(self) -> str:
        possible = {*self.given}.union(*(each.defines for each in self.statements))
        lines = [(each.defines, "" if each in self.waived else _tight(each, possible)) for each in self.statements]
        lines += [(frozenset({each}), fact_rule(each)) for each in FACTS if each in self.reads]
        staged = (
            f"#program {LATE}. {line} #program base." if self.early and defines.isdisjoint(self.early) else line
            for defines, line in lines
        )
        shows = (f"#show {name}/{arity}." for name, arity in sorted(self.shown | self.reports))
        return "\n".join([*staged, *self.settings, "#show.", *shows])

    def deriving(self, shown: Collection[Signature], more: Sequence[Statement] = ()) -> Program:
        """Only the rules that these predicates rest on."""
        rules = [each for each in (*self.statements, *more) if each.rules]
        needed = Dependencies(rules).under(shown)
        kept = [each for each in rules if each.defines & needed]
        return Program(kept, self.settings, self.parameters, dict.fromkeys(needed, ()), frozenset(shown))

    @cached_property
    def plan(self) -> Plan:
        """A report may copy any condition of a rule, so nothing is lifted from under one."""
        statements, given, tables = list(self.statements), dict(self.given), []
        roots, parameters = self.shown - {core.PRONOUN_ENTITY}, tuple(self.parameters.items())
        for number in count():
            analysis = _analysed(
                tuple(relevant(statements, roots, self.reports)), roots, tuple(given.items()), parameters
            )
            if self.reports - {core.MISTAKE} or not (lifted := lift(analysis, number)):
                break
            old, new, table = lifted
            statements = [made for each in statements for made in (new if each == old else [each])]
            if table:
                tables.append(table)
                given[table.signature] = table.shape
        found = analysis.found
        for old, owner in found.owners.items():
            if old not in self.waived:
                statements[statements.index(old)] = old.rewritten(f"{old.text[:-1]}; not settled({owner}).")
        is_sparing = (
            not (found.far or found.demands_everywhere or self.reports - {core.MISTAKE})
            and self.shown <= core.ABOUT_LINKS
        )
        is_sparing &= self.parameters["reading_scope"] != "segment"
        early = Dependencies(statements).under({core.REACH, core.RAN_OUT}) if is_sparing else ()
        kept = relevant(statements, self.shown | self.reports)
        ahead = self.deriving([each.signature for each in tables], [rule for each in tables for rule in each.rules])
        return Plan(replace(self, statements=kept, given=given, early=early), found, analysis.sorts, tables, ahead)


@dataclass(frozen=True)
class Plan:
    """How a `program` is solved in blocks, once its `tables` have been made by the program `ahead`."""

    program: Program
    locality: Locality
    sorts: Sorts
    tables: Sequence[Lifted]
    ahead: Program

    @property
    def is_sparing(self) -> bool:
        """Whether only the sentences of pronouns, and what their searches reach, can matter."""
        return bool(self.program.early)

    @cached_property
    def may_skip(self) -> Locality | None:
        """What a block needs around itself and each place that a link leads to, if it needs nothing in between."""
        program = self.program
        statements, shown = relevant(program.statements, program.shown, program.reports), program.shown
        found = Analysis(
            statements, shown - {core.PRONOUN_ENTITY}, program.given, program.parameters, ordered=False
        ).found
        if found.far or found.pairs_all or self.tables:
            return None
        near = max(self.locality.before, self.locality.before_hops, found.before)
        return replace(
            found, before=near, before_hops=found.before_hops if found.hops < 2 else max(near, found.before_hops)
        )

    @property
    def may_renumber(self) -> bool:
        return self.is_sparing and not (self.sorts.absolute or self.tables)

    @property
    def may_share(self) -> bool:
        """Whether documents may be solved as one, with enough empty numbers between them."""
        return (
            self.may_renumber
            and not self.locality.pairs_all
            and all(self.program.given[each][0].counts for each in self.program.reads & FACTS.keys())
        )


@lru_cache(maxsize=32)
def _analysed(
    statements: Sequence[Statement],
    shown: frozenset[Signature],
    given: Pairs[Signature, Shape],
    parameters: Pairs[str, str],
) -> Analysis:
    return Analysis(statements, shown, dict(given), dict(parameters))


def _tight(statement: Statement, possible: Collection[Signature]) -> str:
    """Without the negations of what can never hold."""
    if statement.kind != "Rule" or len(statement.rules) != 1 or statement.reads.issubset(possible):
        return statement.text
    (rule,) = statement.rules
    whole = f" :- {'; '.join(each.text for each in rule.body)}."
    kept = [
        each.text
        for each in rule.body
        if not (each.kind == "atom" and each.is_negated and each.reads.isdisjoint(possible))
    ]
    return (
        f"{statement.text.removesuffix(whole)} :- {'; '.join(kept)}."
        if statement.text.endswith(whole)
        else statement.text
    )
