"""Rebuild `anaphora_asp/lexicon/data/capitals.tsv`: each common word whose case the other tables would guess wrong.

usage: build_capitals.py NOVELS GUM

NOVELS holds LitBank's texts. Of the checkout GUM, the train split is read.
"""

import re
import sys
from collections import Counter, defaultdict
from pathlib import Path

from anaphora_asp import read
from anaphora_asp.files.text import read_text
from anaphora_asp.lexicon.tables import DATA, given_name_kind, proper_kinds
from anaphora_asp.lexicon.usual_case import guessed_case

MID_SENTENCE = re.compile(r"(?:(?<=[a-z,]\s)|(?<=\b[MD]r\.\s))[A-Za-z]+\b(?!['’]t)")
# GUM is small, but its English is today's.
GUM_WEIGHT = 3
MIN_DOCUMENTS = 3
# The shares of documents above which a word has a capital, and below which one that may be a name never has.
MOSTLY, HARDLY = 0.7, 0.04


def case_of(word: str, counts: Counter[str]) -> str:
    share = 1 - counts["lower"] / counts.total()
    if share > MOSTLY:
        return "upper" if counts["upper"] > counts["capital"] and len(word) < 6 else "capital"
    may_be_name = given_name_kind(word) or "named" in proper_kinds(word)
    is_rare = counts.total() < 10
    return "either" if (may_be_name and (share > HARDLY or is_rare)) or share > MOSTLY / 3 else "lower"


def main(novels: Path, gum: Path) -> None:
    texts = [(1, read_text(novel)) for novel in sorted(novels.glob("*.txt"))]
    texts += [(GUM_WEIGHT, " ".join(document.words)) for document in read(gum, split="train")]
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    documents: Counter[str] = Counter()
    for weight, text in texts:
        forms = Counter(MID_SENTENCE.findall(text))
        totals = Counter(word.lower() for word in forms.elements())
        documents.update(totals.keys())
        for form, count in forms.items():  # a document has one vote, so a hero's name does not outweigh the rest
            case = "lower" if form.islower() else "upper" if form.isupper() else "capital"
            votes[form.lower()][case] += weight * count / totals[form.lower()]  # type: ignore[assignment]
    cases = {word: case_of(word, counts) for word, counts in votes.items() if documents[word] >= MIN_DOCUMENTS}
    rows = [f"{word}\t{case}\n" for word, case in sorted(cases.items()) if case != guessed_case(word)]
    (DATA / "capitals.tsv").write_text("".join(rows), encoding="utf-8")
    print(f"{len(rows):,} rows")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
