"""Rerun Dagan and Itai's experiment on the "it" of a GUM checkout.

usage: python scripts/dagan_itai.py GUM SPLIT [COUNTS]

An example is an anaphoric "it" in one of the three relations, with two or more nouns to choose among that the other
filters allow, a right one included. COUNTS is by default the built-in table, which has GUM train in it.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from anaphora_asp import Document, Resolver, read
from anaphora_asp.evaluation.scoring import Gold
from anaphora_asp.evidence.counts.files import BUILT_IN

SUBSTITUTED, APPROVED, COST = ("substituted", 5), ("approved", 5), ("cost", 4)


def examples(resolver: Resolver, document: Document) -> Iterator[Counter[str]]:
    text, gold = resolver.describe(document), Gold(document)
    reach = int(resolver.rulebook.parameters["selection_reach"])
    for answer in resolver.solver(text).answers({SUBSTITUTED, APPROVED, COST}):
        rejected = {(pronoun, noun) for pronoun, noun, name, _ in answer.atoms.get(COST, ()) if name == "selection"}
        covered = {pronoun for pronoun, *_ in answer.atoms.get(APPROVED, ())}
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


def experiment(documents: Sequence[Document], counts: str) -> None:
    print("| Sentences back | Examples | Candidates each | Coverage | Accuracy | Complete | Candidates approved |")
    for reach in (0, 1):
        parameters: dict[str, str | int] = {"utterance_unit": "sentence", "selection_reach": reach}
        # Without contra_index, no candidate depends on how another pronoun was resolved.
        resolver = Resolver("recent", counts=counts, parameters=parameters, without=["contra_index"])
        total: Counter[str] = sum((each for document in documents for each in examples(resolver, document)), Counter())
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
