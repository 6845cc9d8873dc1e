"""Taking the conditions that look far away, and depend on no choice, out of their rules.

They are grounded once over the whole document, and its blocks are given the result as facts.
"""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.lexing import tokens
from anaphora_asp.engine.rulebook.locality import Analysis, Far
from anaphora_asp.engine.rulebook.syntax import Literal, Rule, global_variables, is_safe, literal_of, parsed, variables
from anaphora_asp.evidence.source import Argument, Shape, Signature

PREFIX = "_far"


class Lifted(NamedTuple):
    """The rules that make a table. If its first column is a position, a block needs only the rows in its view."""

    rules: list[Statement]
    signature: Signature
    shape: Shape


def lift(analysis: Analysis, number: int) -> tuple[Statement, list[Statement], Lifted | None] | None:
    """A statement with a condition that can be lifted, what takes its place, and the table with that number."""
    chosen = analysis.found.chosen
    for far in analysis.found.far:
        statement, condition = far.statement, far.condition
        if condition and not any(each in chosen or each[0].startswith(PREFIX) for each in condition.reads):
            alternatives = parsed(statement.text).unpool()
            if len(alternatives) > 1:
                return statement, [statement.rewritten(str(each)) for each in alternatives], None
            if lifted := _lifted(far, chosen, analysis.sorts.of(statement), f"{PREFIX}{number}"):
                return statement, [lifted[0]], lifted[1]
    return None


def _lifted(
    far: Far, chosen: Container[Signature], counts: Mapping[str, str], name: str
) -> tuple[Statement, Lifted] | None:
    statement, node = far.statement, parsed(far.statement.text)
    body = list(map(literal_of, node.body))
    if far.condition not in body:
        return None
    fixed = [each for each in body if not any(read in chosen for read in each.reads)]
    is_whole = fixed == body and all(rule.head and not rule.chooses for rule in statement.rules)
    group = body if is_whole else _group(far.condition, fixed, global_variables(body), counts.keys() - far.located)
    texts = [each.text for each in group]
    if not is_safe(texts + (tests := _binding(_variables(group, global_variables(body))))):
        domains = _domains(statement.rules[0], group, body)
        if len(domains) != 1 or not is_safe([*domains, *texts, *tests]):
            return None
        texts = [*domains, *texts]
    rest = node.update(body=[each for each, literal in zip(node.body, body, strict=True) if literal not in group])
    elsewhere = set(tokens(str(rest)))
    shared = [each for each in _variables(group, global_variables(body)) if each in elsewhere]
    homes = [each for each in shared if each in far.located and counts[each] in ("mention", "utterance")][:1]
    columns = [*(homes or ["anywhere"]), *(each for each in shared if each not in homes)]
    atom = f"{name}({','.join(columns)})"
    shape = [Argument(counts[homes[0]] if homes else "")]
    for each in columns[1:]:
        if homes and far.gaps and each in far.gaps.sure and each in counts:
            shape.append(Argument(counts[each], far.gaps.between(homes[0], each), far.gaps.between(each, homes[0])))
        else:
            shape.append(Argument())
    rules = []
    for at, literal in enumerate(group):
        if apart := _apart(literal, group, global_variables(body), f"{name}_{at}"):
            rules.append(apart)
            texts[texts.index(literal.text)] = apart.partition(" :- ")[0]
    rules.append(f"{atom} :- {'; '.join(texts)}.")
    table = Lifted(list(map(statement.rewritten, rules)), (name, len(columns)), tuple(shape))
    return statement.rewritten(str(rest.update(body=[*rest.body, *parsed(f":- {atom}.").body]))), table


def _apart(aggregate: Literal, group: Sequence[Literal], outer: Sequence[str], name: str) -> str | None:
    """A rule of its own, so that a word is counted once and not again for each of its mentions."""
    own = _variables([aggregate], outer)
    for atom in (each.terms[0] for each in group if aggregate.inner and each.is_positive_atom):
        parts = (part.name if part.name in own and part.kind == "variable" else "_" for part in atom.parts)
        conditions = [f"{atom.name}({','.join(parts)})", aggregate.text]
        if own and set(variables([atom])) - set(own) and is_safe(conditions + _binding(own)):
            return f"{name}({','.join(own)}) :- {'; '.join(conditions)}."
    return None


def _variables(literals: Sequence[Literal], among: Container[str]) -> list[str]:
    return [
        name
        for name in variables(t for each in literals for part in each.within() for t in part.terms)
        if name in among
    ]


def _binding(names: Sequence[str]) -> list[str]:
    """A condition that is safe only if they all have values."""
    return [f"not _bound({','.join(names)})"]


def _group(seed: Literal, fixed: Sequence[Literal], outer: Sequence[str], loose: Container[str]) -> list[Literal]:
    """The far condition, the atoms about what it finds or that give it its values, and the tests on those."""
    group, atoms = [seed], [each for each in fixed if each.is_positive_atom]
    while fresh := [
        each
        for each in atoms
        if each not in group and _variables([each], [n for n in _variables(group, outer) if n in loose])
    ]:
        group += fresh
    group += [each for each in atoms if each not in group and _variables([each], _variables(group, outer))]
    known = set(_variables(group, outer))
    tests = [each for each in fixed if each not in group and not each.is_positive_atom]
    return group + [each for each in tests if (names := _variables([each], outer)) and known.issuperset(names)]


def _domains(rule: Rule, group: Sequence[Literal], body: Sequence[Literal]) -> list[str]:
    """For each variable that only the search gives a value, all the values that it could have."""
    bound = variables(each.terms[0] for each in group if each.is_positive_atom)
    wanted = {*_variables(group, global_variables(body))} - {*bound}
    found: dict[str, str] = {}
    for atom in rule.positive():
        for part, domain in zip(atom.parts, ("pronoun({})", "utterance({},_)"), strict=False):
            if atom.signature in core.ABOUT_PRONOUNS and part.name in wanted:
                found.setdefault(part.name, domain.format(part.name))
    return list(found.values())
