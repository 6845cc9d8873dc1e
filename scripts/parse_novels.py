"""Parse LitBank's novels for `build_counts.py`, less the excerpts that LitBank annotates.

usage: parse_novels.py NOVELS EXCERPTS PARSES

NOVELS holds the texts and EXCERPTS their CoNLL files. PARSES gets a file for each novel, so a stopped run resumes.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.tokens import DocBin

from anaphora_asp.files.text import read_text
from anaphora_asp.files.writing import written_whole
from anaphora_asp.readers.prose.units import prose_of
from anaphora_asp.readers.spacy_parsing import DEFAULT_MODEL, PLAIN_CHARACTERS
from anaphora_asp.readers.tokenizing import SET_APART

# A paragraph is of the excerpt if that has its first or its last letters, this many of them.
TELLING_LETTERS = 40


def letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def paragraphs_outside(excerpt: Path, novel: Path) -> Iterator[str]:
    rows = (line.split("\t") for line in read_text(excerpt).splitlines())
    annotated = letters("".join(row[3] for row in rows if len(row) > 3))
    for unit in prose_of(read_text(novel)).units:
        own = letters(unit.seen)
        if own[:TELLING_LETTERS] not in annotated and own[-TELLING_LETTERS:] not in annotated:
            plain = unit.seen.translate(PLAIN_CHARACTERS)
            yield " ".join(SET_APART.sub(r" \g<0> ", plain).split())


def main(novels: Path, excerpts: Path, parses: Path) -> None:
    nlp = spacy.load(DEFAULT_MODEL, exclude=["ner", "lemmatizer", "attribute_ruler"])
    parses.mkdir(parents=True, exist_ok=True)
    for novel in sorted(novels.glob("*.txt")):
        if not (target := parses / f"{novel.stem}.spacy").exists():
            texts = paragraphs_outside(excerpts / f"{novel.stem}_brat.conll", novel)
            docs = DocBin(["TAG", "HEAD", "DEP"], docs=nlp.pipe(texts, batch_size=64))
            with written_whole(target) as stream:
                stream.write(docs.to_bytes())
            print(f"{novel.stem}: {sum(map(len, docs.tokens)):,} tokens", flush=True)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
