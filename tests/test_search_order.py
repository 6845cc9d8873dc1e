"""The optimization priorities give the order that the papers' procedures give."""

from collections import defaultdict

import pytest
from effort import share_of, usually
from oracles import hobbs_order, lrc_order, tree_of
from trees import random_document

from anaphora_asp import Resolver

ORACLES = {"hobbs": hobbs_order, "lrc": lrc_order}
REACH = 2


def searches(algorithm, utterances):
    trees = [tree_of(utterance) for utterance in utterances]
    for utterance in utterances:
        for card in utterance.cards:
            if card.resolvable:
                yield utterance, card, ORACLES[algorithm](card, trees, utterance.index)


def check_whole_order(algorithm, documents, write):
    """With no filter in the way, sort every candidate by its costs."""
    filters = set(Resolver(algorithm).rulebook.filters) - {"not_proposed", "cataphora"}
    resolver = Resolver(algorithm, without=filters, rules=[write("reach.lp", f"min_reach({REACH}).")])
    checked = 0
    for document in documents:
        utterances = resolver.describe(document).utterances
        where = {card.id: utterance.index for utterance in utterances for card in utterance.cards}
        costs = defaultdict(lambda: defaultdict(dict))
        for answer in resolver.solver(resolver.describe(document)).answers({("cost", 4), ("priority", 2)}):
            priorities = sorted(answer.atoms["priority", 2], key=lambda pair: -pair[1])
            for pronoun, mention, name, cost in answer.atoms.get(("cost", 4), ()):
                costs[pronoun][mention][name] = cost
        for utterance, pronoun, order in searches(algorithm, utterances):
            near = utterance.index - REACH
            expected = [
                card.id for card in order if where[card.id] >= near and not (card.resolvable and card.id > pronoun.id)
            ]
            vectors = {
                mention: [named.get(name, 0) for name, _ in priorities if name != "proximity"]
                for mention, named in costs[pronoun.id].items()
                if where[mention] >= near
            }
            assert sorted(vectors, key=vectors.get) == expected, (document.id, pronoun.head)
            assert len(set(map(tuple, vectors.values()))) == len(vectors)
            checked += 1
    return checked


def check_lazy_reach(algorithm, documents):
    """With agreement on, the link is the first that agrees in an unbounded search."""
    kept = {"gender", "number", "person", "not_proposed", "cataphora"}
    resolver = Resolver(algorithm, without=set(Resolver(algorithm).rulebook.filters) - kept)
    for document in documents:
        links = {link.pronoun.head: link.antecedent for link in resolver.resolve(document).links}
        for _, pronoun, order in searches(algorithm, resolver.describe(document).utterances):
            wanted = pronoun.agreement
            fitting = (
                (card.start, card.end)
                for card in order
                if set(card.agreement.genders) & set(wanted.genders)
                and set(card.agreement.numbers) & set(wanted.numbers)
                and card.agreement.person == "third"
                and not (card.resolvable and card.id > pronoun.id)
            )
            link = links[pronoun.head]
            assert (link and (link.start, link.end)) == next(fitting, None), (document.id, pronoun.head)


@pytest.mark.parametrize("algorithm", ORACLES)
def test_generated_trees(algorithm, write):
    documents = [random_document(seed) for seed in range(usually(25, thoroughly=80))]
    assert check_whole_order(algorithm, documents, write) > 6 * len(documents)
    check_lazy_reach(algorithm, documents)


@pytest.mark.parametrize("algorithm", ORACLES)
def test_gum_dev(algorithm, gum_dev, write):
    documents = share_of(gum_dev, list(ORACLES).index(algorithm), 4)
    assert check_whole_order(algorithm, documents, write) > 15 * len(documents)
    check_lazy_reach(algorithm, documents)
