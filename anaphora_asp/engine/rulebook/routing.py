"""The changes to rules that are part of their meaning, and so stand in `anaphora program` too.

The grounder settles a sum over facts at once, but must list every total that a sum over choices could have.
So what reads links is renamed, which keeps it out of the sums of `rules/search/weighing.lp`.
"""

from collections.abc import Sequence

from clingo.ast import AST, Transformer

from anaphora_asp.engine.rulebook import predicates as core
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.pruning import Dependencies
from anaphora_asp.engine.rulebook.syntax import Rule, parsed
from anaphora_asp.evidence.source import Signature
from anaphora_asp.model.errors import RuleError

SCORE = ("score", 3)
# What `rules/core/preference.lp` charges for.
CHARGED = {core.COST, ("must_try", 1), ("stranded", 1)}
BY_LINKS = {core.REJECT: "reject_by_links", **dict.fromkeys(core.FEATURES, "link_feature")}


class _Renaming(Transformer):
    def __init__(self, name: str) -> None:
        self._name = name

    def visit_Function(self, atom: AST) -> AST:
        return atom.update(name=self._name)


def under_name(statement: Statement, name: str) -> Statement:
    rule = parsed(statement.text)
    return statement.rewritten(str(rule.update(head=_Renaming(name)(rule.head))))


def weighs(statements: Sequence[Statement]) -> bool:
    return any(SCORE in each.defines and ("worth", 2) in each.reads for each in statements)


def routes(statements: Sequence[Statement]) -> dict[Statement, Statement]:
    """Each filter and feature that reads links or another choice, with its renamed form.

    Any other way from links to sums is refused. A filter that reads what the other filters left is renamed too,
    and so applies after them.
    """
    if not weighs(statements):
        return {}
    plain = [each for each in statements if len(each.defines) == 1 and not any(rule.chooses for rule in each.rules)]
    movable = {each: name for each in plain if (name := BY_LINKS.get(min(each.defines)))}
    moved = {}
    others = [each for each in statements if each not in movable]
    graph = Dependencies(others)
    choosing = (each for each in others if each.kind == "External" or any(rule.chooses for rule in each.rules))
    chosen = {core.ANTECEDENT}.union(*(each.defines for each in choosing))
    by_links = graph.over({*chosen, *((name, arity) for (_, arity), name in BY_LINKS.items())})
    by_filters = Dependencies(each for each in statements if core.REJECT not in each.defines).over(
        {core.VIABLE, *chosen}
    )
    for each, name in movable.items():
        if each.reads & (by_filters if core.REJECT in each.defines else by_links):
            moved[each] = under_name(each, name)
    _refuse(others, core.ANTECEDENT, SCORE, "the points of every candidate would depend on the links by this rule")
    unfiltered = [each for each in statements if core.REJECT not in each.defines]
    cause = "a skipped pronoun has no candidates, so this rule would undo its own condition"
    _refuse(unfiltered, core.CANDIDATE, core.SKIP, cause)
    return moved


def _refuse(statements: Sequence[Statement], source: Signature, target: Signature, cause: str) -> None:
    """If any way leads from one predicate to the other. The rule that was loaded last is the likeliest to be new."""
    graph = Dependencies(statements)
    after, before = graph.over({source}), graph.under({target})
    if target in after:
        culprit = [each for each in statements if each.reads & after and each.defines & before][-1]
        raise RuleError(f"{cause}; did you mean a reject or a feature?", culprit.file, culprit.line)


def points_alone_decide(statements: Sequence[Statement]) -> bool:
    """Whether points are weighed, and no cost, filter or demand depends on a link or on any other choice."""
    graph, choosing = Dependencies(statements), (each for each in statements if any(r.chooses for r in each.rules))
    by_links = graph.over({core.ANTECEDENT})
    demands = [each for each in statements if each.rules and not each.defines]
    return (
        weighs(statements)
        and all(each.defines == {core.ANTECEDENT} and ("may_decline", 1) in each.reads for each in choosing)
        and by_links.isdisjoint({core.COST, core.SHUT_OUT, core.CANDIDATE, ("priority", 2)})
        and not any(core.READING_COST in each.defines or each.kind == "External" for each in statements)
        and all(each.kind == "Minimize" and each.reads & core.TURNS and each.reads & CHARGED for each in demands)
        and not contradictions(statements)
        and not any(_undoes_itself(rule, graph) for each in statements if each.reads & by_links for rule in each.rules)
    )


def _undoes_itself(rule: Rule, graph: Dependencies) -> bool:
    """Such a rule may leave a link with no answer, as a constraint would."""
    doubted = {each for literal in rule.body if not literal.is_positive_atom for each in literal.reads}
    return rule.head is not None and rule.head.signature in graph.under(doubted)


def reading_judges(statements: Sequence[Statement]) -> list[Statement]:
    """For each criterion that a `reading_cost` can name, a rule that says so."""
    found = {}
    for statement in statements:
        for head in statement.heads(core.READING_COST):
            name = head.parts[1]
            shape = f"{name.name}({','.join('_' * len(name.parts))})" if name.parts else name.name
            test = f", Name = {shape}" if name.label else ""
            found[f"judges_readings(Name) :- criterion(Name, _){test}."] = statement
    return [statement.rewritten(text) for text, statement in found.items()]


def contradictions(statements: Sequence[Statement]) -> list[Statement]:
    """The constraints that clingo implies between `p` and `-p`, so that the analysis sees them."""
    denied = {signature: each for each in statements for signature in each.defines if signature[0][0] == "-"}
    atoms = {f"{name[1:]}({','.join(f'X{at}' for at in range(arity))})": each for (name, arity), each in denied.items()}
    return [each.rewritten(f":- {atom}, -{atom}.") for atom, each in atoms.items()]
