"""A result that follows its inputs."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from anaphora_asp.model.errors import AnaphoraError

log = logging.getLogger(__name__)


class Job[Result]:
    """`value` is the last good result, and `value_for` the inputs that gave it, which may be old ones."""

    def __init__(self, on_done: Callable[[], None]) -> None:
        self.value: Result | None = None
        self.value_for: tuple[object, ...] = ()
        self.error: AnaphoraError | None = None
        self._on_done = on_done
        self._wanted: tuple[object, ...] | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None

    @property
    def fresh(self) -> Result | None:
        return self.value if self._wanted == self.value_for else None

    def is_for(self, *inputs: object) -> bool:
        return inputs == self._wanted

    def want(self, work: Callable[..., Awaitable[Result]], *inputs: object) -> None:
        """Start on new inputs, and call off the work on any others."""
        if not self.is_for(*inputs):
            self.drop()
            self._wanted = inputs
            if inputs != self.value_for:
                self._task = asyncio.create_task(self._run(work, inputs))

    def drop(self) -> None:
        if self._task:
            self._task.cancel()
        self._wanted = self._task = self.error = None

    async def _run(self, work: Callable[..., Awaitable[Result]], inputs: tuple[object, ...]) -> None:
        try:
            self.value, self.value_for = await work(*inputs), inputs
        except AnaphoraError as error:
            self.error = error
        except Exception as error:  # the page must not wait for ever
            log.exception("the work failed: %r", error)
            self.error = AnaphoraError(f"the work failed: {error!r}")
        self._task = None
        self._on_done()
