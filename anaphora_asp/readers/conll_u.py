"""CoNLL-U, with CorefUD's `Entity=` as gold. The conllu library reads its ids, features and comments."""

import logging
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple
from unicodedata import normalize

lazy from conllu.exceptions import ParseException
lazy from conllu.parser import parse_comment_line, parse_id_value

from anaphora_asp.languages import ENGLISH, Language
from anaphora_asp.model.document import Columns, Document, Span, Word, Zero
from anaphora_asp.model.errors import InputError
from anaphora_asp.readers.building import add_parsed_sentence, add_unparsed_sentence, filled_lemmas, new_document
from anaphora_asp.readers.conll2012 import Part
from anaphora_asp.readers.coreference import GoldBuilder
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL, parse_tokens
from anaphora_asp.readers.universal_tags import penn_tag, universal_label
lazy from anaphora_asp.syntax.ud.projection import ARGUMENTS, general
lazy from anaphora_asp.syntax.ud.stand_ins import StandIns

NEWDOC = re.compile(r"^[ \t]*#[ \t\xa0]*newdoc\b(?:[ \t\xa0_]*id[ \t\xa0]*=(.*))?.*", re.MULTILINE | re.IGNORECASE)
ROW = re.compile(r"^[ \t]*\d", re.MULTILINE)
ENTITY = re.compile(r"(?:^|\|)Entity=([^|]*)")
BRIDGE = re.compile(r"(?:^|\|)Bridge=([^|]*)")
# The "[1/2]" of a mention in several pieces is no part of its entity's name.
BRACKET = re.compile(r"\(([^-()\[]+)[^()]*(\)?)|(?<![^()])([^()\[]++)[^()]*+\)")
ANCHOR = re.compile(r"(?<![^,<])([^,<]+)<([^,:]+)")
ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)
SAMPLE_CHARACTERS = 200_000


class Row(NamedTuple):
    line: int
    cells: list[str]
    is_word: bool


@dataclass
class Block:
    """A sentence. Its rows include multiword tokens and empty nodes, which are not words."""

    comments: dict[str, str] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    words: list[Row] = field(default_factory=list)


def split_documents(text: str, default_name: str) -> Iterator[tuple[str, Part]]:
    """Each document's id and lines, not yet parsed."""
    marks = list(NEWDOC.finditer(text))
    # A document begins with the first of its first sentence's comments.
    starts = [_start_of_comments(text, mark.start()) for mark in marks]
    names = [(mark[1] or "").strip() for mark in marks]
    if not marks or ROW.search(text, 0, starts[0]):
        starts, names = [0, *starts], ["", *names]
    line = 1 + text.count("\n", 0, starts[0])
    for number, (name, start, end) in enumerate(zip(names, starts, [*starts[1:], len(text)], strict=True), 1):
        yield name or (default_name if len(names) == 1 else f"{default_name}-{number}"), Part(line, text[start:end])
        line += text.count("\n", start, end)


def _start_of_comments(text: str, start: int) -> int:
    """Blank lines may stand among them."""
    at = start
    while at and text.startswith(("#", "\n"), at := text.rfind("\n", 0, at - 1) + 1) and not NEWDOC.match(text, at):
        start = at if text[at] == "#" else start
    return start


def cells_of(line: str) -> list[str]:
    """An editor may have turned tabs into spaces, and a spreadsheet may have added empty cells."""
    cells = line.strip().split("\t")
    return [cell.strip() or "_" for cell in cells] if len(cells) > 1 else line.split(None, MISC)


@lru_cache(maxsize=4096)
def _word_number(written: str) -> int | None:
    """None for a multiword token or an empty node, and 0 for what is no id."""
    try:
        value = parse_id_value(written[:20])
    except ParseException:
        return 0
    return None if isinstance(value, tuple) else value or 0


