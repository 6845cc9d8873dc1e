"""Sort our disagreements with GUM's `# transition` lines by their cause.

usage: python scripts/gum_transitions.py GUM_CHECKOUT [SCOPE [SPLIT]]

The entities are the gold ones, or with a scope those that LRC finds under it. The splits are train and dev by default.
GUM gives each mention its rank in Cf (cf1, cf2, ...) and stars the Cb, so the analyses can be compared step by step.
"""

import re
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from anaphora_asp import Centers, Document, Mention, Resolver, read

NEAREST = {"mentions": "annotated", "cf_order": "grammatical_role", "pronouns_first": "yes"}
COMPARABLE = {"utterance_unit": "sentence", "transition_set": "extended"}
RANKED = re.compile(r"\((\d+)-[^()|]*?-cf(\d+)(\*?)")


class Analysis(NamedTuple):
    cb: str | None
    cf: list[str | None]


def theirs(sentence: str) -> Analysis:
    mentions = RANKED.findall("|".join(re.findall(r"Entity=([^|\s]*)", sentence)))
    mentions.sort(key=lambda mention: int(mention[1]))
    return Analysis(next((entity for entity, _, star in mentions if star), None), [each[0] for each in mentions])


def ours(row: Centers, document: Document) -> Analysis:
    def entity(mention: Mention | None) -> str | None:
        return (document.gold or {}).get((mention.start, mention.end), "unmatched") if mention else None

    return Analysis(entity(row.cb), list(map(entity, row.cf)))


def by_constraint_3(gums: list[Analysis], at: int) -> str | None:
    """The Cb that GUM's own ranks give by the textbook: the best of the previous Cf that recurs."""
    return next((entity for entity in gums[at - 1].cf if entity in gums[at].cf), None) if at else None


def cause(row: Centers, own: list[Analysis], gums: list[Analysis]) -> str:
    at = row.sentence
    if row.transition == row.annotated:
        return "agree"
    if (row.annotated, row.transition) == ("zero", "null") and not gums[at - 1].cf:
        return "GUM says zero, not null, after a sentence with no mention"
    if any((own[each].cb is None) != (gums[each].cb is None) for each in (at - 1, at)):
        return "only one has a Cb, here or just before"
    if differing := [each for each in (at - 1, at) if own[each].cb != gums[each].cb]:
        if any(gums[each].cb != by_constraint_3(gums, each) for each in differing):
            return "another Cb, here or just before: GUM's is not the best of its own previous Cf"
        return "another Cb, here or just before: the previous Cf is ranked otherwise"
    return "the same Cbs, and another Cp" if own[at].cf[:1] != gums[at].cf[:1] else "other"


def main(checkout: Path, scope: str | None = None, *splits: str) -> None:
    resolver = Resolver("lrc", scope=scope or "third", parameters=NEAREST | COMPARABLE)
    causes: Counter[str] = Counter()
    for document in (each for split in splits or ("train", "dev") for each in read(checkout, split=split)):
        annotated = (checkout / "dep" / f"{document.id}.conllu").read_text(encoding="utf-8")
        gums = list(map(theirs, annotated.strip().split("\n\n")))
        rows = resolver.centers(document, gold=not scope)
        own = [ours(row, document) for row in rows]
        causes.update(cause(row, own, gums) for row in rows if row.counted)
    for name, count in causes.most_common():
        print(f"{count:6,} {100 * count / causes.total():5.1f}%  {name}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:]) if 2 <= len(sys.argv) <= 4 else sys.exit(__doc__)
