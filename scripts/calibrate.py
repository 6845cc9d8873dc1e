"""Fit the three parameters of confidence to the links in a corpus.

usage: python scripts/calibrate.py CORPUS ALGORITHM [RULES...]

The corpus should be one that the weights have not seen, or else one so large that they have not been able to learn it.
"""

import sys
from collections.abc import Iterator, Sequence

import numpy
from scipy.optimize import minimize

from anaphora_asp import Document, Resolver, read
from anaphora_asp.engine.solving.confidence import CALIBRATION
from anaphora_asp.evaluation.scoring import Gold


def examples(documents: Sequence[Document], algorithm: str, rules: Sequence[str]) -> Iterator[list[float]]:
    """For each link, what each parameter multiplies; negated if the link is wrong."""
    plain, current = (Resolver(algorithm, rules=rules, parameters=each) for each in (CALIBRATION, {}))
    for document in documents:
        gold = Gold(document)
        for raw, link in zip(plain.resolve(document).links, current.resolve(document).links, strict=True):
            if raw.confidence and link.confidence and link.pronoun.head in gold.pronouns:
                share, onward = min(raw.confidence, 0.999), (link.referent_confidence or 0) / link.confidence
                sign = 1 if gold.is_right(link.pronoun.head, link.antecedent) else -1
                yield [sign * each for each in (numpy.log(share / (1 - share)), 1, onward - 1)]


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    table = numpy.array(list(examples(list(read(sys.argv[1])), sys.argv[2], sys.argv[3:])))
    fitted = minimize(lambda weights: numpy.logaddexp(0, -table @ weights).sum(), numpy.zeros(3)).x
    for name, value in zip(CALIBRATION, fitted, strict=True):
        print(f"#const {name} = {round(100 * value)}. [override]")