def blocks(lines: Sequence[str], first_line: int, file: str | None) -> list[Block]:
    """A sentence ends where the words' numbers start again, so stray or missing blank lines do no harm."""
    found: list[Block] = []
    comments: dict[str, str] = {}
    for line, text in enumerate(lines, first_line):
        if text.lstrip().startswith("#"):
            comments.update((key.lower(), value or "") for key, value in parse_comment_line(text))
        elif text.strip():
            cells = cells_of(text)
            if len(cells) != MISC + 1:
                raise InputError(f"a CoNLL-U row needs 10 columns between tabs, not {len(cells)}", file, line)
            number = _word_number(cells[ID])
            if not found or (found[-1].words and (number == 1 or cells[ID].startswith(("1-", "0.")))):
                found.append(Block(comments))
                comments = {}
            block, row = found[-1], Row(line, cells, number is not None)
            block.rows.append(row)
            if number is not None:
                block.words.append(row)
                if number != len(block.words):
                    raise InputError(f'this word\'s ID should be {len(block.words)}, not "{cells[ID]}"', file, line)
    return [block for block in found if block.words]


def parse_document(
    name: str, part: Part, file: str | None, model: str = DEFAULT_MODEL, language: Language = ENGLISH
) -> Document:
    """With no heads anywhere, it is parsed on its own tokens."""
    document = new_document(name, file, language)
    lines = part.text.split("\n")
    sentences = blocks(lines, part.first_line, file)
    is_parsed = any(row.cells[HEAD] != "_" for block in sentences for row in block.words)
    for block in sentences:
        if is_parsed:
            add_parsed_sentence(document, _words(block, file, is_universal=document.is_universal), block.words[0].line)
        else:
            add_unparsed_sentence(document, [row.cells[FORM] for row in block.words], block.words[0].line)
    if document.is_universal and is_parsed:
        document.zeros = zeros_in(document, sentences)
    annotate(document, sentences, lines, part.first_line, file)
    return document if is_parsed else parse_tokens(document, model)


def _words(block: Block, file: str | None, *, is_universal: bool) -> list[Word]:
    words = []
    heads = {str(number): number - 1 if number else None for number in range(len(block.words) + 1)}
    for line, cells, _ in block.words:
        if cells[HEAD] not in heads:
            cause = f'the HEAD column should hold 0 or a word\'s ID, up to {len(block.words)}, not "{cells[HEAD]}"'
            raise InputError(cause, file, line)
        if is_universal:  # whose rules name words with composed accents
            cells = [cells[ID], normalize("NFC", cells[FORM]), normalize("NFC", cells[LEMMA]), *cells[UPOS:]]
            tag = universal_label(cells[UPOS].upper(), cells[FORM])
        else:
            tag = penn_tag(cells[XPOS], cells[UPOS], cells[FEATS], cells[FORM], cells[DEPREL])
        if tag is None:
            kinds = "a universal" if is_universal else "a universal or a Penn Treebank"
            raise InputError(f'"{cells[FORM]}" needs {kinds} part-of-speech tag', file, line)
        words.append(word_of(cells, heads[cells[HEAD]], cells[DEPREL], tag))
    rooted: set[int | None] = {None}
    for start in range(len(words)):
        trail: set[int] = set()
        at: int | None = start
        while at is not None and at not in rooted:
            if at in trail:
                raise InputError("this word's heads lead round in a circle, never to 0", file, block.words[at].line)
            trail.add(at)
            at = words[at].head
        rooted |= trail
    return words


def word_of(cells: Sequence[str], head: int | None, relation: str, tag: str = "") -> Word:
    lemma = cells[FORM] if cells[LEMMA] == "_" else cells[LEMMA]
    universal = "" if cells[UPOS] == "_" else sys.intern(cells[UPOS].upper())
    features = "" if cells[FEATS] == "_" else sys.intern(cells[FEATS])
    return Word(cells[FORM], tag or universal, head, sys.intern(relation), lemma, universal, features)


def sampled_words(text: str) -> list[Word]:
    """Those of a file's opening, if it is parsed."""
    rows = (cells_of(line) for line in text[:SAMPLE_CHARACTERS].split("\n") if line.lstrip()[:1].isdecimal())
    return [word_of(cells, None, "") for cells in rows if len(cells) == MISC + 1 and cells[HEAD] != "_"]


