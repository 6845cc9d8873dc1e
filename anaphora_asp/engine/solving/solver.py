"""Running clingo on one program."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import clingo
from clingo import Symbol, SymbolType

from anaphora_asp.engine.facts.feeding import Feeder
from anaphora_asp.engine.facts.stretches import Numbers, Stretch
from anaphora_asp.engine.rulebook.files import Statement
from anaphora_asp.engine.rulebook.lexing import located
from anaphora_asp.engine.rulebook.programs import Program
from anaphora_asp.engine.rulebook.syntax import variables
from anaphora_asp.engine.solving.limits import Guard, Stopped, TextStopped, about, watched
from anaphora_asp.evidence.source import Signature
from anaphora_asp.model.errors import RuleError, nearest
from anaphora_asp.model.plurals import counted
lazy from anaphora_asp.engine.rulebook.sorts import Sort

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


def plain_value(term: str) -> Value | None:
    with suppress(RuntimeError):
        return plain(clingo.parse_term(term, lambda *_: None))
    return None


def label(name: Value) -> str:
    """A filter or criterion goes by its name, whatever arguments it has."""
    return str(name[0] if isinstance(name, tuple) else name)


def by_predicate(symbols: Iterable[Symbol]) -> Atoms:
    atoms: Atoms = {}
    for symbol in symbols:
        arguments = tuple(map(plain, symbol.arguments))
        atoms.setdefault((symbol.name, len(arguments)), []).append(arguments)
    return atoms


def moved(term: Symbol, sort: Sort | None, by: Numbers) -> str:
    """With each position in it moved."""
    if sort and term.type == SymbolType.Number:
        return str(term.number + getattr(by, sort.root.counts, 0))
    if sort and term.type == SymbolType.Function and (arguments := term.arguments):
        parts = [
            moved(each, sort.root.parts.get((term.name, len(arguments), at)), by) for at, each in enumerate(arguments)
        ]
        return f"{term.name}({','.join(parts)}{',' * (not term.name)})"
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
    """A program, to be grounded and then solved.

    One that several documents share is given no time for a hard search, which each had better do alone.
    """

    def __init__(
        self, program: Program, stretches: Sequence[Stretch] = (), facts: str = "", guard: Guard = Guard()
    ) -> None:
        self.stretches, self.program, self._guard = stretches, program, guard
        self._seconds = guard.limits.seconds if len(stretches) <= 1 else 0
        self._watched = partial(watched, guard, stretches[0].document if len(stretches) == 1 else None)
        messages: list[str] = []
        self._messages = messages
        options = OPTIONS + OPTIONS_FOR_SUMS * program.weighs
        self._control = clingo.Control(options, logger=lambda _, message: messages.append(message))
        with self._naming_faults():
            self._control.add(program.text)
            self._control.add(facts)

    def ground(self, stretches: Callable[[Signature], Sequence[Stretch]] | None = None, part: str = "base") -> Solver:
        """`stretches` gives those that each predicate's facts are wanted for, if that is not all."""
        with self._naming_faults():
            self._control.ground([(part, [])], context=Feeder(stretches or (lambda _: self.stretches)))
        return self

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            with self._watched():
                yield
        except RuntimeError as error:
            raise self._fault(next((text for text in self._messages if ": error: " in text), str(error))) from None

    def undefined(self, statements: Iterable[Statement]) -> dict[Statement, RuleError]:
        """Those of which clingo dropped an instance, as for arithmetic on a word. Their copies count too."""
        faults = {(each.file, each.line): each for each in map(self._fault, reversed(self._messages))}
        return {
            each: faults[each.file, each.line] for each in statements if (each.file, each.line) in faults and each.rules
        }

    def _fault(self, message: str) -> RuleError:
        line, _, cause = located(message)
        if not 0 < line <= len(self.program.statements):
            return RuleError(cause)
        statement = self.program.statements[line - 1]
        names = variables(statement.terms())
        if "is unsafe" in cause:
            unsafe = [name for name in names if f"'{name}' is unsafe" in cause] or ["_"]
            others = {name.lower(): name for name in names if name not in unsafe}
            meant = others.get(nearest(unsafe[0], others) or "", "to add one, such as candidate(P, M)")
            cause = f"the variable {unsafe[0]} is unsafe: no positive condition gives it a value; did you mean {meant}?"
        elif cause.startswith("operation undefined"):
            cause += " has no value; did you mean a number where there is a word, or is it a division by zero?"
        return RuleError(cause, statement.file, statement.line)

    def possible(self, signature: Signature) -> Iterator[Symbol]:
        """The atoms that may hold in some answer. As a generator it keeps the solver alive, which clingo needs."""
        for found in self._control.symbolic_atoms.by_signature(*signature):
            yield found.symbol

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
            large = (
                each
                for each in reversed(self.program.statements)
                if any(term.kind == "number" and len(term.name) > 9 for term in each.terms())
            )
            suspect = next(large, self._guard)
            cause = "the costs or sums are too large for clingo to add up; did you mean numbers of at most 1,000,000?"
            raise RuleError(cause, suspect.file, suspect.line) from error

    def _out_of_time(self) -> Stopped:
        stretch = self.stretches[0]
        first, last = (stretch.utterances[at][1].sentence for at in (0, -1))
        cause = (
            f"{stretch.document.id}: the best reading of sentences {first} to {last} was not settled within the "
            f"time limit of {counted(self._seconds, 'second')} (--time-limit), so no links are given"
        )
        return about(stretch.document, TextStopped(cause, stretch.document.file))
