"""Links for an annotated corpus, each document resolved with weights that were learned on the other folds.

usage: python scripts/cross_validate.py CORPUS LANGUAGE [ALGORITHM [PENALTY]] > links.jsonl
"""

import sys

from anaphora_asp import Resolver, read
from anaphora_asp.learning.fitting import Settings
from anaphora_asp.learning.learner import Learner, weighted
from anaphora_asp.writers import jsonl

FOLDS = 10


def main(corpus: str, language: str, algorithm: str = "salience", penalty: str = "") -> None:
    resolver, documents = Resolver(algorithm, language=language), list(read(corpus, language=language))
    learner = Learner(resolver, documents, Settings(penalty=float(penalty)) if penalty else None, jobs=1)
    for fold in range(FOLDS):
        fitted = learner.weights(documents=[at for at in range(len(documents)) if at % FOLDS != fold])
        for resolution in weighted(resolver, fitted).resolve_all(documents[fold::FOLDS]):
            sys.stdout.write(jsonl.lines(jsonl.resolution_rows(resolution)))


if __name__ == "__main__":
    main(*sys.argv[1:])
