"""Gold coreference, from brackets that open and close on tokens."""

from collections import defaultdict

from anaphora_asp.model.document import Span
from anaphora_asp.model.errors import InputError


class GoldBuilder:
    def __init__(self, file: str | None) -> None:
        self._file = file
        self._entities: dict[Span, str] = {}
        self._anchors: list[tuple[int, str, str]] = []
        self._open: defaultdict[str, list[tuple[int, int | None]]] = defaultdict(list)

    def open(self, entity: str, token: int, line: int | None = None) -> None:
        self._open[entity].append((token, line))

    def close(self, entity: str, token: int, line: int | None = None) -> None:
        if not self._open[entity]:
            raise InputError("a coreference bracket closes here that was never opened", self._file, line)
        start, _ = self._open[entity].pop()
        if start <= token:  # else it is over empty elements only
            self._entities[start, token + 1] = entity

    def bridge(self, anchor: str, entity: str, token: int) -> None:
        """The mention of `entity` that opens on this token evokes the entity `anchor`."""
        self._anchors.append((token, entity, anchor))

    def bridges(self) -> list[tuple[Span, str]]:
        spans = {(span[0], entity): span for span, entity in self._entities.items()}
        return [(spans[token, entity], anchor) for token, entity, anchor in self._anchors if (token, entity) in spans]

    def finish(self) -> dict[Span, str]:
        for unclosed in self._open.values():
            if unclosed:
                raise InputError("a coreference bracket opens here and never closes", self._file, unclosed[0][1])
        return self._entities
