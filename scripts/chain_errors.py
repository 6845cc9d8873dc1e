"""The links of `--scope all`, right and wrong, by the kind of phrase.

usage: python scripts/chain_errors.py GUM SPLIT ALGORITHM
"""

import sys
from collections import Counter, defaultdict

from anaphora_asp import Resolver, read
from anaphora_asp.model.filecard import Filecard
from anaphora_asp.syntax.annotation import gold_entities
from anaphora_asp.syntax.wording import head_lemma

VERDICTS = ("Right", "Missed", "To another entity", "Should have none")


def kind_of(card: Filecard, earlier: list[Filecard]) -> str:
    """`earlier` are the mentions that it goes back to: in the annotation, or else by its link."""
    if card.type == "pronoun":
        return "third-person pronouns" if card.agreement.person == "third" else '"I", "you", "we"'
    if card.type in ("demonstrative", "clause"):
        return '"this", "that"' if card.type == "demonstrative" else "clauses"
    if card.role in ("predicate", "appositive"):
        return "predicates, appositives"
    repeats = any(head_lemma(card) == head_lemma(each) for each in earlier)
    return f"{'names' if card.type == 'name' else 'descriptions'}, {'same' if repeats else 'other'} noun"


def main(gum: str, split: str, algorithm: str) -> None:
    resolver = Resolver(algorithm, scope="all")
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for document in read(gum, split=split):
        text = resolver.passes[0].describe(document)
        cards = {card.head: card for card in text.cards}
        gold = {text.cards[number].head: entity for number, entity in gold_entities(text).items()}
        resolution = resolver.resolve(document)
        pairs = [
            *((link.pronoun, link.antecedent) for link in resolution.links),
            *((b, a) for a, b in resolution.equated),
        ]
        links = {one.head: cards[other.head] for one, other in reversed(pairs) if other and other.head in cards}
        seen: defaultdict[str | None, list[Filecard]] = defaultdict(list)
        for card in text.cards:
            entity, antecedent = gold.get(card.head), links.get(card.head)
            earlier = seen[entity] if entity else []
            if antecedent:
                is_right = entity and gold.get(antecedent.head) == entity
                counts[kind_of(card, earlier or [antecedent])][VERDICTS[0 if is_right else 2 if earlier else 3]] += 1
            elif earlier:
                counts[kind_of(card, earlier)]["Missed"] += 1
            earlier.append(card)
    print(f"| Phrases | {' | '.join(VERDICTS)} |\n|---|{'--:|' * len(VERDICTS)}")
    for kind, own in sorted(counts.items(), key=lambda pair: pair[1]["Right"] - pair[1].total()):
        print(f"| {kind} | {' | '.join(f'{own[each]:,}' for each in VERDICTS)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
