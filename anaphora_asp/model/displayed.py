"""What a notebook can show."""

lazy from collections.abc import Callable
lazy from typing import Any, ClassVar


class Displayed:
    """The package says how these are drawn, in `draw`."""

    __slots__ = ()
    draw: ClassVar[Callable[[Any], str]]

    def _repr_html_(self) -> str:
        return Displayed.draw(self)
