"""Rerun Dagan and Itai's experiment on the "it" of a GUM checkout.

usage: python scripts/dagan_itai.py GUM SPLIT [COUNTS | lm]

An example is an anaphoric "it" in one of the three relations, with two or more nouns to choose among that the other
filters allow, a right one included. COUNTS is by default the built-in table, which has GUM train in it.
With `lm`, the language model selects in place of any counts.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from anaphora_asp import Document, Resolver, read
from anaphora_asp.evaluation.scoring import Gold
from anaphora_asp.evidence.counts.files import BUILT_IN

SUBSTITUTED, COST = ("substituted", 5), ("cost", 4)
# Either holds of a pronoun for which some candidate is approved.
APPROVING = {("approved", 5), ("fits_best", 3)}


def examples(resolver: Resolver, document: Document, reach: int) -> Iterator[Counter[str]]:
    text, gold = resolver.describe(document), Gold(document)
    for answer in resolver.solver(text).answers({SUBSTITUTED, COST, *APPROVING}):
        rejected = {(pronoun, noun) for pronoun, noun, name, _ in answer.atoms.get(COST, ()) if "selection" in name}
        covered = {pronoun for each in APPROVING for pronoun, *_ in answer.atoms.get(each, ())}
        nouns: dict[int, set[int]] = {}
        for pronoun, noun, *_ in answer.atoms.get(SUBSTITUTED, ()):
            if noun < pronoun and text.utterance_of(pronoun).index - text.utterance_of(noun).index <= reach:
                nouns.setdefault(pronoun, set()).add(noun)
        for pronoun, candidates in nouns.items():
            card = text.cards[pronoun]
            right = {noun for noun in candidates if gold.is_right(card.head, text.mention(noun))}
            if card.word == "it" and right and len(candidates) > 1:
                approved = {noun for noun in candidates if pronoun in covered and (pronoun, noun) not in rejected}
                yield Counter(
                    examples=1,
                    candidates=len(candidates),
                    covered=bool(approved),
                    accurate=bool(approved & right),
                    complete=bool(approved) and approved <= right,
                    covered_candidates=len(candidates) if approved else 0,
                    approved=len(approved),
                )


def selecting(counts: str, reach: int) -> Resolver:
    """Without contra_index, no candidate depends on how another pronoun was resolved."""
    recent = partial(Resolver, "recent", without=["contra_index"])
    if counts != "lm":
        return recent(counts=counts, parameters={"utterance_unit": "sentence", "selection_reach": reach})
    rules = ["search/substitution.lp", "filters/lm_selection.lp"]
    return recent(rules=rules, parameters={"utterance_unit": "sentence", "lm_selection_reach": reach})


def experiment(documents: Sequence[Document], counts: str) -> None:
    print("| Sentences back | Examples | Candidates each | Coverage | Accuracy | Complete | Candidates approved |")
    for reach in (0, 1):
        resolver = selecting(counts, reach)
        total: Counter[str] = sum(
            (each for document in documents for each in examples(resolver, document, reach)), Counter()
        )
        shares = [
            f"{total[part]}/{total[whole]} ({total[part] / (total[whole] or 1):.0%})"
            for part, whole in (
                ("covered", "examples"),
                ("accurate", "covered"),
                ("complete", "covered"),
                ("approved", "covered_candidates"),
            )
        ]
        each = total["candidates"] / (total["examples"] or 1)
        print(f"| {reach} | {total['examples']} | {each:.1f} | {' | '.join(shares)} |")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    experiment(list(read(sys.argv[1], split=sys.argv[2])), [*sys.argv, BUILT_IN][3])
