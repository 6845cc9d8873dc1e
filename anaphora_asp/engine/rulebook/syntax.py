"""Reading clingo's syntax trees: which predicates a statement defines and reads."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clingo import SymbolType
from clingo.ast import AST, ASTType, BooleanConstant, ComparisonOperator, Sign, parse_string

from anaphora_asp.engine.facts.vocabulary import Signature

# A condition like `cf_order = surface`: its two words, and between them whether they must be equal.
Switch = tuple[str, bool, str]


def atoms(node: AST) -> Iterator[AST]:
    """The predicate terms in a literal, an aggregate or a rule's head, conditions included."""
    kind = node.ast_type
    if kind == ASTType.Function:
        yield node
    elif kind == ASTType.Literal:
        yield from atoms(node.atom)
    elif kind == ASTType.SymbolicAtom:
        yield from atoms(node.symbol)
    elif kind == ASTType.UnaryOperation:
        yield from atoms(node.argument)
    elif kind == ASTType.Pool:
        for alternative in node.arguments:
            yield from atoms(alternative)
    elif kind == ASTType.ConditionalLiteral:
        for literal in (node.literal, *node.condition):
            yield from atoms(literal)
    elif kind == ASTType.BodyAggregateElement:
        for literal in node.condition:
            yield from atoms(literal)
    elif kind == ASTType.HeadAggregateElement:
        yield from atoms(node.condition)
    elif kind in (ASTType.Aggregate, ASTType.BodyAggregate, ASTType.HeadAggregate, ASTType.Disjunction):
        for element in node.elements:
            yield from atoms(element)


def head_elements(head: AST) -> list[AST]:
    """The alternatives of a choice or disjunction, each a literal with its condition."""
    kind = head.ast_type
    if kind not in (ASTType.Aggregate, ASTType.HeadAggregate, ASTType.Disjunction):
        return []
    return [item.condition if kind == ASTType.HeadAggregate else item for item in head.elements]


def head_and_conditions(head: AST) -> tuple[list[AST], list[AST]]:
    """The terms that a head derives, and those that it only tests."""
    elements = head_elements(head)
    if not elements:
        return list(atoms(head)), []
    derived = [atom for element in elements for atom in atoms(element.literal)]
    return derived, [atom for element in elements for literal in element.condition for atom in atoms(literal)]


def as_constraint(rule: AST) -> AST:
    """`not a :- b.` is the constraint `:- b, a.`"""
    forbidden = rule.head.update(sign=Sign.NoSign)
    return rule.update(head=forbidden.update(atom=BooleanConstant(0)), body=[*rule.body, forbidden])


def signature(atom: AST) -> Signature:
    return atom.name, len(atom.arguments)


def names_of(term: AST) -> list[str | None]:
    """`gender`, `"gender"` and `gender(X)` are all named gender; a variable has no name."""
    if term.ast_type == ASTType.Pool:
        return [name for alternative in term.arguments for name in names_of(alternative)]
    if term.ast_type == ASTType.Function:
        return [term.name or None]
    if term.ast_type != ASTType.SymbolicTerm:
        return [None]
    return [str(term.symbol.string if term.symbol.type == SymbolType.String else term.symbol)]


@lru_cache(maxsize=4096)
def parsed(statement: str) -> AST:
    nodes: list[AST] = []
    parse_string(statement, nodes.append)
    return nodes[1]


def alternatives(statement: str) -> list[AST]:
    """A statement's tree; several where it has pools such as `(a; b)`."""
    return parsed(statement).unpool()


def descendants(node: AST) -> Iterator[AST]:
    yield node
    for key in node.child_keys:
        child = getattr(node, key)
        for item in [child] if isinstance(child, AST) else child or ():
            yield from descendants(item)


def is_simple(literal: AST) -> bool:
    """An atom or comparison, perhaps negated: no aggregate, and no "for every"."""
    return literal.ast_type == ASTType.Literal and literal.atom.ast_type in (ASTType.SymbolicAtom, ASTType.Comparison)


def must_hold(literal: AST) -> bool:
    is_literal = literal.ast_type == ASTType.Literal and literal.sign == Sign.NoSign
    return is_literal and literal.atom.ast_type == ASTType.SymbolicAtom


class Condition(NamedTuple):
    """What a literal of a rule's body reads, and the predicate or the parameter's value that it cannot do without."""

    reads: frozenset[Signature]
    needs: Signature | None = None
    switch: Switch | None = None


@lru_cache(maxsize=4096)
def condition(literal: AST) -> Condition:
    """Rules share many literals, and each look at a syntax tree is a slow call into clingo."""
    if literal.ast_type != ASTType.Literal or literal.sign != Sign.NoSign:
        return Condition(frozenset(map(signature, atoms(literal))))
    atom = literal.atom
    kind = atom.ast_type
    if kind == ASTType.Comparison:
        return Condition(frozenset(), switch=_switch(atom))
    reads = frozenset(map(signature, atoms(atom)))
    return Condition(reads, min(reads) if kind == ASTType.SymbolicAtom and len(reads) == 1 else None)


def _switch(comparison: AST) -> Switch | None:
    left = comparison.term
    if left.ast_type != ASTType.SymbolicTerm:
        return None
    guard, *further = comparison.guards
    is_test = guard.comparison in (ComparisonOperator.Equal, ComparisonOperator.NotEqual)
    if further or not is_test or guard.term.ast_type != ASTType.SymbolicTerm:
        return None
    return str(left), guard.comparison == ComparisonOperator.Equal, str(guard.term)


def global_variables(rule: AST) -> list[str]:
    """The variables that take one value in each instance of the rule."""
    parts = [literal for literal in rule.body if is_simple(literal)]
    for literal in rule.body:
        if literal.ast_type == ASTType.Literal and "left_guard" in literal.atom.child_keys:
            parts += filter(None, (literal.atom.left_guard, literal.atom.right_guard))
    names = (node.name for part in parts for node in descendants(part) if node.ast_type == ASTType.Variable)
    return list(dict.fromkeys(name for name in names if name != "_"))
