"""The head of any run of words as CorefUD has it: the word that the rest depend on."""

from collections.abc import Iterator

from anaphora_asp.model.document import Columns, Document
from anaphora_asp.readers import conll_u
from anaphora_asp.syntax.universal import arcs_of
lazy from anaphora_asp.syntax.ud.constituents import Parse


class Governors:
    """By the corpus's own dependencies if it has them, and else by those that are read off its trees."""

    def __init__(self, document: Document) -> None:
        self._parents: dict[int, int | None] = {}
        self._enhanced: dict[int, list[int]] = {}
        if document.is_universal and not document.columns:
            self._parents = dict(enumerate(Parse(document).governors))
        elif not (document.columns and document.columns.format == "conllu" and self._read(document.columns)):
            self._parents = {
                token: arc.head for sentence in document.sentences for token, arc in arcs_of(sentence.tree).items()
            }

    def _read(self, columns: Columns) -> bool:
        for token, row in enumerate(columns.rows):
            cells = conll_u.cells_of(columns.lines[row])
            if not (cells[conll_u.ID].isdecimal() and cells[conll_u.HEAD].isdecimal()):
                return False
            before = token - int(cells[conll_u.ID])
            self._parents[token] = before + parent if (parent := int(cells[conll_u.HEAD])) else None
            numbers = (each.partition(":")[0] for each in cells[conll_u.DEPS].split("|"))
            self._enhanced[token] = [before + int(each) for each in numbers if each.isdecimal() and int(each)]
        return True

    def _upwards(self, token: int | None) -> Iterator[int]:
        seen = set()
        while token is not None and token not in seen:
            seen.add(token)
            yield token
            token = self._parents.get(token)

    def head(self, start: int, end: int, own: int | None = None) -> int:
        """Where several words hang from outside, the one above the rest, else the one above `own`, else the first."""
        span = range(start, end)
        tops = [token for token in span if (parent := self._parents[token]) is None or parent not in span]
        tops = [top for top in tops if not any(each in span for each in self._enhanced.get(top, ()))] or tops
        if len(tops) < 2:
            return tops[0] if tops else start
        above_all = set(tops).intersection(*map(self._upwards, tops))
        return min(above_all, default=next((each for each in self._upwards(own) if each in tops), tops[0]))
