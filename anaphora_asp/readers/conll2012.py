"""CoNLL-2012: a word a line, with its tag, its piece of the tree, its speaker and its coreference.

A document with no trees, as in LitBank, is parsed on its own tokens.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from anaphora_asp.model.document import Columns, Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.tree import Node
from anaphora_asp.readers.building import (
    NOT_TOKENS,
    add_sentence,
    add_unparsed_sentence,
    filled_lemmas,
    make_leaf,
    make_phrase,
    new_document,
)
from anaphora_asp.readers.coreference import GoldBuilder
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL, parse_tokens

BEGIN = re.compile(r"^[ \t]*#[ \t]*begin document[ \t]*(?:\((.*)\)|([^;\n]*)).*", re.MULTILINE | re.IGNORECASE)
COLUMN = re.compile(r"[^ \t]+")
TREE_PIECE = re.compile(r"((?:\([^()*]*)*)\*(\)*)")
COREFERENCE = re.compile(r"(\(?)([^()|]+)(\)?)")
BRACKET = re.compile(r"\([^()]|[^()]\)")
WORD, TAG, TREE, LEMMA, SPEAKER = 3, 4, 5, 6, 9
BLANK = ("-", "_", "*")

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Part:
    first_line: int
    text: str


def split_documents(text: str, default_name: str) -> dict[str, list[Part]]:
    """The parts of each document in a file, not yet parsed."""
    documents: dict[str, list[Part]] = {}
    begins = list(BEGIN.finditer(text))
    starts = [0, *(begin.start() for begin in begins)]
    names = [default_name, *((begin[1] or begin[2] or "").strip() or default_name for begin in begins)]
    if begins and all(row.startswith("#") for row in map(str.strip, text[: starts[1]].split("\n")) if row):
        starts[1] = 0  # the comments at the top go with the first document
    line = 1
    for index, (name, start, end) in enumerate(zip(names, starts, [*starts[1:], len(text)], strict=True)):
        part = Part(line, text[start:end])
        line += part.text.count("\n")
        if index or any(has_tree(columns) or _is_numbered(columns) for _, columns in _rows(part)):
            documents.setdefault(name, []).append(part)
    return documents


def has_tree(columns: list[str]) -> bool:
    return len(columns) > TREE and "*" in columns[TREE] and columns[TREE] != "*"


def _is_numbered(columns: list[str]) -> bool:
    return len(columns) > WORD and columns[1].isdecimal() and columns[2].isdecimal()


def parse_document(name: str, parts: list[Part], file: str | None, model: str = DEFAULT_MODEL) -> Document:
    """Tokens are counted on through the parts, but each part is a discourse of its own."""
    document = new_document(name, file)
    document.columns = kept = Columns("conll", [], [])
    gold = GoldBuilder(file)
    has_gold = False
    has_trees = any(has_tree(columns) for part in parts for _, columns in _rows(part))
    for number, part in enumerate(parts):
        document.part_starts.add(len(document.sentences))
        shift = len(kept.lines) - part.first_line
        kept.lines += part.text.removesuffix("\n").split("\n")
        for rows in _sentences(part) if has_trees else _unparsed_sentences(part, file):
            token = len(document.words)
            first_line, first = rows[0]
            if has_trees:
                add_sentence(document, _tree(rows, file), first_line)
            else:
                add_unparsed_sentence(document, [columns[WORD] for _, columns in rows], first_line)
            if len(document.words) > token and len(first) > SPEAKER + 1 and first[SPEAKER] not in BLANK:
                document.sentences[-1].speaker = first[SPEAKER]
            for line, columns in rows:
                is_token = not has_trees or columns[TAG].upper() not in NOT_TOKENS
                if has_coreference_column(columns, has_trees=has_trees):
                    has_gold = True
                    for opens, entity, closes in COREFERENCE.findall(columns[-1].strip("-_")):
                        if opens:
                            gold.open(f"{number}:{entity}", token, line)
                        if closes:
                            gold.close(f"{number}:{entity}", token if is_token else token - 1, line)
                if is_token:
                    kept.rows.append(line + shift)
                    document.lemmas.append(columns[LEMMA] if len(columns) > LEMMA + 1 else "-")
                    token += 1
    document.gold = gold.finish() if has_gold else None
    document.lemmas = filled_lemmas(document.lemmas, document.words)
    return document if has_trees else parse_tokens(document, model)


def has_coreference_column(columns: list[str], *, has_trees: bool) -> bool:
    if has_trees:
        return len(columns) > TREE + 1 and "*" not in columns[-1]
    return len(columns) > TAG and "*" not in columns[-1] and (columns[-1] in BLANK or bool(BRACKET.search(columns[-1])))


def cells_of(line: str) -> list[str]:
    """Where tabs separate the columns, a speaker's name may hold a space."""
    cells = line.strip().split("\t")
    if " " in line or "" in cells:
        cells = [cell.strip(" ") or "-" for cell in cells]
    return cells if len(cells) > TREE else COLUMN.findall(line.strip())


