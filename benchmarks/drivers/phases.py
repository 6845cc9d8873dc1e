"""Resolve a corpus by an algorithm, and print each phase's CPU seconds as JSON.

Only the public API and clingo's own methods are timed, so this knows nothing of the engine's layout.
"""

import gc
import json
import sys
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import clingo

from anaphora_asp import Resolver, read

PHASES = (
    *("Start-up", "Reading", "Describing", "Passing facts", "Parsing rules", "Grounding", "Solving"),
    *("Collecting garbage", "The rest"),
)


class Stopwatch:
    """Charges each moment to the innermost phase. All before it was made is start-up."""

    def __init__(self) -> None:
        self._since = time.process_time()
        self._open = ["The rest"]
        self.seconds = dict.fromkeys(PHASES, 0.0) | {"Start-up": self._since}

    def enter(self, phase: str) -> None:
        self._charge()
        self._open.append(phase)

    def leave(self) -> None:
        self._charge()
        self._open.pop()

    def _charge(self) -> None:
        now = time.process_time()
        self.seconds[self._open[-1]] += now - self._since
        self._since = now

    def timed[**Arguments, Result](
        self, phase: str, function: Callable[Arguments, Result]
    ) -> Callable[Arguments, Result]:
        def call(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            self.enter(phase)
            try:
                return function(*arguments, **named)
            finally:
                self.leave()

        return call


def watch_clingo(watch: Stopwatch) -> None:
    """Facts are what the grounder calls back for, and any added text that has no rule in it."""
    control: Any = clingo.Control
    add_rules, add_facts = (watch.timed(phase, control.add) for phase in ("Parsing rules", "Passing facts"))
    grounding = watch.timed("Grounding", control.ground)

    class Callbacks:
        def __init__(self, context: object) -> None:
            self._context = context

        def __getattr__(self, name: str) -> object:
            return watch.timed("Passing facts", getattr(self._context, name))

    def add(self: clingo.Control, *arguments: Any) -> None:
        (add_rules if ":-" in arguments[-1] else add_facts)(self, *arguments)

    def ground(self: clingo.Control, *arguments: Any, context: object = None) -> None:
        grounding(self, *arguments, context=context and Callbacks(context))

    control.add, control.ground = add, ground
    control.solve = watch.timed("Solving", control.solve)
    for name in ("get", "wait", "model", "__exit__"):
        setattr(clingo.SolveHandle, name, watch.timed("Solving", getattr(clingo.SolveHandle, name)))


def main(algorithm: str, path: str) -> None:
    resolver = Resolver(algorithm)
    gc.freeze()  # as the command does
    gc.set_threshold(200_000)
    watch = Stopwatch()
    watch_clingo(watch)
    gc.callbacks.append(lambda event, _: watch.enter("Collecting garbage") if event == "start" else watch.leave())
    documents = iter(read(path))
    texts = map(watch.timed("Describing", resolver.describe), iter(watch.timed("Reading", documents.__next__), None))
    deque(resolver.resolve_all(texts), maxlen=0)
    gc.callbacks.pop()
    print(json.dumps(watch.seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
