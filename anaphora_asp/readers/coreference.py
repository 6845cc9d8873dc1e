"""Gold coreference, from brackets that open and close on tokens or on characters."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from operator import itemgetter

from anaphora_asp.model.document import Document, Span
from anaphora_asp.model.errors import InputError

# A pronoun, with as many marks and clitics as may cling to it.
MAX_PRONOUN_TOKENS = 5


def tokens_over(document: Document, start: int, end: int) -> Span | None:
    """Every token of plain text that these characters touch. Of "she's" or "her," it is the pronoun alone."""
    first = bisect_right(document.offsets, start, key=itemgetter(1))
    after = bisect_left(document.offsets, end, key=itemgetter(0))
    if first >= after or start == end:
        return None
    if after - first <= MAX_PRONOUN_TOKENS:
        words = [at for at in range(first, after) if document.words[at][:1].isalnum()]
        if len(words) == 1 and document.tags[words[0]].startswith("PRP"):
            return words[0], words[0] + 1
    return first, after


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
