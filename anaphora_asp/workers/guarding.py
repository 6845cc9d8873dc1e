"""Making a single call in a worker, where its limits can be kept."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, Concatenate, Protocol
from weakref import WeakKeyDictionary

from anaphora_asp.engine.solving.limits import Guard
from anaphora_asp.model.errors import AnaphoraError
lazy from anaphora_asp.workers import serving
lazy from anaphora_asp.workers.pool import SHARED, Died, Work


class Guarded(Protocol):
    @property
    def guard(self) -> Guard: ...


_sent: WeakKeyDictionary[Guarded, Work] = WeakKeyDictionary()


def must_move(guard: Guard) -> bool:
    """Whether work under this guard cannot be done in this process."""
    return guard.needs_worker and not serving.is_worker


def guarded[Owner: Guarded, **Given, Result](
    function: Callable[Concatenate[Owner, Given], Result],
) -> Callable[Concatenate[Owner, Given], Result]:
    """For what solves with the resolver or explainer that it is given first, and returns plain data."""

    @wraps(function)
    def call(owner: Owner, /, *arguments: Given.args, **named: Given.kwargs) -> Result:
        if not must_move(owner.guard):
            return function(owner, *arguments, **named)
        if owner not in _sent:
            _sent[owner] = Work(partial(_call, owner))
        result: Result = _tried_twice(partial(SHARED.run, _sent[owner], call, arguments, named))
        return result

    return call


def _call(owner: Guarded, function: Callable[..., Any], arguments: tuple[Any, ...], named: dict[str, Any]) -> Any:
    return function(owner, *arguments, **named)


def _tried_twice(run: Callable[..., Any]) -> Any:
    try:
        return run()
    except Died:
        pass
    try:
        return run(afresh=True)
    except Died as death:
        raise AnaphoraError(f"the process that was solving died, twice ({death.cause})") from None
