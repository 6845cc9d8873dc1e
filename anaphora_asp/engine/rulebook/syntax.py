"""clingo's syntax trees as plain tuples. Each look at one of its own is a slow call, so each is read once."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from clingo import Control
from clingo.ast import AST, ASTType, Sign, parse_string

from anaphora_asp.evidence.source import Signature

# In the order of clingo's enumerations.
COMPARISONS = (">", "<", "<=", ">=", "!=", "=")
OPERATORS = ("^", "?", "&", "+", "-", "*", "/", "\\", "**")
MAX_KEPT = 20_000
SIGNS = ("-", "~", "|")
AGGREGATES = ("#count", "#sum", "#sum+", "#min", "#max")


class Term(NamedTuple):
    """A variable, number, symbol, function or operation. An atom is a function, and so is a tuple, with no name."""

    kind: str
    name: str
    parts: tuple[Term, ...] = ()

    @property
    def signature(self) -> Signature:
        return self.name, len(self.parts)

    @property
    def label(self) -> str | None:
        """`gender`, `"gender"` and `gender(X)` are all named gender; a variable has no name."""
        return None if self.kind in ("variable", "operation") else self.name.strip('"') or None

    def is_word(self, parameters: Mapping[str, str]) -> bool:
        """A string, or a constant that stands for no number."""
        value = parameters.get(self.name, self.name)
        return self.kind == "symbol" and (value[0] == '"' or value.replace("'", "").isidentifier())

    def within(self) -> Iterator[Term]:
        yield self
        for part in self.parts:
            yield from part.within()

    def __str__(self) -> str:
        parts = list(map(str, self.parts))
        if self.kind == "operation":
            return (
                f"({self.name.join(parts)})"
                if len(parts) == 2
                else f"({self.name}{parts[0]}{'|' * (self.name == '|')})"
            )
        is_tuple = self.kind == "function" and self.name in ("", "-")
        return (
            f"{self.name}({','.join(parts)}{',' * (is_tuple and len(parts) == 1)})" if parts or is_tuple else self.name
        )


class Literal(NamedTuple):
    """An atom, a comparison of its `terms`, or an aggregate that is compared with them.

    An aggregate's `inner` literals are its elements, and an element's are its conditions. `A : B` is an element
    whose conditions are B and `not A`, since it is the instances that lack A that matter.
    """

    kind: str
    text: str
    terms: tuple[Term, ...] = ()
    operators: tuple[str, ...] = ()
    inner: tuple[Literal, ...] = ()
    sign: Sign = Sign.NoSign

    @property
    def is_positive_atom(self) -> bool:
        return self.kind == "atom" and self.sign == Sign.NoSign

    @property
    def is_negated(self) -> bool:
        return self.sign == Sign.Negation

    @property
    def opposite(self) -> Literal:
        text = self.text.removeprefix("not ").removeprefix("not ")
        return (
            self._replace(text=text, sign=Sign.NoSign)
            if self.is_negated
            else self._replace(text=f"not {text}", sign=Sign.Negation)
        )

    def within(self) -> Iterator[Literal]:
        yield self
        for each in self.inner:
            yield from each.within()

    @property
    def reads(self) -> set[Signature]:
        return {each.terms[0].signature for each in self.within() if each.kind == "atom"}


class Rule(NamedTuple):
    """One head with its conditions. A constraint has none; nor has a cost, whose `charge` is weight, level, terms."""

    head: Term | None
    body: tuple[Literal, ...]
    charge: tuple[Term, ...] = ()
    chooses: bool = False

    def terms(self) -> Iterator[Term]:
        """All but the atoms themselves."""
        yield from (term for part in (*(self.head.parts if self.head else ()), *self.charge) for term in part.within())
        for literal in (each for outer in self.body for each in outer.within()):
            for part in literal.terms[0].parts if literal.kind == "atom" else literal.terms:
                yield from part.within()

    def positive(self) -> list[Term]:
        return [literal.terms[0] for literal in self.body if literal.is_positive_atom]


def variables(terms: Iterable[Term]) -> list[str]:
    found = (each.name for term in terms for each in term.within() if each.kind == "variable" and each.name != "_")
    return list(dict.fromkeys(found))


def global_variables(body: Iterable[Literal]) -> list[str]:
    """The variables that take one value in each instance of the rule."""
    return variables(term for literal in body for term in literal.terms)


_terms: dict[str, Term] = {}


def term_of(node: AST) -> Term:
    """Rules share most of their terms, and printing one is the quickest way to know it again."""
    if (text := str(node)) not in _terms:
        if len(_terms) > MAX_KEPT:
            _terms.clear()
        is_number = text.removeprefix("-").isdecimal()
        _terms[text] = Term("number", text) if is_number else _term(node, text)
    return _terms[text]


def _term(node: AST, text: str) -> Term:
    match node.ast_type:
        case ASTType.Variable:
            return Term("variable", text)
        case ASTType.SymbolicTerm:
            return Term("symbol", text)
        case ASTType.Function:
            return Term("function", text.partition("(")[0], tuple(map(term_of, node.arguments)))
        case ASTType.UnaryOperation:
            inner, sign = term_of(node.argument), SIGNS[node.operator_type]
            if sign == "-" and inner.kind in ("number", "function") and inner.name[:1] != "-":
                return inner._replace(name=f"-{inner.name}")
            return (
                Term("operation", "-", (Term("number", "0"), inner))
                if sign == "-"
                else Term("operation", sign, (inner,))
            )
    operator = ".." if node.ast_type == ASTType.Interval else OPERATORS[node.operator_type]
    return Term("operation", operator, (term_of(node.left), term_of(node.right)))


@lru_cache(maxsize=MAX_KEPT)
def literal_of(node: AST) -> Literal:
    if node.ast_type == ASTType.ConditionalLiteral:
        return Literal("aggregate", str(node), inner=(_element((), node.condition, literal_of(node.literal).opposite),))
    atom, text, sign = node.atom, str(node), Sign(node.sign)
    match atom.ast_type:
        case ASTType.SymbolicAtom:
            return Literal("atom", text, (term_of(atom.symbol),), sign=sign)
        case ASTType.Comparison:
            terms = term_of(atom.term), *(term_of(guard.term) for guard in atom.guards)
            return Literal("comparison", text, terms, tuple(COMPARISONS[g.comparison] for g in atom.guards), sign=sign)
        case ASTType.BodyAggregate:
            inner = tuple(_element(each.terms, each.condition) for each in atom.elements)
            return Literal("aggregate", text, _guards(atom), (AGGREGATES[atom.function],), inner)
        case ASTType.Aggregate:
            return _counting(atom, atom.elements)._replace(text=text)
    return Literal("comparison", text)


def _element(terms: Iterable[AST], conditions: Iterable[AST], *more: Literal) -> Literal:
    return Literal("element", "", tuple(map(term_of, terms)), inner=(*map(literal_of, conditions), *more))


def _guards(node: AST) -> tuple[Term, ...]:
    return tuple(term_of(guard.term) for side in ("left_guard", "right_guard") if (guard := getattr(node, side, None)))


def _counting(node: AST, elements: Iterable[AST]) -> Literal:
    inner = tuple(_element((), [*each.condition, each.literal]) for each in elements)
    return Literal("aggregate", "", _guards(node), ("#count",), inner)


def rules_of(node: AST, text: str) -> list[Rule]:
    """Without pools. A table of facts, such as the weights, is read without making a statement of each row."""
    if ";" in text and ":" not in text and text[0].islower() and node.head.ast_type == ASTType.Literal:
        symbol = getattr(node.head.atom, "symbol", node)
        if symbol.ast_type == ASTType.Pool and len(rows := symbol.arguments) == text.count(";") + 1:
            return [Rule(term_of(row), ()) for row in rows]
    return [rule for each in (node.unpool() if ";" in text else [node]) for rule in _rules(each)]


def _rules(node: AST) -> Iterator[Rule]:
    """A choice gives a rule for each of its atoms, and a constraint for its bounds."""
    kind = node.ast_type
    if kind not in (ASTType.Rule, ASTType.Minimize, ASTType.External):
        return
    body = tuple(map(literal_of, node.body))
    if kind == ASTType.Minimize:
        yield Rule(None, body, tuple(map(term_of, (node.weight, node.priority, *node.terms))))
    elif kind == ASTType.External:
        yield Rule(term_of(node.atom.symbol), body, chooses=bool(body) or str(node.external_type) == "free")
    elif (head := node.head).ast_type == ASTType.Literal:
        atom = head.atom
        if head.sign == Sign.NoSign and atom.ast_type == ASTType.SymbolicAtom:
            yield Rule(term_of(atom.symbol), body)
        else:
            yield Rule(None, body if str(head) == "#false" else (*body, literal_of(head).opposite))
    else:
        elements = [each.condition if head.ast_type == ASTType.HeadAggregate else each for each in head.elements]
        for element in elements:
            if (offered := literal_of(element.literal)).is_positive_atom:
                yield Rule(offered.terms[0], (*body, *map(literal_of, element.condition)), chooses=True)
        if head.ast_type != ASTType.Aggregate or _guards(head):
            yield Rule(None, (*body, _counting(head, elements)))


@lru_cache(maxsize=4096)
def parsed(statement: str) -> AST:
    nodes: list[AST] = []
    parse_string(statement, nodes.append)
    return nodes[1]


def evaluated(constants: Mapping[str, str]) -> dict[str, str]:
    """With any that is given as a sum, or as another, worked out."""
    control = Control(logger=lambda *_: None)
    with suppress(RuntimeError):
        control.add("".join(f"#const {name} = {value}." for name, value in constants.items()))
        control.ground([])
        return {name: str(control.get_const(name) or value) for name, value in constants.items()}
    return dict(constants)


def is_safe(conditions: Iterable[str]) -> bool:
    """Whether they give each of their variables a value."""
    try:
        control = Control(logger=lambda *_: None)
        control.add(f":- {'; '.join(conditions)}.")
        control.ground([])
    except RuntimeError:
        return False
    return True
