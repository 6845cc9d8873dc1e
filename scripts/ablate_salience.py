"""What each group of `salience`'s features is worth: learn without it, and score.

usage: python scripts/ablate_salience.py GUM_CHECKOUT

Selection is not in the default, so its row adds it.
"""

import sys
from pathlib import Path

from anaphora_asp import Resolver, evaluate, read
from anaphora_asp.learning.learner import Learner, weighted
from anaphora_asp.resources import RULES

FOLDS = 5


def report(label: str, learner: Learner, resolver: Resolver, gum: Path) -> None:
    weights = learner.weights(without=resolver.rulebook.without)
    (dev,) = evaluate([weighted(resolver, weights)], read(gum, split="dev"))
    train = learner.cross_validate(FOLDS, resolver)
    scores = (each for score in (train.overall, dev.overall) for each in (score.accuracy, score.grounded, score.f1))
    print(f"| {label} | {len(weights.points)} | {' | '.join(f'{each:.1f}' for each in scores)} |", flush=True)


def main(gum: Path) -> None:
    print("| Features | Weights | Train: accuracy | grounded | F1 | Dev: accuracy | grounded | F1 |")
    whole, train = Resolver("salience"), read(gum, split="train")
    learner = Learner(whole, train)
    report("all", learner, whole, gum)
    groups: dict[str, list[str]] = {}
    for name, rule in whole.rulebook.features.items():
        groups.setdefault(Path(rule.file).stem.replace("_", " "), []).append(name)
    for group, names in groups.items():
        report(f"without {group}", learner, Resolver("salience", without=names), gum)
    selecting = Resolver("salience", rules=[RULES / "salience" / "selection.lp"])
    report("with selection", Learner(selecting, train), selecting, gum)


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
