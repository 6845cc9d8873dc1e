"""Where in a rule of several lines a name stands."""

from collections.abc import Iterator
from contextlib import suppress

from clingo.ast import AST, ASTType

from anaphora_asp.engine.rulebook.files import RuleFile, Statement
from anaphora_asp.engine.rulebook.lexing import scan
from anaphora_asp.engine.rulebook.syntax import parsed
from anaphora_asp.evidence.source import Signature


def line_of(wanted: Signature, statement: Statement, file: RuleFile) -> int:
    """Of the first atom or term with this name and arity, or else the statement's first line."""
    with suppress(RuntimeError, IndexError, ValueError):
        _, code, _ = scan(file.source_of(statement), file.name)
        lines = (each.location.begin.line for each in _within(parsed(code)) if _signature(each) == wanted)
        return statement.line - 1 + int(min(lines))
    return statement.line


def _within(node: AST) -> Iterator[AST]:
    yield node
    for children in filter(None, (getattr(node, key) for key in node.child_keys)):
        for child in [children] if isinstance(children, AST) else children:
            yield from _within(child)


def _signature(node: AST) -> Signature | None:
    if node.ast_type == ASTType.Function:
        return node.name, len(node.arguments)
    return (str(node.symbol), 0) if node.ast_type == ASTType.SymbolicTerm else None
