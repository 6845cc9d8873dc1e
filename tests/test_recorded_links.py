"""No link moves unseen. After a change that is meant to move some, read the difference that this leaves:

python tests/test_recorded_links.py GUM > tests/recorded_links.tsv
"""

import csv
import sys
from pathlib import Path

import pytest

from anaphora_asp import Resolver, read
from anaphora_asp.engine.rulebook.book import algorithm_names

RECORD = Path(__file__).with_name("recorded_links.tsv")
DOCUMENTS = "GUM_bio_byron", "GUM_conversation_grounded", "GUM_fiction_beast", "GUM_news_homeopathic", "GUM_whow_joke"


def documents_in(gum):
    return [each for each in read(gum, split="dev") if each.id in DOCUMENTS]


def links_of(algorithm, documents):
    """Each antecedent's tokens, or the reasons for having none, by document and pronoun."""
    return {
        (document.id, str(link.pronoun.head)): (
            f"{link.antecedent.start}-{link.antecedent.end}" if link.antecedent else ",".join(link.reasons)
        )
        for document, resolution in zip(documents, Resolver(algorithm).resolve_all(documents), strict=True)
        for link in resolution.links
    }


@pytest.fixture(scope="module")
def documents(corpora):
    return documents_in(corpora / "gum")


@pytest.mark.parametrize("algorithm", algorithm_names(with_model=False))
def test_links_are_as_recorded(algorithm, documents):
    rows = csv.DictReader(RECORD.read_text(encoding="utf-8").splitlines(), delimiter="\t")
    assert links_of(algorithm, documents) == {(row["document"], row["pronoun"]): row[algorithm] for row in rows}


if __name__ == "__main__":
    chosen = documents_in(sys.argv[1])
    columns = [links_of(algorithm, chosen) for algorithm in algorithm_names(with_model=False)]
    print("document", "pronoun", *algorithm_names(with_model=False), sep="\t")
    for place in columns[0]:
        print(*place, *(column[place] for column in columns), sep="\t")
