"""A whole program under other names, so that it can stand in one file with another."""

from collections.abc import Container

from clingo import Function, SymbolType
from clingo.ast import AST, ASTType, SymbolicTerm, Transformer, parse_string


class _Prefixing(Transformer):
    def __init__(self, prefix: str, parameters: Container[str]) -> None:
        self._prefix, self._parameters = prefix, parameters

    def _atom(self, term: AST) -> AST:
        if term.ast_type == ASTType.Pool:
            return term.update(arguments=list(map(self._atom, term.arguments)))
        if term.ast_type == ASTType.UnaryOperation:
            return term.update(argument=self._atom(term.argument))
        return term.update(name=self._prefix + term.name, arguments=self.visit_sequence(term.arguments))

    def visit_SymbolicAtom(self, node: AST) -> AST:
        return node.update(symbol=self._atom(node.symbol))

    def visit_Defined(self, node: AST) -> AST:
        return node.update(name=self._prefix + node.name)

    def visit_Definition(self, node: AST) -> AST:
        return node.update(name=self._prefix + node.name)

    def visit_SymbolicTerm(self, node: AST) -> AST:
        is_parameter = node.symbol.type == SymbolType.Function and str(node.symbol) in self._parameters
        return node.update(symbol=Function(self._prefix + node.symbol.name)) if is_parameter else node

    def visit_Minimize(self, node: AST) -> AST:
        node = node.update(**self.visit_children(node))
        return node.update(terms=[*node.terms, SymbolicTerm(node.location, Function(self._prefix))])


def prefixed(program: str, prefix: str, parameters: Container[str]) -> str:
    """Each predicate and parameter gets the prefix, and no charge merges with one of another program."""
    prefixing, lines = _Prefixing(prefix, parameters), list[str]()
    parse_string(program, lambda node: lines.append(str(prefixing(node))))
    return "\n".join(lines[1:]) + "\n"
