"""Running clingo on one program."""

import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from types import SimpleNamespace
from typing import Any

import clingo
from clingo import Symbol, SymbolType

from anaphora_asp.engine.facts.feeding import FactSource
from anaphora_asp.engine.facts.stretches import Stretch
from anaphora_asp.engine.facts.vocabulary import Signature
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.lexing import CLINGO_PLACE
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.rulebook.routing import VIABLE
from anaphora_asp.engine.solving.limits import Guard, Stopped, TextStopped, about, watched
from anaphora_asp.model.errors import RuleError, nearest

OPTIONS = ["--warn=no-atom-undefined"]
# With sums, the best option is free and is nearly always the answer, so no search strategy pays for itself.
OPTIONS_FOR_SUMS = ["--opt-heuristic=sign", "--eq=0"]
# Stratifying would take the many different weights of a level one at a time.
STRATEGY = "usc,oll"
# Under assumptions, clingo 5.8's core-guided search can loop forever on a program that it has solved before.
STRATEGY_UNDER_ASSUMPTIONS = "bb,hier"
# A search that meets more dead ends than this is begun again, with a heuristic and on a thread that can be stopped.
EASY_CONFLICTS = 2_000
# Short waits let Ctrl-C be heard.
SECONDS_A_WAIT = 0.05
# Where a guard watches the process, it speaks first: it knows which rule to blame.
SECONDS_OF_GRACE = 0.5

Term = Symbol
# A number, a name or string, or a compound term as (name, *arguments).
Value = Any
Atoms = dict[Signature, list[tuple[Value, ...]]]
Assumptions = Sequence[tuple[Symbol, bool]]


def plain(symbol: Symbol) -> Value:
    kind = symbol.type
    if kind == SymbolType.Number:
        return symbol.number
    if kind == SymbolType.String:
        return symbol.string
    if kind == SymbolType.Function and (arguments := symbol.arguments):
        return (symbol.name, *map(plain, arguments))
    return str(symbol)


def label(name: Value) -> str:
    """A filter or criterion goes by its name, whatever arguments it has."""
    return str(name[0] if isinstance(name, tuple) else name)


def by_predicate(symbols: Iterable[Symbol]) -> Atoms:
    atoms: Atoms = {}
    for symbol in symbols:
        arguments = tuple(map(plain, symbol.arguments))
        atoms.setdefault((symbol.name, len(arguments)), []).append(arguments)
    return atoms


def moved(term: Symbol, by: int) -> str:
    """With `by` added to every number in it."""
    if term.type == SymbolType.Number:
        return str(term.number + by)
    if by and term.type == SymbolType.Function and len(arguments := term.arguments) > (not term.name):
        return f"{term.name}({','.join(moved(argument, by) for argument in arguments)})"
    return str(term)


def number(value: int) -> Symbol:
    return clingo.Number(value)


def atom(name: str, *arguments: int | Symbol) -> Symbol:
    return clingo.Function(name, [number(value) if isinstance(value, int) else value for value in arguments])


@dataclass
class Model:
    """An answer set's shown atoms, and its cost at each level, the highest first."""

    shown: list[Symbol]
    costs: dict[int, int]

    @cached_property
    def true(self) -> frozenset[Symbol]:
        return frozenset(self.shown)

    @cached_property
    def _by_signature(self) -> dict[Signature, list[list[Symbol]]]:
        found = defaultdict(list)
        for symbol in self.shown:
            arguments = symbol.arguments
            found[symbol.name, len(arguments)].append(arguments)
        return found

    def arguments(self, signature: Signature) -> list[list[Symbol]]:
        return self._by_signature.get(signature, [])


def _kept(model: clingo.Model) -> Model:
    return Model(list(model.symbols(shown=True)), dict(zip(model.priority, model.cost, strict=True)))


