"""Learn the weights of French, or of any language, from Democrat and from GUM's dependencies read as any treebank is.

usage: python scripts/learn_languages.py GUM DEMOCRAT fr|und ALGORITHM WEIGHTS.lp [PENALTY] > links.jsonl

The links are Democrat's, each document resolved with weights that were learned without its fold.
Democrat alone is too small: what English adds is worth several points on French.
"""

import sys
from pathlib import Path

from anaphora_asp import Resolver, read
from anaphora_asp.learning.fitting import Examples, Settings, fit
from anaphora_asp.learning.learner import Learner, weighted
from anaphora_asp.learning.weights_file import weights_text
from anaphora_asp.model.plurals import counted
from anaphora_asp.readers.building import genre_of
from anaphora_asp.writers import jsonl

ANY_LANGUAGE = "und"
GENRES = ("bio", "fiction", "news")
FOLDS = 10
CREDIT = (
    "They are Democrat's dev split (Landragin 2016, as prepared by Bruno Oberle; CC BY-SA 4.0), and the biographies, "
    "fiction and news of GUM's train split, annotated by the people whom its licence file credits (CC BY 4.0)."
)


def main(gum: str, democrat: str, language: str, algorithm: str, output: str, penalty: str = "4") -> None:
    names = [name for name in read(gum, split="train").names() if genre_of(name) in GENRES]
    english = read([Path(gum, "dep", f"{name}.conllu") for name in names], language=ANY_LANGUAGE)
    resolver, french = Resolver(algorithm, language=language), list(read(democrat, language=language))
    learners = Learner(resolver, french), Learner(Resolver(algorithm, language=ANY_LANGUAGE), english)
    examples, settings = Examples(), Settings(float(penalty))
    for learner in learners:
        examples.extend(learner.examples)
    count, pronouns = len(french) + len(names), sum(each.pronouns for each in learners)
    origin = (
        f"From {counted(pronouns, 'pronoun')} in {counted(count, 'document')}, with a penalty of {penalty}. {CREDIT}"
    )
    Path(output).write_text(weights_text(fit(examples, settings).points, resolver.rulebook, origin), encoding="utf-8")
    for fold in range(FOLDS):
        others = [at for at in range(count) if at >= len(french) or at % FOLDS != fold]
        for resolution in weighted(resolver, fit(examples, settings, documents=others)).resolve_all(
            french[fold::FOLDS]
        ):
            sys.stdout.write(jsonl.lines(jsonl.resolution_rows(resolution)))


if __name__ == "__main__":
    main(*sys.argv[1:])
