"""Copies of rules that record in the answer set each time that they fire, and with what values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count
from operator import itemgetter

from clingo import Symbol
from clingo.ast import AST, Transformer

from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.lexing import tokens
from anaphora_asp.engine.rulebook.syntax import Rule, global_variables, parsed
from anaphora_asp.engine.solving.solver import Model, Solver, Value, plain
from anaphora_asp.evidence.source import Signature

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
# One pronoun's link may lose on another's costs. The other predicates matter only for a pronoun in `_focus`.
COSTS = {("cost", 4), ("reading_cost", 3)}
# An atom, and its arguments.
Atom = tuple[Symbol, list[Symbol]]

# Taking a symbol apart is slow, and the same few mentions and names recur.
value_of = lru_cache(maxsize=8192)(plain)


@dataclass(frozen=True)
class TracedRule:
    """`conditions` has each one's text, and whether it is an atom that must hold."""

    statement: Statement
    variables: tuple[str, ...]
    conditions: tuple[tuple[str, bool], ...]


class Firing:
    """One instance of a rule."""

    def __init__(self, symbol: Symbol, arguments: list[Symbol], rules: list[TracedRule]) -> None:
        self.symbol = symbol
        _, number, self.head_symbol, self._values, self._premises = arguments
        self.rule: TracedRule = rules[value_of(number)]

    @cached_property
    def head_terms(self) -> list[Symbol]:
        return self.head_symbol.arguments

    @cached_property
    def head(self) -> Value:
        terms = self.head_terms
        return (self.head_symbol.name, *map(value_of, terms)) if terms else str(self.head_symbol)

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
        self.lookups = {("gender", 2), ("number", 2)}.union(*(rule.statement.lookups for rule in self.rules))

    def _copies(self, statement: Statement) -> Iterator[Statement]:
        is_reason = statement.kind == "Minimize" or statement.is_constraint or statement.defines & KEYS.keys()
        if statement.kind not in ("Rule", "Minimize") or not (is_reason or self.derive):
            return
        reads = statement.reads | statement.defines
        for text in (text for rule in statement.rules for text in self._recorders(statement, rule)):
            yield replace(statement, kind="Copy", text=text, rules=(), defines=frozenset({FIRED}), reads=reads)

    def _recorders(self, statement: Statement, rule: Rule) -> Iterator[str]:
        if rule.charge:
            weight, level, *terms = map(str, rule.charge)
            yield from self._record(statement, rule, f"level({level})", f"charge({weight},{_tuple(terms)})")
        elif statement.is_constraint:
            yield from self._record(statement, rule, f"level({CONSTRAINT_LEVEL})", "broken")
            number = len(self.rules) - 1
            yield f":~ _fired(_,{number},_,Values,_). [1@{CONSTRAINT_LEVEL},{number},Values]"
        elif head := rule.head:
            if key := KEYS.get(head.signature):
                key = key.format(head.parts[0])
                guard = str(head) if rule.chooses else "" if head.signature in COSTS else f"_focus({key})"
                yield from self._record(statement, rule, key, str(head), guard)
            if self.derive and not rule.chooses:
                yield from self._record(statement, rule, f"for({head})", str(head), f"_wanted({head})")

    def _record(self, statement: Statement, rule: Rule, key: str, head: str, guard: str = "") -> Iterator[str]:
        variables, blanks = global_variables(rule.body), _NameBlanks()
        conditions = tuple((literal.text, literal.is_positive_atom) for literal in rule.body)
        body = [
            str(blanks(parsed(f":- {text}.").body[0])) if holds and self.derive and "_" in tokens(text) else text
            for text, holds in conditions
        ]
        premises = [text for text, (_, holds) in zip(body, conditions, strict=True) if holds and self.derive]
        fired = f"_fired({key},{len(self.rules)},{head},{_tuple(variables)},{_tuple(premises)})"
        self.rules.append(TracedRule(statement, tuple(variables), conditions))
        yield f"{fired} :- {'; '.join([*body, guard or '#true'])}."
        if premises and not key.startswith("level"):
            names = [f"A{at}" for at in range(len(premises))]
            wanted = f"_fired(Key,{len(self.rules) - 1},_,_,{_tuple(names)})"
            yield f"_wanted({';'.join(names)}) :- {wanted}{'' if key.startswith('for') else '; _focus(Key)'}."


class Possibilities:
    """The firings and atoms that a grounded program allows, to be tested against its answers."""

    def __init__(self, tracer: Tracer, solver: Solver) -> None:
        self.solver = solver
        self._rules = tracer.rules
        self._unread = self._by_first_argument(FIRED)
        self._firings: dict[Symbol, list[Firing]] = {}
        self._by_head: dict[Symbol, defaultdict[Symbol, list[Firing]]] = {}
        self._atoms: dict[Signature, dict[Symbol, list[Atom]]] = {}

    def _by_first_argument(self, predicate: Signature) -> dict[Symbol, list[Atom]]:
        index = defaultdict(list)
        for symbol in self.solver.possible(predicate):
            arguments = symbol.arguments
            index[arguments[0]].append((symbol, arguments))
        return index

    def firings(self, key: Symbol) -> list[Firing]:
        if key not in self._firings:
            found = sorted(self._unread.pop(key, ()), key=itemgetter(0))
            self._firings[key] = [Firing(symbol, arguments, self._rules) for symbol, arguments in found]
        return self._firings[key]

    def supports(self, key: Symbol, head: Symbol) -> list[Firing]:
        if key not in self._by_head:
            self._by_head[key] = defaultdict(list)
            for firing in self.firings(key):
                self._by_head[key][firing.head_symbol].append(firing)
        return self._by_head[key][head]

    def atoms(self, predicate: Signature, first: Symbol) -> list[Atom]:
        if predicate not in self._atoms:
            self._atoms[predicate] = self._by_first_argument(predicate)
        return self._atoms[predicate].get(first, [])


class Trace:
    """What fired and what holds in one answer."""

    def __init__(self, possible: Possibilities, model: Model) -> None:
        self.possible = possible
        self._model = model
        self._firings: dict[Symbol, list[Firing]] = {}
        self._values: dict[tuple[str, Symbol], list[Symbol]] = {}

    def firings(self, key: Symbol) -> list[Firing]:
        if key not in self._firings:
            self._firings[key] = self._fired(self.possible.firings(key))
        return self._firings[key]

    def supports(self, key: Symbol, head: Symbol) -> list[Firing]:
        """Those of the key's firings that have this head."""
        return self._fired(self.possible.supports(key, head))

    def _fired(self, firings: list[Firing]) -> list[Firing]:
        true = self._model.true
        return [firing for firing in firings if firing.symbol in true]

    def values(self, predicate: str, subject: Symbol) -> list[Symbol]:
        """Each V for which `predicate(subject, V)` holds. Unless those are facts, the program must show them."""
        if (predicate, subject) not in self._values:
            self._values[predicate, subject] = [
                value
                for symbol, (_, value) in self.possible.atoms((predicate, 2), subject)
                if symbol in self._model.true or self.possible.solver.is_certain(symbol)
            ]
        return self._values[predicate, subject]