def _rows(part: Part) -> Iterator[Row]:
    for line, text in enumerate(part.text.split("\n"), part.first_line):
        if not text.lstrip().startswith("#"):
            yield line, cells_of(text)


def _unparsed_sentences(part: Part, file: str | None) -> Iterator[list[Row]]:
    """A sentence ends where the words' numbers start again, or at a blank line if they run on through the text."""
    rows = [row for row in _rows(part) if row[1]]
    for line, columns in rows:
        if len(columns) <= WORD or not columns[2].isdecimal():
            raise InputError(
                "a CoNLL-2012 row begins with a document, a part, a word's number and the word", file, line
            )
    starts = [at for at in range(1, len(rows)) if float(rows[at][1][2]) <= float(rows[at - 1][1][2])]
    gaps = [at for at in range(1, len(rows)) if rows[at][0] > rows[at - 1][0] + 1]
    if not starts and len(gaps) < len(rows) - 1:
        starts = gaps
    for start, end in pairwise([0, *starts, len(rows)] if rows else []):
        yield rows[start:end]


def _sentences(part: Part) -> Iterator[list[Row]]:
    """A sentence ends where its tree closes, so stray or missing blank lines do no harm."""
    rows: list[Row] = []
    depth = 0
    for line, columns in _rows(part):
        if not columns:
            continue
        restarts = len(columns) > TREE and columns[TREE].startswith(("(TOP", "(ROOT"))
        if rows and restarts:
            yield rows
            rows, depth = [], 0
        rows.append((line, columns))
        if len(columns) > TREE:
            depth += columns[TREE].count("(") - columns[TREE].count(")")
        if depth <= 0:
            yield rows
            rows, depth = [], 0
    if rows:
        yield rows


def _tree(rows: list[Row], file: str | None) -> Node:
    stack: list[tuple[str, list[Node]]] = [("", [])]
    for line, columns in rows:
        if len(columns) <= TREE:
            raise InputError(f"a CoNLL-2012 row needs at least 6 columns, not {len(columns)}", file, line)
        piece = TREE_PIECE.fullmatch(columns[TREE])
        if not piece:
            cause = f'column 6 should hold a piece of a tree, such as "(NP*", not "{columns[TREE]}"'
            raise InputError(cause, file, line)
        stack += [(label, []) for label in piece[1].split("(")[1:]]
        try:
            stack[-1][1].append(make_leaf(columns[TAG], columns[WORD]))
        except InputError as error:
            raise InputError(error.cause, file, line) from None
        if len(piece[2]) >= len(stack) or len(stack) == 1:
            raise InputError("this word stands outside any tree, or closes a bracket too many", file, line)
        for _ in piece[2]:
            closed = make_phrase(*stack.pop())
            stack[-1][1].append(closed)
    if len(stack) > 1:
        raise InputError("the tree that begins here is never closed", file, rows[0][0])
    return make_phrase(*stack[0])
