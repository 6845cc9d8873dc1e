"""What is done to the documents of a parcel."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from anaphora_asp.engine.solving.limits import Stopped
from anaphora_asp.model.document import Document
from anaphora_asp.readers.corpus import Source
from anaphora_asp.workers.serving import Outcome, attempt, to_send

type Task[Result] = Callable[[Document], Result]


def attempts(task: Task[Any], sources: Sequence[Source]) -> Iterator[Outcome]:
    """A task that has a `together` method is given all the documents at once.

    If that fails, each is tried alone, except one that has passed a limit.
    """
    # A task that was packed for a cluster is unpacked here, which may fail.
    together = attempt(getattr, task, "together", None).result if len(sources) > 1 else None
    loaded: Iterable[Outcome] = (attempt(source.load) for source in sources)
    if together:
        loaded = list(loaded)
        shared = attempt(together, [each.result for each in loaded if not each.error])
        if not shared.error:
            results = iter(shared.result)
            return (each if each.error else Outcome(next(results)) for each in loaded)
        if (at := culprit(shared.error, sources)) is not None:
            loaded[at] = shared
    return (each if each.error else attempt(task, each.result) for each in loaded)


def culprit(error: Exception, sources: Sequence[Source]) -> int | None:
    """Which of them passed a limit, if the error says."""
    if not isinstance(error, Stopped):
        return None
    found = [at for at, each in enumerate(sources) if len(sources) == 1 or (each.file, each.name) == error.document]
    return found[0] if len(found) == 1 else None


def answers(task: Task[Any], dumps: Callable[[object], bytes], sources: Sequence[Source]) -> list[bytes]:
    """In a worker: each outcome pickled by itself, so that one that cannot be sent spoils no other."""

    def pickled(outcome: Outcome) -> bytes:
        sent = attempt(dumps, outcome)
        return dumps(sent._replace(warnings=outcome.warnings)) if sent.error else bytes(sent.result)

    return [pickled(to_send(outcome)) for outcome in attempts(task, sources)]
