"""Beaver's claim that his constraints and BFP agree, and where it stops."""

import random
from itertools import pairwise

import pytest
from trees import clause, document, referents

from anaphora_asp import Resolver

PEOPLE = {"Tom": ("he", "him"), "Ben": ("he", "him"), "Ida": ("she", "her/PRP"), "Nora": ("she", "her/PRP")}


def discourse(seed):
    """Simple clauses of names and pronouns. Each pronoun fits someone in the sentence before."""
    dice, before, sentences = random.Random(seed), [], []
    for _ in range(5):
        people = dice.sample(sorted(PEOPLE), dice.choice([1, 2, 2, 3]))
        words = [PEOPLE[who][at > 0] if who in before and dice.random() < 0.7 else who for at, who in enumerate(people)]
        rest = ["", "[NP {}]", "[NP {}] [PP about [NP {}]]"][len(words) - 1].format(*words[1:])
        sentences.append(clause(words[0], "told", rest))
        before = people
    return document(*sentences)


@pytest.mark.usefixtures("slow")
def test_a_unique_fully_anaphoric_reading_is_the_same_under_both():
    resolvers, compared = (Resolver("bfp"), Resolver("cot")), 0
    for text in map(discourse, range(150)):
        resolutions = [resolver.resolve(text, ties=True).links for resolver in resolvers]
        for (earliest, _), (start, end) in pairwise(text.sentence_spans):
            bfp, cot = ([link for link in links if start <= link.pronoun.head < end] for links in resolutions)
            is_claimed = any(
                reading and all(not link.tied and earliest <= link.antecedent.head < start for link in reading)
                for reading in (bfp, cot)
            )
            if is_claimed:
                compared += 1
                assert bfp == cot
    assert compared > 250


def test_align_asks_for_the_subject_where_bfp_asks_for_the_cp():
    text = clause("Tom", "met", "[NP Ida]"), clause("Ida", "saw", "[NP a lamp]")
    text += (clause("her aunt", "saw", "[NP her/PRP]"),)
    assert Resolver("bfp").centers(document(*text))[-1].transition == "continue"
    resolver = Resolver("cot")
    (answer,) = resolver.solver(resolver.describe(document(*text))).answers({("reading_cost", 3)})
    assert answer.atoms["reading_cost", 3] == [(2, "align", 1)]


def test_cot_may_keep_the_topic_by_looking_further_back():
    text = clause("Tom", "met", "[NP Nora]"), clause("he", "saw", "[NP Nora]"), clause("Ida", "saw", "[NP him]")
    text += (clause("she", "thanked", "[NP him]"),)
    assert referents("cot", *text)[-2] == referents("bfp", *text)[-2] == "Ida"
    assert referents("cot", *text, parameters={"familiar_reach": 2})[-2] == "Nora"


def test_cot_may_keep_the_topic_by_binding_inside_the_sentence():
    text = clause("Tom", "left"), clause("he", "rowed"), clause("Ida", "saw", "[NP him]")
    text += (clause("Nora", "told", "[NP him] [PP about [NP her oar]]"),)
    assert [referents(name, *text)[-1] for name in ("bfp", "cot")] == ["Ida", "Nora"]


@pytest.mark.parametrize("seed", range(4))
def test_agree_and_disjoint_filter_as_they_would_rank(seed):
    text = discourse(seed)
    hard, soft = (
        Resolver("cot", parameters={"violable": value, "familiar_reach": 4}).resolve(text).links
        for value in ("no", "yes")
    )
    assert [link.antecedent for link in hard] == [link.antecedent for link in soft]


def test_the_constraints_can_be_reranked():
    text = clause("Ida", "left"), clause("he", "waited")
    assert referents("cot", *text, parameters={"violable": "yes"}) == [None]
    assert referents("cot", *text, parameters={"violable": "yes"}, priorities={"agree": 20}) == ["Ida"]
