"""Running clingo on one program."""

from collections.abc import Iterable
from typing import Any

import clingo
from clingo import Symbol, SymbolType

from anaphora_asp.engine.facts import FactSource, Signature, Stretch
from anaphora_asp.engine.rule_files import CLINGO_PLACE
from anaphora_asp.engine.rulebook import Program
from anaphora_asp.model.errors import RuleError

OPTIONS = ["--opt-strategy=usc,oll,stratify"]

# A number, a name or string, or a compound term as (name, *arguments).
Value = Any
Atoms = dict[Signature, list[tuple[Value, ...]]]


def plain(symbol: Symbol) -> Value:
    kind = symbol.type
    if kind == SymbolType.Number:
        return symbol.number
    if kind == SymbolType.String:
        return symbol.string
    if kind == SymbolType.Function and (arguments := symbol.arguments):
        return (symbol.name, *map(plain, arguments))
    return str(symbol)


def by_predicate(symbols: Iterable[Symbol]) -> Atoms:
    atoms: Atoms = {}
    for symbol in symbols:
        arguments = tuple(map(plain, symbol.arguments))
        atoms.setdefault((symbol.name, len(arguments)), []).append(arguments)
    return atoms


class Solver:
    """A grounded program."""

    def __init__(self, program: Program, stretch: Stretch, carried: str) -> None:
        self._program = program
        self._messages: list[str] = []
        messages = self._messages
        self._control = clingo.Control(OPTIONS, logger=lambda _, message: messages.append(message))
        self._levels: list[tuple[int, int]] = []
        self.shown: list[Symbol] = []
        try:
            self._control.add(program.text)
            self._control.add(carried)
            self._control.ground([("base", [])], context=FactSource(stretch))
        except RuntimeError as error:
            raise self._located(next((text for text in messages if ": error: " in text), str(error))) from None

    def _located(self, message: str) -> RuleError:
        place = CLINGO_PLACE.match(message)
        cause = " ".join(CLINGO_PLACE.sub("", message).split())
        if place and int(place[1]) <= len(self._program.statements):
            statement = self._program.statements[int(place[1]) - 1]
            return RuleError(cause, statement.file, statement.line)
        return RuleError(cause)

    def optimize(self) -> bool:
        """Find the optimum and keep its shown atoms. False if there is no answer."""

        def keep(model: clingo.Model) -> None:
            self.shown = list(model.symbols(shown=True))
            self._levels = list(zip(model.priority, model.cost, strict=True))

        return bool(self._control.solve(on_last=keep).satisfiable)

    def does_as_well_without(self, atom: Symbol, above_level: int) -> bool:
        """Whether an answer that lacks the atom equals the optimum at every level above the given one."""
        bounds = [str(cost) for level, cost in self._levels if level > above_level]
        configuration: Any = self._control.configuration
        configuration.solve.opt_mode = ",".join(["enum", *bounds])
        configuration.solve.models = 1
        return bool(self._control.solve(assumptions=[(atom, False)]).satisfiable)
