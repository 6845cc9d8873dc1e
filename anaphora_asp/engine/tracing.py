"""Copies of rules that record in the answer set each time that they fire, and with what values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from clingo import Symbol
from clingo.ast import AST, ASTType, Transformer

from anaphora_asp.engine.facts import Signature
from anaphora_asp.engine.mistakes import PLACEHOLDER
from anaphora_asp.engine.rule_files import Statement
from anaphora_asp.engine.solver import Model, Solver, Value, plain
from anaphora_asp.engine.syntax_trees import alternatives, atoms, global_variables, head_elements, must_hold, signature

# _fired(Key, Rule, Head, Values, Premises). Firings are looked up by their key.
FIRED = ("_fired", 5)
# Above every priority, so that breaking a user's constraint is the last resort and can be named.
CONSTRAINT_LEVEL = 2_000_000_000
KEYS = {
    ("reject", 3): "pronoun({})",
    ("skip", 2): "pronoun({})",
    ("cost", 4): "pronoun({})",
    ("feature", 3): "pronoun({})",
    ("feature", 4): "pronoun({})",
    ("found_in", 2): "pronoun({})",
    ("reading_cost", 3): "utterance({})",
}


@dataclass(frozen=True)
class TracedRule:
    """`conditions` has each one's text, and whether it is an atom that must hold."""

    statement: Statement
    variables: tuple[str, ...]
    conditions: tuple[tuple[str, bool], ...]


class Firing:
    """One instance of a rule."""

    def __init__(self, symbol: Symbol, rules: list[TracedRule]) -> None:
        self.symbol = symbol
        _, number, self.head_symbol, self._values, self._premises = symbol.arguments
        self.rule = rules[number.number]

    @cached_property
    def head(self) -> Value:
        return plain(self.head_symbol)

    @cached_property
    def values(self) -> dict[str, Symbol]:
        return dict(zip(self.rule.variables, self._values.arguments, strict=True))

    @property
    def premises(self) -> list[Symbol]:
        return list(self._premises.arguments)


class _NameBlanks(Transformer):
    """Gives each `_` a name, so that the atom it stands in can be recorded."""

    def __init__(self) -> None:
        self._numbers = count()

    def visit_Variable(self, node: AST) -> AST:
        return node.update(name=f"_Any{next(self._numbers)}") if node.name == "_" else node


def _tuple(items: Iterable[str]) -> str:
    return f"({''.join(f'{item},' for item in items)})"


class Tracer:
    """Traces every reason, cost and constraint; with `derive`, also whatever those rest on."""

    def __init__(self, statements: Iterable[Statement], *, derive: bool = False) -> None:
        self.rules: list[TracedRule] = []
        self.derive = derive
        self.statements = [copy for statement in statements for copy in self._copies(statement)]
        self.lookups: set[Signature] = {("gender", 2), ("number", 2)} | {
            (predicate, 2)
            for rule in self.rules
            for predicate, _ in PLACEHOLDER.findall(rule.statement.wording)
            if predicate
        }

    def _copies(self, statement: Statement) -> Iterator[Statement]:
        is_reason = statement.kind == "Minimize" or statement.is_constraint or statement.defines & KEYS.keys()
        if statement.kind not in ("Rule", "Minimize") or not (is_reason or self.derive):
            return
        for rule in alternatives(statement.text):
            for text in self._recorders(statement, rule):
                yield replace(
                    statement, text=text, defines=frozenset({FIRED}), reads=statement.reads | statement.defines
                )

    def _recorders(self, statement: Statement, rule: AST) -> Iterator[str]:
        if statement.kind == "Minimize":
            terms = _tuple(map(str, rule.terms))
            yield from self._record(statement, rule, f"level({rule.priority})", f"charge({rule.weight},{terms})")
        elif statement.is_constraint:
            yield from self._record(statement, rule, f"level({CONSTRAINT_LEVEL})", "broken")
            number = len(self.rules) - 1
            yield f":~ _fired(_,{number},_,Values,_). [1@{CONSTRAINT_LEVEL},{number},Values]"
        elif rule.head.ast_type == ASTType.Literal:
            head = next(atoms(rule.head))
            if key := KEYS.get(signature(head)):
                yield from self._record(statement, rule, key.format(head.arguments[0]), str(head))
            if self.derive:
                yield from self._record(statement, rule, f"for({head})", str(head), f"_wanted({head})")
        else:
            for element in head_elements(rule.head):
                for head in atoms(element.literal):
                    if key := KEYS.get(signature(head)):
                        offered = rule.update(body=[*rule.body, *element.condition])
                        yield from self._record(statement, offered, key.format(head.arguments[0]), str(head), str(head))

    def _record(self, statement: Statement, rule: AST, key: str, head: str, guard: str = "") -> Iterator[str]:
        variables = global_variables(rule)
        conditions = tuple((str(literal), must_hold(literal)) for literal in rule.body)
        blanks = _NameBlanks()
        body = [str(blanks(literal) if self.derive and must_hold(literal) else literal) for literal in rule.body]
        premises = [text for text, (_, holds) in zip(body, conditions, strict=True) if holds and self.derive]
        fired = f"_fired({key},{len(self.rules)},{head},{_tuple(variables)},{_tuple(premises)})"
        self.rules.append(TracedRule(statement, tuple(variables), conditions))
        yield f"{fired} :- {'; '.join([*body, guard or '#true'])}."
        if premises and not key.startswith("level"):
            names = [f"A{at}" for at in range(len(premises))]
            wanted = f"_fired(Key,{len(self.rules) - 1},_,_,{_tuple(names)})"
            yield f"_wanted({';'.join(names)}) :- {wanted}{'' if key.startswith('for') else '; _focus(Key)'}."


class Trace:
    """The firings that a grounded program allows, to be tested against its answers."""

    def __init__(self, tracer: Tracer, solver: Solver) -> None:
        self._rules = tracer.rules
        self._solver = solver
        self._symbols: defaultdict[Symbol, list[Symbol]] = defaultdict(list)
        for symbol in solver.possible(FIRED):
            self._symbols[symbol.arguments[0]].append(symbol)
        self._firings: dict[Symbol, list[Firing]] = {}
        self._indexes: dict[Signature, defaultdict[Symbol, list[Symbol]]] = {}

    def possible(self, key: Symbol) -> list[Firing]:
        if key not in self._firings:
            self._firings[key] = [Firing(symbol, self._rules) for symbol in sorted(self._symbols.get(key, ()))]
        return self._firings[key]

    def firings(self, model: Model, key: Symbol) -> list[Firing]:
        return [firing for firing in self.possible(key) if firing.symbol in model.true]

    def about(self, model: Model, predicate: Signature, first: Symbol) -> list[Symbol]:
        """The atoms that hold with this first argument. Unless they are facts, the program must show them."""
        if predicate not in self._indexes:
            self._indexes[predicate] = defaultdict(list)
            for symbol in self._solver.possible(predicate):
                self._indexes[predicate][symbol.arguments[0]].append(symbol)
        return [atom for atom in self._indexes[predicate][first] if atom in model.true or self._solver.is_certain(atom)]
