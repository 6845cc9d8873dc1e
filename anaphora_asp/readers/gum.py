"""A GUM checkout: trees from `const/`, speakers and coreference from `dep/`."""

import re
from pathlib import Path

from anaphora_asp.model.document import Document
from anaphora_asp.model.errors import InputError, suggestion
from anaphora_asp.readers.brackets import parse_trees
from anaphora_asp.readers.coreference import GoldBuilder
from anaphora_asp.readers.text import read_text

ENTITY = re.compile(r"(?:^|\|)Entity=([^|]*)")
BRIDGE = re.compile(r"(?:^|\|)Bridge=([^|]*)")
BRACKET = re.compile(r"\(([^-()]+)[^()]*(\)?)|([^()]+)\)")


def is_checkout(folder: Path) -> bool:
    return (folder / "const").is_dir() and (folder / "dep").is_dir()


def tree_files(checkout: Path, split: str | None) -> list[Path]:
    files = sorted((checkout / "const").glob("*.ptb"))
    if split is None:
        return files
    listing = checkout / "splits.md"
    sections = re.split(r"^## +(\S+).*", read_text(listing), flags=re.MULTILINE)[1:]
    splits = {name: set(body.split()) for name, body in zip(sections[::2], sections[1::2], strict=True)}
    if split.lower() not in splits:
        raise InputError(f"has no split {split}; {suggestion(split, splits)}", str(listing))
    return [file for file in files if file.stem in splits[split.lower()]]


def is_withheld(trees: str) -> bool:
    """GUM ships its Reddit documents with underscores in place of words."""
    nouns = re.findall(r"\((?:NN|DT|PRP)\S* ([^\s()]+)\)", trees)
    return bool(nouns) and not any(noun.strip("_") for noun in nouns)


def parse_document(trees: str, tree_file: Path) -> Document:
    import conllu

    document = parse_trees(trees, tree_file.stem, file=str(tree_file))
    file = str(tree_file.parent.parent / "dep" / f"{tree_file.stem}.conllu")
    unparsed = dict.fromkeys(("xpos", "feats", "head", "deps", "misc"), lambda row, at: row[at])
    try:
        sentences = conllu.parse(read_text(file), field_parsers=unparsed)
    except conllu.exceptions.ParseException as error:
        raise InputError(f"is not CoNLL-U: {error}", file) from None
    rows = [[row for row in sentence if isinstance(row["id"], int)] for sentence in sentences]
    if [len(words) for words in rows] != [end - start for start, end in document.sentence_spans]:
        raise InputError(f"does not have the same sentences and words as {tree_file}", file)
    gold = GoldBuilder(file)
    for sentence, annotated, words in zip(document.sentences, sentences, rows, strict=True):
        sentence.speaker = annotated.metadata.get("speaker") or ""
        sentence.opens_paragraph = "newpar" in annotated.metadata or "newpar id" in annotated.metadata
        sentence.transition = annotated.metadata.get("transition") or ""
        for token, row in enumerate(words, sentence.tree.start):
            for anchor, entity in re.findall(r"([^,<]+)<([^,:]+)", "".join(BRIDGE.findall(row.get("misc", "")))):
                gold.bridge(anchor, entity, token)
            for opened, also_closed, closed in BRACKET.findall("".join(ENTITY.findall(row.get("misc", "")))):
                if opened:
                    gold.open(opened, token)
                if also_closed or closed:
                    gold.close(opened or closed, token)
    document.gold, document.bridges = gold.finish(), gold.bridges()
    return document
