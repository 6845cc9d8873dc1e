"""A document that came as tokens, as it would be typed."""

from operator import and_

from anaphora_asp.lexicon.spelling import spelling_of
from anaphora_asp.model.document import Columns, Document
from anaphora_asp.readers import conll_u
from anaphora_asp.readers.building import language_read
from anaphora_asp.syntax.spacing import guessed_spaces


def words_and_spaces(document: Document) -> tuple[list[str], list[bool]]:
    """Each word's letters, which may be none, and whether a space follows them."""
    words = document.words
    if document.columns and document.columns.format == "conllu":
        spaces = _annotated_spaces(document.columns)
        words = _as_written(document.columns) if document.is_universal else words
        if document.is_universal and not any("SpaceAfter=" in line for line in document.columns.lines):
            spaces = list(map(and_, spaces, _guessed_spaces(document), strict=True))
    else:
        spaces = _guessed_spaces(document)
    return list(words), spaces


def _guessed_spaces(document: Document) -> list[bool]:
    spelling = spelling_of(language_read(document))
    sentences = (document.words[start:end] for start, end in document.sentence_spans)
    return [space for words in sentences for space in guessed_spaces(words, spelling)]


def _as_written(columns: Columns) -> list[str]:
    """Each word's share of its token, where that is not spelled as its words are."""
    words: list[str] = []
    for block in conll_u.blocks(columns.lines, 0, None):
        own = [row.cells[conll_u.FORM] for row in block.words]
        for _, cells, _ in block.rows:
            first, _, last = cells[conll_u.ID].partition("-")
            if not (last.isdecimal() and 0 < int(first) < int(last) <= len(own)):
                continue
            rest, at = cells[conll_u.FORM], int(first) - 1
            is_joined = "".join(own[at : int(last)]) == rest
            for later in range(int(last) - 1, at, -1):
                is_clitic = is_joined or block.words[later].cells[conll_u.UPOS] == "PRON"
                if is_clitic and rest.endswith(own[later]) and rest != own[later]:
                    rest = rest.removesuffix(own[later])
                else:
                    own[later] = ""
            own[at] = rest
        words += own
    return words


def _annotated_spaces(columns: Columns) -> list[bool]:
    """The words of a multiword token are written together."""
    spaces = []
    for block in conll_u.blocks(columns.lines, 0, None):
        last, after_last = "", True
        for _, cells, is_word in block.rows:
            space = "SpaceAfter=No" not in cells[conll_u.MISC]
            if "-" in cells[conll_u.ID]:
                end = cells[conll_u.ID].partition("-")[2]
                last, after_last = end if end.isdecimal() and int(end) <= len(block.words) else "", space
            elif is_word and last:
                is_last = cells[conll_u.ID] == last
                spaces.append(is_last and after_last)
                last = "" if is_last else last
            elif is_word:
                spaces.append(space)
    return spaces
