"""CoNLL-2012 and CorefUD's CoNLL-U, with our chains in place of any that the input had."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from anaphora_asp.evaluation.bracketing import bracketed
from anaphora_asp.model.chains import chains, place
from anaphora_asp.model.described import Described
from anaphora_asp.model.document import Columns, Document
from anaphora_asp.model.escaping import printable
from anaphora_asp.model.results import Resolution
from anaphora_asp.model.tree import Node
from anaphora_asp.readers import conll2012, conll_u
from anaphora_asp.readers.building import BRACKETS
from anaphora_asp.syntax.universal import arcs_of, features_of, lemma_of
from anaphora_asp.writers.layout import is_spaced, laid_out
from anaphora_asp.writers.split_antecedents import Split, add_splits

ESCAPES = str.maketrans({bracket: name for name, bracket in BRACKETS.items() if bracket in "()"})
ENTITY_HEADER = "# global.Entity = eid-etype-head-other"
CONFIDENCE = "LinkConfidence="
ABOUT_ENTITIES = ("Entity=", "Bridge=", "SplitAnte=", "Split=", CONFIDENCE)
# What stands before a document's or a sentence's id, the id, and what follows.
ID_LINE = re.compile(r"(#\s*(?:newdoc id|sent_id)\s*=\s*|#begin document \()(.*?)((?:\); *part \d+)?)")
SENT_ID = re.compile(r"#\s*sent_id\b")


@dataclass
class Chained:
    """A document's lines with no coreference, and its chains as the start, end and head of each mention."""

    columns: Columns
    chains: list[list[tuple[int, int, int]]]
    # Where its lines were copied from, if they were.
    file: str | None
    # By the token of each pronoun that has one.
    confidences: dict[int, float]
    splits: list[Split]


def chained(output_format: str, text: Described, resolution: Resolution) -> Chained:
    document = text.document
    given = document.columns if document.columns and document.columns.format == output_format else None
    if output_format == "conll":
        columns = _cleared_conll(document, given) if given else _new_conll(document)
    else:
        columns = _cleared_conllu(document, given) if given else _new_conllu(document)
    entities = bracketed((chain.mentions for chain in chains(text, resolution)), with_zeros=bool(columns.zero_rows))
    splits = add_splits(entities, resolution.links) if output_format == "conllu" else []
    found = [list(map(place, entity)) for entity in entities]
    confidences = {link.pronoun.head: link.confidence for link in resolution.links if link.confidence is not None}
    return Chained(columns, found, document.file if given else None, confidences, splits)


class UniqueIds:
    """Gives an id that the output already has a number: a, a_2, a_3.

    A file that numbers each of its documents' sentences afresh keeps those ids, by which a scorer aligns it.
    """

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._first_file: dict[str, str | None] = {}
        self._last_sentence = ""
        self._has_warned = False

    def lines_of(self, document: Chained) -> list[str]:
        lines, file = [], document.file
        for line in document.columns.lines:
            is_own = file and SENT_ID.match(line) and self._first_file.setdefault(line, file) == file
            if is_own and self._uses[line] and line != self._last_sentence:
                lines.append(line)
            else:
                lines.append(self._unique(line))
            self._last_sentence = lines[-1] if SENT_ID.match(line) else self._last_sentence
        return lines

    def _unique(self, line: str) -> str:
        if not (parts := ID_LINE.fullmatch(line)):
            return line
        unique = line
        while self._uses[unique]:
            self._uses[line] += 1
            unique = f"{parts[1]}{parts[2]}_{self._uses[line]}{parts[3]}"
        self._uses[unique] = 1
        if unique != line and not self._has_warned:
            self._has_warned = True
            logging.getLogger(__name__).warning(
                "ids are repeated, the first being %s; each repeat is numbered", parts[2]
            )
        return unique


def filled(documents: Iterable[Chained]) -> Iterator[str]:
    """Chains are numbered on through the documents, since CorefUD's ids hold for a whole file."""
    first, unique = 1, UniqueIds()
    for document in documents:
        columns = document.columns
        lines = unique.lines_of(document)
        for row, brackets in _brackets(document, first).items():
            if columns.format == "conll":
                lines[row] = lines[row][:-1] + "|".join(brackets)
            else:
                lines[row] = _noted(lines[row], "Entity=" + "".join(brackets))
        for token, confidence in document.confidences.items() if columns.format == "conllu" else ():
            row = columns.zero_rows.get(token, columns.rows[token])
            lines[row] = _noted(lines[row], f"{CONFIDENCE}{confidence}")
        for split in document.splits:
            lines[columns.rows[split.token]] = _noted(lines[columns.rows[split.token]], split.note(first))
        first += len(document.chains)
        yield "".join(f"{line}\n" for line in lines)


