"""CoNLL-2012: a word a line, with its tag, its piece of the tree, its speaker and its coreference."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError
from anaphora_asp.model.tree import Node
from anaphora_asp.readers.building import NOT_TOKENS, add_sentence, make_leaf, make_phrase, new_document
from anaphora_asp.readers.coreference import GoldBuilder

BEGIN = re.compile(r"^[ \t]*#[ \t]*begin document[ \t]*(?:\((.*)\)|([^;\n]*)).*", re.MULTILINE | re.IGNORECASE)
COLUMN = re.compile(r"[^ \t]+")
TREE_PIECE = re.compile(r"((?:\([^()*]*)*)\*(\)*)")
COREFERENCE = re.compile(r"(\(?)([^()|]+)(\)?)")
WORD, TAG, TREE, SPEAKER = 3, 4, 5, 9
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
    line = 1
    for index, (name, start, end) in enumerate(zip(names, starts, [*starts[1:], len(text)], strict=True)):
        part = Part(line, text[start:end])
        line += part.text.count("\n")
        if index or any(len(columns) > TREE and "*" in columns[TREE] for _, columns in _rows(part)):
            documents.setdefault(name, []).append(part)
    return documents


def parse_document(name: str, parts: list[Part], file: str | None) -> Document:
    """Tokens are counted on through the parts, but each part is a discourse of its own."""
    document = new_document(name, file)
    gold = GoldBuilder(file)
    has_gold = False
    for number, part in enumerate(parts):
        document.part_starts.add(len(document.sentences))
        for rows in _sentences(part):
            token = len(document.words)
            tree = _tree(rows, file)
            first_line, first = rows[0]
            speaker = first[SPEAKER] if len(first) > SPEAKER + 1 and first[SPEAKER] not in BLANK else ""
            add_sentence(document, tree, first_line, speaker)
            for line, columns in rows:
                is_token = columns[TAG].upper() not in NOT_TOKENS
                if len(columns) > TREE + 1 and "*" not in columns[-1]:
                    has_gold = True
                    for opens, entity, closes in COREFERENCE.findall(columns[-1].strip("-_")):
                        if opens:
                            gold.open(f"{number}:{entity}", token, line)
                        if closes:
                            gold.close(f"{number}:{entity}", token if is_token else token - 1, line)
                token += is_token
    document.gold = gold.finish() if has_gold else None
    return document


def _rows(part: Part) -> Iterator[Row]:
    for line, text in enumerate(part.text.split("\n"), part.first_line):
        if not text.lstrip().startswith("#"):
            # Where tabs separate the columns, a speaker's name may hold a space.
            cells = [cell.strip(" ") or "-" for cell in text.strip().split("\t")]
            yield line, cells if len(cells) > TREE else COLUMN.findall(text.strip())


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