def zeros_in(document: Document, sentences: Sequence[Block]) -> list[Zero]:
    """The empty nodes that are pronouns."""
    zeros = []
    for sentence, block in zip(document.sentences, sentences, strict=True):
        empty = {cells[ID]: cells for _, cells, is_word in block.rows if not is_word and "." in cells[ID]}
        if not empty:
            continue
        token = start = sentence.tree.start
        root = next(at for at, word in enumerate(document.dependencies[start : sentence.tree.end]) if word.head is None)
        governing = {at for row in block.rows for at, _ in _arcs(row.cells)}
        stand_ins = StandIns(sentence.tree)
        for line, cells, is_word in block.rows:
            token += is_word
            if cells[ID] not in empty:
                continue
            number, relation = _governor_of(cells, empty, len(block.words))
            word = word_of(cells, start + (root if number is None else number - 1), relation)
            if not _is_pronoun(word, is_elided=cells[ID] in governing or "CopyOf=" in cells[MISC]):
                continue
            if (stand_in := stand_ins.take(word.head or 0)) is None:
                cause = "%s: a sentence has too few words to place each of its zero pronouns, so some are left out"
                logging.getLogger(__name__).warning(cause, document.file or document.id)
            else:
                zeros.append(Zero(token, stand_in, word._replace(universal_tag="PRON"), line))
    return sorted(zeros, key=attrgetter("stand_in"))


def _is_pronoun(empty: Word, *, is_elided: bool) -> bool:
    """Other empty nodes restore an elided word. One with no tag goes by its relation."""
    if empty.universal_tag:
        return empty.universal_tag == "PRON" or (empty.universal_tag == "DET" and "Poss=Yes" in empty.features)
    return general(empty.relation) in ARGUMENTS and not is_elided


def _arcs(cells: Sequence[str]) -> list[tuple[str, str]]:
    arcs = (each.partition(":") for each in (*cells[DEPS].split("|"), f"{cells[HEAD]}:{cells[DEPREL]}"))
    return [(at, relation) for at, _, relation in arcs if relation not in ("", "_")]


def _governor_of(cells: Sequence[str], empty: Mapping[str, Sequence[str]], words: int) -> tuple[int | None, str]:
    """An empty node's first governor that is a word, and its relation. Under an elided verb, it is that verb's."""
    own = _arcs(cells)
    inherited = [(above, relation) for at, relation in own if at in empty for above, _ in _arcs(empty[at])]
    for at, relation in (*own, *inherited):
        if at.isdecimal() and len(at) < 6 and 0 < int(at) <= words:
            return int(at), relation
    return None, own[0][1] if own else "dep"


def annotate(
    document: Document, sentences: Sequence[Block], lines: list[str], first_line: int, file: str | None
) -> None:
    """Add all but the syntax to a document that has these sentences."""
    gold = GoldBuilder(file)
    has_gold, stand_ins = False, {zero.line: zero.stand_in for zero in document.zeros}
    of_zeros: dict[Span, str] = {}
    for sentence, block in zip(document.sentences, sentences, strict=True):
        sentence.speaker = block.comments.get("speaker") or block.comments.get("speaker_id", "")
        sentence.opens_paragraph = "newpar" in block.comments or "newpar id" in block.comments
        sentence.transition = block.comments.get("transition", "")
        token = sentence.tree.start
        for line, cells, is_word in block.rows:
            if "Entity=" in cells[MISC]:
                has_gold = True
                for anchor, entity in ANCHOR.findall("".join(BRIDGE.findall(cells[MISC]))):
                    gold.bridge(anchor, entity, token)
                for opened, also_closed, closed in BRACKET.findall("".join(ENTITY.findall(cells[MISC]))):
                    if also_closed and line in stand_ins:
                        of_zeros[stand_ins[line], stand_ins[line] + 1] = opened
                    if opened:
                        gold.open(opened, token, line)
                    if also_closed or closed:
                        gold.close(opened or closed, token if is_word else token - 1, line)
            token += is_word
    if has_gold:
        document.gold, document.bridges = gold.finish(), gold.bridges()
        for stand_in in stand_ins.values():  # whose span is now its zero pronoun's
            document.gold.pop((stand_in, stand_in + 1), None)
        document.gold |= of_zeros
    rows = [row for block in sentences for row in block.words]
    document.lemmas = filled_lemmas([row.cells[LEMMA] for row in rows], document.words)
    document.columns = Columns("conllu", lines, [row.line - first_line for row in rows])
    document.columns.zero_rows = {stand_in: line - first_line for line, stand_in in stand_ins.items()}
