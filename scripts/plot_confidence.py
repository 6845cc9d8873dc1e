"""Plot precision against coverage, and print how well confidence is calibrated.

usage: python scripts/plot_confidence.py GUM docs/confidence.png
"""

import sys
from collections.abc import Sequence

import numpy
from matplotlib.figure import Figure

from anaphora_asp import Document, Resolver, read
from anaphora_asp.evaluation.scoring import Gold

THRESHOLDS, GROUPS, FEWEST_LINKS = (0.5, 0.7, 0.9), 5, 40


def judged(algorithm: str, documents: Sequence[Document]) -> numpy.ndarray:
    """Each link's confidence and whether it is right, the surest first."""
    found = []
    for gold, resolution in zip(map(Gold, documents), Resolver(algorithm).resolve_all(documents), strict=True):
        links = (link for link in resolution.links if link.antecedent and link.pronoun.head in gold.pronouns)
        found += [(link.confidence or 0, gold.is_right(link.pronoun.head, link.antecedent)) for link in links]
    return numpy.array(sorted(found, key=lambda pair: pair[0])[::-1])


def main(gum: str, picture: str) -> None:
    documents, figure = list(read(gum, split="dev")), Figure((6, 3.6), layout="constrained")
    axes = figure.subplots()
    print("| Algorithm | Surer half right | Calibration error |")
    for algorithm in ("salience-lm", "salience"):
        sure, right = 100 * judged(algorithm, documents).T
        counts = numpy.arange(1, len(right) + 1)
        coverage, precision = 100 * counts / len(right), right.cumsum() / counts
        (line,) = axes.plot(coverage[FEWEST_LINKS:], precision[FEWEST_LINKS:], label=algorithm)
        for least in THRESHOLDS:
            point = coverage[at := (sure >= 100 * least).sum() - 1], precision[at]
            axes.plot(*point, "o", color=line.get_color())
            axes.annotate(str(least), point, xytext=(5, 4), textcoords="offset points")
        error = sum(abs(group.sum()) for group in numpy.array_split(sure - right, GROUPS)) / len(right)
        print(f"| `{algorithm}` | {precision[(len(right) - 1) // 2]:.1f} | {error:.1f} |")
    axes.set(xlabel="Coverage: links kept, the surest first (%)", ylabel="Precision (%)", xlim=(0, 102))
    axes.grid(alpha=0.3)
    axes.legend(title="Dots: --min-confidence", loc="lower left")
    figure.savefig(picture, dpi=110)


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