class Solver:
    """A grounded program. With no stretch of text it is only checked.

    One that several documents share is given no time for a hard search, which each had better do alone.
    """

    def __init__(
        self, program: Program, stretches: Sequence[Stretch] = (), carried: str = "", guard: Guard = Guard()
    ) -> None:
        self.stretches = stretches
        self._program = program
        self._seconds = guard.limits.seconds if len(stretches) == 1 else 0
        self._watched = partial(watched, guard, stretches[0].document if len(stretches) == 1 else None)
        messages: list[str] = []
        self._control = clingo.Control(
            OPTIONS + OPTIONS_FOR_SUMS * program.weighs, logger=lambda _, message: messages.append(message)
        )
        try:
            with self._watched():
                self._control.add(program.text)
                self._control.add(carried)
                self._control.ground(
                    [("base", [])] if stretches or carried else [], context=FactSource(stretches, program.near)
                )
                if stretches and program.costs_apart:
                    viable = list(self.possible(VIABLE))
                    self._control.ground([("costs", [])], context=SimpleNamespace(maybe_viable=lambda: viable))
        except RuntimeError as error:
            raise self._fault(next((text for text in messages if ": error: " in text), str(error))) from None
        for message in messages:
            if (statement := self._statement_of(message)) and not statement.built_in:
                raise self._fault(message)

    def _statement_of(self, message: str) -> Statement | None:
        place = CLINGO_PLACE.match(message)
        statements = self._program.statements
        return statements[int(place[1]) - 1] if place and int(place[1]) <= len(statements) else None

    def _fault(self, message: str) -> RuleError:
        statement = self._statement_of(message)
        cause = " ".join(CLINGO_PLACE.sub("", message).split())
        if statement is None:
            return RuleError(cause)
        if unsafe := re.findall(r"'([A-Z_][\w']*)' is unsafe", message) or ("is unsafe" in message and ["_"]):
            others = {name.lower(): name for name in re.findall(r"\b[A-Z]\w*", statement.text) if name not in unsafe}
            meant = others.get(nearest(unsafe[0], others) or "", "to add one, such as candidate(P, M)")
            cause = f"the variable {unsafe[0]} is unsafe: no positive condition gives it a value; did you mean {meant}?"
        elif cause.startswith("operation undefined"):
            cause += " has no value; did you mean a number where there is a word, or is it a division by zero?"
        return RuleError(cause, statement.file, statement.line)

    def possible(self, signature: Signature) -> Iterator[Symbol]:
        """The atoms that may hold in some answer."""
        return (found.symbol for found in self._control.symbolic_atoms.by_signature(*signature))

    def is_certain(self, symbol: Symbol) -> bool:
        """Whether the atom holds whatever links are chosen."""
        found = self._control.symbolic_atoms[symbol]
        return found is not None and found.is_fact

    def optimize(self, assumptions: Assumptions = ()) -> Model | None:
        """The optimum, or None if there is no answer."""
        return next(iter(self._search("opt", None, assumptions)), None)

    def models(self, most: int, assumptions: Assumptions = (), bounds: Sequence[int] = ()) -> list[Model]:
        """Any answers, optimal or not, whose costs from the highest level down are within the bounds."""
        return self._search(",".join(["enum", *map(str, bounds)]), most, assumptions)

    def _search(self, mode: str, most: int | None, assumptions: Assumptions) -> list[Model]:
        """The first `most` answers, or else the last. What an unfinished search has found is never used."""
        configuration: Any = self._control.configuration
        configuration.solve.opt_mode = mode
        configuration.solve.models = most or 0
        configuration.solver.opt_strategy = STRATEGY_UNDER_ASSUMPTIONS if assumptions else STRATEGY
        found: list[Model] = []

        def keep(model: clingo.Model) -> None:
            found.append(_kept(model))

        on_model, on_last = (keep, None) if most else (None, keep)
        configuration.solver.heuristic = "None"
        deadline = time.process_time() + self._seconds + SECONDS_OF_GRACE
        with self._watched(), self._blaming_large_numbers():
            configuration.solve.solve_limit = EASY_CONFLICTS
            if self._control.solve(assumptions, on_model, on_last=on_last).exhausted or len(found) == most:
                return found
            found.clear()
            configuration.solve.solve_limit = "umax"
            configuration.solver.heuristic = "Vsids,92"
            with self._control.solve(assumptions, on_model, async_=True) as search:
                while not (has_ended := search.wait(SECONDS_A_WAIT)) and time.process_time() < deadline:
                    pass
                if not (has_ended and (search.get().exhausted or len(found) == most)):
                    raise self._out_of_time()
                return [_kept(last)] if not most and (last := search.last()) else found

    @contextmanager
    def _blaming_large_numbers(self) -> Iterator[None]:
        """The solver refuses a program whose sums do not fit its integers."""
        try:
            yield
        except RuntimeError as error:
            own = [each for each in self._program.statements if not each.built_in]
            if not own:
                raise
            suspect = max(own, key=lambda each: max(map(int, re.findall(r"\b[0-9]+\b", each.text)), default=0))
            cause = "the costs or sums are too large for clingo to add up; did you mean numbers of at most 1,000,000?"
            raise RuleError(cause, suspect.file, suspect.line) from error

    def _out_of_time(self) -> Stopped:
        stretch = self.stretches[0]
        first, last = (stretch.utterances[at][1].sentence for at in (0, -1))
        cause = (
            f"{stretch.document.id}: the best reading of sentences {first} to {last} was not settled within the "
            f"time limit of {self._seconds:g} seconds (--time-limit), so no links are given"
        )
        return about(stretch.document, TextStopped(cause, stretch.document.file))
