"""Lappin and Leass's weights, filters and pleonastic patterns, and RAPSTAT."""

import pytest
from trees import antecedents, clause, document

from anaphora_asp import Explainer, Resolver

COST = ("cost", 4)
TO_ROW = "[S [VP to [VP row/VB]]]"
THAT_WE_LEFT = f"[SBAR that/IN {clause('we', 'left')}]"


def salience(*sentences, **options):
    """Each viable candidate's total, for the last pronoun."""
    resolver = Resolver("rap", block_size=10**9, **options)
    text = resolver.describe(document(*sentences))
    (answer,) = resolver.solver(text).answers({COST})
    last = max(card.id for card in text.cards if card.resolvable)
    totals = {}
    for pronoun, mention, name, cost in answer.atoms[COST]:
        if pronoun == last and name != "proximity":
            totals[text.mention(mention).text] = totals.get(text.mention(mention).text, 0) - cost
    return totals


def test_the_weights_of_one_sentence():
    rest = "[NP the club] [NP [NP the key] [PP of [NP [NP the boat 's] door]]] [PP in [NP the hall]]"
    because = f"[SBAR because {clause('its roof', 'leaked')}]"
    assert salience(f"[S [PP near [NP the bay]] , [NP the school] [VP gave {rest} {because}]]") == {
        "the bay": 180,
        "the school": 310,
        "the club": 270,
        "the key of the boat 's door": 280,
        "the boat 's door": 150,
        "the boat 's": 150 + 35,
        "the hall": 270,
    }


def test_weights_halve_and_gather_once_a_sentence():
    probe = clause("I", "saw", "[NP him]")
    assert salience(clause("Tom", "left"), probe) == {"Tom": 155}
    assert salience(clause("Tom", "said", f"[SBAR {clause('he', 'left')}]"), probe) == {"he": 155}
    rowed = clause("he", "said", f"[SBAR {probe}]")
    assert salience(clause("Tom", "left"), rowed) == {"he": 465}
    assert salience(clause("Tom", "left"), rowed.replace("[NP he]", "[NP Tom]")) == {"Tom": 465}


def test_existential_emphasis_and_cataphora():
    assert salience(clause("there/EX", "was", "[NP a boat]"), clause("it", "sank/VBD")) == {"a boat": 150}
    assert salience("[S [PP in [NP his boat]] , [NP Tom] [VP waited]]") == {"Tom": 310 - 175}


def test_a_weight_can_be_set_or_switched_off():
    text = clause("Tom", "met", "[NP Ben]"), clause("he", "left")
    assert antecedents("rap", *text) == ["Tom"]
    assert antecedents("rap", *text, parameters={"accusative_weight": 200}) == ["Ben"]
    assert antecedents("rap", *text, without=["subject_emphasis", "parallelism"]) == ["Ben"]


def test_equal_salience_goes_to_the_nearer():
    text = clause("the lamp", "burned", f"[SBAR when/WRB {clause('the boat', 'left')}]"), clause("it", "sank/VBD")
    (link,) = Resolver("rap").resolve(document(*text), ties=True).links
    assert (link.antecedent.text, link.tied) == ("the boat", True)


def test_its_own_binding_conditions():
    beside = clause("Ida", "sat/VBD", "[PP beside/IN [NP her/PRP]]")
    told = clause("I", "told", f"[NP him] [SBAR that/IN {clause('Tom', 'left')}]")
    assert antecedents("rap", beside) == antecedents("rap", told) == [None]
    assert antecedents("rap", beside, without=["adjunct_domain"]) == ["Ida"]
    assert antecedents("rap", told, without=["containment"]) == ["Tom"]


@pytest.mark.parametrize(
    "sentence",
    [
        clause("it", "was", f"not/RB [ADJP convenient/JJ] {THAT_WE_LEFT}"),
        clause("it", "may/MD", "[VP be/VB [ADJP easier/JJR [SBAR for [S [NP me] [VP to [VP row/VB]]]]]]"),
        f"[SQ is/VBZ [NP it] [ADJP difficult/JJ] {TO_ROW}]",
        clause("it", "was", f"[VP thought/VBN {THAT_WE_LEFT}]"),
        clause("it", "means/VBZ", f"[SBAR {clause('we', 'left')}]"),
        clause("we", "made", f"[S [NP it] [ADJP useful/JJ] {TO_ROW}]"),
        clause("we", "made", f"[S [NP it] [ADJP useful/JJ]] {TO_ROW}"),
        clause("we", "found/VBD", f"[NP it] [ADJP useful/JJ] {TO_ROW}"),
        clause("it", "was", f"[NP time {TO_ROW}]"),
        clause("it", "was", f"[NP time] {TO_ROW}"),
        clause("it", "was", f"[NP [NP thanks] [PP to [NP Ida]]] {THAT_WE_LEFT}"),
    ],
)
def test_pleonastic_patterns(sentence):
    text = clause("the lamp", "burned"), sentence
    assert antecedents("rap", *text) == [None]
    assert antecedents("rap", *text, without=["pleonastic"]) == ["the lamp"]


def test_a_modal_adjective_alone_is_no_pattern():
    assert antecedents("rap", clause("the lamp", "burned"), clause("it", "was", "[ADJP useful/JJ]")) == ["the lamp"]


def test_rapstat_walks_down_the_list_until_it_fails(write):
    # The shelf has 345, the jar 280, the bread 270 and the door 150.
    rest = "[NP the jar] [PP near [NP [NP the bread] [PP near [NP the door]]]]"
    text = clause("the shelf", "held/VBD", f"{rest} [SBAR when/WRB {clause('it', 'was', '[VP eaten/VBN]')}]")

    def resolver(parameters=None, **eaten):
        lines = [f"verb-object,eat,{noun},{eaten.get(noun, 0)}" for noun in ("shelf", "jar", "bread", "door")]
        lines += [f"verb-object,see,{noun},500" for noun in ("shelf", "jar", "bread", "door")]
        counts = write("counts.csv", "\n".join(["relation,head,noun,count", *lines]))
        return Resolver("rap", counts=counts, parameters={"rapstat": "on", **(parameters or {})})

    def chosen(*arguments, **eaten):
        return resolver(*arguments, **eaten).resolve(document(text)).links[0].antecedent.text.split()[1]

    assert chosen(jar=20) == "jar"
    assert chosen(jar=20, shelf=15) == chosen(jar=4) == chosen(bread=400) == "shelf"
    assert chosen({"rapstat_margin": 64}, jar=20) == "shelf"
    assert chosen(jar=20, bread=400) == chosen(jar=6, bread=60, door=9000) == "bread"
    assert chosen({"rapstat_margin": 120}, jar=6, bread=60, door=9000) == "door"
    (explanation,) = Explainer(resolver(jar=20)).explain(document(text))
    assert '"eat" 20 times' in next(each for each in explanation.candidates if each.verdict == "chosen").reasons[0].text