def _noted(line: str, note: str) -> str:
    """With one more in its MISC column, in alphabetical order."""
    rest, _, misc = line.rpartition("\t")
    notes = [each for each in misc.split("|") if each != "_"]
    at = sum(each.lower() < note.lower() for each in notes)
    return f"{rest}\t{'|'.join([*notes[:at], note, *notes[at:]])}"


def _brackets(document: Chained, first: int) -> dict[int, list[str]]:
    """For each row, the mentions that open on it, outermost first, and then those that close."""
    columns = document.columns
    brackets: defaultdict[int, list[str]] = defaultdict(list)
    mentions = [(*mention, number) for number, chain in enumerate(document.chains, first) for mention in chain]
    mentions.sort(key=lambda mention: (mention[0], -mention[1]))
    for start, end, head, number in mentions:
        if start == end:
            brackets[columns.zero_rows[head]].append(f"(e{number}--1)")
            continue
        label = str(number)
        if columns.format == "conllu":  # which counts empty nodes towards the head's place
            up_to_head = columns.lines[columns.rows[start] : columns.rows[_governor(columns, start, end, head)] + 1]
            label = f"e{number}--{sum(re.match(r'[0-9.]+[^-0-9.]', line) is not None for line in up_to_head)}"
        brackets[columns.rows[start]].append(f"({label}" + ")" * (end == start + 1))
    for start, end, _, number in reversed(mentions):
        if end > start + 1:
            brackets[columns.rows[end - 1]].append(f"{number})" if columns.format == "conll" else f"e{number})")
    return brackets


def _governor(columns: Columns, start: int, end: int, token: int) -> int:
    """CorefUD's head is the word that the rest depend on: of "Ida and Tom", not the conjunction."""
    for _ in range(start, end):
        cells = columns.lines[columns.rows[token]].split("\t")
        if not cells[conll_u.HEAD].isdecimal() or not cells[conll_u.ID].isdecimal():
            break
        above = token + int(cells[conll_u.HEAD]) - int(cells[conll_u.ID])
        if not start <= above < end:
            break
        token = above
    return token


def _one_line(text: str, space: str = " ") -> str:
    return printable(space.join(text.split()))


def _begin(document: Document) -> str:
    return f"#begin document ({_one_line(document.id)}); part 000"


def _cleared_conll(document: Document, given: Columns) -> Columns:
    """Every row ends in "-"."""
    has_trees = not document.parse or any(
        conll2012.has_tree(conll2012.cells_of(given.lines[row])) for row in given.rows[:1]
    )
    lines = []
    for line in given.lines:
        cells, kept = conll2012.cells_of(line), line.rstrip()
        if not cells or cells[0].startswith("#"):
            lines.append(line)
        elif conll2012.has_coreference_column(cells, has_trees=has_trees) and not (
            line[-1] == "\t" and cells[-1] == "_"
        ):
            lines.append(kept.removesuffix(cells[-1]) + "-")
        else:
            lines.append(kept + ("\t-" if "\t" in line else " -"))
    if any(map(conll2012.BEGIN.match, lines)):
        return Columns("conll", lines, given.rows)
    ending = [""] * bool(lines[-1].strip())
    return Columns("conll", [_begin(document), *lines, *ending, "#end document"], [row + 1 for row in given.rows])


def _new_conll(document: Document) -> Columns:
    columns = Columns("conll", [_begin(document)], [])
    name = _one_line(document.id, "_").lstrip("#") or "-"
    for sentence in document.sentences:
        speaker = _one_line(sentence.speaker, "_") or "-"
        for token, piece in enumerate(_tree_pieces(sentence.tree, "(TOP", ")"), sentence.tree.start):
            word, lemma = (
                _one_line(each[token], "_").translate(ESCAPES) if each else "-"
                for each in (document.words, document.lemmas)
            )
            number, tag = str(token - sentence.tree.start), document.tags[token]
            columns.rows.append(len(columns.lines))
            columns.lines.append(
                "\t".join([name, "0", number, word or "_", tag, piece, lemma or "-", "-", "-", speaker, "*", "-"])
            )
        columns.lines.append("")
    columns.lines.append("#end document")
    return columns


def _tree_pieces(node: Node, opened: str, closed: str) -> Iterator[str]:
    if node.word:
        yield f"{opened}*{closed}"
    last = len(node.children) - 1
    for at, child in enumerate(node.children):
        before = "" if at else f"{opened}({'-'.join([node.label or 'X', *node.functions])}"
        yield from _tree_pieces(child, before, f"){closed}" if at == last else "")


def _conllu_header(document: Document, newdoc: str) -> Columns:
    return Columns("conllu", [newdoc, ENTITY_HEADER] if document.words else [], [])


def _cleared_conllu(document: Document, given: Columns) -> Columns:
    """A scorer aligns it with its key by `# newdoc`, so one with no id gets none."""
    done, mark = next(
        ((at, mark) for at, line in enumerate(given.lines) if (mark := conll_u.NEWDOC.match(line))), (0, None)
    )
    is_bare = mark and not (mark[1] or "").strip()
    columns = _conllu_header(document, "# newdoc" if is_bare else f"# newdoc id = {_one_line(document.id)}")
    columns.lines[:0] = _comments(given.lines[:done]) if document.words else []
    stand_ins = {row: token for token, row in given.zero_rows.items()}
    for block in conll_u.blocks(given.lines, 0, None):
        columns.lines += _comments(given.lines[done : block.rows[-1].line])
        for row, cells, is_word in block.rows:
            notes = [note for note in cells[conll_u.MISC].split("|") if not note.startswith(ABOUT_ENTITIES)]
            columns.rows += [len(columns.lines)] * is_word
            if row in stand_ins:
                columns.zero_rows[stand_ins[row]] = len(columns.lines)
            columns.lines.append("\t".join([*cells[: conll_u.MISC], "|".join(notes) or "_"]))
        columns.lines.append("")
        done = block.rows[-1].line
    return columns


def plain_conllu(document: Document) -> str:
    """With no coreference."""
    given = document.columns if document.columns and document.columns.format == "conllu" else None
    return "\n".join((_cleared_conllu(document, given) if given else _new_conllu(document)).lines)


def _comments(lines: Iterable[str]) -> list[str]:
    """Without those that the header replaces."""
    comments = (line.strip() for line in lines if line.lstrip().startswith("#"))
    return [line for line in comments if not (conll_u.NEWDOC.match(line) or "global.Entity" in line[:16])]


def _derived_cells(document: Document, tree: Node) -> Iterator[list[str]]:
    """From LEMMA to DEPREL. They are read off the tree, since spaCy's dependencies for English are not UD's."""
    arcs = arcs_of(tree)
    for token, leaf in enumerate(tree.leaves(), tree.start):
        head, relation, tag = arcs[token]
        lemma = lemma_of(leaf, _one_line(document.lemmas[token]) if document.lemmas else "", arcs[token])
        features = features_of(document.parse[token], arcs[token]) if document.parse else ""
        yield [lemma, tag, document.tags[token], features, str(0 if head is None else head - tree.start + 1), relation]


def _own_cells(document: Document, tree: Node) -> Iterator[list[str]]:
    for word in document.dependencies[tree.start : tree.end]:
        arc = ["0", "root"] if word.head is None else [str(word.head + 1), word.relation]
        yield [_one_line(word.lemma), word.universal_tag, "", word.features, *arc]


def _new_conllu(document: Document) -> Columns:
    columns = _conllu_header(document, f"# newdoc id = {_one_line(document.id)}")
    text, offsets = laid_out(document)
    name = _one_line(document.id, "_").replace("/", "_")  # Udapi takes what follows a slash for a language
    for number, sentence in enumerate(document.sentences, 1):
        start, end = sentence.tree.start, sentence.tree.end
        spaces = [is_spaced(text, offsets, at) for at in range(start, end)]
        forms = [_one_line(word) or "_" for word in document.words[start:end]]
        columns.lines += ["# newpar"] * sentence.opens_paragraph
        columns.lines.append(f"# sent_id = {name}-{number}")
        columns.lines += [f"# speaker = {_one_line(sentence.speaker)}"] * bool(sentence.speaker)
        columns.lines.append(
            "# text = " + "".join(form + " " * space for form, space in zip(forms, spaces, strict=True)).strip()
        )
        for at, syntax in enumerate((_own_cells if document.is_universal else _derived_cells)(document, sentence.tree)):
            cells = [str(at + 1), forms[at], *syntax, "", "" if spaces[at] else "SpaceAfter=No"]
            columns.rows.append(len(columns.lines))
            columns.lines.append("\t".join(cell or "_" for cell in cells))
        columns.lines.append("")
    return columns
